package jcuda.gpu.libraries;

import static jcuda.gpu.Type.DOUBLE;
import static jcuda.gpu.Type.FLOAT;
import static jcuda.gpu.libraries.Operands.isDouble;
import static jcuda.gpu.libraries.Operands.require;
import static jcuda.gpu.libraries.Operands.requireType;

import java.util.function.IntSupplier;
import jcuda.Interop;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.Gpu;
import jcuda.gpu.GpuStream;
import jcuda.jcurand.JCurand;
import jcuda.jcurand.curandGenerator;
import jcuda.jcurand.curandRngType;
import jcuda.jcurand.curandStatus;

/**
 * Fills arrays with random numbers, by cuRAND's Philox generator. The same seed and calls give the same numbers.
 *
 * <pre>{@code
 * Rng rng = Rng.on(gpu, 42);
 * rng.normal(noise, 0, 0.1);
 * }</pre>
 *
 * <p>Draw the numbers outside a {@code Graph}, whose every run might repeat the same ones.
 */
public final class Rng implements AutoCloseable {
    private final curandGenerator handle;
    private final Session session;

    private Rng(GpuStream stream, curandGenerator handle, long seed) {
        this.handle = handle;
        session = new Session(stream, "Rng", curandStatus::stringFor,
            () -> JCurand.curandCreateGenerator(handle, curandRngType.CURAND_RNG_PSEUDO_PHILOX4_32_10),
            () -> JCurand.curandDestroyGenerator(handle));
        session.enqueue(unused -> session.check(JCurand.curandSetPseudoRandomGeneratorSeed(handle, seed)));
    }

    /**
     * Makes a generator on the default stream.
     *
     * @param gpu the device
     * @param seed the seed
     * @return a new object
     */
    public static Rng on(Gpu gpu, long seed) {
        return on(gpu.stream(), seed);
    }

    /**
     * Makes a generator on a stream.
     *
     * @param stream the stream
     * @param seed the seed
     * @return a new object
     */
    public static Rng on(GpuStream stream, long seed) {
        return new Rng(stream, new curandGenerator(), seed);
    }

    /**
     * Queues numbers that are spread evenly from 0 to 1. Unlike Java's, they may be 1 and are never 0.
     *
     * @param out an array of floats or doubles
     */
    public void uniform(DeviceArray<?> out) {
        requireType("uniform", out, FLOAT, DOUBLE);
        fill(out, () -> isDouble(out) ? JCurand.curandGenerateUniformDouble(handle, out.pointer(), out.length())
            : JCurand.curandGenerateUniform(handle, out.pointer(), out.length()));
    }

    /**
     * Queues numbers from a normal distribution.
     *
     * @param <A> the Java array that holds such elements
     * @param out an array of floats or doubles, of any length
     * @param mean the mean
     * @param deviation the standard deviation
     */
    public <A> void normal(DeviceArray<A> out, double mean, double deviation) {
        requireType("normal", out, FLOAT, DOUBLE);
        require(deviation >= 0, "A standard deviation cannot be %s", deviation);
        long length = out.length();
        // cuRAND writes such numbers in aligned pairs.
        if (length % 2 != 0 || Interop.addressOf(out.pointer()) % (2 * out.elementType().byteSize()) != 0) {
            try (DeviceArray<A> pairs = session.gpu.allocate(out.elementType(), length + length % 2)) {
                normal(pairs, mean, deviation);
                session.stream.copy(pairs.slice(0, length), out);
            }
            return;
        }
        fill(out, () -> isDouble(out)
            ? JCurand.curandGenerateNormalDouble(handle, out.pointer(), length, mean, deviation)
            : JCurand.curandGenerateNormal(handle, out.pointer(), length, (float) mean, (float) deviation));
    }

    /**
     * Queues integers, each bit of which is random.
     *
     * @param out the array
     */
    public void bits(DeviceArray<int[]> out) {
        fill(out, () -> JCurand.curandGenerate(handle, out.pointer(), out.length()));
    }

    private void fill(DeviceArray<?> out, IntSupplier generate) {
        session.enqueue(stream -> {
            if (out.length() > 0) {
                session.check(JCurand.curandSetStream(handle, stream));
                session.check(generate.getAsInt());
            }
        }, out);
    }

    /**
     * Returns the library's handle, for JCuda's API. It stays this object's to destroy.
     *
     * @return the handle
     */
    public curandGenerator handle() {
        session.requireOpen();
        return handle;
    }

    /** Waits for the work that this has queued, and ends the generator. */
    @Override
    public void close() {
        session.close();
    }
}
