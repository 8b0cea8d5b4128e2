package jcuda.gpu;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import jcuda.Interop;
import jcuda.Pointer;

/** Native memory for one launch's arguments: a pointer to each, and then their values. */
final class ArgumentBlock {
    final ByteBuffer bytes;
    final long address;

    /** Whose pointers it holds. They stay the same from one launch of a kernel to the next. */
    Signature laidOutFor;

    ArgumentBlock(int capacity) {
        bytes = ByteBuffer.allocateDirect(Math.max(capacity, 1)).order(ByteOrder.nativeOrder());
        address = Interop.addressOf(Pointer.to(bytes));
    }

    int capacity() {
        return bytes.capacity();
    }
}
