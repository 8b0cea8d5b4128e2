package jcuda.gpu;

import static jcuda.driver.CUresult.CUDA_SUCCESS;
import static jcuda.driver.JCudaDriver.cuCtxGetId;
import static jcuda.driver.JCudaDriver.cuDeviceGet;
import static jcuda.driver.JCudaDriver.cuDeviceGetAttribute;
import static jcuda.driver.JCudaDriver.cuDeviceGetName;
import static jcuda.driver.JCudaDriver.cuDevicePrimaryCtxRelease;
import static jcuda.driver.JCudaDriver.cuDevicePrimaryCtxRetain;
import static jcuda.driver.JCudaDriver.cuDeviceTotalMem;
import static jcuda.gpu.Status.check;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import jcuda.CudaException;
import jcuda.Interop;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdevice;

/** One hold on a device's primary context, which all {@link Gpu}s of that device share. */
final class Device extends Counted {
    final int ordinal;
    final CUdevice handle = new CUdevice();
    final CUcontext context = new CUcontext();
    final long contextValue;
    final String name;
    final long totalMemory;
    final Limits limits;
    final Allocator allocator;
    final Set<Owner> owners = ConcurrentHashMap.newKeySet();

    /** Held while a resource changes streams. It is taken before a stream's lock, never after. */
    final ReentrantLock ordering = new ReentrantLock();

    private final long contextId;
    private final AtomicBoolean isKept = new AtomicBoolean();
    private final AtomicInteger faultsThrown = new AtomicInteger();

    Device(int ordinal) {
        this.ordinal = ordinal;
        check(cuDeviceGet(handle, ordinal));
        byte[] text = new byte[256];
        check(cuDeviceGetName(text, text.length, handle));
        name = new String(text, StandardCharsets.UTF_8).trim();
        long[] bytes = {0};
        check(cuDeviceTotalMem(bytes, handle));
        totalMemory = bytes[0];
        limits = new Limits(this);
        check(cuDevicePrimaryCtxRetain(context, handle));
        contextValue = Interop.valueOf(context);
        contextId = currentContextId();
        try {
            allocator = new Allocator(this);
        } catch (RuntimeException e) {
            Status.of(() -> cuDevicePrimaryCtxRelease(handle));
            throw e;
        }
    }

    boolean isCpu() {
        return name.startsWith("jcuda-rs CPU device");
    }

    int attribute(int attribute) {
        int[] value = {0};
        int status = Status.of(() -> cuDeviceGetAttribute(value, attribute, handle));
        if (status != CUDA_SUCCESS) {
            throw Status.failure("read the device's attribute " + attribute, status, null, "");
        }
        return value[0];
    }

    /** Whether other code has reset the context, and so destroyed all that was made in it. */
    boolean wasReset() {
        return currentContextId() != contextId;
    }

    private long currentContextId() {
        long[] id = {-1};
        Status.of(() -> cuCtxGetId(context, id));
        return id[0];
    }

    /** Keeps the context when no {@link Gpu} is open. The caller is a user. */
    void keep() {
        if (!isKept.getAndSet(true)) {
            retain();
        }
    }

    void stopKeeping() {
        if (isKept.getAndSet(false)) {
            release();
        }
    }

    /** Runs the program's own code in the context. */
    void enter(Runnable code) {
        if (!retain()) {
            throw new IllegalStateException("The Gpu is closed");
        }
        try {
            int status = Natives.runIn(contextValue, code);
            if (status != CUDA_SUCCESS) {
                throw failure("enter the device's context", status, null, "");
            }
        } finally {
            release();
        }
    }

    /** Makes calls of the driver in the context. {@code action} continues "Could not". */
    void run(String action, Runnable calls) {
        enter(() -> {
            try {
                calls.run();
            } catch (GpuException e) {
                throw e;
            } catch (CudaException e) {
                throw failure(action, e.getCode(), e, "");
            }
        });
    }

    <T> T get(String action, Supplier<T> calls) {
        List<T> result = new ArrayList<>(1);
        run(action, () -> result.add(calls.get()));
        return result.get(0);
    }

    GpuException failure(String action, int status, Throwable cause, String log) {
        if (Status.isFault(status)) {
            faultsThrown.incrementAndGet();
        }
        return Status.failure(action, status, cause, log);
    }

    /** Runs a step of cleaning up. After a fault or a reset every step fails, and the context's end does the work. */
    void quietly(Runnable step) {
        try {
            step.run();
        } catch (GpuException e) {
            if (Status.isFault(e.getCode())) {
                faultsThrown.decrementAndGet();
            }
        }
    }

    /** Whether the program has been told of a kernel's fault. */
    boolean hasReportedFault() {
        return faultsThrown.get() > 0;
    }

    @Override
    void destroy() {
        allocator.destroy();
        Status.of(() -> cuDevicePrimaryCtxRelease(handle));
    }

    @Override
    public String toString() {
        return "device " + ordinal + " (" + name + ")";
    }
}
