package jcuda.tests.libraries.cusparse;

import static jcuda.jcusparse.JCusparse.cusparseCreateConstBsr;
import static jcuda.jcusparse.JCusparse.cusparseCreateConstCoo;
import static jcuda.jcusparse.JCusparse.cusparseCreateConstCsc;
import static jcuda.jcusparse.JCusparse.cusparseCreateConstSlicedEll;
import static jcuda.jcusparse.JCusparse.cusparseCreateCsr;
import static jcuda.jcusparse.JCusparse.cusparseCreateDnMat;
import static jcuda.jcusparse.JCusparse.cusparseDenseToSparse_analysis;
import static jcuda.jcusparse.JCusparse.cusparseDenseToSparse_bufferSize;
import static jcuda.jcusparse.JCusparse.cusparseDenseToSparse_convert;
import static jcuda.jcusparse.JCusparse.cusparseSetPointerMode;
import static jcuda.jcusparse.JCusparse.cusparseSpGEMM_getNumProducts;
import static jcuda.jcusparse.JCusparse.cusparseSpGEMMreuse_compute;
import static jcuda.jcusparse.JCusparse.cusparseSpMMOp;
import static jcuda.jcusparse.JCusparse.cusparseSpMMOp_createPlan;
import static jcuda.jcusparse.JCusparse.cusparseSpMMOp_destroyPlan;
import static jcuda.jcusparse.JCusparse.cusparseSpMV;
import static jcuda.jcusparse.JCusparse.cusparseSparseToDense;
import static jcuda.jcusparse.JCusparse.cusparseSparseToDense_bufferSize;
import static jcuda.jcusparse.cusparseOperation.CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE;
import static jcuda.jcusparse.cusparseOrder.CUSPARSE_ORDER_ROW;
import static jcuda.jcusparse.cusparsePointerMode.CUSPARSE_POINTER_MODE_DEVICE;
import static jcuda.jcusparse.cusparseSpGEMMAlg.CUSPARSE_SPGEMM_ALG3;
import static jcuda.jcusparse.cusparseSpGEMMAlg.CUSPARSE_SPGEMM_DEFAULT;
import static jcuda.nvrtc.JNvrtc.nvrtcCompileProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcCreateProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcGetLTOIR;
import static jcuda.nvrtc.JNvrtc.nvrtcGetLTOIRSize;
import static jcuda.tests.libraries.cusparse.Compressed.csr;
import static jcuda.tests.libraries.cusparse.Compressed.emptyLike;
import static jcuda.tests.libraries.cusparse.Dense.WIDE;
import static jcuda.tests.libraries.cusparse.Dense.assertClose;
import static jcuda.tests.libraries.cusparse.Dense.byColumn;
import static jcuda.tests.libraries.cusparse.Dense.byRow;
import static jcuda.tests.libraries.cusparse.Dense.counting;
import static jcuda.tests.libraries.cusparse.Dense.sum;
import static jcuda.tests.libraries.cusparse.Dense.times;
import static jcuda.tests.libraries.cusparse.Dense.transposed;
import static jcuda.tests.libraries.cusparse.Dense.where;
import static jcuda.tests.libraries.cusparse.Precision.C;
import static jcuda.tests.libraries.cusparse.Precision.D;
import static jcuda.tests.libraries.cusparse.Precision.S;
import static jcuda.tests.libraries.cusparse.Sparse.AS_IS;
import static jcuda.tests.libraries.cusparse.Sparse.DEFAULT;
import static jcuda.tests.libraries.cusparse.Sparse.INT;
import static jcuda.tests.libraries.cusparse.Sparse.ZERO;
import static jcuda.tests.libraries.cusparse.Sparse.askThenRun;
import static jcuda.tests.libraries.cusparse.Sparse.buffer;
import static jcuda.tests.libraries.cusparse.Sparse.constantMatrix;
import static jcuda.tests.libraries.cusparse.Sparse.denseMatrix;
import static jcuda.tests.libraries.cusparse.Sparse.denseVector;
import static jcuda.tests.libraries.cusparse.Sparse.handle;
import static jcuda.tests.libraries.cusparse.Sparse.made;
import static jcuda.tests.libraries.cusparse.Sparse.sparseMatrix;
import static jcuda.tests.support.Memory.device;
import static jcuda.tests.support.Memory.floats;
import static jcuda.tests.support.Memory.upload;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.jcusparse.JCusparse;
import jcuda.jcusparse.cusparseConstSpMatDescr;
import jcuda.jcusparse.cusparseDnMatDescr;
import jcuda.jcusparse.cusparseDnVecDescr;
import jcuda.jcusparse.cusparseHandle;
import jcuda.jcusparse.cusparseSpGEMMDescr;
import jcuda.jcusparse.cusparseSpMMOpPlan;
import jcuda.jcusparse.cusparseSpMatDescr;
import jcuda.nvrtc.JNvrtc;
import jcuda.nvrtc.nvrtcProgram;
import jcuda.tests.support.Cleanup;
import jcuda.tests.support.Device;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsGpu;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The generic API's products, and its conversions from and to dense matrices. */
@NeedsDevice
class ProductsTest {
    private static final double[][] GRAM = times(WIDE, transposed(WIDE));

