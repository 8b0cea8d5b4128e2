package jcuda.tests.libraries.cudnn;

import static jcuda.jcudnn.JCudnn.cudnnBuildRNNDynamic;
import static jcuda.jcudnn.JCudnn.cudnnCTCLoss;
import static jcuda.jcudnn.JCudnn.cudnnCTCLoss_v8;
import static jcuda.jcudnn.JCudnn.cudnnGetCTCLossWorkspaceSize;
import static jcuda.jcudnn.JCudnn.cudnnGetCTCLossWorkspaceSize_v8;
import static jcuda.jcudnn.JCudnn.cudnnGetMultiHeadAttnBuffers;
import static jcuda.jcudnn.JCudnn.cudnnGetMultiHeadAttnWeights;
import static jcuda.jcudnn.JCudnn.cudnnGetRNNTempSpaceSizes;
import static jcuda.jcudnn.JCudnn.cudnnGetRNNWeightParams;
import static jcuda.jcudnn.JCudnn.cudnnGetRNNWeightSpaceSize;
import static jcuda.jcudnn.JCudnn.cudnnGetTensorNdDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnMultiHeadAttnBackwardData;
import static jcuda.jcudnn.JCudnn.cudnnMultiHeadAttnBackwardWeights;
import static jcuda.jcudnn.JCudnn.cudnnMultiHeadAttnForward;
import static jcuda.jcudnn.JCudnn.cudnnRNNBackwardData_v8;
import static jcuda.jcudnn.JCudnn.cudnnRNNBackwardWeights_v8;
import static jcuda.jcudnn.JCudnn.cudnnRNNForward;
import static jcuda.jcudnn.JCudnn.cudnnSetAttnDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnSetCTCLossDescriptor_v9;
import static jcuda.jcudnn.JCudnn.cudnnSetRNNDataDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnSetRNNDescriptor_v8;
import static jcuda.jcudnn.cudnnCTCGradMode.CUDNN_CTC_ZERO_OOB_GRADIENTS;
import static jcuda.jcudnn.cudnnCTCLossAlgo.CUDNN_CTC_LOSS_ALGO_DETERMINISTIC;
import static jcuda.jcudnn.cudnnDirectionMode.CUDNN_UNIDIRECTIONAL;
import static jcuda.jcudnn.cudnnForwardMode.CUDNN_FWD_MODE_TRAINING;
import static jcuda.jcudnn.cudnnLossNormalizationMode.CUDNN_LOSS_NORMALIZATION_SOFTMAX;
import static jcuda.jcudnn.cudnnMathType.CUDNN_DEFAULT_MATH;
import static jcuda.jcudnn.cudnnMultiHeadAttnWeightKind.CUDNN_MH_ATTN_K_WEIGHTS;
import static jcuda.jcudnn.cudnnMultiHeadAttnWeightKind.CUDNN_MH_ATTN_O_WEIGHTS;
import static jcuda.jcudnn.cudnnMultiHeadAttnWeightKind.CUDNN_MH_ATTN_Q_WEIGHTS;
import static jcuda.jcudnn.cudnnMultiHeadAttnWeightKind.CUDNN_MH_ATTN_V_WEIGHTS;
import static jcuda.jcudnn.cudnnRNNAlgo.CUDNN_RNN_ALGO_PERSIST_DYNAMIC;
import static jcuda.jcudnn.cudnnRNNAlgo.CUDNN_RNN_ALGO_STANDARD;
import static jcuda.jcudnn.cudnnRNNBiasMode.CUDNN_RNN_DOUBLE_BIAS;
import static jcuda.jcudnn.cudnnRNNDataLayout.CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED;
import static jcuda.jcudnn.cudnnRNNInputMode.CUDNN_LINEAR_INPUT;
import static jcuda.jcudnn.cudnnRNNMode.CUDNN_RNN_TANH;
import static jcuda.jcudnn.cudnnStatus.CUDNN_STATUS_SUCCESS;
import static jcuda.jcudnn.cudnnWgradMode.CUDNN_WGRAD_MODE_ADD;
import static jcuda.jcudnn.cudnnWgradMode.CUDNN_WGRAD_MODE_SET;
import static jcuda.runtime.JCuda.cudaMemcpy;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyDeviceToHost;
import static jcuda.tests.support.Memory.upload;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.jcudnn.cudnnAttnDescriptor;
import jcuda.jcudnn.cudnnCTCLossDescriptor;
import jcuda.jcudnn.cudnnRNNDataDescriptor;
import jcuda.jcudnn.cudnnRNNDescriptor;
import jcuda.jcudnn.cudnnSeqDataDescriptor;
import jcuda.jcudnn.cudnnTensorDescriptor;
import jcuda.tests.support.Memory;
import org.junit.jupiter.api.Test;

