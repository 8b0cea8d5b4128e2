package jcuda.tests.libraries.cufft;

import static jcuda.jcufft.JCufft.cufftDestroy;
import static jcuda.jcufft.JCufft.cufftGetVersion;
import static jcuda.tests.support.Outputs.filled;

import java.util.Arrays;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import jcuda.jcufft.JCufft;
import jcuda.jcufft.cufftHandle;
import jcuda.tests.support.Cleanup;
import jcuda.tests.support.Installed;
import jcuda.tests.support.NeedsDevice;
import org.junit.jupiter.api.BeforeEach;

/** Makes plans that end with the test, and has the reference. Exceptions are on. */
@NeedsDevice
abstract class WithCufft {
    @BeforeEach
    void start() {
        JCufft.setExceptionsEnabled(true);
        Installed.require("cuFFT", () -> cufftGetVersion(new int[1]));
    }

    static cufftHandle plan(Consumer<cufftHandle> make) {
        cufftHandle plan = filled(new cufftHandle(), make);
        Cleanup.defer(() -> cufftDestroy(plan));
        return plan;
    }

    static double[] noise(int length) {
        return new Random(length).ints(length, -8, 9).asDoubleStream().toArray();
    }

    static float[] narrow(double[] values) {
        float[] narrow = new float[values.length];
        IntStream.range(0, values.length).forEach(index -> narrow[index] = (float) values[index]);
        return narrow;
    }

    static double[] widen(float[] values) {
        return IntStream.range(0, values.length).mapToDouble(index -> values[index]).toArray();
    }

    /** The spectrum of one complex signal in row-major order, by the definition. */
    static double[] spectrum(double[] signal, int... sizes) {
        double[] spectrum = new double[signal.length];
        for (int to = 0; to < signal.length / 2; to++) {
            for (int from = 0; from < signal.length / 2; from++) {
                double turns = 0;
                for (int axis = sizes.length - 1, step = 1; axis >= 0; step *= sizes[axis--]) {
                    turns += (double) (to / step % sizes[axis]) * (from / step % sizes[axis]) / sizes[axis];
                }
                double cos = Math.cos(2 * Math.PI * turns);
                double sin = Math.sin(2 * Math.PI * turns);
                spectrum[2 * to] += signal[2 * from] * cos + signal[2 * from + 1] * sin;
                spectrum[2 * to + 1] += signal[2 * from + 1] * cos - signal[2 * from] * sin;
            }
        }
        return spectrum;
    }

    /** The half of a real signal's spectrum that cuFFT stores. */
    static double[] halfSpectrum(double[] signal, int... sizes) {
        double[] complex = new double[2 * signal.length];
        Arrays.setAll(complex, index -> index % 2 == 0 ? signal[index / 2] : 0);
        double[] whole = spectrum(complex, sizes);
        int row = sizes[sizes.length - 1];
        return IntStream.range(0, whole.length).filter(index -> index / 2 % row <= row / 2)
            .mapToDouble(index -> whole[index]).toArray();
    }

    static double[] times(double factor, double[] values) {
        return Arrays.stream(values).map(value -> factor * value).toArray();
    }
}
