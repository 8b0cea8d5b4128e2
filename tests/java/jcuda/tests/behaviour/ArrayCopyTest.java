package jcuda.tests.behaviour;

import static jcuda.driver.CUmemorytype.CU_MEMORYTYPE_ARRAY;
import static jcuda.driver.JCudaDriver.cuCtxSynchronize;
import static jcuda.driver.JCudaDriver.cuMemcpy2D;
import static jcuda.driver.JCudaDriver.cuMemcpyAtoA;
import static jcuda.driver.JCudaDriver.cuMemcpyAtoD;
import static jcuda.driver.JCudaDriver.cuMemcpyAtoH;
import static jcuda.driver.JCudaDriver.cuMemcpyAtoHAsync;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoA;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoA;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoAAsync;
import static jcuda.runtime.JCuda.cudaDeviceSynchronize;
import static jcuda.runtime.JCuda.cudaMemcpy2DArrayToArray;
import static jcuda.runtime.JCuda.cudaMemcpy2DFromArray;
import static jcuda.runtime.JCuda.cudaMemcpy2DFromArrayAsync;
import static jcuda.runtime.JCuda.cudaMemcpy2DToArray;
import static jcuda.runtime.JCuda.cudaMemcpy2DToArrayAsync;
import static jcuda.runtime.JCuda.cudaMemcpy3D;
import static jcuda.runtime.JCuda.cudaMemcpyArrayToArray;
import static jcuda.runtime.JCuda.cudaMemcpyFromArray;
import static jcuda.runtime.JCuda.cudaMemcpyFromArrayAsync;
import static jcuda.runtime.JCuda.cudaMemcpyToArray;
import static jcuda.runtime.JCuda.cudaMemcpyToArrayAsync;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyDefault;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyDeviceToDevice;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyDeviceToHost;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyHostToDevice;
import static jcuda.tests.support.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUDA_MEMCPY2D;
import jcuda.driver.CUarray;
import jcuda.driver.CUdeviceptr;
import jcuda.runtime.cudaArray;
import jcuda.runtime.cudaExtent;
import jcuda.runtime.cudaMemcpy3DParms;
import jcuda.runtime.cudaPos;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;

/** Copies to and from CUDA arrays, which start out holding 1, 2, 3... */
@NeedsDevice
class ArrayCopyTest {
    private static final int FLOAT = Sizeof.FLOAT;

    private final float[] host = {-1, -2, -3, -4};

    @Test
    void driverWritesIntoARow() {
        CUarray array = Images.ramp(8, 0, 0);
        cuMemcpyHtoA(array, FLOAT, Pointer.to(host), FLOAT);
        cuMemcpyHtoAAsync(array, 2 * FLOAT, Pointer.to(host).withByteOffset(FLOAT), FLOAT, Streams.stream());
        cuMemcpyDtoA(array, 4 * FLOAT, Memory.upload(host).withByteOffset(2 * FLOAT), FLOAT);
        cuMemcpyAtoA(array, 6 * FLOAT, Images.ramp(4, 0, 0), FLOAT, 2 * FLOAT);
        Images.assertHolds(array, 1, -1, -2, 4, -3, 6, 2, 3);
    }

    @Test
    void driverReadsFromARow() {
        CUarray array = Images.ramp(8, 0, 0);
        CUdeviceptr device = Memory.device(2 * FLOAT);
        cuMemcpyAtoH(Pointer.to(host), array, 4 * FLOAT, FLOAT);
        cuMemcpyAtoHAsync(Pointer.to(host).withByteOffset(2 * FLOAT), array, 6 * FLOAT, FLOAT, Streams.stream());
        cuMemcpyAtoD(device.withByteOffset(FLOAT), array, 7 * FLOAT, FLOAT);
        cuCtxSynchronize();
        assertArrayEquals(new float[] {5, -2, 7, -4}, host);
        assertArrayEquals(new float[] {0, 8}, Memory.floats(device, 2));
    }

    @Test
    void driverCopiesARectangleBetweenArrays() {
        CUDA_MEMCPY2D copy = new CUDA_MEMCPY2D();
        copy.srcMemoryType = CU_MEMORYTYPE_ARRAY;
        copy.srcArray = Images.ramp(3, 3, 0);
        copy.srcXInBytes = 2 * FLOAT;
        copy.srcY = 1;
        copy.dstMemoryType = CU_MEMORYTYPE_ARRAY;
        copy.dstArray = Images.ramp(2, 2, 0);
        copy.WidthInBytes = FLOAT;
        copy.Height = 2;
        cuMemcpy2D(copy);
        Images.assertHolds(copy.dstArray, 6, 2, 9, 4);
    }

