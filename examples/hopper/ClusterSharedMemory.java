import static jcuda.driver.CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION;
import static jcuda.driver.JCudaDriver.cuCtxCreate;
import static jcuda.driver.JCudaDriver.cuCtxDestroy;
import static jcuda.driver.JCudaDriver.cuDeviceGet;
import static jcuda.driver.JCudaDriver.cuInit;
import static jcuda.driver.JCudaDriver.cuLaunchKernelEx;
import static jcuda.driver.JCudaDriver.cuLibraryGetKernel;
import static jcuda.driver.JCudaDriver.cuLibraryLoadData;
import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoH;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.driver.JCudaDriver.cuOccupancyMaxActiveClusters;
import static jcuda.nvrtc.JNvrtc.nvrtcCompileProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcCreateProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcDestroyProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcGetPTX;

import java.util.stream.IntStream;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdevice;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUfunction;
import jcuda.driver.CUkernel;
import jcuda.driver.CUlaunchAttribute;
import jcuda.driver.CUlaunchConfig;
import jcuda.driver.CUlibrary;
import jcuda.driver.JCudaDriver;
import jcuda.nvrtc.JNvrtc;
import jcuda.nvrtc.nvrtcProgram;

/**
 * Reverses an array that is spread over the shared memory of a thread-block cluster: each block writes its part into
 * another block's shared memory. It needs compute capability 9.0.
 */
public final class ClusterSharedMemory {
    private static final int THREADS = 256;
    private static final int CLUSTER_BLOCKS = 4;
    private static final int CLUSTERS = 100;
    private static final int PER_CLUSTER = THREADS * CLUSTER_BLOCKS;
    private static final int LENGTH = PER_CLUSTER * CLUSTERS;
    private static final long BYTES = (long) LENGTH * Sizeof.INT;
    private static final String SOURCE = String.join("\n",
        "__device__ void syncCluster() {",
        "    __cluster_barrier_arrive();",
        "    __cluster_barrier_wait();",
        "}",
        "extern \"C\" __global__ void reverse(int *values) {",
        "    extern __shared__ int own[];",
        "    int i = blockIdx.x * blockDim.x + threadIdx.x;",
        "    unsigned opposite = __clusterSizeInBlocks() - 1 - __clusterRelativeBlockRank();",
        "    syncCluster();  // A block's shared memory exists only once the block has started.",
        "    int *theirs = (int *) __cluster_map_shared_rank(own, opposite);",
        "    theirs[blockDim.x - 1 - threadIdx.x] = values[i];",
        "    syncCluster();",
        "    values[i] = own[threadIdx.x];",
        "}");

    private ClusterSharedMemory() {
    }

    public static void main(String[] args) {
        JCudaDriver.setExceptionsEnabled(true);
        JNvrtc.setExceptionsEnabled(true);
        CUdevice device = new CUdevice();
        CUcontext context = new CUcontext();
        cuInit(0);
        cuDeviceGet(device, 0);
        cuCtxCreate(context, 0, device);
        CUfunction reverse = compile();

        CUlaunchAttribute cluster = new CUlaunchAttribute();
        cluster.id = CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION;
        cluster.value.clusterDim_x = CLUSTER_BLOCKS;
        cluster.value.clusterDim_y = 1;
        cluster.value.clusterDim_z = 1;
        CUlaunchConfig config = new CUlaunchConfig();
        config.gridDimX = CLUSTERS * CLUSTER_BLOCKS;
        config.blockDimX = THREADS;
        config.sharedMemBytes = THREADS * Sizeof.INT;
        config.attrs = new CUlaunchAttribute[] {cluster};
        config.numAttrs = 1;
        int[] atOnce = new int[1];
        cuOccupancyMaxActiveClusters(atOnce, reverse, config);

        int[] values = IntStream.range(0, LENGTH).toArray();
        CUdeviceptr onDevice = new CUdeviceptr();
        cuMemAlloc(onDevice, BYTES);
        cuMemcpyHtoD(onDevice, Pointer.to(values), BYTES);
        cuLaunchKernelEx(config, reverse, Pointer.to(Pointer.to(onDevice)), null);
        cuMemcpyDtoH(Pointer.to(values), onDevice, BYTES);
        cuCtxDestroy(context);

        for (int i = 0; i < LENGTH; i++) {
            int expected = i / PER_CLUSTER * PER_CLUSTER + PER_CLUSTER - 1 - i % PER_CLUSTER;
            if (values[i] != expected) {
                throw new IllegalStateException("Value " + i + " is " + values[i] + ", not " + expected);
            }
        }
        System.out.printf("%d clusters of %d blocks each reversed %d values. This device runs %d such clusters"
            + " at once.%n", CLUSTERS, CLUSTER_BLOCKS, PER_CLUSTER, atOnce[0]);
    }

    private static CUfunction compile() {
        nvrtcProgram program = new nvrtcProgram();
        String[] ptx = new String[1];
        nvrtcCreateProgram(program, SOURCE, "reverse.cu", 0, null, null);
        nvrtcCompileProgram(program, 1, new String[] {"--gpu-architecture=compute_90"});
        nvrtcGetPTX(program, ptx);
        nvrtcDestroyProgram(program);

        CUlibrary library = new CUlibrary();
        CUkernel kernel = new CUkernel();
        cuLibraryLoadData(library, ptx[0], null, null);
        cuLibraryGetKernel(kernel, library, "reverse");
        return new CUfunction(kernel);
    }
}
