//! The runtime's copies.

use super::copy::in_array;
use crate::abi::constants::copy_kind;
use crate::abi::structs::{cudaExtent, cudaMemcpy3DParms, cudaMemcpy3DPeerParms, cudaPitchedPtr, cudaPos};
use crate::abi::{Code, In};
use crate::error::{Error, Result, ensure, require};
use crate::handle::Handle;
use crate::state::array::Array;
use crate::state::attributes::check_ordinal;
use crate::state::copy::{Place, Side, Transfer};
use crate::state::stream::Stream;

type PlaceAt = fn(u64) -> Place;

/// What a `cudaMemcpyKind` says of the target and of the source.
fn direction(kind: u32) -> Result<(PlaceAt, PlaceAt)> {
    match kind {
        copy_kind::HostToHost => Ok((Place::Host, Place::Host)),
        copy_kind::HostToDevice => Ok((Place::Device, Place::Host)),
        copy_kind::DeviceToHost => Ok((Place::Host, Place::Device)),
        copy_kind::DeviceToDevice => Ok((Place::Device, Place::Device)),
        copy_kind::Default => Ok((Place::Unified, Place::Unified)),
        _ => Err(Code::INVALID_MEMCPY_DIRECTION.into()),
    }
}

/// An array is never on the host.
fn check_array_side(said: PlaceAt) -> Result {
    ensure(said(0) != Place::Host(0), Code::INVALID_MEMCPY_DIRECTION)
}

pub fn linear(target: u64, source: u64, bytes: usize, kind: u32) -> Result<Transfer> {
    let (to, from) = direction(kind)?;
    Ok(Transfer::linear(to(target), from(source), bytes))
}

/// One side of a copy of rows.
#[derive(Clone, Copy)]
enum Rows {
    /// An address and a pitch.
    At(u64, usize),
    /// An array, and an offset in bytes and in rows.
    Of(Handle<Array>, usize, usize),
}

impl Rows {
    fn side(self, said: PlaceAt, width: usize, height: usize) -> Result<Side> {
        match self {
            Self::At(_, pitch) if pitch < width && height > 1 => Err(Code::INVALID_PITCH_VALUE.into()),
            Self::At(address, pitch) => Ok(Side { pitch, ..said(address).into() }),
            Self::Of(array, x, y) => check_array_side(said).map(|()| in_array(array, x, y)),
        }
    }

    /// Reads the side as one run of bytes: where it goes on after `done` of them, and how many its row has left.
    fn advanced(self, done: usize) -> Result<(Self, usize)> {
        match self {
            Self::At(address, _) => Ok((Self::At(address.saturating_add(done as u64), 0), usize::MAX)),
            Self::Of(array, x, y) => {
                let row = array.get()?.image.row_pitch as usize;
                require(x < row)?;
                let offset = x.saturating_add(done);
                Ok((Self::Of(array, offset % row, y.saturating_add(offset / row)), row - offset % row))
            }
        }
    }
}

fn rows(target: Rows, source: Rows, width: usize, height: usize, kind: u32) -> Result<Transfer> {
    let (to, from) = direction(kind)?;
    Ok(Transfer {
        target: target.side(to, width, height)?,
        source: source.side(from, width, height)?,
        extent: [width, height, 1],
    })
}

/// The old copies treat an array as one run of bytes, which takes a copy for each row that it touches.
fn run_of_bytes(target: Rows, source: Rows, bytes: usize, kind: u32, submit: impl Fn(Transfer) -> Result) -> Result {
    let (mut pieces, mut done) = (Vec::new(), 0);
    while done < bytes {
        let ((target, target_room), (source, source_room)) = (target.advanced(done)?, source.advanced(done)?);
        let width = (bytes - done).min(target_room).min(source_room);
        let piece = rows(target, source, width, 1, kind)?;
        piece.into_work()?;
        pieces.push(piece);
        done += width;
    }
    pieces.into_iter().try_for_each(submit)
}

/// A texel for an array, and otherwise a byte. The larger of a copy's two is the unit of x at both ends.
fn texel_bytes(place: Place) -> Result<usize> {
    if let Place::Array(array) = place { Ok(array.get()?.texel_bytes()) } else { Ok(1) }
}

fn side_of_box(array: u64, position: cudaPos, pitched: cudaPitchedPtr, said: PlaceAt) -> Result<Side> {
    require((array == 0) != (pitched.ptr == 0))?;
    let place = match array {
        0 => said(pitched.ptr),
        _ => check_array_side(said).map(|()| Place::Array(Handle::from_raw(array)))?,
    };
    let origin = [position.x, position.y, position.z];
    Ok(Side { place, origin, pitch: pitched.pitch, height: pitched.ysize })
}

