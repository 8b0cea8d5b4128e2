//! Making plans, and their settings.

use jcuda_math::prelude::*;

use crate::constants::*;
use crate::handle::{DestroyedPlan, NewPlan, Plan};
use crate::layout::{Embedding, Layout, widened};

type Kind = Enum<cufftType>;
type Property = Enum<cufftProperty>;

/// Each side is an embedding, a stride and a distance. Without the embeddings, cuFFT ignores the others.
fn advanced<N: Count + Datum<C = N>>(
    kind: Kind,
    n: &mut List<N>,
    batch: N,
    sides: [(&mut Option<List<N>>, N, N); 2],
) -> Option<Layout> {
    let [input, output] = sides.map(|(sizes, stride, distance)| {
        let sizes = widened(sizes.as_mut()?.elements());
        Some(Embedding { sizes, stride: stride.signed(), distance: distance.signed() })
    });
    Layout::new(kind.0, &widened(n.elements()), batch.signed(), input.zip(output).map(Into::into))
}

functions! {
    in Cufft, "index.html#cufft-basic-plans";

    /// Creates a plan for `batch` signals of one dimension, which follow each other in memory.
    fn cufftPlan1d(plan: NewPlan, nx: i32, r#type: Kind, batch: i32) {
        let status = forward!();
        plan.made(call, status, r#type.0, &[nx], batch)?
    }
    /// Creates a plan for one signal of two dimensions, in row-major order.
    fn cufftPlan2d(plan: NewPlan, nx: i32, ny: i32, r#type: Kind) {
        let status = forward!();
        plan.made(call, status, r#type.0, &[nx, ny], 1)?
    }
    /// Creates a plan for one signal of three dimensions, in row-major order.
    fn cufftPlan3d(plan: NewPlan, nx: i32, ny: i32, nz: i32, r#type: Kind) {
        let status = forward!();
        plan.made(call, status, r#type.0, &[nx, ny, nz], 1)?
    }
    /// Creates a plan for `batch` signals of up to three dimensions, which may be padded or interleaved.
    fn cufftPlanMany(
        plan: NewPlan, rank: i32, n: List<i32>[rank], inembed: Option<List<i32>>[rank], istride: i32, idist: i32,
        onembed: Option<List<i32>>[rank], ostride: i32, odist: i32, r#type: Kind, batch: i32,
    ) {
        let status = forward!();
        let sides = [(&mut inembed, istride, idist), (&mut onembed, ostride, odist)];
        plan.0.made(status, advanced(r#type, &mut n, batch, sides))
    }
    /// Frees a plan, and the work area if that is its own.
    fn cufftDestroy(plan: DestroyedPlan);
}

functions! {
    in Cufft, "index.html#cufft-extensible-plans";

    /// Creates an empty plan, whose settings can be changed before a `cufftMakePlan` function completes it.
    fn cufftCreate(handle: NewPlan);
    /// Completes an empty plan as `cufftPlan1d` would make it.
    fn cufftMakePlan1d(plan: Plan, nx: i32, r#type: Kind, batch: i32, workSize: Out<Size>) {
        let status = forward!();
        plan.made(status, Layout::basic(r#type.0, &[nx], batch))
    }
    /// Completes an empty plan as `cufftPlan2d` would make it.
    fn cufftMakePlan2d(plan: Plan, nx: i32, ny: i32, r#type: Kind, workSize: Out<Size>) {
        let status = forward!();
        plan.made(status, Layout::basic(r#type.0, &[nx, ny], 1))
    }
    /// Completes an empty plan as `cufftPlan3d` would make it.
    fn cufftMakePlan3d(plan: Plan, nx: i32, ny: i32, nz: i32, r#type: Kind, workSize: Out<Size>) {
        let status = forward!();
        plan.made(status, Layout::basic(r#type.0, &[nx, ny, nz], 1))
    }
    /// Completes an empty plan as `cufftPlanMany` would make it.
    fn cufftMakePlanMany(
        plan: Plan, rank: i32, n: List<i32>[rank], inembed: Option<List<i32>>[rank], istride: i32, idist: i32,
        onembed: Option<List<i32>>[rank], ostride: i32, odist: i32, r#type: Kind, batch: i32, workSize: Out<Size>,
    ) {
        let status = forward!();
        let sides = [(&mut inembed, istride, idist), (&mut onembed, ostride, odist)];
        plan.made(status, advanced(r#type, &mut n, batch, sides))
    }
    /// As `cufftMakePlanMany`, with 64-bit sizes.
    fn cufftMakePlanMany64(
        plan: Plan, rank: i32, n: List<i64>[rank], inembed: Option<List<i64>>[rank], istride: i64, idist: i64,
        onembed: Option<List<i64>>[rank], ostride: i64, odist: i64, r#type: Kind, batch: i64, workSize: Out<Size>,
    ) {
        let status = forward!();
        let sides = [(&mut inembed, istride, idist), (&mut onembed, ostride, odist)];
        plan.made(status, advanced(r#type, &mut n, batch, sides))
    }
}

functions! {
    in Cufft, "index.html#cufft-estimated-size-of-work-area";

    /// Estimates the work area of a plan from `cufftPlan1d`.
    fn cufftEstimate1d(nx: i32, r#type: Kind, batch: i32, workSize: Out<Size>);
    /// Estimates the work area of a plan from `cufftPlan2d`.
    fn cufftEstimate2d(nx: i32, ny: i32, r#type: Kind, workSize: Out<Size>);
    /// Estimates the work area of a plan from `cufftPlan3d`.
    fn cufftEstimate3d(nx: i32, ny: i32, nz: i32, r#type: Kind, workSize: Out<Size>);
    /// Estimates the work area of a plan from `cufftPlanMany`.
    fn cufftEstimateMany(
        rank: i32, n: List<i32>[rank], inembed: Option<List<i32>>[rank], istride: i32, idist: i32,
        onembed: Option<List<i32>>[rank], ostride: i32, odist: i32, r#type: Kind, batch: i32, workSize: Out<Size>,
    );
    /// Tells the work area that `cufftMakePlan1d` would ask for, with this plan's settings.
    fn cufftGetSize1d(handle: Plan, nx: i32, r#type: Kind, batch: i32, workSize: Out<Size>);
    /// Tells the work area that `cufftMakePlan2d` would ask for, with this plan's settings.
    fn cufftGetSize2d(handle: Plan, nx: i32, ny: i32, r#type: Kind, workSize: Out<Size>);
    /// Tells the work area that `cufftMakePlan3d` would ask for, with this plan's settings.
    fn cufftGetSize3d(handle: Plan, nx: i32, ny: i32, nz: i32, r#type: Kind, workSize: Out<Size>);
    /// Tells the work area that `cufftMakePlanMany` would ask for, with this plan's settings.
    fn cufftGetSizeMany(
        handle: Plan, rank: i32, n: List<i32>[rank], inembed: Option<List<i32>>[rank], istride: i32, idist: i32,
        onembed: Option<List<i32>>[rank], ostride: i32, odist: i32, r#type: Kind, batch: i32, workSize: Out<Size>,
    );
    /// As `cufftGetSizeMany`, with 64-bit sizes.
    fn cufftGetSizeMany64(
        plan: Plan, rank: i32, n: List<i64>[rank], inembed: Option<List<i64>>[rank], istride: i64, idist: i64,
        onembed: Option<List<i64>>[rank], ostride: i64, odist: i64, r#type: Kind, batch: i64, workSize: Out<Size>,
    );
    /// Tells the work area of a complete plan.
    fn cufftGetSize(handle: Plan, workSize: Out<Size>);
}

functions! {
    in Cufft, "index.html#cufft-api-reference";

    /// Chooses whether completing an empty plan allocates its work area. At first it does.
    fn cufftSetAutoAllocation(plan: Plan, autoAllocate: i32);
    /// Gives a plan a work area of the program's own. Plans that never run at the same time may share one.
    fn cufftSetWorkArea(plan: Plan, workArea: Device<Untyped>);
    /// Chooses the stream in which a plan runs.
    fn cufftSetStream(plan: Plan, stream: OrderedIn<cudaStream_t>) {
        let status = forward!();
        plan.moved_to(status, stream.0.0)
    }
    /// Changes a setting of an empty plan.
    fn cufftSetPlanPropertyInt64(plan: Plan, property: Property, value: i64);
    /// Tells a setting of a plan.
    fn cufftGetPlanPropertyInt64(plan: Plan, property: Property, value: Out<i64>);
    /// Puts a setting of an empty plan back to its default.
    fn cufftResetPlanProperty(plan: Plan, property: Property);
    /// Chose the padding of real signals, until CUDA 9.1.
    #[unsupported("CUDA 9.1 has removed it. Give the layout to cufftPlanMany.")]
    fn cufftSetCompatibilityMode(plan: Plan, mode: Enum<cufftCompatibility>);
    /// Tells the version of cuFFT, as 1000 × major + 100 × minor + patch.
    #[never_throws]
    fn cufftGetVersion(version: Out<i32>);
    /// Tells one part of the version of cuFFT.
    fn cufftGetProperty(r#type: Enum<libraryPropertyType>, value: Out<i32>);
}
