//! cuRAND's generators, for the device and for the host.

use std::sync::Arc;

use jcuda_numerics::random::{Algorithm, Distribution, Pseudo, Sobol};
use parking_lot::Mutex;

use super::prelude::*;

pub const LIBRARY: Library = Library {
    prefix: "curand",
    bad_handle: 101,
    out_of_memory: 102,
    not_supported: 103,
    invalid_value: 104,
    execution_failed: 201,
};

const VERSION: [i32; 3] = [10, 3, 10];

const TYPE_ERROR: Code = own_status(103);
const LENGTH_NOT_MULTIPLE: Code = own_status(105);

const MOST_DIMENSIONS: u32 = 20_000;
const LARGEST_POISSON_MEAN: f64 = 400_000.0;

/// The values of `curandOrdering_t`.
const BEST: i32 = 100;
const DEFAULT: i32 = 101;
const SEEDED: i32 = 102;
const LEGACY: i32 = 103;
const DYNAMIC: i32 = 104;
const QUASI: i32 = 201;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Pseudo(Algorithm),
    /// The two Mersenne twisters. Their lanes start from NVIDIA's tables, so Philox stands in for them.
    Twister,
    Sobol {
        is_wide: bool,
        is_scrambled: bool,
    },
}

enum Source {
    Pseudo(Pseudo),
    Sobol(Sobol),
}

pub struct Generator {
    kind: Kind,
    is_on_host: bool,
    settings: Mutex<Settings>,
}

struct Settings {
    stream: Handle<Stream>,
    seed: u64,
    /// As in cuRAND, this grows by one with each whole turn of a lane, so a new seed does not start from the beginning.
    offset: u64,
    /// How many results of the current turn have been drawn.
    begun: usize,
    ordering: i32,
    dimensions: usize,
    /// Made from the above at the next call. Jobs advance it, so each launch of a graph draws new numbers.
    source: Option<Arc<Mutex<Source>>>,
}

impl Object for Generator {}

/// A generator as the parameter of a call that draws from it.
pub struct OpenGenerator {
    call: Call,
    generator: Arc<Generator>,
}

parameters! {
    for OpenGenerator: Handle<Generator> => Self, |arguments, name| {
        let generator = Handle::<Generator>::accept(arguments, name)?.get()?;
        let stream = generator.settings.lock().stream;
        Ok(Self { call: Call::new(arguments.symbol, stream), generator })
    };
}

fn require_type(condition: bool, complaint: &str) -> Result {
    if condition { Ok(()) } else { Err(Error::new(TYPE_ERROR, complaint)) }
}

impl Generator {
    fn create(rng_type: i32, is_on_host: bool) -> Result<Handle<Self>> {
        let kind = match rng_type {
            100 | 101 => Kind::Pseudo(Algorithm::Xorwow),
            121 => Kind::Pseudo(Algorithm::Mrg32k3a),
            161 => Kind::Pseudo(Algorithm::Philox),
            141 | 142 => Kind::Twister,
            200..=204 => Kind::Sobol { is_wide: rng_type >= 203, is_scrambled: matches!(rng_type, 202 | 204) },
            _ => return Err(Error::new(TYPE_ERROR, format!("rng_type is {rng_type}, which is no generator"))),
        };
        let settings = Settings {
            stream: Handle::NULL,
            seed: 0,
            offset: 0,
            begun: 0,
            ordering: DEFAULT,
            dimensions: 1,
            source: None,
        };
        Ok(Handle::new(None, Self { kind, is_on_host, settings: Mutex::new(settings) }))
    }

    fn is_quasi(&self) -> bool {
        matches!(self.kind, Kind::Sobol { .. })
    }

    /// Changes a setting from which the source is made.
    fn restart(&self, change: impl FnOnce(&mut Settings)) -> Result {
        let mut settings = self.settings.lock();
        change(&mut settings);
        settings.source = None;
        Ok(())
    }

