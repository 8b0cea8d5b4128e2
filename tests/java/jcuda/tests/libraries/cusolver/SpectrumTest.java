package jcuda.tests.libraries.cusolver;

import static jcuda.jcublas.cublasOperation.CUBLAS_OP_N;
import static jcuda.jcublas.cublasSideMode.CUBLAS_SIDE_LEFT;
import static jcuda.jcublas.cublasSideMode.CUBLAS_SIDE_RIGHT;
import static jcuda.jcusolver.JCusolverDn.cusolverDnXgesvdjGetResidual;
import static jcuda.jcusolver.JCusolverDn.cusolverDnXgesvdjGetSweeps;
import static jcuda.jcusolver.JCusolverDn.cusolverDnXgesvdjSetMaxSweeps;
import static jcuda.jcusolver.JCusolverDn.cusolverDnXgesvdjSetSortEig;
import static jcuda.jcusolver.JCusolverDn.cusolverDnXgesvdjSetTolerance;
import static jcuda.jcusolver.JCusolverDn.cusolverDnXsyevjGetResidual;
import static jcuda.jcusolver.JCusolverDn.cusolverDnXsyevjGetSweeps;
import static jcuda.jcusolver.JCusolverDn.cusolverDnXsyevjSetMaxSweeps;
import static jcuda.jcusolver.JCusolverDn.cusolverDnXsyevjSetSortEig;
import static jcuda.jcusolver.JCusolverDn.cusolverDnXsyevjSetTolerance;
import static jcuda.jcusolver.cusolverEigMode.CUSOLVER_EIG_MODE_NOVECTOR;
import static jcuda.jcusolver.cusolverEigRange.CUSOLVER_EIG_RANGE_I;
import static jcuda.jcusolver.cusolverEigRange.CUSOLVER_EIG_RANGE_V;
import static jcuda.jcusolver.cusolverEigType.CUSOLVER_EIG_TYPE_1;
import static jcuda.tests.libraries.cusolver.Trial.INFO;
import static jcuda.tests.libraries.cusolver.Trial.WORK;
import static jcuda.tests.libraries.cusolver.Trial.part;
import static jcuda.tests.libraries.cusolver.Trial.unasked;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.Stream;
import jcuda.Pointer;
import jcuda.jcusolver.JCusolverDn;
import jcuda.jcusolver.gesvdjInfo;
import jcuda.jcusolver.syevjInfo;
import jcuda.tests.libraries.cublas.Complex;
import jcuda.tests.libraries.cublas.Matrix;
import jcuda.tests.libraries.cusolver.Trial.Form;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Eigenvalues and singular values, and the reductions that lead to them, by their defining equations. */
class SpectrumTest extends WithCusolver {
    private static final int M = 7;
    private static final int N = 5;

    @TestFactory
    Stream<DynamicTest> byDivideAndConquer() {
        return each(trial -> eigenvalues(trial, "syevd"), Form.values());
    }

    @TestFactory
    Stream<DynamicTest> byJacobisMethod() {
        return each(trial -> {
            syevjInfo jacobi = eigenvalueSettings();
            cusolverDnXsyevjSetTolerance(jacobi, trial.type.tolerance() / 100);
            cusolverDnXsyevjSetMaxSweeps(jacobi, 20);
            cusolverDnXsyevjSetSortEig(jacobi, 1);
            eigenvalues(trial, "syevj", jacobi);
            assertConverged(sweeps -> cusolverDnXsyevjGetSweeps(handle, jacobi, sweeps),
                residual -> cusolverDnXsyevjGetResidual(handle, jacobi, residual));
        }, Form.CLASSIC);
    }

    private static void eigenvalues(Trial trial, String stem, Object... settings) {
        Matrix a = trial.random(N, N).mirrored(true);
        Operand vectors = trial.dense(a);
        Operand values = trial.reals(N);
        trial.call(stem, joined(settings, VECTORS, LOWER, N, vectors, values, WORK, INFO));
        assertEigenpairs(trial, a, Matrix.identity(N), vectors.read(), values.read());
    }

