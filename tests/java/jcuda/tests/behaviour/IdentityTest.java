package jcuda.tests.behaviour;

import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_HANDLE;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.JCudaDriver.cuCtxCreate;
import static jcuda.driver.JCudaDriver.cuCtxDestroy;
import static jcuda.driver.JCudaDriver.cuCtxSynchronize;
import static jcuda.driver.JCudaDriver.cuEventCreate;
import static jcuda.driver.JCudaDriver.cuEventDestroy;
import static jcuda.driver.JCudaDriver.cuEventQuery;
import static jcuda.driver.JCudaDriver.cuEventRecord;
import static jcuda.driver.JCudaDriver.cuGraphAddEventRecordNode;
import static jcuda.driver.JCudaDriver.cuGraphEventRecordNodeGetEvent;
import static jcuda.driver.JCudaDriver.cuGraphEventRecordNodeSetEvent;
import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuMemAllocAsync;
import static jcuda.driver.JCudaDriver.cuMemAllocHost;
import static jcuda.driver.JCudaDriver.cuMemFree;
import static jcuda.driver.JCudaDriver.cuMemFreeAsync;
import static jcuda.driver.JCudaDriver.cuMemFreeHost;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoH;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoHAsync;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoDAsync;
import static jcuda.driver.JCudaDriver.cuMemsetD8;
import static jcuda.driver.JCudaDriver.cuStreamCreate;
import static jcuda.driver.JCudaDriver.cuStreamDestroy;
import static jcuda.driver.JCudaDriver.cuStreamSynchronize;
import static jcuda.runtime.JCuda.cudaMemcpy;
import static jcuda.runtime.JCuda.cudaStreamDestroy;
import static jcuda.runtime.cudaError.cudaErrorInvalidResourceHandle;
import static jcuda.runtime.cudaError.cudaErrorInvalidValue;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyHostToDevice;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.runtimeError;
import static jcuda.tests.support.Outputs.filled;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import jcuda.Interop;
import jcuda.NativePointerObject;
import jcuda.Pointer;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUevent;
import jcuda.driver.CUfunction;
import jcuda.driver.CUgraph;
import jcuda.driver.CUgraphNode;
import jcuda.driver.CUstream;
import jcuda.driver.JCudaDriver;
import jcuda.runtime.cudaStream_t;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsOurJar;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;

/** A stale handle stays stale, whatever gets its address and however the program comes by it. */
@NeedsDevice
@NeedsOurJar
class IdentityTest {
    @Test
    void staleObjectsAreRefusedWhereAddressesAreReused() {
        ChildJvm.of(IdentityTest.class).property("jcuda.cpu.reuse", "true").run();
    }

    public static void main(String[] unused) {
        Device.makeCurrent();
        fastPathsTellAStreamFromItsSuccessor();
        aliasesOfFreedMemoryDoNotReachItsSuccessor();
        anotherLibrarysHandlePassesAtAnyAddress();
        aNodeRecallsItsEventAsDestroyed();
        memoryFromAPoolIsFreedOnceAndOutlivesItsContext();
    }

    /** Ends objects until the next one gets the same address, and returns the two. */
    private static <T extends NativePointerObject> List<T> staleAndLive(Supplier<T> create, Consumer<T> end) {
        T stale = create.get();
        for (int attempt = 0; attempt < 100; attempt++) {
            end.accept(stale);
            T live = create.get();
            if (Fields.handle(live) == Fields.handle(stale)) {
                return Arrays.asList(stale, live);
            }
            stale = live;
        }
        throw new AssertionError("the device reuses no address");
    }

    private static List<CUstream> twoStreams() {
        return staleAndLive(() -> filled(new CUstream(), made -> cuStreamCreate(made, 0)),
            JCudaDriver::cuStreamDestroy);
    }

