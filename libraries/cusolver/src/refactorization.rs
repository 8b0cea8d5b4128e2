//! `JCusolverRf`.

use jcuda_base::declare::Shape;
use jcuda_base::jvm::{Object, Result};
use jcuda_base::marshal::memory::{NOT_ON_HOST, SLOT, Store};

use crate::arguments::{remember, remembered};
use crate::prelude::*;
use crate::sparse::offsets;

handles! {
    in Rf;

    /// The pattern, the pivots and the factors of one sparse matrix, or of a batch.
    cusolverRfHandle: "cusolverRfHandle_t" [InContext];
}

type Refactor = Handle<cusolverRfHandle>;
/// A `Pointer` that receives an address on the device.
type Factors<T> = LeadingTo<T, Out<Pointer>>;
/// `Pointer.to(pointer)`, whose element receives an address on the host.
type Extracted<T> = LeadingTo<T, Slots>;

/// `Pointer.to(pointers)`, where each leads to doubles on the host. The square brackets give both counts.
struct HostBatch {
    memory: Memory,
    addresses: Vec<usize>,
}

impl Arg for HostBatch {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape = Shape { ty: PointerToPointers::TYPE, ..HostInOut::<PointerTo<D>>::SHAPE }
        .with_note("Give `Pointer.to(pointers)`, where each pointer leads to host memory.");

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self { memory: Memory::of(at.env(), at.non_null(java)?)?, addresses: Vec::new() })
    }

    fn pass(&mut self) -> usize {
        self.memory.address().unwrap_or(self.addresses.as_ptr() as usize)
    }
}

impl Bounded<(i32, i32)> for HostBatch {
    fn bound(&mut self, at: At, (count, length): (i32, i32)) -> Result<()> {
        let (count, bytes) = (count.max(0) as usize, elements(length).bytes(size_of::<D>()));
        self.memory.require(at, count * SLOT)?;
        let table = match &self.memory.store {
            Store::Table { elements, .. } if (self.memory.offset as usize).is_multiple_of(SLOT) => **elements,
            Store::Raw(_) | Store::Block { .. } => return self.memory.require_on_host(at),
            _ => return Err(at.illegal("must point to an array of pointers")),
        };
        for index in 0..count {
            let element = at.env().element(table, self.memory.offset as usize / SLOT + index);
            let memory::Slot::Pointer(values) = memory::Slot::of(at.env(), *element)? else {
                return Err(at.illegal(NOT_ON_HOST));
            };
            self.addresses.push(readable(at, &values, bytes)?);
        }
        Ok(())
    }
}

/// The address of `bytes` of host memory, or of a copy that lasts for the call.
fn readable(at: At, memory: &Memory, bytes: usize) -> Result<usize> {
    memory.require(at, bytes)?;
    memory.require_on_host(at)?;
    let Store::Heap(array) = &memory.store else { return memory.address().ok_or_else(|| at.illegal(NOT_ON_HOST)) };
    let copy = at.call.hold(Scratch::uninitialized(bytes)?);
    if bytes > 0 {
        // SAFETY: the copy has room for that much.
        unsafe { array.read(memory.offset as usize, bytes, copy) };
    }
    Ok(copy as usize)
}

