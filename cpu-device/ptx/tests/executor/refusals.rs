//! What the CPU device lacks is refused at load, by name.

use jcuda_ptx::Program;

use crate::{BODY_LINE, VECTOR_ADD, assert_contains, kernel, refusal};

#[test]
fn instructions() {
    for (body, message) in [
        ("mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {r}, {r}, {r}, {r};", "tensor cores: `mma.sync.aligned"),
        ("barrier.cluster.arrive;", "clusters: `barrier.cluster.arrive`"),
        ("ld.shared::cluster.u32 r, [a];", "clusters: `ld.shared::cluster.u32`"),
        ("mov.u32 r, %cluster_ctarank;", "clusters: `%cluster_ctarank`"),
        ("mov.u32 r, %envreg3;", "this special register: `%envreg3`"),
        ("cp.async.ca.shared.global [r], [a], 4;", "asynchronous copies and barriers: `cp.async"),
        ("tex.cube.v4.f32.f32 {r, r, r, r}, [a, {r, r, r, r}];", "cubemaps"),
        ("tex.2d.v4.f32.f32 {r, r, r, r}, [a, {r, r}], {r, r};", "texture fetches with offsets"),
        ("call cudaLaunchDeviceV2, (a, a);", "dynamic parallelism: device code refers to `cudaLaunchDeviceV2`"),
        ("mov.u64 a, test;", "dynamic parallelism: device code refers to `test`"),
        ("frobnicate.u32 r;", "or it is misspelt: `frobnicate.u32`"),
        // A modifier that would change the result is never passed over.
        ("max.xorsign.abs.f32 r, r, r;", "`max.xorsign.abs.f32`"),
        ("cvt.rn.satfinite.f16x2.f32 r, r, r;", "`cvt.rn.satfinite.f16x2.f32`"),
        ("atom.global.add.v2.f32 {r, s}, [a], {r, s};", "`atom.global.add.v2.f32`"),
    ] {
        let error = refusal(&kernel("", body));
        assert_eq!((error.code(), error.line), (801, BODY_LINE), "{body}");
        assert_contains(&error.message, message);
    }
}

#[test]
fn modules() {
    for (ptx, code, message) in [
        (VECTOR_ADD.replace(".version 4.0", ".version 10.0"), 222, "this is 10.0"),
        (VECTOR_ADD.replace(".address_size 64", ".address_size 32"), 801, "32-bit PTX"),
        (VECTOR_ADD.replace("sm_30", "sm_30, texmode_independent"), 801, "`texmode_independent`"),
        (kernel("", "st.global.u32 [t], r;").replace(".address_size 64", ""), 801, "32-bit PTX"),
        (kernel(".entry tiled() .reqnctapercluster 2 {}", ""), 801, "clusters: `.reqnctapercluster` on `tiled`"),
        ("__global__ void add() {}".into(), 218, "expected PTX, which begins with `.version`, found `__global__`"),
    ] {
        let error = refusal(&ptx);
        assert_eq!(error.code(), code, "{error}");
        assert_contains(&error.message, message);
    }
}

#[test]
fn binaries() {
    for (bytes, name) in [(b"\x7fELF\x02\x01", "a cubin"), (b"\x50\xed\x55\xba\x01\x00", "a fatbin")] {
        let error = Program::parse(bytes).unwrap_err();
        assert_eq!(error.code(), 209);
        assert_contains(&error.message, name);
    }
}
