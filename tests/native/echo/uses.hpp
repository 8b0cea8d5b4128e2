// The verbs of uses.txt. Types come from NVIDIA's declarations, and so do sizes, offsets and what is const.
#pragma once

#include <algorithm>
#include <cstring>
#include <initializer_list>
#include <type_traits>

#include "call.hpp"
#include "heap.hpp"

namespace echo {

// The length of each list that the library hands out, and the size of each compiler output.
constexpr size_t LISTED = 3, OUTPUT_SIZE = 21;

constexpr uintptr_t CURRENT_CONTEXT = DEVICE_START;

// A handle points to a struct that the header leaves undefined.
template <class T, class = void> constexpr bool is_defined = false;
template <class T> constexpr bool is_defined<T, std::void_t<decltype(sizeof(T))>> = !std::is_function_v<T>;

template <class T> void* writable(T* address) {
    return const_cast<void*>(static_cast<const void*>(address));
}

// A kind visits one value. The generator adds a kind for each struct; `selector` picks a union's arm.
struct Plain {
    template <class T> static void visit(const Site& site, T& value, int) {
        using Pointee = std::remove_pointer_t<T>;
        if constexpr (std::is_same_v<std::remove_const_t<T>, const char*>) {
            site.string(const_cast<const char**>(&value));
        } else {
            Sort sort = std::is_function_v<Pointee> ? Sort::Function : std::is_scalar_v<T> ? Sort::Number : Sort::Bytes;
            site.scalar(writable(&value), sizeof value, sort);
        }
    }
};

struct Text {
    template <class T> static void visit(const Site& site, T& value, int) {
        site.string(static_cast<const char**>(writable(&value)));
    }
};

template <class Kind, class T> void visit_each(const Site& site, T* elements, size_t count, int selector = 0) {
    if constexpr (!is_defined<T>) {
        site.bytes(elements, {count});
    } else if constexpr (std::is_integral_v<T> && sizeof(T) == 1) {
        site.bytes(elements, {count});
    } else if (count > 0 && site.has_room(elements, count, sizeof(T))) {
        for (size_t index = 0; index < count; index++) {
            Kind::visit(site.element(index), elements[index], selector);
        }
    }
}

template <class Kind> struct ArrayOf {
    template <class T, size_t LENGTH> static void visit(const Site& site, T (&elements)[LENGTH], int) {
        visit_each<Kind>(site, elements, LENGTH);
    }
};

// A count that a call gives, or the one that it points to. CUDA refuses a negative one.
template <class T> size_t count_of(T count) {
    if constexpr (std::is_pointer_v<T>) {
        return count ? count_of(*count) : 0;
    } else {
        return std::is_signed_v<T> && count < T() ? 0 : count;
    }
}

template <class N> size_t times(N count, size_t size) {
    return size == 0 ? 0 : std::min(count_of(count), SIZE_MAX / size) * size;
}

// The whole bytes of one element of a cudaDataType, in the order of its values; 0 for a value that is none.
inline size_t size_of(int type) {
    constexpr char SIZES[] = {4, 8, 2, 1, 8, 16, 4, 2, 1, 2, 4, 8, 4, 8, 2, 4, 0, 1, 0, 1, 2, 4, 2, 4, 8, 16, 8, 16, 1, 1, 1};
    return size_t(type) < sizeof SIZES ? SIZES[type] : 0;
}

// Behind a void*, the elements are bytes.
template <class Element, class N> size_t bytes_of(N count) {
    if constexpr (is_defined<Element>) {
        return times(count, sizeof(Element));
    } else {
        return count_of(count);
    }
}

// A parameter or a field.
template <class Kind, class T> struct Use {
    using Pointee = std::remove_pointer_t<T>;

    Site site;
    T& value;
    int selector;

    // What the declaration alone suggests: a pointer leads to one value, which is read if it is const and else written.
    void as_declared() {
        if constexpr (std::is_pointer_v<T> && is_defined<Pointee> && !std::is_same_v<Pointee, const char>) {
            std::is_const_v<Pointee> ? reads() : writes();
        } else {
            itself();
        }
    }

    void itself() { Kind::visit(site, value, selector); }

    // Elements, or bytes behind a void*.
    template <class N = int> void reads(N count = 1) { visit_each<Kind>(site, value, count_of(count), selector); }

    template <class N = int> void writes(N count = 1) {
        visit_each<Kind>(site.written(), value, count_of(count), selector);
    }

    // Elements behind a `Pointer`, which Java knows only as bytes.
    template <class N = int> void reads_memory(N count = 1) { site.bytes(value, {bytes_of<Pointee>(count)}); }

    template <class N = int> void writes_memory(N count = 1) {
        site.written().bytes(value, {bytes_of<Pointee>(count)});
    }

    template <class N> void writes_anywhere(N count) { site.written().operand(value, {bytes_of<Pointee>(count)}); }

    template <class N = int> void updates_memory(N count = 1) {
        reads_memory(count);
        writes_memory(count);
    }

    void writes_address() { visit_each<Kind>(site.written(), static_cast<uintptr_t*>(value), 1); }

    // A scalar that one API takes by address and another by value.
    void reads_scalar() {
        if constexpr (std::is_pointer_v<T>) {
            reads_memory();
        } else {
            itself();
        }
    }

    void updates(int count = 1) {
        reads(count);
        writes(count);
    }

    // A name that Java takes as bytes.
    void writes_name(int capacity) {
        if (size_t size = count_of(capacity); size > 0 && site.written().has_room(value, size, 1)) {
            writes(size - 1);
            value[size - 1] = 0;
            site.written().note("bytes " + std::to_string(size - 1) + ":00");
        }
    }

    // A list in a struct, which CUDA supplies when it writes the struct.
    template <class N> void holds(N count) {
        if (site.is_written) {
            const_cast<Pointee*&>(value) = static_cast<Pointee*>(lend(count_of(count) * sizeof *value));
        }
        reads(count);
    }

    // A field that is written even where the rest of its struct is read, by functions with this in their name.
    void is_returned_by(const char* functions) {
        if (!std::strstr(site.call.symbol, functions)) {
            itself();
        } else if (site.call.status == 0) {
            Kind::visit(site.written(), value, selector);
        }
    }

    // A list of CUDA's own, whose address is the output.
    void lends() {
        if (site.written().has_room(value, 1, sizeof *value)) {
            *value = static_cast<Pointee>(lend(LISTED * sizeof **value));
            visit_each<Kind>(site.written().element(0), *value, LISTED);
        }
    }

    // An output that must make sense.
    void gives(uint64_t number) {
        if (site.written().has_room(value, 1, sizeof *value)) {
            site.written().element(0).number(value, sizeof *value, number);
        }
    }

    // As `gives`, where the binding asks for its own ends.
    void answers(uint64_t number) { site.call.is_under_test ? writes() : gives(number); }

    // Untyped room, which stays as it is where the binding asks for its own ends.
    template <class N> void writes_if_tested(N count) { writes(site.call.is_under_test ? count : 0); }

    template <class N> void answers_each(N count, uint64_t number) {
        site.call.is_under_test ? writes(count) : void(std::fill_n(value, count_of(count), number));
    }

    // A list of which CUDA may use all the room, and leaves one element to spare.
    template <class N> void fills(N capacity) {
        if (count_of(capacity) > 0 && site.written().has_room(value, count_of(capacity), sizeof *value)) {
            writes(count_of(capacity) - 1);
        }
    }

    // The capacity of such a list, replaced by the number of elements written, or of all if there is no list.
    void counts(const void* list) {
        if (list) {
            reads();
        }
        gives(list ? std::max<size_t>(count_of(value), 1) - 1 : LISTED);
    }

    // A field that points to one struct, or to none.
    void points_to_one() {
        if (site.has_room(value, 1, sizeof *value)) {
            Kind::visit(site, *value, selector);
        }
    }

    // The user data of a callback. CUDA has none to give back that would mean anything.
    void is_token() { site.is_written ? site.number(writable(&value), sizeof value, 0) : itself(); }

    // A field that lies over the start of an array, and that array. The array is what gets written.
    void overlays() { site.number(writable(&value), sizeof value, value); }

    void is_overlaid(size_t size) {
        site.is_written ? itself() : site.bytes(value, {sizeof value - size, 1, 1, 0, 0, size});
    }

    // A field that must make sense when it is written.
    void is_one_of(std::initializer_list<int> choices) {
        if (site.is_written) {
            site.number(writable(&value), sizeof value, choices.begin()[settings.variant % choices.size()]);
        } else {
            itself();
        }
    }

    // The ends of a copy. In a struct, the memory type may say that another field counts.
    void source(Box box, bool counts = true) { operand(box, false, counts); }
    void destination(Box box, bool counts = true) { operand(box, true, counts); }

    void operand(Box box, bool is_written, bool counts) {
        counts && !site.is_written ? site.written(is_written).operand((const void*) value, box) : itself();
    }

    // Memory that is registered. The system refuses to pin its lowest addresses.
    void is_pinned(size_t size) { source({size}, uintptr_t(value) >= 1 << 16); }

    // A struct around an end of a copy, and the address within it.
    void leads_to(Box box, bool is_written, bool counts = true) {
        Kind::visit(Site{site.call, site.path, site.is_written, counts ? &box : nullptr, is_written}, value, selector);
    }

    void is_led_to() { operand(site.box ? *site.box : Box{}, site.box_is_written, site.box); }

    // A list of addresses, each with a size in another list.
    template <class Visit> void for_each_sized(size_t count, const size_t* sizes, Visit visit) {
        if (count > 0 && site.has_room(value, count, sizeof *value) && site.has_room(sizes, count, sizeof *sizes)) {
            for (size_t index = 0; index < count; index++) {
                visit(site.element(index), (const void*) value[index], Box{sizes[index]});
            }
        }
    }

    void writes_each(size_t count, const size_t* sizes) {
        for_each_sized(count, sizes, [](Site at, const void* address, Box box) { at.written().bytes(address, box); });
    }

    void operands(size_t count, const size_t* sizes, bool are_written) {
        for_each_sized(count, sizes, [&](Site at, const void* address, Box box) {
            at.written(are_written).operand(address, box);
        });
    }

    void writes_attribute(int attribute, uintptr_t address) {
        site.written().pointer_attribute(value, attribute, (const void*) address);
    }

    void reads_attribute(int attribute) { site.pointer_attribute(writable(value), attribute, nullptr); }

    template <class Attribute> void writes_attributes(size_t count, Attribute* attributes, uintptr_t address) {
        if (count > 0 && site.has_room(value, count, sizeof *value) && site.has_room(attributes, count, sizeof(int))) {
            for (size_t index = 0; index < count; index++) {
                site.element(index).written().pointer_attribute(value[index], attributes[index], (const void*) address);
            }
        }
    }

    // The operating system's handle for memory: a descriptor (1), a fabric handle (8), or else one of Windows.
    void exports(int type) {
        size_t size = type == 1 ? sizeof(int) : type == 8 ? 64 : sizeof(void*);
        if (site.written().has_room(value, size, 1)) {
            site.written().scalar(value, size, type == 8 ? Sort::Bytes : Sort::Number);
        }
    }

    void imports(int type) { type == 8 ? reads(64) : itself(); }

    // The size of a kernel's parameter. There is none after the last.
    void sizes_parameter(size_t index) {
        const auto& sizes = settings.parameter_sizes;
        if (index >= sizes.size() && !site.call.is_under_test) {
            site.call.status = 1;
        }
        answers(index < sizes.size() ? sizes[index] : 0);
    }

    // The name of every kernel, where the binding asks.
    void names_kernel() { site.call.is_under_test ? writes() : void(*value = "kernel"); }

    // The format of every array, where the binding asks.
    template <class Format = Pointee> void describes_array(Format description) {
        if (site.call.is_under_test) {
            writes();
        } else if (value) {
            *value = description;
        }
    }

    // CUDA refuses a launch without a kernel before it looks at the parameters.
    void kernel_parameters(bool has_kernel) {
        const auto& sizes = settings.parameter_sizes;
        if (site.is_written) {
            auto& list = const_cast<void**&>(value) = static_cast<void**>(lend(sizes.size() * sizeof(void*)));
            std::transform(sizes.begin(), sizes.end(), list, lend);
        }
        has_kernel ? site.kernel_parameters(value) : itself();
    }

    // Asks the occupancy callback about a block of 96 threads.
    void is_asked() {
        itself();
        if (value) {
            site.call.note("asked", site.path, std::to_string(value(96)));
        }
    }

    template <class N> void text_buffer(N capacity) { site.written().text_buffer(value, count_of(capacity)); }
    void image() { site.image(value); }
    void launch_extra() { site.is_written ? is_token() : site.launch_extra(value); }
    void compiler_options(size_t count, const void* keys) { site.compiler_options(count, keys, value); }
    void allocates(size_t size) { site.written().allocate(value, size); }
    void is_freed() { site.release((const void*) value); }
};

template <class Kind, class T> Use<Kind, T> use(const Site& site, T& value, int selector = 0) {
    return {site, value, selector};
}

// The status, or a made-up result for a function that returns something else.
template <class Kind, class Result, bool IS_STATUS> Result result_of(Call& call) {
    if constexpr (std::is_enum_v<Result> && IS_STATUS) {
        return Result(call.status);
    } else if constexpr (!std::is_void_v<Result>) {
        Result result{};
        Kind::visit(Site{call, "result", true}, result, 0);
        return result;
    }
}

// The ends of the driver's 2D and 3D copies, and of the runtime's. Every array has elements of four bytes.
template <class Copy> Box source_2d(const Copy& c) {
    return {c.WidthInBytes, c.Height, 1, c.srcPitch, 0, c.srcXInBytes, c.srcY};
}

template <class Copy> Box destination_2d(const Copy& c) {
    return {c.WidthInBytes, c.Height, 1, c.dstPitch, 0, c.dstXInBytes, c.dstY};
}

template <class Copy> Box source_3d(const Copy& c) {
    return {c.WidthInBytes, c.Height, c.Depth, c.srcPitch, c.srcHeight, c.srcXInBytes, c.srcY, c.srcZ};
}

template <class Copy> Box destination_3d(const Copy& c) {
    return {c.WidthInBytes, c.Height, c.Depth, c.dstPitch, c.dstHeight, c.dstXInBytes, c.dstY, c.dstZ};
}

inline size_t in_bytes(size_t width, bool counts_elements) {
    return counts_elements ? std::min(width, SIZE_MAX / 4) * 4 : width;
}

template <class Copy, class Rows, class Position> Box pitched(const Copy& c, const Rows& rows, const Position& at) {
    size_t width = in_bytes(c.extent.width, c.srcArray || c.dstArray), x = in_bytes(at.x, c.srcArray || c.dstArray);
    return {width, c.extent.height, c.extent.depth, rows.pitch, rows.ysize, x, at.y, at.z};
}

// An end of a copy in a batch, where 2 is the type of an array.
template <class Copy, class End> Box batched(const Copy& c, const End& end) {
    bool counts_elements = c.src.type == 2 || c.dst.type == 2;
    return {in_bytes(c.extent.width, counts_elements), c.extent.height, c.extent.depth,
            in_bytes(end.op.ptr.rowLength, counts_elements), end.op.ptr.layerHeight};
}

}
