//! Asking the simulation for the board: at once after a change, and every few seconds while it
//! moves, so that saving takes a small share of the time.

use archive::SavedView;
use protocol::{Command, RequestId, StorageId, Stored};

use crate::editor::Editor;
use crate::effect::{Effect, Timer};

/// Milliseconds until a save: after the view alone has changed, in a run, and on a journey.
const LOOKING: u64 = 200;
const RUNNING: u64 = 1000;
const TRAVELLING: u64 = 2500;

/// A save is followed by a millisecond of rest for so many bytes, which is several times as long as
/// it took. But a change waits no longer than a move of the view does.
pub(super) const BYTES_FOR_REST: usize = 10_000;

#[derive(Default)]
pub(super) struct Schedule {
    /// The board, its revision and its view, as they were when a save was last planned.
    planned_for: Option<(StorageId, u64, SavedView)>,
    due_at: Option<u64>,
    /// The request for the board that the simulation is yet to answer.
    asked: Option<RequestId>,
    /// When the last contents were handed over, and the milliseconds of rest that they have earned.
    handed_over_at: u64,
    rest: u64,
}

impl Editor {
    pub(crate) fn schedule_autosave(&mut self) {
        if self.visit.is_embedded {
            self.storage.written = self.storage.changed;
            return;
        }
        let has_change = self.storage.changed > self.storage.handed_over;
        let is_untouched = self.storage.is_arriving() && !has_change;
        if self.board.is_waiting() || is_untouched || self.viewpoint.is_gliding() && !has_change {
            return;
        }
        let (frame, view) = (&self.board.frame, self.saved_view());
        let board = self.storage.board(frame.storage_id);
        (board.view, board.is_confirmed) = (Some(view), true);

        let schedule = &mut self.storage.schedule;
        if schedule.asked.is_some() {
            return;
        }
        let state = (frame.storage_id, frame.revision, view);
        let wait = match schedule.planned_for.replace(state) {
            // A page that is being closed has no time to ask, so a change cannot wait.
            _ if has_change => 0,
            Some(before) if before == state => return,
            _ if self.playback.is_running => RUNNING,
            _ if self.board.journey.is_some() => TRAVELLING,
            Some((id, revision, _)) if (id, revision) == (state.0, state.1) => LOOKING,
            _ => 0,
        };
        let (since, rest) = (schedule.handed_over_at, schedule.rest);
        let rest = if wait > LOOKING {
            rest
        } else {
            rest.min(LOOKING)
        };
        let wait = wait.max((since + rest).saturating_sub(self.now).min(rest));
        if wait == 0 {
            self.store_now();
        } else if schedule
            .due_at
            .is_none_or(|due_at| self.now + wait < due_at)
        {
            schedule.due_at = Some(self.now + wait);
            (self.effects).push(Effect::SetTimer(Timer::Autosave, wait as u32));
        }
    }

    pub(crate) fn store_now(&mut self) {
        if !self.visit.is_embedded {
            let schedule = &mut self.storage.schedule;
            (schedule.due_at, schedule.asked) = (None, Some(self.effects.ask(Command::Store)));
        }
    }

    /// Does not wait for the schedule, as the page may not last until then.
    pub(crate) fn store_if_due(&mut self) {
        let storage = &self.storage;
        if storage.schedule.due_at.is_some() || storage.changed > storage.handed_over {
            self.store_now();
        }
    }

    /// To store the board again marks it as the one last on screen, and checks that its record is
    /// still there.
    pub(crate) fn come_into_view(&mut self) {
        if std::mem::take(&mut self.storage.is_unloaded) {
            (self.storage.shown_record, self.storage.has_snapshot) = (None, true);
        }
        if !self.storage.is_arriving() {
            self.store_now();
        }
    }

    /// `is_left` if another board has taken this one's place.
    pub(crate) fn receive_stored(&mut self, request: RequestId, stored: Stored, is_left: bool) {
        // A new simulation leaves a board that was never on screen.
        if self.visit.is_embedded || stored.storage_id == StorageId::default() {
            return;
        }
        let view = self.saved_view();
        let storage = &mut self.storage;
        if let Some(contents) = &stored.contents {
            storage.schedule.handed_over_at = self.now;
            storage.schedule.rest = (contents.len() / BYTES_FOR_REST) as u64;
        }
        if !is_left {
            storage.handed_over = request;
            storage.schedule.asked.take_if(|asked| *asked == request);
        }
        let board = storage.board(stored.storage_id);
        board.update(request, stored);
        board.view.get_or_insert(view);
        board.seen_at = request - RequestId::from(is_left);
        board.is_due |= !is_left || board.is_changed() || board.is_blank;
    }
}
