import static jcuda.jcudnn.JCudnn.cudnnActivationBackward;
import static jcuda.jcudnn.JCudnn.cudnnActivationForward;
import static jcuda.jcudnn.JCudnn.cudnnAddTensor;
import static jcuda.jcudnn.JCudnn.cudnnConvolutionBackwardBias;
import static jcuda.jcudnn.JCudnn.cudnnConvolutionBackwardData;
import static jcuda.jcudnn.JCudnn.cudnnConvolutionBackwardFilter;
import static jcuda.jcudnn.JCudnn.cudnnConvolutionForward;
import static jcuda.jcudnn.JCudnn.cudnnGetConvolutionBackwardDataWorkspaceSize;
import static jcuda.jcudnn.JCudnn.cudnnGetConvolutionBackwardFilterWorkspaceSize;
import static jcuda.jcudnn.JCudnn.cudnnGetConvolutionForwardWorkspaceSize;
import static jcuda.jcudnn.JCudnn.cudnnPoolingBackward;
import static jcuda.jcudnn.JCudnn.cudnnPoolingForward;
import static jcuda.jcudnn.JCudnn.cudnnSetActivationDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnSetConvolution2dDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnSetFilter4dDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnSetPooling2dDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnSetTensor;
import static jcuda.jcudnn.JCudnn.cudnnSetTensor4dDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnSoftmaxForward;
import static jcuda.jcudnn.cudnnActivationMode.CUDNN_ACTIVATION_RELU;
import static jcuda.jcudnn.cudnnConvolutionBwdDataAlgo.CUDNN_CONVOLUTION_BWD_DATA_ALGO_1;
import static jcuda.jcudnn.cudnnConvolutionBwdFilterAlgo.CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1;
import static jcuda.jcudnn.cudnnConvolutionFwdAlgo.CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM;
import static jcuda.jcudnn.cudnnConvolutionMode.CUDNN_CROSS_CORRELATION;
import static jcuda.jcudnn.cudnnDataType.CUDNN_DATA_FLOAT;
import static jcuda.jcudnn.cudnnNanPropagation.CUDNN_PROPAGATE_NAN;
import static jcuda.jcudnn.cudnnPoolingMode.CUDNN_POOLING_MAX;
import static jcuda.jcudnn.cudnnSoftmaxAlgorithm.CUDNN_SOFTMAX_ACCURATE;
import static jcuda.jcudnn.cudnnSoftmaxMode.CUDNN_SOFTMAX_MODE_INSTANCE;
import static jcuda.jcudnn.cudnnTensorFormat.CUDNN_TENSOR_NCHW;
import static jcuda.runtime.JCuda.cudaMalloc;
import static jcuda.runtime.JCuda.cudaMemcpy;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyDeviceToHost;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyHostToDevice;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.jcudnn.JCudnn;
import jcuda.jcudnn.cudnnActivationDescriptor;
import jcuda.jcudnn.cudnnConvolutionDescriptor;
import jcuda.jcudnn.cudnnFilterDescriptor;
import jcuda.jcudnn.cudnnHandle;
import jcuda.jcudnn.cudnnPoolingDescriptor;
import jcuda.jcudnn.cudnnTensorDescriptor;
import jcuda.runtime.JCuda;

/**
 * Trains a small convolutional network to tell the direction of a line in a noisy image. Its layers are a convolution,
 * ReLU, pooling, a second convolution that covers the whole image, and softmax.
 *
 * <p>Exits with 1 if it gets fewer than 95% of new images right.
 */
public final class ConvolutionalNetwork implements AutoCloseable {
    private static final int BATCH = 128;
    private static final int SIDE = 12;
    private static final int FEATURES = 8;
    private static final int ROUNDS = 300;
    /** Each class is a direction, as a step in rows and in columns. */
    private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    private static final int CLASSES = DIRECTIONS.length;

    // Each operation computes `alpha result + beta output`. These are floats, as the tensors are.
    private static final Pointer ONE = Pointer.to(new float[] {1});
    private static final Pointer MINUS_ONE = Pointer.to(new float[] {-1});
    private static final Pointer ZERO = Pointer.to(new float[] {0});
    private static final Pointer DESCENT = Pointer.to(new float[] {-0.1f / BATCH});

    private final Random random = new Random(1);
    private final Deque<Runnable> releases = new ArrayDeque<>();
    private final cudnnHandle cudnn = own(new cudnnHandle(), JCudnn::cudnnCreate, JCudnn::cudnnDestroy);
    private final cudnnActivationDescriptor relu = own(new cudnnActivationDescriptor(),
        JCudnn::cudnnCreateActivationDescriptor, JCudnn::cudnnDestroyActivationDescriptor);
    private final cudnnPoolingDescriptor halving = own(new cudnnPoolingDescriptor(),
        JCudnn::cudnnCreatePoolingDescriptor, JCudnn::cudnnDestroyPoolingDescriptor);

