/* A JNI library that has nothing to do with JCuda, and says when it is loaded. */
#include <jni.h>
#include <stdio.h>

JNIEXPORT jint JNICALL JNI_OnLoad(JavaVM *vm, void *reserved) {
    (void)vm;
    (void)reserved;
    puts("the bystander is loaded");
    fflush(stdout);
    return JNI_VERSION_1_4;
}
