//! The libraries' only way to memory. Each access is checked against its allocation, and a fault names the parameter.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use jcuda_numerics::{DataType, Format, Matrix, Number};

use super::boundary::check;
use crate::abi::Code;
use crate::error::{Error, Result};
use crate::state::host;
use crate::state::memory::{self, Access, Allocation, Time};

/// A pointer argument, or one for each member of a batch.
#[derive(Clone, Copy)]
pub struct Array {
    pub address: u64,
    pub data_type: DataType,
    pub is_on_host: bool,
    function: &'static str,
    pub name: &'static str,
    /// Which array of a descriptor this is.
    part: Option<&'static str>,
    batch: Batch,
}

#[derive(Clone, Copy)]
enum Batch {
    /// The members are this many elements apart.
    Strided(i64),
    /// The address is that of a list of the members' addresses, and the batch starts at this one.
    Listed(usize),
    /// This is one member of such a list.
    Member(usize),
}

impl fmt::Display for Array {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, parameter {}", self.function, self.name)?;
        self.part.map_or(Ok(()), |part| write!(f, " ({part})"))?;
        if let Batch::Member(index) = self.batch { write!(f, "[{index}]") } else { Ok(()) }
    }
}

impl Array {
    pub fn new(function: &'static str, name: &'static str, address: u64, data_type: DataType) -> Self {
        Self { address, data_type, is_on_host: false, function, name, part: None, batch: Batch::Strided(0) }
    }

    pub fn passed_as(self, function: &'static str, name: &'static str) -> Self {
        Self { function, name, ..self }
    }

    pub fn part(self, part: &'static str) -> Self {
        Self { part: Some(part), ..self }
    }

    pub fn is_null(self) -> bool {
        self.address == 0
    }

    pub fn typed(self, data_type: DataType) -> Self {
        Self { data_type, ..self }
    }

    pub fn on_host_if(self, is_on_host: bool) -> Self {
        Self { is_on_host, ..self }
    }

    pub fn strided(self, stride: i64) -> Self {
        Self { batch: Batch::Strided(stride), ..self }
    }

    pub fn listed(self) -> Self {
        self.listed_from(0)
    }

    pub fn listed_from(self, first: usize) -> Self {
        Self { batch: Batch::Listed(first), ..self }
    }

    /// The array from this element on. An address out of range saturates, and so lies in no allocation.
    pub fn at(self, element: i64) -> Self {
        let offset = element.saturating_mul(self.data_type.size() as i64);
        Self { address: self.address.saturating_add_signed(offset), ..self }
    }

    /// For an argument that may be null.
    pub fn optional_at(self, element: usize) -> Option<Self> {
        (!self.is_null()).then(|| self.at(element as i64))
    }

    pub fn member(self, index: usize) -> Result<Self> {
        Ok(match self.batch {
            Batch::Strided(stride) => self.at(stride.saturating_mul(index as i64)),
            Batch::Member(_) => self,
            Batch::Listed(first) => {
                let index = first.saturating_add(index);
                let address = self.typed(Format::I64.real()).at(index as i64).get()?.re as u64;
                Self { address, batch: Batch::Member(index), ..self }
            }
        })
    }

    /// Refuses null, and for the host all that would crash. Memory of the device is checked in the job's turn.
    pub fn required(self, access: Access) -> Result<Self> {
        check(!self.is_null(), &format!("{} is null", self.name))?;
        if self.is_on_host {
            let named =
                |error: Error| Error::new(error.code, format!("{}: {}", self.name, error.detail.unwrap_or_default()));
            host::check_value(self.address, self.data_type.size(), access).map_err(named)?;
        }
        Ok(self)
    }

    /// The host's scalar is read now, and the device's in the job's turn.
    pub fn scalar(self) -> Result<Scalar> {
        self.required(Access::Read)?;
        Ok(if self.is_on_host { Scalar::Known(self.get()?) } else { Scalar::Pending(self) })
    }

    pub fn get(self) -> Result<Number> {
        Ok(self.contiguous(1)?.load()?.values()[0])
    }

    pub fn set(self, value: Number) -> Result {
        self.contiguous(1)?.store(&Matrix::vector(vec![value]))
    }

    pub fn set_real(self, value: f64) -> Result {
        self.set(Number::real(value))
    }

    /// Stores LAPACK's `info`: 0, or the position of a failure counted from 1.
    pub fn set_info(self, failure: Option<usize>) -> Result {
        self.set_real(failure.map_or(0.0, |position| position as f64 + 1.0))
    }

