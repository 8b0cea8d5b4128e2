package jcuda.tests.libraries.cusparse;

import static jcuda.jcusparse.JCusparse.cusparseXcsrgeam2Nnz;
import static jcuda.tests.libraries.cusparse.Compressed.csr;
import static jcuda.tests.libraries.cusparse.Compressed.emptyLike;
import static jcuda.tests.libraries.cusparse.Dense.LOWER;
import static jcuda.tests.libraries.cusparse.Dense.WIDE;
import static jcuda.tests.libraries.cusparse.Dense.assertClose;
import static jcuda.tests.libraries.cusparse.Dense.byColumn;
import static jcuda.tests.libraries.cusparse.Dense.counting;
import static jcuda.tests.libraries.cusparse.Dense.sum;
import static jcuda.tests.libraries.cusparse.Dense.times;
import static jcuda.tests.libraries.cusparse.Dense.transposed;
import static jcuda.tests.libraries.cusparse.Dense.where;
import static jcuda.tests.libraries.cusparse.Sparse.AS_IS;
import static jcuda.tests.libraries.cusparse.Sparse.BY_ROW;
import static jcuda.tests.libraries.cusparse.Sparse.ZERO;
import static jcuda.tests.libraries.cusparse.Sparse.general;
import static jcuda.tests.libraries.cusparse.Sparse.handle;
import static jcuda.tests.libraries.cusparse.Sparse.hostInt;
import static jcuda.tests.support.Memory.upload;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.jcusparse.cusparseHandle;
import jcuda.jcusparse.cusparseMatDescr;
import jcuda.tests.support.NeedsGpu;

/** The products and sums that take a matrix as separate arrays. Alpha is 2, and beta is 3. */
@NeedsGpu
class OlderProductsTest {
    private static final double[][] X = counting(8, 1);
    private static final double[][] Y = counting(4, 1);

    private final cusparseHandle handle = handle();

    @EachPrecision
    void denseMatrixTimesSparseVector(Precision p) {
        CUdeviceptr y = p.upload(byColumn(Y));
        Pointer work = p.smallBuffer("?gemvi", handle, AS_IS, 4, 8, 2);
        p.call("?gemvi", handle, AS_IS, 4, 8, p.scalar(2), p.upload(byColumn(WIDE)), 4, 2, p.upload(1, 7), upload(0, 6),
            p.scalar(3), y, ZERO, work);
        p.assertHolds(byColumn(sum(2, times(WIDE, where(X, (row, column) -> row % 6 == 0)), 3, Y)), y);
    }

    @EachPrecision
    void blocksTimesVector(Precision p) {
        Compressed a = new Compressed(p, WIDE, 2, 2);
        CUdeviceptr y = p.upload(byColumn(Y));
        p.call("?bsrmv", handle, BY_ROW, AS_IS, 2, 4, a.count, p.scalar(2), general(), a.arrays(), 2,
            p.upload(byColumn(X)), p.scalar(3), y);
        p.assertHolds(byColumn(sum(2, times(WIDE, X), 3, Y)), y);
    }

    @EachPrecision
    void theLastRowOfBlocksTimesVector(Precision p) {
        Compressed a = new Compressed(p, WIDE, 2, 2);
        CUdeviceptr y = p.upload(byColumn(Y));
        p.call("?bsrxmv", handle, BY_ROW, AS_IS, 1, 2, 4, a.count, p.scalar(2), general(), a.values, upload(1),
            a.offsets,
            a.offsets.withByteOffset(4), a.indices, 2, p.upload(byColumn(X)), p.scalar(3), y);
        double[] whole = byColumn(sum(2, times(WIDE, X), 3, Y));
        p.assertHolds(new double[] {1, 2, whole[2], whole[3]}, y);
    }

    @EachPrecision
    void blocksTimesMatrix(Precision p) {
        Compressed a = new Compressed(p, WIDE, 2, 2);
        CUdeviceptr c = p.upload(byColumn(counting(4, 3)));
        p.call("?bsrmm", handle, BY_ROW, AS_IS, AS_IS, 2, 3, 4, a.count, p.scalar(2), general(), a.arrays(), 2,
            p.upload(byColumn(counting(8, 3))), 8, p.scalar(3), c, 4);
        p.assertHolds(byColumn(sum(2, times(WIDE, counting(8, 3)), 3, counting(4, 3))), c);
    }

    @EachPrecision
    void sumOfTwoMatrices(Precision p) {
        Compressed a = csr(p, LOWER);
        Compressed b = csr(p, transposed(LOWER));
        Compressed c = emptyLike(p, LOWER, 1, 1);
        cusparseMatDescr kind = general();
        List<Object> operands = Arrays.asList(handle, 8, 8, p.scalar(2), kind, a.count, a.arrays(), p.scalar(3), kind,
            b.count, b.arrays(), kind, c.arrays());
        Pointer work = p.buffer("?csrgeam2", operands);
        assertEquals(22, hostInt(count -> cusparseXcsrgeam2Nnz(handle, 8, 8, kind, a.count, a.offsets, a.indices, kind,
            b.count, b.offsets, b.indices, kind, c.offsets, count, work)));
        p.call("?csrgeam2", operands, work);
        assertClose(sum(2, LOWER, 3, transposed(LOWER)), c.download());
    }
}
