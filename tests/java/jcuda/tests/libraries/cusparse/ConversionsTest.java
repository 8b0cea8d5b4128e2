package jcuda.tests.libraries.cusparse;

import static jcuda.jcusparse.JCusparse.cusparseCreateIdentityPermutation;
import static jcuda.jcusparse.JCusparse.cusparseXcoo2csr;
import static jcuda.jcusparse.JCusparse.cusparseXcoosortByColumn;
import static jcuda.jcusparse.JCusparse.cusparseXcoosortByRow;
import static jcuda.jcusparse.JCusparse.cusparseXcsr2bsrNnz;
import static jcuda.jcusparse.JCusparse.cusparseXcsr2coo;
import static jcuda.jcusparse.cusparseAction.CUSPARSE_ACTION_NUMERIC;
import static jcuda.jcusparse.cusparseCsr2CscAlg.CUSPARSE_CSR2CSC_ALG1;
import static jcuda.tests.libraries.cusparse.Compressed.csr;
import static jcuda.tests.libraries.cusparse.Compressed.emptyLike;
import static jcuda.tests.libraries.cusparse.Dense.WIDE;
import static jcuda.tests.libraries.cusparse.Dense.above;
import static jcuda.tests.libraries.cusparse.Dense.assertClose;
import static jcuda.tests.libraries.cusparse.Dense.byColumn;
import static jcuda.tests.libraries.cusparse.Dense.transposed;
import static jcuda.tests.libraries.cusparse.Precision.S;
import static jcuda.tests.libraries.cusparse.Sparse.BY_ROW;
import static jcuda.tests.libraries.cusparse.Sparse.ZERO;
import static jcuda.tests.libraries.cusparse.Sparse.buffer;
import static jcuda.tests.libraries.cusparse.Sparse.general;
import static jcuda.tests.libraries.cusparse.Sparse.handle;
import static jcuda.tests.libraries.cusparse.Sparse.hostInt;
import static jcuda.tests.libraries.cusparse.Sparse.made;
import static jcuda.tests.support.Memory.device;
import static jcuda.tests.support.Memory.ints;
import static jcuda.tests.support.Memory.upload;
import static jcuda.tests.support.Outputs.filled;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.jcusparse.JCusparse;
import jcuda.jcusparse.csru2csrInfo;
import jcuda.jcusparse.cusparseHandle;
import jcuda.jcusparse.cusparseMatDescr;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsGpu;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** From one format to another, and sorting. */
@NeedsDevice
class ConversionsTest {
    private final cusparseHandle handle = handle();
    private final cusparseMatDescr kind = general();

    @Test
    void rowOffsetsAndRowIndices() {
        CUdeviceptr rows = device(32);
        CUdeviceptr offsets = device(20);
        cusparseXcsr2coo(handle, csr(S, WIDE).offsets, 8, 4, rows, ZERO);
        assertArrayEquals(new int[] {0, 0, 0, 1, 1, 3, 3, 3}, ints(rows, 8));
        cusparseXcoo2csr(handle, rows, 8, 4, offsets, ZERO);
        assertArrayEquals(new int[] {0, 3, 5, 5, 8}, ints(offsets, 5));
    }

    @EachPrecision
    void transposition(Precision p) {
        Compressed result = emptyLike(p, transposed(WIDE), 1, 1);
        List<Object> conversion = Arrays.asList(handle, 4, 8, 8, csr(p, WIDE).arrays(), result.arrays(), p.type,
            CUSPARSE_ACTION_NUMERIC, ZERO, CUSPARSE_CSR2CSC_ALG1);
        p.call("Csr2cscEx2", conversion, buffer(size -> p.call("Csr2cscEx2_bufferSize", conversion, size)));
        assertClose(transposed(WIDE), result.download());
    }

    @ParameterizedTest
    @ValueSource(strings = {"Xcsrsort", "Xcscsort"})
    void sortingWithinRowsOrColumns(String routine) {
        CUdeviceptr indices = upload(2, 0, 1, 2, 1);
        CUdeviceptr order = identity(5);
        List<Object> pattern = Arrays.asList(upload(0, 3, 3, 5), indices);
        S.call(routine, handle, 3, 3, 5, kind, pattern, order, S.buffer(routine, handle, 3, 3, 5, pattern));
        assertArrayEquals(new int[] {0, 1, 2, 1, 2}, ints(indices, 5));
        assertArrayEquals(new int[] {1, 2, 0, 4, 3}, ints(order, 5));
    }

    @Test
    void sortingCoordinates() {
        CUdeviceptr rows = upload(2, 0, 1);
        CUdeviceptr columns = upload(1, 2, 0);
        CUdeviceptr order = identity(3);
        Pointer work = S.buffer("Xcoosort", handle, 3, 3, 3, rows, columns);
        cusparseXcoosortByRow(handle, 3, 3, 3, rows, columns, order, work);
        assertArrayEquals(new int[] {1, 2, 0}, ints(order, 3));
        cusparseXcoosortByColumn(handle, 3, 3, 3, rows, columns, order, work);
        assertArrayEquals(new int[] {1, 2, 0}, ints(rows, 3));
    }

