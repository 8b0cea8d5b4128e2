package jcuda.tests.libraries.cusparse;

import static jcuda.cudaDataType.CUDA_R_64F;
import static jcuda.jcusparse.JCusparse.cusparseBsrSetStridedBatch;
import static jcuda.jcusparse.JCusparse.cusparseCooSetPointers;
import static jcuda.jcusparse.JCusparse.cusparseCooSetStridedBatch;
import static jcuda.jcusparse.JCusparse.cusparseCreateBlockedEll;
import static jcuda.jcusparse.JCusparse.cusparseCreateBsr;
import static jcuda.jcusparse.JCusparse.cusparseCreateConstBlockedEll;
import static jcuda.jcusparse.JCusparse.cusparseCreateConstCoo;
import static jcuda.jcusparse.JCusparse.cusparseCreateConstCsc;
import static jcuda.jcusparse.JCusparse.cusparseCreateConstCsr;
import static jcuda.jcusparse.JCusparse.cusparseCreateConstDnMat;
import static jcuda.jcusparse.JCusparse.cusparseCreateConstDnVec;
import static jcuda.jcusparse.JCusparse.cusparseCreateConstSpVec;
import static jcuda.jcusparse.JCusparse.cusparseCreateCoo;
import static jcuda.jcusparse.JCusparse.cusparseCreateCsc;
import static jcuda.jcusparse.JCusparse.cusparseCreateCsr;
import static jcuda.jcusparse.JCusparse.cusparseCreateSlicedEll;
import static jcuda.jcusparse.JCusparse.cusparseCreateSpVec;
import static jcuda.jcusparse.JCusparse.cusparseCscSetPointers;
import static jcuda.jcusparse.JCusparse.cusparseCsrSetPointers;
import static jcuda.jcusparse.JCusparse.cusparseCsrSetStridedBatch;
import static jcuda.jcusparse.JCusparse.cusparseDnMatGetStridedBatch;
import static jcuda.jcusparse.JCusparse.cusparseDnMatSetStridedBatch;
import static jcuda.jcusparse.JCusparse.cusparseDnMatSetValues;
import static jcuda.jcusparse.JCusparse.cusparseDnVecSetValues;
import static jcuda.jcusparse.JCusparse.cusparseSpMatGetAttribute;
import static jcuda.jcusparse.JCusparse.cusparseSpMatGetFormat;
import static jcuda.jcusparse.JCusparse.cusparseSpMatGetIndexBase;
import static jcuda.jcusparse.JCusparse.cusparseSpMatGetStridedBatch;
import static jcuda.jcusparse.JCusparse.cusparseSpMatSetAttribute;
import static jcuda.jcusparse.JCusparse.cusparseSpMatSetValues;
import static jcuda.jcusparse.JCusparse.cusparseSpVecGetIndexBase;
import static jcuda.jcusparse.JCusparse.cusparseSpVecSetValues;
import static jcuda.jcusparse.cusparseFillMode.CUSPARSE_FILL_MODE_UPPER;
import static jcuda.jcusparse.cusparseFormat.CUSPARSE_FORMAT_COO;
import static jcuda.jcusparse.cusparseFormat.CUSPARSE_FORMAT_SLICED_ELLPACK;
import static jcuda.jcusparse.cusparseIndexBase.CUSPARSE_INDEX_BASE_ONE;
import static jcuda.jcusparse.cusparseIndexType.CUSPARSE_INDEX_64I;
import static jcuda.jcusparse.cusparseOrder.CUSPARSE_ORDER_COL;
import static jcuda.jcusparse.cusparseOrder.CUSPARSE_ORDER_ROW;
import static jcuda.jcusparse.cusparseSpMatAttribute.CUSPARSE_SPMAT_FILL_MODE;
import static jcuda.tests.libraries.cusparse.Sparse.INT;
import static jcuda.tests.libraries.cusparse.Sparse.ZERO;
import static jcuda.tests.libraries.cusparse.Sparse.constantMatrix;
import static jcuda.tests.libraries.cusparse.Sparse.denseMatrix;
import static jcuda.tests.libraries.cusparse.Sparse.denseVector;
import static jcuda.tests.libraries.cusparse.Sparse.hostInt;
import static jcuda.tests.libraries.cusparse.Sparse.made;
import static jcuda.tests.libraries.cusparse.Sparse.sparseMatrix;
import static jcuda.tests.support.Memory.device;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.jcusparse.JCusparse;
import jcuda.jcusparse.cusparseConstDnMatDescr;
import jcuda.jcusparse.cusparseConstDnVecDescr;
import jcuda.jcusparse.cusparseConstSpVecDescr;
import jcuda.jcusparse.cusparseDnMatDescr;
import jcuda.jcusparse.cusparseDnVecDescr;
import jcuda.jcusparse.cusparseSpMatDescr;
import jcuda.jcusparse.cusparseSpVecDescr;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsGpu;
import org.junit.jupiter.api.Test;

