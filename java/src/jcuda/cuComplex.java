package jcuda;

/** A complex number in single precision. The operations return new objects and leave their operands alone. */
public class cuComplex {
    /** The real part. */
    public float x;

    /** The imaginary part. */
    public float y;

    private cuComplex() {
    }

    /**
     * Creates a complex number.
     *
     * @param r the real part
     * @param i the imaginary part
     * @return the number
     */
    public static cuComplex cuCmplx(float r, float i) {
        cuComplex number = new cuComplex();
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
    public static float cuCreal(cuComplex x) {
        return x.x;
    }

    /**
     * Reads the imaginary part.
     *
     * @param x a number
     * @return its imaginary part
     */
    public static float cuCimag(cuComplex x) {
        return x.y;
    }

    /**
     * Conjugates a number.
     *
     * @param x a number
     * @return the same with its imaginary part negated
     */
    public static cuComplex cuConj(cuComplex x) {
        return cuCmplx(x.x, -x.y);
    }

    /**
     * Adds two numbers.
     *
     * @param x one term
     * @param y the other term
     * @return the sum
     */
    public static cuComplex cuCadd(cuComplex x, cuComplex y) {
        return cuCmplx(x.x + y.x, x.y + y.y);
    }

    /**
     * Multiplies two numbers.
     *
     * @param x one factor
     * @param y the other factor
     * @return the product
     */
    public static cuComplex cuCmul(cuComplex x, cuComplex y) {
        return cuCmplx(x.x * y.x - x.y * y.y, x.x * y.y + x.y * y.x);
    }

    /**
     * Divides two numbers. Both are scaled first, so that squaring the divisor cannot overflow.
     *
     * @param x the dividend
     * @param y the divisor
     * @return the quotient, whose parts are NaN if the divisor is zero
     */
    public static cuComplex cuCdiv(cuComplex x, cuComplex y) {
        float scale = 1 / (Math.abs(y.x) + Math.abs(y.y));
        cuComplex divisor = y.times(scale);
        float squaredModulus = divisor.x * divisor.x + divisor.y * divisor.y;
        return cuCmul(x.times(scale), cuConj(divisor)).times(1 / squaredModulus);
    }

    /**
     * Computes the modulus, without overflow on the way.
     *
     * @param x a number
     * @return its distance from zero
     */
    public static float cuCabs(cuComplex x) {
        return (float) Math.hypot(x.x, x.y);
    }

    private cuComplex times(float factor) {
        return cuCmplx(x * factor, y * factor);
    }

    /** Returns the two parts, as in {@code (1.0,-2.5)}. */
    @Override
    public String toString() {
        return "(" + x + "," + y + ")";
    }
}
