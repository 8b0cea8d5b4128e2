package jcuda.tests.libraries.cudnn;

import static jcuda.jcudnn.JCudnn.cudnnConvolutionBackwardBias;
import static jcuda.jcudnn.JCudnn.cudnnConvolutionBackwardData;
import static jcuda.jcudnn.JCudnn.cudnnConvolutionBackwardFilter;
import static jcuda.jcudnn.JCudnn.cudnnConvolutionBiasActivationForward;
import static jcuda.jcudnn.JCudnn.cudnnConvolutionForward;
import static jcuda.jcudnn.JCudnn.cudnnFindConvolutionBackwardDataAlgorithm;
import static jcuda.jcudnn.JCudnn.cudnnFindConvolutionBackwardDataAlgorithmEx;
import static jcuda.jcudnn.JCudnn.cudnnFindConvolutionBackwardFilterAlgorithm;
import static jcuda.jcudnn.JCudnn.cudnnFindConvolutionBackwardFilterAlgorithmEx;
import static jcuda.jcudnn.JCudnn.cudnnFindConvolutionForwardAlgorithm;
import static jcuda.jcudnn.JCudnn.cudnnFindConvolutionForwardAlgorithmEx;
import static jcuda.jcudnn.JCudnn.cudnnGetConvolution2dDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnGetConvolutionBackwardDataAlgorithmMaxCount;
import static jcuda.jcudnn.JCudnn.cudnnGetConvolutionBackwardDataAlgorithm_v7;
import static jcuda.jcudnn.JCudnn.cudnnGetConvolutionBackwardDataWorkspaceSize;
import static jcuda.jcudnn.JCudnn.cudnnGetConvolutionBackwardFilterAlgorithmMaxCount;
import static jcuda.jcudnn.JCudnn.cudnnGetConvolutionBackwardFilterAlgorithm_v7;
import static jcuda.jcudnn.JCudnn.cudnnGetConvolutionBackwardFilterWorkspaceSize;
import static jcuda.jcudnn.JCudnn.cudnnGetConvolutionForwardAlgorithmMaxCount;
import static jcuda.jcudnn.JCudnn.cudnnGetConvolutionForwardAlgorithm_v7;
import static jcuda.jcudnn.JCudnn.cudnnGetConvolutionForwardWorkspaceSize;
import static jcuda.jcudnn.JCudnn.cudnnGetFoldedConvBackwardDataDescriptors;
import static jcuda.jcudnn.JCudnn.cudnnIm2Col;
import static jcuda.jcudnn.JCudnn.cudnnReorderFilterAndBias;
import static jcuda.jcudnn.cudnnActivationMode.CUDNN_ACTIVATION_RELU;
import static jcuda.jcudnn.cudnnConvolutionFwdAlgo.CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM;
import static jcuda.jcudnn.cudnnConvolutionFwdAlgo.CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM;
import static jcuda.jcudnn.cudnnDataType.CUDNN_DATA_INT8x32;
import static jcuda.jcudnn.cudnnReorderType.CUDNN_DEFAULT_REORDER;
import static jcuda.jcudnn.cudnnTensorFormat.CUDNN_TENSOR_NCHW_VECT_C;
import static jcuda.tests.support.Memory.upload;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.jcudnn.cudnnConvolutionBwdDataAlgoPerf;
import jcuda.jcudnn.cudnnConvolutionBwdFilterAlgoPerf;
import jcuda.jcudnn.cudnnConvolutionDescriptor;
import jcuda.jcudnn.cudnnConvolutionFwdAlgoPerf;
import jcuda.jcudnn.cudnnFilterDescriptor;
import jcuda.jcudnn.cudnnTensorDescriptor;
import jcuda.tests.support.Memory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Two images of 3 channels and 5 by 5 pixels, under 4 filters of 3 by 3. */
class ConvolutionTest extends WithHandle {
    private static final long BYTES = 1 << 22;

    private cudnnConvolutionDescriptor conv;
    private cudnnFilterDescriptor filter;
    private Tensor x;
    private Tensor w;
    private Tensor y;
    private Tensor dy;
    private Pointer work;

    @BeforeEach
    void makeTensors() {
        conv = convolution(DOUBLE, 0, 1);
        filter = filter(DOUBLE, NCHW, 4, 3, 3, 3);
        x = random(2, 3, 5, 5);
        w = random(4, 3, 3, 3);
        dy = random(2, 4, 3, 3);
        y = dy.blank();
        work = space(BYTES);
    }

