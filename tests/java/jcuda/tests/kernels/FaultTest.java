package jcuda.tests.kernels;

import static jcuda.driver.CUresult.CUDA_ERROR_ASSERT;
import static jcuda.driver.CUresult.CUDA_ERROR_ILLEGAL_ADDRESS;
import static jcuda.driver.CUresult.CUDA_ERROR_LAUNCH_FAILED;
import static jcuda.driver.CUresult.CUDA_ERROR_MISALIGNED_ADDRESS;
import static jcuda.driver.JCudaDriver.cuCtxSynchronize;
import static jcuda.tests.support.Expect.contains;
import static jcuda.tests.support.Expect.driverError;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUfunction;
import jcuda.tests.support.ChildJvm;
import jcuda.tests.support.Device;
import jcuda.tests.support.Kernels;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import org.junit.jupiter.api.Test;

/** What a kernel reports. Messages are checked on the CPU device; a GPU, where it notices, gives the same code. */
@NeedsDevice
class FaultTest {
    @Test
    void writePastAnAllocationNamesItsPlace() {
        String report = onCpu("pastTheEnd", 2, 64, CUDA_ERROR_ILLEGAL_ADDRESS);
        contains(report, "kernel pastTheEnd, block (1, 0, 0), thread (36, 0, 0), PTX line ", "default_program:3)",
            "invalid write of 4 bytes", "0 bytes after the nearest allocation, of 400 bytes");
        Matcher line = Pattern.compile("PTX line (\\d+)").matcher(report);
        assertTrue(line.find());
        String ptx = report.substring(report.indexOf(Child.PTX) + Child.PTX.length());
        contains(ptx.split("\n")[Integer.parseInt(line.group(1)) - 1], "st.global");
    }

    @Test
    void nullPointer() {
        assertFault("nullPointer", 1, CUDA_ERROR_ILLEGAL_ADDRESS, "invalid read of 4 bytes at 0x0,");
    }

    @Test
    void misalignedRead() {
        assertFault("misaligned", 1, CUDA_ERROR_MISALIGNED_ADDRESS, "misaligned read of 4 bytes",
            "6 bytes into the nearest allocation, of 400 bytes");
    }

    @Test
    void writePastSharedMemory() {
        contains(onCpu("pastSharedMemory", 1, 17, CUDA_ERROR_ILLEGAL_ADDRESS), "thread (16, 0, 0)",
            "0 bytes after the 64 bytes of shared memory");
    }

    @Test
    void failedAssertion() {
        assertFault("failedAssertion", 8, CUDA_ERROR_ASSERT, "thread (5, 0, 0)",
            "assertion `threadIdx.x != 5 + zero` failed");
    }

    @Test
    void trap() {
        assertFault("trapped", 1, CUDA_ERROR_LAUNCH_FAILED, "the kernel trapped");
    }

    @Test
    void barrierThatCanNeverComplete() {
        contains(onCpu("stuckBarrier", 1, 32, CUDA_ERROR_LAUNCH_FAILED), "a barrier can never complete",
            "lanes 0x00000001 wait at PTX line", "for barrier 0");
    }

    @Test
    void printfFormatsAsCDoes() {
        contains(ChildJvm.of(Printing.class).run(),
            "[-7|   42|ff  |010|+1099511627776|-2|x|text|    ab|   3.142|1.234500e+03|0.0001|%]");
    }

    private static void assertFault(String kernel, int threads, int code, String... messageParts) {
        String report = run(kernel, 1, threads, code);
        if (Device.isCpu()) {
            contains(report, messageParts);
        }
    }

    private static String onCpu(String kernel, int blocks, int threads, int code) {
        assumeTrue(Device.isCpu(), "a GPU lets this pass, or hangs");
        return run(kernel, blocks, threads, code);
    }

    private static String run(String kernel, int blocks, int threads, int code) {
        return ChildJvm.of(Child.class)
            .run(kernel, Integer.toString(blocks), Integer.toString(threads), Integer.toString(code));
    }

    /** Takes a kernel, its blocks and threads, and the error to expect. */
    static final class Child {
        static final String PTX = "The PTX:";

        public static void main(String[] arguments) {
            Device.makeCurrent();
            String ptx = Kernels.ptx(Launch.source("faults.cu"), "-lineinfo");
            CUfunction kernel = Kernels.fromPtx(ptx, arguments[0]);
            CUdeviceptr data = Memory.device(400);
            driverError(Integer.parseInt(arguments[3]), () -> {
                Kernels.launch(kernel, Integer.parseInt(arguments[1]), Integer.parseInt(arguments[2]), data, 0);
                cuCtxSynchronize();
            });
            System.out.print(PTX + ptx);
        }
    }

    static final class Printing {
        public static void main(String[] arguments) {
            Device.makeCurrent();
            CUdeviceptr count = Memory.device(400);
            Launch.of("faults.cu", "printing").run(count, 0);
            cuCtxSynchronize();
            assertEquals(12, Memory.ints(count, 1)[0]);
        }
    }
}
