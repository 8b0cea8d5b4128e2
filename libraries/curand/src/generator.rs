//! Generators and their settings.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use jcuda_base::cuda::lifetime::{self, Key};
use jcuda_base::cuda::queries::{self, Residence};
use jcuda_base::jvm::{Object, Result};
use jcuda_base::marshal::Memory;
use jcuda_math::prelude::*;

use crate::constants::*;

handles! {
    in Curand;

    /// A sequence of random numbers and the position in it. One thread at a time should use it.
    curandGenerator: "curandGenerator_t";
    /// A table on the device, from which kernels draw with `curand_discrete`.
    curandDiscreteDistribution: "curandDiscreteDistribution_t" [InContext];
}

pub type Generator = Handle<curandGenerator>;

/// Attached to each of our generators, since cuRAND cannot be asked.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    Device,
    Host,
}

/// The newest generator, if it writes to the device. Most programs have just one, and are spared the search.
static NEWEST_ON_DEVICE: AtomicUsize = AtomicUsize::new(usize::MAX);

fn remember(generator: Generator, side: Side) {
    NEWEST_ON_DEVICE.store(if side == Side::Device { generator.0 } else { usize::MAX }, Relaxed);
    lifetime::attach(generator.key(), Arc::new(side));
}

/// Whether the generator fills `target` on the device.
#[inline(always)]
pub fn writes_to_device(at: At, generator: Generator, target: Object) -> Result<bool> {
    Ok(generator.0 == NEWEST_ON_DEVICE.load(Relaxed) || side_of(at, generator, target)? == Side::Device)
}

#[inline(never)]
fn side_of(at: At, generator: Generator, target: Object) -> Result<Side> {
    if let Some(side) = lifetime::attachment(generator.key()) {
        return Ok(*side);
    }
    // Other native code has made it, and only the program knows of which kind.
    let residence = Memory::of(at.env(), target)?.address().map(queries::residence);
    Ok(if residence == Some(Residence::Device) { Side::Device } else { Side::Host })
}

functions! {
    in Curand, "group__HOST.html";

    /// Creates a generator that writes to memory on the current device.
    fn curandCreateGenerator(generator: New<curandGenerator>, rng_type: Enum<curandRngType>) {
        let status = forward!();
        if status == CURAND_STATUS_SUCCESS {
            remember(generator.handle(), Side::Device);
            generator.ends_with(Key::current_context());
        }
        status
    }
    /// Creates a generator that runs on the processor and writes to host memory, such as a Java array. It gives the
    /// same numbers as one on the device, and needs no GPU.
    fn curandCreateGeneratorHost(generator: New<curandGenerator>, rng_type: Enum<curandRngType>) {
        let status = forward!();
        if status == CURAND_STATUS_SUCCESS {
            remember(generator.handle(), Side::Host);
        }
        status
    }
    /// Frees a generator.
    fn curandDestroyGenerator(generator: Destroyed<curandGenerator>);
    /// Chooses the stream in which a generator runs.
    fn curandSetStream(generator: Generator, stream: OrderedIn<cudaStream_t>);
    /// Chooses the sequence of a pseudorandom generator.
    fn curandSetPseudoRandomGeneratorSeed(generator: Generator, seed: u64);
    /// Moves a generator to a position in its sequence.
    fn curandSetGeneratorOffset(
        generator: Generator,
        /// How many numbers are skipped, from the start of the sequence.
        offset: u64,
    );
    /// Chooses how a generator arranges its results.
    fn curandSetGeneratorOrdering(generator: Generator, order: Enum<curandOrdering>);
    /// Chooses the dimensions of a quasirandom generator's points.
    fn curandSetQuasiRandomGeneratorDimensions(generator: Generator, num_dimensions: u32);
    /// Sets up a generator's state now. Otherwise its first numbers take that much longer.
    fn curandGenerateSeeds(generator: Generator);
    /// Builds the table of a Poisson distribution, for a kernel to get as an argument.
    fn curandCreatePoissonDistribution(lambda: f64, discrete_distribution: New<curandDiscreteDistribution>);
    /// Frees the table of a distribution.
    fn curandDestroyDistribution(discrete_distribution: Destroyed<curandDiscreteDistribution>);
    /// Tells the version of cuRAND, as 1000 × major + 100 × minor + patch.
    fn curandGetVersion(version: Out<i32>);
    /// Tells one part of the version of cuRAND.
    fn curandGetProperty(r#type: Enum<libraryPropertyType>, value: Out<i32>);
}
