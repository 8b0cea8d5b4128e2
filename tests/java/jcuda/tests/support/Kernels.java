package jcuda.tests.support;

import static jcuda.driver.JCudaDriver.cuCtxGetCurrent;
import static jcuda.driver.JCudaDriver.cuCtxGetId;
import static jcuda.driver.JCudaDriver.cuLaunchKernel;
import static jcuda.driver.JCudaDriver.cuModuleGetFunction;
import static jcuda.driver.JCudaDriver.cuModuleLoadData;
import static jcuda.nvrtc.JNvrtc.nvrtcCompileProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcCreateProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcDestroyProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcGetPTX;
import static jcuda.nvrtc.JNvrtc.nvrtcGetProgramLog;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.longOf;
import static jcuda.tests.support.Outputs.stringOf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import jcuda.CudaException;
import jcuda.NativePointerObject;
import jcuda.Pointer;
import jcuda.driver.CUcontext;
import jcuda.driver.CUfunction;
import jcuda.driver.CUmodule;
import jcuda.driver.CUstream;
import jcuda.nvrtc.nvrtcProgram;

/** Kernels from CUDA C or PTX. Each text is compiled once, and loaded once into each context. */
public final class Kernels {
    /** The first lines of a PTX module that every supported driver accepts. */
    public static final String PTX_HEADER = ".version 7.0\n.target sm_52\n.address_size 64\n";

    private static final Map<List<Object>, String> PTX = new ConcurrentHashMap<>();
    private static final Map<List<Object>, CUmodule> MODULES = new ConcurrentHashMap<>();

    private Kernels() {
    }

    /** An {@code extern "C"} kernel of CUDA C source. */
    public static CUfunction compile(String source, String name, String... options) {
        return fromPtx(ptx(source, options), name);
    }

    /** An entry of a whole PTX module. */
    public static CUfunction fromPtx(String ptx, String name) {
        return function(module(ptx), name);
    }

    public static CUfunction function(CUmodule module, String name) {
        return filled(new CUfunction(), function -> cuModuleGetFunction(function, module, name));
    }

    /** The shared module of this PTX in the current context. Do not unload it. */
    public static CUmodule module(String ptx) {
        CUcontext context = filled(new CUcontext(), current -> cuCtxGetCurrent(current));
        List<Object> key = Arrays.asList(longOf(id -> cuCtxGetId(context, id)), ptx);
        return MODULES.computeIfAbsent(key, absent -> filled(new CUmodule(), module -> cuModuleLoadData(module, ptx)));
    }

    /** What NVRTC makes of the source for the device's architecture, unless an option names another. */
    public static String ptx(String source, String... options) {
        List<String> all = new ArrayList<>(Arrays.asList(options));
        if (all.stream().noneMatch(option -> option.startsWith("--gpu-architecture"))) {
            all.add("--gpu-architecture=compute_" + Device.architecture());
        }
        return PTX.computeIfAbsent(Arrays.asList(source, all), absent -> runNvrtc(source, all.toArray(new String[0])));
    }

    /** Launches a one-dimensional grid on the default stream. */
    public static void launch(CUfunction kernel, int blocks, int threads, Object... arguments) {
        launch(null, kernel, blocks, threads, arguments);
    }

    public static void launch(CUstream stream, CUfunction kernel, int blocks, int threads, Object... arguments) {
        cuLaunchKernel(kernel, blocks, 1, 1, threads, 1, 1, 0, stream, parameters(arguments), null);
    }

    /** A parameter list of ints, longs, floats, doubles, pointers, handles, and byte arrays for structs. */
    public static Pointer parameters(Object... arguments) {
        return Pointer.to(Arrays.stream(arguments).map(Kernels::parameter).toArray(Pointer[]::new));
    }

    private static Pointer parameter(Object value) {
        if (value instanceof Integer) {
            return Pointer.to(new int[] {(Integer) value});
        } else if (value instanceof Long) {
            return Pointer.to(new long[] {(Long) value});
        } else if (value instanceof Float) {
            return Pointer.to(new float[] {(Float) value});
        } else if (value instanceof Double) {
            return Pointer.to(new double[] {(Double) value});
        } else if (value instanceof byte[]) {
            return Pointer.to((byte[]) value);
        }
        return Pointer.to((NativePointerObject) value);
    }

    private static String runNvrtc(String source, String[] options) {
        nvrtcProgram program = new nvrtcProgram();
        nvrtcCreateProgram(program, source, null, 0, null, null);
        try {
            nvrtcCompileProgram(program, options.length, options);
            return stringOf(ptx -> nvrtcGetPTX(program, ptx));
        } catch (CudaException e) {
            throw new AssertionError(stringOf(log -> nvrtcGetProgramLog(program, log)), e);
        } finally {
            nvrtcDestroyProgram(program);
        }
    }
}