    private final Tensor images = new Tensor(BATCH, 1, SIDE);
    private final Tensor responses = new Tensor(BATCH, FEATURES, SIDE - 2);
    private final Tensor features = new Tensor(BATCH, FEATURES, SIDE - 2);
    private final Tensor pooled = new Tensor(BATCH, FEATURES, SIDE / 2 - 1);
    private final Tensor scores = new Tensor(BATCH, CLASSES, 1);
    private final Tensor truth = new Tensor(BATCH, CLASSES, 1);
    private final Convolution detector = new Convolution(images, responses);
    private final Convolution classifier = new Convolution(pooled, scores);

    private ConvolutionalNetwork() {
        cudnnSetActivationDescriptor(relu, CUDNN_ACTIVATION_RELU, CUDNN_PROPAGATE_NAN, 0);
        cudnnSetPooling2dDescriptor(halving, CUDNN_POOLING_MAX, CUDNN_PROPAGATE_NAN, 2, 2, 0, 0, 2, 2);
    }

    public static void main(String[] args) {
        JCuda.setExceptionsEnabled(true);
        JCudnn.setExceptionsEnabled(true);
        double accuracy;
        try (ConvolutionalNetwork network = new ConvolutionalNetwork()) {
            System.out.printf("Before training, %.0f%% are right.%n", 100 * network.accuracy());
            for (int round = 0; round < ROUNDS; round++) {
                network.drawBatch();
                network.forward();
                network.learn();
            }
            accuracy = network.accuracy();
        }
        System.out.printf("After %d batches, %.0f%% are right.%n", ROUNDS, 100 * accuracy);
        if (accuracy < 0.95) {
            System.exit(1);
        }
    }

    /** Uploads new images and their classes, and returns those. */
    private int[] drawBatch() {
        int[] classes = random.ints(BATCH, 0, CLASSES).toArray();
        float[] pixels = noise(images.count, 0.2);
        float[] oneHot = new float[truth.count];
        for (int image = 0; image < BATCH; image++) {
            int[] direction = DIRECTIONS[classes[image]];
            int centre = (image * SIDE + 3 + random.nextInt(SIDE - 6)) * SIDE + 3 + random.nextInt(SIDE - 6);
            for (int step = -3; step <= 3; step++) {
                pixels[centre + step * (direction[0] * SIDE + direction[1])] += 1;
            }
            oneHot[image * CLASSES + classes[image]] = 1;
        }
        copy(pixels, images.values);
        copy(oneHot, truth.values);
        return classes;
    }

    private void forward() {
        detector.forward();
        cudnnActivationForward(cudnn, relu, ONE, responses.shape, responses.values, ZERO, features.shape,
            features.values);
        cudnnPoolingForward(cudnn, halving, ONE, features.shape, features.values, ZERO, pooled.shape, pooled.values);
        classifier.forward();
    }

    private void learn() {
        // The gradient of the cross-entropy is the probabilities minus the truth.
        cudnnSoftmaxForward(cudnn, CUDNN_SOFTMAX_ACCURATE, CUDNN_SOFTMAX_MODE_INSTANCE, ONE, scores.shape,
            scores.values, ZERO, scores.shape, scores.gradient);
        cudnnAddTensor(cudnn, MINUS_ONE, truth.shape, truth.values, ONE, scores.shape, scores.gradient);
        classifier.backward();
        classifier.descend();
        cudnnPoolingBackward(cudnn, halving, ONE, pooled.shape, pooled.values, pooled.shape, pooled.gradient,
            features.shape, features.values, ZERO, features.shape, features.gradient);
        cudnnActivationBackward(cudnn, relu, ONE, features.shape, features.values, features.shape, features.gradient,
            responses.shape, responses.values, ZERO, responses.shape, responses.gradient);
        detector.descend();
    }

    private double accuracy() {
        int[] classes = drawBatch();
        forward();
        float[] all = new float[scores.count];
        cudaMemcpy(Pointer.to(all), scores.values, (long) Sizeof.FLOAT * all.length, cudaMemcpyDeviceToHost);
        int right = 0;
        for (int image = 0; image < BATCH; image++) {
            int first = image * CLASSES;
            float ofTruth = all[first + classes[image]];
            right += IntStream.range(first, first + CLASSES).allMatch(index -> all[index] <= ofTruth) ? 1 : 0;
        }
        return (double) right / BATCH;
    }

    private float[] noise(int count, double deviation) {
        float[] values = new float[count];
        for (int index = 0; index < count; index++) {
            values[index] = (float) (deviation * random.nextGaussian());
        }
        return values;
    }

