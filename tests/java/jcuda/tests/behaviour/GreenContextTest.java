package jcuda.tests.behaviour;

import static jcuda.driver.CUdevResourceType.CU_DEV_RESOURCE_TYPE_SM;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT;
import static jcuda.driver.CUgreenCtxCreate_flags.CU_GREEN_CTX_DEFAULT_STREAM;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_CONTEXT;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.CUresult.CUDA_SUCCESS;
import static jcuda.driver.CUstream_flags.CU_STREAM_NON_BLOCKING;
import static jcuda.driver.JCudaDriver.cuCtxCreate;
import static jcuda.driver.JCudaDriver.cuCtxDestroy;
import static jcuda.driver.JCudaDriver.cuCtxFromGreenCtx;
import static jcuda.driver.JCudaDriver.cuCtxGetDevResource;
import static jcuda.driver.JCudaDriver.cuCtxPopCurrent;
import static jcuda.driver.JCudaDriver.cuCtxPushCurrent;
import static jcuda.driver.JCudaDriver.cuDevResourceGenerateDesc;
import static jcuda.driver.JCudaDriver.cuDevSmResourceSplitByCount;
import static jcuda.driver.JCudaDriver.cuDeviceGetDevResource;
import static jcuda.driver.JCudaDriver.cuEventQuery;
import static jcuda.driver.JCudaDriver.cuEventRecord;
import static jcuda.driver.JCudaDriver.cuEventSynchronize;
import static jcuda.driver.JCudaDriver.cuGreenCtxCreate;
import static jcuda.driver.JCudaDriver.cuGreenCtxDestroy;
import static jcuda.driver.JCudaDriver.cuGreenCtxGetDevResource;
import static jcuda.driver.JCudaDriver.cuGreenCtxRecordEvent;
import static jcuda.driver.JCudaDriver.cuGreenCtxStreamCreate;
import static jcuda.driver.JCudaDriver.cuGreenCtxWaitEvent;
import static jcuda.driver.JCudaDriver.cuInit;
import static jcuda.driver.JCudaDriver.cuMemAllocHost;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoH;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoHAsync;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoDAsync;
import static jcuda.driver.JCudaDriver.cuMemsetD32Async;
import static jcuda.driver.JCudaDriver.cuModuleLoadData;
import static jcuda.driver.JCudaDriver.cuStreamDestroy;
import static jcuda.driver.JCudaDriver.cuStreamGetCtx_v2;
import static jcuda.driver.JCudaDriver.cuStreamGetGreenCtx;
import static jcuda.driver.JCudaDriver.cuStreamSynchronize;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Outputs.filled;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdevResource;
import jcuda.driver.CUdevResourceDesc;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUevent;
import jcuda.driver.CUfunction;
import jcuda.driver.CUgreenCtx;
import jcuda.driver.CUmodule;
import jcuda.driver.CUstream;
import jcuda.driver.JCudaDriver;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsGpu;
import jcuda.tests.support.NeedsOurJar;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;

@NeedsGpu
@NeedsOurJar
class GreenContextTest {
    @Test
    void splitAccountsForEveryMultiprocessor() {
        CUdevResource all = all();
        assertEquals(Device.attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT), all.sm.smCount);
        int[] count = {0};
        cuDevSmResourceSplitByCount(null, count, all, null, 0, 2);
        int possible = count[0];

