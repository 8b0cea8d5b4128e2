package jcuda.tests.libraries.cusolver;

import static jcuda.jcublas.cublasDiagType.CUBLAS_DIAG_NON_UNIT;
import static jcuda.jcublas.cublasSideMode.CUBLAS_SIDE_LEFT;
import static jcuda.jcusolver.cusolverDirectMode.CUBLAS_DIRECT_FORWARD;
import static jcuda.jcusolver.cusolverStorevMode.CUBLAS_STOREV_COLUMNWISE;
import static jcuda.tests.libraries.cusolver.Trial.INFO;
import static jcuda.tests.libraries.cusolver.Trial.WORK;
import static jcuda.tests.libraries.cusolver.Trial.part;
import static jcuda.tests.libraries.cusolver.Trial.unasked;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Arrays;
import java.util.stream.Stream;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.tests.libraries.cublas.Complex;
import jcuda.tests.libraries.cublas.Matrix;
import jcuda.tests.libraries.cusolver.Trial.Form;
import jcuda.tests.support.Memory;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The factorizations, by their products, and the solvers, by their residuals. */
class LinearSystemTest extends WithCusolver {
    private static final int M = 7;
    private static final int N = 5;
    private static final int SIDES = 2;

    @TestFactory
    Stream<DynamicTest> cholesky() {
        return each(trial -> {
            Matrix a = trial.positiveDefinite(N);
            Matrix b = trial.random(N, SIDES);
            Operand factor = trial.dense(a);
            Operand x = trial.dense(b);
            trial.call("potrf", LOWER, N, factor, WORK, INFO);
            trial.expect(a, lower(factor).times(lower(factor).adjoint()));
            trial.call("potrs", LOWER, N, SIDES, factor, x, INFO);
            trial.expect(b, a.times(x.read()));
        }, Form.values());
    }

    @TestFactory
    Stream<DynamicTest> inversesAndProductsOfTriangles() {
        return each(trial -> {
            Matrix root = trial.random(N, N).only((i, j) -> i > j).plus(Matrix.identity(N).times(Complex.real(2)));
            Operand inverse = trial.dense(root);
            Operand inverseOfSquare = trial.dense(root);
            trial.classic().call("potri", LOWER, N, inverseOfSquare, WORK, INFO);
            trial.call("trtri", LOWER, CUBLAS_DIAG_NON_UNIT, N, inverse, WORK, INFO);
            trial.expect(Matrix.identity(N), root.times(lower(inverse)));
            Matrix square = lower(inverse).adjoint().times(lower(inverse)).only((i, j) -> i >= j);
            trial.expect(square, lower(inverseOfSquare));
            trial.classic().call("lauum", LOWER, N, inverse, WORK, INFO);
            trial.expect(square, lower(inverse));
        }, Form.X);
    }

    @TestFactory
    Stream<DynamicTest> aBatchOfCholeskyFactors() {
        return each(trial -> {
            Matrix a = trial.positiveDefinite(N);
            Matrix b = trial.random(N, 1);
            Pointer factors = addresses(new Operand(trial.positiveDefinite(N), trial.type, M, false).pointer,
                new Operand(a, trial.type, M, false).pointer);
            Operand x = trial.dense(b);
            trial.call("potrfBatched", LOWER, N, factors, M, INFO, 2);
            trial.call("potrsBatched", LOWER, N, 1, factors, M, addresses(trial.vector(M).pointer, x.pointer), N, INFO,
                2);
            trial.expect(b, a.times(x.read()));
        }, Form.CLASSIC);
    }

    @TestFactory
    Stream<DynamicTest> luWithPivotsOnTheDevice() {
        return each(trial -> solveByLu(trial, Memory.device(8 * N)), Form.values());
    }

    @TestFactory
    Stream<DynamicTest> luWithPivotsInAJavaArray() {
        return each(trial -> {
            long[] pivots = new long[N + 1];
            solveByLu(trial, pivots);
            assertArrayEquals(new long[] {5, 4, 3, 4, 5, 0}, pivots);
        }, Form.X, Form.DROPPED);
    }