    @TestFactory
    Stream<DynamicTest> aRangeOfEigenvalues() {
        return each(trial -> {
            // The eigenvalues stay within 1/2 of 0, 10, 20, 30 and 40.
            Matrix a = trial.random(N, N).mirrored(true).times(Complex.real(1 / 32.0))
                .plus(Matrix.diagonal(new Matrix(N, 1, (i, j) -> Complex.real(10 * i))));
            Operand vectors = trial.dense(a);
            Operand values = trial.reals(N);
            int[] found = new int[1];
            long[] wide = new long[1];
            if (trial.form == Form.CLASSIC) {
                trial.call("syevdx", VECTORS, CUSOLVER_EIG_RANGE_V, LOWER, N, vectors, 5f, 25f, 0, 0, Pointer.to(found),
                    values, WORK, INFO);
            } else {
                trial.call("syevdx", VECTORS, CUSOLVER_EIG_RANGE_V, LOWER, N, vectors, real(trial, 5), real(trial, 25),
                    0, 0, wide, values, WORK, INFO);
            }
            assertEquals(2, found[0] + wide[0]);
            assertEquals(10, values.read().at(0, 0).re, 0.5);
            assertEigenpairs(trial, a, Matrix.identity(N), part(vectors.read(), 0, N, 0, 2),
                part(values.read(), 0, 2, 0, 1));
        }, Form.values());
    }

    @TestFactory
    Stream<DynamicTest> generalizedProblems() {
        return Stream.of("sygvd", "sygvj", "sygvdx").flatMap(stem -> each(trial -> {
            Matrix a = trial.random(N, N).mirrored(true);
            Matrix b = trial.positiveDefinite(N);
            Operand vectors = trial.dense(a);
            Operand values = trial.reals(N);
            int[] found = {N};
            if (stem.equals("sygvdx")) {
                trial.call(stem, CUSOLVER_EIG_TYPE_1, VECTORS, CUSOLVER_EIG_RANGE_I, LOWER, N, vectors, trial.dense(b),
                    0f, 0f, 2, 4, Pointer.to(found), values, WORK, INFO);
                assertEquals(3, found[0]);
            } else {
                Object[] settings = stem.equals("sygvj") ? new Object[] {eigenvalueSettings()} : new Object[0];
                trial.call(stem,
                    joined(settings, CUSOLVER_EIG_TYPE_1, VECTORS, LOWER, N, vectors, trial.dense(b), values, WORK,
                    INFO));
            }
            assertEigenpairs(trial, a, b, part(vectors.read(), 0, N, 0, found[0]),
                part(values.read(), 0, found[0], 0, 1));
        }, Form.CLASSIC));
    }

    @TestFactory
    Stream<DynamicTest> aBatchOfEigenproblems() {
        return each(trial -> {
            Matrix a = trial.random(N, N).mirrored(true);
            Operand vectors = trial.dense(beside(trial.positiveDefinite(N), a));
            Operand values = trial.reals(2 * N);
            if (trial.form == Form.CLASSIC) {
                trial.call("syevjBatched", VECTORS, LOWER, N, vectors, values, WORK, INFO, eigenvalueSettings(), 2);
            } else {
                trial.call("syevBatched", VECTORS, LOWER, N, vectors, values, WORK, INFO, 2);
            }
            assertEigenpairs(trial, a, Matrix.identity(N), part(vectors.read(), 0, N, N, N),
                part(values.read(), N, N, 0, 1));
        }, Form.CLASSIC, Form.X);
    }

    /** The diagonal is spread so far that the eigenvalues of a real matrix are real. */
    @TestFactory
    Stream<DynamicTest> eigenvaluesWithoutSymmetry() {
        return each(trial -> {
            Matrix a = trial.random(N, N).plus(Matrix.diagonal(new Matrix(N, 1, (i, j) -> Complex.real(10 * i))));
            Operand values = trial.vector(trial.type.isComplex() ? N : 2 * N);
            Operand vectors = trial.dense(N, N);
            trial.call("geev", CUSOLVER_EIG_MODE_NOVECTOR, VECTORS, N, trial.dense(a), values, trial.dense(N, N),
                vectors,
                WORK, INFO);
            Matrix v = vectors.read();
            trial.expect(a.times(v), v.times(Matrix.diagonal(part(values.read(), 0, N, 0, 1))));
            trial.expect(Matrix.identity(N), v.adjoint().times(v).only(Integer::equals));
        }, Form.X);
    }

