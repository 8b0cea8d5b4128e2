/**
 * NVIDIA's libraries on the arrays of {@link jcuda.gpu}: products, transforms, random numbers and dense solvers.
 *
 * <p>The rules of {@code jcuda.gpu} hold here too. Each object is bound to one stream, on which it queues its work. Any
 * thread may use it, and it is freed when it is closed, with its {@code Gpu}, or after it has become unreachable.
 * Making one is slow, so keep it. It needs that library of NVIDIA's to be installed.
 */
package jcuda.gpu.libraries;
