package jcuda.tests.loading;

import static jcuda.tests.support.Expect.contains;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import jcuda.nvrtc.JNvrtc;
import jcuda.nvrtc.nvrtcProgram;
import jcuda.tests.support.ChildJvm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The search against NVIDIA's real NVRTC 12 and 13. Each case compiles, for which NVRTC needs its builtins too. */
class NvrtcSearchTest {
    private static final String NVRTC_12 = "jcuda.nvrtc.path";
    private static final String NVRTC_13 = "jcuda.tests.nvrtc13";

    @TempDir
    Path prefix;

    @ParameterizedTest
    @CsvSource({NVRTC_12 + ", 12", NVRTC_13 + ", 13"})
    void byTheProperty(String release, int major) {
        contains(child().property("jcuda.nvrtc.path", Installation.fetched(release).toString()).run(), compiled(major));
    }

    @ParameterizedTest
    @CsvSource({NVRTC_12 + ", 12", NVRTC_13 + ", 13"})
    void onTheSystemsLibraryPath(String release, int major) {
        String variable = OS.WINDOWS.isCurrentOs() ? "PATH" : "LD_LIBRARY_PATH";
        String folder = Installation.fetched(release).getParent().toString();
        contains(child().environment(variable, folder).run(), compiled(major));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void inACondaEnvironmentBeforeTheSystemsLibraryPath() throws IOException {
        Files.createSymbolicLink(prefix.resolve("lib"), Installation.fetched(NVRTC_13).getParent());
        String path = Installation.fetched(NVRTC_12).getParent().toString();
        ChildJvm child = withDriver("13000").environment("LD_LIBRARY_PATH", path);
        contains(child.environment("CONDA_PREFIX", prefix.toString()).run(), compiled(13));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void pastABrokenFile() throws IOException {
        Path lib = Files.createDirectory(prefix.resolve("lib"));
        Files.createFile(lib.resolve("libnvrtc.so.12"));
        Path real = Installation.fetched(NVRTC_13).getParent();
        for (String name : Installation.namesIn(real)) {
            Files.createSymbolicLink(lib.resolve(name), real.resolve(name));
        }
        contains(child().environment("CONDA_PREFIX", prefix.toString()).run(), compiled(13));
    }

    @Test
    void theOneThatIsAlreadyLoadedWins() {
        ChildJvm child = child().environment("LD_LIBRARY_PATH", Installation.fetched(NVRTC_12).getParent().toString());
        contains(child.run(Installation.fetched(NVRTC_13).toString()), compiled(13));
    }

    @Test
    void inTheFolderThatThePropertyNames() {
        String folder = Installation.fetched(NVRTC_13).getParent().toString();
        contains(child().property("jcuda.nvrtc.path", folder).run(), compiled(13));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void throughALoneLink() throws IOException {
        Path link = Files.createSymbolicLink(prefix.resolve("libnvrtc.so"), Installation.fetched(NVRTC_12));
        contains(child().property("jcuda.nvrtc.path", link.toString()).run(), compiled(12));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void inAWheelInACondaEnvironment() throws IOException {
        Path wheel = Files.createDirectories(prefix.resolve("lib/python3.12/site-packages/nvidia/cu13"));
        Files.createSymbolicLink(wheel.resolve("lib"), Installation.fetched(NVRTC_13).getParent());
        contains(child().environment("CONDA_PREFIX", prefix.toString()).run(), compiled(13));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void pastOneThatLacksItsBuiltins() throws IOException {
        Files.copy(Installation.fetched(NVRTC_12), prefix.resolve("libnvrtc.so.12"));
        String path = prefix + ":" + Installation.fetched(NVRTC_13).getParent();
        contains(child().environment("LD_LIBRARY_PATH", path).run(), compiled(13));
    }

    /** The last driver is older than both, and gets the one whose cubins it can load. */
    @ParameterizedTest
    @CsvSource({"13000, 13", "12090, 12", "12040, 12"})
    @EnabledOnOs(OS.LINUX)
    void pastOneThatIsNewerThanTheDriver(String driver, int major) {
        String path = Installation.fetched(NVRTC_13).getParent() + ":" + Installation.fetched(NVRTC_12).getParent();
        contains(withDriver(driver).environment("LD_LIBRARY_PATH", path).run(), compiled(major));
    }

    private static ChildJvm withDriver(String version) {
        return child().property("jcuda.driver.path", Installation.testLibrary("versioned_driver").toString())
            .environment("DRIVER_VERSION", version);
    }

    private static ChildJvm child() {
        return ChildJvm.of(Compiles.class).property("jcuda.nvrtc.path", null).environment("CONDA_PREFIX", null);
    }

    private static String compiled(int major) {
        return "compiled with NVRTC " + major;
    }

    static final class Compiles {
        public static void main(String[] loadedBefore) {
            for (String library : loadedBefore) {
                System.load(library);
            }
            JNvrtc.setExceptionsEnabled(true);
            nvrtcProgram program = new nvrtcProgram();
            int[] major = {0};
            JNvrtc.nvrtcVersion(major, new int[1]);
            String source = "__global__ void root(float *x) { *x = sqrtf(*x); }";
            JNvrtc.nvrtcCreateProgram(program, source, null, 0, null, null);
            JNvrtc.nvrtcCompileProgram(program, 0, null);
            System.out.println(compiled(major[0]));
        }
    }
}
