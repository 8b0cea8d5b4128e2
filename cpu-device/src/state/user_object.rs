//! User objects: something of the program's whose destructor runs when the last reference to it has gone.

use std::sync::{Arc, LazyLock, Weak};

use parking_lot::Mutex;

use super::queue::Queue;
use super::work::HostCall;
use crate::abi::Code;
use crate::error::{Result, require};
use crate::handle::{Handle, Object};

/// Destructors run on a thread of their own, so never under one of the device's locks or the program's.
static DESTRUCTORS: LazyLock<Arc<Queue>> = LazyLock::new(|| Queue::new("the destructors of user objects"));

/// The object lives while one of these is shared.
pub struct Life {
    handle: Handle<UserObject>,
    destructor: HostCall,
}

impl Drop for Life {
    fn drop(&mut self) {
        let _removed = self.handle.remove();
        let destructor = self.destructor;
        if let Err(error) = DESTRUCTORS.add(move || destructor.run()) {
            error.print();
        }
    }
}

/// The references that one owner holds, counted by object.
#[derive(Clone, Default)]
pub struct References(Vec<(Arc<Life>, u64)>);

impl References {
    pub fn retain(&mut self, life: Arc<Life>, count: u32) {
        match self.0.iter_mut().find(|(held, _)| held.handle == life.handle) {
            Some((_, held)) => *held += u64::from(count),
            None => self.0.push((life, count.into())),
        }
    }

    pub fn release(&mut self, object: Handle<UserObject>, count: u32) -> Result {
        let (_, held) = self.0.iter_mut().find(|(life, _)| life.handle == object).ok_or(Code::INVALID_VALUE)?;
        *held = held.checked_sub(count.into()).ok_or(Code::INVALID_VALUE)?;
        self.0.retain(|&(_, held)| held > 0);
        Ok(())
    }
}

pub struct UserObject {
    /// The references that the program itself holds.
    pub of_program: Mutex<References>,
    life: Weak<Life>,
}

impl Object for UserObject {
    const INVALID: Code = Code::INVALID_VALUE;
}

pub fn check_count(count: u32) -> Result {
    require((1..=i32::MAX as u32).contains(&count))
}

impl UserObject {
    pub fn create(destructor: HostCall, count: u32) -> Handle<Self> {
        let handle = Handle::reserve();
        let life = Arc::new(Life { handle, destructor });
        let object =
            Self { life: Arc::downgrade(&life), of_program: Mutex::new(References(vec![(life, count.into())])) };
        handle.bind(None, Arc::new(object))
    }

    pub fn life(&self) -> Result<Arc<Life>> {
        Ok(self.life.upgrade().ok_or(Self::INVALID)?)
    }
}
