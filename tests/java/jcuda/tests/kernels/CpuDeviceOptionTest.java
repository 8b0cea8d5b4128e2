package jcuda.tests.kernels;

import static jcuda.driver.CUresult.CUDA_ERROR_INVALID_PTX;
import static jcuda.driver.JCudaDriver.cuCtxSynchronize;
import static jcuda.driver.JCudaDriver.cuModuleLoad;
import static jcuda.runtime.JCuda.cudaDeviceEnablePeerAccess;
import static jcuda.runtime.JCuda.cudaDeviceReset;
import static jcuda.runtime.JCuda.cudaGetDevice;
import static jcuda.runtime.JCuda.cudaGetDeviceCount;
import static jcuda.runtime.JCuda.cudaMemcpyPeer;
import static jcuda.runtime.JCuda.cudaSetDevice;
import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Outputs.intOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.stream.IntStream;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUmodule;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a Java program sees of the CPU device's options, output and limits. */
@NeedsDevice
class CpuDeviceOptionTest {
    @BeforeEach
    void assumeCpu() {
        assumeTrue(Device.isCpu(), "concerns the CPU device alone");
    }

    @Test
    void propertiesOutrankTheEnvironment() {
        ChildJvm.of(ThreeDevices.class).property("jcuda.cpu.devices", "3").environment("JCUDA_CPU_DEVICES", "2")
            .property("jcuda.cpu.checks", "all").environment("JCUDA_CPU_CAPABILITY", "8.6").run();
    }

    @Test
    void aValueThatIsNotUnderstoodFailsTheFirstCall() {
        contains(ChildJvm.of(ThreeDevices.class).property("jcuda.cpu.checks", "rases").exitCode(1).run(),
            "UnsatisfiedLinkError: The property jcuda.cpu.checks is \"rases\"; it must be \"all\"");
    }

    @Test
    void printfGoesToSystemOut() {
        PrintStream original = System.out;
        ByteArrayOutputStream captured = new ByteArrayOutputStream();
        System.setOut(new PrintStream(captured));
        try {
            Launch.of("faults.cu", "printing").run(Memory.device(4), 0);
            cuCtxSynchronize();
        } finally {
            System.setOut(original);
        }
        contains(captured.toString(), "[-7|   42|ff");
    }

    @Test
    void aFilePastTheLimitIsRefusedUnread(@TempDir Path folder) throws IOException {
        assumeTrue(System.getProperty("os.name").equals("Linux"), "needs /proc");
        String path = folder.resolve("huge.ptx").toString();
        try (RandomAccessFile file = new RandomAccessFile(path, "rw")) {
            file.setLength(1L << 30);
        }
        double before = bytesRead();
        driverError(CUDA_ERROR_INVALID_PTX, () -> cuModuleLoad(new CUmodule(), path));
        assertEquals(before, bytesRead(), 16 << 20);
        driverError(CUDA_ERROR_INVALID_PTX, () -> cuModuleLoad(new CUmodule(), "/dev/zero"));
    }

    private static double bytesRead() throws IOException {
        return Long.parseLong(Files.readAllLines(Paths.get("/proc/self/io")).get(0).replace("rchar: ", ""));
    }

    static final class ThreeDevices {
        private static final String DOUBLE = "extern \"C\" __global__ void twice(int *x) { x[threadIdx.x] *= 2; }";

        public static void main(String[] arguments) {
            Device.makeCurrent();
            assertEquals(86, Device.architecture());
            driverError(CUDA_ERROR_INVALID_PTX,
                () -> Kernels.compile(DOUBLE, "twice", "--gpu-architecture=compute_90"));
            assertEquals(3, intOf(count -> cudaGetDeviceCount(count)));

            CUdeviceptr onFirst = Memory.upload(1, 2);
            cudaSetDevice(2);
            assertEquals(2, intOf(device -> cudaGetDevice(device)));
            CUdeviceptr onLast = Memory.device(8);
            cudaDeviceEnablePeerAccess(0, 0);
            Kernels.launch(Kernels.compile(DOUBLE, "twice"), 1, 2, onFirst);
            cudaMemcpyPeer(onLast, 2, onFirst, 0, 8);
            assertArrayEquals(new int[] {2, 4}, Memory.ints(onLast, 2));

            int[] many = IntStream.range(0, 4 << 20).toArray();
            assertArrayEquals(many, Memory.ints(Memory.upload(many), many.length));

            cudaDeviceReset();
            cudaSetDevice(0);
            assertArrayEquals(new int[] {2, 4}, Memory.ints(onFirst, 2));
            assertArrayEquals(many, Memory.ints(Memory.upload(many), many.length));
        }
    }
}
