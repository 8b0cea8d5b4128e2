package jcuda.tests.libraries.cudnn;

import static jcuda.jcudnn.JCudnn.CUDNN_MAJOR;
import static jcuda.jcudnn.JCudnn.cudnnAdvVersionCheck;
import static jcuda.jcudnn.JCudnn.cudnnBackendInitialize;
import static jcuda.jcudnn.JCudnn.cudnnCnnVersionCheck;
import static jcuda.jcudnn.JCudnn.cudnnGetActivationDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnGetActivationDescriptorSwishBeta;
import static jcuda.jcudnn.JCudnn.cudnnGetAttnDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnGetCTCLossDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnGetCTCLossDescriptorEx;
import static jcuda.jcudnn.JCudnn.cudnnGetCTCLossDescriptor_v8;
import static jcuda.jcudnn.JCudnn.cudnnGetCTCLossDescriptor_v9;
import static jcuda.jcudnn.JCudnn.cudnnGetConvolution2dDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnGetConvolution2dForwardOutputDim;
import static jcuda.jcudnn.JCudnn.cudnnGetConvolutionGroupCount;
import static jcuda.jcudnn.JCudnn.cudnnGetConvolutionMathType;
import static jcuda.jcudnn.JCudnn.cudnnGetConvolutionNdDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnGetConvolutionNdForwardOutputDim;
import static jcuda.jcudnn.JCudnn.cudnnGetConvolutionReorderType;
import static jcuda.jcudnn.JCudnn.cudnnGetCudartVersion;
import static jcuda.jcudnn.JCudnn.cudnnGetErrorString;
import static jcuda.jcudnn.JCudnn.cudnnGetFilter4dDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnGetFilterNdDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnGetFilterSizeInBytes;
import static jcuda.jcudnn.JCudnn.cudnnGetFusedOpsConstParamPackAttribute;
import static jcuda.jcudnn.JCudnn.cudnnGetFusedOpsVariantParamPackAttribute;
import static jcuda.jcudnn.JCudnn.cudnnGetLRNDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnGetMaxDeviceVersion;
import static jcuda.jcudnn.JCudnn.cudnnGetPooling2dDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnGetPooling2dForwardOutputDim;
import static jcuda.jcudnn.JCudnn.cudnnGetPoolingNdDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnGetPoolingNdForwardOutputDim;
import static jcuda.jcudnn.JCudnn.cudnnGetProperty;
import static jcuda.jcudnn.JCudnn.cudnnGetRNNDataDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnGetRNNDescriptor_v8;
import static jcuda.jcudnn.JCudnn.cudnnGetSeqDataDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnGetTensor4dDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnGetTensorSizeInBytes;
import static jcuda.jcudnn.JCudnn.cudnnGetTensorTransformDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnGetVersion;
import static jcuda.jcudnn.JCudnn.cudnnOpsVersionCheck;
import static jcuda.jcudnn.JCudnn.cudnnRNNGetClip_v8;
import static jcuda.jcudnn.JCudnn.cudnnRNNGetClip_v9;
import static jcuda.jcudnn.JCudnn.cudnnRNNSetClip_v8;
import static jcuda.jcudnn.JCudnn.cudnnRNNSetClip_v9;
import static jcuda.jcudnn.JCudnn.cudnnSetActivationDescriptorSwishBeta;
import static jcuda.jcudnn.JCudnn.cudnnSetAttnDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnSetCTCLossDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnSetCTCLossDescriptorEx;
import static jcuda.jcudnn.JCudnn.cudnnSetCTCLossDescriptor_v8;
import static jcuda.jcudnn.JCudnn.cudnnSetCTCLossDescriptor_v9;
import static jcuda.jcudnn.JCudnn.cudnnSetConvolutionGroupCount;
import static jcuda.jcudnn.JCudnn.cudnnSetConvolutionMathType;
import static jcuda.jcudnn.JCudnn.cudnnSetConvolutionNdDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnSetConvolutionReorderType;
import static jcuda.jcudnn.JCudnn.cudnnSetFilter4dDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnSetFusedOpsConstParamPackAttribute;
import static jcuda.jcudnn.JCudnn.cudnnSetFusedOpsVariantParamPackAttribute;
import static jcuda.jcudnn.JCudnn.cudnnSetPoolingNdDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnSetRNNDataDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnSetRNNDescriptor_v8;
import static jcuda.jcudnn.JCudnn.cudnnSetTensor4dDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnSetTensor4dDescriptorEx;
import static jcuda.jcudnn.JCudnn.cudnnSetTensorNdDescriptorEx;
import static jcuda.jcudnn.JCudnn.cudnnSetTensorTransformDescriptor;
import static jcuda.jcudnn.cudnnActivationMode.CUDNN_ACTIVATION_SWISH;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_TENSOR_DIMENSIONS;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_TENSOR_IS_VIRTUAL;
import static jcuda.jcudnn.cudnnBackendAttributeType.CUDNN_TYPE_BOOLEAN;
import static jcuda.jcudnn.cudnnBackendAttributeType.CUDNN_TYPE_INT64;
import static jcuda.jcudnn.cudnnCTCGradMode.CUDNN_CTC_SKIP_OOB_GRADIENTS;
import static jcuda.jcudnn.cudnnConvolutionMode.CUDNN_CONVOLUTION;
import static jcuda.jcudnn.cudnnDirectionMode.CUDNN_BIDIRECTIONAL;
import static jcuda.jcudnn.cudnnFoldingDirection.CUDNN_TRANSFORM_FOLD;
import static jcuda.jcudnn.cudnnFusedOps.CUDNN_FUSED_SCALE_BIAS_ACTIVATION_CONV_BNSTATS;
import static jcuda.jcudnn.cudnnFusedOpsConstParamLabel.CUDNN_PARAM_WDESC;
import static jcuda.jcudnn.cudnnFusedOpsConstParamLabel.CUDNN_PARAM_XDATA_PLACEHOLDER;
import static jcuda.jcudnn.cudnnFusedOpsConstParamLabel.CUDNN_PARAM_XDESC;
import static jcuda.jcudnn.cudnnFusedOpsPointerPlaceHolder.CUDNN_PTR_16B_ALIGNED;
import static jcuda.jcudnn.cudnnFusedOpsVariantParamLabel.CUDNN_PTR_XDATA;
import static jcuda.jcudnn.cudnnFusedOpsVariantParamLabel.CUDNN_SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES;
import static jcuda.jcudnn.cudnnLossNormalizationMode.CUDNN_LOSS_NORMALIZATION_SOFTMAX;
import static jcuda.jcudnn.cudnnMathType.CUDNN_DEFAULT_MATH;
import static jcuda.jcudnn.cudnnMathType.CUDNN_FMA_MATH;
import static jcuda.jcudnn.cudnnNanPropagation.CUDNN_NOT_PROPAGATE_NAN;
import static jcuda.jcudnn.cudnnNanPropagation.CUDNN_PROPAGATE_NAN;
import static jcuda.jcudnn.cudnnPoolingMode.CUDNN_POOLING_MAX;
import static jcuda.jcudnn.cudnnRNNAlgo.CUDNN_RNN_ALGO_STANDARD;
import static jcuda.jcudnn.cudnnRNNBiasMode.CUDNN_RNN_DOUBLE_BIAS;
import static jcuda.jcudnn.cudnnRNNClipMode.CUDNN_RNN_CLIP_MINMAX;
import static jcuda.jcudnn.cudnnRNNDataLayout.CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED;
import static jcuda.jcudnn.cudnnRNNInputMode.CUDNN_LINEAR_INPUT;
import static jcuda.jcudnn.cudnnRNNMode.CUDNN_LSTM;
import static jcuda.jcudnn.cudnnReorderType.CUDNN_NO_REORDER;
import static jcuda.jcudnn.cudnnStatus.CUDNN_STATUS_BAD_PARAM;
import static jcuda.jcudnn.cudnnStatus.CUDNN_STATUS_SUCCESS;
import static jcuda.jcudnn.cudnnTensorFormat.CUDNN_TENSOR_NHWC;
import static jcuda.jcudnn.libraryPropertyType.MAJOR_VERSION;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.function.Supplier;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.jcudnn.cudnnActivationDescriptor;
import jcuda.jcudnn.cudnnAttnDescriptor;
import jcuda.jcudnn.cudnnCTCLossDescriptor;
import jcuda.jcudnn.cudnnConvolutionDescriptor;
import jcuda.jcudnn.cudnnDropoutDescriptor;
import jcuda.jcudnn.cudnnFilterDescriptor;
import jcuda.jcudnn.cudnnFusedOpsConstParamPack;
import jcuda.jcudnn.cudnnFusedOpsVariantParamPack;
import jcuda.jcudnn.cudnnPoolingDescriptor;
import jcuda.jcudnn.cudnnRNNDataDescriptor;
import jcuda.jcudnn.cudnnRNNDescriptor;
import jcuda.jcudnn.cudnnSeqDataDescriptor;
import jcuda.jcudnn.cudnnTensorDescriptor;
import jcuda.jcudnn.cudnnTensorTransformDescriptor;
import jcuda.tests.support.Memory;
import org.junit.jupiter.api.Test;

