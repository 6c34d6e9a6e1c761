//! Running a rule tree that is too large for a circuit.
//!
//! A window is spread out to a byte for each cell. The first generation looks up the cells near
//! any that is occupied, and each later one only those near a change. In the machines that such
//! rules are made for, that is a small part of them.

use std::rc::Rc;

use super::flat_tree::FlatTree;
use super::{Stepper, Windows};

/// The cells in a row of a window, and the most rows.
const SIDE: usize = 32;

/// The lowest bit of each of eight cells.
const LOWEST_BITS: u64 = 0x0101_0101_0101_0101;

pub(super) struct LookUp {
    pub tree: Rc<FlatTree>,
    pub has_corners: bool,
    pub fills_grid: bool,
    pub planes: usize,
    pub rows: usize,
    pub generations: usize,
}

/// The states of a row of cells, eight to a word.
type Row = [u64; SIDE / 8];
type Words = [Row; SIDE];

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
            changing[y] = self.next_row(&before[y - 1..y + 2], due, &mut cells[y]) & within;
        }
        changing
    }

    /// Gives their next states to at least those cells of the middle one of three rows whose bits
    /// are `due`, and tells which have changed.
    #[inline(always)]
    fn next_row(&self, rows: &[Row], due: u32, next: &mut Row) -> u32 {
        let mut changed = 0;
        for word in (0..next.len()).filter(|word| due >> (8 * word) & 0xff != 0) {
            // The cells on the rim see those at the other end, and are of no account.
            let blocks = std::array::from_fn(|place| {
                let row = &rows[place / 3];
                match place % 3 {
                    0 => row[word] << 8 | row[word.wrapping_sub(1) % row.len()] >> 56,
                    1 => row[word],
                    _ => row[word] >> 8 | row[(word + 1) % row.len()] << 56,
                }
            });
            next[word] = self.tree.next_cells::<8>(&blocks);
            if !self.fills_grid {
                next[word] &= 0xff * occupied(blocks.iter().fold(0, |any, states| any | states));
            }
            changed |= u32::from(gather(occupied(next[word] ^ rows[1][word]))) << (8 * word);
        }
        changed
    }
}

/// The lowest bit of each byte that is not 0. Any of its lower seven bits carries into the eighth.
fn occupied(bytes: u64) -> u64 {
    let seven = 0x7f * LOWEST_BITS;
    (bytes | ((bytes & seven) + seven)) >> 7 & LOWEST_BITS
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
fn gather(bytes: u64) -> u8 {
    ((bytes & LOWEST_BITS).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}
