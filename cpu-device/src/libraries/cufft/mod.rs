//! cuFFT: plans, and running them.

mod transform;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicI32, Ordering};

use parking_lot::Mutex;
use transform::{Embedding, Transform};

use super::prelude::*;

pub const LIBRARY: Library = Library {
    prefix: "cufft",
    bad_handle: 1,
    out_of_memory: 2,
    invalid_value: 4,
    execution_failed: 6,
    not_supported: 16,
};

const VERSION: [i32; 3] = [11, 4, 1];

const INVALID_PLAN: Code = own_status(1);

/// A plan's handle is an `int`, so plans have a table of their own.
static PLANS: Mutex<BTreeMap<i32, Plan>> = Mutex::new(BTreeMap::new());

#[derive(Clone)]
pub struct Plan {
    transform: Option<Arc<Transform>>,
    stream: Handle<Stream>,
    work_area: u64,
}

impl Plan {
    fn add(transform: Option<Transform>) -> i32 {
        static NEXT: AtomicI32 = AtomicI32::new(1);
        let handle = NEXT.fetch_add(1, Ordering::Relaxed);
        let plan = Self { transform: transform.map(Arc::new), stream: Handle::NULL, work_area: 0 };
        PLANS.lock().insert(handle, plan);
        handle
    }

    fn with<T>(handle: i32, action: impl FnOnce(&mut Self) -> T) -> Result<T> {
        Ok(action(PLANS.lock().get_mut(&handle).ok_or(INVALID_PLAN)?))
    }

    fn make(handle: i32, transform: Result<Transform>, work_size: Out<usize>) -> Result {
        Self::with(handle, |plan| {
            if plan.transform.is_some() {
                return Err(Error::new(INVALID_PLAN, "the plan has been made already"));
            }
            work_size.set_if_wanted(plan.transform.insert(Arc::new(transform?)).work_bytes());
            Ok(())
        })?
    }

    fn size(handle: i32, transform: Result<Transform>, work_size: Out<usize>) -> Result {
        Self::with(handle, |_| ())?;
        work_size.set(transform?.work_bytes())
    }

    fn transform(&self) -> Result<Arc<Transform>> {
        self.transform.clone().ok_or_else(|| Error::new(INVALID_PLAN, "the plan has not been made"))
    }
}

/// A plan as the parameter of a call that runs it.
pub struct Execution(Call, Plan);

parameters! {
    for Execution: i32 => Self, |arguments, name| {
        let plan = Plan::with(i32::accept(arguments, name)?, |plan| plan.clone())?;
        Ok(Self(Call::new(arguments.symbol, plan.stream), plan))
    };
}

impl Execution {
    fn submit(self, input: Array, output: Array, is_inverse: bool) -> Result {
        let Self(call, plan) = self;
        let transform = plan.transform()?;
        check(transform.types == [input.data_type, output.data_type], "the plan is for another type")?;
        for array in [input, output] {
            let alignment = array.required(Access::Read)?.data_type.format.complex().size();
            check(
                array.address.is_multiple_of(alignment as u64),
                &format!("{} is not aligned to {alignment} bytes", array.name),
            )?;
        }
        let work_area = Array::new(call.function(), "plan", plan.work_area, Format::I8.real()).part("work area");
        call.submit(move || {
            work_area.check_workspace(transform.work_bytes())?;
            transform.run(input, output, is_inverse)
        })
    }
}

fn simple(kind: i32, sizes: &[i32], batch: i32) -> Result<Transform> {
    Transform::new(kind, &sizes.iter().map(|&size| size.into()).collect::<Vec<_>>(), batch.into(), None)
}

