package jcuda.tests.typed;

import static jcuda.tests.support.Expect.contains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.UUID;
import java.util.stream.IntStream;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.Gpu;
import jcuda.gpu.Program;
import jcuda.gpu.Source;
import jcuda.gpu.Type;
import jcuda.tests.support.ChildJvm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class CacheTest extends OnGpu {
    @TempDir
    Path cache;

    /** Compiles and runs a kernel for each argument, and tells where it came from. */
    static final class Start {
        public static void main(String[] values) throws IOException {
            try (Gpu gpu = Gpu.open()) {
                for (String value : values) {
                    Program program = gpu.compile(
                        Source.of("extern \"C\" __global__ void f(int *out) { *out = " + value + "; }"));
                    DeviceArray<int[]> out = gpu.allocate(Type.INT, 1);
                    program.kernel("f").launch(ONE, out);
                    System.out.println(out.toArray()[0] + (program.isFromCache() ? " cached" : " compiled"));
                }
            }
            System.out.println("NVRTC loaded: "
                + Files.readAllLines(Paths.get("/proc/self/maps")).stream().anyMatch(map -> map.contains("libnvrtc")));
        }
    }

    private ChildJvm start() {
        return ChildJvm.of(Start.class).property("jcuda.cache.path", cache.toString())
            .classPath(Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                // Unpacking that jar into each new cache would take most of the time.
                .filter(entry -> !entry.contains("jcuda-rs-nvrtc")).reduce((a, b) -> a + File.pathSeparator + b).get());
    }

    private File[] entries() {
        return cache.resolve("kernels").toFile().listFiles();
    }

    @Test
    void aHitLoadsNoCompilerAndDamageIsAMiss() throws IOException {
        IntStream.range(0, 2).parallel().forEach(process -> contains(start().run("1", "2"), "1 c", "2 c"));
        contains(start().run("1", "2"), "1 cached", "2 cached", "NVRTC loaded: false");
        assertEquals("rwx------",
            PosixFilePermissions.toString(Files.getPosixFilePermissions(cache.resolve("kernels"))));

        File[] entries = entries();
        byte[] other = Files.readAllBytes(entries[0].toPath());
        byte[] flipped = other.clone();
        flipped[flipped.length / 2] ^= 1;
        byte[][] damage = {flipped, other, Arrays.copyOf(other, 20), {}};
        assertEquals(damage.length, entries.length);
        for (int index = 0; index < damage.length; index++) {
            Files.write(entries[index].toPath(), damage[index]);
        }
        contains(start().run("1", "2"), "1 compiled", "2 compiled", "NVRTC loaded: true");
    }

    @Test
    void staysWithinItsLimit() {
        long limit = 8000;
        start().property("jcuda.cache.kernels.bytes", "" + limit)
            .run(IntStream.range(0, 12).mapToObj(Integer::toString).toArray(String[]::new));
        long size = Arrays.stream(entries()).mapToLong(File::length).sum();
        assertTrue(size > 0 && size <= limit && entries().length < 24, size + " bytes");
    }

    @Test
    void worksWithoutAFolder() throws IOException {
        Files.createFile(cache.resolve("kernels"));
        contains(start().run("1", "1"), "1 compiled", "1 cached");
    }

    @Test
    void threadsShareOneCompile() {
        String source = "__global__ void f() {} // " + UUID.randomUUID();
        assertEquals(1, Threads.all(8, unused -> gpu.compile(source)).stream().filter(p -> !p.isFromCache()).count());
    }
}
