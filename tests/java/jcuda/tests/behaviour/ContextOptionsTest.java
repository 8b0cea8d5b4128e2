package jcuda.tests.behaviour;

import static jcuda.FastCalls.cuCtxGetCurrent;
import static jcuda.driver.CUctx_flags.CU_CTX_SCHED_MASK;
import static jcuda.driver.CUctx_flags.CU_CTX_SCHED_SPIN;
import static jcuda.driver.CUctx_flags.CU_CTX_SCHED_YIELD;
import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT;
import static jcuda.driver.CUexecAffinityType.CU_EXEC_AFFINITY_TYPE_SM_COUNT;
import static jcuda.driver.CUresult.CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY;
import static jcuda.driver.CUresult.CUDA_SUCCESS;
import static jcuda.driver.JCudaDriver.cuCtxCreate;
import static jcuda.driver.JCudaDriver.cuCtxCreate_v3;
import static jcuda.driver.JCudaDriver.cuCtxCreate_v4;
import static jcuda.driver.JCudaDriver.cuCtxDestroy;
import static jcuda.driver.JCudaDriver.cuCtxGetExecAffinity;
import static jcuda.driver.JCudaDriver.cuCtxGetFlags;
import static jcuda.driver.JCudaDriver.cuCtxPopCurrent;
import static jcuda.driver.JCudaDriver.cuCtxPushCurrent;
import static jcuda.driver.JCudaDriver.cuCtxRecordEvent;
import static jcuda.driver.JCudaDriver.cuCtxSetFlags;
import static jcuda.driver.JCudaDriver.cuCtxWaitEvent;
import static jcuda.driver.JCudaDriver.cuDeviceGetExecAffinitySupport;
import static jcuda.driver.JCudaDriver.cuDeviceGetUuid_v2;
import static jcuda.driver.JCudaDriver.cuEventElapsedTime;
import static jcuda.driver.JCudaDriver.cuEventElapsedTime_v2;
import static jcuda.driver.JCudaDriver.cuEventRecord;
import static jcuda.driver.JCudaDriver.cuEventSynchronize;
import static jcuda.driver.JCudaDriver.cuMemsetD32;
import static jcuda.driver.JCudaDriver.cuStreamGetDevice;
import static jcuda.driver.JCudaDriver.cuStreamQuery;
import static jcuda.runtime.JCuda.cudaEventElapsedTime_v2;
import static jcuda.runtime.JCuda.cudaGetDeviceProperties;
import static jcuda.runtime.JCuda.cudaStreamGetDevice;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.floatOf;
import static jcuda.tests.support.Outputs.intOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import jcuda.Interop;
import jcuda.Sizeof;
import jcuda.driver.CUcontext;
import jcuda.driver.CUctxCreateParams;
import jcuda.driver.CUdevice;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUevent;
import jcuda.driver.CUexecAffinityParam;
import jcuda.driver.CUexecAffinitySmCount;
import jcuda.driver.CUstream;
import jcuda.driver.CUuuid;
import jcuda.runtime.cudaDeviceProp;
import jcuda.runtime.cudaEvent_t;
import jcuda.runtime.cudaStream_t;
import jcuda.tests.support.Device;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsGpu;
import jcuda.tests.support.NeedsOurJar;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;

/** The functions for contexts, streams, events and devices that JCuda lacks. */
@NeedsDevice
@NeedsOurJar
class ContextOptionsTest {
    @Test
    void flagsOfAContextCanBeChanged() {
        own(filled(new CUcontext(), context -> cuCtxCreate(context, 0, Device.handle())));
        cuCtxSetFlags(CU_CTX_SCHED_YIELD);
        assertEquals(CU_CTX_SCHED_YIELD, intOf(flags -> cuCtxGetFlags(flags)) & CU_CTX_SCHED_MASK);
    }

    @Test
    void newerCreationsMakeACurrentContextWithTheirFlags() {
        own(filled(new CUcontext(), context -> cuCtxCreate_v3(context, null, 0, CU_CTX_SCHED_SPIN, Device.handle())));
        assertEquals(CU_CTX_SCHED_SPIN, intOf(flags -> cuCtxGetFlags(flags)) & CU_CTX_SCHED_MASK);
        own(filled(new CUcontext(), context -> cuCtxCreate_v4(context, null, CU_CTX_SCHED_YIELD, Device.handle())));
        assertEquals(CU_CTX_SCHED_YIELD, intOf(flags -> cuCtxGetFlags(flags)) & CU_CTX_SCHED_MASK);
    }