/// The reverse of [`side_of_box`].
fn fields_of_box(side: Side, unit: usize) -> (u64, cudaPos, cudaPitchedPtr) {
    let [x, y, z] = side.origin;
    let position = cudaPos { x: x / unit, y, z };
    match side.place {
        Place::Array(array) => (array.0, position, cudaPitchedPtr::default()),
        Place::Host(ptr) | Place::Device(ptr) | Place::Unified(ptr) => {
            (0, position, cudaPitchedPtr { ptr, pitch: side.pitch, xsize: side.pitch, ysize: side.height })
        }
    }
}

impl TryFrom<cudaMemcpy3DParms> for Transfer {
    type Error = Error;

    fn try_from(it: cudaMemcpy3DParms) -> Result<Self> {
        let (to, from) = direction(it.kind)?;
        let mut target = side_of_box(it.dstArray, it.dstPos, it.dstPtr, to)?;
        let mut source = side_of_box(it.srcArray, it.srcPos, it.srcPtr, from)?;
        let units = [texel_bytes(target.place)?, texel_bytes(source.place)?];
        require(it.dstArray == 0 || it.srcArray == 0 || units[0] == units[1])?;
        let in_bytes = |x: usize| x.saturating_mul(units[0].max(units[1]));
        (target.origin[0], source.origin[0]) = (in_bytes(target.origin[0]), in_bytes(source.origin[0]));
        let width = in_bytes(it.extent.width);
        Ok(Self { target, source, extent: [width, it.extent.height, it.extent.depth] })
    }
}

impl TryFrom<Transfer> for cudaMemcpy3DParms {
    type Error = Error;

    fn try_from(Transfer { target, source, extent: [width, height, depth] }: Transfer) -> Result<Self> {
        let (mut it, unit) = (Self::default(), texel_bytes(target.place)?.max(texel_bytes(source.place)?));
        (it.dstArray, it.dstPos, it.dstPtr) = fields_of_box(target, unit);
        (it.srcArray, it.srcPos, it.srcPtr) = fields_of_box(source, unit);
        it.extent = cudaExtent { width: width / unit, height, depth };
        it.kind = match (target.place, source.place) {
            (Place::Unified(_), _) | (_, Place::Unified(_)) => copy_kind::Default,
            (Place::Host(_), Place::Host(_)) => copy_kind::HostToHost,
            (Place::Host(_), _) => copy_kind::DeviceToHost,
            (_, Place::Host(_)) => copy_kind::HostToDevice,
            _ => copy_kind::DeviceToDevice,
        };
        Ok(it)
    }
}

impl TryFrom<cudaMemcpy3DPeerParms> for Transfer {
    type Error = Error;

    fn try_from(it: cudaMemcpy3DPeerParms) -> Result<Self> {
        check_ordinal(it.srcDevice).and(check_ordinal(it.dstDevice))?;
        Self::try_from(cudaMemcpy3DParms {
            srcArray: it.srcArray,
            srcPos: it.srcPos,
            srcPtr: it.srcPtr,
            dstArray: it.dstArray,
            dstPos: it.dstPos,
            dstPtr: it.dstPtr,
            extent: it.extent,
            kind: copy_kind::DeviceToDevice,
        })
    }
}

fn between_devices(target: u64, to: i32, source: u64, from: i32, bytes: usize) -> Result<Transfer> {
    check_ordinal(to).and(check_ordinal(from))?;
    linear(target, source, bytes, copy_kind::DeviceToDevice)
}

