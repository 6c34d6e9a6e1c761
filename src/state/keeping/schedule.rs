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

/// A save is followed by a millisecond of rest for so many bytes, which is several times as long as
/// it took. But a change waits no longer than a move of the view does.
const BYTES_FOR_REST: f64 = 10_000.0;

pub struct Schedule {
    timer: Cell<Option<Timeout>>,
    due: Cell<f64>,
    /// When the last save was handed over, and the rest that it has earned.
    rest: Cell<(f64, f64)>,
    link: Link,
}

impl Schedule {
    pub fn new(link: Link) -> Self {
        Self {
            timer: Cell::new(None),
            due: Cell::new(f64::MAX),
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
        let now = now();
        let wait = wait.max(since + rest - now);
        if wait == 0.0 {
            self.ask();
        } else if now + wait < self.due.get() {
            self.due.set(now + wait);
            self.timer
                .set(Some(Timeout::new(wait as u32, move || self.ask())));
        }
    }

    pub fn ask(&self) {
        self.due.set(f64::MAX);
        self.link.tell(Command::Store);
    }

    pub fn note_save(&self, bytes: usize) {
        self.rest.set((now(), bytes as f64 / BYTES_FOR_REST));
    }
}