/// Each layout is an embedding, a stride and a distance. Embeddings that are null stand for the basic layouts.
fn many(rank: i32, sizes: Array, layouts: [(Array, i64, i64); 2], kind: i32, batch: i64) -> Result<Transform> {
    check((1..=3).contains(&rank), "rank must be from 1 to 3")?;
    let read = |list: Array| {
        (0..rank).map(|axis| Ok(list.on_host_if(true).at(axis.into()).get()?.re as i64)).collect::<Result<Vec<_>>>()
    };
    let embedding = |(sizes, stride, distance)| read(sizes).map(|sizes| Embedding { sizes, stride, distance });
    let is_basic = layouts[0].0.is_null();
    check(is_basic == layouts[1].0.is_null(), "inembed and onembed must both be null, or neither")?;
    check(is_basic || layouts.iter().all(|(_, stride, _)| *stride != 0), "istride and ostride must not be 0")?;
    let embeddings = if is_basic { None } else { Some([embedding(layouts[0])?, embedding(layouts[1])?]) };
    Transform::new(kind, &read(sizes)?, batch, embeddings)
}

fn plan(handle: Out<i32>, transform: Result<Transform>) -> Result {
    handle.set_with(|| Ok(Plan::add(Some(transform?))))
}

routines!(
    #[c(cufft: GetVersion)]
    fn version(version: Out<i32>) -> Result {
        version.set(version_number(VERSION))
    }

    #[c(cufft: GetProperty)]
    fn property(part: Choice, value: Out<i32>) -> Result {
        version_part(VERSION, part, value)
    }

    #[c(cufft: Create)]
    fn create(handle: Out<i32>) -> Result {
        handle.set_with(|| Ok(Plan::add(None)))
    }

    #[c(cufft: Destroy)]
    fn destroy(handle: i32) -> Result {
        Ok(PLANS.lock().remove(&handle).map(drop).ok_or(INVALID_PLAN)?)
    }

    #[c(cufft: SetStream)]
    fn set_stream(handle: i32, stream: Handle<Stream>) -> Result {
        Plan::with(handle, |plan| plan.stream = stream)
    }

    /// No plan here needs a work area. One that the program sets is checked.
    #[c(cufft: SetAutoAllocation)]
    fn set_allocation(handle: i32, _is_automatic: i32) -> Result {
        Plan::with(handle, |_| ())
    }

    #[c(cufft: SetWorkArea)]
    fn set_work_area(handle: i32, address: u64) -> Result {
        Plan::with(handle, |plan| plan.work_area = address)
    }

    #[c(cufft: GetSize)]
    fn size(handle: i32, size: Out<usize>) -> Result {
        size.set(Plan::with(handle, |plan| plan.transform())??.work_bytes())
    }

    #[c(cufft: Plan1d)]
    fn plan_1d(handle: Out<i32>, nx: i32, kind: i32, batch: i32) -> Result {
        plan(handle, simple(kind, &[nx], batch))
    }

    #[c(cufft: Plan2d)]
    fn plan_2d(handle: Out<i32>, nx: i32, ny: i32, kind: i32) -> Result {
        plan(handle, simple(kind, &[nx, ny], 1))
    }

    #[c(cufft: Plan3d)]
    fn plan_3d(handle: Out<i32>, nx: i32, ny: i32, nz: i32, kind: i32) -> Result {
        plan(handle, simple(kind, &[nx, ny, nz], 1))
    }

    #[c(cufft: PlanMany)]
    fn plan_many(
        handle: Out<i32>,
        rank: i32,
        n: Output<Int>,
        inembed: Output<Int>,
        istride: Int,
        idist: Int,
        onembed: Output<Int>,
        ostride: Int,
        odist: Int,
        kind: i32,
        batch: Int,
    ) -> Result {
        plan(handle, many(rank, n, [(inembed, istride, idist), (onembed, ostride, odist)], kind, batch))
    }

    #[c(cufft: MakePlan1d)]
    fn make_1d(handle: i32, nx: i32, kind: i32, batch: i32, size: Out<usize>) -> Result {
        Plan::make(handle, simple(kind, &[nx], batch), size)
    }

    #[c(cufft: MakePlan2d)]
    fn make_2d(handle: i32, nx: i32, ny: i32, kind: i32, size: Out<usize>) -> Result {
        Plan::make(handle, simple(kind, &[nx, ny], 1), size)
    }

    #[c(cufft: MakePlan3d)]
    fn make_3d(handle: i32, nx: i32, ny: i32, nz: i32, kind: i32, size: Out<usize>) -> Result {
        Plan::make(handle, simple(kind, &[nx, ny, nz], 1), size)
    }

    #[c(cufft_twins: MakePlanMany)]
    fn make_many(
        handle: i32,
        rank: i32,
        n: Output<Int>,
        inembed: Output<Int>,
        istride: Int,
        idist: Int,
        onembed: Output<Int>,
        ostride: Int,
        odist: Int,
        kind: i32,
        batch: Int,
        size: Out<usize>,
    ) -> Result {
        Plan::make(handle, many(rank, n, [(inembed, istride, idist), (onembed, ostride, odist)], kind, batch), size)
    }

    #[c(cufft: GetSize1d)]
    fn size_1d(handle: i32, nx: i32, kind: i32, batch: i32, size: Out<usize>) -> Result {
        Plan::size(handle, simple(kind, &[nx], batch), size)
    }

    #[c(cufft: GetSize2d)]
    fn size_2d(handle: i32, nx: i32, ny: i32, kind: i32, size: Out<usize>) -> Result {
        Plan::size(handle, simple(kind, &[nx, ny], 1), size)
    }

    #[c(cufft: GetSize3d)]
    fn size_3d(handle: i32, nx: i32, ny: i32, nz: i32, kind: i32, size: Out<usize>) -> Result {
        Plan::size(handle, simple(kind, &[nx, ny, nz], 1), size)
    }

    #[c(cufft_twins: GetSizeMany)]
    fn size_many(
        handle: i32,
        rank: i32,
        n: Output<Int>,
        inembed: Output<Int>,
        istride: Int,
        idist: Int,
        onembed: Output<Int>,
        ostride: Int,
        odist: Int,
        kind: i32,
        batch: Int,
        size: Out<usize>,
    ) -> Result {
        Plan::size(handle, many(rank, n, [(inembed, istride, idist), (onembed, ostride, odist)], kind, batch), size)
    }

    #[c(cufft: Estimate1d)]
    fn estimate_1d(nx: i32, kind: i32, batch: i32, size: Out<usize>) -> Result {
        size.set(simple(kind, &[nx], batch)?.work_bytes())
    }

    #[c(cufft: Estimate2d)]
    fn estimate_2d(nx: i32, ny: i32, kind: i32, size: Out<usize>) -> Result {
        size.set(simple(kind, &[nx, ny], 1)?.work_bytes())
    }

    #[c(cufft: Estimate3d)]
    fn estimate_3d(nx: i32, ny: i32, nz: i32, kind: i32, size: Out<usize>) -> Result {
        size.set(simple(kind, &[nx, ny, nz], 1)?.work_bytes())
    }

    #[c(cufft: EstimateMany)]
    fn estimate_many(
        rank: i32,
        n: Output<Int>,
        inembed: Output<Int>,
        istride: Int,
        idist: Int,
        onembed: Output<Int>,
        ostride: Int,
        odist: Int,
        kind: i32,
        batch: Int,
        size: Out<usize>,
    ) -> Result {
        size.set(many(rank, n, [(inembed, istride, idist), (onembed, ostride, odist)], kind, batch)?.work_bytes())
    }

    #[c(cufft: [_, _, ExecC2C, ExecZ2Z])]
    fn complex(plan: Execution, idata: Output<Element>, odata: Output<Element>, direction: i32) -> Result {
        check(matches!(direction, -1 | 1), "direction must be -1 or 1")?;
        plan.submit(idata, odata, direction == 1)
    }

    #[c(cufft: [_, _, ExecR2C, ExecD2Z])]
    fn real_to_complex(plan: Execution, idata: Output<Real>, odata: Output<Element>) -> Result {
        plan.submit(idata, odata, false)
    }

    #[c(cufft: [_, _, ExecC2R, ExecZ2D])]
    fn complex_to_real(plan: Execution, idata: Output<Element>, odata: Output<Real>) -> Result {
        plan.submit(idata, odata, true)
    }
);
