package jcuda.tests.behaviour;

import static jcuda.driver.CUaccessProperty.CU_ACCESS_PROPERTY_NORMAL;
import static jcuda.driver.CUaccessProperty.CU_ACCESS_PROPERTY_STREAMING;
import static jcuda.driver.CUclusterSchedulingPolicy.CU_CLUSTER_SCHEDULING_POLICY_SPREAD;
import static jcuda.driver.CUevent_flags.CU_EVENT_DISABLE_TIMING;
import static jcuda.driver.CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW;
import static jcuda.driver.CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION;
import static jcuda.driver.CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE;
import static jcuda.driver.CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_COOPERATIVE;
import static jcuda.driver.CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE;
import static jcuda.driver.CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_IGNORE;
import static jcuda.driver.CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT;
import static jcuda.driver.CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN;
import static jcuda.driver.CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP;
import static jcuda.driver.CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT;
import static jcuda.driver.CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_PRIORITY;
import static jcuda.driver.CUlaunchAttributeID.CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT;
import static jcuda.driver.CUlaunchMemSyncDomain.CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE;
import static jcuda.driver.CUresult.CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_HANDLE;
import static jcuda.driver.CUresult.CUDA_ERROR_NOT_READY;
import static jcuda.driver.CUresult.CUDA_SUCCESS;
import static jcuda.driver.CUstreamAttrID.CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN;
import static jcuda.driver.CUstreamAttrID.CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP;
import static jcuda.driver.CUstreamAttrID.CU_STREAM_ATTRIBUTE_PRIORITY;
import static jcuda.driver.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_RELAXED;
import static jcuda.driver.JCudaDriver.cuEventCreate;
import static jcuda.driver.JCudaDriver.cuEventDestroy;
import static jcuda.driver.JCudaDriver.cuEventQuery;
import static jcuda.driver.JCudaDriver.cuGraphDestroy;
import static jcuda.driver.JCudaDriver.cuGraphGetNodes;
import static jcuda.driver.JCudaDriver.cuGraphKernelNodeGetAttribute;
import static jcuda.driver.JCudaDriver.cuLaunchKernelEx;
import static jcuda.driver.JCudaDriver.cuOccupancyMaxActiveClusters;
import static jcuda.driver.JCudaDriver.cuOccupancyMaxPotentialClusterSize;
import static jcuda.driver.JCudaDriver.cuStreamBeginCapture;
import static jcuda.driver.JCudaDriver.cuStreamCreate;
import static jcuda.driver.JCudaDriver.cuStreamDestroy;
import static jcuda.driver.JCudaDriver.cuStreamEndCapture;
import static jcuda.driver.JCudaDriver.cuStreamGetAttribute;
import static jcuda.driver.JCudaDriver.cuStreamSetAttribute;
import static jcuda.driver.JCudaDriver.cuStreamSynchronize;
import static jcuda.runtime.JCuda.cudaStreamGetAttribute;
import static jcuda.runtime.cudaLaunchMemSyncDomain.cudaLaunchMemSyncDomainRemote;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import jcuda.FastCalls;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUaccessPolicyWindow;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUevent;
import jcuda.driver.CUfunction;
import jcuda.driver.CUgraph;
import jcuda.driver.CUgraphNode;
import jcuda.driver.CUkernelNodeAttrValue;
import jcuda.driver.CUlaunchAttribute;
import jcuda.driver.CUlaunchAttributeValue;
import jcuda.driver.CUlaunchConfig;
import jcuda.driver.CUlaunchMemSyncDomainMap;
import jcuda.driver.CUstream;
import jcuda.driver.CUstreamAttrValue;
import jcuda.runtime.cudaStreamAttrValue;
import jcuda.runtime.cudaStream_t;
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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where a test takes {@code fast}, it runs once through {@code FastCalls} and once through the ordinary native. */
@NeedsDevice
@NeedsOurJar
class LaunchAttributeTest {
    private final CUlaunchConfig config = new CUlaunchConfig();
    private CUfunction shape;
    private CUdeviceptr out;

