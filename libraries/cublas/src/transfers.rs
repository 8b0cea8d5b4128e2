//! Copies of vectors and matrices, which both APIs have. The copy engine takes them wherever that pays.

use crate::prelude::*;

/// The bytes of a matrix. Sizes that cuBLAS refuses give no bytes, so that the call goes to cuBLAS for its status.
fn columns<N: Count>(height: N, count: N, element: N, ld: N) -> Region {
    let [height, count, element, ld] = [height, count, element, ld].map(Count::signed);
    if height.min(count).min(element).min(ld) < 1 {
        return Region::default();
    }
    let bytes = |elements: i64| (elements as usize).saturating_mul(element as usize);
    rows(bytes(ld), bytes(height), count as usize)
}

fn strided<N: Count>(length: N, element: N, increment: N) -> Region {
    columns(N::from_length(1), length, element, increment)
}

macro_rules! transfers {
    ($api:ident $(, #[$twin:ident])?) => {
        functions! {
            in $api, "index.html#cublas-helper-function-reference";

            /// Copies a vector to the device.
            $(#[$twin])?
            fn cublasSetVector(
                n: Index, elemSize: Index, x: CopySource[strided(n, elemSize, incx)], incx: Index,
                devicePtr: Device<Untyped>, incy: Index,
            ) {
                let target = End::device(devicePtr.0, strided(n, elemSize, incy));
                start_copy(call, target, x.anywhere())?.or_call(|| forward!())?
            }
            /// Copies a vector from the device.
            $(#[$twin])?
            fn cublasGetVector(
                n: Index, elemSize: Index, x: Device<Untyped>, incx: Index,
                y: CopyTarget[strided(n, elemSize, incy)], incy: Index,
            ) {
                start_copy(call, y.anywhere(), End::device(x.0, strided(n, elemSize, incx)))?.or_call(|| forward!())?
            }
            /// Copies a matrix to the device.
            $(#[$twin])?
            fn cublasSetMatrix(
                rows: Index, cols: Index, elemSize: Index, A: CopySource[columns(rows, cols, elemSize, lda)],
                lda: Index, B: Device<Untyped>, ldb: Index,
            ) {
                let target = End::device(B.0, columns(rows, cols, elemSize, ldb));
                start_copy(call, target, A.anywhere())?.or_call(|| forward!())?
            }
            /// Copies a matrix from the device.
            $(#[$twin])?
            fn cublasGetMatrix(
                rows: Index, cols: Index, elemSize: Index, A: Device<Untyped>, lda: Index,
                B: CopyTarget[columns(rows, cols, elemSize, ldb)], ldb: Index,
            ) {
                let source = End::device(A.0, columns(rows, cols, elemSize, lda));
                start_copy(call, B.anywhere(), source)?.or_call(|| forward!())?
            }
            /// Queues a copy of a vector to the device. A Java array has been read when this returns.
            $(#[$twin])?
            fn cublasSetVectorAsync(
                n: Index, elemSize: Index, hostPtr: CopySource[strided(n, elemSize, incx)], incx: Index,
                devicePtr: Device<Untyped>, incy: Index, stream: OrderedIn<cudaStream_t>,
            ) {
                let target = End::device(devicePtr.0, strided(n, elemSize, incy));
                start_copy(call, target, hostPtr.anywhere())?.or_call(|| forward!())?
            }
            /// Queues a copy of a vector from the device. A Java array has been written when this returns.
            $(#[$twin])?
            fn cublasGetVectorAsync(
                n: Index, elemSize: Index, devicePtr: Device<Untyped>, incx: Index,
                hostPtr: CopyTarget[strided(n, elemSize, incy)], incy: Index, stream: OrderedIn<cudaStream_t>,
            ) {
                let source = End::device(devicePtr.0, strided(n, elemSize, incx));
                start_copy(call, hostPtr.anywhere(), source)?.or_call(|| forward!())?
            }
            /// Queues a copy of a matrix to the device. A Java array has been read when this returns.
            $(#[$twin])?
            fn cublasSetMatrixAsync(
                rows: Index, cols: Index, elemSize: Index, A: CopySource[columns(rows, cols, elemSize, lda)],
                lda: Index, B: Device<Untyped>, ldb: Index, stream: OrderedIn<cudaStream_t>,
            ) {
                let target = End::device(B.0, columns(rows, cols, elemSize, ldb));
                start_copy(call, target, A.anywhere())?.or_call(|| forward!())?
            }
            /// Queues a copy of a matrix from the device. A Java array has been written when this returns.
            $(#[$twin])?
            fn cublasGetMatrixAsync(
                rows: Index, cols: Index, elemSize: Index, A: Device<Untyped>, lda: Index,
                B: CopyTarget[columns(rows, cols, elemSize, ldb)], ldb: Index, stream: OrderedIn<cudaStream_t>,
            ) {
                let source = End::device(A.0, columns(rows, cols, elemSize, lda));
                start_copy(call, B.anywhere(), source)?.or_call(|| forward!())?
            }
        }
    };
}

transfers!(Cublas, #[also_64]);

mod legacy {
    use super::*;

    type Index = i32;

    transfers!(Legacy);
}