    private static void copy(float[] values, Pointer to) {
        cudaMemcpy(to, Pointer.to(values), (long) Sizeof.FLOAT * values.length, cudaMemcpyHostToDevice);
    }

    private Pointer allocate(long bytes) {
        return own(new Pointer(), memory -> cudaMalloc(memory, bytes), JCuda::cudaFree);
    }

    private <T> T own(T object, Consumer<T> create, Consumer<T> destroy) {
        create.accept(object);
        releases.push(() -> destroy.accept(object));
        return object;
    }

    @Override
    public void close() {
        releases.forEach(Runnable::run);
    }

    /** Square images, with room for the gradient of the loss. */
    private final class Tensor {
        final cudnnTensorDescriptor shape =
            own(new cudnnTensorDescriptor(), JCudnn::cudnnCreateTensorDescriptor, JCudnn::cudnnDestroyTensorDescriptor);
        final int channels;
        final int side;
        final int count;
        final Pointer values;
        final Pointer gradient;

        Tensor(int batch, int channels, int side) {
            this.channels = channels;
            this.side = side;
            count = batch * channels * side * side;
            values = allocate((long) Sizeof.FLOAT * count);
            gradient = allocate((long) Sizeof.FLOAT * count);
            cudnnSetTensor4dDescriptor(shape, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, batch, channels, side, side);
        }
    }

    /** A layer with weights and a bias. For large layers, let {@code cudnnFind...Algorithm} choose the algorithms. */
    private final class Convolution {
        private static final int FORWARD = CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM;
        private static final int TO_INPUT = CUDNN_CONVOLUTION_BWD_DATA_ALGO_1;
        private static final int TO_FILTER = CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1;

        private final cudnnFilterDescriptor filter =
            own(new cudnnFilterDescriptor(), JCudnn::cudnnCreateFilterDescriptor, JCudnn::cudnnDestroyFilterDescriptor);
        private final cudnnConvolutionDescriptor settings = own(new cudnnConvolutionDescriptor(),
            JCudnn::cudnnCreateConvolutionDescriptor, JCudnn::cudnnDestroyConvolutionDescriptor);
        private final Tensor x;
        private final Tensor y;
        private final Tensor bias;
        private final Pointer weights;
        private final Pointer workspace;
        private final long workspaceBytes;

        Convolution(Tensor x, Tensor y) {
            this.x = x;
            this.y = y;
            int side = x.side - y.side + 1;
            int taps = x.channels * side * side;
            cudnnSetFilter4dDescriptor(filter, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, y.channels, x.channels, side, side);
            cudnnSetConvolution2dDescriptor(settings, 0, 0, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT);
            weights = allocate((long) Sizeof.FLOAT * y.channels * taps);
            copy(noise(y.channels * taps, Math.sqrt(2.0 / taps)), weights);
            bias = new Tensor(1, y.channels, 1);
            cudnnSetTensor(cudnn, bias.shape, bias.values, ZERO);

            long[][] bytes = new long[3][1];
            cudnnGetConvolutionForwardWorkspaceSize(cudnn, x.shape, filter, settings, y.shape, FORWARD, bytes[0]);
            cudnnGetConvolutionBackwardDataWorkspaceSize(cudnn, filter, y.shape, settings, x.shape, TO_INPUT, bytes[1]);
            cudnnGetConvolutionBackwardFilterWorkspaceSize(cudnn, x.shape, y.shape, settings, filter, TO_FILTER,
                bytes[2]);
            workspaceBytes = Math.max(bytes[0][0], Math.max(bytes[1][0], bytes[2][0]));
            workspace = allocate(workspaceBytes);
        }

        void forward() {
            cudnnConvolutionForward(cudnn, ONE, x.shape, x.values, filter, weights, settings, FORWARD, workspace,
                workspaceBytes, ZERO, y.shape, y.values);
            cudnnAddTensor(cudnn, ONE, bias.shape, bias.values, ONE, y.shape, y.values);
        }

        void backward() {
            cudnnConvolutionBackwardData(cudnn, ONE, filter, weights, y.shape, y.gradient, settings, TO_INPUT,
                workspace, workspaceBytes, ZERO, x.shape, x.gradient);
        }

        /** With a beta of one, the calls that compute the gradients also add them to the parameters. */
        void descend() {
            cudnnConvolutionBackwardFilter(cudnn, DESCENT, x.shape, x.values, y.shape, y.gradient, settings, TO_FILTER,
                workspace, workspaceBytes, ONE, filter, weights);
            cudnnConvolutionBackwardBias(cudnn, DESCENT, y.shape, y.gradient, ONE, bias.shape, bias.values);
        }
    }
}