    /** The largest elements lie on the other diagonal, so the rows are reversed. */
    private static void solveByLu(Trial trial, Object pivots) {
        Matrix dominant = trial.random(N, N).dominant();
        Matrix a = new Matrix(N, N, (i, j) -> dominant.at(N - 1 - i, j));
        Matrix b = trial.random(N, SIDES);
        Operand factors = trial.dense(a);
        Operand x = trial.dense(b);
        boolean isClassic = trial.form == Form.CLASSIC;
        trial.call("getrf", N, N, factors, isClassic ? WORK : unasked(pivots), isClassic ? unasked(pivots) : WORK,
            INFO);
        trial.call("getrs", trial.adjoint(), N, SIDES, factors, pivots, x, INFO);
        trial.expect(b, a.adjoint().times(x.read()));
    }

    @TestFactory
    Stream<DynamicTest> rowsAreSwapped() {
        return each(trial -> {
            Matrix a = trial.random(3, N);
            Operand swapped = trial.dense(a);
            trial.call("laswp", N, swapped, 1, 2, Memory.upload(3, 2), 1);
            trial.expect(new Matrix(3, N, (i, j) -> a.at(2 - i, j)), swapped.read());
        }, Form.CLASSIC);
    }

    @TestFactory
    Stream<DynamicTest> symmetricIndefinite() {
        return each(trial -> {
            Matrix a = trial.random(N, N).mirrored(false);
            Matrix b = trial.random(N, SIDES);
            Operand factors = trial.dense(a);
            CUdeviceptr pivots = Memory.device(4 * N);
            trial.classic().call("sytrf", unasked(LOWER), N, factors, unasked(pivots), WORK, INFO);
            long[] wide = Arrays.stream(Memory.ints(pivots, N)).asLongStream().toArray();
            for (Object form : new Object[] {wide, Memory.upload(wide)}) {
                Operand x = trial.dense(b);
                trial.call("sytrs", LOWER, N, SIDES, factors, form, x, WORK, INFO);
                trial.expect(b, a.times(x.read()));
            }
        }, Form.X);
    }

    @TestFactory
    Stream<DynamicTest> qr() {
        return each(trial -> {
            Matrix a = trial.random(M, N);
            Operand factors = trial.dense(a);
            Operand tau = trial.vector(N);
            Operand reduced = trial.dense(a);
            trial.call("geqrf", M, N, factors, trial.form == Form.CLASSIC ? unasked(tau) : tau, WORK, INFO);
            Matrix r = factors.read().only((i, j) -> i <= j);
            trial.classic().call("ormqr", CUBLAS_SIDE_LEFT, trial.adjoint(), M, N, N, factors, tau, reduced, WORK,
                INFO);
            trial.expect(r, reduced.read());
            trial.classic().call("orgqr", M, N, N, factors, tau, WORK, INFO);
            trial.expect(a, factors.read().times(part(r, 0, N, 0, N)));
        }, Form.values());
    }

    @TestFactory
    Stream<DynamicTest> reflectorsAsOneBlock() {
        return each(trial -> {
            Matrix a = trial.random(M, N);
            Operand factors = trial.dense(a);
            Operand tau = trial.vector(N);
            trial.call("geqrf", M, N, factors, tau, WORK, INFO);
            Matrix v = factors.read().only((i, j) -> i > j).plus(Matrix.identity(M));
            Operand t = trial.dense(N, N);
            trial.call("larft", CUBLAS_DIRECT_FORWARD, CUBLAS_STOREV_COLUMNWISE, M, N, trial.dense(v), tau, t, WORK);
            Matrix block = v.times(t.read().only((i, j) -> i <= j)).times(v.adjoint()).times(Complex.real(-1));
            trial.expect(a, Matrix.identity(M).plus(block).times(factors.read().only((i, j) -> i <= j)));
        }, Form.X);
    }
}
