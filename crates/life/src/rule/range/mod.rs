//! Range rules: Larger than Life, and its higher-range outer-totalistic (HROT) extension.
//!
//! A cell adds up the living cells of a [`Shape`] that reaches up to 500 cells from it, and the
//! *sum* alone decides birth and survival. Dying cells fade as under a Generations rule.

mod shape;
mod spelling;

use std::ops::RangeInclusive;

pub use shape::Shape;
pub use spelling::RangeFault;
pub(super) use spelling::is_meant;

use super::{Condition, Family, Grid, Kind, Neighbourhood, Rule, WELL_KNOWN};

/// The sums that bring birth or survival: rising intervals, with gaps between them.
pub type Sums = [RangeInclusive<i32>];

/// What a range rule does to the true cells, on any grid.
///
/// ```
/// use life::rule::{Condition, RangeRule, Shape};
///
/// let bosco: RangeRule = "5,34,45,34,58".parse()?;
/// assert_eq!(bosco.to_string(), "R5,C0,M1,S34..58,B34..45,NM");
/// assert_eq!((bosco.range(), bosco.shape()), (5, Shape::Moore));
/// assert_eq!(bosco.sums(Condition::Birth), [34..=45]);
/// # Ok::<(), life::rule::RangeFault>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RangeRule {
    range: i32,
    states: u16,
    shape: Shape,
    /// The `M` field of a Larger than Life spelling. `None` if the rule was spelled as HROT.
    counts_middle: Option<bool>,
    birth: Vec<RangeInclusive<i32>>,
    survival: Vec<RangeInclusive<i32>>,
    /// The hexadecimal digits that spell out a custom or a weighted shape.
    digits: Vec<u8>,
    /// What a cell in each state counts for. If there are none, only state 1 counts.
    multipliers: Vec<u8>,
    /// Whether a shape that is spelled out asks to be shown on hexagons.
    asks_for_hexagons: bool,
}

impl RangeRule {
    const MAX_RANGE: i32 = 500;

    /// How far a cell looks along each axis.
    pub fn range(&self) -> i32 {
        self.range
    }

    pub fn states(&self) -> u16 {
        self.states
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn is_hexagonal(&self) -> bool {
        self.asks_for_hexagons || self.shape.is_hexagonal()
    }

    /// Whether some cell or state may count for other than 0 or 1.
    pub fn is_weighted(&self) -> bool {
        matches!(self.shape, Shape::Gaussian | Shape::Weighted)
    }

    /// What the cell at this offset counts for in the sum, which is 0 outside the shape.
    pub fn weight(&self, x: i32, y: i32) -> i32 {
        if x.abs().max(y.abs()) > self.range {
            0
        } else if (x, y) == (0, 0) && !self.is_weighted() {
            (self.counts_middle == Some(true)).into()
        } else {
            self.shape.weight(self.range, &self.digits, x, y)
        }
    }

    /// What the weight of a cell in this state is multiplied by.
    pub fn multiplier(&self, state: u8) -> i32 {
        let listed = self.multipliers.get(usize::from(state));
        listed.map_or((state == 1).into(), |&it| it.into())
    }

    /// Whether each state has a [multiplier](Self::multiplier) of its own.
    pub fn has_multipliers(&self) -> bool {
        !self.multipliers.is_empty()
    }

    /// The total of the negative weights, and that of the positive ones.
    fn totals(&self) -> (i32, i32) {
        let (negative, positive) = self.shape.totals(self.range, &self.digits);
        let middle = self.weight(0, 0) - self.shape.weight(self.range, &self.digits, 0, 0);
        (negative, positive + middle)
    }

    /// No cell has a sum outside this interval.
    pub fn possible_sums(&self) -> RangeInclusive<i32> {
        let most = self.multipliers.iter().max().map_or(1, |&it| it.into());
        let (negative, positive) = self.totals();
        negative * most..=positive * most
    }

    pub fn sums(&self, condition: Condition) -> &Sums {
        match condition {
            Condition::Birth => &self.birth,
            Condition::Survival => &self.survival,
        }
    }

    /// Whether a cell in this state, with this sum, is living in the next generation.
    pub fn lives(&self, state: u8, sum: i32) -> bool {
        let sums: &Sums = match state {
            0 => &self.birth,
            1 => &self.survival,
            _ => &[],
        };
        sums.iter().any(|interval| interval.contains(&sum))
    }

    /// Whether a plane whose cells are all in this state is living in the next generation.
    pub(super) fn fills_from(&self, state: u8) -> bool {
        let (negative, positive) = self.totals();
        self.lives(state, (negative + positive) * self.multiplier(state))
    }

    /// The same rule in its HROT spelling, which is the same for all spellings of it.
    fn as_hrot(&self) -> Self {
        let mut hrot = self.clone();
        hrot.counts_middle = None;
        let middle = self.weight(0, 0) - hrot.weight(0, 0);
        let greatest = *hrot.possible_sums().end();
        for sums in &mut hrot.survival {
            *sums = sums.start() - middle..=sums.end() - middle;
        }
        // A dead cell does not count itself, so a sum that needs the middle brings no birth.
        hrot.birth.retain_mut(|sums| {
            *sums = *sums.start()..=greatest.min(*sums.end());
            sums.start() <= sums.end()
        });
        hrot
    }

    /// What the rule is called, in any spelling, if it is well known.
    pub(super) fn name(&self) -> Option<&'static str> {
        let hrot = self.as_hrot();
        let is_same = |spelling: &str| spelling.parse().is_ok_and(|it: Self| it.as_hrot() == hrot);
        let known = WELL_KNOWN.iter().find(|known| is_same(known.spelling));
        known.map(|known| known.name)
    }

    /// As in Golly, each side of a bounded grid is finite and at least twice the range.
    pub(super) fn fitted(&self, grid: Grid) -> Grid {
        grid.with_sides_of_at_least(2 * self.range as u32)
    }
}

impl Rule {
    pub(super) fn of_range(rule: RangeRule) -> Self {
        Self {
            // Only the look of the cells goes by this: squares or hexagons.
            neighbourhood: match rule.is_hexagonal() {
                true => Neighbourhood::Hexagonal,
                false => Neighbourhood::Moore,
            },
            is_map: false,
            family: match rule.states {
                2 => Family::TwoState,
                _ => Family::Generations,
            },
            states: rule.states,
            grid: Grid::default(),
            kind: Kind::Range(rule.into()),
        }
    }

    /// `None` unless it is a range rule.
    pub fn as_range(&self) -> Option<&RangeRule> {
        match &self.kind {
            Kind::Range(rule) => Some(rule),
            _ => None,
        }
    }
}
