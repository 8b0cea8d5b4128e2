//! The constants that all of CUDA's libraries share.

use jcuda_base::declare::constants;

constants! {
    in Runtime, package "jcuda";

    /// The element types that CUDA's libraries compute with.
    enum cudaDataType {
        /// A real number: one 16-bit float.
        CUDA_R_16F = 2,
        /// A complex number: two 16-bit floats.
        CUDA_C_16F = 6,
        /// A real number: one bfloat16 float.
        CUDA_R_16BF = 14,
        /// A complex number: two bfloat16 floats.
        CUDA_C_16BF = 15,
        /// A real number: one 32-bit float.
        CUDA_R_32F = 0,
        /// A complex number: two 32-bit floats.
        CUDA_C_32F = 4,
        /// A real number: one 64-bit float.
        CUDA_R_64F = 1,
        /// A complex number: two 64-bit floats.
        CUDA_C_64F = 5,
        /// A real number: one signed 4-bit integer.
        CUDA_R_4I = 16,
        /// A complex number: two signed 4-bit integers.
        CUDA_C_4I = 17,
        /// A real number: one unsigned 4-bit integer.
        CUDA_R_4U = 18,
        /// A complex number: two unsigned 4-bit integers.
        CUDA_C_4U = 19,
        /// A real number: one signed 8-bit integer.
        CUDA_R_8I = 3,
        /// A complex number: two signed 8-bit integers.
        CUDA_C_8I = 7,
        /// A real number: one unsigned 8-bit integer.
        CUDA_R_8U = 8,
        /// A complex number: two unsigned 8-bit integers.
        CUDA_C_8U = 9,
        /// A real number: one signed 16-bit integer.
        CUDA_R_16I = 20,
        /// A complex number: two signed 16-bit integers.
        CUDA_C_16I = 21,
        /// A real number: one unsigned 16-bit integer.
        CUDA_R_16U = 22,
        /// A complex number: two unsigned 16-bit integers.
        CUDA_C_16U = 23,
        /// A real number: one signed 32-bit integer.
        CUDA_R_32I = 10,
        /// A complex number: two signed 32-bit integers.
        CUDA_C_32I = 11,
        /// A real number: one unsigned 32-bit integer.
        CUDA_R_32U = 12,
        /// A complex number: two unsigned 32-bit integers.
        CUDA_C_32U = 13,
        /// A real number: one signed 64-bit integer.
        CUDA_R_64I = 24,
        /// A complex number: two signed 64-bit integers.
        CUDA_C_64I = 25,
        /// A real number: one unsigned 64-bit integer.
        CUDA_R_64U = 26,
        /// A complex number: two unsigned 64-bit integers.
        CUDA_C_64U = 27,
        /// A real number: one 8-bit float with 4 bits of exponent and 3 of mantissa.
        CUDA_R_8F_E4M3 = 28,
        /// Another name for `CUDA_R_8F_E4M3`.
        CUDA_R_8F_UE4M3 = 28 [Alias],
        /// A real number: one 8-bit float with 5 bits of exponent and 2 of mantissa.
        CUDA_R_8F_E5M2 = 29,
        /// A real number: one unsigned 8-bit float with 8 bits of exponent and 0 of mantissa.
        CUDA_R_8F_UE8M0 = 30,
        /// A real number: one 6-bit float with 2 bits of exponent and 3 of mantissa.
        CUDA_R_6F_E2M3 = 31,
        /// A real number: one 6-bit float with 3 bits of exponent and 2 of mantissa.
        CUDA_R_6F_E3M2 = 32,
        /// A real number: one 4-bit float with 2 bits of exponent and 1 of mantissa.
        CUDA_R_4F_E2M1 = 33,
    }

    /// The parts of a library's version number.
    enum libraryPropertyType {
        /// The first number.
        MAJOR_VERSION = 0,
        /// The second number.
        MINOR_VERSION = 1,
        /// The third number.
        PATCH_LEVEL = 2,
    }
}
