//! Running a rule tree that is too large for a circuit.
//!
//! A window is spread out to a byte for each cell. The first generation looks up the cells near
//! any that is occupied, and each later one only those near a change. In the machines that such
//! rules are made for, that is a small part of them.

use std::rc::Rc;

use super::{Stepper, Windows};

/// The cells in a row of a window, and the most rows.
pub(super) const SIDE: usize = 32;

/// The lowest bit of each of eight cells.
pub(super) const LOWEST_BITS: u64 = 0x0101_0101_0101_0101;

/// The states of a window's cells, row by row.
pub(super) type Cells = [u8; SIDE * SIDE];

/// A tree in a form that is quick to look cells up in.
pub(super) trait Index: SquareIndex {
    /// The gates of a circuit that would take as long as its first generation.
    fn gates(&self) -> usize;

    /// Gives their next states to at least those cells of row `y` whose bits are `due`, and tells
    /// which have changed. No cell that is due lies on the window's rim.
    fn next_row(&self, cells: &Cells, y: usize, due: u32, row: &mut [u8; SIDE]) -> u32;
}

/// A tree in a form that is quick to look up every cell of a small square in.
pub(crate) trait SquareIndex {
    /// The middle 4×4 cells of 8×8, two generations on. Each row is a word, with a byte for each
    /// cell and the lowest on the left.
    fn later_middle(&self, rows: &[u64; 8]) -> [u32; 4];
}

/// [`Index::next_row`], a cell at a time. `next_state` is given the index of its block's top left.
pub(super) fn one_by_one(
    y: usize,
    mut due: u32,
    row: &mut [u8; SIDE],
    next_state: impl Fn(usize) -> u8,
) -> u32 {
    let mut changed = 0;
    while due != 0 {
        let x = due.trailing_zeros() as usize;
        due &= due - 1;
        let next = next_state((y - 1) * SIDE + x - 1);
        changed |= u32::from(std::mem::replace(&mut row[x], next) != next) << x;
    }
    changed
}

pub(super) struct LookUp {
    pub index: Rc<dyn Index>,
    pub has_corners: bool,
    pub fills_grid: bool,
    pub planes: usize,
    pub rows: usize,
    pub generations: usize,
}

/// [`Cells`], eight to a word.
type Words = [[u64; SIDE / 8]; SIDE];

impl Stepper for LookUp {
    fn step(&self, windows: &mut Windows, count: usize) {
        let size = self.planes * self.rows;
        for window in windows.rows()[..count * size].chunks_mut(size) {
            self.step_window(window);
        }
    }
}

impl LookUp {
    #[inline(never)]
    fn step_window(&self, window: &mut [u32]) {
        let mut cells = Words::default();
        let mut changed = [if self.fills_grid { u32::MAX } else { 0 }; SIDE];
        for (plane, rows) in window.chunks(self.rows).enumerate() {
            for ((&row, words), changed) in (rows.iter().zip(&mut cells)).zip(&mut changed) {
                *changed |= row;
                for (word, bits) in words.iter_mut().zip(row.to_le_bytes()) {
                    *word |= SPREAD[usize::from(bits)] << plane;
                }
            }
        }
        for rim in 1..=self.generations {
            changed = self.next_generation(&mut cells, &changed, rim);
        }
        let left = &cells[self.generations..self.rows - self.generations];
        for (plane, rows) in window.chunks_mut(self.rows).enumerate() {
            for (row, words) in rows.iter_mut().zip(left) {
                *row = u32::from_le_bytes(words.map(|word| gather(word >> plane)));
            }
        }
    }

    /// Works out the cells that are next to a changed one and within a `rim` of so many cells, and
    /// tells which of them change.
    fn next_generation(&self, cells: &mut Words, changed: &[u32; SIDE], rim: usize) -> [u32; SIDE] {
        let before = *cells;
        let corners = if self.has_corners { u32::MAX } else { 0 };
        let within = u32::MAX << rim & u32::MAX >> rim;
        let mut changing = [0; SIDE];
        for y in rim..self.rows - rim {
            let beside = changed[y - 1] | changed[y + 1];
            let row = changed[y] | beside & corners;
            let due = (beside | row | row << 1 | row >> 1) & within;
            if due == 0 {
                continue;
            }
            let row = bytemuck::cast_mut(&mut cells[y]);
            changing[y] = (self.index).next_row(bytemuck::cast_ref(&before), y, due, row) & within;
        }
        changing
    }
}

/// Any eight bits, as the lowest of eight bytes.
static SPREAD: [u64; 256] = {
    let (mut all, mut bits) = ([0; 256], 1);
    while bits < 256 {
        all[bits] = all[bits / 2] << 8 | bits as u64 & 1;
        bits += 1;
    }
    all
};

/// The reverse of [`SPREAD`].
pub(super) fn gather(bytes: u64) -> u8 {
    ((bytes & LOWEST_BITS).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}
