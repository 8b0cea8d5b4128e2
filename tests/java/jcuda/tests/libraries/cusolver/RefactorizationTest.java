package jcuda.tests.libraries.cusolver;

import static jcuda.jcusolver.JCusolverRf.cusolverRfAccessBundledFactorsDevice;
import static jcuda.jcusolver.JCusolverRf.cusolverRfAnalyze;
import static jcuda.jcusolver.JCusolverRf.cusolverRfBatchZeroPivot;
import static jcuda.jcusolver.JCusolverRf.cusolverRfExtractBundledFactorsHost;
import static jcuda.jcusolver.JCusolverRf.cusolverRfExtractSplitFactorsHost;
import static jcuda.jcusolver.JCusolverRf.cusolverRfGetAlgs;
import static jcuda.jcusolver.JCusolverRf.cusolverRfGetMatrixFormat;
import static jcuda.jcusolver.JCusolverRf.cusolverRfGetNumericBoostReport;
import static jcuda.jcusolver.JCusolverRf.cusolverRfGetNumericProperties;
import static jcuda.jcusolver.JCusolverRf.cusolverRfGetResetValuesFastMode;
import static jcuda.jcusolver.JCusolverRf.cusolverRfRefactor;
import static jcuda.jcusolver.JCusolverRf.cusolverRfResetValues;
import static jcuda.jcusolver.JCusolverRf.cusolverRfSetAlgs;
import static jcuda.jcusolver.JCusolverRf.cusolverRfSetMatrixFormat;
import static jcuda.jcusolver.JCusolverRf.cusolverRfSetNumericProperties;
import static jcuda.jcusolver.JCusolverRf.cusolverRfSetResetValuesFastMode;
import static jcuda.jcusolver.JCusolverRf.cusolverRfSolve;
import static jcuda.jcusolver.cusolverRfFactorization.CUSOLVERRF_FACTORIZATION_ALG2;
import static jcuda.jcusolver.cusolverRfMatrixFormat.CUSOLVERRF_MATRIX_FORMAT_CSC;
import static jcuda.jcusolver.cusolverRfNumericBoostReport.CUSOLVERRF_NUMERIC_BOOST_NOT_USED;
import static jcuda.jcusolver.cusolverRfResetValuesFastMode.CUSOLVERRF_RESET_VALUES_FAST_MODE_ON;
import static jcuda.jcusolver.cusolverRfTriangularSolve.CUSOLVERRF_TRIANGULAR_SOLVE_ALG3;
import static jcuda.jcusolver.cusolverRfUnitDiagonal.CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U;
import static jcuda.runtime.JCuda.cudaMemcpy;
import static jcuda.tests.libraries.cusolver.Compressed.indices;
import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Outputs.intOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jcuda.Pointer;
import jcuda.jcusolver.JCusolverRf;
import jcuda.jcusolver.cusolverRfHandle;
import jcuda.runtime.cudaMemcpyKind;
import jcuda.tests.libraries.cublas.Complex;
import jcuda.tests.libraries.cublas.Matrix;
import jcuda.tests.libraries.cublas.Precision;
import jcuda.tests.libraries.cusolver.Trial.Form;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsGpu;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A handle is set up with one matrix, and then solves with twice that matrix. */
@NeedsGpu
class RefactorizationTest extends WithCusolver {
    private static final int N = 4;
    private static final Matrix L = new Matrix(N, N, (i, j) -> Complex.real(i.equals(j) ? 1 : i == j + 1 ? 0.5 : 0));
    private static final Matrix U = new Matrix(N, N, (i, j) -> Complex.real(i.equals(j) ? 2 + i : j == i + 1 ? 1 : 0));
    private static final Matrix TWICE = L.times(U).times(Complex.real(2));
    private static final int[] IDENTITY = {0, 1, 2, 3};

    private final cusolverRfHandle refactor = new cusolverRfHandle();
    private final Compressed first = new Compressed(L.times(U));
    private final Compressed second = new Compressed(TWICE);
    private final Trial trial = new Trial(refactor, Precision.D, Form.CLASSIC);