    fn new_source(&self, settings: &mut Settings) -> Source {
        let algorithm = match self.kind {
            Kind::Sobol { is_wide, is_scrambled } => {
                return Source::Sobol(Sobol::new(settings.dimensions, settings.offset, is_wide, is_scrambled));
            }
            Kind::Pseudo(Algorithm::Mrg32k3a) if settings.ordering == LEGACY => Algorithm::NarrowMrg32k3a,
            Kind::Pseudo(algorithm) => algorithm,
            Kind::Twister => Algorithm::Philox,
        };
        let start = if settings.offset == 0 { settings.begun as u64 } else { settings.offset };
        settings.begun = start as usize % algorithm.turn(Distribution::Bits);
        Source::Pseudo(Pseudo::new(algorithm, settings.seed, start))
    }

    /// Returns the source from which to draw `count` numbers.
    fn reserve(&self, distribution: Distribution, count: usize) -> Result<Arc<Mutex<Source>>> {
        let mut settings = self.settings.lock();
        let (turn, may_split_turns) = match self.kind {
            Kind::Pseudo(algorithm) => (algorithm.turn(distribution), algorithm == Algorithm::Philox),
            Kind::Twister => (1, false),
            Kind::Sobol { .. } => (settings.dimensions, false),
        };
        if !may_split_turns && !count.is_multiple_of(turn) {
            return Err(Error::new(
                LENGTH_NOT_MULTIPLE,
                format!("the count is {count}; it must be a multiple of {turn}"),
            ));
        }
        let source = settings.source.take().unwrap_or_else(|| Arc::new(Mutex::new(self.new_source(&mut settings))));
        let drawn = settings.begun + count;
        (settings.offset, settings.begun) = (settings.offset.wrapping_add((drawn / turn) as u64), drawn % turn);
        Ok(settings.source.insert(source).clone())
    }
}

impl OpenGenerator {
    fn generate(self, distribution: Distribution, output: Array, count: usize) -> Result {
        let Self { call, generator } = self;
        let is_wide = output.data_type.format == Format::I64;
        if distribution == Distribution::Bits {
            let has_wide_bits = matches!(generator.kind, Kind::Sobol { is_wide: true, .. });
            require_type(is_wide == has_wide_bits, "the generator's integers have another width")?;
        }
        let output = output.on_host_if(generator.is_on_host);
        let is_double = output.data_type.format == Format::F64;
        let output = if is_wide { output.typed(Format::U32.real()) } else { output };
        let output = output.contiguous(count.saturating_mul(1 + usize::from(is_wide)))?;
        let source = generator.reserve(distribution, count)?;
        let job = move || {
            output.store(&match &mut *source.lock() {
                Source::Pseudo(source) => source.generate(distribution, is_double, count),
                Source::Sobol(source) => source.generate(distribution, is_double, count),
            })
        };
        if generator.is_on_host { job() } else { call.submit_unless(count == 0, job) }
    }
}

