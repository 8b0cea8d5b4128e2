package jcuda.tests.behaviour;

import static jcuda.driver.JCudaDriver.cuModuleLoadData;
import static jcuda.nvrtc.JNvrtc.nvrtcAddNameExpression;
import static jcuda.nvrtc.JNvrtc.nvrtcCompileProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcCreateProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcDestroyProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcGetCUBIN;
import static jcuda.nvrtc.JNvrtc.nvrtcGetErrorString;
import static jcuda.nvrtc.JNvrtc.nvrtcGetLTOIR;
import static jcuda.nvrtc.JNvrtc.nvrtcGetLoweredName;
import static jcuda.nvrtc.JNvrtc.nvrtcGetOptiXIR;
import static jcuda.nvrtc.JNvrtc.nvrtcGetPTX;
import static jcuda.nvrtc.JNvrtc.nvrtcGetPTXSize;
import static jcuda.nvrtc.JNvrtc.nvrtcGetProgramLog;
import static jcuda.nvrtc.JNvrtc.nvrtcGetProgramLogSize;
import static jcuda.nvrtc.JNvrtc.nvrtcGetSupportedArchs;
import static jcuda.nvrtc.JNvrtc.nvrtcVersion;
import static jcuda.nvrtc.nvrtcResult.NVRTC_ERROR_INVALID_OPTION;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;
import static jcuda.tests.support.Outputs.stringOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import jcuda.Sizeof;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUmodule;
import jcuda.nvrtc.JNvrtc;
import jcuda.nvrtc.nvrtcProgram;
import jcuda.tests.support.Device;
import jcuda.tests.support.Expect;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsGpu;
import org.junit.jupiter.api.Test;

@NeedsDevice
class NvrtcTest {
    private static final String STORE = "extern \"C\" __global__ void store(int *out, int value) { *out = value; }";
    private static final byte[] ELF_MAGIC = {0x7f, 'E', 'L', 'F'};

    private final nvrtcProgram program = new nvrtcProgram();

    @Test
    void versionIsOneThatIsSupported() {
        int[] major = new int[1];
        assertTrue(intOf(minor -> nvrtcVersion(major, minor)) >= 0);
        assertTrue(major[0] >= 11, "NVRTC " + major[0]);
    }

    @Test
    void listsItsArchitecturesInOrderAndLeavesTheRestOfTheArray() {
        int count = intOf(JNvrtc::nvrtcGetNumSupportedArchs);
        int[] listed = filled(new int[count + 2], JNvrtc::nvrtcGetSupportedArchs);
        assertTrue(IntStream.range(1, count).allMatch(i -> listed[i - 1] < listed[i]), Arrays.toString(listed));
        assertTrue(IntStream.of(listed).anyMatch(architecture -> architecture == 80));
        assertArrayEquals(new int[2], Arrays.copyOfRange(listed, count, count + 2));
        refused(() -> nvrtcGetSupportedArchs(new int[count - 1]));
    }

    @Test
    void headersAndOptionsReachTheCompiler() {
        String source = "#include \"a.h\"\n#include \"b.h\"\n" + STORE.replace("= value", "= value + A + B - SUM");
        String[] headers = {"#define A 1", "#define B 20"};
        nvrtcCreateProgram(program, source, "sum.cu", 2, headers, new String[] {"a.h", "b.h"});
        defer(() -> nvrtcDestroyProgram(program));
        nvrtcCompileProgram(program, 1, new String[] {"-DSUM=21"});

        String ptx = stringOf(text -> nvrtcGetPTX(program, text));
        assertEquals(ptx.length() + 1, longOf(size -> nvrtcGetPTXSize(program, size)));
        Samples.assertStoreRuns(filled(new CUmodule(), module -> cuModuleLoadData(module, ptx)));
    }

    @Test
    void failedCompileLeavesItsLog() {
        create("__global__ void f() { undeclared(); }");
        Expect.cudaError("NVRTC_ERROR_COMPILATION", () -> nvrtcCompileProgram(program, 0, null));
        String log = stringOf(text -> nvrtcGetProgramLog(program, text));
        Expect.contains(log, "test.cu(1)", "undeclared");
        assertEquals(log.length() + 1, longOf(size -> nvrtcGetProgramLogSize(program, size)));
    }