/** Each descriptor of the generic API gives back what it was made of. */
@NeedsDevice
class DescriptorsTest {
    private static final int LONG = CUSPARSE_INDEX_64I;
    private static final int ONE = CUSPARSE_INDEX_BASE_ONE;
    private static final int TYPE = CUDA_R_64F;

    private final Pointer a = device(1024);
    private final Pointer b = device(1024);
    private final Pointer c = device(1024);

    @Test
    void sparseVectors() {
        cusparseSpVecDescr vector = made(new cusparseSpVecDescr(),
            it -> cusparseCreateSpVec(it, 9, 4, a, b, LONG, ONE, TYPE), JCusparse::cusparseDestroySpVec);
        cusparseConstSpVecDescr constant = made(new cusparseConstSpVecDescr(),
            it -> cusparseCreateConstSpVec(it, 9, 4, a, b, LONG, ONE, TYPE), JCusparse::cusparseDestroySpVec);
        assertGives("SpVecGet", vector, constant, 9L, 4L, a, b, LONG, ONE, TYPE);
        assertEquals(ONE, intOf(it -> cusparseSpVecGetIndexBase(constant, it)));
        cusparseSpVecSetValues(vector, c);
        assertGives("SpVecGetValues", vector, vector.asConst(), c);
    }

    @Test
    void denseVectors() {
        cusparseDnVecDescr vector = denseVector(Precision.D, 9, a);
        cusparseConstDnVecDescr constant = made(new cusparseConstDnVecDescr(),
            it -> cusparseCreateConstDnVec(it, 9, a, TYPE), JCusparse::cusparseDestroyDnVec);
        assertGives("DnVecGet", vector, constant, 9L, a, TYPE);
        cusparseDnVecSetValues(vector, c);
        assertGives("DnVecGetValues", vector, vector.asConst(), c);
    }

    @Test
    void denseMatrices() {
        cusparseDnMatDescr matrix = denseMatrix(Precision.D, 3, 5, a);
        cusparseConstDnMatDescr constant = made(new cusparseConstDnMatDescr(),
            it -> cusparseCreateConstDnMat(it, 3, 5, 3, a, TYPE, CUSPARSE_ORDER_COL), JCusparse::cusparseDestroyDnMat);
        assertGives("DnMatGet", matrix, constant, 3L, 5L, 3L, a, TYPE, CUSPARSE_ORDER_COL);
        cusparseDnMatSetValues(matrix, c);
        assertGives("DnMatGetValues", matrix, matrix.asConst(), c);
        cusparseDnMatSetStridedBatch(matrix, 2, 20);
        assertEquals(20, longOf(stride ->
            assertEquals(2, intOf(count -> cusparseDnMatGetStridedBatch(matrix, count, stride)))));
    }

    @Test
    void compressedRows() {
        cusparseSpMatDescr matrix = sparseMatrix(it -> cusparseCreateCsr(it, 3, 5, 4, c, a, b, LONG, LONG, ONE, TYPE));
        cusparseCsrSetPointers(matrix, a, b, c);
        assertGives("CsrGet", matrix,
            constantMatrix(it -> cusparseCreateConstCsr(it, 3, 5, 4, a, b, c, LONG, LONG, ONE, TYPE)),
            3L, 5L, 4L, a, b, c, LONG, LONG, ONE, TYPE);
        cusparseCsrSetStridedBatch(matrix, 2, 4, 4);
        assertEquals(2, intOf(it -> cusparseSpMatGetStridedBatch(matrix, it)));
    }

