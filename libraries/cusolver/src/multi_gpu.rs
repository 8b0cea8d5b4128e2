//! `JCusolverMg`. A matrix is dealt out to the devices in blocks of columns.

use std::marker::PhantomData;

use jcuda_base::declare::{Direction, Form, Shape};
use jcuda_base::jvm::{Object, Result};

use crate::arguments::{remember, remembered};
use crate::prelude::*;

handles! {
    in Mg;

    /// The solvers on a set of devices.
    cusolverMgHandle: "cusolverMgHandle_t";
    /// An arrangement of devices in rows and columns.
    cudaLibMgGrid: "cudaLibMgGrid_t";
    /// The size and the type of a matrix, and how it is dealt out to a grid.
    cudaLibMgMatrixDesc: "cudaLibMgMatrixDesc_t";
}

type Devices = Handle<cusolverMgHandle>;
type Spread = Handle<cudaLibMgMatrixDesc>;

/// A `Pointer[]` with an address on each device. The square brackets give the handle.
struct PerDevice<T> {
    java: Object,
    addresses: Vec<usize>,
    element: PhantomData<T>,
}

impl<T: Element> Arg for PerDevice<T> {
    type Java = Object;
    type C = *mut usize;
    const SHAPE: Shape =
        Shape { pointee: Some((T::C_TYPE.0, 2)), ..Shape::new(Form::List, Pointer::TYPE, Direction::In) }
            .with_note("It has an address on each of the handle's devices.");

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self { java: at.non_null(java)?, addresses: Vec::new(), element: PhantomData })
    }

    fn pass(&mut self) -> *mut usize {
        self.addresses.as_mut_ptr()
    }
}

impl<T> Bounded<Devices> for PerDevice<T> {
    fn bound(&mut self, at: At, handle: Devices) -> Result<()> {
        addresses(at, self.java, handle).map(|addresses| self.addresses = addresses)
    }
}

#[inline(never)]
fn addresses(at: At, list: Object, handle: Devices) -> Result<Vec<usize>> {
    let length = at.env().length(list);
    convert::check_count(at, list, remembered(handle.key()).unwrap_or(1) as u64)?;
    let address = |index| match at.env().element(list, index) {
        pointer if pointer.is_null() => Ok(0),
        pointer => device_address(at, *pointer),
    };
    (0..length).map(address).collect()
}

/// A size, for a `long[]`.
type Wide = Out<i64>;

/// A size of 64 bits, for the `int[]` that JCuda has for it.
struct Narrow(Out<i32>, i64);

impl Arg for Narrow {
    type Java = Object;
    type C = *mut i64;
    const SHAPE: Shape = Shape { pointee: Some((i64::C_TYPE.0, 1)), ..Out::<i32>::SHAPE }
        .with_note("A size that does not fit is refused.");

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self(Out::read(at, java)?, 0))
    }

    fn pass(&mut self) -> *mut i64 {
        &raw mut self.1
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        let size = if succeeded { self.1 } else { 0 };
        let too_large = |_| at.illegal(format_args!("cannot hold {size}. Use the form that takes a long[]"));
        self.0.value = size.try_into().map_err(too_large)?;
        self.0.write_back(at, succeeded)
    }
}

