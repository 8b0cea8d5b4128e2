package jcuda.internal;

import java.io.IOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Detects JCuda's own jar beside ours. The two have the same classes, so the order of the class path decides. */
final class StockJar {
    private StockJar() {
    }

    /** Describes the conflict and its fix; null if there is none. */
    static String conflict() {
        List<String> stock = jarsWith("jcuda/driver/JCudaDriver.class");
        stock.removeAll(jarsWith("jcuda/internal/NativeLibrary.class"));
        if (stock.isEmpty()) {
            return null;
        }
        return "Both jcuda-rs and JCuda's own jar (" + String.join(", ", stock) + ") are on the class path, and "
            + "whichever comes first is used.\nFix: exclude org.jcuda:jcuda and org.jcuda:jcuda-natives from the "
            + "dependencies that bring them in, such as jcublas.";
    }

    private static List<String> jarsWith(String resource) {
        List<String> jars = new ArrayList<>();
        for (URL copy : copiesOf(resource)) {
            jars.add(jarOf(copy, resource));
        }
        return jars;
    }

    static List<URL> copiesOf(String resource) {
        try {
            return Collections.list(Extractor.classLoader().getResources(resource));
        } catch (IOException e) {
            // An unreadable class path shows no conflict, and is no reason not to load.
            return Collections.emptyList();
        }
    }

    /** The jar or folder of the class path that holds this copy of a resource. */
    static String jarOf(URL copy, String resource) {
        return copy.toString().replace(resource, "").replaceAll("^jar:|!/$", "");
    }
}
