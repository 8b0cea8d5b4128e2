package jcuda.tests.behaviour;

import static jcuda.driver.CUevent_flags.CU_EVENT_DISABLE_TIMING;
import static jcuda.driver.CUevent_flags.CU_EVENT_INTERPROCESS;
import static jcuda.driver.CUipcMem_flags.CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS;
import static jcuda.driver.JCudaDriver.cuCtxSynchronize;
import static jcuda.driver.JCudaDriver.cuEventCreate;
import static jcuda.driver.JCudaDriver.cuEventDestroy;
import static jcuda.driver.JCudaDriver.cuEventRecord;
import static jcuda.driver.JCudaDriver.cuEventSynchronize;
import static jcuda.driver.JCudaDriver.cuIpcCloseMemHandle;
import static jcuda.driver.JCudaDriver.cuIpcGetEventHandle;
import static jcuda.driver.JCudaDriver.cuIpcGetMemHandle;
import static jcuda.driver.JCudaDriver.cuIpcOpenEventHandle;
import static jcuda.driver.JCudaDriver.cuIpcOpenMemHandle;
import static jcuda.driver.JCudaDriver.cuMemsetD32;
import static jcuda.runtime.JCuda.cudaIpcCloseMemHandle;
import static jcuda.runtime.JCuda.cudaIpcGetEventHandle;
import static jcuda.runtime.JCuda.cudaIpcGetMemHandle;
import static jcuda.runtime.JCuda.cudaIpcMemLazyEnablePeerAccess;
import static jcuda.runtime.JCuda.cudaIpcOpenEventHandle;
import static jcuda.runtime.JCuda.cudaIpcOpenMemHandle;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Outputs.filled;

import java.util.Base64;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUevent;
import jcuda.driver.CUipcEventHandle;
import jcuda.driver.CUipcMemHandle;
import jcuda.runtime.cudaEvent_t;
import jcuda.runtime.cudaIpcEventHandle;
import jcuda.runtime.cudaIpcMemHandle;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsGpu;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Memory and events shared with a second JVM. The handles have no accessor, so programs read their private bytes. */
@NeedsGpu
@EnabledOnOs(OS.LINUX)
class IpcTest {
    @Test
    void secondJvmReadsAndWritesOurMemoryThroughBothApis() {
        CUdeviceptr forDriver = Memory.upload(6);
        CUdeviceptr forRuntime = Memory.upload(8);
        CUevent event = new CUevent();
        cuEventCreate(event, CU_EVENT_INTERPROCESS | CU_EVENT_DISABLE_TIMING);
        defer(() -> cuEventDestroy(event));
        cuEventRecord(event, null);

        ChildJvm.of(Peer.class).run(
            encode(filled(new CUipcMemHandle(), handle -> cuIpcGetMemHandle(handle, forDriver))),
            encode(filled(new CUipcEventHandle(), handle -> cuIpcGetEventHandle(handle, event))),
            encode(filled(new cudaIpcMemHandle(), handle -> cudaIpcGetMemHandle(handle, forRuntime))),
            encode(filled(new cudaIpcEventHandle(), handle -> cudaIpcGetEventHandle(handle, new cudaEvent_t(event)))));
        Samples.assertInts(forDriver, 42);
        Samples.assertInts(forRuntime, 56);
    }

    static final class Peer {
        public static void main(String[] args) {
            Device.makeCurrent();
            CUdeviceptr memory = new CUdeviceptr();
            CUevent event = new CUevent();
            cuIpcOpenMemHandle(memory, decode(new CUipcMemHandle(), args[0]), CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS);
            cuIpcOpenEventHandle(event, decode(new CUipcEventHandle(), args[1]));
            multiplyBySeven(memory, event);
            cuIpcCloseMemHandle(memory);

            cudaEvent_t runtimeEvent = new cudaEvent_t();
            cudaIpcOpenMemHandle(memory, decode(new cudaIpcMemHandle(), args[2]), cudaIpcMemLazyEnablePeerAccess);
            cudaIpcOpenEventHandle(runtimeEvent, decode(new cudaIpcEventHandle(), args[3]));
            multiplyBySeven(memory, new CUevent(runtimeEvent));
            cudaIpcCloseMemHandle(memory);
        }

        private static void multiplyBySeven(CUdeviceptr memory, CUevent written) {
            cuEventSynchronize(written);
            cuEventDestroy(written);
            cuMemsetD32(memory, 7 * Memory.ints(memory, 1)[0], 1);
            cuCtxSynchronize();
        }
    }

    private static String encode(Object handle) {
        return Base64.getEncoder().encodeToString((byte[]) Fields.get(handle.getClass(), "reserved", handle));
    }

    private static <T> T decode(T handle, String text) {
        Fields.set(handle.getClass(), "reserved", handle, Base64.getDecoder().decode(text));
        return handle;
    }
}
