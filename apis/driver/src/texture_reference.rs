//! Texture and surface references, which the objects have replaced.

use super::array::CUDA_ARRAY_DESCRIPTOR;
use super::prelude::*;

type Texture = Handle<CUtexref>;

functions! {
    in Driver, "group__CUDA__TEXREF__DEPRECATED.html";

    /// Creates a texture reference that belongs to no module.
    #[deprecated]
    fn cuTexRefCreate(pTexRef: New<CUtexref>);
    /// Destroys a texture reference from `cuTexRefCreate`.
    #[deprecated]
    fn cuTexRefDestroy(hTexRef: Destroyed<CUtexref>);
    /// Binds a texture reference to an array.
    #[deprecated]
    fn cuTexRefSetArray(hTexRef: Redirected<CUtexref>, hArray: Handle<CUarray>, Flags: u32);
    /// Binds a texture reference to a mipmapped array.
    #[deprecated]
    fn cuTexRefSetMipmappedArray(hTexRef: Redirected<CUtexref>, hMipmappedArray: Handle<CUmipmappedArray>, Flags: u32);
    /// Binds a texture reference to linear memory.
    #[deprecated]
    fn cuTexRefSetAddress = cuTexRefSetAddress_v2(
        ByteOffset: Out<Size>, hTexRef: Texture, dptr: DevicePtr, bytes: Size,
    );
    /// Binds a texture reference to rows of linear memory.
    #[deprecated]
    fn cuTexRefSetAddress2D = cuTexRefSetAddress2D_v3(
        hTexRef: Texture, desc: In<CUDA_ARRAY_DESCRIPTOR>, dptr: DevicePtr, PitchInBytes: Size,
    );
    /// Sets the element type of a texture reference.
    #[deprecated]
    fn cuTexRefSetFormat(hTexRef: Texture, fmt: Enum<CUarray_format>, NumPackedComponents: i32);
    /// Sets what a coordinate outside a texture reference gives.
    #[deprecated]
    fn cuTexRefSetAddressMode(hTexRef: Texture, dim: i32, am: Enum<CUaddress_mode>);
    /// Sets whether a texture reference blends neighbouring elements.
    #[deprecated]
    fn cuTexRefSetFilterMode(hTexRef: Texture, fm: Enum<CUfilter_mode>);
    /// Sets whether a texture reference blends neighbouring levels of detail.
    #[deprecated]
    fn cuTexRefSetMipmapFilterMode(hTexRef: Texture, fm: Enum<CUfilter_mode>);
    /// Sets what a texture reference adds to the level of detail.
    #[deprecated]
    fn cuTexRefSetMipmapLevelBias(hTexRef: Texture, bias: f32);
    /// Sets the levels of detail that a texture reference uses.
    #[deprecated]
    fn cuTexRefSetMipmapLevelClamp(hTexRef: Texture, minMipmapLevelClamp: f32, maxMipmapLevelClamp: f32);
    /// Sets a texture reference's limit of anisotropic filtering.
    #[deprecated]
    fn cuTexRefSetMaxAnisotropy(hTexRef: Texture, maxAniso: u32);
    /// Sets a texture reference's border colour.
    #[deprecated]
    fn cuTexRefSetBorderColor(hTexRef: Texture, pBorderColor: List<f32>[Exactly(4)]);
    /// Sets a texture reference's `CU_TRSF_*` flags.
    #[deprecated]
    fn cuTexRefSetFlags(hTexRef: Texture, Flags: u32);
    /// Gets the linear memory that a texture reference is bound to.
    #[deprecated]
    fn cuTexRefGetAddress = cuTexRefGetAddress_v2(pdptr: Out<CUdeviceptr>, hTexRef: Texture);
    /// Gets the array that a texture reference is bound to.
    #[deprecated]
    fn cuTexRefGetArray(phArray: Out<CUarray>, hTexRef: Asked<CUtexref>);
    /// Gets the mipmapped array that a texture reference is bound to.
    #[deprecated]
    fn cuTexRefGetMipmappedArray(phMipmappedArray: Out<CUmipmappedArray>, hTexRef: Asked<CUtexref>);
    /// Gets what a coordinate outside a texture reference gives.
    #[deprecated]
    fn cuTexRefGetAddressMode(pam: Out<Enum<CUaddress_mode>>, hTexRef: Texture, dim: i32);
    /// Gets whether a texture reference blends neighbouring elements.
    #[deprecated]
    fn cuTexRefGetFilterMode(pfm: Out<Enum<CUfilter_mode>>, hTexRef: Texture);
    /// Gets the element type of a texture reference.
    #[deprecated]
    fn cuTexRefGetFormat(pFormat: Out<Enum<CUarray_format>>, pNumChannels: Out<i32>, hTexRef: Texture);
    /// Gets whether a texture reference blends neighbouring levels of detail.
    #[deprecated]
    fn cuTexRefGetMipmapFilterMode(pfm: Out<Enum<CUfilter_mode>>, hTexRef: Texture);
    /// Gets what a texture reference adds to the level of detail.
    #[deprecated]
    fn cuTexRefGetMipmapLevelBias(pbias: Out<f32>, hTexRef: Texture);
    /// Gets the levels of detail that a texture reference uses.
    #[deprecated]
    fn cuTexRefGetMipmapLevelClamp(pminMipmapLevelClamp: Out<f32>, pmaxMipmapLevelClamp: Out<f32>, hTexRef: Texture);
    /// Gets a texture reference's limit of anisotropic filtering.
    #[deprecated]
    fn cuTexRefGetMaxAnisotropy(pmaxAniso: Out<i32>, hTexRef: Texture);
    /// Gets a texture reference's border colour.
    #[deprecated]
    fn cuTexRefGetBorderColor(pBorderColor: OutList<f32>[Exactly(4)], hTexRef: Texture);
    /// Gets a texture reference's `CU_TRSF_*` flags.
    #[deprecated]
    fn cuTexRefGetFlags(pFlags: Out<u32>, hTexRef: Texture);
}

functions! {
    in Driver, "group__CUDA__SURFREF__DEPRECATED.html";

    /// Binds a surface reference to an array.
    #[deprecated]
    fn cuSurfRefSetArray(hSurfRef: Redirected<CUsurfref>, hArray: Handle<CUarray>, Flags: u32);
    /// Gets the array that a surface reference is bound to.
    #[deprecated]
    fn cuSurfRefGetArray(phArray: Out<CUarray>, hSurfRef: Asked<CUsurfref>);
}
