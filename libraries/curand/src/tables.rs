//! The tables behind Sobol sequences, for kernels that keep a generator's state of their own.

use std::marker::PhantomData;

use jcuda_base::declare::{Direction, Form, Primitive, Shape, Type};
use jcuda_base::jvm::{Class, Env, Local, Object, Result};
use jcuda_math::prelude::*;

use crate::constants::*;

const DIMENSIONS: usize = 20_000;

static INTS: Class = Class::new("[I");
static LONGS: Class = Class::new("[J");

/// An array whose element 0 gets a copy of a table of cuRAND's, with one `N` or one vector of `N` for each dimension.
struct Table<N, const OF_VECTORS: bool> {
    java: Object,
    address: *const u8,
    number: PhantomData<N>,
}

type Constants<N> = Table<N, false>;
/// A vector has as many numbers as a number has bits.
type Vectors<N> = Table<N, true>;

impl<N: Element + Datum, const OF_VECTORS: bool> Arg for Table<N, OF_VECTORS> {
    type Java = Object;
    type C = *mut *const u8;
    const SHAPE: Shape = {
        let (table, c): (&Type, _) = match (OF_VECTORS, N::SIZE) {
            (false, _) => (&Type::List(N::TYPE), N::C_TYPE.0),
            (true, 4) => (&Type::List(&Type::List(N::TYPE)), "curandDirectionVectors32_t"),
            (true, _) => (&Type::List(&Type::List(N::TYPE)), "curandDirectionVectors64_t"),
        };
        Shape { pointee: Some((c, 2)), ..Shape::new(Form::Buffer, table, Direction::Out) }
    };

    fn read(at: At, java: Object) -> Result<Self> {
        if at.env().length(at.non_null(java)?) == 0 {
            return Err(at.illegal("is an empty array"));
        }
        Ok(Self { java, address: std::ptr::null(), number: PhantomData })
    }

    fn pass(&mut self) -> *mut *const u8 {
        &raw mut self.address
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        if !succeeded {
            return Ok(());
        }
        let (env, kind) = (at.env(), const { N::TYPE.primitive().expect("a table holds numbers") });
        // SAFETY: cuRAND has just given the table, and the row has seen to it that its numbers are of this width.
        let table = unsafe {
            if OF_VECTORS { vectors(env, kind, self.address) } else { numbers(env, kind, self.address, DIMENSIONS) }
        };
        env.set_element(self.java, 0, *table?)
    }
}

/// # Safety
/// `from` holds `count` numbers of this kind.
unsafe fn numbers(env: Env, kind: Primitive, from: *const u8, count: usize) -> Result<Local> {
    let array = env.new_array(kind, count)?;
    // SAFETY: the caller's promise, and the array has that length.
    unsafe { env.set_region(*array, kind, 0, count, from) };
    Ok(array)
}

/// # Safety
/// `from` holds a vector of this kind for each dimension.
unsafe fn vectors(env: Env, kind: Primitive, from: *const u8) -> Result<Local> {
    let bits = 8 * kind.size();
    let table = env.new_object_array(if bits == 32 { &INTS } else { &LONGS }, DIMENSIONS)?;
    for dimension in 0..DIMENSIONS {
        // SAFETY: the caller's promise.
        let vector = unsafe { numbers(env, kind, from.add(dimension * bits * kind.size()), bits) }?;
        env.set_element(*table, dimension, *vector)?;
    }
    Ok(table)
}

fn require_width(at: At, set: i32, bits: u32) -> Result<()> {
    let own = match set {
        CURAND_DIRECTION_VECTORS_32_JOEKUO6 | CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6 => 32,
        CURAND_DIRECTION_VECTORS_64_JOEKUO6 | CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6 => 64,
        _ => 0,
    };
    if own == bits {
        Ok(())
    } else {
        Err(at.refuse(Refusal::InvalidValue, format_args!("names no set of {bits} bits.")))
    }
}

functions! {
    in Curand, "group__HOST.html";

    /// Gives 32 direction numbers for each of 20,000 dimensions.
    #[indirect]
    fn curandGetDirectionVectors32(vectors: Vectors<u32>, set: Enum<curandDirectionVectorSet>) {
        require_width(call.at(&"set"), set.0, u32::BITS)?;
        forward!()
    }
    /// Gives 64 direction numbers for each of 20,000 dimensions.
    #[indirect]
    fn curandGetDirectionVectors64(vectors: Vectors<u64>, set: Enum<curandDirectionVectorSet>) {
        require_width(call.at(&"set"), set.0, u64::BITS)?;
        forward!()
    }
    /// Gives the 32 bits that scramble each of 20,000 dimensions.
    #[indirect]
    fn curandGetScrambleConstants32(constants: Constants<u32>);
    /// Gives the 64 bits that scramble each of 20,000 dimensions.
    #[indirect]
    fn curandGetScrambleConstants64(constants: Constants<u64>);
}
