import static jcuda.jcublas.JCublas2.cublasCreate;
import static jcuda.jcublas.JCublas2.cublasDestroy;
import static jcuda.jcublas.JCublas2.cublasDtrsv;
import static jcuda.jcublas.JCublas2.cublasGetVector;
import static jcuda.jcublas.JCublas2.cublasSetVector;
import static jcuda.jcublas.cublasDiagType.CUBLAS_DIAG_NON_UNIT;
import static jcuda.jcublas.cublasFillMode.CUBLAS_FILL_MODE_LOWER;
import static jcuda.jcublas.cublasFillMode.CUBLAS_FILL_MODE_UPPER;
import static jcuda.jcublas.cublasOperation.CUBLAS_OP_N;
import static jcuda.jcublas.cublasOperation.CUBLAS_OP_T;
import static jcuda.jcublas.cublasSideMode.CUBLAS_SIDE_LEFT;
import static jcuda.jcusolver.JCusolverDn.cusolverDnCreate;
import static jcuda.jcusolver.JCusolverDn.cusolverDnDestroy;
import static jcuda.jcusolver.JCusolverDn.cusolverDnDgeqrf;
import static jcuda.jcusolver.JCusolverDn.cusolverDnDgeqrf_bufferSize;
import static jcuda.jcusolver.JCusolverDn.cusolverDnDormqr;
import static jcuda.jcusolver.JCusolverDn.cusolverDnDormqr_bufferSize;
import static jcuda.jcusolver.JCusolverDn.cusolverDnDsyevd;
import static jcuda.jcusolver.JCusolverDn.cusolverDnDsyevd_bufferSize;
import static jcuda.jcusolver.cusolverEigMode.CUSOLVER_EIG_MODE_NOVECTOR;
import static jcuda.runtime.JCuda.cudaMalloc;
import static jcuda.runtime.JCuda.cudaMemcpy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.jcublas.JCublas2;
import jcuda.jcublas.cublasHandle;
import jcuda.jcusolver.JCusolver;
import jcuda.jcusolver.cusolverDnHandle;
import jcuda.runtime.JCuda;
import jcuda.runtime.cudaMemcpyKind;

/**
 * Finds the modes of a vibrating string as the eigenvalues of a matrix, and then fits a parabola to the lowest of them
 * by least squares. Each routine follows cuSOLVER's pattern: ask for the workspace, call, and read {@code info}.
 *
 * <p>Exits with 1 unless the eigenvalues are the known ones, and grow with the square of their rank.
 */
public final class StringModes {
    private static final int POINTS = 64;
    private static final int MODES = 6;
    private static final int TERMS = 3;

    private final cusolverDnHandle solver = new cusolverDnHandle();
    private final cublasHandle blas = new cublasHandle();
    private final List<Pointer> allocations = new ArrayList<>();
    private final Pointer info = allocate(1);
    private final int[] length = new int[1];

    private StringModes() {
        cusolverDnCreate(solver);
        cublasCreate(blas);
    }

    public static void main(String[] args) {
        JCuda.setExceptionsEnabled(true);
        JCublas2.setExceptionsEnabled(true);
        JCusolver.setExceptionsEnabled(true);
        // The second difference on a string of length pi. Only the lower triangle is read, column by column.
        double step = Math.PI / (POINTS + 1);
        double[] string = new double[POINTS * POINTS];
        Arrays.setAll(string, at -> (at % (POINTS + 1) == 0 ? 2 : at % (POINTS + 1) == 1 ? -1 : 0) / (step * step));
        // The powers 0, 1 and 2 of each mode's rank.
        double[] powers = new double[MODES * TERMS];
        Arrays.setAll(powers, at -> Math.pow(at % MODES + 1, at / MODES));

        StringModes modes = new StringModes();
        double[] values = modes.eigenvalues(string, POINTS);
        double[] parabola = modes.leastSquares(powers, Arrays.copyOf(values, MODES));
        modes.close();

        double worst = IntStream.range(0, POINTS)
            .mapToDouble(k -> Math.abs(values[k] - (2 - 2 * Math.cos((k + 1) * step)) / (step * step))).max().orElse(0);
        System.out.printf("%d eigenvalues are off by at most %.1e.%n", POINTS, worst);
        System.out.printf("Mode k has about %.3f + %.3f k + %.3f k^2.%n", parabola[0], parabola[1], parabola[2]);
        if (!(worst < 1e-8 && Math.abs(parabola[2] - 1) < 0.03)) {
            System.exit(1);
        }
    }

    /** Of a symmetric matrix, in ascending order. */
    private double[] eigenvalues(double[] matrix, int n) {
        Pointer a = upload(matrix);
        Pointer values = allocate(n);
        int job = CUSOLVER_EIG_MODE_NOVECTOR;
        cusolverDnDsyevd_bufferSize(solver, job, CUBLAS_FILL_MODE_LOWER, n, a, n, values, length);
        cusolverDnDsyevd(solver, job, CUBLAS_FILL_MODE_LOWER, n, a, n, values, allocate(length[0]), length[0], info);
        checkInfo();
        return download(values, n);
    }

    /** With {@code A = Q R}, the best {@code x} solves {@code R x = Q' b}. */
    private double[] leastSquares(double[] matrix, double[] observed) {
        int m = observed.length;
        int n = matrix.length / m;
        Pointer a = upload(matrix);
        Pointer b = upload(observed);
        Pointer tau = allocate(n);
        cusolverDnDgeqrf_bufferSize(solver, m, n, a, m, length);
        cusolverDnDgeqrf(solver, m, n, a, m, tau, allocate(length[0]), length[0], info);
        checkInfo();
        cusolverDnDormqr_bufferSize(solver, CUBLAS_SIDE_LEFT, CUBLAS_OP_T, m, 1, n, a, m, tau, b, m, length);
        cusolverDnDormqr(solver, CUBLAS_SIDE_LEFT, CUBLAS_OP_T, m, 1, n, a, m, tau, b, m, allocate(length[0]),
            length[0], info);
        checkInfo();
        cublasDtrsv(blas, CUBLAS_FILL_MODE_UPPER, CUBLAS_OP_N, CUBLAS_DIAG_NON_UNIT, n, a, m, b, 1);
        return download(b, n);
    }

    /** A call succeeds once it has started. Whether the matrix allowed the work is written on the device. */
    private void checkInfo() {
        int[] outcome = new int[1];
        cudaMemcpy(Pointer.to(outcome), info, Sizeof.INT, cudaMemcpyKind.cudaMemcpyDeviceToHost);
        if (outcome[0] != 0) {
            throw new ArithmeticException("cuSOLVER's info is " + outcome[0]);
        }
    }

    private Pointer allocate(long doubles) {
        Pointer memory = new Pointer();
        cudaMalloc(memory, doubles * Sizeof.DOUBLE);
        allocations.add(memory);
        return memory;
    }

    private Pointer upload(double[] values) {
        Pointer memory = allocate(values.length);
        cublasSetVector(values.length, Sizeof.DOUBLE, Pointer.to(values), 1, memory, 1);
        return memory;
    }

    private static double[] download(Pointer memory, int count) {
        double[] values = new double[count];
        cublasGetVector(count, Sizeof.DOUBLE, memory, 1, Pointer.to(values), 1);
        return values;
    }

    private void close() {
        cusolverDnDestroy(solver);
        cublasDestroy(blas);
        allocations.forEach(JCuda::cudaFree);
    }
}
