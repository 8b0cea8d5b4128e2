package jcuda.tests.libraries.cusparse;

import static jcuda.jcusparse.JCusparse.cusparseXcsrilu02_zeroPivot;
import static jcuda.tests.libraries.cusparse.Compressed.csr;
import static jcuda.tests.libraries.cusparse.Dense.DEFINITE;
import static jcuda.tests.libraries.cusparse.Dense.LOWER;
import static jcuda.tests.libraries.cusparse.Dense.assertClose;
import static jcuda.tests.libraries.cusparse.Dense.byColumn;
import static jcuda.tests.libraries.cusparse.Dense.byRow;
import static jcuda.tests.libraries.cusparse.Dense.counting;
import static jcuda.tests.libraries.cusparse.Dense.of;
import static jcuda.tests.libraries.cusparse.Dense.times;
import static jcuda.tests.libraries.cusparse.Dense.where;
import static jcuda.tests.libraries.cusparse.Precision.D;
import static jcuda.tests.libraries.cusparse.Sparse.BY_ROW;
import static jcuda.tests.libraries.cusparse.Sparse.LEVELS;
import static jcuda.tests.libraries.cusparse.Sparse.general;
import static jcuda.tests.libraries.cusparse.Sparse.handle;
import static jcuda.tests.libraries.cusparse.Sparse.hostInt;
import static jcuda.tests.libraries.cusparse.Sparse.made;
import static jcuda.tests.support.Expect.cudaError;
import static jcuda.tests.support.Memory.device;
import static jcuda.tests.support.Memory.ints;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.jcusparse.JCusparse;
import jcuda.jcusparse.bsric02Info;
import jcuda.jcusparse.bsrilu02Info;
import jcuda.jcusparse.csric02Info;
import jcuda.jcusparse.csrilu02Info;
import jcuda.jcusparse.cusparseColorInfo;
import jcuda.jcusparse.cusparseHandle;
import jcuda.tests.support.NeedsGpu;
import org.junit.jupiter.api.Test;

/** Incomplete factorizations, banded systems and colouring. */
@NeedsGpu
class PreconditionersTest {
    /** Its second pivot becomes zero. */
    private static final double[][] SINGULAR = {{1, 2}, {3, 6}};

    private final cusparseHandle handle = handle();

    @EachPrecision
    void incompleteLu(Precision p) {
        for (double[][] factors : new double[][][] {factor(p, "csrilu02", csrLu(), DEFINITE),
            factor(p, "bsrilu02", bsrLu(), DEFINITE)}) {
            double[][] lower = of(8, 8, (row, column) -> row > column ? factors[row][column] : row == column ? 1 : 0);
            assertClose(DEFINITE, times(lower, where(factors, (row, column) -> row <= column)));
        }
    }

    @EachPrecision
    void incompleteCholesky(Precision p) {
        Object csr =
            made(new csric02Info(), JCusparse::cusparseCreateCsric02Info, JCusparse::cusparseDestroyCsric02Info);
        Object bsr =
            made(new bsric02Info(), JCusparse::cusparseCreateBsric02Info, JCusparse::cusparseDestroyBsric02Info);
        assertClose(LOWER, where(factor(p, "csric02", csr, DEFINITE), (row, column) -> row >= column));
        assertClose(LOWER, where(factor(p, "bsric02", bsr, DEFINITE), (row, column) -> row >= column));
    }

    @Test
    void aZeroPivotsPositionArrivesWithTheFailure() {
        csrilu02Info info = csrLu();
        cudaError("CUSPARSE_STATUS_ZERO_PIVOT", () -> factor(D, "csrilu02", info, SINGULAR));
        assertEquals(1, hostInt(position ->
            cudaError("CUSPARSE_STATUS_ZERO_PIVOT", () -> cusparseXcsrilu02_zeroPivot(handle, info, position))));
    }

    @EachPrecision
    void aBoostOutlivesTheCallThatSetsIt(Precision p) {
        for (Object info : new Object[] {csrLu(), bsrLu()}) {
            String routine = info instanceof csrilu02Info ? "csrilu02" : "bsrilu02";
            p.call("?" + routine + "_numericBoost", handle, info, 1, D.scalar(1e-3), p.scalar(0.25));
            assertClose(new double[][] {{1, 2}, {3, 0.25}}, factor(p, routine, info, SINGULAR));
        }
    }

