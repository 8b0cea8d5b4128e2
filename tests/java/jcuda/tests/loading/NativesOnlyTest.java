package jcuda.tests.loading;

import static jcuda.tests.loading.Installation.CPU_JAR;
import static jcuda.tests.loading.Installation.classPath;
import static jcuda.tests.support.Expect.contains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import jcuda.driver.JCudaDriver;
import jcuda.nvptxcompiler.JNvPTXCompiler;
import jcuda.nvrtc.JNvrtc;
import jcuda.runtime.JCuda;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** JCuda's own jars load four copies of our library, in any order, and all calls must reach the same one. */
class NativesOnlyTest {
    @ParameterizedTest
    @CsvSource({
        "12.6.0, driver runtime nvrtc nvptx", "12.6.0, runtime driver nvptx nvrtc",
        "12.6.0, nvrtc nvptx runtime driver", "12.6.0, nvptx driver nvrtc runtime",
        "12.0.0, driver runtime nvrtc nvptx", "12.0.0, nvptx nvrtc runtime driver",
    })
    void inOrder(String version, String order) {
        contains(under(version, InOrder.class).run(order.split(" ")), RoundTrip.DONE);
    }

    @RepeatedTest(8)
    void fromFourThreadsAtOnce(RepetitionInfo repetition) {
        String version = repetition.getCurrentRepetition() % 2 == 0 ? "12.6.0" : "12.0.0";
        contains(under(version, Racing.class).run("driver", "runtime", "nvrtc", "nvptx"), RoundTrip.DONE);
    }

    @Test
    void theRuntimeIsFoundBesideOurLibrary() {
        assumeTrue(Device.isCpu(), "on a GPU, every test here shows it");
        contains(under("12.6.0", MissingLibraryTest.AsksTheRuntime.class).property("jcuda.device", null).run(),
            "version 12090");
    }

    private static ChildJvm under(String version, Class<?> main) {
        return ChildJvm.of(main).classPath(classPath(Installation.stockJar(version), CPU_JAR))
            .property("java.library.path", Installation.NATIVES.toString());
    }

    /** Initialises an entry class, which loads its copy, and makes a first call. */
    private static int firstCall(String api) {
        switch (api) {
            case "driver":
                return JCudaDriver.cuInit(0);
            case "runtime":
                return JCuda.cudaGetDeviceCount(new int[1]);
            case "nvrtc":
                return JNvrtc.nvrtcVersion(new int[1], new int[1]);
            default:
                return JNvPTXCompiler.nvPTXCompilerGetVersion(new int[1], new int[1]);
        }
    }

    private static void checkThatOneCopyServesAll() throws Exception {
        RoundTrip.main(new String[0]);
        if (Device.isCpu() && OS.LINUX.isCurrentOs()) {
            // Each copy that served a call would have extracted a CPU device of its own.
            assertEquals(1, Installation.extractedFiles().size());
        }
    }

    static final class InOrder {
        public static void main(String[] apis) throws Exception {
            for (String api : apis) {
                assertEquals(0, firstCall(api), api);
            }
            checkThatOneCopyServesAll();
        }
    }

    static final class Racing {
        public static void main(String[] apis) throws Exception {
            List<Callable<Integer>> calls = new ArrayList<>();
            for (String api : apis) {
                calls.add(() -> firstCall(api));
            }
            AtOnce.run(calls).forEach(status -> assertEquals(0, status));
            checkThatOneCopyServesAll();
        }
    }
}
