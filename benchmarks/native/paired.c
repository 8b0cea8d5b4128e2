// The natives of InC.java: batches of calls in C, which run on a JVM's thread between that JVM's own batches.
#include <cuda.h>
#include <jni.h>

#pragma GCC diagnostic ignored "-Wunused-parameter"

JNIEXPORT jint JNICALL Java_jcuda_benchmarks_InC_launch(
    JNIEnv *env, jclass type, jlong kernel, jlong stream, jint count) {
    long long n = 1;
    void *arguments[] = {&n, &n, &n, &n, &n, &n, &n, &n, &n, &n, &n, &n};
    CUresult status = CUDA_SUCCESS;
    for (int i = 0; i < count && status == CUDA_SUCCESS; i++) {
        status = cuLaunchKernel((CUfunction)kernel, 1, 1, 1, 32, 1, 1, 0, (CUstream)stream, arguments, NULL);
    }
    return status;
}

JNIEXPORT jint JNICALL Java_jcuda_benchmarks_InC_upload(
    JNIEnv *env, jclass type, jlong device, jlong host, jlong bytes, jlong stream, jint count) {
    CUresult status = CUDA_SUCCESS;
    for (int i = 0; i < count && status == CUDA_SUCCESS; i++) {
        status = cuMemcpyHtoDAsync(device, (void *)host, bytes, (CUstream)stream);
    }
    return status;
}
