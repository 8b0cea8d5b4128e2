//! What a launch needs to know about each kernel.

use std::collections::BTreeSet;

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

#[derive(Clone)]
pub struct Entry {
    pub function: u32,
    /// The index and address of each shared variable that the kernel can reach.
    pub shared: Vec<(u32, u64)>,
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
    let mut shared = Vec::new();
    for variable in fixed {
        shared.push((variable, memory.append(extent(variable))));
        if memory.bytes - SHARED_START > limits::STATIC_SHARED_BYTES {
            let limit = limits::STATIC_SHARED_BYTES;
            return Err(invalid!("`{}` declares more shared memory than the limit of {limit} bytes", syntax.name));
        }
    }
    let static_shared_bytes = (memory.bytes - SHARED_START) as usize;
    let alignment = dynamic.iter().map(|&variable| extent(variable).alignment.max(DYNAMIC_ALIGNMENT)).max();
    let dynamic_start = memory.append(Extent { bytes: 0, alignment: alignment.unwrap_or(1) });
    shared.extend(dynamic.into_iter().map(|variable| (variable, dynamic_start)));

    let body = &bodies[function as usize];
    let required_threads = syntax.required_block.map(|block| block.into_iter().fold(1, u32::saturating_mul));
    let kernel = Kernel {
        name: syntax.name.into(),
        parameters: body.kernel_parameters.clone(),
        parameter_bytes: body.kernel_parameters.last().map_or(0, |last| last.offset + last.size),
        static_shared_bytes,
        local_bytes: body.local_bytes as usize,
        max_threads_per_block: syntax.max_threads.or(required_threads),
    };
    Ok((kernel, Entry { function, shared, dynamic_start, required_block: syntax.required_block }))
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