    @Test
    void runtimeWritesRectangles() {
        CUarray array = Images.ramp(3, 3, 0);
        cudaArray target = new cudaArray(array);
        cudaMemcpy2DToArray(target, FLOAT, 1, Pointer.to(host), 2 * FLOAT, FLOAT, 2, cudaMemcpyHostToDevice);
        cudaMemcpy2DToArrayAsync(target, 0, 0, Memory.upload(host), 4 * FLOAT, 2 * FLOAT, 1, cudaMemcpyDefault, null);
        cudaArray other = new cudaArray(Images.ramp(2, 2, 0));
        cudaMemcpy2DArrayToArray(target, 2 * FLOAT, 1, other, FLOAT, 0, FLOAT, 2, cudaMemcpyDeviceToDevice);
        Images.assertHolds(array, -1, -2, 3, 4, -1, 2, 7, -3, 4);
    }

    @Test
    void runtimeReadsRectangles() {
        cudaArray array = new cudaArray(Images.ramp(3, 3, 0));
        cudaMemcpy2DFromArray(Pointer.to(host), 2 * FLOAT, array, FLOAT, 1, FLOAT, 2, cudaMemcpyDeviceToHost);
        assertArrayEquals(new float[] {5, -2, 8, -4}, host);
        Pointer secondColumn = Pointer.to(host).withByteOffset(FLOAT);
        cudaMemcpy2DFromArrayAsync(secondColumn, 2 * FLOAT, array, 2 * FLOAT, 0, FLOAT, 2, cudaMemcpyDefault, null);
        cudaDeviceSynchronize();
        assertArrayEquals(new float[] {5, 3, 8, 6}, host);
    }

    @Test
    void legacyRuntimeWritesRunOnIntoTheNextRow() {
        CUarray array = Images.ramp(3, 3, 0);
        cudaArray target = new cudaArray(array);
        cudaMemcpyToArray(target, 2 * FLOAT, 0, Pointer.to(host), 3 * FLOAT, cudaMemcpyHostToDevice);
        cudaMemcpyToArrayAsync(target, 0, 2, Pointer.to(host), FLOAT, cudaMemcpyHostToDevice, null);
        cudaArray other = new cudaArray(Images.ramp(2, 2, 0));
        cudaMemcpyArrayToArray(target, 2 * FLOAT, 2, other, 0, 1, FLOAT, cudaMemcpyDeviceToDevice);
        Images.assertHolds(array, 1, 2, -1, -2, -3, 6, -1, 8, 3);
    }

    @Test
    void legacyRuntimeReadsRunOnIntoTheNextRow() {
        cudaArray array = new cudaArray(Images.ramp(3, 3, 0));
        cudaMemcpyFromArray(Pointer.to(host), array, 2 * FLOAT, 1, 3 * FLOAT, cudaMemcpyDeviceToHost);
        Pointer last = Pointer.to(host).withByteOffset(3 * FLOAT);
        cudaMemcpyFromArrayAsync(last, array, FLOAT, 0, FLOAT, cudaMemcpyDeviceToHost, null);
        cudaDeviceSynchronize();
        assertArrayEquals(new float[] {6, 7, 8, 2}, host);
    }

    @Test
    void runtimeBoxCountsElementsWhenAnArrayTakesPart() {
        cudaMemcpy3DParms copy = new cudaMemcpy3DParms();
        copy.srcArray = new cudaArray(Images.ramp(3, 2, 2));
        copy.srcPos = new cudaPos(1, 1, 0);
        copy.dstPtr = PitchedCopyTest.pitched(Pointer.to(host), 2 * FLOAT, 1);
        copy.extent = new cudaExtent(2, 1, 2);
        copy.kind = cudaMemcpyDeviceToHost;
        cudaMemcpy3D(copy);
        assertArrayEquals(new float[] {5, 6, 11, 12}, host);

        copy.dstPtr.ptr = Pointer.to(new float[3]);
        refused(() -> cudaMemcpy3D(copy));
    }
}
