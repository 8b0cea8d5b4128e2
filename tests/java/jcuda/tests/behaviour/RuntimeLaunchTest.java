package jcuda.tests.behaviour;

import static java.nio.charset.StandardCharsets.UTF_8;
import static jcuda.driver.JCudaDriver.cuKernelGetFunction;
import static jcuda.driver.JCudaDriver.cuOccupancyAvailableDynamicSMemPerBlock;
import static jcuda.driver.JCudaDriver.cuOccupancyMaxActiveBlocksPerMultiprocessor;
import static jcuda.runtime.JCuda.cudaFuncGetAttributes;
import static jcuda.runtime.JCuda.cudaFuncGetName;
import static jcuda.runtime.JCuda.cudaFuncGetParamInfo;
import static jcuda.runtime.JCuda.cudaFuncSetAttribute;
import static jcuda.runtime.JCuda.cudaKernelSetAttributeForDevice;
import static jcuda.runtime.JCuda.cudaLaunchCooperativeKernel;
import static jcuda.runtime.JCuda.cudaLaunchKernel;
import static jcuda.runtime.JCuda.cudaLaunchKernelExC;
import static jcuda.runtime.JCuda.cudaLibraryEnumerateKernels;
import static jcuda.runtime.JCuda.cudaLibraryGetGlobal;
import static jcuda.runtime.JCuda.cudaLibraryGetKernel;
import static jcuda.runtime.JCuda.cudaLibraryGetKernelCount;
import static jcuda.runtime.JCuda.cudaLibraryGetManaged;
import static jcuda.runtime.JCuda.cudaLibraryGetUnifiedFunction;
import static jcuda.runtime.JCuda.cudaLibraryLoadData;
import static jcuda.runtime.JCuda.cudaLibraryLoadFromFile;
import static jcuda.runtime.JCuda.cudaLibraryUnload;
import static jcuda.runtime.JCuda.cudaOccupancyAvailableDynamicSMemPerBlock;
import static jcuda.runtime.JCuda.cudaOccupancyMaxActiveBlocksPerMultiprocessor;
import static jcuda.runtime.JCuda.cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags;
import static jcuda.runtime.JCuda.cudaOccupancyMaxActiveClusters;
import static jcuda.runtime.JCuda.cudaOccupancyMaxPotentialClusterSize;
import static jcuda.runtime.cudaError.cudaErrorInvalidPtx;
import static jcuda.runtime.cudaError.cudaErrorInvalidResourceHandle;
import static jcuda.runtime.cudaError.cudaErrorInvalidValue;
import static jcuda.runtime.cudaFuncAttribute.cudaFuncAttributeMaxDynamicSharedMemorySize;
import static jcuda.runtime.cudaFuncAttribute.cudaFuncAttributePreferredSharedMemoryCarveout;
import static jcuda.runtime.cudaLaunchAttributeID.cudaLaunchAttributeClusterDimension;
import static jcuda.runtime.cudaLaunchAttributeID.cudaLaunchAttributePriority;
import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Expect.runtimeError;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;
import static jcuda.tests.support.Outputs.stringOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import jcuda.CudaException;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUfunction;
import jcuda.driver.CUkernel;
import jcuda.runtime.JCuda;
import jcuda.runtime.cudaFuncAttributes;
import jcuda.runtime.cudaKernel_t;
import jcuda.runtime.cudaLaunchAttribute;
import jcuda.runtime.cudaLaunchConfig_t;
import jcuda.runtime.cudaLibrary_t;
import jcuda.runtime.cudaStream_t;
import jcuda.runtime.dim3;
import jcuda.tests.support.Cleanup;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsGpu;
import jcuda.tests.support.NeedsOurJar;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

@NeedsDevice
@NeedsOurJar
class RuntimeLaunchTest {
    private static final int[] SHAPE = {2, 3, 4, 5, 6, 7, 128};
    private static final dim3 GRID = new dim3(2, 3, 4);
    private static final dim3 BLOCK = new dim3(5, 6, 7);

    private cudaLibrary_t library;
    private cudaKernel_t shape;
    private CUdeviceptr out;

