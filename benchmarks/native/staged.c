// The plain way for C to outrun the driver's staging: each thread has a part of the copy, a stream and two buffers.
#include "staged.h"

#include <string.h>

enum { BUFFER = 2 << 20 };

struct lane {
    CUstream stream;
    char *buffers[2];
    CUevent idle[2];
};

static struct lane lanes[MOST_STAGING_THREADS];
static CUcontext context;

CUresult prepare_staging(void) {
    CUresult status = cuCtxGetCurrent(&context);
    for (struct lane *lane = lanes; lane < lanes + MOST_STAGING_THREADS; lane++) {
        status = status ?: cuStreamCreate(&lane->stream, CU_STREAM_NON_BLOCKING);
        for (int side = 0; side < 2; side++) {
            status = status ?: cuMemAllocHost((void **)&lane->buffers[side], BUFFER);
            status = status ?: cuEventCreate(&lane->idle[side], CU_EVENT_DISABLE_TIMING);
        }
    }
    return status;
}

static CUresult upload(struct lane *lane, CUdeviceptr device, const char *host, size_t bytes, size_t piece) {
    CUresult status = CUDA_SUCCESS;
    for (size_t at = 0, side = 0; at < bytes; at += piece, side ^= 1) {
        status = status ?: cuEventSynchronize(lane->idle[side]);
        memcpy(lane->buffers[side], host + at, piece);
        status = status ?: cuMemcpyHtoDAsync(device + at, lane->buffers[side], piece, lane->stream);
        status = status ?: cuEventRecord(lane->idle[side], lane->stream);
    }
    return status ?: cuStreamSynchronize(lane->stream);
}

static CUresult fetch(struct lane *lane, size_t side, CUdeviceptr device, size_t piece) {
    return cuMemcpyDtoHAsync(lane->buffers[side], device, piece, lane->stream)
        ?: cuEventRecord(lane->idle[side], lane->stream);
}

static CUresult download(struct lane *lane, CUdeviceptr device, char *host, size_t bytes, size_t piece) {
    CUresult status = fetch(lane, 0, device, piece);
    for (size_t at = 0, side = 0; at < bytes; at += piece, side ^= 1) {
        if (at + piece < bytes) {
            status = status ?: fetch(lane, side ^ 1, device + at + piece, piece);
        }
        status = status ?: cuEventSynchronize(lane->idle[side]);
        memcpy(host + at, lane->buffers[side], piece);
    }
    return status;
}

CUresult copy_staged(bool up, CUdeviceptr device, char *host, size_t bytes, int threads) {
    size_t part = bytes / threads, piece = part < 2 * BUFFER ? part / 2 : BUFFER;
    int worst = CUDA_SUCCESS;
#pragma omp parallel for num_threads(threads) reduction(max : worst)
    for (int index = 0; index < threads; index++) {
        size_t start = index * part;
        int status = cuCtxSetCurrent(context)
            ?: up ? upload(lanes + index, device + start, host + start, part, piece)
                  : download(lanes + index, device + start, host + start, part, piece);
        worst = status > worst ? status : worst;
    }
    return worst;
}
