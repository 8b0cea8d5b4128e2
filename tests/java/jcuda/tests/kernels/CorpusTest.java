package jcuda.tests.kernels;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsGpu;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Ordinary kernels give the right numbers, and the same on the CPU device as on a GPU. */
@NeedsDevice
class CorpusTest {
    private static final Corpus CORPUS = new Corpus();

    static Set<String> names() {
        return CORPUS.names();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("names")
    void matchesItsReference(String name) {
        CORPUS.check(name);
    }

    @Test
    @NeedsGpu
    void cpuDeviceAgreesWithTheGpu(@TempDir Path folder) throws IOException {
        Path results = folder.resolve("results");
        child().property("jcuda.device", "cpu").run(results.toString());
        Map<String, Double> inexact = new TreeMap<>();
        try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(results))) {
            assertAll(names().stream().map(name -> () -> {
                double[] other = (double[]) in.readObject();
                assertAll(name, () -> inexact.put(name, CORPUS.outcome(name).assertMatchesCpuDevice(other)));
            }));
        }
        inexact.values().removeIf(ulps -> ulps == 0);
        System.out.printf("%d of %d cases agree exactly; the others in ulps: %s%n",
            names().size() - inexact.size(), names().size(), inexact);
    }

    @Test
    void cpuDeviceRunsDebugBuilds() {
        assumeTrue(Device.isCpu(), "concerns the CPU device alone");
        child().property(Launch.OPTION, "-G").run();
    }

    @Test
    void cpuDeviceFindsNoMistakeWithAllItsChecks() {
        assumeTrue(Device.isCpu(), "concerns the CPU device alone");
        child().property("jcuda.cpu.checks", "all").run();
    }

    @Test
    void cpuDeviceRunsWhatNvrtc13Emits() {
        String nvrtc13 = System.getProperty("jcuda.tests.nvrtc13");
        assumeTrue(Device.isCpu() && nvrtc13 != null, "needs the CPU device and NVRTC 13");
        child().property("jcuda.nvrtc.path", nvrtc13).property(Launch.OPTION, "-lineinfo").run();
    }

    /** So short a run does not repay the optimising compiler. */
    private static ChildJvm child() {
        return ChildJvm.of(Corpus.class).options("-XX:TieredStopAtLevel=1");
    }
}
