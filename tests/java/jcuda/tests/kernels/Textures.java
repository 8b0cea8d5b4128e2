package jcuda.tests.kernels;

import static jcuda.driver.CUaddress_mode.CU_TR_ADDRESS_MODE_BORDER;
import static jcuda.driver.CUaddress_mode.CU_TR_ADDRESS_MODE_CLAMP;
import static jcuda.driver.CUaddress_mode.CU_TR_ADDRESS_MODE_MIRROR;
import static jcuda.driver.CUaddress_mode.CU_TR_ADDRESS_MODE_WRAP;
import static jcuda.driver.CUarray_format.CU_AD_FORMAT_FLOAT;
import static jcuda.driver.CUarray_format.CU_AD_FORMAT_SIGNED_INT16;
import static jcuda.driver.CUarray_format.CU_AD_FORMAT_UNSIGNED_INT32;
import static jcuda.driver.CUarray_format.CU_AD_FORMAT_UNSIGNED_INT8;
import static jcuda.driver.CUfilter_mode.CU_TR_FILTER_MODE_LINEAR;
import static jcuda.driver.CUfilter_mode.CU_TR_FILTER_MODE_POINT;
import static jcuda.driver.CUmemorytype.CU_MEMORYTYPE_ARRAY;
import static jcuda.driver.CUmemorytype.CU_MEMORYTYPE_HOST;
import static jcuda.driver.CUresourcetype.CU_RESOURCE_TYPE_ARRAY;
import static jcuda.driver.CUresourcetype.CU_RESOURCE_TYPE_LINEAR;
import static jcuda.driver.JCudaDriver.CUDA_ARRAY3D_LAYERED;
import static jcuda.driver.JCudaDriver.CUDA_ARRAY3D_SURFACE_LDST;
import static jcuda.driver.JCudaDriver.CUDA_ARRAY3D_TEXTURE_GATHER;
import static jcuda.driver.JCudaDriver.CU_TRSF_NORMALIZED_COORDINATES;
import static jcuda.driver.JCudaDriver.CU_TRSF_READ_AS_INTEGER;
import static jcuda.driver.JCudaDriver.cuArray3DCreate;
import static jcuda.driver.JCudaDriver.cuArrayDestroy;
import static jcuda.driver.JCudaDriver.cuMemcpy3D;
import static jcuda.driver.JCudaDriver.cuSurfObjectCreate;
import static jcuda.driver.JCudaDriver.cuSurfObjectDestroy;
import static jcuda.driver.JCudaDriver.cuTexObjectCreate;
import static jcuda.driver.JCudaDriver.cuTexObjectDestroy;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Memory.device;
import static jcuda.tests.support.Memory.floats;
import static jcuda.tests.support.Memory.ints;
import static jcuda.tests.support.Memory.upload;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import jcuda.Pointer;
import jcuda.driver.CUDA_ARRAY3D_DESCRIPTOR;
import jcuda.driver.CUDA_MEMCPY3D;
import jcuda.driver.CUDA_RESOURCE_DESC;
import jcuda.driver.CUDA_TEXTURE_DESC;
import jcuda.driver.CUaddress_mode;
import jcuda.driver.CUarray;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUfilter_mode;
import jcuda.driver.CUsurfObject;
import jcuda.driver.CUtexObject;

/** The cases of images.cu. An instance is one way to sample a texture whose values lie between 0 and 1. */
final class Textures {
    private static final int[] SIZE = {7, 5, 3};
    private static final int TEXELS = 7 * 5 * 3;
    private static final int SAMPLES = 512;
    private static final float BORDER = 0.25f;

    private final int axes;
    private final int mode;
    private final int filter;
    private final boolean normalized;

    private Textures(int axes, int mode, int filter) {
        this.axes = axes;
        this.mode = mode;
        this.filter = filter;
        this.normalized = mode == CU_TR_ADDRESS_MODE_WRAP || mode == CU_TR_ADDRESS_MODE_MIRROR;
    }

