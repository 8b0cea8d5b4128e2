package jcuda.tests.libraries.cublaslt;

import static jcuda.cudaDataType.CUDA_R_16F;
import static jcuda.cudaDataType.CUDA_R_32F;
import static jcuda.cudaDataType.CUDA_R_8F_E4M3;
import static jcuda.jcublas.JCublasLt.cublasLtMatmulAlgoCapGetAttribute;
import static jcuda.jcublas.JCublasLt.cublasLtMatmulAlgoCheck;
import static jcuda.jcublas.JCublasLt.cublasLtMatmulAlgoConfigGetAttribute;
import static jcuda.jcublas.JCublasLt.cublasLtMatmulAlgoConfigSetAttribute;
import static jcuda.jcublas.JCublasLt.cublasLtMatmulAlgoGetIds;
import static jcuda.jcublas.JCublasLt.cublasLtMatmulAlgoInit;
import static jcuda.jcublas.JCublasLt.cublasLtMatrixTransform;
import static jcuda.jcublas.JCublasLt.cublasLtMatrixTransformDescCreate;
import static jcuda.jcublas.JCublasLt.cublasLtMatrixTransformDescGetAttribute;
import static jcuda.jcublas.JCublasLt.cublasLtMatrixTransformDescSetAttribute;
import static jcuda.jcublas.cublasComputeType.CUBLAS_COMPUTE_32F;
import static jcuda.jcublas.cublasLtEpilogue.CUBLASLT_EPILOGUE_GELU_BIAS;
import static jcuda.jcublas.cublasLtEpilogue.CUBLASLT_EPILOGUE_RELU_BIAS;
import static jcuda.jcublas.cublasLtMatmulAlgoCapAttributes.CUBLASLT_ALGO_CAP_TILE_IDS;
import static jcuda.jcublas.cublasLtMatmulAlgoConfigAttributes.CUBLASLT_ALGO_CONFIG_CUSTOM_OPTION;
import static jcuda.jcublas.cublasLtMatmulAlgoConfigAttributes.CUBLASLT_ALGO_CONFIG_ID;
import static jcuda.jcublas.cublasLtMatmulAlgoConfigAttributes.CUBLASLT_ALGO_CONFIG_STAGES_ID;
import static jcuda.jcublas.cublasLtMatmulAlgoConfigAttributes.CUBLASLT_ALGO_CONFIG_TILE_ID;
import static jcuda.jcublas.cublasLtMatmulDescAttributes.CUBLASLT_MATMUL_DESC_A_SCALE_POINTER;
import static jcuda.jcublas.cublasLtMatmulDescAttributes.CUBLASLT_MATMUL_DESC_BIAS_POINTER;
import static jcuda.jcublas.cublasLtMatmulDescAttributes.CUBLASLT_MATMUL_DESC_B_SCALE_POINTER;
import static jcuda.jcublas.cublasLtMatmulDescAttributes.CUBLASLT_MATMUL_DESC_EPILOGUE;
import static jcuda.jcublas.cublasLtMatmulDescAttributes.CUBLASLT_MATMUL_DESC_POINTER_MODE;
import static jcuda.jcublas.cublasLtMatrixTransformDescAttributes.CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA;
import static jcuda.jcublas.cublasLtPointerMode.CUBLASLT_POINTER_MODE_DEVICE;
import static jcuda.jcublas.cublasOperation.CUBLAS_OP_T;
import static jcuda.jcublas.cublasStatus.CUBLAS_STATUS_SUCCESS;
import static jcuda.tests.libraries.cublaslt.Lt.WORKSPACE;
import static jcuda.tests.libraries.cublaslt.Lt.layout;
import static jcuda.tests.libraries.cublaslt.Lt.number;
import static jcuda.tests.libraries.cublaslt.Lt.scalar;
import static jcuda.tests.libraries.cublaslt.Problem.M;
import static jcuda.tests.libraries.cublaslt.Problem.numbers;
import static jcuda.tests.support.Memory.device;
import static jcuda.tests.support.Memory.floats;
import static jcuda.tests.support.Memory.upload;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.Arrays;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.jcublas.JCublasLt;
import jcuda.jcublas.cublasLtMatmulAlgo;
import jcuda.jcublas.cublasLtMatmulHeuristicResult;
import jcuda.jcublas.cublasLtMatrixTransformDesc;
import jcuda.tests.support.Cleanup;
import jcuda.tests.support.Device;
import jcuda.tests.support.NeedsGpu;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Products with several types, factors and epilogues, and transformations. */
@NeedsGpu
class ProductTest {
    private final Problem problem = new Problem(CUDA_R_32F);

    @ParameterizedTest
    @ValueSource(ints = {CUDA_R_32F, CUDA_R_16F})
    void eachAlgorithmOfTheHeuristicIsRight(int type) {
        Problem typed = new Problem(type);
        float[] expected = typed.expected((row, product, old) -> 2 * product + 3 * old);
        cublasLtMatmulHeuristicResult[] found = typed.heuristic();
        assertNotEquals(0, found.length);
        for (cublasLtMatmulHeuristicResult result : found) {
            assertTrue(result.state == CUBLAS_STATUS_SUCCESS && result.workspaceSize <= WORKSPACE);
            assertArrayEquals(expected, typed.run(scalar(2), scalar(3), result.algo), 0);
        }
    }

