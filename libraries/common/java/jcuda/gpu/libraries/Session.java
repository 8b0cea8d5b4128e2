package jcuda.gpu.libraries;

import java.util.Arrays;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import jcuda.CudaException;
import jcuda.gpu.Gpu;
import jcuda.gpu.GpuException;
import jcuda.gpu.GpuResource;
import jcuda.gpu.GpuStream;
import jcuda.runtime.cudaStream_t;

/** One handle of a library, bound to a stream. */
final class Session {
    final Gpu gpu;
    final GpuStream stream;

    private final String title;
    private final IntFunction<String> statusNames;
    private final GpuResource handle;
    /** A handle has state, and during a capture two threads reach it through different streams. */
    private final ReentrantLock lock = new ReentrantLock();

    /** {@code destroy} must hold nothing but the raw handle. */
    Session(GpuStream stream, String title, IntFunction<String> statusNames, IntSupplier create, IntSupplier destroy) {
        this.gpu = stream.gpu();
        this.stream = stream;
        this.title = title;
        this.statusNames = statusNames;
        explained(() -> gpu.inContext(() -> check(create.getAsInt())));
        handle = gpu.adopt(destroy::getAsInt);
    }

    /** The calls must give the library the stream that they are passed, and {@link #check} each status. */
    void enqueue(Consumer<cudaStream_t> calls, GpuResource... used) {
        requireOpen();
        GpuResource[] all = Arrays.copyOf(used, used.length + 1);
        all[used.length] = handle;
        lock.lock();
        try {
            explained(() -> stream.enqueue(raw -> calls.accept(new cudaStream_t(raw)), all));
        } finally {
            lock.unlock();
        }
    }

    /** Throws as the library's class does with its exceptions on. */
    void check(int status) {
        if (status != 0) {
            throw new CudaException(statusNames.apply(status), status, null);
        }
    }

    private void explained(Runnable calls) {
        try {
            calls.run();
        } catch (GpuException e) {
            throw e;
        } catch (CudaException e) {
            throw new GpuException(title + " has failed: " + e.getMessage() + ".", e.getCode(), e);
        } catch (UnsatisfiedLinkError e) {
            throw new GpuException(e.getMessage(), GpuException.NO_CODE, e);
        }
    }

    void requireOpen() {
        if (handle.isClosed()) {
            throw new IllegalStateException("The " + title + " is closed, by itself or with its Gpu");
        }
    }

    void close() {
        handle.close();
    }
}
