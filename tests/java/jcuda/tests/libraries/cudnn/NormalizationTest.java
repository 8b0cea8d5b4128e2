package jcuda.tests.libraries.cudnn;

import static jcuda.jcudnn.JCudnn.cudnnBatchNormalizationBackward;
import static jcuda.jcudnn.JCudnn.cudnnBatchNormalizationBackwardEx;
import static jcuda.jcudnn.JCudnn.cudnnBatchNormalizationForwardInference;
import static jcuda.jcudnn.JCudnn.cudnnBatchNormalizationForwardTraining;
import static jcuda.jcudnn.JCudnn.cudnnBatchNormalizationForwardTrainingEx;
import static jcuda.jcudnn.JCudnn.cudnnCreateFusedOpsPlan;
import static jcuda.jcudnn.JCudnn.cudnnDeriveBNTensorDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnDeriveNormTensorDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnFusedOpsExecute;
import static jcuda.jcudnn.JCudnn.cudnnGetBatchNormalizationBackwardExWorkspaceSize;
import static jcuda.jcudnn.JCudnn.cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize;
import static jcuda.jcudnn.JCudnn.cudnnGetBatchNormalizationTrainingExReserveSpaceSize;
import static jcuda.jcudnn.JCudnn.cudnnGetNormalizationBackwardWorkspaceSize;
import static jcuda.jcudnn.JCudnn.cudnnGetNormalizationForwardTrainingWorkspaceSize;
import static jcuda.jcudnn.JCudnn.cudnnGetNormalizationTrainingReserveSpaceSize;
import static jcuda.jcudnn.JCudnn.cudnnMakeFusedOpsPlan;
import static jcuda.jcudnn.JCudnn.cudnnNormalizationBackward;
import static jcuda.jcudnn.JCudnn.cudnnNormalizationForwardInference;
import static jcuda.jcudnn.JCudnn.cudnnNormalizationForwardTraining;
import static jcuda.jcudnn.JCudnn.cudnnQueryRuntimeError;
import static jcuda.jcudnn.JCudnn.cudnnSetFusedOpsConstParamPackAttribute;
import static jcuda.jcudnn.JCudnn.cudnnSetFusedOpsVariantParamPackAttribute;
import static jcuda.jcudnn.JCudnn.cudnnSetTensor4dDescriptor;
import static jcuda.jcudnn.cudnnBatchNormMode.CUDNN_BATCHNORM_SPATIAL;
import static jcuda.jcudnn.cudnnBatchNormOps.CUDNN_BATCHNORM_OPS_BN;
import static jcuda.jcudnn.cudnnErrQueryMode.CUDNN_ERRQUERY_BLOCKING;
import static jcuda.jcudnn.cudnnFusedOps.CUDNN_FUSED_BN_FINALIZE_STATISTICS_INFERENCE;
import static jcuda.jcudnn.cudnnFusedOpsConstParamLabel.CUDNN_PARAM_BN_BIAS_PLACEHOLDER;
import static jcuda.jcudnn.cudnnFusedOpsConstParamLabel.CUDNN_PARAM_BN_EQBIAS_PLACEHOLDER;
import static jcuda.jcudnn.cudnnFusedOpsConstParamLabel.CUDNN_PARAM_BN_EQSCALEBIAS_DESC;
import static jcuda.jcudnn.cudnnFusedOpsConstParamLabel.CUDNN_PARAM_BN_EQSCALE_PLACEHOLDER;
import static jcuda.jcudnn.cudnnFusedOpsConstParamLabel.CUDNN_PARAM_BN_MODE;
import static jcuda.jcudnn.cudnnFusedOpsConstParamLabel.CUDNN_PARAM_BN_RUNNING_MEAN_PLACEHOLDER;
import static jcuda.jcudnn.cudnnFusedOpsConstParamLabel.CUDNN_PARAM_BN_RUNNING_VAR_PLACEHOLDER;
import static jcuda.jcudnn.cudnnFusedOpsConstParamLabel.CUDNN_PARAM_BN_SCALEBIAS_MEANVAR_DESC;
import static jcuda.jcudnn.cudnnFusedOpsConstParamLabel.CUDNN_PARAM_BN_SCALE_PLACEHOLDER;
import static jcuda.jcudnn.cudnnFusedOpsPointerPlaceHolder.CUDNN_PTR_16B_ALIGNED;
import static jcuda.jcudnn.cudnnFusedOpsVariantParamLabel.CUDNN_PTR_BN_BIAS;
import static jcuda.jcudnn.cudnnFusedOpsVariantParamLabel.CUDNN_PTR_BN_EQBIAS;
import static jcuda.jcudnn.cudnnFusedOpsVariantParamLabel.CUDNN_PTR_BN_EQSCALE;
import static jcuda.jcudnn.cudnnFusedOpsVariantParamLabel.CUDNN_PTR_BN_RUNNING_MEAN;
import static jcuda.jcudnn.cudnnFusedOpsVariantParamLabel.CUDNN_PTR_BN_RUNNING_VAR;
import static jcuda.jcudnn.cudnnFusedOpsVariantParamLabel.CUDNN_PTR_BN_SCALE;
import static jcuda.jcudnn.cudnnFusedOpsVariantParamLabel.CUDNN_PTR_WORKSPACE;
import static jcuda.jcudnn.cudnnFusedOpsVariantParamLabel.CUDNN_SCALAR_DOUBLE_BN_EPSILON;
import static jcuda.jcudnn.cudnnFusedOpsVariantParamLabel.CUDNN_SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES;
import static jcuda.jcudnn.cudnnNormAlgo.CUDNN_NORM_ALGO_STANDARD;
import static jcuda.jcudnn.cudnnNormMode.CUDNN_NORM_PER_CHANNEL;
import static jcuda.jcudnn.cudnnNormOps.CUDNN_NORM_OPS_NORM;
import static jcuda.jcudnn.cudnnStatus.CUDNN_STATUS_SUCCESS;
import static jcuda.jcudnn.cudnnTensorFormat.CUDNN_TENSOR_NHWC;
import static jcuda.tests.support.Memory.upload;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.jcudnn.JCudnn;
import jcuda.jcudnn.cudnnFusedOpsConstParamPack;
import jcuda.jcudnn.cudnnFusedOpsPlan;
import jcuda.jcudnn.cudnnFusedOpsVariantParamPack;
import jcuda.jcudnn.cudnnTensorDescriptor;
import jcuda.tests.support.Memory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The three forms of batch normalization compute the same. */
class NormalizationTest extends WithHandle {
    private static final int MODE = CUDNN_BATCHNORM_SPATIAL;
    private static final double EPSILON = 1e-3;

