package jcuda.tests.libraries.cublas;

import static jcuda.cudaDataType.CUDA_C_32F;
import static jcuda.jcublas.JCublas2.cublasCreate;
import static jcuda.jcublas.JCublas2.cublasDestroy;
import static jcuda.jcublas.JCublas2.cublasDscal;
import static jcuda.jcublas.JCublas2.cublasGetMatrix;
import static jcuda.jcublas.JCublas2.cublasGetPointerMode;
import static jcuda.jcublas.JCublas2.cublasIsamax_v2_64;
import static jcuda.jcublas.JCublas2.cublasSasum;
import static jcuda.jcublas.JCublas2.cublasScalEx;
import static jcuda.jcublas.JCublas2.cublasSdot;
import static jcuda.jcublas.JCublas2.cublasSetPointerMode;
import static jcuda.jcublas.JCublas2.cublasSetVector;
import static jcuda.jcublas.JCublas2.cublasSgemv;
import static jcuda.jcublas.JCublas2.cublasSgetrfBatched;
import static jcuda.jcublas.JCublas2.cublasSrotm;
import static jcuda.jcublas.JCublas2.cublasSscal;
import static jcuda.jcublas.JCublas2.cublasZscal;
import static jcuda.jcublas.cublasOperation.CUBLAS_OP_N;
import static jcuda.jcublas.cublasPointerMode.CUBLAS_POINTER_MODE_DEVICE;
import static jcuda.jcublas.cublasStatus.CUBLAS_STATUS_INVALID_VALUE;
import static jcuda.jcublas.cublasStatus.CUBLAS_STATUS_NOT_INITIALIZED;
import static jcuda.runtime.JCuda.cudaDeviceReset;
import static jcuda.runtime.JCuda.cudaMalloc;
import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Expect.cudaError;
import static jcuda.tests.support.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.ByteOrder;
import java.util.Arrays;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUdeviceptr;
import jcuda.jcublas.JCublas;
import jcuda.jcublas.cublasHandle;
import jcuda.jcublas.cublasStatus;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Memory;
import org.junit.jupiter.api.Test;

/** What the binding refuses before cuBLAS sees it, and what it must not refuse. */
class MistakeTest extends WithCublas {
    @Test
    void hostLengthsAreCheckedWithTheirStrides() {
        CUdeviceptr device = Memory.device(1024);
        refused(() -> cublasSetVector(3, 4, Pointer.to(new float[4]), 2, device, 1), "'x'", "16 bytes", "needs 20");
        refused(() -> cublasGetMatrix(2, 3, 4, device, 2, Pointer.to(new float[9]), 4), "'B'", "needs 40");
        assertEquals(0, cublasGetMatrix(2, 3, 4, device, 2, Pointer.to(new float[10]), 4));
        cudaError("CUBLAS_STATUS_INVALID_VALUE", () -> cublasSetVector(1, 4, floats(1), -1, device, 1));
    }

    @Test
    void javaMemoryIsRefusedWhereTheDeviceIsMeant() {
        CUdeviceptr device = Memory.device(64);
        refused(() -> cublasSscal(handle, 1, floats(1), floats(1), 1), "'x'", "on the device", "an array");
        refused(() -> cublasSscal(handle, 1, floats(1), Pointer.to(Memory.direct(4)), 1), "a direct buffer");
        refused(() -> JCublas.cublasScopy(1, device, 1, floats(1), 1), "'y'");
        refused(() -> cublasSgetrfBatched(handle, 1, Pointer.to(device), 1, null, device, 1), "array of pointers");
    }

    @Test
    void aScalarMustFitItsType() {
        CUdeviceptr x = Memory.device(64);
        refused(() -> cublasDscal(handle, 1, floats(2), x, 1), "'alpha'", "needs 8 bytes");
        refused(() -> cublasZscal(handle, 1, Pointer.to(new double[1]), x, 1), "needs 16 bytes");
        refused(() -> cublasSdot(handle, 1, x, 1, x, 1, floats()), "'result'");
        refused(() -> cublasSrotm(handle, 1, x, 1, x, 1, floats(0, 0, 0, 0)), "'param'", "needs 20 bytes");
        refused(() -> cublasScalEx(handle, 1, floats(2), CUDA_C_32F, x, CUDA_C_32F, 1, CUDA_C_32F), "needs 8 bytes");
        assertThrows(NullPointerException.class, () -> JCublas.cublasCscal(1, null, x, 1));
    }

