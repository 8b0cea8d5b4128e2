/**
 * The PTX compiler, which turns PTX into machine code without a driver or a GPU. The functions are the static
 * methods of {@link jcuda.nvptxcompiler.JNvPTXCompiler}.
 */
package jcuda.nvptxcompiler;