        CUdevResource[] groups = new CUdevResource[possible + 1];
        CUdevResource rest = new CUdevResource();
        count[0] = groups.length;
        cuDevSmResourceSplitByCount(groups, count, all, rest, 0, 2);
        assertEquals(possible, count[0]);
        assertNull(groups[possible]);
        assertEquals(all.sm.smCount, possible * groups[0].sm.smCount + rest.sm.smCount);
        refused(() -> cuDevSmResourceSplitByCount(groups, new int[] {possible + 2}, all, null, 0, 2), "'result'");
    }

    @Test
    void descriptionNeedsSharesThatCudaHasMade() {
        CUdevResource[] homemade = {new CUdevResource()};
        homemade[0].type = CU_DEV_RESOURCE_TYPE_SM;
        homemade[0].sm.smCount = 8;
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuDevResourceGenerateDesc(new CUdevResourceDesc(), homemade, 0));
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuDevResourceGenerateDesc(new CUdevResourceDesc(), homemade, 1));
    }

    @Test
    void kernelRunsOnlyOnTheMultiprocessorsOfItsGreenContext() {
        CUdevResource share = smallestShare();
        CUgreenCtx green = create(share);
        defer(() -> cuGreenCtxDestroy(green));
        CUstream stream = stream(green);
        int blocks = 4096;
        CUdeviceptr seen = Memory.device(blocks * Sizeof.INT);
        CUfunction where = Kernels.compile("extern \"C\" __global__ void where(unsigned *out) {"
            + " asm(\"mov.u32 %0, %%smid;\" : \"=r\"(out[blockIdx.x])); }", "where");
        Kernels.launch(stream, where, blocks, 1, seen);
        cuStreamSynchronize(stream);
        long used = Arrays.stream(Memory.ints(seen, blocks)).distinct().count();
        assertTrue(used > 1 && used <= share.sm.smCount, used + " of " + share);
    }

    @Test
    void largeCopyGoesThroughTheStreamOfAGreenContextOrOfAnotherOne() {
        CUgreenCtx green = create(smallestShare());
        defer(() -> cuGreenCtxDestroy(green));
        CUcontext other = filled(new CUcontext(), context -> cuCtxCreate(context, 0, Device.handle()));
        defer(() -> cuCtxDestroy(other));
        CUstream foreign = Streams.nonBlockingStream();
        Device.makeCurrent();
        int[] values = Samples.ramp(3_000_000);
        long bytes = (long) values.length * Sizeof.INT;
        for (CUstream stream : Arrays.asList(stream(green), foreign)) {
            CUdeviceptr device = Memory.device(bytes);
            int[] back = new int[values.length];
            cuMemcpyHtoDAsync(device, Pointer.to(values), bytes, stream);
            cuMemcpyDtoHAsync(Pointer.to(back), device, bytes, stream);
            assertArrayEquals(values, back);
        }
    }

    @Test
    void streamAndContextLeadBackToTheGreenContext() {
        CUdevResource share = smallestShare();
        CUgreenCtx green = create(share);
        defer(() -> cuGreenCtxDestroy(green));
        CUstream stream = stream(green);
        assertEquals(green, filled(new CUgreenCtx(), found -> cuStreamGetGreenCtx(stream, found)));
        CUcontext primary = new CUcontext();
        assertEquals(green, filled(new CUgreenCtx(), found -> cuStreamGetCtx_v2(stream, primary, found)));
        assertEquals(Device.context(), primary);

        CUcontext context = filled(new CUcontext(), converted -> cuCtxFromGreenCtx(converted, green));
        CUdevResource ofGreen = new CUdevResource();
        CUdevResource ofContext = new CUdevResource();
        cuGreenCtxGetDevResource(green, ofGreen, CU_DEV_RESOURCE_TYPE_SM);
        cuCtxGetDevResource(context, ofContext, CU_DEV_RESOURCE_TYPE_SM);
        assertEquals(share.sm.smCount, ofGreen.sm.smCount);
        assertEquals(share.sm.smCount, ofContext.sm.smCount);
    }

    @Test
    void eventsOrderAWholeGreenContext() {
        CUgreenCtx green = create(smallestShare());
        defer(() -> cuGreenCtxDestroy(green));
        CUstream inside = stream(green);
        CUstream outside = Streams.nonBlockingStream();
        CUevent busy = Streams.event();
        CUevent done = Streams.event();
        CUdeviceptr memory = Memory.device(Sizeof.INT);
        Streams.occupy(outside, Samples.BUSY_MILLIS);
        cuEventRecord(busy, outside);
        cuGreenCtxWaitEvent(green, busy);
        cuMemsetD32Async(memory, 42, 1, inside);
        cuGreenCtxRecordEvent(green, done);
        cuEventSynchronize(done);
        assertEquals(CUDA_SUCCESS, cuEventQuery(busy));
        Samples.assertInts(memory, 42);
    }

    @Test
    void itsHandlesEndWithItButMemoryStaysWithThePrimaryContext() {
        CUgreenCtx green = create(smallestShare());
        CUcontext context = filled(new CUcontext(), converted -> cuCtxFromGreenCtx(converted, green));
        cuCtxPushCurrent(context);
        Pointer pinned = Memory.pinned(Sizeof.INT);
        CUdeviceptr device = Memory.upload(42);
        CUmodule module = filled(new CUmodule(), loaded -> cuModuleLoadData(loaded, Samples.STORE_PTX));
        cuCtxPopCurrent(new CUcontext());
        cuGreenCtxDestroy(green);

        driverError(CUDA_ERROR_INVALID_CONTEXT, () -> cuGreenCtxDestroy(green));
        driverError(CUDA_ERROR_INVALID_CONTEXT, () -> cuCtxPushCurrent(context));
        cuMemcpyDtoH(pinned, device, Sizeof.INT);
        assertEquals(42, pinned.getByteBuffer().getInt(0));
        Samples.assertStoreRuns(module);
    }

    @Test
    void lastShareInThePrimaryContextTakesItsMemoryAlong() {
        ChildJvm.of(LastShare.class).run();
    }

    static final class LastShare {
        public static void main(String[] args) {
            JCudaDriver.setExceptionsEnabled(true);
            cuInit(0);
            CUgreenCtx green = create(smallestShare());
            cuCtxPushCurrent(filled(new CUcontext(), converted -> cuCtxFromGreenCtx(converted, green)));
            Pointer pinned = filled(new Pointer(), memory -> cuMemAllocHost(memory, Sizeof.INT));
            cuCtxPopCurrent(new CUcontext());
            cuGreenCtxDestroy(green);
            assertNull(pinned.getByteBuffer());
        }
    }

    private static CUdevResource all() {
        return filled(new CUdevResource(), r -> cuDeviceGetDevResource(Device.handle(), r, CU_DEV_RESOURCE_TYPE_SM));
    }

    private static CUdevResource smallestShare() {
        return filled(new CUdevResource[1], r -> cuDevSmResourceSplitByCount(r, new int[] {1}, all(), null, 0, 2))[0];
    }

    private static CUgreenCtx create(CUdevResource... shares) {
        CUdevResourceDesc hardware = new CUdevResourceDesc();
        cuDevResourceGenerateDesc(hardware, shares, shares.length);
        CUgreenCtx green = new CUgreenCtx();
        cuGreenCtxCreate(green, hardware, Device.handle(), CU_GREEN_CTX_DEFAULT_STREAM);
        return green;
    }

    private static CUstream stream(CUgreenCtx green) {
        CUstream stream = filled(new CUstream(), s -> cuGreenCtxStreamCreate(s, green, CU_STREAM_NON_BLOCKING, 0));
        defer(() -> cuStreamDestroy(stream));
        return stream;
    }
}