    private final cudnnTensorDescriptor channels = new cudnnTensorDescriptor();
    private Tensor x;
    private Tensor dx;
    private Tensor y;
    private Tensor dy;
    private Tensor scale;
    private Tensor dscale;
    private Tensor bias;
    private Tensor dbias;
    private Tensor mean;
    private Tensor variance;
    private Pointer savedMean;
    private Pointer savedDeviation;

    @BeforeEach
    void makeTensors() {
        made(channels, JCudnn::cudnnCreateTensorDescriptor, JCudnn::cudnnDestroyTensorDescriptor);
        x = random(1, 3, 4, 4);
        dy = random(1, 3, 4, 4);
        dx = x.blank();
        y = x.blank();
        scale = random(1, 3, 1, 1);
        bias = random(1, 3, 1, 1);
        dscale = scale.blank();
        dbias = scale.blank();
        mean = scale.blank();
        variance = scale.blank();
        savedMean = space(24);
        savedDeviation = space(24);
    }

    private void assertNormalizedBy(double[] means, double[] variances) {
        double[] input = x.read();
        double[] scales = scale.read();
        double[] biases = bias.read();
        assertHolds(y,
            i -> (input[i] - means[i / 16]) / Math.sqrt(variances[i / 16] + EPSILON) * scales[i / 16] + biases[i / 16]);
    }

    /** The running statistics become those of the batch, whose variance is then the unbiased one. */
    private void check(Runnable training, Runnable backward, Runnable inference) {
        double[] input = x.read();
        double[] means = each(3, c -> sum(16, i -> input[16 * c + i]) / 16);
        double[] variances = each(3, c -> sum(16, i -> Math.pow(input[16 * c + i] - means[c], 2)) / 16);
        training.run();
        assertNormalizedBy(means, variances);
        backward.run();
        inference.run();
        assertNormalizedBy(means, each(3, c -> variances[c] * 16 / 15));
        assertGradient(x, dx, y, dy, training);
        assertGradient(scale, dscale, y, dy, training);
        assertGradient(bias, dbias, y, dy, training);
    }

