package jcuda.tests.typed;

import static jcuda.tests.support.Expect.contains;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.Gpu;
import jcuda.gpu.Source;
import jcuda.gpu.Type;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.NeedsDevice;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tests are compiled for Java 8, whose class library lacks the recorder, so they reach it by reflection. */
@NeedsDevice
class FlightRecorderTest {
    @BeforeEach
    void needsARecorder() {
        assumeFalse(System.getProperty("java.specification.version").startsWith("1."), "needs Java 11 or later");
    }

    static final class Work {
        public static void main(String[] arguments) throws ReflectiveOperationException {
            try (Gpu gpu = Gpu.open()) {
                gpu.compile(Source.of("recorded.cu", "// " + UUID.randomUUID()));
                DeviceArray<int[]> array = gpu.upload(new int[25]);
                gpu.stream().copy(array.slice(0, 3), gpu.allocatePinned(Type.INT, 3));
                gpu.stream().record().synchronize();
                assertArrayEquals(new int[25], array.toArray());
            }
            if (arguments.length > 0) {
                assertFalse((Boolean) Class.forName("jdk.jfr.FlightRecorder").getMethod("isInitialized").invoke(null));
            }
        }
    }

    @Test
    void recordsCompilesAllocationsCopiesAndWaits(@TempDir Path folder) throws ReflectiveOperationException {
        Path file = folder.resolve("work.jfr");
        ChildJvm.of(Work.class).options("-XX:StartFlightRecording=settings=none,filename=" + file).run();
        List<?> events = (List<?>) Class.forName("jdk.jfr.consumer.RecordingFile")
            .getMethod("readAllEvents", Path.class).invoke(null, file);
        contains(events.toString().replaceAll("\\s*(startTime|duration) = .*", "").replaceAll("\\s+", " "),
            "jcuda.Compile { device = 0 source = \"recorded.cu\"",
            "jcuda.Allocation { device = 0 kind = \"device memory\" bytes = 100 bytes",
            "jcuda.Allocation { device = 0 kind = \"pinned host memory\" bytes = 12 bytes",
            "jcuda.Copy { device = 0 direction = \"to the device\" bytes = 100 bytes",
            "jcuda.Copy { device = 0 direction = \"to the host\" bytes = 100 bytes",
            "jcuda.Copy { device = 0 direction = \"queued\" bytes = 12 bytes",
            "jcuda.Wait { device = 0 target = \"event\"", "jcuda.Wait { device = 0 target = \"stream\"");
    }

    @Test
    void neitherStartsNorNeedsTheRecorder() {
        ChildJvm.of(Work.class).run("check that it is off");
        ChildJvm.of(Work.class).options("--limit-modules=java.base,java.logging").run();
    }
}
