package jcuda.tests.libraries.cusparse;

import static jcuda.jcusparse.JCusparse.cusparseCreateDnMat;
import static jcuda.jcusparse.JCusparse.cusparseCreateDnVec;
import static jcuda.jcusparse.JCusparse.cusparseCreateSpVec;
import static jcuda.jcusparse.cusparseDirection.CUSPARSE_DIRECTION_ROW;
import static jcuda.jcusparse.cusparseIndexBase.CUSPARSE_INDEX_BASE_ZERO;
import static jcuda.jcusparse.cusparseIndexType.CUSPARSE_INDEX_32I;
import static jcuda.jcusparse.cusparseOperation.CUSPARSE_OPERATION_NON_TRANSPOSE;
import static jcuda.jcusparse.cusparseOrder.CUSPARSE_ORDER_COL;
import static jcuda.jcusparse.cusparseSolvePolicy.CUSPARSE_SOLVE_POLICY_USE_LEVEL;
import static jcuda.tests.libraries.cusparse.Dense.byColumn;
import static jcuda.tests.support.Memory.device;
import static jcuda.tests.support.Memory.upload;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.jcusparse.JCusparse;
import jcuda.jcusparse.cusparseConstSpMatDescr;
import jcuda.jcusparse.cusparseDnMatDescr;
import jcuda.jcusparse.cusparseDnVecDescr;
import jcuda.jcusparse.cusparseHandle;
import jcuda.jcusparse.cusparseMatDescr;
import jcuda.jcusparse.cusparseSpMatDescr;
import jcuda.jcusparse.cusparseSpVecDescr;
import jcuda.tests.support.Cleanup;

/** Objects of cuSPARSE that last until the end of a test, and short names for its most common constants. */
final class Sparse {
    static final int INT = CUSPARSE_INDEX_32I;
    static final int ZERO = CUSPARSE_INDEX_BASE_ZERO;
    static final int AS_IS = CUSPARSE_OPERATION_NON_TRANSPOSE;
    static final int BY_ROW = CUSPARSE_DIRECTION_ROW;
    static final int LEVELS = CUSPARSE_SOLVE_POLICY_USE_LEVEL;
    /** The algorithm that cuSPARSE chooses, in every class of algorithms of the generic API. */
    static final int DEFAULT = 0;

    private Sparse() {
    }

    static <T> T made(T object, Consumer<T> create, Consumer<T> destroy) {
        JCusparse.setExceptionsEnabled(true);
        return Cleanup.made(object, create, destroy);
    }

    static cusparseHandle handle() {
        return made(new cusparseHandle(), JCusparse::cusparseCreate, JCusparse::cusparseDestroy);
    }

    static cusparseMatDescr general() {
        return made(new cusparseMatDescr(), JCusparse::cusparseCreateMatDescr, JCusparse::cusparseDestroyMatDescr);
    }

    static cusparseSpMatDescr sparseMatrix(Consumer<cusparseSpMatDescr> create) {
        return made(new cusparseSpMatDescr(), create, JCusparse::cusparseDestroySpMat);
    }

    static cusparseConstSpMatDescr constantMatrix(Consumer<cusparseConstSpMatDescr> create) {
        return made(new cusparseConstSpMatDescr(), create, JCusparse::cusparseDestroySpMat);
    }

    static cusparseSpVecDescr sparseVector(Precision precision, int size, int[] indices, Pointer values) {
        return made(new cusparseSpVecDescr(),
            it -> cusparseCreateSpVec(it, size, indices.length, upload(indices), values, INT, ZERO, precision.type),
            JCusparse::cusparseDestroySpVec);
    }

    static cusparseDnVecDescr denseVector(Precision precision, int size, Pointer values) {
        return made(new cusparseDnVecDescr(), it -> cusparseCreateDnVec(it, size, values, precision.type),
            JCusparse::cusparseDestroyDnVec);
    }

    /** In column-major order, with no gaps. */
    static cusparseDnMatDescr denseMatrix(Precision precision, int rows, int columns, Pointer values) {
        return made(new cusparseDnMatDescr(),
            it -> cusparseCreateDnMat(it, rows, columns, rows, values, precision.type, CUSPARSE_ORDER_COL),
            JCusparse::cusparseDestroyDnMat);
    }

    static cusparseDnMatDescr denseMatrix(Precision precision, double[][] values) {
        return denseMatrix(precision, values.length, values[0].length, precision.upload(byColumn(values)));
    }

    /** Device memory of the size that a query tells. */
    static CUdeviceptr buffer(Consumer<long[]> query) {
        return device(Math.max(longOf(query), 1));
    }

    /** For the calls that tell a size when they get no buffer, and do their work when they get one. */
    static void askThenRun(BiConsumer<long[], Pointer> call) {
        long[] size = {0};
        call.accept(size, null);
        call.accept(size, device(Math.max(size[0], 1)));
    }

    /** The number that a call writes through a {@code Pointer} to the host. */
    static int hostInt(Consumer<Pointer> call) {
        return intOf(number -> call.accept(Pointer.to(number)));
    }
}
