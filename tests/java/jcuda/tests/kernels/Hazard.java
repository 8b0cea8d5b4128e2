package jcuda.tests.kernels;

import static jcuda.driver.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_GLOBAL;
import static jcuda.driver.JCudaDriver.cuCtxCreate;
import static jcuda.driver.JCudaDriver.cuCtxSynchronize;
import static jcuda.driver.JCudaDriver.cuEventCreate;
import static jcuda.driver.JCudaDriver.cuEventRecord;
import static jcuda.driver.JCudaDriver.cuGetErrorString;
import static jcuda.driver.JCudaDriver.cuGraphInstantiateWithFlags;
import static jcuda.driver.JCudaDriver.cuGraphLaunch;
import static jcuda.driver.JCudaDriver.cuMemAlloc;
import static jcuda.driver.JCudaDriver.cuMemFree;
import static jcuda.driver.JCudaDriver.cuMemcpyDtoDAsync;
import static jcuda.driver.JCudaDriver.cuMemsetD8;
import static jcuda.driver.JCudaDriver.cuStreamBeginCapture;
import static jcuda.driver.JCudaDriver.cuStreamCreate;
import static jcuda.driver.JCudaDriver.cuStreamEndCapture;
import static jcuda.driver.JCudaDriver.cuStreamWaitEvent;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.stringOf;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jcuda.CudaException;
import jcuda.driver.CUcontext;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUevent;
import jcuda.driver.CUfunction;
import jcuda.driver.CUgraph;
import jcuda.driver.CUgraphExec;
import jcuda.driver.CUresult;
import jcuda.driver.CUstream;
import jcuda.driver.JCudaDriver;
import jcuda.tests.support.Device;
import jcuda.tests.support.Kernels;

/** A program with one mistake, whose kernel is in hazards.cu, and what the CPU device must say about it. */
final class Hazard {
    static final String FIXED = "_fixed";
    static final String NO_ERROR = "none";

    private static final String VERDICT = "verdict";
    private static final String IN_KERNEL = "data race: no barrier, fence or atomic orders";
    private static final String IN_STREAMS = "data race: nothing orders";
    private static final String UNWRITTEN = "never written";

    static final List<Hazard> ALL = Arrays.asList(
        new Hazard("missingBarrier", IN_KERNEL),
        new Hazard("tileOverwritten", IN_KERNEL),
        new Hazard("sharedCounter", IN_KERNEL),
        new Hazard("lateZeroing", IN_KERNEL),
        new Hazard("globalWithinBlock", IN_KERNEL),
        new Hazard("globalCounter", IN_KERNEL),
        new Hazard("stencilInPlace", IN_KERNEL),
        new Hazard("lastBlockUnfenced", IN_KERNEL),
        new Hazard("lockUnfenced", IN_KERNEL),
        new Hazard("atomicOfOneBlock", IN_KERNEL),
        new Hazard("streamsWithoutEvent", IN_STREAMS, Run::launchInBothStreams),
        new Hazard("copyWithoutEvent", IN_STREAMS, Run::launchAndCopy),
        new Hazard("graphWithoutEdge", IN_STREAMS, Run::captureBothStreams),
        new Hazard("sumIntoNewMemory", UNWRITTEN),
        new Hazard("binsNotZeroed", UNWRITTEN),
        new Hazard("barrierInBranch", "only a part of the block reaches this barrier"),
        new Hazard("maskWithoutOwnLane", "leaves out lane 16, which runs the instruction"),
        new Hazard("maskWithoutSourceLane", "leaves out lane 16, which the shuffle reads"),
        new Hazard("useAfterFree", "use after free", Run::launchAfterFree));

    final String name;
    final String finding;
    private final Consumer<Run> program;

    private Hazard(String name, String finding) {
        this(name, finding, run -> run.launch(null));
    }

    private Hazard(String name, String finding, Consumer<Run> program) {
        this.name = name;
        this.finding = finding;
        this.program = program;
    }

    @Override
    public String toString() {
        return name;
    }

