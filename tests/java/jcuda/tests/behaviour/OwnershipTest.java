package jcuda.tests.behaviour;

import static jcuda.driver.CUgraphNodeType.CU_GRAPH_NODE_TYPE_CONDITIONAL;
import static jcuda.driver.CUmemAllocationType.CU_MEM_ALLOCATION_TYPE_PINNED;
import static jcuda.driver.CUmemLocationType.CU_MEM_LOCATION_TYPE_DEVICE;
import static jcuda.driver.CUmemorytype.CU_MEMORYTYPE_ARRAY;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_CONTEXT;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_HANDLE;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.CUresult.CUDA_SUCCESS;
import static jcuda.driver.JCudaDriver.cuArrayCreate;
import static jcuda.driver.JCudaDriver.cuArrayDestroy;
import static jcuda.driver.JCudaDriver.cuCtxCreate;
import static jcuda.driver.JCudaDriver.cuCtxDestroy;
import static jcuda.driver.JCudaDriver.cuCtxPopCurrent;
import static jcuda.driver.JCudaDriver.cuCtxPushCurrent;
import static jcuda.driver.JCudaDriver.cuCtxSetCurrent;
import static jcuda.driver.JCudaDriver.cuEventCreate;
import static jcuda.driver.JCudaDriver.cuEventDestroy;
import static jcuda.driver.JCudaDriver.cuGraphAddEventRecordNode;
import static jcuda.driver.JCudaDriver.cuGraphAddEventWaitNode;
import static jcuda.driver.JCudaDriver.cuGraphAddMemcpyNode;
import static jcuda.driver.JCudaDriver.cuGraphAddMemsetNode;
import static jcuda.driver.JCudaDriver.cuGraphAddNode;
import static jcuda.driver.JCudaDriver.cuGraphClone;
import static jcuda.driver.JCudaDriver.cuGraphConditionalHandleCreate;
import static jcuda.driver.JCudaDriver.cuGraphDestroy;
import static jcuda.driver.JCudaDriver.cuGraphEventWaitNodeSetEvent;
import static jcuda.driver.JCudaDriver.cuGraphExecDestroy;
import static jcuda.driver.JCudaDriver.cuGraphExecEventWaitNodeSetEvent;
import static jcuda.driver.JCudaDriver.cuGraphLaunch;
import static jcuda.driver.JCudaDriver.cuGraphMemcpyNodeGetParams;
import static jcuda.driver.JCudaDriver.cuLibraryGetKernel;
import static jcuda.driver.JCudaDriver.cuLibraryLoadData;
import static jcuda.driver.JCudaDriver.cuLibraryUnload;
import static jcuda.driver.JCudaDriver.cuMemAddressFree;
import static jcuda.driver.JCudaDriver.cuMemAddressReserve;
import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuMemAllocAsync;
import static jcuda.driver.JCudaDriver.cuMemCreate;
import static jcuda.driver.JCudaDriver.cuMemFree;
import static jcuda.driver.JCudaDriver.cuMemGetAllocationGranularity;
import static jcuda.driver.JCudaDriver.cuMemMap;
import static jcuda.driver.JCudaDriver.cuMemRelease;
import static jcuda.driver.JCudaDriver.cuMemRetainAllocationHandle;
import static jcuda.driver.JCudaDriver.cuMemUnmap;
import static jcuda.driver.JCudaDriver.cuTexObjectCreate;
import static jcuda.driver.JCudaDriver.cuTexObjectDestroy;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import jcuda.Sizeof;
import jcuda.driver.CUDA_CONDITIONAL_NODE_PARAMS;
import jcuda.driver.CUDA_KERNEL_NODE_PARAMS;
import jcuda.driver.CUDA_MEMCPY3D;
import jcuda.driver.CUDA_TEXTURE_DESC;
import jcuda.driver.CUarray;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUevent;
import jcuda.driver.CUgraph;
import jcuda.driver.CUgraphConditionalHandle;
import jcuda.driver.CUgraphExec;
import jcuda.driver.CUgraphNode;
import jcuda.driver.CUgraphNodeParams;
import jcuda.driver.CUkernel;
import jcuda.driver.CUlibrary;
import jcuda.driver.CUmemAllocationProp;
import jcuda.driver.CUmemGenericAllocationHandle;
import jcuda.driver.CUmemLocation;
import jcuda.driver.CUtexObject;
import jcuda.driver.JCudaDriver;
import jcuda.tests.support.Device;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsGpu;
import jcuda.tests.support.NeedsOurJar;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** What ends with what, as NVIDIA's driver has it. */
@NeedsDevice
@NeedsOurJar
class OwnershipTest {
    private static CUcontext newContext() {
        return filled(new CUcontext(), made -> cuCtxCreate(made, 0, Device.handle()));
    }

