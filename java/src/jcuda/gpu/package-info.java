/**
 * CUDA for new programs, with types, checks and automatic lifetimes. Start at {@link jcuda.gpu.Gpu}.
 *
 * <ul>
 * <li><b>It always throws</b>, whatever JCuda's {@code setExceptionsEnabled} says, and leaves that setting alone.
 * <li><b>Any thread may call anything.</b> No context has to be made current, and none is left current. A virtual
 * thread that waits for the device is parked.
 * <li><b>Arguments are checked</b> against the kernel's C++ signature; see {@link jcuda.gpu.Kernel}.
 * <li><b>Nothing is used after it is freed</b>; see {@link jcuda.gpu.GpuResource}.
 * <li><b>It mixes with JCuda's API.</b> Each object gives its handle or pointer, and {@code Gpu.wrap} goes the other
 * way.
 * </ul>
 *
 * <p>Flight Recorder gets the events {@code jcuda.Compile}, {@code jcuda.Allocation}, {@code jcuda.Copy} and
 * {@code jcuda.Wait}.
 */
package jcuda.gpu;
