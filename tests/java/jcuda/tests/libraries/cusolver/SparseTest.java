package jcuda.tests.libraries.cusolver;

import static jcuda.jcusolver.JCusolverSp.cusolverSpGetStream;
import static jcuda.jcusolver.JCusolverSp.cusolverSpScsrlsvqrHost;
import static jcuda.jcusolver.JCusolverSp.cusolverSpSetStream;
import static jcuda.jcusolver.JCusolverSp.cusolverSpXcsrissymHost;
import static jcuda.jcusolver.JCusolverSp.cusolverSpXcsrpermHost;
import static jcuda.jcusolver.JCusolverSp.cusolverSpXcsrperm_bufferSizeHost;
import static jcuda.jcusolver.JCusolverSp.cusolverSpXcsrqrAnalysisBatched;
import static jcuda.tests.libraries.cusolver.Compressed.chain;
import static jcuda.tests.libraries.cusolver.Compressed.indices;
import static jcuda.tests.libraries.cusolver.Trial.part;
import static jcuda.tests.libraries.cusolver.Trial.unasked;
import static jcuda.tests.libraries.cusolver.Trial.zeros;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jcuda.Pointer;
import jcuda.cuComplex;
import jcuda.cuDoubleComplex;
import jcuda.jcusolver.JCusolverSp;
import jcuda.jcusolver.csrqrInfo;
import jcuda.jcusolver.cusolverSpHandle;
import jcuda.jcusparse.JCusparse;
import jcuda.jcusparse.cusparseMatDescr;
import jcuda.runtime.cudaStream_t;
import jcuda.tests.libraries.cublas.Complex;
import jcuda.tests.libraries.cublas.Matrix;
import jcuda.tests.libraries.cublas.Precision;
import jcuda.tests.libraries.cusolver.Trial.Form;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsGpu;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The sparse solvers, on Java arrays and on the device. */
@NeedsGpu
class SparseTest extends WithCusolver {
    private static final int N = 6;

    private final cusolverSpHandle sparse = new cusolverSpHandle();
    private final cusparseMatDescr general = new cusparseMatDescr();

    @BeforeEach
    void startSparse() {
        made(sparse, JCusolverSp::cusolverSpCreate, JCusolverSp::cusolverSpDestroy);
        made(general, JCusparse::cusparseCreateMatDescr, JCusparse::cusparseDestroyMatDescr);
    }

    /** The arguments from the number of values to the columns. */
    private Object[] described(Trial trial, Matrix matrix, boolean onHost) {
        Compressed a = new Compressed(matrix);
        return unasked(a.count, general, a.values(trial.type, onHost), indices(a.offsets, onHost),
            indices(a.columns, onHost));
    }

    @TestFactory
    Stream<DynamicTest> squareSystems() {
        return Stream.of("luHost", "qr", "qrHost", "chol", "cholHost").flatMap(method -> eachWith(sparse, trial -> {
            boolean onHost = method.endsWith("Host");
            Matrix a = chain(N, trial.type.isComplex());
            Matrix b = trial.random(N, 1);
            Operand x = new Operand(zeros(N, 1), trial.type, 0, onHost);
            assertEquals(-1, intOf(singularity -> trial.call("csrlsv" + method, N, described(trial, a, onHost),
                new Operand(b, trial.type, 0, onHost), 1e-6f, 1, x, singularity)));
            trial.expect(b, a.times(x.read()));
        }, Form.CLASSIC));
    }

    @TestFactory
    Stream<DynamicTest> leastSquares() {
        return eachWith(sparse, trial -> {
            Matrix a = part(chain(N, trial.type.isComplex()), 0, N, 0, N - 2);
            Matrix solution = trial.random(N - 2, 1);
            Operand x = new Operand(zeros(N - 2, 1), trial.type, 0, true);
            Operand norm = new Operand(Matrix.vector(Complex.ONE), trial.type.real(), 0, true);
            assertEquals(N - 2, intOf(rank -> trial.call("csrlsqvqrHost", N, N - 2, described(trial, a, true),
                new Operand(a.times(solution), trial.type, 0, true), 1e-6f, Pointer.to(rank), x,
                Pointer.to(new int[N - 2]), norm)));
            trial.expect(solution, x.read());
            trial.expect(zeros(1, 1), norm.read());
        }, Form.CLASSIC);
    }

    @TestFactory
    Stream<DynamicTest> aBatchOfOnePattern() {
        return eachWith(sparse, trial -> {
            Matrix a = chain(N, trial.type.isComplex());
            Compressed one = new Compressed(a);
            // The second matrix is twice the first, and its values follow the first one's.
            Pointer values = new Compressed(new Matrix(2 * N, N, (i, j) -> a.at(i % N, j)
                .times(Complex.real(1 + i / N))))
                .values(trial.type, false);
            Pointer offsets = Memory.upload(one.offsets);
            Pointer columns = Memory.upload(one.columns);
            csrqrInfo info = made(new csrqrInfo(), JCusolverSp::cusolverSpCreateCsrqrInfo,
                JCusolverSp::cusolverSpDestroyCsrqrInfo);
            cusolverSpXcsrqrAnalysisBatched(sparse, N, N, one.count, general, offsets, columns, info);
            Object[] matrices = unasked(N, N, one.count, general, values, offsets, columns);
            long bytes = longOf(size -> trial.call("csrqrBufferInfoBatched", matrices, 2, info, new long[1], size));
            Matrix b = trial.random(N, 2);
            Operand x = new Operand(zeros(N, 2), trial.type, 0, false);
            trial.call("csrqrsvBatched", matrices, new Operand(b, trial.type, 0, false), x, 2, info,
                Memory.device(bytes));
            trial.expect(b, a.times(x.read()).times(Matrix.diagonal(Matrix.vector(Complex.ONE, Complex.real(2)))));
        }, Form.CLASSIC);
    }