functions! {
    in Mg, "index.html#cusolvermg-api";

    /// Makes a handle, whose devices are still to be chosen.
    fn cusolverMgCreate(handle: New<cusolverMgHandle>);
    /// Destroys a handle.
    fn cusolverMgDestroy(handle: Destroyed<cusolverMgHandle>);
    /// Chooses a handle's devices. One that is listed twice counts as two.
    fn cusolverMgDeviceSelect(handle: Devices, nbDevices: i32, deviceId: List<i32>[nbDevices]) {
        remember(forward!(), handle.key(), nbDevices)
    }
    /// Arranges devices in a grid, which must have one row.
    fn cusolverMgCreateDeviceGrid(
        grid: New<cudaLibMgGrid>, numRowDevices: i32, numColDevices: i32,
        deviceId: List<i32>[i64::from(numRowDevices) * i64::from(numColDevices)], mapping: Enum<cusolverMgGridMapping>,
    );
    /// Destroys a grid.
    fn cusolverMgDestroyGrid(grid: Destroyed<cudaLibMgGrid>);
    /// Describes a matrix whose blocks go to the devices of a grid in turn.
    fn cusolverMgCreateMatrixDesc(
        desc: New<cudaLibMgMatrixDesc>, numRows: i64, numCols: i64, rowBlockSize: i64, colBlockSize: i64,
        dataType: DataType, grid: Handle<cudaLibMgGrid>,
    );
    /// Destroys the description of a matrix.
    fn cusolverMgDestroyMatrixDesc(desc: Destroyed<cudaLibMgMatrixDesc>);
    /// Replaces the lower triangle of a positive definite matrix by its Cholesky factor.
    #[indirect]
    fn cusolverMgPotrf(
        handle: Devices, uplo: Fill, N: i32, array_d_A: PerDevice<Untyped>[handle], IA: i32, JA: i32, descrA: Spread,
        computeType: DataType, array_d_work: PerDevice<Untyped>[handle], lwork: i64, h_info: HostOut<i32>,
    );
    /// Tells the workspace that the routine of this name needs on each device, in elements.
    #[precisions(Narrow, Wide)]
    #[overloads("cusolverMgPotrf_bufferSize")]
    #[indirect]
    fn cusolverMgPotrf_bufferSize? = cusolverMgPotrf_bufferSize(
        handle: Devices, uplo: Fill, N: i32, array_d_A: PerDevice<Untyped>[handle], IA: i32, JA: i32, descrA: Spread,
        computeType: DataType, lwork: T,
    );
    /// Solves `A X = B` in place of `B`, with the Cholesky factor in `A`.
    #[indirect]
    fn cusolverMgPotrs(
        handle: Devices, uplo: Fill, n: i32, nrhs: i32, array_d_A: PerDevice<Untyped>[handle], IA: i32, JA: i32,
        descrA: Spread, array_d_B: PerDevice<Untyped>[handle], IB: i32, JB: i32, descrB: Spread, computeType: DataType,
        array_d_work: PerDevice<Untyped>[handle], lwork: i64, h_info: HostOut<i32>,
    );
    /// Tells the workspace that the routine of this name needs on each device, in elements.
    #[precisions(Narrow, Wide)]
    #[overloads("cusolverMgPotrs_bufferSize")]
    #[indirect]
    fn cusolverMgPotrs_bufferSize? = cusolverMgPotrs_bufferSize(
        handle: Devices, uplo: Fill, n: i32, nrhs: i32, array_d_A: PerDevice<Untyped>[handle], IA: i32, JA: i32,
        descrA: Spread, array_d_B: PerDevice<Untyped>[handle], IB: i32, JB: i32, descrB: Spread, computeType: DataType,
        lwork: T,
    );
    /// Replaces a Cholesky factor by that triangle of the matrix's inverse.
    #[indirect]
    fn cusolverMgPotri(
        handle: Devices, uplo: Fill, N: i32, array_d_A: PerDevice<Untyped>[handle], IA: i32, JA: i32, descrA: Spread,
        computeType: DataType, array_d_work: PerDevice<Untyped>[handle], lwork: i64, h_info: HostOut<i32>,
    );
    /// Tells the workspace that the routine of this name needs on each device, in elements.
    #[precisions(Narrow, Wide)]
    #[overloads("cusolverMgPotri_bufferSize")]
    #[indirect]
    fn cusolverMgPotri_bufferSize? = cusolverMgPotri_bufferSize(
        handle: Devices, uplo: Fill, N: i32, array_d_A: PerDevice<Untyped>[handle], IA: i32, JA: i32, descrA: Spread,
        computeType: DataType, lwork: T,
    );
    /// Replaces `A` by `L` and `U`, where `P A = L U`. The pivots are dealt out as the columns are.
    #[indirect]
    fn cusolverMgGetrf(
        handle: Devices, M: i32, N: i32, array_d_A: PerDevice<Untyped>[handle], IA: i32, JA: i32, descrA: Spread,
        array_d_IPIV: Option<PerDevice<i32>>[handle], computeType: DataType, array_d_work: PerDevice<Untyped>[handle],
        lwork: i64, h_info: HostOut<i32>,
    );
    /// Tells the workspace that the routine of this name needs on each device, in elements.
    #[precisions(Narrow, Wide)]
    #[overloads("cusolverMgGetrf_bufferSize")]
    #[indirect]
    fn cusolverMgGetrf_bufferSize? = cusolverMgGetrf_bufferSize(
        handle: Devices, M: i32, N: i32, array_d_A: PerDevice<Untyped>[handle], IA: i32, JA: i32, descrA: Spread,
        array_d_IPIV: Option<PerDevice<i32>>[handle], computeType: DataType, lwork: T,
    );
    /// Takes pivots in Java arrays, which the devices cannot reach.
    #[unsupported("Pivots lie on the devices. Use the form whose array_d_IPIV is a Pointer[].")]
    #[overloads("cusolverMgGetrf")]
    fn cusolverMgGetrfArrays(
        handle: Devices, M: i32, N: i32, array_d_A: PerDevice<Untyped>[handle], IA: i32, JA: i32, descrA: Spread,
        array_d_IPIV: Option<List<ListOf<i32>>>, computeType: DataType, array_d_work: PerDevice<Untyped>[handle],
        lwork: i64, h_info: HostOut<i32>,
    );
    /// Takes pivots in Java arrays, which the devices cannot reach.
    #[unsupported("Pivots lie on the devices. Use the form whose array_d_IPIV is a Pointer[].")]
    #[overloads("cusolverMgGetrf_bufferSize")]
    fn cusolverMgGetrfArrays_bufferSize(
        handle: Devices, M: i32, N: i32, array_d_A: PerDevice<Untyped>[handle], IA: i32, JA: i32, descrA: Spread,
        array_d_IPIV: Option<List<ListOf<i32>>>, computeType: DataType, lwork: Narrow,
    );
    /// Solves `op(A) X = B` in place of `B`, with the LU factors in `A`.
    #[indirect]
    fn cusolverMgGetrs(
        handle: Devices, trans: Op, N: i32, nrhs: i32, array_d_A: PerDevice<Untyped>[handle], IA: i32, JA: i32,
        descrA: Spread, array_d_IPIV: Option<PerDevice<i32>>[handle], array_d_B: PerDevice<Untyped>[handle], IB: i32,
        JB: i32, descrB: Spread, computeType: DataType, array_d_work: PerDevice<Untyped>[handle], lwork: i64,
        h_info: HostOut<i32>,
    );
    /// Tells the workspace that the routine of this name needs on each device, in elements.
    #[precisions(Narrow, Wide)]
    #[overloads("cusolverMgGetrs_bufferSize")]
    #[indirect]
    fn cusolverMgGetrs_bufferSize? = cusolverMgGetrs_bufferSize(
        handle: Devices, trans: Op, N: i32, nrhs: i32, array_d_A: PerDevice<Untyped>[handle], IA: i32, JA: i32,
        descrA: Spread, array_d_IPIV: Option<PerDevice<i32>>[handle], array_d_B: PerDevice<Untyped>[handle], IB: i32,
        JB: i32, descrB: Spread, computeType: DataType, lwork: T,
    );
    /// Takes pivots in Java arrays, which the devices cannot reach.
    #[unsupported("Pivots lie on the devices. Use the form whose array_d_IPIV is a Pointer[].")]
    #[overloads("cusolverMgGetrs")]
    fn cusolverMgGetrsArrays(
        handle: Devices, trans: Op, N: i32, nrhs: i32, array_d_A: PerDevice<Untyped>[handle], IA: i32, JA: i32,
        descrA: Spread, array_d_IPIV: Option<List<ListOf<i32>>>, array_d_B: PerDevice<Untyped>[handle], IB: i32,
        JB: i32, descrB: Spread, computeType: DataType, array_d_work: PerDevice<Untyped>[handle], lwork: i64,
        h_info: HostOut<i32>,
    );
    /// Takes pivots in Java arrays, which the devices cannot reach.
    #[unsupported("Pivots lie on the devices. Use the form whose array_d_IPIV is a Pointer[].")]
    #[overloads("cusolverMgGetrs_bufferSize")]
    fn cusolverMgGetrsArrays_bufferSize(
        handle: Devices, trans: Op, N: i32, nrhs: i32, array_d_A: PerDevice<Untyped>[handle], IA: i32, JA: i32,
        descrA: Spread, array_d_IPIV: Option<List<ListOf<i32>>>, array_d_B: PerDevice<Untyped>[handle], IB: i32,
        JB: i32, descrB: Spread, computeType: DataType, lwork: Narrow,
    );
    /// Finds the eigenvalues of a symmetric or Hermitian matrix from its lower triangle. Its eigenvectors replace it.
    #[indirect]
    fn cusolverMgSyevd(
        handle: Devices, jobz: Job, uplo: Fill, N: i32, array_d_A: PerDevice<Untyped>[handle], IA: i32, JA: i32,
        descrA: Spread, W: HostOut<Untyped>[elements(N).of(dataTypeW)], dataTypeW: DataType, computeType: DataType,
        array_d_work: PerDevice<Untyped>[handle], lwork: i64, h_info: HostOut<i32>,
    );
    /// Tells the workspace that the routine of this name needs on each device, in elements.
    #[precisions(Narrow, Wide)]
    #[overloads("cusolverMgSyevd_bufferSize")]
    #[indirect]
    fn cusolverMgSyevd_bufferSize? = cusolverMgSyevd_bufferSize(
        handle: Devices, jobz: Job, uplo: Fill, N: i32, array_d_A: PerDevice<Untyped>[handle], IA: i32, JA: i32,
        descrA: Spread, W: IfAny<Untyped>, dataTypeW: DataType, computeType: DataType, lwork: T,
    );
}
