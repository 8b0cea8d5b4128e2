package jcuda.tests.behaviour;

import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN;
import static jcuda.driver.CUfunc_cache.CU_FUNC_CACHE_PREFER_SHARED;
import static jcuda.driver.CUfunction_attribute.CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
import static jcuda.driver.CUfunction_attribute.CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK;
import static jcuda.driver.CUresult.CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.CUresult.CUDA_SUCCESS;
import static jcuda.driver.CUsharedconfig.CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE;
import static jcuda.driver.JCudaDriver.CU_LAUNCH_PARAM_BUFFER_POINTER;
import static jcuda.driver.JCudaDriver.CU_LAUNCH_PARAM_BUFFER_SIZE;
import static jcuda.driver.JCudaDriver.CU_LAUNCH_PARAM_END;
import static jcuda.driver.JCudaDriver.cuFuncGetAttribute;
import static jcuda.driver.JCudaDriver.cuFuncSetAttribute;
import static jcuda.driver.JCudaDriver.cuFuncSetBlockShape;
import static jcuda.driver.JCudaDriver.cuFuncSetCacheConfig;
import static jcuda.driver.JCudaDriver.cuFuncSetSharedMemConfig;
import static jcuda.driver.JCudaDriver.cuFuncSetSharedSize;
import static jcuda.driver.JCudaDriver.cuLaunch;
import static jcuda.driver.JCudaDriver.cuLaunchCooperativeKernel;
import static jcuda.driver.JCudaDriver.cuLaunchCooperativeKernelMultiDevice;
import static jcuda.driver.JCudaDriver.cuLaunchGrid;
import static jcuda.driver.JCudaDriver.cuLaunchGridAsync;
import static jcuda.driver.JCudaDriver.cuLaunchKernel;
import static jcuda.driver.JCudaDriver.cuParamSetSize;
import static jcuda.driver.JCudaDriver.cuParamSetf;
import static jcuda.driver.JCudaDriver.cuParamSeti;
import static jcuda.driver.JCudaDriver.cuParamSetv;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Outputs.intOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.FutureTask;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUDA_LAUNCH_PARAMS;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUfunction;
import jcuda.tests.support.Device;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;

@NeedsDevice
class LaunchTest {
    @Test
    void parametersOfEveryTypeArrive() {
        CUdeviceptr out = Memory.device(7 * Sizeof.DOUBLE);
        launch("everyType", Pointer.to(
            Pointer.to(new byte[] {-1}), Pointer.to(new double[] {2.5}), Pointer.to(new short[] {-3}),
            Pointer.to(new long[] {1L << 40}), Pointer.to(new float[] {5.5f}), Pointer.to(new char[] {0xfffe}),
            Pointer.to(new int[] {-7}), Pointer.to(out)));
        assertArrayEquals(new double[] {-1, 2.5, -3, 1L << 40, 5.5, 0xfffe, -7}, Memory.doubles(out, 7));
    }

    @Test
    void valueComesFromAnyKindOfHostMemoryAtItsOffset() {
        Pointer pinned = Memory.pinned(8);
        pinned.getByteBuffer().putInt(4, 42);
        for (Pointer value : Arrays.asList(
                Pointer.to(new int[] {0, 42}), Pointer.to(new long[] {42L << 32}), pinned,
                Pointer.to(IntBuffer.wrap(new int[] {0, 42})), Pointer.to(Memory.direct(8).putInt(4, 42)))) {
            CUdeviceptr out = Memory.device(8);
            launch("store", Pointer.to(Pointer.to(out.withByteOffset(4)), value.withByteOffset(4)));
            Samples.assertInts(out, 0, 42);
        }
    }

    @Test
    void structIsPassedByValue() {
        CUdeviceptr out = Memory.device(16 * Sizeof.INT);
        Pointer parameters = Pointer.to(Pointer.to(Samples.ramp(16)), Pointer.to(out));
        cuLaunchKernel(Samples.kernel("unpack"), 1, 1, 1, 16, 1, 1, 0, null, parameters, null);
        Samples.assertInts(out, Samples.ramp(16));
    }

