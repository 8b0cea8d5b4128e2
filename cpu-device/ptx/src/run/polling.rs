//! The registers that a waiting loop changes without any effect on its wait, such as a count of its turns.

use rustc_hash::FxHashSet;

use crate::code::{Instruction, Op, Register, Source};

/// Those of the innermost loop around `position`. There are none unless that loop does little but poll memory.
pub fn bystanders(code: &[Instruction], position: u32) -> FxHashSet<Register> {
    let mut loops = loops_around(code, position as usize);
    let body = loops.next().filter(|body| body.iter().any(polls));
    let Some((body, mut steering)) = body.and_then(|body| Some((body, read_with_effect(body)?))) else {
        return FxHashSet::default();
    };
    // A count may decide how often an enclosing loop comes back here.
    let outermost = loops.last().unwrap_or(body);
    steering.extend(outermost.iter().filter_map(|instruction| instruction.guard.map(|guard| guard.predicate)));
    let mut known = 0;
    while std::mem::replace(&mut known, steering.len()) < steering.len() {
        for instruction in outermost.iter().rev() {
            if let Op::Compute { result, sources, .. } = &instruction.op
                && steering.contains(result)
            {
                steering.extend(registers_among(sources));
            }
        }
    }
    let written = body.iter().filter_map(|instruction| match instruction.op {
        Op::Compute { result, .. } | Op::Special { result, .. } => Some(result),
        _ => None,
    });
    written.filter(|register| !steering.contains(register)).collect()
}

/// The innermost first. The layout has put each loop in one piece, which ends with its only backward branch.
fn loops_around(code: &[Instruction], position: usize) -> impl Iterator<Item = &[Instruction]> {
    (position..code.len()).filter_map(move |end| match code[end].op {
        Op::Branch(start) if start as usize <= position => Some(&code[start as usize..=end]),
        _ => None,
    })
}

fn polls(instruction: &Instruction) -> bool {
    matches!(&instruction.op, Op::Load { access, .. } | Op::Atomic { access, .. } if access.synchronizes)
}

/// The registers that reach memory; nothing if the loop has any other effect.
fn read_with_effect(body: &[Instruction]) -> Option<FxHashSet<Register>> {
    let mut read = FxHashSet::default();
    for instruction in body {
        let (access, values): (_, &[Source]) = match &instruction.op {
            Op::Load { access, .. } => (access, &[]),
            Op::Store { access, values } => (access, values),
            Op::Atomic { access, operands, .. } => (access, operands),
            Op::Compute { .. } | Op::Special { .. } | Op::Fence { .. } | Op::Sleep | Op::Trap | Op::Branch(_) => {
                continue;
            }
            Op::Image(_) | Op::Service(..) | Op::Control(_) => return None,
        };
        read.extend(registers_among(values).chain(registers_among(&[access.base])));
    }
    Some(read)
}

fn registers_among(sources: &[Source]) -> impl Iterator<Item = Register> {
    sources.iter().filter_map(|source| if let Source::Register(register) = source { Some(*register) } else { None })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Program;

    fn count_in(body: &str) -> usize {
        let text = format!(
            ".version 8.0\n.target sm_75\n.address_size 64\n.global .u32 flag;\n.entry k() {{ .reg .pred p; \
             .reg .u32 seen, turns, twice; L: {body} @p bra L; ret; }}"
        );
        let module = Program::parse(text.as_bytes()).unwrap().link(&[0]);
        bystanders(&module.functions[0].code, 1).len()
    }

    #[test]
    fn a_count_is_a_bystander_only_if_a_polling_loop_does_not_depend_on_it() {
        let counting = "add.u32 turns, turns, 1; add.u32 twice, turns, turns;";
        let polling = "ld.volatile.global.u32 seen, [flag];";
        assert_eq!(count_in(&format!("{counting} {polling} setp.eq.u32 p, seen, 0;")), 2);
        assert_eq!(count_in(&format!("{counting} {polling} setp.lt.u32 p, seen, twice;")), 0);
        assert_eq!(count_in(&format!("{counting} {polling} st.global.u32 [flag], turns; setp.eq.u32 p, seen, 0;")), 1);
        let inner = format!("I: {counting} {polling} setp.eq.u32 p, seen, 0; @p bra I;");
        assert_eq!(count_in(&format!("{inner} setp.lt.u32 p, turns, 9;")), 1);
        assert_eq!(count_in(&format!("{counting} setp.eq.u32 p, seen, 0;")), 0);
    }
}
