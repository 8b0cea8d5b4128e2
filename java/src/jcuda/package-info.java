/**
 * What all CUDA libraries share. {@link jcuda.Pointer} stands for memory on the host or the device, and
 * {@link jcuda.CudaException} reports a failed call once exceptions are enabled.
 */
package jcuda;
