#include "call.hpp"

#include <cuda.h>

#include <algorithm>
#include <atomic>
#include <cstring>
#include <mutex>
#include <optional>
#include <set>

#include "heap.hpp"

namespace echo {
namespace {

constexpr size_t LARGEST_ALLOCATION = 256 << 20;
constexpr char TEXT[] = "echo \u00e9\u4e16\U0001F600";

std::atomic<uint64_t> serial;

std::mutex allocations_mutex;
std::set<const void*> allocations;

// No two are alike in their low byte within a call, and those of 8 bytes are device addresses.
uint64_t made_up(size_t size) {
    uint64_t number = ++serial;
    return size == 8 ? DEVICE_START + number * 256 : 0x4100'4100 + number % 255 + 1;
}

std::string hex(const unsigned char* bytes, size_t count) {
    std::string text;
    for (size_t index = 0; index < count; index++) {
        text += {"0123456789abcdef"[bytes[index] >> 4], "0123456789abcdef"[bytes[index] & 15]};
    }
    return text;
}

size_t multiply_add(size_t factor, size_t other_factor, size_t term) {
    size_t result;
    bool overflows =
        __builtin_mul_overflow(factor, other_factor, &result) || __builtin_add_overflow(result, term, &result);
    return overflows ? SIZE_MAX : result;
}

size_t offset_of_row(const Box& box, size_t row, size_t slice) {
    size_t rows_before = multiply_add(multiply_add(1, box.z, slice), box.slice_height, multiply_add(1, box.y, row));
    return multiply_add(rows_before, box.pitch, box.x);
}

bool touches_nothing(const Box& box) {
    bool rows_overlap = box.pitch < box.width && (box.height > 1 || box.depth > 1);
    bool slices_overlap = box.slice_height < box.height && box.depth > 1;
    return box.width == 0 || box.height == 0 || box.depth == 0 || rows_overlap || slices_overlap;
}

// With the NUL; more than there is room for if there is none.
size_t text_size(const void* text) {
    size_t room = text ? room_at(text) : 0;
    return (room == 0 ? 0 : strnlen(static_cast<const char*>(text), room)) + 1;
}

size_t attribute_size(int attribute) {
    switch (attribute) {
    case CU_POINTER_ATTRIBUTE_P2P_TOKENS:
        return sizeof(CUDA_POINTER_ATTRIBUTE_P2P_TOKENS);
    case CU_POINTER_ATTRIBUTE_CONTEXT:
    case CU_POINTER_ATTRIBUTE_DEVICE_POINTER:
    case CU_POINTER_ATTRIBUTE_HOST_POINTER:
    case CU_POINTER_ATTRIBUTE_BUFFER_ID:
    case CU_POINTER_ATTRIBUTE_RANGE_START_ADDR:
    case CU_POINTER_ATTRIBUTE_RANGE_SIZE:
    case CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES:
    case CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE:
    case CU_POINTER_ATTRIBUTE_MAPPING_SIZE:
    case CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR:
    case CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID:
        return 8;
    default:
        return 4;
    }
}

// The attributes that the binding acts on. The device's addresses are all one allocation.
std::optional<uint64_t> true_attribute(int attribute, const void* address) {
    std::lock_guard lock(allocations_mutex);
    auto block = allocations.upper_bound(address);
    bool has_earlier = block != allocations.begin() && *--block;
    bool is_pinned = has_earlier && uintptr_t(address) - uintptr_t(*block) < room_at(*block);
    switch (attribute) {
    case CU_POINTER_ATTRIBUTE_MEMORY_TYPE:
        return is_on_device(address) ? CU_MEMORYTYPE_DEVICE : is_pinned ? CU_MEMORYTYPE_HOST : 0;
    case CU_POINTER_ATTRIBUTE_IS_MANAGED:
        return 0;
    case CU_POINTER_ATTRIBUTE_HOST_POINTER:
        return is_pinned ? uintptr_t(address) : 0;
    case CU_POINTER_ATTRIBUTE_RANGE_START_ADDR:
        return is_on_device(address) ? DEVICE_START : is_pinned ? uintptr_t(*block) : 0;
    case CU_POINTER_ATTRIBUTE_RANGE_SIZE:
        return is_on_device(address) ? DEVICE_END - DEVICE_START : is_pinned ? room_at(*block) : 0;
    default:
        return std::nullopt;
    }
}

}

Call::Call(const char* symbol)
    : symbol(symbol), is_under_test(settings.symbol == symbol), status(is_under_test ? settings.status : 0) {
    note("call", "", "");
}

Call::~Call() {
    append_to_journal(lines);
}

void Call::note(const char* event, const std::string& path, const std::string& value) {
    if (!settings.faults_only || *event == '!') {
        lines += std::string(symbol) + '\t' + event + '\t' + path + '\t' + value + '\n';
    }
}

Site Site::field(const char* name) const {
    return {call, path + '.' + name, is_written, box, box_is_written};
}

Site Site::element(size_t index) const {
    return {call, path + '[' + std::to_string(index) + ']', is_written};
}

Site Site::written(bool written) const {
    return {call, path, written};
}

void Site::note(const std::string& value) const {
    call.note(is_written ? "<" : ">", path, value);
}

bool Site::has_room(const void* address, size_t count, size_t element_size) const {
    if (!address) {
        written(false).note("null");
        return false;
    }
    size_t needed = multiply_add(count, element_size, 0), room = room_at(address);
    if (needed > room) {
        using std::to_string;
        call.note("!", path, "CUDA touches " + to_string(needed) + " bytes, and there are " + to_string(room));
    }
    return needed <= room && !(is_written && call.status != 0);
}

void Site::scalar(void* value, size_t size, Sort sort) const {
    if (sort == Sort::Bytes) {
        return bytes(value, {size});
    }
    if (is_written && sort != Sort::Function) {
        return number(value, size, made_up(size));
    }
    uint64_t bits = 0;
    std::memcpy(&bits, value, size);
    note(sort == Sort::Function && bits != 0 ? "function" : std::to_string(bits));
}

void Site::number(void* value, size_t size, uint64_t number) const {
    uint64_t bits = 0;
    std::memcpy(value, &number, size);
    std::memcpy(&bits, value, size);
    note(std::to_string(bits));
}

void Site::string(const char** text) const {
    if (is_written) {
        *text = TEXT;
    }
    if (has_room(*text, text_size(*text), 1)) {
        note(std::string("text ") + *text);
    }
}

void Site::bytes(const void* address, Box box) const {
    box.pitch = box.pitch == 0 ? box.width : box.pitch;
    box.slice_height = box.slice_height == 0 ? box.height : box.slice_height;
    if (touches_nothing(box)) {
        return;
    }
    if (!has_room(address, multiply_add(1, offset_of_row(box, box.height - 1, box.depth - 1), box.width), 1)) {
        return;
    }
    std::string runs = "bytes";
    for (size_t slice = 0; slice < box.depth; slice++) {
        for (size_t row = 0; row < box.height; row++) {
            size_t offset = offset_of_row(box, row, slice);
            auto start = static_cast<unsigned char*>(const_cast<void*>(address)) + offset;
            if (is_written) {
                std::generate_n(start, box.width, [] { return made_up(1); });
            }
            runs += settings.faults_only ? "" : ' ' + std::to_string(offset) + ':' + hex(start, box.width);
        }
    }
    note(runs);
}

void Site::operand(const void* address, const Box& box) const {
    if (is_on_device(address)) {
        written(false).note("device " + std::to_string(uintptr_t(address)));
    } else {
        bytes(address, box);
    }
}

void Site::image(const void* address) const {
    if (size_t size = text_size(address); has_room(address, size, 1)) {
        bytes(address, {size - 1});
    }
}

void Site::text_buffer(char* buffer, size_t capacity) const {
    if (capacity > 0 && has_room(buffer, capacity, 1)) {
        std::string text(std::min<size_t>(capacity - 1, 1000), 'a' + ++serial % 26);
        std::strcpy(buffer, text.c_str());
        element(0).note("text " + text);
    }
}

void Site::kernel_parameters(void** parameters) const {
    const auto& sizes = settings.parameter_sizes;
    if (has_room(parameters, sizes.size(), sizeof(void*))) {
        for (size_t index = 0; index < sizes.size(); index++) {
            element(index).bytes(parameters[index], {sizes[index]});
        }
    }
}

void Site::launch_extra(void** extra) const {
    size_t buffer_index = 0, size = 0;
    for (size_t index = 0; has_room(extra, index + 1, sizeof(void*)); index += 2) {
        element(index).scalar(&extra[index], sizeof(void*), Sort::Number);
        bool is_buffer = extra[index] == CU_LAUNCH_PARAM_BUFFER_POINTER;
        if (!(is_buffer || extra[index] == CU_LAUNCH_PARAM_BUFFER_SIZE) || !has_room(extra, index + 2, sizeof(void*))) {
            break;
        }
        if (is_buffer) {
            buffer_index = index + 1;
        } else if (element(index + 1).has_room(extra[index + 1], 1, sizeof size)) {
            element(index + 1).bytes(extra[index + 1], {sizeof size});
            std::memcpy(&size, extra[index + 1], sizeof size);
        }
    }
    if (buffer_index != 0) {
        element(buffer_index).bytes(extra[buffer_index], {size});
    }
}

void Site::compiler_options(size_t count, const void* keys, void** values) const {
    if (count == 0 || !has_room(keys, count, sizeof(int)) || !has_room(values, count, sizeof(void*))) {
        return;
    }
    auto key = static_cast<const int*>(keys);
    auto last_index_of = [&](int wanted) {
        size_t found = count;
        for (size_t index = 0; index < count; index++) {
            found = key[index] == wanted ? index : found;
        }
        return found;
    };
    for (size_t index = 0; index < count; index++) {
        element(index).scalar(&values[index], sizeof(void*), Sort::Number);
    }
    for (auto [log, size] : {std::pair(CU_JIT_INFO_LOG_BUFFER, CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES),
                             std::pair(CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES)}) {
        if (size_t at = last_index_of(log), size_at = last_index_of(size); at < count && size_at < count) {
            element(at).written().text_buffer(static_cast<char*>(values[at]), unsigned(uintptr_t(values[size_at])));
        }
    }
}

void Site::pointer_attribute(void* value, int attribute, const void* address) const {
    size_t size = attribute_size(attribute);
    std::optional<uint64_t> answer = is_written ? true_attribute(attribute, address) : std::nullopt;
    if (!answer) {
        bytes(value, {size});
    } else if (has_room(value, size, 1)) {
        std::memcpy(value, &*answer, size);
        note("bytes 0:" + hex(static_cast<unsigned char*>(value), size));
    }
}

void Site::allocate(void* address_out, size_t size) const {
    if (size > LARGEST_ALLOCATION && call.status == 0) {
        call.status = CUDA_ERROR_OUT_OF_MEMORY;
    }
    if (has_room(address_out, 1, sizeof(void*))) {
        void* block = size == 0 ? nullptr : calloc(size, 1);
        std::lock_guard lock(allocations_mutex);
        allocations.insert(block);
        element(0).number(address_out, sizeof(void*), uintptr_t(block));
    }
}

void Site::release(const void* address) const {
    note(std::to_string(uintptr_t(address)));
    std::lock_guard lock(allocations_mutex);
    if (call.status == 0 && allocations.erase(address)) {
        free(const_cast<void*>(address));
    }
}

void* lend(size_t size) {
    thread_local std::vector<char> lists[64];
    thread_local size_t next;
    auto& list = lists[next++ % std::size(lists)];
    list.assign(size, 0);
    return list.data();
}

}
