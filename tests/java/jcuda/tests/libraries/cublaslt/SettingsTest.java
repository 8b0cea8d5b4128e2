package jcuda.tests.libraries.cublaslt;

import static jcuda.cudaDataType.CUDA_R_32F;
import static jcuda.cudaDataType.CUDA_R_64F;
import static jcuda.jcublas.JCublasLt.cublasLtDestroy;
import static jcuda.jcublas.JCublasLt.cublasLtGetCudartVersion;
import static jcuda.jcublas.JCublasLt.cublasLtGetProperty;
import static jcuda.jcublas.JCublasLt.cublasLtGetStatusName;
import static jcuda.jcublas.JCublasLt.cublasLtGetStatusString;
import static jcuda.jcublas.JCublasLt.cublasLtGetVersion;
import static jcuda.jcublas.JCublasLt.cublasLtHeuristicsCacheSetCapacity;
import static jcuda.jcublas.JCublasLt.cublasLtLoggerForceDisable;
import static jcuda.jcublas.JCublasLt.cublasLtLoggerOpenFile;
import static jcuda.jcublas.JCublasLt.cublasLtLoggerSetCallback;
import static jcuda.jcublas.JCublasLt.cublasLtLoggerSetLevel;
import static jcuda.jcublas.JCublasLt.cublasLtLoggerSetMask;
import static jcuda.jcublas.JCublasLt.cublasLtMatmulDescGetAttribute;
import static jcuda.jcublas.JCublasLt.cublasLtMatmulDescSetAttribute;
import static jcuda.jcublas.JCublasLt.cublasLtMatmulPreferenceGetAttribute;
import static jcuda.jcublas.JCublasLt.cublasLtMatrixLayoutGetAttribute;
import static jcuda.jcublas.JCublasLt.cublasLtMatrixLayoutSetAttribute;
import static jcuda.jcublas.cublasLtMatmulDescAttributes.CUBLASLT_MATMUL_DESC_BIAS_POINTER;
import static jcuda.jcublas.cublasLtMatmulDescAttributes.CUBLASLT_MATMUL_DESC_POINTER_MODE;
import static jcuda.jcublas.cublasLtMatmulDescAttributes.CUBLASLT_MATMUL_DESC_SCALE_TYPE;
import static jcuda.jcublas.cublasLtMatmulPreferenceAttributes.CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES;
import static jcuda.jcublas.cublasLtMatrixLayoutAttribute.CUBLASLT_MATRIX_LAYOUT_LD;
import static jcuda.jcublas.cublasLtPointerMode.CUBLASLT_POINTER_MODE_DEVICE_VECTOR;
import static jcuda.jcublas.cublasStatus.CUBLAS_STATUS_NOT_SUPPORTED;
import static jcuda.libraryPropertyType.MAJOR_VERSION;
import static jcuda.tests.libraries.cublaslt.Lt.number;
import static jcuda.tests.libraries.cublaslt.Lt.preference;
import static jcuda.tests.libraries.cublaslt.Lt.scalar;
import static jcuda.tests.libraries.cublaslt.Lt.wide;
import static jcuda.tests.libraries.cublaslt.Problem.K;
import static jcuda.tests.libraries.cublaslt.Problem.M;
import static jcuda.tests.libraries.cublaslt.Problem.N;
import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Memory.device;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.jcublas.JCublasLt;
import jcuda.jcublas.cublasLtHandle;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Cleanup;
import jcuda.tests.support.Device;
import jcuda.tests.support.NeedsGpu;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The library's own settings, attributes, the log, and the mistakes that are refused. */
@NeedsGpu
class SettingsTest {
    private final Problem problem = new Problem(CUDA_R_32F);

    @Test
    void tellsItsVersionAndNamesAStatus() {
        assertEquals(intOf(it -> cublasLtGetProperty(MAJOR_VERSION, it)), cublasLtGetVersion() / 10000);
        assertEquals(cublasLtGetVersion() / 10000, cublasLtGetCudartVersion() / 1000);
        assertEquals("CUBLAS_STATUS_NOT_SUPPORTED", cublasLtGetStatusName(CUBLAS_STATUS_NOT_SUPPORTED));
        contains(cublasLtGetStatusString(CUBLAS_STATUS_NOT_SUPPORTED), "not supported");
    }

