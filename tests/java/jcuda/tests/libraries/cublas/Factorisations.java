package jcuda.tests.libraries.cublas;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.tests.support.Memory;

/** The references for the batched factorisations and solvers. */
final class Factorisations {
    private static final int M = 5;
    private static final int N = 3;
    private static final int SIDES = 2;
    private static final int[] NO_FAILURES = new int[Trial.BATCH];

    private Factorisations() {
    }

    /** The first two rows are exchanged, so the pivots must exchange them back. */
    static void getrf(Trial t) {
        Matrix a = t.matrix(N, N).dominant();
        Operand factors = t.dense(new Matrix(N, N, (i, j) -> a.at(i < 2 ? 1 - i : i, j)));
        CUdeviceptr pivots = Memory.upload(new int[N * Trial.BATCH]);
        CUdeviceptr info = Memory.upload(-1, -1);
        t.call(N, factors, pivots, info, Trial.BATCH);
        productOf(factors.read()).assertCloseTo(a, t.type.tolerance());
        assertArrayEquals(new int[] {2, 2, 3, 2, 2, 3}, Memory.ints(pivots, N * Trial.BATCH));
        assertArrayEquals(NO_FAILURES, Memory.ints(info, Trial.BATCH));
    }

    static void getrs(Trial t) {
        Matrix factors = t.matrix(N, N).dominant();
        Option trans = t.transposition();
        Matrix x = t.matrix(N, SIDES);
        Operand sides = t.dense(trans.apply(productOf(factors)).times(x));
        int[] info = {-9};
        t.call(trans, N, SIDES, t.dense(factors), noExchanges(), sides, Pointer.to(info), Trial.BATCH);
        sides.expect(x);
        assertEquals(0, info[0]);
    }

    static void invert(Trial t) {
        boolean isFactored = t.stem.startsWith("getri");
        Matrix given = t.matrix(N, N).dominant();
        Operand inverse = t.dense(t.matrix(N, N));
        CUdeviceptr info = Memory.upload(-1, -1);
        t.call(N, t.dense(given), isFactored ? noExchanges() : null, inverse, info, Trial.BATCH);
        inverse.read().times(isFactored ? productOf(given) : given)
            .assertCloseTo(Matrix.identity(N), t.type.tolerance());
        assertArrayEquals(NO_FAILURES, Memory.ints(info, Trial.BATCH));
    }

    /** Since Q is unitary, R has the same products of columns as A. */
    static void geqrf(Trial t) {
        Matrix a = t.matrix(M, N);
        Operand factors = t.dense(a);
        int[] info = {-9};
        t.call(M, N, factors, t.vector(t.matrix(N, 1)).list(), Pointer.to(info), Trial.BATCH);
        Matrix r = factors.read().only(Option.UPPER::holds);
        r.adjoint().times(r).assertCloseTo(a.adjoint().times(a), t.type.tolerance());
        assertEquals(0, info[0]);
    }

    static void gels(Trial t) {
        Matrix a = t.matrix(M, N).dominant();
        Matrix x = t.matrix(N, SIDES);
        Operand sides = t.dense(a.times(x));
        int[] info = {-9};
        CUdeviceptr ranks = Memory.upload(0, 0);
        t.call(Option.PLAIN, M, N, SIDES, t.dense(a), sides, Pointer.to(info), ranks, Trial.BATCH);
        sides.read().assertCloseTo(x, t.type.tolerance());
        assertEquals(0, info[0]);
        assertArrayEquals(NO_FAILURES, Memory.ints(ranks, Trial.BATCH));
    }

    private static Matrix productOf(Matrix factors) {
        return Level2.withDiagonal(factors.only(Option.LOWER::holds), Option.UNIT)
            .times(factors.only(Option.UPPER::holds));
    }

    private static CUdeviceptr noExchanges() {
        return Memory.upload(1, 2, 3, 1, 2, 3);
    }
}
