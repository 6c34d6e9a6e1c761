//! Turning and flipping.

use std::array;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Bitmap, Leaf, Pattern, rebuilt};
use crate::{Point, Rect};

/// One of the eight symmetries of a square, about the cell at the origin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Orientation {
    /// Done before the flips.
    swap_axes: bool,
    flip_x: bool,
    flip_y: bool,
}

impl Orientation {
    pub const CLOCKWISE: Self = Self::from_bits(0b011);
    pub const ANTICLOCKWISE: Self = Self::from_bits(0b101);
    /// Swaps left and right.
    pub const FLIP_X: Self = Self::from_bits(0b010);
    /// Swaps top and bottom.
    pub const FLIP_Y: Self = Self::from_bits(0b100);

    const fn from_bits(bits: u8) -> Self {
        Self {
            swap_axes: bits & 1 != 0,
            flip_x: bits & 2 != 0,
            flip_y: bits & 4 != 0,
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self::from_bits)
    }

    pub fn point(self, Point { x, y }: Point) -> Point {
        let (x, y) = if self.swap_axes { (y, x) } else { (x, y) };
        Point::new(
            if self.flip_x { -x } else { x },
            if self.flip_y { -y } else { y },
        )
    }

    pub fn rect(self, area: Rect) -> Rect {
        let last = Point::new(area.right - 1, area.bottom - 1);
        Rect::spanning(self.point(area.top_left()), self.point(last))
    }

    /// Where `area` lies when it is turned or flipped on the spot. Four turns bring it back.
    pub fn in_place(self, area: Rect) -> Rect {
        let turned = self.rect(area);
        turned.shifted(area.centre() - turned.centre())
    }

    /// The quarter that ends up in each place.
    fn quarters(self) -> [usize; 4] {
        array::from_fn(|place| {
            let (x, y) = (
                (place % 2) ^ usize::from(self.flip_x),
                (place / 2) ^ usize::from(self.flip_y),
            );
            if self.swap_axes { x * 2 + y } else { y * 2 + x }
        })
    }

    fn bitmap(self, mut rows: Bitmap) -> Bitmap {
        if self.swap_axes {
            rows = transposed(rows);
        }
        if self.flip_x {
            rows = rows.map(u16::reverse_bits);
        }
        if self.flip_y {
            rows.reverse();
        }
        rows
    }
}

/// Swaps the NE and SW quarters of the square, then those of each quarter, and so on down.
fn transposed(mut rows: Bitmap) -> Bitmap {
    for (side, west) in [(8, 0x00ff), (4, 0x0f0f), (2, 0x3333), (1, 0x5555)] {
        for y in (0..Leaf::SIDE).filter(|y| y & side == 0) {
            let differing = (rows[y] >> side ^ rows[y + side]) & west;
            rows[y] ^= differing << side;
            rows[y + side] ^= differing;
        }
    }
    rows
}

impl Pattern {
    /// ```
    /// use life::{Pattern, Point, pattern::Orientation};
    ///
    /// let turned = Pattern::from_picture("OO O. O.").oriented(Orientation::CLOCKWISE);
    /// assert_eq!(turned.shifted(Point::new(2, 0)), Pattern::from_picture("OOO ..O"));
    /// ```
    pub fn oriented(&self, orientation: Orientation) -> Self {
        let change = |leaf: &Leaf| {
            leaf.planes()
                .iter()
                .map(|&plane| orientation.bitmap(plane))
                .collect()
        };
        let root = rebuilt(
            &self.root,
            &change,
            orientation.quarters(),
            &mut FxHashMap::default(),
        );
        Self::from_tree(root, self.level, orientation.rect(self.square()).top_left())
    }
}
