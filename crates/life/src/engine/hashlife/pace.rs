//! How long HashLife's steps are.
//!
//! The work on nodes that are small enough to take a whole step is the same however a journey is
//! cut up. The larger nodes are gone through again in every step, and that *overhead* is all that
//! a longer step can save. But a step shows nothing until it ends, so steps double only for as long
//! as their overhead matters.

use super::universe::Effort;
use crate::Generation;
use crate::engine::OverBudget;

pub struct Pace {
    /// The next step is at most 2 to this power.
    limit: u8,
    /// The fuel for which steps may still be of any length.
    patience: u64,
    /// Of the step in hand.
    fuel: u64,
    overhead: u64,
    collections: u8,
}

impl Default for Pace {
    fn default() -> Self {
        Self {
            limit: Self::FIRST_EXPONENT,
            patience: 0,
            fuel: 0,
            overhead: 0,
            collections: 0,
        }
    }
}

impl Pace {
    /// A step costs at least one walk of the whole tree, which shorter ones than this do not repay.
    const FIRST_EXPONENT: u8 = 6;

    /// Steps that take less fuel than this, about 5 ms, always double.
    const CHEAP_STEP: u64 = 200_000;

    /// Steps double if their overhead is more than one part in so many.
    const OVERHEAD_PARTS: u64 = 16;

    /// For each branch of the pattern, the fuel that a leap straight to the target may take: about
    /// what a dozen shorter steps would waste. If it fails, they find most of its results useful.
    const PATIENCE: u64 = 500;

    /// Squares that overlap share their work only until the next collection. So a step that needs
    /// more collections than this is given up for shorter ones.
    const MOST_COLLECTIONS: u8 = 4;

    /// Lets the steps be of any length for a while. The pattern has so many branches.
    pub fn allow_leap(&mut self, branches: usize) {
        self.patience = Self::PATIENCE * branches as u64;
    }

    /// Of the longest step that is allowed and that starts at a multiple of itself. Results are
    /// then wanted for the same generations from one step to the next, and so are often known.
    pub fn exponent(&self, from: Generation, target: Generation) -> u8 {
        let longest = (target - from).ilog2().min((from & !1).trailing_zeros()) as u8;
        if self.patience > 0 {
            longest
        } else {
            longest.min(self.limit)
        }
    }

    /// Learns from some work on a step of 2^`exponent` generations.
    pub fn note(&mut self, exponent: u8, effort: Effort) {
        self.fuel += effort.fuel;
        self.overhead += effort.overhead;
        if effort.is_finished {
            let is_wasteful = self.overhead * Self::OVERHEAD_PARTS > self.fuel;
            let should_double =
                self.collections < 2 && (is_wasteful || self.fuel < Self::CHEAP_STEP);
            self.limit = self.limit.max(exponent + u8::from(should_double));
            self.begin_step();
        }
    }

    /// Counts the work against a leap, and tells whether that has just ended it.
    pub fn runs_out_of_patience(&mut self, effort: Effort) -> bool {
        let before = self.patience;
        self.patience = before.saturating_sub(effort.fuel);
        before > 0 && self.patience == 0
    }

    /// Goes over from a leap to steps. The nodes that the leap has made, counted from the leaves
    /// up, show on which levels the work lies, and the steps are long enough to cover those.
    pub fn settle(&mut self, node_counts: impl Iterator<Item = usize>, lowest_exponent: u8) {
        let counts: Vec<_> = node_counts.map(|count| count as u64).collect();
        let above = |height: usize| counts[height + 1..].iter().sum::<u64>();
        let negligible = above(0) / Self::OVERHEAD_PARTS / 4;
        let height = (0..counts.len()).find(|&height| above(height) <= negligible);
        self.limit = self
            .limit
            .max(height.unwrap_or(0) as u8 + lowest_exponent - 1);
        self.begin_step();
    }

    /// Fails if not even the shortest step gets anywhere.
    pub fn note_collection(&mut self, exponent: u8) -> Result<(), OverBudget> {
        self.collections += 1;
        if self.collections > Self::MOST_COLLECTIONS {
            if exponent == 1 {
                return Err(OverBudget);
            }
            self.limit = self.limit.min(exponent.saturating_sub(2).max(1));
            self.patience = 0;
            self.begin_step();
        }
        Ok(())
    }

    fn begin_step(&mut self) {
        (self.fuel, self.overhead, self.collections) = (0, 0, 0);
    }
}
