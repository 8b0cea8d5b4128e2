//! Levels 2 and 3 for symmetric and Hermitian matrices, of which one triangle is stored.

use Operation::{Adjoint, Transpose};

use super::{Update, order_on};
use crate::libraries::prelude::*;

/// Of a routine that is symmetric for real numbers and Hermitian for complex ones.
const SELF_ADJOINT: Operation = Adjoint;

/// A vector and its step.
type Vector = (Array, i64);

fn times_vector(call: Call, alpha: Scalar, A: View, x: Vector, beta: Scalar, y: Vector) -> Result {
    let n = A.band.rows;
    Update::new(alpha, A, x.0.vector(n, x.1)?, beta, y.0.vector(n, y.1)?).submit(call)
}

/// Adds `alpha x op(x)` to a triangle, or with a `y`, `alpha x op(y)` and its image.
fn add_outer_product(call: Call, symmetry: Operation, alpha: Scalar, x: Vector, y: Option<Vector>, A: View) -> Result {
    let vector = |(array, step): Vector| array.vector(A.band.rows, step);
    let update =
        Update::new(alpha, vector(x)?, vector(y.unwrap_or(x))?.applying(symmetry), Scalar::ONE, A.mirrored(symmetry));
    Update { plus_image: y.map(|_| symmetry), ..update }.submit(call)
}

/// The target of an update of rank k, and how its factors lie.
struct RankK {
    symmetry: Operation,
    uplo: Triangle,
    trans: Operation,
    n: usize,
    k: usize,
}

impl RankK {
    /// `C = alpha A op(B) + beta C`, or with either kind of `trans`, `C = alpha op(A) B + beta C`.
    fn update(
        self,
        alpha: Scalar,
        A: (Array, Named),
        B: (Array, Named),
        beta: Scalar,
        C: (Array, Named),
    ) -> Result<Update> {
        let Self { symmetry, uplo, trans, n, k } = self;
        let (first, second) = if trans == Operation::None { (trans, symmetry) } else { (symmetry, Operation::None) };
        let (A, B) = (A.0.operand(first, n, k, A.1)?, B.0.operand(second, k, n, B.1)?);
        Ok(Update::new(alpha, A, B, beta, C.0.triangle(uplo, n, C.1)?.mirrored(symmetry)))
    }
}

fn check_float_types(a: DataType, c: DataType) -> Result {
    let is_valid = [Format::I8.complex(), Format::F32.complex()].contains(&a) && c == Format::F32.complex();
    supported_if(is_valid, "cuBLAS does not have this combination of data types")
}

