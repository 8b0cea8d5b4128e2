package jcuda.gpu;

import static jcuda.driver.CUevent_flags.CU_EVENT_DISABLE_TIMING;
import static jcuda.driver.CUresult.CUDA_SUCCESS;
import static jcuda.driver.JCudaDriver.CU_STREAM_PER_THREAD;
import static jcuda.driver.JCudaDriver.cuEventCreate;
import static jcuda.driver.JCudaDriver.cuEventDestroy;
import static jcuda.driver.JCudaDriver.cuEventRecord;
import static jcuda.driver.JCudaDriver.cuStreamAddCallback;
import static jcuda.driver.JCudaDriver.cuStreamCreate;
import static jcuda.driver.JCudaDriver.cuStreamDestroy;
import static jcuda.driver.JCudaDriver.cuStreamQuery;
import static jcuda.driver.JCudaDriver.cuStreamSynchronize;
import static jcuda.driver.JCudaDriver.cuStreamWaitEvent;
import static jcuda.gpu.Status.check;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import jcuda.Interop;
import jcuda.driver.CUevent;
import jcuda.driver.CUstream;

/**
 * A CUDA stream behind a lock. Work is checked and queued while the lock is held. So whoever has closed a resource and
 * then taken the lock knows that no more work with it will reach this stream.
 */
final class Lane extends Counted {
    final Device device;
    final CUstream handle;
    final long handleValue;
    /** The capture that records this stream's work, or null if the work runs. */
    final Capture capture;
    final Lane[] alone = {this};

    private final boolean ownsHandle;
    private final LaneLock lock = new LaneLock();
    private volatile boolean isClosed;
    private volatile boolean isDestroyed;
    private LaunchBlock block;

    private Lane(Device device, CUstream handle, boolean ownsHandle, Capture capture) {
        if (!device.retain()) {
            throw new IllegalStateException("The Gpu is closed");
        }
        this.device = device;
        this.handle = handle;
        this.handleValue = Interop.valueOf(handle);
        this.ownsHandle = ownsHandle;
        this.capture = capture;
    }

    static Lane create(Device device, int flags, Capture capture) {
        CUstream handle = new CUstream();
        device.run("create a stream", () -> check(cuStreamCreate(handle, flags)));
        return new Lane(device, handle, true, capture);
    }

    static Lane over(Device device, CUstream foreign) {
        return new Lane(device, foreign, false, null);
    }

    /**
     * Takes the lock, with {@code first} and the {@link GpuResource}s among {@code others} open and admitted. The
     * caller queues its work, and then calls {@link #exit}.
     */
    void enter(GpuResource first, Object[] others) {
        lock.lock();
        if (!isReadyFor(first, others)) {
            lock.unlock();
            admitAndLock(first, others);
        }
        Natives.keepReachable(first);
        Natives.keepReachable(others);
    }

    /** The usual launch, in one pass: takes the lock and writes the arguments, or else returns false without it. */
    boolean enterAndWrite(Kernel kernel, Shape shape, Object[] arguments) {
        lock.lock();
        boolean isUsual = false;
        try {
            isUsual = !isClosed && isReadyFor(kernel.program)
                && kernel.signature.usual.write(arguments, blockFor(kernel, shape).bytes, this);
            return isUsual;
        } finally {
            if (!isUsual) {
                lock.unlock();
            }
        }
    }

    /** The memory for a launch that is not prepared. Under the lock. */
    LaunchBlock blockFor(Kernel kernel, Shape shape) {
        if (block == null || !block.describes(shape)) {
            block = kernel.blockFor(shape, block);
        }
        return block;
    }

    void exit() {
        lock.unlock();
    }

    private boolean isReadyFor(GpuResource first, Object[] others) {
        for (Object other : others) {
            if (other instanceof GpuResource && !isReadyFor((GpuResource) other)) {
                return false;
            }
        }
        return !isClosed && (first == null || isReadyFor(first));
    }

    boolean isReadyFor(GpuResource used) {
        return used.resource.isReadyFor(this) && !used.isViewClosed;
    }

    private void admitAndLock(GpuResource first, Object[] others) {
        if (lock.isHeldByCurrentThread()) {
            throw new IllegalStateException("The code that is given to enqueue must call JCuda's API, not jcuda.gpu");
        }
        device.ordering.lock();
        try {
            requireOpen();
            forEach(first, others, used -> used.requireUsableOn(device));
            forEach(first, others, capture == null ? used -> used.resource.admit(this) : capture::hold);
            lock.lock();
        } finally {
            device.ordering.unlock();
        }
        try {
            // Another thread may have closed one of them since.
            requireOpen();
            forEach(first, others, GpuResource::requireOpen);
        } catch (IllegalStateException e) {
            lock.unlock();
            throw e;
        }
    }

