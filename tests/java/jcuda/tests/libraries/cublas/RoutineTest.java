package jcuda.tests.libraries.cublas;

import static jcuda.jcublas.JCublas2.cublasSetPointerMode;
import static jcuda.jcublas.cublasPointerMode.CUBLAS_POINTER_MODE_DEVICE;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jcuda.jcublas.JCublas;
import jcuda.jcublas.JCublas2;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Every routine of both APIs, in each precision, width and pointer mode, against a reference computed here. */
class RoutineTest extends WithCublas {
    /** What the other tests of this package call by name. */
    private static final String OTHERS = "cublas([SG]et[A-Z].*|Create|Destroy|Init|Shutdown|Alloc|Free|Logger.*|Xerbla"
        + "|Migrate.*|Uint8gemmBias)";

    private static final List<Family> FAMILIES = Arrays.asList(
        new Family("axpy", Level1::axpy),
        new Family("scal", Level1::scal),
        new Family("copy|swap", Level1::copyOrSwap),
        new Family("dot[uc]?", Level1::dot),
        new Family("nrm2|asum", Level1::norm),
        new Family("amax|amin", Level1::extreme),
        new Family("rot", Level1::rot),
        new Family("rotg", Level1::rotg),
        new Family("rotm", Level1::rotm),
        new Family("rotmg", Level1::rotmg),
        new Family("g[eb]mv", Level2::general),
        new Family("[sh][yebp]mv", Level2::symmetric),
        new Family("t[rbp][ms]v", Level2::triangular),
        new Family("ger[uc]?", Level2::ger),
        new Family("[sh][yep]r2?", Level2::symmetricUpdate),
        new Family("tpttr|trttp", Level2::repack),
        new Family("gemm", Level3::gemm),
        new Family("symm|hemm", Level3::symm),
        new Family("(sy|he)r(k|2k|kx)", Level3::rankUpdate),
        new Family("tr[ms]m", Level3::triangular),
        new Family("geam", Level3::geam),
        new Family("dgmm", Level3::dgmm),
        new Family("getrf", Factorisations::getrf),
        new Family("getrs", Factorisations::getrs),
        new Family("getri|matinv", Factorisations::invert),
        new Family("geqrf", Factorisations::geqrf),
        new Family("gels", Factorisations::gels));

    private static final class Family {
        final Pattern name;
        final Consumer<Trial> test;

        Family(String stems, Consumer<Trial> test) {
            this.name = Pattern.compile("cublas(?<prefix>|I[sdcz]?|[SDCZH]|Sc|Dz|Cs|Zd|[HT]S[HST])(?<stem>(?i:" + stems
                + "))(3m)?(Grouped|Strided)?(Batched)?(Ex)?(_v2)?(_64)?(_new)?");
            this.test = test;
        }
    }

    @TestFactory
    Stream<DynamicTest> withScalarsOnTheHost() {
        return Stream.of(JCublas.class, JCublas2.class).flatMap(RoutineTest::routines)
            .flatMap(method -> trials(method, false));
    }

    /** The routines that take arrays of Java's for their scalars have them on the host in any case. */
    @TestFactory
    Stream<DynamicTest> withScalarsOnTheDevice() {
        cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE);
        return routines(JCublas2.class)
            .filter(method -> Arrays.stream(method.getParameterTypes()).noneMatch(Class::isArray))
            .flatMap(method -> trials(method, true));
    }

    private static Stream<Method> routines(Class<?> entry) {
        return Arrays.stream(entry.getMethods()).sorted(Comparator.comparing(Method::toString))
            .filter(method -> method.getName().startsWith("cublas") && !method.getName().matches(OTHERS));
    }

    private Stream<DynamicTest> trials(Method method, boolean scalarsOnDevice) {
        for (Family family : FAMILIES) {
            Matcher name = family.name.matcher(method.getName());
            if (name.matches()) {
                return precisions(name).map(type -> DynamicTest.dynamicTest(
                    method.getDeclaringClass().getSimpleName() + "." + method.getName()
                        + (name.group("prefix").matches("I?") ? " in " + type : ""),
                    () -> family.test.accept(new Trial(method, name, type, handle, scalarsOnDevice))));
            }
        }
        throw new AssertionError(method + " has no reference");
    }

    /** A routine whose name has no precision runs in all that it supports. */
    private static Stream<Precision> precisions(Matcher name) {
        if (!name.group("prefix").matches("I?")) {
            return Stream.of(Precision.S);
        }
        return name.group().matches(".*(Rot[gm]|Grouped).*") ? Stream.of(Precision.S, Precision.D)
            : Stream.of(Precision.S, Precision.D, Precision.C, Precision.Z);
    }
}
