package jcuda.tests.behaviour;

import static jcuda.driver.CUmemcpy3DOperandType.CU_MEMCPY_OPERAND_TYPE_ARRAY;
import static jcuda.driver.CUmemcpy3DOperandType.CU_MEMCPY_OPERAND_TYPE_POINTER;
import static jcuda.driver.CUmemcpySrcAccessOrder.CU_MEMCPY_SRC_ACCESS_ORDER_STREAM;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.JCudaDriver.cuCtxSynchronize;
import static jcuda.driver.JCudaDriver.cuMemcpy3DBatchAsync;
import static jcuda.driver.JCudaDriver.cuMemcpyBatchAsync;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.runtime.JCuda.cudaMemcpy;
import static jcuda.runtime.JCuda.cudaMemcpy2D;
import static jcuda.runtime.JCuda.cudaMemcpy3D;
import static jcuda.runtime.JCuda.cudaMemcpyFromArray;
import static jcuda.runtime.JCuda.cudaMemcpyToArray;
import static jcuda.runtime.cudaError.cudaErrorInvalidValue;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyDeviceToHost;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyHostToDevice;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyHostToHost;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUDA_MEMCPY3D_BATCH_OP;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUextent3D;
import jcuda.driver.CUmemcpy3DOperand;
import jcuda.driver.CUmemcpyAttributes;
import jcuda.driver.CUoffset3D;
import jcuda.driver.CUstream;
import jcuda.runtime.cudaArray;
import jcuda.runtime.cudaExtent;
import jcuda.runtime.cudaMemcpy3DParms;
import jcuda.tests.behaviour.CopyEnd.Kind;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import jcuda.tests.support.Expect;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsGpu;
import jcuda.tests.support.NeedsOurJar;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Copies of random shapes between every two kinds of memory, against a plain loop. */
@NeedsDevice
class ShapedCopyTest {
    private static final long SEED = Long.getLong("jcuda.tests.seed", 1);
    private static final int ROUNDS = Integer.getInteger("jcuda.tests.rounds", 30);
    /** Either side of the engine's least size, of the workers', and of one piece. */
    private static final int[] SIZES = {300, 3000, 50_000, 400_000, 1_300_000, 3_000_000};
    /** The most elements along each axis of a CUDA array, by its dimensions, with room for a margin. */
    private static final int[] LONGEST_AXIS = {0, 60_000, 30_000, 2000};

    private interface Copy {
        void run(CopyEnd to, CopyEnd from, int[] extent, CUstream stream);
    }

    @ParameterizedTest
    @EnumSource
    void copyChangesExactlyItsBox(CopyCall call) {
        check(call.dimensions, SEED + call.ordinal(), Kind.values().length, call::copy);
    }

    /** Under -Xcheck:jni the JVM lends no arrays, and so neither the workers nor the streaming stores see them. */
    @ParameterizedTest
    @ValueSource(strings = {"threads=8", "memory=0"})
    void soItDoesAtFullSpeed(String setting) {
        ChildJvm.of(Unchecked.class).options("-XX:-CheckJNICalls", "-Djcuda.copy." + setting,
            "-Djcuda.tests.seed=" + (SEED + setting.hashCode()), "-Djcuda.tests.rounds=" + ROUNDS).run();
    }

    static final class Unchecked {
        public static void main(String[] arguments) {
            Device.makeCurrent();
            Arrays.stream(CopyCall.values()).forEach(new ShapedCopyTest()::copyChangesExactlyItsBox);
        }
    }

    @Test
    @NeedsOurJar
    void soDoesACopyInABatch() {
        check(1, SEED, Kind.ARRAY.ordinal(), Batches::run);
    }

    @Test
    @NeedsGpu
    @NeedsOurJar
    void soDoesABoxInABatch() {
        check(3, SEED, Kind.values().length, Batches::box);
    }

