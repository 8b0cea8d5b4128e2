// Correct code that looks like a race, or like a read of unwritten memory. Each kernel runs as 8 blocks of 64 threads,
// takes 4,096 zeroed ints and as many that nothing has written, and leaves 512 in the first int.

#define ID (blockIdx.x * blockDim.x + threadIdx.x)

// Every thread has its fence before the barrier, and the one that counts has none after it.
extern "C" __global__ void fenceThenBarrier(int *data, int *fresh)
{
    __shared__ bool isLast;
    fresh[ID] = 1;
    __threadfence();
    __syncthreads();
    if (threadIdx.x == 0) {
        isLast = atomicAdd(data + 1, 1) == gridDim.x - 1;
    }
    __syncthreads();
    for (int block = 0; isLast && block < gridDim.x; block++) {
        atomicAdd(data, fresh[block * blockDim.x + threadIdx.x]);
    }
    if (isLast && threadIdx.x == 63) {
        data[1] = 0;
    }
}

// What grid_group::sync does.
__device__ void meetGrid(int *arrived, int round)
{
    __syncthreads();
    if (threadIdx.x == 0) {
        int seen;
        asm volatile("atom.add.release.gpu.s32 %0, [%1], 1;" : "=r"(seen) : "l"(arrived) : "memory");
        do {
            asm volatile("ld.acquire.gpu.s32 %0, [%1];" : "=r"(seen) : "l"(arrived) : "memory");
        } while (seen < round * gridDim.x);
    }
    __syncthreads();
}

extern "C" __global__ void treeAcrossGrid(int *data, int *fresh)
{
    fresh[ID] = 1;
    for (int stride = 256, round = 1; stride > 0; stride /= 2) {
        meetGrid(data + 1, round++);
        if (ID < stride) {
            fresh[ID] += fresh[ID + stride];
        }
    }
    if (ID == 0) {
        *data = *fresh;
    }
}

extern "C" __global__ void manyLocks(int *data, int *fresh)
{
    int *lock = data + 1 + ID % 7, *count = data + 8 + ID % 7;
    while (atomicCAS(lock, 0, 1) != 0) {
    }
    __threadfence();
    (*count)++;
    __threadfence();
    atomicExch(lock, 0);
    atomicAdd(data, 1);
}

extern "C" __global__ void sameValueFromAll(int *data, int *fresh) { *data = 512; }

extern "C" __global__ void neighbouringBytes(int *data, int *fresh)
{
    char *bytes = (char *) fresh + threadIdx.x * gridDim.x + blockIdx.x;
    *(volatile char *) bytes = 0;
    *bytes += 1;
    atomicAdd(data, *(volatile char *) bytes);
}

struct Padded {
    char tag;
    int value;
};

extern "C" __global__ void copiedPadding(int *data, int *fresh)
{
    __shared__ Padded records[64];
    records[threadIdx.x].tag = 1;
    records[threadIdx.x].value = ID;
    __syncthreads();
    Padded *copies = (Padded *) fresh;
    copies[ID] = records[63 - threadIdx.x];
    __syncthreads();
    atomicAdd(data, copies[ID ^ 32].tag);
}

extern "C" __global__ void unrolledLastWarp(int *data, int *fresh)
{
    __shared__ int sums[64];
    int t = threadIdx.x;
    sums[t] = 1;
    __syncthreads();
    if (t >= 32) {
        return;
    }
    volatile int *shared = sums;
    for (int stride = 32; stride > 0; stride /= 2) {
        shared[t] += shared[t + stride];
    }
    if (t == 0) {
        atomicAdd(data, sums[0]);
    }
}

extern "C" __global__ void writeAndReturn(int *data, int *fresh)
{
    __shared__ int values[64];
    values[threadIdx.x] = 1;
    if (threadIdx.x >= 8) {
        return;
    }
    __syncthreads();
    for (int i = threadIdx.x; i < 64; i += 8) {
        atomicAdd(data, values[i]);
    }
}
