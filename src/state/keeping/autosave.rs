//! Storing the board unasked: at once after a change, and every few seconds while it moves.
//!
//! A write takes several turns of the event loop, which a page that is being left does not have. So
//! it leaves whatever is not written yet in a note of the tab's, for its next page to take up.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use archive::{Parting, Record, Stroke, Summary};
use leptos::prelude::*;
use leptos::task::spawn_local;
use simulation::protocol::{Command, Stored};

use super::claim::Claim;
use super::home::{Home, Tenure};
use super::schedule::{LOOKING, RUNNING, Schedule, TRAVELLING};
use crate::browser::notes::Notes;
use crate::browser::{screen, site};
use crate::signals::set_if_changed;
use crate::state::{Board, Link, Playback};

/// The tab's note of the record that it shows. It is empty for a board that has none.
pub const OWN_BOARD: &str = "board";

/// Its note of a [`Parting`], from when a page is left until the next has stored the board.
const PARTING: &str = "parting";

pub struct Autosave {
    /// Whether the last attempt to store a change has failed.
    pub is_failing: RwSignal<bool>,
    /// Rises whenever a record may have been written.
    pub writes: RwSignal<u32>,
    pub(super) claim: Claim,
    /// By lineage.
    homes: RefCell<Vec<(u64, Rc<RefCell<Home>>)>>,
    /// What waits to be written: the latest of each lineage.
    queue: RefCell<VecDeque<Stored>>,
    is_writing: Cell<bool>,
    /// The lineage of a board whose changes are only in the [`PARTING`] of the last page.
    parted: Cell<Option<u64>>,
    schedule: Schedule,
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
            is_writing: Cell::new(false),
            parted: Cell::new(None),
            schedule: Schedule::new(link),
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
            self.schedule.ask_in(
                match (self.playback.running.get(), self.playback.moving.get()) {
                    (true, _) => RUNNING,
                    (_, true) => TRAVELLING,
                    // A page that is being closed has no time to ask, so a change cannot wait.
                    _ if asked_about.replace(revision) != revision => 0.0,
                    _ => LOOKING,
                },
            );
        });
        screen::on_leaving(move || self.schedule.ask());
        screen::on_left(move || self.part());
    }

    fn part(&self) {
        let shown = self.board.generation.get_untracked();
        let stroke = self.board.last_stroke.get_value();
        let stroke = stroke.and_then(|(drawn_on, stroke)| (drawn_on == shown).then_some(stroke));
        if let Some(parting) = self.on_screen().borrow().parting(shown, stroke) {
            Notes::Tab.set(PARTING, &parting.to_text());
        }
        self.claim.release();
    }

    /// Shows the board that the tab's last page parted from, if it still `is_wanted` once it has
    /// been read. Tells whether it did.
    pub(super) async fn resume(&self, is_wanted: impl Fn() -> bool) -> bool {
        let Some(Ok(mut parting)) = Notes::Tab.get(PARTING).map(|it| Parting::from_text(&it))
        else {
            return false;
        };
        let (reached, stroke) = (parting.reached, parting.stroke.take());
        let has_changes = !parting.contents.is_empty() || stroke.is_some();
        let Some(home) = Home::resumed(parting).await.filter(|_| is_wanted()) else {
            return false;
        };
        let lineage = if home.contents.is_empty() {
            self.board.lineage.get_untracked()
        } else {
            self.show(home)
        };
        if let Some(generation) = reached {
            self.playback.go_to(generation);
        } else if let Some(Stroke { cells, state }) = stroke {
            self.board.order(Command::SetCells { cells, state });
        }
        // A link may take the board's place before a frame has shown it.
        if has_changes {
            self.parted.set(Some(lineage));
            self.schedule.ask();
        }
        true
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

    fn on_screen(&self) -> Rc<RefCell<Home>> {
        self.home(self.board.lineage.get_untracked())
    }

    /// The record of the board on screen.
    pub fn id(&self) -> Option<String> {
        self.on_screen().borrow().id.clone()
    }

    /// Renames the board on screen together with its record, even a borrowed one.
    pub(super) fn rename(&self, name: String) {
        self.on_screen().borrow_mut().adopt();
        self.board.rename(name);
    }

    /// Writes what the simulation has handed over, after all that it handed over before.
    pub fn keep(&'static self, mut stored: Stored) {
        self.board.note_stored();
        let lineage = stored.lineage;
        if let Some(contents) = stored.contents.take() {
            self.schedule.note_save(contents.len());
            self.home(lineage)
                .borrow_mut()
                .set_contents(contents, stored.generation);
            // If Undo returns to an earlier board, the simulation hands that over again.
            for (_, home) in self.homes.borrow().iter().filter(|(it, _)| *it < lineage) {
                home.borrow_mut().drop_written_contents();
            }
        }
        let mut queue = self.queue.borrow_mut();
        queue.retain(|waiting| waiting.lineage != lineage);
        queue.push_back(stored);
        if self.is_writing.replace(true) {
            return;
        }
        spawn_local(async move {
            let next = || self.queue.borrow_mut().pop_front();
            while let Some(stored) = next() {
                let lineage = stored.lineage;
                let home = self.home(lineage);
                let outcome = Home::store(&home, stored, &self.claim).await;
                set_if_changed(&self.is_failing, outcome.is_err());
                let on_screen = self.board.lineage.get_untracked();
                if lineage == on_screen {
                    Notes::Tab.set(OWN_BOARD, home.borrow().id.as_deref().unwrap_or_default());
                }
                if outcome.is_ok() && lineage == self.parted.get().unwrap_or(on_screen) {
                    self.parted.set(None);
                    Notes::Tab.set(PARTING, "");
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
            }
            self.is_writing.set(false);
            *self.writes.write() += 1;
        });
    }

    /// Shows a stored board.
    pub(super) fn open(&self, id: String, record: Record, summary: Summary) {
        self.playback.pause();
        // In a reload, the page that is going may not have let go of the record yet.
        let is_own = Notes::Tab.get(OWN_BOARD).as_ref() == Some(&id);
        let tenure = if is_own { Tenure::Own } else { Tenure::Opened };
        self.show(Home::of(id, record, summary, tenure));
    }

    /// Hands a new simulation the board as it was last stored. Tells whether there was one.
    pub fn recover(&self) -> bool {
        let home = self.on_screen().borrow().clone();
        let has_cells = !home.contents.is_empty();
        if has_cells {
            self.show(home);
        }
        has_cells
    }

    /// Gives the lineage that the board will have.
    fn show(&self, home: Home) -> u64 {
        let lineage = self
            .board
            .restore(home.contents.to_vec(), home.name.clone());
        self.playback.set_outlook(home.outlook);
        self.home(lineage).replace(home);
        lineage
    }
}
