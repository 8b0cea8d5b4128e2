package jcuda.tests.libraries.cusolver;

import static jcuda.cudaDataType.CUDA_R_32F;
import static jcuda.cudaDataType.CUDA_R_64F;
import static jcuda.jcusolver.JCusolver.cusolverGetProperty;
import static jcuda.jcusolver.JCusolverDn.cusolverDnDestroySyevjInfo;
import static jcuda.jcusolver.JCusolverDn.cusolverDnDpotrf;
import static jcuda.jcusolver.JCusolverDn.cusolverDnGetDeterministicMode;
import static jcuda.jcusolver.JCusolverDn.cusolverDnGetStream;
import static jcuda.jcusolver.JCusolverDn.cusolverDnGetrf;
import static jcuda.jcusolver.JCusolverDn.cusolverDnGetrf_bufferSize;
import static jcuda.jcusolver.JCusolverDn.cusolverDnSetAdvOptions;
import static jcuda.jcusolver.JCusolverDn.cusolverDnSetDeterministicMode;
import static jcuda.jcusolver.JCusolverDn.cusolverDnSetStream;
import static jcuda.jcusolver.JCusolverDn.cusolverDnSpotrf;
import static jcuda.jcusolver.JCusolverDn.cusolverDnSpotrf_bufferSize;
import static jcuda.jcusolver.JCusolverDn.cusolverDnXpotrf;
import static jcuda.jcusolver.JCusolverDn.cusolverDnXsyevjSetMaxSweeps;
import static jcuda.jcusolver.cusolverAlgMode.CUSOLVER_ALG_1;
import static jcuda.jcusolver.cusolverDeterministicMode.CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS;
import static jcuda.jcusolver.cusolverDnFunction.CUSOLVERDN_GETRF;
import static jcuda.jcusolver.cusolverStatus.CUSOLVER_STATUS_NOT_INITIALIZED;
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

import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import jcuda.LogLevel;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUstream;
import jcuda.jcusolver.JCusolver;
import jcuda.jcusolver.JCusolverDn;
import jcuda.jcusolver.cusolverDnHandle;
import jcuda.jcusolver.cusolverDnParams;
import jcuda.jcusolver.syevjInfo;
import jcuda.runtime.cudaStream_t;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Memory;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;

/** The handle, the settings that the five classes share, and what the binding refuses. */
class HandleTest extends WithCusolver {
    @Test
    void pivotsInAJavaArrayWaitForTheHandlesStream() {
        CUstream stream = Streams.nonBlockingStream();
        cusolverDnSetStream(handle, new cudaStream_t(stream));
        assertEquals(new cudaStream_t(stream), filled(new cudaStream_t(), it -> cusolverDnGetStream(handle, it)));
        cusolverDnParams params = made(new cusolverDnParams(), JCusolverDn::cusolverDnCreateParams,
            JCusolverDn::cusolverDnDestroyParams);
        cusolverDnSetAdvOptions(params, CUSOLVERDN_GETRF, CUSOLVER_ALG_1);
        CUdeviceptr a = Memory.upload(new double[] {1, 4, 2, 3});
        CUdeviceptr info = Memory.device(4);
        long bytes = longOf(size -> cusolverDnGetrf_bufferSize(handle, params, 2, 2, CUDA_R_64F, a, 2, CUDA_R_64F,
            size));
        CUdeviceptr work = Memory.device(bytes + 1);
        Consumer<long[]> factor =
            pivots -> cusolverDnGetrf(handle, params, 2, 2, CUDA_R_64F, a, 2, pivots, CUDA_R_64F, work, bytes, info);
        refused(() -> factor.accept(new long[1]), "'ipiv'", "count is 2");
        Streams.occupy(stream, 30);
        assertArrayEquals(new long[] {2, 2}, filled(new long[2], factor));
        cusolverDnSetStream(handle, null);
    }

    @Test
    void theDeterministicModeComesBack() {
        cusolverDnSetDeterministicMode(handle, CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS);
        assertEquals(CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS,
            intOf(mode -> cusolverDnGetDeterministicMode(handle, mode)));
    }

    @Test
    void bothFormsOfTheVersionAgree() {
        assertEquals(intOf(JCusolver::cusolverGetVersion) / 1000,
            intOf(value -> cusolverGetProperty(MAJOR_VERSION, value)));
    }

    @Test
    void oneSwitchChoosesExceptionsForAllClasses() {
        syevjInfo settings = filled(new syevjInfo(), JCusolverDn::cusolverDnCreateSyevjInfo);
        cusolverDnDestroySyevjInfo(settings);
        cudaError("CUSOLVER_STATUS_NOT_INITIALIZED", () -> cusolverDnDestroySyevjInfo(settings));
        JCusolver.setExceptionsEnabled(false);
        assertEquals(CUSOLVER_STATUS_NOT_INITIALIZED, cusolverDnXsyevjSetMaxSweeps(settings, 1));
    }

    @Test
    void aQueryTakesAnyMatrixAndTheRoutineOnlyOneOnTheDevice() {
        Pointer array = Pointer.to(new float[4]);
        int length = intOf(size -> cusolverDnSpotrf_bufferSize(handle, LOWER, 2, array, 2, size));
        assertEquals(length, intOf(size -> cusolverDnSpotrf_bufferSize(handle, LOWER, 2, null, 2, size)));
        CUdeviceptr room = Memory.device(4L * length + 16);
        refused(() -> cusolverDnSpotrf(handle, LOWER, 2, array, 2, room, length, room), "'A'", "on the device");
        refused(() -> cusolverDnSpotrf(handle, LOWER, 2, room, 2, room, length, Pointer.to(new int[1])), "'info'");
        refused(() -> cusolverDnXpotrf(handle, null, LOWER, 2, CUDA_R_32F, room, 2, CUDA_R_32F, room, 16, array, 17,
            room),
            "'bufferOnHost'", "needs 17 bytes");
    }

    @Test
    void debuggingChecksExtentsAndTheLogLevelIsShared() {
        contains(ChildJvm.of(SmallWorkspace.class).property("jcuda.debug", "true").run(),
            "'work' of cusolverDnDpotrf needs 8192 bytes", "Executing cusolverDnDpotrf");
    }

    static final class SmallWorkspace {
        private static final Logger LOGGER = Logger.getLogger("jcuda");

        public static void main(String[] unused) {
            cusolverDnHandle handle = filled(new cusolverDnHandle(), JCusolverDn::cusolverDnCreate);
            Pointer room = filled(new Pointer(), it -> cudaMalloc(it, 1024));
            LOGGER.setLevel(Level.ALL);
            LOGGER.setFilter(record -> {
                System.out.println(record.getMessage());
                return false;
            });
            JCusolver.setLogLevel(LogLevel.LOG_TRACE);
            System.out.println(assertThrows(IllegalArgumentException.class,
                () -> cusolverDnDpotrf(handle, LOWER, 2, room, 2, room, 1024, room)));
        }
    }
}
