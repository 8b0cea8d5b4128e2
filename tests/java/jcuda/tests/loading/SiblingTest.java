package jcuda.tests.loading;

import static java.util.Collections.singletonMap;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoH;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.tests.loading.Installation.CPU_JAR;
import static jcuda.tests.loading.Installation.JAR;
import static jcuda.tests.loading.Installation.LIBRARIES_JAR;
import static jcuda.tests.loading.Installation.STOCK_SIBLING;
import static jcuda.tests.loading.Installation.testLibrary;
import static jcuda.tests.support.Expect.contains;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.io.IOException;
import java.nio.Buffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import jcuda.JCudaVersion;
import jcuda.LibUtils;
import jcuda.LibUtilsCuda;
import jcuda.NativePointerObject;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.JCudaDriver;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A binding in the manner of JCublas, with natives of its own (tests/native/sibling.c), on our classes. */
class SiblingTest {
    private static final String DONE = "the sibling works";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"12.6.0", "11.8.0", "0.9.0d"})
    void fromItsNativesJar(String release) throws IOException {
        contains(withJar(singletonMap("lib/" + fileName(release), testLibrary("sibling"))).run(), DONE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"12.6.0", "10.2.0"})
    void fromTheLibraryPath(String release) throws IOException {
        Files.copy(testLibrary("sibling"), folder.resolve(fileName(release)));
        contains(ChildJvm.of(Sibling.class).property("java.library.path", folder.toString()).run(), DONE);
    }

    @Test
    void withALibraryThatItDependsOn() throws IOException {
        String platform = LibUtils.createPlatformLibraryName("lib").replace('-', '/');
        Map<String, Path> entries = new HashMap<>();
        entries.put("lib/" + fileName("12.6.0"), testLibrary("sibling"));
        contains(withJar(entries).exitCode(1).run("needed"), "it needs " + platform);
        entries.put(platform + "/" + System.mapLibraryName("needed"), testLibrary("bystander"));
        contains(withJar(entries).run("needed"), "the bystander is loaded", DONE);
    }

    @Test
    void withoutItsNatives() {
        contains(ChildJvm.of(Sibling.class).exitCode(1).run(), "UnsatisfiedLinkError: Error while loading native "
            + "library \"JSibling-12.6.0-", "java.library.path", "lib/" + fileName("12.6.0"), "Fix: add");
    }

    @Test
    void besideOurLibrariesItIsReportedWhicheverComesFirst() {
        String warning = "Both jcuda-rs-libraries and JCuda's own jcublas jar";
        contains(initializeCublas(LIBRARIES_JAR, STOCK_SIBLING), warning, "jcublas-12.6.0.jar", "initialised");
        contains(initializeCublas(STOCK_SIBLING, LIBRARIES_JAR), warning);
        assertFalse(initializeCublas(CPU_JAR, STOCK_SIBLING).contains("Both"));
        assertEquals("initialised", initializeCublas(CPU_JAR, LIBRARIES_JAR).trim());
    }

    private static String initializeCublas(Path first, Path second) {
        return ChildJvm.of(InitializesCublas.class).classPath(Installation.classPath(JAR, first, second)).run();
    }

    private ChildJvm withJar(Map<String, Path> entries) throws IOException {
        Path natives = Installation.jarOf(folder.resolve("natives.jar"), entries);
        return ChildJvm.of(Sibling.class).classPath(Installation.classPath(JAR, CPU_JAR, natives));
    }

    private static String fileName(String release) {
        return System.mapLibraryName(LibUtils.createPlatformLibraryName("JSibling-" + release));
    }

    static final class InitializesCublas {
        public static void main(String[] unused) throws ClassNotFoundException {
            try {
                Class.forName("jcuda.jcublas.JCublas2");
                System.out.println("initialised");
            } catch (UnsatisfiedLinkError e) {
                System.out.println("JCuda's class lacks its natives");
            }
        }
    }

    static final class Sibling {
        static native long address(Pointer pointer);

        static native Buffer buffer(Pointer pointer);

        static native NativePointerObject[] pointers(Pointer pointer);

        static native void overwrite(Pointer pointer, long address, long offset, Buffer buffer, Object[] pointers);

        public static void main(String[] dependents) {
            String name = LibUtils.createPlatformLibraryName("JSibling-" + JCudaVersion.get());
            LibUtilsCuda.loadLibrary(name, dependents);
            LibUtilsCuda.loadLibrary(name, dependents);
            Device.makeCurrent();
            CUdeviceptr memory = new CUdeviceptr();
            JCudaDriver.cuMemAlloc(memory, 16);

            int[] values = {10, 11, 12, 13};
            assertEquals(address(memory) + 8, address(memory.withByteOffset(8)));
            assertSame(values, buffer(Pointer.to(values)).array());
            assertSame(memory, pointers(Pointer.to(memory))[0]);

            // Pointers that we have used already, and that the sibling then aims elsewhere.
            CUdeviceptr alias = memory.withByteOffset(0);
            Pointer host = Pointer.to(values);
            cuMemcpyHtoD(alias, host, 16);
            int[] tail = new int[3];
            overwrite(alias, address(memory) + 4, 4, null, null);
            overwrite(host, 0, 4, IntBuffer.wrap(tail), null);
            cuMemcpyDtoH(host, alias, 8);
            assertArrayEquals(new int[] {0, 12, 13}, tail);

            long[] slot = {0};
            overwrite(host, 0, 0, null, new NativePointerObject[] {alias});
            cuMemcpyHtoD(memory, host, 8);
            cuMemcpyDtoH(Pointer.to(slot), memory, 8);
            assertEquals(address(memory) + 8, slot[0]);
            System.out.println(DONE);
        }
    }
}
