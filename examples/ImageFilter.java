import static java.nio.charset.StandardCharsets.US_ASCII;
import static jcuda.driver.JCudaDriver.cuInit;
import static jcuda.driver.JCudaDriver.cuLaunchKernel;
import static jcuda.driver.JCudaDriver.cuModuleGetFunction;
import static jcuda.driver.JCudaDriver.cuModuleLoadData;
import static jcuda.driver.JCudaDriver.cuModuleUnload;
import static jcuda.nvrtc.JNvrtc.nvrtcCompileProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcCreateProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcDestroyProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcGetPTX;
import static jcuda.nvrtc.JNvrtc.nvrtcVersion;
import static jcuda.runtime.JCuda.cudaArrayDefault;
import static jcuda.runtime.JCuda.cudaArraySurfaceLoadStore;
import static jcuda.runtime.JCuda.cudaCreateChannelDesc;
import static jcuda.runtime.JCuda.cudaCreateSurfaceObject;
import static jcuda.runtime.JCuda.cudaCreateTextureObject;
import static jcuda.runtime.JCuda.cudaDestroySurfaceObject;
import static jcuda.runtime.JCuda.cudaDestroyTextureObject;
import static jcuda.runtime.JCuda.cudaFreeArray;
import static jcuda.runtime.JCuda.cudaGetDeviceProperties;
import static jcuda.runtime.JCuda.cudaMallocArray;
import static jcuda.runtime.JCuda.cudaMemcpy2DFromArray;
import static jcuda.runtime.JCuda.cudaMemcpy2DToArray;
import static jcuda.runtime.JCuda.cudaSetDevice;
import static jcuda.runtime.cudaChannelFormatKind.cudaChannelFormatKindUnsigned;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyDeviceToHost;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyHostToDevice;
import static jcuda.runtime.cudaResourceType.cudaResourceTypeArray;
import static jcuda.runtime.cudaTextureAddressMode.cudaAddressModeClamp;
import static jcuda.runtime.cudaTextureFilterMode.cudaFilterModeLinear;
import static jcuda.runtime.cudaTextureReadMode.cudaReadModeNormalizedFloat;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import jcuda.CudaException;
import jcuda.Pointer;
import jcuda.driver.CUfunction;
import jcuda.driver.CUmodule;
import jcuda.driver.JCudaDriver;
import jcuda.nvrtc.JNvrtc;
import jcuda.nvrtc.nvrtcProgram;
import jcuda.runtime.JCuda;
import jcuda.runtime.cudaArray;
import jcuda.runtime.cudaDeviceProp;
import jcuda.runtime.cudaResourceDesc;
import jcuda.runtime.cudaSurfaceObject;
import jcuda.runtime.cudaTextureDesc;
import jcuda.runtime.cudaTextureObject;

/**
 * Drops a stone into a picture. Java paints a Julia set; a kernel samples it through a texture, bends it into ripples
 * and writes it to a surface; Java computes the same filter, compares, and saves the device's picture.
 *
 * <p>Usage: {@code ImageFilter [out.png]}. Exits with 1 if the pictures differ, and with 2 if there is no device.
 */
public final class ImageFilter {
    private static final int WIDTH = 960;
    private static final int HEIGHT = 640;
    /** Red, green, blue and alpha, one byte each. */
    private static final int CHANNELS = 4;
    private static final int ROW_BYTES = WIDTH * CHANNELS;
    private static final int BLOCK_SIDE = 16;
    /** In levels of 255. A texture unit blends texels with 8-bit weights, where Java uses exact ones. */
    private static final int TOLERANCE = 3;

    private static final String KERNEL = String.join("\n",
        "extern \"C\" __global__ void ripple(cudaTextureObject_t in, cudaSurfaceObject_t out, int width, int height) {",
        "    int x = blockIdx.x * blockDim.x + threadIdx.x;",
        "    int y = blockIdx.y * blockDim.y + threadIdx.y;",
        "    if (x >= width || y >= height) return;",
        "    float dx = x + 0.5f - width / 2, dy = y + 0.5f - height / 2;",
        "    float distance = sqrtf(dx * dx + dy * dy);",
        "    float slope = sinf(distance / 7) * expf(-distance / 260);",
        "    float bend = 9 * slope / distance;",
        "    float4 seen = tex2D<float4>(in, x + 0.5f + bend * dx, y + 0.5f + bend * dy);",
        "    float glint = 0.3f * slope * (dx + dy) / distance;",
        "    auto lit = [=](float level) { return 255 * __saturatef(level + glint * (level + 0.3f)) + 0.5f; };",
        "    surf2Dwrite(make_uchar4(lit(seen.x), lit(seen.y), lit(seen.z), 255), out, x * 4, y);",
        "}");

    private ImageFilter() {
    }

