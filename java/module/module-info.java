/** JCuda's API: CUDA's driver, runtime and compilers for Java. */
module jcuda {
    requires java.logging;

    exports jcuda;
    exports jcuda.driver;
    exports jcuda.nvptxcompiler;
    exports jcuda.nvrtc;
    exports jcuda.runtime;
}
