package jcuda.tests.libraries.curand;

import static jcuda.driver.JCudaDriver.cuCtxCreate;
import static jcuda.driver.JCudaDriver.cuCtxDestroy;
import static jcuda.jcurand.JCurand.curandCreateGenerator;
import static jcuda.jcurand.JCurand.curandCreateGeneratorHost;
import static jcuda.jcurand.JCurand.curandCreatePoissonDistribution;
import static jcuda.jcurand.JCurand.curandDestroyDistribution;
import static jcuda.jcurand.JCurand.curandDestroyGenerator;
import static jcuda.jcurand.JCurand.curandGenerate;
import static jcuda.jcurand.JCurand.curandGenerateLogNormal;
import static jcuda.jcurand.JCurand.curandGenerateLogNormalDouble;
import static jcuda.jcurand.JCurand.curandGenerateLongLong;
import static jcuda.jcurand.JCurand.curandGenerateNormal;
import static jcuda.jcurand.JCurand.curandGenerateNormalDouble;
import static jcuda.jcurand.JCurand.curandGeneratePoisson;
import static jcuda.jcurand.JCurand.curandGenerateSeeds;
import static jcuda.jcurand.JCurand.curandGenerateUniform;
import static jcuda.jcurand.JCurand.curandGenerateUniformDouble;
import static jcuda.jcurand.JCurand.curandGetDirectionVectors32;
import static jcuda.jcurand.JCurand.curandGetDirectionVectors64;
import static jcuda.jcurand.JCurand.curandGetProperty;
import static jcuda.jcurand.JCurand.curandGetScrambleConstants32;
import static jcuda.jcurand.JCurand.curandGetVersion;
import static jcuda.jcurand.JCurand.curandSetGeneratorOffset;
import static jcuda.jcurand.JCurand.curandSetGeneratorOrdering;
import static jcuda.jcurand.JCurand.curandSetPseudoRandomGeneratorSeed;
import static jcuda.jcurand.JCurand.curandSetQuasiRandomGeneratorDimensions;
import static jcuda.jcurand.JCurand.curandSetStream;
import static jcuda.jcurand.curandDirectionVectorSet.CURAND_DIRECTION_VECTORS_32_JOEKUO6;
import static jcuda.jcurand.curandDirectionVectorSet.CURAND_DIRECTION_VECTORS_64_JOEKUO6;
import static jcuda.jcurand.curandOrdering.CURAND_ORDERING_PSEUDO_LEGACY;
import static jcuda.jcurand.curandRngType.CURAND_RNG_PSEUDO_DEFAULT;
import static jcuda.jcurand.curandRngType.CURAND_RNG_PSEUDO_PHILOX4_32_10;
import static jcuda.jcurand.curandRngType.CURAND_RNG_PSEUDO_XORWOW;
import static jcuda.jcurand.curandRngType.CURAND_RNG_QUASI_SCRAMBLED_SOBOL32;
import static jcuda.jcurand.curandRngType.CURAND_RNG_QUASI_SCRAMBLED_SOBOL64;
import static jcuda.jcurand.curandRngType.CURAND_RNG_QUASI_SOBOL32;
import static jcuda.jcurand.curandRngType.CURAND_RNG_QUASI_SOBOL64;
import static jcuda.libraryPropertyType.MAJOR_VERSION;
import static jcuda.tests.support.Expect.cudaError;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import jcuda.Pointer;
import jcuda.driver.CUcontext;
import jcuda.jcurand.JCurand;
import jcuda.jcurand.curandDiscreteDistribution;
import jcuda.jcurand.curandGenerator;
import jcuda.runtime.cudaStream_t;
import jcuda.tests.support.Cleanup;
import jcuda.tests.support.Device;
import jcuda.tests.support.Installed;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsGpu;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each distribution by its moments, on both sides, and what the binding refuses. */
@NeedsDevice
class GeneratorTest {
    private static final int COUNT = 20_000;

