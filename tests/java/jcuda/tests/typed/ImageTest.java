package jcuda.tests.typed;

import static jcuda.gpu.Texture.Option.BORDER;
import static jcuda.gpu.Texture.Option.LINEAR;
import static jcuda.gpu.Texture.Option.MIRROR;
import static jcuda.gpu.Texture.Option.NORMALIZED_COORDINATES;
import static jcuda.gpu.Texture.Option.NORMALIZED_VALUES;
import static jcuda.gpu.Texture.Option.WRAP;
import static jcuda.tests.support.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.Grid;
import jcuda.gpu.Surface;
import jcuda.gpu.Texture;
import jcuda.gpu.Type;
import org.junit.jupiter.api.Test;

class ImageTest extends OnGpu {
    private float sample(Texture texture, float x, float y) {
        DeviceArray<float[]> out = gpu.allocate(Type.FLOAT, 1);
        kernel("sample").launch(ONE, texture, x, y, out);
        return out.toArray()[0];
    }

    @Test
    void samplesAsItsOptionsSay() {
        DeviceArray<float[]> pixels = gpu.upload(new float[] {1, 2, 3, 4, 5, 6, 7, 8});
        assertEquals(8, sample(gpu.texture(pixels, 4, 2), 9, 1.5f));
        assertEquals(3.5f, sample(gpu.texture(pixels, 4, 2, LINEAR), 1, 1));
        assertEquals(0, sample(gpu.texture(pixels, 4, 2, BORDER), 9, 1.5f));
        assertEquals(1, sample(gpu.texture(pixels, 4, 2, NORMALIZED_COORDINATES, WRAP), 1.1f, 0.2f));
        assertEquals(4, sample(gpu.texture(pixels, 4, 2, NORMALIZED_COORDINATES, MIRROR), 1.1f, 0.2f));
        assertEquals(1, sample(gpu.texture(gpu.upload(new byte[] {-1}), 1, 1, NORMALIZED_VALUES), 0, 0));
    }

    @Test
    void aTextureShowsLaterPixelsAndOutlivesItsSurface() {
        Surface<float[]> surface = gpu.surface(gpu.upload(new float[] {1}), 1, 1);
        Texture texture = surface.texture();
        surface.copyFrom(gpu.newStream(), gpu.upload(new float[] {2}));
        surface.close();
        assertEquals(2, sample(texture, 0, 0));
        texture.close();
        misused(() -> sample(texture, 0, 0), "Texture is closed");
    }

    @Test
    void kernelsWriteSurfaces() {
        Surface<byte[]> surface = gpu.surface(gpu.upload(new byte[] {1, 2, 3, 4, 5, 6, 7, 8}), 1, 2);
        kernel("invert").launch(Grid.blocks(1).threads(1, 2), surface);
        assertArrayEquals(new byte[] {~1, ~2, ~3, 4, ~5, ~6, ~7, 8}, surface.toArray());
    }

    @Test
    void keepsPixelsInEveryNumberOfDimensions() {
        int[] pixels = new Random(3).ints(2 * 3 * 5 * 7).toArray();
        for (int[] size : new int[][] {{105}, {15, 7}, {3, 5, 7}}) {
            assertArrayEquals(pixels, gpu.surface(gpu.upload(pixels), size).toArray());
        }
    }

    @Test
    void refusesWhatCudaWouldIgnoreOrMisread() {
        DeviceArray<int[]> pixels = gpu.allocate(Type.INT, 12);
        refused(() -> gpu.surface(pixels, 2, 2), "1, 2 or 4 channels", "int[12]");
        refused(() -> gpu.surface(pixels, 12, 0), "not from 1 to");
        refused(() -> gpu.surface(pixels), "1, 2 or 3 extents");
        refused(() -> gpu.surface(pixels.viewAs(Type.DOUBLE), 6), "cannot be made of double");
        refused(() -> gpu.surface(pixels, 12).copyTo(gpu.stream(), pixels.slice(0, 6)), "needs int[12]");
        refused(() -> gpu.texture(pixels, 4, 3, LINEAR), "LINEAR needs floats");
        refused(() -> gpu.texture(pixels, 4, 3, NORMALIZED_VALUES), "not for int");
        refused(() -> gpu.texture(pixels, 4, 3, WRAP), "NORMALIZED_COORDINATES");
        refused(() -> gpu.texture(pixels, 4, 3, NORMALIZED_COORDINATES, WRAP, BORDER), "only one");
        refused(() -> kernel("store").launch(ONE, gpu.texture(pixels, 4, 3)), "is a Texture", "int*");
    }
}
