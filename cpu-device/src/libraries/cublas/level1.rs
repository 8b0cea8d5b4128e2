//! Level 1, but for rotations.

use jcuda_numerics::vector;

use crate::libraries::prelude::*;

/// A routine of one vector sees none if the step is not positive.
fn forward(x: Array, n: usize, step: i64) -> Result<View> {
    x.vector(if step > 0 { n } else { 0 }, step)
}

fn reduce(call: Call, x: View, result: Array, reduction: fn(&[Number]) -> f64) -> Result {
    call.submit_for(result, move || result.set_real(if x.is_empty() { 0.0 } else { reduction(x.load()?.values()) }))
}

fn inner_product(call: Call, operation: Operation, x: View, y: View, result: Array) -> Result {
    call.submit_for(result, move || result.set(vector::dot(operation, x.load()?.values(), y.load()?.values())))
}

fn verbatim(x: Array, n: usize, step: i64) -> Result<View> {
    x.typed(x.data_type.verbatim()).vector(n, step)
}

/// The vectors of a mixed-precision routine have one type, and it computes in that type, or in floats for halves.
pub fn check_types(vectors: &[DataType], execution: DataType) -> Result {
    let computed = match vectors[0].format {
        Format::F16 | Format::Bf16 | Format::F32 => Some(Format::F32),
        Format::F64 => Some(Format::F64),
        _ => None,
    };
    let is_valid = vectors.iter().all(|vector| *vector == vectors[0]) && computed == Some(execution.format);
    supported_if(is_valid, "cuBLAS does not have this combination of data types")
}

