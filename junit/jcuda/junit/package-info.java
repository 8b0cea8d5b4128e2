/** Tests of CUDA code with JUnit 5, with or without a GPU. Start at {@link jcuda.junit.GpuTest}. */
package jcuda.junit;