    public static void main(String[] args) throws IOException {
        Path path = Paths.get(args.length > 0 ? args[0] : "ripples.png");
        JCuda.setExceptionsEnabled(true);
        JCudaDriver.setExceptionsEnabled(true);
        JNvrtc.setExceptionsEnabled(true);

        String ptx = compile();
        try {
            cuInit(0);
        } catch (UnsatisfiedLinkError | CudaException e) {
            System.out.println("There is no CUDA device to run it on: " + e.getMessage().split("\n")[0]);
            System.out.println("To run it without a GPU, add jcuda-rs-cpu.jar and -Djcuda.device=cpu.");
            System.exit(2);
        }
        cudaDeviceProp device = new cudaDeviceProp();
        cudaSetDevice(0);
        cudaGetDeviceProperties(device, 0);

        byte[] picture = paint();
        byte[] filtered = filterOnDevice(ptx, picture);
        System.out.println("Filtered " + WIDTH + " x " + HEIGHT + " pixels on " + device.getName() + ".");
        writePng(filtered, path);
        System.out.println("Wrote " + path + ".");

        int difference = largestDifference(filtered, filterInJava(picture));
        System.out.println("Largest difference from Java's result: " + difference + " of 255 levels ("
            + TOLERANCE + " allowed).");
        if (difference > TOLERANCE) {
            System.exit(1);
        }
    }

    private static String compile() {
        nvrtcProgram program = new nvrtcProgram();
        String[] ptx = new String[1];
        nvrtcCreateProgram(program, KERNEL, "ripple.cu", 0, null, null);
        nvrtcCompileProgram(program, 0, null);
        nvrtcGetPTX(program, ptx);
        nvrtcDestroyProgram(program);

        int[] major = new int[1];
        int[] minor = new int[1];
        nvrtcVersion(major, minor);
        System.out.println("Compiled the kernel with NVRTC " + major[0] + "." + minor[0] + ".");
        return ptx[0];
    }

    private static byte[] filterOnDevice(String ptx, byte[] picture) {
        CUmodule module = new CUmodule();
        CUfunction ripple = new CUfunction();
        cuModuleLoadData(module, ptx);
        cuModuleGetFunction(ripple, module, "ripple");

        cudaArray input = allocateImage(cudaArrayDefault);
        cudaArray output = allocateImage(cudaArraySurfaceLoadStore);
        cudaMemcpy2DToArray(input, 0, 0, Pointer.to(picture), ROW_BYTES, ROW_BYTES, HEIGHT, cudaMemcpyHostToDevice);

        cudaTextureDesc sampling = new cudaTextureDesc();
        Arrays.fill(sampling.addressMode, cudaAddressModeClamp);
        sampling.filterMode = cudaFilterModeLinear;
        sampling.readMode = cudaReadModeNormalizedFloat;
        cudaTextureObject texture = new cudaTextureObject();
        cudaSurfaceObject surface = new cudaSurfaceObject();
        cudaCreateTextureObject(texture, resourceOf(input), sampling, null);
        cudaCreateSurfaceObject(surface, resourceOf(output));

        Pointer parameters = Pointer.to(
            Pointer.to(texture), Pointer.to(surface), Pointer.to(new int[] {WIDTH}), Pointer.to(new int[] {HEIGHT}));
        cuLaunchKernel(ripple, blocks(WIDTH), blocks(HEIGHT), 1, BLOCK_SIDE, BLOCK_SIDE, 1, 0, null, parameters, null);
        byte[] filtered = new byte[picture.length];
        cudaMemcpy2DFromArray(Pointer.to(filtered), ROW_BYTES, output, 0, 0, ROW_BYTES, HEIGHT, cudaMemcpyDeviceToHost);

        cudaDestroyTextureObject(texture);
        cudaDestroySurfaceObject(surface);
        cudaFreeArray(input);
        cudaFreeArray(output);
        cuModuleUnload(module);
        return filtered;
    }

    private static cudaArray allocateImage(int flags) {
        cudaArray array = new cudaArray();
        cudaMallocArray(array, cudaCreateChannelDesc(8, 8, 8, 8, cudaChannelFormatKindUnsigned), WIDTH, HEIGHT, flags);
        return array;
    }

    private static cudaResourceDesc resourceOf(cudaArray array) {
        cudaResourceDesc resource = new cudaResourceDesc();
        resource.resType = cudaResourceTypeArray;
        resource.array_array = array;
        return resource;
    }

    private static int blocks(int pixels) {
        return (pixels + BLOCK_SIDE - 1) / BLOCK_SIDE;
    }

