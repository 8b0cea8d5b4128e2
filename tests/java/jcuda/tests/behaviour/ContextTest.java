package jcuda.tests.behaviour;

import static jcuda.driver.CUctx_flags.CU_CTX_SCHED_AUTO;
import static jcuda.driver.CUctx_flags.CU_CTX_SCHED_BLOCKING_SYNC;
import static jcuda.driver.CUctx_flags.CU_CTX_SCHED_MASK;
import static jcuda.driver.CUctx_flags.CU_CTX_SCHED_SPIN;
import static jcuda.driver.CUctx_flags.CU_CTX_SCHED_YIELD;
import static jcuda.driver.CUfunc_cache.CU_FUNC_CACHE_PREFER_EQUAL;
import static jcuda.driver.CUfunc_cache.CU_FUNC_CACHE_PREFER_L1;
import static jcuda.driver.CUfunc_cache.CU_FUNC_CACHE_PREFER_NONE;
import static jcuda.driver.CUlimit.CU_LIMIT_STACK_SIZE;
import static jcuda.driver.CUpointer_attribute.CU_POINTER_ATTRIBUTE_CONTEXT;
import static jcuda.driver.CUresult.CUDA_SUCCESS;
import static jcuda.driver.CUsharedconfig.CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE;
import static jcuda.driver.JCudaDriver.cuCtxAttach;
import static jcuda.driver.JCudaDriver.cuCtxCreate;
import static jcuda.driver.JCudaDriver.cuCtxDestroy;
import static jcuda.driver.JCudaDriver.cuCtxDetach;
import static jcuda.driver.JCudaDriver.cuCtxGetApiVersion;
import static jcuda.driver.JCudaDriver.cuCtxGetId;
import static jcuda.driver.JCudaDriver.cuCtxGetLimit;
import static jcuda.driver.JCudaDriver.cuCtxPushCurrent;
import static jcuda.driver.JCudaDriver.cuCtxResetPersistingL2Cache;
import static jcuda.driver.JCudaDriver.cuCtxSetCacheConfig;
import static jcuda.driver.JCudaDriver.cuCtxSetCurrent;
import static jcuda.driver.JCudaDriver.cuCtxSetLimit;
import static jcuda.driver.JCudaDriver.cuCtxSetSharedMemConfig;
import static jcuda.driver.JCudaDriver.cuDevicePrimaryCtxGetState;
import static jcuda.driver.JCudaDriver.cuDevicePrimaryCtxRelease;
import static jcuda.driver.JCudaDriver.cuDevicePrimaryCtxReset;
import static jcuda.driver.JCudaDriver.cuDevicePrimaryCtxRetain;
import static jcuda.driver.JCudaDriver.cuDevicePrimaryCtxSetFlags;
import static jcuda.driver.JCudaDriver.cuPointerGetAttribute;
import static jcuda.driver.JCudaDriver.cuStreamQuery;
import static jcuda.runtime.JCuda.cudaCtxResetPersistingL2Cache;
import static jcuda.runtime.JCuda.cudaDeviceGetLimit;
import static jcuda.runtime.JCuda.cudaDeviceReset;
import static jcuda.runtime.JCuda.cudaDeviceScheduleMask;
import static jcuda.runtime.JCuda.cudaDeviceScheduleSpin;
import static jcuda.runtime.JCuda.cudaDeviceScheduleYield;
import static jcuda.runtime.JCuda.cudaDeviceSetCacheConfig;
import static jcuda.runtime.JCuda.cudaDeviceSetLimit;
import static jcuda.runtime.JCuda.cudaDeviceSetSharedMemConfig;
import static jcuda.runtime.JCuda.cudaFree;
import static jcuda.runtime.JCuda.cudaMalloc;
import static jcuda.runtime.JCuda.cudaMemcpy;
import static jcuda.runtime.JCuda.cudaSetDeviceFlags;
import static jcuda.runtime.JCuda.cudaThreadExit;
import static jcuda.runtime.JCuda.cudaThreadGetLimit;
import static jcuda.runtime.JCuda.cudaThreadSetCacheConfig;
import static jcuda.runtime.JCuda.cudaThreadSetLimit;
import static jcuda.runtime.cudaError.cudaSuccess;
import static jcuda.runtime.cudaFuncCache.cudaFuncCachePreferEqual;
import static jcuda.runtime.cudaFuncCache.cudaFuncCachePreferL1;
import static jcuda.runtime.cudaFuncCache.cudaFuncCachePreferShared;
import static jcuda.runtime.cudaLimit.cudaLimitStackSize;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyHostToDevice;
import static jcuda.runtime.cudaSharedMemConfig.cudaSharedMemBankSizeFourByte;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import java.util.function.IntSupplier;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdevice;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUstream;
import jcuda.driver.JCudaDriver;
import jcuda.runtime.JCuda;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;

