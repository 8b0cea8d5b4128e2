package jcuda.tests.libraries.cudnn;

import static jcuda.jcudnn.JCudnn.CUDNN_DIM_MAX;
import static jcuda.jcudnn.JCudnn.cudnnCreateFusedOpsConstParamPack;
import static jcuda.jcudnn.JCudnn.cudnnCreateFusedOpsVariantParamPack;
import static jcuda.jcudnn.JCudnn.cudnnGetTensorNdDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnGraphVersionCheck;
import static jcuda.jcudnn.JCudnn.cudnnSetActivationDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnSetConvolution2dDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnSetFilterNdDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnSetLRNDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnSetSeqDataDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnSetTensorNdDescriptor;
import static jcuda.jcudnn.cudnnConvolutionMode.CUDNN_CROSS_CORRELATION;
import static jcuda.jcudnn.cudnnDataType.CUDNN_DATA_DOUBLE;
import static jcuda.jcudnn.cudnnDataType.CUDNN_DATA_FLOAT;
import static jcuda.jcudnn.cudnnNanPropagation.CUDNN_PROPAGATE_NAN;
import static jcuda.jcudnn.cudnnSeqDataAxis.CUDNN_SEQDATA_BATCH_DIM;
import static jcuda.jcudnn.cudnnSeqDataAxis.CUDNN_SEQDATA_BEAM_DIM;
import static jcuda.jcudnn.cudnnSeqDataAxis.CUDNN_SEQDATA_TIME_DIM;
import static jcuda.jcudnn.cudnnSeqDataAxis.CUDNN_SEQDATA_VECT_DIM;
import static jcuda.jcudnn.cudnnStatus.CUDNN_STATUS_SUCCESS;
import static jcuda.jcudnn.cudnnTensorFormat.CUDNN_TENSOR_NCHW;
import static jcuda.tests.support.Outputs.intOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import jcuda.jcudnn.JCudnn;
import jcuda.jcudnn.cudnnActivationDescriptor;
import jcuda.jcudnn.cudnnAttnDescriptor;
import jcuda.jcudnn.cudnnCTCLossDescriptor;
import jcuda.jcudnn.cudnnConvolutionDescriptor;
import jcuda.jcudnn.cudnnDropoutDescriptor;
import jcuda.jcudnn.cudnnFilterDescriptor;
import jcuda.jcudnn.cudnnFusedOpsConstParamPack;
import jcuda.jcudnn.cudnnFusedOpsVariantParamPack;
import jcuda.jcudnn.cudnnLRNDescriptor;
import jcuda.jcudnn.cudnnPoolingDescriptor;
import jcuda.jcudnn.cudnnRNNDataDescriptor;
import jcuda.jcudnn.cudnnRNNDescriptor;
import jcuda.jcudnn.cudnnSeqDataDescriptor;
import jcuda.jcudnn.cudnnTensorDescriptor;
import jcuda.jcudnn.cudnnTensorTransformDescriptor;
import jcuda.tests.support.Cleanup;
import jcuda.tests.support.NeedsDevice;
import org.junit.jupiter.api.BeforeEach;

/** For what works without a GPU. Exceptions are on, and each descriptor is destroyed when its test ends. */
@NeedsDevice
abstract class WithLibrary {
    static final int FLOAT = CUDNN_DATA_FLOAT;
    static final int DOUBLE = CUDNN_DATA_DOUBLE;
    static final int NCHW = CUDNN_TENSOR_NCHW;

    @BeforeEach
    void requireCudnn() {
        JCudnn.setExceptionsEnabled(false);
        try {
            assumeTrue(cudnnGraphVersionCheck() == CUDNN_STATUS_SUCCESS, "needs NVIDIA's cuDNN");
        } catch (UnsatisfiedLinkError absent) {
            abort("needs NVIDIA's cuDNN");
        }
        JCudnn.setExceptionsEnabled(true);
    }

    static <T> T made(T object, Consumer<T> create, Consumer<T> destroy) {
        create.accept(object);
        Cleanup.defer(() -> destroy.accept(object));
        return object;
    }

    static cudnnTensorDescriptor emptyTensor() {
        return made(new cudnnTensorDescriptor(), JCudnn::cudnnCreateTensorDescriptor,
            JCudnn::cudnnDestroyTensorDescriptor);
    }

    static cudnnTensorDescriptor shape(int type, int... sizes) {
        cudnnTensorDescriptor tensor = emptyTensor();
        int[] strides = new int[sizes.length];
        Arrays.setAll(strides, dimension -> product(Arrays.copyOfRange(sizes, dimension + 1, sizes.length)));
        cudnnSetTensorNdDescriptor(tensor, type, sizes.length, sizes, strides);
        return tensor;
    }

    static int product(int... sizes) {
        return IntStream.of(sizes).reduce(1, (a, b) -> a * b);
    }

    static int[] sizesOf(cudnnTensorDescriptor tensor) {
        int[] sizes = new int[CUDNN_DIM_MAX];
        int rank = intOf(out -> cudnnGetTensorNdDescriptor(tensor, sizes.length, null, out, sizes, null));
        return Arrays.copyOf(sizes, rank);
    }

