package jcuda.tests.libraries.cufft;

import static jcuda.jcufft.JCufft.CUFFT_FORWARD;
import static jcuda.jcufft.JCufft.CUFFT_INVERSE;
import static jcuda.jcufft.JCufft.cufftExecC2C;
import static jcuda.jcufft.JCufft.cufftExecC2R;
import static jcuda.jcufft.JCufft.cufftExecD2Z;
import static jcuda.jcufft.JCufft.cufftExecR2C;
import static jcuda.jcufft.JCufft.cufftExecZ2D;
import static jcuda.jcufft.JCufft.cufftExecZ2Z;
import static jcuda.jcufft.JCufft.cufftMakePlanMany;
import static jcuda.jcufft.JCufft.cufftMakePlanMany64;
import static jcuda.jcufft.JCufft.cufftPlan1d;
import static jcuda.jcufft.JCufft.cufftPlan2d;
import static jcuda.jcufft.JCufft.cufftPlan3d;
import static jcuda.jcufft.JCufft.cufftPlanMany;
import static jcuda.jcufft.JCufft.cufftSetStream;
import static jcuda.jcufft.cufftType.CUFFT_C2C;
import static jcuda.jcufft.cufftType.CUFFT_C2R;
import static jcuda.jcufft.cufftType.CUFFT_D2Z;
import static jcuda.jcufft.cufftType.CUFFT_R2C;
import static jcuda.jcufft.cufftType.CUFFT_Z2D;
import static jcuda.jcufft.cufftType.CUFFT_Z2Z;
import static jcuda.tests.support.Expect.cudaError;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Outputs.filled;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUstream;
import jcuda.jcufft.JCufft;
import jcuda.jcufft.cufftHandle;
import jcuda.runtime.cudaStream_t;
import jcuda.tests.support.Memory;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each type, rank and layout, on device memory and on Java arrays, against the definition of the transform. */
class TransformTest extends WithCufft {
    private static final double SINGLE = 2e-2;
    private static final double DOUBLE = 1e-9;

    static Stream<int[]> sizes() {
        return Stream.of(new int[] {15}, new int[] {4, 6}, new int[] {2, 3, 5});
    }

    @ParameterizedTest
    @MethodSource("sizes")
    void complexSignalsGoThereAndBack(int[] sizes) {
        double[] signal = noise(2 * count(sizes));
        CUdeviceptr doubles = Memory.upload(signal);
        CUdeviceptr floats = Memory.upload(narrow(signal));
        cufftHandle wide = basic(CUFFT_Z2Z, sizes);
        cufftHandle single = basic(CUFFT_C2C, sizes);
        cufftExecZ2Z(wide, doubles, doubles, CUFFT_FORWARD);
        cufftExecC2C(single, floats, floats, CUFFT_FORWARD);
        double[] spectrum = Memory.doubles(doubles, signal.length);
        assertArrayEquals(spectrum(signal, sizes), spectrum, DOUBLE);
        assertArrayEquals(spectrum, widen(Memory.floats(floats, signal.length)), SINGLE);

        float[] back = new float[signal.length];
        cufftExecC2C(single, narrow(spectrum), back, CUFFT_INVERSE);
        cufftExecZ2Z(wide, spectrum, spectrum, CUFFT_INVERSE);
        assertArrayEquals(times(count(sizes), signal), spectrum, DOUBLE);
        assertArrayEquals(spectrum, widen(back), SINGLE);
    }

    @ParameterizedTest
    @MethodSource("sizes")
    void realSignalsOnTheDevice(int[] sizes) {
        double[] signal = noise(count(sizes));
        double[] half = halfSpectrum(signal, sizes);
        CUdeviceptr doubles = Memory.upload(signal);
        CUdeviceptr floats = Memory.upload(narrow(signal));
        CUdeviceptr wideHalf = Memory.device(8L * half.length);
        CUdeviceptr singleHalf = Memory.device(4L * half.length);
        cufftExecD2Z(basic(CUFFT_D2Z, sizes), doubles, wideHalf);
        cufftExecR2C(basic(CUFFT_R2C, sizes), floats, singleHalf);
        assertArrayEquals(half, Memory.doubles(wideHalf, half.length), DOUBLE);
        assertArrayEquals(half, widen(Memory.floats(singleHalf, half.length)), SINGLE);

        cufftExecZ2D(basic(CUFFT_Z2D, sizes), wideHalf, doubles);
        cufftExecC2R(basic(CUFFT_C2R, sizes), singleHalf, floats);
        assertArrayEquals(times(signal.length, signal), Memory.doubles(doubles, signal.length), DOUBLE);
        assertArrayEquals(times(signal.length, signal), widen(Memory.floats(floats, signal.length)), SINGLE);
    }

