//! What comes of reading a file, and how its cells go onto a grid.

use serde::{Deserialize, Serialize};

use super::Directions;
use crate::{Document, Grid, Point, Rect, Rule};

/// A file that has been read.
///
/// ```
/// let reading = life::format::read(b"B36/S23\n010\n001\n111", &mut |_| {})?;
/// assert_eq!(reading.document.board.rule.name(), Some("HighLife"));
/// assert!(reading.names_rule && !reading.names_grid);
/// # Ok::<(), life::format::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub document: Document,
    /// Sentences for the user, about anything in the file that was left out or looks wrong.
    pub warnings: Vec<String>,
    /// Whether the file gave the rule. If not, the board has Conway's.
    pub names_rule: bool,
    /// Whether the file's rule went on to a grid. If not, the board is unbounded.
    pub names_grid: bool,
    pub placement: Placement,
    pub directions: Directions,
}

/// What a file says of where its cells belong on a bounded grid.
///
/// ```
/// use life::format::{self, Placement};
/// use life::{Point, Rect};
///
/// let reading = format::read(b"0000\n0110", &mut |_| {})?;
/// assert_eq!(reading.placement, Placement::Framed(Rect::new(Point::ORIGIN, 4, 2)));
/// # Ok::<(), format::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Placement {
    /// It says no more than the cells' coordinates do.
    #[default]
    Plain,
    /// It is a picture, whose living and dead cells together fill this rectangle.
    Framed(Rect),
    /// It is a list, whose coordinates count from this cell.
    CountedFrom(Point),
}

impl Reading {
    /// Gives the board another rule and grid, with a warning if that drops cells. A picture moves
    /// into the grid with its frame, and a list counts from the grid's top-left cell. Any other
    /// pattern that sticks out of the grid goes to its middle.
    ///
    /// ```
    /// use life::Point;
    ///
    /// let mut reading = life::format::read(b"100\n000\n000", &mut |_| {})?;
    /// reading.set_rule("Life:P3,3".parse()?);
    /// assert_eq!(reading.document.board.pattern.state(Point::new(-1, -1)), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_rule(&mut self, rule: Rule) {
        self.move_into(rule.grid());
        let board = &mut self.document.board;
        let had = board.pattern.population();
        *board = board.with_rule(rule);
        let (dropped, rule) = (had - board.pattern.population(), &board.rule);
        if dropped.bits() > 0 {
            self.warnings.push(format!(
                "Cells that the states or the grid of {rule} cannot hold were dropped: \
                 {dropped} of them."
            ));
        }
    }

    pub(super) fn move_into(&mut self, grid: Grid) {
        let (area, pattern) = (grid.area(), &mut self.document.board.pattern);
        let Some(bounds) = pattern.bounds() else {
            return;
        };
        let fits = |it: Rect, by: Point| {
            area.encloses(Rect::new(it.top_left() + by, it.width(), it.height()))
        };
        let as_placed = match self.placement {
            Placement::Plain => None,
            Placement::Framed(frame) => {
                [Point::ORIGIN, frame_start(grid, frame) - frame.top_left()]
                    .into_iter()
                    .find(|&by| fits(frame, by))
            }
            Placement::CountedFrom(origin) => {
                Some(corner(grid) - origin).filter(|&by| fits(bounds, by))
            }
        };
        let shift = match as_placed {
            Some(shift) => shift,
            None if area.encloses(bounds) => Point::ORIGIN,
            None => -bounds.centre(),
        };
        *pattern = pattern.shifted(shift);
        self.placement = self.placement.shifted(shift);
        self.document.about.labels.retain_mut(|label| {
            label.cell = label.cell + shift;
            Rect::PLANE.contains(label.cell)
        });
    }
}

impl Placement {
    pub(super) fn shifted(self, by: Point) -> Self {
        match self {
            Self::Plain => self,
            Self::Framed(it) => {
                Self::Framed(Rect::new(it.top_left() + by, it.width(), it.height()))
            }
            Self::CountedFrom(origin) => Self::CountedFrom(origin + by),
        }
    }
}

/// A picture that spans the grid one way has usually just lost its trailing blanks the other way,
/// so it starts in the corner.
fn frame_start(grid: Grid, frame: Rect) -> Point {
    let area = grid.area();
    if frame.width() == area.width() || frame.height() == area.height() {
        corner(grid)
    } else {
        start_in(grid, (frame.width(), frame.height()))
    }
}

/// Where a body of this size starts if its file gives no position: in the middle of a bounded grid
/// that it fits, and otherwise in the corner.
pub(super) fn start_in(grid: Grid, (width, height): (i128, i128)) -> Point {
    let area = grid.area();
    if grid.is_bounded()
        && (1..=area.width()).contains(&width)
        && (1..=area.height()).contains(&height)
    {
        return Point::new(-(width / 2), -(height / 2));
    }
    corner(grid)
}

/// The grid's top-left cell, with 0 for an infinite side.
pub(super) fn corner(grid: Grid) -> Point {
    let area = grid.area();
    Point::new(
        grid.width().map_or(0, |_| area.left),
        grid.height().map_or(0, |_| area.top),
    )
}
