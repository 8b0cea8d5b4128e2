package jcuda.tests.behaviour;

import static jcuda.driver.CUarray_format.CU_AD_FORMAT_BC1_UNORM;
import static jcuda.driver.CUarray_format.CU_AD_FORMAT_BC2_UNORM;
import static jcuda.driver.CUmemcpy3DOperandType.CU_MEMCPY_OPERAND_TYPE_ARRAY;
import static jcuda.driver.CUmemcpy3DOperandType.CU_MEMCPY_OPERAND_TYPE_POINTER;
import static jcuda.driver.CUmemcpySrcAccessOrder.CU_MEMCPY_SRC_ACCESS_ORDER_STREAM;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_HANDLE;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.JCudaDriver.cuMemcpy3DBatchAsync;
import static jcuda.driver.JCudaDriver.cuMemcpyBatchAsync;
import static jcuda.runtime.JCuda.cudaMemcpy3DBatchAsync;
import static jcuda.runtime.JCuda.cudaMemcpyBatchAsync;
import static jcuda.runtime.cudaMemcpy3DOperandType.cudaMemcpyOperandTypeArray;
import static jcuda.runtime.cudaMemcpy3DOperandType.cudaMemcpyOperandTypePointer;
import static jcuda.runtime.cudaMemcpySrcAccessOrder.cudaMemcpySrcAccessOrderStream;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.ByteBuffer;
import java.util.Arrays;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUDA_ARRAY3D_DESCRIPTOR;
import jcuda.driver.CUDA_MEMCPY3D_BATCH_OP;
import jcuda.driver.CUarray;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUextent3D;
import jcuda.driver.CUmemcpy3DOperand;
import jcuda.driver.CUmemcpyAttributes;
import jcuda.driver.CUoffset3D;
import jcuda.driver.CUstream;
import jcuda.runtime.cudaArray;
import jcuda.runtime.cudaExtent;
import jcuda.runtime.cudaMemcpy3DBatchOp;
import jcuda.runtime.cudaMemcpyAttributes;
import jcuda.runtime.cudaOffset3D;
import jcuda.runtime.cudaStream_t;
import jcuda.tests.support.Expect;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsGpu;
import jcuda.tests.support.NeedsOurJar;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@NeedsDevice
@NeedsOurJar
class BatchCopyTest {
    private final long[] failed = new long[1];
    private CUstream stream;

    @BeforeEach
    void createTheStream() {
        stream = Streams.stream();
    }

    @Test
    void oneBatchJoinsEveryKindOfMemory() {
        CUdeviceptr device = Memory.device(3 * Sizeof.INT);
        Pointer pinned = Memory.pinned(Sizeof.INT);
        pinned.getByteBuffer().putInt(0, 2);
        int[] array = {-1, -1, -1};
        ByteBuffer direct = Memory.direct(Sizeof.INT);
        Pointer[] destinations = {device, device.withByteOffset(4), device.withByteOffset(8),
            Pointer.to(array).withByteOffset(4), Pointer.to(direct)};
        Pointer[] sources = {Pointer.to(new int[] {1}), pinned, Memory.upload(3), Memory.upload(4), Memory.upload(5)};
        copy(destinations, sources, 4, 4, 4, 4, 4);
        assertArrayEquals(new int[] {-1, 4, -1}, array);
        assertEquals(5, direct.getInt(0));
        Samples.assertInts(device, 1, 2, 3);
    }

    @Test
    void manyJavaArraysArriveThoughTheStreamIsBusy() {
        int count = 300;
        CUdeviceptr device = Memory.device(count * Sizeof.INT);
        Pointer[] destinations = new Pointer[count];
        Pointer[] sources = new Pointer[count];
        long[] sizes = new long[count];
        Arrays.setAll(destinations, index -> device.withByteOffset((long) index * Sizeof.INT));
        Arrays.setAll(sources, index -> Pointer.to(new int[] {index + 1}));
        Arrays.fill(sizes, Sizeof.INT);
        cudaMemcpyAttributes[] attributes = {new cudaMemcpyAttributes(cudaMemcpySrcAccessOrderStream)};
        Streams.occupy(stream, 20);
        cudaMemcpyBatchAsync(
            destinations, sources, sizes, count, attributes, new long[1], 1, failed, new cudaStream_t(stream));
        Samples.assertInts(device, Samples.ramp(count));
    }

