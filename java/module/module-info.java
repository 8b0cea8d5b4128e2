/** JCuda's API: CUDA's driver, runtime and compilers for Java. */
@SuppressWarnings("module") // jcuda.libraries is compiled after this module.
module jcuda {
    requires java.logging;

    exports jcuda;
    exports jcuda.driver;
    exports jcuda.gpu;
    exports jcuda.nvptxcompiler;
    exports jcuda.nvrtc;
    exports jcuda.runtime;

    exports jcuda.internal to jcuda.libraries;
}
