package jcuda.benchmarks;

import static jcuda.driver.CUarray_format.CU_AD_FORMAT_FLOAT;
import static jcuda.driver.CUmemorytype.CU_MEMORYTYPE_ARRAY;
import static jcuda.driver.CUmemorytype.CU_MEMORYTYPE_HOST;
import static jcuda.driver.JCudaDriver.cuArray3DCreate;
import static jcuda.driver.JCudaDriver.cuArrayDestroy;
import static jcuda.driver.JCudaDriver.cuMemAllocHost;
import static jcuda.driver.JCudaDriver.cuMemcpy3D;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoH;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoHAsync;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoDAsync;
import static jcuda.runtime.JCuda.cudaCreateChannelDesc;
import static jcuda.runtime.JCuda.cudaFreeArray;
import static jcuda.runtime.JCuda.cudaMallocArray;
import static jcuda.runtime.JCuda.cudaMemcpy;
import static jcuda.runtime.JCuda.cudaMemcpy2D;
import static jcuda.runtime.JCuda.cudaMemcpy2DFromArray;
import static jcuda.runtime.JCuda.cudaMemcpy2DToArray;
import static jcuda.runtime.JCuda.cudaMemcpyAsync;
import static jcuda.runtime.JCuda.cudaMemcpyToArray;
import static jcuda.runtime.cudaChannelFormatKind.cudaChannelFormatKindUnsigned;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyDeviceToDevice;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyDeviceToHost;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyHostToDevice;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyHostToHost;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUDA_ARRAY3D_DESCRIPTOR;
import jcuda.driver.CUDA_MEMCPY3D;
import jcuda.driver.JCudaDriver;
import jcuda.runtime.cudaArray;

/** Copies of each shape, between each two kinds of memory. "Pinned" rows show what the bus can do. */
final class CopySweep extends Sweep {
    private static final int MIB = 1 << 20;
    private static final int LARGEST = 8000 * 8000 * Sizeof.INT;
    private static final int UP = cudaMemcpyHostToDevice;
    private static final int DOWN = cudaMemcpyDeviceToHost;

    private final Pointer source = Pointer.to(IntStream.range(0, LARGEST / Sizeof.INT).toArray());
    private final Pointer target = Pointer.to(new int[LARGEST / Sizeof.INT]);
    private final Pointer direct = Pointer.to(ByteBuffer.allocateDirect(64 * MIB));
    private final Pointer pinned = new Pointer();

    CopySweep() {
        super(2L * LARGEST);
        cuMemAllocHost(pinned, LARGEST);
    }

    @Override
    protected void pass() {
        small();
        for (int bytes : new int[] {8, 4 << 10, 64 << 10, 256 << 10, MIB, 4 * MIB, 16 * MIB, 64 * MIB}) {
            String size = bytes < 1024 ? bytes + " B" : bytes < MIB ? bytes / 1024 + " KiB" : bytes / MIB + " MiB";
            both(size, bytes >= 4 * MIB, host -> cuMemcpyHtoD(device, host, bytes),
                host -> cuMemcpyDtoH(host, device, bytes));
        }
        for (int bytes : new int[] {64, 64 << 10, 64 * MIB}) {
            String name = "host to host, " + bytes + " B, ";
            time(name + "array to array", () -> cudaMemcpy(target, source, bytes, cudaMemcpyHostToHost));
            time(name + "array to pinned", () -> cudaMemcpy(pinned, source, bytes, cudaMemcpyHostToHost));
        }
        image(64, 64);
        image(1920, 1080);
        image(8000, 8000);
        both("column of 4096 x 4096", false, host -> cudaMemcpy2D(device, 16_384, host, 16_384, 4, 4096, UP),
            host -> cudaMemcpy2D(host, 16_384, device, 16_384, 4, 4096, DOWN));
        both("half of 4096 x 4096", true, host -> cudaMemcpy2D(device, 8192, host, 16_384, 8192, 4096, UP),
            host -> cudaMemcpy2D(host, 16_384, device, 8192, 8192, 4096, DOWN));
        volume();
    }

