// The test adds a line FUNCTION(name, type, expression) for each function of the math library.

#define FUNCTION(name, T, expression) \
    extern "C" __global__ void name(const T *xs, const T *ys, T *out) \
    { \
        T x = xs[threadIdx.x], y = ys[threadIdx.x], other; \
        int whole; \
        out[threadIdx.x] = expression; \
    }

