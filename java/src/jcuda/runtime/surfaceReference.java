package jcuda.runtime;

import jcuda.NativePointerObject;

/** A surface that is a global variable. CUDA 12 has no function that takes one; use {@link cudaSurfaceObject}. */
public class surfaceReference extends NativePointerObject {
    // Older native libraries look this field up when they load.
    private cudaChannelFormatDesc channelDesc;

    /** Creates an empty reference. */
    public surfaceReference() {
    }

    @Override
    public String toString() {
        return "surfaceReference[nativePointer=0x" + Long.toHexString(getNativePointer())
            + ",channelDesc=" + channelDesc + "]";
    }
}