/** Each descriptor gives back what it was set to. */
class DescriptorTest extends WithLibrary {
    @Test
    void theLibraryTellsItsVersion() {
        assertEquals(CUDNN_MAJOR, intOf(out -> cudnnGetProperty(MAJOR_VERSION, out)));
        assertEquals(CUDNN_MAJOR, cudnnGetVersion() / 10000);
        assertTrue(cudnnGetCudartVersion() >= 12000 && cudnnGetMaxDeviceVersion() >= 900);
        assertInts(new int[] {cudnnOpsVersionCheck(), cudnnCnnVersionCheck(), cudnnAdvVersionCheck()}, 0, 0, 0);
        assertEquals("CUDNN_STATUS_BAD_PARAM", cudnnGetErrorString(CUDNN_STATUS_BAD_PARAM));
    }

    @Test
    void tensors() {
        cudnnTensorDescriptor tensor = emptyTensor();
        Supplier<int[]> settings = () ->
            outputs(9, o -> cudnnGetTensor4dDescriptor(tensor, o[0], o[1], o[2], o[3], o[4], o[5], o[6], o[7], o[8]));
        cudnnSetTensor4dDescriptor(tensor, NCHW, DOUBLE, 2, 3, 4, 5);
        assertInts(settings.get(), DOUBLE, 2, 3, 4, 5, 60, 20, 5, 1);
        assertEquals(960, longOf(out -> cudnnGetTensorSizeInBytes(tensor, out)));
        cudnnSetTensor4dDescriptorEx(tensor, FLOAT, 2, 3, 4, 5, 200, 50, 10, 2);
        assertInts(settings.get(), FLOAT, 2, 3, 4, 5, 200, 50, 10, 2);
        cudnnSetTensorNdDescriptorEx(tensor, CUDNN_TENSOR_NHWC, FLOAT, 4, new int[] {2, 3, 4, 5});
        assertInts(settings.get(), FLOAT, 2, 3, 4, 5, 60, 1, 15, 3);
        assertInts(sizesOf(shape(FLOAT, 6, 5, 4, 3, 2)), 6, 5, 4, 3, 2);
    }

