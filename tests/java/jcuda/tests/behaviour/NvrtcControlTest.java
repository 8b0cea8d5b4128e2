package jcuda.tests.behaviour;

import static java.nio.charset.StandardCharsets.UTF_8;
import static jcuda.nvrtc.JNvrtc.nvrtcCompileProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcCreateProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcDestroyProgram;
import static jcuda.nvrtc.JNvrtc.nvrtcGetPCHCreateStatus;
import static jcuda.nvrtc.JNvrtc.nvrtcGetPCHHeapSizeRequired;
import static jcuda.nvrtc.JNvrtc.nvrtcGetPTX;
import static jcuda.nvrtc.JNvrtc.nvrtcSetFlowCallback;
import static jcuda.nvrtc.JNvrtc.nvrtcSetPCHHeapSize;
import static jcuda.nvrtc.JNvrtc.nvrtcVersion;
import static jcuda.nvrtc.nvrtcResult.NVRTC_SUCCESS;
import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;
import static jcuda.tests.support.Outputs.stringOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import jcuda.nvrtc.JNvrtc;
import jcuda.nvrtc.nvrtcProgram;
import jcuda.tests.support.Cleanup;
import jcuda.tests.support.Expect;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsOurJar;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The flow callback and precompiled headers. */
@NeedsDevice
@NeedsOurJar
class NvrtcControlTest {
    private static final String SOURCE = "extern \"C\" __global__ void store(int *out) { *out = 1; }";

    @BeforeEach
    void requireARecentCompiler() {
        int[] major = new int[1];
        int minor = intOf(found -> nvrtcVersion(major, found));
        assumeTrue(100 * major[0] + minor >= 1208, "needs NVRTC 12.8");
    }

    @Test
    void theLatestCallbackGetsItsPayloadAndLetsTheCompileFinish() {
        nvrtcProgram program = program(SOURCE);
        Set<Object> seen = new HashSet<>();
        nvrtcSetFlowCallback(program, payload -> 1, null);
        nvrtcSetFlowCallback(program, payload -> {
            seen.addAll(Arrays.asList(payload, Thread.currentThread()));
            return 0;
        }, "payload");
        nvrtcCompileProgram(program, 0, null);
        assertEquals(new HashSet<>(Arrays.asList("payload", Thread.currentThread())), seen);
        contains(stringOf(ptx -> nvrtcGetPTX(program, ptx)), ".entry store");
    }

    @Test
    void aCallbackThatHasCancelledIsNotAskedAgain() {
        nvrtcProgram program = program(SOURCE);
        AtomicInteger calls = new AtomicInteger();
        nvrtcSetFlowCallback(program, payload -> calls.incrementAndGet() == 1 ? 1 : 0, null);
        Expect.cudaError("NVRTC_ERROR_CANCELLED", () -> nvrtcCompileProgram(program, 0, null));
        assertEquals(1, calls.get());
    }

    @Test
    void whatACallbackThrowsComesOutOfTheCompile() {
        nvrtcProgram program = program(SOURCE);
        RuntimeException failure = new IllegalStateException();
        nvrtcSetFlowCallback(program, payload -> {
            throw failure;
        }, null);
        assertSame(failure, assertThrows(RuntimeException.class, () -> nvrtcCompileProgram(program, 0, null)));
    }

    @Test
    void aPayloadLivesAsLongAsItsProgram() {
        nvrtcProgram program = filled(new nvrtcProgram(), it -> nvrtcCreateProgram(it, SOURCE, null, 0, null, null));
        Object[] strong = {new Object()};
        WeakReference<Object> weak = new WeakReference<>(strong[0]);
        nvrtcSetFlowCallback(program, payload -> 0, strong[0]);
        strong[0] = null;
        System.gc();
        assertNotNull(weak.get());
        nvrtcDestroyProgram(program);
        System.gc();
        assertNull(weak.get());
    }

    @Test
    void precompilesAHeaderInAHeapOfTheGivenSize(@TempDir Path folder) throws IOException {
        long before = longOf(JNvrtc::nvrtcGetPCHHeapSize);
        Cleanup.defer(() -> nvrtcSetPCHHeapSize(before));
        nvrtcSetPCHHeapSize(64 << 20);
        assertEquals(64 << 20, longOf(JNvrtc::nvrtcGetPCHHeapSize));

        Files.write(folder.resolve("one.h"), "const int ONE = 1;\n".getBytes(UTF_8));
        Path precompiled = folder.resolve("one.pch");
        nvrtcProgram program = program("#include \"one.h\"\n" + SOURCE);
        nvrtcCompileProgram(program, 2, new String[] {"--create-pch=" + precompiled, "--include-path=" + folder});
        assertEquals(NVRTC_SUCCESS, nvrtcGetPCHCreateStatus(program));
        long required = longOf(size -> nvrtcGetPCHHeapSizeRequired(program, size));
        assertTrue(0 < required && required <= 64 << 20, required + " bytes");
        assertTrue(Files.size(precompiled) > 0);
    }

    @Test
    void aPlainCompileMakesNoPrecompiledHeader() {
        nvrtcProgram program = program(SOURCE);
        nvrtcCompileProgram(program, 0, null);
        Expect.cudaError("NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED", () -> nvrtcGetPCHCreateStatus(program));
    }

    private static nvrtcProgram program(String source) {
        nvrtcProgram program = filled(new nvrtcProgram(), it -> nvrtcCreateProgram(it, source, null, 0, null, null));
        Cleanup.defer(() -> nvrtcDestroyProgram(program));
        return program;
    }
}