    @ParameterizedTest
    @MethodSource("sizes")
    void realSignalsInArraysLeaveTheirInputAlone(int[] sizes) {
        double[] signal = noise(count(sizes));
        double[] expected = halfSpectrum(signal, sizes);
        double[] wideHalf = filled(new double[expected.length], it ->
            cufftExecD2Z(basic(CUFFT_D2Z, sizes), signal, it));
        float[] half = filled(new float[expected.length], it ->
            cufftExecR2C(basic(CUFFT_R2C, sizes), narrow(signal), it));
        double[] wide = filled(new double[signal.length], it -> cufftExecZ2D(basic(CUFFT_Z2D, sizes), wideHalf, it));
        float[] single = filled(new float[signal.length], it -> cufftExecC2R(basic(CUFFT_C2R, sizes), half, it));
        assertArrayEquals(expected, wideHalf, DOUBLE);
        assertArrayEquals(expected, widen(half), SINGLE);
        assertArrayEquals(times(signal.length, signal), wide, DOUBLE);
        assertArrayEquals(wide, widen(single), SINGLE);
    }

    @Test
    void aBatchOfRealSignalsInPlaceIsPadded() {
        double[] signal = noise(8);
        double[] padded = Arrays.copyOf(signal, 20);
        System.arraycopy(times(2, signal), 0, padded, 10, 8);
        cufftExecD2Z(plan(plan -> cufftPlan1d(plan, 8, CUFFT_D2Z, 2)), padded, padded);
        assertArrayEquals(halfSpectrum(signal, 8), Arrays.copyOf(padded, 10), DOUBLE);
        assertArrayEquals(halfSpectrum(times(2, signal), 8), Arrays.copyOfRange(padded, 10, 20), DOUBLE);
    }

    /** Two signals of four elements, which go to every third place from 0 and from 1. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void theGapsAndTheTailOfAnOutputArrayStayAsTheyWere(int form) {
        int[] n = {4};
        long[] wide = {4};
        cufftHandle plan = plan(form > 0 ? JCufft::cufftCreate : it ->
            cufftPlanMany(it, 1, n, n, 1, 4, n, 3, 1, CUFFT_Z2Z, 2));
        if (form == 1) {
            cufftMakePlanMany(plan, 1, n, n, 1, 4, n, 3, 1, CUFFT_Z2Z, 2, new long[1]);
        } else if (form == 2) {
            cufftMakePlanMany64(plan, 1, wide, wide, 1, 4, wide, 3, 1, CUFFT_Z2Z, 2, new long[1]);
        }
        double[] signals = noise(16);
        double[] output = noise(30);
        double[] expected = output.clone();
        for (int signal = 0; signal < 2; signal++) {
            double[] spectrum = spectrum(Arrays.copyOfRange(signals, 8 * signal, 8 * signal + 8), 4);
            for (int index = 0; index < 4; index++) {
                System.arraycopy(spectrum, 2 * index, expected, 2 * (3 * index + signal), 2);
            }
        }
        cufftExecZ2Z(plan, signals, output, CUFFT_FORWARD);
        assertArrayEquals(expected, output, DOUBLE);
        refused(() -> cufftExecZ2Z(plan, signals, new double[21], CUFFT_FORWARD), "'odata'", "the plan needs 22");
    }

    /** The binding's sizes know no layout that is half basic. */
    @Test
    void bothEmbeddingsAreNullOrNeither() {
        int[] n = {4};
        cudaError("CUFFT_INVALID_VALUE", () ->
            cufftPlanMany(new cufftHandle(), 1, n, n, 2, 8, null, 2, 8, CUFFT_Z2Z, 1));
        cudaError("CUFFT_INVALID_VALUE", () ->
            cufftPlanMany(new cufftHandle(), 1, n, null, 2, 8, n, 2, 8, CUFFT_Z2Z, 1));
    }

    @Test
    void aLargeArrayIsCopiedInThePlansStream() {
        int n = 1 << 16;
        cufftHandle plan = basic(CUFFT_C2C, n);
        CUstream stream = Streams.nonBlockingStream();
        cufftSetStream(plan, new cudaStream_t(stream));
        float[] signal = new float[2 * n];
        signal[0] = 3;
        Streams.occupy(stream, 30);
        cufftExecC2C(plan, signal, signal, CUFFT_FORWARD);
        assertEquals(n, IntStream.range(0, n).filter(index -> Math.abs(signal[2 * index] - 3) < 1e-3).count());
    }

    private static int count(int[] sizes) {
        return Arrays.stream(sizes).reduce(1, Math::multiplyExact);
    }

    private static cufftHandle basic(int type, int... n) {
        return plan(n.length == 1 ? plan -> cufftPlan1d(plan, n[0], type, 1)
            : n.length == 2 ? plan -> cufftPlan2d(plan, n[0], n[1], type)
            : plan -> cufftPlan3d(plan, n[0], n[1], n[2], type));
    }
}
