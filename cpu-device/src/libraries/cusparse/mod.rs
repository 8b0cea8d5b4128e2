//! cuSPARSE's generic API, and the older functions that convert and sort CSR, CSC and COO.

mod blocked;
mod convert;
mod dense;
mod descriptor;
mod multiply;
mod sort;
mod sparse;
mod spgemm;
mod triangular;
mod vector;

use super::prelude::*;

pub const LIBRARY: Library = Library {
    prefix: "cusparse",
    bad_handle: 3,
    out_of_memory: 2,
    invalid_value: 3,
    execution_failed: 6,
    not_supported: 10,
};

const VERSION: [i32; 3] = [12, 5, 10];

const STATUSES: [(i32, &str); 12] = [
    (0, "SUCCESS"),
    (1, "NOT_INITIALIZED"),
    (2, "ALLOC_FAILED"),
    (3, "INVALID_VALUE"),
    (4, "ARCH_MISMATCH"),
    (5, "MAPPING_ERROR"),
    (6, "EXECUTION_FAILED"),
    (7, "INTERNAL_ERROR"),
    (8, "MATRIX_TYPE_NOT_SUPPORTED"),
    (9, "ZERO_PIVOT"),
    (10, "NOT_SUPPORTED"),
    (11, "INSUFFICIENT_RESOURCES"),
];

/// No routine here needs a buffer. Each asks for this many bytes, and checks a buffer that it is given.
const BUFFER_BYTES: usize = 16;

/// Names two sizes that must agree.
fn check_shape(what: &str, found: [usize; 2], expected: [usize; 2]) -> Result {
    let ([rows, columns], [needed_rows, needed_columns]) = (found, expected);
    check(found == expected, &format!("{what} is {rows} by {columns}; it must be {needed_rows} by {needed_columns}"))
}

fn shape_after(operation: Operation, [rows, columns]: [usize; 2]) -> [usize; 2] {
    operation.shape(rows, columns).into()
}

/// The inputs may be narrower than the type of the computation. The output has that type, or else 16 bits.
fn check_types(inputs: [DataType; 2], output: DataType, compute: DataType) -> Result {
    let is_narrow = |data_type: DataType| data_type.format.real().size() <= 2;
    let output_fits = output == compute || (is_narrow(output) && output.is_complex == compute.is_complex);
    let inputs_fit = inputs[0].size() <= compute.size()
        && (compute.is_complex || !inputs[0].is_complex)
        && (inputs[1] == output || (inputs[1] == inputs[0] && is_narrow(inputs[1])));
    supported_if(output_fits && inputs_fit, "cuSPARSE does not have this combination of data types")
}

routines!(
    #[c(cusparse: Create)]
    fn create(handle: Out<Handle<Session>>) -> Result {
        handle.set_with(|| Session::create(LIBRARY.prefix))
    }

    #[c(cusparse: GetVersion)]
    fn version(_handle: SessionOf, version: Out<i32>) -> Result {
        version.set(version_number(VERSION))
    }

    #[c(cusparse: GetProperty)]
    fn property(part: Choice, value: Out<i32>) -> Result {
        version_part(VERSION, part, value)
    }

    #[c(cusparse: GetErrorName)]
    fn status_name(status: i32) -> String {
        LIBRARY.status_name(&STATUSES, status)
    }

    #[c(cusparse: GetErrorString)]
    fn status_description(status: i32) -> String {
        LIBRARY.status_description(&STATUSES, status)
    }
);
