// The sizes that uses.txt needs for cuDNN.

// Every tensor that the binding asks about has three dimensions of this size, and is of single precision.
constexpr size_t SIDE = 2;

size_t batch_of(cudnnTensorDescriptor_t probabilities) {
    return probabilities ? SIDE : 0;
}

size_t labels_of(cudnnTensorDescriptor_t probabilities, const int* lengths) {
    return probabilities && lengths ? count_of(lengths[0]) + count_of(lengths[1]) : 0;
}

size_t folded(uint32_t dimensions) {
    return dimensions < 2 ? 0 : dimensions - 2;
}

// Sequences are of one of these types.
size_t padding_size(cudnnDataType_t type) {
    return type == CUDNN_DATA_DOUBLE ? 8 : type == CUDNN_DATA_FLOAT ? 4 : type == CUDNN_DATA_HALF ? 2
        : type == CUDNN_DATA_INT8 ? 1 : 0;
}

size_t attribute_size(cudnnBackendAttributeType_t type) {
    switch (type) {
        case CUDNN_TYPE_BOOLEAN: case CUDNN_TYPE_CHAR:
            return 1;
        case CUDNN_TYPE_HANDLE: case CUDNN_TYPE_BACKEND_DESCRIPTOR: case CUDNN_TYPE_VOID_PTR:
        case CUDNN_TYPE_INT64: case CUDNN_TYPE_DOUBLE:
            return 8;
        case CUDNN_TYPE_FRACTION:
            return sizeof(cudnnFraction_t);
        default:
            return 4;
    }
}

// The labels of descriptors and of device addresses lead to nothing that a stand-in could read.
size_t constant_size(cudnnFusedOpsConstParamLabel_t label) {
    return label == CUDNN_PARAM_BN_MODE || label == CUDNN_PARAM_XDATA_PLACEHOLDER ? sizeof(int) : 0;
}

size_t variant_size(cudnnFusedOpsVariantParamLabel_t label) {
    return int(label) >= CUDNN_SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES ? 8 : 0;
}
