//! The engine for range rules: only what lies within range of a change is worked out.
//!
//! The plane is cut into [`squares`] that keep the even and the odd generations apart, so each
//! generation overwrites the one before last. Where the two are the same, the next is already right
//! too. So each square has one rectangle that is *due*, round whatever differed, and still lifes and
//! period 2 sleep at no cost.
//!
//! Round a grid with joined edges lie ghosts, as deep as the range. They are stored like any other
//! cells, and are written whenever the cells that they show change.
//!
//! Once the whole board is found to repeat, as an oscillator or a spaceship does, whole periods are
//! skipped.

mod cycle;
mod squares;

use std::rc::Rc;

use super::{Advance, Engine, OverBudget};
use crate::geometry::MAX_COORDINATE;
use crate::kernel::{RangeKernel, Workspace};
use crate::pattern::{Leaf, Raster};
use crate::seams::{Chart, Seams};
use crate::{Board, Generation, Grid, Pattern, Point, Rect, Rule};
use cycle::{Cycle, CycleWatch};
use squares::Squares;

/// The engine for range rules, on the plane and on every grid.
///
/// ```
/// use life::engine::{Engine, Ranges};
/// use life::{Board, Pattern};
///
/// let rule = "R2,C2,S,B1".parse()?;
/// let dot = Board { pattern: Pattern::from_picture("O"), rule, generation: 0 };
/// let mut engine = Ranges::new(&dot.rule);
/// engine.load(&dot, usize::MAX).unwrap();
/// engine.advance(1, u32::MAX, usize::MAX).unwrap();
/// assert_eq!(engine.snapshot().population(), 24u32.into());
/// # Ok::<(), life::rule::RuleError>(())
/// ```
pub struct Ranges {
    kernel: Rc<RangeKernel>,
    workspace: Workspace,
    grid: Grid,
    ghost_charts: Vec<Chart>,
    squares: Squares,
    generation: Generation,
    /// What is yet to be worked out before the next generation is whole.
    due: Vec<Rect>,
    spent: u64,
    watch: CycleWatch,
    cycle: Option<Cycle>,
    /// How far the periods that were skipped have moved the board from where the squares have it.
    moved: Point,
}

impl Ranges {
    /// The fuel above which a rectangle is worked out in several bands, so that a call can end.
    const LONGEST_STEP: u64 = 400_000;

    /// Only for a range rule.
    pub fn new(rule: &Rule) -> Self {
        let (kernel, grid) = (RangeKernel::of(rule), rule.grid());
        Self {
            workspace: Workspace::default(),
            grid,
            ghost_charts: Seams::of(grid).ghost_charts(kernel.range()),
            squares: Squares::new(kernel.level(), kernel.range(), grid, rule.states()),
            generation: 0,
            due: Vec::new(),
            spent: 0,
            watch: CycleWatch::default(),
            cycle: None,
            moved: Point::ORIGIN,
            kernel,
        }
    }

    /// Works out a rectangle of the next generation, or its upper part.
    fn step(&mut self, mut area: Rect) {
        while area.height() > Leaf::SIDE as i128 && self.kernel.cost(area) > Self::LONGEST_STEP {
            let top = area.centre().y;
            self.due.push(Rect { top, ..area });
            area.bottom = top;
        }
        let (now, next) = (self.generation, self.generation + 1);
        let mut fill = |window: &mut Raster| self.squares.read(window, now);
        let cells = (self.kernel).step(area, now, &mut self.workspace, &mut fill);
        self.spent += self.kernel.cost(area);
        let Some(changed) = self.squares.write(cells, area, next) else {
            return;
        };
        for chart in &self.ghost_charts {
            if let Some(shown) = chart.part.intersection(changed) {
                let ghosts = ghosts(cells, shown, chart);
                self.squares.write(&ghosts, ghosts.area(), next);
                self.spent += 8 + ghosts.bytes().len() as u64 / 32;
            }
        }
    }

    fn finish_generation(&mut self, budget: usize) {
        self.generation += 1;
        self.spent += 2 + self.squares.finish_generation(&mut self.due);
        if self.due.is_empty() {
            let (period, shift) = (2, Point::ORIGIN);
            self.cycle = Some(Cycle { period, shift });
        }
        self.join_due();
        // To watch can take as much memory again as to run.
        if self.cycle.is_some() || self.squares.bytes() > budget / 3 {
            self.watch = CycleWatch::default();
            return;
        }
        // What moves towards an edge will meet it.
        let stays_clear = |cycle: &Cycle| cycle.shift == Point::ORIGIN || !self.grid.is_bounded();
        let found = (self.watch).look(&self.squares, &self.due, self.generation, self.spent);
        self.cycle = found.filter(stays_clear);
    }

