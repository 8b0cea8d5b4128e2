// The workspace that a permutation asks for.
[[maybe_unused]] constexpr size_t HOST_BYTES = 24;
