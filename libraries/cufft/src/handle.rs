//! `cufftHandle`. A plan is an `int` and no address, so it has parameter types of its own.

use std::sync::Arc;

use jcuda_base::cuda::lifetime::{self, Ending, Key};
use jcuda_base::declare::{Direction, Form, Kind, Primitive, Shape, Type};
use jcuda_base::hot;
use jcuda_base::jvm::{Class, Env, Failure, Field, Method, Object, Result};
use jcuda_base::marshal::{Arg, At, Call, Glance, Refusal, Room};
use parking_lot::Mutex;

use crate::layout::Layout;

static JAVA: Class = Class::new("jcuda/jcufft/cufftHandle");
static ID: Field = Field::new(&JAVA, "plan");
static DESTROYED: Field = Field::new(&JAVA, "destroyed");
static DESCRIBE: Method = Method::new(&JAVA, c"describe", c"(IIIIII)V");
static KIND: Kind = Kind(&[]);

const TYPE: &Type = &Type::Custom { java: "jcuda/jcufft/cufftHandle", c: "cufftHandle" };

/// What cuFFT cannot be asked about a plan.
#[derive(Clone, Copy, Default)]
pub struct Settings {
    pub layout: Option<Layout>,
    pub stream: usize,
}

/// A plan that is used as it is.
#[derive(Clone, Copy)]
pub struct Plan {
    id: i32,
    java: Object,
}

impl Plan {
    #[inline(always)]
    fn key(self) -> Key {
        Key::handle(&KIND, self.id as u32 as usize)
    }

    #[hot]
    fn id_if_alive(env: Env, java: Object) -> Option<i32> {
        let plan = Self { id: env.known_field(java.non_null()?, &ID, Primitive::Int)? as i32, java };
        (env.known_field(java, &DESTROYED, Primitive::Int)? == 0 && !lifetime::has_ended(plan.key())).then_some(plan.id)
    }

    pub fn settings(self) -> Settings {
        lifetime::attachment::<Mutex<Settings>>(self.key()).map(|settings| *settings.lock()).unwrap_or_default()
    }

    fn shared_settings(self) -> Arc<Mutex<Settings>> {
        lifetime::attachment_or(self.key(), Mutex::default)
    }

    /// Follows a call that makes the plan, in the current context. It passes the status on.
    pub fn made(self, status: i32, layout: Option<Layout>) -> i32 {
        if status == 0 {
            lifetime::begin(self.key(), Key::current_context());
            self.shared_settings().lock().layout = layout;
        }
        status
    }

    /// Follows a call that sets the plan's stream. It passes the status on.
    pub fn moved_to(self, status: i32, stream: usize) -> i32 {
        if status == 0 {
            self.shared_settings().lock().stream = stream;
        }
        status
    }

    /// cuFFT soon gives the number of a destroyed plan to another, so the object has to remember.
    fn mark_destroyed(self, at: At, is_destroyed: bool) -> Result<()> {
        at.env().set_field(self.java, DESTROYED.get(at.env(), "I")?, Primitive::Int, is_destroyed.into());
        Ok(())
    }
}

fn refuse_destroyed(at: At) -> Failure {
    at.refuse(Refusal::InvalidHandle, "holds a plan that was destroyed, by itself or with its context.")
}

impl Arg for Plan {
    type Java = Object;
    type C = i32;
    const SHAPE: Shape = Shape::new(Form::Value, TYPE, Direction::In);
    const GLANCE: Glance = Glance::IfUnbounded;

    #[inline(always)]
    fn glance(env: Env, java: Object, _: &mut Room) -> Option<i32> {
        Self::id_if_alive(env, java)
    }

    #[inline(never)]
    fn read(at: At, java: Object) -> Result<Self> {
        let (env, java) = (at.env(), at.non_null(java)?);
        ID.get(env, "I").and(DESTROYED.get(env, "I"))?;
        Self::id_if_alive(env, java).map(|id| Self { id, java }).ok_or_else(|| refuse_destroyed(at))
    }

    #[inline(always)]
    fn pass(&mut self) -> i32 {
        self.id
    }
}

/// An output that receives a new plan.
pub struct NewPlan(pub Plan);

impl NewPlan {
    /// Follows a call that creates and makes a plan in the basic layout, whose arguments `toString` shows.
    pub fn made(&self, call: &Call, status: i32, kind: i32, sizes: &[i32], batch: i32) -> Result<i32> {
        if status == 0 {
            let size = |axis: usize| sizes.get(axis).copied().unwrap_or(0);
            let arguments = [sizes.len() as i32, kind, batch, size(0), size(1), size(2)];
            call.env.invoke(self.0.java, &DESCRIBE, &arguments.map(Into::into))?;
        }
        Ok(self.0.made(status, Layout::basic(kind, sizes, batch)))
    }
}

impl Arg for NewPlan {
    type Java = Object;
    type C = *mut i32;
    const SHAPE: Shape = Shape::new(Form::Reference, TYPE, Direction::Out);

    fn read(at: At, java: Object) -> Result<Self> {
        Ok(Self(Plan { id: 0, java: at.non_null(java)? }))
    }

    fn pass(&mut self) -> *mut i32 {
        &raw mut self.0.id
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        if !succeeded {
            return Ok(());
        }
        lifetime::revive(self.0.key());
        at.env().set_field(self.0.java, ID.get(at.env(), "I")?, Primitive::Int, self.0.id as u64);
        self.0.mark_destroyed(at, false)
    }
}

/// A plan whose life ends here.
pub struct DestroyedPlan(Plan, Option<Ending>);

impl Arg for DestroyedPlan {
    type Java = Object;
    type C = i32;
    const SHAPE: Shape = Plan::SHAPE;

    fn read(at: At, java: Object) -> Result<Self> {
        let plan = Plan::read(at, java)?;
        let ending = Ending::start(plan.key());
        if ending.is_repeat() { Err(refuse_destroyed(at)) } else { Ok(Self(plan, Some(ending))) }
    }

    fn pass(&mut self) -> i32 {
        self.0.id
    }

    fn write_back(&mut self, at: At, succeeded: bool) -> Result<()> {
        let Some(ending) = self.1.take().filter(|_| succeeded) else { return Ok(()) };
        ending.confirm();
        self.0.mark_destroyed(at, true)
    }
}
