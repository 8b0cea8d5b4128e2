package jcuda.tests.libraries.cublas;

import java.util.stream.Stream;

/** The references for the routines on matrices. */
final class Level3 {
    private static final int M = 3;
    private static final int N = 4;
    private static final int K = 5;

    private Level3() {
    }

    static void gemm(Trial t) {
        Option transa = t.transposition();
        Option transb = t.transposition();
        Matrix a = t.matrix(M, K);
        Matrix b = t.matrix(K, N);
        Matrix c = t.matrix(M, N);
        Complex alpha = t.number(t.type);
        Complex beta = t.number(t.type);
        Operand sum = t.dense(c);
        boolean isGrouped = t.is("Grouped");
        Object[] sizes = Stream.of(transa.constant, transb.constant, M, N, K)
            .map(size -> isGrouped ? new int[] {size} : (Object) size).toArray();
        t.call(t.isLegacy ? new Object[] {transa, transb, M, N, K} : sizes, t.scalar(t.type, alpha),
            t.dense(transa.apply(a)), t.dense(transb.apply(b)), t.scalar(t.type, beta), sum,
            isGrouped ? new Object[] {1, new int[] {Trial.BATCH}} : null, t.productOptions());
        sum.expect(a.times(b).times(alpha).plus(c.times(beta)));
    }

    static void symm(Trial t) {
        Option side = t.anyOf(Option.LEFT, Option.RIGHT);
        Option uplo = t.triangle();
        Matrix a = beside(t, side).mirrored(t.stem.equals("hemm"));
        Matrix b = t.matrix(M, N);
        Matrix c = t.matrix(M, N);
        Complex alpha = t.number(t.type);
        Complex beta = t.number(t.type);
        Operand sum = t.dense(c);
        t.call(side, uplo, M, N, t.scalar(t.type, alpha), t.dense(a, t.type, uplo::holds), t.dense(b),
            t.scalar(t.type, beta), sum);
        sum.expect(side.multiply(a, b).times(alpha).plus(c.times(beta)));
    }

    /** For the {@code x} routines, B is twice A, so that the result is symmetric. */
    static void rankUpdate(Trial t) {
        boolean isHermitian = t.stem.startsWith("her");
        boolean isTwice = t.stem.endsWith("2k");
        boolean hasB = isTwice || t.stem.endsWith("kx");
        Option uplo = t.triangle();
        Option trans = t.anyOf(Option.PLAIN, isHermitian ? Option.ADJOINT : Option.TRANSPOSE);
        Matrix a = t.matrix(N, K);
        Matrix b = isTwice ? t.matrix(N, K) : a.times(Complex.real(hasB ? 2 : 1));
        Matrix c = t.matrix(N, N).mirrored(isHermitian);
        Precision narrow = isHermitian ? t.type.real() : t.type;
        Complex alpha = t.number(isTwice ? t.type : narrow);
        Complex beta = t.number(narrow);
        Operand sum = t.dense(c, t.type, uplo::holds);
        t.call(uplo, trans, N, K, t.scalar(hasB ? t.type : narrow, alpha), t.dense(trans.apply(a)),
            hasB ? t.dense(trans.apply(b)) : null, t.scalar(narrow, beta), sum);
        Matrix update = a.times(b.transposed(isHermitian)).times(alpha);
        sum.expect((isTwice ? update.mirrored(isHermitian) : update).plus(c.times(beta)));
    }

    static void triangular(Trial t) {
        Option side = t.anyOf(Option.LEFT, Option.RIGHT);
        Option uplo = t.triangle();
        Option trans = t.transposition();
        Option diag = t.anyOf(Option.UNIT, Option.NON_UNIT);
        Matrix a = beside(t, side).only(uplo::holds);
        Matrix x = t.matrix(M, N);
        Matrix product = side.multiply(trans.apply(Level2.withDiagonal(a, diag)), x);
        Complex alpha = t.number(t.type);
        boolean solves = t.stem.startsWith("trsm");
        Operand b = t.dense(solves ? product : x);
        Operand c = solves || t.isLegacy ? null : t.dense(t.matrix(M, N));
        t.call(side, uplo, trans, diag, M, N, t.scalar(t.type, alpha), t.dense(a, t.type, uplo::holds), b, c,
            t.productOptions());
        (c == null ? b : c).expect((solves ? x : product).times(alpha));
    }

    static void geam(Trial t) {
        Option transa = t.transposition();
        Option transb = t.transposition();
        Matrix a = t.matrix(M, N);
        Matrix b = t.matrix(M, N);
        Complex alpha = t.number(t.type);
        Complex beta = t.number(t.type);
        Operand sum = t.dense(t.matrix(M, N));
        t.call(transa, transb, M, N, t.scalar(t.type, alpha), t.dense(transa.apply(a)), t.scalar(t.type, beta),
            t.dense(transb.apply(b)), sum);
        sum.expect(a.times(alpha).plus(b.times(beta)));
    }

    static void dgmm(Trial t) {
        Option side = t.anyOf(Option.LEFT, Option.RIGHT);
        Matrix a = t.matrix(M, N);
        Matrix x = t.matrix(side == Option.LEFT ? M : N, 1);
        Operand product = t.dense(t.matrix(M, N));
        t.call(side, M, N, t.dense(a), t.vector(x), product);
        product.expect(side.multiply(Matrix.diagonal(x), a));
    }

    /** A square matrix that fits on that side of an M by N one. */
    private static Matrix beside(Trial t, Option side) {
        return side == Option.LEFT ? t.matrix(M, M) : t.matrix(N, N);
    }
}
