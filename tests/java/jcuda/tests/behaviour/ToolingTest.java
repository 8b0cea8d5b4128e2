package jcuda.tests.behaviour;

import static jcuda.driver.CUCoredumpGenerationFlags.CU_COREDUMP_SKIP_LOCAL_MEMORY;
import static jcuda.driver.CUcoredumpSettings.CU_COREDUMP_FILE;
import static jcuda.driver.CUcoredumpSettings.CU_COREDUMP_GENERATION_FLAGS;
import static jcuda.driver.CUdriverProcAddressQueryResult.CU_GET_PROC_ADDRESS_SUCCESS;
import static jcuda.driver.CUdriverProcAddressQueryResult.CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.JCudaDriver.cuCoredumpGetAttribute;
import static jcuda.driver.JCudaDriver.cuCoredumpGetAttributeGlobal;
import static jcuda.driver.JCudaDriver.cuCoredumpSetAttribute;
import static jcuda.driver.JCudaDriver.cuCoredumpSetAttributeGlobal;
import static jcuda.driver.JCudaDriver.cuGetExportTable;
import static jcuda.driver.JCudaDriver.cuGetProcAddress;
import static jcuda.driver.JCudaDriver.cuInit;
import static jcuda.runtime.JCuda.cudaGetDriverEntryPoint;
import static jcuda.runtime.JCuda.cudaGetDriverEntryPointByVersion;
import static jcuda.runtime.JCuda.cudaGetExportTable;
import static jcuda.runtime.cudaError.cudaErrorInvalidValue;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Expect.refused;
import static jcuda.tests.support.Expect.runtimeError;
import static jcuda.tests.support.Outputs.filled;
import static jcuda.tests.support.Outputs.intOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import jcuda.Interop;
import jcuda.Pointer;
import jcuda.driver.CUuuid;
import jcuda.driver.JCudaDriver;
import jcuda.runtime.cudaUUID;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import jcuda.tests.support.NeedsGpu;
import jcuda.tests.support.NeedsOurJar;
import org.junit.jupiter.api.Test;

/** Entry points and core dump settings. */
@NeedsGpu
@NeedsOurJar
class ToolingTest {
    private static final int VERSION = 12000;

    @Test
    void bothApisFindTheSameEntryPoint() {
        int[] status = {-1};
        Pointer found = filled(new Pointer(), address -> cuGetProcAddress("cuInit", address, VERSION, 0, status));
        assertEquals(CU_GET_PROC_ADDRESS_SUCCESS, status[0]);
        assertNotEquals(0, Interop.addressOf(found));
        assertEquals(found, filled(new Pointer(), same -> cudaGetDriverEntryPoint("cuInit", same, 0, null)));
        assertEquals(found,
            filled(new Pointer(), same -> cudaGetDriverEntryPointByVersion("cuInit", same, VERSION, 0, status)));
    }

    @Test
    void entryPointThatIsTooNewIsNullAndSaysWhy() {
        Pointer found = new Pointer();
        assertEquals(CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT,
            intOf(status -> cuGetProcAddress("cuMemAllocAsync", found, 11000, 0, status)));
        assertEquals(0, Interop.addressOf(found));
    }

    @Test
    void unknownExportTableIsAnError() {
        driverError(CUDA_ERROR_INVALID_VALUE, () -> cuGetExportTable(new Pointer(), new CUuuid()));
        runtimeError(cudaErrorInvalidValue, () -> cudaGetExportTable(new Pointer(), new cudaUUID()));
    }

    @Test
    void coreDumpSettingsComeBack() {
        ChildJvm.of(CoreDumps.class).run();
    }

    /** The settings would outlast the test. Dumps stay off, so no file is written. */
    static final class CoreDumps {
        public static void main(String[] args) {
            JCudaDriver.setExceptionsEnabled(true);
            cuInit(0);
            byte[] name = "process.dump\0".getBytes(StandardCharsets.US_ASCII);
            cuCoredumpSetAttributeGlobal(CU_COREDUMP_FILE, Pointer.to(name), new long[] {name.length});
            long[] size = {0};
            cuCoredumpGetAttributeGlobal(CU_COREDUMP_FILE, null, size);
            byte[] text = new byte[(int) size[0]];
            cuCoredumpGetAttributeGlobal(CU_COREDUMP_FILE, Pointer.to(text), size);
            assertArrayEquals(name, Arrays.copyOf(text, name.length));

            Device.makeCurrent();
            int setting = CU_COREDUMP_GENERATION_FLAGS;
            cuCoredumpSetAttribute(setting, Pointer.to(new int[] {CU_COREDUMP_SKIP_LOCAL_MEMORY}), new long[] {4});
            assertEquals(CU_COREDUMP_SKIP_LOCAL_MEMORY,
                intOf(flags -> cuCoredumpGetAttribute(setting, Pointer.to(flags), new long[] {4})));
            refused(() -> cuCoredumpGetAttribute(CU_COREDUMP_FILE, Pointer.to(name), new long[] {1024}), "'value'");
        }
    }
}
