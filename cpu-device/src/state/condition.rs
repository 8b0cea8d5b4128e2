//! Conditional nodes, and the variables that kernels steer them by.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::sync::{Arc, Weak};

use super::context::Context;
use super::work::Work;
use crate::abi::Code;
use crate::abi::constants::condition_type::{IF, SWITCH, WHILE};
use crate::error::{Result, require};
use crate::handle::{Handle, Object, Part};

/// Bounds the memory that one call can ask for.
const MOST_BODIES: u32 = 1 << 16;

/// Kernels name a condition by its handle, so that lasts while any graph or executable has a share.
pub type SharedCondition = Arc<Part<Condition>>;

pub struct Condition {
    value: AtomicU32,
    /// What each launch starts it with.
    initial: Option<u32>,
    has_node: AtomicBool,
    shared: Weak<Part<Self>>,
}

impl Object for Condition {
    const INVALID: Code = Code::INVALID_VALUE;
}

impl Condition {
    pub fn create(initial: Option<u32>) -> SharedCondition {
        Arc::new_cyclic(|shared| {
            Part::new(Self { value: 0.into(), initial, has_node: false.into(), shared: shared.clone() })
        })
    }

    pub fn set(&self, value: u32) {
        self.value.store(value, Relaxed);
    }

    pub fn begin_launch(&self) {
        self.initial.inspect(|value| self.set(*value));
    }
}

/// A conditional node, whose bodies are graphs, plans or lists of work.
#[derive(Clone)]
pub struct Branch<Body> {
    pub condition: SharedCondition,
    pub kind: u32,
    pub bodies: Vec<Body>,
}

impl<Body> Branch<Body> {
    pub fn new(condition: Handle<Condition>, kind: u32, count: u32, body: impl FnMut() -> Body) -> Result<Self> {
        require(matches!((kind, count), (IF, 1 | 2) | (WHILE, 1) | (SWITCH, 1..=MOST_BODIES)))?;
        let condition = condition.get()?.shared.upgrade().ok_or(Condition::INVALID)?;
        require(!condition.has_node.swap(true, Relaxed))?;
        Ok(Self { condition, kind, bodies: std::iter::repeat_with(body).take(count as usize).collect() })
    }

    pub fn with_bodies<Other>(&self, bodies: Vec<Other>) -> Branch<Other> {
        Branch { condition: self.condition.clone(), kind: self.kind, bodies }
    }

    fn chosen(&self) -> Option<&Body> {
        let value = self.condition.value.load(Relaxed) as usize;
        self.bodies.get(if self.kind == SWITCH { value } else { usize::from(value == 0) })
    }
}

impl Branch<Vec<Work>> {
    pub fn run(&self, context: &Context) -> Result {
        while let Some(body) = self.chosen().filter(|_| !context.has_failed()) {
            body.iter().try_for_each(|work| work.run(context))?;
            if self.kind != WHILE {
                break;
            }
        }
        Ok(())
    }
}
