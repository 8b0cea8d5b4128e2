// Reductions, scans and histograms.

const unsigned ALL = 0xffffffff;

__device__ int thread() { return blockIdx.x * blockDim.x + threadIdx.x; }

extern "C" __global__ void treeSum(const int *in, int count, int *sums)
{
    extern __shared__ int partial[];
    partial[threadIdx.x] = thread() < count ? in[thread()] : 0;
    for (int stride = blockDim.x / 2; stride > 0; stride /= 2) {
        __syncthreads();
        if (threadIdx.x < stride) {
            partial[threadIdx.x] += partial[threadIdx.x + stride];
        }
    }
    if (threadIdx.x == 0) {
        sums[blockIdx.x] = partial[0];
    }
}

// The last warp goes on without barriers, in lockstep, as in code written before independent scheduling.
extern "C" __global__ void lockstepSum(const int *in, int *sums)
{
    __shared__ volatile int partial[64];
    int t = threadIdx.x;
    partial[t] = in[thread()];
    __syncthreads();
    if (t < 32) {
        for (int stride = 32; stride > 0; stride /= 2) {
            partial[t] += partial[t + stride];
        }
    }
    if (t == 0) {
        sums[blockIdx.x] = partial[0];
    }
}

template <typename T> __device__ T warpSum(T value)
{
    for (int distance = 16; distance > 0; distance /= 2) {
        value += __shfl_down_sync(ALL, value, distance);
    }
    return value;
}

extern "C" __global__ void dotProduct(const float *a, const float *b, int count, float *total)
{
    float sum = 0;
    for (int i = thread(); i < count; i += gridDim.x * blockDim.x) {
        sum += a[i] * b[i];
    }
    sum = warpSum(sum);
    if (threadIdx.x % warpSize == 0) {
        atomicAdd(total, sum);
    }
}

__device__ unsigned finishedBlocks;

// The block that ends last adds up the sums of all of them.
extern "C" __global__ void singlePassSum(const double *in, volatile double *partial, double *total)
{
    double sum = warpSum(in[thread()]);
    bool isLast = false;
    if (threadIdx.x == 0) {
        partial[blockIdx.x] = sum;
        __threadfence();
        isLast = atomicInc(&finishedBlocks, gridDim.x - 1) == gridDim.x - 1;
    }
    if (__syncthreads_or(isLast)) {
        sum = warpSum(threadIdx.x < gridDim.x ? partial[threadIdx.x] : 0);
        if (threadIdx.x == 0) {
            *total = sum;
        }
    }
}

extern "C" __global__ void argMax(const int *in, unsigned long long *best)
{
    unsigned long long key = (unsigned long long) in[thread()] << 32 | thread();
    for (int mask = 16; mask > 0; mask /= 2) {
        key = max(key, __shfl_xor_sync(ALL, key, mask));
    }
    atomicMax(best, key);
}

extern "C" __global__ void softmax(const float *in, float *out)
{
    float x = in[thread()], top = x;
    for (int mask = 16; mask > 0; mask /= 2) {
        top = fmaxf(top, __shfl_xor_sync(ALL, top, mask));
    }
    float power = expf(x - top);
    out[thread()] = power / __shfl_sync(ALL, warpSum(power), 0);
}

extern "C" __global__ void doublingScan(int *data)
{
    __shared__ int buffers[2][256];
    int t = threadIdx.x, from = 0;
    buffers[0][t] = data[t];
    for (int distance = 1; distance < 256; distance *= 2, from ^= 1) {
        __syncthreads();
        buffers[from ^ 1][t] = buffers[from][t] + (t >= distance ? buffers[from][t - distance] : 0);
    }
    data[t] = buffers[from][t];
}

// Up the tree and down again: an exclusive scan of two elements for each thread.
extern "C" __global__ void treeScan(int *data)
{
    extern __shared__ int tree[];
    int t = threadIdx.x, count = 2 * blockDim.x;
    tree[2 * t] = data[2 * t];
    tree[2 * t + 1] = data[2 * t + 1];
    for (int span = 1; span < count; span *= 2) {
        __syncthreads();
        int right = 2 * span * (t + 1) - 1;
        if (right < count) {
            tree[right] = 2 * span == count ? 0 : tree[right] + tree[right - span];
        }
    }
    for (int span = count / 2; span > 0; span /= 2) {
        __syncthreads();
        int right = 2 * span * (t + 1) - 1;
        if (right < count) {
            int left = tree[right - span];
            tree[right - span] = tree[right];
            tree[right] += left;
        }
    }
    __syncthreads();
    data[2 * t] = tree[2 * t];
    data[2 * t + 1] = tree[2 * t + 1];
}

__device__ int warpScan(int value, int width)
{
    for (int distance = 1; distance < width; distance *= 2) {
        int below = __shfl_up_sync(ALL, value, distance, width);
        value += threadIdx.x % width >= distance ? below : 0;
    }
    return value;
}

extern "C" __global__ void segmentedScan(int *data, int width) { data[thread()] = warpScan(data[thread()], width); }

// Each block of one warp waits for the total of the block before it. A total is stored plus one, so that 0 is "none".
extern "C" __global__ void chainedScan(int *data, int *tickets, volatile int *totals)
{
    int block = __shfl_sync(ALL, threadIdx.x == 0 ? atomicAdd(tickets, 1) : 0, 0);
    int sum = warpScan(data[block * 32 + threadIdx.x], 32);
    if (block > 0) {
        while (totals[block - 1] == 0) {
        }
        sum += totals[block - 1] - 1;
    }
    if (threadIdx.x == 31) {
        totals[block] = sum + 1;
    }
    data[block * 32 + threadIdx.x] = sum;
}

extern "C" __global__ void keepOdd(const int *in, int count, int *out)
{
    int kept = 0;
    for (int i = threadIdx.x; i < count; i += 32) {
        unsigned odd = __ballot_sync(ALL, in[i] & 1);
        if (in[i] & 1) {
            out[kept + __popc(odd & ~(ALL << threadIdx.x))] = in[i];
        }
        kept += __popc(odd);
    }
}

extern "C" __global__ void sharedHistogram(const uchar4 *in, int count, int *bins)
{
    __shared__ int own[256];
    own[threadIdx.x] = 0;
    __syncthreads();
    for (int i = thread(); i < count; i += gridDim.x * blockDim.x) {
        uchar4 bytes = in[i];
        atomicAdd(own + bytes.x, 1);
        atomicAdd(own + bytes.y, 1);
        atomicAdd(own + bytes.z, 1);
        atomicAdd(own + bytes.w, 1);
    }
    __syncthreads();
    atomicAdd(bins + threadIdx.x, own[threadIdx.x]);
}

// One atomic for each distinct value in a warp.
extern "C" __global__ void matchedHistogram(const int *in, int count, int *bins)
{
    if (thread() < count) {
        int bin = in[thread()];
        unsigned alike = __match_any_sync(__activemask(), bin);
        if (threadIdx.x % 32 == __ffs(alike) - 1) {
            atomicAdd(bins + bin, __popc(alike));
        }
    }
}

extern "C" __global__ void weightedHistogram(const int *in, const double *weights, double *bins)
{
    atomicAdd(bins + in[thread()], weights[thread()]);
}
