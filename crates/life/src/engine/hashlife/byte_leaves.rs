//! Leaves of 4×4 cells, a byte for each, and their base case: 8×8 cells, looked up in a tree.
//!
//! Such cells are costly to work out, and the machines that they make up are built of few small
//! parts. So it pays to remember far smaller squares than it does under Life.

use std::array;
use std::rc::Rc;

use bytemuck::Zeroable;

use super::square::Square;
use super::store::{Keyed, Store};
use super::table::Id;
use crate::Board;
use crate::kernel::FlatTree;
use crate::pattern::Leaf;

const SIDE: usize = 1 << ByteLeaves::LEVEL;

/// A word for each row, with its lowest byte on the left.
#[derive(Clone, Copy, Zeroable)]
pub struct Rows([u32; SIDE]);

impl Keyed for Rows {
    #[inline(always)]
    fn new(key: Square) -> Self {
        Self(key.parts())
    }

    #[inline(always)]
    fn key(&self) -> Square {
        Square::of(self.0)
    }
}

pub struct ByteLeaves {
    pub store: Store<Rows>,
    tree: Rc<FlatTree>,
}

impl ByteLeaves {
    pub const LEVEL: u8 = 2;

    /// The fuel that a base case takes.
    pub const FUEL: i64 = 4;

    pub fn new(tree: Rc<FlatTree>) -> Self {
        Self {
            store: Store::default(),
            tree,
        }
    }

    pub fn add(&mut self, source: &Leaf, (left, top): (usize, usize)) -> Id {
        let row = |y| u32::from_le_bytes(array::from_fn(|x| source.state(left + x, top + y)));
        self.store.intern(Square::of(array::from_fn(row)))
    }

    pub fn draw(&self, id: Id, (left, top): (usize, usize), target: &mut Leaf) {
        for (y, row) in (top..).zip(self.store[id].0) {
            for (x, state) in (left..).zip(row.to_le_bytes()).filter(|it| it.1 != 0) {
                target.set(y, 1 << x, state);
            }
        }
    }

    /// The middle of four leaves, now or two generations later.
    #[inline(never)]
    pub fn middle(&mut self, [nw, ne, sw, se]: [Id; 4], is_later: bool) -> Id {
        let store = &self.store;
        let halves = [[&store[nw], &store[ne]], [&store[sw], &store[se]]];
        let rows: [u64; 2 * SIDE] = array::from_fn(|y| {
            let [west, east] = halves[y / SIDE];
            u64::from(west.0[y % SIDE]) | u64::from(east.0[y % SIDE]) << u32::BITS
        });
        self.store.intern(Square::of(if is_later {
            self.tree.later_middle(&rows)
        } else {
            array::from_fn(|y| (rows[SIDE / 2 + y] >> (u32::BITS / 2)) as u32)
        }))
    }
}

/// The most that it takes to cut a board's leaves up, which cannot be interrupted. Each makes up to
/// 16 leaves of bytes and 4 nodes above them, of some 32 bytes each with their slots.
pub fn bytes_for_small_nodes(board: &Board) -> usize {
    let distinct_nodes = board
        .rule
        .tree()
        .map(|_| board.pattern.size().distinct_nodes);
    (distinct_nodes.unwrap_or(0.0) * 20.0 * 32.0) as usize
}
