package jcuda.tests.behaviour;

import static java.nio.charset.StandardCharsets.UTF_8;
import static jcuda.driver.JCudaDriver.cuModuleUnload;
import static jcuda.tests.support.Cleanup.defer;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.IntStream;
import jcuda.Sizeof;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUfunction;
import jcuda.driver.CUmodule;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.Resources;

/** The kernels and the data that the behaviour tests share. */
final class Samples {
    /** A whole module with one kernel: {@code store(int *out, int value)}. */
    static final String STORE_PTX = Kernels.PTX_HEADER + String.join("\n",
        ".visible .entry store(.param .u64 out, .param .u32 value) {",
        "    .reg .u64 %address;",
        "    .reg .u32 %word;",
        "    ld.param.u64 %address, [out];",
        "    ld.param.u32 %word, [value];",
        "    st.u32 [%address], %word;",
        "    ret;",
        "}");
    static final String BAD_PTX = Kernels.PTX_HEADER + ".visible .entry broken() { bra noSuchLabel; }";
    /** Long enough for a few calls on a loaded machine to see a stream still busy. */
    static final long BUSY_MILLIS = 250;

    private Samples() {
    }

    /** The PTX of samples.cu. */
    static String ptx() {
        return Kernels.ptx(Resources.text("behaviour/samples.cu"));
    }

    static CUfunction kernel(String name) {
        return Kernels.fromPtx(ptx(), name);
    }

    /** Runs the {@code store} kernel of a module, which is then unloaded. */
    static void assertStoreRuns(CUmodule module) {
        defer(() -> cuModuleUnload(module));
        CUdeviceptr out = Memory.device(Sizeof.INT);
        Kernels.launch(Kernels.function(module, "store"), 1, 1, out, 42);
        assertInts(out, 42);
    }

    static void assertInts(CUdeviceptr memory, int... expected) {
        assertArrayEquals(expected, Memory.ints(memory, expected.length));
    }

    /** 1, 2, 3 and so on. */
    static int[] ramp(int count) {
        return IntStream.rangeClosed(1, count).toArray();
    }

    static float[] floatRamp(int count) {
        float[] values = new float[count];
        for (int i = 0; i < count; i++) {
            values[i] = i + 1;
        }
        return values;
    }

    /** A C string. */
    static byte[] terminated(String text) {
        return (text + "\0").getBytes(UTF_8);
    }

    static String untilNul(byte[] text) {
        return new String(text, UTF_8).split("\0", -1)[0];
    }

    /** The container that nvcc writes, with one uncompressed entry of PTX 7.0 for sm_52 and no options. */
    static byte[] fatBinaryOf(String ptx) {
        final int fileHeader = 16;
        final int entryHeader = 80;
        final int optionsOffset = 64;
        final short ptxKind = 1;
        final long linux64 = 0x11;
        byte[] text = Arrays.copyOf(ptx.getBytes(UTF_8), (ptx.length() / 8 + 1) * 8);
        return ByteBuffer.allocate(fileHeader + entryHeader + text.length).order(ByteOrder.LITTLE_ENDIAN)
            .putInt(0xba55ed50).putShort((short) 1).putShort((short) fileHeader).putLong(entryHeader + text.length)
            .putShort(ptxKind).putShort((short) 0x0101).putInt(entryHeader).putLong(text.length)
            .putInt(0).putInt(optionsOffset)
            .putShort((short) 0).putShort((short) 7).putInt(52).putLong(0).putLong(linux64).put(new byte[16])
            .putInt(optionsOffset + 8).put(new byte[12])
            .put(text).array();
    }
}