    @EachPrecision
    @NeedsGpu
    void aSortThatIsUndone(Precision p) {
        Object info =
            made(new csru2csrInfo(), JCusparse::cusparseCreateCsru2csrInfo, JCusparse::cusparseDestroyCsru2csrInfo);
        CUdeviceptr values = p.upload(30, 10, 20);
        List<Object> matrix = Arrays.asList(values, upload(0, 3), upload(2, 0, 1), info);
        Pointer work = p.buffer("?csru2csr", handle, 1, 3, 3, matrix);
        p.call("?csru2csr", handle, 1, 3, 3, kind, matrix, work);
        p.assertHolds(new double[] {10, 20, 30}, values);
        p.call("?csr2csru", handle, 1, 3, 3, kind, matrix, work);
        p.assertHolds(new double[] {30, 10, 20}, values);
    }

    @EachPrecision
    @NeedsGpu
    void countingADenseMatrix(Precision p) {
        CUdeviceptr counts = device(16);
        assertEquals(8,
            hostInt(all -> p.call("?nnz", handle, BY_ROW, 4, 8, kind, p.upload(byColumn(WIDE)), 4, counts, all)));
        assertArrayEquals(new int[] {3, 2, 0, 3}, ints(counts, 4));
    }

    @EachPrecision
    @NeedsGpu
    void compression(Precision p) {
        Compressed a = csr(p, WIDE);
        Compressed c = emptyLike(p, WIDE, 1, 1);
        Pointer counts = device(16);
        Object tolerance = p.byValue(2.5);
        assertEquals(6,
            hostInt(all -> p.call("?nnz_compress", handle, 4, kind, a.values, a.offsets, counts, all, tolerance)));
        p.call("?csr2csr_compress", handle, 4, 8, kind, a.values, a.indices, a.offsets, 8, counts, c.values, c.indices,
            c.offsets, tolerance);
        assertClose(above(2.5, WIDE), c.download());
    }

    @EachPrecision
    @NeedsGpu
    void toSquareBlocksAndBack(Precision p) {
        Compressed a = csr(p, WIDE);
        Compressed blocks = emptyLike(p, WIDE, 2, 2);
        Compressed back = emptyLike(p, WIDE, 1, 1);
        assertEquals(5, hostInt(count ->
            cusparseXcsr2bsrNnz(handle, BY_ROW, 4, 8, kind, a.offsets, a.indices, 2, kind, blocks.offsets, count)));
        p.call("?csr2bsr", handle, BY_ROW, 4, 8, kind, a.arrays(), 2, kind, blocks.arrays());
        assertClose(WIDE, blocks.download());
        p.call("?bsr2csr", handle, BY_ROW, 2, 4, kind, blocks.arrays(), 2, kind, back.arrays());
        assertClose(WIDE, back.download());
    }

    @EachPrecision
    @NeedsGpu
    void toRectangularBlocksAndBack(Precision p) {
        Compressed a = csr(p, WIDE);
        Compressed blocks = emptyLike(p, WIDE, 2, 4);
        Compressed back = emptyLike(p, WIDE, 1, 1);
        List<Object> sizes = Arrays.asList(handle, BY_ROW, 4, 8, kind);
        Pointer work = p.smallBuffer("?csr2gebsr", sizes, a.arrays(), 2, 4);
        assertEquals(4,
            hostInt(count -> p.call("Xcsr2gebsrNnz", sizes, a.pattern(), kind, blocks.offsets, 2, 4, count, work)));
        p.call("?csr2gebsr", sizes, a.arrays(), kind, blocks.arrays(), 2, 4, work);
        assertClose(WIDE, blocks.download());
        p.call("?gebsr2csr", handle, BY_ROW, 2, 2, kind, blocks.arrays(), 2, 4, kind, back.arrays());
        assertClose(WIDE, back.download());
    }

    @EachPrecision
    @NeedsGpu
    void blocksOfAnotherShape(Precision p) {
        Compressed a = new Compressed(p, WIDE, 2, 2);
        Compressed c = emptyLike(p, WIDE, 2, 4);
        List<Object> sizes = Arrays.asList(handle, BY_ROW, 2, 4, a.count, kind);
        Pointer work = p.smallBuffer("?gebsr2gebsr", sizes, a.arrays(), 2, 2, 2, 4);
        assertEquals(4, hostInt(count ->
            p.call("Xgebsr2gebsrNnz", sizes, a.pattern(), 2, 2, kind, c.offsets, 2, 4, count, work)));
        p.call("?gebsr2gebsr", sizes, a.arrays(), 2, 2, kind, c.arrays(), 2, 4, work);
        assertClose(WIDE, c.download());
    }

    @EachPrecision
    @NeedsGpu
    void blocksByColumn(Precision p) {
        Compressed a = new Compressed(p, WIDE, 1, 2);
        Compressed c = emptyLike(p, transposed(WIDE), 2, 1);
        List<Object> matrix = Arrays.asList(handle, 4, 4, a.count, a.arrays(), 1, 2);
        p.call("?gebsr2gebsc", matrix, c.values, c.indices, c.offsets, CUSPARSE_ACTION_NUMERIC, ZERO,
            p.smallBuffer("?gebsr2gebsc", matrix));
        assertClose(transposed(WIDE), c.download());
    }

    private CUdeviceptr identity(int count) {
        return filled(device(4L * count), order -> cusparseCreateIdentityPermutation(handle, count, order));
    }
}
