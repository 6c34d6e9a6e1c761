//! When to ask the simulation for the board, so that saving it takes a small share of the time.

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use simulation::protocol::Command;

use crate::browser::now;
use crate::state::Link;

/// Milliseconds until a save: after the view alone has changed, in a run, and on a journey.
pub const LOOKING: f64 = 200.0;
pub const RUNNING: f64 = 1000.0;
pub const TRAVELLING: f64 = 2500.0;

/// Between two saves the simulation is left alone for this many times as long as the last took. A
/// change waits no longer than a move of the view does.
const REST: f64 = 4.0;

pub struct Schedule {
    timer: Cell<Option<Timeout>>,
    due: Cell<f64>,
    asked_at: Cell<Option<f64>>,
    /// When the last save was handed over, and the rest that it has earned.
    rest: Cell<(f64, f64)>,
    link: Link,
}

impl Schedule {
    pub fn new(link: Link) -> Self {
        Self {
            timer: Cell::new(None),
            due: Cell::new(f64::MAX),
            asked_at: Cell::new(None),
            rest: Cell::default(),
            link,
        }
    }

    /// Unless it is to ask sooner anyway.
    pub fn ask_in(&'static self, wait: f64) {
        let (since, rest) = self.rest.get();
        let rest = if wait > LOOKING {
            rest
        } else {
            rest.min(LOOKING)
        };
        let time = (now() + wait).max(since + rest);
        if time < self.due.get() {
            self.due.set(time);
            let wait = (time - now()).max(0.0) as u32;
            self.timer.set(Some(Timeout::new(wait, move || self.ask())));
        }
    }

    pub fn ask(&self) {
        self.due.set(f64::MAX);
        self.asked_at.set(Some(now()));
        self.link.tell(Command::Store);
    }

    pub fn note_answer(&self) {
        if let Some(asked_at) = self.asked_at.take() {
            self.rest.set((now(), REST * (now() - asked_at)));
        }
    }
}