functions! {
    in Rf, "index.html#cusolverrf-refactorization-reference";

    /// Makes an empty handle for the current device.
    fn cusolverRfCreate(handle: New<cusolverRfHandle>);
    /// Destroys a handle, with its factors.
    fn cusolverRfDestroy(handle: Destroyed<cusolverRfHandle>);
    /// Chooses the form in which the setup gets the matrix and its factors.
    fn cusolverRfSetMatrixFormat(
        handle: Refactor, format: Enum<cusolverRfMatrixFormat>, diag: Enum<cusolverRfUnitDiagonal>,
    );
    /// Tells the form in which the setup gets the matrix and its factors.
    fn cusolverRfGetMatrixFormat(
        handle: Refactor, format: Out<Enum<cusolverRfMatrixFormat>>, diag: Out<Enum<cusolverRfUnitDiagonal>>,
    );
    /// Chooses which pivots count as zero, and what replaces them.
    fn cusolverRfSetNumericProperties(handle: Refactor, zero: f64, boost: f64);
    /// Tells which pivots count as zero, and what replaces them.
    fn cusolverRfGetNumericProperties(handle: Refactor, zero: Out<f64>, boost: Out<f64>);
    /// Tells whether the latest refactorization has replaced a pivot.
    fn cusolverRfGetNumericBoostReport(handle: Refactor, report: Out<Enum<cusolverRfNumericBoostReport>>);
    /// Chooses the algorithms that factor and solve.
    fn cusolverRfSetAlgs(
        handle: Refactor, factAlg: Enum<cusolverRfFactorization>, solveAlg: Enum<cusolverRfTriangularSolve>,
    );
    /// Tells the algorithms that factor and solve.
    fn cusolverRfGetAlgs(
        handle: Refactor, factAlg: Out<Enum<cusolverRfFactorization>>, solveAlg: Out<Enum<cusolverRfTriangularSolve>>,
    );
    /// Chooses whether new values are taken over faster, at the cost of memory. Call it before the analysis.
    fn cusolverRfSetResetValuesFastMode(handle: Refactor, fastMode: Enum<cusolverRfResetValuesFastMode>);
    /// Tells whether new values are taken over faster.
    fn cusolverRfGetResetValuesFastMode(handle: Refactor, fastMode: Out<Enum<cusolverRfResetValuesFastMode>>);
    /// Gives a handle a first matrix and its factorization `P A Qᵀ = L U`, from the host.
    fn cusolverRfSetupHost(
        n: i32, nnzA: i32, h_csrRowPtrA: Host<i32>[offsets(n)], h_csrColIndA: Host<i32>[nnzA], h_csrValA: Host<D>[nnzA],
        nnzL: i32, h_csrRowPtrL: Host<i32>[offsets(n)], h_csrColIndL: Host<i32>[nnzL], h_csrValL: Host<D>[nnzL],
        nnzU: i32, h_csrRowPtrU: Host<i32>[offsets(n)], h_csrColIndU: Host<i32>[nnzU], h_csrValU: Host<D>[nnzU],
        h_P: Host<i32>[n], h_Q: Host<i32>[n], handle: Refactor,
    );
    /// Gives a handle a first matrix and its factorization `P A Qᵀ = L U`, from the device.
    fn cusolverRfSetupDevice(
        n: i32, nnzA: i32, csrRowPtrA: Device<i32>[offsets(n)], csrColIndA: Device<i32>[nnzA], csrValA: Device<D>[nnzA],
        nnzL: i32, csrRowPtrL: Device<i32>[offsets(n)], csrColIndL: Device<i32>[nnzL], csrValL: Device<D>[nnzL],
        nnzU: i32, csrRowPtrU: Device<i32>[offsets(n)], csrColIndU: Device<i32>[nnzU], csrValU: Device<D>[nnzU],
        P: Device<i32>[n], Q: Device<i32>[n], handle: Refactor,
    );
    /// Finds out which steps of a refactorization can run at once.
    fn cusolverRfAnalyze(handle: Refactor);
    /// Gives a handle new values, in the pattern of its first matrix.
    fn cusolverRfResetValues(
        n: i32, nnzA: i32, csrRowPtrA: Device<i32>[offsets(n)], csrColIndA: Device<i32>[nnzA], csrValA: Device<D>[nnzA],
        P: Device<i32>[n], Q: Device<i32>[n], handle: Refactor,
    );
    /// Factors a handle's current values, with the pivots of its first matrix.
    fn cusolverRfRefactor(handle: Refactor);
    /// Solves `A X = F` in place of `F`. `nrhs` must be 1.
    fn cusolverRfSolve(
        handle: Refactor, P: Device<i32>, Q: Device<i32>, nrhs: i32, Temp: Device<D>, ldt: i32, XF: Device<D>,
        ldxf: i32,
    );
    /// Gives the addresses of the handle's own `L - I + U`, on the device.
    fn cusolverRfAccessBundledFactorsDevice(
        handle: Refactor, nnzM: HostOut<i32>, Mp: Factors<i32>, Mi: Factors<i32>, Mx: Factors<D>,
    );
    /// Copies `L - I + U` into host memory that cuSOLVER allocates.
    #[indirect]
    fn cusolverRfExtractBundledFactorsHost(
        handle: Refactor, h_nnzM: HostOut<i32>, h_Mp: Extracted<i32>[SLOT], h_Mi: Extracted<i32>[SLOT],
        h_Mx: Extracted<D>[SLOT],
    );
    /// Copies `L` and `U` into host memory that cuSOLVER allocates.
    #[indirect]
    fn cusolverRfExtractSplitFactorsHost(
        handle: Refactor, h_nnzL: HostOut<i32>, h_csrRowPtrL: Extracted<i32>[SLOT], h_csrColIndL: Extracted<i32>[SLOT],
        h_csrValL: Extracted<D>[SLOT], h_nnzU: HostOut<i32>, h_csrRowPtrU: Extracted<i32>[SLOT],
        h_csrColIndU: Extracted<i32>[SLOT], h_csrValU: Extracted<D>[SLOT],
    );
    /// Gives a handle a batch of matrices of one pattern, and the factorization of one of them, from the host.
    #[indirect]
    fn cusolverRfBatchSetupHost(
        batchSize: i32, n: i32, nnzA: i32, h_csrRowPtrA: Host<i32>[offsets(n)], h_csrColIndA: Host<i32>[nnzA],
        h_csrValA_array: HostBatch[(batchSize, nnzA)], nnzL: i32, h_csrRowPtrL: Host<i32>[offsets(n)],
        h_csrColIndL: Host<i32>[nnzL], h_csrValL: Host<D>[nnzL], nnzU: i32, h_csrRowPtrU: Host<i32>[offsets(n)],
        h_csrColIndU: Host<i32>[nnzU], h_csrValU: Host<D>[nnzU], h_P: Host<i32>[n], h_Q: Host<i32>[n], handle: Refactor,
    ) {
        remember(forward!(), handle.key(), batchSize)
    }
    /// Finds out which steps of a batch's refactorization can run at once.
    fn cusolverRfBatchAnalyze(handle: Refactor);
    /// Gives a handle new values for each matrix of its batch.
    fn cusolverRfBatchResetValues(
        batchSize: i32, n: i32, nnzA: i32, csrRowPtrA: Device<i32>[offsets(n)], csrColIndA: Device<i32>[nnzA],
        csrValA_array: Device<PointerTo<D>>[batchSize], P: Device<i32>[n], Q: Device<i32>[n], handle: Refactor,
    );
    /// Factors each matrix of a handle's batch.
    fn cusolverRfBatchRefactor(handle: Refactor);
    /// Solves `A x = f` in place of `f` for each matrix of a batch. `nrhs` must be 1.
    fn cusolverRfBatchSolve(
        handle: Refactor, P: Device<i32>, Q: Device<i32>, nrhs: i32, Temp: Device<D>, ldt: i32,
        XF_array: Device<PointerTo<D>>[batch_size(handle)], ldxf: i32,
    );
    /// Tells the first pivot of zero in each matrix of a batch. If there is any, the status is
    /// `CUSOLVER_STATUS_ZERO_PIVOT`.
    fn cusolverRfBatchZeroPivot(handle: Refactor, position: HostInOut<i32>[batch_size(handle)]);
}

fn batch_size(handle: Refactor) -> i32 {
    remembered(handle.key()).unwrap_or(1)
}
