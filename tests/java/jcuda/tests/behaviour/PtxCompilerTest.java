package jcuda.tests.behaviour;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static jcuda.driver.JCudaDriver.cuModuleLoadData;
import static jcuda.nvptxcompiler.JNvPTXCompiler.nvPTXCompilerCompile;
import static jcuda.nvptxcompiler.JNvPTXCompiler.nvPTXCompilerCreate;
import static jcuda.nvptxcompiler.JNvPTXCompiler.nvPTXCompilerDestroy;
import static jcuda.nvptxcompiler.JNvPTXCompiler.nvPTXCompilerGetCompiledProgram;
import static jcuda.nvptxcompiler.JNvPTXCompiler.nvPTXCompilerGetCompiledProgramSize;
import static jcuda.nvptxcompiler.JNvPTXCompiler.nvPTXCompilerGetErrorLog;
import static jcuda.nvptxcompiler.JNvPTXCompiler.nvPTXCompilerGetErrorLogSize;
import static jcuda.nvptxcompiler.JNvPTXCompiler.nvPTXCompilerGetInfoLog;
import static jcuda.nvptxcompiler.JNvPTXCompiler.nvPTXCompilerGetInfoLogSize;
import static jcuda.nvptxcompiler.JNvPTXCompiler.nvPTXCompilerGetVersion;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import jcuda.driver.CUmodule;
import jcuda.nvptxcompiler.JNvPTXCompiler;
import jcuda.nvptxcompiler.nvPTXCompilerHandle;
import jcuda.tests.support.Device;
import jcuda.tests.support.Expect;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsGpu;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@NeedsDevice
class PtxCompilerTest {
    private final nvPTXCompilerHandle compiler = new nvPTXCompilerHandle();

    @BeforeEach
    void turnExceptionsOn() {
        JNvPTXCompiler.setExceptionsEnabled(true);
    }

    @Test
    void versionIsThatOfACurrentToolkit() {
        int[] major = new int[1];
        assertTrue(intOf(minor -> nvPTXCompilerGetVersion(major, minor)) >= 0);
        assertTrue(major[0] >= 12, "version " + major[0]);
    }

    @Test
    void makesAnElfFileThatNamesTheKernel() {
        compile(Samples.STORE_PTX, "--gpu-name=sm_80");
        String cubin = new String(cubin(), US_ASCII);
        assertTrue(cubin.startsWith("\177ELF"));
        assertTrue(cubin.contains(".text.store"));
    }

    @Test
    @NeedsGpu
    void cubinRuns() {
        compile(Samples.STORE_PTX, "--gpu-name=sm_" + Device.architecture());
        Samples.assertStoreRuns(filled(new CUmodule(), module -> cuModuleLoadData(module, cubin())));
    }

    @Test
    void verboseOptionFillsTheInfoLogAlsoTheSecondTime() {
        create(Samples.STORE_PTX);
        for (int round = 0; round < 2; round++) {
            nvPTXCompilerCompile(compiler, 2, new String[] {"--gpu-name=sm_80", "--verbose"});
        }
        byte[] log = new byte[1 + (int) longOf(size -> nvPTXCompilerGetInfoLogSize(compiler, size))];
        nvPTXCompilerGetInfoLog(compiler, log);
        Expect.contains(Samples.untilNul(log), "registers");
        refused(() -> nvPTXCompilerGetInfoLog(compiler, new byte[1]));
    }

    @Test
    void badPtxFillsTheErrorLog() {
        Expect.cudaError("NVPTXCOMPILE_ERROR_COMPILATION_FAILURE", () -> compile(Samples.BAD_PTX, "--gpu-name=sm_80"));
        byte[] log = new byte[1 + (int) longOf(size -> nvPTXCompilerGetErrorLogSize(compiler, size))];
        nvPTXCompilerGetErrorLog(compiler, log);
        Expect.contains(Samples.untilNul(log), "noSuchLabel");
        refused(() -> nvPTXCompilerGetErrorLog(compiler, new byte[1]));
    }

    @Test
    void thereIsNoProgramBeforeTheCompile() {
        create(Samples.STORE_PTX);
        Expect.cudaError("NVPTXCOMPILE_ERROR_COMPILER_INVOCATION_INCOMPLETE", this::cubin);
    }

    @Test
    void lengthsAreCheckedAgainstTheirArrays() {
        refused(() -> nvPTXCompilerCreate(compiler, 9, new byte[8]));
        compile(Samples.STORE_PTX, "--gpu-name=sm_80");
        refused(() -> nvPTXCompilerCompile(compiler, 2, new String[] {"--verbose"}));
        refused(() -> nvPTXCompilerGetCompiledProgram(compiler, new byte[8]));
    }

    private void create(String ptx) {
        nvPTXCompilerCreate(compiler, ptx.length(), ptx.getBytes(US_ASCII));
        defer(() -> nvPTXCompilerDestroy(compiler));
    }

    private void compile(String ptx, String... options) {
        create(ptx);
        nvPTXCompilerCompile(compiler, options.length, options);
    }

    private byte[] cubin() {
        long size = longOf(value -> nvPTXCompilerGetCompiledProgramSize(compiler, value));
        return filled(new byte[(int) size], bytes -> nvPTXCompilerGetCompiledProgram(compiler, bytes));
    }
}
