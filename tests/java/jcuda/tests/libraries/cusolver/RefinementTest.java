package jcuda.tests.libraries.cusolver;

import static jcuda.jcusolver.JCusolverDn.cusolverDnIRSInfosGetMaxIters;
import static jcuda.jcusolver.JCusolverDn.cusolverDnIRSInfosGetNiters;
import static jcuda.jcusolver.JCusolverDn.cusolverDnIRSInfosGetOuterNiters;
import static jcuda.jcusolver.JCusolverDn.cusolverDnIRSInfosGetResidualHistory;
import static jcuda.jcusolver.JCusolverDn.cusolverDnIRSInfosRequestResidual;
import static jcuda.jcusolver.JCusolverDn.cusolverDnIRSParamsDisableFallback;
import static jcuda.jcusolver.JCusolverDn.cusolverDnIRSParamsEnableFallback;
import static jcuda.jcusolver.JCusolverDn.cusolverDnIRSParamsGetMaxIters;
import static jcuda.jcusolver.JCusolverDn.cusolverDnIRSParamsSetMaxIters;
import static jcuda.jcusolver.JCusolverDn.cusolverDnIRSParamsSetMaxItersInner;
import static jcuda.jcusolver.JCusolverDn.cusolverDnIRSParamsSetRefinementSolver;
import static jcuda.jcusolver.JCusolverDn.cusolverDnIRSParamsSetSolverLowestPrecision;
import static jcuda.jcusolver.JCusolverDn.cusolverDnIRSParamsSetSolverMainPrecision;
import static jcuda.jcusolver.JCusolverDn.cusolverDnIRSParamsSetSolverPrecisions;
import static jcuda.jcusolver.JCusolverDn.cusolverDnIRSParamsSetTol;
import static jcuda.jcusolver.JCusolverDn.cusolverDnIRSParamsSetTolInner;
import static jcuda.jcusolver.cusolverIRSRefinement.CUSOLVER_IRS_REFINE_CLASSICAL;
import static jcuda.jcusolver.cusolverPrecType.CUSOLVER_R_32F;
import static jcuda.jcusolver.cusolverPrecType.CUSOLVER_R_64F;
import static jcuda.runtime.JCuda.cudaMemcpy;
import static jcuda.tests.libraries.cusolver.Trial.INFO;
import static jcuda.tests.libraries.cusolver.Trial.part;
import static jcuda.tests.libraries.cusolver.Trial.unasked;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.stream.IntStream;
import jcuda.Pointer;
import jcuda.jcusolver.JCusolverDn;
import jcuda.jcusolver.cusolverDnIRSInfos;
import jcuda.jcusolver.cusolverDnIRSParams;
import jcuda.runtime.cudaMemcpyKind;
import jcuda.tests.libraries.cublas.Matrix;
import jcuda.tests.libraries.cublas.Precision;
import jcuda.tests.libraries.cusolver.Trial.Form;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsGpu;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Iterative refinement from each lower precision, by the residual in the higher one. */
@NeedsGpu
class RefinementTest extends WithCusolver {
    private static final int M = 24;
    private static final int N = 16;
    private static final int LIMIT = 30;

    @ParameterizedTest
    @ValueSource(strings = {"SS", "SH", "SB", "SX", "DD", "DS", "DH", "DB", "DX", "CC", "CK", "CE", "CY", "ZZ", "ZC",
        "ZK",
        "ZE", "ZY"})
    void eachPairOfPrecisions(String pair) {
        Trial trial = new Trial(handle, Precision.valueOf(pair.substring(0, 1)), Form.CLASSIC);
        Matrix tall = trial.random(M, N).dominant();
        Matrix square = part(tall, 0, N, 0, N);
        Matrix solution = trial.random(N, 1);
        int[] pivots = new int[N];
        for (Object form : new Object[] {pivots, Memory.device(4 * N)}) {
            Operand a = trial.dense(square);
            Operand b = trial.dense(square.times(solution));
            Operand x = trial.dense(N, 1);
            long bytes = longOf(size -> trial.callNamed(pair + "gesv_bufferSize", N, 1, a, null, b, x, null, size));
            trial.callNamed(pair + "gesv", N, 1, a, form, b, x, Memory.device(bytes), bytes, new int[1], INFO);
            trial.expect(solution, x.read());
        }
        assertArrayEquals(IntStream.rangeClosed(1, N).toArray(), pivots);

        Operand a = trial.dense(tall);
        Operand b = trial.dense(tall.times(solution));
        Operand x = trial.dense(N, 1);
        long bytes = longOf(size -> trial.callNamed(pair + "gels_bufferSize", M, N, 1, a, b, x, null, size));
        trial.callNamed(pair + "gels", M, N, 1, a, b, x, Memory.device(bytes), bytes, new int[1], INFO);
        trial.expect(solution, x.read());
    }

