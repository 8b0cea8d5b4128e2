/* The natives of SiblingTest.Sibling. Like those of JCublas, they reach into a Pointer's four fields by name. */
#include <jni.h>

static jfieldID native_pointer, byte_offset, buffer, pointers;

JNIEXPORT jint JNICALL JNI_OnLoad(JavaVM *vm, void *reserved) {
    JNIEnv *env;
    jclass base, pointer;
    (void)reserved;
    int found = (*vm)->GetEnv(vm, (void **)&env, JNI_VERSION_1_4) == JNI_OK
        && (base = (*env)->FindClass(env, "jcuda/NativePointerObject"))
        && (pointer = (*env)->FindClass(env, "jcuda/Pointer"))
        && (*env)->GetMethodID(env, pointer, "<init>", "()V")
        && (native_pointer = (*env)->GetFieldID(env, base, "nativePointer", "J"))
        && (byte_offset = (*env)->GetFieldID(env, pointer, "byteOffset", "J"))
        && (buffer = (*env)->GetFieldID(env, pointer, "buffer", "Ljava/nio/Buffer;"))
        && (pointers = (*env)->GetFieldID(env, pointer, "pointers", "[Ljcuda/NativePointerObject;"));
    return found ? JNI_VERSION_1_4 : JNI_ERR;
}

#define SIBLING(name) JNICALL Java_jcuda_tests_loading_SiblingTest_00024Sibling_##name

JNIEXPORT jlong SIBLING(address)(JNIEnv *env, jclass type, jobject pointer) {
    (void)type;
    return (*env)->GetLongField(env, pointer, native_pointer) + (*env)->GetLongField(env, pointer, byte_offset);
}

JNIEXPORT jobject SIBLING(buffer)(JNIEnv *env, jclass type, jobject pointer) {
    (void)type;
    return (*env)->GetObjectField(env, pointer, buffer);
}

JNIEXPORT jobject SIBLING(pointers)(JNIEnv *env, jclass type, jobject pointer) {
    (void)type;
    return (*env)->GetObjectField(env, pointer, pointers);
}

JNIEXPORT void SIBLING(overwrite)(JNIEnv *env, jclass type, jobject pointer, jlong address, jlong offset,
                                  jobject new_buffer, jobject new_pointers) {
    (void)type;
    (*env)->SetLongField(env, pointer, native_pointer, address);
    (*env)->SetLongField(env, pointer, byte_offset, offset);
    (*env)->SetObjectField(env, pointer, buffer, new_buffer);
    (*env)->SetObjectField(env, pointer, pointers, new_pointers);
}
