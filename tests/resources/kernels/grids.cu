// Matrices, stencils and sorting networks.

const int TILE = 16;

template <typename T> __device__ void tiledProduct(const T *a, const T *b, T *c, int rows, int inner, int columns)
{
    __shared__ T left[TILE][TILE], right[TILE][TILE];
    int x = threadIdx.x, y = threadIdx.y, row = blockIdx.y * TILE + y, column = blockIdx.x * TILE + x;
    T sum = 0;
    for (int start = 0; start < inner; start += TILE) {
        left[y][x] = row < rows && start + x < inner ? a[row * inner + start + x] : 0;
        right[y][x] = column < columns && start + y < inner ? b[(start + y) * columns + column] : 0;
        __syncthreads();
        for (int k = 0; k < TILE; k++) {
            sum += left[y][k] * right[k][x];
        }
        __syncthreads();
    }
    if (row < rows && column < columns) {
        c[row * columns + column] = sum;
    }
}

#define PRODUCT(name, T) \
    extern "C" __global__ void __launch_bounds__(TILE * TILE) name(const T *a, const T *b, T *c, int m, int k, int n) \
    { \
        tiledProduct(a, b, c, m, k, n); \
    }
PRODUCT(intProduct, int)
PRODUCT(floatProduct, float)
PRODUCT(doubleProduct, double)

extern "C" __global__ void transpose(const int *__restrict__ in, int *__restrict__ out, int rows, int columns)
{
    __shared__ int tile[TILE][TILE + 1];
    int x = threadIdx.x, y = threadIdx.y, left = blockIdx.x * TILE, top = blockIdx.y * TILE;
    if (left + x < columns && top + y < rows) {
        tile[y][x] = in[(top + y) * columns + left + x];
    }
    __syncthreads();
    if (top + x < rows && left + y < columns) {
        out[(left + y) * rows + top + x] = tile[x][y];
    }
}

extern "C" __global__ void sparseProduct(const int *starts, const int *columns, const double *x, double *y)
{
    int row = blockIdx.x * blockDim.x + threadIdx.x;
    double sum = 0;
    for (int i = starts[row]; i < starts[row + 1]; i++) {
        sum += __ldg(x + columns[i]) / (1 + i % 7);
    }
    y[row] = sum;
}

const int RADIUS = 4;
__constant__ float taps[2 * RADIUS + 1];

extern "C" __global__ void convolve(const float *in, float *out, int count)
{
    extern __shared__ float window[];
    int first = blockIdx.x * blockDim.x;
    for (int i = threadIdx.x; i < blockDim.x + 2 * RADIUS; i += blockDim.x) {
        window[i] = in[min(max(first + i - RADIUS, 0), count - 1)];
    }
    __syncthreads();
    float sum = 0;
    for (int k = 0; k <= 2 * RADIUS; k++) {
        sum += taps[k] * window[threadIdx.x + k];
    }
    if (first + threadIdx.x < count) {
        out[first + threadIdx.x] = sum;
    }
}

// The grid covers a periodic cube exactly.
extern "C" __global__ void laplacian(const double *in, double *out, int n)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    int z = blockIdx.z * blockDim.z + threadIdx.z;
    auto at = [=](int i, int j, int k) { return in[((z + k + n) % n * n + (y + j + n) % n) * n + (x + i + n) % n]; };
    out[(z * n + y) * n + x] =
        at(-1, 0, 0) + at(1, 0, 0) + at(0, -1, 0) + at(0, 1, 0) + at(0, 0, -1) + at(0, 0, 1) - 6 * at(0, 0, 0);
}

extern "C" __global__ void life(int *cells, int steps)
{
    __shared__ bool board[32][32];
    int x = threadIdx.x, y = threadIdx.y;
    bool alive = cells[y * 32 + x];
    while (steps-- > 0) {
        board[y][x] = alive;
        __syncthreads();
        int around = 0;
        for (int i = 0; i < 9; i++) {
            around += board[(y + i / 3 + 31) % 32][(x + i % 3 + 31) % 32];
        }
        alive = around == 3 || (around == 4 && alive);
        __syncthreads();
    }
    cells[y * 32 + x] = alive;
}

