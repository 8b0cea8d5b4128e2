package jcuda.tests.libraries.cudnn;

import static jcuda.jcudnn.JCudnn.cudnnBackendCreateDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnBackendDestroyDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnFindConvolutionForwardAlgorithm;
import static jcuda.jcudnn.JCudnn.cudnnGetCTCLossWorkspaceSize;
import static jcuda.jcudnn.JCudnn.cudnnGetTensorNdDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnMultiHeadAttnForward;
import static jcuda.jcudnn.JCudnn.cudnnRNNForward;
import static jcuda.jcudnn.JCudnn.cudnnScaleTensor;
import static jcuda.jcudnn.JCudnn.cudnnSetRNNDataDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnSetTensor;
import static jcuda.jcudnn.JCudnn.cudnnSetTensor4dDescriptorEx;
import static jcuda.jcudnn.JCudnn.cudnnSetTensorNdDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnTransformFilter;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_OPERATION_POINTWISE_XDESC;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS;
import static jcuda.jcudnn.cudnnBackendAttributeType.CUDNN_TYPE_BACKEND_DESCRIPTOR;
import static jcuda.jcudnn.cudnnBackendAttributeType.CUDNN_TYPE_INT64;
import static jcuda.jcudnn.cudnnBackendAttributeType.CUDNN_TYPE_VOID_PTR;
import static jcuda.jcudnn.cudnnBackendDescriptorType.CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR;
import static jcuda.jcudnn.cudnnBackendDescriptorType.CUDNN_BACKEND_TENSOR_DESCRIPTOR;
import static jcuda.jcudnn.cudnnBackendDescriptorType.CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR;
import static jcuda.jcudnn.cudnnRNNDataLayout.CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED;
import static jcuda.runtime.JCuda.cudaMalloc;
import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Expect.cudaError;
import static jcuda.tests.support.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.function.BiConsumer;
import jcuda.Pointer;
import jcuda.jcudnn.cudnnBackendDescriptor;
import jcuda.jcudnn.cudnnConvolutionFwdAlgoPerf;
import jcuda.jcudnn.cudnnRNNDataDescriptor;
import jcuda.jcudnn.cudnnSeqDataDescriptor;
import jcuda.jcudnn.cudnnTensorDescriptor;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Memory;
import org.junit.jupiter.api.Test;

/** What would corrupt memory or give a wrong result in C is refused before cuDNN computes anything. */
class MistakeTest extends WithLibrary {
    @Test
    void listsAreCheckedAgainstTheirCounts() {
        int[] four = {1, 1, 1, 1};
        refused(() -> cudnnSetTensorNdDescriptor(emptyTensor(), FLOAT, 5, new int[5], four), "'strideA'", "4 elements");
        refused(() -> cudnnGetTensorNdDescriptor(shape(FLOAT, four), 4, null, null, new int[3], null), "'dimA'");
        assertThrows(ArrayIndexOutOfBoundsException.class, () -> cudnnFindConvolutionForwardAlgorithm(null, null, null,
            null, null, 2, null, new cudnnConvolutionFwdAlgoPerf[1]));
    }

    @Test
    void labelsAreCheckedAgainstTheirLengthsAndThoseAgainstTheBatch() {
        cudnnTensorDescriptor scores = shape(FLOAT, 9, 2, 3);
        BiConsumer<int[], int[]> ask = (labels, lengths) ->
            cudnnGetCTCLossWorkspaceSize(null, scores, scores, labels, lengths, new int[2], 0, null, null);
        refused(() -> ask.accept(new int[4], new int[] {2, 3}), "'labels'", "its count is 5");
        refused(() -> ask.accept(new int[4], new int[] {2}), "'labelLengths'", "its count is 2");
        refused(() -> ask.accept(new int[4], new int[] {5, -1}), "negative");
    }

    @Test
    void attentionsWindowsAreCheckedAgainstTheQueries() {
        cudnnSeqDataDescriptor data = sequence(3, 8);
        refused(() -> cudnnMultiHeadAttnForward(null, null, -1, new int[3], new int[2], null, null, data, null, null,
            data, null, data, null, data, null, 0, null, 0, null, 0, null), "'hiWinIdx'", "its count is 3");
    }

