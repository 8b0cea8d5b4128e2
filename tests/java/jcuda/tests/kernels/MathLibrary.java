package jcuda.tests.kernels;

import static java.lang.Math.PI;
import static jcuda.tests.kernels.SpecialFunctions.besselI;
import static jcuda.tests.kernels.SpecialFunctions.besselJ;
import static jcuda.tests.kernels.SpecialFunctions.besselY;
import static jcuda.tests.kernels.SpecialFunctions.erfc;
import static jcuda.tests.kernels.SpecialFunctions.erfinv;
import static jcuda.tests.support.Memory.device;
import static jcuda.tests.support.Memory.doubles;
import static jcuda.tests.support.Memory.floats;
import static jcuda.tests.support.Memory.upload;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import jcuda.driver.CUdeviceptr;

/**
 * Each function of CUDA's math library in both precisions, as a case of math.cu. In an expression, {@code #} stands for
 * the {@code f} that ends the name of a single-precision function.
 */
final class MathLibrary {
    private static final int COUNT = 128;
    private static final double[] EDGES = {0.0, -0.0, 1, -1, 0.5, 2.5, 1e-30, -1e-40, 1e-310, 123456.7, -1e22, 1e300,
        Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NaN};

    /** How a function is compared. */
    private enum Kind {
        /** Bit for bit, on the edge cases too. */
        EXACT(0, 0, true, 0),
        /** Java has the function, so its edge cases are known. */
        STANDARD(4, 0, true, 0),
        /** The reference is a formula that holds in the range. */
        DERIVED(4, 0, false, 1e-15),
        /** The same near a zero, where only the absolute error is small. */
        WAVE(4, 1, false, 1e-14),
        SPECIAL(8, 0, false, SpecialFunctions.ERROR),
        SPECIAL_WAVE(8, 1, false, SpecialFunctions.ERROR),
        /** A fast intrinsic, which exists in single precision only. */
        FAST(16, 1, false, 0);

        final int ulps;
        final double scale;
        final boolean hasEdges;
        final double referenceError;

        Kind(int ulps, double scale, boolean hasEdges, double referenceError) {
            this.ulps = ulps;
            this.scale = scale;
            this.hasEdges = hasEdges;
            this.referenceError = referenceError;
        }
    }

    private final Corpus corpus;
    private final StringBuilder source = new StringBuilder(Launch.source("math.cu"));
    private Kind kind;
    private int kernels;

    private MathLibrary(Corpus corpus) {
        this.corpus = corpus;
    }

    static void addTo(Corpus corpus) {
        MathLibrary library = new MathLibrary(corpus);
        library.exact();
        library.elementary();
        library.special();
        library.fast();
    }

    private void exact() {
        kind = Kind.EXACT;
        add("sqrt#(x)", 0, 1e6, Math::sqrt);
        add("fabs#(x)", -9, 9, Math::abs);
        add("floor#(x)", -9, 9, Math::floor);
        add("ceil#(x)", -9, 9, Math::ceil);
        add("rint#(x)", -9, 9, Math::rint);
        add("nearbyint#(x)", -9, 9, Math::rint);
        add("trunc#(x)", -9, 9, MathLibrary::truncate);
        add("round#(x)", -9, 9, MathLibrary::round);
        add("modf#(x, &other), other", -9, 9, MathLibrary::truncate);
        add("ldexp#(x, 7)", -9, 9, x -> x * 128);
        add("scalbn#(x, -3)", -9, 9, x -> x / 8);
        add("isnan(x) + 2 * isinf(x) + 4 * isfinite(x)", -9, 9,
            x -> Double.isNaN(x) ? 1 : Double.isInfinite(x) ? 2 : 4);
        add2("x / y", -9, 9, (x, y) -> x / y);
        add2("fmod#(x, y)", -99, 99, (x, y) -> x % y);
        add2("remainder#(x, y)", -99, 99, Math::IEEEremainder);
        add2("remquo#(x, y, &whole)", -99, 99, Math::IEEEremainder);
        add2("copysign#(x, y)", -9, 9, Math::copySign);
        add2("fmin#(x, y)", -9, 9, (x, y) -> Double.isNaN(x) ? y : Math.min(x, y));
        add2("fmax#(x, y)", -9, 9, (x, y) -> Double.isNaN(x) ? y : Math.max(x, y));
        add2("fdim#(x, y)", -9, 9, (x, y) -> Math.max(x - y, 0));
    }

