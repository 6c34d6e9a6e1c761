//! HashLife (Gosper, 1984): nothing is worked out twice.
//!
//! The plane is a quadtree in which equal squares are one node. A square's cells settle its middle
//! half for a quarter of its side in generations, and that *result* is kept with the node. Results
//! are made from the results of smaller nodes, so a pattern that repeats itself in space and time
//! can take steps that double while their cost stays level.
//!
//! Each level has its own array of nodes and its own table, and 0 is the empty node of each. To
//! collect garbage is to start afresh from the present cells.

mod leaves;
mod level;
mod recursion;
mod table;
mod universe;

use std::mem;

use super::{Advance, Engine, OverBudget};
use crate::kernel::Kernel;
use crate::{Board, Generation, Pattern, Rule};
use leaves::Leaves;
use universe::Universe;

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
    /// The next step is at most 2 to this power.
    exponent: u8,
    /// Fuel spent since the load, on the step in hand, and whether that has filled the memory.
    spent: u64,
    spent_on_step: u64,
    step_filled_memory: bool,
    /// Until this much fuel is spent, steps may be of any length.
    patience: u64,
}

impl HashLife {
    /// With an empty board.
    pub fn new(rule: &Rule) -> Self {
        Self {
            universe: Universe::new(Leaves::new(Kernel::of(rule), 0)),
            generation: 0,
            exponent: Self::FIRST_EXPONENT,
            spent: 0,
            spent_on_step: 0,
            step_filled_memory: false,
            patience: 0,
        }
    }

    /// A step costs at least one walk of the whole tree, which shorter ones than this do not repay.
    const FIRST_EXPONENT: u8 = 6;

    /// Steps that cost less than this always double: about 20 ms.
    const CHEAP_STEP: u64 = 800_000;

    /// For each branch of the pattern, the fuel that a leap straight to the target may take: about
    /// what a dozen shorter steps would waste. If it fails, they find most of its results useful.
    const PATIENCE: u64 = 400;

    /// Fuel between two looks at the memory.
    const PORTION: i64 = 20_000;

    /// The largest step that is allowed and that starts at a multiple of itself. Results are then
    /// wanted for the same generations from one step to the next, and so are often known.
    fn next_exponent(&self, target: Generation) -> u8 {
        let aligned = (self.generation & !1).trailing_zeros();
        let allowed = if self.patience > 0 {
            u32::MAX
        } else {
            self.exponent.into()
        };
        (target - self.generation).ilog2().min(aligned).min(allowed) as u8
    }

    /// Longer steps are faster, but show nothing until they end and are lost if cancelled. They
    /// double as long as one is a small part of the work so far.
    fn finish_step(&mut self, exponent: u8) {
        self.generation += 1 << exponent;
        self.exponent = self.exponent.max(exponent);
        if exponent == self.exponent
            && !self.step_filled_memory
            && self.spent_on_step <= Self::CHEAP_STEP.max(self.spent / 8)
        {
            self.exponent += 1;
        }
        (self.spent_on_step, self.step_filled_memory) = (0, false);
    }

    /// Forgets all but the present cells.
    fn collect_garbage(&mut self, budget: usize) -> Result<(), OverBudget> {
        let pattern = self.universe.export();
        self.universe = Universe::new(self.universe.leaves.emptied());
        self.universe.import(&pattern);
        if self.is_over(budget) {
            Err(OverBudget)
        } else {
            Ok(())
        }
    }

    /// A collection loses the step in hand, so one that fills the memory twice has to be shorter.
    fn lose_step(&mut self, exponent: u8) -> Result<(), OverBudget> {
        if mem::take(&mut self.patience) == 0 && mem::replace(&mut self.step_filled_memory, true) {
            if exponent == 1 {
                return Err(OverBudget);
            }
            self.exponent = exponent.saturating_sub(2).max(1);
        }
        Ok(())
    }

    /// The other half is for the holes that doubling arrays leave, as WebAssembly never gives memory back.
    fn is_over(&self, budget: usize) -> bool {
        self.bytes() > budget / 2
    }
}

impl Engine for HashLife {
    fn load(&mut self, board: &Board, budget: usize) -> Result<(), OverBudget> {
        let kernel = Kernel::of(&board.rule);
        let parity = if board.rule.flashes() {
            board.generation % 2
        } else {
            0
        };
        if !self.universe.leaves.run_as(&kernel, parity) || self.is_over(budget) {
            self.universe = Universe::new(Leaves::new(kernel, parity));
        }
        self.universe.import(&board.pattern);
        (self.generation, self.exponent) = (board.generation, Self::FIRST_EXPONENT);
        (
            self.spent,
            self.spent_on_step,
            self.step_filled_memory,
            self.patience,
        ) = (0, 0, false, 0);
        if self.is_over(budget) {
            Err(OverBudget)
        } else {
            Ok(())
        }
    }

    fn advance(
        &mut self,
        target: Generation,
        fuel: u32,
        budget: usize,
    ) -> Result<Advance, OverBudget> {
        let mut fuel = i64::from(fuel);
        if self.universe.is_empty() {
            self.generation += (target - self.generation) & !1;
        }
        while target - self.generation >= 2 {
            if fuel <= 0 {
                return Ok(Advance::OutOfFuel);
            }
            let exponent = self.next_exponent(target);
            let portion = fuel.min(Self::PORTION);
            let mut left = portion;
            let is_finished = self.universe.step(exponent, &mut left);
            fuel -= portion - left;
            self.spent += portion.abs_diff(left);
            self.spent_on_step += portion.abs_diff(left);
            if (1..=self.spent).contains(&self.patience) {
                (self.patience, self.spent_on_step) = (0, 0);
            }
            if is_finished {
                self.finish_step(exponent);
            }
            if self.is_over(budget) {
                self.collect_garbage(budget)?;
                if !is_finished {
                    self.lose_step(exponent)?;
                }
            }
        }
        Ok(Advance::Arrived)
    }

    fn encourage(&mut self) {
        self.patience = Self::PATIENCE * self.universe.imported as u64;
    }

    fn generation(&self) -> Generation {
        self.generation
    }

    fn snapshot(&mut self) -> Pattern {
        self.universe.export()
    }

    fn bytes(&self) -> usize {
        self.universe.bytes()
    }
}