    private static void forEach(GpuResource first, Object[] others, Consumer<GpuResource> action) {
        if (first != null) {
            action.accept(first);
        }
        for (Object other : others) {
            if (other instanceof GpuResource) {
                action.accept((GpuResource) other);
            }
        }
    }

    /** Queues work that uses these resources. {@code action} continues "Could not". */
    void submit(String action, Runnable calls, GpuResource... used) {
        enter(null, used);
        try {
            device.run(action, calls);
        } finally {
            exit();
        }
    }

    /**
     * Makes a copy that would wait for earlier work inside the driver, and block the lock and the carrier meanwhile. If
     * there is such work, this waits for it first and then copies on the side, as other threads may have queued more.
     */
    void copyAfterWork(String action, Consumer<CUstream> copy, GpuResource used) {
        used.whileHeld(() -> {
            boolean[] wasIdle = {false};
            submit(action, () -> {
                wasIdle[0] = Status.isDone(() -> cuStreamQuery(handle));
                if (wasIdle[0]) {
                    copy.accept(handle);
                }
            }, used);
            if (!wasIdle[0]) {
                await();
                device.run(action, () -> {
                    copy.accept(CU_STREAM_PER_THREAD);
                    check(cuStreamSynchronize(CU_STREAM_PER_THREAD));
                });
            }
        });
    }

    /** Queues work of our own, which a closed stream still takes. The caller is a user of this lane. */
    void submitUnchecked(String action, Runnable calls) {
        lock.lock();
        try {
            device.run(action, calls);
        } finally {
            lock.unlock();
        }
    }

    /** Makes later work here wait for what {@code earlier} has been given so far. */
    void follow(Lane earlier) {
        if (earlier == this) {
            return;
        }
        whileAlive(() -> earlier.whileAlive(() -> {
            CUevent point = new CUevent();
            device.run("order two streams", () -> check(cuEventCreate(point, CU_EVENT_DISABLE_TIMING)));
            try {
                earlier.submitUnchecked("order two streams", () -> check(cuEventRecord(point, earlier.handle)));
                device.run("order two streams", () -> check(cuStreamWaitEvent(handle, point, 0)));
            } finally {
                device.enter(() -> Status.of(() -> cuEventDestroy(point)));
            }
        }));
    }

    /** A stream is destroyed only after its work has finished, so there is nothing to do for one that is gone. */
    private void whileAlive(Runnable action) {
        if (retain()) {
            try {
                action.run();
            } finally {
                release();
            }
        }
    }

    /** Waits for the work so far. */
    void await() {
        whileAlive(() -> {
            Object event = Activity.WAIT.begin();
            // A thread that has passed its checks gets to queue its work first.
            lock.lock();
            lock.unlock();
            if (!isOnVirtualThread()) {
                device.run("wait for a stream", () -> check(cuStreamSynchronize(handle)));
            } else if (!isIdle()) {
                requireSuccess(device, completion().join());
            }
            Activity.WAIT.end(event, device, "stream", 0);
        });
    }

    private boolean isIdle() {
        return device.get("wait for a stream", () -> Status.isDone(() -> cuStreamQuery(handle)));
    }

    /** Completes with a status, on a thread of CUDA's, after the work so far. The caller is a user of this lane. */
    CompletableFuture<Integer> completion() {
        CompletableFuture<Integer> future = new CompletableFuture<>();
        // Unlike a host function, this kind of callback runs after a fault too.
        device.run("wait for a stream",
            () -> check(cuStreamAddCallback(handle, (stream, status, unused) -> future.complete(status), null, 0)));
        return future;
    }

    /** The program's view of a completion. Its stages must not run on CUDA's thread, which may not call CUDA. */
    static CompletableFuture<Void> publish(Device device, CompletableFuture<Integer> completion) {
        return completion.thenAcceptAsync(status -> requireSuccess(device, status));
    }

    static void requireSuccess(Device device, int status) {
        if (status != CUDA_SUCCESS) {
            device.run("wait for a stream", () -> check(status));
        }
    }

    static boolean isOnVirtualThread() {
        return Thread.currentThread().getClass().getName().equals("java.lang.VirtualThread");
    }

    /** Refuses what would wait or touch the Java heap, neither of which a graph can replay. */
    Lane requireRunning(String action) {
        if (capture != null) {
            throw new IllegalStateException("Cannot " + action + " while a graph is being captured. Do it before or "
                + "after the capture; a graph can copy to and from HostMemory.");
        }
        return this;
    }

    void requireOpen() {
        if (isClosed) {
            throw new IllegalStateException("The GpuStream is closed, by itself or with its Gpu");
        }
    }

    void close() {
        isClosed = true;
    }

    boolean mayHaveWork() {
        return !isDestroyed;
    }

    @Override
    void destroy() {
        isDestroyed = true;
        if (ownsHandle) {
            device.quietly(() -> device.run("destroy a stream", () -> check(cuStreamDestroy(handle))));
        }
        device.release();
    }
}
