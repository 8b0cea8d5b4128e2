// Runs each form of instructions.txt on the same operands. The test puts the forms in the place of FORMS.

typedef unsigned long long u64;

__device__ u64 mix(u64 x)
{
    x = (x + 0x9e3779b97f4a7c15) * 0xbf58476d1ce4e5b9;
    x = (x ^ x >> 29) * 0x94d049bb133111eb;
    return x ^ x >> 32;
}

// The first 1,024 threads try every pair of 32 edge cases in operands 0 and 1. The others draw at random.
struct Draw {
    int thread;

    __device__ u64 bits(int operand) const { return mix(mix(thread) + operand); }

    __device__ int edge(int operand) const
    {
        if (thread < 1024) {
            return operand < 2 ? thread >> 5 * operand & 31 : bits(operand) & 31;
        }
        return -1;
    }

    __device__ u64 integer(int operand, int width) const
    {
        u64 top = 1ull << (width - 1), half = 1ull << width / 2;
        u64 edges[] = {0, 1, 2, 3, 7, 127, 128, 255, half - 1, half, half / 2, top - 1, top - 2, top / 2 + 1,
                       (top >> 7) + 1, top / 3};
        int e = edge(operand);
        if (e >= 0) {
            return e < 16 ? edges[e] : ~edges[e - 16];
        }
        return thread & 1 ? bits(operand) : (long long) (bits(operand) << (64 - width)) >> bits(operand + 9) % 64;
    }

    __device__ u64 real(int operand, int exponentBits, int fractionBits) const
    {
        u64 unit = 1ull << fractionBits, infinity = ((1ull << exponentBits) - 1) * unit;
        u64 one = infinity / 2 & infinity, sign = infinity + unit;
        u64 edges[] = {0, 1, unit - 1, unit, unit + 1, one - unit, one - 1, one, one + 1, one + unit / 2,
                       one + unit + unit / 4, one + 15 * unit, one - (fractionBits + 1) * unit, infinity - 1,
                       infinity, infinity + unit / 2};
        int e = edge(operand);
        if (e >= 0) {
            return edges[e % 16] | (e < 16 ? 0 : sign);
        }
        u64 random = bits(operand) & (2 * sign - 1);
        // Any value; one near 1, so that sums cancel; or one near the limits of the integer types, with a short tail.
        u64 exponent = thread % 3 == 0 ? random & infinity
            : thread % 3 == 1 ? one + bits(operand + 9) % 3 * unit : one + bits(operand + 9) % 66 * unit & infinity;
        return random & ~infinity & ~0ull << (thread & 4 ? bits(operand + 18) % fractionBits : 0) | exponent;
    }
};

#define OPERAND(name, type, constraint, value) \
    asm volatile(".reg ." type " " name "; mov." type " " name ", %0;" :: constraint(value));
#define OPERANDS(name, type, constraint, value) \
    { int k = 0; OPERAND(name "0", type, constraint, value) } \
    { int k = 1; OPERAND(name "1", type, constraint, value) } \
    { int k = 2; OPERAND(name "2", type, constraint, value) }

// A form's result is the register that it leaves in the one of these that it is filed under.
#define FORM(type, text, widen) \
    asm volatile("{ .reg .b16 t16; .reg .b32 t, u; .reg .pred q; .reg ." type " out; " text "; " widen "; }" \
                 : "=l"(result)); \
    *results = result; \
    results += gridDim.x * blockDim.x;
#define FORM_pred(text) FORM("pred", text, "selp.b64 %0, 1, 0, out")
#define FORM_b16(text) FORM("b16", text, "cvt.u64.u16 %0, out")
#define FORM_b32(text) FORM("b32", text, "cvt.u64.u32 %0, out")
#define FORM_b64(text) FORM("b64", text, "mov.b64 %0, out")
// The bits of a NaN are not compared.
#define FORM_real(type, text, test) FORM(type, text, test "; selp.b64 %0, -1, %0, q")
#define FORM_f16(text) FORM_real("b16", text, "cvt.u64.u16 %0, out; setp.nan.f16 q, out, out")
#define FORM_bf16(text) FORM_real("b16", text, "cvt.u64.u16 %0, out; setp.nan.bf16 q, out, out")
#define FORM_f32(text) FORM_real("b32", text, "cvt.u64.u32 %0, out; setp.nan.f32 q, out, out")
#define FORM_f64(text) FORM_real("b64", text, "mov.b64 %0, out; setp.nan.f64 q, out, out")

// Each thread has a word of `memory` for the atomics.
extern "C" __global__ void instructions(u64 *results, u64 *memory)
{
    Draw draw = {(int) (blockIdx.x * blockDim.x + threadIdx.x)};
    results += draw.thread;
    OPERANDS("s", "b16", "h", (short) draw.integer(k, 16))
    OPERANDS("r", "b32", "r", (int) draw.integer(k, 32))
    OPERANDS("l", "b64", "l", draw.integer(k, 64))
    OPERANDS("n", "b32", "r", (int) (draw.bits(k + 30) % 72))
    OPERANDS("h", "b16", "h", (short) draw.real(k, 5, 10))
    OPERANDS("g", "b16", "h", (short) draw.real(k, 8, 7))
    OPERANDS("hh", "b32", "r", (int) (draw.real(k, 5, 10) | draw.real(2 - k, 5, 10) << 16))
    OPERANDS("gg", "b32", "r", (int) (draw.real(k, 8, 7) | draw.real(2 - k, 8, 7) << 16))
    OPERANDS("f", "b32", "r", (int) draw.real(k, 8, 23))
    OPERANDS("d", "b64", "l", draw.real(k, 11, 52))
    OPERAND("cell", "b64", "l", memory + draw.thread)
    __shared__ u64 cells[256];
    OPERAND("near", "b64", "l", cells + threadIdx.x)
    asm volatile(".reg .pred p; setp.lt.u32 p, n2, 36;");
    u64 result;
    FORMS
}