    @TestFactory
    Stream<DynamicTest> theNearestEigenvalue() {
        return Stream.of(false, true).flatMap(onHost -> eachWith(sparse, trial -> {
            Matrix a = chain(N, trial.type.isComplex());
            Operand value = new Operand(zeros(1, 1), trial.type, 0, onHost);
            Operand vector = new Operand(zeros(N, 1), trial.type, 0, onHost);
            trial.call(onHost ? "csreigvsiHost" : "csreigvsi", N, described(trial, a, onHost),
                trial.type.isComplex() ? point(trial, 10.1f, 0) : (Object) 10.1f,
                new Operand(trial.random(N, 1), trial.type, 0, onHost), 100, (float) trial.type.tolerance(), value,
                vector);
            assertEquals(10, value.read().at(0, 0).re, 0.1);
            trial.expect(a.times(vector.read()), vector.read().times(value.read()));
        }, Form.CLASSIC));
    }

    /** The eigenvalues are near 4, 7, 10 and so on. */
    @TestFactory
    Stream<DynamicTest> eigenvaluesAreCounted() {
        return eachWith(sparse, trial -> assertEquals(2, intOf(count -> trial.call("csreigsHost", N,
            described(trial, chain(N, trial.type.isComplex()), true), point(trial, 5.5f, -1), point(trial, 11.5f, 1),
            Pointer.to(count)))), Form.CLASSIC);
    }

    @TestFactory
    Stream<DynamicTest> rowsAreOrderedForAFullDiagonal() {
        return eachWith(sparse, trial -> {
            Matrix reversal = new Matrix(N, N, (i, j) -> i + j == N - 1 ? Complex.ONE : Complex.ZERO);
            int[] order = new int[N];
            assertEquals(N, intOf(count ->
                trial.call("csrzfdHost", N, described(trial, reversal, true), Pointer.to(order), Pointer.to(count))));
            assertArrayEquals(new int[] {5, 4, 3, 2, 1, 0}, order);
        }, Form.CLASSIC);
    }

    @ParameterizedTest
    @ValueSource(strings = {"symrcm", "symmdq", "symamd", "metisnd"})
    void anOrderingPermutesThePattern(String method) {
        Matrix matrix = chain(N, false);
        Compressed a = new Compressed(matrix);
        Pointer offsets = Pointer.to(a.offsets);
        Pointer columns = Pointer.to(a.columns);
        int[] order = new int[N];
        Pointer p = Pointer.to(order);
        assertEquals(1, intOf(answer ->
            cusolverSpXcsrissymHost(sparse, N, a.count, general, offsets, offsets.withByteOffset(4), columns,
            Pointer.to(answer))));
        new Trial(sparse, Precision.D, Form.CLASSIC).callNamed("Xcsr" + method + "Host", N, a.count, general, offsets,
            columns, new Object[method.equals("metisnd") ? 1 : 0], p);
        assertArrayEquals(IntStream.range(0, N).toArray(), Arrays.stream(order).sorted().toArray());

        Pointer map = Pointer.to(IntStream.range(0, a.count).toArray());
        int bytes = (int) longOf(size ->
            cusolverSpXcsrperm_bufferSizeHost(sparse, N, N, a.count, general, offsets, columns, p, p, size));
        Consumer<byte[]> permute = room ->
            cusolverSpXcsrpermHost(sparse, N, N, a.count, general, offsets, columns, p, p, map, Pointer.to(room));
        refused(() -> permute.accept(new byte[bytes - 1]), "'pBuffer'", "needs " + bytes);
        permute.accept(new byte[bytes]);
        Compressed expected = new Compressed(new Matrix(N, N, (i, j) -> matrix.at(order[i], order[j])));
        assertArrayEquals(expected.offsets, a.offsets);
        assertArrayEquals(expected.columns, a.columns);
    }

    @Test
    void hostArraysAreCheckedAgainstTheirCounts() {
        Pointer two = Pointer.to(new float[] {1, 1});
        Pointer counting = Pointer.to(new int[] {0, 1, 2});
        refused(() -> cusolverSpScsrlsvqrHost(sparse, 2, 2, general, two, counting, counting, two, 0, 0,
            Pointer.to(new float[1]), new int[1]), "'x'", "needs 8 bytes");
        refused(() -> cusolverSpScsrlsvqrHost(sparse, 2, 2, general, two, Pointer.to(new int[2]), counting, two, 0, 0,
            two, new int[1]), "'csrRowPtrA'", "needs 12 bytes");
        refused(() -> cusolverSpScsrlsvqrHost(sparse, 2, 2, general, Memory.device(8), counting, counting, two, 0, 0,
            two, new int[1]), "'csrValA'", "host memory");
    }

    @Test
    void theStreamComesBack() {
        cudaStream_t stream = new cudaStream_t(Streams.stream());
        cusolverSpSetStream(sparse, stream);
        assertEquals(stream, filled(new cudaStream_t(), it -> cusolverSpGetStream(sparse, it)));
        cusolverSpSetStream(sparse, null);
    }

    private static Object point(Trial trial, float re, float im) {
        return trial.type.real() == Precision.S ? cuComplex.cuCmplx(re, im) : cuDoubleComplex.cuCmplx(re, im);
    }
}