    private final cusparseHandle handle = handle();

    @EachPrecision
    void matrixTimesVectorInEachFormat(Precision p) {
        Compressed a = csr(p, WIDE);
        Compressed t = csr(p, transposed(WIDE));
        Pointer rows = upload(a.rowIndices());
        assertMultipliesVector(p, a.describe().asConst());
        assertMultipliesVector(p, constantMatrix(it ->
            cusparseCreateConstCsc(it, 4, 8, t.count, t.offsets, t.indices, t.values, INT, INT, ZERO, p.type)));
        assertMultipliesVector(p, constantMatrix(it ->
            cusparseCreateConstCoo(it, 4, 8, a.count, rows, a.indices, a.values, INT, ZERO, p.type)));
    }

    @Test
    @NeedsGpu
    void slicesTimesVector() {
        Pointer offsets = upload(0, 6, 12);
        Pointer columns = upload(0, 1, 2, 6, 7, -1, -1, 0, -1, 4, -1, 5);
        Pointer values = S.upload(1, 4, 2, 5, 3, 0, 0, 6, 0, 7, 0, 8);
        assertMultipliesVector(S, constantMatrix(it ->
            cusparseCreateConstSlicedEll(it, 4, 8, 8, 12, 2, offsets, columns, values, INT, INT, ZERO, S.type)));
    }

    @Test
    void complexScalarsOnTheDeviceAndAConjugatedMatrix() {
        Pointer i = upload(new float[] {0, 1});
        CUdeviceptr y = upload(new float[] {5, 0});
        cusparseSpMatDescr a = sparseMatrix(it ->
            cusparseCreateCsr(it, 1, 1, 1, upload(0, 1), upload(0), upload(new float[] {1, 2}), INT, INT, ZERO,
                C.type));
        cusparseSetPointerMode(handle, CUSPARSE_POINTER_MODE_DEVICE);
        cusparseSpMV(handle, CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE, i, a, denseVector(C, 1, C.upload(3)), i,
            denseVector(C, 1, y), C.type, DEFAULT, device(1 << 16));
        assertArrayEquals(new float[] {6, 8}, floats(y, 2));
    }

    @EachPrecision
    void matrixTimesMatrix(Precision p) {
        assertMultipliesMatrix(p, csr(p, WIDE).describe().asConst());
    }

    @Test
    @NeedsGpu
    void blocksTimesMatrix() {
        Compressed a = new Compressed(S, WIDE, 2, 2);
        assertMultipliesMatrix(S, constantMatrix(it -> cusparseCreateConstBsr(it, a.rows, a.columns, a.count, 2, 2,
            a.offsets, a.indices, a.values, INT, INT, ZERO, S.type, CUSPARSE_ORDER_ROW)));
    }

