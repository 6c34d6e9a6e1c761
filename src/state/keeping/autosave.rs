//! Storing the board unasked: at once after a change, and every few seconds while it moves.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use archive::{Record, Summary};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use leptos::task::spawn_local;
use simulation::protocol::{Command, Stored};

use super::home::{Claim, Home};
use crate::browser::notes::Notes;
use crate::browser::{now, screen, site};
use crate::signals::set_if_changed;
use crate::state::{Board, Link, Playback};

/// Milliseconds until a save: after the view alone has changed, in a run, and on a journey.
const LOOKING: f64 = 200.0;
const RUNNING: f64 = 1000.0;
const TRAVELLING: f64 = 2500.0;

/// Between two saves the simulation is left alone for this many times as long as the last took.
const REST: f64 = 4.0;

/// The tab's note of the record that it shows. It is empty for a board that has none.
pub const OWN_BOARD: &str = "board";

pub struct Autosave {
    /// Whether the last attempt to store a change has failed.
    pub is_failing: RwSignal<bool>,
    /// Rises whenever a record may have been written.
    pub writes: RwSignal<u32>,
    pub(super) claim: Claim,
    /// By lineage.
    homes: RefCell<Vec<(u64, Rc<RefCell<Home>>)>>,
    /// The first is being written.
    queue: RefCell<VecDeque<Option<Stored>>>,
    timer: Cell<Option<Timeout>>,
    due: Cell<f64>,
    asked_at: Cell<Option<f64>>,
    rests_until: Cell<f64>,
    link: Link,
    pub(super) board: &'static Board,
    pub(super) playback: &'static Playback,
}

impl Autosave {
    pub fn new(link: Link, board: &'static Board, playback: &'static Playback) -> Self {
        Self {
            is_failing: RwSignal::new(false),
            writes: RwSignal::new(0),
            claim: Claim::default(),
            homes: RefCell::default(),
            queue: RefCell::default(),
            timer: Cell::new(None),
            due: Cell::new(f64::MAX),
            asked_at: Cell::new(None),
            rests_until: Cell::new(0.0),
            link,
            board,
            playback,
        }
    }

    pub(super) fn start(&'static self) {
        let asked_about = Cell::new(0);
        Effect::new(move || {
            self.board.cells.track();
            if self.board.is_waiting() {
                return;
            }
            let home = self.home(self.board.lineage.get());
            home.borrow_mut().name = self.board.name().unwrap_or_default();
            home.borrow_mut().outlook = self.playback.outlook();
            let revision = self.board.revision.get();
            self.ask_in(
                match (self.playback.running.get(), self.playback.moving.get()) {
                    (true, _) => RUNNING,
                    (_, true) => TRAVELLING,
                    // A page that is being closed has no time to ask, so a change cannot wait.
                    _ if asked_about.replace(revision) != revision => 0.0,
                    _ => LOOKING,
                },
            );
        });
        screen::on_hidden(move || self.ask());
    }

    /// Unless it is to ask sooner anyway.
    fn ask_in(&'static self, wait: f64) {
        let time = (now() + wait).max(self.rests_until.get());
        if time < self.due.get() {
            self.due.set(time);
            let wait = (time - now()).max(0.0) as u32;
            self.timer.set(Some(Timeout::new(wait, move || self.ask())));
        }
    }

    fn ask(&self) {
        self.due.set(f64::MAX);
        self.asked_at.set(Some(now()));
        self.link.tell(Command::Store);
    }

    fn home(&self, lineage: u64) -> Rc<RefCell<Home>> {
        let mut homes = self.homes.borrow_mut();
        if !homes.iter().any(|(known, _)| *known == lineage) {
            homes.push((lineage, Rc::default()));
        }
        homes
            .iter()
            .find(|(known, _)| *known == lineage)
            .expect("it has been added")
            .1
            .clone()
    }

    /// The record of the board on screen.
    pub fn id(&self) -> Option<String> {
        self.home(self.board.lineage.get_untracked())
            .borrow()
            .id
            .clone()
    }

    /// Writes what the simulation has handed over, after all that it handed over before.
    pub fn keep(&'static self, stored: Stored) {
        if let Some(asked_at) = self.asked_at.take() {
            self.rests_until
                .set(now() + (REST * (now() - asked_at)).min(LOOKING));
        }
        self.queue.borrow_mut().push_back(Some(stored));
        if self.queue.borrow().len() > 1 {
            return;
        }
        spawn_local(async move {
            let next = || self.queue.borrow_mut().front_mut()?.take();
            while let Some(stored) = next() {
                let lineage = stored.lineage;
                let home = self.home(lineage);
                let outcome = Home::store(&home, stored, &self.claim).await;
                set_if_changed(&self.is_failing, outcome.is_err());
                if lineage == self.board.lineage.get_untracked() {
                    Notes::Tab.set(OWN_BOARD, home.borrow().id.as_deref().unwrap_or_default());
                }
                // The board is now one of the user's own, which a reload brings back as it is then.
                if outcome.is_ok()
                    && self
                        .board
                        .linked
                        .write_value()
                        .take_if(|linked| *linked == lineage)
                        .is_some()
                {
                    site::drop_fragment();
                }
                self.queue.borrow_mut().pop_front();
            }
            *self.writes.write() += 1;
        });
    }

    /// Shows a stored board.
    pub(super) fn open(&self, id: String, record: Record, summary: Summary) {
        self.playback.pause();
        // In a reload, the page that is going may not have let go of the record yet.
        let is_own = Notes::Tab.get(OWN_BOARD).as_ref() == Some(&id);
        self.show(Home::of(id, record, summary, !is_own));
    }

    /// Hands a new simulation the board as it was last stored. Tells whether there was one.
    pub fn recover(&self) -> bool {
        let home = self
            .home(self.board.lineage.get_untracked())
            .borrow()
            .clone();
        let has_cells = !home.contents.is_empty();
        if has_cells {
            self.show(home);
        }
        has_cells
    }

    fn show(&self, home: Home) {
        let lineage = self
            .board
            .restore(home.contents.to_vec(), home.name.clone());
        self.playback.set_outlook(home.outlook);
        self.home(lineage).replace(home);
    }
}