    private static void fastPathsTellAStreamFromItsSuccessor() {
        List<CUstream> streams = twoStreams();
        CUdeviceptr out = Memory.upload(0);
        CUfunction store = Kernels.fromPtx(Samples.STORE_PTX, "store");
        List<Consumer<CUstream>> calls = Arrays.asList(stream -> Kernels.launch(stream, store, 1, 1, out, 1),
            stream -> cuEventRecord(Streams.event(), stream),
            stream -> cuMemcpyDtoHAsync(Memory.pinned(4), out, 4, stream));
        for (Consumer<CUstream> call : calls) {
            driverError(CUDA_ERROR_INVALID_HANDLE, () -> call.accept(streams.get(0)));
            call.accept(streams.get(1));
        }
        runtimeError(cudaErrorInvalidResourceHandle, () -> cudaStreamDestroy(new cudaStream_t(streams.get(0))));
        cudaStreamDestroy(new cudaStream_t(streams.get(1)));
    }

    private static void aliasesOfFreedMemoryDoNotReachItsSuccessor() {
        List<CUdeviceptr> device =
            staleAndLive(() -> filled(new CUdeviceptr(), made -> cuMemAlloc(made, 64)), JCudaDriver::cuMemFree);
        Pointer[] alias = new Pointer[1];
        List<Pointer> pinned = staleAndLive(() -> filled(new Pointer(), made -> cuMemAllocHost(made, 64)), old -> {
            alias[0] = old.withByteOffset(8);
            cuMemFreeHost(old);
        });
        CUdeviceptr stale = device.get(0).withByteOffset(4);
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuMemsetD8(stale, (byte) 1, 4));
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuMemcpyHtoDAsync(stale, pinned.get(1), 4, null));
        runtimeError(cudaErrorInvalidValue, () -> cudaMemcpy(stale, pinned.get(1), 4, cudaMemcpyHostToDevice));
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuMemcpyDtoH(alias[0], device.get(1), 4));
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuMemcpyDtoHAsync(alias[0], device.get(1), 4, null));
        assertNull(alias[0].getByteBuffer());
        cuMemcpyHtoDAsync(device.get(1).withByteOffset(4), pinned.get(1).withByteOffset(8), 4, null);
    }

    private static void anotherLibrarysHandlePassesAtAnyAddress() {
        List<CUstream> streams = twoStreams();
        CUstream foreign = Interop.wrap(CUstream::new, Interop.valueOf(streams.get(0)));
        cuStreamSynchronize(foreign);
        cuStreamDestroy(foreign);
        driverError(CUDA_ERROR_INVALID_HANDLE, () -> cuStreamDestroy(foreign));
        driverError(CUDA_ERROR_INVALID_HANDLE, () -> cuStreamDestroy(streams.get(1)));
    }

    private static void aNodeRecallsItsEventAsDestroyed() {
        CUgraph graph = Graphs.graph();
        CUgraphNode node = new CUgraphNode();
        Supplier<CUevent> recalled = () -> filled(new CUevent(), event -> cuGraphEventRecordNodeGetEvent(node, event));
        List<CUevent> events = staleAndLive(() -> filled(new CUevent(), made -> cuEventCreate(made, 0)), event -> {
            cuGraphAddEventRecordNode(node, graph, null, 0, event);
            cuEventQuery(recalled.get());
            cuEventDestroy(event);
            driverError(CUDA_ERROR_INVALID_HANDLE, () -> cuEventDestroy(recalled.get()));
        });
        driverError(CUDA_ERROR_INVALID_HANDLE, () -> cuEventDestroy(recalled.get()));
        cuGraphEventRecordNodeSetEvent(node, events.get(1));
        cuEventDestroy(recalled.get());
    }

    private static void memoryFromAPoolIsFreedOnceAndOutlivesItsContext() {
        CUcontext context = filled(new CUcontext(), made -> cuCtxCreate(made, 0, Device.handle()));
        List<CUdeviceptr> memory = staleAndLive(
            () -> filled(new CUdeviceptr(), made -> cuMemAllocAsync(made, 64, null)), old -> {
                cuMemFreeAsync(old, null);
                cuCtxSynchronize();
            });
        cuCtxSynchronize();
        cuCtxDestroy(context);
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuMemFreeAsync(memory.get(0), null));
        cuMemFree(memory.get(1));
    }
}
