package jcuda.benchmarks;

import static jcuda.driver.JCudaDriver.cuCtxGetCurrent;
import static jcuda.driver.JCudaDriver.cuCtxSetCurrent;
import static jcuda.driver.JCudaDriver.cuCtxSynchronize;
import static jcuda.driver.JCudaDriver.cuDeviceGet;
import static jcuda.driver.JCudaDriver.cuDevicePrimaryCtxRetain;
import static jcuda.driver.JCudaDriver.cuEventCreate;
import static jcuda.driver.JCudaDriver.cuEventRecord;
import static jcuda.driver.JCudaDriver.cuInit;
import static jcuda.driver.JCudaDriver.cuLaunchKernel;
import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuMemAllocHost;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoH;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoDAsync;
import static jcuda.driver.JCudaDriver.cuModuleGetFunction;
import static jcuda.driver.JCudaDriver.cuModuleLoadData;
import static jcuda.driver.JCudaDriver.cuStreamCreate;

import java.io.IOException;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdevice;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUevent;
import jcuda.driver.CUevent_flags;
import jcuda.driver.CUfunction;
import jcuda.driver.CUmodule;
import jcuda.driver.CUstream;
import jcuda.driver.CUstream_flags;
import jcuda.driver.JCudaDriver;
import jcuda.runtime.JCuda;

/** The workloads in JCuda's API, written as its programs are: each launch builds its parameter list anew. */
public final class JCudaWorkloads extends Workloads {
    private static final int SIDE = 514;
    private static final int STEPS = 5000;

    private final CUmodule module = new CUmodule();
    private CUdeviceptr largest;
    /** Keeps the JIT from leaving out a list that nobody reads. */
    private Pointer lastList;

    public static void main(String[] arguments) throws IOException {
        new JCudaWorkloads().run(arguments);
    }

    @Override
    protected void start(byte[] ptx) {
        CUdevice device = new CUdevice();
        CUcontext context = new CUcontext();
        JCudaDriver.setExceptionsEnabled(true);
        cuInit(0);
        cuDeviceGet(device, 0);
        cuDevicePrimaryCtxRetain(context, device);
        cuCtxSetCurrent(context);
        cuModuleLoadData(module, ptx);
    }

    @Override
    protected void synchronize() {
        cuCtxSynchronize();
    }

    @Override
    protected void first() {
        Pointer zero = Pointer.to(new long[1]);
        cuLaunchKernel(kernel("launch4"), 1, 1, 1, 1, 1, 1, 0, null, Pointer.to(zero, zero, zero, zero), null);
    }

    @Override
    protected void calls(boolean onGpu) {
        CUstream stream = new CUstream();
        CUevent event = new CUevent();
        CUcontext context = new CUcontext();
        Pointer pinned = new Pointer();
        CUdeviceptr d = allocate(256);
        int[] ordinal = new int[1];
        cuStreamCreate(stream, CUstream_flags.CU_STREAM_NON_BLOCKING);
        cuEventCreate(event, CUevent_flags.CU_EVENT_DISABLE_TIMING);
        cuMemAllocHost(pinned, 256);

        call("cuCtxGetCurrent", () -> cuCtxGetCurrent(context));
        if (onGpu) {
            JCuda.setExceptionsEnabled(true);
            call("cudaGetDevice", () -> JCuda.cudaGetDevice(ordinal));
        }
        call("cuEventRecord", () -> cuEventRecord(event, stream));
        Supplier<Pointer> four = () -> Pointer.to(one(), Pointer.to(d), Pointer.to(d), Pointer.to(d));
        Supplier<Pointer> twelve = () -> Pointer.to(one(), one(), one(), one(), Pointer.to(new float[] {1}),
            Pointer.to(new double[] {1}), Pointer.to(d), Pointer.to(d), Pointer.to(d), Pointer.to(d), Pointer.to(d),
            Pointer.to(d));
        launches("launch, 4 parameters", kernel("launch4"), stream, four, onGpu);
        launches("launch, 12 parameters", kernel("launch12"), stream, twelve, onGpu);
        Runnable upload = () -> cuMemcpyHtoDAsync(d, pinned, 256, stream);
        call("async upload, 256 B pinned", upload);
        if (onGpu) {
            pair("async upload, 256 B pinned", upload, InC.uploads(d, pinned, 256, stream));
        } else {
            int[] values = new int[1024];
            call("upload 4 KiB", () -> upload(values));
        }
    }