    @BeforeEach
    void start() {
        JCurand.setExceptionsEnabled(true);
        Installed.require("cuRAND", () -> curandGetVersion(new int[1]));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eachDistributionHasItsMeanAndVariance(boolean onHost) {
        curandGenerator it = generator(onHost, CURAND_RNG_PSEUDO_PHILOX4_32_10);
        double logMean = Math.exp(0.5 + 0.25 * 0.25 / 2);
        double logVariance = logMean * logMean * Math.expm1(0.25 * 0.25);
        assertMoments(0.5, 1 / 12.0, floats(onHost, out -> curandGenerateUniform(it, out, COUNT)));
        assertMoments(0.5, 1 / 12.0, doubles(onHost, out -> curandGenerateUniformDouble(it, out, COUNT)));
        assertMoments(3, 4, floats(onHost, out -> curandGenerateNormal(it, out, COUNT, 3, 2)));
        assertMoments(3, 4, doubles(onHost, out -> curandGenerateNormalDouble(it, out, COUNT, 3, 2)));
        assertMoments(logMean, logVariance, floats(onHost, out ->
            curandGenerateLogNormal(it, out, COUNT, 0.5f, 0.25f)));
        assertMoments(logMean, logVariance,
            doubles(onHost, out -> curandGenerateLogNormalDouble(it, out, COUNT, 0.5, 0.25)));
        assertMoments(7, 7, Arrays.stream(ints(onHost, out -> curandGeneratePoisson(it, out, COUNT, 7)))
            .asDoubleStream());
        assertMoments(0, 1 / 12.0,
            Arrays.stream(ints(onHost, out -> curandGenerate(it, out, COUNT))).mapToDouble(bits -> bits * 0x1p-32));
    }

    @Test
    void theDefaultGeneratorStartsAsNvidiasDoes() {
        curandGenerator generator = generator(true, CURAND_RNG_PSEUDO_DEFAULT);
        float[] numbers = {9, 9, 9, 9};
        curandSetPseudoRandomGeneratorSeed(generator, 1234);
        curandGenerateUniform(generator, Pointer.to(numbers).withByteOffset(4), 2);
        assertArrayEquals(new float[] {9, 0.145468f, 0.820181f, 9}, numbers, 1e-6f);
    }

    @Test
    void theHostAndTheDeviceAgreeFromAnOffsetOn() {
        curandGenerator host = generator(true, CURAND_RNG_PSEUDO_XORWOW);
        curandGenerator device = generator(false, CURAND_RNG_PSEUDO_XORWOW);
        curandSetGeneratorOrdering(device, CURAND_ORDERING_PSEUDO_LEGACY);
        curandSetGeneratorOffset(device, 5);
        curandSetStream(device, new cudaStream_t(Streams.stream()));
        curandGenerateSeeds(device);
        assertArrayEquals(Arrays.copyOfRange(ints(true, out -> curandGenerate(host, out, COUNT)), 5, COUNT),
            Arrays.copyOf(ints(false, out -> curandGenerate(device, out, COUNT)), COUNT - 5));
    }

    /**
     * The second point of a Sobol sequence is the first direction number of each dimension, and so on in Gray's code.
     */
    @Test
    @NeedsGpu
    void sobolSequencesFollowFromTheTables() {
        int[][][] narrow = filled(new int[1][][], it ->
            curandGetDirectionVectors32(it, CURAND_DIRECTION_VECTORS_32_JOEKUO6));
        long[][][] wide = filled(new long[1][][], it ->
            curandGetDirectionVectors64(it, CURAND_DIRECTION_VECTORS_64_JOEKUO6));
        int[][] narrowStarts = filled(new int[1][], JCurand::curandGetScrambleConstants32);
        long[][] wideStarts = filled(new long[1][], JCurand::curandGetScrambleConstants64);
        int[] ints = new int[4 * COUNT];
        long[] longs = new long[4 * COUNT];
        int last = COUNT - 1;
        curandGenerate(sobol(CURAND_RNG_QUASI_SOBOL32), Pointer.to(ints), ints.length);
        curandGenerateLongLong(sobol(CURAND_RNG_QUASI_SOBOL64), Pointer.to(longs), longs.length);
        assertEquals(narrow[0][last][0] ^ narrow[0][last][1], ints[4 * last + 2]);
        assertEquals(wide[0][last][0] ^ wide[0][last][1], longs[4 * last + 2]);
        curandGenerate(sobol(CURAND_RNG_QUASI_SCRAMBLED_SOBOL32), Pointer.to(ints), ints.length);
        curandGenerateLongLong(sobol(CURAND_RNG_QUASI_SCRAMBLED_SOBOL64), Pointer.to(longs), longs.length);
        assertEquals(narrowStarts[0][last], ints[4 * last]);
        assertEquals(wideStarts[0][last], longs[4 * last]);

        cudaError("CURAND_STATUS_OUT_OF_RANGE", () ->
            curandGetDirectionVectors64(wide, CURAND_DIRECTION_VECTORS_32_JOEKUO6));
        refused(() -> curandGetScrambleConstants32(new int[0][]), "empty array");
    }

    @Test
    @NeedsGpu
    void aDistributionIsDestroyedOnce() {
        curandDiscreteDistribution table = new curandDiscreteDistribution();
        curandCreatePoissonDistribution(4, table);
        curandDestroyDistribution(table);
        cudaError("CURAND_STATUS_NOT_INITIALIZED", () -> curandDestroyDistribution(table));
    }

    @Test
    void aTargetMustBeOnTheGeneratorsSideAndLargeEnough() {
        curandGenerator host = generator(true, CURAND_RNG_PSEUDO_DEFAULT);
        curandGenerator device = generator(false, CURAND_RNG_PSEUDO_DEFAULT);
        refused(() -> curandGenerateUniformDouble(host, Pointer.to(new float[7]), 4), "'outputPtr'", "needs 32 bytes");
        refused(() -> curandGenerateUniform(host, Memory.device(16), 4), "host memory");
        refused(() -> curandGenerateUniform(host, Pointer.to(new float[4]), -1), "count is -1");
        refused(() -> curandGenerateUniform(device, Pointer.to(new float[4]), 4), "on the device");
    }

    @Test
    void onlyAGeneratorOnTheDeviceEndsWithTheContext() {
        CUcontext context = filled(new CUcontext(), it -> cuCtxCreate(it, 0, Device.handle()));
        curandGenerator host = generator(true, CURAND_RNG_PSEUDO_DEFAULT);
        curandGenerator device = filled(new curandGenerator(), it ->
            curandCreateGenerator(it, CURAND_RNG_PSEUDO_DEFAULT));
        cuCtxDestroy(context);
        cudaError("CURAND_STATUS_NOT_INITIALIZED", () -> curandGenerateSeeds(device));
        assertMoments(0.5, 1 / 12.0, floats(true, out -> curandGenerateUniform(host, out, COUNT)));
    }

    @Test
    void bothFormsOfTheVersionAgree() {
        assertEquals(intOf(JCurand::curandGetVersion) / 1000, intOf(value -> curandGetProperty(MAJOR_VERSION, value)));
    }

    private static curandGenerator generator(boolean onHost, int type) {
        curandGenerator generator = new curandGenerator();
        assertEquals(0, onHost ? curandCreateGeneratorHost(generator, type) : curandCreateGenerator(generator, type));
        Cleanup.defer(() -> curandDestroyGenerator(generator));
        return generator;
    }

    private static curandGenerator sobol(int type) {
        return filled(generator(true, type), it -> curandSetQuasiRandomGeneratorDimensions(it, COUNT));
    }

    private static int[] ints(boolean onHost, Consumer<Pointer> draw) {
        return onHost ? filled(new int[COUNT], array -> draw.accept(Pointer.to(array)))
            : Memory.ints(filled(Memory.device(4L * COUNT), draw), COUNT);
    }

    private static DoubleStream floats(boolean onHost, Consumer<Pointer> draw) {
        return Arrays.stream(ints(onHost, draw)).mapToDouble(Float::intBitsToFloat);
    }

    private static DoubleStream doubles(boolean onHost, Consumer<Pointer> draw) {
        return Arrays.stream(onHost ? filled(new double[COUNT], array -> draw.accept(Pointer.to(array)))
            : Memory.doubles(filled(Memory.device(8L * COUNT), draw), COUNT));
    }

    private static void assertMoments(double mean, double variance, DoubleStream numbers) {
        double[] deviations = numbers.map(number -> number - mean).toArray();
        assertEquals(0, Arrays.stream(deviations).sum() / COUNT, 4 * Math.sqrt(variance / COUNT));
        assertEquals(variance, Arrays.stream(deviations).map(it -> it * it).sum() / COUNT, 0.06 * variance);
    }
}
