package jcuda.tests.loading;

import static jcuda.tests.loading.Installation.CPU_JAR;
import static jcuda.tests.loading.Installation.JAR;
import static jcuda.tests.support.Expect.contains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import jcuda.internal.NvrtcFiles;
import jcuda.nvrtc.JNvrtc;
import jcuda.nvrtc.nvrtcProgram;
import jcuda.tests.support.ChildJvm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** jcuda-rs-nvrtc, and the headers that go with each kind of installation. */
class NvrtcJarTest {
    private static final String COMPILED = "compiled with 12.9";

    @TempDir
    Path folder;

    @Test
    void isUnpackedOnceAmongSeveralProcessesAndMendedWhenDamaged() throws Exception {
        Callable<String> start = () -> withJar().run();
        AtOnce.run(Collections.nCopies(3, start)).forEach(output -> contains(output, COMPILED));
        List<String> bundles = Installation.namesIn(folder.resolve("cache"));
        assertEquals(1, bundles.size());
        Path bundle = folder.resolve("cache").resolve(bundles.get(0));
        assertEquals(Arrays.asList("include", "lib", "lock"), Installation.namesIn(bundle));

        Path intact = bundle.resolve("include/cuComplex.h");
        Path zeroed = bundle.resolve("include/cuda_fp16.h");
        Files.setLastModifiedTime(intact, FileTime.fromMillis(0));
        Files.write(zeroed, new byte[(int) Files.size(zeroed)]);
        for (String library : Installation.namesIn(bundle.resolve("lib"))) {
            if (library.contains("builtins")) {
                Files.delete(bundle.resolve("lib").resolve(library));
            }
        }
        contains(withJar().run("cuda_bf16.h", "cuda/std/complex", "cub/block/block_reduce.cuh"), COMPILED);
        assertEquals(0, Files.getLastModifiedTime(intact).toMillis());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFolderThatOthersCanWriteToIsNotUsed() throws IOException {
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        Files.createFile(folder.resolve("cache"));
        contains(withJar().property("java.io.tmpdir", temporary.toString()).run(), COMPILED);
        Path bundle = temporary.resolve(Installation.namesIn(temporary).get(0));
        assertEquals("rwx------", PosixFilePermissions.toString(Files.getPosixFilePermissions(bundle)));

        Files.setPosixFilePermissions(bundle, PosixFilePermissions.fromString("rwxrwxrwx"));
        contains(withJar().property("java.io.tmpdir", temporary.toString()).exitCode(1).run(),
            "another user can write to " + bundle, "-Djcuda.cache.path");
    }

    @ParameterizedTest
    @CsvSource({
        "targets/x86_64-linux/lib, targets/x86_64-linux/include, 12090, true",
        "nvidia/cuda_nvrtc/lib, nvidia/cuda_runtime/include, 12040, true",
        "usr/lib/x86_64-linux-gnu, usr/include, 12000, true",
        "lib, include, 11080, false",
    })
    @EnabledOnOs(OS.LINUX)
    void headersAreFoundBesideAnInstalledNvrtc(String lib, String include, int version, boolean suit) throws Exception {
        Path nvrtc = Files.createDirectories(folder.resolve(lib)).resolve("libnvrtc.so.12");
        Files.copy(Installation.fetched("jcuda.nvrtc.path"), nvrtc);
        Path headers = Files.createDirectories(folder.resolve(include)).toRealPath();
        Files.write(headers.resolve("cuda_runtime_api.h"), Collections.singleton("#define CUDART_VERSION  " + version));
        String output = ChildJvm.of(ListsHeaders.class).property("jcuda.nvrtc.path", nvrtc.toString()).run();
        assertEquals(suit, output.contains("[" + headers), output);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theFingerprintFollowsTheFileAndLoadsNothing() throws IOException {
        Path file = Files.createFile(folder.resolve("libnvrtc.so.12"));
        String before = fingerprint(file);
        assertEquals(before, fingerprint(file));
        Files.write(file, new byte[1]);
        assertNotEquals(before, fingerprint(file));
    }

    private static String fingerprint(Path nvrtc) {
        return ChildJvm.of(PrintsFingerprint.class).property("jcuda.nvrtc.path", nvrtc.toString()).run();
    }

    private ChildJvm withJar() {
        return ChildJvm.of(Compiles.class).property("jcuda.nvrtc.path", null)
            .property("jcuda.cache.path", folder.resolve("cache").toString())
            .classPath(Installation.classPath(JAR, CPU_JAR, Installation.fetched("jcuda.tests.nvrtcJar")));
    }

    static final class Compiles {
        public static void main(String[] headers) {
            StringBuilder source = new StringBuilder("#include <cuda_fp16.h>\n");
            Arrays.stream(headers).forEach(header -> source.append("#include <").append(header).append(">\n"));
            source.append("__global__ void halve(__half *x) { *x = __float2half(0.5f); }");
            JNvrtc.setExceptionsEnabled(true);
            nvrtcProgram program = new nvrtcProgram();
            JNvrtc.nvrtcCreateProgram(program, source.toString(), null, 0, null, null);
            Path include = NvrtcFiles.includeFolders().get(0);
            assertTrue(Files.exists(include.resolveSibling("lock")), "the jar's headers come first");
            JNvrtc.nvrtcCompileProgram(program, 1, new String[] {"-I" + include});
            int[] major = {0};
            int[] minor = {0};
            JNvrtc.nvrtcVersion(major, minor);
            System.out.println("compiled with " + major[0] + "." + minor[0]);
        }
    }

    static final class ListsHeaders {
        public static void main(String[] unused) {
            System.out.println(NvrtcFiles.includeFolders());
        }
    }

    static final class PrintsFingerprint {
        public static void main(String[] unused) {
            System.out.println(NvrtcFiles.fingerprint());
        }
    }
}
