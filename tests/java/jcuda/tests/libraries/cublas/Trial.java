package jcuda.tests.libraries.cublas;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import jcuda.Pointer;
import jcuda.cuComplex;
import jcuda.cuDoubleComplex;
import jcuda.jcublas.JCublas;
import jcuda.jcublas.cublasComputeType;
import jcuda.jcublas.cublasGemmAlgo;
import jcuda.jcublas.cublasHandle;

/**
 * One call of one method of either API. A family of routines describes its call once, and this gives the arguments the
 * form that the method's name and parameter types ask for.
 */
final class Trial {
    /** The problems in a batch. */
    static final int BATCH = 2;

    /** The routine's name, without the library's prefix, the precision and the suffixes of its forms. */
    final String stem;
    /** The letters before that. */
    final String prefix;
    final Precision type;
    final Precision factor;
    final Precision output;
    final boolean isLegacy;

    private final Method method;
    private final cublasHandle handle;
    private final boolean scalarsOnDevice;
    private final List<Operand> scalars = new ArrayList<>();
    private final Random random;
    private Operand result;
    private int padding;

    /** {@code chosen} is the precision for a method whose name has none. */
    Trial(Method method, Matcher name, Precision chosen, cublasHandle handle, boolean scalarsOnDevice) {
        this.method = method;
        this.handle = handle;
        this.scalarsOnDevice = scalarsOnDevice;
        prefix = name.group("prefix");
        stem = name.group("stem");
        isLegacy = method.getDeclaringClass() == JCublas.class;
        // Of "Sc" and "Cs" alike, the complex letter names the elements.
        String letters = prefix.toUpperCase(Locale.ROOT).replaceAll("^I|[SD](?=[CZ])|(?<=[CZ])[SD]", "");
        type = letters.isEmpty() ? chosen : Precision.valueOf(letters.substring(0, 1));
        factor = letters.length() == 3 ? Precision.S : type;
        output = letters.length() == 3 ? Precision.valueOf(letters.substring(2)) : type;
        random = new Random(method.getName().hashCode() + (scalarsOnDevice ? 1 : 0));
    }

    boolean is(String part) {
        return method.getName().contains(part);
    }

    Option anyOf(Option... options) {
        return options[random.nextInt(options.length)];
    }

    Option transposition() {
        return anyOf(Option.PLAIN, Option.TRANSPOSE, type.isComplex() ? Option.ADJOINT : Option.TRANSPOSE);
    }

    Option triangle() {
        return anyOf(Option.LOWER, Option.UPPER);
    }

    /** A small whole number other than zero, so that products are exact in every precision. */
    Complex number(Precision precision) {
        int[] choices = {-2, -1, 1, 2};
        return new Complex(choices[random.nextInt(4)], precision.isComplex() ? choices[random.nextInt(4)] : 0);
    }

    Matrix matrix(int rows, int columns) {
        return new Matrix(rows, columns, (i, j) -> number(type));
    }

    Operand dense(Matrix matrix) {
        return dense(matrix, type, (i, j) -> true);
    }

    /** No two operands have the same padding, so that swapped leading dimensions show. */
    Operand dense(Matrix matrix, Precision precision, BiPredicate<Integer, Integer> stored) {
        int ld = matrix.rows + ++padding;
        return new Operand(matrix, precision, ld, copies(), (i, j) -> stored.test(i, j) ? i + j * ld : -1);
    }

    Operand vector(Matrix vector) {
        return vector(vector, type);
    }

    Operand vector(Matrix vector, Precision precision) {
        int increment = ++padding;
        return new Operand(vector, precision, increment, copies(), (i, j) -> i * increment);
    }

    Operand band(Matrix matrix, int below, int above) {
        int ld = below + above + ++padding;
        return new Operand(matrix, type, ld, 1, (i, j) -> i - j > below || j - i > above ? -1 : above + i - j + j * ld);
    }

    Operand packed(Matrix matrix, Option triangle) {
        return new Operand(matrix, type, 0, 1, (i, j) -> !triangle.holds(i, j) ? -1
            : i + (triangle == Option.UPPER ? j * (j + 1) : j * (2 * matrix.rows - j - 1)) / 2);
    }

    /** Numbers that lie where the pointer mode says, or that the legacy API takes by value. */
    Operand scalar(Precision precision, Complex... values) {
        Operand scalar = new Operand(Matrix.vector(values), precision, 0, 1, (i, j) -> i);
        scalars.add(scalar);
        return scalar;
    }

