import static jcuda.driver.JCudaDriver.cuLaunchKernel;
import static jcuda.driver.JCudaDriver.cuModuleGetFunction;
import static jcuda.driver.JCudaDriver.cuModuleLoadData;
import static jcuda.jcublas.JCublas2.cublasCreate;
import static jcuda.jcublas.JCublas2.cublasDestroy;
import static jcuda.jcublas.JCublas2.cublasDsyrk;
import static jcuda.jcublas.JCublas2.cublasDtrsm;
import static jcuda.jcublas.JCublas2.cublasDtrsv;
import static jcuda.jcublas.JCublas2.cublasGetVector;
import static jcuda.jcublas.JCublas2.cublasSetMatrix;
import static jcuda.jcublas.JCublas2.cublasSetVector;
import static jcuda.jcublas.cublasDiagType.CUBLAS_DIAG_NON_UNIT;
import static jcuda.jcublas.cublasFillMode.CUBLAS_FILL_MODE_LOWER;
import static jcuda.jcublas.cublasOperation.CUBLAS_OP_N;
import static jcuda.jcublas.cublasOperation.CUBLAS_OP_T;
import static jcuda.jcublas.cublasSideMode.CUBLAS_SIDE_RIGHT;
import static jcuda.runtime.JCuda.cudaFree;
import static jcuda.runtime.JCuda.cudaMalloc;

import java.util.Arrays;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUfunction;
import jcuda.driver.CUmodule;
import jcuda.driver.JCudaDriver;
import jcuda.jcublas.JCublas2;
import jcuda.jcublas.cublasHandle;
import jcuda.nvrtc.JNvrtc;
import jcuda.nvrtc.nvrtcProgram;
import jcuda.runtime.JCuda;

/**
 * Solves a large positive definite system by a blocked Cholesky factorisation. A kernel of our own factors each small
 * block on the diagonal, and cuBLAS does the rest, which is nearly all of the work.
 */
public final class BlockedCholesky {
    private static final int BLOCK = 32;
    private static final int ORDER = 8 * BLOCK;
    private static final String SOURCE = String.join("\n",
        "extern \"C\" __global__ void factor(double *a, int lda) {",
        "    int row = threadIdx.x;",
        "    for (int column = 0; column < blockDim.x; column++) {",
        "        double pivot = sqrt(a[column + column * lda]);",
        "        __syncthreads();",
        "        if (row >= column) a[row + column * lda] /= pivot;",
        "        __syncthreads();",
        "        for (int later = column + 1; later <= row; later++)",
        "            a[row + later * lda] -= a[row + column * lda] * a[later + column * lda];",
        "        __syncthreads();",
        "    }",
        "}");
    private static final Pointer ONE = Pointer.to(new double[] {1});
    private static final Pointer MINUS_ONE = Pointer.to(new double[] {-1});

    private BlockedCholesky() {
    }

    public static void main(String[] args) {
        JCuda.setExceptionsEnabled(true);
        JCudaDriver.setExceptionsEnabled(true);
        JNvrtc.setExceptionsEnabled(true);
        JCublas2.setExceptionsEnabled(true);

        // The right-hand side is the sum of the columns, so the solution is all ones.
        double[] matrix = new double[ORDER * ORDER];
        double[] vector = new double[ORDER];
        for (int index = 0; index < matrix.length; index++) {
            matrix[index] = Math.pow(0.9, Math.abs(index % ORDER - index / ORDER));
            vector[index % ORDER] += matrix[index];
        }
        Pointer a = new Pointer();
        Pointer x = new Pointer();
        cudaMalloc(a, (long) matrix.length * Sizeof.DOUBLE);
        cudaMalloc(x, (long) ORDER * Sizeof.DOUBLE);
        cublasHandle blas = new cublasHandle();
        cublasCreate(blas);
        cublasSetMatrix(ORDER, ORDER, Sizeof.DOUBLE, Pointer.to(matrix), ORDER, a, ORDER);
        cublasSetVector(ORDER, Sizeof.DOUBLE, Pointer.to(vector), 1, x, 1);

        factor(blas, compile(), a);
        cublasDtrsv(blas, CUBLAS_FILL_MODE_LOWER, CUBLAS_OP_N, CUBLAS_DIAG_NON_UNIT, ORDER, a, ORDER, x, 1);
        cublasDtrsv(blas, CUBLAS_FILL_MODE_LOWER, CUBLAS_OP_T, CUBLAS_DIAG_NON_UNIT, ORDER, a, ORDER, x, 1);
        cublasGetVector(ORDER, Sizeof.DOUBLE, x, 1, Pointer.to(vector), 1);
        cublasDestroy(blas);
        cudaFree(x);
        cudaFree(a);

        double error = Arrays.stream(vector).map(value -> Math.abs(value - 1)).max().getAsDouble();
        if (!(error < 1e-9)) {
            throw new IllegalStateException("The solution is off by " + error);
        }
        System.out.printf("Solved %d equations, with an error of %.1e.%n", ORDER, error);
    }

    /** Replaces the lower triangle by its Cholesky factor. The kernel and cuBLAS share the default stream. */
    private static void factor(cublasHandle blas, CUfunction kernel, Pointer a) {
        for (int start = 0; start < ORDER; start += BLOCK) {
            Pointer diagonal = at(a, start, start);
            Pointer arguments = Pointer.to(Pointer.to(diagonal), Pointer.to(new int[] {ORDER}));
            cuLaunchKernel(kernel, 1, 1, 1, BLOCK, 1, 1, 0, null, arguments, null);
            int next = start + BLOCK;
            if (next < ORDER) {
                Pointer panel = at(a, next, start);
                cublasDtrsm(blas, CUBLAS_SIDE_RIGHT, CUBLAS_FILL_MODE_LOWER, CUBLAS_OP_T, CUBLAS_DIAG_NON_UNIT,
                    ORDER - next, BLOCK, ONE, diagonal, ORDER, panel, ORDER);
                cublasDsyrk(blas, CUBLAS_FILL_MODE_LOWER, CUBLAS_OP_N, ORDER - next, BLOCK, MINUS_ONE, panel, ORDER,
                    ONE, at(a, next, next), ORDER);
            }
        }
    }

    private static Pointer at(Pointer matrix, int row, int column) {
        return matrix.withByteOffset((row + (long) column * ORDER) * Sizeof.DOUBLE);
    }

    private static CUfunction compile() {
        nvrtcProgram program = new nvrtcProgram();
        String[] ptx = new String[1];
        JNvrtc.nvrtcCreateProgram(program, SOURCE, "factor.cu", 0, null, null);
        JNvrtc.nvrtcCompileProgram(program, 0, null);
        JNvrtc.nvrtcGetPTX(program, ptx);
        JNvrtc.nvrtcDestroyProgram(program);
        CUmodule module = new CUmodule();
        CUfunction kernel = new CUfunction();
        cuModuleLoadData(module, ptx[0]);
        cuModuleGetFunction(kernel, module, "factor");
        return kernel;
    }
}
