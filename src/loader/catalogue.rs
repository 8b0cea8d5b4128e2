//! The libraries, and the places where each is looked for, as data.

use super::Library;

/// A value for each operating system.
pub struct PerOs<T> {
    pub linux: T,
    pub windows: T,
}

type Names = PerOs<&'static [&'static str]>;

/// One library.
pub struct Entry {
    pub title: &'static str,
    /// The system property that names its file. When that is set, nothing else is tried.
    pub property: Option<&'static str>,
    /// Its file names, the preferred one first.
    pub files: Names,
    /// A file that exports none of these is some other library, or a version that we cannot call.
    pub marks: &'static [&'static str],
    /// The start of the name of a file beside it, which it opens later by bare name.
    pub companion: Option<PerOs<&'static str>>,
    pub places: &'static [Place],
    pub fix: &'static str,
}

/// Somewhere to look. In a folder's name, `*` stands for any text, and the highest version comes first.
pub enum Place {
    /// A class-path resource for this platform.
    ClassPath,
    BesideOurLibrary,
    AlreadyLoaded,
    /// Wherever the operating system finds the bare file name.
    SystemLoader,
    /// Folders below the one that an environment variable names.
    Below(&'static str, Names),
    /// Folders below the root of the file system.
    Usual(Names),
}

const TOOLKIT_FOLDERS: Names = PerOs { linux: &["lib64", "lib", "targets/*/lib"], windows: &["bin", "bin/x64"] };

const TOOLKIT_PLACES: &[Place] = &[
    Place::AlreadyLoaded,
    Place::Below("CONDA_PREFIX", PerOs { linux: &["lib"], windows: &["Library/bin", "Library/bin/x64", "bin"] }),
    Place::SystemLoader,
    Place::Below("CUDA_PATH", TOOLKIT_FOLDERS),
    Place::Below("CUDA_HOME", TOOLKIT_FOLDERS),
    Place::Usual(PerOs { linux: &["usr/local/cuda/lib64", "usr/local/cuda-*/lib64", "opt/cuda/lib64"], windows: &[] }),
    Place::Below(
        "ProgramFiles",
        PerOs {
            linux: &[],
            windows: &["NVIDIA GPU Computing Toolkit/CUDA/v*/bin", "NVIDIA GPU Computing Toolkit/CUDA/v*/bin/x64"],
        },
    ),
    Place::Below(
        "VIRTUAL_ENV",
        PerOs {
            linux: &["lib/python*/site-packages/nvidia/*/lib"],
            windows: &["Lib/site-packages/nvidia/*/bin", "Lib/site-packages/nvidia/*/bin/x86_64"],
        },
    ),
];

const DRIVER: Entry = Entry {
    title: "the NVIDIA driver",
    property: Some("jcuda.driver.path"),
    // Never libcuda.so: under that name a toolkit has a stub for the linker.
    files: PerOs { linux: &["libcuda.so.1"], windows: &["nvcuda.dll"] },
    marks: &["cuInit"],
    companion: None,
    places: &[
        Place::SystemLoader,
        Place::Usual(PerOs {
            linux: &["usr/lib/wsl/lib", "usr/local/nvidia/lib64", "run/opengl-driver/lib"],
            windows: &[],
        }),
    ],
    fix: "install NVIDIA's GPU driver, or start the container with access to the GPU. \
          Without a GPU, add jcuda-rs-cpu to the class path and pass -Djcuda.device=cpu.",
};

const RUNTIME: Entry = Entry {
    title: "the CUDA 12 runtime",
    property: Some("jcuda.runtime.path"),
    files: PerOs { linux: &["libcudart.so.12"], windows: &["cudart64_12.dll"] },
    // Only version 12 has this symbol. Version 13 changed the signatures of functions and kept their names.
    marks: &["cudaGetDeviceProperties_v2"],
    companion: None,
    places: &[Place::ClassPath, Place::BesideOurLibrary, Place::SystemLoader],
    fix: "use the runtime that comes with jcuda-rs: keep META-INF/jcuda-rs when you repackage the jar, \
          and copy a natives folder whole.",
};

const NVRTC: Entry = Entry {
    title: "NVRTC",
    property: Some("jcuda.nvrtc.path"),
    // 12 before 13: its code loads on both drivers, and it still compiles for cards older than Turing.
    files: PerOs {
        linux: &["libnvrtc.so.12", "libnvrtc.so.13", "libnvrtc.so.11.2"],
        windows: &["nvrtc64_120_0.dll", "nvrtc64_130_0.dll", "nvrtc64_112_0.dll"],
    },
    marks: &["nvrtcCreateProgram"],
    companion: Some(PerOs { linux: "libnvrtc-builtins.so.", windows: "nvrtc-builtins64_" }),
    places: TOOLKIT_PLACES,
    fix: "install a CUDA toolkit (11.2 to 13), conda's cuda-nvrtc, or pip's nvidia-cuda-nvrtc-cu12 in an active \
          virtual environment; or name the file with -Djcuda.nvrtc.path.",
};

const JIT_LINK: Entry = Entry {
    title: "nvJitLink",
    property: Some("jcuda.nvjitlink.path"),
    files: PerOs {
        linux: &["libnvJitLink.so.12", "libnvJitLink.so.13"],
        windows: &["nvJitLink_120_0.dll", "nvJitLink_130_0.dll"],
    },
    marks: &["nvJitLinkCreate", "__nvJitLinkCreate_12_0", "__nvJitLinkCreate_13_0"],
    companion: None,
    places: TOOLKIT_PLACES,
    fix: "install a CUDA toolkit (12 or 13), conda's libnvjitlink, or pip's nvidia-nvjitlink-cu12 in an active \
          virtual environment; or name the file with -Djcuda.nvjitlink.path.",
};

pub const CPU_DEVICE: Entry = Entry {
    title: "the CPU device",
    property: None,
    files: PerOs { linux: &["libjcuda_cpu.so"], windows: &["jcuda_cpu.dll"] },
    marks: &["cuInit"],
    companion: None,
    places: &[Place::ClassPath, Place::BesideOurLibrary],
    fix: "add jcuda-rs-cpu to the class path (which `java -jar` ignores), or drop -Djcuda.device=cpu to use a GPU.",
};

pub fn entry(library: Library) -> &'static Entry {
    match library {
        Library::Driver => &DRIVER,
        Library::Runtime => &RUNTIME,
        Library::Nvrtc => &NVRTC,
        Library::JitLink => &JIT_LINK,
    }
}
