//! Moving through time: where the engines are heading, and when the board catches up with them.

use life::engine::{Clock, Limit, Progress, Runner};
use life::{Board, Generation};

use crate::history::History;
use crate::stride::Stride;
use protocol::{Journey, Pace};

/// A replay leaves checkpoints this far before its target, so that further steps back are quick.
const WAYPOINTS: [Generation; 3] = [4096, 256, 16];

/// A journey on tiles leaves one when its end is this many slices away, for the same reason.
const LAST_SLICES: Generation = 4;

/// Milliseconds for which a journey neither shows its board nor keeps one, as either would slow it.
const SHORT_JOURNEY: f64 = 300.0;

/// Milliseconds without a tick after which a run at the top speed rests.
const LONGEST_WITHOUT_TICK: f64 = 250.0;

#[derive(Clone, Copy)]
enum Goal {
    /// Of one tick of a run.
    Tick(Generation),
    /// The same at the top speed. `is_next_due` if another tick has come meanwhile.
    Stride {
        to: Generation,
        began: f64,
        last_tick: f64,
        is_next_due: bool,
    },
    Journey(Journey),
}

/// How a slice of work has ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Unchanged,
    Moved,
    Extinct,
}

pub struct Motion {
    /// Its board is always one of the timeline's.
    runner: Runner,
    goal: Option<Goal>,
    /// Whether a replay goes a generation at a time, as history has left the engines no room.
    takes_single_steps: bool,
    stride: Stride,
    /// Where the engines were when the journey began. For one into the past, that is a checkpoint.
    set_out_from: Generation,
    /// When the board last caught up or the goal was set, and how long catching up took.
    shown_at: f64,
    cost_of_showing: f64,
}

impl Default for Motion {
    fn default() -> Self {
        Self {
            runner: Runner::new(Board::default()),
            goal: None,
            takes_single_steps: false,
            stride: Stride::default(),
            set_out_from: 0,
            shown_at: 0.0,
            cost_of_showing: 0.0,
        }
    }
}

impl Motion {
    pub fn set_budget(&mut self, bytes: usize) {
        self.runner.set_budget(bytes);
    }

    pub fn is_moving(&self) -> bool {
        self.goal.is_some()
    }

    pub fn journey(&self) -> Option<Journey> {
        match self.goal? {
            Goal::Journey(journey) => {
                let [done, all] = [self.runner.generation(), journey.to]
                    .map(|generation| generation.saturating_sub(self.set_out_from) as f64);
                let done = (1000.0 * done / all.max(1.0)) as u16;
                Some(Journey { done, ..journey })
            }
            _ => None,
        }
    }

    /// Starts again from a board that has been edited or replaced.
    pub fn restart(&mut self, board: &Board) {
        self.goal = None;
        self.runner.set_board(board.clone());
    }

    pub fn slow_down(&mut self) {
        self.stride = Stride::default();
    }

    pub fn tick(&mut self, pace: Pace, history: &mut History, now: f64) {
        let from = self.runner.generation();
        let start = history.present().timeline.span().start;
        let after = |count| from + Generation::from(count);
        let to = match (pace, &mut self.goal) {
            (_, Some(Goal::Journey(_))) => return,
            (
                Pace::FlatOut,
                Some(Goal::Stride {
                    last_tick,
                    is_next_due,
                    ..
                }),
            ) => return (*last_tick, *is_next_due) = (now, true),
            (Pace::FlatOut, _) => return self.begin_stride(history, now, now),
            (Pace::Generations(count), _) => {
                // If the slider goes on to its top, the run goes on from the speed that it has
                // reached. A tick that was left undone has not reached its pace.
                if self.goal.is_none() {
                    self.stride = Stride::at_least(count);
                }
                after(count)
            }
            (Pace::UpTo(count, end), _) => after(count).min(end).max(start),
            (Pace::Round(count, lap), _) => {
                start + after(count).saturating_sub(start) % Generation::from(lap.length)
            }
            (Pace::Restart, _) => start,
        };
        self.head_for(Goal::Tick(to), history, now);
    }

    fn begin_stride(&mut self, history: &mut History, last_tick: f64, now: f64) {
        let to = self.stride.after(self.runner.generation());
        self.head_for(
            Goal::Stride {
                to,
                began: now,
                last_tick,
                is_next_due: false,
            },
            history,
            now,
        );
    }

    pub fn set_out(&mut self, to: Generation, history: &mut History, now: f64) {
        self.head_for(
            Goal::Journey(Journey {
                from: history.board().generation,
                to,
                done: 0,
            }),
            history,
            now,
        );
        self.set_out_from = self.runner.generation();
    }

