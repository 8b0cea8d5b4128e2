package jcuda.tests.behaviour;

import static jcuda.driver.CUarray_format.CU_AD_FORMAT_FLOAT;
import static jcuda.driver.CUmemorytype.CU_MEMORYTYPE_ARRAY;
import static jcuda.driver.CUmemorytype.CU_MEMORYTYPE_HOST;
import static jcuda.driver.CUresourcetype.CU_RESOURCE_TYPE_ARRAY;
import static jcuda.driver.JCudaDriver.CUDA_ARRAY3D_SURFACE_LDST;
import static jcuda.driver.JCudaDriver.cuArray3DCreate;
import static jcuda.driver.JCudaDriver.cuArray3DGetDescriptor;
import static jcuda.driver.JCudaDriver.cuArrayDestroy;
import static jcuda.driver.JCudaDriver.cuMemcpy3D;
import static jcuda.driver.JCudaDriver.cuMipmappedArrayCreate;
import static jcuda.driver.JCudaDriver.cuMipmappedArrayDestroy;
import static jcuda.runtime.cudaChannelFormatKind.cudaChannelFormatKindFloat;
import static jcuda.runtime.cudaResourceType.cudaResourceTypeArray;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Outputs.filled;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.Arrays;
import java.util.stream.Stream;
import jcuda.NativePointerObject;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUDA_ARRAY3D_DESCRIPTOR;
import jcuda.driver.CUDA_ARRAY_DESCRIPTOR;
import jcuda.driver.CUDA_MEMCPY3D;
import jcuda.driver.CUDA_RESOURCE_DESC;
import jcuda.driver.CUarray;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUfunction;
import jcuda.driver.CUmipmappedArray;
import jcuda.runtime.cudaArray;
import jcuda.runtime.cudaChannelFormatDesc;
import jcuda.runtime.cudaResourceDesc;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.Resources;

/** CUDA arrays of floats, freed when the test ends. A height or depth of zero leaves that dimension out. */
final class Images {
    private Images() {
    }

    static CUDA_ARRAY3D_DESCRIPTOR descriptor(int width, int height, int depth, int flags) {
        CUDA_ARRAY3D_DESCRIPTOR descriptor = new CUDA_ARRAY3D_DESCRIPTOR();
        descriptor.Width = width;
        descriptor.Height = height;
        descriptor.Depth = depth;
        descriptor.Format = CU_AD_FORMAT_FLOAT;
        descriptor.NumChannels = 1;
        descriptor.Flags = flags;
        return descriptor;
    }

    static CUDA_ARRAY_DESCRIPTOR descriptor(int width, int height) {
        CUDA_ARRAY_DESCRIPTOR descriptor = new CUDA_ARRAY_DESCRIPTOR();
        descriptor.Width = width;
        descriptor.Height = height;
        descriptor.Format = CU_AD_FORMAT_FLOAT;
        descriptor.NumChannels = 1;
        return descriptor;
    }

    static cudaChannelFormatDesc floatChannel() {
        return new cudaChannelFormatDesc(Float.SIZE, 0, 0, 0, cudaChannelFormatKindFloat);
    }

    static CUarray create(CUDA_ARRAY3D_DESCRIPTOR descriptor) {
        CUarray array = new CUarray();
        cuArray3DCreate(array, descriptor);
        defer(() -> cuArrayDestroy(array));
        return array;
    }

    static CUmipmappedArray createMipmapped(CUDA_ARRAY3D_DESCRIPTOR descriptor, int levels) {
        CUmipmappedArray array = new CUmipmappedArray();
        cuMipmappedArrayCreate(array, descriptor, levels);
        defer(() -> cuMipmappedArrayDestroy(array));
        return array;
    }

    /** An array that surfaces may use too, holding 1, 2, 3 and so on, row after row. */
    static CUarray ramp(int width, int height, int depth) {
        CUarray array = create(descriptor(width, height, depth, CUDA_ARRAY3D_SURFACE_LDST));
        write(array, Samples.floatRamp(width * Math.max(1, height) * Math.max(1, depth)));
        return array;
    }

    static void write(CUarray array, float... values) {
        CUDA_MEMCPY3D copy = whole(array);
        copy.srcMemoryType = CU_MEMORYTYPE_HOST;
        copy.srcHost = Pointer.to(values);
        copy.dstMemoryType = CU_MEMORYTYPE_ARRAY;
        copy.dstArray = array;
        cuMemcpy3D(copy);
    }

    static float[] read(CUarray array) {
        CUDA_MEMCPY3D copy = whole(array);
        float[] values = new float[(int) (copy.WidthInBytes / Sizeof.FLOAT * copy.Height * copy.Depth)];
        copy.srcMemoryType = CU_MEMORYTYPE_ARRAY;
        copy.srcArray = array;
        copy.dstMemoryType = CU_MEMORYTYPE_HOST;
        copy.dstHost = Pointer.to(values);
        cuMemcpy3D(copy);
        return values;
    }

    static void assertHolds(CUarray array, float... expected) {
        assertArrayEquals(expected, read(array));
    }

    static CUDA_RESOURCE_DESC resource(CUarray array) {
        CUDA_RESOURCE_DESC resource = new CUDA_RESOURCE_DESC();
        resource.resType = CU_RESOURCE_TYPE_ARRAY;
        resource.array_hArray = array;
        return resource;
    }

    static cudaResourceDesc runtimeResource(CUarray array) {
        cudaResourceDesc resource = new cudaResourceDesc();
        resource.resType = cudaResourceTypeArray;
        resource.array_array = new cudaArray(array);
        return resource;
    }

    /** A kernel of textures.cu. */
    static CUfunction kernel(String name) {
        return Kernels.compile(Resources.text("behaviour/textures.cu"), name);
    }

    /** Runs a kernel on the arguments and a last one for its result. */
    static float result(CUfunction kernel, Object... arguments) {
        CUdeviceptr out = Memory.device(Sizeof.FLOAT);
        Kernels.launch(kernel, 1, 1, Stream.concat(Arrays.stream(arguments), Stream.of(out)).toArray());
        return Memory.floats(out, 1)[0];
    }

    static float sample(NativePointerObject texture, float x, float y) {
        return result(kernel("sample2D"), texture, x, y);
    }

    private static CUDA_MEMCPY3D whole(CUarray array) {
        CUDA_ARRAY3D_DESCRIPTOR shape = filled(new CUDA_ARRAY3D_DESCRIPTOR(), d -> cuArray3DGetDescriptor(d, array));
        CUDA_MEMCPY3D copy = new CUDA_MEMCPY3D();
        copy.WidthInBytes = shape.Width * Sizeof.FLOAT;
        copy.Height = Math.max(1, shape.Height);
        copy.Depth = Math.max(1, shape.Depth);
        copy.srcPitch = copy.WidthInBytes;
        copy.dstPitch = copy.WidthInBytes;
        copy.srcHeight = copy.Height;
        copy.dstHeight = copy.Height;
        return copy;
    }
}
