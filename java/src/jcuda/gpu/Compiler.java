package jcuda.gpu;

import static jcuda.nvrtc.JNvrtc.nvrtcAddNameExpression;
import static jcuda.nvrtc.JNvrtc.nvrtcCompileProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcCreateProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcDestroyProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcGetCUBIN;
import static jcuda.nvrtc.JNvrtc.nvrtcGetCUBINSize;
import static jcuda.nvrtc.JNvrtc.nvrtcGetLoweredName;
import static jcuda.nvrtc.JNvrtc.nvrtcGetNumSupportedArchs;
import static jcuda.nvrtc.JNvrtc.nvrtcGetPTX;
import static jcuda.nvrtc.JNvrtc.nvrtcGetProgramLog;
import static jcuda.nvrtc.JNvrtc.nvrtcGetSupportedArchs;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jcuda.internal.NvrtcFiles;
import jcuda.nvrtc.nvrtcProgram;
import jcuda.nvrtc.nvrtcResult;

/** One run of NVRTC. */
final class Compiler {
    /** An instance of this template has a type in its mangled name, which is how the compiler is made to spell one. */
    private static final String SPELLER = "jcuda_signature";

    private final Device device;
    private final Unit unit;
    private final List<String> expressions;
    private final nvrtcProgram program = new nvrtcProgram();

    Compiler(Device device, Unit unit, List<String> expressions) {
        this.device = device;
        this.unit = unit;
        this.expressions = expressions;
    }

    /** The expression whose symbol {@link #parametersIn} reads. */
    static String signatureOf(String kernel) {
        return SPELLER + "<decltype(&" + kernel + ")>";
    }

    static List<String> parametersIn(String signatureSymbol) {
        String text = Natives.demangle(signatureSymbol);
        return text == null ? null : CppName.parametersOf(CppName.nameOf(text));
    }

    static boolean isOurs(String kernel) {
        return kernel.contains(SPELLER);
    }

    /** All that the result depends on; null if that is not known. */
    List<String> inputs() {
        if (!unit.isComplete()) {
            return null;
        }
        List<String> inputs = new ArrayList<>(Arrays.asList(NvrtcFiles.fingerprint(),
            (device.isCpu() ? "compute_" : "sm_") + device.limits.architecture, unit.source.place.name, unit.text));
        unit.source.options.forEach(option -> inputs.add("option " + option));
        expressions.forEach(expression -> inputs.add("expression " + expression));
        unit.headers.forEach((name, text) -> inputs.addAll(Arrays.asList("header " + name, text)));
        return inputs;
    }

    Binary run() {
        Object event = Activity.COMPILE.begin();
        String text = expressions.isEmpty() ? unit.text
            : unit.text + "\n\ntemplate <class T> __global__ void " + SPELLER + "() {}\n";
        try {
            require(() -> nvrtcCreateProgram(program, text, unit.source.place.name, unit.headers.size(),
                unit.headers.values().toArray(new String[0]), unit.headers.keySet().toArray(new String[0])));
        } catch (UnsatisfiedLinkError e) {
            throw new GpuException(e.getMessage(), GpuException.NO_CODE, e);
        }
        try {
            Binary binary = compile();
            Activity.COMPILE.end(event, device, unit.source.toString(), binary.code.length);
            return binary;
        } finally {
            Status.of(() -> nvrtcDestroyProgram(program));
        }
    }

    private Binary compile() {
        expressions.forEach(expression -> require(() -> nvrtcAddNameExpression(program, expression)));
        String[] options = options().toArray(new String[0]);
        int status = Status.of(() -> nvrtcCompileProgram(program, options.length, options));
        String[] log = {""};
        require(() -> nvrtcGetProgramLog(program, log));
        if (status != nvrtcResult.NVRTC_SUCCESS) {
            throw failure(status, log[0].trim());
        }
        Map<String, String> symbols = new HashMap<>();
        for (String expression : expressions) {
            String[] symbol = {null};
            require(() -> nvrtcGetLoweredName(program, expression, symbol));
            symbols.put(expression, symbol[0]);
        }
        String[] ptx = {""};
        long[] cubinSize = {0};
        require(() -> nvrtcGetPTX(program, ptx));
        require(() -> nvrtcGetCUBINSize(program, cubinSize));
        byte[] code = cubinSize[0] == 0 ? ptx[0].getBytes(StandardCharsets.UTF_8) : new byte[(int) cubinSize[0]];
        if (cubinSize[0] > 0) {
            require(() -> nvrtcGetCUBIN(program, code));
        }
        return new Binary(code, log[0].trim(), symbols, usesDeviceVariables(ptx[0]));
    }

    private List<String> options() {
        List<String> options = new ArrayList<>(unit.source.options);
        if (options.stream().noneMatch(option -> option.matches("(-arch|--gpu-architecture)\\b.*"))) {
            options.add("--gpu-architecture=" + architecture());
        }
        NvrtcFiles.includeFolders().forEach(folder -> options.add("-I" + folder));
        return options;
    }

    /** For a device that is newer than NVRTC, the driver compiles the newest PTX that NVRTC can write. */
    private String architecture() {
        int[] count = {0};
        require(() -> nvrtcGetNumSupportedArchs(count));
        int[] supported = new int[count[0]];
        require(() -> nvrtcGetSupportedArchs(supported));
        int own = device.limits.architecture;
        int best = Arrays.stream(supported).filter(architecture -> architecture <= own).max().orElseThrow(
            () -> new GpuException("The NVRTC in use is too new for " + device + ". Use one of CUDA 12, such as that "
                + "in jcuda-rs-nvrtc.", nvrtcResult.NVRTC_ERROR_INVALID_OPTION, null));
        return (best == own && !device.isCpu() ? "sm_" : "compute_") + best;
    }

    /** Strings, virtual tables and the compiler's own tables are global too, and headers declare many unused ones. */
    private static boolean usesDeviceVariables(String ptx) {
        Matcher variable = Pattern.compile("(?m)^(?:\\.\\w+ )?\\.global [^;=]*?(?<= )(?!__|_ZT)([A-Za-z_][\\w$]*)")
            .matcher(ptx);
        while (variable.find()) {
            if (Pattern.compile("\\b" + Pattern.quote(variable.group(1)) + "\\b").matcher(ptx).find(variable.end())) {
                return true;
            }
        }
        return false;
    }

    private void require(IntSupplier call) {
        int status = Status.of(call);
        if (status != nvrtcResult.NVRTC_SUCCESS) {
            throw failure(status, "");
        }
    }

    private GpuException failure(int status, String log) {
        boolean lacksHeaders = log.contains("open source file") && NvrtcFiles.includeFolders().isEmpty();
        return new GpuException("Could not compile " + unit.source + ": " + nvrtcResult.stringFor(status) + "."
            + (lacksHeaders ? " CUDA's headers were not found beside NVRTC; jcuda-rs-nvrtc has them." : ""),
            status, null, log);
    }
}
