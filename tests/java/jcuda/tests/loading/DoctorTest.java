package jcuda.tests.loading;

import static jcuda.tests.loading.Installation.CPU_JAR;
import static jcuda.tests.loading.Installation.JAR;
import static jcuda.tests.loading.Installation.LIBRARIES_JAR;
import static jcuda.tests.loading.Installation.STOCK_SIBLING;
import static jcuda.tests.support.Expect.contains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarFile;
import jcuda.LibUtils;
import jcuda.internal.Doctor;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.NeedsGpu;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DoctorTest {
    @Test
    void isTheJarsMainClass() throws IOException {
        try (JarFile jar = new JarFile(JAR.toFile())) {
            assertEquals(Doctor.class.getName(), jar.getManifest().getMainAttributes().getValue("Main-Class"));
        }
    }

    @Test
    void reportsAHealthyMachine() {
        contains(ChildJvm.of(Doctor.class).run(), "jcuda-rs.jar!/META-INF/jcuda-rs/", "Driver      CUDA 1",
            "Devices     0: ", "with the right result", "Runtime     CUDA 12.", "NVRTC       1", "Everything works.");
    }

    @ParameterizedTest
    @CsvSource({
        "jcuda.library.path, 3, Library", "jcuda.driver.path, 4, Driver", "jcuda.runtime.path, 7, Runtime",
        "jcuda.nvrtc.path, 8, NVRTC",
    })
    void namesAMissingLibraryAndItsFix(String property, int status, String label) {
        String report = ChildJvm.of(Doctor.class).property(property, "absent").exitCode(status).run();
        contains(report, "FAILED: Cannot load", "Fix: set " + property, "First problem: " + label);
        assertFalse(report.contains("WARNING: Cannot load"), report);
    }

    @Test
    void doesNotInsistOnNvJitLink() {
        contains(ChildJvm.of(Doctor.class).property("jcuda.nvjitlink.path", "absent").run(), "nvJitLink   not found");
    }

    @Test
    void findsTheStockJarEvenAheadOfOurs() {
        String stockFirst = Installation.classPath(Installation.stockJar("12.6.0"), JAR, CPU_JAR);
        contains(ChildJvm.of(Doctor.class).classPath(stockFirst).exitCode(2).run(), "jcuda-12.6.0.jar", "Fix: exclude");
    }

    @Test
    void failsBesideASiblingThatCannotLoad() {
        String classPath = Installation.classPath(JAR, CPU_JAR, STOCK_SIBLING);
        String report = ChildJvm.of(Doctor.class).classPath(classPath).exitCode(10).run();
        contains(report, "jcublas-12.6.0.jar) cannot load", "JCublas2-12.6.0-", "rs.jcuda:jcuda-rs-libraries");
        assertFalse(report.contains("Everything works"), report);
    }

    @Test
    void passesBesideASiblingThatLoads(@TempDir Path folder) throws IOException {
        String name = System.mapLibraryName(LibUtils.createPlatformLibraryName("JCublas2-12.6.0"));
        Files.copy(Installation.testLibrary("bystander"), folder.resolve(name));
        ChildJvm doctor = ChildJvm.of(Doctor.class).classPath(Installation.classPath(JAR, CPU_JAR, STOCK_SIBLING));
        String report = doctor.property("java.library.path", folder.toString()).run();
        contains(report, "jcublas-12.6.0.jar) loads", "Everything works.");
        assertFalse(report.contains("Both"), report);
    }

    @Test
    void findsASiblingBesideOurLibraries() {
        String classPath = Installation.classPath(JAR, CPU_JAR, LIBRARIES_JAR, STOCK_SIBLING);
        contains(ChildJvm.of(Doctor.class).classPath(classPath).exitCode(2).run(), "Fix: remove org.jcuda:jcublas");
    }

    @Test
    void insistsOnALibraryThatAPropertyNames() {
        contains(ChildJvm.of(Doctor.class).property("jcuda.cublas.path", "absent").exitCode(9).run(),
            "FAILED: Cannot load cuBLAS", "\ncuFFT ");
    }

    @Test
    @NeedsGpu
    void explainsAHiddenGpu() {
        contains(ChildJvm.of(Doctor.class).environment("CUDA_VISIBLE_DEVICES", "").exitCode(5).run(),
            "CUDA_ERROR_NO_DEVICE", "CUDA_VISIBLE_DEVICES");
    }
}
