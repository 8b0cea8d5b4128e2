//! cuBLAS, in both of its APIs.

mod batched_lapack;
mod general;
mod grouped;
mod halves;
mod legacy;
mod level1;
mod rotation;
mod setup;
mod symmetric;
mod transfer;
mod triangular;

pub use legacy::session as legacy_session;

use super::prelude::*;

pub const LIBRARY: Library = Library {
    prefix: "cublas",
    bad_handle: 1,
    out_of_memory: 3,
    invalid_value: 7,
    execution_failed: 13,
    not_supported: 15,
};

/// `target = alpha left right + beta target`, to which every product of levels 2 and 3 comes down.
#[derive(Clone, Copy)]
struct Update {
    alpha: Scalar,
    left: View,
    right: View,
    /// Makes the product symmetric or Hermitian, by adding its image under this operation.
    plus_image: Option<Operation>,
    beta: Scalar,
    target: View,
}

impl Update {
    fn new(alpha: Scalar, left: View, right: View, beta: Scalar, target: View) -> Self {
        Self { alpha, left, right, plus_image: None, beta, target }
    }

    /// `matrix` stands on the given side of `other`.
    fn on(side: Side, alpha: Scalar, matrix: View, other: View, beta: Scalar, target: View) -> Self {
        let (left, right) = if side == Side::Left { (matrix, other) } else { (other, matrix) };
        Self::new(alpha, left, right, beta, target)
    }

    fn submit(self, call: Call) -> Result {
        self.submit_batch(call, 1)
    }

    fn submit_batch(self, call: Call, count: usize) -> Result {
        call.submit_each(if self.target.is_empty() { 0 } else { count }, move |member| self.run(member))
    }

    /// In level 2, unlike level 3, an empty matrix leaves the target unscaled.
    fn submit_unless_empty(self, call: Call, count: usize) -> Result {
        self.submit_batch(call, if self.left.is_empty() { 0 } else { count })
    }

    fn run(self, member: usize) -> Result {
        let (alpha, beta) = (self.alpha.get()?, self.beta.get()?);
        let product = if alpha != Number::ZERO && !self.left.is_empty() {
            self.left.member(member)?.load()?.times(&self.right.member(member)?.load()?).scaled(alpha)
        } else if beta == Number::ONE {
            return Ok(());
        } else {
            self.target.zeros()
        };
        let product = match self.plus_image {
            Some(operation) => product.clone().apply(operation).plus(Number::ONE, &product),
            None => product,
        };
        self.target.member(member)?.accumulate(product, beta)
    }
}

/// The order of a square matrix that stands on this side of one with `m` rows and `n` columns.
pub fn order_on(side: Side, m: usize, n: usize) -> usize {
    if side == Side::Left { m } else { n }
}
