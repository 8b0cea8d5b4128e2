package jcuda.gpu;

import static jcuda.driver.JCudaDriver.CU_TRSF_NORMALIZED_COORDINATES;
import static jcuda.driver.JCudaDriver.CU_TRSF_READ_AS_INTEGER;
import static jcuda.driver.JCudaDriver.cuTexObjectCreate;
import static jcuda.driver.JCudaDriver.cuTexObjectDestroy;
import static jcuda.gpu.Status.check;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import jcuda.Interop;
import jcuda.driver.CUDA_TEXTURE_DESC;
import jcuda.driver.CUaddress_mode;
import jcuda.driver.CUfilter_mode;
import jcuda.driver.CUtexObject;

/**
 * An image that kernels sample, with filtering and with a rule for points beyond the edge. A kernel takes it as a
 * {@code cudaTextureObject_t}. {@link Gpu#texture} and {@link Surface#texture} make it.
 *
 * <pre>{@code
 * Texture image = gpu.texture(gpu.upload(pixels), width, height, Texture.Option.LINEAR);
 * // In the kernel: float value = tex2D<float>(image, x + 0.5f, y + 0.5f);
 * }</pre>
 */
public final class Texture extends GpuResource {
    /** Without options, coordinates count pixels, the nearest pixel is read as it is, and the edge goes on for ever. */
    public enum Option {
        /** Interpolates between pixels. Integers need {@link #NORMALIZED_VALUES} for that. */
        LINEAR,
        /** Coordinates run from 0 to 1. */
        NORMALIZED_COORDINATES,
        /** Integers of 8 or 16 bits are read as floats from 0 to 1, or from -1 to 1 if they are signed. */
        NORMALIZED_VALUES,
        /** Points beyond the edge are zero. */
        BORDER,
        /** The image repeats. It needs {@link #NORMALIZED_COORDINATES}. */
        WRAP,
        /** The image repeats, mirrored each time. It needs {@link #NORMALIZED_COORDINATES}. */
        MIRROR
    }

    final long value;

    private final CUtexObject handle;

    private Texture(Gpu gpu, CUtexObject handle, Resource image) {
        super(gpu, Resource.destroyedBy(gpu.owner, () -> check(cuTexObjectDestroy(handle)), image));
        this.handle = handle;
        this.value = Interop.valueOf(handle);
    }

    static Texture over(Surface<?> image, Option[] options) {
        CUDA_TEXTURE_DESC sampling = samplingFor(image.type, Arrays.asList(options));
        CUtexObject handle = new CUtexObject();
        image.whileHeld(() -> image.gpu.device.run("create a texture",
            () -> check(cuTexObjectCreate(handle, image.description(), sampling, null))));
        return new Texture(image.gpu, handle, image.hold());
    }

    /** CUDA would silently ignore most of the combinations that are refused here. */
    private static CUDA_TEXTURE_DESC samplingFor(Type<?> type, List<Option> options) {
        boolean readsIntegers = type.scalar.isInteger() && !options.contains(Option.NORMALIZED_VALUES);
        boolean repeats = options.contains(Option.WRAP) || options.contains(Option.MIRROR);
        refuseIf(options.contains(Option.NORMALIZED_VALUES) && (!type.scalar.isInteger() || type == Type.INT),
            "NORMALIZED_VALUES is for bytes, shorts and chars, not for " + type);
        refuseIf(options.contains(Option.LINEAR) && readsIntegers,
            "LINEAR needs floats: add NORMALIZED_VALUES, or use an image of floats");
        refuseIf(repeats && !options.contains(Option.NORMALIZED_COORDINATES),
            "WRAP and MIRROR need NORMALIZED_COORDINATES");
        refuseIf(Stream.of(Option.BORDER, Option.WRAP, Option.MIRROR).filter(options::contains).count() > 1,
            "Choose only one of BORDER, WRAP and MIRROR");
        CUDA_TEXTURE_DESC sampling = new CUDA_TEXTURE_DESC();
        Arrays.fill(sampling.addressMode, options.contains(Option.WRAP) ? CUaddress_mode.CU_TR_ADDRESS_MODE_WRAP
            : options.contains(Option.MIRROR) ? CUaddress_mode.CU_TR_ADDRESS_MODE_MIRROR
            : options.contains(Option.BORDER) ? CUaddress_mode.CU_TR_ADDRESS_MODE_BORDER
            : CUaddress_mode.CU_TR_ADDRESS_MODE_CLAMP);
        sampling.filterMode = options.contains(Option.LINEAR)
            ? CUfilter_mode.CU_TR_FILTER_MODE_LINEAR : CUfilter_mode.CU_TR_FILTER_MODE_POINT;
        sampling.flags = (readsIntegers ? CU_TRSF_READ_AS_INTEGER : 0)
            | (options.contains(Option.NORMALIZED_COORDINATES) ? CU_TRSF_NORMALIZED_COORDINATES : 0);
        return sampling;
    }

    private static void refuseIf(boolean isWrong, String advice) {
        if (isWrong) {
            throw new IllegalArgumentException(advice);
        }
    }

    /**
     * Returns the texture object, for JCuda's API. It stays this object's to destroy.
     *
     * @return the handle
     */
    public CUtexObject handle() {
        requireOpen();
        return handle;
    }
}
