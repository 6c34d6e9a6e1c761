//! The sizes that a cell can have on screen, in CSS pixels.

use life::geometry::View;

pub const NEAREST: f64 = 64.0;
pub const FARTHEST: f64 = 1.0 / (1_u128 << View::MAX_SCALE) as f64;

/// Where the zoom's buttons and keys stop. Below the first, each step halves.
const STOPS: [u8; 17] = [1, 2, 3, 4, 6, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40, 48, 64];

/// From so many device pixels up, a cell at rest is a whole number of them, so that it is crisp.
/// Below that, whole numbers are too far apart for Fit.
const LEAST_CRISP: f64 = 5.0;

/// Every stop, farthest first.
pub fn stops() -> impl DoubleEndedIterator<Item = f64> {
    let far = (1..=View::MAX_SCALE)
        .rev()
        .map(|scale| 1.0 / (1_u128 << scale) as f64);
    far.chain(STOPS.map(f64::from))
}

/// So many stops nearer, or for a negative number farther.
pub fn stepped(mut size: f64, steps: i32) -> f64 {
    // A size that has been made crisp may lie a little beside its stop.
    for _ in 0..steps.abs() {
        size = match steps > 0 {
            true => stops().find(|stop| *stop > size * 1.08).unwrap_or(NEAREST),
            false => stops()
                .rfind(|stop| *stop < size / 1.08)
                .unwrap_or(FARTHEST),
        };
    }
    size
}

/// The nearest size that a cell can have. `f64::clamp` would let through what is not a number, and
/// its panic would add the printing of floats to the first download.
pub fn allowed(size: f64) -> f64 {
    f64::min(size.max(FARTHEST), NEAREST)
}

/// The size to rest at. `round` says which way to go to a whole number of device pixels.
pub fn crisp(size: f64, pixel_ratio: f64, round: fn(f64) -> f64) -> f64 {
    let size = allowed(size);
    let pixels = size * pixel_ratio;
    match pixels {
        ..LEAST_CRISP => size,
        _ if (pixels - pixels.round()).abs() < 1e-4 => pixels.round() / pixel_ratio,
        _ => round(pixels) / pixel_ratio,
    }
}

/// A sample is a square of 2^`scale` cells a side: the least that is at least a pixel wide.
pub fn scale(size: f64) -> u8 {
    let exponent = (size.to_bits() >> 52) as i32 - 1023;
    (-exponent).clamp(0, View::MAX_SCALE.into()) as u8
}
