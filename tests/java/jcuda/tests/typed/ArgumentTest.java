package jcuda.tests.typed;

import static jcuda.tests.support.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import jcuda.cuComplex;
import jcuda.gpu.DeviceArray;
import jcuda.gpu.Grid;
import jcuda.gpu.Kernel;
import jcuda.gpu.Launch;
import jcuda.gpu.Source;
import jcuda.gpu.Type;
import org.junit.jupiter.api.Test;

class ArgumentTest extends OnGpu {
    private static final String STORE_PTX = String.join("\n", ".version 7.0", ".target sm_75", ".address_size 64",
        ".visible .entry store(.param .u64 address, .param .u32 value) {", ".reg .b64 %a; .reg .b32 %v;",
        "ld.param.u64 %a, [address]; ld.param.u32 %v, [value]; st.u32 [%a], %v; ret; }");

    @Test
    void passesEveryKindOfNumber() {
        DeviceArray<double[]> out = gpu.allocate(Type.DOUBLE, 9);
        kernel("numbers").launch(ONE, out, (byte) -1, '\uffff', -3, -1, -5L << 40, 6L << 40, 7.5f, 8.25, true);
        assertArrayEquals(new double[] {-1, 65535, -3, 0xffffffffL, -5L << 40, 6L << 40, 7.5, 8.25, 1}, out.toArray());
    }

    @Test
    void widensAsJavaDoes() {
        DeviceArray<double[]> out = gpu.allocate(Type.DOUBLE, 9);
        kernel("numbers").launch(ONE, out, (byte) 1, (byte) 2, (short) -3, 'a', -5, 6, 7f, 8.5f, false);
        assertArrayEquals(new double[] {1, 2, -3, 'a', -5, 6, 7, 8.5, 0}, out.toArray());
    }

    @Test
    void refusesANumberOfTheWrongType() {
        Kernel numbers = kernel("numbers");
        Object[] valid = {gpu.allocate(Type.DOUBLE, 9), (byte) 1, 'b', 3, 4, 5L, 6L, 7f, 8.0, true};
        Object[][] mistakes = {
            {8, 7.0, "a Java double, but the parameter is float"}, {8, 7, "a Java int, but the parameter is float"},
            {4, 3L, "a Java long, but the parameter is int"}, {4, 3f, "a Java float, but the parameter is int"},
            {7, -6, "cannot be -6"}, {10, 1, "Pass a Java boolean"}, {4, true, "Pass a Java int"},
            {4, null, "is null"}, {4, "3", "a Java String"}, {6, valid[0], "a DeviceArray of double[9]"},
            {1, 0L, "Pass a DeviceArray of double"}, {1, new double[1], "Gpu.upload"},
        };
        for (Object[] mistake : mistakes) {
            Object[] arguments = valid.clone();
            arguments[(int) mistake[0] - 1] = mistake[1];
            refused(() -> numbers.launch(ONE, arguments),
                "Argument " + mistake[0] + " of numbers(", (String) mistake[2]);
            refused(() -> numbers.prepare(ONE, arguments), (String) mistake[2]);
        }
        assertArrayEquals(new double[9], (double[]) ((DeviceArray<?>) valid[0]).toArray());
    }

    @Test
    void refusesAnArrayOfTheWrongTypeAndAWrongCount() {
        DeviceArray<float[]> floats = gpu.allocate(Type.FLOAT, 3);
        refused(() -> kernel("add").launch(ONE, 3, floats, gpu.allocate(Type.INT, 3)),
            "Argument 3 of add(int, float const*, float*) is a DeviceArray of int[3], but the parameter is float*");
        refused(() -> kernel("add").launch(ONE, 3, floats), "takes 3 arguments, but was given 2");
        refused(() -> kernel("add").launch(ONE, 3, floats, floats, floats), "was given 4");
    }

    @Test
    void passesStructsVectorsAndEnumsByValue() {
        DeviceArray<double[]> out = gpu.allocate(Type.DOUBLE, 2);
        ByteBuffer range = ByteBuffer.allocate(16).order(ByteOrder.LITTLE_ENDIAN);
        range.putInt(0, 2).putFloat(4, 0.5f).putDouble(8, 4);
        kernel("composites").launch(ONE, out, range, new float[] {5, 3}, 1);
        assertArrayEquals(new double[] {-10, 2}, out.toArray());
        kernel("composites").launch(ONE, out, range.array(), cuComplex.cuCmplx(1, 4), 0);
        assertArrayEquals(new double[] {10, -3}, out.toArray());
        refused(() -> kernel("composites").launch(ONE, out, new int[3], new float[2], 0), "Range", "16 bytes");
        refused(() -> kernel("composites").launch(ONE, out, range, new int[2], 0), "float2", "2 floats");
    }

    @Test
    void pointersToVectorsAndRowsTakeTheirNumbers() {
        DeviceArray<float[]> floats = gpu.upload(new float[] {1, 2, 3, 4, 5, 6, 7, 8});
        DeviceArray<byte[]> bytes = gpu.allocate(Type.BYTE, 16);
        Kernel pointers = kernel("pointers");
        pointers.launch(ONE, floats.slice(4, 8), floats, bytes, floats.pointer(), gpu.allocate(Type.LONG, 1));
        assertEquals(8, floats.toArray()[1]);
        refused(() -> pointers.launch(ONE, floats.slice(1, 5), floats, null, null, null), "aligned to 16 bytes");
        refused(() -> pointers.launch(ONE, floats, bytes, null, null, null), "Argument 2", "of float");
        refused(() -> pointers.launch(ONE, floats, floats, null, null, floats), "Argument 5", "of long");
    }

    @Test
    void knowsTheTypesOfACKernel() {
        Kernel set = gpu.compile("typedef float real; extern \"C\" __global__ void set(real *__restrict__ out, real x)"
            + " { *out = x; }").kernel("set");
        DeviceArray<float[]> out = gpu.allocate(Type.FLOAT, 1);
        set.launch(ONE, out, 2f);
        assertEquals(2, out.toArray()[0]);
        refused(() -> set.launch(ONE, out, 2), "Argument 2", "is float");
    }

    @Test
    void checksOnlySizesInPtx() {
        Kernel store = gpu.compile(Source.ptx(STORE_PTX)).kernel("store");
        DeviceArray<float[]> out = gpu.allocate(Type.FLOAT, 1);
        store.launch(ONE, out, 1.5f);
        assertEquals(1.5f, out.toArray()[0]);
        refused(() -> store.launch(ONE, out, 1L), "Argument 2", "has 4 bytes");
        refused(() -> store.launch(ONE, new float[2], 1), "Argument 1", "or a DeviceArray");
    }

    @Test
    void aPreparedLaunchRunsAgainAndNoticesAClosedArray() {
        DeviceArray<int[]> values = gpu.allocate(Type.INT, 2);
        Launch launch = kernel("increment").prepare(Grid.covering(2), 2, values, 7);
        launch.run();
        launch.run(gpu.newStream());
        assertArrayEquals(new int[] {14, 14}, values.toArray());
        values.close();
        misused(launch::run, "DeviceArray of int[2] is closed");
    }
}
