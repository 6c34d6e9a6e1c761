//! Where readers put their cells, and the limits on how many.
//!
//! Cells gather in a batch of loose leaves. A full batch joins the tree, where equal squares are
//! shared and the memory that they really take can be measured. A long run joins it at once, as a
//! tree of its own, so that it costs what its text does and not what its cells do.

use std::mem;

use super::{MAX_CELL_BYTES, MAX_LISTED_CELLS, ReadFault};
use crate::pattern::{Blend, Builder, Leaf, Node};
use crate::{Pattern, Point, Rect};

/// The most nodes that a batch may add to the tree.
const BATCH_NODES: u32 = 500_000;

/// From this many cells on, a run is quicker to add as a tree than leaf by leaf.
const LONG_RUN: u64 = 8192;

pub(super) struct Canvas {
    tree: Pattern,
    batch: Builder,
    /// An estimate: each leaf, and the branches that join it to the one before.
    batch_nodes: u32,
    newest_leaf: Point,
    cells: u64,
    bytes_at_start: usize,
}

impl Canvas {
    pub fn new() -> Self {
        Self {
            tree: Pattern::EMPTY,
            batch: Builder::default(),
            batch_nodes: 0,
            newest_leaf: Point::ORIGIN,
            cells: 0,
            bytes_at_start: Node::bytes_in_use(),
        }
    }

    /// Gives `state` to the cells whose bits are set, the lowest bit at `start`.
    #[inline(never)]
    pub fn paint(&mut self, mut start: Point, mut cells: u64, state: u8) -> Result<(), ReadFault> {
        self.count_cells(cells.count_ones().into())?;
        while cells != 0 {
            let (x, y) = (start.x as usize % Leaf::SIDE, start.y as usize % Leaf::SIDE);
            let columns = (cells << x) as u16;
            if columns != 0 {
                let leaves = self.batch.leaf_count();
                self.batch.leaf_of(start).set(y, columns, state);
                if self.batch.leaf_count() > leaves {
                    self.count_leaf(start)?;
                }
            }
            cells >>= Leaf::SIDE - x;
            start.x += (Leaf::SIDE - x) as i128;
        }
        Ok(())
    }

    fn count_cells(&mut self, cells: u64) -> Result<(), ReadFault> {
        self.cells += cells;
        let fits = self.cells <= MAX_LISTED_CELLS;
        fits.then_some(()).ok_or(ReadFault::TooManyCells)
    }

    fn check_memory(&self) -> Result<(), ReadFault> {
        let fits = Node::bytes_in_use() - self.bytes_at_start <= MAX_CELL_BYTES;
        fits.then_some(()).ok_or(ReadFault::TooMuchMemory)
    }

    fn count_leaf(&mut self, cell: Point) -> Result<(), ReadFault> {
        let step = cell - mem::replace(&mut self.newest_leaf, cell);
        let leaves_apart = (step.x.abs() | step.y.abs()) >> Leaf::LEVEL;
        self.batch_nodes += 2 + (leaves_apart | 1).ilog2();
        if self.batch_nodes > BATCH_NODES {
            self.join_batch();
            self.check_memory()?;
        }
        Ok(())
    }

    fn join_batch(&mut self) {
        let batch = mem::take(&mut self.batch).build();
        self.batch_nodes = 0;
        self.join(batch);
    }

    fn join(&mut self, cells: Pattern) {
        self.tree = if self.tree.is_empty() {
            cells
        } else {
            self.tree.blend(&cells, Blend::Add)
        };
    }

    /// Gives `state` to `length` cells, from `start` to the right.
    pub fn fill(&mut self, start: Point, length: u64, state: u8) -> Result<(), ReadFault> {
        if length >= LONG_RUN {
            self.count_cells(length)?;
            self.join(Pattern::filled(Rect::new(start, length.into(), 1), state));
            return self.check_memory();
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

    pub fn into_pattern(mut self) -> Pattern {
        self.join_batch();
        self.tree
    }
}
