//! A tree in one array, with a branch for each state of each node. A branch is the index at which
//! its node starts, and the root is the last.
//!
//! ```text
//!  unused   node    node    root
//! [ 0 0   | 0 1   | 1 1   | 2 4 ]     with two states, the branches 0 and 1 are next states
//! ```

use super::look_up::{Cells, Index, SIDE, SquareIndex, one_by_one};
use crate::rule::Tree;

pub(super) struct FlatTree {
    branches: Vec<u32>,
    root: usize,
    /// For each level, how far its cell lies from the top left of the block.
    offsets: Vec<usize>,
}

impl FlatTree {
    pub fn new(tree: &Tree) -> Self {
        let states = tree.states() as u32;
        let mut branches = Vec::with_capacity((tree.nodes.len() + 1) * tree.states());
        branches.resize(tree.states(), 0);
        for node in &tree.nodes {
            for &class in tree.classes_of(node) {
                let branch = node.branches[usize::from(class)];
                let start = |node| (node + 1) * states;
                branches.push(branch.checked_sub(states).map_or(branch, start));
            }
        }
        let offset = |&place: &u8| usize::from(place / 3) * SIDE + usize::from(place % 3);
        Self {
            root: branches.len() - tree.states(),
            branches,
            offsets: tree.order.iter().map(offset).collect(),
        }
    }

    /// The next generation of a square without its rim, which leaves `N` cells a side. The cells of
    /// a row go down the tree side by side, so that none waits for another.
    #[inline(always)]
    fn next_square<const N: usize>(&self, rows: &[u64]) -> [u64; N] {
        let mut next = [0; N];
        for (y, next) in next.iter_mut().enumerate() {
            let mut nodes = [self.root; N];
            for offset in &self.offsets {
                let states = (rows[y + offset / SIDE] >> (offset % SIDE * 8)).to_le_bytes();
                for (node, state) in nodes.iter_mut().zip(states) {
                    *node = self.branches[*node + usize::from(state)] as usize;
                }
            }
            *next = (nodes.iter().rev()).fold(0, |row, &state| row << 8 | state as u64);
        }
        next
    }
}

impl Index for FlatTree {
    fn gates(&self) -> usize {
        8000
    }

    fn next_row(&self, cells: &Cells, y: usize, due: u32, row: &mut [u8; SIDE]) -> u32 {
        one_by_one(y, due, row, |corner| {
            let descend = |node: usize, offset: &usize| {
                self.branches[node + usize::from(cells[(corner + offset) % cells.len()])] as usize
            };
            self.offsets.iter().fold(self.root, descend) as u8
        })
    }
}

impl SquareIndex for FlatTree {
    fn later_middle(&self, rows: &[u64; 8]) -> [u32; 4] {
        let later = self.next_square(&self.next_square::<6>(rows));
        later.map(|row| row as u32)
    }
}
