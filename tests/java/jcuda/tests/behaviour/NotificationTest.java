package jcuda.tests.behaviour;

import static jcuda.driver.CUasyncNotificationType.CU_ASYNC_NOTIFICATION_TYPE_OVER_BUDGET;
import static jcuda.driver.CUresult.CUDA_SUCCESS;
import static jcuda.driver.JCudaDriver.cuDeviceRegisterAsyncNotification;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import jcuda.driver.CUasyncCallbackHandle;
import jcuda.driver.CUdevice;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.NeedsOurJar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** A notification's way to Java, from the driver in notifying_driver.c. */
@NeedsOurJar
@EnabledOnOs(OS.LINUX)
class NotificationTest {
    @Test
    void listenerGetsTheFactsAndItsOwnObjectsOnAThreadThatThenLeaves() {
        Path driver = Paths.get(System.getProperty("jcuda.tests.native"), "libnotifying_driver.so");
        ChildJvm.of(Listen.class).property("jcuda.device", null).property("jcuda.driver.path", driver.toString()).run();
    }

    static final class Listen {
        public static void main(String[] args) {
            List<Object> seen = new CopyOnWriteArrayList<>();
            AtomicReference<Thread> thread = new AtomicReference<>();
            CUasyncCallbackHandle handle = new CUasyncCallbackHandle();
            assertEquals(CUDA_SUCCESS, cuDeviceRegisterAsyncNotification(new CUdevice(), (info, data, same) -> {
                seen.addAll(Arrays.asList(info.type, info.overBudget_bytesOverBudget, data, same));
                thread.set(Thread.currentThread());
            }, "mine", handle));
            assertEquals(Arrays.asList(CU_ASYNC_NOTIFICATION_TYPE_OVER_BUDGET, 5L << 32, "mine", handle), seen);
            assertFalse(thread.get().isAlive());
        }
    }
}