    @Test
    void everyOperandAndEveryListIsChecked() {
        Pointer[] device = {Memory.device(8), Memory.device(8)};
        Pointer[] arrays = {Pointer.to(new int[2]), Pointer.to(new int[1])};
        refused(() -> copy(device, arrays, 8, 8), "'srcs'", "4 bytes", "8 bytes");
        refused(() -> copy(arrays, device, 8, 8), "'dsts'", "4 bytes", "8 bytes");
        refused(() -> copy(device, arrays, 4, -1), "'srcs'", "negative");
        refused(() -> copy(device, arrays, 4, 4, 4), "'dsts'", "2 elements");
        refused(() -> copy(new Pointer[] {Pointer.to(Memory.direct(4).asReadOnlyBuffer())}, device, 4), "read-only");
        assertThrows(NullPointerException.class, () -> copy(device, new Pointer[2], 4, 4));
    }

    @Test
    void failureNamesItsCopy() {
        Pointer[] sources = {Memory.device(4), new Pointer()};
        Pointer[] destinations = {Memory.device(4), Memory.device(4)};
        driverError(CUDA_ERROR_INVALID_VALUE, () -> copy(destinations, sources, 4, 4));
        assertEquals(1, failed[0]);
    }

    @Test
    @NeedsGpu
    void boxLandsBetweenThePaddingOfAJavaArray() {
        byte[] target = new byte[14];
        Arrays.fill(target, (byte) -1);
        CUDA_MEMCPY3D_BATCH_OP box = box(2, 2, 2);
        box.src = linear(Memory.upload(new byte[] {1, 2, 3, 4, 5, 6, 7, 8}), 0, 0);
        box.dst = linear(Pointer.to(target), 3, 3);
        copy(box);
        assertArrayEquals(new byte[] {1, 2, -1, 3, 4, -1, -1, -1, -1, 5, 6, -1, 7, 8}, target);

        box.dst.ptr_ptr = Pointer.to(new byte[13]);
        refused(() -> copy(box), "'dst'", "13 bytes", "14 bytes");
    }

    @Test
    @NeedsGpu
    void boxInAnArrayIsCountedInElements() {
        CUarray array = Images.ramp(3, 2, 0);
        CUDA_MEMCPY3D_BATCH_OP box = box(2, 2, 1);
        box.src = linear(Pointer.to(new float[] {-1, -2, 0, 0, -3, -4}), 4, 0);
        box.dst.type = CU_MEMCPY_OPERAND_TYPE_ARRAY;
        box.dst.array_array = array;
        box.dst.array_offset = new CUoffset3D(1, 0, 0);
        float[] expected = Images.read(array);
        copy(box);
        Images.assertHolds(array, expected[0], -1, -2, expected[3], -3, -4);

        box.src.ptr_ptr = Pointer.to(new float[5]);
        refused(() -> copy(box), "'src'", "20 bytes", "24 bytes");
    }