    /** The kernel's arithmetic, step for step. */
    private static byte[] filterInJava(byte[] picture) {
        return image((x, y, channel) -> {
            double dx = x + 0.5 - WIDTH / 2;
            double dy = y + 0.5 - HEIGHT / 2;
            double distance = Math.sqrt(dx * dx + dy * dy);
            double slope = Math.sin(distance / 7) * Math.exp(-distance / 260);
            double bend = 9 * slope / distance;
            double seen = sample(picture, x + bend * dx, y + bend * dy, channel);
            double glint = 0.3 * slope * (dx + dy) / distance;
            return seen + glint * (seen + 0.3);
        });
    }

    /** Blends the four pixels around a position, as a texture with linear filtering does. */
    private static double sample(byte[] picture, double x, double y, int channel) {
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(y);
        double upper = blend(level(picture, left, top, channel), level(picture, left + 1, top, channel), x - left);
        double lower =
            blend(level(picture, left, top + 1, channel), level(picture, left + 1, top + 1, channel), x - left);
        return blend(upper, lower, y - top);
    }

    private static double blend(double from, double to, double weight) {
        return from + (to - from) * weight;
    }

    private static double level(byte[] picture, int x, int y, int channel) {
        int column = Math.max(0, Math.min(WIDTH - 1, x));
        int row = Math.max(0, Math.min(HEIGHT - 1, y));
        return Byte.toUnsignedInt(picture[row * ROW_BYTES + column * CHANNELS + channel]) / 255.0;
    }

    private static int largestDifference(byte[] a, byte[] b) {
        return IntStream.range(0, a.length)
            .map(i -> Math.abs(Byte.toUnsignedInt(a[i]) - Byte.toUnsignedInt(b[i])))
            .max()
            .orElse(0);
    }

    /** A Julia set, from deep blue through white to amber. */
    private static byte[] paint() {
        double[] times = IntStream.range(0, WIDTH * HEIGHT)
            .mapToDouble(i -> escapeTime((i % WIDTH - WIDTH / 2) / 300.0, (i / WIDTH - HEIGHT / 2) / 300.0))
            .toArray();
        return image((x, y, channel) -> {
            double phase = 1.25 * Math.log(times[y * WIDTH + x]) - 1.75;
            return 0.5 - 0.5 * Math.cos(phase + 0.55 * channel);
        });
    }

    /** How many steps, with a smooth fraction, a point takes to flee under z -> z * z + c. */
    private static double escapeTime(double startReal, double startImaginary) {
        final int mostSteps = 300;
        double real = startReal;
        double imaginary = startImaginary;
        for (int step = 0; step < mostSteps; step++) {
            double squared = real * real + imaginary * imaginary;
            if (squared > 1e4) {
                return step + 3 - Math.log(Math.log(squared)) / Math.log(2);
            }
            double nextReal = real * real - imaginary * imaginary - 0.79;
            imaginary = 2 * real * imaginary + 0.16;
            real = nextReal;
        }
        return mostSteps;
    }

    /** The brightness of one colour of one pixel, from 0 to 1. */
    private interface Shader {
        double level(int x, int y, int channel);
    }

    private static byte[] image(Shader shader) {
        byte[] pixels = new byte[HEIGHT * ROW_BYTES];
        for (int i = 0; i < pixels.length; i++) {
            int channel = i % CHANNELS;
            boolean alpha = channel == CHANNELS - 1;
            double level = alpha ? 1 : shader.level(i % ROW_BYTES / CHANNELS, i / ROW_BYTES, channel);
            pixels[i] = (byte) Math.round(255 * Math.max(0, Math.min(1, level)));
        }
        return pixels;
    }

    /** ImageIO would need the java.desktop module, which the small runtimes of GPU servers often lack. */
    private static void writePng(byte[] pixels, Path path) throws IOException {
        final long signature = 0x89504e470d0a1a0aL;
        final byte bitsPerChannel = 8;
        final byte rgba = 6;
        final int unfilteredRow = 0;
        ByteArrayOutputStream rows = new ByteArrayOutputStream();
        try (OutputStream deflater = new DeflaterOutputStream(rows)) {
            for (int y = 0; y < HEIGHT; y++) {
                deflater.write(unfilteredRow);
                deflater.write(pixels, y * ROW_BYTES, ROW_BYTES);
            }
        }
        byte[] header = ByteBuffer.allocate(13).putInt(WIDTH).putInt(HEIGHT).put(bitsPerChannel).put(rgba).array();
        try (DataOutputStream png = new DataOutputStream(Files.newOutputStream(path))) {
            png.writeLong(signature);
            writeChunk(png, "IHDR", header);
            writeChunk(png, "IDAT", rows.toByteArray());
            writeChunk(png, "IEND", new byte[0]);
        }
    }

    private static void writeChunk(DataOutputStream png, String type, byte[] data) throws IOException {
        CRC32 checksum = new CRC32();
        checksum.update(type.getBytes(US_ASCII));
        checksum.update(data);
        png.writeInt(data.length);
        png.writeBytes(type);
        png.write(data);
        png.writeInt((int) checksum.getValue());
    }
}