/** Recurrent networks, attention and the CTC loss. */
class SequenceTest extends WithHandle {
    private static final int STEPS = 3;
    private static final int WIDTH = 4;

    private static double[] fetch(Pointer address, int count) {
        double[] values = new double[count];
        cudaMemcpy(Pointer.to(values), address, 8L * count, cudaMemcpyDeviceToHost);
        return values;
    }

    private static double[] row(double[] matrix, int index) {
        return Arrays.copyOfRange(matrix, index * WIDTH, (index + 1) * WIDTH);
    }

    private cudnnRNNDescriptor network(int algorithm, int type, int width) {
        cudnnRNNDescriptor rnn = rnn();
        cudnnSetRNNDescriptor_v8(rnn, algorithm, CUDNN_RNN_TANH, CUDNN_RNN_DOUBLE_BIAS, CUDNN_UNIDIRECTIONAL,
            CUDNN_LINEAR_INPUT, type, type, CUDNN_DEFAULT_MATH, width, width, width, 1, null, 0);
        return rnn;
    }

    /** One of a cell's two matrices, with its bias. */
    private UnaryOperator<double[]> layer(cudnnRNNDescriptor rnn, Tensor weights, int index) {
        Pointer matrix = new Pointer().withByteOffset(8);
        Pointer bias = new Pointer();
        cudnnGetRNNWeightParams(handle, rnn, 0, 8L * weights.count, weights.data, index, emptyTensor(), matrix,
            emptyTensor(), bias);
        return vector -> each(WIDTH, i -> dot(row(fetch(matrix, WIDTH * WIDTH), i), vector) + fetch(bias, WIDTH)[i]);
    }

    @Test
    void aRecurrentNetwork() {
        cudnnRNNDescriptor rnn = network(CUDNN_RNN_ALGO_STANDARD, DOUBLE, WIDTH);
        cudnnRNNDataDescriptor data = rnnData();
        cudnnSetRNNDataDescriptor(data, DOUBLE, CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED, STEPS, 1, WIDTH,
            new int[] {STEPS}, null);
        long weightBytes = longOf(out -> cudnnGetRNNWeightSpaceSize(handle, rnn, out));
        long[] bytes = new long[1];
        long kept = longOf(out -> cudnnGetRNNTempSpaceSizes(handle, rnn, CUDNN_FWD_MODE_TRAINING, data, bytes, out));
        Pointer work = space(bytes[0]);
        Pointer reserve = space(kept);
        Pointer lengths = upload(STEPS);
        Tensor w = random(1, 1, (int) weightBytes / 8);
        Tensor h = random(1, 1, WIDTH);
        Tensor x = random(STEPS, 1, WIDTH);
        Tensor dy = random(STEPS, 1, WIDTH);
        Tensor y = dy.blank();
        Runnable forward = () -> cudnnRNNForward(handle, rnn, CUDNN_FWD_MODE_TRAINING, lengths, data, x.data, data,
            y.data, h.shape, h.data, null, h.shape, null, null, weightBytes, w.data, bytes[0], work, kept, reserve);
        forward.run();
        double[] state = h.read();
        for (int step = 0; step < STEPS; step++) {
            double[] ofInput = layer(rnn, w, 0).apply(row(x.read(), step));
            double[] ofState = layer(rnn, w, 1).apply(state);
            state = each(WIDTH, i -> Math.tanh(ofInput[i] + ofState[i]));
            assertArrayEquals(state, row(y.read(), step), 1e-9);
        }

        Tensor dx = x.blank();
        Tensor dh = h.blank();
        Tensor dw = w.blank();
        cudnnRNNBackwardData_v8(handle, rnn, lengths, data, y.data, dy.data, data, dx.data, h.shape, h.data, null,
            dh.data, h.shape, null, null, null, weightBytes, w.data, bytes[0], work, kept, reserve);
        cudnnRNNBackwardWeights_v8(handle, rnn, CUDNN_WGRAD_MODE_ADD, lengths, data, x.data, h.shape, h.data, data,
            y.data, weightBytes, dw.data, bytes[0], work, kept, reserve);
        assertGradient(x, dx, y, dy, forward);
        assertGradient(h, dh, y, dy, forward);
        assertGradient(w, dw, y, dy, forward);
    }

