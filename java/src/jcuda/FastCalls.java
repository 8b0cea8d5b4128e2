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

    private FastCalls() {
    }

    /** @hidden */
    public static int cuLaunchKernel(CUfunction f, int gridDimX, int gridDimY, int gridDimZ, int blockDimX,
        int blockDimY, int blockDimZ, int sharedMemBytes, CUstream hStream, Pointer kernelParams, Pointer extra) {
        if (f == null || extra != null) {
            return DECLINED;
        }
        KernelArguments arguments = KernelArguments.ofThisThread();
        int count = arguments.pack(kernelParams);
        if (count < 0) {
            return DECLINED;
        }
        return launch(valueOf(f), gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ, sharedMemBytes,
            valueOf(hStream), arguments.address, count);
    }

    /** @hidden */
    public static int cuLaunchKernelEx(CUlaunchConfig config, CUfunction f, Pointer kernelParams, Pointer extra) {
        if (config == null || f == null || extra != null) {
            return DECLINED;
        }
        int numAttrs = config.numAttrs;
        long attributes = LaunchAttributes.pack(config.attrs, numAttrs);
        KernelArguments arguments = KernelArguments.ofThisThread();
        int count = arguments.pack(kernelParams);
        if (attributes == LaunchAttributes.UNUSUAL || count < 0) {
            return DECLINED;
        }
        return launchWithAttributes(valueOf(f), config.gridDimX, config.gridDimY, config.gridDimZ, config.blockDimX,
            config.blockDimY, config.blockDimZ, config.sharedMemBytes, valueOf(config.hStream), attributes, numAttrs,
            arguments.address, count);
    }

    /** @hidden */
    public static int cuCtxGetCurrent(CUcontext pctx) {
        long context = pctx == null ? 0 : currentContext();
        if (context == 0) {
            return DECLINED;
        }
        NativePointerObject.issue(pctx, context);
        return 0;
    }

    /** @hidden */
    public static int cuEventRecord(CUevent hEvent, CUstream hStream) {
        return hEvent == null ? DECLINED : record(valueOf(hEvent), valueOf(hStream));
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
        return copyBlock(up, valueOf(device) + Pointer.offsetOf(device), valueOf(host),
            Pointer.bufferOf(host).capacity(), Pointer.offsetOf(host), bytes, valueOf(stream));
    }

    private static long valueOf(NativePointerObject handle) {
        return handle == null ? 0 : NativePointerObject.valueOf(handle);
    }

    private static native int launch(long function, int gridDimX, int gridDimY, int gridDimZ, int blockDimX,
        int blockDimY, int blockDimZ, int sharedMemBytes, long stream, long packed, int count);

    private static native int launchWithAttributes(long function, int gridDimX, int gridDimY, int gridDimZ,
        int blockDimX, int blockDimY, int blockDimZ, int sharedMemBytes, long stream, long attributes, int numAttrs,
        long packed, int count);

    private static native int copyBlock(boolean up, long device, long block, int capacity, long offset, long bytes,
        long stream);

    private static native int record(long event, long stream);

    private static native long currentContext();

    private static native int currentDevice();

    /** The size of the pinned or managed memory behind a buffer of this capacity, or -1 if it was freed. */
    static native long blockLength(long address, int capacity);

    static native ByteBuffer bufferOver(long address, int length);
}
