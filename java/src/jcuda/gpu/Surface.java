package jcuda.gpu;

import static jcuda.driver.CUmemorytype.CU_MEMORYTYPE_ARRAY;
import static jcuda.driver.CUmemorytype.CU_MEMORYTYPE_UNIFIED;
import static jcuda.driver.CUresourcetype.CU_RESOURCE_TYPE_ARRAY;
import static jcuda.driver.JCudaDriver.CUDA_ARRAY3D_SURFACE_LDST;
import static jcuda.driver.JCudaDriver.cuArray3DCreate;
import static jcuda.driver.JCudaDriver.cuArrayDestroy;
import static jcuda.driver.JCudaDriver.cuMemcpy3DAsync;
import static jcuda.driver.JCudaDriver.cuSurfObjectCreate;
import static jcuda.driver.JCudaDriver.cuSurfObjectDestroy;
import static jcuda.gpu.Status.check;

import java.util.Arrays;
import jcuda.Interop;
import jcuda.driver.CUDA_ARRAY3D_DESCRIPTOR;
import jcuda.driver.CUDA_MEMCPY3D;
import jcuda.driver.CUDA_RESOURCE_DESC;
import jcuda.driver.CUarray;
import jcuda.driver.CUarray_format;
import jcuda.driver.CUdevice_attribute;
import jcuda.driver.CUsurfObject;

/**
 * An image of one, two or three dimensions, laid out for access to neighbouring pixels. {@link Gpu#surface} makes it.
 * A kernel takes it as a {@code cudaSurfaceObject_t} to read and write it, or its {@link #texture} to sample it.
 *
 * <p>In an array, its pixels lie row by row, with the channels of each pixel together. Bytes count as unsigned.
 *
 * @param <A> the Java array that holds its channels on the host
 */
public final class Surface<A> extends GpuResource {
    /** The first of the attributes with the largest extents, by the number of dimensions. */
    private static final int[] LARGEST = {
        CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_WIDTH,
        CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_WIDTH,
        CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_WIDTH,
    };

    final Type<A> type;
    final long value;

    private final CUDA_ARRAY3D_DESCRIPTOR layout;
    private final CUarray array;
    private final CUsurfObject handle;

    private Surface(Gpu gpu, Resource resource, Type<A> type, CUDA_ARRAY3D_DESCRIPTOR layout, CUarray array,
        CUsurfObject handle) {
        super(gpu, resource);
        this.type = type;
        this.layout = layout;
        this.array = array;
        this.handle = handle;
        this.value = Interop.valueOf(handle);
    }

    /** Takes its extents from {@code size}, and its channels from what is left of the length. */
    static <A> Surface<A> of(Gpu gpu, TypedMemory<A> pixels, int[] size) {
        pixels.requireUsableOn(gpu.device);
        CUDA_ARRAY3D_DESCRIPTOR layout = layoutOf(gpu.device, pixels, size);
        Allocator allocator = gpu.device.allocator;
        long bytes = pixels.byteSize();
        CUarray array = new CUarray();
        CUsurfObject handle = new CUsurfObject();
        allocator.allocate("image memory", bytes, () -> gpu.device.run("create an image", () -> {
            check(cuArray3DCreate(array, layout));
            try {
                check(cuSurfObjectCreate(handle, describe(array)));
            } catch (RuntimeException e) {
                Status.of(() -> cuArrayDestroy(array));
                throw e;
            }
        }));
        Resource resource = Resource.destroyedBy(gpu.owner, () -> {
            allocator.noteFreed(bytes);
            check(cuSurfObjectDestroy(handle));
            check(cuArrayDestroy(array));
        });
        resource.allocation = Interop.valueOf(array);
        LeakCheck.noteImage(resource, bytes);
        Surface<A> surface = new Surface<>(gpu, resource.startingOrdered(), pixels.type, layout, array, handle);
        surface.copyFrom(gpu.stream(), pixels);
        return surface;
    }

    private static CUDA_ARRAY3D_DESCRIPTOR layoutOf(Device device, TypedMemory<?> pixels, int[] size) {
        if (size.length < 1 || size.length > LARGEST.length) {
            throw new IllegalArgumentException("An image has 1, 2 or 3 extents, not " + size.length);
        }
        long count = 1;
        for (int axis = 0; axis < size.length; axis++) {
            int largest = device.attribute(LARGEST[size.length - 1] + axis);
            if (size[axis] < 1 || size[axis] > largest) {
                throw new IllegalArgumentException("An image cannot have the extents " + Arrays.toString(size) + " on "
                    + device + ": " + size[axis] + " is not from 1 to " + largest);
            }
            count *= size[axis];
        }
        long numbers = pixels.length * pixels.type.components;
        if (numbers != count && numbers != 2 * count && numbers != 4 * count) {
            throw new IllegalArgumentException("An image of " + Arrays.toString(size) + " has " + count
                + " pixels of 1, 2 or 4 channels, which does not fit " + pixels);
        }
        CUDA_ARRAY3D_DESCRIPTOR layout = new CUDA_ARRAY3D_DESCRIPTOR();
        layout.Width = size[0];
        layout.Height = size.length > 1 ? size[1] : 0;
        layout.Depth = size.length > 2 ? size[2] : 0;
        layout.NumChannels = (int) (numbers / count);
        layout.Format = formatOf(pixels.type);
        layout.Flags = CUDA_ARRAY3D_SURFACE_LDST;
        return layout;
    }