    @Test
    void kernelsAreCompiledForOneBatchSize() {
        assertEquals(CUDNN_STATUS_SUCCESS,
            cudnnBuildRNNDynamic(handle, network(CUDNN_RNN_ALGO_PERSIST_DYNAMIC, FLOAT, 32), 8));
    }

    private UnaryOperator<double[]> projection(cudnnAttnDescriptor attention, Tensor weights, int kind) {
        cudnnTensorDescriptor layout = emptyTensor();
        Pointer address = new Pointer();
        cudnnGetMultiHeadAttnWeights(handle, attention, kind, 8L * weights.count, weights.data, layout, address);
        int[] strides = new int[3];
        cudnnGetTensorNdDescriptor(layout, 3, null, null, null, strides);
        double[] matrix = fetch(address, WIDTH * WIDTH);
        return vector -> each(WIDTH, i -> sum(WIDTH, j -> matrix[i * strides[1] + j * strides[2]] * vector[j]));
    }

    @Test
    void attentionToTheStepsSoFar() {
        cudnnAttnDescriptor it = attention();
        // The limit on the steps is above the length of the lists of windows.
        cudnnSetAttnDescriptor(it, 0, 1, 0.5, DOUBLE, DOUBLE, CUDNN_DEFAULT_MATH, null, null, WIDTH, WIDTH, WIDTH,
            WIDTH, WIDTH, WIDTH, WIDTH, 2 * STEPS, 2 * STEPS, 1, 1);
        long[][] sizes = new long[3][1];
        cudnnGetMultiHeadAttnBuffers(handle, it, sizes[0], sizes[1], sizes[2]);
        long weightBytes = sizes[0][0];
        long bytes = sizes[1][0];
        long kept = sizes[2][0];
        Pointer work = space(bytes);
        Pointer reserve = space(kept);
        Pointer lengths = upload(STEPS);
        cudnnSeqDataDescriptor data = sequence(STEPS, WIDTH);
        Tensor w = random(1, 1, (int) weightBytes / 8);
        Tensor[] qkv = {random(1, STEPS, WIDTH), random(1, STEPS, WIDTH), random(1, STEPS, WIDTH)};
        Tensor dy = random(1, STEPS, WIDTH);
        Tensor y = dy.blank();
        int[] first = {0, 0, 0};
        int[] end = {1, 2, 3};
        Runnable forward = () -> cudnnMultiHeadAttnForward(handle, it, -1, first, end, lengths, lengths, data,
            qkv[0].data, null, data, qkv[1].data, data, qkv[2].data, data, y.data, weightBytes, w.data, bytes, work,
            kept, reserve);
        forward.run();
        double[][][] projected = new double[3][STEPS][];
        for (int kind : new int[] {CUDNN_MH_ATTN_Q_WEIGHTS, CUDNN_MH_ATTN_K_WEIGHTS, CUDNN_MH_ATTN_V_WEIGHTS}) {
            Arrays.setAll(projected[kind], step -> projection(it, w, kind).apply(row(qkv[kind].read(), step)));
        }
        for (int step = 0; step < STEPS; step++) {
            double[] query = projected[0][step];
            double[] shares = each(end[step], key -> Math.exp(0.5 * dot(query, projected[1][key])));
            double total = DoubleStream.of(shares).sum();
            double[] mixed = each(WIDTH, i -> sum(shares.length, key -> shares[key] / total * projected[2][key][i]));
            assertArrayEquals(projection(it, w, CUDNN_MH_ATTN_O_WEIGHTS).apply(mixed), row(y.read(), step), 1e-6);
        }

        Tensor[] gradients = {y.blank(), y.blank(), y.blank()};
        Tensor dw = w.blank();
        cudnnMultiHeadAttnBackwardData(handle, it, first, end, lengths, lengths, data, dy.data, data, gradients[0].data,
            qkv[0].data, data, gradients[1].data, qkv[1].data, data, gradients[2].data, qkv[2].data, weightBytes,
            w.data, bytes, work, kept, reserve);
        cudnnMultiHeadAttnBackwardWeights(handle, it, CUDNN_WGRAD_MODE_SET, data, qkv[0].data, data, qkv[1].data, data,
            qkv[2].data, data, dy.data, weightBytes, w.data, dw.data, bytes, work, kept, reserve);
        IntStream.range(0, 3).forEach(kind -> assertGradient(qkv[kind], gradients[kind], y, dy, forward));
        assertGradient(w, dw, y, dy, forward);
    }

