//! The one type in which everything is computed.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

/// A complex double. Unlike with `num_complex`, real operands give a real result even when one is infinite or the
/// divisor is zero, so that it can stand for real numbers too.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Number {
    pub re: f64,
    pub im: f64,
}

impl Number {
    pub const ZERO: Self = Self::real(0.0);
    pub const ONE: Self = Self::real(1.0);

    pub const fn real(re: f64) -> Self {
        Self { re, im: 0.0 }
    }

    pub fn is_real(self) -> bool {
        self.im == 0.0
    }

    pub fn conjugate(self) -> Self {
        if self.is_real() { self } else { Self { im: -self.im, ..self } }
    }

    pub fn abs(self) -> f64 {
        self.re.hypot(self.im)
    }

    /// The measure by which BLAS sums, searches and chooses pivots.
    pub fn taxicab(self) -> f64 {
        self.re.abs() + self.im.abs()
    }

    /// The number of modulus 1 that points the same way, or 1 for zero.
    pub fn phase(self) -> Self {
        if self == Self::ZERO { Self::ONE } else { self / self.abs() }
    }
}

impl Add for Number {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { re: self.re + other.re, im: self.im + other.im }
    }
}

impl Sub for Number {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { re: self.re - other.re, im: self.im - other.im }
    }
}

impl Neg for Number {
    type Output = Self;

    fn neg(self) -> Self {
        self * -1.0
    }
}

impl Mul<f64> for Number {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self { re: self.re * factor, im: if self.is_real() { 0.0 } else { self.im * factor } }
    }
}

impl Div<f64> for Number {
    type Output = Self;

    fn div(self, divisor: f64) -> Self {
        Self { re: self.re / divisor, im: if self.is_real() { 0.0 } else { self.im / divisor } }
    }
}

impl Mul for Number {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        if other.is_real() {
            return self * other.re;
        }
        Self { re: self.re * other.re - self.im * other.im, im: self.re * other.im + self.im * other.re }
    }
}

impl Div for Number {
    type Output = Self;

    fn div(self, other: Self) -> Self {
        if other.is_real() { self / other.re } else { self * other.phase().conjugate() / other.abs() }
    }
}

impl AddAssign for Number {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Number {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Sum for Number {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}
