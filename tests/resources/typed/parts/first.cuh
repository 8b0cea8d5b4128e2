#pragma once
#include "second.cuh"

__device__ int first() { return 10 * second(); }