    private void small() {
        Pointer other = device.withByteOffset(MIB);
        Pointer longTable = tableOf(100_000);
        Pointer table = tableOf(100);
        time("cudaMemcpyAsync, on the device",
            () -> cudaMemcpyAsync(other, device, 256, cudaMemcpyDeviceToDevice, runtimeStream));
        time("cudaMemcpyAsync, pinned", () -> cudaMemcpyAsync(device, pinned, 256, UP, runtimeStream));
        time("cuMemcpyHtoDAsync, 256 B array", () -> cuMemcpyHtoDAsync(device, source, 256, stream));
        time("cuMemcpyDtoHAsync, 256 B array", () -> cuMemcpyDtoHAsync(target, device, 256, stream));
        time("cuMemcpyHtoDAsync, 256 B buffer", () -> cuMemcpyHtoDAsync(device, direct, 256, stream));
        time("down, 256 B buffer", () -> cuMemcpyDtoH(direct, device, 256));
        time("up, 64 MiB buffer", () -> cuMemcpyHtoD(device, direct, 64 * MIB));
        time("down, 64 MiB buffer", () -> cuMemcpyDtoH(direct, device, 64 * MIB));
        time("up, 100 Pointers", () -> cuMemcpyHtoD(device, table, 100 * Sizeof.POINTER));
        time("up, 1 of 100,000 Pointers", () -> cuMemcpyHtoD(device, longTable, Sizeof.POINTER));
    }

    private Pointer tableOf(int count) {
        Pointer[] slots = new Pointer[count];
        Arrays.fill(slots, device);
        return Pointer.to(slots);
    }

    @SuppressWarnings("deprecation")
    private void image(int width, int height) {
        String size = width + " x " + height;
        long row = (long) width * Sizeof.INT;
        long pitch = (row + 511) / 512 * 512;
        boolean isLarge = row * height > MIB;
        cudaArray array = new cudaArray();
        cudaMallocArray(array, cudaCreateChannelDesc(8, 8, 8, 8, cudaChannelFormatKindUnsigned), width, height);
        both("pitched " + size, isLarge, host -> cudaMemcpy2D(device, pitch, host, row, row, height, UP),
            host -> cudaMemcpy2D(host, row, device, pitch, row, height, DOWN));
        both("texture " + size, isLarge, host -> cudaMemcpy2DToArray(array, 0, 0, host, row, row, height, UP),
            host -> cudaMemcpy2DFromArray(host, row, array, 0, 0, row, height, DOWN));
        time("up, texture as a run " + size, () -> cudaMemcpyToArray(array, 0, 0, source, row * height, UP));
        cudaFreeArray(array);
    }

    private void volume() {
        CUDA_ARRAY3D_DESCRIPTOR shape = new CUDA_ARRAY3D_DESCRIPTOR();
        shape.Width = 256;
        shape.Height = 256;
        shape.Depth = 256;
        shape.Format = CU_AD_FORMAT_FLOAT;
        shape.NumChannels = 1;
        CUDA_MEMCPY3D copy = new CUDA_MEMCPY3D();
        cuArray3DCreate(copy.dstArray, shape);
        copy.srcArray = copy.dstArray;
        copy.WidthInBytes = shape.Width * Sizeof.FLOAT;
        copy.Height = shape.Height;
        copy.Depth = shape.Depth;
        both("volume of 256^3 floats", true, host -> {
            copy.srcMemoryType = CU_MEMORYTYPE_HOST;
            copy.dstMemoryType = CU_MEMORYTYPE_ARRAY;
            copy.srcHost = host;
            copy.dstHost = pinned;
            cuMemcpy3D(copy);
        }, host -> {
            copy.srcMemoryType = CU_MEMORYTYPE_ARRAY;
            copy.dstMemoryType = CU_MEMORYTYPE_HOST;
            copy.srcHost = pinned;
            copy.dstHost = host;
            cuMemcpy3D(copy);
        });
        cuArrayDestroy(copy.dstArray);
    }

    /** CUDA may return from an upload of pageable memory before its last bytes arrive, so the row waits for them. */
    private void both(String name, boolean alsoPinned, Consumer<Pointer> up, Consumer<Pointer> down) {
        time("up, " + name, () -> up.accept(source), JCudaDriver::cuCtxSynchronize);
        time("down, " + name, () -> down.accept(target));
        if (alsoPinned) {
            time("up, " + name + ", pinned", () -> up.accept(pinned));
            time("down, " + name + ", pinned", () -> down.accept(pinned));
        }
    }
}
