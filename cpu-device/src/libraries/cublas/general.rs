//! Levels 2 and 3 for general matrices, with their batched and mixed-precision forms.

use super::{Update, order_on};
use crate::libraries::prelude::*;

/// The type of alpha and beta, if cuBLAS has this combination of a `cublasComputeType_t` and the matrices' types.
pub fn scale_type(compute: i32, [a, b, c]: [DataType; 3]) -> Result<DataType> {
    use Format::*;
    let scale = match (compute, a.format, c.format, c.is_complex) {
        (64 | 65, F16, F16, false) => Some(F16),
        (68 | 69 | 74 | 75 | 77 | 78, F16, F16 | F32, false) => Some(F32),
        (68 | 69 | 74 | 75 | 77 | 78, Bf16, Bf16 | F32, false) => Some(F32),
        (68 | 69 | 74 | 75 | 77 | 78, I8 | F32, F32, _) => Some(F32),
        (70 | 71, F64, F64, _) => Some(F64),
        (72 | 73, I8, I32, false) => Some(I32),
        _ => None,
    };
    let scale = scale.filter(|_| a == b && a.is_complex == c.is_complex).map(|format| DataType { format, ..c });
    scale.ok_or_else(|| Error::new(Code::NOT_SUPPORTED, "cuBLAS does not have this combination of data types"))
}

fn outer_product(call: Call, operation: Operation, alpha: Scalar, x: View, y: View, A: View) -> Result {
    Update::new(alpha, x, y.applying(operation), Scalar::ONE, A).submit(call)
}

/// `y = alpha op(A) x + beta y`, where each vector comes with its step.
fn times_vector(
    trans: Operation,
    alpha: Scalar,
    A: View,
    x: (Array, i64),
    beta: Scalar,
    y: (Array, i64),
) -> Result<Update> {
    let (rows, columns) = trans.shape(A.band.rows, A.band.columns);
    Ok(Update::new(alpha, A.applying(trans), x.0.vector(columns, x.1)?, beta, y.0.vector(rows, y.1)?))
}

