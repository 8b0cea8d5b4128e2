package jcuda.runtime;

import jcuda.NativePointerObject;

/** A texture that is a global variable. CUDA 12 has no function that takes one; use {@link cudaTextureObject}. */
public class textureReference extends NativePointerObject {
    /** The type of an element. */
    public cudaChannelFormatDesc channelDesc;

    /** As {@link cudaTextureDesc#normalizedCoords}. */
    public int normalized;

    /** As {@link cudaTextureDesc#filterMode}. */
    public int filterMode;

    /** As {@link cudaTextureDesc#addressMode}. */
    public int[] addressMode = new int[3];

    /** As {@link cudaTextureDesc#sRGB}. */
    public int sRGB;

    /** As {@link cudaTextureDesc#maxAnisotropy}. */
    public int maxAnisotropy;

    /** As {@link cudaTextureDesc#mipmapFilterMode}. */
    public int mipmapFilterMode;

    /** As {@link cudaTextureDesc#mipmapLevelBias}. */
    public float mipmapLevelBias;

    /** As {@link cudaTextureDesc#minMipmapLevelClamp}. */
    public float minMipmapLevelClamp;

    /** As {@link cudaTextureDesc#maxMipmapLevelClamp}. */
    public float maxMipmapLevelClamp;

    /** As {@link cudaTextureDesc#disableTrilinearOptimization}. */
    public int disableTrilinearOptimization;

    /** Creates an empty reference. */
    public textureReference() {
    }

    @Override
    public String toString() {
        return "textureReference[nativePointer=0x" + Long.toHexString(getNativePointer())
            + ",channelDesc=" + channelDesc + "]";
    }
}
