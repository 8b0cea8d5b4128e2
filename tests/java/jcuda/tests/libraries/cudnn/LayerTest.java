package jcuda.tests.libraries.cudnn;

import static jcuda.jcudnn.JCudnn.cudnnActivationBackward;
import static jcuda.jcudnn.JCudnn.cudnnActivationForward;
import static jcuda.jcudnn.JCudnn.cudnnDivisiveNormalizationBackward;
import static jcuda.jcudnn.JCudnn.cudnnDivisiveNormalizationForward;
import static jcuda.jcudnn.JCudnn.cudnnDropoutBackward;
import static jcuda.jcudnn.JCudnn.cudnnDropoutForward;
import static jcuda.jcudnn.JCudnn.cudnnDropoutGetReserveSpaceSize;
import static jcuda.jcudnn.JCudnn.cudnnDropoutGetStatesSize;
import static jcuda.jcudnn.JCudnn.cudnnGetDropoutDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnLRNCrossChannelBackward;
import static jcuda.jcudnn.JCudnn.cudnnLRNCrossChannelForward;
import static jcuda.jcudnn.JCudnn.cudnnPoolingBackward;
import static jcuda.jcudnn.JCudnn.cudnnPoolingForward;
import static jcuda.jcudnn.JCudnn.cudnnRestoreDropoutDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnSetDropoutDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnSetPooling2dDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnSetSpatialTransformerNdDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnSoftmaxBackward;
import static jcuda.jcudnn.JCudnn.cudnnSoftmaxForward;
import static jcuda.jcudnn.JCudnn.cudnnSpatialTfGridGeneratorBackward;
import static jcuda.jcudnn.JCudnn.cudnnSpatialTfGridGeneratorForward;
import static jcuda.jcudnn.JCudnn.cudnnSpatialTfSamplerBackward;
import static jcuda.jcudnn.JCudnn.cudnnSpatialTfSamplerForward;
import static jcuda.jcudnn.cudnnActivationMode.CUDNN_ACTIVATION_TANH;
import static jcuda.jcudnn.cudnnDivNormMode.CUDNN_DIVNORM_PRECOMPUTED_MEANS;
import static jcuda.jcudnn.cudnnLRNMode.CUDNN_LRN_CROSS_CHANNEL_DIM1;
import static jcuda.jcudnn.cudnnNanPropagation.CUDNN_PROPAGATE_NAN;
import static jcuda.jcudnn.cudnnPoolingMode.CUDNN_POOLING_MAX;
import static jcuda.jcudnn.cudnnSamplerType.CUDNN_SAMPLER_BILINEAR;
import static jcuda.jcudnn.cudnnSoftmaxAlgorithm.CUDNN_SOFTMAX_ACCURATE;
import static jcuda.jcudnn.cudnnSoftmaxMode.CUDNN_SOFTMAX_MODE_INSTANCE;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.function.IntToDoubleFunction;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.jcudnn.JCudnn;
import jcuda.jcudnn.cudnnActivationDescriptor;
import jcuda.jcudnn.cudnnDropoutDescriptor;
import jcuda.jcudnn.cudnnLRNDescriptor;
import jcuda.jcudnn.cudnnPoolingDescriptor;
import jcuda.jcudnn.cudnnSpatialTransformerDescriptor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Each simple layer against its definition, and its backward pass against the slope of its forward one. */
class LayerTest extends WithHandle {
    private Tensor x;
    private Tensor dx;
    private Tensor y;
    private Tensor dy;
    private double[] input;

    @BeforeEach
    void makeTensors() {
        x = random(2, 3, 4, 4);
        dy = random(2, 3, 4, 4);
        dx = x.blank();
        y = x.blank();
        input = x.read();
    }

    private void check(Runnable forward, IntToDoubleFunction expected, Runnable backward) {
        forward.run();
        assertHolds(y, expected);
        backward.run();
        assertGradient(x, dx, y, dy, forward);
    }

    @Test
    void anActivation() {
        cudnnActivationDescriptor tanh = activation(CUDNN_ACTIVATION_TANH);
        check(() -> cudnnActivationForward(handle, tanh, ONE, x.shape, x.data, ZERO, y.shape, y.data),
            i -> Math.tanh(input[i]),
            () -> cudnnActivationBackward(handle, tanh, ONE, y.shape, y.data, dy.shape, dy.data, x.shape, x.data, ZERO,
                dx.shape, dx.data));
    }

    @Test
    void softmax() {
        int algorithm = CUDNN_SOFTMAX_ACCURATE;
        int mode = CUDNN_SOFTMAX_MODE_INSTANCE;
        check(() -> cudnnSoftmaxForward(handle, algorithm, mode, ONE, x.shape, x.data, ZERO, y.shape, y.data),
            i -> Math.exp(input[i]) / sum(48, j -> Math.exp(input[i / 48 * 48 + j])),
            () -> cudnnSoftmaxBackward(handle, algorithm, mode, ONE, y.shape, y.data, dy.shape, dy.data, ZERO, dx.shape,
                dx.data));
    }

