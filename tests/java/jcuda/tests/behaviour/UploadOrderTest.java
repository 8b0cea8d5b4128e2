package jcuda.tests.behaviour;

import static jcuda.driver.JCudaDriver.cuLaunchHostFunc;
import static jcuda.driver.JCudaDriver.cuMemcpyHtoD;
import static jcuda.runtime.JCuda.cudaMemcpy;
import static jcuda.runtime.JCuda.cudaMemcpy2D;
import static jcuda.runtime.cudaMemcpyKind.cudaMemcpyHostToDevice;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.function.BiConsumer;
import jcuda.Pointer;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUstream;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A synchronous upload sends what earlier work has written to its array, whichever way the binding takes. */
@NeedsDevice
class UploadOrderTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 4096, 20_000, 100_000, 5_000_000})
    void runOfBytes(int bytes) {
        assertLateWriteArrives(bytes, (device, host) -> cuMemcpyHtoD(device, host, bytes));
        assertLateWriteArrives(bytes, (device, host) -> cudaMemcpy(device, host, bytes, cudaMemcpyHostToDevice));
    }

    @Test
    void rows() {
        assertLateWriteArrives(64, (device, host) -> cudaMemcpy2D(device, 16, host, 16, 16, 4, cudaMemcpyHostToDevice));
    }

    @Test
    void withoutPinnedMemory() {
        ChildJvm.of(Unpinned.class).property("jcuda.copy.memory", "0").run();
    }

    static final class Unpinned {
        public static void main(String[] arguments) {
            Device.makeCurrent();
            new UploadOrderTest().runOfBytes(5_000_000);
        }
    }

    private static void assertLateWriteArrives(int bytes, BiConsumer<CUdeviceptr, Pointer> upload) {
        CUdeviceptr device = Memory.device(bytes);
        byte[] source = new byte[bytes];
        Streams.occupy(null, 30);
        cuLaunchHostFunc(new CUstream(), unused -> Arrays.fill(source, (byte) 7), null);
        upload.accept(device, Pointer.to(source));
        assertTrue(Arrays.equals(source, Memory.bytes(device, bytes)) && source[bytes - 1] == 7);
    }
}
