// Calls, state spaces, structs, and threads that wait for each other.

__device__ int thread() { return blockIdx.x * blockDim.x + threadIdx.x; }

__device__ __noinline__ int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }

extern "C" __global__ void recursion(int *out) { out[thread()] = fibonacci(thread() % 13); }

__device__ int twice(int x) { return 2 * x; }
__device__ int square(int x) { return x * x; }
__device__ int negate(int x) { return -x; }
__device__ int (*functions[])(int) = {twice, square, negate};

extern "C" __global__ void functionPointers(int *out) { out[thread()] = functions[thread() % 3](thread()); }

struct Shape {
    __device__ virtual int area() const = 0;
};
struct Square : Shape {
    int side;
    __device__ Square(int side) : side(side) {}
    __device__ int area() const override { return side * side; }
};
struct Triangle : Shape {
    int base, height;
    __device__ Triangle(int base, int height) : base(base), height(height) {}
    __device__ int area() const override { return base * height / 2; }
};

__device__ __noinline__ int areaOf(const Shape &shape) { return shape.area(); }

extern "C" __global__ void virtualCalls(int *out)
{
    out[thread()] = thread() & 1 ? areaOf(Square(thread())) : areaOf(Triangle(thread(), 7));
}

struct Record {
    signed char tag;
    double scale;
    short values[5];
};

__device__ __noinline__ Record bumped(Record record, int index)
{
    record.values[index] += record.tag;
    return record;
}

extern "C" __global__ void structs(int shift, Record record, int *out)
{
    Record changed = bumped(record, thread() % 5);
    out[thread()] = (int) (changed.values[thread() / 5 % 5] * changed.scale) + shift;
}

__device__ int primes[] = {2, 3, 5, 7, 11, 13, 17, 19};
__device__ int *laterPrimes = primes + 4;
__constant__ int squares[] = {0, 1, 4, 9};

__device__ __noinline__ int sumOfFour(const int *values) { return values[0] + values[1] + values[2] + values[3]; }

// The lanes of one warp reach four state spaces through one generic pointer.
extern "C" __global__ void genericPointers(int *out)
{
    __shared__ int common[4];
    int t = threadIdx.x, own[] = {t, t, t, 1};
    if (t < 4) {
        common[t] = 100 * t;
    }
    __syncthreads();
    const int *spaces[] = {laterPrimes, common, own, squares};
    const int *chosen = spaces[t % 4];
    out[t] = sumOfFour(chosen) + 1000 * __isShared(chosen) + 2000 * __isLocal(chosen);
}

extern "C" __global__ void vectors(const int4 *in, longlong2 *out)
{
    char4 bytes = ((const char4 *) in)[4 * thread()];
    short2 shorts = ((const short2 *) in)[4 * thread() + 1];
    int4 words = in[thread()];
    out[thread()] = {bytes.x + bytes.w * shorts.y - shorts.x, (long long) words.z * words.w};
}

extern "C" __global__ void interpreter(const int *program, int length, int *out)
{
    int x = thread();
    for (int i = 0; i < length; i++) {
        switch ((program[i] + thread()) % 9) {
        case 0: x += 3; break;
        case 1: x *= 5; break;
        case 2: x ^= x >> 3; break;
        case 3: continue;
        case 4: x = -x; break;
        case 5: x /= 3; break;
        case 6: x %= 1001; break;
        case 7: i++; break;
        default:
            if (x % 16 == 0) {
                out[thread()] = i;
                return;
            }
        }
    }
    out[thread()] = x;
}

const unsigned long long PRIME = (1ull << 61) - 1;

__device__ unsigned long long timesModulo(unsigned long long a, unsigned long long b)
{
    return (8 * __umul64hi(a, b) + a * b % PRIME) % PRIME;
}

extern "C" __global__ void modularPowers(unsigned long long *values)
{
    unsigned long long base = values[thread()] % PRIME, power = 1;
    for (int exponent = thread(); exponent > 0; exponent /= 2, base = timesModulo(base, base)) {
        power = exponent & 1 ? timesModulo(power, base) : power;
    }
    values[thread()] = power;
}

extern "C" __global__ void bitTricks(const int *in, int *out)
{
    int x = in[thread()];
    out[thread()] = __popc(x) + __clz(x) * __ffs(x) + (__brev(x) ^ __byte_perm(x, 0, 0x0123)) + __mulhi(x, 12345)
        + __funnelshift_l(x, x, thread());
}