// The intrinsics keep the compiler from fusing, so the counts are exact.
extern "C" __global__ void mandelbrot(int *counts)
{
    float a = threadIdx.x / 16.0f - 2, b = blockIdx.x / 32.0f, x = 0, y = 0;
    int count = 0;
    for (; count < 200 && fabsf(x) < 2 && fabsf(y) < 2; count++) {
        float next = __fadd_rn(__fsub_rn(__fmul_rn(x, x), __fmul_rn(y, y)), a);
        y = __fadd_rn(__fmul_rn(2 * x, y), b);
        x = next;
    }
    counts[blockIdx.x * blockDim.x + threadIdx.x] = count;
}

extern "C" __global__ void gravity(const float4 *bodies, float2 *pulls, int count)
{
    int self = blockIdx.x * blockDim.x + threadIdx.x;
    float2 pull = {0, 0};
    for (int i = 0; i < count; i++) {
        float4 other = bodies[i];
        float dx = other.x - bodies[self].x, dy = other.y - bodies[self].y;
        float inverse = rsqrtf(dx * dx + dy * dy + other.z);
        pull.x += other.w * dx * inverse * inverse * inverse;
        pull.y += other.w * dy * inverse * inverse * inverse;
    }
    pulls[self] = pull;
}

extern "C" __global__ void fourier(const double2 *in, double2 *out, int bits)
{
    extern __shared__ double2 z[];
    int t = threadIdx.x;
    z[__brev(t) >> (32 - bits)] = in[t];
    for (int span = 1; span < blockDim.x; span *= 2) {
        __syncthreads();
        double2 even = z[t & ~span], odd = z[t | span];
        double s, c;
        sincospi(-(double) (t % (2 * span)) / span, &s, &c);
        __syncthreads();
        z[t] = make_double2(even.x + c * odd.x - s * odd.y, even.y + c * odd.y + s * odd.x);
    }
    out[t] = z[t];
}

__device__ void order(int &low, int &high)
{
    if (low > high) {
        int held = low;
        low = high;
        high = held;
    }
}

extern "C" __global__ void bitonicSort(int *data)
{
    extern __shared__ int keys[];
    int t = threadIdx.x;
    keys[t] = data[t];
    for (int run = 2; run <= blockDim.x; run *= 2) {
        for (int distance = run / 2; distance > 0; distance /= 2) {
            __syncthreads();
            int other = t ^ distance;
            if (other > t) {
                order(keys[t & run ? other : t], keys[t & run ? t : other]);
            }
        }
    }
    __syncthreads();
    data[t] = keys[t];
}

// In global memory, until a barrier finds that nothing moved.
extern "C" __global__ void oddEvenSort(int *data, int count)
{
    int moved;
    do {
        moved = 0;
        for (int phase = 0; phase < 2; phase++) {
            int i = 2 * threadIdx.x + phase;
            bool swaps = i + 1 < count && data[i] > data[i + 1];
            if (swaps) {
                order(data[i], data[i + 1]);
            }
            moved += __syncthreads_count(swaps);
        }
    } while (moved);
}

extern "C" __global__ void radixSort(int *data, int bits)
{
    int lane = threadIdx.x;
    for (int bit = 0; bit < bits; bit++) {
        int key = data[lane];
        unsigned ones = __ballot_sync(~0u, key >> bit & 1), below = (1u << lane) - 1;
        __syncwarp();
        data[key >> bit & 1 ? __popc(~ones) + __popc(ones & below) : __popc(~ones & below)] = key;
        __syncwarp();
    }
}

// Each thread sorts a run of its own, in local memory.
extern "C" __global__ void insertionSort(int *data)
{
    int keys[24];
    data += 24 * threadIdx.x;
    for (int i = 0; i < 24; i++) {
        keys[i] = data[i];
        for (int j = i; j > 0 && keys[j - 1] > keys[j]; j--) {
            order(keys[j - 1], keys[j]);
        }
    }
    memcpy(data, keys, sizeof keys);
}
