package jcuda.tests.behaviour;

import static jcuda.driver.JCudaDriver.cuCtxCreate;
import static jcuda.driver.JCudaDriver.cuCtxDestroy;
import static jcuda.driver.JCudaDriver.cuCtxSetCurrent;
import static jcuda.driver.JCudaDriver.cuFuncGetParamInfo;
import static jcuda.driver.JCudaDriver.cuGraphKernelNodeGetParams;
import static jcuda.driver.JCudaDriver.cuLaunchKernel;
import static jcuda.driver.JCudaDriver.cuLibraryGetKernel;
import static jcuda.driver.JCudaDriver.cuLibraryLoadData;
import static jcuda.driver.JCudaDriver.cuLibraryUnload;
import static jcuda.driver.JCudaDriver.cuLogsCurrent;
import static jcuda.driver.JCudaDriver.cuLogsDumpToMemory;
import static jcuda.driver.JCudaDriver.cuModuleLoadData;
import static jcuda.driver.JCudaDriver.cuModuleUnload;
import static jcuda.driver.JCudaDriver.cuStreamCreate;
import static jcuda.driver.JCudaDriver.cuStreamDestroy;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.stringOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import jcuda.CudaException;
import jcuda.Interop;
import jcuda.Pointer;
import jcuda.driver.CUDA_KERNEL_NODE_PARAMS;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUfunction;
import jcuda.driver.CUkernel;
import jcuda.driver.CUlibrary;
import jcuda.driver.CUmodule;
import jcuda.driver.CUstream;
import jcuda.driver.JCudaDriver;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.Gpu;
import jcuda.gpu.Grid;
import jcuda.gpu.Kernel;
import jcuda.gpu.Source;
import jcuda.tests.support.Device;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsGpu;
import jcuda.tests.support.NeedsOurJar;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** For a correct program the binding makes no call that fails, which the driver logs and compute-sanitizer reports. */
@NeedsDevice
@NeedsGpu
@NeedsOurJar
class CleanLogTest {
    private static final Path NVCC = Paths.get("/usr/local/cuda/bin/nvcc");

    private int[] start;

    @BeforeEach
    void markTheLog() {
        assumeTrue(intOf(JCudaDriver::cuDriverGetVersion) >= 12090, "needs a GPU with a driver for CUDA 12.9");
        Samples.kernel("store");
        start = filled(new int[1], position -> cuLogsCurrent(position, 0));
    }

    private String log() {
        return stringOf(log -> cuLogsDumpToMemory(start, log, new long[] {4096}, 0));
    }

    @Test
    void aFailingQueryShowsInTheLog() {
        assertThrows(CudaException.class, () -> cuFuncGetParamInfo(Samples.kernel("store"), 2, new long[1], null));
        assertNotEquals("", log());
    }

    @Test
    void ptx() {
        assertCleanOnEveryRoute(Samples.terminated(Samples.STORE_PTX));
        assertCleanOnEveryRoute(Samples.fatBinaryOf(Samples.STORE_PTX));
    }

    @ParameterizedTest
    @ValueSource(strings = {"-cubin", "-fatbin --compress-mode=none", "-fatbin --compress-mode=speed",
        "-fatbin --compress-mode=size"})
    void whatNvccWrites(String options, @TempDir Path folder) throws IOException, InterruptedException {
        assumeTrue(Files.exists(NVCC), "needs a GPU host with the toolkit");
        Files.write(folder.resolve("in.ptx"), Samples.STORE_PTX.getBytes(StandardCharsets.UTF_8));
        String compress = options.contains("none") ? "" : " -Xfatbin=-compress-all";
        String command = NVCC + " " + options + compress + " -arch=sm_" + Device.architecture() + " in.ptx -o out";
        ProcessBuilder nvcc = new ProcessBuilder(command.split(" ")).directory(folder.toFile()).inheritIO();
        assertEquals(0, nvcc.start().waitFor());
        assertCleanOnEveryRoute(Files.readAllBytes(folder.resolve("out")));
    }

    @Test
    void typedLaunchesWhateverContextIsCurrent() {
        try (Gpu gpu = Gpu.open()) {
            Kernel store = gpu.compile(Source.ptx(Samples.STORE_PTX)).kernel("store");
            DeviceArray<int[]> target = gpu.upload(new int[1]);
            CUcontext other = filled(new CUcontext(), made -> cuCtxCreate(made, 0, Device.handle()));
            store.launch(Grid.blocks(1).threads(1), target, 1);
            assertArrayEquals(new int[] {1}, target.toArray());
            cuCtxDestroy(other);
            cuCtxSetCurrent(null);
            store.launch(Grid.blocks(1).threads(1), target, 2);
            assertArrayEquals(new int[] {2}, target.toArray());
        }
        Device.makeCurrent();
        assertEquals("", log());
    }

    /** Each route has a kernel that has not been used before. */
    private void assertCleanOnEveryRoute(byte[] code) {
        CUdeviceptr target = Memory.device(4);
        launch(function(code), null, Kernels.parameters(target, 1, 0L));
        Samples.assertInts(target, 1);
        assertEquals("", log(), "with a surplus entry");

        Pointer list = Memory.pinned(32);
        long address = Interop.addressOf(list);
        list.getByteBuffer().putLong(address + 16).putLong(address + 24).putLong(Interop.addressOf(target)).putInt(2);
        launch(function(code), null, list);
        Samples.assertInts(target, 2);
        assertEquals("", log(), "with a list in the program's own memory");

        CUstream stream = filled(new CUstream(), made -> cuStreamCreate(made, 0));
        defer(() -> cuStreamDestroy(stream));
        CUfunction ofLibrary = new CUfunction(kernel(code));
        cuCtxSetCurrent(null);
        launch(ofLibrary, stream, Kernels.parameters(target, 3));
        Device.makeCurrent();
        Samples.assertInts(target, 3);
        assertEquals("", log(), "with no context current");

        CUDA_KERNEL_NODE_PARAMS node = Graphs.launch("store", 1, target, 4);
        node.func = null;
        node.kern = kernel(code);
        CUDA_KERNEL_NODE_PARAMS read = new CUDA_KERNEL_NODE_PARAMS();
        cuGraphKernelNodeGetParams(Graphs.kernel(Graphs.graph(), node), read);
        assertEquals("", log(), "reading back a node of a library's kernel");
        launch(function(code), null, read.kernelParams);
        Samples.assertInts(target, 4);
    }

    private static void launch(CUfunction function, CUstream stream, Pointer parameters) {
        cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, stream, parameters, null);
    }

    private static CUfunction function(byte[] code) {
        CUmodule module = filled(new CUmodule(), made -> cuModuleLoadData(made, code));
        defer(() -> cuModuleUnload(module));
        return Kernels.function(module, "store");
    }

    private static CUkernel kernel(byte[] code) {
        CUlibrary library = filled(new CUlibrary(), made -> cuLibraryLoadData(made, Pointer.to(code), null, null));
        defer(() -> cuLibraryUnload(library));
        return filled(new CUkernel(), found -> cuLibraryGetKernel(found, library, "store"));
    }
}