    @Test
    void eightBitFloatsWithScales() {
        assumeTrue(Device.architecture() >= 89, "needs a GPU of compute capability 8.9");
        Problem narrow = new Problem(CUDA_R_8F_E4M3);
        narrow.set(CUBLASLT_MATMUL_DESC_A_SCALE_POINTER, upload(new float[] {0.5f}));
        narrow.set(CUBLASLT_MATMUL_DESC_B_SCALE_POINTER, upload(new float[] {8}));
        assertArrayEquals(narrow.expected((row, product, old) -> 4 * product + old),
            narrow.run(scalar(1), scalar(1), narrow.heuristic()[0].algo), 0);
    }

    @Test
    void biasAndActivations() {
        float[] bias = numbers(M, 4);
        problem.set(CUBLASLT_MATMUL_DESC_BIAS_POINTER, upload(bias));
        problem.set(CUBLASLT_MATMUL_DESC_EPILOGUE, CUBLASLT_EPILOGUE_RELU_BIAS);
        assertArrayEquals(problem.expected((row, product, old) -> Math.max(product + bias[row], 0)),
            problem.run(scalar(1), scalar(0), null), 0);
        problem.set(CUBLASLT_MATMUL_DESC_EPILOGUE, CUBLASLT_EPILOGUE_GELU_BIAS);
        assertArrayEquals(problem.expected((row, product, old) -> gelu(product / 8 + bias[row])),
            problem.run(scalar(0.125f), scalar(0), null), 5e-3f);
    }

    @Test
    void factorsOnTheDevice() {
        problem.set(CUBLASLT_MATMUL_DESC_POINTER_MODE, CUBLASLT_POINTER_MODE_DEVICE);
        assertArrayEquals(problem.expected((row, product, old) -> 2 * product + 3 * old),
            problem.run(upload(new float[] {2}), upload(new float[] {3}), null), 0);
    }

    @Test
    void anAlgorithmChosenByItsNumberAndTuned() {
        int type = CUDA_R_32F;
        int[] ids = new int[100];
        int count = intOf(it ->
            cublasLtMatmulAlgoGetIds(problem.handle, CUBLAS_COMPUTE_32F, type, type, type, type, type, ids.length, ids,
                it));
        cublasLtMatmulAlgo suggested = problem.heuristic()[0].algo;
        int id = setting(suggested, CUBLASLT_ALGO_CONFIG_ID);
        assertTrue(Arrays.stream(ids, 0, count).anyMatch(it -> it == id));

        cublasLtMatmulAlgo own = new cublasLtMatmulAlgo();
        cublasLtMatmulAlgoInit(problem.handle, CUBLAS_COMPUTE_32F, type, type, type, type, type, id, own);
        for (int key : new int[] {CUBLASLT_ALGO_CONFIG_TILE_ID, CUBLASLT_ALGO_CONFIG_STAGES_ID,
            CUBLASLT_ALGO_CONFIG_CUSTOM_OPTION}) {
            cublasLtMatmulAlgoConfigSetAttribute(own, key, number(setting(suggested, key)), 4);
            assertEquals(setting(suggested, key), setting(own, key));
        }
        long bytes = longOf(size -> cublasLtMatmulAlgoCapGetAttribute(own, CUBLASLT_ALGO_CAP_TILE_IDS, null, 0, size));
        int[] tiles = new int[(int) bytes / 4];
        if (bytes > 0) {
            cublasLtMatmulAlgoCapGetAttribute(own, CUBLASLT_ALGO_CAP_TILE_IDS, Pointer.to(tiles), bytes, new long[1]);
            assertTrue(Arrays.stream(tiles).anyMatch(tile -> tile == setting(own, CUBLASLT_ALGO_CONFIG_TILE_ID)));
        }
        cublasLtMatmulHeuristicResult needs = new cublasLtMatmulHeuristicResult();
        cublasLtMatmulAlgoCheck(problem.handle, problem.product, problem.layoutA, problem.layoutB, problem.layoutD,
            problem.layoutD, own, needs);
        assertTrue(needs.wavesCount > 0);
        assertArrayEquals(problem.expected((row, product, old) -> product), problem.run(scalar(1), scalar(0), own), 0);
    }

    @Test
    void aTransformationTransposesAndScales() {
        cublasLtMatrixTransformDesc transform = Cleanup.made(new cublasLtMatrixTransformDesc(),
            it -> cublasLtMatrixTransformDescCreate(it, CUDA_R_32F), JCublasLt::cublasLtMatrixTransformDescDestroy);
        int key = CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA;
        cublasLtMatrixTransformDescSetAttribute(transform, key, number(CUBLAS_OP_T), 4);
        assertEquals(CUBLAS_OP_T,
            intOf(it -> cublasLtMatrixTransformDescGetAttribute(transform, key, Pointer.to(it), 4, new long[1])));
        CUdeviceptr c = device(24);
        cublasLtMatrixTransform(problem.handle, transform, scalar(2), upload(new float[] {1, 2, 3, 4, 5, 6}),
            layout(CUDA_R_32F, 2, 3), scalar(0), null, null, c, layout(CUDA_R_32F, 3, 2), null);
        assertArrayEquals(new float[] {2, 6, 10, 4, 8, 12}, floats(c, 6));
    }

    private static int setting(cublasLtMatmulAlgo algorithm, int key) {
        return intOf(it -> cublasLtMatmulAlgoConfigGetAttribute(algorithm, key, Pointer.to(it), 4, new long[1]));
    }

    private static double gelu(double x) {
        return x / 2 * (1 + Math.tanh(Math.sqrt(2 / Math.PI) * (x + 0.044715 * x * x * x)));
    }
}