    @BeforeEach
    void load() {
        library = load(Libraries.ptx());
        shape = filled(new cudaKernel_t(), kernel -> cudaLibraryGetKernel(kernel, library, "shape"));
        out = Memory.device(SHAPE.length * Sizeof.INT);
    }

    @Test
    void launches() {
        cudaLaunchKernel(shape, GRID, BLOCK, Kernels.parameters(out), 128, new cudaStream_t(Streams.stream()));
        assertArrayEquals(SHAPE, Memory.ints(out, SHAPE.length));
    }

    @Test
    void launchesCooperatively() {
        cudaLaunchCooperativeKernel(shape, new dim3(), BLOCK, Kernels.parameters(out), 128, null);
        assertArrayEquals(new int[] {1, 1, 1, 5, 6, 7, 128}, Memory.ints(out, SHAPE.length));
    }

    @Test
    void launchesWithAConfiguration() {
        cudaLaunchAttribute priority = new cudaLaunchAttribute();
        priority.id = cudaLaunchAttributePriority;
        cudaLaunchConfig_t config = configWith(priority);
        config.dynamicSmemBytes = 128;
        cudaLaunchKernelExC(config, shape, Kernels.parameters(out));
        assertArrayEquals(SHAPE, Memory.ints(out, SHAPE.length));
    }

    @Test
    @NeedsGpu
    void launchesClustersAndTellsHowManyFit() {
        cudaKernel_t kernel = new cudaKernel_t(Libraries.hopperKernel("clusterShape"));
        cudaLaunchAttribute cluster = new cudaLaunchAttribute();
        cluster.id = cudaLaunchAttributeClusterDimension;
        cluster.val.clusterDim_x = 2;
        cluster.val.clusterDim_y = 3;
        cluster.val.clusterDim_z = 1;
        cudaLaunchConfig_t config = configWith(cluster);
        cudaLaunchKernelExC(config, kernel, Kernels.parameters(out));
        assertArrayEquals(new int[] {2, 3, 1}, Memory.ints(out, 3));
        assertTrue(intOf(size -> cudaOccupancyMaxPotentialClusterSize(size, kernel, config)) >= 6);
        assertTrue(intOf(count -> cudaOccupancyMaxActiveClusters(count, kernel, config)) > 0);
    }

    @Test
    void argumentsAreChecked() {
        refused(() -> cudaLaunchKernel(shape, GRID, BLOCK, Kernels.parameters(), 0, null), "'shape'", "takes 1");
        refused(() -> cudaLaunchKernelExC(new cudaLaunchConfig_t(), shape, Pointer.to(out)), "Wrap it");
        runtimeError(cudaErrorInvalidValue, () -> cudaLaunchKernel(shape, GRID, BLOCK, null, 0, null));
    }

    @Test
    void argumentsAreCheckedOnAThreadThatIsNewToCuda() throws InterruptedException, ExecutionException {
        Executable launch = () -> cudaLaunchKernel(shape, GRID, BLOCK, Kernels.parameters(), 0, null);
        CompletableFuture.runAsync(() -> refused(launch, "takes 1"), task -> new Thread(task).start()).get();
    }

    @Test
    void setsAndGetsAttributes() {
        cudaKernelSetAttributeForDevice(shape, cudaFuncAttributeMaxDynamicSharedMemorySize, 2048, 0);
        assertEquals(2048, attributes().maxDynamicSharedSizeBytes);
        cudaFuncSetAttribute(shape, cudaFuncAttributePreferredSharedMemoryCarveout, 50);
        assertEquals(50, attributes().preferredShmemCarveout);
        assertEquals(1024, attributes().maxThreadsPerBlock);
    }

    @Test
    @NeedsGpu
    void describesAKernel() {
        assertEquals("shape", stringOf(name -> cudaFuncGetName(name, shape)));
        long[] size = new long[1];
        assertEquals(0, longOf(offset -> cudaFuncGetParamInfo(shape, 0, offset, size)));
        assertEquals(Sizeof.POINTER, size[0]);
    }

