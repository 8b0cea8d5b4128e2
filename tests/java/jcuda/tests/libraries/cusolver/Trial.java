package jcuda.tests.libraries.cusolver;

import static jcuda.jcublas.cublasOperation.CUBLAS_OP_C;
import static jcuda.jcublas.cublasOperation.CUBLAS_OP_T;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.jcusolver.JCusolverDn;
import jcuda.jcusolver.JCusolverSp;
import jcuda.jcusolver.cusolverDnHandle;
import jcuda.jcusolver.cusolverDnParams;
import jcuda.tests.libraries.cublas.Complex;
import jcuda.tests.libraries.cublas.Matrix;
import jcuda.tests.libraries.cublas.Precision;
import jcuda.tests.support.Memory;

/**
 * Calls the routines of one precision and one generation of the API. A test describes a call once, and this gives it
 * the name, the types and the workspace of that form.
 */
final class Trial {
    /** Stands for the arguments about the workspace, for which the routine's query is asked first. */
    static final Object WORK = new Object();
    /** Stands for the outcome on the device, which must be success. */
    static final Object INFO = new Object();

    private static final int INFOS = 4;

    enum Form { CLASSIC, X, DROPPED }

    final Precision type;
    final Form form;

    private final Object handle;
    private final Random random = new Random(1);
    private int padding;

    /** {@code handle} is a dense or a sparse one. */
    Trial(Object handle, Precision type, Form form) {
        this.handle = handle;
        this.type = type;
        this.form = form;
    }

    Trial classic() {
        return new Trial(handle, type, Form.CLASSIC);
    }

    /** An argument that the query for the workspace does not take. */
    static Object[] unasked(Object... arguments) {
        return arguments;
    }

    Matrix random(int rows, int columns) {
        return new Matrix(rows, columns, (i, j) -> new Complex(number(), type.isComplex() ? number() : 0));
    }

    Matrix positiveDefinite(int order) {
        Matrix root = random(order, order);
        return root.times(root.adjoint()).plus(Matrix.identity(order));
    }

    /** Neighbours differ in their padding, so that swapped leading dimensions show. */
    Operand dense(Matrix matrix) {
        return new Operand(matrix, type, matrix.rows + 1 + padding++ % 4, false);
    }

    Operand dense(int rows, int columns) {
        return dense(zeros(rows, columns));
    }

    Operand vector(int length) {
        return new Operand(zeros(length, 1), type, 0, false);
    }

    Operand reals(int length) {
        return new Operand(zeros(length, 1), type.real(), 0, false);
    }

    int adjoint() {
        return type.isComplex() ? CUBLAS_OP_C : CUBLAS_OP_T;
    }

    void expect(Matrix expected, Matrix actual) {
        actual.assertCloseTo(expected, 20 * type.tolerance());
    }

    static Matrix zeros(int rows, int columns) {
        return new Matrix(rows, columns, (i, j) -> Complex.ZERO);
    }

    static Matrix part(Matrix matrix, int firstRow, int rows, int firstColumn, int columns) {
        return new Matrix(rows, columns, (i, j) -> matrix.at(firstRow + i, firstColumn + j));
    }

    /** {@code stem} is the name of the real routine, without its precision. */
    void call(String stem, Object... described) {
        String complex = stem.replaceFirst("^or", "un").replaceFirst("^sy(?=ev|gv|trd)", "he");
        String routine = form == Form.CLASSIC ? type + (type.isComplex() ? complex : stem)
            : form == Form.X ? "X" + stem : stem.substring(0, 1).toUpperCase(Locale.ROOT) + stem.substring(1);
        callNamed(routine, described);
    }

    void callNamed(String routine, Object... described) {
        boolean isDense = handle instanceof cusolverDnHandle;
        String name = (isDense ? "cusolverDn" : "cusolverSp") + routine;
        boolean hasParams = form != Form.CLASSIC && !routine.matches("Xtrtri|Xsytrs");
        // Null chooses the defaults, but not every routine takes it.
        cusolverDnParams params = form != Form.X ? null : WithCusolver.made(new cusolverDnParams(),
            JCusolverDn::cusolverDnCreateParams, JCusolverDn::cusolverDnDestroyParams);
        List<Object> arguments = new ArrayList<>(Arrays.asList(handle, params).subList(0, hasParams ? 2 : 1));
        List<Object> query = new ArrayList<>(arguments);
        CUdeviceptr info = Memory.upload(new int[] {-99, 0, 0, 0});
        int work = -1;
        long[][] sizes = new long[form == Form.X ? 2 : 1][1];
        int[] count = new int[1];
        for (Object argument : described) {
            if (argument == WORK) {
                if (hasParams) {
                    arguments.add(type.dataType);
                    query.add(type.dataType);
                }
                work = arguments.size();
                query.addAll(form == Form.CLASSIC ? Arrays.asList((Object) count) : Arrays.asList(sizes));
            } else if (argument == INFO) {
                arguments.add(info);
            } else if (argument instanceof Object[]) {
                Arrays.stream((Object[]) argument).forEach(each -> expand(each, arguments));
            } else {
                expand(argument, arguments);
                expand(argument, query);
            }
        }
        Class<?> entry = isDense ? JCusolverDn.class : JCusolverSp.class;
        if (work >= 0) {
            invoke(entry, name + "_bufferSize", query);
            arguments.addAll(work, workspace(routine, count[0], sizes));
        }
        invoke(entry, name, arguments);
        if (arguments.contains(info)) {
            assertArrayEquals(new int[INFOS], Memory.ints(info, INFOS), name + "'s info");
        }
    }

    private List<Object> workspace(String routine, int count, long[][] sizes) {
        Pointer memory = Memory.device(Math.max(1, form == Form.CLASSIC ? (long) count * type.bytes : sizes[0][0]));
        if (form == Form.X) {
            return Arrays.asList(memory, sizes[0][0], Pointer.to(new byte[(int) sizes[1][0]]), sizes[1][0]);
        }
        Object size = form == Form.CLASSIC ? (Object) count : (Object) sizes[0][0];
        return Arrays.asList(memory, size).subList(0, routine.matches("[SDCZ]getrf") ? 1 : 2);
    }

    private void expand(Object argument, List<Object> arguments) {
        if (!(argument instanceof Operand)) {
            arguments.add(argument);
            return;
        }
        Operand operand = (Operand) argument;
        if (form != Form.CLASSIC) {
            arguments.add(operand.type.dataType);
        }
        arguments.add(operand.pointer);
        if (operand.ld > 0) {
            arguments.add(operand.ld);
        }
    }

    /** A real number is given as a float, which reflection widens where the method takes a double. */
    static void invoke(Class<?> entry, String name, List<Object> arguments) {
        Method method = Arrays.stream(entry.getMethods())
            .filter(it -> it.getName().equals(name) && takes(it.getParameterTypes(), arguments))
            .findFirst().orElseThrow(() -> new AssertionError("No " + name + " takes " + arguments));
        try {
            assertEquals(0, method.invoke(null, arguments.toArray()));
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        } catch (InvocationTargetException e) {
            assumeFalse(e.getCause().toString().contains("The CPU device has no"), "needs a GPU");
            throw new AssertionError(e.getCause().toString(), e.getCause());
        }
    }

    private static boolean takes(Class<?>[] types, List<Object> arguments) {
        return types.length == arguments.size() && IntStream.range(0, types.length)
            .allMatch(at -> types[at].isPrimitive() || arguments.get(at) == null
            || types[at].isInstance(arguments.get(at)));
    }

    private double number() {
        return (random.nextInt(33) - 16) / 16.0;
    }
}
