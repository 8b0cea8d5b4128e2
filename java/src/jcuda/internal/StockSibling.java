package jcuda.internal;

import java.io.IOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Scanner;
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
    private final String artifact = name().toLowerCase(Locale.ROOT);
    /** A class whose initialisation loads the jar's native library. */
    private final String entryClass;
    private final String resource;

    private final AtomicBoolean checked = new AtomicBoolean();

    StockSibling(String simpleName) {
        entryClass = "jcuda." + artifact + "." + simpleName;
        resource = entryClass.replace('.', '/') + ".class";
    }

    /**
     * Logs the conflict, if there is one, the first time that either jar of a sibling is used.
     *
     * @param name of one of its classes or native libraries, such as {@code JCublas2-12.6.0-linux-x86_64}
     */
    static void warnOfConflict(String name) {
        for (StockSibling sibling : values()) {
            if (name.toUpperCase(Locale.ROOT).startsWith(sibling.name()) && !sibling.checked.getAndSet(true)) {
                String conflict = sibling.conflict();
                if (conflict != null) {
                    Logger.getLogger("jcuda").warning(conflict);
                }
            }
        }
    }

    /** Where the class path has JCuda's own entry class, of any release. */
    List<String> jars() {
        List<String> jars = new ArrayList<>();
        for (URL copy : StockJar.copiesOf(resource)) {
            if (!isOurs(copy)) {
                jars.add(StockJar.jarOf(copy, resource));
            }
        }
        return jars;
    }

    /** Has JCuda's class load its native library, and says so. An {@link UnsatisfiedLinkError} says why it cannot. */
    String load() {
        String subject = "JCuda's own " + artifact + " jar (" + jars().get(0) + ")";
        try {
            Class.forName(entryClass, true, Extractor.classLoader());
            return subject + " loads";
        } catch (ClassNotFoundException | LinkageError e) {
            throw new UnsatisfiedLinkError(subject + " cannot load.\n" + e + "\nOr replace org.jcuda:" + artifact
                + " with rs.jcuda:jcuda-rs-libraries, which has the same classes and runs on CUDA 12 and 13.");
        }
    }

    /** Describes the conflict with jcuda-rs-libraries and its fix; null if there is none. */
    String conflict() {
        int copies = StockJar.copiesOf(resource).size();
        List<String> stock = copies < 2 ? Collections.emptyList() : jars();
        if (stock.isEmpty() || stock.size() == copies) {
            return null;
        }
        return "Both jcuda-rs-libraries and JCuda's own " + artifact + " jar (" + String.join(", ", stock) + ") are on "
            + "the class path, and whichever comes first is used.\nFix: remove org.jcuda:" + artifact + " and "
            + "org.jcuda:" + artifact + "-natives from the dependencies.";
    }

    /** Only the class itself can tell, since a jar may have been repackaged. Ours name a class that JCuda lacks. */
    private static boolean isOurs(URL classFile) {
        try (Scanner bytes = new Scanner(Extractor.open(classFile), "ISO-8859-1")) {
            return bytes.findWithinHorizon(NativeLibrary.class.getName().replace('.', '/'), 0) != null;
        } catch (IOException e) {
            return false;
        }
    }
}
