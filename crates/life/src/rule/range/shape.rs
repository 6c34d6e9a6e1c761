//! The neighbourhoods of range rules. Some of them, at range 2:
//!
//! ```text
//!  M       N       C       B       #       H       3
//!  OOOOO   ..O..   .OOO.   .O.O.   .O.O.   OOO..   ..O..
//!  OOOOO   .OOO.   OOOOO   O.O.O   OOOOO   OOOO.   ..O..
//!  OOOOO   OOOOO   OOOOO   .O.O.   .O.O.   OOOOO   OOO..
//!  OOOOO   .OOO.   OOOOO   O.O.O   OOOOO   .OOOO   ...O.
//!  OOOOO   ..O..   .OOO.   .O.O.   .O.O.   ..OOO   ....O
//! ```

/// Which cells within its range a cell counts. Each has the letter that follows `N` in a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Shape {
    Moore = b'M',
    VonNeumann = b'N',
    /// Nearer than the range and a half.
    Circle = b'C',
    /// No further than the range.
    Euclidean = b'2',
    /// The squares of a chessboard that differ in colour from the middle one.
    Checkerboard = b'B',
    /// Those that have its colour.
    AlignedCheckerboard = b'D',
    Cross = b'+',
    Saltire = b'X',
    Star = b'*',
    Hash = b'#',
    Hexagon = b'H',
    Asterisk = b'A',
    Tripod = b'3',
    /// All cells, with weights that fall away from the middle.
    Gaussian = b'G',
    /// Spelled out with a bit for each cell but the middle one.
    Custom = b'@',
    /// Spelled out with one or two digits for each cell, whose top bit is the sign.
    Weighted = b'W',
}

impl Shape {
    pub const ALL: [Self; 16] = [
        Self::Moore,
        Self::VonNeumann,
        Self::Circle,
        Self::Euclidean,
        Self::Checkerboard,
        Self::AlignedCheckerboard,
        Self::Cross,
        Self::Saltire,
        Self::Star,
        Self::Hash,
        Self::Hexagon,
        Self::Asterisk,
        Self::Tripod,
        Self::Gaussian,
        Self::Custom,
        Self::Weighted,
    ];

    pub fn letter(self) -> char {
        (self as u8).into()
    }

    pub(super) fn is_hexagonal(self) -> bool {
        matches!(self, Self::Hexagon | Self::Asterisk | Self::Tripod)
    }

    /// The weight at an offset within range `r`. The middle is taken as the shape's own outline has
    /// it, whether or not a rule counts it.
    pub(super) fn weight(self, r: i32, digits: &[u8], x: i32, y: i32) -> i32 {
        let (cells, place) = (cells(r) as usize, ((y + r) * (2 * r + 1) + x + r) as usize);
        let (is_on_axis, is_on_diagonal) = (x == 0 || y == 0, x.abs() == y.abs());
        let is_inside = match self {
            Self::Moore => true,
            Self::VonNeumann => x.abs() + y.abs() <= r,
            Self::Circle | Self::Euclidean => x * x + y * y <= self.squared_radius(r),
            Self::Checkerboard => (x + y) % 2 != 0,
            Self::AlignedCheckerboard => (x + y) % 2 == 0,
            Self::Cross => is_on_axis,
            Self::Saltire => is_on_diagonal,
            Self::Star => is_on_axis || is_on_diagonal,
            Self::Hash => x.abs() == 1 || y.abs() == 1,
            Self::Hexagon => (x - y).abs() <= r,
            Self::Asterisk => is_on_axis || x == y,
            Self::Tripod => is_on_axis && x + y <= 0 || x == y && x > 0,
            Self::Gaussian => return (r + 1 - x.abs()) * (r + 1 - y.abs()),
            Self::Custom => {
                let bit = place - usize::from(place > cells / 2);
                place != cells / 2 && digits[bit / 4] & 8 >> (bit % 4) != 0
            }
            Self::Weighted => {
                let (high, size) = if digits.len() == cells {
                    (digits[place], digits[place] & 7)
                } else {
                    let high = digits[2 * place];
                    (high, (high & 7) << 4 | digits[2 * place + 1])
                };
                return i32::from(size) * if high < 8 { 1 } else { -1 };
            }
        };
        is_inside.into()
    }

    /// The total of the negative [weights](Self::weight), and that of the positive ones. They are
    /// needed whenever a rule is asked if it has B0, so the large shapes have formulas.
    pub(super) fn totals(self, r: i32, digits: &[u8]) -> (i32, i32) {
        let (mut negative, mut positive) = (0, 0);
        match self {
            Self::Moore => positive = cells(r),
            Self::VonNeumann => positive = 2 * r * (r + 1) + 1,
            Self::Checkerboard => positive = cells(r) / 2,
            Self::AlignedCheckerboard => positive = cells(r) / 2 + 1,
            Self::Cross | Self::Saltire => positive = 4 * r + 1,
            Self::Star => positive = 8 * r + 1,
            Self::Hash => positive = 8 * r,
            Self::Hexagon => positive = 3 * r * (r + 1) + 1,
            Self::Asterisk => positive = 6 * r + 1,
            Self::Tripod => positive = 3 * r + 1,
            Self::Gaussian => positive = (r + 1).pow(4),
            Self::Circle | Self::Euclidean => {
                for y in -r..=r {
                    positive += 2 * f64::from(self.squared_radius(r) - y * y).sqrt() as i32 + 1;
                }
            }
            Self::Custom | Self::Weighted => {
                for place in 0..cells(r) {
                    let (x, y) = (place % (2 * r + 1) - r, place / (2 * r + 1) - r);
                    let weight = self.weight(r, digits, x, y);
                    (negative, positive) = (negative + weight.min(0), positive + weight.max(0));
                }
            }
        }
        (negative, positive)
    }

    fn squared_radius(self, r: i32) -> i32 {
        r * r + if self == Self::Circle { r } else { 0 }
    }
}

/// How many cells lie within range `r`, with the middle one.
pub(super) fn cells(r: i32) -> i32 {
    (2 * r + 1) * (2 * r + 1)
}
