//! HashLife (Gosper, 1984): nothing is worked out twice.
//!
//! The plane is a quadtree in which equal squares are one node. A square's cells settle its middle
//! half for a quarter of its side in generations, and that *result* is kept with the node. Results
//! are made from the results of smaller nodes, so a pattern that repeats itself in space and time
//! can take steps that double while their cost stays level.
//!
//! Each level has its own [`store`] of nodes, and 0 is the empty node of each. When they fill the
//! budget, a [`collection`] frees most nodes. [`Pace`] chooses the length of each step.
//!
//! Two variants share all of this: StreamLife ([`streams`]) and [`Unrolled`].

mod byte_leaves;
mod chunks;
mod collection;
mod leaves;
mod level;
mod marks;
mod motion;
mod pace;
mod plane_leaves;
mod recursion;
mod square;
mod store;
mod streams;
mod table;
mod tapes;
mod universe;
mod unrolled;

use super::{Advance, Engine, OverBudget, PATTERN_NODE_BYTES};
use crate::kernel::Kernel;
use crate::pattern::Leaf;
use crate::{Board, Generation, Pattern, Rule};
use byte_leaves::bytes_for_small_nodes;
use collection::{Keep, count};
use pace::Pace;
use streams::Streams;
pub use tapes::has_tapes;
use universe::{Effort, Universe};
pub use unrolled::Unrolled;

/// The engine for regular patterns on the unbounded plane. It takes no notice of a rule's grid.
///
/// ```
/// use life::engine::{Engine, HashLife};
/// use life::{Board, Pattern, Point};
///
/// let glider = Board { pattern: Pattern::from_picture(".O. ..O OOO"), ..Board::default() };
/// let mut hashlife = HashLife::new(&glider.rule);
/// hashlife.load(&glider, usize::MAX).unwrap();
/// hashlife.advance(4 << 60, u32::MAX, usize::MAX).unwrap();
/// assert_eq!(hashlife.snapshot(), glider.pattern.shifted(Point::new(1 << 60, 1 << 60)));
/// ```
pub struct HashLife {
    universe: Universe,
    generation: Generation,
    pace: Pace,
    wants_streams: bool,
    spent: u64,
    /// The budget last given, and the part of it that is left free for a snapshot.
    budget: usize,
    reserve: usize,
}

impl HashLife {
    /// With an empty board.
    pub fn new(rule: &Rule) -> Self {
        Self {
            universe: Universe::new(Kernel::of(rule), 0),
            generation: 0,
            pace: Pace::default(),
            wants_streams: false,
            spent: 0,
            budget: usize::MAX,
            reserve: 0,
        }
    }

    /// As [`new`](Self::new), but as StreamLife: far faster where glider streams pass each other,
    /// and slower elsewhere. Under a rule that it [cannot run](Self::runs_streams) it is HashLife.
    pub fn with_streams(rule: &Rule) -> Self {
        Self {
            wants_streams: true,
            ..Self::new(rule)
        }
    }

    /// Whether StreamLife can run a rule: one with two states that is no table, and that is the
    /// same in every generation.
    pub fn runs_streams(rule: &Rule) -> bool {
        rule.states() == 2 && rule.tree().is_none() && !rule.flashes()
    }

    /// The fuel between two looks at the memory, at most, and the most bytes that one unit makes.
    const PORTION: usize = 20_000;
    const BYTES_FOR_FUEL: usize = 32;

    /// Forgets all that it knows, unless that holds for this board too and leaves room for it.
    fn prepare_for(&mut self, board: &Board, budget: usize) -> Result<(), OverBudget> {
        let kernel = Kernel::of(&board.rule);
        let parity = if board.rule.flashes() {
            board.generation % 2
        } else {
            0
        };
        let room = budget
            .checked_sub(bytes_for_small_nodes(board))
            .ok_or(OverBudget)?;
        if !self.universe.runs_as(&kernel, parity) || self.bytes() > room {
            self.universe = Universe::new(kernel, parity);
        }
        if self.wants_streams && Self::runs_streams(&board.rule) {
            self.universe.streams.get_or_insert_with(Streams::default);
        }
        (self.budget, self.reserve) = (budget, 0);
        Ok(())
    }

