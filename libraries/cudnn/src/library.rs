//! How cuDNN is found, and how it explains a failure.

use std::ffi::c_char;

use jcuda_base::cuda::queries::text_at;
use jcuda_base::loader::{Library, Loaded, PerOs, Version, imports};
use jcuda_base::marshal::Description;

use crate::constants::{CUDNN_STATUS_NOT_SUPPORTED, cudnnStatus};

pub static CUDNN: Library = Library {
    title: "cuDNN",
    key: "cudnn",
    files: PerOs { linux: &["libcudnn.so.9"], windows: &["cudnn64_9.dll"] },
    marks: &["cudnnGraphVersionCheck"],
    inspect: Some(inspect),
    // cuDNN opens its parts by bare name, and so could get those of another installation.
    needs: &[
        "cublasLt",
        "cudnn_graph",
        "cudnn_ops",
        "cudnn_cnn",
        "cudnn_adv",
        "cudnn_engines_precompiled",
        "cudnn_engines_runtime_compiled",
        "cudnn_heuristic",
    ],
    unavailable: CUDNN_STATUS_NOT_SUPPORTED,
    fix: "install cuDNN 9, conda's libcudnn, or pip's nvidia-cudnn-cu12 in an active virtual environment; or name the \
          file with -Djcuda.cudnn.path.",
    ..Library::on_driver()
};

/// The files that have cuDNN's functions. The main one only forwards to them, and aborts the process if one is absent.
const PARTS: [&str; 4] = ["graph", "ops", "cnn", "adv"];

fn inspect(library: &Loaded) -> Result<Version, String> {
    let file_of = |part| if cfg!(windows) { format!("cudnn_{part}64_9.dll") } else { format!("libcudnn_{part}.so.9") };
    let is_absent = |name: &String| !library.path().with_file_name(name).is_file() && !Loaded::is_reachable(name);
    if let Some(name) = PARTS.into_iter().map(file_of).find(is_absent) {
        return Err(format!("its part {name} is missing"));
    }
    // SAFETY: the header check covers both functions, which have rows.
    let ask = |name| unsafe { library.function::<unsafe extern "system" fn() -> usize>(name).map(|get| get()) };
    let (own, cuda) = (ask(c"cudnnGetVersion")?, ask(c"cudnnGetCudartVersion")?);
    Ok(Version::library(format!("{}.{}.{}", own / 10000, own / 100 % 100, own % 100), (cuda / 1000) as u32))
}

imports! {
    in CUDNN;
    fn cudnnGetLastErrorString(message: *mut c_char, max_size: usize) -> (), else ();
}

/// Adds the condition that cuDNN has found violated, which it tells only once.
pub fn describe(status: i32) -> Description {
    let mut buffer = [0; 2048];
    // SAFETY: cuDNN leaves the last NUL alone.
    let reason = unsafe {
        cudnnGetLastErrorString(buffer.as_mut_ptr(), buffer.len() - 1);
        text_at(buffer.as_ptr())
    };
    let mut description = Description::from_table::<cudnnStatus>(status);
    if let (Some(text), Some(reason)) = (&mut description.text, reason.filter(|reason| !reason.is_empty())) {
        *text = format!("{}: {reason}", text.trim_end_matches('.'));
    }
    description
}
