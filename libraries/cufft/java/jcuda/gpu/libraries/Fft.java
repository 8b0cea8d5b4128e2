package jcuda.gpu.libraries;

import static jcuda.gpu.Type.COMPLEX_DOUBLE;
import static jcuda.gpu.Type.COMPLEX_FLOAT;
import static jcuda.gpu.Type.DOUBLE;
import static jcuda.gpu.Type.FLOAT;
import static jcuda.gpu.libraries.Operands.count;
import static jcuda.gpu.libraries.Operands.isDouble;
import static jcuda.gpu.libraries.Operands.overlap;
import static jcuda.gpu.libraries.Operands.require;
import static jcuda.gpu.libraries.Operands.requireType;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.ReentrantLock;
import jcuda.Interop;
import jcuda.Pointer;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.Gpu;
import jcuda.gpu.GpuResource;
import jcuda.gpu.GpuStream;
import jcuda.gpu.Type;
import jcuda.jcufft.JCufft;
import jcuda.jcufft.cufftHandle;
import jcuda.jcufft.cufftResult;
import jcuda.jcufft.cufftType;

/**
 * Fourier transforms in one to three dimensions, by cuFFT. The arrays' types choose the kind and the precision.
 *
 * <pre>{@code
 * DeviceArray<float[]> spectrum = gpu.allocate(Type.COMPLEX_FLOAT, n / 2 + 1);
 * Fft.on(gpu).forward(samples, spectrum, n);
 * }</pre>
 *
 * <p>A shape lists the slowest dimension first, such as height and width. An array that holds several signals of that
 * shape, one after another, has each transformed. The spectrum of a real signal has only {@code n / 2 + 1} of the last
 * dimension's {@code n} frequencies, since the rest mirror them. The plans for the latest shapes are kept.
 */
public final class Fft implements AutoCloseable {
    private static final int PLANS = 16;

    private final GpuStream stream;
    private final GpuResource life;
    private final Map<List<Object>, Plan> plans = new LinkedHashMap<>(PLANS, 0.75f, true);
    private final ReentrantLock lock = new ReentrantLock();

    private Fft(GpuStream stream) {
        this.stream = stream;
        life = stream.gpu().adopt(() -> { });
    }

    private static final class Plan {
        final cufftHandle handle;
        final Session session;

        Plan(GpuStream stream, cufftHandle handle, int kind, int[] shape, int batch) {
            this.handle = handle;
            session = new Session(stream, "Fft", cufftResult::stringFor,
                () -> JCufft.cufftPlanMany(handle, shape.length, shape, null, 1, 0, null, 1, 0, kind, batch),
                () -> JCufft.cufftDestroy(handle));
        }
    }

    /**
     * Makes transforms on the default stream.
     *
     * @param gpu the device
     * @return a new object
     */
    public static Fft on(Gpu gpu) {
        return on(gpu.stream());
    }

    /**
     * Makes transforms on a stream.
     *
     * @param stream the stream
     * @return a new object
     */
    public static Fft on(GpuStream stream) {
        return new Fft(stream);
    }

    /**
     * Queues the transform of a signal.
     *
     * @param <A> the Java array that holds their numbers
     * @param signal real or complex numbers, which stay as they are
     * @param spectrum receives the complex result. For a complex signal, it may be the same array.
     * @param shape the extents of one signal
     */
    public <A> void forward(DeviceArray<A> signal, DeviceArray<A> spectrum, int... shape) {
        transform(signal, spectrum, shape.clone(), true);
    }

    /**
     * Queues the inverse transform. As in cuFFT and FFTW, it is not scaled: the result is the original signal times the
     * number of its elements. {@link Blas#scale} divides it.
     *
     * @param <A> the Java array that holds their numbers
     * @param spectrum complex numbers, which stay as they are
     * @param signal receives the real or complex result. If it is complex, it may be the same array.
     * @param shape the extents of one signal
     */
    public <A> void inverse(DeviceArray<A> spectrum, DeviceArray<A> signal, int... shape) {
        transform(signal, spectrum, shape.clone(), false);
    }

