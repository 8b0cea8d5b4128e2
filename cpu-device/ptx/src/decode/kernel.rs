//! What a launch needs to know about each kernel.

use std::collections::BTreeSet;
use std::ops::Range;

use super::Tables;
use super::function::Body;
use super::symbols::Definitions;
use crate::code::Extent;
use crate::error::{Loaded, invalid};
use crate::read::syntax;
use crate::space::SHARED_START;
use crate::{Kernel, limits};

/// Enough for any vector, whatever element type the `extern __shared__` array was given.
const DYNAMIC_ALIGNMENT: u64 = 16;

/// Unused addresses after each shared variable, so that running off its end does not land in the next.
const RED_ZONE: Extent = Extent { bytes: 256, alignment: 1 };

#[derive(Clone)]
pub struct Entry {
    pub function: u32,
    /// The index and address of each shared variable that the kernel can reach.
    pub shared: Vec<(u32, u64)>,
    /// The addresses that static shared variables occupy, in order.
    pub static_ranges: Vec<Range<u64>>,
    /// Those of them that the device reserves for cooperative groups.
    pub group_scratch: Option<Range<u64>>,
    /// Where dynamic shared memory begins.
    pub dynamic_start: u64,
    pub required_block: Option<[u32; 3]>,
}

pub fn describe_all(
    definitions: &Definitions<'_>,
    bodies: &[Body],
    tables: &Tables,
) -> Loaded<(Vec<Kernel>, Vec<Entry>)> {
    let kernels = (0..).zip(&definitions.functions).filter(|(_, (_, syntax))| syntax.is_kernel);
    if kernels.clone().count() > limits::KERNELS {
        return Err(invalid!("more kernels than the limit of {}", limits::KERNELS));
    }
    kernels.map(|(index, (_, syntax))| describe(index, syntax, bodies, tables).map_err(|e| e.at(syntax.line))).collect()
}

fn describe(function: u32, syntax: &syntax::Function<'_>, bodies: &[Body], tables: &Tables) -> Loaded<(Kernel, Entry)> {
    let extent = |variable: u32| tables.shared[variable as usize];
    let (dynamic, fixed): (Vec<_>, Vec<_>) =
        reachable_shared(function, bodies, tables).into_iter().partition(|&variable| extent(variable).bytes == 0);
    let mut memory = Extent { bytes: SHARED_START, ..Extent::EMPTY };
    let (mut shared, mut static_ranges, mut as_on_a_gpu) = (Vec::new(), Vec::new(), Extent::EMPTY);
    let mut group_scratch = None;
    for variable in fixed {
        let address = memory.append(extent(variable));
        shared.push((variable, address));
        static_ranges.push(address..memory.bytes);
        if tables.group_scratch == Some(variable) {
            group_scratch = Some(address..memory.bytes);
        }
        memory.append(RED_ZONE);
        as_on_a_gpu.append(extent(variable));
        if as_on_a_gpu.bytes > limits::STATIC_SHARED_BYTES {
            let limit = limits::STATIC_SHARED_BYTES;
            return Err(invalid!("`{}` declares more shared memory than the limit of {limit} bytes", syntax.name));
        }
    }
    let alignment = dynamic.iter().map(|&variable| extent(variable).alignment.max(DYNAMIC_ALIGNMENT)).max();
    let dynamic_start = memory.append(Extent { bytes: 0, alignment: alignment.unwrap_or(1) });
    shared.extend(dynamic.into_iter().map(|variable| (variable, dynamic_start)));

    let body = &bodies[function as usize];
    let required_threads = syntax.required_block.map(|block| block.into_iter().fold(1, u32::saturating_mul));
    let kernel = Kernel {
        name: syntax.name.into(),
        parameters: body.kernel_parameters.clone(),
        parameter_bytes: body.kernel_parameters.last().map_or(0, |last| last.offset + last.size),
        static_shared_bytes: as_on_a_gpu.bytes as usize,
        local_bytes: body.local_bytes as usize,
        max_threads_per_block: syntax.max_threads.or(required_threads),
    };
    let required_block = syntax.required_block;
    Ok((kernel, Entry { function, shared, static_ranges, group_scratch, dynamic_start, required_block }))
}

fn reachable_shared(kernel: u32, bodies: &[Body], tables: &Tables) -> BTreeSet<u32> {
    let (mut shared, mut visited, mut pending) = (BTreeSet::new(), BTreeSet::new(), vec![kernel]);
    let mut pointed_to = Some(&tables.pointed_to);
    while let Some(function) = pending.pop() {
        if visited.insert(function) {
            let uses = &bodies[function as usize].uses;
            shared.extend(&uses.shared);
            pending.extend(&uses.functions);
            pending.extend(pointed_to.take_if(|_| uses.pointers).into_iter().flatten());
        }
    }
    shared
}
