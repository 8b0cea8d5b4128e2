#pragma once

__device__ int second() { return 4; }
