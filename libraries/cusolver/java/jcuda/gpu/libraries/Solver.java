package jcuda.gpu.libraries;

import static jcuda.gpu.libraries.Operands.isDouble;
import static jcuda.gpu.libraries.Operands.require;
import static jcuda.gpu.libraries.Operands.requireAlike;
import static jcuda.gpu.libraries.Operands.requireType;
import static jcuda.jcublas.cublasDiagType.CUBLAS_DIAG_NON_UNIT;
import static jcuda.jcublas.cublasFillMode.CUBLAS_FILL_MODE_LOWER;
import static jcuda.jcublas.cublasFillMode.CUBLAS_FILL_MODE_UPPER;
import static jcuda.jcublas.cublasOperation.CUBLAS_OP_N;
import static jcuda.jcublas.cublasOperation.CUBLAS_OP_T;
import static jcuda.jcublas.cublasSideMode.CUBLAS_SIDE_LEFT;
import static jcuda.jcusolver.cusolverEigMode.CUSOLVER_EIG_MODE_VECTOR;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.ToIntFunction;
import jcuda.Pointer;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.Gpu;
import jcuda.gpu.GpuResource;
import jcuda.gpu.GpuStream;
import jcuda.gpu.Type;
import jcuda.jcusolver.JCusolverDn;
import jcuda.jcusolver.cusolverDnHandle;
import jcuda.jcusolver.cusolverStatus;

/**
 * Dense linear systems and eigenproblems of floats or doubles, by cuSOLVER.
 *
 * <pre>{@code
 * Matrix<double[]> x = Solver.on(gpu).solve(Matrix.of(a, n, n), Matrix.of(b, n, 1));
 * }</pre>
 *
 * <p>The matrices that are given stay as they are, and the results are new ones. Each method waits to learn whether its
 * matrix could be factored, so none can be captured in a graph.
 */
public final class Solver implements AutoCloseable {
    private final cusolverDnHandle handle;
    private final Session session;
    private final Blas blas;

    private Solver(GpuStream stream, cusolverDnHandle handle) {
        this.handle = handle;
        session = new Session(stream, "Solver", cusolverStatus::stringFor, () -> JCusolverDn.cusolverDnCreate(handle),
            () -> JCusolverDn.cusolverDnDestroy(handle));
        blas = Blas.on(stream);
    }

    /**
     * The eigenvalues and eigenvectors of a symmetric matrix.
     *
     * @param <A> the Java array that holds their elements
     */
    public static final class Eigen<A> implements AutoCloseable {
        private final DeviceArray<A> values;
        private final Matrix<A> vectors;

        private Eigen(DeviceArray<A> values, Matrix<A> vectors) {
            this.values = values;
            this.vectors = vectors;
        }

        /**
         * Returns the eigenvalues.
         *
         * @return them in ascending order
         */
        public DeviceArray<A> values() {
            return values;
        }

        /**
         * Returns the eigenvectors.
         *
         * @return a matrix with one of length 1 in each row, in the order of the values
         */
        public Matrix<A> vectors() {
            return vectors;
        }

        /** Closes both. */
        @Override
        public void close() {
            values.close();
            vectors.close();
        }
    }

    /**
     * Starts cuSOLVER on the default stream.
     *
     * @param gpu the device
     * @return a new object
     */
    public static Solver on(Gpu gpu) {
        return on(gpu.stream());
    }

    /**
     * Starts cuSOLVER on a stream.
     *
     * @param stream the stream
     * @return a new object
     */
    public static Solver on(GpuStream stream) {
        return new Solver(stream, new cusolverDnHandle());
    }

