// Vulkan's timeline semaphores, for jcuda.tests.behaviour.VulkanSemaphore.
// Vulkan is opened at run time and declared here, so that this builds where neither it nor its headers are installed.
#include <dlfcn.h>
#include <jni.h>
#include <stdint.h>

#define NATIVE(result, name) JNIEXPORT result JNICALL Java_jcuda_tests_behaviour_VulkanSemaphore_##name
#define FUNCTION(name, ...) ((int (*)(__VA_ARGS__))find(instance, #name))
#define STRUCT(...) struct { uint32_t type; const void *next; __VA_ARGS__; }

enum {
    MOST_DEVICES = 16,
    NVIDIA = 0x10de,
    VERSION_1_2 = 1 << 22 | 2 << 12,
    OPAQUE_FD = 1,
    TIMELINE = 1,
    APPLICATION_INFO = 0,
    INSTANCE_CREATE_INFO = 1,
    DEVICE_QUEUE_CREATE_INFO = 2,
    DEVICE_CREATE_INFO = 3,
    SEMAPHORE_CREATE_INFO = 9,
    EXPORT_SEMAPHORE_CREATE_INFO = 1000077000,
    SEMAPHORE_GET_FD_INFO = 1000079001,
    TIMELINE_SEMAPHORE_FEATURES = 1000207000,
    SEMAPHORE_TYPE_CREATE_INFO = 1000207002,
    SEMAPHORE_SIGNAL_INFO = 1000207005,
};

typedef struct { uint32_t count; const void *first; } List;

static void *(*find)(void *instance, const char *name);
static void *instance, *device;

// Nothing unless there is exactly one, which is then CUDA's device too.
static void *only_nvidia_card(void) {
    void *cards[MOST_DEVICES], *found = NULL;
    uint32_t count = MOST_DEVICES;
    if (FUNCTION(vkEnumeratePhysicalDevices, void *, uint32_t *, void **)(instance, &count, cards) != 0) return NULL;
    for (uint32_t i = 0; i < count; i++) {
        struct { uint32_t versions[2], vendor; uint64_t rest[256]; } properties;
        FUNCTION(vkGetPhysicalDeviceProperties, void *, void *)(cards[i], &properties);
        if (properties.vendor == NVIDIA && found) return NULL;
        if (properties.vendor == NVIDIA) found = cards[i];
    }
    return found;
}

NATIVE(jboolean, makeDevice)(JNIEnv *env, jclass type) {
    (void)env, (void)type;
    void *vulkan = dlopen("libvulkan.so.1", RTLD_NOW);
    if (!vulkan) return JNI_FALSE;
    *(void **)&find = dlsym(vulkan, "vkGetInstanceProcAddr");
    STRUCT(const char *name; uint32_t version; const char *engine; uint32_t engine_version, api)
        application = {.type = APPLICATION_INFO, .api = VERSION_1_2};
    STRUCT(uint32_t flags; const void *application; List layers, extensions)
        instance_info = {.type = INSTANCE_CREATE_INFO, .application = &application};
    if (FUNCTION(vkCreateInstance, void *, void *, void **)(&instance_info, NULL, &instance) != 0) return JNI_FALSE;

    float priority = 1;
    const char *extension = "VK_KHR_external_semaphore_fd";
    STRUCT(uint32_t enabled) timelines = {.type = TIMELINE_SEMAPHORE_FEATURES, .enabled = 1};
    STRUCT(uint32_t flags, family, count; float *priorities)
        queue = {.type = DEVICE_QUEUE_CREATE_INFO, .count = 1, .priorities = &priority};
    STRUCT(uint32_t flags, queue_count; void *queues; List layers, extensions; void *features) device_info = {
        .type = DEVICE_CREATE_INFO, .next = &timelines, .queue_count = 1, .queues = &queue,
        .extensions = {1, &extension}};
    void *card = only_nvidia_card();
    return card && FUNCTION(vkCreateDevice, void *, void *, void *, void **)(card, &device_info, NULL, &device) == 0;
}

NATIVE(jlong, create)(JNIEnv *env, jclass type) {
    (void)env, (void)type;
    STRUCT(uint32_t handle_types) exported = {EXPORT_SEMAPHORE_CREATE_INFO, NULL, OPAQUE_FD};
    STRUCT(uint32_t kind; uint64_t value) timeline = {SEMAPHORE_TYPE_CREATE_INFO, &exported, TIMELINE, 0};
    STRUCT(uint32_t flags) info = {SEMAPHORE_CREATE_INFO, &timeline, 0};
    jlong semaphore = 0;
    FUNCTION(vkCreateSemaphore, void *, void *, void *, jlong *)(device, &info, NULL, &semaphore);
    return semaphore;
}

NATIVE(jint, descriptorOf)(JNIEnv *env, jclass type, jlong semaphore) {
    (void)env, (void)type;
    STRUCT(jlong semaphore; uint32_t handle_type) info = {SEMAPHORE_GET_FD_INFO, NULL, semaphore, OPAQUE_FD};
    int descriptor = -1;
    FUNCTION(vkGetSemaphoreFdKHR, void *, void *, int *)(device, &info, &descriptor);
    return descriptor;
}

NATIVE(jlong, valueOf)(JNIEnv *env, jclass type, jlong semaphore) {
    (void)env, (void)type;
    jlong value = -1;
    FUNCTION(vkGetSemaphoreCounterValue, void *, jlong, jlong *)(device, semaphore, &value);
    return value;
}

NATIVE(void, signal)(JNIEnv *env, jclass type, jlong semaphore, jlong value) {
    (void)env, (void)type;
    STRUCT(jlong semaphore, value) info = {SEMAPHORE_SIGNAL_INFO, NULL, semaphore, value};
    FUNCTION(vkSignalSemaphore, void *, void *)(device, &info);
}