    /// Reads indices that count from `base`, and faults at one that would lead outside its array.
    pub fn indices(self, count: usize, base: usize, limit: usize) -> Result<Vec<usize>> {
        let given = self.contiguous(count)?.load()?;
        given
            .to_indices(base, limit)
            .map_err(|position| self.bad_index(position, given.values()[position], base, limit))
    }

    /// The same for indices among which one below the base marks padding.
    pub fn padded_indices(self, count: usize, base: usize, limit: usize) -> Result<Vec<Option<usize>>> {
        let given = self.contiguous(count)?.load()?;
        let index = |(position, value): (usize, &Number)| match usize::try_from(value.re as i64 - base as i64) {
            Ok(index) if index >= limit => Err(self.bad_index(position, *value, base, limit)),
            index => Ok(index.ok()),
        };
        given.values().iter().enumerate().map(index).collect()
    }

    fn bad_index(self, position: usize, Number { re: value, .. }: Number, base: usize, limit: usize) -> Error {
        let last = (base + limit) as i64 - 1;
        self.fault(Code::ILLEGAL_ADDRESS, &format!("element {position} is {value}; it must be from {base} to {last}"))
    }

    pub fn set_indices(self, indices: &[usize], base: usize) -> Result {
        self.contiguous(indices.len())?.store(&Matrix::from_indices(indices, base))
    }

    pub fn fault(self, code: Code, why: &str) -> Error {
        Error::new(code, format!("{self}: {why}"))
    }

    /// For scratch memory, which a GPU would write and we do not. Null passes, since a GPU may need none.
    pub fn check_workspace(self, length: usize) -> Result {
        if self.is_null() || length == 0 {
            return Ok(());
        }
        self.hold(0..length as i64, Access::Write)?.note(|| [(0, length)].into_iter())
    }

    /// Checks that these elements lie in one allocation.
    pub fn hold(self, elements: Range<i64>, access: Access) -> Result<Held> {
        let (start, size) = (self.at(elements.start).address, self.data_type.size());
        let bytes = (elements.end.saturating_sub(elements.start) as usize).saturating_mul(size);
        let named = |error: Error| self.fault(error.code, error.detail.as_deref().unwrap_or("it is read-only"));
        let allocation = match self.is_on_host {
            true => host::check_value(start, bytes, access).map(|()| None),
            false => memory::holding(start, bytes, access, Time::Execution).map(Some),
        };
        let allocation = allocation.map_err(named)?;
        if !self.is_on_host && !start.is_multiple_of(size as u64) {
            return Err(self.fault(Code::MISALIGNED_ADDRESS, &format!("{start:#x} is not aligned to {size} bytes")));
        }
        Ok(Held { array: self, elements, access, allocation })
    }
}

/// Elements that have been checked, and stay valid while this exists.
pub struct Held {
    array: Array,
    elements: Range<i64>,
    access: Access,
    allocation: Option<Arc<Allocation>>,
}

impl Held {
    /// Lets the checks for races and for unwritten memory see the runs, each a first element and a count.
    pub fn note<Runs: Iterator<Item = (i64, usize)>>(&self, runs: impl Fn() -> Runs) -> Result {
        let Some(allocation) = &self.allocation else { return Ok(()) };
        let in_bytes =
            || runs().map(|(first, count)| (self.array.at(first).address, count * self.array.data_type.size()));
        if self.access == Access::Read {
            allocation.check_written(in_bytes(), self.array)?;
        }
        allocation.note(in_bytes(), self.access, self.array)
    }

    pub fn read(&self, first: i64, numbers: &mut [Number]) {
        // SAFETY: the run is held. A program that writes it meanwhile gets numbers of no meaning, as on a GPU.
        self.array.data_type.decode(unsafe { &*self.run(first, numbers.len()) }, numbers);
    }

    pub fn write(&self, first: i64, numbers: &[Number]) {
        assert_eq!(self.access, Access::Write);
        // SAFETY: as above, and no other slice of the run exists.
        self.array.data_type.encode(numbers, unsafe { &mut *self.run(first, numbers.len()) });
    }

    fn run(&self, first: i64, count: usize) -> *mut [u8] {
        assert!(self.elements.start <= first && first + count as i64 <= self.elements.end);
        std::ptr::slice_from_raw_parts_mut(self.array.at(first).address as *mut u8, count * self.array.data_type.size())
    }
}

#[derive(Clone, Copy)]
pub enum Scalar {
    Known(Number),
    Pending(Array),
}

impl Scalar {
    pub const ZERO: Self = Self::Known(Number::ZERO);
    pub const ONE: Self = Self::Known(Number::ONE);

    pub fn get(self) -> Result<Number> {
        match self {
            Self::Known(number) => Ok(number),
            Self::Pending(array) => array.get(),
        }
    }
}
