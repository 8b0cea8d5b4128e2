// The natives of LibraryCalls.java: batches of calls in C, into the libraries that the binding has loaded.
#include <cublas_v2.h>
#include <cudnn.h>
#include <cufft.h>
#include <curand.h>
#include <cusparse.h>
#include <dlfcn.h>
#include <jni.h>
#include <stdio.h>

#pragma GCC diagnostic ignored "-Wunused-parameter"

enum { N = 1024, OLDEST_FILE = 9, NEWEST_FILE = 13 };

// In the order of LibraryCalls.Call.
enum { POINTER_MODE, AXPY, GEMM, DOT, FFT, UNIFORM, SPMV, ACTIVATION };

static void *find(const char *stem, const char *symbol) {
    for (int number = OLDEST_FILE; number <= NEWEST_FILE; number++) {
        char file[64];
        snprintf(file, sizeof file, "lib%s.so.%d", stem, number);
        void *library = dlopen(file, RTLD_LAZY | RTLD_NOLOAD);
        if (library) {
            return dlsym(library, symbol);
        }
    }
    return NULL;
}

#define REPEAT(stem, symbol, ...) { \
    static __typeof__(symbol) *function; \
    function = function ? function : find(stem, #symbol); \
    int status = function ? 0 : -1; \
    for (int i = 0; i < count && status == 0; i++) { \
        status = function(__VA_ARGS__); \
    } \
    return status; \
}

JNIEXPORT jint JNICALL Java_jcuda_benchmarks_LibraryCalls_inC(
    JNIEnv *env, jclass type, jint call, jlongArray values, jint count) {
    void *v[8];
    (*env)->GetLongArrayRegion(env, values, 0, (*env)->GetArrayLength(env, values), (jlong *)v);
    float zero = 0, one = 1, dot;
    cublasPointerMode_t mode;
    switch (call) {
    case POINTER_MODE: REPEAT("cublas", cublasGetPointerMode_v2, v[0], &mode)
    case AXPY: REPEAT("cublas", cublasSaxpy_v2, v[0], N, &one, v[1], 1, v[2], 1)
    case GEMM: REPEAT("cublas", cublasSgemm_v2, v[0], 0, 0, 32, 32, 32, &one, v[1], 32, v[1], 32, &zero, v[2], 32)
    case DOT: REPEAT("cublas", cublasSdot_v2, v[0], N, v[1], 1, v[2], 1, &dot)
    case FFT: REPEAT("cufft", cufftExecC2C, (cufftHandle)(size_t)v[0], v[1], v[1], CUFFT_FORWARD)
    case UNIFORM: REPEAT("curand", curandGenerateUniform, v[0], v[1], N)
    case SPMV: REPEAT("cusparse", cusparseSpMV, v[0], 0, &one, v[1], v[2], &zero, v[3], CUDA_R_32F, 0, v[4])
    case ACTIVATION: REPEAT("cudnn", cudnnActivationForward, v[0], v[1], &one, v[2], v[3], &zero, v[2], v[4])
    }
    return -1;
}
