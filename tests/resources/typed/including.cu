#include "parts/first.cuh"
#include "parts/second.cuh"

__global__ void answer(int *out) { *out = first() + second(); }
