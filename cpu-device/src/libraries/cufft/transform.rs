//! What a plan transforms, and where the signals lie.

use jcuda_numerics::fourier::{self, half_length};

use crate::libraries::prelude::*;
use crate::libraries::view::check_size;

const INVALID_TYPE: Code = own_status(3);
const INVALID_SIZE: Code = own_status(8);

/// The advanced layout of the input or the output.
#[derive(Clone)]
pub struct Embedding {
    pub sizes: Vec<i64>,
    pub stride: i64,
    pub distance: i64,
}

#[derive(Clone)]
pub struct Transform {
    /// Of the input and of the output.
    pub types: [DataType; 2],
    sizes: Vec<usize>,
    batch: usize,
    embeddings: Option<[Embedding; 2]>,
}

impl Transform {
    pub fn new(kind: i32, sizes: &[i64], batch: i64, embeddings: Option<[Embedding; 2]>) -> Result<Self> {
        const DOUBLE: i32 = 0x40;
        let format = if kind & DOUBLE == 0 { Format::F32 } else { Format::F64 };
        let types = match kind & !DOUBLE {
            0x29 => [format.complex(), format.complex()],
            0x2a => [format.real(), format.complex()],
            0x2c => [format.complex(), format.real()],
            _ => return Err(Error::new(INVALID_TYPE, format!("type is {kind}, which is no cufftType"))),
        };
        if sizes.iter().chain([&batch]).any(|&size| size < 1) {
            return Err(Error::new(
                INVALID_SIZE,
                format!("the sizes {sizes:?} and the batch {batch} must be positive"),
            ));
        }
        let transform =
            Self { types, sizes: sizes.iter().map(|&size| size as usize).collect(), batch: batch as usize, embeddings };
        check_size(transform.elements(), "these signals")?;
        Ok(transform)
    }

    fn elements(&self) -> usize {
        self.sizes.iter().fold(self.batch, |count, size| count.saturating_mul(*size))
    }

    /// What a program that manages the work area has to provide: room for one copy of the signals, as on a GPU.
    pub fn work_bytes(&self) -> usize {
        self.elements() * self.types[0].format.complex().size()
    }

    pub fn run(&self, input: Array, output: Array, is_inverse: bool) -> Result {
        let is_in_place = input.address == output.address;
        let mut signals = Vec::new();
        for plane in self.planes(0, input, is_in_place)? {
            signals.extend_from_slice(plane.load()?.values());
        }
        let results = match self.types.map(|side| side.is_complex) {
            [false, _] => fourier::real_to_complex(signals, &self.sizes),
            [_, false] => fourier::complex_to_real(signals, &self.sizes),
            _ => fourier::complex(signals, &self.sizes, is_inverse),
        };
        let planes = self.planes(1, output, is_in_place)?;
        planes.iter().zip(results.chunks(results.len() / planes.len())).try_for_each(|(plane, values)| {
            plane.store(&Matrix::from_columns(plane.band.rows, plane.band.columns, values.to_vec()))
        })
    }

    /// The input (side 0) or the output (side 1), as matrices over its two fastest axes. The batch is an axis too.
    fn planes(&self, side: usize, array: Array, is_in_place: bool) -> Result<Vec<View>> {
        let axes = self.axes(side, is_in_place);
        let [(rows, row_step), (columns, column_step)] = [axes[0], axes[1]];
        let starts = axes[2..].iter().rev().fold(vec![array], |starts, &(count, step)| {
            let along = |start: Array| (0..count as i64).map(move |index| start.at(index.saturating_mul(step)));
            starts.into_iter().flat_map(along).collect()
        });
        starts.into_iter().map(|start| start.grid(rows, columns, row_step, column_step)).collect()
    }

    /// The length of each axis and the step along it, the fastest first.
    fn axes(&self, side: usize, is_in_place: bool) -> Vec<(usize, i64)> {
        let mut lengths: Vec<_> = self.sizes.iter().rev().copied().collect();
        let half = half_length(lengths[0]);
        if !self.types[1 - side].is_complex {
            lengths[0] = half;
        }
        let embedding = self.embeddings.as_ref().map(|embeddings| &embeddings[side]);
        let mut room: Vec<_> = lengths.iter().map(|&length| length as i64).collect();
        if let Some(embedding) = embedding {
            room = embedding.sizes.iter().rev().copied().collect();
        } else if is_in_place && !self.types[side].is_complex {
            room[0] = 2 * half as i64;
        }
        let mut step = embedding.map_or(1, |embedding| embedding.stride);
        let mut axes = Vec::new();
        for (length, room) in lengths.into_iter().zip(room) {
            axes.push((length, step));
            step = step.saturating_mul(room);
        }
        axes.push((self.batch, embedding.map_or(step, |embedding| embedding.distance)));
        axes
    }
}