    private static void assertEnded(Executable call) {
        contains(driverError(CUDA_ERROR_INVALID_VALUE, call).toString(), "was destroyed");
    }

    @Test
    void executableOutlivesAnUnrelatedContextThatMadeIt() {
        CUdeviceptr out = Memory.upload(0);
        CUgraph graph = Graphs.graph();
        Graphs.kernel(graph, Graphs.launch("store", 1, out, 7));
        CUcontext unrelated = newContext();
        CUgraphExec executable = Graphs.executable(graph);
        cuCtxDestroy(unrelated);
        Graphs.run(executable);
        Samples.assertInts(out, 7);
    }

    @Test
    void executableAndCloneEndWithTheContextOfANode() {
        CUgraph graph = Graphs.graph();
        CUcontext own = newContext();
        CUdeviceptr memory = filled(new CUdeviceptr(), made -> cuMemAlloc(made, 4));
        cuCtxPopCurrent(new CUcontext());
        cuGraphAddMemsetNode(new CUgraphNode(), graph, null, 0, Graphs.fill(memory, 1, 1), own);
        CUgraph clone = Graphs.destroyedLater(filled(new CUgraph(), made -> cuGraphClone(made, graph)));
        CUgraphExec executable = Graphs.instantiate(graph);
        cuCtxDestroy(own);
        assertEnded(() -> cuGraphLaunch(executable, null));
        assertEnded(() -> cuGraphExecDestroy(executable));
        assertEnded(() -> Graphs.instantiate(graph));
        assertEnded(() -> Graphs.instantiate(clone));
    }

    @Test
    void graphNeedsItsEventUntilItIsGivenAnother() {
        CUgraph graph = Graphs.graph();
        CUevent doomed = filled(new CUevent(), made -> cuEventCreate(made, 0));
        CUgraphNode node = Graphs.node(made -> cuGraphAddEventWaitNode(made, graph, null, 0, doomed));
        CUgraphExec executable = Graphs.executable(graph);
        cuEventDestroy(doomed);
        assertEnded(() -> Graphs.instantiate(graph));
        assertEnded(() -> cuGraphLaunch(executable, null));
        cuGraphEventWaitNodeSetEvent(node, Streams.event());
        Graphs.run(graph);
    }

    @Test
    @NeedsGpu
    void executableNeedsNeitherAnEventThatItRecordsNorOneThatWasReplaced() {
        CUgraph graph = Graphs.graph();
        CUevent first = filled(new CUevent(), made -> cuEventCreate(made, 0));
        CUgraphNode wait = Graphs.node(made -> cuGraphAddEventWaitNode(made, graph, null, 0, first));
        cuGraphAddEventRecordNode(new CUgraphNode(), graph, Graphs.list(wait), 1, first);
        CUgraphExec executable = Graphs.executable(graph);
        cuGraphExecEventWaitNodeSetEvent(executable, wait, Streams.event());
        cuEventDestroy(first);
        assertEquals(CUDA_SUCCESS, cuGraphLaunch(executable, null));
    }

    @Test
    void graphNeedsTheArrayThatItCopies() {
        CUgraph graph = Graphs.graph();
        CUDA_MEMCPY3D copy = Graphs.upload(new CUdeviceptr(), Graphs.pinned(1), Sizeof.INT);
        copy.dstMemoryType = CU_MEMORYTYPE_ARRAY;
        copy.dstArray = filled(new CUarray(), made -> cuArrayCreate(made, Images.descriptor(2, 2)));
        CUgraphNode node = Graphs.node(made -> cuGraphAddMemcpyNode(made, graph, null, 0, copy, Device.context()));
        CUgraphExec executable = Graphs.executable(graph);
        cuArrayDestroy(copy.dstArray);
        assertEnded(() -> Graphs.instantiate(graph));
        assertEnded(() -> cuGraphLaunch(executable, null));
        CUarray recalled = filled(new CUDA_MEMCPY3D(), it -> cuGraphMemcpyNodeGetParams(node, it)).dstArray;
        if (Fields.handle(recalled) != 0) {
            driverError(CUDA_ERROR_INVALID_HANDLE, () -> cuArrayDestroy(recalled));
        }
    }

    @Test
    void kernelNodeWithAContextOfItsOwnNeedsNoCurrentOne() {
        CUlibrary library = filled(new CUlibrary(), made -> cuLibraryLoadData(made, Samples.STORE_PTX, null, null));
        defer(() -> cuLibraryUnload(library));
        CUdeviceptr out = Memory.upload(0);
        CUDA_KERNEL_NODE_PARAMS launch = Graphs.launch("store", 1, out, 7);
        launch.func = null;
        launch.kern = filled(new CUkernel(), found -> cuLibraryGetKernel(found, library, "store"));
        launch.ctx = Device.context();
        CUgraph graph = Graphs.graph();
        cuCtxSetCurrent(null);
        Graphs.kernel(graph, launch);
        Device.makeCurrent();
        Graphs.run(graph);
        Samples.assertInts(out, 7);
    }

