//! Loads, stores and atomics.

use std::sync::atomic::{Ordering, fence};

use super::Trapped;
use super::memory::{Region, Request};
use super::step::Step;
use super::watch::Watched;
use crate::check::Manner;
use crate::code::{Access, Register, Source};
use crate::compute::Update;
use crate::lanes::{self, Mask, Row, WARP_SIZE};
use crate::space::Space;

impl Step<'_, '_> {
    /// A copy, since a result may overwrite the base register.
    fn addresses(&self, access: &Access) -> Row {
        let mut addresses = *self.row(access.base);
        addresses.iter_mut().for_each(|address| *address = access.width.truncate(address.wrapping_add(access.offset)));
        addresses
    }

    pub fn load(&mut self, access: &Access, results: &[Register], lanes: Mask) -> Trapped<()> {
        let (addresses, element) = (self.addresses(access), access.element.as_integer());
        let bytes = access.element.bytes();
        let request = request(access, results.len(), false);
        let mut recent = Region::NONE;
        // Kernel parameters and named variables: one read serves the whole warp.
        let is_uniform =
            matches!(access.base, Source::Constant(_)) && matches!(access.space, Space::Parameter | Space::Global);
        let readers = if is_uniform { 1 << lanes::first(lanes) } else { lanes };
        for (index, &result) in results.iter().enumerate() {
            let mut values = Row::default();
            for lane in lanes::each(readers) {
                let checked = self.check(Request { address: addresses[lane], lane, ..request }, &mut recent)?;
                // SAFETY: the request covers all the elements.
                values[lane] = element.extend(unsafe { checked.read(index, bytes) });
            }
            if is_uniform {
                values = [values[lanes::first(lanes)]; WARP_SIZE];
            }
            lanes::fill(self.register(result), lanes, |lane| values[lane]);
            if access.synchronizes {
                self.note_poll(&addresses, &values, lanes);
                fence(Ordering::SeqCst);
            }
        }
        if self.is_watched() {
            let manner = if access.synchronizes { Manner::VolatileRead } else { Manner::Read };
            let watched = Watched { access, request, addresses: &addresses, lanes: readers, manner };
            if access.synchronizes {
                self.watch_acquire(watched)?;
            }
            self.watch(watched, true, 0)?;
        }
        Ok(())
    }

    pub fn store(&mut self, access: &Access, values: &[Source], lanes: Mask) -> Trapped<()> {
        let (addresses, bytes) = (self.addresses(access), access.element.bytes());
        let request = request(access, values.len(), true);
        let mut recent = Region::NONE;
        if self.is_watched() {
            let manner = if access.synchronizes { Manner::VolatileWrite } else { Manner::Write };
            let watched = Watched { access, request, addresses: &addresses, lanes, manner };
            let unchanging = self.unchanging_lanes(watched, values)?;
            self.watch(watched, false, unchanging)?;
            if access.synchronizes {
                self.watch_release(watched)?;
            }
        }
        if access.synchronizes {
            fence(Ordering::SeqCst);
        }
        for (index, &value) in values.iter().enumerate() {
            let values = *self.row(value);
            for lane in lanes::each(lanes) {
                let checked = self.check(Request { address: addresses[lane], lane, ..request }, &mut recent)?;
                // SAFETY: the request is a write, and covers all the elements.
                unsafe { checked.write(index, bytes, values[lane]) };
            }
        }
        Ok(())
    }

    /// The lanes of a store that find their values in memory already.
    fn unchanging_lanes(&mut self, store: Watched<'_>, values: &[Source]) -> Trapped<Mask> {
        let (element, mut recent, mut unchanging) = (store.access.element, Region::NONE, 0);
        for lane in lanes::each(store.lanes) {
            let checked = self.check(Request { address: store.addresses[lane], lane, ..store.request }, &mut recent)?;
            let is_there = |(index, &value)| {
                // SAFETY: the request covers all the elements.
                element.as_integer().truncate(self.row(value)[lane]) == unsafe { checked.read(index, element.bytes()) }
            };
            unchanging |= Mask::from(values.iter().enumerate().all(is_there)) << lane;
        }
        Ok(unchanging)
    }

    pub fn atomic(
        &mut self,
        access: &Access,
        update: Update,
        operands: [Source; 2],
        result: Option<Register>,
        lanes: Mask,
    ) -> Trapped<()> {
        let (addresses, request) = (self.addresses(access), request(access, 1, true));
        let (mut recent, mut old) = (Region::NONE, Row::default());
        let manner = if update == Update::CompareAndSwap { Manner::CompareAndSwap } else { Manner::Atomic };
        let watched = self.is_watched().then_some(Watched { access, request, addresses: &addresses, lanes, manner });
        if let Some(watched) = watched {
            self.watch_release(watched)?;
        }
        for lane in lanes::each(lanes) {
            let checked = self.check(Request { address: addresses[lane], lane, ..request }, &mut recent)?;
            let operands = operands.map(|operand| self.row(operand)[lane]);
            let change = |old| update.apply(access.element, old, operands, checked.is_global);
            // SAFETY: the request is a write of this one element.
            old[lane] = unsafe { checked.update(access.element.bytes(), change) };
        }
        if let Some(watched) = watched {
            if result.is_some() {
                self.watch_acquire(watched)?;
            }
            self.watch(watched, update != Update::Exchange || result.is_some(), 0)?;
        }
        if let Some(result) = result {
            lanes::fill(self.register(result), lanes, |lane| old[lane]);
            self.note_poll(&addresses, &old, lanes);
        }
        Ok(())
    }

    fn note_poll(&mut self, addresses: &Row, values: &Row, lanes: Mask) {
        let observed = lanes::each(lanes).flat_map(|lane| [addresses[lane], values[lane]]);
        self.patience.note_poll(observed.chain([self.frame.position.into()]));
    }
}

fn request(access: &Access, elements: usize, writes: bool) -> Request {
    let bytes = u64::from(access.element.bytes()) * elements as u64;
    Request { space: access.space, address: 0, bytes, writes, lane: 0 }
}
