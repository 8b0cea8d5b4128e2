package jcuda.tests.behaviour;

import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.JCudaDriver.CU_LAUNCH_PARAM_BUFFER_POINTER;
import static jcuda.driver.JCudaDriver.CU_LAUNCH_PARAM_BUFFER_SIZE;
import static jcuda.driver.JCudaDriver.CU_LAUNCH_PARAM_END;
import static jcuda.driver.JCudaDriver.cuCtxSynchronize;
import static jcuda.driver.JCudaDriver.cuLaunchCooperativeKernel;
import static jcuda.driver.JCudaDriver.cuLaunchKernel;
import static jcuda.driver.JCudaDriver.cuMemsetD32;
import static jcuda.driver.JCudaDriver.cuModuleLoadData;
import static jcuda.driver.JCudaDriver.cuModuleUnload;
import static jcuda.tests.support.Cleanup.defer;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUfunction;
import jcuda.driver.CUmodule;
import jcuda.tests.support.Expect;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The parameter list is held against the kernel's own. {@code store} takes a pointer and an int. */
@NeedsDevice
class KernelParameterTest {
    private CUdeviceptr out;

    @BeforeEach
    void allocate() {
        out = Memory.upload(-1, -1);
    }

    @Test
    void tooFewAreRefused() {
        refused(() -> launch("store", Pointer.to(out)), "store", "2", "1");
        refused(() -> cuLaunchCooperativeKernel(
            Samples.kernel("store"), 1, 1, 1, 1, 1, 1, 0, null, Kernels.parameters(out)), "store");
    }

    @Test
    void noListAtAllIsCudasError() {
        driverError(CUDA_ERROR_INVALID_VALUE,
            () -> cuLaunchKernel(Samples.kernel("store"), 1, 1, 1, 1, 1, 1, 0, null, null, null));
    }

    @Test
    void tooSmallIsRefusedWithTheSizes() {
        refused(() -> launch("unpack", Pointer.to(new int[3]), Pointer.to(out)), "unpack", "0", "64", "12");
        refused(() -> launch("unpack", Pointer.to(Memory.direct(60)), Pointer.to(out)), "unpack", "64", "60");
        refused(() -> launch("unpack", Pointer.to(out), Pointer.to(out)), "unpack", "64", "8");
        Samples.assertInts(out, -1, -1);
    }

    @Test
    void offsetOutsideItsArrayIsRefused() {
        refused(() -> launch("store", Pointer.to(out), Pointer.to(new int[2]).withByteOffset(8)));
        refused(() -> launch("store", Pointer.to(out), Pointer.to(new int[2]).withByteOffset(-4)));
    }

    @Test
    void devicePointerThatIsNotWrappedIsRefused() {
        refused(() -> launch("storeSize", Pointer.to(new long[1]), out), "storeSize", "1", "Pointer.to");
    }

    @Test
    void nullSlotNeverReachesCuda() {
        refused(() -> launch("store", Pointer.to(out), null), "store", "1");
        refused(() -> launch("store", Pointer.to(out), new Pointer()), "store", "1");
    }

    @Test
    void packedSizeBeyondItsBufferIsRefused() {
        Pointer extra = Pointer.to(CU_LAUNCH_PARAM_BUFFER_POINTER, Pointer.to(new byte[4]),
            CU_LAUNCH_PARAM_BUFFER_SIZE, Pointer.to(new long[] {12}), CU_LAUNCH_PARAM_END);
        refused(() -> cuLaunchKernel(Samples.kernel("store"), 1, 1, 1, 1, 1, 1, 0, null, null, extra));
    }

    @Test
    void surplusParametersAndLongerArraysAreLegal() {
        launch("store", Pointer.to(out), Pointer.to(new int[100_000]), Pointer.to(new double[] {1}));
        Samples.assertInts(out, 0, -1);
    }

    @Test
    void intIsPaddedWithZerosForASizeTWithOneWarning() {
        List<String> warnings = collectWarnings();
        for (int value : new int[] {7, -7}) {
            launch("storeSize", Pointer.to(new int[] {value}), Pointer.to(out));
            Samples.assertInts(out, value, 0);
        }
        assertEquals(1, warnings.size());
        Expect.contains(warnings.get(0), "storeSize");
    }

