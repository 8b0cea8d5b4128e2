package jcuda.benchmarks;

import static jcuda.cudaDataType.CUDA_R_32F;
import static jcuda.jcublas.JCublas2.cublasCreate;
import static jcuda.jcublas.JCublas2.cublasGetMatrix;
import static jcuda.jcublas.JCublas2.cublasGetPointerMode;
import static jcuda.jcublas.JCublas2.cublasGetVector;
import static jcuda.jcublas.JCublas2.cublasSaxpy;
import static jcuda.jcublas.JCublas2.cublasSdot;
import static jcuda.jcublas.JCublas2.cublasSetMatrix;
import static jcuda.jcublas.JCublas2.cublasSetVector;
import static jcuda.jcublas.JCublas2.cublasSgemm;
import static jcuda.runtime.JCuda.cudaDeviceSynchronize;
import static jcuda.runtime.JCuda.cudaMalloc;
import static jcuda.runtime.JCuda.cudaMallocHost;
import static jcuda.runtime.JCuda.cudaMemset;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.jcublas.cublasHandle;
import jcuda.jcudnn.JCudnn;
import jcuda.jcudnn.cudnnActivationDescriptor;
import jcuda.jcudnn.cudnnActivationMode;
import jcuda.jcudnn.cudnnHandle;
import jcuda.jcudnn.cudnnTensorDescriptor;
import jcuda.jcufft.JCufft;
import jcuda.jcufft.cufftHandle;
import jcuda.jcufft.cufftType;
import jcuda.jcurand.JCurand;
import jcuda.jcurand.curandGenerator;
import jcuda.jcurand.curandRngType;
import jcuda.jcusparse.JCusparse;
import jcuda.jcusparse.cusparseDnVecDescr;
import jcuda.jcusparse.cusparseHandle;
import jcuda.jcusparse.cusparseIndexType;
import jcuda.jcusparse.cusparseSpMatDescr;
import jcuda.runtime.JCuda;

/**
 * The group {@code libraries}. Batches of each call alternate with the same batches in C, on the same thread and the
 * same handles, since a call's time varies more between processes than the binding adds to it.
 */
public final class LibraryCalls {
    private static final int N = 1024;
    private static final int BATCH = 100;
    private static final int ROUNDS = 300;
    private static final long LEAST_NANOS = 800_000_000;
    /** The floats of a large transfer. */
    private static final int LARGE = 64 << 20;

    private final Pointer x = zeroed(LARGE);
    private final Pointer y = zeroed(N * N);

    /** The calls of native/libraries.c. */
    private enum Call {
        cublasGetPointerMode, cublasSaxpy, cublasSgemm, cublasSdot, cufftExecC2C, curandGenerateUniform, cusparseSpMV,
        cudnnActivationForward
    }

    public static void main(String[] arguments) {
        System.load(arguments[0]);
        JCuda.setExceptionsEnabled(true);
        LibraryCalls calls = new LibraryCalls();
        System.out.printf("| Call (ns) | C | jcuda-rs | Ratio |%n|---|--:|--:|--:|%n");
        for (Runnable library : Arrays.<Runnable>asList(calls::blas, calls::fft, calls::random, calls::sparse,
            calls::network, calls::transfers)) {
            try {
                library.run();
            } catch (UnsatisfiedLinkError missing) {
                System.out.println(missing.getMessage().split("\n")[0]);
            }
        }
    }

    private void blas() {
        cublasHandle handle = new cublasHandle();
        int[] mode = new int[1];
        float[] dot = new float[1];
        require(cublasCreate(handle));
        compare(Call.cublasGetPointerMode, () -> cublasGetPointerMode(handle, mode), handle);
        compare(Call.cublasSaxpy, () -> cublasSaxpy(handle, N, scalar(1), x, 1, y, 1), handle, x, y);
        compare(Call.cublasSgemm,
            () -> cublasSgemm(handle, 0, 0, 32, 32, 32, scalar(1), x, 32, x, 32, scalar(0), y, 32), handle, x, y);
        compare(Call.cublasSdot, () -> cublasSdot(handle, N, x, 1, y, 1, Pointer.to(dot)), handle, x, y);
    }

    private void fft() {
        cufftHandle plan = new cufftHandle();
        require(JCufft.cufftPlan1d(plan, N, cufftType.CUFFT_C2C, 1));
        compare(Call.cufftExecC2C, () -> JCufft.cufftExecC2C(plan, x, x, JCufft.CUFFT_FORWARD), plan, x);
    }

    private void random() {
        curandGenerator generator = new curandGenerator();
        require(JCurand.curandCreateGenerator(generator, curandRngType.CURAND_RNG_PSEUDO_PHILOX4_32_10));
        compare(Call.curandGenerateUniform, () -> JCurand.curandGenerateUniform(generator, x, N), generator, x);
    }

    private void sparse() {
        Pointer counting = zeroed(N + 1);
        Pointer work = zeroed(1 << 18);
        cublasSetVector(N + 1, Sizeof.INT, Pointer.to(IntStream.rangeClosed(0, N).toArray()), 1, counting, 1);
        cusparseHandle handle = new cusparseHandle();
        cusparseSpMatDescr a = new cusparseSpMatDescr();
        cusparseDnVecDescr in = new cusparseDnVecDescr();
        cusparseDnVecDescr out = new cusparseDnVecDescr();
        int index = cusparseIndexType.CUSPARSE_INDEX_32I;
        require(JCusparse.cusparseCreate(handle));
        require(JCusparse.cusparseCreateCsr(a, N, N, N, counting, counting, x, index, index, 0, CUDA_R_32F));
        require(JCusparse.cusparseCreateDnVec(in, N, x, CUDA_R_32F));
        require(JCusparse.cusparseCreateDnVec(out, N, y, CUDA_R_32F));
        compare(Call.cusparseSpMV, () -> JCusparse.cusparseSpMV(handle, 0, scalar(1), a.asConst(), in.asConst(),
            scalar(0), out, CUDA_R_32F, 0, work), handle, a, in, out, work);
    }