    /** A scalar that the legacy API returns. */
    Operand result(Precision precision) {
        result = scalar(precision, Complex.ZERO);
        return result;
    }

    /** An argument that only the {@code Ex} routines have. */
    Integer named(Precision precision) {
        return is("Ex") ? precision.dataType : null;
    }

    /** The arguments that end a product of matrices. */
    Object[] productOptions() {
        int compute = type.real() == Precision.D ? cublasComputeType.CUBLAS_COMPUTE_64F
            : cublasComputeType.CUBLAS_COMPUTE_32F;
        Integer batch = is("Batched") && !is("Grouped") ? BATCH : null;
        Integer algorithm = is("Grouped") ? null : cublasGemmAlgo.CUBLAS_GEMM_DEFAULT;
        boolean takesComputeType = is("_new") || is("Grouped");
        return is("Gemm") ? new Object[] {batch, takesComputeType ? compute : type.dataType, algorithm}
            : new Object[] {batch};
    }

    /** Makes the call. Nulls are left out, and an operand stands for all the arguments that describe it. */
    void call(Object... described) {
        List<Object> arguments = new ArrayList<>(isLegacy ? Collections.emptyList() : Arrays.asList(handle));
        expand(described, arguments);
        Class<?>[] types = method.getParameterTypes();
        assertEquals(types.length, arguments.size(), "the number of arguments");
        Object[] converted = new Object[types.length];
        Arrays.setAll(converted, index -> convert(arguments.get(index), types[index]));
        Object returned = invoke(converted);
        if (isLegacy && result != null) {
            Object numbers = result.type.encode(new Complex[] {numberOf(returned)});
            System.arraycopy(numbers, 0, result.array, 0, Array.getLength(numbers));
        } else if (!isLegacy) {
            assertEquals(0, returned);
        }
    }

    private int copies() {
        return is("Batched") ? BATCH : 1;
    }

    private void expand(Object[] described, List<Object> arguments) {
        for (Object argument : described) {
            if (argument instanceof Object[]) {
                expand((Object[]) argument, arguments);
            } else if (argument instanceof Operand && !scalars.contains(argument)) {
                Operand operand = (Operand) argument;
                Object step = is("Grouped") ? new int[] {operand.step} : (Object) operand.step;
                expand(new Object[] {is("Batched") && !is("Strided") ? operand.list() : operand.onDevice(),
                    named(operand.type), operand.step == 0 ? null : step, is("Strided") ? operand.stride : null},
                    arguments);
            } else if (argument != null && !(isLegacy && argument == result)) {
                arguments.add(argument);
            }
        }
    }

    private Object convert(Object argument, Class<?> wanted) {
        if (argument instanceof Option) {
            return wanted == char.class ? (Object) ((Option) argument).letter : (Object) ((Option) argument).constant;
        } else if (argument instanceof int[] && wanted == long[].class) {
            return Arrays.stream((int[]) argument).asLongStream().toArray();
        } else if (!(argument instanceof Operand)) {
            return argument;
        }
        Operand scalar = (Operand) argument;
        if (wanted == Pointer.class) {
            return scalarsOnDevice ? scalar.onDevice() : Precision.pointerTo(scalar.array);
        }
        Complex value = scalar.value();
        return wanted.isArray() ? scalar.array : wanted.isPrimitive() ? Array.get(scalar.array, 0)
            : wanted == cuComplex.class ? cuComplex.cuCmplx((float) value.re, (float) value.im)
            : cuDoubleComplex.cuCmplx(value.re, value.im);
    }

    private static Complex numberOf(Object returned) {
        return returned instanceof cuComplex ? new Complex(((cuComplex) returned).x, ((cuComplex) returned).y)
            : returned instanceof Number ? Complex.real(((Number) returned).doubleValue())
            : new Complex(((cuDoubleComplex) returned).x, ((cuDoubleComplex) returned).y);
    }

    private Object invoke(Object[] arguments) {
        try {
            return method.invoke(null, arguments);
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        } catch (InvocationTargetException e) {
            assumeTrue(!e.getCause().toString().contains("The CPU device has no"), "needs a GPU");
            throw new AssertionError(e.getCause().toString(), e.getCause());
        }
    }
}
