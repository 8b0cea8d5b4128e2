package jcuda.tests.behaviour;

import static jcuda.driver.CUmemorytype.CU_MEMORYTYPE_DEVICE;
import static jcuda.driver.CUmemorytype.CU_MEMORYTYPE_HOST;
import static jcuda.driver.JCudaDriver.cuCtxSynchronize;
import static jcuda.driver.JCudaDriver.cuMemcpy2DAsync;
import static jcuda.driver.JCudaDriver.cuMemcpy3DAsync;
import static jcuda.driver.JCudaDriver.cuMemcpy3DPeerAsync;
import static jcuda.runtime.JCuda.cudaDeviceSynchronize;
import static jcuda.runtime.JCuda.cudaMemcpy2D;
import static jcuda.runtime.JCuda.cudaMemcpy2DAsync;
import static jcuda.runtime.JCuda.cudaMemcpy3D;
import static jcuda.runtime.JCuda.cudaMemcpy3DAsync;
import static jcuda.runtime.JCuda.cudaMemcpy3DPeerAsync;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyDefault;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyDeviceToDevice;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyDeviceToHost;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyHostToDevice;
import static jcuda.tests.support.Outputs.filled;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Arrays;
import java.util.function.Consumer;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUDA_MEMCPY2D;
import jcuda.driver.CUDA_MEMCPY3D;
import jcuda.driver.CUDA_MEMCPY3D_PEER;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.JCudaDriver;
import jcuda.runtime.JCuda;
import jcuda.runtime.cudaExtent;
import jcuda.runtime.cudaMemcpy3DParms;
import jcuda.runtime.cudaMemcpy3DPeerParms;
import jcuda.runtime.cudaPitchedPtr;
import jcuda.runtime.cudaPos;
import jcuda.runtime.cudaStream_t;
import jcuda.tests.support.Device;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;

/** 2D and 3D copies between linear memory. The source is always 1, 2, 3... in rows of four and slices of three rows. */
@NeedsDevice
class PitchedCopyTest {
    private static final int INT = Sizeof.INT;
    private static final int SOURCE_PITCH = 4 * INT;
    private static final int TARGET_PITCH = 3 * INT;
    /** Two rows of two, from column 1 of row 1, placed at column 1 of a target whose other ints are -1. */
    private static final int[] RECTANGLE = {-1, 6, 7, -1, 10, 11};
    /** That rectangle from slices 1 and 2. */
    private static final int[] BOX = {-1, 18, 19, -1, 22, 23, -1, 30, 31, -1, 34, 35};

    private final int[] source = Samples.ramp(36);

    @Test
    void driverCopiesARectangleInBothDirections() {
        for (Consumer<CUDA_MEMCPY2D> run : Arrays.<Consumer<CUDA_MEMCPY2D>>asList(
                JCudaDriver::cuMemcpy2D, JCudaDriver::cuMemcpy2DUnaligned, c -> cuMemcpy2DAsync(c, Streams.stream()))) {
            CUDA_MEMCPY2D up = rectangle();
            up.srcMemoryType = CU_MEMORYTYPE_HOST;
            up.srcHost = Pointer.to(source);
            up.dstMemoryType = CU_MEMORYTYPE_DEVICE;
            up.dstDevice = Memory.upload(background(RECTANGLE));
            run.accept(up);
            Samples.assertInts(up.dstDevice, RECTANGLE);

            int[] target = background(RECTANGLE);
            CUDA_MEMCPY2D down = rectangle();
            down.srcMemoryType = CU_MEMORYTYPE_DEVICE;
            down.srcDevice = Memory.upload(source);
            down.dstMemoryType = CU_MEMORYTYPE_HOST;
            down.dstHost = Pointer.to(target);
            run.accept(down);
            cuCtxSynchronize();
            assertArrayEquals(RECTANGLE, target);
        }
    }

    @Test
    void runtimeCopiesARectangleInBothDirections() {
        int[] target = background(RECTANGLE);
        CUdeviceptr device = Memory.upload(target);
        cudaMemcpy2D(device.withByteOffset(INT), TARGET_PITCH, Pointer.to(source).withByteOffset(5 * INT), SOURCE_PITCH,
            2 * INT, 2, cudaMemcpyHostToDevice);
        Samples.assertInts(device, RECTANGLE);

        cudaMemcpy2DAsync(Pointer.to(target).withByteOffset(INT), TARGET_PITCH, device.withByteOffset(INT),
            TARGET_PITCH, 2 * INT, 2, cudaMemcpyDeviceToHost, new cudaStream_t(Streams.stream()));
        cudaDeviceSynchronize();
        assertArrayEquals(RECTANGLE, target);
    }