    private void elementary() {
        kind = Kind.STANDARD;
        add("sin#(x)", -100, 100, StrictMath::sin);
        add("cos#(x)", -1e9, 1e9, StrictMath::cos);
        add("tan#(x)", -100, 100, StrictMath::tan);
        add("sincos#(x, &y, &other), other", -100, 100, StrictMath::cos);
        add("asin#(x)", -1, 1, StrictMath::asin);
        add("acos#(x)", -1, 1, StrictMath::acos);
        add("atan#(x)", -9, 9, StrictMath::atan);
        add("sinh#(x)", -9, 9, StrictMath::sinh);
        add("cosh#(x)", -9, 9, StrictMath::cosh);
        add("tanh#(x)", -4, 4, StrictMath::tanh);
        add("exp#(x)", -80, 80, StrictMath::exp);
        add("exp2#(x)", -120, 120, x -> StrictMath.pow(2, x));
        add("exp10#(x)", -30, 30, x -> StrictMath.pow(10, x));
        add("expm1#(x)", -2, 2, StrictMath::expm1);
        add("log#(x)", 0, 100, StrictMath::log);
        add("log2#(x)", 0, 100, x -> StrictMath.log(x) / StrictMath.log(2));
        add("log10#(x)", 0, 100, StrictMath::log10);
        add("log1p#(x)", -1, 2, StrictMath::log1p);
        add("cbrt#(x)", -100, 100, StrictMath::cbrt);
        add("rcbrt#(x)", -100, 100, x -> 1 / StrictMath.cbrt(x));
        add("rsqrt#(x)", 0, 100, x -> 1 / Math.sqrt(x));
        add2("pow#(x, y)", 0, 9, StrictMath::pow);
        add2("atan2#(x, y)", -9, 9, StrictMath::atan2);
        add2("hypot#(x, y)", -9, 9, StrictMath::hypot);
        kind = Kind.DERIVED;
        add("asinh#(x)", 0, 9, x -> Math.log1p(x + x * x / (1 + Math.hypot(1, x))));
        add("acosh#(x)", 1, 9, x -> Math.log1p(x - 1 + Math.sqrt((x - 1) * (x + 1))));
        add("atanh#(x)", -1, 1, x -> (Math.log1p(x) - Math.log1p(-x)) / 2);
        add("logb#(x)", 0, 1000, Math::getExponent);
        add("ilogb#(x)", 0, 1000, Math::getExponent);
        add("frexp#(x, &whole)", 0, 1000, x -> Math.scalb(x, -1 - Math.getExponent(x)));
        add("llrint#(x)", -999, 999, Math::rint);
        add("llround#(x)", -999, 999, MathLibrary::round);
        add("nextafter#(x, 9) > x", -1, 1, x -> 1);
        add2("fma#(x, y, x)", -9, 9,
            (x, y) -> new BigDecimal(y).add(BigDecimal.ONE).multiply(new BigDecimal(x)).doubleValue());
        add2("rhypot#(x, y)", -9, 9, (x, y) -> 1 / Math.hypot(x, y));
        add2("norm3d#(x, y, 2)", -9, 9, (x, y) -> Math.sqrt(x * x + y * y + 4));
        add2("rnorm3d#(x, y, 2)", -9, 9, (x, y) -> 1 / Math.sqrt(x * x + y * y + 4));
        add2("norm4d#(x, y, 2, 1)", -9, 9, (x, y) -> Math.sqrt(x * x + y * y + 5));
        add2("rnorm4d#(x, y, 2, 1)", -9, 9, (x, y) -> 1 / Math.sqrt(x * x + y * y + 5));
        kind = Kind.WAVE;
        add("sinpi#(x)", -4, 4, x -> Math.sin(PI * x));
        add("cospi#(x)", -4, 4, x -> Math.cos(PI * x));
        add("sincospi#(x, &other, &y), other", -4, 4, x -> Math.sin(PI * x));
    }

