//! How many generations a tick covers at the top speed.
//!
//! The stride is a power of two, which suits HashLife. It doubles at a pace that can be watched,
//! while strides are quick or a longer one costs hardly more, and halves when they drag.

use life::Generation;

const MOST_EXPONENT: u8 = 32;

/// All in milliseconds.
const BETWEEN_CHANGES: f64 = 150.0;
const QUICK: f64 = 25.0;
const DRAGGING: f64 = 100.0;

#[derive(Default)]
pub struct Stride {
    exponent: u8,
    changed_at: Option<f64>,
    /// What a stride of half the length took, if that was the one before.
    time_of_half: Option<f64>,
}

impl Stride {
    /// The next multiple of the stride.
    pub fn after(&self, generation: Generation) -> Generation {
        ((generation >> self.exponent) + 1) << self.exponent
    }

    /// Learns from a stride that began and ended at these times.
    pub fn finish(&mut self, began: f64, now: f64) {
        if now - *self.changed_at.get_or_insert(began) < BETWEEN_CHANGES {
            return;
        }
        let time = now - began;
        let growth = self.time_of_half.map_or(1.0, |half| time / half);
        if self.exponent < MOST_EXPONENT && (time < QUICK || growth < 1.5) {
            *self = Self {
                exponent: self.exponent + 1,
                changed_at: Some(now),
                time_of_half: Some(time),
            };
        } else if self.exponent > 1 && time > DRAGGING && growth > 1.8 {
            // What the half of that takes is not known, so it is taken to be in proportion.
            *self = Self {
                exponent: self.exponent - 1,
                changed_at: Some(now),
                time_of_half: Some(time / 4.0),
            };
        }
    }
}
