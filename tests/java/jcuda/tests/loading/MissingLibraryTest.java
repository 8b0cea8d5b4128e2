package jcuda.tests.loading;

import static jcuda.tests.loading.Installation.CPU_JAR;
import static jcuda.tests.loading.Installation.JAR;
import static jcuda.tests.loading.Installation.classPath;
import static jcuda.tests.support.Expect.contains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import jcuda.JCudaVersion;
import jcuda.driver.JCudaDriver;
import jcuda.nvptxcompiler.JNvPTXCompiler;
import jcuda.nvrtc.JNvrtc;
import jcuda.runtime.JCuda;
import jcuda.runtime.cudaError;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The classes always load; a call that needs something absent throws an error that says what, where and how. */
class MissingLibraryTest {
    @Test
    void withoutADriver() {
        assumeTrue(Device.isCpu(), "needs a machine without a driver");
        String output = failingCall().property("jcuda.device", null).run("driver");
        contains(output, "Cannot load the NVIDIA driver (", "the system's library path", "-Djcuda.device=cpu");
        contains(output, "available: false");
    }

    @Test
    void withoutADriverTheBundledRuntimeAnswersAsCudartDoes() {
        assumeTrue(Device.isCpu(), "needs a machine without a driver");
        contains(ChildJvm.of(AsksTheRuntime.class).property("jcuda.device", null).run(),
            "version 12090, then " + cudaError.stringFor(cudaError.cudaErrorInsufficientDriver));
    }

    @Test
    void withoutNvrtcTheDeviceStillWorks() {
        String output = failingCall().property("jcuda.nvrtc.path", "absent.so").run("nvrtc");
        contains(output, "Cannot load NVRTC from the file that jcuda.nvrtc.path names.", "absent.so: no such file");
        contains(output, "available: true");
    }

    @Test
    void withoutTheCpuDevicesJar() {
        String output = failingCall().property("jcuda.device", "cpu").classPath(classPath(JAR)).run("runtime");
        contains(output, "Cannot load the CPU device (", "add jcuda-rs-cpu to the class path", "available: false");
    }

    @Test
    void onAMac() {
        String output = ChildJvm.of(OnAMac.class).run("driver");
        contains(output, "Cannot load the jcuda-rs library (libjcuda_rs.dylib) on apple-", "no CUDA for macOS");
        contains(output, "available: false");
    }

    @Test
    void anUnknownDeviceIsRefused() {
        contains(ChildJvm.of(RoundTrip.class).property("jcuda.device", "tpu").exitCode(1).run(),
            "UnsatisfiedLinkError: The property jcuda.device is \"tpu\"");
    }

    @Test
    void runtime13IsRefused() {
        String file = Installation.fetched("jcuda.tests.cudart13").toString();
        contains(failingCall().property("jcuda.runtime.path", file).run("runtime"), "this is not the CUDA 12 runtime");
    }

    @Test
    void anNvJitLinkBefore12Point3IsRefused() {
        String file = Installation.testLibrary("old_jit_link").toString();
        contains(failingCall().property("jcuda.nvjitlink.path", file).run("nvptx"), "is not nvJitLink 12.3 or later");
    }

    @Test
    void theRuntimeGetsTheDriverThatThePropertyNames() {
        ChildJvm child = ChildJvm.of(AsksTheRuntime.class).property("jcuda.device", null);
        String driver = Installation.testLibrary("versioned_driver").toString();
        contains(child.property("jcuda.driver.path", driver).run(), "the driver is loaded");
        child = ChildJvm.of(AsksTheRuntime.class).property("jcuda.device", null);
        contains(child.property("jcuda.driver.path", "absent").run(), "that jcuda.driver.path names", "version 12090");
    }

    @ParameterizedTest
    @ValueSource(strings = {"jcuda.debug=1", "jcuda.debug=", "jcuda.copy.threads=many", "jcuda.copy.memory=1G"})
    void aValueThatIsNotUnderstoodIsReported(String setting) {
        String[] nameAndValue = setting.split("=", -1);
        contains(ChildJvm.of(RoundTrip.class).property(nameAndValue[0], nameAndValue[1]).run(),
            nameAndValue[0] + " is ignored: \"" + nameAndValue[1] + "\"", RoundTrip.DONE);
    }

    @Test
    void aLibraryOfAnotherReleaseIsRefused() {
        contains(withLibrary("other_release"), "its version is 0.0.0-other, and the jar's is", "available: false");
    }

    @Test
    void someOtherLibraryIsRefused() {
        contains(withLibrary("bystander"), "this is some other library");
    }

    @Test
    void theStockJarBehindOursIsReportedAndDoesNoHarm() {
        String both = classPath(JAR, CPU_JAR, Installation.stockJar("12.6.0"));
        contains(ChildJvm.of(RoundTrip.class).classPath(both).run(),
            "Both jcuda-rs and JCuda's own jar", "jcuda-12.6.0.jar", "exclude org.jcuda:jcuda", RoundTrip.DONE);
        assertFalse(ChildJvm.of(RoundTrip.class).run().contains("Both"));
    }

    private static String withLibrary(String name) {
        return failingCall().property("jcuda.library.path", Installation.testLibrary(name).toString()).run("driver");
    }

    private static ChildJvm failingCall() {
        return ChildJvm.of(FailingCall.class);
    }

    static final class FailingCall {
        public static void main(String[] arguments) throws ClassNotFoundException {
            for (Class<?> entry : new Class<?>[] {JCudaDriver.class, JCuda.class, JNvrtc.class, JNvPTXCompiler.class}) {
                Class.forName(entry.getName());
            }
            String message = assertThrows(UnsatisfiedLinkError.class, call(arguments[0])).getMessage();
            assertTrue(message.matches("(?s)Cannot load [^\n]+\nSearched:\n  .+\nFix: [^\n]+"), message);
            assertEquals(message, assertThrows(UnsatisfiedLinkError.class, call(arguments[0])).getMessage());
            System.out.println(message + "\navailable: " + JCudaVersion.isAvailable());
        }

        private static Executable call(String library) {
            switch (library) {
                case "driver":
                    return () -> JCudaDriver.cuInit(0);
                case "runtime":
                    return () -> JCuda.cudaGetDeviceCount(new int[1]);
                case "nvptx":
                    return () -> JNvPTXCompiler.nvPTXCompilerGetVersion(new int[1], new int[1]);
                default:
                    return () -> JNvrtc.nvrtcVersion(new int[1], new int[1]);
            }
        }
    }

    static final class OnAMac {
        public static void main(String[] arguments) throws ClassNotFoundException {
            System.setProperty("os.name", "Mac OS X");
            FailingCall.main(arguments);
        }
    }

    static final class AsksTheRuntime {
        public static void main(String[] arguments) {
            int[] version = {0};
            JCuda.cudaRuntimeGetVersion(version);
            int status = JCuda.cudaGetDeviceCount(new int[1]);
            System.out.println("version " + version[0] + ", then " + cudaError.stringFor(status));
        }
    }
}