    private void infer() {
        cudnnBatchNormalizationForwardInference(handle, MODE, ONE, ZERO, x.shape, x.data, y.shape, y.data, channels,
            scale.data, bias.data, mean.data, variance.data, EPSILON);
    }

    @Test
    void thePlainForm() {
        cudnnDeriveBNTensorDescriptor(channels, x.shape, MODE);
        assertInts(sizesOf(channels), 1, 3, 1, 1);
        check(() -> cudnnBatchNormalizationForwardTraining(handle, MODE, ONE, ZERO, x.shape, x.data, y.shape, y.data,
                channels, scale.data, bias.data, 1, mean.data, variance.data, EPSILON, savedMean, savedDeviation),
            () -> cudnnBatchNormalizationBackward(handle, MODE, ONE, ZERO, ONE, ZERO, x.shape, x.data, dy.shape,
                dy.data, dx.shape, dx.data, channels, scale.data, dscale.data, dbias.data, EPSILON, savedMean,
                savedDeviation),
            this::infer);
        assertEquals(CUDNN_STATUS_SUCCESS,
            intOf(out -> cudnnQueryRuntimeError(handle, out, CUDNN_ERRQUERY_BLOCKING, null)));
    }

    @Test
    void theFormThatCanFuse() {
        int alone = CUDNN_BATCHNORM_OPS_BN;
        cudnnDeriveBNTensorDescriptor(channels, x.shape, MODE);
        long bytes = Math.max(
            longOf(out -> cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize(handle, MODE, alone, x.shape, null,
                y.shape, channels, null, out)),
            longOf(out -> cudnnGetBatchNormalizationBackwardExWorkspaceSize(handle, MODE, alone, x.shape, null,
                dy.shape, null, dx.shape, channels, null, out)));
        long kept =
            longOf(out ->
                cudnnGetBatchNormalizationTrainingExReserveSpaceSize(handle, MODE, alone, null, x.shape, out));
        Pointer work = space(bytes);
        Pointer reserve = space(kept);
        check(() -> cudnnBatchNormalizationForwardTrainingEx(handle, MODE, alone, ONE, ZERO, x.shape, x.data, null,
                null, y.shape, y.data, channels, scale.data, bias.data, 1, mean.data, variance.data, EPSILON, savedMean,
                savedDeviation, null, work, bytes, reserve, kept),
            () -> cudnnBatchNormalizationBackwardEx(handle, MODE, alone, ONE, ZERO, ONE, ZERO, x.shape, x.data, null,
                null, dy.shape, dy.data, null, null, dx.shape, dx.data, channels, scale.data, null, dscale.data,
                dbias.data, EPSILON, savedMean, savedDeviation, null, work, bytes, reserve, kept),
            this::infer);
    }

    @Test
    void theFormWithTwoDescriptors() {
        int mode = CUDNN_NORM_PER_CHANNEL;
        int alone = CUDNN_NORM_OPS_NORM;
        int algorithm = CUDNN_NORM_ALGO_STANDARD;
        cudnnTensorDescriptor statistics = emptyTensor();
        cudnnDeriveNormTensorDescriptor(channels, statistics, x.shape, mode, 1);
        long bytes = Math.max(
            longOf(out -> cudnnGetNormalizationForwardTrainingWorkspaceSize(handle, mode, alone, algorithm, x.shape,
                null, y.shape, channels, null, statistics, out, 1)),
            longOf(out -> cudnnGetNormalizationBackwardWorkspaceSize(handle, mode, alone, algorithm, x.shape, y.shape,
                dy.shape, null, dx.shape, channels, null, statistics, out, 1)));
        long kept = longOf(out ->
            cudnnGetNormalizationTrainingReserveSpaceSize(handle, mode, alone, algorithm, null, x.shape, out, 1));
        Pointer work = space(bytes);
        Pointer reserve = space(kept);
        check(() -> cudnnNormalizationForwardTraining(handle, mode, alone, algorithm, ONE, ZERO, x.shape, x.data,
                channels, scale.data, bias.data, 1, statistics, mean.data, variance.data, EPSILON, savedMean,
                savedDeviation, null, null, null, y.shape, y.data, work, bytes, reserve, kept, 1),
            () -> cudnnNormalizationBackward(handle, mode, alone, algorithm, ONE, ZERO, ONE, ZERO, x.shape, x.data,
                y.shape, y.data, dy.shape, dy.data, null, null, dx.shape, dx.data, channels, scale.data, bias.data,
                dscale.data, dbias.data, EPSILON, statistics, savedMean, savedDeviation, null, work, bytes, reserve,
                kept, 1),
            () -> cudnnNormalizationForwardInference(handle, mode, alone, algorithm, ONE, ZERO, x.shape, x.data,
                channels, scale.data, bias.data, statistics, mean.data, variance.data, null, null, null, y.shape,
                y.data, EPSILON, 1));
    }