    static cudnnFilterDescriptor emptyFilter() {
        return made(new cudnnFilterDescriptor(), JCudnn::cudnnCreateFilterDescriptor,
            JCudnn::cudnnDestroyFilterDescriptor);
    }

    static cudnnFilterDescriptor filter(int type, int format, int... sizes) {
        cudnnFilterDescriptor filter = emptyFilter();
        cudnnSetFilterNdDescriptor(filter, type, format, sizes.length, sizes);
        return filter;
    }

    static cudnnConvolutionDescriptor convolution(int type, int padding, int stride) {
        cudnnConvolutionDescriptor convolution = made(new cudnnConvolutionDescriptor(),
            JCudnn::cudnnCreateConvolutionDescriptor, JCudnn::cudnnDestroyConvolutionDescriptor);
        cudnnSetConvolution2dDescriptor(convolution, padding, padding, stride, stride, 1, 1, CUDNN_CROSS_CORRELATION,
            type);
        return convolution;
    }

    static cudnnActivationDescriptor activation(int mode) {
        cudnnActivationDescriptor activation = made(new cudnnActivationDescriptor(),
            JCudnn::cudnnCreateActivationDescriptor, JCudnn::cudnnDestroyActivationDescriptor);
        cudnnSetActivationDescriptor(activation, mode, CUDNN_PROPAGATE_NAN, 0.5);
        return activation;
    }

    static cudnnPoolingDescriptor pooling() {
        return made(new cudnnPoolingDescriptor(), JCudnn::cudnnCreatePoolingDescriptor,
            JCudnn::cudnnDestroyPoolingDescriptor);
    }

    static cudnnLRNDescriptor lrn(int width, double factor, double exponent, double offset) {
        cudnnLRNDescriptor lrn =
            made(new cudnnLRNDescriptor(), JCudnn::cudnnCreateLRNDescriptor, JCudnn::cudnnDestroyLRNDescriptor);
        cudnnSetLRNDescriptor(lrn, width, factor, exponent, offset);
        return lrn;
    }

    static cudnnTensorTransformDescriptor transform() {
        return made(new cudnnTensorTransformDescriptor(), JCudnn::cudnnCreateTensorTransformDescriptor,
            JCudnn::cudnnDestroyTensorTransformDescriptor);
    }

    static cudnnDropoutDescriptor dropout() {
        return made(new cudnnDropoutDescriptor(), JCudnn::cudnnCreateDropoutDescriptor,
            JCudnn::cudnnDestroyDropoutDescriptor);
    }

    static cudnnRNNDescriptor rnn() {
        return made(new cudnnRNNDescriptor(), JCudnn::cudnnCreateRNNDescriptor, JCudnn::cudnnDestroyRNNDescriptor);
    }

    static cudnnRNNDataDescriptor rnnData() {
        return made(new cudnnRNNDataDescriptor(), JCudnn::cudnnCreateRNNDataDescriptor,
            JCudnn::cudnnDestroyRNNDataDescriptor);
    }

    /** One sequence of attention's data. */
    static cudnnSeqDataDescriptor sequence(int steps, int width) {
        cudnnSeqDataDescriptor data = made(new cudnnSeqDataDescriptor(), JCudnn::cudnnCreateSeqDataDescriptor,
            JCudnn::cudnnDestroySeqDataDescriptor);
        int[] axes = {CUDNN_SEQDATA_BATCH_DIM, CUDNN_SEQDATA_BEAM_DIM, CUDNN_SEQDATA_TIME_DIM, CUDNN_SEQDATA_VECT_DIM};
        cudnnSetSeqDataDescriptor(data, DOUBLE, 4, new int[] {steps, 1, 1, width}, axes, 1, new int[] {steps}, null);
        return data;
    }

    static cudnnAttnDescriptor attention() {
        return made(new cudnnAttnDescriptor(), JCudnn::cudnnCreateAttnDescriptor, JCudnn::cudnnDestroyAttnDescriptor);
    }

    static cudnnCTCLossDescriptor ctcLoss() {
        return made(new cudnnCTCLossDescriptor(), JCudnn::cudnnCreateCTCLossDescriptor,
            JCudnn::cudnnDestroyCTCLossDescriptor);
    }

    static cudnnFusedOpsConstParamPack constPack(int operations) {
        return made(new cudnnFusedOpsConstParamPack(), pack -> cudnnCreateFusedOpsConstParamPack(pack, operations),
            JCudnn::cudnnDestroyFusedOpsConstParamPack);
    }

    static cudnnFusedOpsVariantParamPack variantPack(int operations) {
        return made(new cudnnFusedOpsVariantParamPack(), pack -> cudnnCreateFusedOpsVariantParamPack(pack, operations),
            JCudnn::cudnnDestroyFusedOpsVariantParamPack);
    }

    /** Lets a getter fill this many {@code int} outputs, and gives them in order. */
    static int[] outputs(int count, Consumer<int[][]> getter) {
        int[][] holders = new int[count][];
        Arrays.setAll(holders, index -> new int[] {-1});
        getter.accept(holders);
        return Arrays.stream(holders).mapToInt(holder -> holder[0]).toArray();
    }

    static void assertInts(int[] actual, int... expected) {
        assertArrayEquals(expected, actual);
    }
}