@NeedsDevice
class ContextTest {
    @Test
    void currentContextKnowsItsDeviceAndVersion() {
        assertEquals(Device.context(), current());
        assertEquals(Device.handle(), filled(Fields.withHandle(new CUdevice(), 7), JCudaDriver::cuCtxGetDevice));
        assertTrue(intOf(version -> cuCtxGetApiVersion(Device.context(), version)) >= 3020);
    }

    @Test
    void primaryContextIsOnePerDevice() {
        CUcontext again = filled(new CUcontext(), context -> cuDevicePrimaryCtxRetain(context, Device.handle()));
        assertEquals(Device.context(), again);
        cuDevicePrimaryCtxRelease(Device.handle());
        assertEquals(1, intOf(active -> cuDevicePrimaryCtxGetState(Device.handle(), new int[1], active)));
    }

    @Test
    void flagsOfThePrimaryContextShowInBothApis() {
        defer(() -> cuDevicePrimaryCtxSetFlags(Device.handle(), CU_CTX_SCHED_AUTO));
        cuDevicePrimaryCtxSetFlags(Device.handle(), CU_CTX_SCHED_YIELD);
        assertEquals(cudaDeviceScheduleYield, intOf(JCuda::cudaGetDeviceFlags) & cudaDeviceScheduleMask);
        cudaSetDeviceFlags(cudaDeviceScheduleSpin);
        int flags = intOf(value -> cuDevicePrimaryCtxGetState(Device.handle(), value, new int[1]));
        assertEquals(CU_CTX_SCHED_SPIN, flags & CU_CTX_SCHED_MASK);
    }

    @Test
    void createdContextIsPushedWithItsFlagsAndAnIdOfItsOwn() {
        CUcontext created = create(CU_CTX_SCHED_BLOCKING_SYNC);
        assertEquals(created, current());
        assertEquals(CU_CTX_SCHED_BLOCKING_SYNC, intOf(JCudaDriver::cuCtxGetFlags) & CU_CTX_SCHED_MASK);
        assertNotEquals(longOf(id -> cuCtxGetId(Device.context(), id)), longOf(id -> cuCtxGetId(created, id)));

        assertEquals(created, filled(new CUcontext(), JCudaDriver::cuCtxPopCurrent));
        assertEquals(Device.context(), current());
        cuCtxPushCurrent(created);
        assertEquals(created, current());
        cuCtxDestroy(created);
        assertEquals(Device.context(), current());
    }

    @Test
    void attachedContextOutlivesItsFirstDetach() {
        CUcontext created = create(0);
        CUcontext attached = filled(new CUcontext(), context -> cuCtxAttach(context, 0));
        assertEquals(created, attached);
        cuCtxDetach(attached);
        assertEquals(created, current());
        cuCtxDetach(created);
        assertNotEquals(created, current());
    }

    @Test
    void runtimeAllocatesInAContextThatTheDriverCreated() {
        CUcontext created = create(0);
        defer(() -> cuCtxDestroy(created));
        CUdeviceptr memory = filled(new CUdeviceptr(), pointer -> cudaMalloc(pointer, Sizeof.INT));
        cudaMemcpy(memory, Pointer.to(new int[] {6}), Sizeof.INT, cudaMemcpyHostToDevice);
        Kernels.launch(Samples.kernel("scale"), 1, 1, memory, 7);

        Samples.assertInts(memory, 42);
        assertEquals(created, current());
        CUcontext owner = new CUcontext();
        cuPointerGetAttribute(Pointer.to(owner), CU_POINTER_ATTRIBUTE_CONTEXT, memory);
        assertEquals(created, owner);
        cudaFree(memory);
    }

    @Test
    void eachThreadHasItsOwnCurrentContext() throws Exception {
        FutureTask<CUcontext> elsewhere = new FutureTask<>(ContextTest::current);
        new Thread(elsewhere).start();
        assertEquals(new CUcontext(), elsewhere.get());
        assertEquals(Device.context(), current());
    }