    @Test
    void outputsThatAreNullAreSkippedEvenWhereCudnnNeedsThem() {
        cudnnFilterDescriptor filter = filter(FLOAT, NCHW, 2, 3, 4, 5);
        int[] sizes = {-1, -1, -1, -1, -1};
        cudnnGetFilterNdDescriptor(filter, 4, null, null, null, sizes);
        assertInts(sizes, 2, 3, 4, 5, -1);
    }

    @Test
    void filters() {
        cudnnFilterDescriptor filter = emptyFilter();
        cudnnSetFilter4dDescriptor(filter, DOUBLE, NCHW, 2, 3, 4, 5);
        assertInts(outputs(6, o -> cudnnGetFilter4dDescriptor(filter, o[0], o[1], o[2], o[3], o[4], o[5])),
            DOUBLE, NCHW, 2, 3, 4, 5);
        assertEquals(960, longOf(out -> cudnnGetFilterSizeInBytes(filter, out)));
    }

    @Test
    void aTransformHasAFoldOnlyForEachSpatialDimension() {
        cudnnTensorTransformDescriptor transform = transform();
        cudnnSetTensorTransformDescriptor(transform, 4, NCHW, new int[] {0, 0, 1, 2}, null, new int[] {2, 3},
            CUDNN_TRANSFORM_FOLD);
        int[] before = new int[4];
        int[] folds = new int[2];
        cudnnGetTensorTransformDescriptor(transform, 4, null, before, null, folds, null);
        assertInts(before, 0, 0, 1, 2);
        assertInts(folds, 2, 3);
    }