    /** The index of the input that a tap of the filter meets for an output. */
    private static int under(int output, int tap) {
        return output / 36 * 75 + tap / 9 * 25 + (output % 9 / 3 + tap % 9 / 3) * 5 + output % 3 + tap % 3;
    }

    private double[] expected() {
        double[] input = x.read();
        double[] weights = w.read();
        return each(y.count, i -> sum(27, tap -> input[under(i, tap)] * weights[i / 9 % 4 * 27 + tap]));
    }

    private void forward(int algorithm) {
        cudnnConvolutionForward(handle, ONE, x.shape, x.data, filter, w.data, conv, algorithm, work, BYTES, ZERO,
            y.shape, y.data);
    }

    private void forward() {
        forward(CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM);
    }

    /** Runs a search with an element to spare, which must stay null. */
    private static <T> T best(T[] results, BiConsumer<Integer, int[]> search) {
        Arrays.fill(results, null);
        int count = intOf(out -> search.accept(results.length, out));
        assertNotNull(results[count - 1]);
        assertNull(results[count]);
        return results[0];
    }

    @Test
    void eachSearchFindsAnAlgorithmThatConvolves() {
        cudnnConvolutionFwdAlgoPerf[] all =
            new cudnnConvolutionFwdAlgoPerf[intOf(out -> cudnnGetConvolutionForwardAlgorithmMaxCount(handle, out)) + 1];
        for (cudnnConvolutionFwdAlgoPerf found : Arrays.asList(
            best(all, (n, out) ->
                cudnnGetConvolutionForwardAlgorithm_v7(handle, x.shape, filter, conv, y.shape, n, out, all)),
            best(all, (n, out) ->
                cudnnFindConvolutionForwardAlgorithm(handle, x.shape, filter, conv, y.shape, n, out, all)),
            best(all, (n, out) -> cudnnFindConvolutionForwardAlgorithmEx(handle, x.shape, x.data, filter, w.data, conv,
                y.shape, y.data, n, out, all, work, BYTES)))) {
            assertEquals(found.memory, longOf(out ->
                cudnnGetConvolutionForwardWorkspaceSize(handle, x.shape, filter, conv, y.shape, found.algo, out)));
            y.write(new double[y.count]);
            forward(found.algo);
            assertArrayEquals(expected(), y.read(), 1e-9);
        }
    }

    @Test
    void aSearchFillsEveryFieldOfAnExistingResult() {
        cudnnConvolutionFwdAlgoPerf result = new cudnnConvolutionFwdAlgoPerf(-1, -1, -1, -1, -1, -1, null);
        cudnnFindConvolutionForwardAlgorithm(handle, x.shape, filter, conv, y.shape, 1, null,
            new cudnnConvolutionFwdAlgoPerf[] {result});
        assertTrue(result.status == 0 && result.time > 0 && result.mathType >= 0, result.toString());
        assertNull(result.reserved);
    }

    @Test
    void theGradientOfTheInput() {
        Tensor dx = x.blank();
        cudnnConvolutionBwdDataAlgoPerf[] all = new cudnnConvolutionBwdDataAlgoPerf[
            intOf(out -> cudnnGetConvolutionBackwardDataAlgorithmMaxCount(handle, out)) + 1];
        for (cudnnConvolutionBwdDataAlgoPerf found : Arrays.asList(
            best(all, (n, out) ->
                cudnnGetConvolutionBackwardDataAlgorithm_v7(handle, filter, dy.shape, conv, dx.shape, n, out, all)),
            best(all, (n, out) ->
                cudnnFindConvolutionBackwardDataAlgorithm(handle, filter, dy.shape, conv, dx.shape, n, out, all)),
            best(all, (n, out) -> cudnnFindConvolutionBackwardDataAlgorithmEx(handle, filter, w.data, dy.shape, dy.data,
                conv, dx.shape, dx.data, n, out, all, work, BYTES)))) {
            long bytes = longOf(out ->
                cudnnGetConvolutionBackwardDataWorkspaceSize(handle, filter, dy.shape, conv, dx.shape, found.algo,
                    out));
            dx.write(new double[dx.count]);
            cudnnConvolutionBackwardData(handle, ONE, filter, w.data, dy.shape, dy.data, conv, found.algo, space(bytes),
                bytes, ZERO, dx.shape, dx.data);
            assertGradient(x, dx, y, dy, this::forward);
        }
    }