    @Test
    void driverCopiesABoxIntoAJavaArray() {
        for (Consumer<CUDA_MEMCPY3D> run : Arrays.<Consumer<CUDA_MEMCPY3D>>asList(
                JCudaDriver::cuMemcpy3D, copy -> cuMemcpy3DAsync(copy, Streams.stream()))) {
            int[] target = background(BOX);
            CUDA_MEMCPY3D copy = new CUDA_MEMCPY3D();
            copy.srcMemoryType = CU_MEMORYTYPE_DEVICE;
            copy.srcDevice = Memory.upload(source);
            copy.srcPitch = SOURCE_PITCH;
            copy.srcHeight = 3;
            copy.srcXInBytes = INT;
            copy.srcY = 1;
            copy.srcZ = 1;
            copy.dstMemoryType = CU_MEMORYTYPE_HOST;
            copy.dstHost = Pointer.to(target);
            copy.dstPitch = TARGET_PITCH;
            copy.dstHeight = 2;
            copy.dstXInBytes = INT;
            copy.WidthInBytes = 2 * INT;
            copy.Height = 2;
            copy.Depth = 2;
            run.accept(copy);
            cuCtxSynchronize();
            assertArrayEquals(BOX, target);
        }
    }

    @Test
    void driverCopiesABoxBetweenContexts() {
        for (Consumer<CUDA_MEMCPY3D_PEER> run : Arrays.<Consumer<CUDA_MEMCPY3D_PEER>>asList(
                JCudaDriver::cuMemcpy3DPeer, copy -> cuMemcpy3DPeerAsync(copy, Streams.stream()))) {
            CUDA_MEMCPY3D_PEER copy = new CUDA_MEMCPY3D_PEER();
            copy.srcContext = Device.context();
            copy.srcMemoryType = CU_MEMORYTYPE_DEVICE;
            copy.srcDevice = Memory.upload(source).withByteOffset(17 * INT);
            copy.srcPitch = SOURCE_PITCH;
            copy.srcHeight = 3;
            copy.dstContext = Device.context();
            copy.dstMemoryType = CU_MEMORYTYPE_DEVICE;
            copy.dstDevice = Memory.upload(background(BOX));
            copy.dstPitch = TARGET_PITCH;
            copy.dstHeight = 2;
            copy.dstXInBytes = INT;
            copy.WidthInBytes = 2 * INT;
            copy.Height = 2;
            copy.Depth = 2;
            run.accept(copy);
            Samples.assertInts(copy.dstDevice, BOX);
        }
    }

    @Test
    void runtimeCopiesABoxInBothDirections() {
        CUdeviceptr device = Memory.upload(background(BOX));
        cudaMemcpy3D(box(device, Pointer.to(source), cudaMemcpyHostToDevice));
        Samples.assertInts(device, BOX);

        int[] target = background(BOX);
        cudaMemcpy3DAsync(box(Pointer.to(target), Memory.upload(source), cudaMemcpyDefault), null);
        cudaDeviceSynchronize();
        assertArrayEquals(BOX, target);
    }

    @Test
    void runtimeCopiesABoxBetweenDevices() {
        for (Consumer<cudaMemcpy3DPeerParms> run : Arrays.<Consumer<cudaMemcpy3DPeerParms>>asList(
                JCuda::cudaMemcpy3DPeer, copy -> cudaMemcpy3DPeerAsync(copy, null))) {
            CUdeviceptr device = Memory.upload(background(BOX));
            cudaMemcpy3DParms box = box(device, Memory.upload(source), cudaMemcpyDeviceToDevice);
            cudaMemcpy3DPeerParms copy = new cudaMemcpy3DPeerParms();
            copy.srcPtr = box.srcPtr;
            copy.srcPos = box.srcPos;
            copy.dstPtr = box.dstPtr;
            copy.dstPos = box.dstPos;
            copy.extent = box.extent;
            run.accept(copy);
            Samples.assertInts(device, BOX);
        }
    }

    private static int[] background(int[] shape) {
        return filled(new int[shape.length], values -> Arrays.fill(values, -1));
    }

    private static CUDA_MEMCPY2D rectangle() {
        CUDA_MEMCPY2D copy = new CUDA_MEMCPY2D();
        copy.srcPitch = SOURCE_PITCH;
        copy.srcXInBytes = INT;
        copy.srcY = 1;
        copy.dstPitch = TARGET_PITCH;
        copy.dstXInBytes = INT;
        copy.WidthInBytes = 2 * INT;
        copy.Height = 2;
        return copy;
    }

    private static cudaMemcpy3DParms box(Pointer to, Pointer from, int kind) {
        cudaMemcpy3DParms copy = new cudaMemcpy3DParms();
        copy.srcPtr = pitched(from, SOURCE_PITCH, 3);
        copy.srcPos = new cudaPos(INT, 1, 1);
        copy.dstPtr = pitched(to, TARGET_PITCH, 2);
        copy.dstPos = new cudaPos(INT, 0, 0);
        copy.extent = new cudaExtent(2 * INT, 2, 2);
        copy.kind = kind;
        return copy;
    }

    static cudaPitchedPtr pitched(Pointer memory, long pitch, long rowsPerSlice) {
        cudaPitchedPtr pitched = new cudaPitchedPtr();
        pitched.ptr = memory;
        pitched.pitch = pitch;
        pitched.xsize = pitch;
        pitched.ysize = rowsPerSlice;
        return pitched;
    }
}