    @Test
    @SuppressWarnings("deprecation")
    void runOfBytesWrapsAroundTheRowsOfAnArray() {
        Random random = new Random(SEED);
        for (int bytes : SIZES) {
            int[] extent = {4000, bytes / 4000 + 2, 1};
            try (CopyEnd image = new CopyEnd(Kind.ARRAY, extent, 2, CopyEnd.ELEMENT, random)) {
                cudaArray array = new cudaArray(image.array);
                byte[] run = new byte[bytes];
                random.nextBytes(run);
                System.arraycopy(run, 0, image.initial, image.indexOf(0, 0), bytes);
                int[] at = image.origin;
                cudaMemcpyToArray(array, at[0], at[1], Pointer.to(run), bytes, cudaMemcpyHostToDevice);
                assertTrue(Arrays.equals(image.initial, image.contents()), bytes + " bytes up");
                byte[] back = new byte[bytes];
                cudaMemcpyFromArray(Pointer.to(back), array, at[0], at[1], bytes, cudaMemcpyDeviceToHost);
                assertTrue(Arrays.equals(run, back), bytes + " bytes down");
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"DEVICE", "ARRAY"})
    void boxThatLeavesTheDevicesMemoryChangesNothing(Kind kind) {
        Random random = new Random(SEED);
        int[] extent = {4000, 1000, 1};
        try (CopyEnd host = new CopyEnd(Kind.BYTES, extent, 2, CopyEnd.ELEMENT, random);
            CopyEnd device = new CopyEnd(kind, new int[] {4000, 990, 1}, 2, CopyEnd.ELEMENT, random)) {
            Expect.driverError(CUDA_ERROR_INVALID_VALUE, () -> CopyCall.DRIVER_2D.copy(device, host, extent, null));
            Expect.runtimeError(cudaErrorInvalidValue, () -> CopyCall.RUNTIME_2D.copy(host, device, extent, null));
            assertTrue(Arrays.equals(device.initial, device.contents()));
            assertTrue(Arrays.equals(host.initial, host.contents()));
        }
    }

    @Test
    void besideAnArrayThePositionInLinearMemoryCountsElementsToo() {
        cudaMemcpy3DParms copy = new cudaMemcpy3DParms();
        float[] row = new float[4];
        copy.srcArray = new cudaArray(Images.ramp(2, 1, 0));
        copy.dstPtr.ptr = Pointer.to(row);
        copy.dstPtr.pitch = 64;
        copy.dstPtr.ysize = 1;
        copy.dstPos.x = 2;
        copy.extent = new cudaExtent(2, 1, 1);
        copy.kind = cudaMemcpyDeviceToHost;
        cudaMemcpy3D(copy);
        assertArrayEquals(new float[] {0, 0, 1, 2}, row);
        copy.dstPos.x = 3;
        Expect.refused(() -> cudaMemcpy3D(copy), "16 bytes", "20 bytes");
    }

    @Test
    void overlappingCopyWithinAnArrayMovesItsBytes() {
        int[] values = Samples.ramp(500_000);
        Pointer start = Pointer.to(values);
        cudaMemcpy(start.withByteOffset(Sizeof.INT), start, (values.length - 1L) * Sizeof.INT, cudaMemcpyHostToHost);
        assertArrayEquals(Samples.ramp(values.length - 1), Arrays.copyOfRange(values, 1, values.length));
    }

    /** Were the other slots read, the one that contains itself would be refused. */
    @Test
    void onlyTheSlotsThatACopyMovesAreRead() {
        Pointer[] slots = {null, Fields.withHandle(new Pointer(), 0x10), null, Fields.withHandle(new Pointer(), 0x20)};
        Pointer table = Pointer.to(slots);
        slots[0] = table;
        slots[2] = table;
        CUdeviceptr device = Memory.device(16);
        cudaMemcpy2D(device, 8, table.withByteOffset(8), 16, 8, 2, cudaMemcpyHostToDevice);
        assertArrayEquals(new long[] {0x10, 0x20}, Memory.longs(device, 2));
        Expect.refused(() -> cuMemcpyHtoD(device, table, 8), "contains itself");
    }

    /** One end is Java's memory, and the other is of one of the first {@code kinds}. */
    private static void check(int dimensions, long seed, int kinds, Copy copy) {
        Random random = new Random(seed);
        CUstream stream = Streams.nonBlockingStream();
        for (int round = 0; round < ROUNDS; round++) {
            List<Kind> ends = Arrays.asList(Kind.values()[random.nextInt(Kind.PINNED.ordinal())],
                Kind.values()[kinds - 1 - random.nextInt(random.nextBoolean() ? 2 : kinds)]);
            Collections.shuffle(ends, random);
            int unit = ends.contains(Kind.ARRAY) ? CopyEnd.ELEMENT : 1;
            int[] extent = extent(SIZES[round % SIZES.length], dimensions, unit, random);
            try (CopyEnd to = new CopyEnd(ends.get(0), extent, dimensions, unit, random);
                CopyEnd from = new CopyEnd(ends.get(1), extent, dimensions, unit, random)) {
                byte[] expected = to.initial.clone();
                for (int slice = 0; slice < extent[2]; slice++) {
                    for (int row = 0; row < extent[1]; row++) {
                        int start = from.indexOf(row, slice);
                        System.arraycopy(from.initial, start, expected, to.indexOf(row, slice), extent[0]);
                    }
                }
                copy.run(to, from, extent, random.nextBoolean() ? stream : null);
                cuCtxSynchronize();
                String what = "seed " + seed + ", round " + round + ": " + ends + Arrays.toString(extent);
                assertTrue(Arrays.equals(expected, to.contents()), what);
                assertTrue(Arrays.equals(from.initial, from.contents()), what);
            }
        }
    }

    /** A box of at most about {@code bytes}, in which short and long sides are equally likely. */
    private static int[] extent(int bytes, int dimensions, int unit, Random random) {
        int[] extent = {1, 1, 1};
        int left = bytes / unit + random.nextInt(100);
        for (int axis = dimensions - 1; axis >= 0; axis--) {
            int longest = unit > 1 || axis > 0 ? Math.min(left, LONGEST_AXIS[dimensions]) : left;
            extent[axis] = axis == 0 ? longest : (int) Math.pow(Math.min(longest, 20_000), random.nextDouble());
            left = Math.max(1, left / extent[axis]);
        }
        extent[0] *= unit;
        return extent;
    }

    /** Apart, since JCuda's jar lacks the classes. */
    private static final class Batches {
        static void run(CopyEnd to, CopyEnd from, int[] extent, CUstream stream) {
            long half = extent[0] / 2;
            cuMemcpyBatchAsync(new Pointer[] {to.corner(), to.corner().withByteOffset(half)},
                new Pointer[] {from.corner(), from.corner().withByteOffset(half)}, new long[] {half, extent[0] - half},
                2, new CUmemcpyAttributes[] {new CUmemcpyAttributes(CU_MEMCPY_SRC_ACCESS_ORDER_STREAM)}, new long[1],
                1, new long[1], orAnother(stream));
        }

        static void box(CopyEnd to, CopyEnd from, int[] extent, CUstream stream) {
            int element = CopyCall.elementOf(to, from);
            CUDA_MEMCPY3D_BATCH_OP box = new CUDA_MEMCPY3D_BATCH_OP();
            box.src = operand(from, element);
            box.dst = operand(to, element);
            box.extent = new CUextent3D(extent[0] / element, extent[1], extent[2]);
            box.srcAccessOrder = CU_MEMCPY_SRC_ACCESS_ORDER_STREAM;
            cuMemcpy3DBatchAsync(1, new CUDA_MEMCPY3D_BATCH_OP[] {box}, new long[1], 0, orAnother(stream));
        }

        /** A batch cannot use the default stream. */
        private static CUstream orAnother(CUstream stream) {
            return stream == null ? Streams.stream() : stream;
        }

        private static CUmemcpy3DOperand operand(CopyEnd end, int element) {
            CUmemcpy3DOperand operand = new CUmemcpy3DOperand();
            operand.type = end.isArray() ? CU_MEMCPY_OPERAND_TYPE_ARRAY : CU_MEMCPY_OPERAND_TYPE_POINTER;
            operand.array_array = end.array;
            operand.array_offset = new CUoffset3D(end.origin[0] / element, end.origin[1], end.origin[2]);
            operand.ptr_ptr = end.corner();
            operand.ptr_rowLength = end.pitch / element;
            operand.ptr_layerHeight = end.sliceHeight;
            return operand;
        }
    }
}