    /// An object that lies across a few squares is worked out in one piece, if that is quicker. Each
    /// piece has to take in all that lies within range of it.
    fn join_due(&mut self) {
        let kernel = &self.kernel;
        if let Some(whole) = self.due.iter().copied().reduce(Rect::union)
            && whole.width().max(whole.height()) <= kernel.longest_side()
        {
            let in_pieces: u64 = self.due.iter().map(|&piece| kernel.cost(piece)).sum();
            if kernel.cost(whole) < in_pieces.min(Self::LONGEST_STEP) {
                self.due.clear();
                self.due.push(whole);
            }
        }
    }

    fn skip_periods(&mut self, target: Generation) {
        let Some(Cycle { period, shift }) = self.cycle else {
            return;
        };
        let periods = (target - self.generation) / period;
        self.generation += periods * period;
        // Any place this far out is off the plane, which is all that needs to be known of it.
        let far = 4 * MAX_COORDINATE;
        let moved = |from: i128, by: i128| {
            (from.saturating_add(by.saturating_mul(periods as i128))).clamp(-far, far)
        };
        self.moved = Point::new(moved(self.moved.x, shift.x), moved(self.moved.y, shift.y));
    }
}

/// An area of a raster as a copy of the grid shows it.
fn ghosts(cells: &Raster, area: Rect, chart: &Chart) -> Raster {
    let mut ghosts = Raster::blank(chart.unfold_area(area));
    let (corner, stride) = (ghosts.area().top_left(), ghosts.stride());
    let (width, height) = (ghosts.area().width(), ghosts.area().height());
    // The copy is only moved and turned, so a step on it is always the same step in the raster.
    let first = chart.fold(corner);
    let [across, down] = [Point::new(1, 0), Point::new(0, 1)].map(|step| {
        let Point { x, y } = chart.fold(corner + step) - first;
        y as isize * cells.stride() as isize + x as isize
    });
    let first = cells.index(first);
    for (y, row) in (0..height as isize).zip(ghosts.bytes_mut().chunks_mut(stride)) {
        for (x, ghost) in (0..width as isize).zip(row) {
            *ghost = cells.bytes()[first.wrapping_add_signed(y * down + x * across)];
        }
    }
    ghosts
}

impl Engine for Ranges {
    fn load(&mut self, board: &Board, budget: usize) -> Result<(), OverBudget> {
        *self = Self::new(&board.rule);
        self.generation = board.generation;
        let pattern = Seams::of(self.grid).with_ghosts(&board.pattern, self.kernel.range());
        if pattern.size().leaves * (2 * Leaf::SIDE.pow(2)) as f64 > budget as f64 {
            return Err(OverBudget);
        }
        let mut cells = Raster::default();
        for (corner, leaf) in pattern.leaves() {
            cells.set_to_leaf(corner, leaf);
            self.squares.write(&cells, cells.area(), self.generation);
            if self.bytes() > budget {
                return Err(OverBudget);
            }
        }
        // The loaded cells were taken for a change from an empty plane. They did not follow from
        // one, so the generation that overwrites them is due in the same places.
        self.due.extend(self.squares.woken());
        Ok(())
    }

    fn advance(
        &mut self,
        target: Generation,
        fuel: u32,
        budget: usize,
    ) -> Result<Advance, OverBudget> {
        let end = self.spent + u64::from(fuel);
        while self.generation < target {
            if self.spent >= end {
                return Ok(Advance::OutOfFuel);
            }
            if self.bytes() > budget {
                return Err(OverBudget);
            }
            if let Some(area) = self.due.pop() {
                self.step(area);
                continue;
            }
            self.finish_generation(budget);
            self.skip_periods(target);
        }
        Ok(Advance::Arrived)
    }

    fn generation(&self) -> Generation {
        self.generation
    }

    fn snapshot(&mut self) -> Pattern {
        let with_ghosts = self.squares.pattern(self.generation);
        let cells = match self.ghost_charts.is_empty() {
            true => with_ghosts,
            false => with_ghosts.inside(self.grid.area()),
        };
        cells.shifted(self.moved)
    }

    fn bytes(&self) -> usize {
        let due = self.due.capacity() * size_of::<Rect>();
        self.squares.bytes() + self.kernel.workspace_bytes() + due + self.watch.bytes()
    }

    fn spent(&self) -> u64 {
        self.spent
    }
}