    static void addTo(Corpus corpus) {
        for (int axes = 1; axes <= 3; axes++) {
            for (int mode = CU_TR_ADDRESS_MODE_WRAP; mode <= CU_TR_ADDRESS_MODE_BORDER; mode++) {
                for (int filter = CU_TR_FILTER_MODE_POINT; filter <= CU_TR_FILTER_MODE_LINEAR; filter++) {
                    Textures way = new Textures(axes, mode, filter);
                    String name = axes + "D " + CUaddress_mode.stringFor(mode) + " " + CUfilter_mode.stringFor(filter);
                    corpus.add(name, () -> way.ofFloats(0));
                }
            }
        }
        Textures bilinear = new Textures(2, CU_TR_ADDRESS_MODE_CLAMP, CU_TR_FILTER_MODE_LINEAR);
        corpus.add("layered texture", () -> bilinear.ofFloats(CUDA_ARRAY3D_LAYERED));
        corpus.add("texture of bytes", bilinear::ofBytes);
        corpus.add("texture gather", bilinear::gather);
        corpus.add("texture of linear memory",
            new Textures(1, CU_TR_ADDRESS_MODE_CLAMP, CU_TR_FILTER_MODE_POINT)::fetch);
        corpus.add("surface", Textures::surface);
    }

    private static Launch kernel(String name) {
        return Launch.of("images.cu", name);
    }

    private Outcome ofFloats(int flags) {
        float[] texels = Data.floats(TEXELS, 0, 1);
        boolean layered = flags == CUDA_ARRAY3D_LAYERED;
        CUDA_RESOURCE_DESC resource = array(layered ? 3 : axes, CU_AD_FORMAT_FLOAT, flags, Pointer.to(texels));
        return sample(resource, layered, i -> texels[i]);
    }

    private Outcome ofBytes() {
        byte[] texels = new byte[TEXELS];
        new Random(1).nextBytes(texels);
        CUDA_RESOURCE_DESC resource = array(axes, CU_AD_FORMAT_UNSIGNED_INT8, 0, Pointer.to(texels));
        return sample(resource, false, i -> (texels[i] & 255) / 255.0);
    }

    /** The reference has exact weights, and each of the hardware's is off by up to a 256th. */
    private Outcome sample(CUDA_RESOURCE_DESC resource, boolean layered, IntToDoubleFunction texels) {
        float[] positions = Data.floats(3 * SAMPLES, normalized ? -2 : -1.5, normalized ? 3 : 8);
        CUdeviceptr out = device(4 * SAMPLES);
        kernel(layered ? "sampleLayer" : "sample" + axes + "D").grid(2).block(SAMPLES / 2)
            .run(texture(resource, 0), upload(positions), out);
        return Outcome.of(floats(out, SAMPLES), i -> {
            int layer = layered ? Math.min((int) positions[3 * i + 2] & 0xffff, SIZE[2] - 1) : 0;
            return filtered(texels, Arrays.copyOfRange(positions, 3 * i, 3 * i + 3), axes - 1, layer);
        }).withRoughReference(filter == CU_TR_FILTER_MODE_LINEAR ? axes / 128.0 : 0)
            .within(filter == CU_TR_FILTER_MODE_LINEAR ? 1 : 0, 1);
    }

    /** Interpolates along one axis after another, inwards. {@code outer} is the row or slice chosen so far. */
    private double filtered(IntToDoubleFunction texels, float[] position, int axis, int outer) {
        if (axis < 0) {
            return texels.applyAsDouble(outer);
        }
        double at = (double) position[axis] * (normalized ? SIZE[axis] : 1);
        double between = filter == CU_TR_FILTER_MODE_LINEAR ? at - 0.5 : Math.floor(at);
        int first = (int) Math.floor(between);
        return Data.sum(first, first + 2, index -> {
            int inside = address(index, SIZE[axis]);
            double value = inside < 0 ? BORDER : filtered(texels, position, axis - 1, outer * SIZE[axis] + inside);
            return (1 - Math.abs(between - index)) * value;
        });
    }

    /** Negative for the border. */
    private int address(int index, int size) {
        switch (mode) {
            case CU_TR_ADDRESS_MODE_WRAP:
                return Math.floorMod(index, size);
            case CU_TR_ADDRESS_MODE_MIRROR:
                return Math.floorMod(Math.floorDiv(index, size) % 2 == 0 ? index : ~index, size);
            case CU_TR_ADDRESS_MODE_CLAMP:
                return clamp(index, size);
            default:
                return index < size ? index : -1;
        }
    }

    private static int clamp(int index, int size) {
        return Math.min(Math.max(index, 0), size - 1);
    }

    private Outcome gather() {
        float[] texels = Data.floats(TEXELS, 0, 1);
        CUdeviceptr out = device(16 * 6 * 4);
        CUDA_RESOURCE_DESC resource = array(2, CU_AD_FORMAT_FLOAT, CUDA_ARRAY3D_TEXTURE_GATHER, Pointer.to(texels));
        kernel("gather").block(6, 4).run(texture(resource, 0), out);
        int[] corners = {7, 8, 1, 0};
        return Outcome.of(floats(out, 4 * 6 * 4), i -> texels[i / 24 * 7 + i / 4 % 6 + corners[i % 4]]);
    }

