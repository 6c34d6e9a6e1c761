//! Where readers put their cells, and the limit on how many.
//!
//! A few bytes of text can stand for billions of cells, so the limit is on memory: each 16×16 leaf
//! is charged for as it is first touched, with the branches that can join it to the one before.

use super::{MAX_CELL_BYTES, ReadFault};
use crate::pattern::{Builder, Leaf};
use crate::{Pattern, Point};

const LEAF_BYTES: usize = 256;
const BRANCH_BYTES: usize = 64;

#[derive(Default)]
pub(super) struct Canvas {
    builder: Builder,
    bytes: usize,
    newest_leaf: Point,
}

impl Canvas {
    /// Gives `state` to the cells whose bits are set, the lowest bit at `start`.
    pub fn paint(&mut self, mut start: Point, mut cells: u64, state: u8) -> Result<(), ReadFault> {
        while cells != 0 {
            let (x, y) = (start.x as usize % Leaf::SIDE, start.y as usize % Leaf::SIDE);
            let columns = (cells << x) as u16;
            if columns != 0 {
                let leaves = self.builder.leaf_count();
                let leaf = self.builder.leaf_of(start);
                let planes = leaf.planes().len().max(1);
                leaf.set(y, columns, state);
                // A bitmap's room is doubled as the leaf grows.
                self.bytes += (leaf.planes().len() - planes) * 2 * size_of_val(leaf.plane(0));
                if self.builder.leaf_count() > leaves {
                    self.charge_for_leaf(start);
                }
                if self.bytes > MAX_CELL_BYTES {
                    return Err(ReadFault::TooManyCells);
                }
            }
            cells >>= Leaf::SIDE - x;
            start.x += (Leaf::SIDE - x) as i128;
        }
        Ok(())
    }

    fn charge_for_leaf(&mut self, cell: Point) {
        let step = cell - self.newest_leaf;
        let leaves_apart = (step.x.abs() | step.y.abs()) >> Leaf::LEVEL;
        let branches = (leaves_apart | 1).ilog2() as usize + 1;
        self.bytes += LEAF_BYTES + branches * BRANCH_BYTES;
        self.newest_leaf = cell;
    }

    /// Gives `state` to `length` cells, from `start` to the right.
    pub fn fill(&mut self, start: Point, length: u64, state: u8) -> Result<(), ReadFault> {
        if length > (MAX_CELL_BYTES / (LEAF_BYTES + BRANCH_BYTES) * Leaf::SIDE) as u64 {
            return Err(ReadFault::TooManyCells);
        }
        (0..length).step_by(64).try_for_each(|done| {
            let cells = u64::MAX >> (64 - (length - done).min(64));
            self.paint(start + Point::new(done.into(), 0), cells, state)
        })
    }

    /// Sets a row of cells, from `start` to the right, to state 1 where they are true.
    pub fn row(
        &mut self,
        mut start: Point,
        living: impl Iterator<Item = bool>,
    ) -> Result<(), ReadFault> {
        let (mut cells, mut width) = (0, 0);
        for is_living in living {
            cells |= u64::from(is_living) << width;
            width += 1;
            if width == 64 {
                self.paint(start, cells, 1)?;
                start.x += 64;
                (cells, width) = (0, 0);
            }
        }
        self.paint(start, cells, 1)
    }

    pub fn into_pattern(self) -> Pattern {
        self.builder.build()
    }
}