    @TestFactory
    Stream<DynamicTest> singularValuesByQr() {
        return each(trial -> {
            Matrix a = trial.random(M, N);
            Operand s = trial.reals(N);
            Operand u = trial.dense(M, N);
            Operand vt = trial.dense(N, N);
            if (trial.form == Form.CLASSIC) {
                // JCuda's programs give a Java array for rwork, though it is device memory.
                trial.call("gesvd", unasked('S', 'A'), M, N, unasked(trial.dense(a), s, u, vt), WORK,
                    unasked(Pointer.to(new double[N])), INFO);
            } else {
                trial.call("gesvd", 'S', 'A', M, N, trial.dense(a), s, u, vt, WORK, INFO);
            }
            assertDecomposes(trial, a, u.read(), s.read(), vt.read().adjoint());
        }, Form.values());
    }

    @TestFactory
    Stream<DynamicTest> singularValuesByJacobiOrThePolarForm() {
        return each(trial -> {
            Matrix a = trial.random(M, N);
            Operand s = trial.reals(N);
            Operand u = trial.dense(M, N);
            Operand v = trial.dense(N, N);
            if (trial.form == Form.CLASSIC) {
                gesvdjInfo jacobi = singularValueSettings();
                cusolverDnXgesvdjSetTolerance(jacobi, trial.type.tolerance() / 100);
                cusolverDnXgesvdjSetMaxSweeps(jacobi, 20);
                cusolverDnXgesvdjSetSortEig(jacobi, 1);
                trial.call("gesvdj", VECTORS, 1, M, N, trial.dense(a), s, u, v, WORK, INFO, jacobi);
                assertConverged(sweeps -> cusolverDnXgesvdjGetSweeps(handle, jacobi, sweeps),
                    residual -> cusolverDnXgesvdjGetResidual(handle, jacobi, residual));
            } else {
                double[] perturbation = {-1};
                trial.call("gesvdp", VECTORS, 1, M, N, trial.dense(a), s, u, v, WORK, INFO,
                    unasked(Pointer.to(perturbation)));
                assertEquals(0, perturbation[0], 1e-3);
            }
            assertDecomposes(trial, a, u.read(), s.read(), v.read());
        }, Form.CLASSIC, Form.X);
    }

    @TestFactory
    Stream<DynamicTest> aBatchOfSingularValues() {
        return Stream.of(true, false).flatMap(isJacobi -> each(trial -> {
            Matrix a = trial.random(M, N);
            int width = isJacobi ? M : N;
            Operand both = trial.dense(beside(trial.random(M, N), a));
            Operand s = trial.reals(2 * N);
            Operand u = trial.dense(M, 2 * width);
            Operand v = trial.dense(N, 2 * N);
            if (isJacobi) {
                trial.call("gesvdjBatched", VECTORS, M, N, both, s, u, v, WORK, INFO, singularValueSettings(), 2);
            } else {
                double[] residuals = {-1, -1};
                trial.call("gesvdaStridedBatched", VECTORS, N, M, N, both, both.ld * N, s, N, u, u.ld * N, v, v.ld * N,
                    WORK, INFO, unasked(Pointer.to(residuals)), 2);
                assertArrayEquals(new double[2], residuals, 1e-2);
            }
            assertDecomposes(trial, a, part(u.read(), 0, M, width, N), part(s.read(), N, N, 0, 1),
                part(v.read(), 0, N, N, N));
        }, Form.CLASSIC));
    }

    @TestFactory
    Stream<DynamicTest> aMatrixOfLowRankByRandomProjection() {
        return each(trial -> {
            Matrix a = trial.random(M, 2).times(trial.random(2, N));
            Operand s = trial.reals(N);
            Operand u = trial.dense(M, M);
            Operand v = trial.dense(N, N);
            trial.call("gesvdr", 'S', 'S', M, N, 2, 2, 2, trial.dense(a), s, u, v, WORK, INFO);
            assertDecomposes(trial, a, part(u.read(), 0, M, 0, 2), part(s.read(), 0, 2, 0, 1),
                part(v.read(), 0, N, 0, 2));
        }, Form.X);
    }

