package jcuda.tests.behaviour;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static jcuda.driver.CUjitInputType.CU_JIT_INPUT_PTX;
import static jcuda.driver.JCudaDriver.cuLibraryGetKernel;
import static jcuda.driver.JCudaDriver.cuLibraryLoadData;
import static jcuda.driver.JCudaDriver.cuLibraryLoadFromFile;
import static jcuda.driver.JCudaDriver.cuLibraryUnload;
import static jcuda.driver.JCudaDriver.cuLinkAddData;
import static jcuda.driver.JCudaDriver.cuLinkAddFile;
import static jcuda.driver.JCudaDriver.cuLinkComplete;
import static jcuda.driver.JCudaDriver.cuLinkCreate;
import static jcuda.driver.JCudaDriver.cuLinkDestroy;
import static jcuda.driver.JCudaDriver.cuModuleLoad;
import static jcuda.driver.JCudaDriver.cuModuleLoadData;
import static jcuda.driver.JCudaDriver.cuModuleLoadDataJIT;
import static jcuda.nvptxcompiler.JNvPTXCompiler.nvPTXCompilerCompile;
import static jcuda.nvptxcompiler.JNvPTXCompiler.nvPTXCompilerCreate;
import static jcuda.nvptxcompiler.JNvPTXCompiler.nvPTXCompilerDestroy;
import static jcuda.nvrtc.JNvrtc.nvrtcCompileProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcCreateProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcDestroyProgram;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Outputs.filled;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.stream.Stream;
import jcuda.Pointer;
import jcuda.driver.CUkernel;
import jcuda.driver.CUlibrary;
import jcuda.driver.CUlinkState;
import jcuda.driver.CUmodule;
import jcuda.driver.JITOptions;
import jcuda.nvptxcompiler.nvPTXCompilerHandle;
import jcuda.nvrtc.nvrtcProgram;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsOurJar;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Code as Windows' editors and PowerShell save it gives the same result as plain UTF-8, by every route. */
@NeedsDevice
@NeedsOurJar
class EncodingTest {
    private static final String MARK = "\uFEFF";
    private static final String PTX = Samples.STORE_PTX.replace("\n", "\r\n");

    @TempDir
    Path folder;

    static Stream<Named<byte[]>> savedPtx() {
        return Stream.of(saved(MARK, UTF_8), saved(MARK, UTF_16LE), saved("", UTF_16LE), saved("", UTF_16));
    }

    private static Named<byte[]> saved(String mark, Charset charset) {
        return Named.of(charset + (mark.isEmpty() ? "" : " with a mark"), (mark + PTX).getBytes(charset));
    }

    @ParameterizedTest
    @MethodSource("savedPtx")
    void modulesAndLinks(byte[] ptx) throws IOException {
        String file = Files.write(folder.resolve("store.ptx"), ptx).toString();
        assertRuns(module -> cuModuleLoad(module, file));
        assertRuns(module -> cuModuleLoadData(module, ptx));
        assertLinks(link -> cuLinkAddFile(link, CU_JIT_INPUT_PTX, file, new JITOptions()));
        assertLinks(link -> cuLinkAddData(link, CU_JIT_INPUT_PTX, Pointer.to(ptx), ptx.length, "a", new JITOptions()));

        nvPTXCompilerHandle compiler = new nvPTXCompilerHandle();
        nvPTXCompilerCreate(compiler, ptx.length, ptx);
        assertEquals(0, nvPTXCompilerCompile(compiler, 1, new String[] {"--gpu-name=sm_80"}));
        nvPTXCompilerDestroy(compiler);
    }

    @ParameterizedTest
    @MethodSource("savedPtx")
    void libraries(byte[] ptx) throws IOException {
        String file = Files.write(folder.resolve("store.ptx"), ptx).toString();
        assertHasKernel(library -> cuLibraryLoadFromFile(library, file, null, null));
        assertHasKernel(library -> cuLibraryLoadData(library, Pointer.to(ptx), null, null));
    }

    @Test
    void aSourceAndItsHeadersMayStartWithAMark() {
        nvrtcProgram program = new nvrtcProgram();
        String source = MARK + "#include \"value.h\"\r\n__global__ void store(int *out) { *out = VALUE; }";
        nvrtcCreateProgram(program, source, null, 1, new String[] {MARK + "#define VALUE 7"}, new String[] {"value.h"});
        assertEquals(0, nvrtcCompileProgram(program, 0, null));
        nvrtcDestroyProgram(program);
    }

    @Test
    void utf16ThatWasReadAsUtf8IsNamed() {
        String misread = new String((MARK + PTX).getBytes(UTF_16LE), UTF_8);
        refused(() -> nvrtcCreateProgram(new nvrtcProgram(), misread, null, 0, null, null), "src", "UTF-16");
        refused(() -> cuModuleLoadData(new CUmodule(), misread.getBytes(UTF_8)), "image", "UTF-16");
    }

    private static void assertRuns(Consumer<CUmodule> load) {
        CUmodule module = new CUmodule();
        load.accept(module);
        Samples.assertStoreRuns(module);
    }

    private static void assertLinks(Consumer<CUlinkState> add) {
        CUlinkState link = filled(new CUlinkState(), state -> cuLinkCreate(new JITOptions(), state));
        add.accept(link);
        Pointer image = new Pointer();
        cuLinkComplete(link, image, new long[1]);
        assertRuns(module -> cuModuleLoadDataJIT(module, image, new JITOptions()));
        cuLinkDestroy(link);
    }

    private static void assertHasKernel(Consumer<CUlibrary> load) {
        CUlibrary library = new CUlibrary();
        load.accept(library);
        assertEquals(0, cuLibraryGetKernel(new CUkernel(), library, "store"));
        cuLibraryUnload(library);
    }
}
