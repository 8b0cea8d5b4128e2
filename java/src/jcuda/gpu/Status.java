package jcuda.gpu;

import static jcuda.driver.CUresult.CUDA_ERROR_ILLEGAL_ADDRESS;
import static jcuda.driver.CUresult.CUDA_ERROR_LAUNCH_FAILED;
import static jcuda.driver.CUresult.CUDA_ERROR_LAUNCH_TIMEOUT;
import static jcuda.driver.CUresult.CUDA_ERROR_NOT_READY;
import static jcuda.driver.CUresult.CUDA_SUCCESS;
import static jcuda.driver.JCudaDriver.cuGetErrorString;

import java.util.function.IntSupplier;
import jcuda.CudaException;
import jcuda.driver.CUresult;

/** Makes JCuda's functions behave in one way, whether the program has turned their exceptions on or off. */
final class Status {
    private Status() {
    }

    /** Throws as the function itself does with exceptions on. */
    static void check(int status) {
        if (status != CUDA_SUCCESS) {
            throw new CudaException(CUresult.stringFor(status), status, null);
        }
    }

    /** Returns the status as the function itself does with exceptions off. */
    static int of(IntSupplier call) {
        try {
            return call.getAsInt();
        } catch (CudaException e) {
            return e.getCode();
        }
    }

    /** The answer of {@code cuStreamQuery} or {@code cuEventQuery}. */
    static boolean isDone(IntSupplier query) {
        int status = of(query);
        check(status == CUDA_ERROR_NOT_READY ? CUDA_SUCCESS : status);
        return status == CUDA_SUCCESS;
    }

    /** Whether a kernel has failed, and the context with it. */
    static boolean isFault(int status) {
        return status == CUDA_ERROR_ILLEGAL_ADDRESS || status == CUDA_ERROR_LAUNCH_TIMEOUT
            || status == CUresult.CUDA_ERROR_ASSERT
            || status >= CUresult.CUDA_ERROR_HARDWARE_STACK_ERROR && status <= CUDA_ERROR_LAUNCH_FAILED;
    }

    /** The exception for a status of the driver. {@code action} continues "Could not". */
    static GpuException failure(String action, int status, Throwable cause, String log) {
        String[] description = {null};
        of(() -> cuGetErrorString(status, description));
        String message = "Could not " + action + ": " + CUresult.stringFor(status)
            + (description[0] == null ? "" : " (" + description[0] + ")") + ".";
        if (isFault(status)) {
            message += " A kernel has failed, and the device refuses all further work."
                + (Kernel.WAITS_FOR_EACH_LAUNCH ? "" : " -Djcuda.debug=true shows which launch it was.");
        }
        return new GpuException(message, status, cause, log);
    }
}
