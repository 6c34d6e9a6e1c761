//! Choosing the engine by trying.
//!
//! The *leader* holds the board and gets nearly all the time. Now and then a *challenger* takes a
//! copy and runs beside it, for as long as its [`TrialBudget`] allows, and takes over if it is
//! faster. Work is counted in fuel and never by a clock, so a journey takes the same course in every
//! run and on a busy machine.

use super::contender::{Contender, WINDOW};
use super::entrants::{Entrant, Fit};
use super::installed;
use super::trial_budget::{TrialBudget, trial};
use super::{Advance, OverBudget, PATTERN_NODE_BYTES};
use crate::pattern::{Node, Size};
use crate::{Board, Generation};

/// How many times faster a challenger must be.
const MARGIN: f64 = 1.2;

/// In trials. It takes the old leader about so long to win the board back.
const LEAD_WORTH_KEEPING: f64 = 16.0;

/// The fuel for taking a snapshot and measuring it, for each of its nodes.
const SNAPSHOT_FUEL: f64 = 16.0;

pub struct Race {
    /// One for each engine that is [`installed`].
    contenders: Vec<Contender>,
    /// `None` until the first run after a restart.
    leader: Option<usize>,
    size: Size,
    /// The leader's last board, from when it ran out of memory until another engine has loaded it.
    rescued: Option<Board>,
    /// The bytes that the engines and all patterns may take together.
    budget: usize,
    /// All the fuel that the engines have used.
    pub spent: u64,
}

impl Default for Race {
    fn default() -> Self {
        Self {
            contenders: installed().iter().map(Contender::new).collect(),
            leader: None,
            size: Size::default(),
            rescued: None,
            budget: 0,
            spent: 0,
        }
    }
}

impl Race {
    /// Whether there is any engine to race. They may have been installed since it was made.
    pub fn has_engines(&mut self) -> bool {
        if self.contenders.is_empty() {
            *self = Self::default();
        }
        !self.contenders.is_empty()
    }

    /// Forgets the board.
    pub fn restart(&mut self) {
        self.contenders.iter_mut().for_each(Contender::unload);
        (self.leader, self.rescued) = (None, None);
    }

    /// Forgets the board and all that the engines have learnt.
    pub fn free(&mut self) {
        self.restart();
        self.contenders.iter_mut().for_each(Contender::free);
    }

    pub fn bytes(&self) -> usize {
        self.contenders.iter().map(Contender::bytes).sum()
    }

    pub fn generation(&self) -> Option<Generation> {
        match &self.rescued {
            Some(board) => Some(board.generation),
            None => self.contenders[self.leader?].generation(),
        }
    }

    /// The leader's board. `known` is any earlier one of the same run.
    pub fn board(&mut self, known: &Board) -> Board {
        let leader = self.leader.map(|leader| &mut self.contenders[leader]);
        match leader.and_then(Contender::engine) {
            Some(engine) if engine.generation() > known.generation => Board {
                pattern: engine.snapshot(),
                rule: known.rule.clone(),
                generation: engine.generation(),
            },
            _ => self.rescued.as_ref().unwrap_or(known).clone(),
        }
    }

