package jcuda.gpu.libraries;

import static jcuda.gpu.Type.BFLOAT16;
import static jcuda.gpu.Type.COMPLEX_DOUBLE;
import static jcuda.gpu.Type.COMPLEX_FLOAT;
import static jcuda.gpu.Type.DOUBLE;
import static jcuda.gpu.Type.FLOAT;
import static jcuda.gpu.Type.HALF;
import static jcuda.gpu.libraries.Operands.count;
import static jcuda.gpu.libraries.Operands.isDouble;
import static jcuda.gpu.libraries.Operands.overlap;
import static jcuda.gpu.libraries.Operands.require;
import static jcuda.gpu.libraries.Operands.requireAlike;
import static jcuda.gpu.libraries.Operands.requireType;
import static jcuda.jcublas.cublasOperation.CUBLAS_OP_N;
import static jcuda.jcublas.cublasOperation.CUBLAS_OP_T;
import static jcuda.jcublas.cublasPointerMode.CUBLAS_POINTER_MODE_DEVICE;
import static jcuda.jcublas.cublasPointerMode.CUBLAS_POINTER_MODE_HOST;

import java.lang.reflect.Array;
import java.util.function.IntSupplier;
import java.util.function.ToIntFunction;
import jcuda.Pointer;
import jcuda.cudaDataType;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.Gpu;
import jcuda.gpu.GpuResource;
import jcuda.gpu.GpuStream;
import jcuda.gpu.Type;
import jcuda.jcublas.JCublas2;
import jcuda.jcublas.cublasComputeType;
import jcuda.jcublas.cublasGemmAlgo;
import jcuda.jcublas.cublasHandle;
import jcuda.jcublas.cublasStatus;

/**
 * Products of matrices and sums of vectors, by cuBLAS. A vector is a matrix with one column.
 *
 * <pre>{@code
 * Blas blas = Blas.on(gpu);
 * Matrix<float[]> a = Matrix.of(gpu.upload(values), rows, columns);
 * Matrix<float[]> gram = blas.multiply(a.transposed(), a);
 * }</pre>
 */
public final class Blas implements AutoCloseable {
    private final cublasHandle handle;
    private final Session session;

    private Blas(GpuStream stream, cublasHandle handle) {
        this.handle = handle;
        session = new Session(stream, "Blas", cublasStatus::stringFor, () -> JCublas2.cublasCreate(handle),
            () -> JCublas2.cublasDestroy(handle));
    }

    /**
     * Starts cuBLAS on the default stream.
     *
     * @param gpu the device
     * @return a new object
     */
    public static Blas on(Gpu gpu) {
        return on(gpu.stream());
    }

    /**
     * Starts cuBLAS on a stream.
     *
     * @param stream the stream
     * @return a new object
     */
    public static Blas on(GpuStream stream) {
        return new Blas(stream, new cublasHandle());
    }

    /**
     * Queues the product of two matrices.
     *
     * @param <A> the Java array that holds their elements
     * @param a the left factor
     * @param b the right factor
     * @return a new matrix
     */
    public <A> Matrix<A> multiply(Matrix<A> a, Matrix<A> b) {
        requireFactors(a, b);
        Matrix<A> product = Matrix.allocate(session.gpu, a.array().elementType(), a.rows(), b.columns());
        multiply(1, a, b, 0, product);
        return product;
    }

