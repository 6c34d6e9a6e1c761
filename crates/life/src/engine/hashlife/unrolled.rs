//! HashLife on a bounded grid, by laying the grid out on the plane.
//!
//! A torus or a tube behaves as the plane does when it is covered with copies of the grid. Each
//! step so makes one square of that plane, works out its result, and cuts the grid out again.
//! Copies share their nodes, so a square can hold very many.
//!
//! ```text
//!  ┌───────────────┐
//!  │ ·   ·   ·   · │
//!  │   ┌───────┐   │
//!  │ · │ ·  [·]│ · │    the square, its result, and the grid
//!  │   └───────┘   │
//!  └───────────────┘
//! ```
//!
//! Every grid is simply the plane for as long as no cell can reach its edge. On one that has no such
//! copies, steps are no longer than that, and at the edge itself [`next_generation`] takes over.

use super::HashLife;
use super::pace::Pace;
use super::universe::Effort;
use crate::engine::{Advance, Engine, OverBudget, PATTERN_NODE_BYTES, is_rim_too_full};
use crate::pattern::{Blend, Node};
use crate::rule::Topology;
use crate::{Board, Generation, Grid, Pattern, Point, Rect, Rule, next_generation};

/// The engine for tubes and for vast grids with little on them.
///
/// ```
/// use life::engine::{Engine, Unrolled};
/// use life::{Board, Pattern, Point};
///
/// let pattern = Pattern::from_picture(".O. ..O OOO");
/// let glider = Board { pattern, rule: "B3/S23:T0,100".parse()?, generation: 0 };
/// let mut engine = Unrolled::new(&glider.rule);
/// engine.load(&glider, usize::MAX).unwrap();
/// engine.advance(4_000_000_000, u32::MAX, usize::MAX).unwrap();
/// assert_eq!(engine.snapshot(), glider.pattern.shifted(Point::new(1_000_000_000, 0)));
/// # Ok::<(), life::rule::RuleError>(())
/// ```
pub struct Unrolled {
    hashlife: HashLife,
    board: Board,
    pace: Pace,
    /// The exponent of the step whose square HashLife holds.
    in_hand: Option<u8>,
    /// Steps of a higher exponent have been found to need too many copies.
    ceiling: u8,
    /// An earlier board that later ones are compared with, and the steps taken since the load.
    landmark: Board,
    steps: u64,
}

/// The fuel for making a node of a pattern, or for going through one.
const NODE_FUEL: u64 = 10;

/// Making copies cannot be interrupted, so they may have at most this many nodes.
const MOST_NODES: usize = 1 << 18;

/// A square for a longer step could have a higher level than a pattern can.
const HIGHEST_EXPONENT: u8 = 112;

/// Stands for an infinite side. It lies beyond any cell that a run can make.
const FAR: i128 = 1 << 122;

impl Unrolled {
    /// With an empty board.
    pub fn new(rule: &Rule) -> Self {
        Self {
            hashlife: HashLife::new(rule),
            board: Board::default(),
            pace: Pace::default(),
            in_hand: None,
            ceiling: HIGHEST_EXPONENT,
            landmark: Board::default(),
            steps: 0,
        }
    }

    /// Gives HashLife the square for a step of at most 2^`exponent` generations, or takes two
    /// generations at the edge, or lowers the ceiling.
    fn begin_step(&mut self, bounds: Rect, mut exponent: u8) -> Result<(), OverBudget> {
        let grid = self.board.rule.grid();
        let mut focus = bounds.grown(1 << exponent);
        let clearance = clearance(bounds, area(grid));
        let is_plain_torus = grid.topology() == Topology::Torus && !grid.is_shifted();
        let has_copies = is_plain_torus && clearance < 1 << exponent;
        if has_copies {
            focus = with_sides_of(grid, focus);
        } else if clearance >= 2 {
            exponent = exponent.min(clearance.ilog2() as u8);
        } else {
            return self.step_at_edge();
        }
        // The result holds the focus although the centre is rounded, which keeps nodes on one
        // lattice from step to step.
        let extent = focus.width().max(focus.height()).max(16 + (1 << exponent));
        let level = (extent as u128).next_power_of_two().ilog2() as u8 + 2;
        let round = |place: i128| (place + (1 << (level - 4))) >> (level - 3) << (level - 3);
        let centre = Point::new(round(focus.centre().x), round(focus.centre().y));
        let square = Rect::new(centre, 0, 0).grown(1 << (level - 1));
        let cover = if has_copies {
            self.copies(square)
        } else {
            Some(self.board.pattern.clone())
        };
        match cover {
            Some(cover) => {
                self.hashlife.universe.import_square(&cover, centre, level);
                self.in_hand = Some(exponent);
                self.charge(exponent, 4 * self.hashlife.universe.imported);
            }
            None if 1 << exponent > extent / 4 && exponent > 2 => self.ceiling = exponent - 2,
            None => return Err(OverBudget),
        }
        Ok(())
    }

    /// Copies of the board that cover `square`, unless they have too many nodes.
    fn copies(&mut self, square: Rect) -> Option<Pattern> {
        let grid = self.board.rule.grid();
        let room = self.hashlife.budget.saturating_sub(self.bytes());
        let limit = Node::bytes_in_use() + (room / 8).min(MOST_NODES * PATTERN_NODE_BYTES);
        let mut cover = self.board.pattern.clone();
        for (size, unit) in [
            (grid.width(), Point::new(1, 0)),
            (grid.height(), Point::new(0, 1)),
        ] {
            let Some(size) = size.map(i128::from) else {
                continue;
            };
            let along = |distance: i128| Point::new(unit.x * distance, unit.y * distance);
            // The square's centre is less than half its side from the grid's.
            let reach = (square.width() / size + 1) * size;
            let mut covered = size;
            cover = cover.shifted(along(-reach));
            while covered <= 2 * reach {
                cover = cover.blend(&cover.shifted(along(covered)), Blend::Add);
                covered *= 2;
                self.hashlife.spent += NODE_FUEL * cover.size().distinct_nodes as u64;
                if Node::bytes_in_use() > limit {
                    return None;
                }
            }
        }
        Some(cover)
    }

