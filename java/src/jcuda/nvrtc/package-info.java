/**
 * NVRTC, which compiles CUDA C++ to PTX or machine code while the program runs, and needs no GPU to do so. The
 * functions are the static methods of {@link jcuda.nvrtc.JNvrtc}.
 */
package jcuda.nvrtc;
