//! The settings and results of the Jacobi solvers. They always run to full accuracy here, and always sort.

use jcuda_numerics::spectral::Convergence;
use parking_lot::Mutex;

use crate::libraries::prelude::*;

/// A `syevjInfo_t` or a `gesvdjInfo_t`.
#[derive(Default)]
pub struct Jacobi(pub Mutex<Convergence>);

impl Object for Jacobi {}

/// For `info`: a solver that does not converge reports one more than the number of values.
pub fn failure(convergence: Convergence, values: usize) -> Option<usize> {
    (!convergence.is_reached).then_some(values)
}

fn latest(call: Call, info: Handle<Jacobi>) -> Result<Convergence> {
    call.fetch(|| Ok(()))?;
    Ok(*info.get()?.0.lock())
}

routines!(
    #[c(cusolverDn: CreateSyevjInfo, CreateGesvdjInfo)]
    fn create(info: Out<Handle<Jacobi>>) -> Result {
        info.set_with(|| Ok(Handle::new(None, Jacobi::default())))
    }

    #[c(cusolverDn: DestroySyevjInfo, DestroyGesvdjInfo)]
    fn destroy(info: Handle<Jacobi>) -> Result {
        info.remove().map(drop)
    }

    #[c(cusolverDn: XsyevjSetTolerance, XgesvdjSetTolerance)]
    fn set_tolerance(info: Handle<Jacobi>, _tolerance: f64) -> Result {
        info.get().map(drop)
    }

    #[c(cusolverDn: XsyevjSetMaxSweeps, XgesvdjSetMaxSweeps, XsyevjSetSortEig, XgesvdjSetSortEig)]
    fn set_option(info: Handle<Jacobi>, _value: i32) -> Result {
        info.get().map(drop)
    }

    #[c(cusolverDn: XsyevjGetResidual, XgesvdjGetResidual)]
    fn residual(call: Call, info: Handle<Jacobi>, residual: Out<f64>) -> Result {
        residual.set(latest(call, info)?.residual)
    }

    #[c(cusolverDn: XsyevjGetSweeps, XgesvdjGetSweeps)]
    fn sweeps(call: Call, info: Handle<Jacobi>, sweeps: Out<i32>) -> Result {
        sweeps.set(latest(call, info)?.sweeps as i32)
    }
);
