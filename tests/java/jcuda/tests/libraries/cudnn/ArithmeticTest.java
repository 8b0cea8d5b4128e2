package jcuda.tests.libraries.cudnn;

import static jcuda.jcudnn.JCudnn.cudnnAddTensor;
import static jcuda.jcudnn.JCudnn.cudnnGetOpTensorDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnGetReduceTensorDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnGetReductionIndicesSize;
import static jcuda.jcudnn.JCudnn.cudnnGetReductionWorkspaceSize;
import static jcuda.jcudnn.JCudnn.cudnnGetStream;
import static jcuda.jcudnn.JCudnn.cudnnInitTransformDest;
import static jcuda.jcudnn.JCudnn.cudnnOpTensor;
import static jcuda.jcudnn.JCudnn.cudnnReduceTensor;
import static jcuda.jcudnn.JCudnn.cudnnScaleTensor;
import static jcuda.jcudnn.JCudnn.cudnnSetOpTensorDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnSetReduceTensorDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnSetStream;
import static jcuda.jcudnn.JCudnn.cudnnSetTensor;
import static jcuda.jcudnn.JCudnn.cudnnSetTensor4dDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnSetTensorTransformDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnTransformFilter;
import static jcuda.jcudnn.JCudnn.cudnnTransformTensor;
import static jcuda.jcudnn.JCudnn.cudnnTransformTensorEx;
import static jcuda.jcudnn.cudnnFoldingDirection.CUDNN_TRANSFORM_FOLD;
import static jcuda.jcudnn.cudnnIndicesType.CUDNN_32BIT_INDICES;
import static jcuda.jcudnn.cudnnNanPropagation.CUDNN_NOT_PROPAGATE_NAN;
import static jcuda.jcudnn.cudnnOpTensorOp.CUDNN_OP_TENSOR_MUL;
import static jcuda.jcudnn.cudnnReduceTensorIndices.CUDNN_REDUCE_TENSOR_FLATTENED_INDICES;
import static jcuda.jcudnn.cudnnReduceTensorOp.CUDNN_REDUCE_TENSOR_MAX;
import static jcuda.jcudnn.cudnnTensorFormat.CUDNN_TENSOR_NHWC;
import static jcuda.tests.support.Memory.upload;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.jcudnn.JCudnn;
import jcuda.jcudnn.cudnnOpTensorDescriptor;
import jcuda.jcudnn.cudnnReduceTensorDescriptor;
import jcuda.jcudnn.cudnnTensorDescriptor;
import jcuda.jcudnn.cudnnTensorTransformDescriptor;
import jcuda.runtime.JCuda;
import jcuda.runtime.cudaStream_t;
import jcuda.tests.support.Cleanup;
import jcuda.tests.support.Memory;
import org.junit.jupiter.api.Test;

/** Operations on whole tensors, and copies between layouts. */
class ArithmeticTest extends WithHandle {
    private static final Pointer TWO = Pointer.to(new double[] {2});

    @Test
    void settingScalingAndAddingInAStream() {
        cudaStream_t stream = made(new cudaStream_t(), JCuda::cudaStreamCreate, JCuda::cudaStreamDestroy);
        cudnnSetStream(handle, stream);
        Cleanup.defer(() -> cudnnSetStream(handle, null));
        cudaStream_t got = new cudaStream_t();
        cudnnGetStream(handle, got);
        assertEquals(stream, got);

        Tensor y = Tensor.zeros(2, 3, 2, 2);
        Tensor bias = new Tensor(new double[] {10, 20, 30}, 1, 3, 1, 1);
        cudnnSetTensor(handle, y.shape, y.data, Pointer.to(new double[] {1.5}));
        cudnnScaleTensor(handle, y.shape, y.data, TWO);
        cudnnAddTensor(handle, TWO, bias.shape, bias.data, ONE, y.shape, y.data);
        assertHolds(y, i -> 3 + 20 * (i / 4 % 3 + 1));
    }

    @Test
    void aZeroMayHaveEitherPrecisionAndAScalarMayLieInABuffer() {
        cudnnTensorDescriptor shape = shape(FLOAT, 1, 1, 1, 2);
        CUdeviceptr y = upload(new float[] {7, 7});
        ByteBuffer three = Memory.direct(4).putFloat(0, 3);
        cudnnAddTensor(handle, Pointer.to(three), shape, upload(new float[] {1, 2}), ZERO, shape, y);
        assertArrayEquals(new float[] {3, 6}, Memory.floats(y, 2));
    }

