import static jcuda.jcufft.JCufft.cufftDestroy;
import static jcuda.jcufft.JCufft.cufftExecC2R;
import static jcuda.jcufft.JCufft.cufftExecR2C;
import static jcuda.jcufft.JCufft.cufftPlan1d;
import static jcuda.jcufft.cufftType.CUFFT_C2R;
import static jcuda.jcufft.cufftType.CUFFT_R2C;
import static jcuda.runtime.JCuda.cudaFree;
import static jcuda.runtime.JCuda.cudaMalloc;
import static jcuda.runtime.JCuda.cudaMemcpy;
import static jcuda.runtime.JCuda.cudaMemset;

import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.jcufft.JCufft;
import jcuda.jcufft.cufftHandle;
import jcuda.runtime.JCuda;
import jcuda.runtime.cudaMemcpyKind;

/**
 * Removes a hum from a recording: transforms it, clears the frequencies around the hum, and transforms it back. The
 * signal stays on the device in between.
 *
 * <p>Exits with 1 if what is left differs from the clean tone.
 */
public final class FftFilter {
    /** One second, so that element {@code k} of the spectrum is {@code k} hertz. */
    private static final int SAMPLES = 8192;
    private static final int TONE = 440;
    private static final int HUM = 50;
    private static final int NOTCH = 5;
    private static final long COMPLEX = 2 * Sizeof.FLOAT;

    private FftFilter() {
    }

    public static void main(String[] args) {
        JCuda.setExceptionsEnabled(true);
        JCufft.setExceptionsEnabled(true);
        float[] samples = new float[SAMPLES];
        for (int i = 0; i < SAMPLES; i++) {
            samples[i] = (float) (wave(TONE, i) + 3 * wave(HUM, i));
        }

        // A real signal has a symmetric spectrum, of which cuFFT keeps one half. In place, that half sets the size.
        Pointer signal = new Pointer();
        cudaMalloc(signal, (SAMPLES / 2 + 1) * COMPLEX);
        cudaMemcpy(signal, Pointer.to(samples), (long) SAMPLES * Sizeof.FLOAT, cudaMemcpyKind.cudaMemcpyHostToDevice);
        cufftHandle forward = new cufftHandle();
        cufftHandle inverse = new cufftHandle();
        cufftPlan1d(forward, SAMPLES, CUFFT_R2C, 1);
        cufftPlan1d(inverse, SAMPLES, CUFFT_C2R, 1);

        cufftExecR2C(forward, signal, signal);
        cudaMemset(signal.withByteOffset((HUM - NOTCH) * COMPLEX), 0, (2 * NOTCH + 1) * COMPLEX);
        cufftExecC2R(inverse, signal, signal);

        cudaMemcpy(Pointer.to(samples), signal, (long) SAMPLES * Sizeof.FLOAT, cudaMemcpyKind.cudaMemcpyDeviceToHost);
        cufftDestroy(forward);
        cufftDestroy(inverse);
        cudaFree(signal);

        double worst = 0;
        for (int i = 0; i < SAMPLES; i++) {
            // The way there and back multiplies a signal by its length.
            worst = Math.max(worst, Math.abs(samples[i] / SAMPLES - wave(TONE, i)));
        }
        System.out.printf("Without the hum of %d Hz, the tone of %d Hz is off by at most %.1e.%n", HUM, TONE, worst);
        if (!(worst < 1e-4)) {
            System.exit(1);
        }
    }

    private static double wave(int hertz, int sample) {
        return Math.sin(2 * Math.PI * hertz * sample / SAMPLES);
    }
}
