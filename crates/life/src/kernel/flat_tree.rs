//! A tree in one array, for looking up eight cells at a time.
//!
//! Where there are few states, a node of the array asks for two or three cells of the block at
//! once, so that the way down is short. Their states make one *case*, as digits make a number. A
//! node has a branch for each case, which is the index at which another node starts, or in the
//! last nodes a next state.
//!
//! ```text
//!   root      node      node        with two states, and four cells to ask for
//! [ 4 8 8 8 | 0 0 0 1 | 0 1 1 1 ]
//! ```

use rustc_hash::FxHashMap;

use crate::rule::Tree;

/// For each place in a block, the states there for eight cells in a row, with the lowest byte on
/// the left.
pub(super) type Blocks = [u64; 9];

/// Nodes ask for fewer cells if the array would otherwise outgrow a processor's cache.
const MOST_BRANCHES: usize = 1 << 18;

pub(crate) struct FlatTree {
    branches: Vec<u32>,
    states: u64,
    /// The places that are asked for, and how many of them at once.
    order: Vec<u8>,
    at_once: usize,
}

impl FlatTree {
    pub(super) fn new(tree: &Tree) -> Self {
        let fits = |at_once: &usize| {
            let cases = tree.states().pow(*at_once as u32);
            cases <= 256 && tree.nodes.len() / at_once * cases <= MOST_BRANCHES
        };
        let at_once = [3, 2].into_iter().find(fits).unwrap_or(1);
        let (mut branches, mut nodes) = (Vec::new(), vec![tree.root()]);
        let mut groups = tree.order.chunks(at_once).peekable();
        while let Some(group) = groups.next() {
            let first = branches.len();
            for _ in group {
                nodes = Vec::from_iter(nodes.iter().flat_map(|&node| tree.branches_of(node)));
            }
            branches.append(&mut nodes);
            // Each of the tree's nodes that these lead to becomes one node of the next level.
            let Some(next) = groups.peek() else { break };
            let (end, cases) = (branches.len(), tree.states().pow(next.len() as u32));
            let mut starts = FxHashMap::default();
            for branch in &mut branches[first..] {
                *branch = *starts.entry(*branch).or_insert_with(|| {
                    nodes.push(*branch);
                    (end + (nodes.len() - 1) * cases) as u32
                });
            }
        }
        Self {
            branches,
            states: tree.states() as u64,
            order: tree.order.clone(),
            at_once,
        }
    }

    /// The gates of a circuit that would take as long as its first generation.
    pub(super) fn gates(&self) -> usize {
        1000 * self.order.len().div_ceil(self.at_once)
    }

    /// The next states of the first `N` cells. They go down the tree side by side, so that none
    /// waits for another.
    #[inline(always)]
    pub(super) fn next_cells<const N: usize>(&self, blocks: &Blocks) -> u64 {
        let mut nodes = [0; N];
        for group in self.order.chunks(self.at_once) {
            let add_digit = |cases, &place: &u8| cases * self.states + blocks[usize::from(place)];
            let cases = group.iter().fold(0, add_digit).to_le_bytes();
            for (node, case) in nodes.iter_mut().zip(cases) {
                *node = self.branches[*node + usize::from(case)] as usize;
            }
        }
        (nodes.iter().rev()).fold(0, |row, &state| row << 8 | state as u64)
    }

    /// The middle 4×4 cells of 8×8, two generations on. Each row is a word, with a byte for each
    /// cell and the lowest on the left.
    pub fn later_middle(&self, rows: &[u64; 8]) -> [u32; 4] {
        let later = self.next_square(&self.next_square::<6>(rows));
        later.map(|row| row as u32)
    }

    /// The next generation of a square without its rim, which leaves `N` cells a side.
    #[inline(always)]
    fn next_square<const N: usize>(&self, rows: &[u64]) -> [u64; N] {
        let mut next = [0; N];
        for (next, rows) in next.iter_mut().zip(rows.array_windows::<3>()) {
            let blocks = std::array::from_fn(|place| rows[place / 3] >> (place % 3 * 8));
            *next = self.next_cells::<N>(&blocks);
        }
        next
    }
}