    @Test
    void aFusedPlanCombinesStatisticsWithAScaleAndABias() {
        int operations = CUDNN_FUSED_BN_FINALIZE_STATISTICS_INFERENCE;
        cudnnSetTensor4dDescriptor(channels, CUDNN_TENSOR_NHWC, FLOAT, 1, 8, 1, 1);
        cudnnFusedOpsConstParamPack constants = constPack(operations);
        cudnnSetFusedOpsConstParamPackAttribute(constants, CUDNN_PARAM_BN_MODE, Pointer.to(new int[] {MODE}));
        cudnnSetFusedOpsConstParamPackAttribute(constants, CUDNN_PARAM_BN_SCALEBIAS_MEANVAR_DESC, Pointer.to(channels));
        cudnnSetFusedOpsConstParamPackAttribute(constants, CUDNN_PARAM_BN_EQSCALEBIAS_DESC, Pointer.to(channels));
        cudnnFusedOpsVariantParamPack variants = variantPack(operations);
        int[][] placeholderLabelAndValue = {
            {CUDNN_PARAM_BN_SCALE_PLACEHOLDER, CUDNN_PTR_BN_SCALE, 6},
            {CUDNN_PARAM_BN_BIAS_PLACEHOLDER, CUDNN_PTR_BN_BIAS, 1},
            {CUDNN_PARAM_BN_RUNNING_MEAN_PLACEHOLDER, CUDNN_PTR_BN_RUNNING_MEAN, 5},
            {CUDNN_PARAM_BN_RUNNING_VAR_PLACEHOLDER, CUDNN_PTR_BN_RUNNING_VAR, 3},
            {CUDNN_PARAM_BN_EQSCALE_PLACEHOLDER, CUDNN_PTR_BN_EQSCALE, 0},
            {CUDNN_PARAM_BN_EQBIAS_PLACEHOLDER, CUDNN_PTR_BN_EQBIAS, 0},
        };
        List<CUdeviceptr> vectors = new ArrayList<>();
        for (int[] row : placeholderLabelAndValue) {
            CUdeviceptr vector = upload(narrow(each(8, i -> row[2])));
            cudnnSetFusedOpsConstParamPackAttribute(constants, row[0], Pointer.to(new int[] {CUDNN_PTR_16B_ALIGNED}));
            cudnnSetFusedOpsVariantParamPackAttribute(variants, row[1], vector);
            vectors.add(vector);
        }
        cudnnFusedOpsPlan plan = made(new cudnnFusedOpsPlan(), it -> cudnnCreateFusedOpsPlan(it, operations),
            JCudnn::cudnnDestroyFusedOpsPlan);
        long[] bytes = new long[1];
        cudnnMakeFusedOpsPlan(handle, plan, constants, bytes);
        cudnnSetFusedOpsVariantParamPackAttribute(variants, CUDNN_PTR_WORKSPACE, space(bytes[0]));
        cudnnSetFusedOpsVariantParamPackAttribute(variants, CUDNN_SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES,
            Pointer.to(bytes));
        cudnnSetFusedOpsVariantParamPackAttribute(variants, CUDNN_SCALAR_DOUBLE_BN_EPSILON, ONE);
        cudnnFusedOpsExecute(handle, plan, variants);
        assertEquals(6 / Math.sqrt(3 + 1), Memory.floats(vectors.get(4), 8)[7], 1e-4);
        assertEquals(1 - 5 * 3, Memory.floats(vectors.get(5), 8)[7], 1e-4);
    }
}
