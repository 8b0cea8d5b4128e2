// Three kernels and a variable: a small library.

__device__ int counter = 41;

extern "C" __global__ void count() {
    atomicAdd(&counter, 1);
}

extern "C" __global__ void store(char unused, int *out, int value) {
    out[blockIdx.x * blockDim.x + threadIdx.x] = value;
}

extern "C" __global__ void shape(int *out) {
    unsigned shared;
    asm("mov.u32 %0, %%dynamic_smem_size;" : "=r"(shared));
    out[0] = gridDim.x;
    out[1] = gridDim.y;
    out[2] = gridDim.z;
    out[3] = blockDim.x;
    out[4] = blockDim.y;
    out[5] = blockDim.z;
    out[6] = shared;
}
