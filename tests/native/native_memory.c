// The native method of jcuda.tests.behaviour.SoakTest.
#include <jni.h>
#include <malloc.h>

// What the process has from malloc now. Unlike the resident size, it falls as soon as a block is freed.
JNIEXPORT jlong Java_jcuda_tests_behaviour_SoakTest_allocatedBytes(JNIEnv *env, jclass owner) {
    (void) env, (void) owner;
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}