    @EachPrecision
    void sampledProduct(Precision p) {
        Compressed sample = csr(p, WIDE);
        List<Object> product =
            Arrays.asList(handle, AS_IS, AS_IS, p.scalar(2), denseMatrix(p, counting(4, 3)).asConst(),
            denseMatrix(p, counting(3, 8)).asConst(), p.scalar(3), sample.describe(), p.type, DEFAULT);
        runPreprocessed(p, "SDDMM", product);
        double[][] full = sum(2, times(counting(4, 3), counting(3, 8)), 3, WIDE);
        assertClose(where(full, (row, column) -> WIDE[row][column] != 0), sample.download());
    }

    @EachPrecision
    void denseToSparseAndBack(Precision p) {
        Compressed sparse = emptyLike(p, WIDE, 1, 1);
        cusparseSpMatDescr b = sparse.describe();
        cusparseDnMatDescr a = denseMatrix(p, WIDE);
        Pointer work = buffer(size -> cusparseDenseToSparse_bufferSize(handle, a, b, DEFAULT, size));
        cusparseDenseToSparse_analysis(handle, a, b, DEFAULT, work);
        sparse.receive(b, 8);
        cusparseDenseToSparse_convert(handle, a, b, DEFAULT, work);
        assertClose(WIDE, sparse.download());

        CUdeviceptr back = p.upload(byColumn(counting(4, 8)));
        cusparseDnMatDescr c = denseMatrix(p, 4, 8, back);
        cusparseSparseToDense(handle, b, c, DEFAULT,
            buffer(size -> cusparseSparseToDense_bufferSize(handle, b, c, DEFAULT, size)));
        p.assertHolds(byColumn(WIDE), back);
    }

    @ParameterizedTest
    @ValueSource(ints = {CUSPARSE_SPGEMM_DEFAULT, CUSPARSE_SPGEMM_ALG3})
    void sparseTimesSparse(int algorithm) {
        Compressed result = emptyLike(D, GRAM, 1, 1);
        cusparseSpMatDescr c = result.describe();
        cusparseSpGEMMDescr state = productState();
        List<Object> product = Arrays.asList(handle, AS_IS, AS_IS, D.scalar(1), csr(D, WIDE).describe().asConst(),
            csr(D, transposed(WIDE)).describe().asConst(), D.scalar(0), c, D.type, algorithm, state);
        askThenRun((size, work) -> D.call("SpGEMM_workEstimation", product, size, work));
        assertEquals(10, longOf(it -> cusparseSpGEMM_getNumProducts(state, it)));
        if (algorithm == CUSPARSE_SPGEMM_ALG3) {
            long[] second = {0};
            askThenRun((size, work) ->
                D.call("SpGEMM_estimateMemory", product, 0.5f, size, work, work == null ? null : second));
            D.call("SpGEMM_compute", product, second, buffer(size -> size[0] = second[0]));
        } else {
            askThenRun((size, work) -> D.call("SpGEMM_compute", product, size, work));
        }
        result.receive(c, 5);
        D.call("SpGEMM_copy", product);
        assertClose(GRAM, result.download());
    }

    @Test
    @NeedsGpu
    void sparseTimesSparseWithAKeptPattern() {
        Compressed result = emptyLike(D, GRAM, 1, 1);
        cusparseSpMatDescr a = csr(D, WIDE).describe();
        cusparseSpMatDescr b = csr(D, transposed(WIDE)).describe();
        cusparseSpMatDescr c = result.describe();
        cusparseSpGEMMDescr state = productState();
        List<Object> product = Arrays.asList(handle, AS_IS, AS_IS, a.asConst(), b.asConst(), c, DEFAULT, state);
        askThenRun((size, work) -> D.call("SpGEMMreuse_workEstimation", product, size, work));
        long[][] sizes = new long[3][1];
        D.call("SpGEMMreuse_nnz", product, sizes[0], null, sizes[1], null, sizes[2], null);
        D.call("SpGEMMreuse_nnz", product, Arrays.stream(sizes)
            .map(size -> Arrays.asList(size, buffer(it -> it[0] = size[0]))).collect(Collectors.toList()));
        result.receive(c, 5);
        askThenRun((size, work) -> D.call("SpGEMMreuse_copy", product, size, work));
        for (int alpha = 1; alpha <= 2; alpha++) {
            cusparseSpGEMMreuse_compute(handle, AS_IS, AS_IS, D.scalar(alpha), a, b, D.scalar(0), c, D.type, DEFAULT,
                state);
            assertClose(sum(alpha, GRAM, 0, GRAM), result.download());
        }
    }

