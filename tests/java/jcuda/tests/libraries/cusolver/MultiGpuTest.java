package jcuda.tests.libraries.cusolver;

import static jcuda.cudaDataType.CUDA_R_64F;
import static jcuda.jcublas.cublasOperation.CUBLAS_OP_N;
import static jcuda.jcusolver.JCusolverMg.cusolverMgCreateDeviceGrid;
import static jcuda.jcusolver.JCusolverMg.cusolverMgCreateMatrixDesc;
import static jcuda.jcusolver.JCusolverMg.cusolverMgDeviceSelect;
import static jcuda.jcusolver.JCusolverMg.cusolverMgPotrf_bufferSize;
import static jcuda.jcusolver.cusolverMgGridMapping.CUDALIBMG_GRID_MAPPING_COL_MAJOR;
import static jcuda.runtime.JCuda.cudaDeviceSynchronize;
import static jcuda.tests.libraries.cusolver.Trial.part;
import static jcuda.tests.libraries.cusolver.Trial.zeros;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jcuda.Pointer;
import jcuda.jcusolver.JCusolverMg;
import jcuda.jcusolver.cudaLibMgGrid;
import jcuda.jcusolver.cudaLibMgMatrixDesc;
import jcuda.jcusolver.cusolverMgHandle;
import jcuda.tests.libraries.cublas.Matrix;
import jcuda.tests.libraries.cublas.Precision;
import jcuda.tests.libraries.cusolver.Trial.Form;
import jcuda.tests.support.Installed;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsGpu;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The solvers for several GPUs. The first one is listed twice, so that each list has two different addresses. */
@NeedsGpu
class MultiGpuTest extends WithCusolver {
    private static final int BLOCK = 32;
    private static final int N = 2 * BLOCK;
    private static final int[] DEVICES = {0, 0};
    private static final int TYPE = CUDA_R_64F;

    private final cusolverMgHandle devices = new cusolverMgHandle();
    private final cudaLibMgMatrixDesc square = new cudaLibMgMatrixDesc();
    private final cudaLibMgMatrixDesc column = new cudaLibMgMatrixDesc();
    private final Trial trial = new Trial(devices, Precision.D, Form.CLASSIC);
    private final Matrix a = trial.positiveDefinite(N).dominant();
    private final Matrix b = trial.random(N, 1);
    private final int[] info = {-99};

    private Operand matrix;
    private Operand x;

    @BeforeEach
    void spread() {
        Installed.require("cuSOLVERMg", () ->
            made(devices, JCusolverMg::cusolverMgCreate, JCusolverMg::cusolverMgDestroy));
        cusolverMgDeviceSelect(devices, 2, DEVICES);
        cudaLibMgGrid grid = made(new cudaLibMgGrid(),
            it -> cusolverMgCreateDeviceGrid(it, 1, 2, DEVICES, CUDALIBMG_GRID_MAPPING_COL_MAJOR),
            JCusolverMg::cusolverMgDestroyGrid);
        made(square, it -> cusolverMgCreateMatrixDesc(it, N, N, N, BLOCK, TYPE, grid),
            JCusolverMg::cusolverMgDestroyMatrixDesc);
        made(column, it -> cusolverMgCreateMatrixDesc(it, N, 1, N, BLOCK, TYPE, grid),
            JCusolverMg::cusolverMgDestroyMatrixDesc);
        matrix = new Operand(a, Precision.D, N, false);
        x = new Operand(new Matrix(N, N, (i, j) -> b.at(i, 0)), Precision.D, N, false);
    }

    @Test
    void cholesky() {
        run("Potrf", LOWER, N, halves(matrix), 1, 1, square, TYPE);
        run("Potrs", LOWER, N, 1, halves(matrix), 1, 1, square, halves(x), 1, 1, column, TYPE);
        trial.expect(b, a.times(part(x.read(), 0, N, 0, 1)));
        run("Potri", LOWER, N, halves(matrix), 1, 1, square, TYPE);
        trial.expect(Matrix.identity(N), a.times(lower(matrix).plus(lower(matrix).only((i, j) -> i > j).transposed())));
    }

    @Test
    void lu() {
        Pointer[] pivots = {Memory.device(4 * N), Memory.device(4 * N)};
        run("Getrf", N, N, halves(matrix), 1, 1, square, pivots, TYPE);
        run("Getrs", CUBLAS_OP_N, N, 1, halves(matrix), 1, 1, square, pivots, halves(x), 1, 1, column, TYPE);
        trial.expect(b, a.times(part(x.read(), 0, N, 0, 1)));
    }

    @Test
    void eigenvaluesComeToAJavaArray() {
        Operand values = new Operand(zeros(N, 1), Precision.D, 0, true);
        run("Syevd", VECTORS, LOWER, N, halves(matrix), 1, 1, square, values.pointer, TYPE, TYPE);
        trial.expect(a, matrix.read().times(Matrix.diagonal(values.read())).times(matrix.read().transposed()));
    }

    @Test
    void aListNeedsAnAddressForEachDevice() {
        refused(() -> cusolverMgPotrf_bufferSize(devices, LOWER, N, new Pointer[] {matrix.pointer}, 1, 1, square, TYPE,
            new int[1]), "'array_d_A'", "count is 2");
    }

    private static Pointer[] halves(Operand operand) {
        return new Pointer[] {operand.pointer, operand.pointer.withByteOffset(8L * N * BLOCK)};
    }

    private void run(String routine, Object... described) {
        String name = "cusolverMg" + routine;
        long length = longOf(size -> call(name + "_bufferSize", described, size));
        assertEquals(length, intOf(size -> call(name + "_bufferSize", described, size)));
        Pointer[] work = {Memory.device(8 * length), Memory.device(8 * length)};
        call(name, described, work, length, Pointer.to(info));
        cudaDeviceSynchronize();
        assertEquals(0, info[0]);
    }

    private void call(String name, Object[] described, Object... more) {
        Trial.invoke(JCusolverMg.class, name,
            Stream.of(new Object[] {devices}, described, more).flatMap(Arrays::stream).collect(Collectors.toList()));
    }
}
