// The kernels that most tests of the typed API share.

__device__ size_t index() { return blockIdx.x * (size_t) blockDim.x + threadIdx.x; }

__global__ void add(int n, const float *a, float *b) {
    if (index() < n) b[index()] += a[index()];
}

__global__ void increment(size_t n, int *values, int by) {
    if (index() < n) atomicAdd(&values[index()], by);
}

// Holds its stream until the host sets the gate, which lies in pinned memory.
__global__ void await(volatile int *gate) {
    while (*gate == 0) {}
}

__global__ void store(int *address) { *address = 1; }

__global__ void numbers(double *out, signed char a, unsigned short b, int c, unsigned d, long long e, size_t f, float g,
                        double h, bool i) {
    double all[] = {(double) a, (double) b, (double) c, (double) d, (double) e, (double) f, g, h, (double) i};
    for (int k = 0; k < 9; k++) out[k] = all[k];
}

struct Range { int from; float step; double scale; };
enum Mode { plain, negated };

__global__ void composites(double *out, Range range, float2 point, Mode mode) {
    out[0] = (mode == negated ? -1 : 1) * (range.from + range.step) * range.scale;
    out[1] = point.x - point.y;
}

__global__ void pointers(const float4 *vectors, float (*rows)[2], const Range *ranges, void *anything, int **table) {
    rows[0][1] = vectors[0].w;
}

__global__ void shape(int *out) {
    int all[] = {(int) gridDim.x, (int) gridDim.y, (int) gridDim.z, (int) blockDim.x, (int) blockDim.y, (int) blockDim.z};
    if (blockIdx.x + blockIdx.y + blockIdx.z + threadIdx.x + threadIdx.y + threadIdx.z == 0) {
        for (int k = 0; k < 6; k++) out[k] = all[k];
    }
}

__global__ void __launch_bounds__(64) bounded(int *out) {
    if (index() == 0) *out = blockDim.x;
}

__global__ void useShared(int last, int *out) {
    extern __shared__ int scratch[];
    scratch[last] = last;
    *out = ((volatile int *) scratch)[last];
}

__global__ void sample(cudaTextureObject_t image, float x, float y, float *out) { *out = tex2D<float>(image, x, y); }

__global__ void invert(cudaSurfaceObject_t image) {
    uchar4 pixel = surf2Dread<uchar4>(image, 4 * threadIdx.x, threadIdx.y);
    surf2Dwrite(make_uchar4(~pixel.x, ~pixel.y, ~pixel.z, pixel.w), image, 4 * threadIdx.x, threadIdx.y);
}