    /**
     * Queues {@code c = alpha * a * b + beta * c}, for any floating-point type. Halves are summed as floats.
     *
     * @param <A> the Java array that holds their elements
     * @param alpha the weight of the product
     * @param a the left factor
     * @param b the right factor
     * @param beta the weight of what {@code c} holds now
     * @param c the result, which shares no memory with the factors
     */
    public <A> void multiply(double alpha, Matrix<A> a, Matrix<A> b, double beta, Matrix<A> c) {
        requireFactors(a, b);
        requireAlike(a.array(), c.array());
        require(c.rows() == a.rows() && c.columns() == b.columns(), "A %s times a %s does not give a %s", a, b, c);
        require(!overlap(a.array(), c.array()) && !overlap(b.array(), c.array()),
            "The product cannot overwrite one of its factors. Give it a matrix of its own.");
        if (c.isTransposed) {
            multiply(alpha, b.transposed(), a.transposed(), beta, c.transposed());
            return;
        }
        DeviceArray<A> out = c.array();
        int type = dataTypeOf(out.elementType());
        int precision = isDouble(out) ? cublasComputeType.CUBLAS_COMPUTE_64F : cublasComputeType.CUBLAS_COMPUTE_32F;
        // cuBLAS sees each matrix transposed, and the transposed product has its factors the other way round.
        call(() -> JCublas2.cublasGemmEx_new(handle, operationFor(b), operationFor(a), c.columns(), c.rows(),
            a.columns(), scalar(out, alpha), b.array().pointer(), type, b.stride(), a.array().pointer(), type,
            a.stride(), scalar(out, beta), out.pointer(), type, c.stride(), precision,
            cublasGemmAlgo.CUBLAS_GEMM_DEFAULT), a.array(), b.array(), out);
    }

    private static void requireFactors(Matrix<?> a, Matrix<?> b) {
        requireType("A product", a.array(), FLOAT, DOUBLE, HALF, BFLOAT16, COMPLEX_FLOAT, COMPLEX_DOUBLE);
        requireAlike(a.array(), b.array());
        require(a.columns() == b.rows(),
            "Cannot multiply a %s by a %s: the first needs as many columns as the second has rows", a, b);
    }

    /**
     * Queues a copy of a matrix of floats or doubles. That of a transposed view has its elements rearranged.
     *
     * @param <A> the Java array that holds its elements
     * @param matrix the matrix
     * @return a new matrix, whose array lies row by row
     */
    public <A> Matrix<A> copyOf(Matrix<A> matrix) {
        DeviceArray<A> in = matrix.array();
        requireType("copyOf", in, FLOAT, DOUBLE);
        Matrix<A> copy = Matrix.allocate(session.gpu, in.elementType(), matrix.rows(), matrix.columns());
        DeviceArray<A> out = copy.array();
        Addition add = isDouble(in) ? JCublas2::cublasDgeam : JCublas2::cublasSgeam;
        call(() -> add.run(handle, operationFor(matrix), CUBLAS_OP_N, copy.columns(), copy.rows(), scalar(in, 1),
            in.pointer(), matrix.stride(), scalar(in, 0), out.pointer(), copy.stride(), out.pointer(), copy.stride()),
            in, out);
        return copy;
    }

    private interface Addition {
        int run(cublasHandle handle, int operationA, int operationB, int m, int n, Pointer alpha, Pointer a,
            int strideA, Pointer beta, Pointer b, int strideB, Pointer c, int strideC);
    }

    /**
     * Queues {@code y += alpha * x}, for floats, doubles and complex numbers.
     *
     * @param <A> the Java array that holds their elements
     * @param alpha the weight
     * @param x what to add
     * @param y what to add it to, of the same length
     */
    public <A> void axpy(double alpha, DeviceArray<A> x, DeviceArray<A> y) {
        int count = numbersIn("axpy", x, y);
        call(() -> isDouble(x) ? JCublas2.cublasDaxpy(handle, count, scalar(x, alpha), x.pointer(), 1, y.pointer(), 1)
            : JCublas2.cublasSaxpy(handle, count, scalar(x, alpha), x.pointer(), 1, y.pointer(), 1), x, y);
    }

    /**
     * Queues {@code x *= alpha}, for floats, doubles and complex numbers.
     *
     * @param alpha the factor
     * @param x the elements
     */
    public void scale(double alpha, DeviceArray<?> x) {
        int count = numbersIn("scale", x, x);
        call(() -> isDouble(x) ? JCublas2.cublasDscal(handle, count, scalar(x, alpha), x.pointer(), 1)
            : JCublas2.cublasSscal(handle, count, scalar(x, alpha), x.pointer(), 1), x);
    }

