#pragma once

#include <cuda.h>
#include <stdbool.h>

enum { MOST_STAGING_THREADS = 8 };

// Allocates the pinned memory and the streams, in the current context.
CUresult prepare_staging(void);

// Copies pageable memory through pinned buffers on several threads. `bytes` is a power of two, from 4 MiB.
CUresult copy_staged(bool up, CUdeviceptr device, char *host, size_t bytes, int threads);
