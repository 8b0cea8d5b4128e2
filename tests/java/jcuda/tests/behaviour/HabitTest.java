package jcuda.tests.behaviour;

import static jcuda.driver.CUstreamWaitValue_flags.CU_STREAM_WAIT_VALUE_EQ;
import static jcuda.driver.JCudaDriver.cuDeviceGetCount;
import static jcuda.driver.JCudaDriver.cuInit;
import static jcuda.driver.JCudaDriver.cuLaunchKernel;
import static jcuda.driver.JCudaDriver.cuMemHostGetDevicePointer;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoH;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.driver.JCudaDriver.cuStreamWaitValue32;
import static jcuda.runtime.JCuda.cudaFree;
import static jcuda.runtime.JCuda.cudaFreeHost;
import static jcuda.runtime.JCuda.cudaMalloc;
import static jcuda.runtime.JCuda.cudaMallocHost;
import static jcuda.runtime.JCuda.cudaMemcpy;
import static jcuda.runtime.JCuda.cudaStreamDestroy;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyDeviceToHost;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyHostToDevice;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Outputs.filled;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.ref.WeakReference;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.FutureTask;
import jcuda.CudaException;
import jcuda.JCudaVersion;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUdeviceptr;
import jcuda.runtime.JCuda;
import jcuda.runtime.cudaStream_t;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What existing programs do, and so must keep working. */
@NeedsDevice
class HabitTest {
    private static volatile Object garbage;

    /** Overrides both getters with nonsense, and has a helper that a new method of Pointer could collide with. */
    static class Subclass extends Pointer {
        Subclass() {
        }

        Subclass(Pointer other) {
            super(other);
        }

        @Override
        protected long getNativePointer() {
            return getAddress();
        }

        @Override
        protected long getByteOffset() {
            return getAddress();
        }

        long getAddress() {
            return -1;
        }
    }

    @Test
    void subclassWorksWhateverItsGettersSay() {
        Subclass memory = filled(new Subclass(), pointer -> cudaMalloc(pointer, Sizeof.INT));
        defer(() -> cudaFree(memory));
        int[] value = {6};
        cudaMemcpy(memory, new Subclass(Pointer.to(value)), Sizeof.INT, cudaMemcpyHostToDevice);
        Kernels.launch(Samples.kernel("scale"), 1, 1, memory, 7);
        cudaMemcpy(new Subclass(Pointer.to(value)), memory, Sizeof.INT, cudaMemcpyDeviceToHost);
        assertEquals(42, value[0]);
    }

    @Test
    void fieldsThatASiblingWritesAreBelieved() {
        CUdeviceptr first = Memory.upload(0, 0);
        CUdeviceptr second = Memory.upload(0, 0);
        CUdeviceptr target = Fields.withHandle(new CUdeviceptr(), Fields.handle(first));
        Pointer value = Pointer.to(new int[] {1});
        Pointer parameters = Pointer.to(Pointer.to(target), value);
        cuLaunchKernel(Samples.kernel("store"), 1, 1, 1, 1, 1, 1, 0, null, parameters, null);

        Fields.withHandle(target, Fields.handle(second));
        Fields.set(Pointer.class, "byteOffset", target, 4L);
        Fields.set(Pointer.class, "buffer", value, IntBuffer.wrap(new int[] {2}));
        cuLaunchKernel(Samples.kernel("store"), 1, 1, 1, 1, 1, 1, 0, null, parameters, null);
        cuMemcpyHtoD(first.withByteOffset(4), value, Sizeof.INT);
        Samples.assertInts(first, 1, 2);
        Samples.assertInts(second, 0, 2);
    }

    @Test
    void siblingFindsArraysAndPointersInTheirFields() {
        float[] values = new float[1];
        Pointer[] pointers = {Pointer.to(values)};
        assertSame(values, ((FloatBuffer) Fields.get(Pointer.class, "buffer", pointers[0])).array());
        assertSame(pointers, Fields.get(Pointer.class, "pointers", Pointer.to(pointers)));
    }

    @Test
    void allocatorRemovesItsKeyAfterTheFree() {
        Pointer device = filled(new Pointer(), memory -> cudaMalloc(memory, 64));
        Pointer pinned = filled(new Pointer(), memory -> cudaMallocHost(memory, 64));
        cudaStream_t stream = filled(new cudaStream_t(), JCuda::cudaStreamCreate);
        Set<Object> live = new HashSet<>(Arrays.asList(device, pinned, stream));
        cudaFree(device);
        cudaFreeHost(pinned);
        cudaStreamDestroy(stream);
        assertTrue(live.remove(device) && live.remove(pinned) && live.remove(stream));
    }

    @Test
    void collectorRunsWhileACopyOfAJavaArrayWaits() throws Exception {
        CUdeviceptr device = Memory.upload(Samples.ramp(1 << 20));
        Pointer gate = Memory.pinned(Sizeof.INT);
        gate.getByteBuffer().putInt(0, 0);
        CUdeviceptr mappedGate = filled(new CUdeviceptr(), mapped -> cuMemHostGetDevicePointer(mapped, gate, 0));
        cuStreamWaitValue32(null, mappedGate, 1, CU_STREAM_WAIT_VALUE_EQ);
        FutureTask<int[]> copy = new FutureTask<>(() -> {
            Device.makeCurrent();
            return Memory.ints(device, 1 << 20);
        });
        try {
            new Thread(copy).start();
            Thread.sleep(100);
            // A pinned array makes the JVM skip this collection.
            garbage = new Object();
            WeakReference<Object> collected = new WeakReference<>(garbage);
            garbage = null;
            System.gc();
            assertNull(collected.get());
            assertFalse(copy.isDone());
        } finally {
            gate.getByteBuffer().putInt(0, 1);
        }
        assertArrayEquals(Samples.ramp(1 << 20), copy.get());
    }

    @Test
    void failedCallsHoldOnToNothing() {
        int[] values = new int[2];
        WeakReference<int[]> reference = new WeakReference<>(values);
        failInEveryPhase(Pointer.to(values));
        values = null;
        System.gc();
        assertNull(reference.get());
    }

    @Test
    void absentDriverIsAnUnsatisfiedLinkErrorEveryTime(@TempDir Path folder) {
        ChildJvm.of(WithoutDriver.class)
            .property("jcuda.device", null)
            .property("jcuda.driver.path", folder.resolve("absent").toString())
            .run();
    }

    static final class WithoutDriver {
        public static void main(String[] args) {
            assertThrows(UnsatisfiedLinkError.class, () -> cuInit(0));
            assertThrows(UnsatisfiedLinkError.class, () -> cuInit(0));
            assertThrows(UnsatisfiedLinkError.class, () -> cuDeviceGetCount(new int[1]));
            assertFalse(JCudaVersion.isAvailable());
        }
    }

    @Test
    void versionIsTheOneThatSiblingsLoadBy() {
        assertEquals("12.6.0", JCudaVersion.get());
        assertTrue(JCudaVersion.isAvailable());
    }

    private static void failInEveryPhase(Pointer host) {
        CUdeviceptr table = Memory.upload(new long[] {0x1000});
        refused(() -> cuMemcpyDtoH(host, table, 64));
        assertThrows(CudaException.class, () -> cuMemcpyDtoH(host, new CUdeviceptr(), 8));
        refused(() -> cuMemcpyDtoH(Pointer.to(host), table, 8));
    }
}