    pub fn leader(&self) -> Option<&'static Entrant> {
        Some(self.contenders[self.leader?].entrant)
    }

    /// Works for a moment towards `target`, from `board` unless the leader is further on.
    pub fn run(
        &mut self,
        board: &Board,
        target: Generation,
        budget: usize,
    ) -> Result<Advance, OverBudget> {
        self.budget = budget;
        let is_in_step = self
            .generation()
            .is_some_and(|at| (board.generation..=target + 1).contains(&(at + 1)));
        let (Some(leader), true) = (self.leader, is_in_step) else {
            self.start(board, target)?;
            return Ok(Advance::OutOfFuel);
        };
        if self
            .others(leader)
            .any(|challenger| self.challenge(challenger, leader, board, target))
        {
            return Ok(Advance::OutOfFuel);
        }
        // A challenger never has more than half of the memory, and the leader can claim that too.
        if self.contenders[leader].bytes() > self.room_for(leader) / 4 * 3 {
            self.free_all_but(leader);
        }
        let room = self.room_for(leader);
        self.contenders[leader]
            .run(target, room, &mut self.spent)
            .or_else(|OverBudget| {
                if !self.free_all_but(leader) {
                    self.hand_over(leader, board)?;
                }
                Ok(Advance::OutOfFuel)
            })
    }

    fn others(&self, engine: usize) -> impl Iterator<Item = usize> + use<> {
        (0..self.contenders.len()).filter(move |&other| other != engine)
    }

    fn room_for(&self, engine: usize) -> usize {
        let taken = Node::bytes_in_use() + self.bytes() - self.contenders[engine].bytes();
        self.budget.saturating_sub(taken)
    }

    /// Tells whether that has freed any memory.
    fn free_all_but(&mut self, engine: usize) -> bool {
        let before = self.bytes();
        for other in self.others(engine) {
            self.contenders[other].lose();
            self.contenders[other].free();
        }
        self.bytes() < before
    }

    fn start(&mut self, board: &Board, target: Generation) -> Result<(), OverBudget> {
        self.restart();
        self.size = board.pattern.size();
        for contender in &mut self.contenders {
            contender.fit = if (contender.entrant.runs)(&board.rule) {
                (contender.entrant.fit)(board, self.size, target - board.generation)
            } else {
                Fit::Out
            };
            if contender.fit == Fit::Out {
                contender.free();
            }
        }
        self.choose_leader(board)?;
        let leader = self
            .leader
            .and_then(|leader| self.contenders[leader].engine());
        leader.ok_or(OverBudget)?.encourage();
        Ok(())
    }

    /// Loads the engine that fits best of those that have room for the board.
    fn choose_leader(&mut self, board: &Board) -> Result<(), OverBudget> {
        loop {
            let engines = 0..self.contenders.len();
            let favourite = engines
                .max_by_key(|&engine| self.contenders[engine].fit)
                .filter(|&engine| self.contenders[engine].fit > Fit::Out)
                .ok_or(OverBudget)?;
            if self.load(favourite, board, self.room_for(favourite)) {
                self.crown(favourite);
                return Ok(());
            }
            if !self.free_all_but(favourite) {
                self.contenders[favourite].fit = Fit::Out;
            }
        }
    }

    fn load(&mut self, engine: usize, board: &Board, room: usize) -> bool {
        let contender = &mut self.contenders[engine];
        let least = self.size.distinct_nodes * PATTERN_NODE_BYTES as f64;
        if least > room as f64 {
            contender.free();
            return false;
        }
        let is_loaded = contender.load(board, room).is_ok();
        if is_loaded {
            self.spent += (contender.entrant.load)(self.size) as u64;
        }
        is_loaded
    }

    /// Gives the board to another engine, as the leader is out of memory and so out of the race.
    fn hand_over(&mut self, leader: usize, known: &Board) -> Result<(), OverBudget> {
        let board = self.board(known);
        self.free();
        self.contenders[leader].fit = Fit::Out;
        self.size = board.pattern.size();
        self.choose_leader(&board)
            .inspect_err(|_| self.rescued = Some(board))
    }

    fn crown(&mut self, engine: usize) {
        // An engine that learns goes on as a challenger, since it may yet become the faster.
        if let Some(old) = self.leader.replace(engine)
            && !self.contenders[old].entrant.learns
        {
            self.contenders[old].unload();
        }
        for contender in &mut self.contenders {
            (contender.spent, contender.losses, contender.since_load) = (0.0, 0, 0.0);
        }
    }

    /// Gives the challenger a moment if it is owed one, and tells whether it was.
    fn challenge(
        &mut self,
        challenger: usize,
        leader: usize,
        known: &Board,
        target: Generation,
    ) -> bool {
        let (own, ahead) = (&self.contenders[challenger], &self.contenders[leader]);
        let (Some(at), Some(speed), true) = (ahead.generation(), ahead.speed(), own.fit > Fit::Out)
        else {
            return false;
        };
        let budget = TrialBudget::new(own, ahead, speed, target - at, self.size);
        let (owed, reached) = (budget.allowance - own.spent, own.generation());
        let is_overdrawn = own.spent > budget.due + budget.trial;
        // Early on, the board that the leader started from is as good as its own, and costs nothing.
        let is_early = own.losses == 0 && ahead.since_load < 4.0 * budget.trial;
        if ahead.spent > budget.memory {
            for contender in &mut self.contenders {
                contender.spent /= 2.0;
            }
        }
        match reached {
            None if is_early && owed >= budget.trial => self.enter(challenger, known, owed),
            None if owed >= budget.trial + self.cost_of_copy() => {
                let board = self.copy(challenger, known);
                self.enter(challenger, &board, (owed - self.cost_of_copy()).max(0.0));
            }
            // One that has used up its hope would only fall behind, and is not left in debt.
            Some(reached) if is_overdrawn && reached < at => {
                self.contenders[challenger].lose();
                let [own, ahead] = [challenger, leader].map(|it| &self.contenders[it]);
                let budget = TrialBudget::new(own, ahead, speed, target - at, self.size);
                self.contenders[challenger].spent = own.spent.min(budget.allowance);
            }
            Some(reached) if owed > 0.0 && reached + 2 <= target => {
                let room = self.room_for(challenger).min(self.budget / 2);
                let own = &mut self.contenders[challenger];
                if own.run(target, room, &mut self.spent).is_ok() {
                    self.judge(challenger, (at, speed), target, &budget);
                } else {
                    own.spent += own.since_load;
                    own.lose();
                    own.free();
                }
            }
            _ => return false,
        }
        true
    }

    /// Crowns a challenger that is faster than the leader, and withdraws one whose time is up.
    fn judge(
        &mut self,
        challenger: usize,
        (at, speed): (Generation, f64),
        target: Generation,
        budget: &TrialBudget,
    ) {
        let own = &mut self.contenders[challenger];
        let reached = own.generation().unwrap_or(0);
        let lead = reached.saturating_sub(at);
        let own_speed = own.speed().unwrap_or(0.0);
        // A long lead is not thrown away, even if it has been slow to win.
        let is_over = own.since_load > budget.patience || reached + 2 > target;
        let effort = own.since_load.max(WINDOW);
        let lead_needed = if is_over {
            effort.min(LEAD_WORTH_KEEPING * budget.trial)
        } else {
            effort
        };
        if own_speed <= speed * MARGIN && lead as f64 <= speed * lead_needed {
            if own.since_load > budget.patience {
                own.lose();
            }
        } else if reached >= at {
            self.crown(challenger);
        } else if (at - reached) as f64 / own_speed < 4.0 * budget.trial {
            // It will have caught up sooner than it could start again, so the leader waits for it.
            own.spent = own.spent.min(budget.allowance - WINDOW);
        } else {
            // Its speed is that on a board long past, so it must show it again on the present one.
            own.lose();
            own.spent = budget.allowance - 4.0 * budget.trial;
        }
    }

    fn cost_of_copy(&self) -> f64 {
        SNAPSHOT_FUEL * self.size.distinct_nodes
    }

    /// The leader's board, at the challenger's cost.
    fn copy(&mut self, challenger: usize, known: &Board) -> Board {
        let board = self.board(known);
        self.size = board.pattern.size();
        let fuel = self.cost_of_copy();
        self.contenders[challenger].spent += fuel;
        self.spent += fuel as u64;
        board
    }

    /// Loads the challenger, unless the pattern has outgrown the fuel that it is `owed`.
    fn enter(&mut self, challenger: usize, board: &Board, owed: f64) {
        let trial = trial(&self.contenders[challenger], self.size);
        let room = self.room_for(challenger).min(self.budget / 2);
        let is_loaded = trial <= 2.0 * owed && self.load(challenger, board, room);
        let own = &mut self.contenders[challenger];
        let load = (own.entrant.load)(self.size);
        own.spent += if is_loaded { load } else { owed };
    }
}