    @EachPrecision
    void oneTridiagonalSystem(Precision p) {
        for (String routine : new String[] {"?gtsv2", "?gtsv2_nopivot"}) {
            CUdeviceptr b = p.upload(byColumn(times(DEFINITE, counting(8, 2))));
            List<Object> system = Arrays.asList(handle, 8, 2, diagonals(p, DEFINITE, 1, Dense::byColumn), b, 8);
            p.call(routine, system, p.buffer(routine, system));
            p.assertHolds(byColumn(counting(8, 2)), b);
        }
    }

    @EachPrecision
    void tridiagonalSystemsOneAfterAnother(Precision p) {
        CUdeviceptr x = p.upload(byColumn(times(DEFINITE, counting(8, 2))));
        List<Object> system = Arrays.asList(handle, 8, diagonals(p, DEFINITE, 1, Dense::byColumn), x, 2, 8);
        p.call("?gtsv2StridedBatch", system, p.buffer("?gtsv2StridedBatch", system));
        p.assertHolds(byColumn(counting(8, 2)), x);
    }

    @EachPrecision
    void interleavedSystems(Precision p) {
        double[][] five = of(8, 8, (row, column) -> DEFINITE[row][column] + (Math.abs(row - column) == 2 ? 1 : 0));
        for (int reach = 1; reach <= 2; reach++) {
            double[][] a = reach == 1 ? DEFINITE : five;
            String routine = reach == 1 ? "?gtsvInterleavedBatch" : "?gpsvInterleavedBatch";
            CUdeviceptr x = p.upload(byRow(times(a, counting(8, 2))));
            List<Object> system = Arrays.asList(handle, 0, 8, diagonals(p, a, reach, Dense::byRow), x, 2);
            p.call(routine, system, p.buffer(routine, system));
            p.assertHolds(byRow(counting(8, 2)), x);
        }
    }

    @EachPrecision
    void neighboursGetDifferentColours(Precision p) {
        Object info =
            made(new cusparseColorInfo(), JCusparse::cusparseCreateColorInfo, JCusparse::cusparseDestroyColorInfo);
        Compressed a = csr(p, DEFINITE);
        CUdeviceptr coloring = device(32);
        CUdeviceptr order = device(32);
        int count = hostInt(it ->
            p.call("?csrcolor", handle, 8, a.count, general(), a.arrays(), p.real().scalar(1), it, coloring, order,
                info));
        int[] colours = ints(coloring, 8);
        assertTrue(count >= 2 && IntStream.range(1, 8).allMatch(row -> colours[row] != colours[row - 1]));
        assertArrayEquals(IntStream.range(0, 8).toArray(), Arrays.stream(ints(order, 8)).sorted().toArray());
    }

    private static csrilu02Info csrLu() {
        return made(new csrilu02Info(), JCusparse::cusparseCreateCsrilu02Info, JCusparse::cusparseDestroyCsrilu02Info);
    }

    private static bsrilu02Info bsrLu() {
        return made(new bsrilu02Info(), JCusparse::cusparseCreateBsrilu02Info, JCusparse::cusparseDestroyBsrilu02Info);
    }

    private double[][] factor(Precision p, String routine, Object info, double[][] dense) {
        int side = routine.startsWith("bsr") ? 2 : 1;
        Compressed a = new Compressed(p, dense, side, side);
        List<Object> matrix = side == 1 ? Arrays.asList(handle, a.rows, a.count, general(), a.arrays(), info)
            : Arrays.asList(handle, BY_ROW, a.rows, a.count, general(), a.arrays(), side, info);
        Pointer work = p.smallBuffer("?" + routine, matrix);
        p.call("?" + routine + "_analysis", matrix, LEVELS, work);
        p.call("?" + routine, matrix, LEVELS, work);
        assertEquals(-1, hostInt(position -> p.call("X" + routine + "_zeroPivot", handle, info, position)));
        return a.download();
    }

    /** From the lowest to the highest, each twice, for a batch of two. */
    private static List<Object> diagonals(Precision p, double[][] a, int reach, Function<double[][], double[]> layout) {
        return IntStream.rangeClosed(-reach, reach)
            .mapToObj(shift -> of(8, 2, (row, copy) -> row + shift < 0 || row + shift > 7 ? 0 : a[row][row + shift]))
            .map(layout).map(p::upload).collect(Collectors.toList());
    }
}