    @Test
    void kernelWithoutParametersTakesNullOrAnEmptyList() {
        assertEquals(CUDA_SUCCESS, launch("nothing", null));
        assertEquals(CUDA_SUCCESS, launch("nothing", Kernels.parameters()));
    }

    @Test
    void allSixDimensionsArrive() {
        CUdeviceptr out = Memory.device(7 * Sizeof.INT);
        cuLaunchKernel(Samples.kernel("shape"), 2, 3, 4, 5, 6, 7, 0, Streams.stream(), Kernels.parameters(out), null);
        Samples.assertInts(out, 2, 3, 4, 5, 6, 7, 5040);
    }

    @Test
    void dynamicSharedMemoryCanBeRaisedAboveItsDefaultLimit() {
        int bytes = Device.attribute(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN);
        CUfunction reverse = Samples.kernel("reverse");
        int limit = CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES;
        cuFuncSetAttribute(reverse, limit, bytes);
        assertEquals(bytes, intOf(value -> cuFuncGetAttribute(value, limit, reverse)));
        cuFuncSetCacheConfig(reverse, CU_FUNC_CACHE_PREFER_SHARED);
        cuFuncSetSharedMemConfig(reverse, CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE);

        CUdeviceptr values = Memory.upload(1, 2, 3, 4);
        cuLaunchKernel(reverse, 1, 1, 1, 4, 1, 1, bytes, null, Kernels.parameters(values, bytes / Sizeof.INT), null);
        Samples.assertInts(values, 4, 3, 2, 1);
    }

    @Test
    void parametersComePackedThroughExtra() {
        CUdeviceptr out = Memory.device(Sizeof.INT);
        ByteBuffer packed = ByteBuffer.allocate(12).order(ByteOrder.nativeOrder());
        packed.putLong(Fields.address(out)).putInt(42);
        Pointer extra = Pointer.to(CU_LAUNCH_PARAM_BUFFER_POINTER, Pointer.to(packed.array()),
            CU_LAUNCH_PARAM_BUFFER_SIZE, Pointer.to(new long[] {12}), CU_LAUNCH_PARAM_END);
        cuLaunchKernel(Samples.kernel("store"), 1, 1, 1, 1, 1, 1, 0, null, null, extra);
        Samples.assertInts(out, 42);
    }

    @Test
    void blockLargerThanTheFunctionAllowsIsCudasError() {
        CUfunction nothing = Samples.kernel("nothing");
        int most = intOf(value -> cuFuncGetAttribute(value, CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, nothing));
        assertEquals(1024, most);
        driverError(CUDA_ERROR_INVALID_VALUE, () -> Kernels.launch(nothing, 1, most + 1));
    }

    @Test
    void launchAllocatesNothingInTheJavaHeap() {
        int launches = 2000;
        CUfunction store = Samples.kernel("store");
        Pointer parameters = Kernels.parameters(Memory.device(Sizeof.INT), 1);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        // Loading, linking and the JIT allocate in some rounds. A launch that allocated would do so in all.
        long[] allocated = new long[6];
        for (int round = 0; round < allocated.length; round++) {
            long before = threads.getThreadAllocatedBytes(Thread.currentThread().getId());
            for (int launch = 0; launch < launches; launch++) {
                cuLaunchKernel(store, 1, 1, 1, 1, 1, 1, 0, null, parameters, null);
            }
            allocated[round] = threads.getThreadAllocatedBytes(Thread.currentThread().getId()) - before;
        }
        assertEquals(0, Arrays.stream(allocated).min().getAsLong() / launches, Arrays.toString(allocated));
    }

    /** NVIDIA's grid groups find their workspace in these registers, and are valid only if there is one. */
    @Test
    void cooperativeLaunchHasAGridWorkspace() {
        CUfunction probe = Kernels.fromPtx(Kernels.PTX_HEADER + ".entry probe(.param .u64 out) { .reg .u64 a;"
            + " .reg .b32 r, low; ld.param.u64 a, [out]; mov.b32 r, %envreg1; mov.b32 low, %envreg2;"
            + " or.b32 r, r, low; min.u32 r, r, 1; st.u32 [a], r; }", "probe");
        CUdeviceptr found = Memory.upload(-1);
        cuLaunchCooperativeKernel(probe, 1, 1, 1, 1, 1, 1, 0, null, Kernels.parameters(found));
        Samples.assertInts(found, 1);
    }

