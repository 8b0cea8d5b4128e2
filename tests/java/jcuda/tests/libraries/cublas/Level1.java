package jcuda.tests.libraries.cublas;

/** The references for the routines on vectors. */
final class Level1 {
    private static final int N = 5;

    private Level1() {
    }

    static void axpy(Trial t) {
        Matrix x = t.matrix(N, 1);
        Matrix y = t.matrix(N, 1);
        Complex alpha = t.number(t.type);
        Operand sum = t.vector(y);
        t.call(N, t.scalar(t.type, alpha), t.named(t.type), t.vector(x), sum, t.named(t.type));
        sum.expect(x.times(alpha).plus(y));
    }

    static void scal(Trial t) {
        Matrix x = t.matrix(N, 1);
        Precision factor = realIfMixed(t);
        Complex alpha = t.number(factor);
        Operand scaled = t.vector(x);
        t.call(N, t.scalar(factor, alpha), t.named(factor), scaled, t.named(t.type));
        scaled.expect(x.times(alpha));
    }

    static void copyOrSwap(Trial t) {
        Matrix x = t.matrix(N, 1);
        Matrix y = t.matrix(N, 1);
        Operand first = t.vector(x);
        Operand second = t.vector(y);
        t.call(N, first, second);
        first.expect(t.is("wap") ? y : x);
        second.expect(x);
    }

    static void dot(Trial t) {
        Matrix x = t.matrix(N, 1);
        Matrix y = t.matrix(N, 1);
        Operand result = t.result(t.type);
        t.call(N, t.vector(x), t.vector(y), result, t.named(t.type), t.named(t.type));
        result.expect(x.transposed(t.is("otc")).times(y));
    }

    static void norm(Trial t) {
        Matrix x = t.matrix(N, 1);
        Operand result = t.result(t.type.real());
        t.call(N, t.vector(x), result, t.named(result.type), t.named(t.is("Asum") ? t.type : result.type));
        double sum = 0;
        for (int index = 0; index < N; index++) {
            sum += x.at(index, 0).size();
        }
        result.expect(Matrix.vector(Complex.real(t.is("sum") ? sum : Math.sqrt(x.adjoint().times(x).at(0, 0).re))));
    }

    static void extreme(Trial t) {
        Complex unit = t.number(t.type);
        Matrix x = new Matrix(N, 1, (i, j) -> unit.times(Complex.real(new int[] {3, -5, 4, 1, 2}[i])));
        Operand result = t.result(t.is("_64") ? Precision.LONG : Precision.INT);
        t.call(N, t.vector(x), result);
        result.expect(Matrix.vector(Complex.real(t.is("max") ? 2 : 4)));
    }

    static void rot(Trial t) {
        Matrix x = t.matrix(N, 1);
        Matrix y = t.matrix(N, 1);
        Precision sine = realIfMixed(t);
        Complex c = t.number(t.type.real());
        Complex s = t.number(sine);
        Operand first = t.vector(x);
        Operand second = t.vector(y);
        t.call(N, first, second, t.scalar(t.type.real(), c), t.scalar(sine, s), t.named(sine), t.named(t.type));
        first.expect(x.times(c).plus(y.times(s)));
        second.expect(y.times(c).plus(x.times(Complex.ZERO.minus(s.conjugate()))));
    }

    static void rotg(Trial t) {
        Complex a = t.number(t.type);
        Complex b = t.number(t.type);
        Operand r = t.scalar(t.type, a);
        Operand c = t.scalar(t.type.real(), Complex.ZERO);
        Operand s = t.scalar(t.type, Complex.ZERO);
        t.call(r, t.scalar(t.type, b), t.named(t.type), c, s, t.named(t.type), t.named(t.type));
        Complex[][] rows = {{c.value(), s.value()}, {Complex.ZERO.minus(s.value().conjugate()), c.value()}};
        Matrix rotation = new Matrix(2, 2, (i, j) -> rows[i][j]);
        rotation.adjoint().times(rotation).assertCloseTo(Matrix.identity(2), t.type.tolerance());
        rotation.times(Matrix.vector(a, b)).assertCloseTo(Matrix.vector(r.value(), Complex.ZERO), t.type.tolerance());
    }

    static void rotm(Trial t) {
        Matrix x = t.matrix(N, 1);
        Matrix y = t.matrix(N, 1);
        Matrix h = t.matrix(2, 2);
        Operand first = t.vector(x);
        Operand second = t.vector(y);
        Operand form = t.scalar(t.type, Complex.real(-1), h.at(0, 0), h.at(1, 0), h.at(0, 1), h.at(1, 1));
        t.call(N, first, second, form, t.named(t.type), t.named(t.type));
        first.expect(x.times(h.at(0, 0)).plus(y.times(h.at(0, 1))));
        second.expect(x.times(h.at(1, 0)).plus(y.times(h.at(1, 1))));
    }

    /** With d = (4, 1) and the pair (2, 1), the matrix has ones on its diagonal, -1/2 below and 1/8 above. */
    static void rotmg(Trial t) {
        Operand[] updated = {t.scalar(t.type, Complex.real(4)), t.scalar(t.type, Complex.ONE),
            t.scalar(t.type, Complex.real(2))};
        Operand form = t.scalar(t.type, Complex.ONE, Complex.ONE, Complex.ONE, Complex.ONE, Complex.ONE);
        Integer type = t.named(t.type);
        t.call(updated[0], type, updated[1], type, updated[2], type, t.scalar(t.type, Complex.ONE), type, form, type,
            type);
        double growth = 1 + 1.0 / 16;
        Matrix h = form.read();
        double[] expected = {4 / growth, 1 / growth, 2 * growth, 0, -0.5, 0.125};
        Matrix.vector(updated[0].value(), updated[1].value(), updated[2].value(), h.at(0, 0), h.at(2, 0), h.at(3, 0))
            .assertCloseTo(new Matrix(6, 1, (i, j) -> Complex.real(expected[i])), t.type.tolerance());
    }

    /** Routines such as {@code Csscal} have a real scalar. */
    private static Precision realIfMixed(Trial t) {
        return t.prefix.length() == 2 ? t.type.real() : t.type;
    }
}
