package jcuda.tests.kernels;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.io.IOException;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import jcuda.tests.support.Device;

/** Every case by name. A case runs once in a JVM. */
final class Corpus {
    private final Map<String, Supplier<Outcome>> cases = new LinkedHashMap<>();
    private final Map<String, Outcome> outcomes = new HashMap<>();

    Corpus() {
        Reductions.addTo(this);
        Grids.addTo(this);
        Language.addTo(this);
        Idioms.addTo(this);
        Textures.addTo(this);
        MathLibrary.addTo(this);
    }

    /** Checks every case against its reference, or with an argument, writes the results to that file. */
    public static void main(String[] arguments) throws IOException {
        Device.makeCurrent();
        Corpus corpus = new Corpus();
        if (arguments.length == 0) {
            assertAll(corpus.names().stream().map(name -> () -> assertAll(name, () -> corpus.check(name))));
            return;
        }
        try (ObjectOutputStream out = new ObjectOutputStream(Files.newOutputStream(Paths.get(arguments[0])))) {
            for (String name : corpus.names()) {
                out.writeObject(corpus.outcome(name).actual);
            }
        }
    }

    void add(String name, Supplier<Outcome> run) {
        assertNull(cases.put(name, run), name);
    }

    Set<String> names() {
        return cases.keySet();
    }

    Outcome outcome(String name) {
        return outcomes.computeIfAbsent(name, absent -> cases.get(name).get());
    }

    void check(String name) {
        outcome(name).assertMatchesReference();
    }
}
