//! Plane rotations, in the forms that BLAS defines.

use crate::Number;

/// The rotation that turns (a, b) into (r, 0).
pub struct Rotation {
    pub r: Number,
    pub cosine: f64,
    pub sine: Number,
}

impl Rotation {
    /// Also returns the one number from which the rotation can be recovered. `r` has the sign of the larger input.
    pub fn real(a: f64, b: f64) -> (Self, f64) {
        if b == 0.0 {
            return (Self { r: Number::real(a), cosine: 1.0, sine: Number::ZERO }, 0.0);
        }
        let a_is_larger = a.abs() > b.abs();
        let r = a.hypot(b).copysign(if a_is_larger { a } else { b });
        let (cosine, sine) = (a / r, b / r);
        let code = match () {
            () if a_is_larger => sine,
            () if cosine == 0.0 => 1.0,
            () => 1.0 / cosine,
        };
        (Self { r: Number::real(r), cosine, sine: Number::real(sine) }, code)
    }

    /// `r` has the phase of `a`.
    pub fn complex(a: Number, b: Number) -> Self {
        if a == Number::ZERO {
            return Self { r: b, cosine: 0.0, sine: Number::ONE };
        }
        let length = a.abs().hypot(b.abs());
        Self { r: a.phase() * length, cosine: a.abs() / length, sine: a.phase() * b.conjugate() / length }
    }
}

/// By rows.
pub fn matrix(cosine: Number, sine: Number) -> [[Number; 2]; 2] {
    [[cosine, sine], [-sine.conjugate(), cosine]]
}

/// The elements of a modified rotation, by columns, that its flag fixes. The others are stored.
pub fn implied(flag: f64) -> [Option<f64>; 4] {
    match flag {
        -2.0 => [Some(1.0), Some(0.0), Some(0.0), Some(1.0)],
        ..0.0 => [None; 4],
        0.0 => [Some(1.0), None, None, Some(1.0)],
        _ => [None, Some(-1.0), Some(1.0), None],
    }
}

/// The modified rotation that removes the second element of (x √d1, y √d2).
#[derive(Debug, Default, PartialEq)]
pub struct Modified {
    pub flag: f64,
    /// By columns.
    pub elements: [f64; 4],
    pub weights: [f64; 2],
    pub x: f64,
}

impl Modified {
    pub fn new([d1, d2]: [f64; 2], x: f64, y: f64) -> Self {
        let (first, second) = (d1 * x * x, d2 * y * y);
        if d1 >= 0.0 && d2 * y == 0.0 {
            return Self { flag: -2.0, elements: [1.0, 0.0, 0.0, 1.0], weights: [d1, d2], x };
        }
        if d1 < 0.0 || (second < 0.0 && first.abs() <= second.abs()) {
            return Self { flag: -1.0, ..Self::default() };
        }
        let rotation = if first.abs() > second.abs() {
            let (lower, upper) = (-y / x, d2 * y / (d1 * x));
            let growth = 1.0 - upper * lower;
            Self { flag: 0.0, elements: [1.0, lower, upper, 1.0], weights: [d1 / growth, d2 / growth], x: x * growth }
        } else {
            let (top, bottom) = (d1 * x / (d2 * y), x / y);
            let growth = 1.0 + top * bottom;
            Self { flag: 1.0, elements: [top, -1.0, 1.0, bottom], weights: [d2 / growth, d1 / growth], x: y * growth }
        };
        rotation.rescaled()
    }

    /// Moves powers of 4096 from the weights into the rows, until the weights lie between 2^-24 and 2^24.
    fn rescaled(mut self) -> Self {
        const STEP: f64 = 4096.0;
        for row in 0..2 {
            loop {
                let factor = match self.weights[row].abs() {
                    weight if weight == 0.0 || !weight.is_finite() => break,
                    weight if weight <= 1.0 / (STEP * STEP) => 1.0 / STEP,
                    weight if weight >= STEP * STEP => STEP,
                    _ => break,
                };
                self.flag = -1.0;
                self.weights[row] /= factor * factor;
                self.elements[row] *= factor;
                self.elements[row + 2] *= factor;
                self.x *= if row == 0 { factor } else { 1.0 };
            }
        }
        self
    }
}