routines!(
    #[c(blas: [Sgemv, Dgemv, Cgemv, Zgemv])]
    fn gemv(
        call: Call,
        trans: Operation,
        m: Size,
        n: Size,
        alpha: Factor<Element>,
        A: Input<Element>,
        lda: Lead,
        x: Input<Element>,
        incx: Step,
        beta: Factor<Element>,
        y: Output<Element>,
        incy: Step,
    ) -> Result {
        gemv_batched(call, trans, m, n, alpha, A, lda, x, incx, beta, y, incy, 1)
    }

    #[c(blas_extension: [SgemvBatched, DgemvBatched, CgemvBatched, ZgemvBatched])]
    fn gemv_batched(
        call: Call,
        trans: Operation,
        m: Size,
        n: Size,
        alpha: Factor<Element>,
        Aarray: List<Element>,
        lda: Lead,
        xarray: List<Element>,
        incx: Step,
        beta: Factor<Element>,
        yarray: List<Element>,
        incy: Step,
        batchCount: Size,
    ) -> Result {
        times_vector(trans, alpha, Aarray.matrix(m, n, lda)?, (xarray, incx), beta, (yarray, incy))?
            .submit_unless_empty(call, batchCount)
    }

    #[c(blas_extension: [SgemvStridedBatched, DgemvStridedBatched, CgemvStridedBatched, ZgemvStridedBatched])]
    fn gemv_strided(
        call: Call,
        trans: Operation,
        m: Size,
        n: Size,
        alpha: Factor<Element>,
        A: Input<Element>,
        lda: Lead,
        strideA: i64,
        x: Input<Element>,
        incx: Step,
        stridex: i64,
        beta: Factor<Element>,
        y: Output<Element>,
        incy: Step,
        stridey: i64,
        batchCount: Size,
    ) -> Result {
        let (A, x, y) = (A.strided(strideA), x.strided(stridex), y.strided(stridey));
        gemv_batched(call, trans, m, n, alpha, A, lda, x, incx, beta, y, incy, batchCount)
    }

    #[c(blas: [Sgbmv, Dgbmv, Cgbmv, Zgbmv])]
    fn gbmv(
        call: Call,
        trans: Operation,
        m: Size,
        n: Size,
        kl: Size,
        ku: Size,
        alpha: Factor<Element>,
        A: Input<Element>,
        lda: Lead,
        x: Input<Element>,
        incx: Step,
        beta: Factor<Element>,
        y: Output<Element>,
        incy: Step,
    ) -> Result {
        times_vector(trans, alpha, A.banded(m, n, kl, ku, lda)?, (x, incx), beta, (y, incy))?
            .submit_unless_empty(call, 1)
    }

    #[c(blas: [Sger, Dger, Cgeru, Zgeru])]
    fn ger(
        call: Call,
        m: Size,
        n: Size,
        alpha: Factor<Element>,
        x: Input<Element>,
        incx: Step,
        y: Input<Element>,
        incy: Step,
        A: Output<Element>,
        lda: Lead,
    ) -> Result {
        outer_product(call, Operation::Transpose, alpha, x.vector(m, incx)?, y.vector(n, incy)?, A.matrix(m, n, lda)?)
    }

    #[c(blas: [_, _, Cgerc, Zgerc])]
    fn gerc(
        call: Call,
        m: Size,
        n: Size,
        alpha: Factor<Element>,
        x: Input<Element>,
        incx: Step,
        y: Input<Element>,
        incy: Step,
        A: Output<Element>,
        lda: Lead,
    ) -> Result {
        outer_product(call, Operation::Adjoint, alpha, x.vector(m, incx)?, y.vector(n, incy)?, A.matrix(m, n, lda)?)
    }

    #[c(blas: [Sgemm, Dgemm, Cgemm, Zgemm])]
    #[c(blas_extension: [_, _, Cgemm3m, Zgemm3m, Hgemm])]
    fn gemm(
        call: Call,
        transa: Operation,
        transb: Operation,
        m: Size,
        n: Size,
        k: Size,
        alpha: Factor<Element>,
        A: Input<Element>,
        lda: Lead,
        B: Input<Element>,
        ldb: Lead,
        beta: Factor<Element>,
        C: Output<Element>,
        ldc: Lead,
    ) -> Result {
        gemm_batched(call, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, 1)
    }

    #[c(blas_extension: [SgemmBatched, DgemmBatched, CgemmBatched, ZgemmBatched, HgemmBatched])]
    #[c(blas_extension: [_, _, Cgemm3mBatched, _])]
    fn gemm_batched(
        call: Call,
        transa: Operation,
        transb: Operation,
        m: Size,
        n: Size,
        k: Size,
        alpha: Factor<Element>,
        Aarray: List<Element>,
        lda: Lead,
        Barray: List<Element>,
        ldb: Lead,
        beta: Factor<Element>,
        Carray: List<Element>,
        ldc: Lead,
        batchCount: Size,
    ) -> Result {
        let (A, B) = (Aarray.operand(transa, m, k, lda)?, Barray.operand(transb, k, n, ldb)?);
        Update::new(alpha, A, B, beta, Carray.matrix(m, n, ldc)?).submit_batch(call, batchCount)
    }

    #[c(blas_extension: [SgemmStridedBatched, DgemmStridedBatched, CgemmStridedBatched, ZgemmStridedBatched])]
    #[c(blas_extension: [_, _, Cgemm3mStridedBatched, _, HgemmStridedBatched])]
    fn gemm_strided(
        call: Call,
        transa: Operation,
        transb: Operation,
        m: Size,
        n: Size,
        k: Size,
        alpha: Factor<Element>,
        A: Input<Element>,
        lda: Lead,
        strideA: i64,
        B: Input<Element>,
        ldb: Lead,
        strideB: i64,
        beta: Factor<Element>,
        C: Output<Element>,
        ldc: Lead,
        strideC: i64,
        batchCount: Size,
    ) -> Result {
        let (A, B, C) = (A.strided(strideA), B.strided(strideB), C.strided(strideC));
        gemm_batched(call, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, batchCount)
    }

    #[c(blas_extension: [SgemmEx, _, CgemmEx, _], [_, _, Cgemm3mEx, _])]
    fn gemm_in_floats(
        call: Call,
        transa: Operation,
        transb: Operation,
        m: Size,
        n: Size,
        k: Size,
        alpha: Factor<Element>,
        A: Input<Void>,
        Atype: DataType,
        lda: Lead,
        B: Input<Void>,
        Btype: DataType,
        ldb: Lead,
        beta: Factor<Element>,
        C: Output<Void>,
        Ctype: DataType,
        ldc: Lead,
    ) -> Result {
        const COMPUTE_32F: i32 = 68;
        supported_if(
            scale_type(COMPUTE_32F, [Atype, Btype, Ctype])? == call.precision(),
            "Ctype is not the routine's",
        )?;
        gemm(call, transa, transb, m, n, k, alpha, A.typed(Atype), lda, B.typed(Btype), ldb, beta, C.typed(Ctype), ldc)
    }

    #[c(blas_extension: GemmEx)]
    fn gemm_ex(
        call: Call,
        transa: Operation,
        transb: Operation,
        m: Size,
        n: Size,
        k: Size,
        alpha: ModalInput<Void>,
        A: Input<Void>,
        Atype: DataType,
        lda: Lead,
        B: Input<Void>,
        Btype: DataType,
        ldb: Lead,
        beta: ModalInput<Void>,
        C: Output<Void>,
        Ctype: DataType,
        ldc: Lead,
        computeType: i32,
        algo: i32,
    ) -> Result {
        gemm_batched_ex(
            call,
            transa,
            transb,
            m,
            n,
            k,
            alpha,
            A,
            Atype,
            lda,
            B,
            Btype,
            ldb,
            beta,
            C,
            Ctype,
            ldc,
            1,
            computeType,
            algo,
        )
    }

    #[c(blas_extension: GemmBatchedEx)]
    fn gemm_batched_ex(
        call: Call,
        transa: Operation,
        transb: Operation,
        m: Size,
        n: Size,
        k: Size,
        alpha: ModalInput<Void>,
        Aarray: List<Void>,
        Atype: DataType,
        lda: Lead,
        Barray: List<Void>,
        Btype: DataType,
        ldb: Lead,
        beta: ModalInput<Void>,
        Carray: List<Void>,
        Ctype: DataType,
        ldc: Lead,
        batchCount: Size,
        computeType: i32,
        _algo: i32,
    ) -> Result {
        let scale = scale_type(computeType, [Atype, Btype, Ctype])?;
        let (alpha, beta) = (alpha.typed(scale).scalar()?, beta.typed(scale).scalar()?);
        let (A, B, C) = (Aarray.typed(Atype), Barray.typed(Btype), Carray.typed(Ctype));
        gemm_batched(call, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, batchCount)
    }

    #[c(blas_extension: GemmStridedBatchedEx)]
    fn gemm_strided_ex(
        call: Call,
        transa: Operation,
        transb: Operation,
        m: Size,
        n: Size,
        k: Size,
        alpha: ModalInput<Void>,
        A: Input<Void>,
        Atype: DataType,
        lda: Lead,
        strideA: i64,
        B: Input<Void>,
        Btype: DataType,
        ldb: Lead,
        strideB: i64,
        beta: ModalInput<Void>,
        C: Output<Void>,
        Ctype: DataType,
        ldc: Lead,
        strideC: i64,
        batchCount: Size,
        computeType: i32,
        algo: i32,
    ) -> Result {
        let (A, B, C) = (A.strided(strideA), B.strided(strideB), C.strided(strideC));
        gemm_batched_ex(
            call,
            transa,
            transb,
            m,
            n,
            k,
            alpha,
            A,
            Atype,
            lda,
            B,
            Btype,
            ldb,
            beta,
            C,
            Ctype,
            ldc,
            batchCount,
            computeType,
            algo,
        )
    }

    #[c(blas_extension: [Sgeam, Dgeam, Cgeam, Zgeam])]
    fn geam(
        call: Call,
        transa: Operation,
        transb: Operation,
        m: Size,
        n: Size,
        alpha: Factor<Element>,
        A: Input<Element>,
        lda: Lead,
        beta: Factor<Element>,
        B: Input<Element>,
        ldb: Lead,
        C: Output<Element>,
        ldc: Lead,
    ) -> Result {
        for (input, operation, lead) in [(A, transa, lda), (B, transb, ldb)] {
            let is_in_place = input.address == C.address && !C.is_null();
            let lies_alike = operation == Operation::None && lead.value == ldc.value;
            check(
                !is_in_place || lies_alike,
                &format!("{} is C, and is transposed or has another {}", input.name, lead.name),
            )?;
        }
        let terms = [(alpha, A.operand(transa, m, n, lda)?), (beta, B.operand(transb, m, n, ldb)?)];
        let C = C.matrix(m, n, ldc)?;
        call.submit_unless(C.is_empty(), move || {
            C.store(&terms.iter().try_fold(C.zeros(), |sum, (factor, term)| match factor.get()? {
                Number::ZERO => Ok(sum),
                factor => term.load().map(|term| sum.plus(factor, &term)),
            })?)
        })
    }

    #[c(blas_extension: [Sdgmm, Ddgmm, Cdgmm, Zdgmm])]
    fn dgmm(
        call: Call,
        mode: Side,
        m: Size,
        n: Size,
        A: Input<Element>,
        lda: Lead,
        x: Input<Element>,
        incx: Int,
        C: Output<Element>,
        ldc: Lead,
    ) -> Result {
        let (A, x, C) = (A.matrix(m, n, lda)?, x.vector(order_on(mode, m, n), incx)?, C.matrix(m, n, ldc)?);
        call.submit_unless(C.is_empty(), move || {
            let (A, x) = (A.load()?, Matrix::diagonal(x.load()?));
            C.store(&if mode == Side::Left { x.times(&A) } else { A.times(&x) })
        })
    }
);