    @Test
    void anOperationOnTwoTensors() {
        cudnnOpTensorDescriptor product = made(new cudnnOpTensorDescriptor(), JCudnn::cudnnCreateOpTensorDescriptor,
            JCudnn::cudnnDestroyOpTensorDescriptor);
        cudnnSetOpTensorDescriptor(product, CUDNN_OP_TENSOR_MUL, DOUBLE, CUDNN_NOT_PROPAGATE_NAN);
        assertInts(outputs(3, o -> cudnnGetOpTensorDescriptor(product, o[0], o[1], o[2])),
            CUDNN_OP_TENSOR_MUL, DOUBLE, CUDNN_NOT_PROPAGATE_NAN);
        Tensor a = random(2, 3, 2, 2);
        Tensor b = random(1, 1, 1, 1);
        Tensor c = a.blank();
        cudnnOpTensor(handle, product, TWO, a.shape, a.data, ONE, b.shape, b.data, ZERO, c.shape, c.data);
        assertHolds(c, i -> 2 * a.read()[i] * b.read()[0]);
    }

    @Test
    void aReductionGivesMaximaAndTheirPositions() {
        cudnnReduceTensorDescriptor maximum = made(new cudnnReduceTensorDescriptor(),
            JCudnn::cudnnCreateReduceTensorDescriptor, JCudnn::cudnnDestroyReduceTensorDescriptor);
        int[] settings =
            {CUDNN_REDUCE_TENSOR_MAX, DOUBLE, 0, CUDNN_REDUCE_TENSOR_FLATTENED_INDICES, CUDNN_32BIT_INDICES};
        cudnnSetReduceTensorDescriptor(maximum, settings[0], settings[1], settings[2], settings[3], settings[4]);
        assertInts(outputs(5, o -> cudnnGetReduceTensorDescriptor(maximum, o[0], o[1], o[2], o[3], o[4])), settings);
        Tensor a = new Tensor(new double[] {1, 9, 2, 3, 4, 8}, 1, 1, 2, 3);
        Tensor c = Tensor.zeros(1, 1, 2, 1);
        long indexBytes = longOf(out -> cudnnGetReductionIndicesSize(handle, maximum, a.shape, c.shape, out));
        long bytes = longOf(out -> cudnnGetReductionWorkspaceSize(handle, maximum, a.shape, c.shape, out));
        CUdeviceptr indices = Memory.device(indexBytes);
        cudnnReduceTensor(handle, maximum, indices, indexBytes, space(bytes), bytes, ONE, a.shape, a.data, ZERO,
            c.shape, c.data);
        assertArrayEquals(new double[] {9, 8}, c.read());
        assertInts(Memory.ints(indices, 2), 1, 2);
    }

    @Test
    void tensorsAndFiltersChangeTheirLayout() {
        CUdeviceptr x = upload(new float[] {1, 2, 3, 4, 5, 6});
        CUdeviceptr y = Memory.device(24);
        cudnnTensorDescriptor channelsLast = emptyTensor();
        cudnnSetTensor4dDescriptor(channelsLast, CUDNN_TENSOR_NHWC, FLOAT, 1, 2, 1, 3);
        cudnnTransformTensor(handle, FLOAT_ONE, shape(FLOAT, 1, 2, 1, 3), x, FLOAT_ZERO, channelsLast, y);
        assertArrayEquals(new float[] {1, 4, 2, 5, 3, 6}, Memory.floats(y, 6));

        cudnnTensorTransformDescriptor transform = transform();
        cudnnSetTensorTransformDescriptor(transform, 4, CUDNN_TENSOR_NHWC, null, null, null, CUDNN_TRANSFORM_FOLD);
        cudnnTransformFilter(handle, transform, FLOAT_ONE, filter(FLOAT, NCHW, 1, 3, 1, 2), x, FLOAT_ZERO,
            filter(FLOAT, CUDNN_TENSOR_NHWC, 1, 3, 1, 2), y);
        assertArrayEquals(new float[] {1, 3, 5, 2, 4, 6}, Memory.floats(y, 6));
    }

    @Test
    void theScalarsOfAConversionHaveThePrecisionOfItsSource() {
        Tensor y = Tensor.zeros(1, 1, 1, 2);
        cudnnTransformTensor(handle, FLOAT_ONE, shape(FLOAT, 1, 1, 1, 2), upload(new float[] {3, 4}), FLOAT_ZERO,
            y.shape, y.data);
        assertArrayEquals(new double[] {3, 4}, y.read());
    }

    @Test
    void aTransformPads() {
        cudnnTensorTransformDescriptor transform = transform();
        cudnnSetTensorTransformDescriptor(transform, 4, NCHW, new int[] {0, 0, 0, 1}, new int[] {0, 0, 0, 2}, null,
            CUDNN_TRANSFORM_FOLD);
        cudnnTensorDescriptor source = shape(FLOAT, 1, 1, 1, 2);
        cudnnTensorDescriptor padded = emptyTensor();
        assertEquals(20, longOf(out -> cudnnInitTransformDest(transform, source, padded, out)));
        CUdeviceptr y = upload(new float[] {9, 9, 9, 9, 9});
        cudnnTransformTensorEx(handle, transform, FLOAT_ONE, source, upload(new float[] {1, 2}), FLOAT_ZERO, padded, y);
        assertArrayEquals(new float[] {0, 1, 2, 0, 0}, Memory.floats(y, 5));
    }
}