    @BeforeEach
    void load() {
        shape = Kernels.fromPtx(Libraries.ptx(), "shape");
        out = Memory.device(7 * Sizeof.INT);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theShapeArrives(boolean fast) {
        setGrid(2, 3, 4);
        config.blockDimX = 5;
        config.blockDimY = 6;
        config.blockDimZ = 7;
        config.sharedMemBytes = 128;
        config.hStream = Streams.stream();
        add(CU_LAUNCH_ATTRIBUTE_IGNORE);
        launch(shape, fast);
        assertArrayEquals(new int[] {2, 3, 4, 5, 6, 7, 128}, Memory.ints(out, 7));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    @NeedsGpu
    void theClusterShapeArrives(boolean fast) {
        CUfunction kernel = Libraries.hopperKernel("clusterShape");
        setGrid(2, 4, 6);
        add(CU_LAUNCH_ATTRIBUTE_CLUSTER_SCHEDULING_POLICY_PREFERENCE).clusterSchedulingPolicyPreference =
            CU_CLUSTER_SCHEDULING_POLICY_SPREAD;
        addCluster(1, 2, 3);
        launch(kernel, fast);
        assertArrayEquals(new int[] {1, 2, 3}, Memory.ints(out, 3));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    @NeedsGpu
    void aCooperativeGridMustFit(boolean fast) {
        setGrid(1 << 20, 1, 1);
        CUlaunchAttributeValue value = add(CU_LAUNCH_ATTRIBUTE_COOPERATIVE);
        launch(shape, fast);
        assertEquals(1 << 20, Memory.ints(out, 1)[0]);
        value.cooperative = 1;
        driverError(CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE, () -> launch(shape, fast));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    @NeedsGpu
    void aCapturedLaunchKeepsItsNumbers(boolean fast) {
        Libraries.assumeHopper();
        add(CU_LAUNCH_ATTRIBUTE_PRIORITY).priority = -1;
        add(CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN).memSyncDomain = CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE;
        add(CU_LAUNCH_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT).sharedMemCarveout = 50;
        CUkernelNodeAttrValue kept = attributesOfCaptured(() -> launch(shape, fast));
        assertArrayEquals(new int[] {-1, CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE, 50},
            new int[] {kept.priority, kept.memSyncDomain, kept.sharedMemCarveout});
    }

    @Test
    @NeedsGpu
    void aCapturedLaunchKeepsItsStructsAndGivesItsDeviceNode() {
        Libraries.assumeHopper();
        add(CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP).memSyncDomainMap =
            new CUlaunchMemSyncDomainMap((byte) 2, (byte) 3);
        add(CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW).accessPolicyWindow =
            new CUaccessPolicyWindow(out, 16, 0.5f, CU_ACCESS_PROPERTY_STREAMING, CU_ACCESS_PROPERTY_NORMAL);
        CUlaunchAttributeValue updatable = add(CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE);
        updatable.deviceUpdatableKernelNode_deviceUpdatable = 1;
        CUkernelNodeAttrValue kept =
            attributesOfCaptured(() -> cuLaunchKernelEx(config, shape, Kernels.parameters(out), null));
        assertEquals(3, kept.memSyncDomainMap.remote);
        assertEquals(0.5f, kept.accessPolicyWindow.hitRatio);
        assertNotNull(updatable.deviceUpdatableKernelNode_devNode);
        assertEquals(kept.deviceUpdatableKernelNode_devNode, updatable.deviceUpdatableKernelNode_devNode);
    }

    @Test
    @NeedsGpu
    void tellsWhatClustersFit() {
        CUfunction kernel = Libraries.hopperKernel("clusterShape");
        setGrid(8, 1, 1);
        assertEquals(8, intOf(size -> cuOccupancyMaxPotentialClusterSize(size, kernel, config)));
        CUlaunchAttributeValue cluster = addCluster(2, 1, 1);
        int pairs = intOf(count -> cuOccupancyMaxActiveClusters(count, kernel, config));
        cluster.clusterDim_x = 8;
        int octets = intOf(count -> cuOccupancyMaxActiveClusters(count, kernel, config));
        assertTrue(0 < octets && octets < pairs, octets + " of 8 blocks, " + pairs + " of 2");
    }

    @Test
    @NeedsGpu
    void aLaunchRecordsItsEvents() {
        Libraries.assumeHopper();
        CUevent started = untimedEvent();
        CUevent signalled = untimedEvent();
        config.hStream = Streams.stream();
        Streams.occupy(config.hStream, 200);
        add(CU_LAUNCH_ATTRIBUTE_LAUNCH_COMPLETION_EVENT).launchCompletionEvent_event = started;
        cuLaunchKernelEx(config, shape, Kernels.parameters(out), null);
        config.numAttrs = 0;
        CUlaunchAttributeValue value = add(CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_EVENT);
        value.programmaticEvent_event = signalled;
        value.programmaticEvent_triggerAtBlockStart = 1;
        cuLaunchKernelEx(config, shape, Kernels.parameters(out), null);
        // An event that was never recorded counts as complete.
        driverError(CUDA_ERROR_NOT_READY, () -> cuEventQuery(started));
        driverError(CUDA_ERROR_NOT_READY, () -> cuEventQuery(signalled));
        cuStreamSynchronize(config.hStream);
        assertEquals(CUDA_SUCCESS, cuEventQuery(signalled));
    }

    @Test
    void mistakesAreRefused() {
        Executable launch = () -> cuLaunchKernelEx(config, shape, Kernels.parameters(out), null);
        refused(() -> cuLaunchKernelEx(config, shape, Kernels.parameters(), null), "'shape'", "takes 1");
        assertThrows(NullPointerException.class, () -> cuLaunchKernelEx(null, shape, null, null));
        config.numAttrs = 1;
        refused(launch, "'attrs'", "is null");
        config.attrs = new CUlaunchAttribute[1];
        assertThrows(NullPointerException.class, launch);
        config.attrs[0] = new CUlaunchAttribute();
        config.attrs[0].id = 1000;
        refused(launch, "CUlaunchAttributeID");
        config.attrs[0].id = CU_LAUNCH_ATTRIBUTE_PRIORITY;
        config.attrs[0].value = null;
        assertThrows(NullPointerException.class, launch);
        config.numAttrs = 2;
        refused(launch, "has 1 elements");
        config.numAttrs = -1;
        refused(launch, "its count is");
    }

    @Test
    void aDestroyedStreamIsRefused() {
        config.hStream = filled(new CUstream(), stream -> cuStreamCreate(stream, 0));
        cuStreamDestroy(config.hStream);
        driverError(CUDA_ERROR_INVALID_HANDLE, () -> cuLaunchKernelEx(config, shape, Kernels.parameters(out), null));
    }

    @Test
    @NeedsGpu
    void streamsHaveAPriorityAndADomain() {
        Libraries.assumeHopper();
        CUstream stream = Streams.stream();
        CUstreamAttrValue given = new CUstreamAttrValue();
        given.priority = -1;
        given.memSyncDomain = CU_LAUNCH_MEM_SYNC_DOMAIN_REMOTE;
        given.memSyncDomainMap = new CUlaunchMemSyncDomainMap((byte) 2, (byte) 3);
        CUstreamAttrValue driver = new CUstreamAttrValue();
        cudaStreamAttrValue runtime = new cudaStreamAttrValue();
        for (int attribute : new int[] {
            CU_STREAM_ATTRIBUTE_PRIORITY, CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN, CU_STREAM_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP,
        }) {
            cuStreamSetAttribute(stream, attribute, given);
            cuStreamGetAttribute(stream, attribute, driver);
            cudaStreamGetAttribute(new cudaStream_t(stream), attribute, runtime);
        }
        assertEquals(given.toString(), driver.toString());
        assertArrayEquals(new int[] {-1, cudaLaunchMemSyncDomainRemote, 2, 3}, new int[] {
            runtime.priority, runtime.memSyncDomain, runtime.memSyncDomainMap.default_, runtime.memSyncDomainMap.remote,
        });
    }

    /** The fast path declines an argument with an offset. */
    private void launch(CUfunction kernel, boolean fast) {
        Pointer arguments = Pointer.to(fast ? Pointer.to(out) : Pointer.to(out, out).withByteOffset(Sizeof.POINTER));
        int status = FastCalls.cuLaunchKernelEx(config, kernel, arguments, null);
        assertEquals(fast, status != FastCalls.DECLINED);
        if (status != CUDA_SUCCESS) {
            cuLaunchKernelEx(config, kernel, arguments, null);
        }
    }

    /** What the node of a captured launch has for each attribute of the configuration. */
    private CUkernelNodeAttrValue attributesOfCaptured(Runnable launch) {
        config.hStream = Streams.nonBlockingStream();
        CUgraph graph = new CUgraph();
        cuStreamBeginCapture(config.hStream, CU_STREAM_CAPTURE_MODE_RELAXED);
        launch.run();
        cuStreamEndCapture(config.hStream, graph);
        Cleanup.defer(() -> cuGraphDestroy(graph));
        CUgraphNode node = filled(new CUgraphNode[1], nodes -> cuGraphGetNodes(graph, nodes, new long[] {1}))[0];
        CUkernelNodeAttrValue value = new CUkernelNodeAttrValue();
        for (int i = 0; i < config.numAttrs; i++) {
            cuGraphKernelNodeGetAttribute(node, config.attrs[i].id, value);
        }
        return value;
    }

    private void setGrid(int x, int y, int z) {
        config.gridDimX = x;
        config.gridDimY = y;
        config.gridDimZ = z;
    }

    private CUlaunchAttributeValue add(int id) {
        CUlaunchAttribute attribute = new CUlaunchAttribute();
        attribute.id = id;
        config.attrs = config.attrs == null ? new CUlaunchAttribute[16] : config.attrs;
        config.attrs[config.numAttrs++] = attribute;
        return attribute.value;
    }

    private CUlaunchAttributeValue addCluster(int x, int y, int z) {
        CUlaunchAttributeValue value = add(CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION);
        value.clusterDim_x = x;
        value.clusterDim_y = y;
        value.clusterDim_z = z;
        return value;
    }

    private static CUevent untimedEvent() {
        CUevent event = filled(new CUevent(), created -> cuEventCreate(created, CU_EVENT_DISABLE_TIMING));
        Cleanup.defer(() -> cuEventDestroy(event));
        return event;
    }
}
