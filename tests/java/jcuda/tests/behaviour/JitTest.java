package jcuda.tests.behaviour;

import static java.nio.charset.StandardCharsets.UTF_8;
import static jcuda.driver.CUjitInputType.CU_JIT_INPUT_PTX;
import static jcuda.driver.CUjit_cacheMode.CU_JIT_CACHE_OPTION_NONE;
import static jcuda.driver.CUjit_option.CU_JIT_CACHE_MODE;
import static jcuda.driver.CUjit_option.CU_JIT_ERROR_LOG_BUFFER;
import static jcuda.driver.CUjit_option.CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES;
import static jcuda.driver.CUjit_option.CU_JIT_FAST_COMPILE;
import static jcuda.driver.CUjit_option.CU_JIT_GLOBAL_SYMBOL_NAMES;
import static jcuda.driver.CUjit_option.CU_JIT_INFO_LOG_BUFFER;
import static jcuda.driver.CUjit_option.CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES;
import static jcuda.driver.CUjit_option.CU_JIT_LOG_VERBOSE;
import static jcuda.driver.CUjit_option.CU_JIT_MAX_REGISTERS;
import static jcuda.driver.CUjit_option.CU_JIT_OPTIMIZATION_LEVEL;
import static jcuda.driver.CUjit_option.CU_JIT_TARGET_FROM_CUCONTEXT;
import static jcuda.driver.CUjit_option.CU_JIT_WALL_TIME;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_PTX;
import static jcuda.driver.CUresult.CUDA_SUCCESS;
import static jcuda.driver.JCudaDriver.cuLinkAddData;
import static jcuda.driver.JCudaDriver.cuLinkAddFile;
import static jcuda.driver.JCudaDriver.cuLinkComplete;
import static jcuda.driver.JCudaDriver.cuLinkCreate;
import static jcuda.driver.JCudaDriver.cuLinkDestroy;
import static jcuda.driver.JCudaDriver.cuModuleLoadDataEx;
import static jcuda.driver.JCudaDriver.cuModuleLoadDataJIT;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import jcuda.CudaException;
import jcuda.Pointer;
import jcuda.driver.CUlinkState;
import jcuda.driver.CUmodule;
import jcuda.driver.JITOptions;
import jcuda.tests.support.Expect;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsGpu;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code JITOptions}, with the module loader and with the linker. */
@NeedsDevice
class JitTest {
    private static final int LOG_BYTES = 4096;
    private static final String CALLER = "extern __device__ int twice(int);"
        + " extern \"C\" __global__ void store(int *out, int value) { *out = twice(value / 2); }";
    private static final String CALLEE = "__device__ int twice(int value) { return 2 * value; }";

    private final JITOptions options = new JITOptions();
    private final CUmodule module = new CUmodule();

    @Test
    void scalarOptionsAreAcceptedAndKept() {
        options.putInt(CU_JIT_MAX_REGISTERS, 32);
        options.putInt(CU_JIT_OPTIMIZATION_LEVEL, 3);
        options.putInt(CU_JIT_FAST_COMPILE, 0);
        options.put(CU_JIT_TARGET_FROM_CUCONTEXT);
        assertEquals(CUDA_SUCCESS, load(Samples.STORE_PTX));
        assertEquals(32, options.getInt(CU_JIT_MAX_REGISTERS));
        Samples.assertStoreRuns(module);
    }

    @Test
    void wallTimeComesBackInMilliseconds() {
        options.putFloat(CU_JIT_WALL_TIME, -1);
        options.putInt(CU_JIT_CACHE_MODE, CU_JIT_CACHE_OPTION_NONE);
        linkAndRun(Samples.STORE_PTX);
        float millis = options.getFloat(CU_JIT_WALL_TIME);
        assertTrue(millis >= 0 && millis < 60_000, millis + " ms");
    }

    @Test
    void failedLoadReturnsItsCodeEvenWithExceptionsOnSoThatTheLogIsRead() {
        askForErrorLog();
        assertEquals(CUDA_ERROR_INVALID_PTX, load(Samples.BAD_PTX));
        Expect.contains(options.getString(CU_JIT_ERROR_LOG_BUFFER), "noSuchLabel");
        int written = options.getInt(CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES);
        assertTrue(written > 0 && written < LOG_BYTES, written + " bytes");
    }

