// Small kernels whose results show what reached the device.
extern "C" {

__device__ int counter = 5;
__constant__ int weights[4];

__global__ void weigh(int *out) {
    counter += 1;
    *out = counter * weights[3];
}

__global__ void store(int *out, int value) { *out = value; }

__global__ void storeSize(size_t size, size_t *out) { *out = size; }

__global__ void scale(int *values, int factor) { values[blockIdx.x * blockDim.x + threadIdx.x] *= factor; }

__global__ void scaleFloats(float *values, float factor, int offset) {
    int i = blockIdx.y * gridDim.x * blockDim.x + blockIdx.x * blockDim.x + threadIdx.x;
    values[i] = values[i] * factor + offset;
}

__global__ void everyType(
    signed char a, double b, short c, long long d, float e, unsigned short f, int g, double *out) {
    out[0] = a, out[1] = b, out[2] = c, out[3] = d, out[4] = e, out[5] = f, out[6] = g;
}

struct Block {
    int values[16];
};

__global__ void unpack(Block block, int *out) { out[threadIdx.x] = block.values[threadIdx.x]; }

__global__ void shape(unsigned *out) {
    out[0] = gridDim.x, out[1] = gridDim.y, out[2] = gridDim.z;
    out[3] = blockDim.x, out[4] = blockDim.y, out[5] = blockDim.z;
    atomicAdd(&out[6], 1);
}

// Works at the far end of its dynamic shared memory, which must hold `capacity` ints.
__global__ void reverse(int *values, int capacity) {
    extern __shared__ int scratch[];
    scratch[capacity - 1 - threadIdx.x] = values[threadIdx.x];
    __syncthreads();
    values[threadIdx.x] = scratch[capacity - blockDim.x + threadIdx.x];
}

__global__ void gather(int **rows, int *out) { out[threadIdx.x] = *rows[threadIdx.x]; }

__global__ void nothing() {}
}
