package jcuda.tests.behaviour;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static jcuda.driver.CUjit_option.CU_JIT_OPTIMIZATION_LEVEL;
import static jcuda.driver.CUmoduleLoadingMode.CU_MODULE_EAGER_LOADING;
import static jcuda.driver.CUmoduleLoadingMode.CU_MODULE_LAZY_LOADING;
import static jcuda.driver.CUresult.CUDA_ERROR_FILE_NOT_FOUND;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_PTX;
import static jcuda.driver.CUresult.CUDA_ERROR_NOT_FOUND;
import static jcuda.driver.JCudaDriver.cuFuncGetModule;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.driver.JCudaDriver.cuModuleGetGlobal;
import static jcuda.driver.JCudaDriver.cuModuleLoad;
import static jcuda.driver.JCudaDriver.cuModuleLoadData;
import static jcuda.driver.JCudaDriver.cuModuleLoadDataEx;
import static jcuda.driver.JCudaDriver.cuModuleLoadFatBinary;
import static jcuda.driver.JCudaDriver.cuModuleUnload;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUmodule;
import jcuda.driver.JCudaDriver;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsGpu;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@NeedsDevice
class ModuleTest {
    private final CUmodule module = new CUmodule();

    @Test
    void loadsAString() {
        cuModuleLoadData(module, Samples.STORE_PTX);
        Samples.assertStoreRuns(module);
    }

    @Test
    void loadsBytes() {
        cuModuleLoadData(module, Samples.terminated(Samples.STORE_PTX));
        Samples.assertStoreRuns(module);
    }

    @Test
    void loadsAFile(@TempDir Path folder) throws IOException {
        cuModuleLoad(module, Files.write(folder.resolve("store.ptx"), Samples.STORE_PTX.getBytes(UTF_8)).toString());
        Samples.assertStoreRuns(module);
    }

    @Test
    void loadsAFileWhoseNameIsNotAscii(@TempDir Path folder) throws IOException {
        // The last character lies outside the basic plane, where JNI's own UTF-8 differs from the real one.
        String name = "gr\u00f6\u00dfe \u6838 \ud83d\ude80.ptx";
        assumeTrue(Charset.forName(System.getProperty("sun.jnu.encoding")).newEncoder().canEncode(name),
            "needs a UTF-8 locale");
        cuModuleLoad(module, Files.write(folder.resolve(name), Samples.STORE_PTX.getBytes(UTF_8)).toString());
        Samples.assertStoreRuns(module);
    }

    @Test
    @NeedsGpu
    void loadsAFatBinary() {
        cuModuleLoadFatBinary(module, Samples.fatBinaryOf(Samples.STORE_PTX));
        Samples.assertStoreRuns(module);
    }

    @Test
    void loadsWithOptionsAsRawSlots() {
        Pointer values = Pointer.to(new long[] {2});
        cuModuleLoadDataEx(module, Samples.STORE_PTX, 1, new int[] {CU_JIT_OPTIMIZATION_LEVEL}, values);
        Samples.assertStoreRuns(module);
    }

    @Test
    void loadsFromADirectBufferAtAnOffset() {
        ByteBuffer image = Memory.direct(4096).putLong(-1).put(Samples.terminated(Samples.STORE_PTX));
        cuModuleLoadDataEx(module, Pointer.to(image).withByteOffset(Sizeof.LONG), 0, null, null);
        Samples.assertStoreRuns(module);
    }

    @Test
    void ptxNeedsNoFinalNul() {
        // A length that leaves no zero padding behind the array.
        byte[] ptx = String.format("%-512s", Samples.STORE_PTX).getBytes(US_ASCII);
        Samples.assertStoreRuns(filled(new CUmodule(), m -> cuModuleLoadData(m, ptx)));
        Samples.assertStoreRuns(filled(new CUmodule(), m -> cuModuleLoadDataEx(m, Pointer.to(ptx), 0, null, null)));

        ByteBuffer followedByJunk = Memory.direct(1024).put(ptx).put("### not PTX ###".getBytes(US_ASCII));
        ((Buffer) followedByJunk).position(0).limit(ptx.length);
        cuModuleLoadDataEx(module, Pointer.to(followedByJunk.slice()), 0, null, null);
        Samples.assertStoreRuns(module);
    }

    @Test
    void globalsAndConstantsAreReadAndWritten() {
        cuModuleLoadData(module, Samples.ptx());
        defer(() -> cuModuleUnload(module));
        CUdeviceptr counter = new CUdeviceptr();
        CUdeviceptr weights = new CUdeviceptr();
        assertEquals(4, longOf(bytes -> cuModuleGetGlobal(counter, bytes, module, "counter")));
        assertEquals(16, longOf(bytes -> cuModuleGetGlobal(weights, bytes, module, "weights")));
        Samples.assertInts(counter, 5);

        cuMemcpyHtoD(weights, Pointer.to(new int[] {0, 0, 0, 7}), 16);
        CUdeviceptr out = Memory.device(Sizeof.INT);
        Kernels.launch(Kernels.function(module, "weigh"), 1, 1, out);
        Samples.assertInts(out, 42);
        Samples.assertInts(counter, 6);
    }

    @Test
    void whatIsMissingIsNamedByItsCode(@TempDir Path folder) {
        CUmodule loaded = Kernels.module(Samples.STORE_PTX);
        driverError(CUDA_ERROR_NOT_FOUND, () -> Kernels.function(loaded, "absent"));
        driverError(CUDA_ERROR_NOT_FOUND, () -> cuModuleGetGlobal(new CUdeviceptr(), new long[1], loaded, "absent"));
        driverError(CUDA_ERROR_FILE_NOT_FOUND, () -> cuModuleLoad(module, folder.resolve("absent.ptx").toString()));
        driverError(CUDA_ERROR_INVALID_PTX, () -> cuModuleLoadData(module, Samples.BAD_PTX));
    }

    @Test
    void functionKnowsItsModule() {
        cuFuncGetModule(module, Samples.kernel("store"));
        assertEquals(Kernels.module(Samples.ptx()), module);
    }

    @Test
    void loadingModeIsEagerOrLazy() {
        int mode = intOf(JCudaDriver::cuModuleGetLoadingMode);
        assertTrue(mode == CU_MODULE_EAGER_LOADING || mode == CU_MODULE_LAZY_LOADING, "mode " + mode);
    }
}
