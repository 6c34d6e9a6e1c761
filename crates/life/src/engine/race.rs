//! Choosing the engine by trying.
//!
//! The *leader* holds the board and gets nearly all the time. Now and then the *challenger* takes
//! a copy and runs beside it, for twice as long as the last time, and takes over if it is faster.
//! It is allowed a small share of the time that the leader's whole journey will take. A challenge
//! so costs at most a fifth more when it fails, and comes at once when the leader has no hope of arriving.

use super::lane::{Clock, Lane};
use super::{Advance, HashLife, OverBudget, Tiles};
use crate::pattern::Size;
use crate::{Board, Generation};

const TILES: usize = 0;
const HASHLIFE: usize = 1;

/// Of the leader's time, past and foreseen, what the challenger may take.
const SHARE: f64 = 0.03;
/// What it may take besides if it has a chance of being far faster, as HashLife always has, and the
/// journey is longer than a blink of so many milliseconds.
const HOPEFUL_SHARE: f64 = 0.16;
const BLINK: f64 = 40.0;

/// Milliseconds that HashLife may have to itself, as it is slow until it knows a pattern's parts.
const HEAD_START: f64 = 300.0;

/// How many times faster a challenger must be.
const MARGIN: f64 = 1.2;

pub struct Race {
    lanes: [Lane; 2],
    /// `None` until the first run after a restart.
    leader: Option<usize>,
    size: Size,
    /// Challenges that the leader has seen off.
    defences: i32,
    /// Where an engine last ran out of memory.
    stuck_at: Option<Generation>,
}

/// What a pattern asks of each engine. The times are rough, in milliseconds, and only decide when
/// to measure.
impl Size {
    fn favourite(self) -> usize {
        if self.leaves > 1000.0 + 2.0 * self.distinct_nodes {
            HASHLIFE
        } else {
            TILES
        }
    }

    /// The time that an engine needs to load and to show what it can do.
    fn trial(self, engine: usize) -> f64 {
        1.5 + if engine == TILES {
            self.leaves * 0.0005
        } else {
            self.distinct_nodes * 0.002
        }
    }

    /// How many times too long a forecast from the present speed may be. Crowded leaves are mostly
    /// chaos, which soon dies down.
    fn calming(self) -> f64 {
        (self.cells / self.leaves.max(1.0) / 16.0).max(1.0)
    }

    /// Generations a millisecond with every tile awake.
    fn least_tiles_speed(self) -> f64 {
        100_000.0 / self.leaves
    }
}

impl Default for Race {
    fn default() -> Self {
        Self {
            lanes: [
                Lane::new(|_| Box::<Tiles>::default()),
                Lane::new(|rule| Box::new(HashLife::new(rule))),
            ],
            leader: None,
            size: Size::default(),
            defences: 0,
            stuck_at: None,
        }
    }
}

impl Race {
    /// Forgets the board. HashLife keeps its results, which may serve for the next.
    pub fn restart(&mut self) {
        self.lanes[TILES].free();
        self.lanes[HASHLIFE].unload();
        self.leader = None;
    }

    pub fn generation(&self) -> Option<Generation> {
        self.lanes[self.leader?].generation()
    }

    /// The leader's board. `known` is any earlier one of the same run.
    pub fn board(&mut self, known: &Board) -> Board {
        match self.leader.and_then(|leader| self.lanes[leader].engine()) {
            Some(engine) if engine.generation() > known.generation => Board {
                pattern: engine.snapshot(),
                rule: known.rule.clone(),
                generation: engine.generation(),
            },
            _ => known.clone(),
        }
    }

    pub fn bytes(&self) -> usize {
        self.lanes.iter().map(Lane::bytes).sum()
    }

    pub fn is_on_hashlife(&self) -> bool {
        self.leader == Some(HASHLIFE)
    }

    /// Works for a moment towards `target`, from `board` unless the leader is further on.
    pub fn run(
        &mut self,
        board: &Board,
        target: Generation,
        budget: usize,
        clock: Clock,
    ) -> Result<Advance, OverBudget> {
        let is_in_step = self
            .generation()
            .is_some_and(|at| (board.generation..=target + 1).contains(&(at + 1)));
        let (Some(leader), true) = (self.leader, is_in_step) else {
            self.start(board, budget)?;
            return Ok(Advance::OutOfFuel);
        };
        if !board.rule.grid().is_bounded() && self.challenge(leader, board, target, budget, clock) {
            return Ok(Advance::OutOfFuel);
        }
        let room = self.room_for(leader, budget);
        self.lanes[leader]
            .run(target, room, clock)
            .or_else(|OverBudget| {
                if self.lanes[leader ^ 1].bytes() > 0 {
                    self.lanes[leader ^ 1].free();
                } else {
                    self.hand_over(leader, board, budget)?;
                }
                Ok(Advance::OutOfFuel)
            })
    }

    fn room_for(&self, engine: usize, budget: usize) -> usize {
        budget.saturating_sub(self.lanes[engine ^ 1].bytes())
    }

    fn start(&mut self, board: &Board, budget: usize) -> Result<(), OverBudget> {
        self.restart();
        self.stuck_at = None;
        let is_bounded = board.rule.grid().is_bounded();
        self.size = if is_bounded {
            Size::default()
        } else {
            board.pattern.size()
        };
        let favourite = self.size.favourite();
        if self.lanes[favourite ^ 1].bytes() > budget / 2 || is_bounded {
            self.lanes[favourite ^ 1].free();
        }
        let room = self.room_for(favourite, budget);
        match self.lanes[favourite].load(board, room) {
            Ok(()) => {
                self.lanes[favourite]
                    .engine()
                    .ok_or(OverBudget)?
                    .encourage();
                self.crown(favourite);
            }
            Err(OverBudget) => self.hand_over(favourite, board, budget)?,
        }
        Ok(())
    }