    private Outcome fetch() {
        int[] pairs = Data.ints(60);
        CUDA_RESOURCE_DESC resource = new CUDA_RESOURCE_DESC();
        resource.resType = CU_RESOURCE_TYPE_LINEAR;
        resource.linear_devPtr = upload(pairs);
        resource.linear_format = CU_AD_FORMAT_SIGNED_INT16;
        resource.linear_numChannels = 2;
        resource.linear_sizeInBytes = 4 * 60;
        CUdeviceptr out = device(4 * 64);
        kernel("fetchShorts").block(64).run(texture(resource, CU_TRSF_READ_AS_INTEGER), out);
        return Outcome.of(ints(out, 64), i -> i < 2 || i >= 62 ? 0 : (short) pairs[i - 2] - 2 * (pairs[i - 2] >> 16));
    }

    private static Outcome surface() {
        CUsurfObject surface = new CUsurfObject();
        Pointer zeros = Pointer.to(new int[TEXELS]);
        cuSurfObjectCreate(surface, array(3, CU_AD_FORMAT_UNSIGNED_INT32, CUDA_ARRAY3D_SURFACE_LDST, zeros));
        defer(() -> cuSurfObjectDestroy(surface));
        CUdeviceptr out = device(8 * 9 * 7 * 5);
        kernel("paint").grid(5).block(9, 7).run(surface);
        kernel("readAround").grid(5).block(9, 7).run(surface, out);
        return Outcome.of(ints(out, 2 * 9 * 7 * 5), i -> {
            int[] at = {i / 2 % 9 - 1, i / 18 % 7 - 1, i / 126 - 1};
            int[] clamped = {clamp(at[0], SIZE[0]), clamp(at[1], SIZE[1]), clamp(at[2], SIZE[2])};
            int painted = clamped[0] | clamped[1] << 8 | clamped[2] << 16 | 1 << 24;
            return i % 2 == 1 && !Arrays.equals(at, clamped) ? 0 : painted;
        });
    }

    private CUtexObject texture(CUDA_RESOURCE_DESC resource, int flags) {
        CUDA_TEXTURE_DESC sampling = new CUDA_TEXTURE_DESC();
        Arrays.fill(sampling.addressMode, 0, axes, mode);
        Arrays.fill(sampling.borderColor, BORDER);
        sampling.filterMode = filter;
        sampling.flags = flags | (normalized ? CU_TRSF_NORMALIZED_COORDINATES : 0);
        CUtexObject texture = new CUtexObject();
        cuTexObjectCreate(texture, resource, sampling, null);
        defer(() -> cuTexObjectDestroy(texture));
        return texture;
    }

    private static CUDA_RESOURCE_DESC array(int dimensions, int format, int flags, Pointer texels) {
        CUDA_ARRAY3D_DESCRIPTOR shape = new CUDA_ARRAY3D_DESCRIPTOR();
        shape.Width = SIZE[0];
        shape.Height = dimensions > 1 ? SIZE[1] : 0;
        shape.Depth = dimensions > 2 ? SIZE[2] : 0;
        shape.Format = format;
        shape.NumChannels = 1;
        shape.Flags = flags;
        CUarray array = new CUarray();
        cuArray3DCreate(array, shape);
        defer(() -> cuArrayDestroy(array));

        CUDA_MEMCPY3D copy = new CUDA_MEMCPY3D();
        copy.WidthInBytes = shape.Width * (format == CU_AD_FORMAT_UNSIGNED_INT8 ? 1 : 4);
        copy.Height = Math.max(1, shape.Height);
        copy.Depth = Math.max(1, shape.Depth);
        copy.srcMemoryType = CU_MEMORYTYPE_HOST;
        copy.srcHost = texels;
        copy.srcPitch = copy.WidthInBytes;
        copy.srcHeight = copy.Height;
        copy.dstMemoryType = CU_MEMORYTYPE_ARRAY;
        copy.dstArray = array;
        cuMemcpy3D(copy);

        CUDA_RESOURCE_DESC resource = new CUDA_RESOURCE_DESC();
        resource.resType = CU_RESOURCE_TYPE_ARRAY;
        resource.array_hArray = array;
        return resource;
    }
}
