package jcuda.tests.libraries.cpu;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.NeedsGpu;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The CPU device's libraries give what NVIDIA's give. */
@NeedsGpu
class AgreementTest {
    @Test
    void cpuDeviceAgreesWithTheGpu(@TempDir Path folder) throws IOException, ClassNotFoundException {
        Map<String, double[]> onGpu = resultsOn("gpu", folder);
        Map<String, double[]> onCpu = resultsOn("cpu", folder);
        assertEquals(onGpu.keySet(), onCpu.keySet());
        Map<String, Double> largest = new TreeMap<>();
        assertAll(onGpu.keySet().stream().map(name -> () -> {
            String group = name.substring(0, name.indexOf(':'));
            double ulps = distance(onGpu.get(name), onCpu.get(name), name.endsWith("D") || name.endsWith("Z"));
            largest.merge(group, ulps, Math::max);
            assertTrue(ulps <= bound(group), name + " differs by " + ulps + " ulps");
        }));
        System.out.printf("%d calls; the largest differences in ulps: %s%n", onGpu.size(), largest);
    }

    private static double bound(String group) {
        return group.matches("cuRAND's (integers|uniform values)") ? 0 : 64;
    }

    /** The largest difference, in units in the last place of the largest element that is expected. */
    private static double distance(double[] expected, double[] actual, boolean isDouble) {
        double size = 0;
        double difference = 0;
        for (int index = 0; index < expected.length; index++) {
            size = Math.max(size, Math.abs(expected[index]));
            difference = Math.max(difference, Math.abs(expected[index] - actual[index]));
        }
        return difference / (isDouble ? Math.ulp(size) : Math.ulp((float) size));
    }

    @SuppressWarnings("unchecked")
    private static Map<String, double[]> resultsOn(String device, Path folder)
        throws IOException, ClassNotFoundException {
        Path file = folder.resolve(device);
        ChildJvm.of(Calls.class).property("jcuda.device", device).run(file.toString());
        try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(file))) {
            return (Map<String, double[]>) in.readObject();
        }
    }
}
