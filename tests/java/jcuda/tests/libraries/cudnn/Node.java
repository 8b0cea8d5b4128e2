package jcuda.tests.libraries.cudnn;

import static jcuda.jcudnn.JCudnn.cudnnBackendCreateDescriptor;
import static jcuda.jcudnn.JCudnn.cudnnBackendFinalize;
import static jcuda.jcudnn.JCudnn.cudnnBackendGetAttribute;
import static jcuda.jcudnn.JCudnn.cudnnBackendSetAttribute;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_TENSOR_DATA_TYPE;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_TENSOR_DIMENSIONS;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_TENSOR_STRIDES;
import static jcuda.jcudnn.cudnnBackendAttributeName.CUDNN_ATTR_TENSOR_UNIQUE_ID;
import static jcuda.jcudnn.cudnnBackendAttributeType.CUDNN_TYPE_BACKEND_DESCRIPTOR;
import static jcuda.jcudnn.cudnnBackendAttributeType.CUDNN_TYPE_DATA_TYPE;
import static jcuda.jcudnn.cudnnBackendAttributeType.CUDNN_TYPE_INT64;
import static jcuda.jcudnn.cudnnBackendDescriptorType.CUDNN_BACKEND_TENSOR_DESCRIPTOR;
import static jcuda.jcudnn.cudnnDataType.CUDNN_DATA_FLOAT;
import static jcuda.tests.support.Outputs.longOf;

import java.util.Arrays;
import jcuda.NativePointerObject;
import jcuda.Pointer;
import jcuda.jcudnn.JCudnn;
import jcuda.jcudnn.cudnnBackendDescriptor;

/** A descriptor of the graph API, with a setter for each kind of attribute. */
final class Node {
    final cudnnBackendDescriptor descriptor;

    Node(int type) {
        descriptor = WithLibrary.made(new cudnnBackendDescriptor(), it -> cudnnBackendCreateDescriptor(type, it),
            JCudnn::cudnnBackendDestroyDescriptor);
    }

    /** Floats, not yet finalized. */
    static Node tensor(long id, long[] sizes, long[] strides) {
        return new Node(CUDNN_BACKEND_TENSOR_DESCRIPTOR)
            .constant(CUDNN_ATTR_TENSOR_DATA_TYPE, CUDNN_TYPE_DATA_TYPE, CUDNN_DATA_FLOAT)
            .longs(CUDNN_ATTR_TENSOR_DIMENSIONS, sizes).longs(CUDNN_ATTR_TENSOR_STRIDES, strides)
            .longs(CUDNN_ATTR_TENSOR_UNIQUE_ID, id).longs(CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT, 16);
    }

    Node set(int name, int type, int count, Pointer elements) {
        cudnnBackendSetAttribute(descriptor, name, type, count, elements);
        return this;
    }

    Node constant(int name, int type, int value) {
        return set(name, type, 1, Pointer.to(new int[] {value}));
    }

    Node longs(int name, long... values) {
        return set(name, CUDNN_TYPE_INT64, values.length, Pointer.to(values));
    }

    Node nodes(int name, Node... nodes) {
        return set(name, CUDNN_TYPE_BACKEND_DESCRIPTOR, nodes.length, pointerTo(nodes));
    }

    Node finish() {
        cudnnBackendFinalize(descriptor);
        return this;
    }

    /** Gives the number of elements. */
    int get(int name, int type, int capacity, Pointer elements) {
        return (int) longOf(count -> cudnnBackendGetAttribute(descriptor, name, type, capacity, count, elements));
    }

    static Pointer pointerTo(Node... nodes) {
        return Pointer.to(Arrays.stream(nodes).map(node -> node.descriptor).toArray(NativePointerObject[]::new));
    }
}
