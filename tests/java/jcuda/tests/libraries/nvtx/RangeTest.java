package jcuda.tests.libraries.nvtx;

import static jcuda.tests.support.Expect.contains;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Paths;
import jcuda.nvtx.Range;
import jcuda.tests.support.ChildJvm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class RangeTest {
    private static final String PRINTING_NVTX =
        Paths.get(System.getProperty("jcuda.tests.native"), System.mapLibraryName("printing_nvtx")).toString();

    @Test
    void aProfilerGetsEachRangeOnce() {
        assertEquals("start 10000000001 outer\nstart 10000000002 gr\u00f6\u00dfer\nmark between\nend 10000000001\n"
            + "end 10000000002\ndone\n", run("a profiler", PRINTING_NVTX));
    }

    @Test
    void withoutAProfilerNvtxIsNotNeeded() {
        assertEquals("done\n", run(null, "absent"));
    }

    @Test
    void aProfilerWithoutNvtxGetsAWarningAndTheProgramGoesOn() {
        contains(run("a profiler", "absent"), "will show no range", "Cannot load NVTX", "done");
    }

    private static String run(String profiler, String nvtx) {
        return ChildJvm.of(Phases.class).environment("NVTX_INJECTION64_PATH", profiler)
            .property("jcuda.nvtx.path", nvtx).run();
    }

    static final class Phases {
        public static void main(String[] unused) throws InterruptedException {
            Range outer = Range.open("outer");
            Range overlapping = Range.open("gr\u00f6\u00dfer");
            Range.mark("between");
            outer.close();
            outer.close();
            Thread other = new Thread(overlapping::close);
            other.start();
            other.join();
            System.out.println("done");
        }
    }
}
