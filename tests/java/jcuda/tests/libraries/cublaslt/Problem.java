package jcuda.tests.libraries.cublaslt;

import static jcuda.cudaDataType.CUDA_R_16F;
import static jcuda.cudaDataType.CUDA_R_32F;
import static jcuda.cudaDataType.CUDA_R_8F_E4M3;
import static jcuda.jcublas.JCublasLt.cublasLtMatmul;
import static jcuda.jcublas.JCublasLt.cublasLtMatmulAlgoGetHeuristic;
import static jcuda.jcublas.JCublasLt.cublasLtMatmulDescSetAttribute;
import static jcuda.jcublas.cublasComputeType.CUBLAS_COMPUTE_32F;
import static jcuda.jcublas.cublasLtMatmulDescAttributes.CUBLASLT_MATMUL_DESC_TRANSA;
import static jcuda.jcublas.cublasOperation.CUBLAS_OP_T;
import static jcuda.tests.libraries.cublaslt.Lt.WORKSPACE;
import static jcuda.tests.libraries.cublaslt.Lt.handle;
import static jcuda.tests.libraries.cublaslt.Lt.layout;
import static jcuda.tests.libraries.cublaslt.Lt.number;
import static jcuda.tests.libraries.cublaslt.Lt.preference;
import static jcuda.tests.libraries.cublaslt.Lt.product;
import static jcuda.tests.support.Memory.device;
import static jcuda.tests.support.Memory.floats;
import static jcuda.tests.support.Memory.upload;
import static jcuda.tests.support.Outputs.intOf;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.gpu.Float16;
import jcuda.jcublas.cublasLtHandle;
import jcuda.jcublas.cublasLtMatmulAlgo;
import jcuda.jcublas.cublasLtMatmulDesc;
import jcuda.jcublas.cublasLtMatmulHeuristicResult;
import jcuda.jcublas.cublasLtMatrixLayout;

/** A product of small whole numbers, which every type holds exactly. A is stored transposed, as 8-bit types need. */
final class Problem {
    static final int M = 32;
    static final int N = 16;
    static final int K = 48;

    final cublasLtHandle handle = handle();
    final cublasLtMatmulDesc product = product(CUBLAS_COMPUTE_32F, CUDA_R_32F);
    final cublasLtMatrixLayout layoutA;
    final cublasLtMatrixLayout layoutB;
    final cublasLtMatrixLayout layoutD = layout(CUDA_R_32F, M, N);
    final float[] c = numbers(M * N, 3);

    private final float[] a = numbers(K * M, 1);
    private final float[] b = numbers(K * N, 2);
    private final int type;

    interface Element {
        double at(int row, float product, float old);
    }

    Problem(int type) {
        this.type = type;
        layoutA = layout(type, K, M);
        layoutB = layout(type, K, N);
        set(CUBLASLT_MATMUL_DESC_TRANSA, CUBLAS_OP_T);
    }

    /** From -2 to 2. */
    static float[] numbers(int count, int seed) {
        Random random = new Random(seed);
        return floatsOf(count, at -> random.nextInt(5) - 2);
    }

    static float[] floatsOf(int count, IntToDoubleFunction element) {
        float[] values = new float[count];
        IntStream.range(0, count).forEach(at -> values[at] = (float) element.applyAsDouble(at));
        return values;
    }

    void set(int attribute, int value) {
        cublasLtMatmulDescSetAttribute(product, attribute, number(value), 4);
    }

    void set(int attribute, Pointer address) {
        cublasLtMatmulDescSetAttribute(product, attribute, Pointer.to(address), 8);
    }

    cublasLtMatmulHeuristicResult[] heuristic() {
        cublasLtMatmulHeuristicResult[] found = new cublasLtMatmulHeuristicResult[4];
        return Arrays.copyOf(found, intOf(count -> cublasLtMatmulAlgoGetHeuristic(handle, product, layoutA, layoutB,
            layoutD, layoutD, preference(), found.length, found, count)));
    }

    float[] run(Pointer alpha, Pointer beta, cublasLtMatmulAlgo algorithm) {
        CUdeviceptr d = device(4 * M * N);
        cublasLtMatmul(handle, product, alpha, encoded(a), layoutA, encoded(b), layoutB, beta, upload(c), layoutD, d,
            layoutD, algorithm, device(WORKSPACE), WORKSPACE, null);
        return floats(d, M * N);
    }

    float[] expected(Element element) {
        return floatsOf(M * N, at -> element.at(at % M,
            (float) IntStream.range(0, K).mapToDouble(k -> a[at % M * K + k] * b[at / M * K + k]).sum(), c[at]));
    }

    private Pointer encoded(float[] values) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(ByteOrder.nativeOrder());
        for (float value : values) {
            if (type == CUDA_R_8F_E4M3) {
                // A sign, and an exponent with a bias of 7 above three bits that 1 and 2 leave empty.
                bytes.put((byte) (value == 0 ? 0 : (value < 0 ? 0x80 : 0) | Math.getExponent(value) + 7 << 3));
            } else if (type == CUDA_R_16F) {
                bytes.putShort(Float16.toHalf(value));
            } else {
                bytes.putFloat(value);
            }
        }
        return upload(bytes.array());
    }
}
