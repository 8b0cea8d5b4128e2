package jcuda.tests.behaviour;

import static java.nio.charset.StandardCharsets.UTF_8;
import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_VALUE;
import static jcuda.driver.JCudaDriver.cuDeviceRegisterAsyncNotification;
import static jcuda.driver.JCudaDriver.cuDeviceUnregisterAsyncNotification;
import static jcuda.driver.JCudaDriver.cuLogsCurrent;
import static jcuda.driver.JCudaDriver.cuLogsDumpToFile;
import static jcuda.driver.JCudaDriver.cuLogsDumpToMemory;
import static jcuda.driver.JCudaDriver.cuLogsRegisterCallback;
import static jcuda.driver.JCudaDriver.cuLogsUnregisterCallback;
import static jcuda.runtime.JCuda.cudaDeviceRegisterAsyncNotification;
import static jcuda.runtime.JCuda.cudaDeviceUnregisterAsyncNotification;
import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Outputs.stringOf;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import jcuda.driver.CUasyncCallbackHandle;
import jcuda.driver.CUlogLevel;
import jcuda.driver.CUlogsCallbackHandle;
import jcuda.runtime.cudaAsyncCallbackHandle_t;
import jcuda.tests.support.Device;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.NeedsGpu;
import jcuda.tests.support.NeedsOurJar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The driver's error log, and registrations for notifications. */
@NeedsGpu
@NeedsOurJar
class ListenerTest {
    private final Witness witness = new Witness();

    @Test
    void logListenerGetsEntriesUntilItIsUnregistered() {
        List<String> entries = new CopyOnWriteArrayList<>();
        CUlogsCallbackHandle handle = new CUlogsCallbackHandle();
        cuLogsRegisterCallback((data, level, message) -> {
            entries.add(CUlogLevel.stringFor(level) + " " + message);
            Witness.COUNT.call(data);
        }, witness.data(), handle);
        failOnce();
        Witness.await("nothing was logged", () -> witness.runs() > 0);
        cuLogsUnregisterCallback(handle);
        contains(entries.toString(), "CU_LOG_LEVEL_ERROR", "cuLaunchKernel");
        witness.assertReleased();
        GraphShapeTest.assertEnded(() -> cuLogsUnregisterCallback(handle));
    }

    @Test
    void logIsDumpedFromAPosition(@TempDir Path folder) throws IOException {
        int[] start = new int[1];
        cuLogsCurrent(start, 0);
        failOnce();
        int[] position = start.clone();
        long[] size = {25_600};
        String text = stringOf(out -> cuLogsDumpToMemory(position, out, size, 0));
        contains(text, "cuLaunchKernel");
        assertEquals(text.length(), size[0]);
        assertEquals("", stringOf(out -> cuLogsDumpToMemory(position, out, new long[] {25_600}, 0)));
        Path file = folder.resolve("cuda.log");
        cuLogsDumpToFile(start, file.toString(), 0);
        contains(new String(Files.readAllBytes(file), UTF_8), "cuLaunchKernel");
    }

    @Test
    void driverHoldsANotificationListenerUntilItIsUnregistered() {
        CUasyncCallbackHandle handle = new CUasyncCallbackHandle();
        cuDeviceRegisterAsyncNotification(Device.handle(), (info, data, same) -> { }, witness.data(), handle);
        witness.assertHeld();
        cuDeviceUnregisterAsyncNotification(Device.handle(), handle);
        witness.assertReleased();
    }

    @Test
    void runtimeHoldsANotificationListenerUntilItIsUnregistered() {
        cudaAsyncCallbackHandle_t handle = new cudaAsyncCallbackHandle_t();
        cudaDeviceRegisterAsyncNotification(0, (info, data, same) -> { }, witness.data(), handle);
        witness.assertHeld();
        cudaDeviceUnregisterAsyncNotification(0, handle);
        witness.assertReleased();
    }

    private static void failOnce() {
        driverError(CUDA_ERROR_INVALID_VALUE, () -> Kernels.launch(Samples.kernel("nothing"), 1, 4096));
    }
}
