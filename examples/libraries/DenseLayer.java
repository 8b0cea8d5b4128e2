import static jcuda.cudaDataType.CUDA_R_32F;
import static jcuda.jcublas.JCublasLt.cublasLtCreate;
import static jcuda.jcublas.JCublasLt.cublasLtDestroy;
import static jcuda.jcublas.JCublasLt.cublasLtMatmul;
import static jcuda.jcublas.JCublasLt.cublasLtMatmulAlgoGetHeuristic;
import static jcuda.jcublas.JCublasLt.cublasLtMatmulDescCreate;
import static jcuda.jcublas.JCublasLt.cublasLtMatmulDescDestroy;
import static jcuda.jcublas.JCublasLt.cublasLtMatmulDescSetAttribute;
import static jcuda.jcublas.JCublasLt.cublasLtMatmulPreferenceCreate;
import static jcuda.jcublas.JCublasLt.cublasLtMatmulPreferenceDestroy;
import static jcuda.jcublas.JCublasLt.cublasLtMatmulPreferenceSetAttribute;
import static jcuda.jcublas.JCublasLt.cublasLtMatrixLayoutCreate;
import static jcuda.jcublas.JCublasLt.cublasLtMatrixLayoutDestroy;
import static jcuda.jcublas.cublasComputeType.CUBLAS_COMPUTE_32F;
import static jcuda.jcublas.cublasLtEpilogue.CUBLASLT_EPILOGUE_RELU_BIAS;
import static jcuda.jcublas.cublasLtMatmulDescAttributes.CUBLASLT_MATMUL_DESC_BIAS_POINTER;
import static jcuda.jcublas.cublasLtMatmulDescAttributes.CUBLASLT_MATMUL_DESC_EPILOGUE;
import static jcuda.jcublas.cublasLtMatmulPreferenceAttributes.CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES;

import java.util.Random;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.Gpu;
import jcuda.gpu.Type;
import jcuda.jcublas.JCublasLt;
import jcuda.jcublas.cublasLtHandle;
import jcuda.jcublas.cublasLtMatmulDesc;
import jcuda.jcublas.cublasLtMatmulHeuristicResult;
import jcuda.jcublas.cublasLtMatmulPreference;
import jcuda.jcublas.cublasLtMatrixLayout;
import jcuda.runtime.cudaStream_t;

/**
 * One layer of a neural network, for a batch of inputs: the weights times the inputs, plus a bias, with negative
 * results replaced by zero. cuBLASLt does all three in one kernel, which its heuristic chooses.
 *
 * <p>Exits with 1 if an output differs from Java's.
 */
public final class DenseLayer {
    private static final int INPUTS = 512;
    private static final int OUTPUTS = 256;
    private static final int BATCH = 128;
    private static final long WORKSPACE = 32 << 20;

    private DenseLayer() {
    }

    public static void main(String[] args) {
        JCublasLt.setExceptionsEnabled(true);
        Random random = new Random(1);
        float[] weights = noise(random, OUTPUTS * INPUTS);
        float[] inputs = noise(random, INPUTS * BATCH);
        float[] bias = noise(random, OUTPUTS);
        float[] outputs;
        try (Gpu gpu = Gpu.open()) {
            DeviceArray<float[]> result = gpu.allocate(Type.FLOAT, OUTPUTS * BATCH);
            gpu.inContext(() -> forward(gpu, gpu.upload(weights).pointer(), gpu.upload(inputs).pointer(),
                gpu.upload(bias).pointer(), result.pointer()));
            outputs = result.toArray();
        }

        double worst = 0;
        for (int at = 0; at < outputs.length; at++) {
            double sum = bias[at % OUTPUTS];
            for (int input = 0; input < INPUTS; input++) {
                sum += weights[input * OUTPUTS + at % OUTPUTS] * inputs[at / OUTPUTS * INPUTS + input];
            }
            worst = Math.max(worst, Math.abs(Math.max(sum, 0) - outputs[at]));
        }
        System.out.printf("%d outputs differ from Java's by at most %.1e.%n", outputs.length, worst);
        if (!(worst < 1e-3)) {
            System.exit(1);
        }
    }

    /** Each input and each output is a column. The GPU's closing destroys what it has adopted. */
    private static void forward(Gpu gpu, Pointer weights, Pointer inputs, Pointer bias, Pointer outputs) {
        cublasLtHandle handle = new cublasLtHandle();
        cublasLtCreate(handle);
        gpu.adopt(() -> cublasLtDestroy(handle));
        cublasLtMatrixLayout ofWeights = layout(gpu, OUTPUTS, INPUTS);
        cublasLtMatrixLayout ofInputs = layout(gpu, INPUTS, BATCH);
        cublasLtMatrixLayout ofOutputs = layout(gpu, OUTPUTS, BATCH);

        cublasLtMatmulDesc product = new cublasLtMatmulDesc();
        cublasLtMatmulDescCreate(product, CUBLAS_COMPUTE_32F, CUDA_R_32F);
        gpu.adopt(() -> cublasLtMatmulDescDestroy(product));
        cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_EPILOGUE,
            Pointer.to(new int[] {CUBLASLT_EPILOGUE_RELU_BIAS}), Sizeof.INT);
        cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_BIAS_POINTER, Pointer.to(bias), Sizeof.POINTER);

        // A program asks once for each shape, and keeps the answer.
        cublasLtMatmulPreference preference = new cublasLtMatmulPreference();
        cublasLtMatmulPreferenceCreate(preference);
        gpu.adopt(() -> cublasLtMatmulPreferenceDestroy(preference));
        cublasLtMatmulPreferenceSetAttribute(preference, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES,
            Pointer.to(new long[] {WORKSPACE}), Sizeof.LONG);
        cublasLtMatmulHeuristicResult[] best = new cublasLtMatmulHeuristicResult[1];
        cublasLtMatmulAlgoGetHeuristic(handle, product, ofWeights, ofInputs, ofOutputs, ofOutputs, preference, 1, best,
            new int[1]);

        cublasLtMatmul(handle, product, Pointer.to(new float[] {1}), weights, ofWeights, inputs, ofInputs,
            Pointer.to(new float[] {0}), outputs, ofOutputs, outputs, ofOutputs, best[0].algo,
            gpu.allocate(Type.BYTE, WORKSPACE).pointer(), WORKSPACE, new cudaStream_t(gpu.stream().handle()));
    }

    private static cublasLtMatrixLayout layout(Gpu gpu, int rows, int columns) {
        cublasLtMatrixLayout layout = new cublasLtMatrixLayout();
        cublasLtMatrixLayoutCreate(layout, CUDA_R_32F, rows, columns, rows);
        gpu.adopt(() -> cublasLtMatrixLayoutDestroy(layout));
        return layout;
    }

    private static float[] noise(Random random, int count) {
        float[] values = new float[count];
        for (int at = 0; at < count; at++) {
            values[at] = random.nextFloat() - 0.5f;
        }
        return values;
    }
}