    @ParameterizedTest
    @ValueSource(ints = {N, M})
    void withSettingsAndAReport(int rows) {
        cusolverDnIRSParams settings = made(new cusolverDnIRSParams(), JCusolverDn::cusolverDnIRSParamsCreate,
            JCusolverDn::cusolverDnIRSParamsDestroy);
        cusolverDnIRSInfos report = made(new cusolverDnIRSInfos(), JCusolverDn::cusolverDnIRSInfosCreate,
            JCusolverDn::cusolverDnIRSInfosDestroy);
        if (rows == N) {
            cusolverDnIRSParamsSetSolverPrecisions(settings, CUSOLVER_R_64F, CUSOLVER_R_32F);
            cusolverDnIRSParamsDisableFallback(settings);
        } else {
            cusolverDnIRSParamsSetSolverMainPrecision(settings, CUSOLVER_R_64F);
            cusolverDnIRSParamsSetSolverLowestPrecision(settings, CUSOLVER_R_32F);
            cusolverDnIRSParamsEnableFallback(settings);
        }
        cusolverDnIRSParamsSetRefinementSolver(settings, CUSOLVER_IRS_REFINE_CLASSICAL);
        cusolverDnIRSParamsSetTol(settings, 1e-13);
        cusolverDnIRSParamsSetTolInner(settings, 1e-4);
        cusolverDnIRSParamsSetMaxIters(settings, LIMIT);
        cusolverDnIRSParamsSetMaxItersInner(settings, 5);
        cusolverDnIRSInfosRequestResidual(report);
        assertEquals(LIMIT, intOf(limit -> cusolverDnIRSParamsGetMaxIters(settings, limit)));

        Trial trial = new Trial(handle, Precision.D, Form.CLASSIC);
        Matrix a = trial.random(rows, N).dominant();
        Matrix solution = trial.random(N, 1);
        Operand b = trial.dense(a.times(solution));
        Operand x = trial.dense(N, 1);
        String name = rows == N ? "IRSXgesv" : "IRSXgels";
        Object[] sizes = rows == N ? unasked(N, 1) : unasked(M, N, 1);
        long bytes = longOf(size -> trial.callNamed(name + "_bufferSize", settings, sizes, size));
        int iterations = intOf(count ->
            trial.callNamed(name, settings, report, sizes, trial.dense(a), b, x, Memory.device(bytes), bytes, count,
            INFO));
        trial.expect(solution, x.read());
        assertTrue(iterations > 0, iterations + " iterations");
        assertEquals(iterations, intOf(count -> cusolverDnIRSInfosGetNiters(report, count)));
        assertEquals(iterations, intOf(count -> cusolverDnIRSInfosGetOuterNiters(report, count)));
        assertEquals(LIMIT, intOf(limit -> cusolverDnIRSInfosGetMaxIters(report, limit)));

        Pointer address = filled(new Pointer(), it -> cusolverDnIRSInfosGetResidualHistory(report, it));
        double[] history = new double[2 * (LIMIT + 1)];
        cudaMemcpy(Pointer.to(history), address, 8L * history.length, cudaMemcpyKind.cudaMemcpyHostToHost);
        assertTrue(history[LIMIT + 1 + iterations] < history[LIMIT + 1], Arrays.toString(history));
    }
}
