package jcuda.tests.kernels;

import static java.lang.Math.PI;
import static java.lang.Math.cos;
import static java.lang.Math.cosh;
import static java.lang.Math.exp;
import static java.lang.Math.log;
import static java.lang.Math.sin;
import static java.lang.Math.sinh;
import static java.lang.Math.sqrt;

import java.util.function.DoubleUnaryOperator;

/** References for the functions that Java lacks, from their integral definitions, for moderate arguments. */
final class SpecialFunctions {
    /** The relative error of these references. */
    static final double ERROR = 1e-13;

    private static final int STEPS_PER_UNIT = 64;
    private static final int UNITS = 4;
    /** The places, between 0 and 1, and the weights of tanh-sinh quadrature. */
    private static final double[] PLACES = new double[2 * UNITS * STEPS_PER_UNIT + 1];
    private static final double[] WEIGHTS = new double[PLACES.length];

    static {
        for (int i = 0; i < PLACES.length; i++) {
            double t = (double) i / STEPS_PER_UNIT - UNITS;
            double inner = PI / 2 * sinh(t);
            PLACES[i] = 1 / (1 + exp(-2 * inner));
            WEIGHTS[i] = PI / 4 * cosh(t) / (cosh(inner) * cosh(inner)) / STEPS_PER_UNIT;
        }
    }

    private SpecialFunctions() {
    }

    static double erf(double x) {
        return 2 / sqrt(PI) * integral(x, t -> exp(-t * t));
    }

    static double erfc(double x) {
        return exp(-x * x) * erfcx(x);
    }

    static double erfcx(double x) {
        return 2 / sqrt(PI) * integral(12, t -> exp(-t * (t + 2 * x)));
    }

    /** By Newton's method. */
    static double erfinv(double y) {
        double x = 0;
        for (int i = 0; i < 12; i++) {
            x -= (erf(x) - y) * sqrt(PI) / 2 * exp(x * x);
        }
        return x;
    }

    static double gamma(double x) {
        return integral(120, t -> Math.pow(t, x) * exp(-t)) / x;
    }

    static double logGamma(double x) {
        return log(gamma(x));
    }

    static double besselJ(int order, double x) {
        return integral(PI, t -> cos(order * t - x * sin(t))) / PI;
    }

    static double besselY(int order, double x) {
        double tail = integral(7, t -> (exp(order * t) + cos(order * PI) * exp(-order * t)) * exp(-x * sinh(t)));
        return (integral(PI, t -> sin(x * sin(t) - order * t)) - tail) / PI;
    }

    static double besselI(int order, double x) {
        return integral(PI, t -> exp(x * cos(t)) * cos(order * t)) / PI;
    }

    /** From zero to the end. */
    private static double integral(double end, DoubleUnaryOperator function) {
        return end * Data.sum(0, PLACES.length, i -> WEIGHTS[i] * function.applyAsDouble(end * PLACES[i]));
    }
}
