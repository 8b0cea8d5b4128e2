package jcuda.tests.libraries.cublas;

import static jcuda.cudaDataType.CUDA_C_64F;
import static jcuda.cudaDataType.CUDA_R_16F;
import static jcuda.cudaDataType.CUDA_R_8I;
import static jcuda.jcublas.JCublas2.cublasGetAtomicsMode;
import static jcuda.jcublas.JCublas2.cublasGetCudartVersion;
import static jcuda.jcublas.JCublas2.cublasGetEmulationStrategy;
import static jcuda.jcublas.JCublas2.cublasGetLoggerCallback;
import static jcuda.jcublas.JCublas2.cublasGetMathMode;
import static jcuda.jcublas.JCublas2.cublasGetPointerMode;
import static jcuda.jcublas.JCublas2.cublasGetProperty;
import static jcuda.jcublas.JCublas2.cublasGetSmCountTarget;
import static jcuda.jcublas.JCublas2.cublasGetStatusName;
import static jcuda.jcublas.JCublas2.cublasGetStatusString;
import static jcuda.jcublas.JCublas2.cublasGetStream;
import static jcuda.jcublas.JCublas2.cublasGetVersion;
import static jcuda.jcublas.JCublas2.cublasLoggerConfigure;
import static jcuda.jcublas.JCublas2.cublasMigrateComputeType_new;
import static jcuda.jcublas.JCublas2.cublasSetAtomicsMode;
import static jcuda.jcublas.JCublas2.cublasSetEmulationStrategy;
import static jcuda.jcublas.JCublas2.cublasSetLoggerCallback;
import static jcuda.jcublas.JCublas2.cublasSetMathMode;
import static jcuda.jcublas.JCublas2.cublasSetPointerMode;
import static jcuda.jcublas.JCublas2.cublasSetSmCountTarget;
import static jcuda.jcublas.JCublas2.cublasSetStream;
import static jcuda.jcublas.JCublas2.cublasSetWorkspace;
import static jcuda.jcublas.JCublas2.cublasSscal;
import static jcuda.jcublas.JCublas2.cublasUint8gemmBias;
import static jcuda.jcublas.JCublas2.cublasXerbla;
import static jcuda.jcublas.cublasOperation.CUBLAS_OP_C;
import static jcuda.jcublas.cublasPointerMode.CUBLAS_POINTER_MODE_DEVICE;
import static jcuda.jcublas.cublasStatus.CUBLAS_STATUS_INVALID_VALUE;
import static jcuda.jcublas.cublasStatus.CUBLAS_STATUS_NOT_SUPPORTED;
import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Outputs.intOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUdeviceptr;
import jcuda.jcublas.JCublas;
import jcuda.jcublas.cublasAtomicsMode;
import jcuda.jcublas.cublasComputeType;
import jcuda.jcublas.cublasEmulationStrategy;
import jcuda.jcublas.cublasLogCallback;
import jcuda.jcublas.cublasMath;
import jcuda.jcublas.cublasOperation;
import jcuda.libraryPropertyType;
import jcuda.runtime.cudaStream_t;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Cleanup;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsGpu;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;