    /**
     * Solves {@code a * x = b}, by LU factors with pivoting.
     *
     * @param <A> the Java array that holds their elements
     * @param a a square matrix
     * @param b a column for each right-hand side
     * @return {@code x}
     * @throws ArithmeticException if {@code a} is exactly singular
     */
    public <A> Matrix<A> solve(Matrix<A> a, Matrix<A> b) {
        int n = sideOf(a);
        try (Work<A> work = new Work<>(a, b)) {
            Pointer pivots = work.allocate(Type.INT, n).pointer();
            Pointer scratch = work.scratch(size -> work.lapack.getrfSize.run(handle, n, n, work.a, n, size));
            work.call(() -> work.lapack.getrf.run(handle, n, n, work.a, n, scratch, pivots, work.info));
            work.requireSuccess("The matrix is singular: its pivot %d is zero");
            work.call(() -> work.lapack.getrs.run(handle, CUBLAS_OP_N, n, b.columns(), work.a, n, pivots, work.b, n,
                work.info));
            return blas.copyOf(work.solution);
        }
    }

    /**
     * Solves {@code a * x = b}, by Cholesky's factors, in about half the steps of {@link #solve}.
     *
     * @param <A> the Java array that holds their elements
     * @param a a symmetric, positive definite matrix, of which only the lower triangle is read
     * @param b a column for each right-hand side
     * @return {@code x}
     * @throws ArithmeticException if {@code a} is not positive definite
     */
    public <A> Matrix<A> solvePositiveDefinite(Matrix<A> a, Matrix<A> b) {
        int n = sideOf(a);
        int lower = CUBLAS_FILL_MODE_LOWER;
        try (Work<A> work = new Work<>(a, b)) {
            Pointer scratch = work.scratch(size -> work.lapack.potrfSize.run(handle, lower, n, work.a, n, size));
            work.call(() -> work.lapack.potrf.run(handle, lower, n, work.a, n, scratch, work.scratchSize, work.info));
            work.requireSuccess("The matrix is not positive definite: its leading minor of order %d is not");
            work.call(() -> work.lapack.potrs.run(handle, lower, n, b.columns(), work.a, n, work.b, n, work.info));
            return blas.copyOf(work.solution);
        }
    }

    /**
     * Finds the {@code x} that brings {@code a * x} closest to {@code b}, by QR factors.
     *
     * @param <A> the Java array that holds their elements
     * @param a a matrix with at least as many rows as columns. If its columns are not independent, the result is
     *     meaningless.
     * @param b a column for each right-hand side
     * @return {@code x}
     */
    public <A> Matrix<A> leastSquares(Matrix<A> a, Matrix<A> b) {
        int m = a.rows();
        int n = a.columns();
        int count = b.columns();
        require(m >= n && n > 0, "Least squares need a column or more, and as many rows; not a %s", a);
        try (Work<A> work = new Work<>(a, b)) {
            Lapack lapack = work.lapack;
            Pointer tau = work.allocate(a.array().elementType(), n).pointer();
            Pointer forFactors = work.scratch(size -> lapack.geqrfSize.run(handle, m, n, work.a, m, size));
            work.call(() -> lapack.geqrf.run(handle, m, n, work.a, m, tau, forFactors, work.scratchSize, work.info));
            work.requireSuccess("The matrix could not be factored (%d)");
            Pointer forProduct = work.scratch(size -> lapack.ormqrSize.run(handle, CUBLAS_SIDE_LEFT, CUBLAS_OP_T, m,
                count, n, work.a, m, tau, work.b, m, size));
            work.call(() -> lapack.ormqr.run(handle, CUBLAS_SIDE_LEFT, CUBLAS_OP_T, m, count, n, work.a, m, tau, work.b,
                m, forProduct, work.scratchSize, work.info));
            blas.enqueue(raw -> lapack.trsm.run(raw, CUBLAS_SIDE_LEFT, CUBLAS_FILL_MODE_UPPER, CUBLAS_OP_N,
                CUBLAS_DIAG_NON_UNIT, n, count, Blas.scalar(a.array(), 1), work.a, m, work.b, m), work.arrays());
            // The solution is the first n rows.
            try (Matrix<A> all = blas.copyOf(work.solution)) {
                return blas.copyOf(Matrix.of(all.array().slice(0, (long) n * count), n, count));
            }
        }
    }

