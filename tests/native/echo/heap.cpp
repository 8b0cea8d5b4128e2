#include "heap.hpp"

#include <dlfcn.h>
#include <pthread.h>

#include <cerrno>
#include <cstring>
#include <map>
#include <mutex>

extern "C" {
void* __libc_malloc(size_t);
void* __libc_calloc(size_t, size_t);
void* __libc_realloc(void*, size_t);
void* __libc_memalign(size_t, size_t);
void __libc_free(void*);
}

namespace {

template <class T> struct Untracked {
    using value_type = T;
    Untracked() = default;
    template <class Other> Untracked(const Untracked<Other>&) {}
    T* allocate(size_t count) { return static_cast<T*>(__libc_malloc(count * sizeof(T))); }
    void deallocate(T* block, size_t) { __libc_free(block); }
};

// Descending, so that lower_bound finds the block that starts at an address or before it.
using Blocks = std::map<uintptr_t, size_t, std::greater<>, Untracked<std::pair<const uintptr_t, size_t>>>;

constexpr size_t FRAMES_ON_OTHER_STACK = 64 << 10;

std::mutex mutex;

// malloc is called before any constructor has run, and after every destructor.
Blocks& blocks() {
    static Blocks* all = new (__libc_malloc(sizeof(Blocks))) Blocks;
    return *all;
}

void* remember(void* block, size_t size) {
    if (block) {
        std::lock_guard lock(mutex);
        blocks()[uintptr_t(block)] = size;
    }
    return block;
}

void forget(void* block) {
    std::lock_guard lock(mutex);
    blocks().erase(uintptr_t(block));
}

size_t room_in(uintptr_t start, size_t size, const void* address) {
    size_t offset = uintptr_t(address) - start;
    return offset < size ? size - offset : 0;
}

size_t room_in_heap(const void* address) {
    std::lock_guard lock(mutex);
    auto block = blocks().lower_bound(uintptr_t(address));
    return block == blocks().end() ? 0 : room_in(block->first, block->second, address);
}

size_t room_in_stack(const void* address) {
    thread_local void* start;
    thread_local size_t size;
    if (pthread_attr_t attributes; !start && pthread_getattr_np(pthread_self(), &attributes) == 0) {
        pthread_attr_getstack(&attributes, &start, &size);
        pthread_attr_destroy(&attributes);
    }
    if (size_t room = room_in(uintptr_t(start), size, address)) {
        return room;
    }
    // The compilers run on a stack of the binding's, which ends within a few frames of this one.
    uintptr_t here = uintptr_t(__builtin_frame_address(0));
    bool is_own_stack = here - uintptr_t(start) < size;
    return is_own_stack ? 0 : room_in(here, FRAMES_ON_OTHER_STACK, address);
}

// All that the binding passes from its own image is string literals.
size_t room_in_library(const void* address) {
    Dl_info library;
    return dladdr(address, &library) ? std::strlen(static_cast<const char*>(address)) + 1 : 0;
}

}

size_t echo::room_at(const void* address) {
    for (auto room_in_place : {room_in_stack, room_in_heap, room_in_library}) {
        if (size_t room = room_in_place(address)) {
            return room;
        }
    }
    return 0;
}

bool echo::is_preloaded() {
    std::lock_guard lock(mutex);
    return !blocks().empty();
}

extern "C" {

void* malloc(size_t size) {
    return remember(__libc_malloc(size), size);
}

void* calloc(size_t count, size_t size) {
    return remember(__libc_calloc(count, size), count * size);
}

void* realloc(void* block, size_t size) {
    forget(block);
    return remember(__libc_realloc(block, size), size);
}

int posix_memalign(void** block, size_t alignment, size_t size) {
    *block = remember(__libc_memalign(alignment, size), size);
    return *block ? 0 : ENOMEM;
}

void free(void* block) {
    forget(block);
    __libc_free(block);
}

}
