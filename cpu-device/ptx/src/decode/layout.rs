//! Orders a function's basic blocks so that divergent lanes meet again.
//!
//! A warp always runs the lanes that are furthest behind in the code. They catch up with the others at the first
//! block that both reach, provided that every block comes after those that lead to it, that each loop is in one piece,
//! and that its only backward branch is its last instruction. A compiler's order promises none of this. Any order
//! computes the same values; this one decides which lanes are together, which `__activemask` and older
//! warp-synchronous code can see.

use std::ops::Range;

use crate::code::{Control, Instruction, Op};

/// Loops deeper than this are not kept in one piece, which bounds the work.
const LOOP_DEPTH: usize = 32;

struct Block {
    code: Range<usize>,
    target: Option<usize>,
    next: Option<usize>,
}

impl Block {
    fn successors(&self) -> impl Iterator<Item = usize> {
        self.target.into_iter().chain(self.next)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Piece {
    Block(usize),
    /// The one backward branch of the loop that this block heads.
    Latch(usize),
}

impl Piece {
    /// Where a jump goes, given blocks that are numbered in reverse postorder.
    fn reached(from: usize, to: usize) -> Self {
        if to <= from { Self::Latch(to) } else { Self::Block(to) }
    }

    fn index(self) -> u32 {
        match self {
            Self::Block(block) => 2 * block as u32,
            Self::Latch(block) => 2 * block as u32 + 1,
        }
    }
}

/// `code` ends with a return, and its branches name indexes into `labels`. In the result they name positions.
pub fn arrange(code: &[Instruction], labels: &[usize]) -> Vec<Instruction> {
    let blocks = in_reverse_postorder(basic_blocks(code, labels));
    let pieces = order(&blocks);
    let mut arranged: Vec<Instruction> = Vec::with_capacity(code.len());
    let mut positions = vec![0; 2 * blocks.len()];
    for (index, &piece) in pieces.iter().enumerate() {
        positions[piece.index() as usize] = arranged.len() as u32;
        let (block, onward) = match piece {
            Piece::Latch(header) => (header, Some(Piece::Block(header))),
            Piece::Block(block) => {
                arranged.extend_from_slice(&code[blocks[block].code.clone()]);
                if let (Some(target), Some(last)) = (blocks[block].target, arranged.last_mut()) {
                    last.op = Op::Branch(Piece::reached(block, target).index());
                }
                (block, blocks[block].next.map(|next| Piece::reached(block, next)))
            }
        };
        if let Some(onward) = onward.filter(|onward| pieces.get(index + 1) != Some(onward)) {
            let origin = code[blocks[block].code.end - 1].origin.clone();
            arranged.push(Instruction { op: Op::Branch(onward.index()), guard: None, origin });
        }
    }
    for instruction in &mut arranged {
        if let Op::Branch(target) = &mut instruction.op {
            *target = positions[*target as usize];
        }
    }
    arranged
}

fn basic_blocks(code: &[Instruction], labels: &[usize]) -> Vec<Block> {
    let leaves = |op: &Op| matches!(op, Op::Branch(_) | Op::Trap | Op::Control(Control::Return | Control::Exit));
    let target = |op: &Op| if let Op::Branch(label) = op { Some(labels[*label as usize]) } else { None };
    let mut starts = vec![0];
    for (position, instruction) in code.iter().enumerate().filter(|(_, instruction)| leaves(&instruction.op)) {
        starts.extend(target(&instruction.op).into_iter().chain([position + 1]));
    }
    starts.sort_unstable();
    starts.dedup();
    let block = |(index, bounds): (usize, &[usize])| {
        let last = &code[bounds[1] - 1];
        Block {
            code: bounds[0]..bounds[1],
            target: target(&last.op).map(|position| starts.partition_point(|&start| start < position)),
            next: (last.guard.is_some() || !leaves(&last.op)).then_some(index + 1),
        }
    };
    starts.windows(2).enumerate().map(block).collect()
}

/// Renumbers the blocks, and drops those that nothing reaches.
fn in_reverse_postorder(blocks: Vec<Block>) -> Vec<Block> {
    let mut seen = vec![false; blocks.len()];
    let (mut path, mut finished) = (vec![0], Vec::new());
    while let Some(&block) = path.last() {
        seen[block] = true;
        match blocks[block].successors().find(|&successor| !seen[successor]) {
            Some(successor) => path.push(successor),
            None => finished.extend(path.pop()),
        }
    }
    let mut numbers = vec![0; blocks.len()];
    finished.iter().rev().enumerate().for_each(|(number, &block)| numbers[block] = number);
    let renumbered = |&block: &usize| {
        let Block { code, target, next } = &blocks[block];
        Block { code: code.clone(), target: target.map(|to| numbers[to]), next: next.map(|to| numbers[to]) }
    };
    finished.iter().rev().map(renumbered).collect()
}

/// Sorts by the headers of the loops around each piece, outermost first, and then by its own number.
fn order(blocks: &[Block]) -> Vec<Piece> {
    let mut predecessors = vec![Vec::new(); blocks.len()];
    for (index, block) in blocks.iter().enumerate() {
        block.successors().for_each(|successor| predecessors[successor].push(index));
    }
    let mut loops: Vec<Vec<usize>> = vec![Vec::new(); blocks.len()];
    let mut pieces = Vec::new();
    for header in 0..blocks.len() {
        let mut pending: Vec<_> = predecessors[header].iter().copied().filter(|&from| from >= header).collect();
        if !pending.is_empty() {
            loops[header].push(header);
            pieces.push(([&loops[header][..], &[usize::MAX]].concat(), Piece::Latch(header)));
        }
        while let Some(member) = pending.pop() {
            if member > header && loops[member].last() != Some(&header) && loops[member].len() < LOOP_DEPTH {
                loops[member].push(header);
                pending.extend(&predecessors[member]);
            }
        }
        pieces.push(([&loops[header][..], &[header]].concat(), Piece::Block(header)));
    }
    pieces.sort_by(|a, b| a.0.cmp(&b.0));
    pieces.into_iter().map(|(_, piece)| piece).collect()
}