routines!(
    #[c(blas_v2: [Snrm2, Dnrm2, Scnrm2, Dznrm2])]
    fn norm(call: Call, n: Length, x: Input<Element>, incx: Int, result: ModalOutput<Real>) -> Result {
        reduce(call, forward(x, n, incx)?, result, vector::norm)
    }

    #[c(blas_v2: [Sasum, Dasum, Scasum, Dzasum])]
    fn sum(call: Call, n: Length, x: Input<Element>, incx: Int, result: ModalOutput<Real>) -> Result {
        reduce(call, forward(x, n, incx)?, result, vector::taxicab_sum)
    }

    #[c(blas_v2: [Isamax, Idamax, Icamax, Izamax])]
    fn largest(call: Call, n: Length, x: Input<Element>, incx: Int, result: ModalOutput<Int>) -> Result {
        reduce(call, forward(x, n, incx)?, result, |x| vector::largest(x) as f64 + 1.0)
    }

    #[c(blas_v2: [Isamin, Idamin, Icamin, Izamin])]
    fn smallest(call: Call, n: Length, x: Input<Element>, incx: Int, result: ModalOutput<Int>) -> Result {
        reduce(call, forward(x, n, incx)?, result, |x| vector::smallest(x) as f64 + 1.0)
    }

    #[c(blas_v2: [Sdot, Ddot, Cdotu, Zdotu])]
    fn dot(
        call: Call,
        n: Length,
        x: Input<Element>,
        incx: Int,
        y: Input<Element>,
        incy: Int,
        result: ModalOutput<Element>,
    ) -> Result {
        inner_product(call, Operation::Transpose, x.vector(n, incx)?, y.vector(n, incy)?, result)
    }

    #[c(blas_v2: [_, _, Cdotc, Zdotc])]
    fn dot_conjugated(
        call: Call,
        n: Length,
        x: Input<Element>,
        incx: Int,
        y: Input<Element>,
        incy: Int,
        result: ModalOutput<Element>,
    ) -> Result {
        inner_product(call, Operation::Adjoint, x.vector(n, incx)?, y.vector(n, incy)?, result)
    }

    #[c(blas: [Sscal, Dscal, Cscal, Zscal])]
    fn scale(call: Call, n: Length, alpha: Factor<Element>, x: Output<Element>, incx: Int) -> Result {
        let x = forward(x, n, incx)?;
        call.submit_unless(x.is_empty(), move || x.store(&x.load()?.scaled(alpha.get()?)))
    }

    #[c(blas: [_, _, Csscal, Zdscal])]
    fn scale_by_real(call: Call, n: Length, alpha: Factor<Real>, x: Output<Element>, incx: Int) -> Result {
        scale(call, n, alpha, x, incx)
    }

    #[c(blas: [Saxpy, Daxpy, Caxpy, Zaxpy])]
    fn add(
        call: Call,
        n: Length,
        alpha: Factor<Element>,
        x: Input<Element>,
        incx: Int,
        y: Output<Element>,
        incy: Int,
    ) -> Result {
        let (x, y) = (x.vector(n, incx)?, y.vector(n, incy)?);
        call.submit_unless(n == 0, move || match alpha.get()? {
            Number::ZERO => Ok(()),
            alpha => y.store(&y.load()?.plus(alpha, &x.load()?)),
        })
    }

    #[c(blas: [Scopy, Dcopy, Ccopy, Zcopy])]
    fn copy(call: Call, n: Length, x: Input<Element>, incx: Int, y: Output<Element>, incy: Int) -> Result {
        let (x, y) = (verbatim(x, n, incx)?, verbatim(y, n, incy)?);
        call.submit_unless(n == 0, move || y.store(&x.load()?))
    }

    #[c(blas: [Sswap, Dswap, Cswap, Zswap])]
    fn swap(call: Call, n: Length, x: Output<Element>, incx: Int, y: Output<Element>, incy: Int) -> Result {
        let (x, y) = (verbatim(x, n, incx)?, verbatim(y, n, incy)?);
        call.submit_unless(n == 0, move || {
            let (old_x, old_y) = (x.load()?, y.load()?);
            x.store(&old_y).and_then(|()| y.store(&old_x))
        })
    }

    #[c(blas_extension: Nrm2Ex)]
    fn norm_ex(
        call: Call,
        n: Length,
        x: Input<Void>,
        xType: DataType,
        incx: Int,
        result: ModalOutput<Void>,
        resultType: DataType,
        executionType: DataType,
    ) -> Result {
        check_types(&[xType.format.real(), resultType.format.real()], executionType)?;
        norm(call, n, x.typed(xType), incx, result.typed(resultType.format.real()))
    }

    #[c(blas_extension: AsumEx)]
    fn sum_ex(
        call: Call,
        n: Length,
        x: Input<Void>,
        xType: DataType,
        incx: Int,
        result: ModalOutput<Void>,
        resultType: DataType,
        executionType: DataType,
    ) -> Result {
        check_types(&[xType], executionType)?;
        sum(call, n, x.typed(xType), incx, result.typed(resultType.format.real()))
    }

    #[c(blas_extension: IamaxEx)]
    fn largest_ex(
        call: Call,
        n: Length,
        x: Input<Void>,
        xType: DataType,
        incx: Int,
        result: ModalOutput<Int>,
    ) -> Result {
        largest(call, n, x.typed(xType), incx, result)
    }

    #[c(blas_extension: IaminEx)]
    fn smallest_ex(
        call: Call,
        n: Length,
        x: Input<Void>,
        xType: DataType,
        incx: Int,
        result: ModalOutput<Int>,
    ) -> Result {
        smallest(call, n, x.typed(xType), incx, result)
    }

    #[c(blas_extension: DotEx)]
    fn dot_ex(
        call: Call,
        n: Length,
        x: Input<Void>,
        xType: DataType,
        incx: Int,
        y: Input<Void>,
        yType: DataType,
        incy: Int,
        result: ModalOutput<Void>,
        resultType: DataType,
        executionType: DataType,
    ) -> Result {
        check_types(&[xType, yType, resultType], executionType)?;
        dot(call, n, x.typed(xType), incx, y.typed(yType), incy, result.typed(resultType))
    }

    #[c(blas_extension: DotcEx)]
    fn dot_conjugated_ex(
        call: Call,
        n: Length,
        x: Input<Void>,
        xType: DataType,
        incx: Int,
        y: Input<Void>,
        yType: DataType,
        incy: Int,
        result: ModalOutput<Void>,
        resultType: DataType,
        executionType: DataType,
    ) -> Result {
        check_types(&[xType, yType, resultType], executionType)?;
        dot_conjugated(call, n, x.typed(xType), incx, y.typed(yType), incy, result.typed(resultType))
    }

    #[c(blas_extension: ScalEx)]
    fn scale_ex(
        call: Call,
        n: Length,
        alpha: ModalInput<Void>,
        alphaType: DataType,
        x: Output<Void>,
        xType: DataType,
        incx: Int,
        executionType: DataType,
    ) -> Result {
        check_types(&[xType], executionType)?;
        scale(call, n, alpha.typed(alphaType).scalar()?, x.typed(xType), incx)
    }

    #[c(blas_extension: AxpyEx)]
    fn add_ex(
        call: Call,
        n: Length,
        alpha: ModalInput<Void>,
        alphaType: DataType,
        x: Input<Void>,
        xType: DataType,
        incx: Int,
        y: Output<Void>,
        yType: DataType,
        incy: Int,
        executionType: DataType,
    ) -> Result {
        check_types(&[xType, yType], executionType)?;
        add(call, n, alpha.typed(alphaType).scalar()?, x.typed(xType), incx, y.typed(yType), incy)
    }

    #[c(blas_extension: CopyEx)]
    fn copy_ex(
        call: Call,
        n: Length,
        x: Input<Void>,
        xType: DataType,
        incx: Int,
        y: Output<Void>,
        yType: DataType,
        incy: Int,
    ) -> Result {
        supported_if(xType == yType, "xType and yType differ")?;
        copy(call, n, x.typed(xType), incx, y.typed(yType), incy)
    }

    #[c(blas_extension: SwapEx)]
    fn swap_ex(
        call: Call,
        n: Length,
        x: Output<Void>,
        xType: DataType,
        incx: Int,
        y: Output<Void>,
        yType: DataType,
        incy: Int,
    ) -> Result {
        supported_if(xType == yType, "xType and yType differ")?;
        swap(call, n, x.typed(xType), incx, y.typed(yType), incy)
    }
);
