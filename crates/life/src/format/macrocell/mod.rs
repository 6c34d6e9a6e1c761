//! Macrocell: a quadtree with each distinct node on one line, quarters first.
//!
//! ```text
//! [M2]
//! #R B3/S23
//! .*$..*$***$      node 1: 8×8 cells, of level 3
//! 4 0 0 0 1        node 2: level 4, with node 1 in its south-east quarter
//! ```
//!
//! With more than two states the tree goes down to level 1, whose quarters are states. Our own
//! leaves are of level 4, so whatever is smaller is held as a [`Block`].

mod read;
mod write;

pub(super) use read::read;
pub(super) use write::write;

use smallvec::SmallVec;

use crate::Point;
use crate::pattern::Leaf;

/// The level of a two-state file's leaves, and of the largest block.
const BLOCK_LEVEL: u8 = 3;
const BLOCK_SIDE: usize = 1 << BLOCK_LEVEL;

/// The top-left cell of a root of this level. Golly's y grows upwards inside, hence the 1.
fn root_origin(level: u8) -> Point {
    let half = 1 << (level - 1);
    Point::new(-half, 1 - half)
}

/// Up to 8×8 cells: a word for each bit of their states, with a byte for each row, lowest first.
/// The last word is never 0.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Block(SmallVec<u64, 1>);

impl Block {
    fn from_planes(planes: impl Iterator<Item = u64>) -> Self {
        let mut planes: SmallVec<_, _> = planes.collect();
        while planes.last() == Some(&0) {
            planes.pop();
        }
        Self(planes)
    }

    fn from_state(state: u8) -> Self {
        Self::from_planes((0..state.bit_width()).map(|bit| u64::from(state >> bit & 1)))
    }

    /// The state of the top-left cell.
    fn state(&self) -> u8 {
        (self.0.iter().rev()).fold(0, |high, plane| high << 1 | *plane as u8 & 1)
    }

    fn plane(&self, bit: usize) -> u64 {
        self.0.get(bit).copied().unwrap_or(0)
    }

    /// For each bit of the states, that plane of four blocks.
    fn planes_of(quarters: [&Self; 4]) -> impl Iterator<Item = [u64; 4]> {
        let count = quarters.iter().map(|it| it.0.len()).max().unwrap_or(0);
        (0..count).map(move |bit| quarters.map(|quarter| quarter.plane(bit)))
    }

    /// How far each quarter of a block of this level is shifted.
    fn shifts(level: u8) -> [usize; 4] {
        let half = 1 << (level - 1);
        [0, half, half * BLOCK_SIDE, half * BLOCK_SIDE + half]
    }

    /// The block of this level that has these quarters.
    fn join(quarters: [&Self; 4], level: u8) -> Self {
        Self::from_planes(Self::planes_of(quarters).map(|planes| {
            let placed = planes.into_iter().zip(Self::shifts(level));
            placed.fold(0, |all, (plane, shift)| all | plane << shift)
        }))
    }

    /// The quarters of a block of this level.
    fn split(&self, level: u8) -> [Self; 4] {
        let half = 1 << (level - 1);
        let first = (0..half).fold(0, |rows, _| rows << BLOCK_SIDE | ((1 << half) - 1));
        Self::shifts(level)
            .map(|shift| Self::from_planes(self.0.iter().map(|plane| plane >> shift & first)))
    }

    fn join_into_leaf(quarters: [&Self; 4]) -> Leaf {
        let bitmaps = Self::planes_of(quarters).map(|planes| {
            let rows = planes.map(u64::to_le_bytes);
            std::array::from_fn(|y| {
                let (west, y) = (y / BLOCK_SIDE * 2, y % BLOCK_SIDE);
                u16::from_le_bytes([rows[west][y], rows[west + 1][y]])
            })
        });
        bitmaps.collect()
    }

    fn split_leaf(leaf: &Leaf) -> [Self; 4] {
        std::array::from_fn(|quarter| {
            Self::from_planes(leaf.planes().iter().map(|bitmap| {
                let rows = &bitmap[quarter / 2 * BLOCK_SIDE..];
                u64::from_le_bytes(std::array::from_fn(|y| rows[y].to_le_bytes()[quarter % 2]))
            }))
        })
    }
}
