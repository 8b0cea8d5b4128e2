//! Copies that are given by their arguments. Either end may be Java memory, whatever the kind says.

use super::copy_strided::Layout;
use super::prelude::*;
use jcuda_base::jvm::Result;

type Array = Handle<cudaArray>;
type Kind = Enum<cudaMemcpyKind>;

/// What a kind says about the target and the source, each of which is a CUDA array or not.
#[allow(non_upper_case_globals)]
#[inline]
pub fn claims(kind: i32, are_arrays: [bool; 2]) -> [Claim; 2] {
    let on_device = match kind {
        cudaMemcpyHostToHost | cudaMemcpyDefault => [false, false],
        cudaMemcpyHostToDevice => [true, false],
        cudaMemcpyDeviceToHost => [false, true],
        cudaMemcpyDeviceToDevice => [true, true],
        _ => return [Claim::Other; 2],
    };
    [0, 1].map(|end| match (are_arrays[end], on_device[end]) {
        (false, false) => Claim::Anywhere,
        (false, true) => Claim::Device,
        (true, false) if kind != cudaMemcpyDefault => Claim::Other,
        (true, _) => Claim::ARRAY,
    })
}

#[inline]
fn between<'c>(call: &'c Call, dst: &mut CopyTarget, src: &mut CopySource, kind: i32) -> Result<Started<'c>> {
    let [to, from] = claims(kind, [false, false]);
    start_copy(call, dst.claimed(to), src.claimed(from))
}

/// The part of a CUDA array that a copy touches, from byte `x` of row `y` on.
enum Area {
    Rectangle(Array, [usize; 2], [usize; 2]),
    /// This many bytes, row after row.
    Run(Array, [usize; 2], usize),
}

impl Area {
    fn end(self, claim: Claim) -> End<'static> {
        match self {
            Self::Rectangle(array, start, size) => End::array(array.0, start, size, claim),
            Self::Run(array, [x, y], bytes) => {
                let layout = (claim == Claim::ARRAY && array.0 != 0).then(|| Layout::of(array.0).ok()).flatten();
                match layout.and_then(|layout| layout.row_with_element_at(x)) {
                    Some(row) => {
                        let rows = x.saturating_add(bytes).div_ceil(row);
                        End::array(array.0, [0, y], [row, rows], Claim::Array { skip: x })
                    }
                    None => End::Fixed(array.0, bytes.into(), Claim::Other),
                }
            }
        }
    }
}

fn into_array<'c>(call: &'c Call, dst: Area, src: &mut CopySource, kind: Kind) -> Result<Started<'c>> {
    let [to, from] = claims(kind.0, [true, false]);
    start_copy(call, dst.end(to), src.claimed(from))
}

fn out_of_array<'c>(call: &'c Call, dst: &mut CopyTarget, src: Area, kind: Kind) -> Result<Started<'c>> {
    let [to, from] = claims(kind.0, [false, true]);
    start_copy(call, dst.claimed(to), src.end(from))
}

