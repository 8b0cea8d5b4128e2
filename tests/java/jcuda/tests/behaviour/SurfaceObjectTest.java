package jcuda.tests.behaviour;

import static jcuda.driver.JCudaDriver.cuSurfObjectCreate;
import static jcuda.driver.JCudaDriver.cuSurfObjectDestroy;
import static jcuda.driver.JCudaDriver.cuSurfObjectGetResourceDesc;
import static jcuda.runtime.JCuda.cudaArraySurfaceLoadStore;
import static jcuda.runtime.JCuda.cudaCreateSurfaceObject;
import static jcuda.runtime.JCuda.cudaDestroySurfaceObject;
import static jcuda.runtime.JCuda.cudaFreeArray;
import static jcuda.runtime.JCuda.cudaGetSurfaceObjectResourceDesc;
import static jcuda.runtime.JCuda.cudaMallocArray;
import static jcuda.runtime.cudaError.cudaErrorInvalidValue;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Expect.runtimeError;
import static jcuda.tests.support.Outputs.filled;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import jcuda.CudaException;
import jcuda.driver.CUDA_RESOURCE_DESC;
import jcuda.driver.CUarray;
import jcuda.driver.CUsurfObject;
import jcuda.runtime.cudaArray;
import jcuda.runtime.cudaResourceDesc;
import jcuda.runtime.cudaSurfaceObject;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.NeedsDevice;
import org.junit.jupiter.api.Test;

@NeedsDevice
class SurfaceObjectTest {
    @Test
    void kernelReadsAndWritesADriverSurface() {
        CUarray array = Images.ramp(2, 2, 0);
        CUsurfObject surface = filled(new CUsurfObject(), object -> cuSurfObjectCreate(object, Images.resource(array)));
        Kernels.launch(Images.kernel("negate"), 1, 1, surface, 0, 1);
        Images.assertHolds(array, 1, 2, -3, 4);

        CUDA_RESOURCE_DESC resource = filled(new CUDA_RESOURCE_DESC(), d -> cuSurfObjectGetResourceDesc(d, surface));
        assertEquals(array, resource.array_hArray);
        cuSurfObjectDestroy(surface);
        assertThrows(CudaException.class, () -> cuSurfObjectGetResourceDesc(resource, surface));
    }

    @Test
    void kernelReadsAndWritesARuntimeSurface() {
        cudaArray array = new cudaArray();
        cudaMallocArray(array, Images.floatChannel(), 2, 2, cudaArraySurfaceLoadStore);
        defer(() -> cudaFreeArray(array));
        Images.write(new CUarray(array), 1, 2, 3, 4);
        cudaSurfaceObject surface = new cudaSurfaceObject();
        cudaCreateSurfaceObject(surface, Images.runtimeResource(new CUarray(array)));
        Kernels.launch(Images.kernel("negate"), 1, 1, surface, 1, 0);
        Images.assertHolds(new CUarray(array), 1, -2, 3, 4);

        cudaResourceDesc resource = filled(new cudaResourceDesc(), d -> cudaGetSurfaceObjectResourceDesc(d, surface));
        assertEquals(array, resource.array_array);
        cudaDestroySurfaceObject(surface);
        runtimeError(cudaErrorInvalidValue, () -> cudaGetSurfaceObjectResourceDesc(resource, surface));
    }
}
