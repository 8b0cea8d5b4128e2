// A libcuda.so.1 that does nothing, so that what is left of a call's time is the binding's.
#include <cuda.h>
#include <stdlib.h>
#include <string.h>

#pragma GCC diagnostic ignored "-Wunused-parameter"
#define IDLE(name, ...) CUresult name(__VA_ARGS__) { return CUDA_SUCCESS; }
#define MAKES(name, output, ...) CUresult name(__VA_ARGS__) { *output = (typeof(*output))(size_t)&anything; return 0; }

static int anything;

// A kernel is the list of its parameters' sizes.
static const size_t FOUR[] = {4, 8, 8, 8, 0};
static const size_t TWELVE[] = {4, 4, 4, 4, 4, 8, 8, 8, 8, 8, 8, 8, 0};

IDLE(cuInit, unsigned flags)
IDLE(cuCtxSetCurrent, CUcontext context)
IDLE(cuCtxSynchronize, void)
IDLE(cuEventRecord, CUevent event, CUstream stream)
IDLE(cuMemcpyHtoD, CUdeviceptr to, const void *from, size_t bytes)
IDLE(cuMemcpyDtoH, void *to, CUdeviceptr from, size_t bytes)
IDLE(cuMemcpyHtoDAsync, CUdeviceptr to, const void *from, size_t bytes, CUstream stream)
IDLE(cuMemcpyDtoHAsync, void *to, CUdeviceptr from, size_t bytes, CUstream stream)
IDLE(cuStreamSynchronize, CUstream stream)
IDLE(cuEventSynchronize, CUevent event)
IDLE(cuLaunchKernel, CUfunction kernel, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by, unsigned bz,
     unsigned shared, CUstream stream, void **parameters, void **extra)
MAKES(cuDeviceGet, device, CUdevice *device, int ordinal)
MAKES(cuDevicePrimaryCtxRetain, context, CUcontext *context, CUdevice device)
MAKES(cuCtxGetCurrent, context, CUcontext *context)
MAKES(cuModuleLoadData, module, CUmodule *module, const void *image)
MAKES(cuStreamCreate, stream, CUstream *stream, unsigned flags)
MAKES(cuEventCreate, event, CUevent *event, unsigned flags)
MAKES(cuMemAlloc, address, CUdeviceptr *address, size_t bytes)

CUresult cuMemAllocHost(void **address, size_t bytes) {
    *address = malloc(bytes);
    return CUDA_SUCCESS;
}

CUresult cuModuleGetFunction(CUfunction *kernel, CUmodule module, const char *name) {
    *kernel = (CUfunction)(strcmp(name, "launch12") == 0 ? TWELVE : FOUR);
    return CUDA_SUCCESS;
}

CUresult cuFuncGetParamInfo(CUfunction kernel, size_t index, size_t *offset, size_t *size) {
    *offset = 8 * index;
    *size = ((const size_t *)kernel)[index];
    return *size == 0 ? CUDA_ERROR_INVALID_VALUE : CUDA_SUCCESS;
}
