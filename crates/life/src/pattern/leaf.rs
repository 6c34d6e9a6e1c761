//! The 16×16 squares at the bottom of a pattern's tree.

use std::array;
use std::hash::{Hash, Hasher};
use std::ops::Range;

use smallvec::SmallVec;

/// One bit of the state of 16×16 cells: a word for each row, its lowest bit on the left.
pub type Bitmap = [u16; Leaf::SIDE];

const BLANK: Bitmap = [0; Leaf::SIDE];

/// 16×16 cells, as one bitmap for each bit of their states.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Leaf {
    planes: SmallVec<Bitmap, 1>,
}

impl Leaf {
    pub const LEVEL: u8 = 4;
    pub const SIDE: usize = 1 << Self::LEVEL;

    /// The bitmaps, lowest bit of the state first. Blank ones at the end may be missing.
    pub fn planes(&self) -> &[Bitmap] {
        &self.planes
    }

    pub fn plane(&self, bit: usize) -> &Bitmap {
        self.planes.get(bit).unwrap_or(&BLANK)
    }

    pub fn plane_mut(&mut self, bit: usize) -> &mut Bitmap {
        if bit >= self.planes.len() {
            self.planes.resize(bit + 1, BLANK);
        }
        &mut self.planes[bit]
    }

    pub fn state(&self, x: usize, y: usize) -> u8 {
        let bits = self.planes.iter().rev().map(|plane| plane[y] >> x & 1);
        bits.fold(0, |state, bit| state << 1 | bit as u8)
    }

    /// The state of a cell, and how many cells from it to the right have that state.
    pub(super) fn run(&self, x: usize, y: usize) -> (u8, u64) {
        let alike = self.planes.iter().fold(u16::MAX, |alike, plane| {
            alike
                & if plane[y] >> x & 1 == 1 {
                    plane[y]
                } else {
                    !plane[y]
                }
        });
        (self.state(x, y), (alike >> x).trailing_ones().into())
    }

    /// Gives `state` to the cells of row `y` whose bits are set in `columns`.
    #[inline]
    pub fn set(&mut self, y: usize, columns: u16, state: u8) {
        let needed = state.bit_width() as usize;
        for bit in 0..needed.max(self.planes.len()) {
            let row = &mut self.plane_mut(bit)[y];
            *row = if state >> bit & 1 == 1 {
                *row | columns
            } else {
                *row & !columns
            };
        }
    }

    /// The cells in any state but 0.
    pub fn occupied(&self) -> Bitmap {
        self.planes
            .iter()
            .fold(BLANK, |all, plane| array::from_fn(|y| all[y] | plane[y]))
    }

    /// Bit by bit from the top, among the cells that have had the highest bits so far.
    pub(super) fn highest_state(&self) -> u8 {
        let mut leading = [u16::MAX; Self::SIDE];
        self.planes.iter().rev().fold(0, |state, plane| {
            let with_bit: Bitmap = array::from_fn(|y| leading[y] & plane[y]);
            if with_bit != BLANK {
                leading = with_bit;
            }
            state << 1 | u8::from(with_bit != BLANK)
        })
    }

    /// A state of the occupied cells in some rows and columns: bit by bit, that of most cells which
    /// have agreed so far. So any state that more than half of them have is the one.
    #[inline(never)]
    pub(super) fn prevailing_state(&self, rows: Range<usize>, columns: u16) -> u8 {
        let mut agreeing = self.occupied().map(|row| row & columns);
        let mut state = 0;
        for (bit, plane) in self.planes.iter().enumerate() {
            let lead = rows.clone().map(|y| {
                let count = |row: u16| (agreeing[y] & row).count_ones() as i32;
                count(plane[y]) - count(!plane[y])
            });
            let is_set = lead.sum::<i32>() > 0;
            let flip = if is_set { 0 } else { u16::MAX };
            agreeing = array::from_fn(|y| agreeing[y] & (plane[y] ^ flip));
            state |= u8::from(is_set) << bit;
        }
        state
    }

    /// Without blank bitmaps at the end, so that leaves with the same cells are equal.
    pub(super) fn trimmed(mut self) -> Self {
        while self.planes.last() == Some(&BLANK) {
            self.planes.pop();
        }
        self
    }

    pub(super) fn heap_bytes(&self) -> usize {
        if self.planes.spilled() {
            self.planes.capacity() * size_of::<Bitmap>()
        } else {
            0
        }
    }
}

/// Word by word: hashing bytes takes 128-bit products, which WebAssembly has no instruction for.
impl Hash for Leaf {
    fn hash<H: Hasher>(&self, state: &mut H) {
        for word in self.planes.iter().flat_map(words) {
            state.write_u64(word);
        }
    }
}

#[inline(always)]
pub(crate) fn words(bitmap: &Bitmap) -> [u64; 4] {
    bytemuck::cast(*bitmap)
}

impl FromIterator<Bitmap> for Leaf {
    fn from_iter<I: IntoIterator<Item = Bitmap>>(planes: I) -> Self {
        Self {
            planes: planes.into_iter().collect(),
        }
    }
}

/// The bits of `count` columns, from column `first` on.
pub(super) fn columns(first: usize, count: usize) -> u16 {
    (((1u32 << count) - 1) << first) as u16
}
