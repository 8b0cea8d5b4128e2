//! Batches of copies and of memory operations. A batch is checked as a whole, and then runs one item after another.

use crate::abi::constants::{memory_operation, source_order};
use crate::abi::structs::{CUmemcpyAttributes, CUstreamBatchMemOpParams};
use crate::abi::{Code, Out};
use crate::error::{Error, Result, invalid, require};
use crate::handle::Handle;
use crate::state::capture;
use crate::state::copy::{Place, Transfer};
use crate::state::stream::Stream;
use crate::state::word::WordOperation;
use crate::state::work::Work;

const MOST_OPERATIONS: u32 = 255;

fn operation(parameters: CUstreamBatchMemOpParams) -> Result<Work> {
    let [address, value, flags, ..] = parameters._operands;
    let (bytes, condition) = match parameters.operation {
        memory_operation::WAIT_VALUE_32 => (4, Some(flags as u32)),
        memory_operation::WAIT_VALUE_64 => (8, Some(flags as u32)),
        memory_operation::WRITE_VALUE_32 => (4, None),
        memory_operation::WRITE_VALUE_64 => (8, None),
        // Each write is visible to all before the next item runs.
        memory_operation::BARRIER => return Ok(Work::Empty),
        memory_operation::FLUSH_REMOTE_WRITES => return Err(Error::unsupported("flushing remote writes")),
        _ => return invalid(),
    };
    let operation = WordOperation { address, value: value & u64::MAX >> (64 - 8 * bytes), bytes, condition };
    operation.check().map(|()| Work::Word(operation))
}

export!(
    #[c(cuStreamBatchMemOp_v2)]
    fn operations(stream: Handle<Stream>, count: u32, operations: Out<CUstreamBatchMemOpParams>, flags: u32) -> Result {
        let stream = stream.resolve()?;
        require((1..=MOST_OPERATIONS).contains(&count) && flags == 0)?;
        let works: Result<Vec<_>> = operations.input().to_vec(count as usize)?.into_iter().map(operation).collect();
        works?.into_iter().try_for_each(|work| stream.submit(work))
    }

    /// The index of a copy that is refused goes to `culprit`.
    #[c(cuMemcpyBatchAsync, cudaMemcpyBatchAsync)]
    fn copies(
        targets: Out<u64>,
        sources: Out<u64>,
        sizes: Out<usize>,
        count: usize,
        attributes: Out<CUmemcpyAttributes>,
        first_copies: Out<usize>,
        attribute_count: usize,
        culprit: Out<usize>,
        stream: Handle<Stream>,
    ) -> Result {
        culprit.set_if_wanted(usize::MAX);
        require(!stream.is_null() && (1..=count).contains(&attribute_count))?;
        let stream = stream.resolve()?;
        capture::forbid_in(&stream, Code::STREAM_CAPTURE_UNSUPPORTED)?;
        let first_copies = first_copies.input().to_vec(attribute_count)?;
        require(
            first_copies[0] == 0
                && first_copies.is_sorted_by(|a, b| a < b)
                && first_copies[attribute_count - 1] < count,
        )?;
        let orders: Vec<_> = attributes.input().to_vec(attribute_count)?.iter().map(|it| it.srcAccessOrder).collect();
        require(orders.iter().all(|order| (source_order::STREAM..=source_order::ANY).contains(order)))?;

        let copy = |index| {
            let (target, source) = (targets.input().at(index)?, sources.input().at(index)?);
            Transfer::linear(Place::Unified(target), Place::Unified(source), sizes.input().at(index)?).into_work()
        };
        let works: Result<Vec<_>> =
            (0..count).map(|index| copy(index).inspect_err(|_| culprit.set_if_wanted(index))).collect();
        works?.into_iter().try_for_each(|work| work.enqueue(&stream))?;
        if orders.contains(&source_order::DURING_API_CALL) {
            stream.wait();
        }
        Ok(())
    }
);
