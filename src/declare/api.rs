/// One of NVIDIA's APIs, with the Java package and entry class that offer it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Api {
    /// Types that all libraries share. It has no functions.
    Common,
    Driver,
    Runtime,
    Nvrtc,
    Nvptx,
}

impl Api {
    pub const WITH_FUNCTIONS: [Api; 4] = [Api::Driver, Api::Runtime, Api::Nvrtc, Api::Nvptx];

    pub const fn package(self) -> &'static str {
        match self {
            Api::Common => "jcuda",
            Api::Driver => "jcuda.driver",
            Api::Runtime => "jcuda.runtime",
            Api::Nvrtc => "jcuda.nvrtc",
            Api::Nvptx => "jcuda.nvptxcompiler",
        }
    }

    /// The class whose static methods are the API's functions.
    pub const fn entry_class(self) -> &'static str {
        match self {
            Api::Common => "",
            Api::Driver => "JCudaDriver",
            Api::Runtime => "JCuda",
            Api::Nvrtc => "JNvrtc",
            Api::Nvptx => "JNvPTXCompiler",
        }
    }
}
