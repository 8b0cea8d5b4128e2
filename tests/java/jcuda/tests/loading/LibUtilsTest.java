package jcuda.tests.loading;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Properties;
import jcuda.CudaException;
import jcuda.LibUtils;
import jcuda.LibUtilsCuda;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected names are those that JCuda 12.6.0 gives. */
class LibUtilsTest {
    private final Properties real = (Properties) System.getProperties().clone();

    @AfterEach
    void restoreTheProperties() {
        System.setProperties(real);
    }

    @ParameterizedTest
    @CsvSource({
        "Linux, amd64, libx-linux-x86_64.so", "Linux, aarch64, libx-linux-aarch64.so", "Linux, i686, libx-linux-x86.so",
        "Linux, arm64, libx-linux-arm64.so", "Linux, armv7l, libx-linux-arm.so", "Linux, ppc, libx-linux-ppc.so",
        "Linux, ppc64le, libx-linux-ppc_64.so", "Linux, mips64, libx-linux-mips64.so", "Linux, x86, libx-linux-x86.so",
        "Linux, riscv64, libx-linux-risc.so", "Linux, s390x, libx-linux-unknown.so",
        "SunOS, sparcv9, libx-sun-sparc.so",
        "Windows 11, amd64, x-windows-x86_64.dll", "Mac OS X, x86_64, libx-apple-x86_64.dylib",
    })
    void namesThePlatform(String system, String architecture, String file) {
        System.setProperty("os.name", system);
        System.setProperty("os.arch", architecture);
        assertEquals(file, LibUtils.createLibraryFileName(LibUtils.createPlatformLibraryName("x")));
    }

    @Test
    void refusesAMac() {
        System.setProperty("os.name", "Mac OS X");
        CudaException refusal = assertThrows(CudaException.class, () -> LibUtilsCuda.loadLibrary("x"));
        assertEquals("This CUDA version is not available on MacOS", refusal.getMessage());
    }
}