    @Test
    void rawOptionSlotsTakeALogBufferAndGiveBackItsLength() {
        byte[] log = new byte[LOG_BYTES];
        Pointer size = Fields.withHandle(new Pointer(), LOG_BYTES);
        int[] keys = {CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
        driverError(CUDA_ERROR_INVALID_PTX,
            () -> cuModuleLoadDataEx(module, Samples.BAD_PTX, 2, keys, Pointer.to(Pointer.to(log), size)));
        Expect.contains(Samples.untilNul(log), "noSuchLabel");
        assertEquals(Samples.untilNul(log).length(), Fields.address(size), 1);
    }

    @Test
    @NeedsGpu
    void infoLogReportsRegisters() {
        options.putBytes(CU_JIT_INFO_LOG_BUFFER, new byte[LOG_BYTES]);
        options.putInt(CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES, LOG_BYTES);
        options.putInt(CU_JIT_LOG_VERBOSE, 1);
        linkAndRun(Samples.STORE_PTX);
        Expect.contains(options.getString(CU_JIT_INFO_LOG_BUFFER), "store", "registers");
    }

    @Test
    void linksDataWithAFile(@TempDir Path folder) throws IOException {
        Path callee = Files.write(folder.resolve("callee.ptx"), relocatable(CALLEE).getBytes(UTF_8));
        CUlinkState link = link();
        add(link, relocatable(CALLER), "caller.ptx");
        cuLinkAddFile(link, CU_JIT_INPUT_PTX, callee.toString(), new JITOptions());
        completeAndRun(link, new Pointer());
    }

    @Test
    void linkedImageReplacesWhatThePointerHeld() {
        CUlinkState link = link();
        add(link, Samples.STORE_PTX, null);
        completeAndRun(link, Pointer.to(new byte[64]).withByteOffset(8));
    }

    @Test
    void logOfALaterStepArrivesInTheOptionsOfTheLink() {
        askForErrorLog();
        CUlinkState link = link();
        System.gc();
        add(link, relocatable(CALLER), "caller.ptx");
        assertThrows(CudaException.class, () -> cuLinkComplete(link, new Pointer(), new long[1]));
        Expect.contains(options.getString(CU_JIT_ERROR_LOG_BUFFER), "twice");
    }

    @Test
    void optionThatJavaCannotSupplyIsRefused() {
        options.putInt(CU_JIT_GLOBAL_SYMBOL_NAMES, 1);
        refused(() -> load(Samples.STORE_PTX));
    }

    @Test
    void logSizeBeyondItsBufferIsNeverWritten() {
        options.putBytes(CU_JIT_ERROR_LOG_BUFFER, new byte[8]);
        options.putInt(CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES, LOG_BYTES);
        refused(() -> load(Samples.BAD_PTX));
    }

    @Test
    void logKeyWithoutBytesIsRefused() {
        options.put(CU_JIT_ERROR_LOG_BUFFER);
        options.putInt(CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES, LOG_BYTES);
        refused(() -> load(Samples.BAD_PTX));
    }

    private void askForErrorLog() {
        options.putBytes(CU_JIT_ERROR_LOG_BUFFER, new byte[LOG_BYTES]);
        options.putInt(CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES, LOG_BYTES);
    }

    private int load(String ptx) {
        return cuModuleLoadDataJIT(module, Pointer.to(Samples.terminated(ptx)), options);
    }

    private CUlinkState link() {
        CUlinkState link = filled(new CUlinkState(), state -> cuLinkCreate(options, state));
        defer(() -> cuLinkDestroy(link));
        return link;
    }

    private void linkAndRun(String ptx) {
        CUlinkState link = link();
        add(link, ptx, "store.ptx");
        completeAndRun(link, new Pointer());
    }

    private void completeAndRun(CUlinkState link, Pointer image) {
        assertTrue(longOf(size -> cuLinkComplete(link, image, size)) > 0);
        cuModuleLoadDataEx(module, image, 0, new int[0], Pointer.to(new int[0]));
        Samples.assertStoreRuns(module);
    }

    private static void add(CUlinkState link, String ptx, String name) {
        byte[] text = Samples.terminated(ptx);
        cuLinkAddData(link, CU_JIT_INPUT_PTX, Pointer.to(text), text.length, name, null);
    }

    private static String relocatable(String source) {
        return Kernels.ptx(source, "--relocatable-device-code=true");
    }
}
