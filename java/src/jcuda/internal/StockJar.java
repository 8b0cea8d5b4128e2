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

    /** The jars and folders of the class path that hold this resource. */
    static List<String> jarsWith(String resource) {
        List<String> jars = new ArrayList<>();
        try {
            for (URL url : Collections.list(Extractor.classLoader().getResources(resource))) {
                jars.add(url.toString().replace(resource, "").replaceAll("^jar:|!/$", ""));
            }
        } catch (IOException e) {
            // An unreadable class path shows no conflict, and is no reason not to load.
            return new ArrayList<>();
        }
        return jars;
    }
}
