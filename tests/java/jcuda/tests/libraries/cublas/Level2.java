package jcuda.tests.libraries.cublas;

/** The references for the routines on a matrix and vectors. The second letter of a stem names the layout. */
final class Level2 {
    private static final int M = 3;
    private static final int N = 4;
    /** The diagonals beside the main one, in a band. */
    private static final int K = 2;

    private Level2() {
    }

    static void general(Trial t) {
        boolean isBand = t.stem.equals("gbmv");
        Matrix a = t.matrix(M, N).only((i, j) -> !isBand || i - j <= 1 && j - i <= K);
        Option trans = t.transposition();
        product(t, trans.apply(a), new Object[] {trans, M, N, isBand ? new Object[] {1, K} : null},
            isBand ? t.band(a, 1, K) : t.dense(a));
    }

    static void symmetric(Trial t) {
        Option uplo = t.triangle();
        Matrix a = withinBand(t, t.matrix(N, N).mirrored(t.stem.startsWith("h")));
        product(t, a, new Object[] {uplo, N, isBand(t) ? K : null}, stored(t, a, uplo));
    }

    private static void product(Trial t, Matrix a, Object[] sizes, Operand stored) {
        Matrix x = t.matrix(a.columns, 1);
        Matrix y = t.matrix(a.rows, 1);
        Complex alpha = t.number(t.type);
        Complex beta = t.number(t.type);
        Operand sum = t.vector(y, t.output);
        t.call(sizes, t.scalar(t.factor, alpha), stored, t.vector(x), t.scalar(t.factor, beta), sum,
            t.productOptions());
        sum.expect(a.times(x).times(alpha).plus(y.times(beta)));
    }

    static void triangular(Trial t) {
        Option uplo = t.triangle();
        Option trans = t.transposition();
        Option diag = t.anyOf(Option.UNIT, Option.NON_UNIT);
        Matrix a = withinBand(t, t.matrix(N, N)).only(uplo::holds);
        Matrix x = t.matrix(N, 1);
        Matrix product = trans.apply(withDiagonal(a, diag)).times(x);
        boolean solves = t.stem.endsWith("sv");
        Operand vector = t.vector(solves ? product : x);
        t.call(uplo, trans, diag, N, isBand(t) ? K : null, stored(t, a, uplo), vector);
        vector.expect(solves ? x : product);
    }

    static Matrix withDiagonal(Matrix matrix, Option diag) {
        return diag == Option.UNIT ? matrix.only((i, j) -> !i.equals(j)).plus(Matrix.identity(matrix.rows)) : matrix;
    }

    static void ger(Trial t) {
        Matrix a = t.matrix(M, N);
        Matrix x = t.matrix(M, 1);
        Matrix y = t.matrix(N, 1);
        Complex alpha = t.number(t.type);
        Operand sum = t.dense(a);
        t.call(M, N, t.scalar(t.type, alpha), t.vector(x), t.vector(y), sum);
        sum.expect(x.times(y.transposed(t.stem.equals("gerc"))).times(alpha).plus(a));
    }

    static void symmetricUpdate(Trial t) {
        boolean isHermitian = t.stem.startsWith("h");
        boolean hasTwo = t.stem.endsWith("2");
        Option uplo = t.triangle();
        Matrix a = t.matrix(N, N).mirrored(isHermitian);
        Matrix x = t.matrix(N, 1);
        Matrix y = hasTwo ? t.matrix(N, 1) : x;
        Precision factor = isHermitian && !hasTwo ? t.type.real() : t.type;
        Complex alpha = t.number(factor);
        Operand sum = stored(t, a, uplo);
        t.call(uplo, N, t.scalar(factor, alpha), t.vector(x), hasTwo ? t.vector(y) : null, sum);
        Matrix update = x.times(y.transposed(isHermitian)).times(alpha);
        sum.expect(a.plus(hasTwo ? update.mirrored(isHermitian) : update));
    }

    static void repack(Trial t) {
        Option uplo = t.triangle();
        Matrix a = t.matrix(N, N);
        Matrix old = t.matrix(N, N);
        boolean packs = t.stem.equals("trttp");
        Operand target = packs ? t.packed(old, uplo) : t.dense(old, t.type, uplo::holds);
        t.call(uplo, N, packs ? t.dense(a) : t.packed(a, uplo), target);
        target.expect(a);
    }

    private static boolean isBand(Trial t) {
        return t.stem.charAt(1) == 'b';
    }

    private static Matrix withinBand(Trial t, Matrix matrix) {
        return matrix.only((i, j) -> !isBand(t) || Math.abs(i - j) <= K);
    }

    private static Operand stored(Trial t, Matrix matrix, Option uplo) {
        if (isBand(t)) {
            return uplo == Option.LOWER ? t.band(matrix, K, 0) : t.band(matrix, 0, K);
        }
        return t.stem.charAt(1) == 'p' ? t.packed(matrix, uplo) : t.dense(matrix, t.type, uplo::holds);
    }
}