    @Test
    @NeedsGpu
    void productWithOperationsOfOurOwn() {
        byte[] add = linkable("__device__ float add_op(float a, float b) { return a + b; }");
        byte[] multiply = linkable("__device__ float mul_op(float a, float b) { return 2 * a * b; }");
        byte[] finish = linkable("__device__ float epilogue(float sum, float old) { return sum + old; }");
        CUdeviceptr c = S.upload(byColumn(counting(4, 3)));
        cusparseSpMMOpPlan plan = new cusparseSpMMOpPlan();
        Pointer work = buffer(size -> cusparseSpMMOp_createPlan(handle, plan, AS_IS, AS_IS, csr(S, WIDE).describe(),
            byRows(8, S.upload(byRow(counting(8, 3)))), byRows(4, c), S.type, DEFAULT, Pointer.to(add), add.length,
            Pointer.to(multiply), multiply.length, Pointer.to(finish), finish.length, size));
        Cleanup.defer(() -> cusparseSpMMOp_destroyPlan(plan));
        cusparseSpMMOp(plan, work);
        S.assertHolds(byRow(sum(2, times(WIDE, counting(8, 3)), 1, transposed(counting(3, 4)))), c);
    }

    private static cusparseDnMatDescr byRows(int rows, Pointer values) {
        return made(new cusparseDnMatDescr(),
            it -> cusparseCreateDnMat(it, rows, 3, 3, values, S.type, CUSPARSE_ORDER_ROW),
            JCusparse::cusparseDestroyDnMat);
    }

    private static byte[] linkable(String source) {
        nvrtcProgram program = made(new nvrtcProgram(), it -> nvrtcCreateProgram(it, source, null, 0, null, null),
            JNvrtc::nvrtcDestroyProgram);
        nvrtcCompileProgram(program, 3, new String[] {"-arch=compute_" + Device.architecture(), "-rdc=true", "-dlto"});
        byte[] code = new byte[(int) longOf(size -> nvrtcGetLTOIRSize(program, size))];
        nvrtcGetLTOIR(program, code);
        return code;
    }

    private static cusparseSpGEMMDescr productState() {
        return made(new cusparseSpGEMMDescr(), JCusparse::cusparseSpGEMM_createDescr,
            JCusparse::cusparseSpGEMM_destroyDescr);
    }

    private void assertMultipliesVector(Precision p, cusparseConstSpMatDescr a) {
        CUdeviceptr y = p.upload(byColumn(counting(4, 1)));
        cusparseDnVecDescr x = denseVector(p, 8, p.upload(byColumn(counting(8, 1))));
        runPreprocessed(p, "SpMV",
            Arrays.asList(handle, AS_IS, p.scalar(2), a, x.asConst(), p.scalar(3), denseVector(p, 4, y), p.type,
                DEFAULT));
        p.assertHolds(byColumn(sum(2, times(WIDE, counting(8, 1)), 3, counting(4, 1))), y);
    }

    private void assertMultipliesMatrix(Precision p, cusparseConstSpMatDescr a) {
        CUdeviceptr c = p.upload(byColumn(counting(4, 3)));
        runPreprocessed(p, "SpMM", Arrays.asList(handle, AS_IS, AS_IS, p.scalar(2), a,
            denseMatrix(p, counting(8, 3)).asConst(), p.scalar(3), denseMatrix(p, 4, 3, c), p.type, DEFAULT));
        p.assertHolds(byColumn(sum(2, times(WIDE, counting(8, 3)), 3, counting(4, 3))), c);
    }

    private static void runPreprocessed(Precision p, String routine, List<Object> arguments) {
        Pointer work = buffer(size -> p.call(routine + "_bufferSize", arguments, size));
        p.call(routine + "_preprocess", arguments, work);
        p.call(routine, arguments, work);
    }
}
