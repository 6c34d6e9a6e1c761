//! Running a board until it is known how it ends.
//!
//! Looking at a board costs far more than running it, so the run stops at checkpoints that grow
//! further apart. One that has the population of the last gets a *glance*, which finds ordinary
//! ash. Each time the work has doubled there is a *study*, as long as a share of that work allows,
//! which finds long periods, guns and puffers.

use super::ash::Ash;
use super::behaviour::Behaviour;
use super::growth;
use super::settling::first_settled;
use super::subject::MAX_POPULATION;
use super::work::{Budgeted, Exhausted, Work, population, step_cost};
use crate::{Board, Generation};

/// Checkpoints are a multiple of this apart, as it is a multiple of all the common periods.
const STRIDE: Generation = 120;

/// How many generations a glance looks at: the first number, and if that fails the second.
const GLANCES: [u32; 2] = [8, 32];

/// The most generations that a study looks at, and so the longest period found.
pub(super) const LONGEST_STUDY: u32 = 1 << 14;

/// Cutting more cells than this into groups would take too much memory.
const MAX_GROUPED: u64 = 2_000_000;

pub(super) enum Fate {
    /// Nothing will meet again, and `first` is the board at which that began. Both may be empty.
    Settles {
        ash: Box<Ash>,
        first: Box<Board>,
    },
    Grows(Behaviour),
    Undecided,
}

/// The fate of a board on its grid, and the last generation that was looked at.
pub(super) fn fate(board: &Board, work: &mut Work) -> (Fate, Generation) {
    let mut run = Run {
        checkpoints: Vec::new(),
        board: board.clone(),
        start: board.generation,
        running_work: 0,
        work_at_study: 0,
        next_long_study: 6000,
        population_at_study: population(&board.pattern),
    };
    let fate = run.finish(work).unwrap_or(Fate::Undecided);
    (fate, run.board.generation)
}

struct Run {
    /// The boards at which the run has stopped before `board`.
    checkpoints: Vec<Board>,
    board: Board,
    start: Generation,
    /// The work that has gone into running the board, as opposed to looking at it.
    running_work: u64,
    /// The running work and the population at the last study.
    work_at_study: u64,
    population_at_study: u64,
    /// The age from which a board that grows fast is next given a long study.
    next_long_study: Generation,
}

impl Run {
    fn finish(&mut self, work: &mut Work) -> Budgeted<Fate> {
        let mut jumped = 0;
        loop {
            let elapsed = self.board.generation - self.start - jumped;
            let stride = STRIDE * (elapsed / STRIDE / 4).max(1);
            let (before, spent) = (population(&self.board.pattern), work.spent());
            self.move_to(work.run(&self.board, self.board.generation + stride)?);
            let effort = (work.spent() - spent).max(self.least_effort(stride));
            self.running_work = self.running_work.saturating_add(effort);

            let now = population(&self.board.pattern);
            if now > MAX_POPULATION {
                return Err(Exhausted);
            } else if now > MAX_GROUPED {
                continue;
            }
            let mut windows = Vec::new();
            if now == before {
                windows.extend(GLANCES);
            }
            if self.running_work / 2 >= self.work_at_study {
                if now > self.population_at_study && !self.board.rule.grid().is_bounded() {
                    let window = self.growth_window(elapsed + stride);
                    if let Some(behaviour) = growth::find(&self.board, window, work)? {
                        return Ok(Fate::Grows(behaviour));
                    }
                }
                let window = self.window(self.running_work / 4, elapsed / 4);
                windows.extend(Some(window).filter(|&window| window > GLANCES[0]));
                (self.work_at_study, self.population_at_study) = (self.running_work, now);
            }
            let Some(ash) = self.ash(&windows, work)? else {
                continue;
            };
            match ash.meetings(0, work)?.iter().map(|it| *it.start()).min() {
                None => {
                    let first = first_settled(&ash, &self.checkpoints, work)?;
                    return Ok(Fate::Settles {
                        ash: ash.into(),
                        first: first.into(),
                    });
                }
                Some(0) => {}
                Some(time) => {
                    self.move_to(ash.at(time, work)?);
                    jumped += time as Generation;
                }
            }
        }
    }

    /// The engine leaps over the periods of a bounded board that repeats. Those generations must
    /// count all the same, or such a board would never earn a study as long as its period.
    fn least_effort(&self, generations: Generation) -> u64 {
        if !self.board.rule.grid().is_bounded() {
            return 0;
        }
        let generations = u64::try_from(generations).unwrap_or(u64::MAX);
        generations.saturating_mul(step_cost(&self.board)) / 64
    }

    fn move_to(&mut self, board: Board) {
        (self.checkpoints).push(std::mem::replace(&mut self.board, board));
    }

    fn growth_window(&mut self, elapsed: Generation) -> u32 {
        let mut allowance = 80_000 + 2 * self.running_work;
        // Debris costs nothing to run, so a puffer never earns a long study. Whatever still grows
        // fast at an age when most soups have settled is given one.
        let grows_fast = 4 * population(&self.board.pattern) > 5 * self.population_at_study;
        if grows_fast && elapsed >= self.next_long_study {
            (allowance, self.next_long_study) = (allowance + 12_000_000, 4 * elapsed);
        }
        self.window(allowance, elapsed.min(3000))
    }

    /// How many generations can be gone through one by one for so much work.
    fn window(&self, allowance: u64, most: Generation) -> u32 {
        let affordable = Generation::from(allowance / step_cost(&self.board));
        affordable.min(most).min(LONGEST_STUDY.into()) as u32
    }

    fn ash(&self, windows: &[u32], work: &mut Work) -> Budgeted<Option<Ash>> {
        let mut attempts = windows.iter().map(|&it| Ash::find(&self.board, it, work));
        attempts.find_map(Result::transpose).transpose()
    }
}
