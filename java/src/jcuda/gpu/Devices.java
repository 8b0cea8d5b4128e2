package jcuda.gpu;

import static jcuda.driver.CUresult.CUDA_ERROR_NO_DEVICE;
import static jcuda.driver.CUresult.CUDA_SUCCESS;
import static jcuda.driver.JCudaDriver.cuDeviceGetCount;
import static jcuda.driver.JCudaDriver.cuInit;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.ReentrantLock;
import jcuda.CudaException;

/** The devices that are in use through this class loader. */
final class Devices {
    static final Devices IN_USE = new Devices();

    private final ReentrantLock lock = new ReentrantLock();
    private final Map<Integer, Device> byOrdinal = new HashMap<>();

    private Devices() {
    }

    /** Starts the driver, or says why it cannot. */
    static int count() {
        int[] count = {0};
        int status;
        try {
            status = Status.of(() -> cuInit(0));
        } catch (UnsatisfiedLinkError e) {
            throw new GpuException(e.getMessage(), CUDA_ERROR_NO_DEVICE, e);
        }
        if (status == CUDA_SUCCESS) {
            status = Status.of(() -> cuDeviceGetCount(count));
        }
        if (status != CUDA_SUCCESS) {
            throw Status.failure("start CUDA", status, null, "");
        }
        return count[0];
    }

    /** The device, of which the caller is now a user. */
    Device retain(int ordinal) {
        int count = count();
        if (ordinal < 0 || ordinal >= count) {
            throw new IllegalArgumentException(
                "There is no device " + ordinal + "; this process sees " + count + ", numbered from 0");
        }
        lock.lock();
        try {
            Device device = byOrdinal.get(ordinal);
            if (device != null && device.retain()) {
                if (!device.wasReset()) {
                    return device;
                }
                closeAllOn(device);
                device.release();
            }
            device = new Device(ordinal);
            byOrdinal.put(ordinal, device);
            return device;
        } catch (CudaException e) {
            throw Status.failure("open device " + ordinal, e.getCode(), e, "");
        } finally {
            lock.unlock();
        }
    }

    private static void closeAllOn(Device device) {
        device.owners.forEach(owner -> device.quietly(owner::close));
        device.stopKeeping();
    }

    /**
     * Runs once the class loader is unreachable, and frees what its application never closed. A cleaner or a thread
     * could not: it would hold these classes, and through them the application's static fields and so its arrays.
     */
    @Override
    @SuppressWarnings({"deprecation", "removal"})
    protected void finalize() {
        byOrdinal.values().forEach(Devices::closeAllOn);
    }
}
