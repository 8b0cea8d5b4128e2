package jcuda.tests.libraries.cusparse;

import static jcuda.cudaDataType.CUDA_R_32F;
import static jcuda.jcusparse.JCusparse.cusparseCreateDnVec;
import static jcuda.jcusparse.JCusparse.cusparseDestroyDnVec;
import static jcuda.jcusparse.JCusparse.cusparseDnVecGetValues;
import static jcuda.jcusparse.JCusparse.cusparseGetErrorName;
import static jcuda.jcusparse.JCusparse.cusparseGetErrorString;
import static jcuda.jcusparse.JCusparse.cusparseGetMatDiagType;
import static jcuda.jcusparse.JCusparse.cusparseGetMatFillMode;
import static jcuda.jcusparse.JCusparse.cusparseGetMatIndexBase;
import static jcuda.jcusparse.JCusparse.cusparseGetMatType;
import static jcuda.jcusparse.JCusparse.cusparseGetPointerMode;
import static jcuda.jcusparse.JCusparse.cusparseGetProperty;
import static jcuda.jcusparse.JCusparse.cusparseGetStream;
import static jcuda.jcusparse.JCusparse.cusparseGetVersion;
import static jcuda.jcusparse.JCusparse.cusparseLoggerForceDisable;
import static jcuda.jcusparse.JCusparse.cusparseLoggerOpenFile;
import static jcuda.jcusparse.JCusparse.cusparseLoggerSetCallback;
import static jcuda.jcusparse.JCusparse.cusparseLoggerSetLevel;
import static jcuda.jcusparse.JCusparse.cusparseLoggerSetMask;
import static jcuda.jcusparse.JCusparse.cusparseSetMatDiagType;
import static jcuda.jcusparse.JCusparse.cusparseSetMatFillMode;
import static jcuda.jcusparse.JCusparse.cusparseSetMatIndexBase;
import static jcuda.jcusparse.JCusparse.cusparseSetMatType;
import static jcuda.jcusparse.JCusparse.cusparseSetPointerMode;
import static jcuda.jcusparse.JCusparse.cusparseSetStream;
import static jcuda.jcusparse.cusparseDiagType.CUSPARSE_DIAG_TYPE_UNIT;
import static jcuda.jcusparse.cusparseFillMode.CUSPARSE_FILL_MODE_UPPER;
import static jcuda.jcusparse.cusparseIndexBase.CUSPARSE_INDEX_BASE_ONE;
import static jcuda.jcusparse.cusparseMatrixType.CUSPARSE_MATRIX_TYPE_TRIANGULAR;
import static jcuda.jcusparse.cusparsePointerMode.CUSPARSE_POINTER_MODE_DEVICE;
import static jcuda.jcusparse.cusparseStatus.CUSPARSE_STATUS_ZERO_PIVOT;
import static jcuda.libraryPropertyType.MAJOR_VERSION;
import static jcuda.libraryPropertyType.MINOR_VERSION;
import static jcuda.libraryPropertyType.PATCH_LEVEL;
import static jcuda.tests.libraries.cusparse.Sparse.general;
import static jcuda.tests.libraries.cusparse.Sparse.handle;
import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Memory.device;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Streams.stream;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import jcuda.Pointer;
import jcuda.jcusparse.JCusparse;
import jcuda.jcusparse.cusparseDnVecDescr;
import jcuda.jcusparse.cusparseHandle;
import jcuda.jcusparse.cusparseMatDescr;
import jcuda.runtime.cudaStream_t;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsGpu;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The handle, its settings, the log, and the older matrix descriptor. */
@NeedsDevice
class ContextTest {
    private final cusparseHandle handle = handle();

    @Test
    void tellsItsVersionInBothWays() {
        int expected = 1000 * intOf(it -> cusparseGetProperty(MAJOR_VERSION, it))
            + 100 * intOf(it -> cusparseGetProperty(MINOR_VERSION, it))
            + intOf(it -> cusparseGetProperty(PATCH_LEVEL, it));
        assertEquals(expected, intOf(it -> cusparseGetVersion(handle, it)));
    }

    @Test
    void namesAndDescribesAStatus() {
        assertEquals("CUSPARSE_STATUS_ZERO_PIVOT", cusparseGetErrorName(CUSPARSE_STATUS_ZERO_PIVOT));
        contains(cusparseGetErrorString(CUSPARSE_STATUS_ZERO_PIVOT).toLowerCase(Locale.ROOT), "pivot");
    }

    @Test
    void keepsItsStreamAndItsPointerMode() {
        cudaStream_t stream = new cudaStream_t(stream());
        cusparseSetStream(handle, stream);
        assertEquals(stream, filled(new cudaStream_t(), it -> cusparseGetStream(handle, it)));
        cusparseSetStream(handle, null);
        assertEquals(new cudaStream_t(), filled(stream, it -> cusparseGetStream(handle, it)));
        cusparseSetPointerMode(handle, CUSPARSE_POINTER_MODE_DEVICE);
        assertEquals(CUSPARSE_POINTER_MODE_DEVICE, intOf(it -> cusparseGetPointerMode(handle, it)));
    }

    @Test
    void aDescriptorsGettersReturnValuesAndNeverThrowThem() {
        cusparseMatDescr matrix = general();
        cusparseSetMatType(matrix, CUSPARSE_MATRIX_TYPE_TRIANGULAR);
        cusparseSetMatFillMode(matrix, CUSPARSE_FILL_MODE_UPPER);
        cusparseSetMatDiagType(matrix, CUSPARSE_DIAG_TYPE_UNIT);
        cusparseSetMatIndexBase(matrix, CUSPARSE_INDEX_BASE_ONE);
        assertEquals(CUSPARSE_MATRIX_TYPE_TRIANGULAR, cusparseGetMatType(matrix));
        assertEquals(CUSPARSE_FILL_MODE_UPPER, cusparseGetMatFillMode(matrix));
        assertEquals(CUSPARSE_DIAG_TYPE_UNIT, cusparseGetMatDiagType(matrix));
        assertEquals(CUSPARSE_INDEX_BASE_ONE, cusparseGetMatIndexBase(matrix));
    }

    @Test
    @NeedsGpu
    void logsToACallbackAndToAFileUntilItIsDisabled(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("sparse.log");
        String heard = ChildJvm.of(Logging.class).run(file.toString());
        contains(heard, "heard 5 cusparseCreateDnVec", "heard 5 cusparseDnVecGetValues");
        assertFalse(heard.contains("heard 5 cusparseDestroyDnVec"), heard);
        contains(new String(Files.readAllBytes(file), StandardCharsets.UTF_8), "cusparseCreateDnVec");
    }

    /** The log's settings last as long as the process. */
    static final class Logging {
        public static void main(String[] arguments) {
            JCusparse.setExceptionsEnabled(true);
            cusparseDnVecDescr vector = new cusparseDnVecDescr();
            Device.makeCurrent();
            cusparseLoggerOpenFile(arguments[0]);
            cusparseLoggerSetCallback((level, name, message) -> System.out.println("heard " + level + " " + name));
            cusparseLoggerSetLevel(5);
            cusparseCreateDnVec(vector, 1, device(4), CUDA_R_32F);
            cusparseLoggerSetMask(16);
            cusparseDnVecGetValues(vector, new Pointer());
            cusparseLoggerForceDisable();
            cusparseDestroyDnVec(vector);
        }
    }
}