    @Test
    void limitsAreSharedByBothApis() {
        long before = longOf(size -> cuCtxGetLimit(size, CU_LIMIT_STACK_SIZE));
        defer(() -> cuCtxSetLimit(CU_LIMIT_STACK_SIZE, before));
        cuCtxSetLimit(CU_LIMIT_STACK_SIZE, 1280);
        assertEquals(1280, longOf(size -> cudaDeviceGetLimit(size, cudaLimitStackSize)));
        cudaDeviceSetLimit(cudaLimitStackSize, 1536);
        assertEquals(1536, longOf(size -> cudaThreadGetLimit(size, cudaLimitStackSize)));
        cudaThreadSetLimit(cudaLimitStackSize, 1792);
        assertEquals(1792, longOf(size -> cuCtxGetLimit(size, CU_LIMIT_STACK_SIZE)));
    }

    @Test
    void cachePreferenceIsSharedByBothApis() {
        defer(() -> cuCtxSetCacheConfig(CU_FUNC_CACHE_PREFER_NONE));
        cuCtxSetCacheConfig(CU_FUNC_CACHE_PREFER_L1);
        assertEquals(cudaFuncCachePreferL1, intOf(JCuda::cudaDeviceGetCacheConfig));
        cudaDeviceSetCacheConfig(cudaFuncCachePreferShared);
        assertEquals(cudaFuncCachePreferShared, intOf(JCuda::cudaThreadGetCacheConfig));
        cudaThreadSetCacheConfig(cudaFuncCachePreferEqual);
        assertEquals(CU_FUNC_CACHE_PREFER_EQUAL, intOf(JCudaDriver::cuCtxGetCacheConfig));
    }

    @Test
    void sharedMemoryBanksAreFourBytesWide() {
        cuCtxSetSharedMemConfig(CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE);
        assertEquals(cudaSharedMemBankSizeFourByte, intOf(JCuda::cudaDeviceGetSharedMemConfig));
        cudaDeviceSetSharedMemConfig(cudaSharedMemBankSizeFourByte);
        assertEquals(CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE, intOf(JCudaDriver::cuCtxGetSharedMemConfig));
    }

    @Test
    void cacheResetOfTheDriverDoesNotGoThroughTheRuntime() {
        assertEquals(cudaSuccess, cudaCtxResetPersistingL2Cache());
        assertEquals(CUDA_SUCCESS, cuCtxResetPersistingL2Cache());
        // The runtime would make the primary context current.
        cuCtxSetCurrent(new CUcontext());
        // Drivers differ in whether they need a context for this.
        JCudaDriver.setExceptionsEnabled(false);
        cuCtxResetPersistingL2Cache();
        assertEquals(new CUcontext(), current());
    }

    @Test
    void everyWayToSynchroniseWaitsForAllStreams() {
        CUstream stream = Streams.nonBlockingStream();
        for (IntSupplier synchronise : Arrays.<IntSupplier>asList(
                JCudaDriver::cuCtxSynchronize, JCuda::cudaDeviceSynchronize, JCuda::cudaThreadSynchronize)) {
            Streams.occupy(stream, 20);
            synchronise.getAsInt();
            assertEquals(CUDA_SUCCESS, cuStreamQuery(stream));
        }
    }

    @Test
    void programCarriesOnAfterEveryKindOfReset() {
        ChildJvm.of(Resets.class).run();
    }

    /** Each round has a kernel with other parameters, likely at the address of the one before. */
    static final class Resets {
        public static void main(String[] args) {
            Device.makeCurrent();
            work("store", out -> new Object[] {out, 42});
            cudaDeviceReset();
            work("storeSize", out -> new Object[] {42L, out});
            cudaThreadExit();
            work("store", out -> new Object[] {out, 42});
            cuDevicePrimaryCtxReset(Device.handle());
            assertEquals(0, intOf(active -> cuDevicePrimaryCtxGetState(Device.handle(), new int[1], active)));
        }

        private static void work(String kernel, Function<CUdeviceptr, Object[]> arguments) {
            // Large enough for staged copies, whose pinned blocks die with the context.
            int[] values = Samples.ramp(4 << 20);
            long bytes = (long) values.length * Sizeof.INT;
            CUdeviceptr memory = filled(new CUdeviceptr(), pointer -> cudaMalloc(pointer, bytes));
            cudaMemcpy(memory, Pointer.to(values), bytes, cudaMemcpyHostToDevice);
            Kernels.launch(Samples.kernel(kernel), 1, 1, arguments.apply(memory));
            int[] result = Memory.ints(memory, values.length);
            assertEquals(42, result[0]);
            assertEquals(values.length, result[values.length - 1]);
        }
    }

    private static CUcontext create(int flags) {
        return filled(new CUcontext(), context -> cuCtxCreate(context, flags, Device.handle()));
    }

    private static CUcontext current() {
        return filled(new CUcontext(), JCudaDriver::cuCtxGetCurrent);
    }
}
