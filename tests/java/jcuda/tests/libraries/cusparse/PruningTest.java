package jcuda.tests.libraries.cusparse;

import static jcuda.tests.libraries.cusparse.Compressed.csr;
import static jcuda.tests.libraries.cusparse.Compressed.emptyLike;
import static jcuda.tests.libraries.cusparse.Dense.WIDE;
import static jcuda.tests.libraries.cusparse.Dense.above;
import static jcuda.tests.libraries.cusparse.Dense.assertClose;
import static jcuda.tests.libraries.cusparse.Dense.byColumn;
import static jcuda.tests.libraries.cusparse.Sparse.general;
import static jcuda.tests.libraries.cusparse.Sparse.handle;
import static jcuda.tests.libraries.cusparse.Sparse.hostInt;
import static jcuda.tests.libraries.cusparse.Sparse.made;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import jcuda.Pointer;
import jcuda.jcusparse.JCusparse;
import jcuda.jcusparse.cusparseHandle;
import jcuda.jcusparse.cusparseMatDescr;
import jcuda.jcusparse.pruneInfo;
import jcuda.tests.support.NeedsGpu;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Dropping small values. Each way must drop those up to 4, which are half of the stored ones. */
@NeedsGpu
class PruningTest {
    private final cusparseHandle handle = handle();
    private final cusparseMatDescr kind = general();

    @ParameterizedTest
    @EnumSource(names = {"H", "S", "D"})
    void aDenseMatrix(Precision p) {
        assertPrunes(p, "?pruneDense2csr", Arrays.asList(handle, 4, 8, p.upload(byColumn(WIDE)), 4), 100f * 28 / 32);
    }

    @ParameterizedTest
    @EnumSource(names = {"H", "S", "D"})
    void aSparseMatrix(Precision p) {
        assertPrunes(p, "?pruneCsr2csr", Arrays.asList(handle, 4, 8, 8, kind, csr(p, WIDE).arrays()), 50);
    }

    private void assertPrunes(Precision p, String family, List<Object> source, float percentage) {
        Object info = made(new pruneInfo(), JCusparse::cusparseCreatePruneInfo, JCusparse::cusparseDestroyPruneInfo);
        assertPrunes(p, family, "", Arrays.asList(source, p.scalar(4.5), kind), Collections.emptyList());
        assertPrunes(p, family, "ByPercentage", Arrays.asList(source, percentage, kind),
            Collections.singletonList(info));
    }

    private static void assertPrunes(Precision p, String family, String way, List<Object> start, List<Object> info) {
        Compressed c = emptyLike(p, WIDE, 1, 1);
        Pointer work = p.buffer(family + way, start, c.arrays(), info);
        assertEquals(4, hostInt(count -> p.call(family + "Nnz" + way, start, c.offsets, count, info, work)));
        p.call(family + way, start, c.arrays(), info, work);
        assertClose(above(4, WIDE), c.download());
    }
}
