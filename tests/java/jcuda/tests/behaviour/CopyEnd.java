package jcuda.tests.behaviour;

import static jcuda.driver.CUmemorytype.CU_MEMORYTYPE_ARRAY;
import static jcuda.driver.CUmemorytype.CU_MEMORYTYPE_DEVICE;
import static jcuda.driver.CUmemorytype.CU_MEMORYTYPE_HOST;
import static jcuda.driver.JCudaDriver.cuArray3DCreate;
import static jcuda.driver.JCudaDriver.cuArrayDestroy;
import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuMemAllocHost;
import static jcuda.driver.JCudaDriver.cuMemFree;
import static jcuda.driver.JCudaDriver.cuMemFreeHost;
import static jcuda.driver.JCudaDriver.cuMemcpy3D;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoH;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Random;
import jcuda.Pointer;
import jcuda.driver.CUDA_MEMCPY3D;
import jcuda.driver.CUarray;
import jcuda.driver.CUdeviceptr;
import jcuda.tests.support.Memory;

/** Random memory with a box at a random place in it. It is filled and read without the copy engine. */
final class CopyEnd implements AutoCloseable {
    /** The bytes of an element of a CUDA array. */
    static final int ELEMENT = 4;

    enum Kind { BYTES, LONGS, DIRECT, PINNED, DEVICE, ARRAY }

    final Kind kind;
    /** In bytes, rows and slices. */
    final int[] origin = new int[3];
    final int pitch;
    final int sliceHeight;
    final byte[] initial;

    final CUarray array = new CUarray();

    private final int slices;
    private final int offset;
    private final Pointer pinned = new Pointer();
    private final CUdeviceptr device = new CUdeviceptr();
    private final ByteBuffer direct;
    private final byte[] bytes;
    private final long[] longs;

    /** Only the first {@code dimensions} axes have room around the box. Along a row, that is in whole units. */
    CopyEnd(Kind kind, int[] extent, int dimensions, int rowUnit, Random random) {
        int[] size = extent.clone();
        for (int axis = 0; axis < dimensions; axis++) {
            int unit = axis == 0 ? rowUnit : 1;
            int most = axis == 0 ? 40 : 3;
            origin[axis] = random.nextBoolean() ? 0 : unit * random.nextInt(most);
            size[axis] += origin[axis] + (random.nextBoolean() ? 0 : unit * random.nextInt(most));
        }
        this.kind = kind;
        pitch = size[0];
        sliceHeight = size[1];
        slices = size[2];
        offset = kind == Kind.ARRAY ? 0 : random.nextInt(Long.BYTES);
        int length = offset + pitch * sliceHeight * slices;
        initial = new byte[kind == Kind.LONGS ? (length + Long.BYTES - 1) / Long.BYTES * Long.BYTES : length];
        random.nextBytes(initial);

        bytes = kind == Kind.BYTES ? initial.clone() : null;
        direct = kind == Kind.DIRECT ? Memory.direct(length) : null;
        longs = kind == Kind.LONGS ? new long[initial.length / Long.BYTES] : null;
        if (kind == Kind.LONGS) {
            ByteBuffer.wrap(initial).order(ByteOrder.nativeOrder()).asLongBuffer().get(longs);
        } else if (kind == Kind.DIRECT) {
            direct.duplicate().put(initial);
        } else if (kind != Kind.BYTES) {
            allocate(dimensions);
        }
    }

    private void allocate(int dimensions) {
        cuMemAllocHost(pinned, initial.length);
        pinned.getByteBuffer().put(initial);
        if (kind == Kind.DEVICE) {
            cuMemAlloc(device, initial.length);
            cuMemcpyHtoD(device, pinned, initial.length);
        } else if (kind == Kind.ARRAY) {
            cuArray3DCreate(array,
                Images.descriptor(pitch / ELEMENT, dimensions > 1 ? sliceHeight : 0, dimensions > 2 ? slices : 0, 0));
            cuMemcpy3D(wholeArray(CU_MEMORYTYPE_HOST, CU_MEMORYTYPE_ARRAY));
        }
    }

    private CUDA_MEMCPY3D wholeArray(int sourceType, int targetType) {
        CUDA_MEMCPY3D copy = new CUDA_MEMCPY3D();
        copy.srcMemoryType = sourceType;
        copy.dstMemoryType = targetType;
        copy.srcHost = pinned;
        copy.dstHost = pinned;
        copy.srcArray = array;
        copy.dstArray = array;
        copy.WidthInBytes = pitch;
        copy.Height = sliceHeight;
        copy.Depth = slices;
        return copy;
    }

    boolean isArray() {
        return kind == Kind.ARRAY;
    }

    boolean isOnHost() {
        return kind != Kind.ARRAY && kind != Kind.DEVICE;
    }

    int memoryType() {
        return isOnHost() ? CU_MEMORYTYPE_HOST : isArray() ? CU_MEMORYTYPE_ARRAY : CU_MEMORYTYPE_DEVICE;
    }

    /** What the origin counts from; a null pointer for a CUDA array. */
    Pointer base() {
        Pointer start = bytes != null ? Pointer.to(bytes) : longs != null ? Pointer.to(longs)
            : direct != null ? Pointer.to(direct) : kind == Kind.PINNED ? pinned : device;
        return isArray() ? new Pointer() : start.withByteOffset(offset);
    }

    CUdeviceptr deviceBase() {
        return device.withByteOffset(offset);
    }

    /** The first byte of the box. */
    Pointer corner() {
        return base().withByteOffset(indexOf(0, 0) - offset);
    }

    /** Where a row of the box starts in the contents. */
    int indexOf(int row, int slice) {
        return offset + ((origin[2] + slice) * sliceHeight + origin[1] + row) * pitch + origin[0];
    }

    byte[] contents() {
        ByteBuffer contents = ByteBuffer.allocate(initial.length).order(ByteOrder.nativeOrder());
        if (kind == Kind.DEVICE) {
            cuMemcpyDtoH(pinned, device, initial.length);
        } else if (kind == Kind.ARRAY) {
            cuMemcpy3D(wholeArray(CU_MEMORYTYPE_ARRAY, CU_MEMORYTYPE_HOST));
        }
        if (longs != null) {
            contents.asLongBuffer().put(longs);
        } else if (bytes == null) {
            contents.put(direct != null ? direct.duplicate() : pinned.getByteBuffer());
        }
        return bytes != null ? bytes : contents.array();
    }

    @Override
    public void close() {
        if (kind == Kind.DEVICE) {
            cuMemFree(device);
        } else if (kind == Kind.ARRAY) {
            cuArrayDestroy(array);
        }
        if (kind.compareTo(Kind.PINNED) >= 0) {
            cuMemFreeHost(pinned);
        }
    }
}
