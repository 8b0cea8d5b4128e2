// What lies at an address. The library is preloaded and stands in for malloc, so it knows the exact end of each block.
#pragma once

#include <cstddef>
#include <cstdint>

namespace echo {

// Made-up device addresses and handles lie here, where nothing is mapped.
constexpr uintptr_t DEVICE_START = 0x2000'0000'0000, DEVICE_END = 0x3000'0000'0000;

inline bool is_on_device(const void* address) {
    return DEVICE_START <= uintptr_t(address) && uintptr_t(address) < DEVICE_END;
}

// The bytes from the address to the end of its block or of this thread's stack; 0 if it is freed or was never there.
size_t room_at(const void* address);

// Whether malloc is ours. If not, no block is known.
bool is_preloaded();

}