    /// Gives the board to the other engine, as this one is out of memory. If that gets nowhere
    /// either, the race is over.
    fn hand_over(&mut self, from: usize, known: &Board, budget: usize) -> Result<(), OverBudget> {
        let board = self.board(known);
        if board.rule.grid().is_bounded()
            || self.stuck_at.replace(board.generation) == Some(board.generation)
        {
            return Err(OverBudget);
        }
        self.lanes[from].free();
        if self.lanes[from ^ 1].load(&board, budget).is_ok() {
            self.crown(from ^ 1);
            Ok(())
        } else {
            // Only so that the generation reached can still be read.
            if self.leader == Some(from) {
                self.lanes[from].load(&board, usize::MAX)?;
            }
            Err(OverBudget)
        }
    }

    fn crown(&mut self, engine: usize) {
        (self.leader, self.defences) = (Some(engine), 0);
        for lane in &mut self.lanes {
            lane.spent = 0.0;
        }
    }

    /// Gives the challenger a moment, if it is owed one.
    fn challenge(
        &mut self,
        leader: usize,
        board: &Board,
        target: Generation,
        budget: usize,
        clock: Clock,
    ) -> bool {
        let challenger = leader ^ 1;
        let (Some(at), Some(speed)) = (self.generation(), self.lanes[leader].speed()) else {
            return false;
        };
        let trial = self.size.trial(challenger);
        let share = self.share(leader, (target - at) as f64 / speed, speed);
        let owed = self.allowance(leader, share) - self.lanes[challenger].spent;
        match self.lanes[challenger].generation() {
            None if owed >= trial => _ = self.copy_to(challenger, board, budget, owed, clock),
            Some(reached) if owed > 0.0 && reached + 2 <= target => {
                let room = self.room_for(challenger, budget);
                let is_stuck = self.lanes[challenger].run(target, room, clock).is_err();
                let lane = &self.lanes[challenger];
                let lead = lane
                    .generation()
                    .map_or(0, |reached| reached.saturating_sub(at));
                let is_faster = lane.speed().is_some_and(|own| own > speed * MARGIN)
                    || lead as f64 > speed * lane.since_load.max(trial);
                let least = if challenger == TILES {
                    0.0
                } else {
                    HEAD_START.min(share)
                };
                let is_over =
                    is_stuck || lane.since_load > least.max(trial * 2f64.powi(self.defences));
                if is_faster
                    && !is_stuck
                    && (lead > 0 || self.copy_to(challenger, board, budget, f64::MAX, clock))
                {
                    self.lanes[leader].free();
                    self.crown(challenger);
                } else if is_over {
                    self.end_challenge(challenger);
                }
            }
            _ => return false,
        }
        true
    }

    /// The challenger's share of the leader's journey.
    fn share(&self, leader: usize, time_to_go: f64, speed: f64) -> f64 {
        // HashLife mostly speeds up, so its forecast counts only if tiles are sure to be faster.
        let is_foreseeable = leader == TILES || speed < self.size.least_tiles_speed();
        let journey = self.lanes[leader].spent
            + if is_foreseeable {
                time_to_go / self.size.calming()
            } else {
                0.0
            };
        SHARE * journey
            + if is_foreseeable {
                HOPEFUL_SHARE * (journey - BLINK).max(0.0)
            } else {
                0.0
            }
    }

    /// How much of its share the challenger may have had by now.
    fn allowance(&mut self, leader: usize, share: f64) -> f64 {
        let trial = self.size.trial(leader ^ 1);
        // Time long past counts for less, or a long run would save up for one long stall.
        if self.lanes[leader].spent > 10_000.0 + 2.0 * trial / SHARE {
            for lane in &mut self.lanes {
                lane.spent /= 2.0;
            }
        }
        let spent = self.lanes[leader].spent;
        // The leader keeps a part even of the head start, so that a wrong forecast is put right.
        let head_start = if leader == TILES {
            HEAD_START.max(4.0 * trial).min(12.0 * spent)
        } else {
            0.0
        };
        share.min(head_start + spent / 2.0)
    }

    /// Loads the challenger, unless the pattern has outgrown the time that it is `owed`.
    fn copy_to(
        &mut self,
        challenger: usize,
        known: &Board,
        budget: usize,
        owed: f64,
        clock: Clock,
    ) -> bool {
        let start = clock();
        let board = self.board(known);
        self.size = board.pattern.size();
        let room = self.room_for(challenger, budget);
        let is_affordable = self.size.trial(challenger) <= 2.0 * owed;
        let is_loaded = is_affordable && self.lanes[challenger].load(&board, room).is_ok();
        self.lanes[challenger].spent += clock() - start
            + if is_loaded {
                0.0
            } else {
                owed.min(self.size.trial(challenger))
            };
        is_loaded
    }

    fn end_challenge(&mut self, challenger: usize) {
        /// A challenger that ran longer would be measured on a board long past.
        const MOST_DOUBLINGS: i32 = 8;
        self.defences = (self.defences + 1).min(MOST_DOUBLINGS);
        if challenger == TILES {
            self.lanes[TILES].free();
        } else {
            self.lanes[HASHLIFE].unload();
        }
    }
}
