package jcuda.gpu;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import jcuda.Interop;
import jcuda.Pointer;

/**
 * One launch in native memory: the header that {@code apis/gpu/src/launch.rs} declares, and then the arguments, laid
 * out as the kernel has its parameters. The driver takes that form faster than a list of pointers.
 */
final class LaunchBlock {
    static final int HEADER_BYTES = 56;

    final ByteBuffer bytes;
    final long address;

    /** What the header describes. It mostly stays the same from one launch to the next. */
    private Shape shape;

    LaunchBlock(int capacity) {
        bytes = ByteBuffer.allocateDirect(capacity).order(ByteOrder.nativeOrder());
        address = Interop.addressOf(Pointer.to(bytes));
    }

    /** A number is written as a whole word, of which the next argument may take a part. So the last needs room. */
    static int bytesFor(Signature signature) {
        return HEADER_BYTES + signature.argumentBytes + Long.BYTES;
    }

    boolean describes(Shape launch) {
        return shape == launch;
    }

    void describe(Shape launch, long context, long function, int argumentBytes) {
        bytes.clear();
        bytes.putLong(context).putLong(function).putLong(argumentBytes)
            .putInt(launch.blocksX).putInt(launch.blocksY).putInt(launch.blocksZ)
            .putInt(launch.threadsX).putInt(launch.threadsY).putInt(launch.threadsZ)
            .putInt(launch.grid.sharedBytes).putInt(launch.grid.isCooperative ? 1 : 0);
        shape = launch;
    }
}