    @Test
    void compressedColumns() {
        cusparseSpMatDescr matrix = sparseMatrix(it -> cusparseCreateCsc(it, 3, 5, 4, c, a, b, INT, INT, ONE, TYPE));
        cusparseCscSetPointers(matrix, a, b, c);
        assertGives("CscGet", matrix,
            constantMatrix(it -> cusparseCreateConstCsc(it, 3, 5, 4, a, b, c, INT, INT, ONE, TYPE)),
            3L, 5L, 4L, a, b, c, INT, INT, ONE, TYPE);
    }

    @Test
    void coordinates() {
        cusparseSpMatDescr matrix = sparseMatrix(it -> cusparseCreateCoo(it, 3, 5, 4, c, a, b, INT, ONE, TYPE));
        cusparseCooSetPointers(matrix, a, b, c);
        assertGives("CooGet", matrix,
            constantMatrix(it -> cusparseCreateConstCoo(it, 3, 5, 4, a, b, c, INT, ONE, TYPE)),
            3L, 5L, 4L, a, b, c, INT, ONE, TYPE);
        cusparseCooSetStridedBatch(matrix, 3, 4);
        assertEquals(3, intOf(it -> cusparseSpMatGetStridedBatch(matrix, it)));
    }

    @Test
    void whatAllSparseMatricesHave() {
        cusparseSpMatDescr matrix = sparseMatrix(it -> cusparseCreateCoo(it, 3, 5, 4, a, b, c, INT, ONE, TYPE));
        assertEquals(CUSPARSE_FORMAT_COO, intOf(it -> cusparseSpMatGetFormat(matrix, it)));
        assertEquals(ONE, intOf(it -> cusparseSpMatGetIndexBase(matrix, it)));
        cusparseSpMatSetValues(matrix, a);
        assertGives("SpMatGetValues", matrix, matrix.asConst(), a);
        cusparseSpMatSetAttribute(matrix, CUSPARSE_SPMAT_FILL_MODE, Pointer.to(new int[] {CUSPARSE_FILL_MODE_UPPER}),
            4);
        assertEquals(CUSPARSE_FILL_MODE_UPPER,
            hostInt(it -> cusparseSpMatGetAttribute(matrix, CUSPARSE_SPMAT_FILL_MODE, it, 4)));
    }

    @Test
    @NeedsGpu
    void blocksAndSlices() {
        assertGives("BlockedEllGet",
            sparseMatrix(it -> cusparseCreateBlockedEll(it, 6, 8, 2, 4, a, b, INT, ZERO, TYPE)),
            constantMatrix(it -> cusparseCreateConstBlockedEll(it, 6, 8, 2, 4, a, b, INT, ZERO, TYPE)),
            6L, 8L, 2L, 4L, a, b, INT, ZERO, TYPE);
        cusparseSpMatDescr blocks =
            sparseMatrix(it -> cusparseCreateBsr(it, 3, 5, 4, 2, 2, a, b, c, INT, INT, ZERO, TYPE, CUSPARSE_ORDER_ROW));
        cusparseBsrSetStridedBatch(blocks, 2, 4, 4, 16);
        assertEquals(2, intOf(it -> cusparseSpMatGetStridedBatch(blocks, it)));
        cusparseSpMatDescr slices =
            sparseMatrix(it -> cusparseCreateSlicedEll(it, 4, 5, 6, 8, 2, a, b, c, INT, INT, ZERO, TYPE));
        assertEquals(CUSPARSE_FORMAT_SLICED_ELLPACK, intOf(it -> cusparseSpMatGetFormat(slices, it)));
    }

    /** Calls a getter and its twin for constant descriptors. The type of each expected value decides its holder. */
    private static void assertGives(String getter, Object plain, Object constant, Object... expected) {
        for (Object descriptor : new Object[] {plain, constant}) {
            List<Object> holders = Arrays.stream(expected).map(DescriptorsTest::holderFor).collect(Collectors.toList());
            Precision.D.call(descriptor == plain ? getter : "Const" + getter, descriptor, holders);
            assertArrayEquals(expected,
                holders.stream().map(it -> it instanceof Pointer ? it : Array.get(it, 0)).toArray());
        }
    }

    private static Object holderFor(Object value) {
        return value instanceof Pointer ? new CUdeviceptr() : value instanceof Long ? new long[1] : new int[1];
    }
}