    @Test
    void aScalarMustLieWhereThePointerModeSays() {
        CUdeviceptr x = Memory.device(64);
        refused(() -> cublasSscal(handle, 1, x, x, 1), "'alpha'", "is a device address", "on the host");
        cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE);
        refused(() -> cublasSscal(handle, 1, floats(1), x, 1), "'alpha'", "pointer mode", "on the device");
        refused(() -> cublasIsamax_v2_64(handle, 1, x, 1, new long[1]), "'result'", "pointer mode");
    }

    @Test
    void aScalarMayLieInAnyHostMemoryAndAtAnyOffset() {
        Pointer pinned = Memory.pinned(Sizeof.FLOAT);
        pinned.getByteBuffer().order(ByteOrder.nativeOrder()).putFloat(0, 5);
        CUdeviceptr x = Memory.upload(new float[] {1});
        for (Pointer alpha : Arrays.asList(floats(2, 9, 9), floats(9, 3).withByteOffset(Sizeof.FLOAT), pinned,
            Pointer.to(Memory.direct(4).putFloat(0, 7)), Pointer.to(new int[] {Float.floatToIntBits(11)}))) {
            cublasSscal(handle, 1, alpha, x, 1);
        }
        float[] results = {-1, -1, -1};
        cublasSasum(handle, 1, x, 1, Pointer.to(results).withByteOffset(Sizeof.FLOAT));
        assertArrayEquals(new float[] {-1, 2 * 3 * 5 * 7 * 11, -1}, results);
    }

    /** A function's first call always goes the ordinary way, and later ones may take the short way. */
    @Test
    void laterCallsGetTheSameValuesAndTheSameChecks() {
        CUdeviceptr x = Memory.upload(new double[] {7, 7, 1, 0});
        Pointer second = x.withByteOffset(2 * Sizeof.DOUBLE);
        for (int call = 0; call < 3; call++) {
            cublasZscal(handle, 1, Pointer.to(new double[] {1, 2}), second, 1);
        }
        assertArrayEquals(new double[] {7, 7, -11, -2}, Memory.doubles(x, 4));

        Pointer one = Pointer.to(new double[] {1, 0});
        cublasHandle gone = new cublasHandle();
        cublasCreate(gone);
        cublasDestroy(gone);
        cudaError("CUBLAS_STATUS_NOT_INITIALIZED", () -> cublasZscal(gone, 1, one, x, 1));
        refused(() -> cublasZscal(handle, 1, Pointer.to(new double[1]), x, 1), "needs 16 bytes");
        refused(() -> cublasZscal(handle, 1, one, one, 1), "'x'", "on the device");
        assertThrows(NullPointerException.class, () -> cublasZscal(handle, 1, null, x, 1));
        cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE);
        refused(() -> cublasZscal(handle, 1, one, x, 1), "pointer mode");
    }

    @Test
    void aDestroyedHandleIsRefused() {
        cublasHandle gone = new cublasHandle();
        cublasCreate(gone);
        cublasDestroy(gone);
        CUdeviceptr x = Memory.device(4);
        contains(cudaError("CUBLAS_STATUS_NOT_INITIALIZED", () -> cublasSscal(gone, 1, floats(1), x, 1)).toString(),
            "was destroyed");
        cudaError("CUBLAS_STATUS_NOT_INITIALIZED", () -> cublasGetPointerMode(gone, new int[1]));
        cudaError("CUBLAS_STATUS_NOT_INITIALIZED", () -> cublasDestroy(gone));
    }

    @Test
    void aHandleCanStillBeDestroyedButNotUsedAfterItsContextHasEnded() {
        ChildJvm.of(AfterAReset.class).run();
    }

    static final class AfterAReset {
        public static void main(String[] unused) {
            cublasHandle handle = new cublasHandle();
            assertEquals(0, cublasCreate(handle));
            cudaDeviceReset();
            assertEquals(CUBLAS_STATUS_NOT_INITIALIZED, cublasGetPointerMode(handle, new int[1]));
            assertEquals(0, cublasDestroy(handle));
            assertEquals(CUBLAS_STATUS_NOT_INITIALIZED, cublasDestroy(handle));
        }
    }

    @Test
    void theLegacyApiKeepsAFailureUntilItIsAskedFor() {
        CUdeviceptr x = Memory.device(64);
        cudaError("CUBLAS_STATUS_INVALID_VALUE", () -> JCublas.cublasSgemv('n', 2, 1, 1, x, 1, x, 1, 0, x, 1));
        assertEquals(CUBLAS_STATUS_INVALID_VALUE, JCublas.cublasGetError());
        JCublas.setExceptionsEnabled(false);
        JCublas.cublasSrotm(1, x, 1, x, 1, new float[4]);
        assertEquals(cublasStatus.JCUBLAS_STATUS_INTERNAL_ERROR, JCublas.cublasGetError());
        assertEquals(0, JCublas.cublasGetError());
    }

    @Test
    void debuggingChecksExtentsOnTheDevice() {
        contains(ChildJvm.of(WrongLeadingDimension.class).property("jcuda.debug", "true").run(),
            "'A' of cublasSgemv needs 4416 bytes for a 32 x 17 matrix with lda = 67", "allocation has 4096 bytes");
    }

    static final class WrongLeadingDimension {
        public static void main(String[] unused) {
            cublasHandle handle = new cublasHandle();
            Pointer a = new Pointer();
            Pointer y = new Pointer();
            cublasCreate(handle);
            cudaMalloc(a, 4096);
            cudaMalloc(y, 4096);
            assertEquals(0, cublasSgemv(handle, CUBLAS_OP_N, 32, 17, floats(1), a, 62, a, 1, floats(0), y, 1));
            System.out.println(assertThrows(IllegalArgumentException.class,
                () -> cublasSgemv(handle, CUBLAS_OP_N, 32, 17, floats(1), a, 67, a, 1, floats(0), y, 1)));
        }
    }
}
