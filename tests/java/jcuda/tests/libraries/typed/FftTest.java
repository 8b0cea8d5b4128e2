package jcuda.tests.libraries.typed;

import static jcuda.tests.support.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.Random;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.Type;
import jcuda.gpu.libraries.Fft;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FftTest extends WithLibrary {
    private Fft fft;

    @BeforeEach
    void start() {
        fft = Fft.on(gpu.newStream());
        started("cuFFT", () -> {
            fft.forward(gpu.allocate(Type.FLOAT, 2), gpu.allocate(Type.COMPLEX_FLOAT, 2), 2);
            return fft;
        });
    }

    @Test
    void transformsEachRealSignalOfABatchAndKeepsItsInput() {
        DeviceArray<float[]> signals = gpu.upload(new float[] {1, 1, 1, 1, 0, 1, 0, -1});
        DeviceArray<float[]> spectra = gpu.allocate(Type.COMPLEX_FLOAT, 6);
        fft.forward(signals, spectra, 4);
        fft.inverse(spectra, signals, 4);
        assertArrayEquals(new float[] {4, 0, 0, 0, 0, 0, 0, 0, 0, -2, 0, 0}, spectra.toArray(), 1e-5f);
        assertArrayEquals(new float[] {4, 4, 4, 4, 0, 4, 0, -4}, signals.toArray(), 1e-5f);
    }

    @Test
    void theSlowestDimensionComesFirst() {
        DeviceArray<double[]> image = gpu.upload(new double[] {1, 1, 1, -1, -1, -1});
        DeviceArray<double[]> spectrum = gpu.allocate(Type.COMPLEX_DOUBLE, 4);
        fft.forward(image, spectrum, 2, 3);
        assertArrayEquals(new double[] {0, 0, 0, 0, 6, 0, 0, 0}, spectrum.toArray(), 1e-12);
        fft.inverse(spectrum, image, 2, 3);
        assertArrayEquals(new double[] {6, 6, 6, -6, -6, -6}, image.toArray(), 1e-12);
    }

    @Test
    void complexTransformsWorkInPlaceInMoreShapesThanPlansAreKept() {
        for (int length = 1; length <= 18; length++) {
            int scale = length;
            double[] numbers = new Random(length).doubles(2 * length).toArray();
            DeviceArray<double[]> data = gpu.upload(Type.COMPLEX_DOUBLE, numbers);
            fft.forward(data, data, length);
            fft.inverse(data, data, length);
            assertArrayEquals(Arrays.stream(numbers).map(number -> scale * number).toArray(), data.toArray(), 1e-12);
        }
        DeviceArray<float[]> pair = gpu.upload(Type.COMPLEX_FLOAT, new float[] {1, 2, 3, 5});
        fft.forward(pair, pair, 2);
        assertArrayEquals(new float[] {4, 7, -2, -3}, pair.toArray(), 1e-6f);
    }

    @Test
    void refusesMistakes() {
        DeviceArray<float[]> real = gpu.allocate(Type.FLOAT, 8);
        DeviceArray<float[]> complex = gpu.allocate(Type.COMPLEX_FLOAT, 8);
        refused(() -> fft.forward(real, complex, 8), "has 5 elements, not 8");
        refused(() -> fft.forward(complex, complex, 3), "whole signals");
        refused(() -> fft.forward(complex, real, 8), "spectrum", "float[8]");
        refused(() -> fft.forward(complex, complex), "1 to 3");
        refused(() -> fft.forward(complex.slice(0, 4), complex.slice(2, 6), 4), "apart");
        refused(() -> fft.forward(real.slice(1, 5), complex.slice(0, 3), 4), "even element");
        fft.close();
        assertThrows(IllegalStateException.class, () -> fft.forward(complex, complex, 8));
    }
}
