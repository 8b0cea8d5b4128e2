package jcuda.tests.libraries.cublas;

/** The number type of the references. A real number is one with no imaginary part. */
final class Complex {
    static final Complex ZERO = new Complex(0, 0);
    static final Complex ONE = new Complex(1, 0);

    final double re;
    final double im;

    Complex(double re, double im) {
        this.re = re;
        this.im = im;
    }

    static Complex real(double value) {
        return new Complex(value, 0);
    }

    Complex plus(Complex other) {
        return new Complex(re + other.re, im + other.im);
    }

    Complex minus(Complex other) {
        return new Complex(re - other.re, im - other.im);
    }

    Complex times(Complex other) {
        return new Complex(re * other.re - im * other.im, re * other.im + im * other.re);
    }

    Complex conjugate() {
        return new Complex(re, -im);
    }

    /** What BLAS takes for the size of a complex number when it sums or compares. */
    double size() {
        return Math.abs(re) + Math.abs(im);
    }

    @Override
    public String toString() {
        return im == 0 ? String.valueOf(re) : re + " + " + im + "i";
    }
}