    @Test
    void convolutions() {
        cudnnConvolutionDescriptor it = convolution(FLOAT, 0, 1);
        int[][] lists = {{1, 2}, {3, 4}, {5, 6}};
        cudnnSetConvolutionNdDescriptor(it, 2, lists[0], lists[1], lists[2], CUDNN_CONVOLUTION, DOUBLE);
        assertInts(outputs(8, o -> cudnnGetConvolution2dDescriptor(it, o[0], o[1], o[2], o[3], o[4], o[5], o[6], o[7])),
            1, 2, 3, 4, 5, 6, CUDNN_CONVOLUTION, DOUBLE);
        int[][] got = new int[3][2];
        assertEquals(2, intOf(out -> cudnnGetConvolutionNdDescriptor(it, 2, out, got[0], got[1], got[2], null, null)));
        assertArrayEquals(lists, got);

        cudnnSetConvolutionMathType(it, CUDNN_FMA_MATH);
        cudnnSetConvolutionGroupCount(it, 7);
        cudnnSetConvolutionReorderType(it, CUDNN_NO_REORDER);
        assertEquals(CUDNN_FMA_MATH, intOf(out -> cudnnGetConvolutionMathType(it, out)));
        assertEquals(7, intOf(out -> cudnnGetConvolutionGroupCount(it, out)));
        assertEquals(CUDNN_NO_REORDER, intOf(out -> cudnnGetConvolutionReorderType(it, out)));
    }

    @Test
    void theSizesOfAConvolutionsOutput() {
        cudnnConvolutionDescriptor it = convolution(FLOAT, 1, 2);
        cudnnTensorDescriptor x = shape(FLOAT, 2, 3, 8, 10);
        cudnnFilterDescriptor w = filter(FLOAT, NCHW, 7, 3, 3, 3);
        assertInts(outputs(4, o -> cudnnGetConvolution2dForwardOutputDim(it, x, w, o[0], o[1], o[2], o[3])),
            2, 7, 4, 5);
        int[] sizes = new int[4];
        cudnnGetConvolutionNdForwardOutputDim(it, x, w, 4, sizes);
        assertInts(sizes, 2, 7, 4, 5);
    }

    @Test
    void poolings() {
        cudnnPoolingDescriptor it = pooling();
        int[][] lists = {{4, 5}, {1, 2}, {3, 6}};
        cudnnSetPoolingNdDescriptor(it, CUDNN_POOLING_MAX, CUDNN_PROPAGATE_NAN, 2, lists[0], lists[1], lists[2]);
        assertInts(outputs(8, o -> cudnnGetPooling2dDescriptor(it, o[0], o[1], o[2], o[3], o[4], o[5], o[6], o[7])),
            CUDNN_POOLING_MAX, CUDNN_PROPAGATE_NAN, 4, 5, 1, 2, 3, 6);
        int[][] got = new int[3][2];
        cudnnGetPoolingNdDescriptor(it, 2, null, null, null, got[0], got[1], got[2]);
        assertArrayEquals(lists, got);

        cudnnTensorDescriptor x = shape(FLOAT, 2, 3, 11, 25);
        assertInts(outputs(4, o -> cudnnGetPooling2dForwardOutputDim(it, x, o[0], o[1], o[2], o[3])), 2, 3, 4, 5);
        int[] sizes = new int[4];
        cudnnGetPoolingNdForwardOutputDim(it, x, 4, sizes);
        assertInts(sizes, 2, 3, 4, 5);
    }

    @Test
    void activationsAndLocalNormalizations() {
        cudnnActivationDescriptor swish = activation(CUDNN_ACTIVATION_SWISH);
        double[][] numbers = new double[5][1];
        cudnnSetActivationDescriptorSwishBeta(swish, 1.5);
        assertEquals(CUDNN_ACTIVATION_SWISH, intOf(out -> cudnnGetActivationDescriptor(swish, out, null, numbers[0])));
        cudnnGetActivationDescriptorSwishBeta(swish, numbers[1]);
        assertEquals(3, intOf(out -> cudnnGetLRNDescriptor(lrn(3, 2, 4, 8), out, numbers[2], numbers[3], numbers[4])));
        assertArrayEquals(new double[][] {{0.5}, {1.5}, {2}, {4}, {8}}, numbers);
    }