routines!(
    #[c(curand: CreateGenerator)]
    fn create(generator: Out<Handle<Generator>>, rng_type: i32) -> Result {
        generator.set_with(|| Generator::create(rng_type, false))
    }

    #[c(curand: CreateGeneratorHost)]
    fn create_on_host(generator: Out<Handle<Generator>>, rng_type: i32) -> Result {
        generator.set_with(|| Generator::create(rng_type, true))
    }

    #[c(curand: DestroyGenerator)]
    fn destroy(generator: Handle<Generator>) -> Result {
        generator.remove().map(drop)
    }

    #[c(curand: GetVersion)]
    fn version(version: Out<i32>) -> Result {
        version.set(version_number(VERSION))
    }

    #[c(curand: GetProperty)]
    fn property(part: Choice, value: Out<i32>) -> Result {
        version_part(VERSION, part, value)
    }

    #[c(curand: SetStream)]
    fn set_stream(generator: Handle<Generator>, stream: Handle<Stream>) -> Result {
        generator.get()?.settings.lock().stream = stream;
        Ok(())
    }

    #[c(curand: SetPseudoRandomGeneratorSeed)]
    fn set_seed(generator: Handle<Generator>, seed: u64) -> Result {
        let generator = generator.get()?;
        require_type(!generator.is_quasi(), "a quasirandom generator has no seed")?;
        if generator.kind != Kind::Twister && generator.settings.lock().seed == seed {
            return Ok(());
        }
        generator.restart(|settings| {
            settings.seed = seed;
            settings.offset *= u64::from(generator.kind != Kind::Twister);
        })
    }

    #[c(curand: SetGeneratorOffset)]
    fn set_offset(generator: Handle<Generator>, offset: u64) -> Result {
        let generator = generator.get()?;
        require_type(generator.kind != Kind::Twister, "a Mersenne twister has no offset")?;
        generator.restart(|settings| (settings.offset, settings.begun) = (offset, 0))
    }

    #[c(curand: SetGeneratorOrdering)]
    fn set_ordering(generator: Handle<Generator>, order: i32) -> Result {
        let generator = generator.get()?;
        let is_allowed = match order {
            BEST | DEFAULT | LEGACY => !generator.is_quasi(),
            DYNAMIC => !generator.is_quasi() && !generator.is_on_host,
            SEEDED => generator.kind == Kind::Pseudo(Algorithm::Xorwow),
            _ => order == QUASI && generator.is_quasi(),
        };
        check(is_allowed, &format!("order is {order}, which this generator does not have"))?;
        if generator.settings.lock().ordering == order {
            Ok(())
        } else {
            generator.restart(|settings| settings.ordering = order)
        }
    }

    #[c(curand: SetQuasiRandomGeneratorDimensions)]
    fn set_dimensions(generator: Handle<Generator>, count: u32) -> Result {
        let generator = generator.get()?;
        require_type(generator.is_quasi(), "a pseudorandom generator has no dimensions")?;
        check((1..=MOST_DIMENSIONS).contains(&count), &format!("num_dimensions must be from 1 to {MOST_DIMENSIONS}"))?;
        generator.restart(|settings| settings.dimensions = count as usize)
    }

    #[c(curand: GenerateSeeds)]
    fn prepare(generator: Handle<Generator>) -> Result {
        generator.get()?.reserve(Distribution::Bits, 0).map(drop)
    }

    #[c(curand: Generate)]
    fn words(generator: OpenGenerator, outputPtr: Output<u32>, num: usize) -> Result {
        generator.generate(Distribution::Bits, outputPtr, num)
    }

    #[c(curand: GenerateLongLong)]
    fn longs(generator: OpenGenerator, outputPtr: Output<u64>, num: usize) -> Result {
        generator.generate(Distribution::Bits, outputPtr, num)
    }

    #[c(curand: [GenerateUniform, GenerateUniformDouble, _, _])]
    fn uniform(generator: OpenGenerator, outputPtr: Output<Real>, num: usize) -> Result {
        generator.generate(Distribution::Uniform, outputPtr, num)
    }

    #[c(curand: [GenerateNormal, GenerateNormalDouble, _, _])]
    fn normal(generator: OpenGenerator, outputPtr: Output<Real>, n: usize, mean: Real, deviation: Real) -> Result {
        generator.generate(Distribution::Normal { mean, deviation }, outputPtr, n)
    }

    #[c(curand: [GenerateLogNormal, GenerateLogNormalDouble, _, _])]
    fn log_normal(generator: OpenGenerator, outputPtr: Output<Real>, n: usize, mean: Real, deviation: Real) -> Result {
        generator.generate(Distribution::LogNormal { mean, deviation }, outputPtr, n)
    }

    #[c(curand: GeneratePoisson)]
    fn poisson(generator: OpenGenerator, outputPtr: Output<u32>, n: usize, lambda: f64) -> Result {
        let is_in_range = lambda > 0.0 && lambda <= LARGEST_POISSON_MEAN;
        check(is_in_range, &format!("lambda must be above 0, and at most {LARGEST_POISSON_MEAN}"))?;
        generator.generate(Distribution::Poisson { mean: lambda }, outputPtr, n)
    }
);