    static String[] kernels() {
        return ALL.stream().flatMap(hazard -> Stream.of(hazard.name + FIXED, hazard.name)).toArray(String[]::new);
    }

    /** The error of each kernel's program, from what {@link #main} printed. */
    static Map<String, String> verdictsIn(String output) {
        Map<String, String> verdicts = new HashMap<>();
        for (Matcher line = Pattern.compile(VERDICT + " (\\w+) (.*)").matcher(output); line.find();) {
            verdicts.put(line.group(1), line.group(2));
        }
        return verdicts;
    }

    /** Runs the programs of these kernels. On a GPU it ends at the first error, which spoils the whole process. */
    public static void main(String[] kernels) {
        Device.makeCurrent();
        String ptx = Kernels.ptx(Launch.source("hazards.cu"), "-lineinfo");
        for (String kernel : kernels) {
            Hazard hazard = ALL.stream().filter(it -> it.name.equals(kernel.replace(FIXED, ""))).findAny().get();
            String error = errorOf(() -> hazard.program.accept(new Run(ptx, kernel)));
            System.out.println(String.join(" ", VERDICT, kernel, error));
            if (!error.equals(NO_ERROR)) {
                if (!Device.isCpu()) {
                    return;
                }
                cuCtxCreate(new CUcontext(), 0, Device.handle());
            }
        }
    }

    private static String errorOf(Runnable program) {
        try {
            program.run();
            cuCtxSynchronize();
            return NO_ERROR;
        } catch (CudaException e) {
            JCudaDriver.setExceptionsEnabled(false);
            int status = cuCtxSynchronize();
            JCudaDriver.setExceptionsEnabled(true);
            return CUresult.stringFor(status) + " " + stringOf(text -> cuGetErrorString(status, text));
        }
    }

    /** What one program works with. It ends with the process. */
    private static final class Run {
        private static final int BYTES = 4096 * Integer.BYTES;

        private final CUfunction kernel;
        private final boolean fixed;
        private final CUdeviceptr data = zeroed();
        private final CUdeviceptr fresh = filled(new CUdeviceptr(), memory -> cuMemAlloc(memory, BYTES));
        private final CUstream first = filled(new CUstream(), stream -> cuStreamCreate(stream, 0));
        private final CUstream second = filled(new CUstream(), stream -> cuStreamCreate(stream, 0));

        Run(String ptx, String name) {
            kernel = Kernels.fromPtx(ptx, name);
            fixed = name.endsWith(FIXED);
        }

        void launch(CUstream stream) {
            Kernels.launch(stream, kernel, 4, 128, data, fresh);
        }

        void launchInBothStreams() {
            launchInFirstStream();
            launch(second);
        }

        void launchAndCopy() {
            launchInFirstStream();
            cuMemcpyDtoDAsync(fresh, data, BYTES, second);
        }

        void captureBothStreams() {
            cuStreamBeginCapture(first, CU_STREAM_CAPTURE_MODE_GLOBAL);
            order(first, second);
            launchInBothStreams();
            order(second, first);
            CUgraph graph = filled(new CUgraph(), captured -> cuStreamEndCapture(first, captured));
            cuGraphLaunch(filled(new CUgraphExec(), made -> cuGraphInstantiateWithFlags(made, graph, 0)), first);
        }

        /** A driver gives the new allocation the address of the old one. */
        void launchAfterFree() {
            cuMemFree(data);
            CUdeviceptr successor = zeroed();
            Kernels.launch(kernel, 4, 128, fixed ? successor : data, fresh);
        }

        private void launchInFirstStream() {
            launch(first);
            if (fixed) {
                order(first, second);
            }
        }

        private static void order(CUstream earlier, CUstream later) {
            CUevent event = filled(new CUevent(), made -> cuEventCreate(made, 0));
            cuEventRecord(event, earlier);
            cuStreamWaitEvent(later, event, 0);
        }

        private static CUdeviceptr zeroed() {
            CUdeviceptr memory = filled(new CUdeviceptr(), made -> cuMemAlloc(made, BYTES));
            cuMemsetD8(memory, (byte) 0, BYTES);
            return memory;
        }
    }
}