    /**
     * Finds the eigenvalues and eigenvectors of a symmetric matrix.
     *
     * @param <A> the Java array that holds its elements
     * @param a the matrix, of which only the lower triangle is read
     * @return the result
     * @throws ArithmeticException if the iteration does not converge
     */
    public <A> Eigen<A> symmetricEigen(Matrix<A> a) {
        int n = sideOf(a);
        try (Work<A> work = new Work<>(a, null)) {
            DeviceArray<A> values = work.allocate(a.array().elementType(), n);
            Pointer scratch = work.scratch(size -> work.lapack.syevdSize.run(handle, CUSOLVER_EIG_MODE_VECTOR,
                CUBLAS_FILL_MODE_LOWER, n, work.a, n, values.pointer(), size));
            work.call(() -> work.lapack.syevd.run(handle, CUSOLVER_EIG_MODE_VECTOR, CUBLAS_FILL_MODE_LOWER, n, work.a,
                n, values.pointer(), scratch, work.scratchSize, work.info));
            work.requireSuccess("The eigenvalues have not converged (%d)");
            work.owned.remove(values);
            work.owned.remove(work.factors.array());
            return new Eigen<>(values, work.factors.transposed());
        }
    }

    private static int sideOf(Matrix<?> a) {
        require(a.rows() == a.columns() && a.rows() > 0, "The matrix must be square and not empty, not a %s", a);
        return a.rows();
    }

    /** The arrays of one problem. cuSOLVER overwrites its matrices and wants them by columns, so it gets copies. */
    private final class Work<A> implements AutoCloseable {
        final List<GpuResource> owned = new ArrayList<>();
        final Lapack lapack;
        final Matrix<A> factors;
        final Matrix<A> solution;
        final Pointer a;
        final Pointer b;
        final Pointer info;
        /** That of the latest {@link #scratch}. */
        int scratchSize;

        private final DeviceArray<int[]> outcome;

        Work(Matrix<A> matrix, Matrix<A> rightSides) {
            session.requireOpen();
            requireType("Solver", matrix.array(), Type.FLOAT, Type.DOUBLE);
            if (rightSides != null) {
                requireAlike(matrix.array(), rightSides.array());
                require(rightSides.rows() == matrix.rows() && rightSides.columns() > 0,
                    "A %s needs right-hand sides with %d rows, not a %s", matrix, matrix.rows(), rightSides);
            }
            lapack = isDouble(matrix.array()) ? Lapack.DOUBLE : Lapack.SINGLE;
            factors = byColumns(matrix);
            solution = rightSides == null ? factors : byColumns(rightSides);
            outcome = allocate(Type.INT, 1);
            a = factors.array().pointer();
            b = solution.array().pointer();
            info = outcome.pointer();
        }

        private Matrix<A> byColumns(Matrix<A> matrix) {
            Matrix<A> copy = blas.copyOf(matrix.transposed()).transposed();
            owned.add(copy.array());
            return copy;
        }

        <B> DeviceArray<B> allocate(Type<B> type, int length) {
            DeviceArray<B> array = session.gpu.allocate(type, length);
            owned.add(array);
            return array;
        }

        Pointer scratch(ToIntFunction<int[]> askForSize) {
            int[] size = {0};
            call(() -> askForSize.applyAsInt(size));
            scratchSize = size[0];
            return allocate(factors.array().elementType(), Math.max(scratchSize, 1)).pointer();
        }

        GpuResource[] arrays() {
            return owned.toArray(new GpuResource[0]);
        }

        void call(IntSupplier function) {
            session.enqueue(stream -> {
                session.check(JCusolverDn.cusolverDnSetStream(handle, stream));
                session.check(function.getAsInt());
            }, arrays());
        }

        void requireSuccess(String format) {
            int place = outcome.toArray()[0];
            if (place != 0) {
                throw new ArithmeticException(String.format(format, place));
            }
        }

        @Override
        public void close() {
            owned.forEach(GpuResource::close);
        }
    }

    /**
     * Returns the library's handle, for JCuda's API. It stays this object's to destroy.
     *
     * @return the handle
     */
    public cusolverDnHandle handle() {
        session.requireOpen();
        return handle;
    }

    /** Waits for the work that this has queued, and ends cuSOLVER's handle. */
    @Override
    public void close() {
        session.close();
        blas.close();
    }
}