    /// Goes on from where the engines are, from the present or from a checkpoint: whichever is
    /// nearest before the goal. No edit then lies on the way.
    fn head_for(&mut self, goal: Goal, history: &mut History, now: f64) {
        self.takes_single_steps = false;
        let present = history.present();
        let checkpoint = present.timeline.checkpoint(goal.target());
        let is_on_the_way =
            |generation| (checkpoint.generation..=goal.target()).contains(&generation);
        if !is_on_the_way(self.runner.board().generation)
            || !is_on_the_way(self.runner.generation())
        {
            self.runner.set_board(
                if is_on_the_way(present.board.generation) {
                    &present.board
                } else {
                    checkpoint
                }
                .clone(),
            );
        }
        if self.goal.replace(goal).is_none() {
            self.shown_at = now;
        }
    }

    /// Stops at the generation reached, unless that is on the way to one in the past.
    pub fn halt(&mut self, history: &mut History) -> Result<(), Limit> {
        let Some(goal) = self.goal.take() else {
            return Ok(());
        };
        if goal.is_backwards() {
            self.restart(history.board());
            return Ok(());
        }
        let outcome = self.runner.catch_up();
        history.move_to(self.runner.board());
        outcome
    }

    /// Works until the clock shows `until`. `is_watched` unless the page is behind with frames.
    pub fn work(
        &mut self,
        history: &mut History,
        is_watched: bool,
        until: f64,
        clock: Clock,
    ) -> Result<Outcome, Limit> {
        let Some(goal) = self.goal else {
            return Ok(Outcome::Unchanged);
        };
        let (from, stop) = (self.runner.generation(), self.next_stop(goal));
        let progress = match self.runner.advance(stop, until, clock) {
            Err(Limit::Memory(_)) if goal.is_backwards() && !self.takes_single_steps => {
                self.takes_single_steps = true;
                return Ok(Outcome::Unchanged);
            }
            progress => progress.inspect_err(|_| _ = self.halt(history))?,
        };
        let now = clock();
        match (progress, goal) {
            (Progress::Working, Goal::Stride { last_tick, .. })
                if now - last_tick > LONGEST_WITHOUT_TICK =>
            {
                self.halt(history)?
            }
            (Progress::Working, _)
                if is_watched && now >= self.next_showing(goal)
                    || self.is_ending(goal, from, now) =>
            {
                self.runner
                    .catch_up()
                    .inspect_err(|_| _ = self.halt(history))?;
                (self.shown_at, self.cost_of_showing) = (clock(), clock() - now);
                self.note(goal, history);
            }
            (Progress::Working, _) => return Ok(Outcome::Unchanged),
            (Progress::Arrived, _) if stop < goal.target() => {
                history.timeline().pass(self.runner.board());
                return Ok(Outcome::Unchanged);
            }
            (Progress::Arrived | Progress::Extinct, _) => {
                self.goal = None;
                history.move_to(self.runner.board());
                if progress == Progress::Extinct {
                    return Ok(Outcome::Extinct);
                }
                if let Goal::Stride {
                    began,
                    last_tick,
                    is_next_due,
                    ..
                } = goal
                {
                    self.stride.finish(began, now);
                    if is_next_due {
                        self.begin_stride(history, last_tick, now);
                    }
                }
            }
        }
        Ok(Outcome::Moved)
    }

    fn note(&self, goal: Goal, history: &mut History) {
        if goal.is_backwards() {
            history.timeline().pass(self.runner.board());
        } else {
            history.move_to(self.runner.board());
        }
    }

    fn next_stop(&self, goal: Goal) -> Generation {
        if self.takes_single_steps {
            return goal.target().min(self.runner.generation() + 1);
        }
        let mut waypoints = WAYPOINTS
            .into_iter()
            .filter_map(|before| goal.target().checked_sub(before));
        waypoints
            .find(|&waypoint| goal.is_backwards() && waypoint > self.runner.generation())
            .unwrap_or(goal.target())
    }

    /// Whether a journey is about to arrive far from its last checkpoint. The last slice began at
    /// `from`. HashLife needs none, as it remembers the way.
    fn is_ending(&self, goal: Goal, from: Generation, now: f64) -> bool {
        let at = self.runner.generation();
        matches!(goal, Goal::Journey(Journey { from, to, .. }) if from < to)
            && !self.runner.is_on_hashlife()
            && goal.target().saturating_sub(at) <= LAST_SLICES * at.saturating_sub(from)
            && now - self.shown_at > (self.cost_of_showing * 20.0).max(SHORT_JOURNEY)
    }

    /// A run is there to be watched, and a journey to arrive.
    fn next_showing(&self, goal: Goal) -> f64 {
        let (least, times_cost) = if matches!(goal, Goal::Journey(_)) {
            (SHORT_JOURNEY, 60.0)
        } else {
            (14.0, 5.0)
        };
        self.shown_at + (self.cost_of_showing * times_cost).clamp(least, 2000.0)
    }
}

impl Goal {
    fn target(self) -> Generation {
        match self {
            Self::Tick(to) | Self::Stride { to, .. } | Self::Journey(Journey { to, .. }) => to,
        }
    }

    fn is_backwards(self) -> bool {
        matches!(self, Self::Journey(Journey { from, to, .. }) if to < from)
    }
}
