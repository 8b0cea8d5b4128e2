//! The constants of cuFFT.

use jcuda_base::declare::constants;

constants! {
    in Cufft;

    /// The statuses of cuFFT.
    enum cufftResult as Shipped {
        /// The call has succeeded.
        CUFFT_SUCCESS = 0,
        /// The plan was never made, or has been destroyed.
        CUFFT_INVALID_PLAN = 1,
        /// There is not enough memory on the device or the host.
        CUFFT_ALLOC_FAILED = 2,
        /// The type is no `cufftType`.
        CUFFT_INVALID_TYPE = 3,
        /// An argument or an address is wrong.
        CUFFT_INVALID_VALUE = 4,
        /// cuFFT or the driver has failed; without a usable GPU, every plan does.
        CUFFT_INTERNAL_ERROR = 5,
        /// The transform could not be started on the device.
        CUFFT_EXEC_FAILED = 6,
        /// cuFFT could not be started.
        CUFFT_SETUP_FAILED = 7,
        /// A size, the rank or the batch is out of range.
        CUFFT_INVALID_SIZE = 8,
        /// An address is not aligned as a complex number is.
        CUFFT_UNALIGNED_DATA = 9,
        /// An argument is missing. CUDA 13 does not return this.
        CUFFT_INCOMPLETE_PARAMETER_LIST = 10 [ChangedIn13],
        /// The plan was made for another device.
        CUFFT_INVALID_DEVICE = 11,
        /// cuFFT could not read its own tables of plans. CUDA 13 does not return this.
        CUFFT_PARSE_ERROR = 12 [ChangedIn13],
        /// The plan allocates no work area, and has been given none.
        CUFFT_NO_WORKSPACE = 13,
        /// cuFFT has no code for this combination of arguments.
        CUFFT_NOT_IMPLEMENTED = 14,
        /// A licence is missing. CUDA 13 does not return this.
        CUFFT_LICENSE_ERROR = 15 [ChangedIn13],
        /// The plan, the device or this version of cuFFT does not allow the call.
        CUFFT_NOT_SUPPORTED = 16,
        /// A library that cuFFT opens on demand was not found.
        CUFFT_MISSING_DEPENDENCY = 17 [NewIn13],
        /// NVRTC could not compile a kernel of the plan.
        CUFFT_NVRTC_FAILURE = 18 [NewIn13],
        /// nvJitLink could not link a kernel of the plan.
        CUFFT_NVJITLINK_FAILURE = 19 [NewIn13],
        /// NVSHMEM has failed.
        CUFFT_NVSHMEM_FAILURE = 20 [NewIn13],
        /// The binding could not copy a Java array to the device or back.
        JCUFFT_INTERNAL_ERROR = 255 [NotInHeader],
    }

    /// What a plan transforms.
    enum cufftType {
        /// Complex to complex, in single precision.
        CUFFT_C2C = 41,
        /// Real to complex, in single precision.
        CUFFT_R2C = 42,
        /// Complex to real, in single precision.
        CUFFT_C2R = 44,
        /// Complex to complex, in double precision.
        CUFFT_Z2Z = 105,
        /// Real to complex, in double precision.
        CUFFT_D2Z = 106,
        /// Complex to real, in double precision.
        CUFFT_Z2D = 108,
    }

    /// The layouts that early versions of cuFFT could choose from. No function takes them now.
    enum cufftCompatibility {
        /// Real signals are packed.
        CUFFT_COMPATIBILITY_NATIVE = 0 [NotInHeader],
        /// Real signals are padded in place, which is what cuFFT always does.
        CUFFT_COMPATIBILITY_FFTW_PADDING = 1,
        /// Complex input need not be symmetric.
        CUFFT_COMPATIBILITY_FFTW_ASYMMETRIC = 2 [NotInHeader],
        /// Both of the above.
        CUFFT_COMPATIBILITY_FFTW_ALL = 3 [NotInHeader],
    }

    /// The settings of a plan.
    enum cufftProperty {
        /// If it is not 0, making the plan takes longer and may give faster kernels.
        NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT = 1,
        /// The most threads that may compile the plan's kernels.
        NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS = 2,
    }
}

constants! {
    in Cufft;

    entry class {
        /// The direction from a signal to its spectrum.
        CUFFT_FORWARD = -1,
        /// The direction from a spectrum to its signal, which comes out multiplied by its number of elements.
        CUFFT_INVERSE = 1,
    }
}
