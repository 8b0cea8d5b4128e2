import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import jcuda.benchmarks.Workloads;

/**
 * The workloads through Java 25's foreign functions, at their fastest and with no checks: parameter lists are made
 * once, and an array goes to CUDA in place, which holds up the collector for the whole copy.
 */
@SuppressWarnings("restricted")
public final class ForeignWorkloads extends Workloads {
    private static final Arena MEMORY = Arena.global();
    private static final SymbolLookup CUDA = SymbolLookup.libraryLookup("libcuda.so.1", MEMORY)
        .or(name -> SymbolLookup.libraryLookup("libcudart.so.12", MEMORY).find(name));

    private static final MethodHandle GET_CONTEXT = function("cuCtxGetCurrent", false, JAVA_LONG);
    private static final MethodHandle GET_DEVICE = function("cudaGetDevice", false, JAVA_LONG);
    private static final MethodHandle SYNCHRONIZE = function("cuCtxSynchronize", false);
    private static final MethodHandle RECORD = function("cuEventRecord", false, JAVA_LONG, JAVA_LONG);
    private static final MethodHandle LAUNCH = function("cuLaunchKernel", false, JAVA_LONG, JAVA_INT, JAVA_INT,
        JAVA_INT, JAVA_INT, JAVA_INT, JAVA_INT, JAVA_INT, JAVA_LONG, JAVA_LONG, JAVA_LONG);
    private static final MethodHandle SEND =
        function("cuMemcpyHtoDAsync_v2", false, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG);
    private static final MethodHandle UPLOAD = function("cuMemcpyHtoD_v2", true, JAVA_LONG, ADDRESS, JAVA_LONG);
    private static final MethodHandle DOWNLOAD = function("cuMemcpyDtoH_v2", true, ADDRESS, JAVA_LONG, JAVA_LONG);

    private final MemorySegment output = MEMORY.allocate(JAVA_LONG);
    private long module;
    private long largest;

    private interface Call {
        int status() throws Throwable;
    }

    public static void main(String[] arguments) throws IOException {
        new ForeignWorkloads().run(arguments);
    }

    private static MethodHandle function(String name, boolean takesArrays, MemoryLayout... parameters) {
        Linker.Option[] options =
            takesArrays ? new Linker.Option[] {Linker.Option.critical(true)} : new Linker.Option[0];
        FunctionDescriptor prototype = FunctionDescriptor.of(JAVA_INT, parameters);
        return Linker.nativeLinker().downcallHandle(CUDA.findOrThrow(name), prototype, options);
    }

    private static void check(Call call) {
        try {
            if (call.status() != 0) {
                throw new IllegalStateException("CUDA returned an error");
            }
        } catch (Throwable failure) {
            throw new AssertionError(failure);
        }
    }

    /** Calls a function outside the timings. Every argument travels in a whole register. */
    private static void setUp(String name, long... arguments) {
        MemoryLayout[] parameters = new MemoryLayout[arguments.length];
        Arrays.fill(parameters, JAVA_LONG);
        MethodHandle function = function(name, false, parameters);
        check(() -> (int) function.invokeWithArguments(Arrays.stream(arguments).boxed().toList()));
    }

    private long make(String name, long... arguments) {
        long[] all = new long[1 + arguments.length];
        all[0] = output.address();
        System.arraycopy(arguments, 0, all, 1, arguments.length);
        setUp(name, all);
        return output.get(JAVA_LONG, 0);
    }

    @Override
    protected void start(byte[] ptx) {
        setUp("cuInit", 0);
        setUp("cuCtxSetCurrent", make("cuDevicePrimaryCtxRetain", make("cuDeviceGet", 0)));
        module = make("cuModuleLoadData", MEMORY.allocateFrom(JAVA_BYTE, ptx).address());
    }

    @Override
    protected void synchronize() {
        check(() -> (int) SYNCHRONIZE.invokeExact());
    }

    @Override
    protected void first() {
        launcher("launch4", 4, 0).run();
    }

    private Runnable launcher(String name, int count, long stream) {
        long kernel = make("cuModuleGetFunction", module, MEMORY.allocateFrom(name).address());
        long[] addresses = new long[count];
        Arrays.fill(addresses, output.address());
        long list = MEMORY.allocateFrom(JAVA_LONG, addresses).address();
        return () -> check(() -> (int) LAUNCH.invokeExact(kernel, 1, 1, 1, 32, 1, 1, 0, stream, list, 0L));
    }

    @Override
    protected void calls(boolean onGpu) {
        long stream = make("cuStreamCreate", 1);
        long event = make("cuEventCreate", 2);
        long device = make("cuMemAlloc_v2", 256);
        long pinned = make("cuMemAllocHost_v2", 256);
        long result = output.address();

        call("cuCtxGetCurrent", () -> check(() -> (int) GET_CONTEXT.invokeExact(result)));
        if (onGpu) {
            call("cudaGetDevice", () -> check(() -> (int) GET_DEVICE.invokeExact(result)));
        }
        call("cuEventRecord", () -> check(() -> (int) RECORD.invokeExact(event, stream)));
        call("launch, 4 parameters", launcher("launch4", 4, stream));
        call("launch, 12 parameters", launcher("launch12", 12, stream));
        call("async upload, 256 B pinned", () -> check(() -> (int) SEND.invokeExact(device, pinned, 256L, stream)));
    }

    @Override
    protected void upload(int[] values) {
        largest = largest == 0 ? make("cuMemAlloc_v2", LARGEST) : largest;
        MemorySegment array = MemorySegment.ofArray(values);
        check(() -> (int) UPLOAD.invokeExact(largest, array, array.byteSize()));
    }

    @Override
    protected void download(int[] values) {
        MemorySegment array = MemorySegment.ofArray(values);
        check(() -> (int) DOWNLOAD.invokeExact(array, largest, array.byteSize()));
    }
}