    @Test
    void arrayInPlaceOfItsAddressGetsOneWarning() {
        CUfunction kernel = Kernels.fromPtx(Kernels.PTX_HEADER + ".entry ignore(.param .u64 data) { ret; }", "ignore");
        List<String> warnings = collectWarnings();
        for (int round = 0; round < 2; round++) {
            cuLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, null, Pointer.to(Pointer.to(new float[1000])), null);
        }
        assertEquals(1, warnings.size());
        Expect.contains(warnings.get(0), "ignore", "4000 bytes", "copy the array to the device");
    }

    @Test
    void slotMayPointStraightAtHostOrManagedMemory() {
        for (Pointer memory : Arrays.asList(Memory.pinned(Sizeof.INT), Memory.managed(Sizeof.INT))) {
            cuMemsetD32(out, 0, 1);
            cuCtxSynchronize();
            memory.getByteBuffer().putInt(0, 42);
            // A bare address, as another library would hand it over.
            launch("store", Pointer.to(out), Fields.withHandle(new Pointer(), Fields.address(memory)));
            Samples.assertInts(out, 42);
        }
    }

    @Test
    void valuesAreReadAtEachLaunch() {
        int[] value = new int[1];
        CUdeviceptr[] target = new CUdeviceptr[1];
        Pointer parameters = Pointer.to(Pointer.to(target), Pointer.to(value));
        for (int i = 0; i < 2; i++) {
            value[0] = 10 + i;
            target[0] = out.withByteOffset((long) i * Sizeof.INT);
            cuLaunchKernel(Samples.kernel("store"), 1, 1, 1, 1, 1, 1, 0, null, parameters, null);
        }
        Samples.assertInts(out, 10, 11);
    }

    /** Java marks the kinds of up to 64 arguments in masks, which the next launch overwrites. */
    @Test
    void eachKindOfValueArrivesAtEachPlaceOfALongList() {
        Pointer[] kinds = {Pointer.to(new int[] {-3}), Pointer.to(new float[] {-2}), Pointer.to(new long[] {-5}),
            Pointer.to(new double[] {Double.longBitsToDouble(7)}), Pointer.to(new int[] {8, 1, 1}),
            Pointer.to(new byte[] {9, 0, 0, 0}), Pointer.to(Fields.withHandle(new Pointer(), 10).withByteOffset(1))};
        int[] firstWords = {-3, Float.floatToIntBits(-2), -5, 7, 8, 9, 11};
        for (int count : new int[] {63, 64, 65}) {
            CUfunction gather = gatherer(count);
            CUdeviceptr gathered = Memory.device((count - 1) * Sizeof.INT);
            for (int shift = 0; shift < kinds.length; shift++) {
                int[] order = IntStream.range(shift, shift + count - 1).map(place -> place % kinds.length).toArray();
                Pointer[] slots = new Pointer[count];
                Arrays.setAll(slots, place -> place == 0 ? Pointer.to(gathered) : kinds[order[place - 1]]);
                cuLaunchKernel(gather, 1, 1, 1, 1, 1, 1, 0, null, Pointer.to(slots), null);
                Samples.assertInts(gathered, Arrays.stream(order).map(kind -> firstWords[kind]).toArray());
            }
        }
    }

    @Test
    void intForASizeTIsNoticedAtTheEndOfALongList() {
        String declared = IntStream.range(0, 63).mapToObj(i -> ".param .u32 p" + i + ",").collect(Collectors.joining());
        CUfunction kernel =
            Kernels.fromPtx(Kernels.PTX_HEADER + ".entry f(" + declared + ".param .u64 n) { ret; }", "f");
        List<String> warnings = collectWarnings();
        Object[] values = Collections.nCopies(64, 0).toArray();
        values[63] = 0L;
        Kernels.launch(kernel, 1, 1, values);
        assertEquals(0, warnings.size());
        values[63] = 0;
        Kernels.launch(kernel, 1, 1, values);
        assertEquals(1, warnings.size());
        Expect.contains(warnings.get(0), "parameter 63");
    }

    /** Without the packer every launch would still be right, and take twice as long under JCuda's jar. */
    @Test
    void eitherJarHasThePacker() throws ReflectiveOperationException {
        Method pack = Class.forName("jcuda.KernelArguments").getDeclaredMethod("packForNative", Pointer.class);
        pack.setAccessible(true);
        Pointer two = Pointer.to(Pointer.to(new int[1]), Pointer.to(new CUdeviceptr()));
        assertEquals(2, (byte) (long) pack.invoke(null, two));
    }

    @Test
    void sizesAreForgottenWithTheModule() {
        // The driver tends to give the next function the address of the last.
        for (int count : new int[] {3, 1, 2, 1, 3}) {
            String declared =
                IntStream.range(0, count).mapToObj(i -> ".param .u32 p" + i).collect(Collectors.joining(","));
            CUmodule module = new CUmodule();
            cuModuleLoadData(module, Kernels.PTX_HEADER + ".visible .entry f(" + declared + ") { ret; }");
            CUfunction f = Kernels.function(module, "f");
            Kernels.launch(f, 1, 1, Collections.nCopies(count, 0).toArray());
            refused(() -> Kernels.launch(f, 1, 1, Collections.nCopies(count - 1, 0).toArray()));
            cuCtxSynchronize();
            cuModuleUnload(module);
        }
    }

    /** A kernel of {@code count} parameters: the address of an array, and the ints to store there. */
    private static CUfunction gatherer(int count) {
        StringBuilder declared = new StringBuilder(".param .u64 out");
        StringBuilder body = new StringBuilder(".reg .u64 a; .reg .u32 r; ld.param.u64 a, [out];");
        for (int index = 0; index < count - 1; index++) {
            declared.append(", .param .u32 p" + index);
            body.append(" ld.param.u32 r, [p" + index + "]; st.u32 [a+" + index * Sizeof.INT + "], r;");
        }
        return Kernels.fromPtx(Kernels.PTX_HEADER + ".entry f(" + declared + ") {" + body + " ret; }", "f");
    }

    private static List<String> collectWarnings() {
        List<String> warnings = new ArrayList<>();
        Logger logger = Logger.getLogger("jcuda");
        defer(() -> logger.setFilter(null));
        logger.setFilter(record -> !warnings.add(record.getMessage()));
        return warnings;
    }

    private static void launch(String kernel, Pointer... slots) {
        cuLaunchKernel(Samples.kernel(kernel), 1, 1, 1, 1, 1, 1, 0, null, Pointer.to(slots), null);
    }
}
