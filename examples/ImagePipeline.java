import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.Gpu;
import jcuda.gpu.GpuStream;
import jcuda.gpu.Grid;
import jcuda.gpu.HostMemory;
import jcuda.gpu.Kernel;
import jcuda.gpu.Surface;
import jcuda.gpu.Texture;
import jcuda.gpu.Type;

/**
 * Puts a lake under the frames of a sunset. Java paints each frame, and a kernel mirrors its sky in rippling water.
 * Three frames are under way at once, each on its own stream, so that painting, uploads, kernels and downloads overlap.
 * Java checks every frame against its own version of the filter, and saves the last.
 *
 * <p>Usage: {@code ImagePipeline [out.png]}. Exits with 1 if a frame is wrong.
 */
public final class ImagePipeline {
    private static final int WIDTH = 768;
    private static final int HEIGHT = 512;
    private static final int HORIZON = 288;
    private static final int FRAMES = 5;
    private static final int IN_FLIGHT = 3;
    /** In levels of 255. A texture unit blends pixels with 8-bit weights, where Java uses exact ones. */
    private static final int TOLERANCE = 2;

    private static final String LAKE = String.join("\n",
        "__global__ void lake(cudaTextureObject_t sky, uchar4 *out, int width, int height, int horizon, float time) {",
        "    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;",
        "    if (x >= width || y >= height) return;",
        "    int depth = max(y - horizon, 0);",
        "    float sway = depth * sinf(5 * sqrtf(depth) + x / 70.f - time) / 14, light = 255 - depth / 2.f;",
        "    float4 seen = tex2D<float4>(sky, x + sway + 0.5f, y - 2 * depth + 0.5f);",
        "    out[y * width + x] = make_uchar4(seen.x * light, seen.y * light, seen.z * light, 0);",
        "}");

    private ImagePipeline() {
    }

    /** All that one frame needs on its way to the device and back. A pixel is an {@code int}, or four bytes. */
    private static final class Slot {
        private final GpuStream stream;
        private final HostMemory<int[]> staging;
        private final Surface<byte[]> sky;
        private final Texture sampler;
        private final DeviceArray<byte[]> result;

        Slot(Gpu gpu) {
            stream = gpu.newStream();
            staging = gpu.allocatePinned(Type.INT, WIDTH * HEIGHT);
            result = gpu.allocate(Type.BYTE, staging.byteSize());
            sky = gpu.surface(result, WIDTH, HEIGHT);
            sampler = sky.texture(Texture.Option.LINEAR, Texture.Option.NORMALIZED_VALUES);
        }

        /** Queues the whole journey, and returns at once. */
        void send(int[] frame, Kernel lake, float time) {
            staging.copyFrom(frame);
            sky.copyFrom(stream, staging.viewAs(Type.BYTE));
            lake.launch(stream, Grid.covering(WIDTH, HEIGHT), sampler, result, WIDTH, HEIGHT, HORIZON, time);
            stream.copy(result.viewAs(Type.INT), staging);
        }

        /** Waits for this slot's stream alone. */
        int[] receive() {
            return staging.toArray();
        }
    }

    public static void main(String[] args) throws IOException {
        File file = new File(args.length > 0 ? args[0] : "ripples.png");
        int[][] frames = new int[FRAMES][];
        int[][] filtered = new int[FRAMES][];
        try (Gpu gpu = Gpu.open()) {
            Kernel lake = gpu.compile(LAKE).kernel("lake");
            Slot[] slots = IntStream.range(0, IN_FLIGHT).mapToObj(unused -> new Slot(gpu)).toArray(Slot[]::new);
            for (int frame = 0; frame < FRAMES + IN_FLIGHT; frame++) {
                Slot slot = slots[frame % IN_FLIGHT];
                if (frame >= IN_FLIGHT) {
                    filtered[frame - IN_FLIGHT] = slot.receive();
                }
                if (frame < FRAMES) {
                    frames[frame] = paint(frame);
                    slot.send(frames[frame], lake, frame);
                }
            }
            System.out.printf("Filtered %d frames of %d x %d on %s.%n", FRAMES, WIDTH, HEIGHT, gpu.name());
        }
        BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, WIDTH, HEIGHT, filtered[FRAMES - 1], 0, WIDTH);
        ImageIO.write(image, "png", file);
        System.out.println("Wrote " + file + ".");

        int worst = IntStream.range(0, FRAMES).map(time -> error(frames[time], filtered[time], time)).max().getAsInt();
        System.out.println("Largest difference from Java's result: " + worst + " of 255 (" + TOLERANCE + " allowed).");
        if (worst > TOLERANCE) {
            System.exit(1);
        }
    }

    /** A sun that sinks towards hills. */
    private static int[] paint(int time) {
        return IntStream.range(0, WIDTH * HEIGHT).map(pixel -> {
            int x = pixel % WIDTH;
            int y = pixel / WIDTH;
            double hills = HORIZON - 34 - 22 * Math.sin(x / 83.0) - 9 * Math.sin(x / 29.0 + 1);
            double fromSun = Math.hypot(x - WIDTH / 2, y - 150 - 8 * time);
            double glow = fromSun < 44 ? 1 : 0.75 * Math.exp(-fromSun / 130);
            double low = Math.min(1, (double) y / HORIZON);
            return y > hills ? 0x1c1630 : level(0.15 + 0.7 * low + glow) << 16
                | level(0.12 + 0.2 * low + 0.66 * glow) << 8 | level(0.42 - 0.2 * low + 0.25 * glow);
        }).toArray();
    }

    private static int level(double brightness) {
        return (int) (255 * Math.min(1, brightness));
    }

    /** The largest difference in any channel between the device's frame and the kernel's arithmetic in Java. */
    private static int error(int[] frame, int[] filtered, int time) {
        int worst = 0;
        for (int pixel = 0; pixel < frame.length; pixel++) {
            int x = pixel % WIDTH;
            int depth = Math.max(pixel / WIDTH - HORIZON, 0);
            int row = pixel - x - 2 * depth * WIDTH;
            double swayed = x + depth * Math.sin(5 * Math.sqrt(depth) + x / 70.0 - time) / 14;
            double at = Math.max(0, Math.min(WIDTH - 1, swayed));
            for (int shift = 0; shift < 24; shift += 8) {
                int left = frame[row + (int) at] >> shift & 0xff;
                int right = frame[row + (int) Math.ceil(at)] >> shift & 0xff;
                double expected = (left + (right - left) * (at % 1)) * (255 - depth / 2.0) / 255;
                worst = Math.max(worst, Math.abs((int) expected - (filtered[pixel] >> shift & 0xff)));
            }
        }
        return worst;
    }
}
