import static jcuda.cudaDataType.CUDA_R_64F;
import static jcuda.jcublas.JCublas2.cublasCreate;
import static jcuda.jcublas.JCublas2.cublasDaxpy;
import static jcuda.jcublas.JCublas2.cublasDdot;
import static jcuda.jcublas.JCublas2.cublasDestroy;
import static jcuda.jcublas.JCublas2.cublasDscal;
import static jcuda.jcublas.JCublas2.cublasSetStream;
import static jcuda.jcusparse.JCusparse.cusparseCreate;
import static jcuda.jcusparse.JCusparse.cusparseCreateCsr;
import static jcuda.jcusparse.JCusparse.cusparseCreateDnVec;
import static jcuda.jcusparse.JCusparse.cusparseDestroy;
import static jcuda.jcusparse.JCusparse.cusparseDestroyDnVec;
import static jcuda.jcusparse.JCusparse.cusparseDestroySpMat;
import static jcuda.jcusparse.JCusparse.cusparseSetStream;
import static jcuda.jcusparse.JCusparse.cusparseSpMV;
import static jcuda.jcusparse.JCusparse.cusparseSpMV_bufferSize;
import static jcuda.jcusparse.cusparseIndexBase.CUSPARSE_INDEX_BASE_ZERO;
import static jcuda.jcusparse.cusparseIndexType.CUSPARSE_INDEX_32I;
import static jcuda.jcusparse.cusparseOperation.CUSPARSE_OPERATION_NON_TRANSPOSE;
import static jcuda.jcusparse.cusparseSpMVAlg.CUSPARSE_SPMV_ALG_DEFAULT;

import java.util.stream.IntStream;
import jcuda.Pointer;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.Gpu;
import jcuda.gpu.Type;
import jcuda.jcublas.JCublas2;
import jcuda.jcublas.cublasHandle;
import jcuda.jcusparse.JCusparse;
import jcuda.jcusparse.cusparseDnVecDescr;
import jcuda.jcusparse.cusparseHandle;
import jcuda.jcusparse.cusparseSpMatDescr;
import jcuda.runtime.cudaStream_t;

/**
 * Finds the steady temperature of a square plate that is heated in places and held at zero along its edges. That is a
 * sparse system with five values in each row. Conjugate gradients solve it, with one product from cuSPARSE and a few
 * vector operations from cuBLAS in each step.
 *
 * <p>Exits with 1 if the residual, as Java computes it, is not small.
 */
public final class ConjugateGradients {
    private static final int SIDE = 64;
    private static final int UNKNOWNS = SIDE * SIDE;
    private static final double TOLERANCE = 1e-9;
    private static final Pointer ONE = scalar(1);
    private static final Pointer ZERO = scalar(0);

    private final Gpu gpu;
    private final cusparseHandle sparse = new cusparseHandle();
    private final cublasHandle blas = new cublasHandle();
    private final cusparseSpMatDescr matrix = new cusparseSpMatDescr();

    /** The matrix in CSR: where each row starts, and a column for each value. The GPU's closing frees everything. */
    private ConjugateGradients(Gpu gpu, int[] offsets, int[] columns, double[] values) {
        this.gpu = gpu;
        cusparseCreate(sparse);
        gpu.adopt(() -> cusparseDestroy(sparse));
        cublasCreate(blas);
        gpu.adopt(() -> cublasDestroy(blas));
        cusparseCreateCsr(matrix, UNKNOWNS, UNKNOWNS, offsets[UNKNOWNS], gpu.upload(offsets).pointer(),
            gpu.upload(columns).pointer(), gpu.upload(values).pointer(), CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I,
            CUSPARSE_INDEX_BASE_ZERO, CUDA_R_64F);
        gpu.adopt(() -> cusparseDestroySpMat(matrix));
        cudaStream_t stream = new cudaStream_t(gpu.stream().handle());
        cusparseSetStream(sparse, stream);
        cublasSetStream(blas, stream);
    }

