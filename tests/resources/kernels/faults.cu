// Kernels that go wrong. Each takes an allocation of 400 bytes and a zero.

extern "C" __global__ void pastTheEnd(int *data, int zero) { data[blockIdx.x * blockDim.x + threadIdx.x] = 1; }

extern "C" __global__ void nullPointer(int *data, int zero) { *data = *(int *) (size_t) zero; }

extern "C" __global__ void misaligned(int *data, int zero) { *data = *(int *) ((char *) data + 6 + zero); }

extern "C" __global__ void pastSharedMemory(int *data, int zero)
{
    __shared__ int values[16];
    values[threadIdx.x] = 1;
    __syncthreads();
    *data = values[zero];
}

extern "C" __global__ void failedAssertion(int *data, int zero) { assert(threadIdx.x != 5 + zero); }

extern "C" __global__ void trapped(int *data, int zero) { __trap(); }

extern "C" __global__ void stuckBarrier(int *data, int zero)
{
    if (threadIdx.x == zero) {
        __syncwarp();
        *data = 1;
    }
    __syncthreads();
}

extern "C" __global__ void printing(int *data, int zero)
{
    *data = printf("[%d|%5u|%-4x|%#o|%+lld|%hd|%c|%s|%6.2s|%8.3f|%e|%g|%%]\n", -7 + zero, 42u, 255, 8, 1ll << 40,
                   (short) -2, 'x', "text", "abc", 3.14159f, 1234.5, 0.0001);
}
