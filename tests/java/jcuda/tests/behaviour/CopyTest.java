package jcuda.tests.behaviour;

import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.JCudaDriver.cuCtxSynchronize;
import static jcuda.driver.JCudaDriver.cuMemcpy;
import static jcuda.driver.JCudaDriver.cuMemcpyAsync;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoD;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoDAsync;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoH;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoHAsync;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoDAsync;
import static jcuda.driver.JCudaDriver.cuMemcpyPeer;
import static jcuda.driver.JCudaDriver.cuMemcpyPeerAsync;
import static jcuda.driver.JCudaDriver.cuStreamSynchronize;
import static jcuda.runtime.JCuda.cudaMemcpy;
import static jcuda.runtime.JCuda.cudaMemcpyAsync;
import static jcuda.runtime.JCuda.cudaMemcpyPeer;
import static jcuda.runtime.JCuda.cudaMemcpyPeerAsync;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyDefault;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyDeviceToDevice;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyDeviceToHost;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyHostToDevice;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyHostToHost;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.Buffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUfunction;
import jcuda.driver.CUstream;
import jcuda.driver.JCudaDriver;
import jcuda.runtime.cudaStream_t;
import jcuda.tests.support.Device;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Copies of a plain run of bytes. */
@NeedsDevice
class CopyTest {
    /** Each way to copy to the device and back. */
    enum Api {
        DRIVER(JCudaDriver::cuMemcpyHtoD, (device, host, n) -> cuMemcpyDtoH(host, device, n)),
        DRIVER_ASYNC((device, host, n) -> cuMemcpyHtoDAsync(device, host, n, Streams.stream()),
            (device, host, n) -> cuMemcpyDtoHAsync(host, device, n, Streams.stream())),
        RUNTIME((device, host, n) -> cudaMemcpy(device, host, n, cudaMemcpyHostToDevice),
            (device, host, n) -> cudaMemcpy(host, device, n, cudaMemcpyDeviceToHost)),
        RUNTIME_INFERRED((device, host, n) -> cudaMemcpy(device, host, n, cudaMemcpyDefault),
            (device, host, n) -> cudaMemcpy(host, device, n, cudaMemcpyDefault)),
        RUNTIME_ASYNC_INFERRED((device, host, n) -> cudaMemcpyAsync(device, host, n, cudaMemcpyDefault, null),
            (device, host, n) -> cudaMemcpyAsync(host, device, n, cudaMemcpyDefault, null));

        private final Copy up;
        private final Copy down;

        Api(Copy up, Copy down) {
            this.up = up;
            this.down = down;
        }

        void upload(CUdeviceptr device, Pointer host, long bytes) {
            up.run(device, host, bytes);
            cuCtxSynchronize();
        }

        void download(Pointer host, CUdeviceptr device, long bytes) {
            down.run(device, host, bytes);
            cuCtxSynchronize();
        }

        <T> T roundTrip(T from, T to, Function<T, Pointer> wrap, long bytes) {
            CUdeviceptr device = Memory.device(bytes);
            upload(device, wrap.apply(from), bytes);
            download(wrap.apply(to), device, bytes);
            return to;
        }
    }

    interface Copy {
        void run(CUdeviceptr device, Pointer host, long bytes);
    }

    @ParameterizedTest
    @EnumSource
    void arraysOfEveryTypeGoThereAndBack(Api api) {
        byte[] bytes = {-1, 2, 3};
        char[] chars = {'a', '\uffff'};
        short[] shorts = {-1, 2};
        int[] ints = Samples.ramp(100_001);
        long[] longs = {Long.MIN_VALUE, 2};
        float[] floats = {-0f, Float.NaN};
        double[] doubles = {Math.PI, Double.MIN_VALUE};
        assertArrayEquals(bytes, api.roundTrip(bytes, new byte[3], Pointer::to, 3));
        assertArrayEquals(chars, api.roundTrip(chars, new char[2], Pointer::to, 4));
        assertArrayEquals(shorts, api.roundTrip(shorts, new short[2], Pointer::to, 4));
        assertArrayEquals(ints, api.roundTrip(ints, new int[ints.length], Pointer::to, 4L * ints.length));
        assertArrayEquals(longs, api.roundTrip(longs, new long[2], Pointer::to, 16));
        assertArrayEquals(floats, api.roundTrip(floats, new float[2], Pointer::to, 8));
        assertArrayEquals(doubles, api.roundTrip(doubles, new double[2], Pointer::to, 16));
    }