    @Test
    void keepsItsSettingsForTheProcess() {
        long capacity = longOf(JCublasLt::cublasLtHeuristicsCacheGetCapacity);
        Cleanup.defer(() -> cublasLtHeuristicsCacheSetCapacity(capacity));
        cublasLtHeuristicsCacheSetCapacity(2 * capacity);
        assertEquals(2 * capacity, longOf(JCublasLt::cublasLtHeuristicsCacheGetCapacity));
    }

    @Test
    void aHandleOutlivesTheDestructionOfAnother() {
        cublasLtDestroy(filled(new cublasLtHandle(), JCublasLt::cublasLtCreate));
        assertArrayEquals(problem.c, problem.run(scalar(0), scalar(1), null), 0);
    }

    @Test
    void numbersAndAddressesComeBackFromAttributes() {
        cublasLtMatrixLayoutSetAttribute(problem.layoutD, CUBLASLT_MATRIX_LAYOUT_LD, wide(1L << 33), 8);
        assertEquals(1L << 33, longOf(it ->
            cublasLtMatrixLayoutGetAttribute(problem.layoutD, CUBLASLT_MATRIX_LAYOUT_LD, Pointer.to(it), 8, null)));
        assertEquals(8, longOf(size ->
            cublasLtMatmulPreferenceGetAttribute(preference(), CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, null, 0,
                size)));
        CUdeviceptr bias = device(4);
        problem.set(CUBLASLT_MATMUL_DESC_BIAS_POINTER, bias);
        assertEquals(bias, filled(new CUdeviceptr(), it ->
            cublasLtMatmulDescGetAttribute(problem.product, CUBLASLT_MATMUL_DESC_BIAS_POINTER, Pointer.to(it), 8,
                null)));
    }

    @Test
    void refusesAttributesThatAreShortOrLeadToAJavaArray() {
        refused(() -> cublasLtMatrixLayoutSetAttribute(problem.layoutD, CUBLASLT_MATRIX_LAYOUT_LD, number(8), 8),
            "'buf'");
        refused(() -> problem.set(CUBLASLT_MATMUL_DESC_BIAS_POINTER, scalar(1)), "'buf'", "must be on the device");
        refused(() -> cublasLtMatmulDescSetAttribute(problem.product, CUBLASLT_MATMUL_DESC_BIAS_POINTER, device(8), 8),
            "'buf'");
    }

    @Test
    void refusesFactorsThatContradictTheDescriptor() {
        refused(() -> problem.run(scalar(1), device(4), null), "'beta'", "pointer mode");
        problem.set(CUBLASLT_MATMUL_DESC_SCALE_TYPE, CUDA_R_64F);
        refused(() -> problem.run(scalar(1), scalar(1), null), "'alpha'");
        problem.set(CUBLASLT_MATMUL_DESC_POINTER_MODE, CUBLASLT_POINTER_MODE_DEVICE_VECTOR);
        refused(() -> problem.run(device(8 * M), scalar(1), null), "'beta'", "pointer mode");
    }

    @Test
    void logsAndChecksExtentsUnderDebug(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("lt.log");
        String heard = ChildJvm.of(Debugging.class).property("jcuda.debug", "true").run(file.toString());
        contains(heard, "heard cublasLtMatmul");
        assertFalse(heard.contains("heard cublasLtMatmulPreferenceCreate"), heard);
        assertTrue(Files.exists(file));
    }

    /** The log's settings last as long as the process. */
    static final class Debugging {
        public static void main(String[] arguments) {
            Device.makeCurrent();
            Problem problem = new Problem(CUDA_R_32F);
            cublasLtLoggerOpenFile(arguments[0]);
            cublasLtLoggerSetCallback((level, name, message) -> System.out.println("heard " + name));
            cublasLtLoggerSetLevel(1);
            cublasLtLoggerSetMask(31);
            problem.run(scalar(1), scalar(0), null);
            cublasLtLoggerForceDisable();
            preference();

            cublasLtMatrixLayoutSetAttribute(problem.layoutB, CUBLASLT_MATRIX_LAYOUT_LD, wide(K + 1), 8);
            refused(() -> problem.run(scalar(1), scalar(0), null), "'B'", "needs " + 4 * (K * N + N - 1) + " bytes");
        }
    }
}
