//! Events.

use std::sync::{Arc, OnceLock};
use std::time::Instant;

use parking_lot::Mutex;

use super::capture::{self, Frontier};
use super::context::Context;
use super::queue::Marker;
use super::stream::Stream;
use crate::abi::Code;
use crate::error::{Result, ensure};
use crate::handle::Object;

pub struct Event {
    pub context: Arc<Context>,
    pub is_timed: bool,
    pub latest: Mutex<Option<Record>>,
}

#[derive(Clone)]
pub enum Record {
    InStream(Timestamp),
    InCapture(Frontier),
}

#[derive(Clone)]
pub struct Timestamp {
    pub marker: Marker,
    /// Set before the marker is reached.
    pub time: Arc<OnceLock<Instant>>,
}

impl Object for Event {}

impl Event {
    pub fn record(&self, stream: &Stream) -> Result {
        ensure(self.context.id == stream.context.id, Code::INVALID_HANDLE)?;
        let record = match capture::frontier(stream)? {
            Some(frontier) => Record::InCapture(frontier),
            None => Record::InStream(Timestamp::take(stream)?),
        };
        *self.latest.lock() = Some(record);
        Ok(())
    }

    /// Makes later work in the stream wait for the latest record.
    pub fn hold_up(&self, stream: &Stream) -> Result {
        let latest = self.latest.lock().clone();
        match latest {
            None => Ok(()),
            Some(Record::InCapture(frontier)) => capture::join(stream, &frontier),
            Some(Record::InStream(timestamp)) => {
                capture::forbid_in(stream, Code::STREAM_CAPTURE_ISOLATION)?;
                stream.wait_for(timestamp.marker)
            }
        }
    }

    /// The latest record, for the host to look at.
    pub fn timestamp(&self) -> Result<Option<Timestamp>> {
        self.context.check()?;
        let latest = self.latest.lock().clone();
        match latest {
            None => Ok(None),
            Some(Record::InStream(timestamp)) => Ok(Some(timestamp)),
            Some(Record::InCapture(frontier)) => Err(capture::reject_inspection(&frontier)),
        }
    }
}

impl Timestamp {
    fn take(stream: &Stream) -> Result<Self> {
        let time = Arc::<OnceLock<Instant>>::default();
        let cell = time.clone();
        let marker = stream.enqueue_even_if_faulted(move |_| {
            cell.get_or_init(Instant::now);
        })?;
        Ok(Self { marker, time })
    }
}