    private void network() {
        cudnnHandle handle = new cudnnHandle();
        cudnnTensorDescriptor tensor = new cudnnTensorDescriptor();
        cudnnActivationDescriptor relu = new cudnnActivationDescriptor();
        require(JCudnn.cudnnCreate(handle));
        require(JCudnn.cudnnCreateTensorDescriptor(tensor));
        require(JCudnn.cudnnSetTensor4dDescriptor(tensor, 0, 0, 1, 1, 32, 32));
        require(JCudnn.cudnnCreateActivationDescriptor(relu));
        require(JCudnn.cudnnSetActivationDescriptor(relu, cudnnActivationMode.CUDNN_ACTIVATION_RELU, 0, 0));
        compare(Call.cudnnActivationForward,
            () -> JCudnn.cudnnActivationForward(handle, relu, scalar(1), tensor, x, scalar(0), tensor, y), handle, relu,
            tensor, x, y);
    }

    private void transfers() {
        Pointer pinned = new Pointer();
        cudaMallocHost(pinned, (long) LARGE * Sizeof.FLOAT);
        Pointer array = Pointer.to(new float[LARGE]);
        float[] signal = new float[LARGE / 2];
        cufftHandle plan = new cufftHandle();
        require(JCufft.cufftPlan1d(plan, signal.length / 2, cufftType.CUFFT_C2C, 1));
        int rows = 8000;
        int ld = 8192;
        double up = rate(LARGE, () -> cublasSetVector(LARGE, 4, pinned, 1, x, 1));
        double down = rate(LARGE, () -> cublasGetVector(LARGE, 4, x, 1, pinned, 1));
        System.out.printf("%n| From or to a float[] (GB/s) | Pinned | jcuda-rs | Ratio |%n|---|--:|--:|--:|%n");
        print("cublasSetVector, 256 MiB", up, rate(LARGE, () -> cublasSetVector(LARGE, 4, array, 1, x, 1)));
        print("cublasGetVector, 256 MiB", down, rate(LARGE, () -> cublasGetVector(LARGE, 4, x, 1, array, 1)));
        print("cublasSetMatrix, strided", up, rate(rows * ld, () -> cublasSetMatrix(rows, ld, 4, array, ld, x, rows)));
        print("cublasGetMatrix, strided", down,
            rate(rows * ld, () -> cublasGetMatrix(rows, ld, 4, x, rows, array, ld)));
        print("cufftExecC2C, 128 MiB there and back", up,
            rate(signal.length, () -> JCufft.cufftExecC2C(plan, signal, signal, JCufft.CUFFT_FORWARD)));
    }

    private static void compare(Call call, IntSupplier inJava, Object... handles) {
        long[] values = Handles.valuesOf(handles);
        double[] ours = new double[ROUNDS];
        double[] theirs = new double[ROUNDS];
        // The JIT needs time as well as calls. The last rounds overwrite the earlier ones.
        long end = System.nanoTime() + LEAST_NANOS;
        for (int round = 0; round < 2 * ROUNDS || System.nanoTime() < end; round++) {
            theirs[round % ROUNDS] = nanos(() -> inC(call.ordinal(), values, BATCH), false) / BATCH;
            ours[round % ROUNDS] = nanos(() -> {
                int status = 0;
                for (int index = 0; index < BATCH && status == 0; index++) {
                    status = inJava.getAsInt();
                }
                return status;
            }, false) / BATCH;
        }
        print(call.name(), median(theirs), median(ours));
    }

    private static double rate(long floats, IntSupplier copy) {
        double[] times = new double[9];
        Arrays.setAll(times, round -> nanos(copy, true));
        return floats * Sizeof.FLOAT / median(times);
    }

    private static double nanos(IntSupplier work, boolean untilDone) {
        long start = System.nanoTime();
        require(work.getAsInt());
        long queued = System.nanoTime();
        cudaDeviceSynchronize();
        return (untilDone ? System.nanoTime() : queued) - start;
    }

    private static double median(double[] values) {
        Arrays.sort(values);
        return values[values.length / 2];
    }

    private static void print(String row, double base, double ours) {
        System.out.printf(Locale.ROOT, "| %s | %s | %s | %.2f |%n", row, Results.format(base), Results.format(ours),
            ours / base);
    }

    private static void require(int status) {
        if (status != 0) {
            throw new IllegalStateException("A call has returned the status " + status);
        }
    }

    /** A new array for each call, as programs write it. */
    private static Pointer scalar(float value) {
        return Pointer.to(new float[] {value});
    }

    private static Pointer zeroed(long floats) {
        Pointer memory = new Pointer();
        cudaMalloc(memory, floats * Sizeof.FLOAT);
        cudaMemset(memory, 0, floats * Sizeof.FLOAT);
        return memory;
    }

    private static native int inC(int call, long[] values, int count);
}