    @TestFactory
    Stream<DynamicTest> reductionToTridiagonalForm() {
        return each(trial -> {
            Matrix a = trial.random(N, N).mirrored(true);
            Operand reflectors = trial.dense(a);
            Operand d = trial.reals(N);
            Operand e = trial.reals(N - 1);
            Operand tau = trial.vector(N - 1);
            trial.call("sytrd", LOWER, N, reflectors, d, e, tau, WORK, INFO);
            Matrix t = band(d.read(), e.read(), true);
            Operand product = trial.dense(t);
            trial.call("ormtr", CUBLAS_SIDE_LEFT, LOWER, CUBLAS_OP_N, N, N, reflectors, tau, product, WORK, INFO);
            trial.call("orgtr", LOWER, N, reflectors, tau, WORK, INFO);
            trial.expect(reflectors.read().times(t), product.read());
            trial.expect(a, product.read().times(reflectors.read().adjoint()));
        }, Form.CLASSIC);
    }

    @TestFactory
    Stream<DynamicTest> reductionToBidiagonalForm() {
        return each(trial -> {
            Matrix a = trial.random(M, N);
            Operand q = trial.dense(a);
            Operand d = trial.reals(N);
            Operand e = trial.reals(N - 1);
            Operand tauQ = trial.vector(N);
            Operand tauP = trial.vector(N);
            trial.call("gebrd", M, N, unasked(q, d, e, tauQ, tauP), WORK, INFO);
            Operand p = trial.dense(q.read());
            trial.call("orgbr", CUBLAS_SIDE_LEFT, M, N, N, q, tauQ, WORK, INFO);
            trial.call("orgbr", CUBLAS_SIDE_RIGHT, N, N, N, p, tauP, WORK, INFO);
            trial.expect(a, q.read().times(band(d.read(), e.read(), false)).times(part(p.read(), 0, N, 0, N)));
        }, Form.CLASSIC);
    }

    private static Matrix band(Matrix diagonal, Matrix beside, boolean isSymmetric) {
        return new Matrix(N, N, (i, j) -> i.equals(j) ? diagonal.at(i, 0)
            : j == i + 1 || isSymmetric && i == j + 1 ? beside.at(Math.min(i, j), 0) : Complex.ZERO);
    }

    private static void assertEigenpairs(Trial trial, Matrix a, Matrix b, Matrix vectors, Matrix values) {
        trial.expect(a.times(vectors), b.times(vectors).times(Matrix.diagonal(values)));
        trial.expect(Matrix.identity(values.rows), vectors.adjoint().times(b).times(vectors));
    }

    private static void assertDecomposes(Trial trial, Matrix a, Matrix u, Matrix s, Matrix v) {
        trial.expect(a, u.times(Matrix.diagonal(s)).times(v.adjoint()));
        trial.expect(Matrix.identity(s.rows), u.adjoint().times(u));
    }

    private static void assertConverged(Consumer<Pointer> getSweeps, Consumer<Pointer> getResidual) {
        int sweeps = intOf(it -> getSweeps.accept(Pointer.to(it)));
        assertTrue(sweeps > 0 && sweeps <= 20, sweeps + " sweeps");
        assertEquals(0, filled(new double[] {-1}, it -> getResidual.accept(Pointer.to(it)))[0], 1e-3);
    }

    private static Pointer real(Trial trial, double value) {
        return new Operand(Matrix.vector(Complex.real(value)), trial.type.real(), 0, true).pointer;
    }

    private static Object[] joined(Object[] last, Object... first) {
        return Stream.of(first, last).flatMap(Arrays::stream).toArray();
    }

    private static syevjInfo eigenvalueSettings() {
        return made(new syevjInfo(), JCusolverDn::cusolverDnCreateSyevjInfo, JCusolverDn::cusolverDnDestroySyevjInfo);
    }

    private static gesvdjInfo singularValueSettings() {
        return made(new gesvdjInfo(), JCusolverDn::cusolverDnCreateGesvdjInfo,
            JCusolverDn::cusolverDnDestroyGesvdjInfo);
    }
}