    fn step_at_edge(&mut self) -> Result<(), OverBudget> {
        if is_rim_too_full(&self.board, self.hashlife.budget) {
            return Err(OverBudget);
        }
        self.board = next_generation(&next_generation(&self.board));
        let nodes = self.board.pattern.size().distinct_nodes as u64;
        self.hashlife.spent += 8 * NODE_FUEL * (nodes + 16);
        self.hashlife.reserve = 3 * nodes as usize * PATTERN_NODE_BYTES;
        Ok(())
    }

    /// Counts work on so many nodes that each step has to do, however short it is.
    fn charge(&mut self, exponent: u8, nodes: usize) {
        let fuel = NODE_FUEL * (nodes as u64 + 64);
        self.hashlife.spent += fuel;
        let effort = Effort {
            fuel,
            overhead: fuel,
            is_finished: false,
        };
        self.pace.note(exponent, effort);
    }

    /// If the board is the landmark again, or that moved along a tube, jumps over whole periods.
    /// The landmark moves up whenever the number of steps has doubled, which is Brent's method.
    fn skip_periods(&mut self, target: Generation) {
        let (board, landmark) = (&mut self.board, &self.landmark);
        let period = board.generation - landmark.generation;
        if period > 0
            && board.pattern.root().weight() == landmark.pattern.root().weight()
            && let (Some(now), Some(then)) = (board.pattern.bounds(), landmark.pattern.bounds())
            && let shift = now.top_left() - then.top_left()
            && (shift.x == 0 || board.rule.grid().width().is_none())
            && (shift.y == 0 || board.rule.grid().height().is_none())
            && board.pattern == landmark.pattern.shifted(shift)
        {
            let periods = (target - board.generation) / period;
            let [x, y] = [shift.x, shift.y].map(|distance| distance * periods as i128);
            board.pattern = board.pattern.shifted(Point::new(x, y));
            board.generation += periods * period;
        }
        self.steps += 1;
        if self.steps.is_power_of_two() {
            self.landmark = self.board.clone();
        }
    }
}

impl Engine for Unrolled {
    fn load(&mut self, board: &Board, budget: usize) -> Result<(), OverBudget> {
        self.hashlife.prepare_for(board, budget)?;
        (self.board, self.landmark, self.steps) = (board.clone(), board.clone(), 0);
        (self.pace, self.in_hand, self.ceiling) = (Pace::default(), None, HIGHEST_EXPONENT);
        Ok(())
    }

    fn advance(
        &mut self,
        target: Generation,
        fuel: u32,
        budget: usize,
    ) -> Result<Advance, OverBudget> {
        self.hashlife.budget = budget;
        let end = self.spent() + u64::from(fuel);
        while target - self.board.generation >= 2 {
            if self.spent() >= end {
                return Ok(Advance::OutOfFuel);
            }
            let from = self.board.generation;
            let longest = self.pace.exponent(from, target).min(self.ceiling);
            if let Some(exponent) = self.in_hand.map(|exponent| exponent.min(longest)) {
                let effort = self.hashlife.work(exponent, end);
                self.pace.note(exponent, effort);
                if effort.is_finished {
                    let cells = self.hashlife.snapshot();
                    self.board.pattern = cells.inside(area(self.board.rule.grid()));
                    self.board.generation += 1 << exponent;
                    self.in_hand = None;
                }
                if self.hashlife.keep_to_budget()? {
                    self.pace.note_collection(exponent)?;
                }
            } else if let Some(bounds) = self.board.pattern.bounds() {
                self.hashlife.keep_to_budget()?;
                self.begin_step(bounds, longest)?;
            } else {
                self.board.generation += (target - from) & !1;
            }
            if self.board.generation > from {
                self.skip_periods(target);
            }
        }
        Ok(Advance::Arrived)
    }

    fn generation(&self) -> Generation {
        self.board.generation
    }

    fn snapshot(&mut self) -> Pattern {
        self.board.pattern.clone()
    }

    fn bytes(&self) -> usize {
        self.hashlife.bytes()
    }

    fn spent(&self) -> u64 {
        self.hashlife.spent
    }
}

/// The grid's area, except that an infinite side cuts nothing off.
fn area(grid: Grid) -> Rect {
    with_sides_of(grid, Rect::new(Point::ORIGIN, 0, 0).grown(FAR))
}

/// `rect`, but along each finite side as long as the grid.
fn with_sides_of(grid: Grid, mut rect: Rect) -> Rect {
    let area = grid.area();
    if grid.width().is_some() {
        (rect.left, rect.right) = (area.left, area.right);
    }
    if grid.height().is_some() {
        (rect.top, rect.bottom) = (area.top, area.bottom);
    }
    rect
}

/// The generations for which no cell within `bounds` can be affected by the edge of `area`.
fn clearance(bounds: Rect, area: Rect) -> i128 {
    let across = (bounds.left - area.left).min(area.right - bounds.right);
    across.min((bounds.top - area.top).min(area.bottom - bounds.bottom))
}
