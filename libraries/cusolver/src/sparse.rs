//! `JCusolverSp`. A function whose name ends in `Host` runs on the processor, and takes only host memory.

use jcuda_base::loader::imports;
use jcuda_cusparse::handles::cusparseMatDescr;

use crate::prelude::*;

handles! {
    in Sp;

    /// The sparse solvers on one device, with a stream. One thread at a time should use it.
    cusolverSpHandle: "cusolverSpHandle_t" [InContext];
    /// The analysis of a pattern for a batch of QR factorizations, and their factors.
    csrqrInfo: "csrqrInfo_t";
}

type Sparse = Handle<cusolverSpHandle>;
type Descriptor = Handle<cusparseMatDescr>;
type Analysis = Handle<csrqrInfo>;
type RawHandle = usize;

/// The length of METIS's list of options.
const METIS_OPTIONS: i32 = 40;

imports! {
    in crate::CUSOLVER;
    fn cusolverSpXcsrperm_bufferSizeHost(
        handle: RawHandle, m: i32, n: i32, nnz: i32, descriptor: RawHandle, offsets: *const i32, columns: *const i32,
        p: *const i32, q: *const i32, bytes: *mut usize,
    );
}

/// The offsets of compressed rows: where each starts, and where the last one ends.
#[inline]
pub fn offsets(rows: i32) -> i64 {
    i64::from(rows) + 1
}

/// The complex type of the same width.
trait Complex {
    type ByValue;
}

impl Complex for S {
    type ByValue = ByValue<C>;
}

impl Complex for D {
    type ByValue = ByValue<Z>;
}

/// A point in the complex plane, in the width of `T`.
type Corner<T> = <Real<T> as Complex>::ByValue;

functions! {
    in Sp, "index.html#helper-function-reference";

    /// Makes a handle for the current device. This takes long, so keep the handle.
    fn cusolverSpCreate(handle: New<cusolverSpHandle>);
    /// Destroys a handle.
    fn cusolverSpDestroy(handle: Destroyed<cusolverSpHandle>);
    /// Chooses the stream in which a handle works.
    fn cusolverSpSetStream(handle: Redirected<cusolverSpHandle>, streamId: OrderedIn<cudaStream_t>);
    /// Tells the stream in which a handle works.
    fn cusolverSpGetStream(handle: Asked<cusolverSpHandle>, streamId: Out<cudaStream_t>);
    /// Tells whether the pattern of a matrix is symmetric.
    fn cusolverSpXcsrissymHost(
        handle: Sparse, m: i32, nnzA: i32, descrA: Descriptor, csrRowPtrA: Host<i32>[m], csrEndPtrA: Host<i32>[m],
        csrColIndA: Host<i32>[nnzA], issym: HostOut<i32>,
    );
}