    private static int formatOf(Type<?> type) {
        switch (type.scalar) {
            case BYTE:
                return CUarray_format.CU_AD_FORMAT_UNSIGNED_INT8;
            case SHORT:
                return type == Type.CHAR ? CUarray_format.CU_AD_FORMAT_UNSIGNED_INT16
                    : CUarray_format.CU_AD_FORMAT_SIGNED_INT16;
            case INT:
                return CUarray_format.CU_AD_FORMAT_SIGNED_INT32;
            case HALF:
                return CUarray_format.CU_AD_FORMAT_HALF;
            case FLOAT:
                return CUarray_format.CU_AD_FORMAT_FLOAT;
            default:
                throw new IllegalArgumentException(
                    "An image cannot be made of " + type + ". Use byte, short, char, int, half or float.");
        }
    }

    private static CUDA_RESOURCE_DESC describe(CUarray array) {
        CUDA_RESOURCE_DESC description = new CUDA_RESOURCE_DESC();
        description.resType = CU_RESOURCE_TYPE_ARRAY;
        description.array_hArray = array;
        return description;
    }

    CUDA_RESOURCE_DESC description() {
        return describe(array);
    }

    /**
     * Returns a way to sample this image. It shows later changes too, and keeps the image alive even if that is closed.
     *
     * @param options how to sample
     * @return a new texture
     */
    public Texture texture(Texture.Option... options) {
        return Texture.over(this, options);
    }

    /**
     * Queues a copy of new pixels into the image.
     *
     * @param stream the stream
     * @param pixels memory of the type and length that the image was made from
     */
    public void copyFrom(GpuStream stream, TypedMemory<A> pixels) {
        copy(stream, pixels, true);
    }

    /**
     * Queues a copy of the image into an array.
     *
     * @param stream the stream
     * @param pixels memory of the type and length that the image was made from
     */
    public void copyTo(GpuStream stream, TypedMemory<A> pixels) {
        copy(stream, pixels, false);
    }

    /**
     * Waits for the work that uses the image, and returns its pixels.
     *
     * @return a new Java array
     */
    public A toArray() {
        requireOpen();
        try (DeviceArray<A> pixels = DeviceArray.allocate(gpu, type, length())) {
            copyTo(gpu.stream(), pixels);
            return pixels.toArray();
        }
    }

    private long length() {
        return layout.Width * Math.max(layout.Height, 1) * Math.max(layout.Depth, 1) * layout.NumChannels
            / type.components;
    }

    private void copy(GpuStream stream, TypedMemory<A> pixels, boolean in) {
        if (pixels.type != type || pixels.length != length()) {
            throw new IllegalArgumentException("The image needs " + type + "[" + length() + "], not a " + pixels);
        }
        CUDA_MEMCPY3D copy = new CUDA_MEMCPY3D();
        copy.WidthInBytes = layout.Width * layout.NumChannels * type.scalar.bytes;
        copy.Height = Math.max(layout.Height, 1);
        copy.Depth = Math.max(layout.Depth, 1);
        copy.srcMemoryType = in ? CU_MEMORYTYPE_UNIFIED : CU_MEMORYTYPE_ARRAY;
        copy.dstMemoryType = in ? CU_MEMORYTYPE_ARRAY : CU_MEMORYTYPE_UNIFIED;
        if (in) {
            copy.srcDevice = pixels.devicePointer();
            copy.srcPitch = copy.WidthInBytes;
            copy.srcHeight = copy.Height;
            copy.dstArray = array;
        } else {
            copy.srcArray = array;
            copy.dstDevice = pixels.devicePointer();
            copy.dstPitch = copy.WidthInBytes;
            copy.dstHeight = copy.Height;
        }
        Lane lane = stream.lane();
        lane.submit("copy an image", () -> check(cuMemcpy3DAsync(copy, lane.handle)), this, pixels);
        Natives.keepReachable(stream);
    }

    /**
     * Returns the surface object, for JCuda's API. It stays this object's to destroy.
     *
     * @return the handle
     */
    public CUsurfObject handle() {
        requireOpen();
        return handle;
    }

    /**
     * Returns the CUDA array that holds the pixels, for JCuda's API. It stays this object's to destroy.
     *
     * @return the handle
     */
    public CUarray arrayHandle() {
        requireOpen();
        return array;
    }
}
