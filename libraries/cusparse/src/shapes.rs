//! The lengths of the arrays of each sparse format. A size that cuSPARSE refuses gives a length of 0 or less.

use crate::prelude::*;

#[inline]
pub fn product(a: impl Count, b: impl Count) -> i64 {
    a.signed().max(0).saturating_mul(b.signed())
}

/// One for each row, and one for the end of the last.
#[inline]
pub fn offsets(rows: impl Count) -> i64 {
    rows.signed().saturating_add(1)
}

/// The offsets of rows that are grouped. The last group may be short.
#[inline]
pub fn block_offsets(rows: impl Count, rows_in_block: impl Count) -> i64 {
    rows.signed().saturating_sub(1).checked_div_euclid(rows_in_block.signed()).map_or(0, |last| offsets(offsets(last)))
}

/// The values of `count` dense blocks.
#[inline]
pub fn blocks(count: impl Count, rows: impl Count, columns: impl Count) -> Extent {
    elements(product(product(count, rows), columns))
}

/// The number of square blocks in a rectangle.
pub fn ell_blocks(rows: i64, columns: i64, side: i64) -> i64 {
    product(rows, columns).checked_div(product(side, side)).unwrap_or(0)
}

pub fn indices_of(count: i64, index_type: IndexType) -> Extent {
    elements(count).of_size(match index_type.0 {
        CUSPARSE_INDEX_16U => 2,
        CUSPARSE_INDEX_32I => 4,
        CUSPARSE_INDEX_64I => 8,
        _ => 0,
    })
}

/// How many of `count` values a conversion touches.
#[inline]
pub fn moved(action: Enum<cusparseAction>, count: i32) -> i32 {
    if action.0 == CUSPARSE_ACTION_NUMERIC { count } else { 0 }
}

#[inline]
pub fn transposes(operation: Operation) -> bool {
    operation.0 != CUSPARSE_OPERATION_NON_TRANSPOSE
}