    @Test
    @NeedsGpu
    void limitOnMultiprocessorsHoldsOrIsRefusedAsTheDeviceSays() {
        int type = CU_EXEC_AFFINITY_TYPE_SM_COUNT;
        CUctxCreateParams parameters = new CUctxCreateParams();
        CUexecAffinityParam[] limits = {new CUexecAffinityParam(type, new CUexecAffinitySmCount(2))};
        parameters.execAffinityParams = limits;
        parameters.numExecAffinityParams = 1;
        CUcontext context = new CUcontext();
        CUexecAffinityParam found = new CUexecAffinityParam();
        if (intOf(supported -> cuDeviceGetExecAffinitySupport(supported, type, Device.handle())) == 1) {
            cuCtxCreate_v4(context, parameters, 0, Device.handle());
            own(context);
            cuCtxGetExecAffinity(found, type);
            assertEquals(2, found.smCount.val);
        } else {
            int unsupported = CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY;
            driverError(unsupported, () -> cuCtxCreate_v4(context, parameters, 0, Device.handle()));
            driverError(unsupported, () -> cuCtxCreate_v3(context, limits, 1, 0, Device.handle()));
            cuCtxGetExecAffinity(found, type);
            assertEquals(Device.attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT), found.smCount.val);
        }
        parameters.numExecAffinityParams = 2;
        refused(() -> cuCtxCreate_v4(context, parameters, 0, Device.handle()), "'execAffinityParams'");
    }

    @Test
    @NeedsGpu
    void eventsOrderWholeContexts() {
        CUevent busy = Streams.event();
        CUstream stream = Streams.nonBlockingStream();
        CUcontext other = own(filled(new CUcontext(), context -> cuCtxCreate(context, 0, Device.handle())));
        CUdeviceptr memory = Memory.device(Sizeof.INT);
        cuCtxPushCurrent(Device.context());
        Streams.occupy(stream, Samples.BUSY_MILLIS);
        cuCtxPopCurrent(new CUcontext());

        cuCtxRecordEvent(Device.context(), busy);
        cuCtxWaitEvent(other, busy);
        cuMemsetD32(memory, 42, 1);
        Samples.assertInts(memory, 42);
        assertEquals(CUDA_SUCCESS, cuStreamQuery(stream));
    }

    @Test
    void streamKnowsItsDevice() {
        CUstream stream = Streams.stream();
        CUdevice device = Interop.wrap(CUdevice::new, 7);
        cuStreamGetDevice(stream, device);
        assertEquals(Device.handle(), device);
        assertEquals(0, intOf(ordinal -> cudaStreamGetDevice(new cudaStream_t(stream), ordinal)));
    }

    @Test
    void newerTimingAgreesWithTheOlder() {
        CUevent start = Streams.event();
        CUevent end = Streams.event();
        cuEventRecord(start, null);
        Streams.occupy(null, 2);
        cuEventRecord(end, null);
        cuEventSynchronize(end);
        float time = floatOf(ms -> cuEventElapsedTime(ms, start, end));
        assertEquals(time, floatOf(ms -> cuEventElapsedTime_v2(ms, start, end)));
        assertEquals(time, floatOf(ms -> cudaEventElapsedTime_v2(ms, new cudaEvent_t(start), new cudaEvent_t(end))));
    }

    @Test
    void newerIdentifierIsTheRuntimes() {
        cudaDeviceProp properties = filled(new cudaDeviceProp(), found -> cudaGetDeviceProperties(found, 0));
        CUuuid identifier = filled(new CUuuid(), found -> cuDeviceGetUuid_v2(found, Device.handle()));
        assertArrayEquals(properties.uuid.bytes, identifier.bytes);
    }

    private static CUcontext own(CUcontext current) {
        assertEquals(current, filled(new CUcontext(), found -> cuCtxGetCurrent(found)));
        defer(() -> cuCtxDestroy(current));
        return current;
    }
}
