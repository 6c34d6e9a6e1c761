//! What can be asked of the board as a whole.

use leptos::prelude::*;
use life::Rule;
use simulation::protocol::{Command, PackedDocument};

use super::{Awaited, Board};
use crate::browser::random_seed;

impl Board {
    /// Until [`Self::end_gesture`], all changes are one step for Undo.
    pub fn begin_gesture(self) {
        self.link.tell(Command::BeginGesture);
    }

    pub fn end_gesture(self) {
        self.link.tell(Command::EndGesture);
    }

    pub fn set_rule(self, rule: Rule) {
        self.order(Command::SetRule(rule));
    }

    pub fn randomise(self) {
        let seed = random_seed();
        let in_view = self.viewpoint.camera.get_untracked().view().area();
        self.file_name.set(None);
        self.order(Command::Random { in_view, seed });
    }

    pub fn reset(self) {
        self.file_name.set(None);
        self.order(Command::Reset);
    }

    /// Replaces the board with an empty one.
    pub fn start_anew(self, rule: Rule) {
        self.viewpoint.fit(rule.grid(), None);
        self.look();
        self.replace(Command::New(rule), None, false);
    }

    /// Gives the lineage that the board will have, as does [`Self::restore`].
    pub(in crate::state) fn open(
        self,
        document: PackedDocument,
        file_name: Option<String>,
        then_fit: bool,
    ) -> u64 {
        self.replace(Command::Open(document), file_name, then_fit)
    }

    pub(in crate::state) fn restore(self, contents: Vec<u8>, name: String) -> u64 {
        self.replace(Command::Restore { contents, name }, None, false)
    }

    pub fn rename(self, name: String) {
        self.file_name.set(None);
        self.order(Command::Rename(name));
    }

    fn replace(self, command: Command, file_name: Option<String>, then_fit: bool) -> u64 {
        self.is_red.set(false);
        self.file_name.set(file_name);
        let serial = self.send(command);
        self.awaited.set(Some(Awaited { serial, then_fit }));
        serial
    }
}