    @Test
    void aRecurrentNetworkGivesItsDropoutAndLeavesThatIntact() {
        cudnnRNNDescriptor rnn = rnn();
        cudnnDropoutDescriptor dropout = dropout();
        cudnnSetRNNDescriptor_v8(rnn, CUDNN_RNN_ALGO_STANDARD, CUDNN_LSTM, CUDNN_RNN_DOUBLE_BIAS, CUDNN_BIDIRECTIONAL,
            CUDNN_LINEAR_INPUT, FLOAT, FLOAT, CUDNN_DEFAULT_MATH, 5, 7, 6, 3, dropout, 0);
        cudnnDropoutDescriptor got = new cudnnDropoutDescriptor();
        assertInts(outputs(5, o -> cudnnGetRNNDescriptor_v8(rnn, null, o[0], null, null, null, null, null, null, o[1],
            o[2], o[3], o[4], got, null)), CUDNN_LSTM, 5, 7, 6, 3);
        assertEquals(dropout, got);

        double[][] limits = new double[4][1];
        cudnnRNNSetClip_v8(rnn, CUDNN_RNN_CLIP_MINMAX, CUDNN_PROPAGATE_NAN, -1, 2);
        cudnnRNNGetClip_v9(rnn, null, limits[0], limits[1]);
        cudnnRNNSetClip_v9(rnn, CUDNN_RNN_CLIP_MINMAX, -3, 4);
        cudnnRNNGetClip_v8(rnn, null, null, limits[2], limits[3]);
        assertArrayEquals(new double[][] {{-1}, {2}, {-3}, {4}}, limits);
    }

    @Test
    void thePaddingOfSequencesCrossesInTheirOwnType() {
        cudnnRNNDataDescriptor data = rnnData();
        cudnnSetRNNDataDescriptor(data, FLOAT, CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED, 5, 2, 7, new int[] {4, 3},
            Pointer.to(new float[] {2.5f}));
        int[] lengths = new int[2];
        float[] padding = {-1, -1};
        assertInts(outputs(3, o -> cudnnGetRNNDataDescriptor(data, null, null, o[0], o[1], o[2], 2, lengths,
            Pointer.to(padding))), 5, 2, 7);
        assertInts(lengths, 4, 3);
        assertArrayEquals(new float[] {2.5f, -1}, padding);

        int[] sizes = new int[4];
        cudnnSeqDataDescriptor doubles = sequence(3, 8);
        cudnnGetSeqDataDescriptor(doubles, null, null, 4, sizes, null, null, 0, null, null);
        assertInts(sizes, 3, 1, 1, 8);
        refused(() -> cudnnGetSeqDataDescriptor(doubles, null, null, 0, null, null, null, 0, null,
            Pointer.to(new float[1])), "paddingFill", "needs 8 bytes");
    }

    @Test
    void attentionGivesItsDropout() {
        cudnnAttnDescriptor attention = attention();
        cudnnDropoutDescriptor dropout = dropout();
        cudnnSetAttnDescriptor(attention, 0, 2, 1, FLOAT, FLOAT, CUDNN_DEFAULT_MATH, dropout, null, 3, 4, 5, 6, 6, 7, 8,
            9, 10, 11, 1);
        cudnnDropoutDescriptor got = new cudnnDropoutDescriptor();
        assertInts(outputs(10, o -> cudnnGetAttnDescriptor(attention, null, o[0], null, null, null, null, got, null,
            o[1], o[2], o[3], o[4], null, o[5], o[6], o[7], o[8], o[9], null)), 2, 3, 4, 5, 6, 7, 8, 9, 10, 11);
        assertEquals(dropout, got);
    }

