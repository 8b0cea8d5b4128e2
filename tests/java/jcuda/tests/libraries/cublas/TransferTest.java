package jcuda.tests.libraries.cublas;

import static jcuda.jcublas.JCublas2.cublasGetVectorAsync_64;
import static jcuda.tests.support.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.stream.Stream;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.cuComplex;
import jcuda.cuDoubleComplex;
import jcuda.driver.CUdeviceptr;
import jcuda.jcublas.JCublas;
import jcuda.jcublas.JCublas2;
import jcuda.runtime.cudaStream_t;
import jcuda.tests.support.Cleanup;
import jcuda.tests.support.Memory;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Set and Get of vectors and matrices. */
class TransferTest extends WithCublas {
    /** Each form sets and then gets a matrix, with a different distance between columns in each of the three places. */
    @TestFactory
    Stream<DynamicTest> everyFormCopiesTheElementsAndLeavesTheGaps() {
        Stream<Method> setters = Stream.of(JCublas.class, JCublas2.class)
            .flatMap(entry -> Arrays.stream(entry.getMethods()))
            .filter(method -> method.getName().matches("cublasSet(Vector|Matrix).*"))
            .filter(method -> Arrays.stream(method.getParameterTypes()).noneMatch(Class::isArray));
        return DynamicTest.stream(setters, Method::getName, set -> {
            String getter = set.getName().replace("Set", "Get");
            Method get = set.getDeclaringClass().getMethod(getter, set.getParameterTypes());
            boolean isVector = set.getName().contains("Vector");
            // The large one is for the copy engine.
            roundTrip(set, get, isVector ? 1 : 3, 4);
            roundTrip(set, get, isVector ? 1 : 500, isVector ? 100_000 : 600);
        });
    }

    private static void roundTrip(Method set, Method get, int rows, int columns) throws ReflectiveOperationException {
        int[] source = new int[(rows + 1) * columns];
        int[] back = new int[(rows + 3) * columns];
        int[] expected = back.clone();
        Arrays.setAll(source, index -> index + 1);
        for (int column = 0; column < columns; column++) {
            System.arraycopy(source, column * (rows + 1), expected, column * (rows + 3), rows);
        }
        CUdeviceptr device = Memory.device((rows + 2L) * columns * Sizeof.INT);
        cudaStream_t stream = new cudaStream_t(Streams.nonBlockingStream());
        copy(set, rows, columns, Sizeof.INT, Pointer.to(source), rows + 1, device, rows + 2, stream);
        copy(get, rows, columns, Sizeof.INT, device, rows + 2, Pointer.to(back), rows + 3, stream);
        assertArrayEquals(expected, back);
    }

    /** A vector's form takes no rows, and a synchronous one no stream. */
    private static void copy(Method method, Object... arguments) throws ReflectiveOperationException {
        int first = method.getName().contains("Vector") ? 1 : 0;
        assertEquals(0, method.invoke(null, Arrays.copyOfRange(arguments, first, first + method.getParameterCount())));
    }

    @Test
    void theFormWithNarrowSizesWidensThem() {
        float[] back = new float[2];
        cublasGetVectorAsync_64(2, Sizeof.FLOAT, Memory.upload(new float[] {1, 2, 3}), 2, Pointer.to(back), 1, null);
        assertArrayEquals(new float[] {1, 3}, back);
    }

    @Test
    void complexObjectsAreCopiedFromTheirOffsetsAndUpdatedInPlace() {
        cuComplex[] singles = new cuComplex[7];
        cuDoubleComplex[] doubles = new cuDoubleComplex[7];
        Arrays.setAll(singles, index -> cuComplex.cuCmplx(index, -index));
        Arrays.setAll(doubles, index -> cuDoubleComplex.cuCmplx(index, -index));
        cuComplex first = singles[0];
        CUdeviceptr device = Memory.device(6 * 2 * Sizeof.DOUBLE);

        JCublas.cublasSetVector(3, singles, 1, 2, device, 1);
        assertArrayEquals(new float[] {1, -1, 3, -3, 5, -5}, Memory.floats(device, 6));
        JCublas.cublasGetVector(2, device, 2, singles, 0, 6);
        assertArrayEquals(new float[] {1, -1, 1, 5}, new float[] {first.x, first.y, singles[1].x, singles[6].x});
        JCublas.cublasSetMatrix(1, 2, singles, 2, 2, device, 1);
        JCublas.cublasGetMatrix(2, 1, device, 2, singles, 0, 2);
        assertArrayEquals(new float[] {2, -4}, new float[] {first.x, singles[1].y});

        JCublas.cublasSetMatrix(2, 2, doubles, 1, 3, device, 2);
        assertArrayEquals(new double[] {1, -1, 2, -2, 4, -4, 5, -5}, Memory.doubles(device, 8));
        JCublas.cublasGetMatrix(1, 2, device, 2, doubles, 2, 4);
        assertArrayEquals(new double[] {1, 3, -4}, new double[] {doubles[2].x, doubles[3].x, doubles[6].y});
        JCublas.cublasSetVector(1, doubles, 5, 1, device, 1);
        JCublas.cublasGetVector(1, device, 1, doubles, 0, 1);
        assertEquals(5, doubles[0].x);
        refused(() -> JCublas.cublasSetVector(4, singles, 1, 2, device, 1), "7 complex numbers");
    }

    @Test
    void aMatrixIsPrintedByRows() {
        Pointer device = new Pointer();
        JCublas.cublasAlloc(4, Sizeof.FLOAT, device);
        Cleanup.defer(() -> JCublas.cublasFree(device));
        JCublas.cublasSetVector(4, Sizeof.FLOAT, floats(1, 2, 3, 4.5f), 1, device, 1);
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream out = System.out;
        System.setOut(new PrintStream(printed, true));
        try {
            JCublas.printVector(2, device);
            JCublas.printMatrix(2, device, 2);
        } finally {
            System.setOut(out);
        }
        assertEquals("1.0 2.0 |1.0 3.0 |2.0 4.5 ||", printed.toString().replace(System.lineSeparator(), "|"));
    }
}