    @ParameterizedTest
    @EnumSource
    void offsetsMaySplitElementsAndNothingAroundThemChanges(Api api) {
        CUdeviceptr device = Memory.device(8);
        api.upload(device.withByteOffset(1), Pointer.to(new int[] {0x44332211, 0x08070605}).withByteOffset(3), 3);
        assertArrayEquals(new byte[] {0, 0x44, 5, 6, 0, 0, 0, 0}, Memory.bytes(device, 8));

        int[] target = {-1, -1, -1};
        api.download(Pointer.to(target).withByteOffset(2), device.withByteOffset(1), 3);
        assertArrayEquals(new int[] {0x0544ffff, 0xffffff06, -1}, target);
    }

    @ParameterizedTest
    @EnumSource
    void toIgnoresTheBufferPositionAndToBufferFollowsIt(Api api) {
        CUdeviceptr device = Memory.device(8);
        for (IntBuffer buffer : Arrays.asList(IntBuffer.allocate(4), Memory.direct(16).asIntBuffer())) {
            ((Buffer) buffer.put(Samples.ramp(4))).position(2);
            api.upload(device, Pointer.to(buffer), 8);
            Samples.assertInts(device, 1, 2);
            api.download(Pointer.toBuffer(buffer), device, 8);
            assertEquals(IntBuffer.wrap(new int[] {1, 2}), buffer);
            assertEquals(2, buffer.position());
        }
    }

    @Test
    void sliceOfAnArrayStartsAtTheArrayForToAndAtItselfForToBuffer() {
        IntBuffer slice = IntBuffer.wrap(Samples.ramp(4), 2, 2).slice();
        CUdeviceptr device = Memory.device(16);
        cuMemcpyHtoD(device, Pointer.to(slice), 16);
        Samples.assertInts(device, 1, 2, 3, 4);
        cuMemcpyHtoD(device, Pointer.toBuffer(slice), 8);
        Samples.assertInts(device, 3, 4, 3, 4);
    }

    @Test
    void readOnlyDirectBufferIsASource() {
        CUdeviceptr device = Memory.device(Sizeof.INT);
        cuMemcpyHtoD(device, Pointer.to(Memory.direct(4).putInt(0, 42).asReadOnlyBuffer()), Sizeof.INT);
        Samples.assertInts(device, 42);
    }

    @ParameterizedTest
    @EnumSource
    void arrayOfPointersIsASourceAndADestination(Api api) {
        CUdeviceptr[] rows = {Memory.upload(10), Memory.upload(0, 20).withByteOffset(Sizeof.INT)};
        CUdeviceptr table = Memory.device(2L * Sizeof.POINTER);
        CUdeviceptr out = Memory.device(2 * Sizeof.INT);
        api.upload(table, Pointer.to(rows), 2L * Sizeof.POINTER);
        Kernels.launch(Samples.kernel("gather"), 1, 2, table, out);
        Samples.assertInts(out, 10, 20);

        CUdeviceptr[] back = {new CUdeviceptr().withByteOffset(64), new CUdeviceptr()};
        api.download(Pointer.to(back), table, 2L * Sizeof.POINTER);
        Samples.assertInts(back[0], 10);
        Samples.assertInts(back[1], 20);
    }

    @Test
    void onlySlotsThatChangedAreWrittenBack() {
        CUdeviceptr table = Memory.upload(new long[] {0x1008, 0x2000});
        Pointer same = Fields.withHandle(new Pointer(), 0x1000).withByteOffset(8);
        Pointer changed = new Pointer();
        cuMemcpyDtoH(Pointer.to(same, changed, null), table, 2L * Sizeof.POINTER);
        assertEquals(0x1000, Fields.handle(same));
        assertEquals(0x2000, Fields.handle(changed));
    }

    @Test
    void offsetOfAPointerArrayCountsSlots() {
        CUdeviceptr table = Memory.upload(new long[] {-1, -1});
        Pointer slots = Pointer.to(new Pointer(), Fields.withHandle(new CUstream(), 0x30), null);
        cuMemcpyHtoD(table, slots.withByteOffset(Sizeof.POINTER), 2L * Sizeof.POINTER);
        assertArrayEquals(new long[] {0x30, 0}, Memory.longs(table, 2));
    }

