//! The constants of cuRAND.

use jcuda_base::declare::constants;

constants! {
    in Curand;

    /// The statuses of cuRAND.
    #[c = "curandStatus_t"]
    enum curandStatus as Shipped {
        /// The call has succeeded.
        CURAND_STATUS_SUCCESS = 0,
        /// The library is not the version that was expected.
        CURAND_STATUS_VERSION_MISMATCH = 100,
        /// There is no live generator.
        CURAND_STATUS_NOT_INITIALIZED = 101,
        /// There is not enough memory.
        CURAND_STATUS_ALLOCATION_FAILED = 102,
        /// This type of generator does not allow the call.
        CURAND_STATUS_TYPE_ERROR = 103,
        /// An argument is out of range.
        CURAND_STATUS_OUT_OF_RANGE = 104,
        /// The count must be even for normal numbers, and a multiple of a quasirandom generator's dimensions.
        CURAND_STATUS_LENGTH_NOT_MULTIPLE = 105,
        /// The device has no double precision.
        CURAND_STATUS_DOUBLE_PRECISION_REQUIRED = 106,
        /// A kernel could not be started.
        CURAND_STATUS_LAUNCH_FAILURE = 201,
        /// Earlier work in the context has failed.
        CURAND_STATUS_PREEXISTING_FAILURE = 202,
        /// CUDA could not be started. A host generator needs no GPU.
        CURAND_STATUS_INITIALIZATION_FAILED = 203,
        /// The device lacks a feature that the call needs.
        CURAND_STATUS_ARCH_MISMATCH = 204,
        /// cuRAND has failed, or lacks the function.
        CURAND_STATUS_INTERNAL_ERROR = 999,
    }

    /// The kinds of generator.
    #[c = "curandRngType_t"]
    enum curandRngType {
        /// NVIDIA uses it for tests.
        CURAND_RNG_TEST = 0,
        /// The default pseudorandom generator, which is XORWOW.
        CURAND_RNG_PSEUDO_DEFAULT = 100,
        /// A xorshift generator with a Weyl sequence.
        CURAND_RNG_PSEUDO_XORWOW = 101,
        /// A combined multiple recursive generator.
        CURAND_RNG_PSEUDO_MRG32K3A = 121,
        /// A Mersenne Twister that was made for GPUs.
        CURAND_RNG_PSEUDO_MTGP32 = 141,
        /// The classic Mersenne Twister.
        CURAND_RNG_PSEUDO_MT19937 = 142,
        /// A counter-based generator, which starts at once at any offset.
        CURAND_RNG_PSEUDO_PHILOX4_32_10 = 161,
        /// The default quasirandom generator, which is 32-bit Sobol.
        CURAND_RNG_QUASI_DEFAULT = 200,
        /// Sobol sequences of 32 bits.
        CURAND_RNG_QUASI_SOBOL32 = 201,
        /// Scrambled Sobol sequences of 32 bits.
        CURAND_RNG_QUASI_SCRAMBLED_SOBOL32 = 202,
        /// Sobol sequences of 64 bits.
        CURAND_RNG_QUASI_SOBOL64 = 203,
        /// Scrambled Sobol sequences of 64 bits.
        CURAND_RNG_QUASI_SCRAMBLED_SOBOL64 = 204,
    }

    /// How the results of a generator's many threads are arranged in memory.
    #[c = "curandOrdering_t"]
    enum curandOrdering {
        /// The fastest order that is the same on all GPUs.
        CURAND_ORDERING_PSEUDO_BEST = 100,
        /// The default for pseudorandom numbers.
        CURAND_ORDERING_PSEUDO_DEFAULT = 101,
        /// Each thread has a seed of its own, which starts sooner and may be less random.
        CURAND_ORDERING_PSEUDO_SEEDED = 102,
        /// An order that stays the same in all versions of cuRAND.
        CURAND_ORDERING_PSEUDO_LEGACY = 103,
        /// The fastest order for the GPU in use.
        CURAND_ORDERING_PSEUDO_DYNAMIC = 104,
        /// All values of one dimension, and then those of the next.
        CURAND_ORDERING_QUASI_DEFAULT = 201,
    }

    /// Joe and Kuo's direction vectors for Sobol sequences of up to 20,000 dimensions.
    #[c = "curandDirectionVectorSet_t"]
    enum curandDirectionVectorSet {
        /// Those of 32 bits.
        CURAND_DIRECTION_VECTORS_32_JOEKUO6 = 101,
        /// Those of 32 bits, scrambled.
        CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6 = 102,
        /// Those of 64 bits.
        CURAND_DIRECTION_VECTORS_64_JOEKUO6 = 103,
        /// Those of 64 bits, scrambled.
        CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6 = 104,
    }
}
