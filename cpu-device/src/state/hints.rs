//! Attributes of streams, launches and kernel nodes. Those that only tune a GPU are kept, and change nothing.

use std::collections::BTreeMap;

use super::attributes::{GREATEST_PRIORITY, LEAST_PRIORITY, MAX_ACCESS_POLICY_WINDOW_SIZE};
use crate::abi::constants::launch_attribute::*;
use crate::abi::constants::sync_policy;
use crate::abi::structs::AttributeValue;
use crate::error::{Error, Result, refuse_if, require};

#[derive(Clone, Default)]
pub struct Hints(BTreeMap<u32, AttributeValue>);

/// A value whose first field is all there is.
pub fn single(field: u64) -> AttributeValue {
    [field, 0, 0, 0, 0, 0, 0, 0]
}

impl Hints {
    pub fn with_priority(priority: i32) -> Self {
        let mut hints = Self::default();
        hints.set_priority(priority);
        hints
    }

    pub fn priority(&self) -> i32 {
        self.get(PRIORITY)[0] as i32
    }

    fn set_priority(&mut self, priority: i32) {
        self.0.insert(PRIORITY, single(u64::from(priority.clamp(GREATEST_PRIORITY, LEAST_PRIORITY) as u32)));
    }

    pub fn check_for_stream(id: u32) -> Result {
        require(matches!(
            id,
            ACCESS_POLICY_WINDOW | SYNCHRONIZATION_POLICY | PRIORITY | MEM_SYNC_DOMAIN_MAP | MEM_SYNC_DOMAIN
        ))
    }

    pub fn check_for_kernel(id: u32) -> Result {
        require(id <= PREFERRED_SHARED_MEMORY_CARVEOUT && id != SYNCHRONIZATION_POLICY)
    }

    pub fn get(&self, id: u32) -> AttributeValue {
        let default = if id == SYNCHRONIZATION_POLICY { sync_policy::AUTO } else { 0 };
        self.0.get(&id).copied().unwrap_or(single(default))
    }

    pub fn set(&mut self, id: u32, value: AttributeValue) -> Result {
        let first = value[0] as u32;
        match id {
            PRIORITY => {
                self.set_priority(first as i32);
                return Ok(());
            }
            ACCESS_POLICY_WINDOW => {
                let [_address, bytes, hit_ratio, ..] = value;
                require(bytes <= MAX_ACCESS_POLICY_WINDOW_SIZE as u64)?;
                require((0.0..=1.0).contains(&f32::from_bits(hit_ratio as u32)))?;
            }
            SYNCHRONIZATION_POLICY => {
                require((sync_policy::AUTO..=sync_policy::BLOCKING_SYNC).contains(&first.into()))?
            }

            CLUSTER_DIMENSION => {
                let blocks = [first, (value[0] >> 32) as u32, value[1] as u32];
                refuse_if(blocks.iter().any(|&count| count > 1), "thread block clusters")?;
            }
            IGNORE
            | COOPERATIVE
            | CLUSTER_SCHEDULING_POLICY_PREFERENCE
            | PROGRAMMATIC_STREAM_SERIALIZATION
            | MEM_SYNC_DOMAIN_MAP
            | MEM_SYNC_DOMAIN
            | PREFERRED_SHARED_MEMORY_CARVEOUT => {}
            _ => return Err(Error::unsupported(&format!("launch attribute {id}"))),
        }
        self.0.insert(id, value);
        Ok(())
    }
}
