//! Batched `gemv` for numbers of 16 bits. The scalars are floats, and so is `y` where a name's third letter is S.

use super::general;
use crate::libraries::prelude::*;

routines!(
    #[c(blas_extension: [_, _, _, _, HSHgemvBatched, TSTgemvBatched])]
    fn gemv_batched(
        call: Call,
        trans: Operation,
        m: Size,
        n: Size,
        alpha: Factor<f32>,
        Aarray: List<Element>,
        lda: Lead,
        xarray: List<Element>,
        incx: Step,
        beta: Factor<f32>,
        yarray: List<Element>,
        incy: Step,
        batchCount: Size,
    ) -> Result {
        general::gemv_batched(call, trans, m, n, alpha, Aarray, lda, xarray, incx, beta, yarray, incy, batchCount)
    }

    #[c(blas_extension: [_, _, _, _, HSSgemvBatched, TSSgemvBatched])]
    fn gemv_batched_to_floats(
        call: Call,
        trans: Operation,
        m: Size,
        n: Size,
        alpha: Factor<f32>,
        Aarray: List<Element>,
        lda: Lead,
        xarray: List<Element>,
        incx: Step,
        beta: Factor<f32>,
        yarray: List<f32>,
        incy: Step,
        batchCount: Size,
    ) -> Result {
        general::gemv_batched(call, trans, m, n, alpha, Aarray, lda, xarray, incx, beta, yarray, incy, batchCount)
    }

    #[c(blas_extension: [_, _, _, _, HSHgemvStridedBatched, TSTgemvStridedBatched])]
    fn gemv_strided(
        call: Call,
        trans: Operation,
        m: Size,
        n: Size,
        alpha: Factor<f32>,
        A: Input<Element>,
        lda: Lead,
        strideA: i64,
        x: Input<Element>,
        incx: Step,
        stridex: i64,
        beta: Factor<f32>,
        y: Output<Element>,
        incy: Step,
        stridey: i64,
        batchCount: Size,
    ) -> Result {
        general::gemv_strided(
            call, trans, m, n, alpha, A, lda, strideA, x, incx, stridex, beta, y, incy, stridey, batchCount,
        )
    }

    #[c(blas_extension: [_, _, _, _, HSSgemvStridedBatched, TSSgemvStridedBatched])]
    fn gemv_strided_to_floats(
        call: Call,
        trans: Operation,
        m: Size,
        n: Size,
        alpha: Factor<f32>,
        A: Input<Element>,
        lda: Lead,
        strideA: i64,
        x: Input<Element>,
        incx: Step,
        stridex: i64,
        beta: Factor<f32>,
        y: Output<f32>,
        incy: Step,
        stridey: i64,
        batchCount: Size,
    ) -> Result {
        general::gemv_strided(
            call, trans, m, n, alpha, A, lda, strideA, x, incx, stridex, beta, y, incy, stridey, batchCount,
        )
    }
);
