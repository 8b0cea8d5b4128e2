package jcuda.tests.libraries.cufft;

import static jcuda.driver.JCudaDriver.cuCtxCreate;
import static jcuda.driver.JCudaDriver.cuCtxDestroy;
import static jcuda.jcufft.JCufft.CUFFT_FORWARD;
import static jcuda.jcufft.JCufft.cufftCreate;
import static jcuda.jcufft.JCufft.cufftDestroy;
import static jcuda.jcufft.JCufft.cufftEstimate1d;
import static jcuda.jcufft.JCufft.cufftEstimate2d;
import static jcuda.jcufft.JCufft.cufftEstimate3d;
import static jcuda.jcufft.JCufft.cufftEstimateMany;
import static jcuda.jcufft.JCufft.cufftExecC2C;
import static jcuda.jcufft.JCufft.cufftExecR2C;
import static jcuda.jcufft.JCufft.cufftGetPlanPropertyInt64;
import static jcuda.jcufft.JCufft.cufftGetProperty;
import static jcuda.jcufft.JCufft.cufftGetSize;
import static jcuda.jcufft.JCufft.cufftGetSize1d;
import static jcuda.jcufft.JCufft.cufftGetSize2d;
import static jcuda.jcufft.JCufft.cufftGetSize3d;
import static jcuda.jcufft.JCufft.cufftGetSizeMany;
import static jcuda.jcufft.JCufft.cufftGetSizeMany64;
import static jcuda.jcufft.JCufft.cufftMakePlan1d;
import static jcuda.jcufft.JCufft.cufftMakePlan2d;
import static jcuda.jcufft.JCufft.cufftMakePlan3d;
import static jcuda.jcufft.JCufft.cufftPlan1d;
import static jcuda.jcufft.JCufft.cufftPlan3d;
import static jcuda.jcufft.JCufft.cufftPlanMany;
import static jcuda.jcufft.JCufft.cufftResetPlanProperty;
import static jcuda.jcufft.JCufft.cufftSetAutoAllocation;
import static jcuda.jcufft.JCufft.cufftSetPlanPropertyInt64;
import static jcuda.jcufft.JCufft.cufftSetWorkArea;
import static jcuda.jcufft.cufftProperty.NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT;
import static jcuda.jcufft.cufftType.CUFFT_C2C;
import static jcuda.jcufft.cufftType.CUFFT_D2Z;
import static jcuda.jcufft.cufftType.CUFFT_R2C;
import static jcuda.libraryPropertyType.MAJOR_VERSION;
import static jcuda.runtime.JCuda.cudaMalloc;
import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Expect.cudaError;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static jcuda.tests.support.Outputs.longOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import jcuda.CudaException;
import jcuda.Pointer;
import jcuda.driver.CUcontext;
import jcuda.jcufft.JCufft;
import jcuda.jcufft.cufftHandle;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsGpu;
import org.junit.jupiter.api.Test;

/** Plans: their sizes, settings and lifetimes, and what the binding refuses. */
class PlanTest extends WithCufft {
    /** A prime, for which cuFFT needs a work area. */
    private static final int AWKWARD = 10_007;

    @Test
    void aPlanRunsInAWorkAreaOfTheProgramsOwn() {
        cufftHandle plan = plan(JCufft::cufftCreate);
        cufftSetAutoAllocation(plan, 0);
        long bytes = longOf(size -> cufftMakePlan1d(plan, AWKWARD, CUFFT_C2C, 1, size));
        assertEquals(bytes, longOf(size -> cufftGetSize(plan, size)));
        cufftSetWorkArea(plan, Memory.device(bytes));
        float[] signal = new float[2 * AWKWARD];
        signal[0] = 1;
        cufftExecC2C(plan, signal, signal, CUFFT_FORWARD);
        assertEquals(1, signal[2 * AWKWARD - 2], 1e-3);
    }

    @Test
    void theSizeOfAWorkAreaIsKnownBeforeThePlanIsMade() {
        int[] n = {2, AWKWARD};
        long[] wide = {2, AWKWARD};
        long line = longOf(size -> cufftMakePlan1d(empty(), AWKWARD, CUFFT_C2C, 2, size));
        long plane = longOf(size -> cufftMakePlan2d(empty(), 2, AWKWARD, CUFFT_C2C, size));
        long box = longOf(size -> cufftMakePlan3d(empty(), 2, 3, AWKWARD, CUFFT_C2C, size));
        assertTrue(line > 0 && plane > 0 && box > plane);
        assertEquals(line, longOf(size -> cufftGetSize1d(empty(), AWKWARD, CUFFT_C2C, 2, size)));
        assertEquals(plane, longOf(size -> cufftGetSize2d(empty(), 2, AWKWARD, CUFFT_C2C, size)));
        assertEquals(box, longOf(size -> cufftGetSize3d(empty(), 2, 3, AWKWARD, CUFFT_C2C, size)));
        assertEquals(plane, longOf(size -> cufftGetSizeMany(empty(), 2, n, null, 1, 0, null, 1, 0, CUFFT_C2C, 1,
            size)));
        assertEquals(plane,
            longOf(size -> cufftGetSizeMany64(empty(), 2, wide, null, 1, 0, null, 1, 0, CUFFT_C2C, 1, size)));
        assertTrue(line <= longOf(size -> cufftEstimate1d(AWKWARD, CUFFT_C2C, 2, size)));
        assertTrue(plane <= longOf(size -> cufftEstimate2d(2, AWKWARD, CUFFT_C2C, size)));
        assertTrue(box <= longOf(size -> cufftEstimate3d(2, 3, AWKWARD, CUFFT_C2C, size)));
        assertTrue(plane <= longOf(size -> cufftEstimateMany(2, n, null, 1, 0, null, 1, 0, CUFFT_C2C, 1, size)));
    }