    /**
     * Computes the inner product of two vectors of floats or doubles, and waits for it.
     *
     * @param <A> the Java array that holds their elements
     * @param x one vector
     * @param y the other, of the same length
     * @return the sum of the elements' products
     */
    public <A> double dot(DeviceArray<A> x, DeviceArray<A> y) {
        requireType("dot", x, FLOAT, DOUBLE);
        int count = numbersIn("dot", x, y);
        return reduce(x, y, out -> isDouble(x) ? JCublas2.cublasDdot(handle, count, x.pointer(), 1, y.pointer(), 1, out)
            : JCublas2.cublasSdot(handle, count, x.pointer(), 1, y.pointer(), 1, out));
    }

    /**
     * Computes the Euclidean length of a vector of floats, doubles or complex numbers, and waits for it.
     *
     * @param x the vector
     * @return the root of the sum of the squares
     */
    public double norm(DeviceArray<?> x) {
        int count = numbersIn("norm", x, x);
        return reduce(x, x, out -> isDouble(x) ? JCublas2.cublasDnrm2(handle, count, x.pointer(), 1, out)
            : JCublas2.cublasSnrm2(handle, count, x.pointer(), 1, out));
    }

    /** The result goes to the device, since cuBLAS would wait for one on the host without parking a virtual thread. */
    private double reduce(DeviceArray<?> x, DeviceArray<?> y, ToIntFunction<Pointer> into) {
        Type<?> type = isDouble(x) ? DOUBLE : FLOAT;
        try (DeviceArray<?> result = session.gpu.allocate(type, 1)) {
            call(() -> {
                session.check(JCublas2.cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE));
                return into.applyAsInt(result.pointer());
            }, x, y, result);
            return Array.getDouble(result.toArray(), 0);
        }
    }

    /** With a real factor, a complex vector is just twice as many real numbers. */
    private static int numbersIn(String operation, DeviceArray<?> x, DeviceArray<?> y) {
        requireType(operation, x, FLOAT, DOUBLE, COMPLEX_FLOAT, COMPLEX_DOUBLE);
        requireAlike(x, y);
        require(x.length() == y.length(), "%s and %s must have the same length", x, y);
        return count(x.byteSize() / (isDouble(x) ? Double.BYTES : Float.BYTES));
    }

    /**
     * Queues any other function of {@link JCublas2}, with the stream set and its scalars on the host.
     *
     * @param function calls it with the handle that it is passed, and returns the status
     * @param used the arrays that it touches
     */
    public void enqueue(ToIntFunction<cublasHandle> function, GpuResource... used) {
        call(() -> function.applyAsInt(handle), used);
    }

    private void call(IntSupplier function, GpuResource... used) {
        session.enqueue(stream -> {
            session.check(JCublas2.cublasSetStream(handle, stream));
            session.check(JCublas2.cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_HOST));
            session.check(function.getAsInt());
        }, used);
    }

    /** It has an imaginary part too, which a real function does not read. */
    static Pointer scalar(DeviceArray<?> like, double value) {
        return isDouble(like) ? Pointer.to(new double[] {value, 0}) : Pointer.to(new float[] {(float) value, 0});
    }

    private static int operationFor(Matrix<?> matrix) {
        return matrix.isTransposed ? CUBLAS_OP_T : CUBLAS_OP_N;
    }

    private static int dataTypeOf(Type<?> type) {
        return type == FLOAT ? cudaDataType.CUDA_R_32F : type == DOUBLE ? cudaDataType.CUDA_R_64F
            : type == HALF ? cudaDataType.CUDA_R_16F : type == BFLOAT16 ? cudaDataType.CUDA_R_16BF
            : type == COMPLEX_FLOAT ? cudaDataType.CUDA_C_32F : cudaDataType.CUDA_C_64F;
    }

    /**
     * Returns the library's handle, for JCuda's API. It stays this object's to destroy.
     *
     * @return the handle
     */
    public cublasHandle handle() {
        session.requireOpen();
        return handle;
    }

    /** Waits for the work that this has queued, and ends cuBLAS's handle. */
    @Override
    public void close() {
        session.close();
    }
}
