//! cuFFT, `jcuda.jcufft`: fast Fourier transforms.

pub mod constants;
mod execution;
mod handle;
mod layout;
mod planning;

use constants::*;
use jcuda_base::api;
use jcuda_base::declare::Manual;
use jcuda_base::loader::{Library, PerOs};
use jcuda_base::marshal::{Binding, Description, Refusal};
use jcuda_math::version_by_property;

pub static CUFFT: Library = Library {
    title: "cuFFT",
    key: "cufft",
    files: PerOs { linux: &["libcufft.so.12", "libcufft.so.11"], windows: &["cufft64_12.dll", "cufft64_11.dll"] },
    marks: &["cufftCreate"],
    // SAFETY: the header check covers this function, which has a row.
    inspect: Some(|library| unsafe { version_by_property(library, c"cufftGetProperty", |major, _| major + 1) }),
    needs: &["nvJitLink"],
    unavailable: CUFFT_NOT_SUPPORTED,
    fix: "install a CUDA toolkit (12 or 13), conda's libcufft, or pip's nvidia-cufft-cu12 in an active virtual \
          environment; or name the file with -Djcuda.cufft.path.",
    ..Library::on_driver()
};

api! {
    Cufft in Libraries: jcuda.jcufft, JCufft;
    Binding {
        library: &CUFFT,
        status_of,
        describe: Description::from_table::<cufftResult>,
        enter_context: jcuda_math::enter_context,
    },
    Manual {
        title: "cuFFT",
        subject: "cuFFT, NVIDIA's fast Fourier transforms, which are not normalised",
        status: "cufftResult",
        reference: "https://docs.nvidia.com/cuda/archive/12.9.1/cufft",
        includes: &[],
        headers: &["cufft.h"],
    },
}

fn status_of(refusal: Refusal) -> i32 {
    if refusal == Refusal::InvalidHandle { CUFFT_INVALID_PLAN } else { CUFFT_INVALID_VALUE }
}
