package jcuda.tests.behaviour;

import static jcuda.driver.CUresult.CUDA_ERROR_NOT_READY;
import static jcuda.driver.CUresult.CUDA_SUCCESS;
import static jcuda.driver.CUstreamBatchMemOpType.CU_STREAM_MEM_OP_WAIT_VALUE_32;
import static jcuda.driver.CUstreamBatchMemOpType.CU_STREAM_MEM_OP_WRITE_VALUE_64;
import static jcuda.driver.CUstreamWaitValue_flags.CU_STREAM_WAIT_VALUE_EQ;
import static jcuda.driver.CUstreamWaitValue_flags.CU_STREAM_WAIT_VALUE_GEQ;
import static jcuda.driver.CUstreamWriteValue_flags.CU_STREAM_WRITE_VALUE_DEFAULT;
import static jcuda.driver.JCudaDriver.cuMemHostGetDevicePointer;
import static jcuda.driver.JCudaDriver.cuStreamBatchMemOp;
import static jcuda.driver.JCudaDriver.cuStreamQuery;
import static jcuda.driver.JCudaDriver.cuStreamSynchronize;
import static jcuda.driver.JCudaDriver.cuStreamWaitValue32;
import static jcuda.driver.JCudaDriver.cuStreamWaitValue64;
import static jcuda.driver.JCudaDriver.cuStreamWriteValue32;
import static jcuda.driver.JCudaDriver.cuStreamWriteValue64;
import static jcuda.tests.support.Expect.driverError;
import static jcuda.tests.support.Outputs.filled;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.function.BiConsumer;
import jcuda.Pointer;
import jcuda.Sizeof;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUstream;
import jcuda.driver.CUstreamBatchMemOpParams;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.NeedsGpu;
import jcuda.tests.support.NeedsOurJar;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;

@NeedsDevice
class StreamValueTest {
    private static final long WIDE = 0x8000_0001_0000_0002L;

    @Test
    void streamWritesValuesOfBothWidths() {
        CUstream stream = Streams.stream();
        CUdeviceptr memory = Memory.device(16);
        cuStreamWriteValue32(stream, memory.withByteOffset(4), -2, CU_STREAM_WRITE_VALUE_DEFAULT);
        cuStreamWriteValue64(stream, memory.withByteOffset(8), WIDE, CU_STREAM_WRITE_VALUE_DEFAULT);
        assertArrayEquals(new long[] {-2L << 32, WIDE}, Memory.longs(memory, 2));
    }

    @Test
    void streamWaitsForANarrowValue() {
        assertWaitsFor(7, (stream, flag) -> cuStreamWaitValue32(stream, flag, 5, CU_STREAM_WAIT_VALUE_GEQ));
    }

    @Test
    void streamWaitsForAWideValue() {
        assertWaitsFor(WIDE, (stream, flag) -> cuStreamWaitValue64(stream, flag, WIDE, CU_STREAM_WAIT_VALUE_EQ));
    }

    @Test
    @NeedsGpu
    @NeedsOurJar
    void batchWaitsAndThenWrites() {
        CUdeviceptr out = Memory.device(Sizeof.LONG);
        CUstreamBatchMemOpParams[] batch = {new CUstreamBatchMemOpParams(), new CUstreamBatchMemOpParams()};
        batch[0].operation = CU_STREAM_MEM_OP_WAIT_VALUE_32;
        batch[0].waitValue_value = 7;
        batch[0].waitValue_flags = CU_STREAM_WAIT_VALUE_EQ;
        batch[1].operation = CU_STREAM_MEM_OP_WRITE_VALUE_64;
        batch[1].writeValue_address = out;
        batch[1].writeValue_value = WIDE;
        assertWaitsFor(7, (stream, flag) -> {
            batch[0].waitValue_address = flag;
            cuStreamBatchMemOp(stream, batch.length, batch, 0);
        });
        assertArrayEquals(new long[] {WIDE}, Memory.longs(out, 1));
    }

    private static void assertWaitsFor(long value, BiConsumer<CUstream, CUdeviceptr> wait) {
        Pointer host = Memory.pinned(Sizeof.LONG);
        CUstream stream = Streams.nonBlockingStream();
        host.getByteBuffer().putLong(0, 2);
        wait.accept(stream, filled(new CUdeviceptr(), flag -> cuMemHostGetDevicePointer(flag, host, 0)));
        try {
            driverError(CUDA_ERROR_NOT_READY, () -> cuStreamQuery(stream));
        } finally {
            host.getByteBuffer().putLong(0, value);
        }
        assertEquals(CUDA_SUCCESS, cuStreamSynchronize(stream));
    }
}
