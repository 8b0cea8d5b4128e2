package jcuda.tests.typed;

import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ReadOnlyBufferException;
import java.util.Random;
import jcuda.Interop;
import jcuda.Pointer;
import jcuda.driver.CUresult;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.Float16;
import jcuda.gpu.GpuException;
import jcuda.gpu.Grid;
import jcuda.gpu.HostMemory;
import jcuda.gpu.Type;
import jcuda.tests.support.NeedsGpu;
import org.junit.jupiter.api.Test;

class ArrayTest extends OnGpu {
    private <A> void assertCrosses(Type<A> type, A values, long length) {
        DeviceArray<A> array = gpu.upload(type, values);
        HostMemory<A> pinned = gpu.allocatePinned(type, length);
        gpu.stream().copy(array, pinned);
        A fromPinned = pinned.toArray();
        pinned.copyFrom(values);
        DeviceArray<A> second = gpu.allocate(type, length);
        second.copyFrom(pinned);
        assertArrayEquals(new Object[] {values, values, values},
            new Object[] {array.toArray(), fromPinned, second.toArray()});
    }

    @Test
    void everyTypeCrossesIntact() {
        assertCrosses(Type.BYTE, new byte[] {1, -2, 3}, 3);
        assertCrosses(Type.SHORT, new short[] {1, -2, 3}, 3);
        assertCrosses(Type.CHAR, new char[] {1, 60000}, 2);
        assertCrosses(Type.LONG, new long[] {Long.MIN_VALUE, 2}, 2);
        assertCrosses(Type.FLOAT, new float[] {1.5f, Float.NaN}, 2);
        assertCrosses(Type.DOUBLE, new double[] {Math.PI}, 1);
        assertCrosses(Type.HALF, Float16.toHalf(new float[] {1, 2}), 2);
        assertCrosses(Type.BFLOAT16, Float16.toBfloat16(new float[] {1, 2}), 2);
        assertCrosses(Type.COMPLEX_FLOAT, new float[] {1, 2, 3, 4}, 2);
        assertCrosses(Type.COMPLEX_DOUBLE, new double[] {1, 2}, 1);
        assertCrosses(Type.INT, new int[0], 0);
        assertCrosses(Type.INT, new Random(1).ints(3_000_001).toArray(), 3_000_001);
    }

    @Test
    void newMemoryIsZeroEvenWhenItIsReused() {
        gpu.upload(new int[] {1, 2, 3}).close();
        assertArrayEquals(new int[3], gpu.allocate(Type.INT, 3).toArray());
        try (HostMemory<int[]> used = gpu.allocatePinned(Type.INT, 3)) {
            used.copyFrom(new int[] {1, 2, 3});
        }
        assertArrayEquals(new int[3], gpu.allocatePinned(Type.INT, 3).toArray());
    }

    private <A> A filled(Type<A> type, Number value) {
        DeviceArray<A> array = gpu.allocate(type, 5);
        array.slice(1, 4).fill(value);
        return array.toArray();
    }

    @Test
    void fillsJustItsSlice() {
        assertArrayEquals(new byte[] {0, -1, -1, -1, 0}, filled(Type.BYTE, 255));
        assertArrayEquals(new int[] {0, -7, -7, -7, 0}, filled(Type.INT, -7));
        assertArrayEquals(new long[] {0, 1L << 40, 1L << 40, 1L << 40, 0}, filled(Type.LONG, 1L << 40));
        assertArrayEquals(new double[] {0, 0.1, 0.1, 0.1, 0}, filled(Type.DOUBLE, 0.1));
        assertArrayEquals(new float[] {0, 1.5f, 1.5f, 1.5f, 0}, Float16.fromHalf(filled(Type.HALF, 1.5)));
        assertArrayEquals(new float[] {0, 0, 2, 0, 2, 0, 2, 0, 0, 0}, filled(Type.COMPLEX_FLOAT, 2));
        assertArrayEquals(new double[] {0, 0, 2, 0, 2, 0, 2, 0, 0, 0}, filled(Type.COMPLEX_DOUBLE, 2));
        refused(() -> filled(Type.BYTE, 256), "8 bits");
        refused(() -> filled(Type.INT, 0.5), "not an integer");
    }

    @Test
    void copiesPartsOfJavaArrays() {
        DeviceArray<float[]> array = gpu.allocate(Type.COMPLEX_FLOAT, 1);
        HostMemory<float[]> pinned = gpu.allocatePinned(Type.COMPLEX_FLOAT, 2).slice(1, 2);
        float[] values = {1, 2, 3, 4, 5, 6};
        array.copyFrom(values, 2);
        pinned.copyFrom(values, 1);
        array.copyTo(values, 1);
        pinned.copyTo(values, 0);
        assertArrayEquals(new float[] {3, 4, 5, 6, 5, 6}, values);
        assertThrows(IndexOutOfBoundsException.class, () -> array.copyTo(values, 3));
        assertThrows(IndexOutOfBoundsException.class, () -> pinned.copyFrom(values, -1));
    }

