//! Places on the plane. x grows to the right and y downwards.

use std::ops::{Add, Neg, Sub};

use serde::{Deserialize, Serialize};

/// A count of steps from the start.
pub type Generation = u128;

/// The last generation that can be reached: 2^120.
pub const MAX_GENERATION: Generation = 1 << 120;

/// How far from the origin a cell may lie: 2^120. Sums of a few coordinates still fit an `i128`.
pub const MAX_COORDINATE: i128 = 1 << 120;

/// The position of a cell, or the distance between two.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct Point {
    pub x: i128,
    pub y: i128,
}

impl Point {
    pub const ORIGIN: Self = Self::new(0, 0);

    pub const fn new(x: i128, y: i128) -> Self {
        Self { x, y }
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Neg for Point {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

/// A rectangle of cells. It holds `left` and `top`, and stops before `right` and `bottom`.
///
/// ```
/// use life::{Point, Rect};
///
/// let area = Rect::new(Point::new(-1, -1), 3, 2);
/// assert!(area.contains(Point::new(1, 0)));
/// assert!(!area.contains(Point::new(1, 1)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rect {
    pub left: i128,
    pub top: i128,
    pub right: i128,
    pub bottom: i128,
}

impl Rect {
    /// Every cell within [`MAX_COORDINATE`] of the origin.
    pub const PLANE: Self = Self::new(Point::ORIGIN, 1, 1).grown(MAX_COORDINATE);

    pub const fn new(top_left: Point, width: i128, height: i128) -> Self {
        Self {
            left: top_left.x,
            top: top_left.y,
            right: top_left.x + width,
            bottom: top_left.y + height,
        }
    }

    /// The smallest rectangle that holds both cells.
    pub fn spanning(a: Point, b: Point) -> Self {
        Self::new(a, 1, 1).union(Self::new(b, 1, 1))
    }

    pub const fn top_left(self) -> Point {
        Point::new(self.left, self.top)
    }

    pub const fn width(self) -> i128 {
        self.right - self.left
    }

    pub const fn height(self) -> i128 {
        self.bottom - self.top
    }

    /// The middle cell; of two, the one further right or down.
    pub const fn centre(self) -> Point {
        Point::new(self.left + self.width() / 2, self.top + self.height() / 2)
    }

    pub fn contains(self, cell: Point) -> bool {
        (self.left..self.right).contains(&cell.x) && (self.top..self.bottom).contains(&cell.y)
    }

    pub fn encloses(self, other: Self) -> bool {
        self.union(other) == self
    }

    /// The cells in both, if there are any.
    pub fn intersection(self, other: Self) -> Option<Self> {
        let shared = Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };
        (shared.left < shared.right && shared.top < shared.bottom).then_some(shared)
    }

    /// The smallest rectangle that encloses both.
    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// With `margin` more cells on every side.
    pub const fn grown(self, margin: i128) -> Self {
        Self {
            left: self.left - margin,
            top: self.top - margin,
            right: self.right + margin,
            bottom: self.bottom + margin,
        }
    }

    pub fn shifted(self, by: Point) -> Self {
        Self::new(self.top_left() + by, self.width(), self.height())
    }

    /// Every cell, row by row.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.top..self.bottom)
            .flat_map(move |y| (self.left..self.right).map(move |x| Point::new(x, y)))
    }
}

/// A window on the plane, as a raster of samples. Each sample is a square of 2^`scale` cells a
/// side, so at scale 0 it is one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// The first cell of the first sample.
    pub top_left: Point,
    pub columns: u32,
    pub rows: u32,
    /// At most [`View::MAX_SCALE`].
    pub scale: u8,
}

impl View {
    /// At this scale the whole plane is 256 samples wide.
    pub const MAX_SCALE: u8 = 113;

    /// Of all of `area`, at the nearest scale that takes at most so many samples along a side.
    pub fn of(area: Rect, most_samples: u32) -> Self {
        let samples = |cells: i128, scale: u8| ((cells - 1) >> scale) + 1;
        let fits =
            |&scale: &u8| samples(area.width().max(area.height()), scale) <= most_samples.into();
        let scale = (0..Self::MAX_SCALE).find(fits).unwrap_or(Self::MAX_SCALE);
        let clamped = |cells| samples(cells, scale).min(most_samples.into()) as u32;
        Self {
            top_left: area.top_left(),
            columns: clamped(area.width()),
            rows: clamped(area.height()),
            scale,
        }
    }

    /// The cells that the samples cover.
    pub fn area(self) -> Rect {
        let cells = |samples: u32| i128::from(samples) << self.scale;
        Rect::new(self.top_left, cells(self.columns), cells(self.rows))
    }
}
