package jcuda.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.logging.Logger;

/** JCuda's own jars for NVIDIA's libraries. They run on our core, but have the same classes as jcuda-rs-libraries. */
enum StockSibling {
    JCUBLAS("JCublas2"),
    JCUDNN("JCudnn"),
    JCUFFT("JCufft"),
    JCURAND("JCurand"),
    JCUSOLVER("JCusolver"),
    JCUSPARSE("JCusparse");

    /** The name of the jar in Maven, and of its package. */
    final String artifact = name().toLowerCase(Locale.ROOT);
    /** A class whose initialisation loads the jar's native library. */
    final String entryClass;

    private final AtomicBoolean checked = new AtomicBoolean();

    StockSibling(String simpleName) {
        entryClass = "jcuda." + artifact + "." + simpleName;
    }

    static Optional<StockSibling> ofClass(String name) {
        return Arrays.stream(values()).filter(each -> name.startsWith("jcuda." + each.artifact + ".")).findAny();
    }

    /** The sibling that loads a library such as {@code JCublas2-12.6.0-linux-x86_64}. */
    static Optional<StockSibling> ofNativeLibrary(String name) {
        return Arrays.stream(values()).filter(each -> name.toUpperCase(Locale.ROOT).startsWith(each.name())).findAny();
    }

    /** Where the class path has this jar, in any of JCuda's releases. */
    List<String> jars() {
        return StockJar.jarsWith("META-INF/maven/org.jcuda/" + artifact + "/pom.properties");
    }

    /** Describes the conflict with jcuda-rs-libraries and its fix; null if there is none. */
    String conflict() {
        List<String> stock = jars();
        if (stock.isEmpty() || stock.containsAll(StockJar.jarsWith(entryClass.replace('.', '/') + ".class"))) {
            return null;
        }
        return "Both jcuda-rs-libraries and JCuda's own " + artifact + " jar (" + String.join(", ", stock) + ") are on "
            + "the class path, and whichever comes first is used.\nFix: remove org.jcuda:" + artifact + " and "
            + "org.jcuda:" + artifact + "-natives from the dependencies.";
    }

    /** Logs the conflict, if there is one, the first time that either jar is used. */
    void warnOfConflict() {
        String conflict = checked.getAndSet(true) ? null : conflict();
        if (conflict != null) {
            Logger.getLogger("jcuda").warning(conflict);
        }
    }
}