functions! {
    in Sp, "index.html#high-level-function-reference";

    /// Solves `A x = b` by LU with partial pivoting, on the host.
    #[precisions(S, D, C, Z)]
    fn cusolverSp?csrlsvluHost(
        handle: Sparse, n: i32, nnzA: i32, descrA: Descriptor, csrValA: Host<T>[nnzA],
        csrRowPtrA: Host<i32>[offsets(n)], csrColIndA: Host<i32>[nnzA], b: Host<T>[n], tol: Real<T>, reorder: i32,
        x: HostInOut<T>[n], singularity: Out<i32>,
    );
    /// Solves `A x = b` by QR, on the device.
    #[precisions(S, D, C, Z)]
    fn cusolverSp?csrlsvqr(
        handle: Sparse, m: i32, nnz: i32, descrA: Descriptor, csrVal: Device<T>[nnz],
        csrRowPtr: Device<i32>[offsets(m)], csrColInd: Device<i32>[nnz], b: Device<T>[m], tol: Real<T>, reorder: i32,
        x: Device<T>[m], singularity: Out<i32>,
    );
    /// Solves `A x = b` by QR, on the host.
    #[precisions(S, D, C, Z)]
    fn cusolverSp?csrlsvqrHost(
        handle: Sparse, m: i32, nnz: i32, descrA: Descriptor, csrValA: Host<T>[nnz], csrRowPtrA: Host<i32>[offsets(m)],
        csrColIndA: Host<i32>[nnz], b: Host<T>[m], tol: Real<T>, reorder: i32, x: HostInOut<T>[m],
        singularity: Out<i32>,
    );
    /// Solves `A x = b` for a positive definite `A`, on the device. It reads only the lower triangle.
    #[precisions(S, D, C, Z)]
    fn cusolverSp?csrlsvchol(
        handle: Sparse, m: i32, nnz: i32, descrA: Descriptor, csrVal: Device<T>[nnz],
        csrRowPtr: Device<i32>[offsets(m)], csrColInd: Device<i32>[nnz], b: Device<T>[m], tol: Real<T>, reorder: i32,
        x: Device<T>[m], singularity: Out<i32>,
    );
    /// Solves `A x = b` for a positive definite `A`, on the host. It reads only the lower triangle.
    #[precisions(S, D, C, Z)]
    fn cusolverSp?csrlsvcholHost(
        handle: Sparse, m: i32, nnz: i32, descrA: Descriptor, csrVal: Host<T>[nnz], csrRowPtr: Host<i32>[offsets(m)],
        csrColInd: Host<i32>[nnz], b: Host<T>[m], tol: Real<T>, reorder: i32, x: HostInOut<T>[m], singularity: Out<i32>,
    );
    /// Finds the `x` that minimises `A x - b`, by QR with swapped columns, on the host.
    #[precisions(S, D, C, Z)]
    fn cusolverSp?csrlsqvqrHost(
        handle: Sparse, m: i32, n: i32, nnz: i32, descrA: Descriptor, csrValA: Host<T>[nnz],
        csrRowPtrA: Host<i32>[offsets(m)], csrColIndA: Host<i32>[nnz], b: Host<T>[m], tol: Real<T>, rankA: HostOut<i32>,
        x: HostOut<T>[n], p: HostOut<i32>[n], min_norm: HostOut<Real<T>>,
    );
    /// Finds the eigenvalue that is nearest to `mu0`, and its vector, by inverse iteration on the device.
    #[precisions(S, D, C, Z)]
    fn cusolverSp?csreigvsi(
        handle: Sparse, m: i32, nnz: i32, descrA: Descriptor, csrValA: Device<T>[nnz],
        csrRowPtrA: Device<i32>[offsets(m)], csrColIndA: Device<i32>[nnz], mu0: ByValue<T>, x0: Device<T>[m],
        maxite: i32, eps: Real<T>, mu: Device<T>[1], x: Device<T>[m],
    );
    /// Finds the eigenvalue that is nearest to `mu0`, and its vector, by inverse iteration on the host.
    #[precisions(S, D, C, Z)]
    fn cusolverSp?csreigvsiHost(
        handle: Sparse, m: i32, nnz: i32, descrA: Descriptor, csrValA: Host<T>[nnz], csrRowPtrA: Host<i32>[offsets(m)],
        csrColIndA: Host<i32>[nnz], mu0: ByValue<T>, x0: Host<T>[m], maxite: i32, eps: Real<T>, mu: HostOut<T>,
        x: HostOut<T>[m],
    );
    /// Counts the eigenvalues within a rectangle of the complex plane, on the host.
    #[precisions(S, D, C, Z)]
    fn cusolverSp?csreigsHost(
        handle: Sparse, m: i32, nnz: i32, descrA: Descriptor, csrValA: Host<T>[nnz], csrRowPtrA: Host<i32>[offsets(m)],
        csrColIndA: Host<i32>[nnz], left_bottom_corner: Corner<T>, right_upper_corner: Corner<T>,
        num_eigs: HostOut<i32>,
    );
}

