//! Generators and their settings.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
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

/// Attached to a generator that writes to the host, since cuRAND cannot be asked.
struct WritesToHost;

/// Most programs make none, and are spared the search for an attachment.
static HAS_MADE_ONE_ON_HOST: AtomicBool = AtomicBool::new(false);

/// Whether the generator fills `target` on the device.
#[inline(always)]
pub fn writes_to_device(at: At, generator: Generator, target: Object) -> Result<bool> {
    if lifetime::history(generator.key()).is_none() {
        return is_on_device(at, target);
    }
    Ok(!HAS_MADE_ONE_ON_HOST.load(Relaxed) || !lifetime::has_attachment::<WritesToHost>(generator.key()))
}

/// A generator that other native code has made may be of either kind, so the program's pointer decides.
#[cold]
fn is_on_device(at: At, pointer: Object) -> Result<bool> {
    let address = Memory::of(at.env(), pointer)?.address();
    Ok(address.is_some_and(|address| queries::residence(address) == Residence::Device))
}

functions! {
    in Curand, "group__HOST.html";

    /// Creates a generator that writes to memory on the current device.
    fn curandCreateGenerator(generator: New<curandGenerator>, rng_type: Enum<curandRngType>) {
        let status = forward!();
        if status == CURAND_STATUS_SUCCESS {
            generator.ends_with(Key::current_context());
        }
        status
    }
    /// Creates a generator that runs on the processor and writes to host memory, such as a Java array. It gives the
    /// same numbers as one on the device, and needs no GPU.
    fn curandCreateGeneratorHost(generator: New<curandGenerator>, rng_type: Enum<curandRngType>) {
        let status = forward!();
        if status == CURAND_STATUS_SUCCESS {
            HAS_MADE_ONE_ON_HOST.store(true, Relaxed);
            lifetime::attach(generator.handle().key(), Arc::new(WritesToHost));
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
