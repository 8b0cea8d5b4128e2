// The contender without a JVM. It takes the arguments, and prints the rows, that Workloads.java describes.
#include <cuda.h>
#include <cuda_runtime_api.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "staged.h"

enum { BATCH = 200, BATCHES = 200, SIDE = 514, STEPS = 5000 };
static const size_t LARGEST = 1 << 30;

static CUmodule module;
static double samples[BATCHES];

#define CHECK(call) ({ int status = (call); if (status != 0) { printf("%s gave %d\n", #call, status); exit(1); } })

// The median nanoseconds of `work`, after `warm_up` runs that do not count. `settle` follows each run, untimed.
#define MEDIAN(warm_up, runs, work, settle) ({ \
    for (int run = -(warm_up); run < (runs); run++) { \
        double start = now(); \
        work; \
        samples[run < 0 ? 0 : run] = now() - start; \
        settle; \
    } \
    qsort(samples, runs, sizeof(double), by_value); \
    samples[(runs) / 2]; })

#define CALL(name, call) printf("%s\t%f\tns\n", name, \
    MEDIAN(BATCHES, BATCHES, for (int i = 0; i < BATCH; i++) CHECK(call), CHECK(cuCtxSynchronize())) / BATCH)

#define RATE(call) (bytes / MEDIAN(2, runs, (CHECK(call), CHECK(cuCtxSynchronize())), (void)0))

#define COPY(name, call) printf("%s %s\t%f\tGB/s\n", name, label, RATE(call))

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1e9 + time.tv_nsec;
}

static int by_value(const void *left, const void *right) {
    double difference = *(const double *)left - *(const double *)right;
    return (difference > 0) - (difference < 0);
}

static CUfunction kernel(const char *name) {
    CUfunction function;
    CHECK(cuModuleGetFunction(&function, module, name));
    return function;
}

static void start(const char *ptx_file) {
    static char ptx[1 << 14];
    FILE *file = fopen(ptx_file, "r");
    CHECK(file == NULL || fread(ptx, 1, sizeof ptx - 1, file) == 0);
    CUdevice device;
    CUcontext context;
    CHECK(cuInit(0));
    CHECK(cuDeviceGet(&device, 0));
    CHECK(cuDevicePrimaryCtxRetain(&context, device));
    CHECK(cuCtxSetCurrent(context));
    CHECK(cuModuleLoadData(&module, ptx));
}

static void calls(int on_gpu) {
    CUstream stream;
    CUevent event;
    CUcontext context;
    CUdeviceptr d;
    void *pinned;
    int ordinal, n = 1;
    float f = 1;
    double g = 1;
    void *four[] = {&n, &d, &d, &d}, *twelve[] = {&n, &n, &n, &n, &f, &g, &d, &d, &d, &d, &d, &d};
    CUfunction launch4 = kernel("launch4"), launch12 = kernel("launch12");
    CHECK(cuStreamCreate(&stream, CU_STREAM_NON_BLOCKING));
    CHECK(cuEventCreate(&event, CU_EVENT_DISABLE_TIMING));
    CHECK(cuMemAlloc(&d, 256));
    CHECK(cuMemAllocHost(&pinned, 256));
    CALL("cuCtxGetCurrent", cuCtxGetCurrent(&context));
    if (on_gpu) {
        CALL("cudaGetDevice", cudaGetDevice(&ordinal));
    }
    CALL("cuEventRecord", cuEventRecord(event, stream));
    CALL("launch, 4 parameters", cuLaunchKernel(launch4, 1, 1, 1, 32, 1, 1, 0, stream, four, NULL));
    CALL("launch, 12 parameters", cuLaunchKernel(launch12, 1, 1, 1, 32, 1, 1, 0, stream, twelve, NULL));
    CALL("async upload, 256 B pinned", cuMemcpyHtoDAsync(d, pinned, 256, stream));
    if (!on_gpu) {
        static int pageable[1024];
        CALL("upload 4 KiB", cuMemcpyHtoD(d, pageable, sizeof pageable));
    }
}