    @Test
    @NeedsGpu
    void runtimeReadsABoxOutOfAnArray() {
        CUarray array = Images.create(Images.descriptor(2, 2, 0, 0));
        Images.write(array, 1, 2, 3, 4);
        cudaMemcpy3DBatchOp box = new cudaMemcpy3DBatchOp();
        float[] column = new float[2];
        box.src.type = cudaMemcpyOperandTypeArray;
        box.src.array_array = new cudaArray(array);
        box.src.array_offset = new cudaOffset3D(1, 0, 0);
        box.dst.type = cudaMemcpyOperandTypePointer;
        box.dst.ptr_ptr = Pointer.to(column);
        box.extent = new cudaExtent(1, 2, 1);
        box.srcAccessOrder = cudaMemcpySrcAccessOrderStream;
        cudaMemcpy3DBatchOp[] boxes = {box};
        cudaMemcpy3DBatchAsync(1, boxes, failed, 0, new cudaStream_t(stream));
        assertArrayEquals(new float[] {2, 4}, column);

        box.dst.ptr_ptr = Pointer.to(new float[1]);
        refused(() -> cudaMemcpy3DBatchAsync(1, boxes, failed, 0, new cudaStream_t(stream)), "'dst'", "8 bytes");
    }

    @Test
    @NeedsGpu
    void compressedArrayIsCountedInSquares() {
        CUDA_ARRAY3D_DESCRIPTOR descriptor = Images.descriptor(8, 8, 0, 0);
        descriptor.NumChannels = 4;
        for (int squareSize : new int[] {8, 16}) {
            descriptor.Format = squareSize == 8 ? CU_AD_FORMAT_BC1_UNORM : CU_AD_FORMAT_BC2_UNORM;
            int[] squares = Samples.ramp(4 * squareSize / Sizeof.INT);
            CUDA_MEMCPY3D_BATCH_OP box = box(2, 2, 1);
            box.src = linear(Pointer.to(squares), 0, 0);
            box.dst.type = CU_MEMCPY_OPERAND_TYPE_ARRAY;
            box.dst.array_array = Images.create(descriptor);
            copy(box);

            int[] returned = new int[squares.length];
            box.src = box.dst;
            box.dst = linear(Pointer.to(returned), 0, 0);
            copy(box);
            assertArrayEquals(squares, returned);
            box.dst.ptr_ptr = Pointer.to(returned).withByteOffset(1);
            refused(() -> copy(box), "needs " + 4 * squareSize + " bytes");
        }
    }

    @Test
    @NeedsGpu
    void arrayOperandNeedsAnArray() {
        CUDA_MEMCPY3D_BATCH_OP box = box(1, 1, 1);
        box.src.type = CU_MEMCPY_OPERAND_TYPE_ARRAY;
        box.src.array_array = Images.ramp(1, 1, 0);
        box.dst.type = CU_MEMCPY_OPERAND_TYPE_ARRAY;
        Expect.contains(driverError(CUDA_ERROR_INVALID_HANDLE, () -> copy(box)).toString(), "'dst'", "no array");
    }

    private void copy(Pointer[] destinations, Pointer[] sources, long... sizes) {
        CUmemcpyAttributes[] attributes = {new CUmemcpyAttributes(CU_MEMCPY_SRC_ACCESS_ORDER_STREAM)};
        cuMemcpyBatchAsync(destinations, sources, sizes, sizes.length, attributes, new long[1], 1, failed, stream);
    }

    private void copy(CUDA_MEMCPY3D_BATCH_OP... boxes) {
        cuMemcpy3DBatchAsync(boxes.length, boxes, failed, 0, stream);
    }

    private static CUDA_MEMCPY3D_BATCH_OP box(long width, long height, long depth) {
        CUDA_MEMCPY3D_BATCH_OP box = new CUDA_MEMCPY3D_BATCH_OP();
        box.extent = new CUextent3D(width, height, depth);
        box.srcAccessOrder = CU_MEMCPY_SRC_ACCESS_ORDER_STREAM;
        return box;
    }

    private static CUmemcpy3DOperand linear(Pointer memory, long rowLength, long layerHeight) {
        CUmemcpy3DOperand operand = new CUmemcpy3DOperand();
        operand.type = CU_MEMCPY_OPERAND_TYPE_POINTER;
        operand.ptr_ptr = memory;
        operand.ptr_rowLength = rowLength;
        operand.ptr_layerHeight = layerHeight;
        return operand;
    }
}