    @Test
    void copiesTheRemainingBytesOfAnyBuffer() {
        DeviceArray<byte[]> array = gpu.allocate(Type.BYTE, 2);
        for (ByteBuffer buffer : new ByteBuffer[] {ByteBuffer.allocate(4), ByteBuffer.allocateDirect(4),
            gpu.allocatePinned(Type.BYTE, 4).buffer()}) {
            buffer.put(new byte[] {1, 2, 3, 4}).position(2);
            array.fill(0);
            array.copyFrom(buffer.asReadOnlyBuffer());
            assertArrayEquals(new byte[] {3, 4}, array.toArray());
            buffer.position(1).limit(3);
            array.copyTo(buffer);
            assertEquals(3, buffer.get());
            assertEquals(4, buffer.get());
            refused(() -> array.copyFrom(buffer), "has 2 bytes", "0 remaining");
        }
        assertThrows(ReadOnlyBufferException.class, () -> array.copyTo(ByteBuffer.allocate(2).asReadOnlyBuffer()));
    }

    @Test
    void viewsBytesAsAnotherType() {
        DeviceArray<int[]> array = gpu.upload(new int[] {Float.floatToIntBits(2), 0, 0});
        assertArrayEquals(new float[] {2, 0, 0}, array.viewAs(Type.FLOAT).toArray());
        refused(() -> array.viewAs(Type.LONG), "multiples of 8");
        refused(() -> array.slice(1, 3).viewAs(Type.LONG), "multiples of 8");
    }

    @Test
    void refusesWrongLengthsAndTypes() {
        DeviceArray<short[]> array = gpu.allocate(Type.SHORT, 4);
        refused(() -> array.copyFrom(new short[3]), "short[4]", "length 3");
        refused(() -> array.copyTo(new short[5]), "length 5");
        refused(() -> array.copyFrom(gpu.allocate(Type.SHORT, 5)), "length 5");
        refused(() -> array.copyFrom(gpu.allocate(Type.HALF, 4)), "half[4]", "another type");
        refused(() -> array.slice(0, 2).copyFrom(array.slice(1, 3)), "overlapping");
        refused(() -> gpu.allocate(Type.INT, -1), "-1");
        refused(() -> gpu.allocate(Type.INT, Long.MAX_VALUE / 2), "length");
        refused(() -> gpu.upload(Type.COMPLEX_FLOAT, new float[3]), "two numbers");
        refused(() -> gpu.upload(new float[2][2]), "float[][]", "flat array");
        assertThrows(IndexOutOfBoundsException.class, () -> array.slice(3, 5));
        assertThrows(IndexOutOfBoundsException.class, () -> array.slice(3, 2));
    }

    @Test
    void outOfMemoryGivesTheSizes() {
        long wanted = gpu.totalMemory() + 1;
        GpuException failure = assertThrows(GpuException.class, () -> gpu.allocate(Type.BYTE, wanted));
        assertEquals(CUresult.CUDA_ERROR_OUT_OF_MEMORY, failure.getCode());
        contains(failure.getMessage(), wanted + " bytes", "of " + gpu.totalMemory() + " bytes", "are free");
        assertArrayEquals(new int[1], gpu.allocate(Type.INT, 1).toArray());
    }

    @Test
    @NeedsGpu
    void reachesPastTwoBillionElements() {
        long length = (1L << 31) + 16;
        DeviceArray<byte[]> array = gpu.allocate(Type.BYTE, length);
        array.slice(length - 2, length).fill(7);
        assertArrayEquals(new byte[] {0, 7, 7}, array.slice(length - 3, length).toArray());
        misused(array::toArray, "slices");
    }

    @Test
    void kernelsReachMemoryThatWasPinnedLater() {
        ByteBuffer buffer = ByteBuffer.allocateDirect(1 << 16).order(ByteOrder.nativeOrder()).putInt(4, 40);
        try (HostMemory<int[]> pinned = gpu.pin(Type.INT, Interop.addressOf(Pointer.to(buffer)), 1 << 14)) {
            kernel("increment").launch(Grid.covering(2), 2, pinned, 2);
        }
        assertEquals(42, buffer.getInt(4));
        refused(() -> gpu.pin(Type.INT, 0, 1), "Cannot pin");
    }
}