    @Test
    void theGradientOfTheFilter() {
        Tensor dw = w.blank();
        cudnnConvolutionBwdFilterAlgoPerf[] all = new cudnnConvolutionBwdFilterAlgoPerf[
            intOf(out -> cudnnGetConvolutionBackwardFilterAlgorithmMaxCount(handle, out)) + 1];
        for (cudnnConvolutionBwdFilterAlgoPerf found : Arrays.asList(
            best(all, (n, out) ->
                cudnnGetConvolutionBackwardFilterAlgorithm_v7(handle, x.shape, dy.shape, conv, filter, n, out, all)),
            best(all, (n, out) ->
                cudnnFindConvolutionBackwardFilterAlgorithm(handle, x.shape, dy.shape, conv, filter, n, out, all)),
            best(all, (n, out) -> cudnnFindConvolutionBackwardFilterAlgorithmEx(handle, x.shape, x.data, dy.shape,
                dy.data, conv, filter, dw.data, n, out, all, work, BYTES)))) {
            long bytes = longOf(out -> cudnnGetConvolutionBackwardFilterWorkspaceSize(handle, x.shape, dy.shape, conv,
                filter, found.algo, out));
            dw.write(new double[dw.count]);
            cudnnConvolutionBackwardFilter(handle, ONE, x.shape, x.data, dy.shape, dy.data, conv, found.algo,
                space(bytes), bytes, ZERO, filter, dw.data);
            assertGradient(w, dw, y, dy, this::forward);
        }
    }

    @Test
    void aBiasAndAnActivationAreFused() {
        Tensor bias = random(1, 4, 1, 1);
        cudnnConvolutionBiasActivationForward(handle, ONE, x.shape, x.data, filter, w.data, conv,
            CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM, work, BYTES, ONE, dy.shape, dy.data, bias.shape,
            bias.data, activation(CUDNN_ACTIVATION_RELU), y.shape, y.data);
        double[] plain = expected();
        double[] added = dy.read();
        assertHolds(y, i -> Math.max(0, plain[i] + added[i] + bias.read()[i / 9 % 4]));

        cudnnConvolutionBackwardBias(handle, ONE, dy.shape, dy.data, ZERO, bias.shape, bias.data);
        assertHolds(bias, channel -> sum(18, i -> added[i / 9 * 36 + channel * 9 + i % 9]));
    }

    @Test
    void theInputIsUnfolded() {
        Tensor columns = Tensor.zeros(1, 1, 27, 18);
        cudnnIm2Col(handle, x.shape, x.data, filter, conv, columns.data);
        double[] input = x.read();
        assertHolds(columns, i -> input[under(i % 18 / 9 * 36 + i % 9, i / 18)]);
    }

    @Test
    void reorderingPermutesAFilter() {
        int[] words = IntStream.range(0, 256).toArray();
        CUdeviceptr reordered = Memory.device(1024);
        cudnnReorderFilterAndBias(handle, filter(CUDNN_DATA_INT8x32, CUDNN_TENSOR_NCHW_VECT_C, 32, 32, 1, 1),
            CUDNN_DEFAULT_REORDER, upload(words), reordered, 0, null, null);
        int[] got = Memory.ints(reordered, words.length);
        assertFalse(Arrays.equals(words, got));
        Arrays.sort(got);
        assertArrayEquals(words, got);
    }

    @Test
    void foldingRemovesTheStrides() {
        cudnnConvolutionDescriptor folded = convolution(FLOAT, 0, 3);
        cudnnTensorDescriptor gradient = emptyTensor();
        cudnnGetFoldedConvBackwardDataDescriptors(handle, filter(FLOAT, NCHW, 8, 8, 2, 2), shape(FLOAT, 1, 8, 4, 4),
            convolution(FLOAT, 0, 2), shape(FLOAT, 1, 8, 8, 8), NCHW, emptyFilter(), emptyTensor(), folded, gradient,
            transform(), transform(), transform(), transform());
        assertInts(outputs(2, o -> cudnnGetConvolution2dDescriptor(folded, null, null, o[0], o[1], null, null, null,
            null)), 1, 1);
        assertInts(sizesOf(gradient), 1, 32, 4, 4);
    }
}
