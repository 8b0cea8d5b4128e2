/* Stands for the library of another release of jcuda-rs, in the version handshake. */
#include <jni.h>

JNIEXPORT jstring JNICALL Java_jcuda_internal_NativeLibrary_libraryVersion(JNIEnv *env, jclass type) {
    (void)type;
    return (*env)->NewStringUTF(env, "0.0.0-other");
}
