package jcuda.driver;

import jcuda.Pointer;

/** An address in device memory, or in memory that the device can reach. */
public class CUdeviceptr extends Pointer {
    /** Creates a null pointer, for an allocating function to fill. */
    public CUdeviceptr() {
    }

    /**
     * Creates a pointer to where another points now.
     *
     * @param other the pointer to copy
     */
    protected CUdeviceptr(CUdeviceptr other) {
        super(other);
    }

    /**
     * Creates a pointer to some bytes past where another points now.
     *
     * @param other the pointer to start from
     * @param byteOffset the bytes to add
     */
    protected CUdeviceptr(CUdeviceptr other, long byteOffset) {
        super(other, byteOffset);
    }

    @Override
    public CUdeviceptr withByteOffset(long byteOffset) {
        return new CUdeviceptr(this, byteOffset);
    }

    @Override
    public String toString() {
        return "CUdeviceptr[nativePointer=0x" + Long.toHexString(getNativePointer())
            + ",byteOffset=" + getByteOffset() + "]";
    }
}
