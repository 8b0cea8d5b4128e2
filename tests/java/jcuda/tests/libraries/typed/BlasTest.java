package jcuda.tests.libraries.typed;

import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.stream.IntStream;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.Float16;
import jcuda.gpu.GpuException;
import jcuda.gpu.Graph;
import jcuda.gpu.Type;
import jcuda.gpu.libraries.Blas;
import jcuda.gpu.libraries.Matrix;
import jcuda.jcublas.JCublas2;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BlasTest extends WithLibrary {
    private Blas blas;

    @BeforeEach
    void start() {
        blas = started("cuBLAS", () -> Blas.on(gpu.newStream()));
    }

    @Test
    void multipliesWhicheverWayTheMatricesLie() {
        for (int transposed = 0; transposed < 8; transposed++) {
            Matrix<double[]> a = (transposed & 1) == 0 ? matrix(2, 1, 2, 3, 4, 5, 6)
                : matrix(3, 1, 4, 2, 5, 3, 6).transposed();
            Matrix<double[]> b = (transposed & 2) == 0 ? matrix(3, 1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 1)
                : matrix(4, 1, 0, 0, 0, 1, 0, 0, 0, 1, 1, 1, 1).transposed();
            Matrix<double[]> c = (transposed & 4) == 0 ? matrix(2, new double[8])
                : matrix(4, new double[8]).transposed();
            c.array().fill(100);
            blas.multiply(2, a, b, 1, c);
            assertArrayEquals(new double[] {102, 104, 106, 112, 108, 110, 112, 130}, blas.copyOf(c).array().toArray());
        }
    }

    private <A> A innerProduct(Type<A> type, A row, A column) {
        return blas.multiply(Matrix.of(gpu.upload(type, row), 1, 2), Matrix.of(gpu.upload(type, column), 2, 1))
            .array().toArray();
    }

    @Test
    void multipliesEveryFloatingPointType() {
        float[] row = {1, 2};
        float[] column = {3, 4};
        assertArrayEquals(new float[] {11}, innerProduct(Type.FLOAT, row, column));
        assertEquals(11, Float16.fromHalf(innerProduct(Type.HALF, Float16.toHalf(row), Float16.toHalf(column))[0]));
        assertEquals(11, Float16.fromBfloat16(
            innerProduct(Type.BFLOAT16, Float16.toBfloat16(row), Float16.toBfloat16(column))[0]));
        assertArrayEquals(new float[] {-1, 6},
            innerProduct(Type.COMPLEX_FLOAT, new float[] {0, 1, 2, 0}, new float[] {0, 1, 0, 3}));
        assertArrayEquals(new double[] {-1, 6},
            innerProduct(Type.COMPLEX_DOUBLE, new double[] {0, 1, 2, 0}, new double[] {0, 1, 0, 3}));
        Matrix<float[]> empty = Matrix.allocate(gpu, Type.FLOAT, 2, 0);
        assertArrayEquals(new float[4], blas.multiply(empty, empty.transposed()).array().toArray());
    }

    @Test
    void addsScalesAndMeasuresVectors() {
        DeviceArray<float[]> x = gpu.upload(Type.COMPLEX_FLOAT, new float[] {3, 4});
        DeviceArray<float[]> y = gpu.allocate(Type.COMPLEX_FLOAT, 1);
        assertEquals(5, blas.norm(x), 1e-6);
        blas.axpy(2, x, y);
        blas.scale(-1, y);
        assertArrayEquals(new float[] {-6, -8}, y.toArray());
        DeviceArray<double[]> z = gpu.upload(new double[] {1, 2});
        blas.scale(2, z);
        blas.axpy(1, gpu.upload(new double[] {1, 0}), z);
        assertEquals(25, blas.dot(z, z));
        assertEquals(5, blas.norm(z), 1e-12);
        assertEquals(0, blas.dot(z.slice(0, 0), z.slice(0, 0)));
    }

    @Test
    void threadsShareItAndAGraphKeepsIt() {
        IntStream.range(0, 50).parallel().forEach(task -> {
            DeviceArray<float[]> x = gpu.upload(new float[] {task});
            blas.scale(2, x);
            assertEquals(4 * task * task, blas.dot(x, x));
        });
        Matrix<float[]> sum = floats(1, 0);
        Matrix<float[]> three = floats(1, 3);
        Graph graph = gpu.capture(() -> blas.multiply(1, three, three, 1, sum));
        blas.close();
        graph.launch();
        graph.launch();
        assertArrayEquals(new float[] {18}, sum.array().toArray());
        contains(assertThrows(IllegalStateException.class, () -> blas.scale(1, sum.array())).getMessage(), "Blas");
    }

    @Test
    void refusesMistakesAndAlwaysThrows() {
        Matrix<double[]> wide = matrix(1, 1, 2);
        Matrix<double[]> one = matrix(1, 1);
        Matrix<int[]> integers = Matrix.allocate(gpu, Type.INT, 1, 1);
        refused(() -> blas.multiply(wide, wide), "1 x 2 matrix of double", "as many columns");
        refused(() -> blas.multiply(1, one, wide, 0, matrix(2, 1, 2)), "does not give a 2 x 1");
        refused(() -> blas.multiply(1, one, wide, 0, wide), "overwrite");
        refused(() -> blas.multiply(integers, integers), "int[1]");
        refused(() -> blas.axpy(1, one.array(), wide.array()), "same length");
        refused(() -> Matrix.of(wide.array(), 2, 2), "2 x 2", "double[2]");
        refused(() -> Matrix.of(wide.array(), -1, -2), "cannot be");
        for (boolean enabled : new boolean[] {true, false}) {
            JCublas2.setExceptionsEnabled(enabled);
            contains(assertThrows(GpuException.class, () -> blas.enqueue(raw -> JCublas2.cublasSetPointerMode(raw, 7)))
                .getMessage(), "CUBLAS_STATUS_INVALID_VALUE");
        }
    }
}