    /**
     * With a list that is built once, what remains is the binding's share. With one that is built and ignored, before a
     * bare JNI call of C's launch, what remains is the program's, which no binding can save.
     */
    private void launches(String name, CUfunction kernel, CUstream stream, Supplier<Pointer> list, boolean onGpu) {
        Pointer built = list.get();
        Runnable anew = () -> cuLaunchKernel(kernel, 1, 1, 1, 32, 1, 1, 0, stream, list.get(), null);
        Runnable reusing = () -> cuLaunchKernel(kernel, 1, 1, 1, 32, 1, 1, 0, stream, built, null);
        call(name, anew);
        if (onGpu) {
            IntUnaryOperator inC = InC.launches(kernel, stream);
            pair(name, anew, inC);
            pair(name + ", list reused", reusing, inC);
            pair(name + ", no binding", () -> {
                lastList = list.get();
                inC.applyAsInt(1);
            }, inC);
        } else {
            call(name + ", list reused", reusing);
        }
    }

    @Override
    protected void upload(int[] values) {
        largest = largest == null ? allocate(LARGEST) : largest;
        cuMemcpyHtoD(largest, Pointer.to(values), (long) values.length * Sizeof.INT);
    }

    @Override
    protected void download(int[] values) {
        cuMemcpyDtoH(Pointer.to(values), largest, (long) values.length * Sizeof.INT);
    }

    /** Heat spreads into a square plate from its top edge: two uploads, thousands of small launches, a download. */
    @Override
    protected void solver() {
        float[] cells = new float[SIDE * SIDE];
        long bytes = (long) cells.length * Sizeof.FLOAT;
        CUdeviceptr[] grids = {allocate(bytes), allocate(bytes)};
        CUfunction relax = kernel("relax");
        Runnable solve = () -> {
            Arrays.fill(cells, 0);
            Arrays.fill(cells, 0, SIDE, 1);
            cuMemcpyHtoD(grids[0], Pointer.to(cells), bytes);
            cuMemcpyHtoD(grids[1], Pointer.to(cells), bytes);
            for (int step = 0; step < STEPS; step++) {
                Pointer parameters = Pointer.to(Pointer.to(grids[step % 2]), Pointer.to(grids[1 - step % 2]),
                    Pointer.to(new int[] {SIDE}), Pointer.to(new float[] {0.25f}));
                cuLaunchKernel(relax, SIDE - 2, 1, 1, SIDE - 2, 1, 1, 0, null, parameters, null);
            }
            cuMemcpyDtoH(Pointer.to(cells), grids[STEPS % 2], bytes);
        };
        report("solver", median(10, 9, solve, () -> { }) / 1e6, "ms");
        report("solver's result", cells[20 * SIDE + SIDE / 2], "check");
    }

    @Override
    protected void sweep(byte[] ptx) {
        new CallSweep(module, ptx).run();
        new CopySweep().run();
    }

    private static Pointer one() {
        return Pointer.to(new int[] {1});
    }

    private static CUdeviceptr allocate(long bytes) {
        CUdeviceptr memory = new CUdeviceptr();
        cuMemAlloc(memory, bytes);
        return memory;
    }

    private CUfunction kernel(String name) {
        CUfunction function = new CUfunction();
        cuModuleGetFunction(function, module, name);
        return function;
    }
}
