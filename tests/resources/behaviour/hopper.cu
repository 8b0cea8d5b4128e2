// Kernels that need compute capability 9.0.

extern "C" __global__ void clusterShape(int *out) {
    dim3 blocks = __clusterDim();
    out[0] = blocks.x;
    out[1] = blocks.y;
    out[2] = blocks.z;
}

struct alignas(64) TensorMap {
    unsigned long long opaque[16];
};

const int TILE_INTS = 32;

// One thread starts a copy of TILE_INTS ints into shared memory, waits for it, and passes them on.
template <class Start> __device__ void receive(int *out, Start start) {
    __shared__ alignas(128) int tile[TILE_INTS];
    __shared__ unsigned long long arrival;
    unsigned barrier = __cvta_generic_to_shared(&arrival), done = 0;
    asm volatile("mbarrier.init.shared.b64 [%0], 1; fence.proxy.async;" :: "r"(barrier) : "memory");
    asm volatile("mbarrier.arrive.expect_tx.shared.b64 _, [%0], %1;" :: "r"(barrier), "r"(4 * TILE_INTS) : "memory");
    start((unsigned) __cvta_generic_to_shared(tile), barrier);
    // A wrong map delivers too few bytes, which must fail the test and not hang it.
    for (long long end = clock64() + 1000000000; !done && clock64() < end;) {
        asm volatile("{ .reg .pred p; mbarrier.test_wait.parity.shared.b64 p, [%1], 0; selp.u32 %0, 1, 0, p; }"
            : "=r"(done) : "r"(barrier) : "memory");
    }
    for (int i = 0; i < TILE_INTS; i++) {
        out[i] = done ? tile[i] : -1;
    }
}

__device__ void loadTile(const TensorMap *map, int x, int y, int *out) {
    receive(out, [=](unsigned tile, unsigned barrier) {
        asm volatile("cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes"
            " [%0], [%1, {%2, %3}], [%4];" :: "r"(tile), "l"(map), "r"(x), "r"(y), "r"(barrier) : "memory");
    });
}

extern "C" __global__ void tileByParameter(int x, const __grid_constant__ TensorMap map, int y, int *out) {
    loadTile(&map, x, y, out);
}

extern "C" __global__ void tileByAddress(int x, const TensorMap *map, int y, int *out) {
    loadTile(map, x, y, out);
}

extern "C" __global__ void column(const __grid_constant__ TensorMap map, int firstPixel, int *out) {
    const TensorMap *address = &map;
    receive(out, [=](unsigned tile, unsigned barrier) {
        asm volatile("cp.async.bulk.tensor.3d.shared::cluster.global.im2col.mbarrier::complete_tx::bytes"
            " [%0], [%1, {0, %2, 0}], [%3], {%4};"
            :: "r"(tile), "l"(address), "r"(firstPixel), "r"(barrier), "h"((unsigned short) 0) : "memory");
    });
}