    @BeforeEach
    void create() {
        made(refactor, JCusolverRf::cusolverRfCreate, JCusolverRf::cusolverRfDestroy);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void oneMatrix(boolean onHost) {
        setUp(onHost ? "cusolverRfSetupHost" : "cusolverRfSetupDevice", onHost, first.values(Precision.D, onHost), N);
        Pointer order = Memory.upload(IDENTITY);
        cusolverRfAnalyze(refactor);
        cusolverRfResetValues(N, second.count, Memory.upload(second.offsets), Memory.upload(second.columns),
            second.values(Precision.D, false), order, order, refactor);
        cusolverRfRefactor(refactor);
        Matrix b = trial.random(N, 1);
        Operand x = trial.dense(b);
        cusolverRfSolve(refactor, order, order, 1, Memory.device(8 * N), N, x.pointer, N);
        trial.expect(b, TWICE.times(x.read()));
        assertEquals(CUSOLVERRF_NUMERIC_BOOST_NOT_USED, intOf(it -> cusolverRfGetNumericBoostReport(refactor, it)));

        Matrix upper = U.times(Complex.real(2));
        Matrix bundled = upper.plus(L.only((i, j) -> i > j));
        int[] count = new int[1];
        Pointer[] parts = Stream.generate(Pointer::new).limit(3).toArray(Pointer[]::new);
        cusolverRfAccessBundledFactorsDevice(refactor, Pointer.to(count), parts[0], parts[1], parts[2]);
        assertHolds(bundled, count[0], parts);
        cusolverRfExtractBundledFactorsHost(refactor, Pointer.to(count), Pointer.to(parts[0]), Pointer.to(parts[1]),
            Pointer.to(parts[2]));
        assertHolds(bundled, count[0], parts);
        cusolverRfExtractSplitFactorsHost(refactor, Pointer.to(new int[1]), Pointer.to(new Pointer()),
            Pointer.to(new Pointer()), Pointer.to(new Pointer()), Pointer.to(count), Pointer.to(parts[0]),
            Pointer.to(parts[1]), Pointer.to(parts[2]));
        assertHolds(upper, count[0], parts);
    }

    /** It ends with the setup, since cusolverRfBatchAnalyze crashes in CUDA 13.0, also when it is called from C. */
    @Test
    void theListsOfABatchAreChecked() {
        Pointer values = first.values(Precision.D, true);
        Pointer tooShort = Pointer.to(values, Pointer.to(new double[first.count - 1]));
        contains(assertThrows(AssertionError.class, () -> setUp("cusolverRfBatchSetupHost", true, tooShort, 2, N))
            .getMessage(), "IllegalArgumentException", "'h_csrValA_array'");
        setUp("cusolverRfBatchSetupHost", true, Pointer.to(values, values), 2, N);
        refused(() -> cusolverRfBatchZeroPivot(refactor, Pointer.to(new int[1])), "'position'", "needs 8 bytes");
    }

    @Test
    void settingsComeBack() {
        int[][] constants = new int[5][1];
        double[][] numbers = new double[2][1];
        cusolverRfSetMatrixFormat(refactor, CUSOLVERRF_MATRIX_FORMAT_CSC, CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U);
        cusolverRfSetAlgs(refactor, CUSOLVERRF_FACTORIZATION_ALG2, CUSOLVERRF_TRIANGULAR_SOLVE_ALG3);
        cusolverRfSetResetValuesFastMode(refactor, CUSOLVERRF_RESET_VALUES_FAST_MODE_ON);
        cusolverRfSetNumericProperties(refactor, 0.25, 0.5);
        cusolverRfGetMatrixFormat(refactor, constants[0], constants[1]);
        cusolverRfGetAlgs(refactor, constants[2], constants[3]);
        cusolverRfGetResetValuesFastMode(refactor, constants[4]);
        cusolverRfGetNumericProperties(refactor, numbers[0], numbers[1]);
        assertArrayEquals(new int[][] {{1}, {3}, {2}, {3}, {1}}, constants);
        assertArrayEquals(new double[][] {{0.25}, {0.5}}, numbers);
    }

    private void setUp(String name, boolean onHost, Pointer values, Object... sizes) {
        List<Object> arguments = new ArrayList<>(Arrays.asList(sizes));
        for (Compressed part : Arrays.asList(first, new Compressed(L), new Compressed(U))) {
            arguments.addAll(Arrays.asList(part.count, indices(part.offsets, onHost), indices(part.columns, onHost),
                part == first ? values : part.values(Precision.D, onHost)));
        }
        arguments.addAll(Arrays.asList(indices(IDENTITY, onHost), indices(IDENTITY, onHost), refactor));
        Trial.invoke(JCusolverRf.class, name, arguments);
    }

    private void assertHolds(Matrix expected, int count, Pointer[] parts) {
        int[] offsets = new int[N + 1];
        int[] columns = new int[count];
        double[] values = new double[count];
        cudaMemcpy(Pointer.to(offsets), parts[0], 4L * offsets.length, cudaMemcpyKind.cudaMemcpyDefault);
        cudaMemcpy(Pointer.to(columns), parts[1], 4L * count, cudaMemcpyKind.cudaMemcpyDefault);
        cudaMemcpy(Pointer.to(values), parts[2], 8L * count, cudaMemcpyKind.cudaMemcpyDefault);
        trial.expect(expected, new Matrix(N, N, (i, j) -> Complex.real(IntStream.range(offsets[i], offsets[i + 1])
            .filter(at -> columns[at] == j).mapToDouble(at -> values[at]).sum())));
    }
}