    /// Works on a step until `end` fuel has been spent, or until it is time to look at the memory.
    fn work(&mut self, exponent: u8, end: u64) -> Effort {
        let portion = (self.budget / 32 / Self::BYTES_FOR_FUEL).clamp(1, Self::PORTION);
        let fuel = (end - self.spent).min(portion as u64);
        let effort = self.universe.step(exponent, fuel as i64);
        self.spent += effort.fuel;
        effort
    }

    /// Collects garbage if need be, and tells whether it has.
    fn keep_to_budget(&mut self) -> Result<bool, OverBudget> {
        let is_full = self.bytes() > self.budget;
        if is_full {
            self.collect_garbage()?;
        }
        Ok(is_full)
    }

    fn nodes(&self) -> usize {
        self.universe.node_counts().sum()
    }

    /// Counts the nodes of the present cells, to keep room for a snapshot of them.
    fn update_reserve(&mut self) {
        let marks = self.universe.mark(Keep::Cells);
        let within_leaves = usize::from(Leaf::LEVEL - self.universe.leaves.level());
        self.reserve = count(marks.get(within_leaves..).unwrap_or_default()) * PATTERN_NODE_BYTES;
    }

    /// Frees at least a quarter of the budget. It gives up first the results of past steps,
    /// then the spare room in the tables, and then the step in hand.
    fn collect_garbage(&mut self) -> Result<(), OverBudget> {
        self.update_reserve();
        self.spent += self.nodes() as u64 / 4;
        let marks = self.universe.mark_largest(self.nodes() / 2);
        self.universe.sweep(marks, true);
        for keep in [Keep::Work, Keep::Cells] {
            if self.is_crowded() {
                self.universe.sweep(self.universe.mark(keep), false);
            }
        }
        if self.is_crowded() {
            Err(OverBudget)
        } else {
            Ok(())
        }
    }

    fn is_crowded(&self) -> bool {
        self.bytes() > self.budget / 4 * 3
    }
}

impl Engine for HashLife {
    fn load(&mut self, board: &Board, budget: usize) -> Result<(), OverBudget> {
        self.prepare_for(board, budget)?;
        self.universe.import(&board.pattern);
        (self.generation, self.pace) = (board.generation, Pace::default());
        self.reserve = self.universe.imported * PATTERN_NODE_BYTES;
        self.keep_to_budget().map(drop)
    }

    fn advance(
        &mut self,
        target: Generation,
        fuel: u32,
        budget: usize,
    ) -> Result<Advance, OverBudget> {
        self.budget = budget;
        let end = self.spent + u64::from(fuel);
        if self.universe.is_empty() {
            self.generation += (target - self.generation) & !1;
        }
        while target - self.generation >= 2 {
            if self.spent >= end {
                return Ok(Advance::OutOfFuel);
            }
            let exponent = self.pace.exponent(self.generation, target);
            let effort = self.work(exponent, end);
            self.pace.note(exponent, effort);
            if self.pace.runs_out_of_patience(effort) {
                let lowest = self.universe.leaves.lowest_exponent();
                self.pace.settle(self.universe.node_counts(), lowest);
            }
            if effort.is_finished {
                self.generation += 1 << exponent;
            }
            if self.keep_to_budget()? {
                self.pace.note_collection(exponent)?;
            }
        }
        Ok(Advance::Arrived)
    }

    fn encourage(&mut self) {
        self.pace.allow_leap(self.universe.imported);
    }

    fn generation(&self) -> Generation {
        self.generation
    }

    fn snapshot(&mut self) -> Pattern {
        // The cells may have outgrown their reserve, though never all the nodes that there are.
        let room = self.budget.saturating_sub(self.universe.bytes());
        if self.nodes() > room / PATTERN_NODE_BYTES {
            self.update_reserve();
            if self.reserve > room {
                // If even this leaves too little, the next call to `advance` says so.
                _ = self.collect_garbage();
            }
        }
        self.universe.export()
    }

    fn bytes(&self) -> usize {
        self.universe.bytes() + self.reserve
    }

    fn spent(&self) -> u64 {
        self.spent
    }
}
