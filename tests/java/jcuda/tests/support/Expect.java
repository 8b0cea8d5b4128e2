package jcuda.tests.support;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import jcuda.CudaException;
import jcuda.driver.CUresult;
import jcuda.runtime.JCuda;
import jcuda.runtime.cudaError;
import org.junit.jupiter.api.function.Executable;

/** Assertions about calls that fail. */
public final class Expect {
    private Expect() {
    }

    /** The call throws for this {@code CUresult}. */
    public static CudaException driverError(int code, Executable call) {
        return cudaError(CUresult.stringFor(code), call);
    }

    /** The call throws for this {@code cudaError}. The thread's last error is cleared, for the tests that follow. */
    public static CudaException runtimeError(int code, Executable call) {
        try {
            return cudaError(cudaError.stringFor(code), call);
        } finally {
            JCuda.setExceptionsEnabled(false);
            JCuda.cudaGetLastError();
            JCuda.setExceptionsEnabled(true);
        }
    }

    /** The call throws for the result code of this name. */
    public static CudaException cudaError(String name, Executable call) {
        CudaException thrown = assertThrows(CudaException.class, call);
        assertEquals(name, thrown.getMessage());
        return thrown;
    }

    /** The binding refuses the call, with a message that holds each of the given parts. */
    public static void refused(Executable call, String... parts) {
        contains(assertThrows(IllegalArgumentException.class, call).getMessage(), parts);
    }

    public static void contains(String text, String... parts) {
        for (String part : parts) {
            assertTrue(text.contains(part), () -> "no \"" + part + "\" in: " + text);
        }
    }
}