    private <A> void transform(DeviceArray<A> signal, DeviceArray<A> spectrum, int[] shape, boolean isForward) {
        if (life.isClosed()) {
            throw new IllegalStateException("The Fft is closed, by itself or with its Gpu");
        }
        requireType("A signal", signal, FLOAT, DOUBLE, COMPLEX_FLOAT, COMPLEX_DOUBLE);
        requireType("This signal's spectrum", spectrum, isDouble(signal) ? COMPLEX_DOUBLE : (Type<?>) COMPLEX_FLOAT);
        boolean isReal = signal.elementType() != spectrum.elementType();
        int batch = batchOf(signal, spectrum, shape, isReal);
        long address = Interop.addressOf(signal.pointer());
        require(!overlap(signal, spectrum) || !isReal && address == Interop.addressOf(spectrum.pointer()),
            "A signal and its spectrum must be apart, or be the very same complex array");
        require(address % spectrum.elementType().byteSize() == 0, "A real signal must start at an even element");
        if (batch == 0) {
            return;
        }
        int kind = isDouble(signal)
            ? !isReal ? cufftType.CUFFT_Z2Z : isForward ? cufftType.CUFFT_D2Z : cufftType.CUFFT_Z2D
            : !isReal ? cufftType.CUFFT_C2C : isForward ? cufftType.CUFFT_R2C : cufftType.CUFFT_C2R;
        if (isForward) {
            run(kind, shape, batch, signal, spectrum, JCufft.CUFFT_FORWARD);
        } else if (!isReal) {
            run(kind, shape, batch, spectrum, signal, JCufft.CUFFT_INVERSE);
        } else {
            // cuFFT uses the input of this kind as its scratch memory.
            try (DeviceArray<A> copy = stream.gpu().allocate(spectrum.elementType(), spectrum.length())) {
                stream.copy(spectrum, copy);
                run(kind, shape, batch, copy, signal, JCufft.CUFFT_INVERSE);
            }
        }
    }

    private static int batchOf(DeviceArray<?> signal, DeviceArray<?> spectrum, int[] shape, boolean isReal) {
        String extents = Arrays.toString(shape);
        require(shape.length >= 1 && shape.length <= 3 && Arrays.stream(shape).allMatch(extent -> extent > 0),
            "A shape has 1 to 3 positive extents, not %s", extents);
        long points = Arrays.stream(shape).asLongStream().reduce(1, (product, extent) -> count(product * extent));
        require(signal.length() % points == 0, "%s does not hold whole signals of the shape %s", signal, extents);
        int last = shape[shape.length - 1];
        long frequencies = isReal ? signal.length() / last * (last / 2 + 1) : signal.length();
        require(spectrum.length() == frequencies, "The spectrum of %s in the shape %s has %d elements, not %d", signal,
            extents, frequencies, spectrum.length());
        return count(signal.length() / points);
    }

    private void run(int kind, int[] shape, int batch, DeviceArray<?> in, DeviceArray<?> out, int direction) {
        lock.lock();
        try {
            Plan plan = plans.computeIfAbsent(Arrays.asList(kind, Arrays.toString(shape), batch),
                unused -> new Plan(stream, new cufftHandle(), kind, shape, batch));
            if (plans.size() > PLANS) {
                plans.remove(plans.keySet().iterator().next()).session.close();
            }
            plan.session.enqueue(raw -> {
                plan.session.check(JCufft.cufftSetStream(plan.handle, raw));
                plan.session.check(execute(plan.handle, kind, in.pointer(), out.pointer(), direction));
            }, in, out);
        } finally {
            lock.unlock();
        }
    }

    private static int execute(cufftHandle plan, int kind, Pointer in, Pointer out, int direction) {
        switch (kind) {
            case cufftType.CUFFT_C2C:
                return JCufft.cufftExecC2C(plan, in, out, direction);
            case cufftType.CUFFT_R2C:
                return JCufft.cufftExecR2C(plan, in, out);
            case cufftType.CUFFT_C2R:
                return JCufft.cufftExecC2R(plan, in, out);
            case cufftType.CUFFT_Z2Z:
                return JCufft.cufftExecZ2Z(plan, in, out, direction);
            case cufftType.CUFFT_D2Z:
                return JCufft.cufftExecD2Z(plan, in, out);
            default:
                return JCufft.cufftExecZ2D(plan, in, out);
        }
    }

    /** Waits for the work that this has queued, and frees the plans. */
    @Override
    public void close() {
        life.close();
        lock.lock();
        try {
            plans.values().forEach(plan -> plan.session.close());
            plans.clear();
        } finally {
            lock.unlock();
        }
    }
}
