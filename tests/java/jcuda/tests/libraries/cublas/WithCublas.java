package jcuda.tests.libraries.cublas;

import static jcuda.jcublas.JCublas2.cublasCreate;
import static jcuda.jcublas.JCublas2.cublasDestroy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import jcuda.Pointer;
import jcuda.jcublas.JCublas;
import jcuda.jcublas.JCublas2;
import jcuda.jcublas.cublasHandle;
import jcuda.tests.support.Cleanup;
import jcuda.tests.support.Device;
import jcuda.tests.support.NeedsDevice;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test a handle, and starts the legacy API. Exceptions are on. */
@NeedsDevice
abstract class WithCublas {
    final cublasHandle handle = new cublasHandle();

    @BeforeEach
    void start() {
        JCublas.setExceptionsEnabled(true);
        JCublas2.setExceptionsEnabled(true);
        try {
            cublasCreate(handle);
        } catch (UnsatisfiedLinkError missing) {
            assumeTrue(Device.isCpu(), "needs NVIDIA's cuBLAS");
            throw missing;
        }
        Cleanup.defer(() -> cublasDestroy(handle));
        JCublas.cublasInit();
        Cleanup.defer(JCublas::cublasShutdown);
    }

    static Pointer floats(float... values) {
        return Pointer.to(values);
    }
}