    @Test
    void slotThatCannotTakeAnAddressIsRefused() {
        CUdeviceptr table = Memory.upload(new long[] {0x1000});
        assertThrows(NullPointerException.class, () -> cuMemcpyDtoH(Pointer.to(new Pointer[1]), table, 8));
        refused(() -> cuMemcpyDtoH(Pointer.to(Pointer.to(new int[1])), table, 8), "may not be overwritten");
    }

    @Test
    void runtimeCopiesBetweenJavaArrays() {
        int[] target = new int[3];
        cudaMemcpy(Pointer.to(target).withByteOffset(4), Pointer.to(new int[] {1, 2}), 8, cudaMemcpyHostToHost);
        assertArrayEquals(new int[] {0, 1, 2}, target);
    }

    @Test
    void everyDeviceToDeviceCopyPassesTheValueOn() {
        CUcontext context = Device.context();
        List<Copy> copies = Arrays.asList(
            (to, from, n) -> cuMemcpy(to, (CUdeviceptr) from, n),
            (to, from, n) -> cuMemcpyAsync(to, (CUdeviceptr) from, n, null),
            (to, from, n) -> cuMemcpyDtoD(to, (CUdeviceptr) from, n),
            (to, from, n) -> cuMemcpyDtoDAsync(to, (CUdeviceptr) from, n, null),
            (to, from, n) -> cuMemcpyPeer(to, context, (CUdeviceptr) from, context, n),
            (to, from, n) -> cuMemcpyPeerAsync(to, context, (CUdeviceptr) from, context, n, null),
            (to, from, n) -> cudaMemcpy(to, from, n, cudaMemcpyDeviceToDevice),
            (to, from, n) -> cudaMemcpyPeer(to, 0, from, 0, n),
            (to, from, n) -> cudaMemcpyPeerAsync(to, 0, from, 0, n, null));
        CUdeviceptr source = Memory.upload(1, 2, 3).withByteOffset(Sizeof.INT);
        for (Copy copy : copies) {
            CUdeviceptr target = Memory.device(3 * Sizeof.INT);
            copy.run(target.withByteOffset(Sizeof.INT), source, Sizeof.INT);
            Samples.assertInts(target, 0, 2, 0);
        }
    }

    @Test
    void asyncCopiesOfJavaArraysKeepStreamOrder() {
        CUstream stream = Streams.nonBlockingStream();
        CUfunction scale = Samples.kernel("scale");
        CUdeviceptr device = Memory.device(8);
        int[] source = {1, 2};
        int[] before = new int[2];
        int[] after = new int[2];
        Streams.occupy(stream, 20);
        cuMemcpyHtoDAsync(device, Pointer.to(source), 8, stream);
        // As with any pageable memory, the source is free again once the call returns.
        Arrays.fill(source, -1);
        cuMemcpyDtoHAsync(Pointer.to(before), device, 8, stream);
        Kernels.launch(stream, scale, 1, 2, device, 10);
        cudaMemcpyAsync(Pointer.to(after), device, 8, cudaMemcpyDeviceToHost, new cudaStream_t(stream));
        System.gc();
        cuStreamSynchronize(stream);
        assertArrayEquals(new int[] {1, 2}, before);
        assertArrayEquals(new int[] {10, 20}, after);
    }

    @Test
    void asyncCopyOfPinnedMemoryDoesNotWait() {
        CUstream stream = Streams.nonBlockingStream();
        Pointer pinned = Memory.pinned(Sizeof.INT);
        CUdeviceptr device = Memory.upload(42);
        pinned.getByteBuffer().putInt(0, 0);
        Streams.occupy(stream, Samples.BUSY_MILLIS);
        cuMemcpyDtoHAsync(pinned, device, Sizeof.INT, stream);
        assertEquals(0, pinned.getByteBuffer().getInt(0));
        cuStreamSynchronize(stream);
        assertEquals(42, pinned.getByteBuffer().getInt(0));
    }

    @ParameterizedTest
    @EnumSource
    void emptyCopyChangesNothing(Api api) {
        CUdeviceptr device = Memory.upload(42);
        api.upload(device, Pointer.to(new int[0]), 0);
        api.download(Pointer.to(new int[1]).withByteOffset(Sizeof.INT), device, 0);
        Samples.assertInts(device, 42);
    }

    @Test
    void failedCopyLeavesItsArrayAlone() {
        int[] target = {1, 2};
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuMemcpyDtoH(Pointer.to(target), new CUdeviceptr(), 8));
        assertArrayEquals(new int[] {1, 2}, target);
    }
}