    @Test
    void scalarsAreCheckedAgainstTheTensorsType() {
        cudnnTensorDescriptor floats = shape(FLOAT, 1, 1, 1, 1);
        cudnnTensorDescriptor doubles = shape(DOUBLE, 1, 1, 1, 1);
        refused(() -> cudnnScaleTensor(null, doubles, null, Pointer.to(new float[] {1, 1})), "'alpha'", "a float[]");
        refused(() -> cudnnScaleTensor(null, floats, null, Pointer.to(new double[] {1})), "'alpha'", "a double[]");
        refused(() -> cudnnScaleTensor(null, doubles, null, Pointer.to(Memory.direct(4))), "needs 8 bytes");
        refused(() -> cudnnSetTensor(null, doubles, null, Pointer.to(new float[1])), "needs 8 bytes");
        refused(() -> cudnnScaleTensor(null, floats, null, Memory.device(4)), "host memory");
        refused(() -> cudnnScaleTensor(null, floats, Pointer.to(new float[1]), null), "must be on the device");
    }

    @Test
    void attributesAreCheckedAgainstTheirType() {
        Node pack = new Node(CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR);
        refused(() -> pack.set(CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS, CUDNN_TYPE_INT64, 1, Pointer.to(new int[1])),
            "needs 8 bytes");
        refused(() -> pack.set(CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS, CUDNN_TYPE_VOID_PTR, 1,
            Pointer.to(Pointer.to(new float[1]))), "keeps the address");
        refused(() -> new Node(CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR).set(CUDNN_ATTR_OPERATION_POINTWISE_XDESC,
            CUDNN_TYPE_BACKEND_DESCRIPTOR, 1, Pointer.to(emptyTensor())), "cudnnBackendDescriptor");
    }

    @Test
    void aDestroyedDescriptorIsRefusedEvenWithinAnAttribute() {
        Node operation = new Node(CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR);
        cudnnBackendDescriptor tensor = new cudnnBackendDescriptor();
        cudnnBackendCreateDescriptor(CUDNN_BACKEND_TENSOR_DESCRIPTOR, tensor);
        cudnnBackendDestroyDescriptor(tensor);
        contains(cudaError("CUDNN_STATUS_BAD_PARAM", () -> cudnnBackendDestroyDescriptor(tensor)).toString(),
            "destroyed");
        contains(cudaError("CUDNN_STATUS_BAD_PARAM", () -> operation.set(CUDNN_ATTR_OPERATION_POINTWISE_XDESC,
            CUDNN_TYPE_BACKEND_DESCRIPTOR, 1, Pointer.to(tensor))).toString(), "destroyed");
    }

    @Test
    void debuggingChecksExtentsOnTheDevice() {
        contains(ChildJvm.of(ShortAllocations.class).property("jcuda.debug", "true").run(), "checked");
    }

    /** An empty scalar is a later mistake, whose message shows that the extent before it has passed. */
    static final class ShortAllocations {
        public static void main(String[] unused) {
            Pointer memory = new Pointer();
            cudaMalloc(memory, 4096);
            Pointer empty = Pointer.to(new float[0]);
            cudnnTensorDescriptor tensor = emptyTensor();
            cudnnSetTensor4dDescriptorEx(tensor, FLOAT, 2, 1, 1, 24, 1000, 24, 24, 1);
            refused(() -> cudnnScaleTensor(null, tensor, memory, empty), "'alpha'");
            refused(() -> cudnnScaleTensor(null, tensor, memory.withByteOffset(4), empty), "'y'", "needs 4096 bytes");
            refused(() -> cudnnTransformFilter(null, null, null, filter(DOUBLE, NCHW, 8, 8, 3, 3), memory, empty, null,
                null), "'srcData'", "needs 4608 bytes");

            cudnnRNNDataDescriptor data = rnnData();
            cudnnSetRNNDataDescriptor(data, FLOAT, CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED, 4, 2, 300, new int[] {4, 1},
                null);
            refused(() -> cudnnRNNForward(null, null, 0, null, data, memory, null, null, null, null, null, null, null,
                null, 0, null, 0, null, 0, null), "'x'", "needs 6000 bytes");
            System.out.println("checked");
        }
    }
}
