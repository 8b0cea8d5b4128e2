package jcuda.tests.libraries.cpu;

import static jcuda.tests.support.Memory.doubles;
import static jcuda.tests.support.Memory.floats;
import static jcuda.tests.support.Memory.upload;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;

/** The operands of one call in one precision. They are the same in every JVM. */
final class Operands {
    /** The order of a matrix. */
    static final int N = 64;

    /** The length of every operand. */
    static final int LENGTH = N * N;

    final boolean isDouble;
    final boolean isComplex;

    /** Holds a Hermitian matrix with a dominant diagonal at first, and is compared after the call. */
    final CUdeviceptr target;

    private final String letter;
    private final Random random = new Random(1);

    /** The letter is S, D, C or Z. */
    Operands(String letter) {
        this.letter = letter;
        isDouble = "DZ".contains(letter);
        isComplex = "CZ".contains(letter);
        target = definite();
    }

    /** The {@code cudaDataType}. */
    int dataType() {
        return (isDouble ? 1 : 0) + (isComplex ? 4 : 0);
    }

    Pointer scalar() {
        return isDouble ? Pointer.to(new double[] {0.7, -0.3}) : Pointer.to(new float[] {0.7f, -0.3f});
    }

    CUdeviceptr any() {
        return onDevice(random.doubles(LENGTH * parts(), -1, 1).toArray());
    }

    CUdeviceptr definite() {
        double[] values = new double[LENGTH * parts()];
        for (int column = 0; column < N; column++) {
            values[(column * N + column) * parts()] = N / 2 + random.nextDouble() * N;
            for (int row = 0; row < column; row++) {
                for (int part = 0; part < parts(); part++) {
                    double value = random.nextDouble() - 0.5;
                    values[(column * N + row) * parts() + part] = value;
                    values[(row * N + column) * parts() + part] = part == 0 ? value : -value;
                }
            }
        }
        return onDevice(values);
    }

    /** The first real numbers in an operand. */
    double[] read(CUdeviceptr operand, int count) {
        if (isDouble) {
            return doubles(operand, count);
        }
        float[] values = floats(operand, count);
        return IntStream.range(0, count).mapToDouble(index -> values[index]).toArray();
    }

    /** Calls the method whose name has the precision's letter for its {@code ?}, and returns the whole target. */
    double[] call(Class<?> library, String pattern, Object... arguments) {
        String name = pattern.replace("?", letter);
        Method method = Arrays.stream(library.getMethods())
            .filter(it -> it.getName().equals(name) && accepts(it.getParameterTypes(), arguments)).findAny().get();
        try {
            assertEquals(0, method.invoke(null, arguments), name);
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(name, e);
        }
        return result();
    }

    private static boolean accepts(Class<?>[] types, Object[] arguments) {
        return types.length == arguments.length && IntStream.range(0, types.length)
            .allMatch(index -> types[index].isPrimitive() || types[index].isInstance(arguments[index]));
    }

    double[] result() {
        return read(target, LENGTH * parts());
    }

    int parts() {
        return isComplex ? 2 : 1;
    }

    private CUdeviceptr onDevice(double[] values) {
        float[] narrow = new float[values.length];
        for (int index = 0; index < values.length; index++) {
            narrow[index] = (float) values[index];
        }
        return isDouble ? upload(values) : upload(narrow);
    }
}
