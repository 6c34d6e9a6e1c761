//! Four nodes that lie in a square, as the key by which their parent is found.
//!
//! A square is two words, so it stays in registers. An array of four ids would be written to memory
//! in quarters and read back in halves, and a CPU cannot forward such writes to such a read.

use super::table::{Id, hash};

/// Each half holds its western node in the low bits, and its eastern one in the high bits.
#[derive(Clone, Copy)]
pub struct Square {
    north: u64,
    south: u64,
}

impl Square {
    /// From NW, NE, SW and SE.
    #[inline(always)]
    pub fn of([nw, ne, sw, se]: [Id; 4]) -> Self {
        Self {
            north: u64::from(nw) | u64::from(ne) << Id::BITS,
            south: u64::from(sw) | u64::from(se) << Id::BITS,
        }
    }

    #[inline(always)]
    pub fn parts(self) -> [Id; 4] {
        [
            self.north,
            self.north >> Id::BITS,
            self.south,
            self.south >> Id::BITS,
        ]
        .map(|it| it as Id)
    }

    #[inline(always)]
    pub fn is(self, other: Self) -> bool {
        (self.north ^ other.north) | (self.south ^ other.south) == 0
    }

    #[inline(always)]
    pub fn hash(self) -> u32 {
        hash([self.north, self.south])
    }

    /// Of four squares that themselves lie in a square, the five that overlap them: to the north,
    /// to the west, in the middle, to the east and to the south.
    #[inline(always)]
    pub fn between([nw, ne, sw, se]: [Self; 4]) -> [Self; 5] {
        let (north, south) = (nw.beside(ne), sw.beside(se));
        [north, nw.above(sw), north.above(south), ne.above(se), south]
    }

    /// The square that overlaps this one and the one to its east by half each.
    #[inline(always)]
    fn beside(self, east: Self) -> Self {
        Self {
            north: self.north >> Id::BITS | east.north << Id::BITS,
            south: self.south >> Id::BITS | east.south << Id::BITS,
        }
    }

    /// The square that overlaps this one and the one to its south by half each.
    #[inline(always)]
    fn above(self, south: Self) -> Self {
        Self {
            north: self.south,
            south: south.north,
        }
    }
}
