//! Sending commands that the screen is to show.

use archive::SavedView;
use life::Rule;
use life::rule::Neighbourhood;
use protocol::{Command, RequestId};
use rand::Rng;

use super::Fit;
use crate::editor::Editor;
use crate::speed::Speed;

impl Editor {
    /// Sends a command, and waits until the screen shows its outcome.
    pub(crate) fn order(&mut self, command: Command) -> RequestId {
        self.notices.clear();
        self.storage.forget_stroke();
        self.board.then_runs = false;
        let request = self.effects.ask(command);
        self.board.wait_for(request);
        request
    }

    /// Orders what would be lost work if it were not stored. A move in time is not, as the board
    /// can be run there again.
    pub(crate) fn change(&mut self, command: Command) -> RequestId {
        let request = self.order(command);
        self.storage.note_change(request, None);
        request
    }

    pub(crate) fn pause_and_change(&mut self, command: Command) -> RequestId {
        self.pause();
        self.change(command)
    }

    /// Puts another document on screen.
    pub(crate) fn replace(&mut self, command: Command, fit: Fit) -> RequestId {
        (self.board.selection, self.board.fit) = (None, fit);
        self.tools.floating.is_held = false;
        self.stop_finding_table();
        self.settings.forget_board();
        self.analysis.forget_board(&mut self.effects);
        self.pause_and_change(command)
    }

    pub(crate) fn randomise(&mut self) {
        let in_view = self.viewpoint.camera.view().area();
        let seed = self.random.next_u64();
        self.pause_and_change(Command::Random { in_view, seed });
    }

    /// Replaces the board with an empty one.
    pub(crate) fn start_anew(&mut self, rule: Rule) -> RequestId {
        self.viewpoint.camera.is_hexagonal = rule.neighbourhood() == Neighbourhood::Hexagonal;
        self.viewpoint.fit(rule.grid(), None);
        self.look();
        self.replace(Command::New(rule), Fit::No)
    }

    pub(crate) fn start_red_soup(&mut self, rule: Rule) {
        self.pause();
        self.effects.ask(Command::BeginGesture);
        self.start_anew(rule);
        (self.viewpoint).change(|camera| camera.zoomed(1.0, camera.middle()));
        self.look();
        self.order(Command::MakeRed);
        self.randomise();
        self.effects.ask(Command::EndGesture);
    }

    /// How the board is being watched.
    pub(crate) fn saved_view(&self) -> SavedView {
        SavedView {
            rate: self.playback.speed.rate(),
            is_red: self.board.frame.is_red,
            colours: Some(self.chosen_colours()),
            ..self.viewpoint.camera.saved_view()
        }
    }

    /// Watches a document that has just been ordered as it was watched before.
    pub(crate) fn restore_view(&mut self, view: SavedView) {
        self.playback.set_speed(Speed::of_rate(view.rate));
        self.viewpoint.change(|camera| camera.with_view(view));
        self.settings.colours_of_board = view.colours;
        if view.is_red {
            self.order(Command::MakeRed);
        }
        self.wait_for_view();
    }
}
