// An OpenGL context without a display, with buffers and textures, for jcuda.tests.behaviour.HeadlessGl.
// EGL is opened at run time and declared here, so that this builds where neither it nor its headers are installed.
#include <dlfcn.h>
#include <jni.h>
#include <stddef.h>

#define NATIVE(result, name) JNIEXPORT result JNICALL Java_jcuda_tests_behaviour_HeadlessGl_##name
#define FUNCTION(result, name, ...) ((result(*)(__VA_ARGS__))find(#name))

enum {
    MOST_DEVICES = 16,
    EGL_OPENGL_API = 0x30A2,
    EGL_PLATFORM_DEVICE = 0x313F,
    EGL_CUDA_DEVICE = 0x323A,
    GL_TEXTURE_2D = 0x0DE1,
    GL_FLOAT = 0x1406,
    GL_RED = 0x1903,
    GL_R32F = 0x822E,
    GL_DYNAMIC_DRAW = 0x88E8,
};

static void *(*find)(const char *name);

static void *display_of_cuda_device_zero(void) {
    void *devices[MOST_DEVICES];
    int count = 0;
    if (!find("eglQueryDevicesEXT")) return NULL;
    FUNCTION(unsigned, eglQueryDevicesEXT, int, void **, int *)(MOST_DEVICES, devices, &count);
    for (int i = 0; i < count; i++) {
        ptrdiff_t ordinal = -1;
        FUNCTION(unsigned, eglQueryDeviceAttribEXT, void *, int, ptrdiff_t *)(devices[i], EGL_CUDA_DEVICE, &ordinal);
        if (ordinal == 0) {
            return FUNCTION(void *, eglGetPlatformDisplayEXT, int, void *, int *)(
                EGL_PLATFORM_DEVICE, devices[i], NULL);
        }
    }
    return NULL;
}

NATIVE(jboolean, makeContext)(JNIEnv *env, jclass type) {
    (void)env, (void)type;
    void *egl = dlopen("libEGL.so.1", RTLD_NOW | RTLD_GLOBAL);
    if (!egl) return JNI_FALSE;
    *(void **)&find = dlsym(egl, "eglGetProcAddress");
    void *display = display_of_cuda_device_zero();
    if (!display || !FUNCTION(unsigned, eglInitialize, void *, int *, int *)(display, NULL, NULL)) return JNI_FALSE;
    FUNCTION(unsigned, eglBindAPI, unsigned)(EGL_OPENGL_API);
    void *context = FUNCTION(void *, eglCreateContext, void *, void *, void *, int *)(display, NULL, NULL, NULL);
    return context && FUNCTION(unsigned, eglMakeCurrent, void *, void *, void *, void *)(display, NULL, NULL, context);
}

NATIVE(jint, createBuffer)(JNIEnv *env, jclass type, jobject contents) {
    (void)type;
    unsigned buffer = 0;
    FUNCTION(void, glCreateBuffers, int, unsigned *)(1, &buffer);
    FUNCTION(void, glNamedBufferData, unsigned, ptrdiff_t, void *, unsigned)(
        buffer, (*env)->GetDirectBufferCapacity(env, contents), (*env)->GetDirectBufferAddress(env, contents),
        GL_DYNAMIC_DRAW);
    return (jint)buffer;
}

NATIVE(void, readBuffer)(JNIEnv *env, jclass type, jint buffer, jobject into) {
    (void)type;
    FUNCTION(void, glGetNamedBufferSubData, unsigned, ptrdiff_t, ptrdiff_t, void *)(
        buffer, 0, (*env)->GetDirectBufferCapacity(env, into), (*env)->GetDirectBufferAddress(env, into));
}

NATIVE(jint, createTexture)(JNIEnv *env, jclass type, jint width, jint height, jobject contents) {
    (void)type;
    unsigned texture = 0;
    FUNCTION(void, glCreateTextures, unsigned, int, unsigned *)(GL_TEXTURE_2D, 1, &texture);
    FUNCTION(void, glTextureStorage2D, unsigned, int, unsigned, int, int)(texture, 1, GL_R32F, width, height);
    FUNCTION(void, glTextureSubImage2D, unsigned, int, int, int, int, int, unsigned, unsigned, void *)(
        texture, 0, 0, 0, width, height, GL_RED, GL_FLOAT, (*env)->GetDirectBufferAddress(env, contents));
    return (jint)texture;
}

NATIVE(void, readTexture)(JNIEnv *env, jclass type, jint texture, jobject into) {
    (void)type;
    FUNCTION(void, glGetTextureImage, unsigned, int, unsigned, unsigned, int, void *)(
        texture, 0, GL_RED, GL_FLOAT, (int)(*env)->GetDirectBufferCapacity(env, into),
        (*env)->GetDirectBufferAddress(env, into));
}
