package jcuda.tests.libraries.cpu;

import static jcuda.driver.CUresult.CUDA_ERROR_ILLEGAL_ADDRESS;
import static jcuda.jcublas.cublasOperation.CUBLAS_OP_N;
import static jcuda.jcublas.cublasStatus.CUBLAS_STATUS_INVALID_VALUE;
import static jcuda.jcusolver.cusolverStatus.CUSOLVER_STATUS_NOT_SUPPORTED;
import static jcuda.tests.support.Memory.device;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import jcuda.Pointer;
import jcuda.driver.JCudaDriver;
import jcuda.jcublas.JCublas2;
import jcuda.jcublas.cublasHandle;
import jcuda.jcusolver.JCusolverSp;
import jcuda.jcusolver.cusolverSpHandle;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import jcuda.tests.support.NeedsDevice;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the CPU device tells a program that misuses a library. A fault spoils its context, so it has its own JVM. */
@NeedsDevice
class FindingTest {
    public static void main(String[] arguments) {
        Device.makeCurrent();
        JCudaDriver.setExceptionsEnabled(false);
        assertEquals(CUSOLVER_STATUS_NOT_SUPPORTED, JCusolverSp.cusolverSpCreate(new cusolverSpHandle()));

        cublasHandle handle = new cublasHandle();
        JCublas2.cublasCreate(handle);
        Pointer one = Pointer.to(new float[] {1});
        Pointer square = device(4 * 4 * 4);
        assertEquals(CUBLAS_STATUS_INVALID_VALUE,
            JCublas2.cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, 4, 4, 4, one, square, 3, square, 4, one, square, 4));
        JCublas2.cublasSgemv(handle, CUBLAS_OP_N, 4, 4, one, square, 4, device(3 * 4), 1, one, device(4 * 4), 1);
        assertEquals(CUDA_ERROR_ILLEGAL_ADDRESS, JCudaDriver.cuCtxSynchronize());
    }

    @BeforeAll
    static void onTheCpuDevice() {
        assumeTrue(Device.isCpu(), "concerns the CPU device alone");
    }

    @Test
    void correctCallsPassAllChecks(@TempDir Path folder) {
        String results = folder.resolve("results").toString();
        String output = ChildJvm.of(Calls.class).property("jcuda.cpu.checks", "all").run(results);
        assertFalse(output.contains("CPU device"), output);
    }

    @Test
    void aMissingFunctionABadArgumentAndAStrayAccessAreEachNamed() {
        String output = ChildJvm.of(FindingTest.class).run();
        for (String finding : new String[] {"The CPU device has no cusolverSpCreate.",
            "cublasSgemm_v2: lda is 3; it must be at least 4", "cublasSgemv_v2, parameter x: cannot read 16 bytes"}) {
            assertTrue(output.contains(finding), output);
        }
    }
}