    @Test
    void conditionalHandleOutlivesThatOfAnotherGraph() {
        CUgraph kept = Graphs.graph();
        CUgraph dropped = Graphs.unowned();
        CUgraphNodeParams branch = new CUgraphNodeParams();
        branch.type = CU_GRAPH_NODE_TYPE_CONDITIONAL;
        branch.conditional = new CUDA_CONDITIONAL_NODE_PARAMS();
        branch.conditional.handle = new CUgraphConditionalHandle();
        branch.conditional.size = 1;
        branch.conditional.ctx = Device.context();
        cuGraphConditionalHandleCreate(branch.conditional.handle, kept, Device.context(), 0, 0);
        cuGraphConditionalHandleCreate(new CUgraphConditionalHandle(), dropped, Device.context(), 0, 0);
        cuGraphDestroy(dropped);
        assertEquals(CU_GRAPH_NODE_TYPE_CONDITIONAL,
            Graphs.typeOf(Graphs.node(made -> cuGraphAddNode(made, kept, null, 0, branch))));
    }

    @Test
    void textureOutlivesOneWithItsNumberInAnotherContext() {
        Supplier<CUtexObject> create = () -> {
            CUarray array = filled(new CUarray(), made -> cuArrayCreate(made, Images.descriptor(2, 2)));
            return filled(new CUtexObject(),
                made -> cuTexObjectCreate(made, Images.resource(array), new CUDA_TEXTURE_DESC(), null));
        };
        CUcontext first = newContext();
        defer(() -> cuCtxDestroy(first));
        CUtexObject kept = create.get();
        CUcontext second = newContext();
        cuTexObjectDestroy(create.get());
        cuCtxDestroy(second);
        cuTexObjectDestroy(kept);
        assertEnded(() -> cuTexObjectDestroy(kept));
    }

    @Test
    void contextThatAnotherThreadDestroyedIsNotRevivedByBeingCurrent() {
        CUcontext context = newContext();
        CompletableFuture.runAsync(() -> cuCtxDestroy(context)).join();
        CUcontext current = filled(new CUcontext(), JCudaDriver::cuCtxGetCurrent);
        CUcontext popped = filled(new CUcontext(), JCudaDriver::cuCtxPopCurrent);
        driverError(CUDA_ERROR_INVALID_CONTEXT, () -> cuCtxSetCurrent(current));
        contains(driverError(CUDA_ERROR_INVALID_CONTEXT, () -> cuCtxPushCurrent(popped)).toString(), "was destroyed");
    }

    @Test
    void memoryThatAGraphAllocatesIsFreedAfterEachLaunch() {
        CUdeviceptr memory = new CUdeviceptr();
        CUgraphExec executable =
            Graphs.executable(Graphs.destroyedLater(Graphs.capture(stream -> cuMemAllocAsync(memory, 4, stream))));
        for (int launch = 0; launch < 3; launch++) {
            Graphs.run(executable);
            assertEquals(CUDA_SUCCESS, cuMemFree(memory));
        }
    }

    @Test
    @NeedsGpu
    void physicalMemoryLastsUntilItsLastReferenceIsReleased() {
        CUmemAllocationProp kind = new CUmemAllocationProp();
        kind.type = CU_MEM_ALLOCATION_TYPE_PINNED;
        kind.location = new CUmemLocation(CU_MEM_LOCATION_TYPE_DEVICE, 0);
        long size = longOf(granule -> cuMemGetAllocationGranularity(granule, kind, 0));
        CUmemGenericAllocationHandle memory =
            filled(new CUmemGenericAllocationHandle(), made -> cuMemCreate(made, size, kind, 0));
        CUdeviceptr range = filled(new CUdeviceptr(), made -> cuMemAddressReserve(made, size, 0, new CUdeviceptr(), 0));
        cuMemMap(range, size, 0, memory, 0);
        cuMemRetainAllocationHandle(new CUmemGenericAllocationHandle(), range);
        cuMemRelease(memory);
        cuMemRelease(memory);
        assertEnded(() -> cuMemRelease(memory));
        cuMemUnmap(range, size);
        cuMemAddressFree(range, size);
        contains(driverError(CUDA_ERROR_INVALID_VALUE, () -> cuMemAddressFree(range, size)).toString(), "freed before");
    }
}
