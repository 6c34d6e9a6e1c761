//! Carrying on when the simulation's worker has died, or could not load.

use protocol::Watch;

use crate::editor::Editor;
use crate::effect::{Effect, WorkerId};
use crate::event::WorkerFailure;
use crate::notices::sentence;

/// If so many workers die within so many milliseconds of each other, another would too.
const MOST_DEATHS: u32 = 3;
const SOON: u64 = 10_000;

#[derive(Default)]
pub struct Recovery {
    /// Why there is no simulation, if there is none. Commands wait for Try again to start one.
    pub outage: Option<String>,
    deaths_in_a_row: u32,
    last_death: u64,
}

impl Editor {
    pub(crate) fn recover(&mut self, failure: WorkerFailure) {
        self.playback.is_running = false;
        if failure == WorkerFailure::NotLoaded {
            self.recovery.outage = Some(sentence(&failure.to_string()));
            return;
        }
        let recovery = &mut self.recovery;
        if self.now > recovery.last_death + SOON {
            recovery.deaths_in_a_row = 0;
        }
        (recovery.deaths_in_a_row, recovery.last_death) = (recovery.deaths_in_a_row + 1, self.now);
        self.effects.push(Effect::StopWorker(WorkerId::SIMULATION));
        if recovery.deaths_in_a_row < MOST_DEATHS {
            self.effects.push(Effect::StartWorker(WorkerId::SIMULATION));
        } else {
            recovery.outage = Some(sentence(&failure.to_string()));
        }

        let last_board = self.storage.take_latest();
        self.brief_simulation();
        self.board.forget_simulation();
        self.tools.floating.is_held = false;
        self.analysis.watched = Watch::default();
        self.fail_analyses_of_lost_snapshots();
        match last_board {
            Some(board) => self.show_stored(board),
            None => self.open_address(),
        }
        let lost = self.fail_tasks_of_lost_snapshots();
        // In an outage this shows only after Try again, which does start it.
        self.notices.refuse(&format!(
            "The simulation stopped, and has been started again from the board as it was last \
             saved.{lost}"
        ));
    }

    pub(crate) fn try_again(&mut self) {
        if self.recovery.outage.take().is_some() {
            self.effects.push(Effect::StartWorker(WorkerId::SIMULATION));
        } else if let Some(input) = self.notices.retry.take() {
            self.notices.clear();
            self.receive_input(input);
        }
    }
}