    public static void main(String[] args) {
        JCusparse.setExceptionsEnabled(true);
        JCublas2.setExceptionsEnabled(true);
        int[] offsets = new int[UNKNOWNS + 1];
        int[] columns = new int[5 * UNKNOWNS];
        double[] values = new double[5 * UNKNOWNS];
        double[] heat = new double[UNKNOWNS];
        for (int row = 0, count = 0; row < UNKNOWNS; row++) {
            for (int column : stencil(row)) {
                columns[count] = column;
                values[count++] = column == row ? 4 : -1;
            }
            offsets[row + 1] = count;
            heat[row] = row % 97 == 0 ? 1 : 0;
        }

        double[] temperature = new double[UNKNOWNS];
        try (Gpu gpu = Gpu.open()) {
            gpu.inContext(() -> new ConjugateGradients(gpu, offsets, columns, values).solve(heat, temperature));
        }

        double worst = 0;
        for (int row = 0; row < UNKNOWNS; row++) {
            double sum = IntStream.range(offsets[row], offsets[row + 1])
                .mapToDouble(at -> values[at] * temperature[columns[at]]).sum();
            worst = Math.max(worst, Math.abs(sum - heat[row]));
        }
        System.out.printf("The centre has %.4f degrees, and the largest residual is %.1e.%n",
            temperature[UNKNOWNS / 2 + SIDE / 2], worst);
        if (!(worst < TOLERANCE)) {
            System.exit(1);
        }
    }

    /** A point and its neighbours on the plate, in ascending order. */
    private static int[] stencil(int point) {
        return IntStream.of(point - SIDE, point - 1, point, point + 1, point + SIDE)
            .filter(other -> other >= 0 && other < UNKNOWNS && Math.abs(other % SIDE - point % SIDE) <= 1).toArray();
    }

    private void solve(double[] rightHandSide, double[] solution) {
        DeviceArray<double[]> x = gpu.upload(new double[UNKNOWNS]);
        Pointer residual = gpu.upload(rightHandSide).pointer();
        Pointer direction = gpu.upload(rightHandSide).pointer();
        Pointer product = gpu.upload(new double[UNKNOWNS]).pointer();
        Runnable multiply = multiplication(describe(direction), describe(product));

        double squaredNorm = dot(residual, residual);
        int steps = 0;
        for (; Math.sqrt(squaredNorm) > TOLERANCE / 2 && steps < UNKNOWNS; steps++) {
            multiply.run();
            double distance = squaredNorm / dot(direction, product);
            cublasDaxpy(blas, UNKNOWNS, scalar(distance), direction, 1, x.pointer(), 1);
            cublasDaxpy(blas, UNKNOWNS, scalar(-distance), product, 1, residual, 1);
            double previous = squaredNorm;
            squaredNorm = dot(residual, residual);
            cublasDscal(blas, UNKNOWNS, scalar(squaredNorm / previous), direction, 1);
            cublasDaxpy(blas, UNKNOWNS, ONE, residual, 1, direction, 1);
        }
        x.copyTo(solution);
        System.out.println(UNKNOWNS + " unknowns took " + steps + " steps.");
    }

    /** Sets up out = matrix times in. cuSPARSE allocates nothing itself, and tells how much room it needs. */
    private Runnable multiplication(cusparseDnVecDescr in, cusparseDnVecDescr out) {
        int operation = CUSPARSE_OPERATION_NON_TRANSPOSE;
        int algorithm = CUSPARSE_SPMV_ALG_DEFAULT;
        long[] bytes = new long[1];
        cusparseSpMV_bufferSize(sparse, operation, ONE, matrix, in, ZERO, out, CUDA_R_64F, algorithm, bytes);
        Pointer room = gpu.allocate(Type.BYTE, bytes[0]).pointer();
        return () -> cusparseSpMV(sparse, operation, ONE, matrix, in, ZERO, out, CUDA_R_64F, algorithm, room);
    }

    private cusparseDnVecDescr describe(Pointer values) {
        cusparseDnVecDescr vector = new cusparseDnVecDescr();
        cusparseCreateDnVec(vector, UNKNOWNS, values, CUDA_R_64F);
        gpu.adopt(() -> cusparseDestroyDnVec(vector));
        return vector;
    }

    /** It waits for the device, since the result comes to the host. */
    private double dot(Pointer a, Pointer b) {
        double[] result = new double[1];
        cublasDdot(blas, UNKNOWNS, a, 1, b, 1, Pointer.to(result));
        return result[0];
    }

    private static Pointer scalar(double value) {
        return Pointer.to(new double[] {value});
    }
}