    @Test
    void occupancyIsTheDrivers() {
        CUfunction function = filled(new CUfunction(), found -> cuKernelGetFunction(found, new CUkernel(shape)));
        int blocks = intOf(count -> cuOccupancyMaxActiveBlocksPerMultiprocessor(count, function, 256, 20_000));
        assertTrue(blocks > 0);
        assertEquals(blocks, intOf(count -> cudaOccupancyMaxActiveBlocksPerMultiprocessor(count, shape, 256, 20_000)));
        assertEquals(blocks,
            intOf(count -> cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(count, shape, 256, 20_000, 0)));
        assertEquals(longOf(bytes -> cuOccupancyAvailableDynamicSMemPerBlock(bytes, function, 2, 256)),
            longOf(bytes -> cudaOccupancyAvailableDynamicSMemPerBlock(bytes, shape, 2, 256)));
    }

    @Test
    void listsKernelsAndFindsVariables() {
        assertEquals(3, intOf(count -> cudaLibraryGetKernelCount(count, library)));
        cudaKernel_t[] kernels = filled(new cudaKernel_t[3], all -> cudaLibraryEnumerateKernels(all, 3, library));
        assertTrue(Arrays.asList(kernels).contains(shape));
        CUdeviceptr variable = new CUdeviceptr();
        assertEquals(Sizeof.INT, longOf(size -> cudaLibraryGetGlobal(variable, size, library, "counter")));
        assertEquals(41, Memory.ints(variable, 1)[0]);
        cudaLibraryGetManaged(variable, null, load(Libraries.MANAGED), "shared");
        assertEquals(7, Memory.ints(variable, 1)[0]);
    }

    @Test
    @NeedsGpu
    void aKernelIsNoUnifiedFunction() {
        runtimeError(cudaErrorInvalidValue, () -> cudaLibraryGetUnifiedFunction(new Pointer(), library, "count"));
    }

    @Test
    void aKernelFromAFileEndsWithItsLibrary(@TempDir Path folder) throws IOException {
        String file = Files.write(folder.resolve("library.ptx"), Libraries.ptx().getBytes(UTF_8)).toString();
        cudaLibrary_t own = filled(new cudaLibrary_t(), loaded -> cudaLibraryLoadFromFile(loaded, file, null, null));
        cudaKernel_t count = filled(new cudaKernel_t(), kernel -> cudaLibraryGetKernel(kernel, own, "count"));
        cudaLibraryUnload(own);
        runtimeError(cudaErrorInvalidResourceHandle, () -> cudaLaunchKernel(count, GRID, BLOCK, null, 0, null));
    }

    @Test
    void codeThatDoesNotCompileShowsTheLog() {
        CudaException thrown = runtimeError(cudaErrorInvalidPtx,
            () -> cudaLibraryGetKernel(new cudaKernel_t(), load(Libraries.BROKEN), "count"));
        contains(thrown.toString(), "The compiler's log", "frobnicate");
    }

    @Test
    @NeedsGpu
    void doublesNeedNoConversion() {
        assertArrayEquals(new double[] {Math.PI}, filled(new double[] {Math.PI}, JCuda::cudaSetDoubleForDevice));
        assertArrayEquals(new double[] {Math.PI}, filled(new double[] {Math.PI}, JCuda::cudaSetDoubleForHost));
    }

    private cudaFuncAttributes attributes() {
        return filled(new cudaFuncAttributes(), attributes -> cudaFuncGetAttributes(attributes, shape));
    }

    private static cudaLaunchConfig_t configWith(cudaLaunchAttribute attribute) {
        cudaLaunchConfig_t config = new cudaLaunchConfig_t();
        config.gridDim = GRID;
        config.blockDim = BLOCK;
        config.attrs = new cudaLaunchAttribute[] {attribute};
        config.numAttrs = 1;
        return config;
    }

    private static cudaLibrary_t load(String ptx) {
        cudaLibrary_t loaded = filled(new cudaLibrary_t(), empty -> cudaLibraryLoadData(empty, ptx, null, null));
        Cleanup.defer(() -> cudaLibraryUnload(loaded));
        return loaded;
    }
}
