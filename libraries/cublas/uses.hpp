// The sizes that uses.txt needs for cuBLAS.

// Columns of `height` elements. cuBLAS refuses sizes below 1, and touches nothing.
[[maybe_unused]] Box spread(int64_t height, int64_t count, int64_t element, int64_t ld) {
    bool is_valid = std::min({height, count, element, ld}) > 0;
    return is_valid ? rows(times(height, element), count, times(ld, element)) : Box{0};
}

[[maybe_unused]] size_t real_size_of(cudaDataType type) {
    return type == CUDA_C_32F || type == CUDA_C_64F ? size_of(type) / 2 : size_of(type);
}

[[maybe_unused]] size_t factor_size(cublasComputeType_t compute, cudaDataType result) {
    size_t parts = result == CUDA_C_32F || result == CUDA_C_64F ? 2 : 1;
    switch (compute) {
        case CUBLAS_COMPUTE_16F: case CUBLAS_COMPUTE_16F_PEDANTIC:
            return 2 * parts;
        case CUBLAS_COMPUTE_64F: case CUBLAS_COMPUTE_64F_PEDANTIC:
            return 8 * parts;
        default:
            return compute >= CUBLAS_COMPUTE_32F && compute <= CUBLAS_COMPUTE_32F_EMULATED_16BFX9 ? 4 * parts : 0;
    }
}