// Without cuda_fp16.h, which NVRTC does not carry: this is what its functions expand to.
extern "C" __global__ void halves(const float2 *in, float *out)
{
    float2 pair = in[thread()];
    asm("{ .reg .b16 low, high; .reg .b32 both;"
        "  cvt.rn.f16.f32 low, %1; cvt.rn.f16.f32 high, %2; mov.b32 both, {low, high};"
        "  fma.rn.f16x2 both, both, both, both; mov.b32 {low, high}, both;"
        "  add.f16 low, low, high; cvt.f32.f16 %0, low; }"
        : "=f"(out[thread()]) : "f"(pair.x), "f"(pair.y));
}

extern "C" __global__ void heap(int *out)
{
    int count = thread() % 9 + 1, *values = (int *) malloc(count * sizeof(int));
    for (int i = 0; i < count; i++) {
        values[i] = i + 1;
    }
    for (int i = 0; i < count; i++) {
        out[thread()] += values[count - 1 - i] * (i + 1);
    }
    free(values);
}

extern "C" __global__ void atomics(const int *in, int *out)
{
    int x = in[thread()];
    atomicSub(out, x);
    atomicMin(out + 1, -x);
    atomicMax(out + 2, x);
    atomicOr(out + 3, x & 0x555);
    atomicXor(out + 4, x);
    atomicInc((unsigned *) out + 5, 99);
    atomicDec((unsigned *) out + 6, 99);
    for (int seen = out[7], old = ~seen; seen != old;) {
        old = seen;
        seen = atomicCAS(out + 7, old, (old + x) % 1009);
    }
}

// Lanes of one warp hold the lock in turn, which needs each to make progress while the others spin.
extern "C" __global__ void spinLock(int *lock, volatile int *total)
{
    while (atomicCAS(lock, 0, 1) != 0) {
    }
    __threadfence();
    *total += thread();
    __threadfence();
    atomicExch(lock, 0);
}

// Each thread waits for the one after it.
extern "C" __global__ void relay(int *out)
{
    __shared__ volatile int turn;
    if (threadIdx.x == 0) {
        turn = blockDim.x - 1;
    }
    __syncthreads();
    while (turn != threadIdx.x) {
        __nanosleep(20);
    }
    out[threadIdx.x] = out[threadIdx.x + 1] + threadIdx.x;
    __threadfence_block();
    turn = threadIdx.x - 1;
}

// Every block must be running at once.
extern "C" __global__ void gridBarrier(int *arrived, volatile int *values, int *out)
{
    values[blockIdx.x] = 3 * blockIdx.x;
    __threadfence();
    atomicAdd(arrived, 1);
    while (atomicAdd(arrived, 0) < gridDim.x) {
    }
    __threadfence();
    out[blockIdx.x] = values[gridDim.x - 1 - blockIdx.x];
}

// The first warp feeds the second through named barriers.
extern "C" __global__ void producerAndConsumer(int *out, int rounds)
{
    __shared__ int slot[32];
    int lane = threadIdx.x % 32;
    for (int round = 0; round < rounds; round++) {
        if (threadIdx.x < 32) {
            slot[lane] = round * lane;
            asm volatile("bar.arrive 1, 64; bar.sync 2, 64;" ::: "memory");
        } else {
            asm volatile("bar.sync 1, 64;" ::: "memory");
            out[lane] += slot[31 - lane];
            asm volatile("bar.arrive 2, 64;" ::: "memory");
        }
    }
}

// The two halves of a warp meet at different shuffles, and some threads leave before the barrier.
extern "C" __global__ void divergentMeetings(int *out)
{
    __shared__ int values[40];
    int t = threadIdx.x, value;
    if (t >= 40) {
        return;
    }
    unsigned members = t < 32 ? ~0u : 0xff;
    if (t & 1) {
        value = __shfl_xor_sync(members, fibonacci(t % 7), 1);
    } else {
        value = __shfl_xor_sync(members, 10 * t, 1);
    }
    values[t] = value + 1000 * __all_sync(members, t < 32) + 2000 * __any_sync(members, t == 35);
    __syncthreads();
    out[t] = values[39 - t];
}

extern "C" __global__ void timers(int *out)
{
    long long before, after, start = clock64();
    asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(before));
    do {
        asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(after));
    } while (after - before < 100000);
    out[thread()] = clock64() - start > 10000;
}
