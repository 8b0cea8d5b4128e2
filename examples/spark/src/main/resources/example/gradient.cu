// The gradient of the logistic loss, summed over a batch. A row has FEATURES numbers, and then its label.

__global__ void gradient(int count, const float *rows, const double *weights, double *sums) {
    double own[FEATURES] = {};
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x) {
        const float *row = rows + (size_t) i * (FEATURES + 1);
        double margin = 0;
        for (int k = 0; k < FEATURES; k++) margin += weights[k] * row[k];
        double error = 1 / (1 + exp(-margin)) - row[FEATURES];
        for (int k = 0; k < FEATURES; k++) own[k] += error * row[k];
    }
    for (int k = 0; k < FEATURES; k++) {
        for (int lanes = 16; lanes > 0; lanes /= 2) own[k] += __shfl_down_sync(~0u, own[k], lanes);
        if (threadIdx.x % 32 == 0) atomicAdd(&sums[k], own[k]);
    }
}
