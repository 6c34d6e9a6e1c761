//! Squares whose cells do nothing but travel.
//!
//! A square *merely moves* if, four generations on, all that it can know of its future is its own
//! cells, shifted by one cell diagonally or by two orthogonally. It then goes on so for as far as it
//! can see, and its cells never leave their *lanes*, the strips that run along its direction.

use std::array;

use bytemuck::Zeroable;

use super::plane_leaves::ROWS;
use crate::kernel::{Stepper, Windows};
use crate::pattern::{Bitmap, Leaf};

/// How far things move in four generations along each axis, going forwards.
const AXES: [(i32, i32); 4] = [(2, 0), (0, 2), (1, 1), (1, -1)];
const PERIOD: usize = 4;
const KNOWN_ROWS: usize = ROWS - 2 * PERIOD;

/// The width of a lane. Lanes are counted modulo 32, which can only make them seem more crowded.
const LANE: i32 = 8;

#[derive(Clone, Copy, Zeroable)]
pub struct Motion {
    /// A bit for each axis along which the cells merely move forwards, and one for backwards.
    /// Cells on the rim of a square can seem to move in several directions.
    forwards: u8,
    backwards: u8,
    /// For each axis, a bit for each lane that has a cell in it or next to it, in any phase.
    lanes: [u32; 4],
}

impl Motion {
    /// Of an empty square, which moves in every direction.
    pub const EMPTY: Self = Self {
        forwards: 0xf,
        backwards: 0xf,
        lanes: [0; 4],
    };

    /// Of the 32×32 cells in `window`. The stepper takes it one generation on.
    pub fn of(window: &mut Windows, stepper: &dyn Stepper) -> Self {
        let first: [u32; ROWS] = array::from_fn(|y| window.rows()[y]);
        let mut trace = [0; ROWS];
        for generation in 0..PERIOD {
            let known = &mut trace[generation..ROWS - generation];
            for (trace, row) in known.iter_mut().zip(window.rows()) {
                *trace |= *row & known_columns(generation);
            }
            stepper.step(window, 1);
        }
        let mut moves_by = |x, y| mismatch(&first, window.rows(), (x, y)) == [0; KNOWN_ROWS];
        let mut directions = |sign: i32| {
            let axes = AXES.iter().enumerate();
            axes.map(|(axis, (x, y))| u8::from(moves_by(sign * x, sign * y)) << axis)
                .sum()
        };
        let mut motion = Self {
            forwards: directions(1),
            backwards: directions(-1),
            lanes: [0; 4],
        };
        if motion.moves() {
            motion.occupy(trace);
        }
        motion
    }

    /// Two cells that are near enough to affect the same cell always come to share a lane.
    fn occupy(&mut self, cells: [u32; ROWS]) {
        for (y, mut row) in (0..).zip(cells) {
            while row != 0 {
                let x = row.trailing_zeros() as i32;
                row &= row - 1;
                for (axis, lanes) in self.lanes.iter_mut().enumerate() {
                    let reach = if axis < 2 { 1 } else { 2 };
                    for place in [-reach, reach].map(|side| across(axis, x, y) + side) {
                        *lanes |= 1u32.rotate_left(place.div_euclid(LANE) as u32);
                    }
                }
            }
        }
    }

    /// With a part of the square that lies `x` and `y` times 2^`scale` cells from its corner.
    pub fn with_part(self, part: Self, (x, y): (i32, i32), scale: u32) -> Self {
        let lanes_in_unit = 1i32.unbounded_shl(scale - LANE.ilog2()) % 32;
        Self {
            forwards: self.forwards & part.forwards,
            backwards: self.backwards & part.backwards,
            lanes: array::from_fn(|axis| {
                let shift = across(axis, x, y) * lanes_in_unit;
                self.lanes[axis] | part.lanes[axis].rotate_left(shift as u32)
            }),
        }
    }

    pub fn moves(self) -> bool {
        self.forwards | self.backwards != 0
    }

    /// Whether these cells go forwards and the others backwards, along lanes of their own.
    pub fn passes(self, other: Self) -> bool {
        let axes = self.forwards & other.backwards;
        (0..4).any(|axis| axes >> axis & 1 == 1 && self.lanes[axis] & other.lanes[axis] == 0)
    }

    /// The axes along which the cells go forwards, and those along which they go backwards.
    pub fn directions(self) -> [u8; 2] {
        [self.forwards, self.backwards]
    }
}

/// Marks the cells in the middle half of a window that have nothing near them but what travels
/// backwards. The stepper takes the window four generations on.
pub fn backward_zone(window: &mut Windows, stepper: &dyn Stepper) -> Bitmap {
    /// The middle half lies this far within what is known after four generations.
    const NEAR: usize = 4;
    let first: [u32; ROWS] = array::from_fn(|y| window.rows()[y]);
    stepper.step(window, 1);
    let mut zone = [0; Leaf::SIDE];
    for (x, y) in AXES {
        let widened = mismatch(&first, window.rows(), (-x, -y)).map(|row| {
            let three = row | row << 1 | row >> 1;
            three | three << 3 | three >> 3
        });
        for (y, zone) in zone.iter_mut().enumerate() {
            let near = widened[y..=y + 2 * NEAR]
                .iter()
                .fold(0, |all, row| all | row);
            *zone |= !(near >> (Leaf::SIDE / 2)) as u16;
        }
    }
    zone
}

/// Where the known part of `last`, four generations after `first`, is not that shifted by so much.
fn mismatch(first: &[u32; ROWS], last: &[u32], (x, y): (i32, i32)) -> [u32; KNOWN_ROWS] {
    let (earlier, last) = (
        &first[(PERIOD as i32 - y) as usize..][..KNOWN_ROWS],
        &last[..KNOWN_ROWS],
    );
    array::from_fn(|y| (last[y] ^ earlier[y].rotate_left(x as u32)) & known_columns(PERIOD))
}

/// Each generation spoils one more column on either side of a window.
fn known_columns(generation: usize) -> u32 {
    u32::MAX << (2 * generation) >> generation
}

/// The coordinate that stays the same when a cell moves along an axis.
fn across(axis: usize, x: i32, y: i32) -> i32 {
    [y, x, x - y, x + y][axis]
}
