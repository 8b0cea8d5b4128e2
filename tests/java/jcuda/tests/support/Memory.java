package jcuda.tests.support;

import static jcuda.driver.CUmemAttach_flags.CU_MEM_ATTACH_GLOBAL;
import static jcuda.driver.JCudaDriver.cuCtxSynchronize;
import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuMemAllocHost;
import static jcuda.driver.JCudaDriver.cuMemAllocManaged;
import static jcuda.driver.JCudaDriver.cuMemFree;
import static jcuda.driver.JCudaDriver.cuMemFreeHost;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoH;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.driver.JCudaDriver.cuMemsetD8;
import static jcuda.tests.support.Outputs.filled;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUdeviceptr;

/** Memory that is freed when the test ends, and its contents. Device memory is ready for any stream on return. */
public final class Memory {
    private Memory() {
    }

    /** Device memory, filled with zeros. */
    public static CUdeviceptr device(long bytes) {
        CUdeviceptr memory = new CUdeviceptr();
        cuMemAlloc(memory, bytes);
        Cleanup.defer(() -> cuMemFree(memory));
        cuMemsetD8(memory, (byte) 0, bytes);
        cuCtxSynchronize();
        return memory;
    }

    public static CUdeviceptr upload(byte[] values) {
        return upload(Pointer.to(values), values.length);
    }

    public static CUdeviceptr upload(int... values) {
        return upload(Pointer.to(values), (long) values.length * Sizeof.INT);
    }

    public static CUdeviceptr upload(long[] values) {
        return upload(Pointer.to(values), (long) values.length * Sizeof.LONG);
    }

    public static CUdeviceptr upload(float[] values) {
        return upload(Pointer.to(values), (long) values.length * Sizeof.FLOAT);
    }

    public static CUdeviceptr upload(double[] values) {
        return upload(Pointer.to(values), (long) values.length * Sizeof.DOUBLE);
    }

    private static CUdeviceptr upload(Pointer values, long bytes) {
        CUdeviceptr memory = device(bytes);
        cuMemcpyHtoD(memory, values, bytes);
        cuCtxSynchronize();
        return memory;
    }

    /** Page-locked host memory, with whatever it held before. */
    public static Pointer pinned(long bytes) {
        Pointer memory = new Pointer();
        cuMemAllocHost(memory, bytes);
        Cleanup.defer(() -> cuMemFreeHost(memory));
        return memory;
    }

    /** Managed memory, attached globally. */
    public static CUdeviceptr managed(long bytes) {
        CUdeviceptr memory = new CUdeviceptr();
        cuMemAllocManaged(memory, bytes, CU_MEM_ATTACH_GLOBAL);
        Cleanup.defer(() -> cuMemFree(memory));
        return memory;
    }

    /** A direct buffer in the machine's byte order. */
    public static ByteBuffer direct(int bytes) {
        return ByteBuffer.allocateDirect(bytes).order(ByteOrder.nativeOrder());
    }

    public static byte[] bytes(CUdeviceptr memory, int count) {
        return filled(new byte[count], values -> cuMemcpyDtoH(Pointer.to(values), memory, count));
    }

    public static int[] ints(CUdeviceptr memory, int count) {
        return filled(new int[count], values -> cuMemcpyDtoH(Pointer.to(values), memory, (long) count * Sizeof.INT));
    }

    public static long[] longs(CUdeviceptr memory, int count) {
        return filled(new long[count], values -> cuMemcpyDtoH(Pointer.to(values), memory, (long) count * Sizeof.LONG));
    }

    public static float[] floats(CUdeviceptr memory, int count) {
        long bytes = (long) count * Sizeof.FLOAT;
        return filled(new float[count], values -> cuMemcpyDtoH(Pointer.to(values), memory, bytes));
    }

    public static double[] doubles(CUdeviceptr memory, int count) {
        long bytes = (long) count * Sizeof.DOUBLE;
        return filled(new double[count], values -> cuMemcpyDtoH(Pointer.to(values), memory, bytes));
    }
}
