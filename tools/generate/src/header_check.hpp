// fits<Ours, Theirs>: whether a declared type is the header's, apart from const and from what an int cannot tell.
#include <string_view>
#include <type_traits>

#define QUOTED(name) #name
#define EXPANDED(name) std::string_view(QUOTED(name))

using Opaque = struct AnyHandle*;

template <class Ours, class Theirs> struct Fit {
    static constexpr bool value = [] {
        constexpr bool our_enum = std::is_enum_v<Ours>, their_enum = std::is_enum_v<Theirs>;
        constexpr bool our_int = std::is_integral_v<Ours>, their_int = std::is_integral_v<Theirs>;
        if constexpr ((our_enum && their_int) || (our_int && their_enum)) {
            return sizeof(Ours) == sizeof(Theirs);
        } else if constexpr (our_int && their_int) {
            return sizeof(Ours) == sizeof(Theirs) && (sizeof(Ours) == 1 || std::is_signed_v<Ours> == std::is_signed_v<Theirs>);
        } else {
            return std::is_same_v<Ours, Theirs> || std::is_same_v<Ours, AnyHandle> && std::is_class_v<Theirs>;
        }
    }();
};

template <class Ours, class Theirs> constexpr bool fits = Fit<std::remove_cv_t<Ours>, std::remove_cv_t<Theirs>>::value;

template <class Ours, class Theirs> struct Fit<Ours*, Theirs*> : std::bool_constant<fits<Ours, Theirs>> {};

// The runtime takes a cudaKernel_t wherever it takes the address of a __global__ function.
template <> struct Fit<struct CUkern_st, void> : std::true_type {};

template <class Ours, class Theirs, size_t N> struct Fit<Ours[N], Theirs[N]> : std::bool_constant<fits<Ours, Theirs>> {};

template <class OurResult, class... Ours, class TheirResult, class... Theirs>
struct Fit<OurResult(Ours...), TheirResult(Theirs...)> {
    static constexpr bool value = [] {
        if constexpr (sizeof...(Ours) == sizeof...(Theirs)) {
            return fits<OurResult, TheirResult> && (fits<Ours, Theirs> && ...);
        } else {
            return false;
        }
    }();
};

// The rules themselves must be able to fail.
#define REDIRECTED REDIRECTED_v2
static_assert(EXPANDED(REDIRECTED) != "REDIRECTED");
enum class One {};
enum class Other {};
static_assert(!fits<int(int), int(size_t)> && !fits<int(int), int(int, int)> && !fits<int(int*), int(int)>);
static_assert(!fits<struct Stream*, struct Event*> && !fits<One, Other> && !fits<int[2], int[3]> && !fits<int, unsigned>);