    private void special() {
        kind = Kind.SPECIAL;
        add("erf#(x)", -4, 4, SpecialFunctions::erf);
        add("erfc#(x)", -2, 6, SpecialFunctions::erfc);
        add("erfcx#(x)", -2, 9, SpecialFunctions::erfcx);
        add("erfinv#(x)", -0.99, 0.99, SpecialFunctions::erfinv);
        add("normcdf#(x)", -6, 3, x -> erfc(-x / Math.sqrt(2)) / 2);
        add("tgamma#(x)", 0.1, 12, SpecialFunctions::gamma);
        add("cyl_bessel_i0#(x)", -9, 9, x -> besselI(0, x));
        add("cyl_bessel_i1#(x)", 0.5, 9, x -> besselI(1, x));
        kind = Kind.SPECIAL_WAVE;
        add("erfcinv#(x)", 0.01, 1.99, x -> erfinv(1 - x));
        add("normcdfinv#(x)", 0.01, 0.99, x -> Math.sqrt(2) * erfinv(2 * x - 1));
        add("lgamma#(x)", 0.1, 12, SpecialFunctions::logGamma);
        add("j0#(x)", -20, 20, x -> besselJ(0, x));
        add("j1#(x)", -20, 20, x -> besselJ(1, x));
        add("jn#(3, x)", 0, 20, x -> besselJ(3, x));
        add("y0#(x)", 0.5, 20, x -> besselY(0, x));
        add("y1#(x)", 0.5, 20, x -> besselY(1, x));
        add("yn#(3, x)", 0.5, 20, x -> besselY(3, x));
    }

    private void fast() {
        kind = Kind.FAST;
        add("__sinf(x)", -PI, PI, Math::sin);
        add("__cosf(x)", -PI, PI, Math::cos);
        add("__tanf(x)", -1, 1, Math::tan);
        add("__expf(x)", -4, 4, Math::exp);
        add("__exp10f(x)", -2, 2, x -> Math.pow(10, x));
        add("__logf(x)", 0, 100, Math::log);
        add("__log2f(x)", 0, 100, x -> Math.log(x) / Math.log(2));
        add("__log10f(x)", 0, 100, Math::log10);
        add("__saturatef(x)", -1, 2, x -> Math.min(Math.max(x, 0), 1));
        add("__frsqrt_rn(x)", 0, 100, x -> 1 / Math.sqrt(x));
        add2("__powf(x, y)", 0.5, 3, Math::pow);
        add2("__fdividef(x, y)", -9, 9, (x, y) -> x / y);
    }

    private static double truncate(double x) {
        return Math.copySign(Math.floor(Math.abs(x)), x);
    }

    private static double round(double x) {
        return truncate(x + Math.copySign(Math.nextDown(0.5), x));
    }

    private void add(String expression, double low, double high, DoubleUnaryOperator reference) {
        add2(expression, low, high, (x, y) -> reference.applyAsDouble(x));
    }

    private void add2(String expression, double low, double high, DoubleBinaryOperator reference) {
        double[] both = Data.doubles(2 * COUNT, low, high);
        double[] xs = Arrays.copyOf(both, COUNT);
        double[] ys = Arrays.copyOfRange(both, COUNT, 2 * COUNT);
        System.arraycopy(EDGES, 0, xs, 0, kind.hasEdges ? EDGES.length : 0);
        addKernel("float", expression.replace("#", "f"), (launch, out) -> {
            float[] x = Data.narrow(xs);
            float[] y = Data.narrow(ys);
            launch.run(upload(x), upload(y), out);
            return Outcome.of(floats(out, COUNT), i -> reference.applyAsDouble(x[i], y[i]));
        });
        if (kind != Kind.FAST) {
            addKernel("double", expression.replace("#", ""), (launch, out) -> {
                launch.run(upload(xs), upload(ys), out);
                return Outcome.of(doubles(out, COUNT), i -> reference.applyAsDouble(xs[i], ys[i]));
            });
        }
    }

    private void addKernel(String type, String expression, BiFunction<Launch, CUdeviceptr, Outcome> run) {
        String name = "function" + kernels++;
        Kind compared = kind;
        source.append(String.format("FUNCTION(%s, %s, (%s))%n", name, type, expression));
        corpus.add(type + " " + expression, () -> {
            Launch launch = new Launch(Launch.module(source.toString()), name).block(COUNT);
            return run.apply(launch, device(8 * COUNT)).within(compared.ulps, compared.scale)
                .withRoughReference(compared.referenceError);
        });
    }
}
