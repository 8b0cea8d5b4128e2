//! Drawing numbers.

use jcuda_base::declare::Shape;
use jcuda_base::jvm::{Object, Result};
use jcuda_math::prelude::*;

use crate::generator::{Generator, writes_to_device};

/// A `Pointer` that a generator fills.
/// The square brackets give the generator, which decides where that is, and the count.
enum Numbers<T> {
    Unplaced(Object),
    OnHost(HostOut<T>),
    OnDevice(Device<T>),
}

impl<T: Element> Arg for Numbers<T> {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = HostOut::<T>::SHAPE
        .with_note("It is on the device, or on the host for a generator from `curandCreateGeneratorHost`.");

    #[inline(always)]
    fn read(at: At, java: Object) -> Result<Self> {
        at.non_null(java).map(Self::Unplaced)
    }

    #[inline(always)]
    fn prepare(&mut self, at: At) -> Result<()> {
        if let Self::OnHost(numbers) = self { numbers.prepare(at) } else { Ok(()) }
    }

    #[inline(always)]
    fn pass(&mut self) -> usize {
        match self {
            Self::Unplaced(_) => 0,
            Self::OnHost(numbers) => numbers.pass(),
            Self::OnDevice(numbers) => numbers.pass(),
        }
    }

    #[inline(always)]
    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        if let Self::OnHost(numbers) = self { numbers.write_back(at, succeeded) } else { Ok(()) }
    }
}

impl<T: Element> Bounded<(Generator, Size)> for Numbers<T> {
    #[inline(never)]
    fn bound(&mut self, at: At, (generator, count): (Generator, Size)) -> Result<()> {
        // cuRAND would take a negative count for a huge one.
        if count.signed() < 0 {
            return Err(at.illegal(format_args!("is to be filled, but its count is {}", count.signed())));
        }
        match *self {
            Self::Unplaced(java) if writes_to_device(at, generator, java)? => {
                let mut numbers = Device::read(at, java)?;
                numbers.bound(at, count).map(|()| *self = Self::OnDevice(numbers))
            }
            Self::Unplaced(java) => {
                let mut numbers = HostOut::read(at, java)?;
                numbers.bound(at, count).map(|()| *self = Self::OnHost(numbers))
            }
            _ => Ok(()),
        }
    }
}

functions! {
    in Curand, "group__HOST.html";

    /// Draws 32 random bits for each element. The generator must be one of 32 bits.
    fn curandGenerate(generator: Generator, outputPtr: Numbers<u32>[(generator, num)], num: Size);
    /// Draws 64 random bits for each element. The generator must be one of 64 bits.
    fn curandGenerateLongLong(generator: Generator, outputPtr: Numbers<u64>[(generator, num)], num: Size);
    /// Draws floats that are spread evenly above 0 and up to 1.
    fn curandGenerateUniform(generator: Generator, outputPtr: Numbers<S>[(generator, num)], num: Size);
    /// Draws doubles that are spread evenly above 0 and up to 1.
    fn curandGenerateUniformDouble(generator: Generator, outputPtr: Numbers<D>[(generator, num)], num: Size);
    /// Draws floats from a normal distribution. A pseudorandom generator needs an even count.
    fn curandGenerateNormal(
        generator: Generator, outputPtr: Numbers<S>[(generator, n)], n: Size, mean: f32, stddev: f32,
    );
    /// Draws doubles from a normal distribution. A pseudorandom generator needs an even count.
    fn curandGenerateNormalDouble(
        generator: Generator, outputPtr: Numbers<D>[(generator, n)], n: Size, mean: f64, stddev: f64,
    );
    /// Draws floats whose logarithms have a normal distribution. A pseudorandom generator needs an even count.
    fn curandGenerateLogNormal(
        generator: Generator, outputPtr: Numbers<S>[(generator, n)], n: Size, mean: f32, stddev: f32,
    );
    /// Draws doubles whose logarithms have a normal distribution. A pseudorandom generator needs an even count.
    fn curandGenerateLogNormalDouble(
        generator: Generator, outputPtr: Numbers<D>[(generator, n)], n: Size, mean: f64, stddev: f64,
    );
    /// Draws 32-bit counts from a Poisson distribution.
    fn curandGeneratePoisson(generator: Generator, outputPtr: Numbers<u32>[(generator, n)], n: Size, lambda: f64);
}
