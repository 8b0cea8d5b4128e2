package jcuda.tests.behaviour;

import static jcuda.driver.JCudaDriver.cuMemsetD16;
import static jcuda.driver.JCudaDriver.cuMemsetD16Async;
import static jcuda.driver.JCudaDriver.cuMemsetD2D16;
import static jcuda.driver.JCudaDriver.cuMemsetD2D16Async;
import static jcuda.driver.JCudaDriver.cuMemsetD2D32;
import static jcuda.driver.JCudaDriver.cuMemsetD2D32Async;
import static jcuda.driver.JCudaDriver.cuMemsetD2D8;
import static jcuda.driver.JCudaDriver.cuMemsetD2D8Async;
import static jcuda.driver.JCudaDriver.cuMemsetD32;
import static jcuda.driver.JCudaDriver.cuMemsetD32Async;
import static jcuda.driver.JCudaDriver.cuMemsetD8;
import static jcuda.driver.JCudaDriver.cuMemsetD8Async;
import static jcuda.runtime.JCuda.cudaMemset;
import static jcuda.runtime.JCuda.cudaMemset2D;
import static jcuda.runtime.JCuda.cudaMemset2DAsync;
import static jcuda.runtime.JCuda.cudaMemset3D;
import static jcuda.runtime.JCuda.cudaMemset3DAsync;
import static jcuda.runtime.JCuda.cudaMemsetAsync;

import java.util.function.Consumer;
import jcuda.Sizeof;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUstream;
import jcuda.runtime.cudaExtent;
import jcuda.runtime.cudaStream_t;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsDevice;
import jcuda.tests.support.Streams;
import org.junit.jupiter.api.Test;

/** Every memset starts at a byte offset, into 32 bytes of zeros that are read as two rows of 16. */
@NeedsDevice
class MemsetTest {
    private static final int PITCH = 16;
    private static final byte BYTE = (byte) 0x81;
    private static final short SHORT = (short) 0x8281;
    private static final int INT = 0x84838281;
    private static final int BYTES = 0x81818181;
    private static final int SHORTS = 0x82818281;

    @Test
    void fillsARun() {
        assertRun(BYTES, at -> cuMemsetD8(at, BYTE, 8));
        assertRun(SHORTS, at -> cuMemsetD16(at, SHORT, 4));
        assertRun(INT, at -> cuMemsetD32(at, INT, 2));
        assertRun(BYTES, at -> cudaMemset(at, INT, 8));
    }

    @Test
    void fillsARunInAStream() {
        CUstream stream = Streams.stream();
        assertRun(BYTES, at -> cuMemsetD8Async(at, BYTE, 8, stream));
        assertRun(SHORTS, at -> cuMemsetD16Async(at, SHORT, 4, stream));
        assertRun(INT, at -> cuMemsetD32Async(at, INT, 2, stream));
        assertRun(BYTES, at -> cudaMemsetAsync(at, INT, 8, new cudaStream_t(stream)));
    }

    @Test
    void fillsARectangle() {
        assertRows(BYTES, at -> cuMemsetD2D8(at, PITCH, BYTE, 8, 2));
        assertRows(SHORTS, at -> cuMemsetD2D16(at, PITCH, SHORT, 4, 2));
        assertRows(INT, at -> cuMemsetD2D32(at, PITCH, INT, 2, 2));
        assertRows(BYTES, at -> cudaMemset2D(at, PITCH, INT, 8, 2));
    }

    @Test
    void fillsARectangleInAStream() {
        CUstream stream = Streams.stream();
        assertRows(BYTES, at -> cuMemsetD2D8Async(at, PITCH, BYTE, 8, 2, stream));
        assertRows(SHORTS, at -> cuMemsetD2D16Async(at, PITCH, SHORT, 4, 2, stream));
        assertRows(INT, at -> cuMemsetD2D32Async(at, PITCH, INT, 2, 2, stream));
        assertRows(BYTES, at -> cudaMemset2DAsync(at, PITCH, INT, 8, 2, new cudaStream_t(stream)));
    }

    @Test
    void fillsABox() {
        cudaExtent twoSlices = new cudaExtent(8, 1, 2);
        assertRows(BYTES, at -> cudaMemset3D(PitchedCopyTest.pitched(at, PITCH, 1), INT, twoSlices));
        assertRows(BYTES, at -> cudaMemset3DAsync(PitchedCopyTest.pitched(at, PITCH, 1), INT, twoSlices, null));
    }

    private static void assertRun(int word, Consumer<CUdeviceptr> memset) {
        Samples.assertInts(after(memset), 0, word, word, 0, 0, 0, 0, 0);
    }

    private static void assertRows(int word, Consumer<CUdeviceptr> memset) {
        Samples.assertInts(after(memset), 0, word, word, 0, 0, word, word, 0);
    }

    private static CUdeviceptr after(Consumer<CUdeviceptr> memset) {
        CUdeviceptr memory = Memory.device(2 * PITCH);
        memset.accept(memory.withByteOffset(Sizeof.INT));
        return memory;
    }
}
