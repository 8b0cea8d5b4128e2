// A driver that sends one notification from a thread of its own. A real one does so only under Windows' memory budgets.
#include <pthread.h>

typedef struct {
    int type;
    unsigned long long bytes_over_budget;
} Info;
typedef void (*Listener)(Info *info, void *user_data, void *handle);

static Listener listener;

static void *notify(void *user_data) {
    Info info = {1, 5ULL << 32};
    listener(&info, user_data, &listener);
    return 0;
}

int cuInit(unsigned flags) { return flags != 0; }

int cuDeviceRegisterAsyncNotification(int device, Listener code, void *user_data, void **handle) {
    pthread_t thread;
    listener = code;
    *handle = &listener;
    return device != 0 || pthread_create(&thread, 0, notify, user_data) != 0 || pthread_join(thread, 0) != 0;
}
