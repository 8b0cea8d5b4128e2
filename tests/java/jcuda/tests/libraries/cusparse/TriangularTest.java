package jcuda.tests.libraries.cusparse;

import static jcuda.jcusparse.JCusparse.cusparseSpMatSetAttribute;
import static jcuda.jcusparse.JCusparse.cusparseXbsrsm2_zeroPivot;
import static jcuda.jcusparse.JCusparse.cusparseXbsrsv2_zeroPivot;
import static jcuda.jcusparse.cusparseFillMode.CUSPARSE_FILL_MODE_LOWER;
import static jcuda.jcusparse.cusparseSpMatAttribute.CUSPARSE_SPMAT_FILL_MODE;
import static jcuda.jcusparse.cusparseSpSVUpdate.CUSPARSE_SPSV_UPDATE_GENERAL;
import static jcuda.tests.libraries.cusparse.Compressed.csr;
import static jcuda.tests.libraries.cusparse.Dense.LOWER;
import static jcuda.tests.libraries.cusparse.Dense.byColumn;
import static jcuda.tests.libraries.cusparse.Dense.counting;
import static jcuda.tests.libraries.cusparse.Dense.sum;
import static jcuda.tests.libraries.cusparse.Dense.times;
import static jcuda.tests.libraries.cusparse.Sparse.AS_IS;
import static jcuda.tests.libraries.cusparse.Sparse.BY_ROW;
import static jcuda.tests.libraries.cusparse.Sparse.DEFAULT;
import static jcuda.tests.libraries.cusparse.Sparse.LEVELS;
import static jcuda.tests.libraries.cusparse.Sparse.buffer;
import static jcuda.tests.libraries.cusparse.Sparse.denseMatrix;
import static jcuda.tests.libraries.cusparse.Sparse.denseVector;
import static jcuda.tests.libraries.cusparse.Sparse.general;
import static jcuda.tests.libraries.cusparse.Sparse.handle;
import static jcuda.tests.libraries.cusparse.Sparse.hostInt;
import static jcuda.tests.libraries.cusparse.Sparse.made;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.jcusparse.JCusparse;
import jcuda.jcusparse.bsrsm2Info;
import jcuda.jcusparse.bsrsv2Info;
import jcuda.jcusparse.cusparseConstSpMatDescr;
import jcuda.jcusparse.cusparseHandle;
import jcuda.jcusparse.cusparseSpMatDescr;
import jcuda.jcusparse.cusparseSpSMDescr;
import jcuda.jcusparse.cusparseSpSVDescr;
import jcuda.tests.support.Device;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsGpu;

/** Triangular systems, made by multiplying a known solution. */
@NeedsDevice
class TriangularTest {
    private static final double[][] ONE = counting(8, 1);
    private static final double[][] THREE = counting(8, 3);

    private final cusparseHandle handle = handle();

    @EachPrecision
    void oneRightHandSide(Precision p) {
        cusparseSpSVDescr state =
            made(new cusparseSpSVDescr(), JCusparse::cusparseSpSV_createDescr, JCusparse::cusparseSpSV_destroyDescr);
        CUdeviceptr y = p.zeros(8);
        assertSolves(p, "SpSV", ONE, y, state, Arrays.asList(handle, AS_IS, p.scalar(2), lower(p),
            denseVector(p, 8, rightHandSides(p, ONE)).asConst(), denseVector(p, 8, y), p.type, DEFAULT, state));
    }

    @EachPrecision
    void severalRightHandSides(Precision p) {
        cusparseSpSMDescr state =
            made(new cusparseSpSMDescr(), JCusparse::cusparseSpSM_createDescr, JCusparse::cusparseSpSM_destroyDescr);
        CUdeviceptr c = p.zeros(24);
        assertSolves(p, "SpSM", THREE, c, state, Arrays.asList(handle, AS_IS, AS_IS, p.scalar(2), lower(p),
            denseMatrix(p, 8, 3, rightHandSides(p, THREE)).asConst(), denseMatrix(p, 8, 3, c), p.type, DEFAULT, state));
    }

    @EachPrecision
    @NeedsGpu
    void blocksAndOneRightHandSide(Precision p) {
        bsrsv2Info info =
            made(new bsrsv2Info(), JCusparse::cusparseCreateBsrsv2Info, JCusparse::cusparseDestroyBsrsv2Info);
        Compressed a = new Compressed(p, LOWER, 2, 2);
        List<Object> sizes = Arrays.asList(handle, BY_ROW, AS_IS, a.rows, a.count);
        List<Object> matrix = Arrays.asList(general(), a.arrays(), 2, info);
        Pointer work = p.smallBuffer("?bsrsv2", sizes, matrix);
        CUdeviceptr x = p.zeros(8);
        p.call("?bsrsv2_analysis", sizes, matrix, LEVELS, work);
        p.call("?bsrsv2_solve", sizes, p.scalar(2), matrix, rightHandSides(p, ONE), x, LEVELS, work);
        assertEquals(-1, hostInt(it -> cusparseXbsrsv2_zeroPivot(handle, info, it)));
        p.assertHolds(byColumn(sum(2, ONE, 0, ONE)), x);
    }

    @EachPrecision
    @NeedsGpu
    void blocksAndSeveralRightHandSides(Precision p) {
        bsrsm2Info info =
            made(new bsrsm2Info(), JCusparse::cusparseCreateBsrsm2Info, JCusparse::cusparseDestroyBsrsm2Info);
        Compressed a = new Compressed(p, LOWER, 2, 2);
        List<Object> sizes = Arrays.asList(handle, BY_ROW, AS_IS, AS_IS, a.rows, 3, a.count);
        List<Object> matrix = Arrays.asList(general(), a.arrays(), 2, info);
        Pointer work = p.smallBuffer("?bsrsm2", sizes, matrix);
        CUdeviceptr x = p.zeros(24);
        p.call("?bsrsm2_analysis", sizes, matrix, LEVELS, work);
        p.call("?bsrsm2_solve", sizes, p.scalar(2), matrix, rightHandSides(p, THREE), 8, x, 8, LEVELS, work);
        assertEquals(-1, hostInt(it -> cusparseXbsrsm2_zeroPivot(handle, info, it)));
        p.assertHolds(byColumn(sum(2, THREE, 0, THREE)), x);
    }

    private static cusparseConstSpMatDescr lower(Precision p) {
        cusparseSpMatDescr a = csr(p, LOWER).describe();
        cusparseSpMatSetAttribute(a, CUSPARSE_SPMAT_FILL_MODE, Pointer.to(new int[] {CUSPARSE_FILL_MODE_LOWER}), 4);
        return a.asConst();
    }

    private static Pointer rightHandSides(Precision p, double[][] solution) {
        return p.upload(byColumn(times(LOWER, solution)));
    }

    /** The system's alpha is 2. Doubling the matrix makes up for that. */
    private void assertSolves(Precision p, String routine, double[][] solution, CUdeviceptr result, Object state,
        List<Object> system) {
        p.call(routine + "_analysis", system, buffer(size -> p.call(routine + "_bufferSize", system, size)));
        p.call(routine + "_solve", system);
        p.assertHolds(byColumn(sum(2, solution, 0, solution)), result);
        if (Device.isGpu()) {
            Pointer doubled = csr(p, sum(2, LOWER, 0, LOWER)).values;
            p.call(routine + "_updateMatrix", handle, state, doubled, CUSPARSE_SPSV_UPDATE_GENERAL);
            p.call(routine + "_solve", system);
            p.assertHolds(byColumn(solution), result);
        }
    }
}