    @Test
    void loweredNameFindsATemplateKernel() {
        create("template <int N> __global__ void constant(int *out) { *out = N; }");
        nvrtcAddNameExpression(program, "constant<42>");
        nvrtcCompileProgram(program, 0, null);
        String name = stringOf(text -> nvrtcGetLoweredName(program, "constant<42>", text));

        CUdeviceptr out = Memory.device(Sizeof.INT);
        Kernels.launch(Kernels.fromPtx(stringOf(text -> nvrtcGetPTX(program, text)), name), 1, 1, out);
        Samples.assertInts(out, 42);
    }

    @Test
    void unknownNameExpressionGivesItsStatus() {
        compile();
        Expect.cudaError("NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID",
            () -> nvrtcGetLoweredName(program, "absent", new String[1]));
    }

    @Test
    void cubinIsAnElfFileThatMustFitItsArray() {
        compile("--gpu-architecture=sm_80");
        byte[] cubin = output(JNvrtc::nvrtcGetCUBINSize, JNvrtc::nvrtcGetCUBIN);
        assertArrayEquals(ELF_MAGIC, Arrays.copyOf(cubin, ELF_MAGIC.length));
        refused(() -> nvrtcGetCUBIN(program, new byte[cubin.length - 1]));
    }

    @Test
    @NeedsGpu
    void cubinRuns() {
        compile("--gpu-architecture=sm_" + Device.architecture());
        byte[] cubin = output(JNvrtc::nvrtcGetCUBINSize, JNvrtc::nvrtcGetCUBIN);
        Samples.assertStoreRuns(filled(new CUmodule(), module -> cuModuleLoadData(module, cubin)));
    }

    @Test
    void linkTimeCodeComesUnderItsOldNameToo() {
        compile("-dlto", "--relocatable-device-code=true");
        byte[] code = output(JNvrtc::nvrtcGetLTOIRSize, JNvrtc::nvrtcGetLTOIR);
        assertFalse(Arrays.equals(new byte[code.length], code));
        assertArrayEquals(code, output(JNvrtc::nvrtcGetNVVMSize, JNvrtc::nvrtcGetNVVM));
        refused(() -> nvrtcGetLTOIR(program, new byte[1]));
    }

    @Test
    void makesOptixCode() {
        compile("--optix-ir");
        byte[] code = output(JNvrtc::nvrtcGetOptiXIRSize, JNvrtc::nvrtcGetOptiXIR);
        assertFalse(Arrays.equals(new byte[code.length], code));
        refused(() -> nvrtcGetOptiXIR(program, new byte[1]));
    }

    @Test
    void countsMustMatchTheirArrays() {
        String[] one = {""};
        refused(() -> nvrtcCreateProgram(program, STORE, null, 2, one, one), "headers");
        create(STORE);
        refused(() -> nvrtcCompileProgram(program, 2, one), "options");
    }

    @Test
    void destroyingAProgramClearsItsHandle() {
        nvrtcCreateProgram(program, STORE, null, 0, null, null);
        assertNotEquals(new nvrtcProgram(), program);
        nvrtcDestroyProgram(program);
        assertEquals(new nvrtcProgram(), program);
        Expect.cudaError("NVRTC_ERROR_INVALID_PROGRAM", () -> nvrtcCompileProgram(program, 0, null));
    }

    @Test
    void namesItsErrors() {
        assertEquals("NVRTC_ERROR_INVALID_OPTION", nvrtcGetErrorString(NVRTC_ERROR_INVALID_OPTION));
    }

    private void create(String source) {
        nvrtcCreateProgram(program, source, "test.cu", 0, null, null);
        defer(() -> nvrtcDestroyProgram(program));
    }

    private void compile(String... options) {
        create(STORE);
        nvrtcCompileProgram(program, options.length, options);
    }

    private byte[] output(BiConsumer<nvrtcProgram, long[]> getSize, BiConsumer<nvrtcProgram, byte[]> get) {
        long size = longOf(value -> getSize.accept(program, value));
        return filled(new byte[(int) size], bytes -> get.accept(program, bytes));
    }
}
