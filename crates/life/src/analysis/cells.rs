//! Small patterns as lists of cells.

use serde::{Deserialize, Serialize};

use crate::pattern::Orientation;
use crate::{Board, Pattern, Point, Rect};

/// Cells and their states, in reading order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Cells(Vec<(Point, u8)>);

impl Cells {
    pub fn of(pattern: &Pattern) -> Self {
        Self(pattern.cells().collect())
    }

    /// For cells that are in order already. Unlike `collect`, it keeps the code for sorting out of
    /// the page's download.
    pub fn in_reading_order(cells: Vec<(Point, u8)>) -> Self {
        Self(cells)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Point, u8)> {
        self.0.iter().copied()
    }

    pub fn shifted(&self, by: Point) -> impl Iterator<Item = (Point, u8)> {
        self.iter().map(move |(cell, state)| (cell + by, state))
    }

    pub fn contains(&self, cell: Point) -> bool {
        self.iter().any(|(own, _)| own == cell)
    }

    pub fn bounds(&self) -> Rect {
        let squares = self.iter().map(|(cell, _)| Rect::new(cell, 1, 1));
        squares.reduce(Rect::union).unwrap_or_default()
    }

    /// With the top-left corner of their bounds at the origin.
    pub fn at_origin(&self) -> Self {
        Self(self.shifted(-self.bounds().top_left()).collect())
    }

    /// Turned or reflected, and at the origin.
    pub fn oriented(&self, orientation: Orientation) -> Self {
        let turned = (self.iter()).map(|(cell, state)| (orientation.point(cell), state));
        turned.collect::<Self>().at_origin()
    }

    /// Whether these are the other's cells, but for place, turn and reflection.
    pub fn is_congruent_to(&self, other: &Self) -> bool {
        self.len() == other.len() && {
            let other = other.at_origin();
            Orientation::all().any(|orientation| self.oriented(orientation) == other)
        }
    }

    pub fn pattern(&self) -> Pattern {
        self.iter().collect()
    }

    /// These cells alone, under the rule and at the generation of `board`.
    pub fn alone_on(&self, board: &Board) -> Board {
        Board {
            pattern: self.pattern(),
            ..board.clone()
        }
    }

    pub fn picture(&self) -> Picture {
        let bounds = self.bounds();
        let cells = self.shifted(-bounds.top_left());
        Picture {
            width: bounds.width() as u32,
            height: bounds.height() as u32,
            cells: cells.map(|(at, _)| (at.x as u32, at.y as u32)).collect(),
        }
    }
}

impl FromIterator<(Point, u8)> for Cells {
    fn from_iter<I: IntoIterator<Item = (Point, u8)>>(cells: I) -> Self {
        let mut cells = Vec::from_iter(cells);
        cells.sort_unstable_by_key(|&(cell, _)| (cell.y, cell.x));
        Self(cells)
    }
}

/// The cells of a thumbnail.
///
/// ```
/// let blinker = life::analysis::Entry { cells: "3o".into(), ..Default::default() }.picture();
/// assert_eq!((blinker.width, blinker.height), (3, 1));
/// assert_eq!(blinker.cells, [(0, 0), (1, 0), (2, 0)]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    /// The x and y of each cell that is not empty, from the top-left corner, in reading order.
    pub cells: Vec<(u32, u32)>,
}

/// A cell and the eight round it, each with its bit in an entry of a rule's table.
pub(super) fn block(centre: Point) -> impl Iterator<Item = (Point, usize)> {
    (0..9).map(move |i| (centre + Point::new(i % 3 - 1, i / 3 - 1), 256 >> i))
}
