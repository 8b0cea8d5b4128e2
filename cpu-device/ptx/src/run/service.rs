//! The functions that the driver supplies to kernels: `printf`, `assert`, `malloc`, `free` and `cudaGraphSetConditional`.

use super::call::word;
use super::memory::{Region, Request};
use super::printf::{self, Arguments};
use super::step::Step;
use super::{Trapped, trap};
use crate::FaultKind;
use crate::code::{Service, Signature};
use crate::lanes::{self, Mask};
use crate::space::Space;

impl Step<'_, '_> {
    pub fn service(&mut self, service: Service, signature: &Signature, lanes: Mask) -> Trapped<()> {
        let (module, device) = (self.around.grid.module, self.around.grid.device);
        for lane in lanes::each(lanes) {
            let argument = |&place| word(&self.storage.take(module, self.frame, place, lane));
            let arguments: Vec<_> = signature.arguments.iter().map(argument).collect();
            let mut reader = Reader { step: self, lane, next: 0 };
            let result = match service {
                Service::Print if arguments[0] == 0 => -1i64 as u64,
                Service::Print => {
                    reader.next = arguments[1];
                    let (text, count) = printf::format(&reader.string(arguments[0], usize::MAX)?, &mut reader)?;
                    device.print(&text);
                    count
                }
                Service::AssertFail => {
                    let mut text = |index: usize| {
                        reader
                            .string(arguments[index], usize::MAX)
                            .map(|text| String::from_utf8_lossy(&text).into_owned())
                    };
                    let (condition, file, line, function) = (text(0)?, text(1)?, arguments[2] as u32, text(3)?);
                    let what = format_args!("assertion `{condition}` failed at {file}:{line}, in {function}");
                    return Err(trap(FaultKind::Assert, lane, what));
                }
                Service::Allocate => device.heap_allocate(arguments[0]).unwrap_or(0),
                Service::Free if arguments[0] == 0 || device.heap_free(arguments[0]) => {
                    self.around.allocations.forget();
                    0
                }
                Service::SetCondition if device.set_condition(arguments[0], arguments[1] as u32) => 0,
                Service::SetCondition => {
                    let what = format_args!("{:#x} is not a conditional handle", arguments[0]);
                    return Err(trap(FaultKind::IllegalAddress, lane, what));
                }
                Service::Free => {
                    let what = format_args!("free of {:#x}, which is not a live result of malloc", arguments[0]);
                    return Err(trap(FaultKind::IllegalAddress, lane, what));
                }
            };
            if let Some(&place) = signature.results.first() {
                self.storage.put(self.frame, place, lane, &result.to_le_bytes());
            }
        }
        Ok(())
    }
}

/// Reads through generic addresses, as one lane.
struct Reader<'r, 's, 'a> {
    step: &'r mut Step<'s, 'a>,
    lane: usize,
    /// Where the next argument of `printf` lies, but for its alignment.
    next: u64,
}

impl Reader<'_, '_, '_> {
    fn read(&mut self, address: u64, bytes: u32) -> Trapped<u64> {
        let request = Request { space: Space::Generic, address, bytes: bytes.into(), writes: false, lane: self.lane };
        let checked = self.step.check(request, &mut { Region::NONE })?;
        // SAFETY: the request is for this one element.
        Ok(unsafe { checked.read(0, bytes) })
    }
}

impl Arguments for Reader<'_, '_, '_> {
    fn next(&mut self, bytes: u32) -> Trapped<u64> {
        let address = self.next.checked_next_multiple_of(bytes.into()).unwrap_or(0);
        self.next = address.wrapping_add(bytes.into());
        self.read(address, bytes)
    }

    fn string(&mut self, address: u64, most: usize) -> Trapped<Vec<u8>> {
        let bytes = (0..most as u64).map(|offset| self.read(address.wrapping_add(offset), 1).map(|byte| byte as u8));
        bytes.take_while(|byte| !matches!(byte, Ok(0))).collect()
    }
}