    @Test
    void ctcLosses() {
        cudnnCTCLossDescriptor it = ctcLoss();
        int softmax = CUDNN_LOSS_NORMALIZATION_SOFTMAX;
        cudnnSetCTCLossDescriptor(it, FLOAT);
        assertEquals(FLOAT, intOf(out -> cudnnGetCTCLossDescriptor(it, out)));
        cudnnSetCTCLossDescriptorEx(it, FLOAT, softmax, CUDNN_PROPAGATE_NAN);
        assertInts(outputs(3, o -> cudnnGetCTCLossDescriptorEx(it, o[0], o[1], o[2])), FLOAT, softmax, 1);
        cudnnSetCTCLossDescriptor_v8(it, FLOAT, softmax, CUDNN_NOT_PROPAGATE_NAN, 17);
        assertInts(outputs(4, o -> cudnnGetCTCLossDescriptor_v8(it, o[0], o[1], o[2], o[3])), FLOAT, softmax, 0, 17);
        cudnnSetCTCLossDescriptor_v9(it, FLOAT, softmax, CUDNN_CTC_SKIP_OOB_GRADIENTS, 19);
        assertInts(outputs(4, o -> cudnnGetCTCLossDescriptor_v9(it, o[0], o[1], o[2], o[3])), FLOAT, softmax, 1, 19);
    }

    @Test
    void fusedPacksHoldDescriptorsConstantsAddressesAndScalars() {
        cudnnFusedOpsConstParamPack constants = constPack(CUDNN_FUSED_SCALE_BIAS_ACTIVATION_CONV_BNSTATS);
        cudnnSetFusedOpsConstParamPackAttribute(constants, CUDNN_PARAM_XDESC, Pointer.to(shape(FLOAT, 2, 3, 4, 5)));
        cudnnTensorDescriptor copy = emptyTensor();
        assertEquals(0, intOf(isNull ->
            cudnnGetFusedOpsConstParamPackAttribute(constants, CUDNN_PARAM_XDESC, Pointer.to(copy), isNull)));
        assertInts(sizesOf(copy), 2, 3, 4, 5);
        cudnnSetFusedOpsConstParamPackAttribute(constants, CUDNN_PARAM_XDATA_PLACEHOLDER,
            Pointer.to(new int[] {CUDNN_PTR_16B_ALIGNED}));
        assertEquals(CUDNN_PTR_16B_ALIGNED, intOf(out ->
            cudnnGetFusedOpsConstParamPackAttribute(constants, CUDNN_PARAM_XDATA_PLACEHOLDER, Pointer.to(out), null)));
        refused(() -> cudnnSetFusedOpsConstParamPackAttribute(constants, CUDNN_PARAM_WDESC, Pointer.to(copy)),
            "cudnnFilterDescriptor");

        cudnnFusedOpsVariantParamPack variants = variantPack(CUDNN_FUSED_SCALE_BIAS_ACTIVATION_CONV_BNSTATS);
        CUdeviceptr x = Memory.device(64);
        CUdeviceptr got = new CUdeviceptr();
        cudnnSetFusedOpsVariantParamPackAttribute(variants, CUDNN_PTR_XDATA, x);
        cudnnGetFusedOpsVariantParamPackAttribute(variants, CUDNN_PTR_XDATA, Pointer.to(got));
        assertEquals(x, got);
        int size = CUDNN_SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES;
        cudnnSetFusedOpsVariantParamPackAttribute(variants, size, Pointer.to(new long[] {1L << 40}));
        assertEquals(1L << 40, longOf(out ->
            cudnnGetFusedOpsVariantParamPackAttribute(variants, size, Pointer.to(out))));
    }

    @Test
    void theGraphApiTakesAndFillsJavaArrays() {
        Node tensor = Node.tensor(1, new long[] {2, 3, 4}, new long[] {12, 4, 1})
            .set(CUDNN_ATTR_TENSOR_IS_VIRTUAL, CUDNN_TYPE_BOOLEAN, 1, Pointer.to(new byte[] {1})).finish();
        long[] sizes = {-1, -1, -1, -1};
        assertEquals(3, tensor.get(CUDNN_ATTR_TENSOR_DIMENSIONS, CUDNN_TYPE_INT64, 4, Pointer.to(sizes)));
        assertArrayEquals(new long[] {2, 3, 4, -1}, sizes);
        byte[] isVirtual = new byte[1];
        tensor.get(CUDNN_ATTR_TENSOR_IS_VIRTUAL, CUDNN_TYPE_BOOLEAN, 1, Pointer.to(isVirtual));
        assertEquals(1, isVirtual[0]);
        assertEquals(CUDNN_STATUS_SUCCESS, cudnnBackendInitialize(tensor.descriptor));
    }
}