    @Test
    @NeedsGpu
    void aPropertyIsSetAndReset() {
        cufftHandle plan = empty();
        cufftSetPlanPropertyInt64(plan, NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT, 1);
        assertEquals(1, longOf(value -> cufftGetPlanPropertyInt64(plan, NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT, value)));
        cufftResetPlanProperty(plan, NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT);
        assertEquals(0, longOf(value -> cufftGetPlanPropertyInt64(plan, NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT, value)));
    }

    @Test
    void bothFormsOfTheVersionAgree() {
        assertEquals(intOf(JCufft::cufftGetVersion) / 1000, intOf(value -> cufftGetProperty(MAJOR_VERSION, value)));
    }

    @Test
    void aPlanPrintsAsInJCuda() {
        assertEquals("cufftHandle[uninitialized]", empty().toString());
        contains(plan(it -> cufftPlan1d(it, 8, CUFFT_C2C, 2)).toString(), ",dim=1,type=CUFFT_C2C, size=(8), batch=2]");
        contains(plan(it -> cufftPlan3d(it, 2, 3, 4, CUFFT_D2Z)).toString(), ",dim=3,type=CUFFT_D2Z, size=(2,3,4)]");
    }

    @Test
    void arraysAndListsThatAreTooShortAreRefused() {
        cufftHandle plan = plan(it -> cufftPlan1d(it, 8, CUFFT_R2C, 1));
        float[] unpadded = new float[8];
        refused(() -> cufftExecR2C(plan, new float[7], new float[10]), "'idata'", "7 elements", "needs 8");
        refused(() -> cufftExecR2C(plan, unpadded, new float[9]), "'odata'", "needs 10");
        refused(() -> cufftExecR2C(plan, unpadded, unpadded), "needs 10");
        refused(() -> cufftExecR2C(plan, Pointer.to(unpadded), Memory.device(40)), "'idata'", "on the device");
        refused(() -> cufftPlanMany(new cufftHandle(), 2, new int[1], null, 1, 0, null, 1, 0, CUFFT_C2C, 1), "'n'");
    }

    @Test
    void cufftsOwnStatusComesBack() {
        float[] signal = {1, 2, 3, 4};
        assertThrows(CudaException.class, () -> cufftPlan1d(new cufftHandle(), 8, 12_345, 1));
        cudaError("CUFFT_INVALID_PLAN", () -> cufftExecC2C(empty(), signal, signal, CUFFT_FORWARD));
        assertArrayEquals(new float[] {1, 2, 3, 4}, signal);
    }

    @Test
    void aDestroyedPlanIsRefusedEvenWhenAnotherHasItsNumber() {
        cufftHandle old = filled(new cufftHandle(), it -> cufftPlan1d(it, 2, CUFFT_C2C, 1));
        cufftDestroy(old);
        cufftHandle successor = plan(it -> cufftPlan1d(it, 2, CUFFT_C2C, 1));
        float[] signal = {1, 0, 2, 0};
        contains(cudaError("CUFFT_INVALID_PLAN", () -> cufftDestroy(old)).toString(), "was destroyed");
        cudaError("CUFFT_INVALID_PLAN", () -> cufftExecC2C(old, signal, signal, CUFFT_FORWARD));
        cufftExecC2C(successor, signal, signal, CUFFT_FORWARD);
        assertArrayEquals(new float[] {3, 0, -1, 0}, signal, 1e-5f);
        cufftCreate(old);
        assertEquals(0, cufftDestroy(old));
    }

    @Test
    void aPlanEndsWithItsContext() {
        CUcontext context = filled(new CUcontext(), it -> cuCtxCreate(it, 0, Device.handle()));
        cufftHandle plan = filled(new cufftHandle(), it -> cufftPlan1d(it, 2, CUFFT_C2C, 1));
        cuCtxDestroy(context);
        cudaError("CUFFT_INVALID_PLAN", () -> cufftGetSize(plan, new long[1]));
    }

    @Test
    void debuggingChecksDeviceMemoryAgainstThePlan() {
        contains(ChildJvm.of(Unpadded.class).property("jcuda.debug", "true").run(), "needs 4104 bytes", "has 4096");
    }

    static final class Unpadded {
        public static void main(String[] unused) {
            Pointer signal = filled(new Pointer(), it -> cudaMalloc(it, 4096));
            cufftHandle plan = filled(new cufftHandle(), it -> cufftPlan1d(it, 1024, CUFFT_R2C, 1));
            System.out.println(assertThrows(IllegalArgumentException.class, () -> cufftExecR2C(plan, signal, signal)));
        }
    }

    private static cufftHandle empty() {
        return plan(JCufft::cufftCreate);
    }
}
