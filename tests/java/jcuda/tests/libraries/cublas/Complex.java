package jcuda.tests.libraries.cublas;

/** The number type of the references. A real number is one with no imaginary part. */
public final class Complex {
    public static final Complex ZERO = new Complex(0, 0);
    public static final Complex ONE = new Complex(1, 0);

    public final double re;
    public final double im;

    public Complex(double re, double im) {
        this.re = re;
        this.im = im;
    }

    public static Complex real(double value) {
        return new Complex(value, 0);
    }

    public Complex plus(Complex other) {
        return new Complex(re + other.re, im + other.im);
    }

    public Complex minus(Complex other) {
        return new Complex(re - other.re, im - other.im);
    }

    public Complex times(Complex other) {
        return new Complex(re * other.re - im * other.im, re * other.im + im * other.re);
    }

    public Complex conjugate() {
        return new Complex(re, -im);
    }

    /** What BLAS takes for the size of a complex number when it sums or compares. */
    public double size() {
        return Math.abs(re) + Math.abs(im);
    }

    @Override
    public String toString() {
        return im == 0 ? String.valueOf(re) : re + " + " + im + "i";
    }
}
