package jcuda;

/** A complex number in double precision. The operations return new objects and leave their operands alone. */
public class cuDoubleComplex {
    /** The real part. */
    public double x;

    /** The imaginary part. */
    public double y;

    private cuDoubleComplex() {
    }

    /**
     * Creates a complex number.
     *
     * @param r the real part
     * @param i the imaginary part
     * @return the number
     */
    public static cuDoubleComplex cuCmplx(double r, double i) {
        cuDoubleComplex number = new cuDoubleComplex();
        number.x = r;
        number.y = i;
        return number;
    }

    /**
     * Reads the real part.
     *
     * @param x a number
     * @return its real part
     */
    public static double cuCreal(cuDoubleComplex x) {
        return x.x;
    }

    /**
     * Reads the imaginary part.
     *
     * @param x a number
     * @return its imaginary part
     */
    public static double cuCimag(cuDoubleComplex x) {
        return x.y;
    }

    /**
     * Conjugates a number.
     *
     * @param x a number
     * @return the same with its imaginary part negated
     */
    public static cuDoubleComplex cuConj(cuDoubleComplex x) {
        return cuCmplx(x.x, -x.y);
    }

    /**
     * Adds two numbers.
     *
     * @param x one term
     * @param y the other term
     * @return the sum
     */
    public static cuDoubleComplex cuCadd(cuDoubleComplex x, cuDoubleComplex y) {
        return cuCmplx(x.x + y.x, x.y + y.y);
    }

    /**
     * Multiplies two numbers.
     *
     * @param x one factor
     * @param y the other factor
     * @return the product
     */
    public static cuDoubleComplex cuCmul(cuDoubleComplex x, cuDoubleComplex y) {
        return cuCmplx(x.x * y.x - x.y * y.y, x.x * y.y + x.y * y.x);
    }

    /**
     * Divides two numbers. Both are scaled first, so that squaring the divisor cannot overflow.
     *
     * @param x the dividend
     * @param y the divisor
     * @return the quotient, whose parts are NaN if the divisor is zero
     */
    public static cuDoubleComplex cuCdiv(cuDoubleComplex x, cuDoubleComplex y) {
        double scale = 1 / (Math.abs(y.x) + Math.abs(y.y));
        cuDoubleComplex divisor = y.times(scale);
        double squaredModulus = divisor.x * divisor.x + divisor.y * divisor.y;
        return cuCmul(x.times(scale), cuConj(divisor)).times(1 / squaredModulus);
    }

    /**
     * Computes the modulus, without overflow on the way.
     *
     * @param x a number
     * @return its distance from zero
     */
    public static double cuCabs(cuDoubleComplex x) {
        return Math.hypot(x.x, x.y);
    }

    private cuDoubleComplex times(double factor) {
        return cuCmplx(x * factor, y * factor);
    }

    /** Returns the two parts, as in {@code (1.0,-2.5)}. */
    @Override
    public String toString() {
        return "(" + x + "," + y + ")";
    }
}
