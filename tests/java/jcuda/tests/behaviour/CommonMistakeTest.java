package jcuda.tests.behaviour;

import static jcuda.driver.CUresult.CUDA_ERROR_OUT_OF_MEMORY;
import static jcuda.driver.JCudaDriver.cuGraphExecKernelNodeSetParams;
import static jcuda.driver.JCudaDriver.cuGraphKernelNodeSetParams;
import static jcuda.driver.JCudaDriver.cuLaunchCooperativeKernel;
import static jcuda.driver.JCudaDriver.cuLaunchKernel;
import static jcuda.driver.JCudaDriver.cuLaunchKernelEx;
import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuMemGetInfo;
import static jcuda.driver.JCudaDriver.cuModuleLoadData;
import static jcuda.driver.JCudaDriver.cuModuleUnload;
import static jcuda.runtime.JCuda.cudaDeviceSynchronize;
import static jcuda.runtime.JCuda.cudaFree;
import static jcuda.runtime.JCuda.cudaGetLastError;
import static jcuda.runtime.JCuda.cudaMalloc;
import static jcuda.runtime.JCuda.cudaPeekAtLastError;
import static jcuda.runtime.JCuda.cudaSetDevice;
import static jcuda.runtime.JCuda.cudaStreamDestroy;
import static jcuda.runtime.JCuda.cudaStreamQuery;
import static jcuda.runtime.cudaError.cudaErrorInvalidDevice;
import static jcuda.runtime.cudaError.cudaErrorInvalidResourceHandle;
import static jcuda.runtime.cudaError.cudaErrorInvalidValue;
import static jcuda.runtime.cudaError.cudaSuccess;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Expect.runtimeError;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import jcuda.CudaException;
import jcuda.Pointer;
import jcuda.driver.CUDA_KERNEL_NODE_PARAMS;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUfunction;
import jcuda.driver.CUgraph;
import jcuda.driver.CUgraphExec;
import jcuda.driver.CUgraphNode;
import jcuda.driver.CUlaunchConfig;
import jcuda.driver.CUmodule;
import jcuda.runtime.JCuda;
import jcuda.runtime.cudaStream_t;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsOurJar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** What a program learns about the mistakes that are made most. */
@NeedsDevice
@NeedsOurJar
class CommonMistakeTest {
    private static void assertExplained(Executable call, String... parts) {
        contains(assertThrows(CudaException.class, call).toString(), parts);
    }

    @Test
    void sizeOfZeroOrLessIsNamed() {
        assertExplained(() -> cuMemAlloc(new CUdeviceptr(), 0), "The size is 0 bytes");
        assertExplained(() -> cuMemAlloc(new CUdeviceptr(), -8), "The size is -8 bytes", "overflowed");
        CUfunction nothing = Samples.kernel("nothing");
        assertExplained(() -> Kernels.launch(nothing, 0, 32), "The grid is [0, 1, 1] and the block is [32, 1, 1]");
        assertExplained(() -> Kernels.launch(nothing, 1, -1), "the block is [-1, 1, 1]", "at least 1");
    }

    @Test
    void secondFreeIsNamed() {
        Pointer memory = filled(new Pointer(), made -> cudaMalloc(made, 8));
        cudaFree(memory);
        contains(runtimeError(cudaErrorInvalidValue, () -> cudaFree(memory)).toString(), "was freed before");
    }

    @Test
    void lackOfMemoryGivesTheBytesAskedForAndFree() {
        long total = longOf(all -> cuMemGetInfo(new long[1], all));
        String report =
            driverError(CUDA_ERROR_OUT_OF_MEMORY, () -> cuMemAlloc(new CUdeviceptr(), 2 * total)).toString();
        assertTrue(report.matches("(?s).*asked for " + 2 * total + " bytes, and \\d+ of the device's " + total + " .*"),
            report);
    }

    @Test
    void kernelIsNamedAsInItsSource() {
        CUfunction kernel = Kernels.fromPtx(Samples.STORE_PTX.replace("store", "_ZN2ns5storeEPii"), "_ZN2ns5storeEPii");
        refused(() -> Kernels.launch(kernel, 1, 1, Memory.device(4)), "kernel 'ns::store(int*, int)'", "it takes 2");
    }

    @Test
    void refusalIsTheLastErrorUntilALaterOne() {
        cudaStream_t stream = filled(new cudaStream_t(), JCuda::cudaStreamCreate);
        cudaStreamDestroy(stream);
        JCuda.setExceptionsEnabled(false);
        assertEquals(cudaErrorInvalidDevice, cudaSetDevice(1000));
        assertEquals(cudaErrorInvalidResourceHandle, cudaStreamQuery(stream));
        assertEquals(cudaSuccess, cudaDeviceSynchronize());
        assertEquals(cudaSuccess, CompletableFuture.supplyAsync(JCuda::cudaGetLastError).join());
        assertEquals(cudaErrorInvalidResourceHandle, cudaPeekAtLastError());
        assertEquals(cudaErrorInvalidResourceHandle, cudaGetLastError());
        assertEquals(cudaSuccess, cudaGetLastError());

        cudaStreamQuery(stream);
        cudaSetDevice(1000);
        assertEquals(cudaErrorInvalidDevice, cudaGetLastError());
        assertEquals(cudaSuccess, cudaGetLastError());
    }

    @Test
    void tooFewArgumentsAreRefusedOnEveryRouteAtAKernelsFirstUse() {
        CUgraph graph = Graphs.graph();
        CUDA_KERNEL_NODE_PARAMS launch = Graphs.launch("store", 1, Memory.device(4), 1);
        CUgraphNode node = Graphs.kernel(graph, launch);
        CUgraphExec executable = Graphs.executable(graph);
        launch.kernelParams = Kernels.parameters(Memory.device(4));
        CUlaunchConfig config = new CUlaunchConfig();
        List<Executable> routes = Arrays.asList(
            () -> cuLaunchKernel(launch.func, 1, 1, 1, 1, 1, 1, 0, null, launch.kernelParams, null),
            () -> cuLaunchKernelEx(config, launch.func, launch.kernelParams, null),
            () -> cuLaunchCooperativeKernel(launch.func, 1, 1, 1, 1, 1, 1, 0, null, launch.kernelParams),
            () -> Graphs.kernel(graph, launch), () -> cuGraphKernelNodeSetParams(node, launch),
            () -> cuGraphExecKernelNodeSetParams(executable, node, launch));
        for (Executable route : routes) {
            CUmodule module = filled(new CUmodule(), made -> cuModuleLoadData(made, Samples.STORE_PTX));
            defer(() -> cuModuleUnload(module));
            launch.func = Kernels.function(module, "store");
            refused(route, "it takes 2, and 1 are given");
        }
    }
}