export!(
    #[c(cudaMemcpy)]
    fn copy(target: u64, source: u64, bytes: usize, kind: u32) -> Result {
        linear(target, source, bytes, kind)?.synchronously()
    }

    #[c(cudaMemcpyAsync)]
    fn copy_async(target: u64, source: u64, bytes: usize, kind: u32, stream: Handle<Stream>) -> Result {
        linear(target, source, bytes, kind)?.asynchronously(stream)
    }

    #[c(cudaMemcpyPeer)]
    fn peer(target: u64, to: i32, source: u64, from: i32, bytes: usize) -> Result {
        between_devices(target, to, source, from, bytes)?.synchronously()
    }

    #[c(cudaMemcpyPeerAsync)]
    fn peer_async(target: u64, to: i32, source: u64, from: i32, bytes: usize, stream: Handle<Stream>) -> Result {
        between_devices(target, to, source, from, bytes)?.asynchronously(stream)
    }

    #[c(cudaMemcpy2D)]
    fn copy_rows(
        to: u64,
        to_pitch: usize,
        from: u64,
        from_pitch: usize,
        width: usize,
        height: usize,
        kind: u32,
    ) -> Result {
        rows(Rows::At(to, to_pitch), Rows::At(from, from_pitch), width, height, kind)?.synchronously()
    }

    #[c(cudaMemcpy2DAsync)]
    fn copy_rows_async(
        to: u64,
        to_pitch: usize,
        from: u64,
        from_pitch: usize,
        width: usize,
        height: usize,
        kind: u32,
        stream: Handle<Stream>,
    ) -> Result {
        rows(Rows::At(to, to_pitch), Rows::At(from, from_pitch), width, height, kind)?.asynchronously(stream)
    }

    #[c(cudaMemcpy2DToArray)]
    fn rows_to_array(
        to: Handle<Array>,
        x: usize,
        y: usize,
        from: u64,
        pitch: usize,
        width: usize,
        height: usize,
        kind: u32,
    ) -> Result {
        rows(Rows::Of(to, x, y), Rows::At(from, pitch), width, height, kind)?.synchronously()
    }

    #[c(cudaMemcpy2DToArrayAsync)]
    fn rows_to_array_async(
        to: Handle<Array>,
        x: usize,
        y: usize,
        from: u64,
        pitch: usize,
        width: usize,
        height: usize,
        kind: u32,
        stream: Handle<Stream>,
    ) -> Result {
        rows(Rows::Of(to, x, y), Rows::At(from, pitch), width, height, kind)?.asynchronously(stream)
    }

    #[c(cudaMemcpy2DFromArray)]
    fn rows_from_array(
        to: u64,
        pitch: usize,
        from: Handle<Array>,
        x: usize,
        y: usize,
        width: usize,
        height: usize,
        kind: u32,
    ) -> Result {
        rows(Rows::At(to, pitch), Rows::Of(from, x, y), width, height, kind)?.synchronously()
    }

    #[c(cudaMemcpy2DFromArrayAsync)]
    fn rows_from_array_async(
        to: u64,
        pitch: usize,
        from: Handle<Array>,
        x: usize,
        y: usize,
        width: usize,
        height: usize,
        kind: u32,
        stream: Handle<Stream>,
    ) -> Result {
        rows(Rows::At(to, pitch), Rows::Of(from, x, y), width, height, kind)?.asynchronously(stream)
    }

    #[c(cudaMemcpy2DArrayToArray)]
    fn rows_between_arrays(
        to: Handle<Array>,
        to_x: usize,
        to_y: usize,
        from: Handle<Array>,
        from_x: usize,
        from_y: usize,
        width: usize,
        height: usize,
        kind: u32,
    ) -> Result {
        rows(Rows::Of(to, to_x, to_y), Rows::Of(from, from_x, from_y), width, height, kind)?.synchronously()
    }

    #[c(cudaMemcpyToArray)]
    fn to_array(to: Handle<Array>, x: usize, y: usize, from: u64, bytes: usize, kind: u32) -> Result {
        run_of_bytes(Rows::Of(to, x, y), Rows::At(from, 0), bytes, kind, Transfer::synchronously)
    }

    #[c(cudaMemcpyToArrayAsync)]
    fn to_array_async(
        to: Handle<Array>,
        x: usize,
        y: usize,
        from: u64,
        bytes: usize,
        kind: u32,
        stream: Handle<Stream>,
    ) -> Result {
        run_of_bytes(Rows::Of(to, x, y), Rows::At(from, 0), bytes, kind, |piece| piece.asynchronously(stream))
    }

    #[c(cudaMemcpyFromArray)]
    fn from_array(to: u64, from: Handle<Array>, x: usize, y: usize, bytes: usize, kind: u32) -> Result {
        run_of_bytes(Rows::At(to, 0), Rows::Of(from, x, y), bytes, kind, Transfer::synchronously)
    }

    #[c(cudaMemcpyFromArrayAsync)]
    fn from_array_async(
        to: u64,
        from: Handle<Array>,
        x: usize,
        y: usize,
        bytes: usize,
        kind: u32,
        stream: Handle<Stream>,
    ) -> Result {
        run_of_bytes(Rows::At(to, 0), Rows::Of(from, x, y), bytes, kind, |piece| piece.asynchronously(stream))
    }

    #[c(cudaMemcpyArrayToArray)]
    fn between_arrays(
        to: Handle<Array>,
        to_x: usize,
        to_y: usize,
        from: Handle<Array>,
        from_x: usize,
        from_y: usize,
        bytes: usize,
        kind: u32,
    ) -> Result {
        run_of_bytes(Rows::Of(to, to_x, to_y), Rows::Of(from, from_x, from_y), bytes, kind, Transfer::synchronously)
    }

    #[c(cudaMemcpy3D)]
    fn copy_box(copy: In<cudaMemcpy3DParms>) -> Result {
        Transfer::try_from(copy.get()?)?.synchronously()
    }

    #[c(cudaMemcpy3DAsync)]
    fn copy_box_async(copy: In<cudaMemcpy3DParms>, stream: Handle<Stream>) -> Result {
        Transfer::try_from(copy.get()?)?.asynchronously(stream)
    }

    #[c(cudaMemcpy3DPeer)]
    fn peer_box(copy: In<cudaMemcpy3DPeerParms>) -> Result {
        Transfer::try_from(copy.get()?)?.synchronously()
    }

    #[c(cudaMemcpy3DPeerAsync)]
    fn peer_box_async(copy: In<cudaMemcpy3DPeerParms>, stream: Handle<Stream>) -> Result {
        Transfer::try_from(copy.get()?)?.asynchronously(stream)
    }
);
