import static org.bytedeco.cuda.global.cudart.cuCtxGetCurrent;
import static org.bytedeco.cuda.global.cudart.cuCtxSetCurrent;
import static org.bytedeco.cuda.global.cudart.cuCtxSynchronize;
import static org.bytedeco.cuda.global.cudart.cuDeviceGet;
import static org.bytedeco.cuda.global.cudart.cuDevicePrimaryCtxRetain;
import static org.bytedeco.cuda.global.cudart.cuEventCreate;
import static org.bytedeco.cuda.global.cudart.cuEventRecord;
import static org.bytedeco.cuda.global.cudart.cuInit;
import static org.bytedeco.cuda.global.cudart.cuLaunchKernel;
import static org.bytedeco.cuda.global.cudart.cuMemAlloc;
import static org.bytedeco.cuda.global.cudart.cuMemAllocHost;
import static org.bytedeco.cuda.global.cudart.cuMemcpyDtoH;
import static org.bytedeco.cuda.global.cudart.cuMemcpyHtoD;
import static org.bytedeco.cuda.global.cudart.cuMemcpyHtoDAsync;
import static org.bytedeco.cuda.global.cudart.cuModuleGetFunction;
import static org.bytedeco.cuda.global.cudart.cuModuleLoadData;
import static org.bytedeco.cuda.global.cudart.cuStreamCreate;
import static org.bytedeco.cuda.global.cudart.cudaGetDevice;

import java.io.IOException;
import jcuda.benchmarks.Workloads;
import org.bytedeco.cuda.cudart.CUctx_st;
import org.bytedeco.cuda.cudart.CUevent_st;
import org.bytedeco.cuda.cudart.CUfunc_st;
import org.bytedeco.cuda.cudart.CUmod_st;
import org.bytedeco.cuda.cudart.CUstream_st;
import org.bytedeco.cuda.global.cudart;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.javacpp.LongPointer;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.PointerPointer;

/** The workloads in JavaCPP's API, at their fastest: native parameter lists and staging memory are made once. */
public final class JavaCppWorkloads extends Workloads {
    private final CUmod_st module = new CUmod_st();
    private final LongPointer device = new LongPointer(1);
    private IntPointer staging;

    public static void main(String[] arguments) throws IOException {
        new JavaCppWorkloads().run(arguments);
    }

    private static void check(int status) {
        if (status != 0) {
            throw new IllegalStateException("CUDA returned " + status);
        }
    }

    @Override
    protected void start(byte[] ptx) {
        int[] ordinal = new int[1];
        CUctx_st context = new CUctx_st();
        check(cuInit(0));
        check(cuDeviceGet(ordinal, 0));
        check(cuDevicePrimaryCtxRetain(context, ordinal[0]));
        check(cuCtxSetCurrent(context));
        check(cuModuleLoadData(module, new BytePointer(ptx)));
    }

    @Override
    protected void synchronize() {
        check(cuCtxSynchronize());
    }

    @Override
    protected void first() {
        launcher("launch4", 4, null).run();
    }

    private Runnable launcher(String name, int count, CUstream_st stream) {
        CUfunc_st kernel = new CUfunc_st();
        check(cuModuleGetFunction(kernel, module, name));
        PointerPointer<LongPointer> parameters = new PointerPointer<>(count);
        for (int index = 0; index < count; index++) {
            parameters.put(index, device);
        }
        return () -> check(cuLaunchKernel(kernel, 1, 1, 1, 32, 1, 1, 0, stream, parameters, null));
    }

    @Override
    protected void calls(boolean onGpu) {
        CUstream_st stream = new CUstream_st();
        CUevent_st event = new CUevent_st();
        CUctx_st context = new CUctx_st();
        Pointer pinned = new Pointer();
        IntPointer ordinal = new IntPointer(1);
        check(cuStreamCreate(stream, cudart.CU_STREAM_NON_BLOCKING));
        check(cuEventCreate(event, cudart.CU_EVENT_DISABLE_TIMING));
        check(cuMemAlloc(device, 256));
        check(cuMemAllocHost(pinned, 256));
        long address = device.get();

        call("cuCtxGetCurrent", () -> check(cuCtxGetCurrent(context)));
        if (onGpu) {
            call("cudaGetDevice", () -> check(cudaGetDevice(ordinal)));
        }
        call("cuEventRecord", () -> check(cuEventRecord(event, stream)));
        call("launch, 4 parameters", launcher("launch4", 4, stream));
        call("launch, 12 parameters", launcher("launch12", 12, stream));
        call("async upload, 256 B pinned", () -> check(cuMemcpyHtoDAsync(address, pinned, 256, stream)));
    }

    @Override
    protected void upload(int[] values) {
        if (staging == null) {
            staging = new IntPointer(LARGEST / Integer.BYTES);
            check(cuMemAlloc(device, LARGEST));
        }
        check(cuMemcpyHtoD(device.get(), staging.put(values), (long) values.length * Integer.BYTES));
    }

    @Override
    protected void download(int[] values) {
        check(cuMemcpyDtoH(staging, device.get(), (long) values.length * Integer.BYTES));
        staging.get(values);
    }
}
