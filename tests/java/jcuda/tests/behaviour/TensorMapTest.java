package jcuda.tests.behaviour;

import static jcuda.driver.CUtensorMapDataType.CU_TENSOR_MAP_DATA_TYPE_INT32;
import static jcuda.driver.CUtensorMapIm2ColWideMode.CU_TENSOR_MAP_IM2COL_WIDE_MODE_W;
import static jcuda.driver.CUtensorMapInterleave.CU_TENSOR_MAP_INTERLEAVE_NONE;
import static jcuda.driver.CUtensorMapSwizzle.CU_TENSOR_MAP_SWIZZLE_128B;
import static jcuda.driver.JCudaDriver.cuLaunchKernel;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.driver.JCudaDriver.cuTensorMapEncodeIm2col;
import static jcuda.driver.JCudaDriver.cuTensorMapEncodeIm2colWide;
import static jcuda.driver.JCudaDriver.cuTensorMapEncodeTiled;
import static jcuda.driver.JCudaDriver.cuTensorMapReplaceAddress;
import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Outputs.filled;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.Arrays;
import java.util.stream.IntStream;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUtensorMap;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsGpu;
import jcuda.tests.support.NeedsOurJar;
import org.junit.jupiter.api.Test;

/** A wrong map makes a kernel fault, so the launches are in a JVM of their own. */
@NeedsGpu
@NeedsOurJar
class TensorMapTest {
    private static final int TYPE = CU_TENSOR_MAP_DATA_TYPE_INT32;
    private static final int WIDTH = 16;
    private static final long[] SIZES = {WIDTH, 12};
    private static final long[] STRIDES = {WIDTH * Sizeof.INT};
    private static final int[] BOX = {8, 4};
    private static final int[] STEPS = {1, 1, 1};
    private static final int TILE_INTS = 32;

    @Test
    void kernelsLoadWhatTheMapsDescribe() {
        Libraries.assumeHopper();
        String output = ChildJvm.of(Loads.class).run();
        contains(output, "parameter " + tile(0, 4, 3), "memory " + tile(0, 8, 5), "replaced " + tile(1000, 4, 3),
            "column " + Arrays.toString(IntStream.range(2 * 4, 2 * 4 + TILE_INTS).toArray()));
    }

    @Test
    void arraysMustBeAsLongAsTheRankSays() {
        CUtensorMap map = new CUtensorMap();
        CUdeviceptr array = numbersFrom(0);
        refused(() -> encode(map, array, new long[1], STRIDES, BOX, STEPS), "'globalDim'", "count is 2");
        refused(() -> encode(map, array, SIZES, new long[0], BOX, STEPS), "'globalStrides'", "count is 1");
        refused(() -> encode(map, array, SIZES, STRIDES, new int[1], STEPS), "'boxDim'");
        refused(() -> encode(map, array, SIZES, STRIDES, BOX, new int[1]), "'elementStrides'");
        refused(() -> encodeColumns(map, array, new int[0]), "'pixelBoxLowerCorner'", "count is 1");
        assertArrayEquals(new long[CUtensorMap.BYTES / Sizeof.LONG], map.opaque);
    }

    /** Earlier GPUs than compute capability 10.0 can encode such a map, but not load through it. */
    @Test
    void aMapOfWideColumnsHoldsTheirLength() {
        Libraries.assumeHopper();
        CUdeviceptr array = numbersFrom(0);
        assertArrayEquals(wideColumns(array, 4), wideColumns(array, 4));
        assertFalse(Arrays.equals(wideColumns(array, 4), wideColumns(array, 5)));
    }

    private static long[] wideColumns(Pointer array, int pixels) {
        return filled(new CUtensorMap(), map -> cuTensorMapEncodeIm2colWide(map, TYPE, 3, array, new long[] {32, 6, 1},
            new long[] {128, 768}, 0, 0, 32, pixels, STEPS, CU_TENSOR_MAP_INTERLEAVE_NONE,
            CU_TENSOR_MAP_IM2COL_WIDE_MODE_W, CU_TENSOR_MAP_SWIZZLE_128B, 0, 0)).opaque;
    }

    private static String tile(int first, int x, int y) {
        return Arrays.toString(
            IntStream.range(0, TILE_INTS).map(i -> first + (y + i / BOX[0]) * WIDTH + x + i % BOX[0]).toArray());
    }

    private static CUdeviceptr numbersFrom(int first) {
        return Memory.upload(IntStream.range(first, first + WIDTH * 12).toArray());
    }

    private static void encode(CUtensorMap map, Pointer array, long[] sizes, long[] strides, int[] box, int[] steps) {
        cuTensorMapEncodeTiled(map, TYPE, 2, array, sizes, strides, box, steps, 0, 0, 0, 0);
    }

    /** One row of 48 pixels with 4 channels, of which a column takes 8. */
    private static void encodeColumns(CUtensorMap map, Pointer array, int[] lowerCorner) {
        cuTensorMapEncodeIm2col(map, TYPE, 3, array, new long[] {4, 48, 1}, new long[] {16, 768}, lowerCorner,
            new int[1], 4, 8, STEPS, 0, 0, 0, 0);
    }

    /** Prints what each way of using a map loads. */
    static final class Loads {
        private Loads() {
        }

        public static void main(String[] args) {
            Device.makeCurrent();
            CUtensorMap map = new CUtensorMap();
            encode(map, numbersFrom(0), SIZES, STRIDES, BOX, STEPS);
            Pointer x = Pointer.to(new int[] {4});
            Pointer y = Pointer.to(new int[] {3});
            print("parameter", "tileByParameter", x, map.toPointer(), y);

            CUdeviceptr onDevice = Memory.device(CUtensorMap.BYTES);
            cuMemcpyHtoD(onDevice, map.toPointer(), CUtensorMap.BYTES);
            print("memory", "tileByAddress", Pointer.to(new int[] {8}), Pointer.to(onDevice),
                Pointer.to(new int[] {5}));

            cuTensorMapReplaceAddress(map, numbersFrom(1000));
            print("replaced", "tileByParameter", x, map.toPointer(), y);

            encodeColumns(map, numbersFrom(0), new int[1]);
            print("column", "column", map.toPointer(), Pointer.to(new int[] {2}));
        }

        private static void print(String label, String kernel, Pointer... inputs) {
            CUdeviceptr out = Memory.device(TILE_INTS * Sizeof.INT);
            Pointer[] arguments = Arrays.copyOf(inputs, inputs.length + 1);
            arguments[inputs.length] = Pointer.to(out);
            cuLaunchKernel(Libraries.hopperKernel(kernel), 1, 1, 1, 1, 1, 1, 0, null, Pointer.to(arguments), null);
            System.out.println(label + " " + Arrays.toString(Memory.ints(out, TILE_INTS)));
        }
    }
}
