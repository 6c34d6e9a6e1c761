//! Carrying on when the simulation's worker has died.

use std::cell::Cell;

use leptos::prelude::*;
use simulation::protocol::Command;

use super::{Autosave, Board, Insights, Link, Notices, Playback, Settings};
use crate::browser::{now, site};

/// If so many workers die within so many milliseconds of each other, another would too.
const MOST_DEATHS: u32 = 3;
const SOON: f64 = 10_000.0;

pub struct Recovery {
    pub link: Link,
    pub board: &'static Board,
    pub playback: &'static Playback,
    pub autosave: &'static Autosave,
    pub insights: &'static Insights,
    pub settings: Settings,
    pub notices: Notices,
    /// How many in a row, and when the last was.
    pub deaths: Cell<(u32, f64)>,
}

impl Recovery {
    /// What a new worker has to be told.
    pub fn brief_worker(&self) {
        self.link
            .tell(Command::SetBudget(self.settings.megabytes.get() << 20));
        if !site::is_embedded() {
            self.link.tell(Command::Rehearse);
        }
    }

    pub fn replace_worker(&self) {
        self.playback.running.set(false);
        let (count, last) = self.deaths.get();
        let count = if now() - last < SOON { count + 1 } else { 1 };
        self.deaths.set((count, now()));
        if count >= MOST_DEATHS || site::is_embedded() {
            return self.notices.refuse(
                "Part of Lifeboard could not load, or keeps stopping. Reload the page to go on.",
            );
        }
        self.link.restart();
        untrack(|| self.brief_worker());
        self.insights.brief_worker();
        self.board.forget_simulation();
        if self.autosave.recover() {
            self.notices.refuse("The simulation stopped, and has been started again from the board as it was last saved.");
        }
    }
}