    @Test
    void cooperativeLaunchRunsOnlyAGridThatFits() {
        CUdeviceptr values = Memory.upload(1, 2, 3, 4);
        CUfunction scale = Samples.kernel("scale");
        Pointer parameters = Kernels.parameters(values, 10);
        cuLaunchCooperativeKernel(scale, 2, 1, 1, 2, 1, 1, 0, null, parameters);
        Samples.assertInts(values, 10, 20, 30, 40);
        driverError(CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE,
            () -> cuLaunchCooperativeKernel(Samples.kernel("nothing"), 1 << 20, 1, 1, 1024, 1, 1, 0, null, null));
    }

    @Test
    void multiDeviceLaunchRunsOnOneDevice() {
        CUdeviceptr out = Memory.device(7 * Sizeof.INT);
        CUDA_LAUNCH_PARAMS launch = new CUDA_LAUNCH_PARAMS();
        launch.function = Samples.kernel("shape");
        launch.gridDimX = 2;
        launch.gridDimY = 1;
        launch.gridDimZ = 1;
        launch.blockDimX = 3;
        launch.blockDimY = 4;
        launch.blockDimZ = 5;
        launch.hStream = Streams.stream();
        launch.kernelParams = Kernels.parameters(out);
        cuLaunchCooperativeKernelMultiDevice(new CUDA_LAUNCH_PARAMS[] {launch}, 1, 0);
        Samples.assertInts(out, 2, 1, 1, 3, 4, 5, 120);
    }

    @Test
    void legacyLaunchesUseWhatWasSetOnTheFunction() {
        CUdeviceptr values = Memory.upload(new float[] {1, 2, 3, 4});
        CUfunction kernel = Samples.kernel("scaleFloats");
        cuParamSetv(kernel, 0, Pointer.to(values), Sizeof.POINTER);
        cuParamSetf(kernel, 8, 2f);
        cuParamSeti(kernel, 12, 1);
        cuParamSetSize(kernel, 16);
        cuFuncSetBlockShape(kernel, 1, 1, 1);
        cuFuncSetSharedSize(kernel, 0);

        cuLaunchGrid(kernel, 2, 2);
        assertArrayEquals(new float[] {3, 5, 7, 9}, Memory.floats(values, 4));
        cuLaunchGridAsync(kernel, 2, 1, Streams.stream());
        assertArrayEquals(new float[] {7, 11, 7, 9}, Memory.floats(values, 4));
        cuLaunch(kernel);
        assertArrayEquals(new float[] {15, 11, 7, 9}, Memory.floats(values, 4));
    }

    @Test
    void threadsLaunchAtOnceWithoutMixingTheirParameters() throws Exception {
        int threads = 8;
        int launches = 200;
        CUfunction store = Samples.kernel("store");
        CUdeviceptr out = Memory.device((long) threads * launches * Sizeof.INT);
        List<FutureTask<Void>> tasks = new ArrayList<>();
        for (int thread = 0; thread < threads; thread++) {
            int first = thread * launches;
            tasks.add(new FutureTask<>(() -> {
                Device.makeCurrent();
                for (int i = first; i < first + launches; i++) {
                    Kernels.launch(store, 1, 1, out.withByteOffset((long) i * Sizeof.INT), i + 1);
                }
            }, null));
        }
        tasks.forEach(task -> new Thread(task).start());
        for (FutureTask<Void> task : tasks) {
            task.get();
        }
        Samples.assertInts(out, Samples.ramp(threads * launches));
    }

    private static int launch(String kernel, Pointer parameters) {
        return cuLaunchKernel(Samples.kernel(kernel), 1, 1, 1, 1, 1, 1, 0, null, parameters, null);
    }
}
