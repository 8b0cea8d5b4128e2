//! Plane rotations.

use jcuda_numerics::givens::{self, Modified, Rotation};
use jcuda_numerics::vector::transform_pairs;

use super::level1::check_types;
use crate::libraries::prelude::*;

fn transform(x: View, y: View, matrix: [[Number; 2]; 2]) -> Result {
    let (mut new_x, mut new_y) = (x.load()?, y.load()?);
    transform_pairs(matrix, new_x.column_mut(0), new_y.column_mut(0));
    x.store(&new_x).and_then(|()| y.store(&new_y))
}

/// A routine that has only scalars needs no stream when they are the host's.
fn with_scalars(call: Call, first: Array, job: impl Fn() -> Result + Send + Sync + 'static) -> Result {
    if first.is_on_host { job() } else { call.submit(job) }
}

routines!(
    #[c(blas: [Srot, Drot, Crot, Zrot])]
    fn rotate(
        call: Call,
        n: Length,
        x: Output<Element>,
        incx: Int,
        y: Output<Element>,
        incy: Int,
        c: Factor<Real>,
        s: Factor<Element>,
    ) -> Result {
        let (x, y) = (x.vector(n, incx)?, y.vector(n, incy)?);
        call.submit_unless(n == 0, move || transform(x, y, givens::matrix(Number::real(c.get()?.re), s.get()?)))
    }

    #[c(blas: [_, _, Csrot, Zdrot])]
    fn rotate_by_real(
        call: Call,
        n: Length,
        x: Output<Element>,
        incx: Int,
        y: Output<Element>,
        incy: Int,
        c: Factor<Real>,
        s: Factor<Real>,
    ) -> Result {
        rotate(call, n, x, incx, y, incy, c, s)
    }

    #[c(blas: [Srotm, Drotm, _, _])]
    fn rotate_modified(
        call: Call,
        n: Length,
        x: Output<Element>,
        incx: Int,
        y: Output<Element>,
        incy: Int,
        param: ModalInput<Element>,
    ) -> Result {
        let (x, y, flag) = (x.vector(n, incx)?, y.vector(n, incy)?, param.scalar()?);
        let stored: Vec<_> = (1..5).map(|index| param.at(index).scalar()).collect::<Result<_>>()?;
        call.submit_unless(n == 0, move || {
            let implied = givens::implied(flag.get()?.re);
            let element = |index: usize| implied[index].map_or_else(|| stored[index].get(), |re| Ok(Number::real(re)));
            transform(x, y, [[element(0)?, element(2)?], [element(1)?, element(3)?]])
        })
    }

    #[c(cublas: [Srotg_v2, Drotg_v2, Crotg_v2, Zrotg_v2])]
    #[c(blas_legacy: [Srotg, Drotg, _, _])]
    fn make(
        call: Call,
        a: ModalOutput<Element>,
        b: ModalOutput<Element>,
        c: ModalOutput<Real>,
        s: ModalOutput<Element>,
    ) -> Result {
        with_scalars(call, a, move || {
            let rotation = if a.data_type.is_complex {
                Rotation::complex(a.get()?, b.get()?)
            } else {
                let (rotation, code) = Rotation::real(a.get()?.re, b.get()?.re);
                b.set_real(code)?;
                rotation
            };
            a.set(rotation.r)?;
            c.set_real(rotation.cosine)?;
            s.set(rotation.sine)
        })
    }

    #[c(cublas: [Srotmg_v2, Drotmg_v2, _, _])]
    #[c(blas_legacy: [Srotmg, Drotmg, _, _])]
    fn make_modified(
        call: Call,
        d1: ModalOutput<Real>,
        d2: ModalOutput<Real>,
        x1: ModalOutput<Real>,
        y1: ModalInput<Real>,
        param: ModalOutput<Real>,
    ) -> Result {
        with_scalars(call, d1, move || {
            let Modified { flag, elements, weights, x } =
                Modified::new([d1.get()?.re, d2.get()?.re], x1.get()?.re, y1.get()?.re);
            for (index, implied) in givens::implied(flag).into_iter().enumerate() {
                if implied.is_none() {
                    param.at(index as i64 + 1).set_real(elements[index])?;
                }
            }
            [(param, flag), (d1, weights[0]), (d2, weights[1]), (x1, x)]
                .into_iter()
                .try_for_each(|(place, value)| place.set_real(value))
        })
    }

    #[c(blas_extension: RotEx)]
    fn rotate_ex(
        call: Call,
        n: Length,
        x: Output<Void>,
        xType: DataType,
        incx: Int,
        y: Output<Void>,
        yType: DataType,
        incy: Int,
        c: ModalInput<Void>,
        s: ModalInput<Void>,
        csType: DataType,
        executionType: DataType,
    ) -> Result {
        check_types(&[xType, yType], executionType)?;
        let (c, s) = (c.typed(csType.format.real()).scalar()?, s.typed(csType).scalar()?);
        rotate(call, n, x.typed(xType), incx, y.typed(yType), incy, c, s)
    }

    #[c(blas_extension: RotmEx)]
    fn rotate_modified_ex(
        call: Call,
        n: Length,
        x: Output<Void>,
        xType: DataType,
        incx: Int,
        y: Output<Void>,
        yType: DataType,
        incy: Int,
        param: ModalInput<Void>,
        paramType: DataType,
        executionType: DataType,
    ) -> Result {
        check_types(&[xType, yType], executionType)?;
        rotate_modified(call, n, x.typed(xType), incx, y.typed(yType), incy, param.typed(paramType))
    }

    #[c(cublas: RotgEx)]
    fn make_ex(
        call: Call,
        a: ModalOutput<Void>,
        b: ModalOutput<Void>,
        abType: DataType,
        c: ModalOutput<Void>,
        s: ModalOutput<Void>,
        csType: DataType,
        executionType: DataType,
    ) -> Result {
        check_types(&[abType], executionType)?;
        make(call, a.typed(abType), b.typed(abType), c.typed(csType.format.real()), s.typed(csType))
    }

    #[c(cublas: RotmgEx)]
    fn make_modified_ex(
        call: Call,
        d1: ModalOutput<Void>,
        d1Type: DataType,
        d2: ModalOutput<Void>,
        d2Type: DataType,
        x1: ModalOutput<Void>,
        x1Type: DataType,
        y1: ModalInput<Void>,
        y1Type: DataType,
        param: ModalOutput<Void>,
        paramType: DataType,
        executionType: DataType,
    ) -> Result {
        check_types(&[d1Type, d2Type, x1Type, y1Type, paramType], executionType)?;
        make_modified(
            call,
            d1.typed(d1Type),
            d2.typed(d2Type),
            x1.typed(x1Type),
            y1.typed(y1Type),
            param.typed(paramType),
        )
    }
);