    @Test
    void aPooling() {
        cudnnPoolingDescriptor pairs = pooling();
        cudnnSetPooling2dDescriptor(pairs, CUDNN_POOLING_MAX, CUDNN_PROPAGATE_NAN, 1, 2, 0, 0, 1, 2);
        dy = random(2, 3, 4, 2);
        y = dy.blank();
        check(() -> cudnnPoolingForward(handle, pairs, ONE, x.shape, x.data, ZERO, y.shape, y.data),
            i -> Math.max(input[2 * i], input[2 * i + 1]),
            () -> cudnnPoolingBackward(handle, pairs, ONE, y.shape, y.data, dy.shape, dy.data, x.shape, x.data, ZERO,
                dx.shape, dx.data));
    }

    @Test
    void aNormalizationAcrossChannels() {
        // A window of 5 covers all three channels from each of them.
        cudnnLRNDescriptor lrn = lrn(5, 0.5, 0.75, 2);
        int mode = CUDNN_LRN_CROSS_CHANNEL_DIM1;
        check(() -> cudnnLRNCrossChannelForward(handle, lrn, mode, ONE, x.shape, x.data, ZERO, y.shape, y.data),
            i -> input[i]
                / Math.pow(2 + 0.5 / 5 * sum(3, c -> Math.pow(input[i / 48 * 48 + c * 16 + i % 16], 2)), 0.75),
            () -> cudnnLRNCrossChannelBackward(handle, lrn, mode, ONE, y.shape, y.data, dy.shape, dy.data, x.shape,
                x.data, ZERO, dx.shape, dx.data));
    }

    @Test
    void aNormalizationAcrossPixels() {
        // A window of 7 covers the whole channel from each pixel.
        cudnnLRNDescriptor lrn = lrn(7, 0.5, 0.75, 2);
        int mode = CUDNN_DIVNORM_PRECOMPUTED_MEANS;
        Pointer[] work = {x.blank().data, x.blank().data};
        check(() -> cudnnDivisiveNormalizationForward(handle, lrn, mode, ONE, x.shape, x.data, null, work[0], work[1],
                ZERO, y.shape, y.data),
            i -> input[i] / Math.pow(2 + 0.5 / 49 * sum(16, j -> Math.pow(input[i / 16 * 16 + j], 2)), 0.75),
            () -> cudnnDivisiveNormalizationBackward(handle, lrn, mode, ONE, x.shape, x.data, null, dy.data, work[0],
                work[1], ZERO, dx.shape, dx.data, null));
    }

    @Test
    void aSpatialTransformer() {
        cudnnSpatialTransformerDescriptor it = made(new cudnnSpatialTransformerDescriptor(),
            JCudnn::cudnnCreateSpatialTransformerDescriptor, JCudnn::cudnnDestroySpatialTransformerDescriptor);
        cudnnSetSpatialTransformerNdDescriptor(it, CUDNN_SAMPLER_BILINEAR, DOUBLE, 4, new int[] {2, 3, 4, 4});
        Tensor mirror = new Tensor(new double[] {-1, 0, 0, 0, 1, 0, -1, 0, 0, 0, 1, 0}, 1, 2, 2, 3);
        Tensor grid = Tensor.zeros(2, 4, 4, 2);
        Tensor dgrid = grid.blank();
        Runnable forward = () -> {
            cudnnSpatialTfGridGeneratorForward(handle, it, mirror.data, grid.data);
            cudnnSpatialTfSamplerForward(handle, it, ONE, x.shape, x.data, grid.data, ZERO, y.shape, y.data);
        };
        Runnable backward = () -> cudnnSpatialTfSamplerBackward(handle, it, ONE, x.shape, x.data, ZERO, dx.shape,
            dx.data, ONE, dy.shape, dy.data, grid.data, ZERO, dgrid.data);
        check(forward, i -> input[i / 4 * 4 + 3 - i % 4], backward);

        // The slope with respect to the map has a kink wherever a sample lies exactly on a pixel.
        mirror.write(each(12, i -> 0.3 * input[i]));
        forward.run();
        backward.run();
        Tensor dtheta = mirror.blank();
        cudnnSpatialTfGridGeneratorBackward(handle, it, dgrid.data, dtheta.data);
        assertGradient(mirror, dtheta, y, dy, forward);
    }

    @Test
    void dropoutKeepsTheSameElementsInBothPasses() {
        long stateBytes = longOf(out -> cudnnDropoutGetStatesSize(handle, out));
        long bytes = longOf(out -> cudnnDropoutGetReserveSpaceSize(x.shape, out));
        Pointer states = space(stateBytes);
        Pointer mask = space(bytes);
        cudnnSetDropoutDescriptor(dropout(), handle, 0.5f, states, stateBytes, 42);
        cudnnDropoutDescriptor restored = dropout();
        cudnnRestoreDropoutDescriptor(restored, handle, 0.5f, states, stateBytes, 42);
        CUdeviceptr got = new CUdeviceptr().withByteOffset(8);
        assertEquals(42, longOf(seed -> cudnnGetDropoutDescriptor(restored, handle, null, got, seed)));
        assertEquals(states, got);

        cudnnDropoutForward(handle, restored, x.shape, x.data, y.shape, y.data, mask, bytes);
        cudnnDropoutBackward(handle, restored, dy.shape, dy.data, dx.shape, dx.data, mask, bytes);
        double[] output = y.read();
        double[] gradient = dy.read();
        assertEquals(48, sum(96, i -> output[i] == 0 ? 0 : 1), 20);
        assertHolds(y, i -> output[i] == 0 ? 0 : 2 * input[i]);
        assertHolds(dx, i -> output[i] == 0 ? 0 : 2 * gradient[i]);
    }
}
