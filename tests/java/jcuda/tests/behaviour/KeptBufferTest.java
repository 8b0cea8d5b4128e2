package jcuda.tests.behaviour;

import static jcuda.driver.CUmemcpySrcAccessOrder.CU_MEMCPY_SRC_ACCESS_ORDER_STREAM;
import static jcuda.driver.JCudaDriver.cuCtxCreate;
import static jcuda.driver.JCudaDriver.cuCtxDestroy;
import static jcuda.driver.JCudaDriver.cuGraphAddMemcpyNode;
import static jcuda.driver.JCudaDriver.cuGraphDestroy;
import static jcuda.driver.JCudaDriver.cuGraphDestroyNode;
import static jcuda.driver.JCudaDriver.cuGraphExecDestroy;
import static jcuda.driver.JCudaDriver.cuGraphExecMemcpyNodeSetParams;
import static jcuda.driver.JCudaDriver.cuGraphLaunch;
import static jcuda.driver.JCudaDriver.cuGraphMemcpyNodeSetParams;
import static jcuda.driver.JCudaDriver.cuLaunchHostFunc;
import static jcuda.driver.JCudaDriver.cuMemHostRegister;
import static jcuda.driver.JCudaDriver.cuMemHostUnregister;
import static jcuda.driver.JCudaDriver.cuMemcpyBatchAsync;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoDAsync;
import static jcuda.driver.JCudaDriver.cuStreamSynchronize;
import static jcuda.tests.support.Outputs.filled;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import jcuda.CudaException;
import jcuda.Interop;
import jcuda.Pointer;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUgraph;
import jcuda.driver.CUgraphExec;
import jcuda.driver.CUgraphNode;
import jcuda.driver.CUmemcpyAttributes;
import jcuda.driver.CUstream;
import jcuda.tests.support.Device;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsOurJar;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;

/** A direct buffer stays reachable for as long as CUDA may touch it, and no longer. */
@NeedsDevice
class KeptBufferTest {
    private static final int BYTES = 4096;

    private final Witness first = new Witness();
    private final Witness second = new Witness();

    private static Pointer buffer(Witness witness, int value) {
        return Pointer.to(witness.watch(Memory.direct(BYTES).putInt(0, value)));
    }

    private static CUgraphNode uploadNode(CUgraph graph, CUdeviceptr target, Witness witness, int value) {
        return Graphs.node(node -> cuGraphAddMemcpyNode(node, graph, null, 0,
            Graphs.upload(target, buffer(witness, value), BYTES), Device.context()));
    }

    @Test
    void capturedCopyKeepsItForTheGraphAndItsExecutable() {
        CUdeviceptr target = Memory.device(BYTES);
        CUgraph graph = Graphs.capture(stream -> cuMemcpyHtoDAsync(target, buffer(first, 7), BYTES, stream));
        first.assertHeld();
        CUgraphExec executable = Graphs.instantiate(graph);
        cuGraphDestroy(graph);
        first.assertHeld();
        Graphs.run(executable);
        Samples.assertInts(target, 7);
        cuGraphExecDestroy(executable);
        first.assertReleased();
    }

    @Test
    void nodeKeepsItUntilItIsGivenAnotherOrDestroyed() {
        CUdeviceptr target = Memory.device(BYTES);
        CUgraphNode node = uploadNode(Graphs.graph(), target, first, 1);
        first.assertHeld();
        cuGraphMemcpyNodeSetParams(node, Graphs.upload(target, buffer(second, 2), BYTES));
        first.assertReleased();
        second.assertHeld();
        cuGraphDestroyNode(node);
        second.assertReleased();
    }

    @Test
    void executableKeepsItsOwnForTheLaunchesThatAreQueued() {
        CUdeviceptr target = Memory.device(BYTES);
        CUgraph graph = Graphs.graph();
        CUgraphNode node = uploadNode(graph, target, first, 1);
        CUgraphExec executable = Graphs.instantiate(graph);
        cuGraphExecMemcpyNodeSetParams(executable, node, Graphs.upload(target, buffer(second, 2), BYTES),
            Device.context());
        second.assertHeld();
        assertHeldWhileQueued(second, stream -> {
            cuGraphLaunch(executable, stream);
            cuGraphExecDestroy(executable);
        });
        Samples.assertInts(target, 2);
    }

    @Test
    @NeedsOurJar
    void batchKeepsItUntilTheStreamHasReadIt() {
        CUdeviceptr target = Memory.device(BYTES);
        assertHeldWhileQueued(first, stream -> {
            CUmemcpyAttributes order = new CUmemcpyAttributes();
            order.srcAccessOrder = CU_MEMCPY_SRC_ACCESS_ORDER_STREAM;
            cuMemcpyBatchAsync(new Pointer[] {target}, new Pointer[] {buffer(first, 3)}, new long[] {BYTES}, 1,
                new CUmemcpyAttributes[] {order}, new long[1], 1, new long[1], stream);
        });
        Samples.assertInts(target, 3);
    }

    /** A call that waits for the stream has no need to keep the buffer. */
    private static void assertHeldWhileQueued(Witness witness, Consumer<CUstream> queue) {
        CUstream stream = Streams.nonBlockingStream();
        AtomicBoolean hasStarted = new AtomicBoolean();
        Streams.occupy(stream, 2 * Samples.BUSY_MILLIS);
        cuLaunchHostFunc(stream, flag -> hasStarted.set(true), "unused");
        queue.accept(stream);
        assertTrue(witness.isHeld() || hasStarted.get(), "the buffer was released before the stream reached it");
        cuStreamSynchronize(stream);
        witness.assertReleased();
    }

    @Test
    @NeedsOurJar
    void registrationKeepsItUntilItIsUndone() {
        long[] address = new long[1];
        register(first, address);
        first.assertHeld();
        cuMemHostUnregister(Fields.withHandle(new Pointer(), address[0]));
        first.assertReleased();
    }

    @Test
    @NeedsOurJar
    void registrationEndsWithItsContext() {
        CUcontext context = filled(new CUcontext(), made -> cuCtxCreate(made, 0, Device.handle()));
        register(first, new long[1]);
        cuCtxDestroy(context);
        first.assertReleased();
    }

    private static void register(Witness witness, long[] address) {
        Pointer memory = buffer(witness, 0);
        cuMemHostRegister(memory, BYTES, 0);
        address[0] = Interop.addressOf(memory);
    }

    @Test
    void callThatFailsKeepsNothing() {
        CUgraph graph = Graphs.graph();
        assertThrows(CudaException.class, () -> uploadNode(graph, Memory.device(1), first, 1));
        first.assertReleased();
    }
}
