//! A tree with four neighbours and at most 16 states, written out as the next state for every case.
//! Five states of four bits make an index, and those of eight cells are put together at once.

use super::look_up::{Cells, Index, LOWEST_BITS, SIDE, SquareIndex, gather};
use crate::Rule;
use crate::rule::{Neighbourhood, Tree};

const CASES: usize = 1 << 20;

/// The places in a block that make up an index, from its lowest bits to its highest.
const PLACES: [usize; 5] = [4, 3, 5, 1, 7];

pub(super) struct EveryCase(Box<[u8; CASES]>);

impl EveryCase {
    pub fn holds(rule: &Rule) -> bool {
        rule.neighbourhood() == Neighbourhood::VonNeumann && rule.states() <= 16
    }

    pub fn new(tree: &Tree, fills_grid: bool) -> Self {
        let mut cases = vec![0; CASES];
        for mut case in usize::from(!fills_grid)..tree.states().pow(5) {
            let (mut block, mut index) = ([0; 9], 0);
            for place in PLACES.into_iter().rev() {
                block[place] = (case % tree.states()) as u8;
                index = index << 4 | usize::from(block[place]);
                case /= tree.states();
            }
            cases[index] = tree.next_state(block);
        }
        Self(cases.try_into().unwrap_or_else(|_| unreachable!()))
    }

    /// The next states of the first `N` cells of a word, from the cells at their [`PLACES`].
    #[inline(always)]
    fn next_cells<const N: usize>(&self, [own, west, east, north, south]: [u64; 5]) -> u64 {
        /// The lower byte of each pair.
        const EVEN: u64 = 0x00ff_00ff_00ff_00ff;
        let (low, middle) = (own | west << 4, east | north << 4);
        // The lower 16 bits of the indices: of the even cells, and of the odd ones.
        let lower = [
            low & EVEN | (middle & EVEN) << 8,
            low >> 8 & EVEN | middle & !EVEN,
        ];
        let mut next = 0;
        for x in 0..N {
            let index = lower[x % 2] >> (x / 2 * 16) & 0xffff | (south >> (8 * x) & 0xf) << 16;
            next |= u64::from(self.0[index as usize]) << (8 * x);
        }
        next
    }

    /// The next generation of a square without its rim, which leaves `N` cells a side.
    #[inline(always)]
    fn next_square<const N: usize>(&self, rows: &[u64]) -> [u64; N] {
        let mut next = [0; N];
        for (next, &[above, own, below]) in next.iter_mut().zip(rows.array_windows()) {
            *next = self.next_cells::<N>([own >> 8, own, own >> 16, above >> 8, below >> 8]);
        }
        next
    }
}

impl Index for EveryCase {
    fn gates(&self) -> usize {
        3000
    }

    fn next_row(&self, cells: &Cells, y: usize, due: u32, row: &mut [u8; SIDE]) -> u32 {
        let mut changed = 0;
        for (group, eight) in row.as_chunks_mut::<8>().0.iter_mut().enumerate() {
            if due >> (8 * group) & 0xff == 0 {
                continue;
            }
            let near = &cells[(y - 1) * SIDE + 8 * group..][..2 * SIDE + 8];
            let at = |offset: usize| bytemuck::pod_read_unaligned::<u64>(&near[offset..][..8]);
            let own = at(SIDE);
            let next = self.next_cells::<8>([own, at(SIDE - 1), at(SIDE + 1), at(0), at(2 * SIDE)]);
            *eight = next.to_le_bytes();
            // Any difference in a state's four bits carries into the fifth.
            changed |= u32::from(gather(((own ^ next) + 0xf * LOWEST_BITS) >> 4)) << (8 * group);
        }
        changed
    }
}

impl SquareIndex for EveryCase {
    fn later_middle(&self, rows: &[u64; 8]) -> [u32; 4] {
        let later = self.next_square(&self.next_square::<6>(rows));
        later.map(|row| row as u32)
    }
}