routines!(
    #[c(blas: [Ssymv, Dsymv, Chemv, Zhemv])]
    fn hemv(
        call: Call,
        uplo: Triangle,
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
        times_vector(call, alpha, A.triangle(uplo, n, lda)?.mirrored(SELF_ADJOINT), (x, incx), beta, (y, incy))
    }

    #[c(blas_v2: [_, _, Csymv, Zsymv])]
    fn symv(
        call: Call,
        uplo: Triangle,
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
        times_vector(call, alpha, A.triangle(uplo, n, lda)?.mirrored(Transpose), (x, incx), beta, (y, incy))
    }

    #[c(blas: [Ssbmv, Dsbmv, Chbmv, Zhbmv])]
    fn hbmv(
        call: Call,
        uplo: Triangle,
        n: Size,
        k: Size,
        alpha: Factor<Element>,
        A: Input<Element>,
        lda: Lead,
        x: Input<Element>,
        incx: Step,
        beta: Factor<Element>,
        y: Output<Element>,
        incy: Step,
    ) -> Result {
        times_vector(
            call,
            alpha,
            A.banded_triangle(uplo, n, k, lda)?.mirrored(SELF_ADJOINT),
            (x, incx),
            beta,
            (y, incy),
        )
    }

    #[c(blas: [Sspmv, Dspmv, Chpmv, Zhpmv])]
    fn hpmv(
        call: Call,
        uplo: Triangle,
        n: Size,
        alpha: Factor<Element>,
        AP: Input<Element>,
        x: Input<Element>,
        incx: Step,
        beta: Factor<Element>,
        y: Output<Element>,
        incy: Step,
    ) -> Result {
        times_vector(call, alpha, AP.packed(uplo, n)?.mirrored(SELF_ADJOINT), (x, incx), beta, (y, incy))
    }

    #[c(blas: [Ssyr, Dsyr, Cher, Zher])]
    fn her(
        call: Call,
        uplo: Triangle,
        n: Size,
        alpha: Factor<Real>,
        x: Input<Element>,
        incx: Step,
        A: Output<Element>,
        lda: Lead,
    ) -> Result {
        add_outer_product(call, SELF_ADJOINT, alpha, (x, incx), None, A.triangle(uplo, n, lda)?)
    }

    #[c(blas_v2: [_, _, Csyr, Zsyr])]
    fn syr(
        call: Call,
        uplo: Triangle,
        n: Size,
        alpha: Factor<Element>,
        x: Input<Element>,
        incx: Step,
        A: Output<Element>,
        lda: Lead,
    ) -> Result {
        add_outer_product(call, Transpose, alpha, (x, incx), None, A.triangle(uplo, n, lda)?)
    }

    #[c(blas: [Sspr, Dspr, Chpr, Zhpr])]
    fn hpr(
        call: Call,
        uplo: Triangle,
        n: Size,
        alpha: Factor<Real>,
        x: Input<Element>,
        incx: Step,
        AP: Output<Element>,
    ) -> Result {
        add_outer_product(call, SELF_ADJOINT, alpha, (x, incx), None, AP.packed(uplo, n)?)
    }

    #[c(blas: [Ssyr2, Dsyr2, Cher2, Zher2])]
    fn her2(
        call: Call,
        uplo: Triangle,
        n: Size,
        alpha: Factor<Element>,
        x: Input<Element>,
        incx: Step,
        y: Input<Element>,
        incy: Step,
        A: Output<Element>,
        lda: Lead,
    ) -> Result {
        add_outer_product(call, SELF_ADJOINT, alpha, (x, incx), Some((y, incy)), A.triangle(uplo, n, lda)?)
    }

    #[c(blas_v2: [_, _, Csyr2, Zsyr2])]
    fn syr2(
        call: Call,
        uplo: Triangle,
        n: Size,
        alpha: Factor<Element>,
        x: Input<Element>,
        incx: Step,
        y: Input<Element>,
        incy: Step,
        A: Output<Element>,
        lda: Lead,
    ) -> Result {
        add_outer_product(call, Transpose, alpha, (x, incx), Some((y, incy)), A.triangle(uplo, n, lda)?)
    }

    #[c(blas: [Sspr2, Dspr2, Chpr2, Zhpr2])]
    fn hpr2(
        call: Call,
        uplo: Triangle,
        n: Size,
        alpha: Factor<Element>,
        x: Input<Element>,
        incx: Step,
        y: Input<Element>,
        incy: Step,
        AP: Output<Element>,
    ) -> Result {
        add_outer_product(call, SELF_ADJOINT, alpha, (x, incx), Some((y, incy)), AP.packed(uplo, n)?)
    }

    #[c(blas: [Ssymm, Dsymm, Csymm, Zsymm])]
    fn symm(
        call: Call,
        side: Side,
        uplo: Triangle,
        m: Size,
        n: Size,
        alpha: Factor<Element>,
        A: Input<Element>,
        lda: Lead,
        B: Input<Element>,
        ldb: Lead,
        beta: Factor<Element>,
        C: Output<Element>,
        ldc: Lead,
    ) -> Result {
        let A = A.triangle(uplo, order_on(side, m, n), lda)?.mirrored(Transpose);
        Update::on(side, alpha, A, B.matrix(m, n, ldb)?, beta, C.matrix(m, n, ldc)?).submit(call)
    }

    #[c(blas: [_, _, Chemm, Zhemm])]
    fn hemm(
        call: Call,
        side: Side,
        uplo: Triangle,
        m: Size,
        n: Size,
        alpha: Factor<Element>,
        A: Input<Element>,
        lda: Lead,
        B: Input<Element>,
        ldb: Lead,
        beta: Factor<Element>,
        C: Output<Element>,
        ldc: Lead,
    ) -> Result {
        let A = A.triangle(uplo, order_on(side, m, n), lda)?.mirrored(Adjoint);
        Update::on(side, alpha, A, B.matrix(m, n, ldb)?, beta, C.matrix(m, n, ldc)?).submit(call)
    }

    #[c(blas: [Ssyrk, Dsyrk, Csyrk, Zsyrk])]
    fn syrk(
        call: Call,
        uplo: Triangle,
        trans: Operation,
        n: Size,
        k: Size,
        alpha: Factor<Element>,
        A: Input<Element>,
        lda: Lead,
        beta: Factor<Element>,
        C: Output<Element>,
        ldc: Lead,
    ) -> Result {
        syrkx(call, uplo, trans, n, k, alpha, A, lda, A, lda, beta, C, ldc)
    }

    #[c(blas: [_, _, Cherk, Zherk])]
    fn herk(
        call: Call,
        uplo: Triangle,
        trans: Operation,
        n: Size,
        k: Size,
        alpha: Factor<Real>,
        A: Input<Element>,
        lda: Lead,
        beta: Factor<Real>,
        C: Output<Element>,
        ldc: Lead,
    ) -> Result {
        herkx(call, uplo, trans, n, k, alpha, A, lda, A, lda, beta, C, ldc)
    }

    #[c(blas_extension: [Ssyrkx, Dsyrkx, Csyrkx, Zsyrkx])]
    fn syrkx(
        call: Call,
        uplo: Triangle,
        trans: Operation,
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
        RankK { symmetry: Transpose, uplo, trans, n, k }.update(alpha, (A, lda), (B, ldb), beta, (C, ldc))?.submit(call)
    }

    #[c(blas_extension: [_, _, Cherkx, Zherkx])]
    fn herkx(
        call: Call,
        uplo: Triangle,
        trans: Operation,
        n: Size,
        k: Size,
        alpha: Factor<Element>,
        A: Input<Element>,
        lda: Lead,
        B: Input<Element>,
        ldb: Lead,
        beta: Factor<Real>,
        C: Output<Element>,
        ldc: Lead,
    ) -> Result {
        RankK { symmetry: Adjoint, uplo, trans, n, k }.update(alpha, (A, lda), (B, ldb), beta, (C, ldc))?.submit(call)
    }

    #[c(blas: [Ssyr2k, Dsyr2k, Csyr2k, Zsyr2k])]
    fn syr2k(
        call: Call,
        uplo: Triangle,
        trans: Operation,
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
        let update =
            RankK { symmetry: Transpose, uplo, trans, n, k }.update(alpha, (A, lda), (B, ldb), beta, (C, ldc))?;
        Update { plus_image: Some(Transpose), ..update }.submit(call)
    }

    #[c(blas: [_, _, Cher2k, Zher2k])]
    fn her2k(
        call: Call,
        uplo: Triangle,
        trans: Operation,
        n: Size,
        k: Size,
        alpha: Factor<Element>,
        A: Input<Element>,
        lda: Lead,
        B: Input<Element>,
        ldb: Lead,
        beta: Factor<Real>,
        C: Output<Element>,
        ldc: Lead,
    ) -> Result {
        let update =
            RankK { symmetry: Adjoint, uplo, trans, n, k }.update(alpha, (A, lda), (B, ldb), beta, (C, ldc))?;
        Update { plus_image: Some(Adjoint), ..update }.submit(call)
    }

    #[c(blas_extension: [_, _, CsyrkEx, _], [_, _, Csyrk3mEx, _])]
    fn syrk_ex(
        call: Call,
        uplo: Triangle,
        trans: Operation,
        n: Size,
        k: Size,
        alpha: Factor<Element>,
        A: Input<Void>,
        Atype: DataType,
        lda: Lead,
        beta: Factor<Element>,
        C: Output<Void>,
        Ctype: DataType,
        ldc: Lead,
    ) -> Result {
        check_float_types(Atype, Ctype)?;
        syrk(call, uplo, trans, n, k, alpha, A.typed(Atype), lda, beta, C.typed(Ctype), ldc)
    }

    #[c(blas_extension: [_, _, CherkEx, _], [_, _, Cherk3mEx, _])]
    fn herk_ex(
        call: Call,
        uplo: Triangle,
        trans: Operation,
        n: Size,
        k: Size,
        alpha: Factor<Real>,
        A: Input<Void>,
        Atype: DataType,
        lda: Lead,
        beta: Factor<Real>,
        C: Output<Void>,
        Ctype: DataType,
        ldc: Lead,
    ) -> Result {
        check_float_types(Atype, Ctype)?;
        herk(call, uplo, trans, n, k, alpha, A.typed(Atype), lda, beta, C.typed(Ctype), ldc)
    }
);