functions! {
    in Sp, "index.html#low-level-function-reference";

    /// Orders the rows and columns for a narrow band, by the reverse Cuthill-McKee method.
    fn cusolverSpXcsrsymrcmHost(
        handle: Sparse, n: i32, nnzA: i32, descrA: Descriptor, csrRowPtrA: Host<i32>[offsets(n)],
        csrColIndA: Host<i32>[nnzA], p: HostOut<i32>[n],
    );
    /// Orders the rows and columns for sparse factors, by minimum degree.
    fn cusolverSpXcsrsymmdqHost(
        handle: Sparse, n: i32, nnzA: i32, descrA: Descriptor, csrRowPtrA: Host<i32>[offsets(n)],
        csrColIndA: Host<i32>[nnzA], p: HostOut<i32>[n],
    );
    /// Orders the rows and columns for sparse factors, by approximate minimum degree.
    fn cusolverSpXcsrsymamdHost(
        handle: Sparse, n: i32, nnzA: i32, descrA: Descriptor, csrRowPtrA: Host<i32>[offsets(n)],
        csrColIndA: Host<i32>[nnzA], p: HostOut<i32>[n],
    );
    /// Orders the rows and columns for sparse factors, by the nested dissection of METIS.
    fn cusolverSpXcsrmetisndHost(
        handle: Sparse, n: i32, nnzA: i32, descrA: Descriptor, csrRowPtrA: Host<i32>[offsets(n)],
        csrColIndA: Host<i32>[nnzA], options: Option<List<i64>>[METIS_OPTIONS], p: HostOut<i32>[n],
    );
    /// Orders the rows so that the diagonal has as few zeros as possible.
    #[precisions(S, D, C, Z)]
    fn cusolverSp?csrzfdHost(
        handle: Sparse, n: i32, nnz: i32, descrA: Descriptor, csrValA: Host<T>[nnz], csrRowPtrA: Host<i32>[offsets(n)],
        csrColIndA: Host<i32>[nnz], P: HostOut<i32>[n], numnz: HostOut<i32>,
    );
    /// Tells the workspace that `cusolverSpXcsrpermHost` needs, in bytes.
    fn cusolverSpXcsrperm_bufferSizeHost(
        handle: Sparse, m: i32, n: i32, nnzA: i32, descrA: Descriptor, csrRowPtrA: Host<i32>[offsets(m)],
        csrColIndA: Host<i32>[nnzA], p: Host<i32>[m], q: Host<i32>[n], bufferSizeInBytes: Out<Size>,
    );
    /// Replaces the pattern of `A` by that of `A(p, q)`, and moves the elements of `map` as its values would move.
    #[indirect]
    fn cusolverSpXcsrpermHost(
        handle: Sparse, m: i32, n: i32, nnzA: i32, descrA: Descriptor, csrRowPtrA: HostInOut<i32>[offsets(m)],
        csrColIndA: HostInOut<i32>[nnzA], p: Host<i32>[m], q: Host<i32>[n], map: HostInOut<i32>[nnzA],
        pBuffer: HostInOut<Untyped>[0],
    ) {
        let mut bytes = 0;
        let [offsets, columns, rows, order] =
            [csrRowPtrA.pass(), csrColIndA.pass(), p.pass(), q.pass()].map(|it| it as _);
        // SAFETY: these are the checked arguments of the call itself, and the output is a local.
        let status = unsafe {
            cusolverSpXcsrperm_bufferSizeHost(handle.0, m, n, nnzA, descrA.0, offsets, columns, rows, order, &mut bytes)
        };
        if status != CUSOLVER_STATUS_SUCCESS {
            return Ok(status);
        }
        // No argument tells the size of the workspace, so it can be checked only now.
        pBuffer.set_element_size(1);
        pBuffer.bound(call.at(&"pBuffer"), bytes)?;
        pBuffer.prepare(call.at(&"pBuffer"))?;
        forward!()
    }
    /// Makes an empty analysis.
    fn cusolverSpCreateCsrqrInfo(info: New<csrqrInfo>);
    /// Destroys an analysis.
    fn cusolverSpDestroyCsrqrInfo(info: Destroyed<csrqrInfo>);
    /// Analyses the pattern that a batch of matrices shares.
    fn cusolverSpXcsrqrAnalysisBatched(
        handle: Sparse, m: i32, n: i32, nnzA: i32, descrA: Descriptor, csrRowPtrA: Device<i32>[offsets(m)],
        csrColIndA: Device<i32>[nnzA], info: Analysis,
    );
    /// Tells the memory that a batch needs: what cuSOLVER will allocate, and the workspace.
    #[precisions(S, D, C, Z)]
    fn cusolverSp?csrqrBufferInfoBatched(
        handle: Sparse, m: i32, n: i32, nnz: i32, descrA: Descriptor, csrVal: IfAny<T>,
        csrRowPtr: Device<i32>[offsets(m)], csrColInd: Device<i32>[nnz], batchSize: i32, info: Analysis,
        internalDataInBytes: Out<Size>, workspaceInBytes: Out<Size>,
    );
    /// Finds the `x` that minimises `A x - b` for each matrix of a batch. The values and the vectors follow each other
    /// in memory.
    #[precisions(S, D, C, Z)]
    fn cusolverSp?csrqrsvBatched(
        handle: Sparse, m: i32, n: i32, nnz: i32, descrA: Descriptor, csrValA: Device<T>[matrix(nnz, batchSize, nnz)],
        csrRowPtrA: Device<i32>[offsets(m)], csrColIndA: Device<i32>[nnz], b: Device<T>[matrix(m, batchSize, m)],
        x: Device<T>[matrix(n, batchSize, n)], batchSize: i32, info: Analysis, pBuffer: Device<Untyped>,
    );
}
