package jcuda.tests.behaviour;

import static jcuda.driver.JCudaDriver.CU_STREAM_LEGACY;
import static jcuda.driver.JCudaDriver.CU_STREAM_PER_THREAD;
import static jcuda.runtime.JCuda.cudaStreamPerThread;
import static jcuda.tests.support.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.IntBuffer;
import jcuda.NativePointerObject;
import jcuda.Pointer;
import jcuda.driver.CUarray;
import jcuda.driver.CUdeviceptr;
import jcuda.driver.CUevent;
import jcuda.driver.CUmemoryPool;
import jcuda.driver.CUstream;
import jcuda.driver.JCudaDriver;
import jcuda.runtime.cudaArray;
import jcuda.runtime.cudaEvent_t;
import jcuda.runtime.cudaMemPool;
import jcuda.runtime.cudaStream_t;
import jcuda.tests.support.Memory;
import jcuda.tests.support.NeedsOurJar;
import org.junit.jupiter.api.Test;

/** {@code Pointer} and the handles as Java objects. */
class PointerTest {
    @Test
    void equalityIsByClassAndAddressAlone() {
        Pointer pointer = Fields.withHandle(new Pointer(), 0x1_0000_0010L);
        assertEquals(pointer, pointer.withByteOffset(8));
        assertEquals(Pointer.to(new int[1]), Pointer.to(new float[2]));
        assertNotEquals(pointer, new Pointer());
        assertNotEquals(pointer, Fields.withHandle(new CUdeviceptr(), 0x1_0000_0010L));
        assertEquals(31 + Long.hashCode(0x1_0000_0010L), pointer.hashCode());
    }

    @Test
    void offsetsAddUpInNewObjects() {
        CUdeviceptr base = Fields.withHandle(new CUdeviceptr(), 0xab00);
        assertEquals("CUdeviceptr[nativePointer=0xab00,byteOffset=6]",
            base.withByteOffset(8).withByteOffset(-2).toString());
        assertEquals(0xab00, Fields.address(base));
    }

    @Test
    void alignRoundsUpToAPowerOfTwo() {
        assertEquals(16, JCudaDriver.align(9, 8));
        assertEquals(16, JCudaDriver.align(16, 8));
    }

    @Test
    void textShowsWhatIsPointedTo() {
        IntBuffer buffer = IntBuffer.allocate(2);
        assertEquals("Pointer[nativePointer=0x0,byteOffset=0]", new Pointer().toString());
        assertEquals("Pointer[buffer=" + buffer + ",byteOffset=4]", Pointer.to(buffer).withByteOffset(4).toString());
        assertEquals("Pointer[pointers=[CUstream[nativePointer=0x1]],byteOffset=0]",
            Pointer.to(CU_STREAM_LEGACY).toString());
        assertEquals("cudaStream_t[nativePointer=16]", Fields.withHandle(new cudaStream_t(), 16).toString());
    }

    @Test
    void handlesConvertBetweenTheApis() {
        assertEquals(7, Fields.handle(new CUarray(new cudaArray(Fields.withHandle(new CUarray(), 7)))));
        assertEquals(7, Fields.handle(new CUevent(new cudaEvent_t(Fields.withHandle(new CUevent(), 7)))));
        assertEquals(7, Fields.handle(new cudaMemPool(Fields.withHandle(new CUmemoryPool(), 7))));
        assertEquals(CU_STREAM_PER_THREAD, new CUstream(cudaStreamPerThread));
    }

    @Test
    void byteBufferFollowsThePositionAndIgnoresTheOffset() {
        ByteBuffer bytes = ByteBuffer.wrap(new byte[] {0, 1, 2, 3, 4});
        Pointer pointer = Pointer.to(bytes).withByteOffset(3);
        ((Buffer) bytes).position(1);
        assertEquals(ByteBuffer.wrap(new byte[] {1, 2, 3, 4}), pointer.getByteBuffer());
        assertEquals(ByteOrder.nativeOrder(), pointer.getByteBuffer().order());
        assertNull(Pointer.to(new int[1]).getByteBuffer());
        assertNull(new Pointer().getByteBuffer());
    }

    @Test
    void viewSharesItsBytesAndStaysInRange() {
        byte[] bytes = new byte[4];
        Pointer.to(bytes).getByteBuffer(1, 2).put((byte) 1).put((byte) 2);
        assertArrayEquals(new byte[] {0, 1, 2, 0}, bytes);
        assertThrows(IllegalArgumentException.class, () -> Pointer.to(bytes).getByteBuffer(3, 2));
        assertThrows(IllegalArgumentException.class, () -> Pointer.to(bytes).getByteBuffer(-1, 2));
    }

    @Test
    void whatCannotBeAddressedIsRefused() {
        String why = "Buffer may not be null and must have an array or be direct";
        refused(() -> Pointer.to((Buffer) null), why);
        refused(() -> Pointer.toBuffer(IntBuffer.allocate(1).asReadOnlyBuffer()), why);
        refused(() -> Pointer.toBuffer(CharBuffer.allocate(1)), "Unknown buffer type");
        refused(() -> Pointer.to((NativePointerObject[]) null), "Pointer may not point to null objects");
    }

    @Test
    @NeedsOurJar
    void toBufferLeavesTheMark() {
        Buffer buffer = Memory.direct(8);
        Pointer.toBuffer(buffer.position(2).mark().position(4));
        assertEquals(2, buffer.reset().position());
    }
}
