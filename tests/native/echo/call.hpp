// One call into the echo library, and what it does to the memory behind its arguments.
//
// It leaves lines of `symbol, event, path, value` in a journal. The event is `call`, `>` for what has arrived, `<` for
// what was written, or `!` for a fault: an access that would have left the memory, and was therefore not made.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace echo {

// What a test has chosen.
struct Settings {
    // The symbol under test. Calls of any other are the binding's own, and succeed with a sensible answer.
    std::string symbol;
    int status = 0;
    // Picks the arm of each union that is written.
    size_t variant = 0;
    bool faults_only = false;
    std::vector<size_t> parameter_sizes{8, 4, 24};
};

extern Settings settings;

// The generator's description of the Java side, for the tests.
extern const char DECLARATIONS[];

// What dlsym gives for a symbol: null if a test has hidden it.
void* find(const char* symbol, void* function);

void append_to_journal(const std::string& lines);

// Rows of `width` bytes. A stride of zero packs them. CUDA refuses one under which they overlap, and touches nothing.
struct Box {
    size_t width, height = 1, depth = 1, pitch = 0, slice_height = 0, x = 0, y = 0, z = 0;
};

inline Box rows(size_t width, size_t height, size_t pitch) {
    return {width, height, 1, pitch};
}

class Call {
public:
    explicit Call(const char* symbol);
    ~Call();

    const char* const symbol;
    const bool is_under_test;
    // Outputs are written only while this is zero.
    int status;

    void note(const char* event, const std::string& path, const std::string& value);

private:
    std::string lines;
};

enum class Sort { Number, Function, Bytes };

// An argument or a part of one.
struct Site {
    Call& call;
    std::string path;
    bool is_written = false;

    // The end of a copy that a pitched pointer further down stands for.
    const Box* box = nullptr;
    bool box_is_written = false;

    Site field(const char* name) const;
    Site element(size_t index) const;
    Site written(bool written = true) const;

    void note(const std::string& value) const;

    // Whether there is memory for `count` elements. Null is no fault, since CUDA refuses it with a status.
    bool has_room(const void* address, size_t count, size_t element_size) const;

    // Each of these records a value, after making one up if the site is written.
    void scalar(void* value, size_t size, Sort sort) const;
    void string(const char** text) const;
    void bytes(const void* address, Box box) const;

    // Writes this very number.
    void number(void* value, size_t size, uint64_t number) const;

    // An end of a copy, which may be on the device.
    void operand(const void* address, const Box& box) const;

    // Text of unknown length, up to its NUL.
    void image(const void* address) const;

    // Writes text that ends within `capacity`.
    void text_buffer(char* buffer, size_t capacity) const;

    void kernel_parameters(void** parameters) const;
    void launch_extra(void** extra) const;
    void compiler_options(size_t count, const void* keys, void** values) const;
    void pointer_attribute(void* value, int attribute, const void* address) const;

    // Pinned and managed memory is real, since Java gets a buffer over it.
    void allocate(void* address_out, size_t size) const;
    void release(const void* address) const;
};

// Zeroed memory that CUDA owns, for a list that it hands out. It is reused much later.
void* lend(size_t size);

}
