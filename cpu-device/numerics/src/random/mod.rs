//! Random numbers, in the order in which cuRAND deals them out.

mod distribution;
mod mrg;
mod philox;
mod pseudo;
mod sobol;
mod xorwow;

pub use distribution::Distribution;
pub use pseudo::{Algorithm, Pseudo};
pub use sobol::Sobol;

/// Raises a linear map to a power, by squaring, and applies it to `state`.
fn advance<Map, State>(
    mut state: State,
    mut map: Map,
    mut power: u64,
    apply: fn(&Map, State) -> State,
    square: fn(&Map) -> Map,
) -> State {
    while power != 0 {
        if power & 1 == 1 {
            state = apply(&map, state);
        }
        (map, power) = (square(&map), power >> 1);
    }
    state
}