functions! {
    in Runtime, "group__CUDART__MEMORY.html";

    /// Copies a run of bytes.
    fn cudaMemcpy(dst: CopyTarget[count], src: CopySource[count], count: Size, cudaMemcpyKind_kind: Kind) {
        between(call, &mut dst, &mut src, cudaMemcpyKind_kind.0)?.or_call(|| forward!())?
    }
    /// Queues a copy of a run of bytes. A Java array is read, or completely written, by the time this returns.
    fn cudaMemcpyAsync(
        dst: CopyTarget[count], src: CopySource[count], count: Size, cudaMemcpyKind_kind: Kind, stream: Stream,
    ) {
        between(call, &mut dst, &mut src, cudaMemcpyKind_kind.0)?.or_call(|| forward!())?
    }
    /// Copies between the memory of two devices.
    fn cudaMemcpyPeer(dst: CopyTarget[count], dstDevice: i32, src: CopySource[count], srcDevice: i32, count: Size) {
        between(call, &mut dst, &mut src, cudaMemcpyDeviceToDevice)?.or_call(|| forward!())?
    }
    /// Queues a copy between the memory of two devices.
    fn cudaMemcpyPeerAsync(
        dst: CopyTarget[count], dstDevice: i32, src: CopySource[count], srcDevice: i32, count: Size, stream: Stream,
    ) {
        between(call, &mut dst, &mut src, cudaMemcpyDeviceToDevice)?.or_call(|| forward!())?
    }
    /// Copies a rectangle.
    fn cudaMemcpy2D(
        dst: CopyTarget[rows(dpitch, width, height)], dpitch: Size,
        src: CopySource[rows(spitch, width, height)], spitch: Size,
        width: Size, height: Size, cudaMemcpyKind_kind: Kind,
    ) {
        between(call, &mut dst, &mut src, cudaMemcpyKind_kind.0)?.or_call(|| forward!())?
    }
    /// Queues a copy of a rectangle.
    fn cudaMemcpy2DAsync(
        dst: CopyTarget[rows(dpitch, width, height)], dpitch: Size,
        src: CopySource[rows(spitch, width, height)], spitch: Size,
        width: Size, height: Size, cudaMemcpyKind_kind: Kind, stream: Stream,
    ) {
        between(call, &mut dst, &mut src, cudaMemcpyKind_kind.0)?.or_call(|| forward!())?
    }
    /// Copies a rectangle into an array.
    fn cudaMemcpy2DToArray(
        dst: Array, wOffset: Size, hOffset: Size, src: CopySource[rows(spitch, width, height)], spitch: Size,
        width: Size, height: Size, cudaMemcpyKind_kind: Kind,
    ) {
        let area = Area::Rectangle(dst, [wOffset, hOffset], [width, height]);
        into_array(call, area, &mut src, cudaMemcpyKind_kind)?.or_call(|| forward!())?
    }
    /// Queues a copy of a rectangle into an array.
    fn cudaMemcpy2DToArrayAsync(
        dst: Array, wOffset: Size, hOffset: Size, src: CopySource[rows(spitch, width, height)], spitch: Size,
        width: Size, height: Size, cudaMemcpyKind_kind: Kind, stream: Stream,
    ) {
        let area = Area::Rectangle(dst, [wOffset, hOffset], [width, height]);
        into_array(call, area, &mut src, cudaMemcpyKind_kind)?.or_call(|| forward!())?
    }
    /// Copies a rectangle out of an array.
    fn cudaMemcpy2DFromArray(
        dst: CopyTarget[rows(dpitch, width, height)], dpitch: Size, src: Array, wOffset: Size, hOffset: Size,
        width: Size, height: Size, cudaMemcpyKind_kind: Kind,
    ) {
        let area = Area::Rectangle(src, [wOffset, hOffset], [width, height]);
        out_of_array(call, &mut dst, area, cudaMemcpyKind_kind)?.or_call(|| forward!())?
    }
    /// Queues a copy of a rectangle out of an array.
    fn cudaMemcpy2DFromArrayAsync(
        dst: CopyTarget[rows(dpitch, width, height)], dpitch: Size, src: Array, wOffset: Size, hOffset: Size,
        width: Size, height: Size, cudaMemcpyKind_kind: Kind, stream: Stream,
    ) {
        let area = Area::Rectangle(src, [wOffset, hOffset], [width, height]);
        out_of_array(call, &mut dst, area, cudaMemcpyKind_kind)?.or_call(|| forward!())?
    }
    /// Copies a rectangle between arrays.
    fn cudaMemcpy2DArrayToArray(
        dst: Array, wOffsetDst: Size, hOffsetDst: Size, src: Array, wOffsetSrc: Size, hOffsetSrc: Size,
        width: Size, height: Size, cudaMemcpyKind_kind: Kind,
    );
}

functions! {
    in Runtime, "group__CUDART__MEMORY__DEPRECATED.html";

    /// Copies a run of bytes into an array, row after row.
    #[deprecated]
    fn cudaMemcpyToArray(
        dst: Array, wOffset: Size, hOffset: Size, src: CopySource[count], count: Size, cudaMemcpyKind_kind: Kind,
    ) {
        let area = Area::Run(dst, [wOffset, hOffset], count);
        into_array(call, area, &mut src, cudaMemcpyKind_kind)?.or_call(|| forward!())?
    }
    /// Queues a copy of a run of bytes into an array, row after row.
    #[deprecated]
    fn cudaMemcpyToArrayAsync(
        dst: Array, wOffset: Size, hOffset: Size, src: CopySource[count], count: Size, cudaMemcpyKind_kind: Kind,
        stream: Stream,
    ) {
        let area = Area::Run(dst, [wOffset, hOffset], count);
        into_array(call, area, &mut src, cudaMemcpyKind_kind)?.or_call(|| forward!())?
    }
    /// Copies a run of bytes out of an array, row after row.
    #[deprecated]
    fn cudaMemcpyFromArray(
        dst: CopyTarget[count], src: Array, wOffset: Size, hOffset: Size, count: Size, cudaMemcpyKind_kind: Kind,
    ) {
        let area = Area::Run(src, [wOffset, hOffset], count);
        out_of_array(call, &mut dst, area, cudaMemcpyKind_kind)?.or_call(|| forward!())?
    }
    /// Queues a copy of a run of bytes out of an array, row after row.
    #[deprecated]
    fn cudaMemcpyFromArrayAsync(
        dst: CopyTarget[count], src: Array, wOffset: Size, hOffset: Size, count: Size, cudaMemcpyKind_kind: Kind,
        stream: Stream,
    ) {
        let area = Area::Run(src, [wOffset, hOffset], count);
        out_of_array(call, &mut dst, area, cudaMemcpyKind_kind)?.or_call(|| forward!())?
    }
    /// Copies a run of bytes between arrays, row after row.
    #[deprecated]
    fn cudaMemcpyArrayToArray(
        dst: Array, wOffsetDst: Size, hOffsetDst: Size, src: Array, wOffsetSrc: Size, hOffsetSrc: Size,
        count: Size, cudaMemcpyKind_kind: Kind,
    );
}
