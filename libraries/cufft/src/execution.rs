//! Running a plan, on device memory or on Java arrays.

use std::marker::PhantomData;

use jcuda_base::declare::{Direction, Form, Shape};
use jcuda_base::jvm::{HeapArray, Object, Result};
use jcuda_math::prelude::*;
use jcuda_math::{DeviceCopy, Staging};

use crate::constants::JCUFFT_INTERNAL_ERROR;
use crate::handle::Plan;

/// The extent of a plan's input or output. It is looked up only if `jcuda.debug` wants it.
struct Reach {
    plan: Plan,
    side: usize,
    is_in_place: bool,
}

fn input(plan: Plan, idata: usize, odata: usize) -> Reach {
    Reach { plan, side: 0, is_in_place: idata == odata }
}

fn output(plan: Plan, idata: usize, odata: usize) -> Reach {
    Reach { side: 1, ..input(plan, idata, odata) }
}

impl From<Reach> for Extent {
    fn from(Reach { plan, side, is_in_place }: Reach) -> Self {
        plan.settings().layout.map_or(elements(0), |layout| layout.sides(is_in_place)[side].extent())
    }
}

/// A `float[]` or a `double[]` of `T`. cuFFT gets the address of a copy on the device.
struct Signal<T>(Operand, PhantomData<T>);

struct Operand {
    array: HeapArray,
    address: usize,
}

impl<T: Precision> Arg for Signal<T> {
    type Java = Object;
    type C = usize;
    const SHAPE: Shape =
        Shape { pointee: Some((T::C_TYPE.0, 1)), ..Shape::new(Form::List, Real::<T>::TYPE, Direction::In) };

    fn read(at: At, java: Object) -> Result<Self> {
        let element = const { Real::<T>::TYPE.primitive().expect("a real number is a primitive") };
        let array = at.env().heap_array(at.env().local(at.non_null(java)?), element);
        Ok(Self(Operand { array, address: 0 }, PhantomData))
    }

    fn pass(&mut self) -> usize {
        self.0.address
    }
}

impl Operand {
    fn require(&self, at: At, bytes: usize) -> Result<()> {
        let [length, needed] = [self.array.size(), bytes].map(|bytes| bytes.div_ceil(self.array.element.size()));
        if needed <= length {
            Ok(())
        } else {
            Err(at.illegal(format_args!("has {length} elements, but the plan needs {needed}")))
        }
    }
}

/// The copies that one transform works on.
struct Staged {
    /// There is none in place.
    _input: Option<DeviceCopy>,
    output: DeviceCopy,
}

impl Staged {
    fn start(call: &Call, plan: Plan, input: &mut Operand, output: &mut Operand) -> Result<Self> {
        let (settings, is_in_place) = (plan.settings(), input.array.is(&output.array));
        let sides = settings.layout.map(|layout| layout.sides(is_in_place));
        // cuFFT refuses a plan that is not complete, and so says what is wrong.
        let [input_bytes, output_bytes] =
            sides.map_or([input.array.size(), output.array.size()], |sides| sides.map(|side| side.bytes()));
        input.require(call.at(&"idata"), input_bytes)?;
        output.require(call.at(&"odata"), output_bytes)?;

        let staging = Staging { stream: settings.stream, failure: JCUFFT_INTERNAL_ERROR };
        let source = staging.upload(call.at(&"idata"), &input.array, input_bytes)?;
        input.address = source.address();
        let staged = if is_in_place {
            Self { _input: None, output: source }
        } else if sides.is_none_or(|[_, output]| output.has_gaps) {
            Self { _input: Some(source), output: staging.upload(call.at(&"odata"), &output.array, output_bytes)? }
        } else {
            Self { _input: Some(source), output: staging.allocate(call.at(&"odata"), output_bytes)? }
        };
        output.address = staged.output.address();
        Ok(staged)
    }

    fn finish(self, call: &Call, status: i32, output: &Operand) -> Result<i32> {
        if status == 0 {
            self.output.download(call.at(&"odata"), &output.array)?;
        }
        Ok(status)
    }
}

functions! {
    in Cufft, "index.html#cufft-execution";

    /// Transforms complex signals, in place if both addresses are the same.
    #[precisions(C = C2C, Z = Z2Z)]
    fn cufftExec?(
        plan: Plan, idata: Device<T>[input(plan, idata.0, odata.0)], odata: Device<T>[output(plan, idata.0, odata.0)],
        direction: i32,
    );
    /// Transforms real signals into the first `n / 2 + 1` elements of their spectra, along the fastest axis.
    #[precisions(C = R2C, Z = D2Z)]
    fn cufftExec?(
        plan: Plan, idata: Device<Real<T>>[input(plan, idata.0, odata.0)],
        odata: Device<T>[output(plan, idata.0, odata.0)],
    );
    /// Transforms half spectra back into real signals. It may overwrite its input.
    #[precisions(C = C2R, Z = Z2D)]
    fn cufftExec?(
        plan: Plan, idata: Device<T>[input(plan, idata.0, odata.0)],
        odata: Device<Real<T>>[output(plan, idata.0, odata.0)],
    );

    /// Transforms complex signals in Java arrays, and waits for the result. The same array twice means in place.
    #[precisions(C = C2C, Z = Z2Z)]
    #[overloads("cufftExec?")]
    #[indirect]
    fn cufftExec?Arrays = cufftExec?(plan: Plan, idata: Signal<T>, odata: Signal<T>, direction: i32) {
        Staged::start(call, plan, &mut idata.0, &mut odata.0)?.finish(call, forward!(), &odata.0)?
    }
    /// Transforms real signals in a Java array into half spectra, and waits for the result. The same array twice means
    /// in place, with each row padded to `n / 2 + 1` complex numbers.
    #[precisions(C = R2C, Z = D2Z)]
    #[overloads("cufftExec?")]
    #[indirect]
    fn cufftExec?Arrays = cufftExec?(plan: Plan, idata: Signal<Real<T>>, odata: Signal<T>) {
        Staged::start(call, plan, &mut idata.0, &mut odata.0)?.finish(call, forward!(), &odata.0)?
    }
    /// Transforms half spectra in a Java array back into real signals, and waits for the result. The same array twice
    /// means in place; otherwise the input stays as it is.
    #[precisions(C = C2R, Z = Z2D)]
    #[overloads("cufftExec?")]
    #[indirect]
    fn cufftExec?Arrays = cufftExec?(plan: Plan, idata: Signal<T>, odata: Signal<Real<T>>) {
        Staged::start(call, plan, &mut idata.0, &mut odata.0)?.finish(call, forward!(), &odata.0)?
    }
}
