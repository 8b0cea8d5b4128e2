package jcuda;

import java.nio.ByteBuffer;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUevent;
import jcuda.driver.CUfunction;
import jcuda.driver.CUlaunchConfig;
import jcuda.driver.CUstream;

/**
 * Not for programs: it is public only so that the entry classes can reach it, and may change in any release.
 *
 * <p>Reading an object costs Java a nanosecond and native code ten or more. So the busiest functions take their
 * arguments apart here and pass only primitives. Each handles the plain case alone. For anything else, mistakes
 * included, it does nothing and returns {@link #DECLINED}, and the ordinary native method takes the call.
 */
public final class FastCalls {
    /** No status has this value. */
    public static final int DECLINED = -1;

    /** The bits of a context's address, below its generation. */
    private static final int ADDRESS_BITS = 48;

    private FastCalls() {
    }

    /** @hidden */
    public static int cuLaunchKernel(CUfunction f, int gridDimX, int gridDimY, int gridDimZ, int blockDimX,
        int blockDimY, int blockDimZ, int sharedMemBytes, CUstream hStream, Pointer kernelParams, Pointer extra) {
        KernelArguments arguments = argumentsFor(f, extra);
        int count = arguments == null ? DECLINED : arguments.pack(kernelParams);
        if (count < 0 || !arePositive(gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ)) {
            return DECLINED;
        }
        return launch(valueOf(f), stampOf(f), gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ,
            sharedMemBytes, valueOf(hStream), stampOf(hStream), arguments.address, count);
    }

    /** @hidden */
    public static int cuLaunchKernelEx(CUlaunchConfig config, CUfunction f, Pointer kernelParams, Pointer extra) {
        KernelArguments arguments = argumentsFor(f, extra);
        if (config == null || arguments == null || !arePositive(config.gridDimX, config.gridDimY, config.gridDimZ,
            config.blockDimX, config.blockDimY, config.blockDimZ)) {
            return DECLINED;
        }
        int numAttrs = config.numAttrs;
        CUstream stream = config.hStream;
        int count = arguments.pack(kernelParams);
        if (count < 0 || !LaunchAttributes.pack(config.attrs, numAttrs, arguments.packed)) {
            return DECLINED;
        }
        return launchWithAttributes(valueOf(f), stampOf(f), config.gridDimX, config.gridDimY, config.gridDimZ,
            config.blockDimX, config.blockDimY, config.blockDimZ, config.sharedMemBytes, valueOf(stream),
            stampOf(stream), arguments.address + KernelArguments.ATTRIBUTES, numAttrs, arguments.address, count);
    }

    /** Null declines. What is known of a kernel's parameters holds only for our own kernels. */
    private static KernelArguments argumentsFor(CUfunction f, Pointer extra) {
        return f != null && extra == null && NativePointerObject.isIssued(f) ? KernelArguments.ofThisThread() : null;
    }

    private static boolean arePositive(int gridX, int gridY, int gridZ, int blockX, int blockY, int blockZ) {
        return gridX > 0 && gridY > 0 && gridZ > 0 && blockX > 0 && blockY > 0 && blockZ > 0;
    }

    /** @hidden */
    public static int cuCtxGetCurrent(CUcontext pctx) {
        long context = pctx == null ? 0 : currentContext();
        if (context == 0) {
            return DECLINED;
        }
        NativePointerObject.issue(pctx, context & (1L << ADDRESS_BITS) - 1, (int) (context >>> ADDRESS_BITS));
        return 0;
    }

    /** @hidden */
    public static int cuEventRecord(CUevent hEvent, CUstream hStream) {
        return hEvent == null ? DECLINED : record(valueOf(hEvent), stampOf(hEvent), valueOf(hStream), stampOf(hStream));
    }

    /** @hidden */
    public static int cudaGetDevice(int[] device) {
        int current = device == null || device.length == 0 ? DECLINED : currentDevice();
        if (current == DECLINED) {
            return DECLINED;
        }
        device[0] = current;
        return 0;
    }

    /** @hidden */
    public static int cuMemcpyHtoDAsync(CUdeviceptr dstDevice, Pointer srcHost, long ByteCount, CUstream hStream) {
        return copy(true, dstDevice, srcHost, ByteCount, hStream);
    }

    /** @hidden */
    public static int cuMemcpyDtoHAsync(Pointer dstHost, CUdeviceptr srcDevice, long ByteCount, CUstream hStream) {
        return copy(false, srcDevice, dstHost, ByteCount, hStream);
    }

    private static int copy(boolean up, Pointer device, Pointer host, long bytes, CUstream stream) {
        if (valueOf(device) == 0 || host == null || !Pointer.isBlock(host) || Pointer.elementsOf(host) != null) {
            return DECLINED;
        }
        return copyBlock(up, valueOf(device), stampOf(device), Pointer.offsetOf(device), valueOf(host), stampOf(host),
            Pointer.bufferOf(host).capacity(), Pointer.offsetOf(host), bytes, valueOf(stream), stampOf(stream));
    }

    /** The size of the pinned or managed memory behind a pointer, or -1 if it was freed. */
    static long blockLengthOf(Pointer block) {
        return blockLength(valueOf(block), stampOf(block), Pointer.bufferOf(block).capacity());
    }

    /** @hidden */
    public static long valueOf(NativePointerObject handle) {
        return handle == null ? 0 : NativePointerObject.valueOf(handle);
    }

    /** @hidden */
    public static int stampOf(NativePointerObject handle) {
        return handle == null ? 0 : NativePointerObject.stampOf(handle);
    }

    private static native int launch(long function, int functionStamp, int gridDimX, int gridDimY, int gridDimZ,
        int blockDimX, int blockDimY, int blockDimZ, int sharedMemBytes, long stream, int streamStamp, long packed,
        int count);

    private static native int launchWithAttributes(long function, int functionStamp, int gridDimX, int gridDimY,
        int gridDimZ, int blockDimX, int blockDimY, int blockDimZ, int sharedMemBytes, long stream, int streamStamp,
        long attributes, int numAttrs, long packed, int count);

    private static native int copyBlock(boolean up, long device, int deviceStamp, long deviceOffset, long block,
        int blockStamp, int capacity, long offset, long bytes, long stream, int streamStamp);

    private static native int record(long event, int eventStamp, long stream, int streamStamp);

    private static native long currentContext();

    private static native int currentDevice();

    private static native long blockLength(long address, int stamp, int capacity);

    static native ByteBuffer bufferOver(long address, int length);
}