    /** The loss for the labels 1 and 2, from the five paths of three steps that spell them. */
    private static double ctcLossOf(double[] scores) {
        int[][] paths = {{1, 2, 0}, {1, 0, 2}, {0, 1, 2}, {1, 1, 2}, {1, 2, 2}};
        double[] logTotals = each(STEPS, step -> Math.log(sum(WIDTH, label -> Math.exp(row(scores, step)[label]))));
        return -Math.log(sum(paths.length,
            path -> Math.exp(sum(STEPS, step -> row(scores, step)[paths[path][step]] - logTotals[step]))));
    }

    @Test
    void theCtcLossWithLabelsOnTheHostAndOnTheDevice() {
        cudnnCTCLossDescriptor it = ctcLoss();
        cudnnSetCTCLossDescriptor_v9(it, FLOAT, CUDNN_LOSS_NORMALIZATION_SOFTMAX, CUDNN_CTC_ZERO_OOB_GRADIENTS, 2);
        int algorithm = CUDNN_CTC_LOSS_ALGO_DETERMINISTIC;
        cudnnTensorDescriptor shape = shape(FLOAT, STEPS, 1, WIDTH);
        double[] scores = noise(STEPS * WIDTH);
        Pointer x = upload(narrow(scores));
        int[] labels = {1, 2};
        int[] counts = {2};
        int[] steps = {STEPS};
        long bytes = Math.max(
            longOf(out ->
                cudnnGetCTCLossWorkspaceSize(handle, shape, shape, labels, counts, steps, algorithm, it, out)),
            longOf(out -> cudnnGetCTCLossWorkspaceSize_v8(handle, algorithm, it, shape, shape, out)));
        for (BiConsumer<Pointer, Pointer> form : Arrays.<BiConsumer<Pointer, Pointer>>asList(
            (loss, dx) -> cudnnCTCLoss(handle, shape, x, labels, counts, steps, loss, shape, dx, algorithm, it,
                space(bytes), bytes),
            (loss, dx) -> cudnnCTCLoss_v8(handle, algorithm, it, shape, x, upload(labels), upload(counts),
                upload(steps), loss, shape, dx, bytes, space(bytes)))) {
            CUdeviceptr loss = upload(new float[1]);
            CUdeviceptr dx = upload(new float[scores.length]);
            form.accept(loss, dx);
            assertEquals(ctcLossOf(scores), Memory.floats(loss, 1)[0], 1e-4);
            assertSlope(scores, widen(Memory.floats(dx, scores.length)), 1e-4, SequenceTest::ctcLossOf);
        }
    }
}
