package jcuda.gpu;

import static jcuda.driver.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED;
import static jcuda.driver.CUmemAllocationType.CU_MEM_ALLOCATION_TYPE_PINNED;
import static jcuda.driver.CUmemLocationType.CU_MEM_LOCATION_TYPE_DEVICE;
import static jcuda.driver.CUmemPool_attribute.CU_MEMPOOL_ATTR_RELEASE_THRESHOLD;
import static jcuda.driver.CUresult.CUDA_ERROR_OUT_OF_MEMORY;
import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuMemAllocFromPoolAsync;
import static jcuda.driver.JCudaDriver.cuMemFree;
import static jcuda.driver.JCudaDriver.cuMemFreeAsync;
import static jcuda.driver.JCudaDriver.cuMemGetInfo;
import static jcuda.driver.JCudaDriver.cuMemPoolCreate;
import static jcuda.driver.JCudaDriver.cuMemPoolDestroy;
import static jcuda.driver.JCudaDriver.cuMemPoolSetAttribute;
import static jcuda.driver.JCudaDriver.cuMemPoolTrimTo;
import static jcuda.driver.JCudaDriver.cuStreamSynchronize;
import static jcuda.gpu.Status.check;

import java.lang.ref.ReferenceQueue;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUmemLocation;
import jcuda.driver.CUmemPoolProps;
import jcuda.driver.CUmemoryPool;
import jcuda.driver.CUstream;

/**
 * A device's memory: its pool, and the freeing of what the program has dropped.
 *
 * <p>The collector sees an array of a gigabyte as a few dozen bytes, and would take its time. So this class asks for a
 * collection whenever the memory in use has doubled, and again before it lets an allocation fail. It has no thread,
 * which would keep the class loader alive: whoever makes something next does the freeing.
 */
final class Allocator {
    private static final int ATTEMPTS = 4;

    final ReferenceQueue<Object> unreachable = new ReferenceQueue<>();

    private final Device device;
    /** Null on a device without pools, such as some virtual GPUs. */
    private final CUmemoryPool pool;
    /** So much garbage is not worth a collection, and so much idle memory stays in the pool. */
    private final long slack;
    private final AtomicLong inUse = new AtomicLong();
    private final ReentrantLock collecting = new ReentrantLock();
    private volatile long collectAt;

    Allocator(Device device) {
        this.device = device;
        slack = device.totalMemory / 32;
        collectAt = slack;
        pool = device.attribute(CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED) == 0 ? null : newPool();
    }

    /** A pool of our own, since the settings of the default one belong to the program. */
    private CUmemoryPool newPool() {
        CUmemPoolProps properties = new CUmemPoolProps();
        properties.allocType = CU_MEM_ALLOCATION_TYPE_PINNED;
        properties.location = new CUmemLocation();
        properties.location.type = CU_MEM_LOCATION_TYPE_DEVICE;
        properties.location.id = device.ordinal;
        CUmemoryPool made = new CUmemoryPool();
        device.run("create a memory pool", () -> {
            check(cuMemPoolCreate(made, properties));
            check(cuMemPoolSetAttribute(made, CU_MEMPOOL_ATTR_RELEASE_THRESHOLD, Pointer.to(new long[] {slack})));
        });
        return made;
    }

    /** In the context. */
    void take(CUdeviceptr into, long bytes, CUstream stream) {
        check(pool == null ? cuMemAlloc(into, bytes) : cuMemAllocFromPoolAsync(into, bytes, pool, stream));
    }

    /** In the context. */
    void giveBack(CUdeviceptr memory, CUstream stream) {
        if (pool == null) {
            check(cuStreamSynchronize(stream));
        }
        check(pool == null ? cuMemFree(memory) : cuMemFreeAsync(memory, stream));
    }

    /** Runs an allocation of device or pinned memory, and makes room for it if need be. */
    void allocate(String kind, long bytes, Runnable allocation) {
        Object event = Activity.ALLOCATION.begin();
        freeUnreachable();
        if (inUse.get() > 0 && inUse.get() > collectAt - bytes) {
            collectIfStillDue(bytes);
        }
        for (int attempt = 1; !succeeds(allocation); attempt++) {
            if (attempt == ATTEMPTS) {
                throw outOfMemory(kind, bytes);
            }
            if (collect() == 0 && attempt > 1) {
                throw outOfMemory(kind, bytes);
            }
            device.owners.forEach(owner -> owner.home.await());
            trim();
        }
        inUse.addAndGet(bytes);
        Activity.ALLOCATION.end(event, device, kind, bytes);
    }

    void noteFreed(long bytes) {
        inUse.addAndGet(-bytes);
    }

    private static boolean succeeds(Runnable allocation) {
        try {
            allocation.run();
            return true;
        } catch (GpuException e) {
            if (e.getCode() != CUDA_ERROR_OUT_OF_MEMORY) {
                throw e;
            }
            return false;
        }
    }

    GpuException outOfMemory(String kind, long bytes) {
        return new GpuException("Out of memory: could not allocate " + sizeText(bytes) + " of " + kind + ". On "
            + device + ", " + sizeText(freeMemory()) + " of " + sizeText(device.totalMemory) + " are free, and this "
            + "program's open arrays hold " + sizeText(inUse.get()) + ". Close some, or work in smaller pieces.",
            CUDA_ERROR_OUT_OF_MEMORY, null);
    }

    private static String sizeText(long bytes) {
        return String.format(Locale.ROOT, "%d bytes (%,.1f MiB)", bytes, bytes / (double) (1 << 20));
    }

    /** Frees what the collector has found by itself. */
    void freeUnreachable() {
        for (Object found = unreachable.poll(); found != null; found = unreachable.poll()) {
            ((Owner.Tracker) found).abandon();
        }
    }

    private void collectIfStillDue(long bytes) {
        collecting.lock();
        try {
            if (inUse.get() > collectAt - bytes) {
                collect();
                collectAt = Math.max(slack, 2 * (inUse.get() + Math.min(bytes, device.totalMemory)));
            }
        } finally {
            collecting.unlock();
        }
    }

    /** Returns the number of bytes by which the memory in use has changed. */
    private long collect() {
        long before = inUse.get();
        System.gc();
        // The queue is filled some time later, but the references are cleared by now.
        device.owners.forEach(Owner::abandonUnreachable);
        return before - inUse.get();
    }

    /** Hands the pool's idle memory back to the driver. */
    void trim() {
        if (pool != null) {
            device.run("trim the memory pool", () -> check(cuMemPoolTrimTo(pool, 0)));
        }
    }

    long freeMemory() {
        long[] free = {0};
        device.run("ask for the free memory", () -> check(cuMemGetInfo(free, new long[1])));
        return free[0];
    }

    void destroy() {
        if (pool != null) {
            Status.of(() -> cuMemPoolDestroy(pool));
        }
    }
}
