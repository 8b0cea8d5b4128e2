// Classic mistakes. Each comes as a kernel NAME and a corrected twin NAME_fixed, and takes 4,096 zeroed ints and as
// many that nothing has written. A finding may name only the lines that are marked with "<".

#define TWINS(name) \
    template <bool fixed> __device__ __forceinline__ void name##_body(int *data, int *fresh); \
    extern "C" __global__ void name(int *data, int *fresh) { name##_body<false>(data, fresh); } \
    extern "C" __global__ void name##_fixed(int *data, int *fresh) { name##_body<true>(data, fresh); } \
    template <bool fixed> __device__ __forceinline__ void name##_body(int *data, int *fresh)

#define T threadIdx.x
#define ID (blockIdx.x * blockDim.x + threadIdx.x)

TWINS(missingBarrier)
{
    __shared__ int tile[128];
    tile[T] = T; // <
    if (fixed) {
        __syncthreads();
    }
    data[ID] = tile[127 - T]; // <
}

TWINS(tileOverwritten)
{
    __shared__ int tile[128];
    int sum = 0;
    for (int round = 0; round < 3; round++) {
        tile[T] = round + T; // <
        __syncthreads();
        sum += tile[127 - T]; // <
        if (fixed) {
            __syncthreads();
        }
    }
    data[ID] = sum;
}

TWINS(sharedCounter)
{
    __shared__ int count;
    if (T == 0) {
        count = 0;
    }
    __syncthreads();
    if (fixed) {
        atomicAdd(&count, 1);
    } else {
        count++; // <
    }
    __syncthreads();
    data[ID] = count;
}

TWINS(lateZeroing)
{
    __shared__ int count;
    if (T == 0) {
        count = 0; // <
    }
    if (fixed) {
        __syncthreads();
    }
    atomicAdd(&count, 1); // <
    __syncthreads();
    data[ID] = count;
}

TWINS(globalWithinBlock)
{
    data[ID] = T; // <
    if (fixed) {
        __syncthreads();
    }
    fresh[ID] = data[ID ^ 64]; // <
}

TWINS(globalCounter)
{
    if (T == 0 && fixed) {
        atomicAdd(data, 1);
    } else if (T == 0) {
        data[0]++; // <
    }
}

TWINS(stencilInPlace)
{
    int sum = data[ID] + data[ID + 1] + 1; // <
    __syncthreads();
    (fixed ? fresh : data)[ID] = sum; // <
}

TWINS(lastBlockUnfenced)
{
    __shared__ bool isLast;
    if (T == 0) {
        fresh[blockIdx.x] = blockIdx.x; // <
        if (fixed) {
            __threadfence();
        }
        isLast = atomicAdd(data, 1) == gridDim.x - 1;
    }
    __syncthreads();
    if (isLast && T < gridDim.x) {
        atomicAdd(data + 1, fresh[T]); // <
        data[0] = 0;
    }
}

TWINS(lockUnfenced)
{
    if (T == 0) {
        while (atomicCAS(data, 0, 1) != 0) {
        }
        __threadfence();
        data[1]++; // <
        if (fixed) {
            __threadfence();
        }
        atomicExch(data, 0);
    }
}

TWINS(atomicOfOneBlock)
{
    if (fixed) {
        atomicAdd(data, 1);
    } else {
        atomicAdd_block(data, 1); // <
    }
}

TWINS(sumIntoNewMemory)
{
    fresh[ID] = (fixed ? 0 : fresh[ID]) + T; // <
}

TWINS(binsNotZeroed)
{
    __shared__ int bins[128];
    if (fixed) {
        bins[T] = 0;
    }
    __syncthreads();
    atomicAdd(bins + data[ID], 1); // <
    __syncthreads();
    fresh[ID] = bins[0];
}

TWINS(barrierInBranch)
{
    if (fixed || T < 64 + data[0]) {
        fresh[ID] = 1;
        __syncthreads(); // <
    }
    fresh[ID] = 2;
    __syncthreads(); // <
}

TWINS(maskWithoutOwnLane)
{
    data[ID] = __ballot_sync(fixed ? 0xffffffff : 0xffff + data[ID], T & 1); // <
}

TWINS(maskWithoutSourceLane)
{
    if (T % 32 < 16) {
        data[ID] = __shfl_down_sync(0xffff, T, 8, fixed ? 16 : 32); // <
    }
}

// In the rest the mistake is the host's.

TWINS(streamsWithoutEvent) { data[ID]++; } // <
TWINS(copyWithoutEvent) { data[ID]++; } // <
TWINS(graphWithoutEdge) { data[ID]++; } // <
TWINS(useAfterFree) { data[ID]++; } // <
