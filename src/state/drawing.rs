//! The tool in hand, the state that it paints, and whether cells may be changed now.

use leptos::prelude::*;
use life::Point;

use super::{Board, Notices, Playback, Settings};

/// What a click or a drag on the board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Draw,
    Select,
    Pan,
    Inspect,
}

#[derive(Clone, Copy)]
pub struct Drawing {
    pub tool: RwSignal<Tool>,
    /// One of the rule's states, and never 0.
    pub state: RwSignal<u8>,
    board: &'static Board,
    playback: &'static Playback,
    settings: Settings,
    notices: Notices,
}

impl Drawing {
    pub fn new(
        board: &'static Board,
        playback: &'static Playback,
        settings: Settings,
        notices: Notices,
    ) -> Self {
        let (tool, state) = (RwSignal::new(Tool::Draw), RwSignal::new(1));
        Effect::new(move || {
            if board.rule.read().states() <= state.get_untracked().into() {
                state.set(1);
            }
        });
        Self {
            tool,
            state,
            board,
            playback,
            settings,
            notices,
        }
    }

    /// If cells cannot be changed now, it says why.
    pub fn is_allowed(self) -> bool {
        let is_allowed =
            !self.playback.moving.get_untracked() || self.settings.draw_in_a_run.get_untracked();
        if !is_allowed {
            self.notices.refuse(
                "Cells cannot be changed while the board is running. \
                 Pause first, or allow it in Settings.",
            );
        }
        is_allowed
    }

    /// What a stroke that begins on this cell paints: 0 if it is living, or has the chosen state.
    pub fn state_from(self, cell: Point) -> u8 {
        let chosen = self.state.get_untracked();
        let before = self
            .board
            .cells
            .read_untracked()
            .state_of(cell)
            .unwrap_or(0);
        let erases = before == chosen || self.board.rule.read_untracked().is_living(before);
        if erases { 0 } else { chosen }
    }

    pub fn toggle(self, cell: Point) {
        if self.is_allowed() {
            self.board.sketch(&[cell], self.state_from(cell));
            self.board.keep_sketch();
        }
    }
}
