//! The squares at the bottom of HashLife's tree, which are of one of two kinds.
//!
//! Under a rule table they are [small squares of bytes](ByteLeaves). Under any other rule they are
//! a pattern's own leaves, [in bit planes](PlaneLeaves). The levels above are the same for both.

use std::convert::identity;
use std::rc::Rc;

use super::byte_leaves::ByteLeaves;
use super::marks::Marks;
use super::plane_leaves::PlaneLeaves;
use super::table::Id;
use crate::Generation;
use crate::kernel::Kernel;
use crate::pattern::Leaf;

pub enum Leaves {
    Planes(PlaneLeaves),
    Bytes(ByteLeaves),
}

impl Leaves {
    pub fn new(kernel: Rc<Kernel>, parity: Generation) -> Self {
        match kernel.flat_tree() {
            Some(tree) => Self::Bytes(ByteLeaves::new(tree)),
            None => Self::Planes(PlaneLeaves::new(kernel, parity)),
        }
    }

    /// A leaf has 2 to this power cells a side.
    pub fn level(&self) -> u8 {
        match self {
            Self::Planes(_) => Leaf::LEVEL,
            Self::Bytes(_) => ByteLeaves::LEVEL,
        }
    }

    /// A node of four leaves sees 2 to this power generations on.
    pub fn lowest_exponent(&self) -> u8 {
        self.level() - 1
    }

    /// The fuel that a base case takes.
    #[inline(always)]
    pub fn fuel(&self) -> i64 {
        match self {
            Self::Planes(leaves) => leaves.fuel,
            Self::Bytes(_) => ByteLeaves::FUEL,
        }
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Planes(leaves) => leaves.len(),
            Self::Bytes(leaves) => leaves.store.len(),
        }
    }

    pub fn bytes(&self) -> usize {
        match self {
            Self::Planes(leaves) => leaves.bytes(),
            Self::Bytes(leaves) => leaves.store.bytes(),
        }
    }

    /// The leaf whose top left is at `corner` in a pattern's leaf.
    pub fn add(&mut self, source: &Leaf, corner: (usize, usize)) -> Id {
        match self {
            Self::Planes(leaves) => leaves.add(source),
            Self::Bytes(leaves) => leaves.add(source, corner),
        }
    }

    /// The reverse of [`add`](Self::add).
    pub fn draw(&self, id: Id, corner: (usize, usize), target: &mut Leaf) {
        match self {
            Self::Planes(leaves) => *target = leaves.get(id),
            Self::Bytes(leaves) => leaves.draw(id, corner, target),
        }
    }

    /// Keeps the marked leaves.
    pub fn sweep(&mut self, marks: &Marks, refill: bool) {
        match self {
            Self::Planes(leaves) => leaves.sweep(marks, refill),
            Self::Bytes(leaves) => leaves.store.sweep(marks, refill, identity),
        }
    }

    /// The middle of four leaves, 2^`exponent` generations on; `None` is now.
    #[inline(always)]
    pub fn middle(&mut self, square: [Id; 4], exponent: Option<u8>) -> Id {
        match self {
            Self::Planes(leaves) => leaves.middle(square, exponent),
            Self::Bytes(leaves) => leaves.middle(square, exponent.is_some()),
        }
    }

    /// For StreamLife, which runs no rule table.
    pub fn planes(&mut self) -> &mut PlaneLeaves {
        match self {
            Self::Planes(leaves) => leaves,
            Self::Bytes(_) => unreachable!("only a rule table has leaves of bytes"),
        }
    }
}
