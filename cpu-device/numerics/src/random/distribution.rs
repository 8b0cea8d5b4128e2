//! From bits to the distributions.

use std::f64::consts::{SQRT_2, TAU};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Distribution {
    Bits,
    /// Above 0, and up to 1.
    Uniform,
    Normal {
        mean: f64,
        deviation: f64,
    },
    LogNormal {
        mean: f64,
        deviation: f64,
    },
    Poisson {
        mean: f64,
    },
}

impl Distribution {
    /// Whether it is made from a normal number.
    pub fn is_normal(self) -> bool {
        matches!(self, Self::Normal { .. } | Self::LogNormal { .. })
    }

    /// The last step, from a standard normal number or else a uniform one.
    pub(super) fn shape(self) -> Box<dyn Fn(f64) -> f64> {
        match self {
            Self::Bits | Self::Uniform => Box::new(|value| value),
            Self::Normal { mean, deviation } => Box::new(move |value| mean + deviation * value),
            Self::LogNormal { mean, deviation } => Box::new(move |value| (mean + deviation * value).exp()),
            Self::Poisson { mean } => Box::new(poisson_quantile(mean)),
        }
    }
}

/// The middle of the word's share of the unit interval, as a float.
pub fn float_of(word: u32) -> f64 {
    ((word as f32 + 0.5) / (1_u64 << 32) as f32).into()
}

/// The same for 53 bits, as a double.
pub fn double_of(bits: u64) -> f64 {
    (bits as f64 + 0.5) / (1_u64 << 53) as f64
}

fn poisson_quantile(mean: f64) -> impl Fn(f64) -> f64 {
    // Further out lies less than a double can tell from nothing.
    let reach = 9.0 * mean.sqrt() + 30.0;
    let counts = (mean - reach).max(0.0) as u32..(mean + reach) as u32;
    let least = f64::from(counts.start);
    let mut total = 0.0;
    let cumulative: Vec<f64> = (counts.map(f64::from))
        .map(|count| {
            total += (count * mean.ln() - mean - libm::lgamma(count + 1.0)).exp();
            total
        })
        .collect();
    // A float rounds up to 1 too often for that to stand for the end of the table.
    let largest = 1.0 - f64::from(f32::EPSILON) / 8.0;
    move |uniform| least + cumulative.partition_point(|&sum| sum < uniform.min(largest) * total) as f64
}

/// By Newton's method on the logarithm of the tail, which is concave, so that it converges from any start.
pub fn normal_quantile(uniform: f64) -> f64 {
    let tail = uniform.min(1.0 - uniform).max(f64::EPSILON / 4.0);
    let distance = (0..6).fold((-2.0 * (2.0 * tail).ln()).sqrt(), |distance, _| {
        let (reached, density) = (0.5 * libm::erfc(distance / SQRT_2), (-0.5 * distance * distance).exp() / TAU.sqrt());
        distance + (reached / tail).ln() * reached / density
    });
    distance.copysign(uniform - 0.5)
}