/** A handle's settings, the library's own facts, and its log. */
class SettingsTest extends WithCublas {
    @Test
    void eachSettingComesBack() {
        cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE);
        cublasSetAtomicsMode(handle, cublasAtomicsMode.CUBLAS_ATOMICS_ALLOWED);
        cublasSetMathMode(handle, cublasMath.CUBLAS_PEDANTIC_MATH);
        assertEquals(CUBLAS_POINTER_MODE_DEVICE, intOf(mode -> cublasGetPointerMode(handle, mode)));
        assertEquals(cublasAtomicsMode.CUBLAS_ATOMICS_ALLOWED, intOf(mode -> cublasGetAtomicsMode(handle, mode)));
        assertEquals(cublasMath.CUBLAS_PEDANTIC_MATH, intOf(mode -> cublasGetMathMode(handle, mode)));
    }

    @Test
    void theTuningComesBack() {
        int eager = cublasEmulationStrategy.CUBLAS_EMULATION_STRATEGY_EAGER;
        cublasSetSmCountTarget(handle, 5);
        cublasSetEmulationStrategy(handle, eager);
        assertEquals(5, intOf(count -> cublasGetSmCountTarget(handle, Pointer.to(count))));
        assertEquals(eager, intOf(strategy -> cublasGetEmulationStrategy(handle, strategy)));
    }

    @Test
    void workRunsOnTheChosenStreamAndInTheGivenWorkspace() {
        cudaStream_t stream = new cudaStream_t(Streams.nonBlockingStream());
        cudaStream_t told = new cudaStream_t();
        CUdeviceptr x = Memory.upload(new float[] {1, 2});
        cublasSetStream(handle, stream);
        cublasSetWorkspace(handle, Memory.device(1 << 20), 1 << 20);
        JCublas.cublasSetKernelStream(stream);
        cublasSscal(handle, 2, floats(3), x, 1);
        assertEquals(9, JCublas.cublasSasum(2, x, 1));
        cublasGetStream(handle, told);
        assertEquals(stream, told);
        cublasSetStream(handle, null);
        JCublas.cublasSetKernelStream(null);
    }

    @Test
    void theLibraryTellsItsVersionAndNamesItsStatuses() {
        int version = intOf(value -> cublasGetVersion(handle, value));
        assertEquals(intOf(major -> cublasGetProperty(libraryPropertyType.MAJOR_VERSION, major)), version / 10000);
        assertEquals(version, intOf(JCublas::cublasGetVersion));
        assertEquals(version / 10000, cublasGetCudartVersion() / 1000);
        assertEquals("CUBLAS_STATUS_INVALID_VALUE", cublasGetStatusName(CUBLAS_STATUS_INVALID_VALUE));
        assertNotEquals(cublasGetStatusString(0), cublasGetStatusString(CUBLAS_STATUS_INVALID_VALUE));
        assertEquals("CUBLAS_OP_C/CUBLAS_OP_HERMITAN", cublasOperation.stringFor(CUBLAS_OP_C));
    }

    @Test
    void anElementTypeBecomesTheComputeTypeThatTheMathModeAsksFor() {
        assertEquals(cublasComputeType.CUBLAS_COMPUTE_64F,
            intOf(type -> cublasMigrateComputeType_new(handle, CUDA_C_64F, type)));
        cublasSetMathMode(handle, cublasMath.CUBLAS_PEDANTIC_MATH);
        assertEquals(cublasComputeType.CUBLAS_COMPUTE_16F_PEDANTIC,
            intOf(type -> cublasMigrateComputeType_new(handle, CUDA_R_16F, type)));
        assertEquals(CUBLAS_STATUS_NOT_SUPPORTED, cublasMigrateComputeType_new(handle, CUDA_R_8I, new int[1]));
    }

    @Test
    @NeedsGpu
    void theLogReachesACallbackUntilThatIsCleared() {
        List<String> log = new ArrayList<>();
        cublasLogCallback callback = log::add;
        cublasLogCallback[] told = new cublasLogCallback[1];
        CUdeviceptr x = Memory.device(Sizeof.FLOAT);
        cublasSetLoggerCallback(callback);
        cublasLoggerConfigure(1, 0, 0, null);
        Cleanup.defer(() -> cublasLoggerConfigure(0, 0, 0, null));
        cublasSscal(handle, 1, floats(2), x, 1);
        contains(String.join("", log), "cublasSscal");
        cublasGetLoggerCallback(told);
        assertSame(callback, told[0]);

        cublasSetLoggerCallback(null);
        log.clear();
        cublasSscal(handle, 1, floats(2), x, 1);
        cublasGetLoggerCallback(told);
        assertEquals(Collections.emptyList(), log);
        assertNull(told[0]);
    }

    @Test
    @NeedsGpu
    void xerblaNamesTheRoutineAndTheArgument() {
        contains(ChildJvm.of(Xerbla.class).run(), "MINE", "3");
    }

    static final class Xerbla {
        public static void main(String[] unused) {
            cublasXerbla("MINE", 3);
        }
    }

    @Test
    @NeedsGpu
    void bytesAreMultiplied() {
        CUdeviceptr c = Memory.device(1);
        cublasUint8gemmBias(handle, 0, 0, 0, 1, 1, 2, Memory.upload(new byte[] {2, 3}), 0, 1,
            Memory.upload(new byte[] {4, 5}), 0, 2, c, 0, 1, 1, 0);
        assertEquals(23, Memory.bytes(c, 1)[0]);
    }
}