// The rate with the number of threads that suits the size best.
static double staged(bool up, CUdeviceptr device, char *host, size_t bytes, int runs) {
    double best = 0;
    for (int threads = 2; threads <= MOST_STAGING_THREADS; threads *= 2) {
        double rate = RATE(copy_staged(up, device, host, bytes, threads));
        best = rate > best ? rate : best;
    }
    return best;
}

static void copies(void) {
    const char *labels[] = {"4 KiB", "256 KiB", "4 MiB", "64 MiB", "1 GiB"};
    const size_t sizes[] = {4 << 10, 256 << 10, 4 << 20, 64 << 20, LARGEST};
    CUdeviceptr device;
    void *pinned;
    CHECK(cuMemAlloc(&device, LARGEST));
    CHECK(cuMemAllocHost(&pinned, LARGEST));
    CHECK(prepare_staging());
    for (int index = 0; index < 5; index++) {
        const char *label = labels[index];
        size_t bytes = sizes[index], fitting = LARGEST / 2 / bytes;
        int runs = fitting < 3 ? 3 : fitting > BATCHES ? BATCHES : (int)fitting;
        char *source = malloc(bytes), *target = malloc(bytes);
        for (size_t at = 0; at < bytes / sizeof(unsigned); at++) {
            ((unsigned *)source)[at] = at * 31;
        }
        COPY("upload", cuMemcpyHtoD(device, source, bytes));
        COPY("download", cuMemcpyDtoH(target, device, bytes));
        COPY("pinned upload", cuMemcpyHtoD(device, pinned, bytes));
        COPY("pinned download", cuMemcpyDtoH(pinned, device, bytes));
        if (bytes >= 4 << 20) {
            CHECK(cuMemcpyHtoD(device, memset(target, 0, bytes), bytes));
            CHECK(cuCtxSynchronize());
            printf("staged upload %s\t%f\tGB/s\n", label, staged(true, device, source, bytes, runs));
            printf("staged download %s\t%f\tGB/s\n", label, staged(false, device, target, bytes, runs));
            CHECK(memcmp(source, target, bytes));
        }
        free(source);
        free(target);
    }
}

static void solve(float *cells, const CUdeviceptr grids[2], CUfunction relax) {
    int side = SIDE;
    float weight = 0.25f;
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
        cells[cell] = cell < SIDE;
    }
    CHECK(cuMemcpyHtoD(grids[0], cells, SIDE * SIDE * sizeof(float)));
    CHECK(cuMemcpyHtoD(grids[1], cells, SIDE * SIDE * sizeof(float)));
    for (int step = 0; step < STEPS; step++) {
        void *arguments[] = {(void *)&grids[step % 2], (void *)&grids[1 - step % 2], &side, &weight};
        CHECK(cuLaunchKernel(relax, SIDE - 2, 1, 1, SIDE - 2, 1, 1, 0, NULL, arguments, NULL));
    }
    CHECK(cuMemcpyDtoH(cells, grids[STEPS % 2], SIDE * SIDE * sizeof(float)));
}

static void solver(void) {
    static float cells[SIDE * SIDE];
    CUdeviceptr grids[2];
    CHECK(cuMemAlloc(&grids[0], sizeof cells));
    CHECK(cuMemAlloc(&grids[1], sizeof cells));
    CUfunction relax = kernel("relax");
    printf("solver\t%f\tms\n", MEDIAN(10, 9, solve(cells, grids, relax), (void)0) / 1e6);
    printf("solver's result\t%f\tcheck\n", cells[20 * SIDE + SIDE / 2]);
}

static void first(void) {
    long long zero = 0;
    void *arguments[] = {&zero, &zero, &zero, &zero};
    CHECK(cuLaunchKernel(kernel("launch4"), 1, 1, 1, 1, 1, 1, 0, NULL, arguments, NULL));
    CHECK(cuCtxSynchronize());
    puts("ready");
    fflush(stdout);
}

int main(int count, char **words) {
    start(words[1]);
    for (int index = 2; index < count; index++) {
        const char *group = words[index];
        if (strcmp(group, "first") == 0) {
            first();
        } else if (strcmp(group, "copies") == 0) {
            copies();
        } else if (strcmp(group, "solver") == 0) {
            solver();
        } else if (strcmp(group, "sweep") != 0) {
            calls(strcmp(group, "calls") == 0);
        }
    }
    return 0;
}
