//! Which panel and which dialog are open.

use leptos::prelude::*;

use crate::browser::screen;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Rules,
    Pattern,
    Library,
    Census,
    Settings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    NewBoard,
    Save,
    Fill,
    Help,
    MyBoards,
    Share,
    Picture,
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub panel: RwSignal<Option<Panel>>,
    pub dialog: RwSignal<Option<Dialog>>,
}

impl Layout {
    pub fn new() -> Self {
        Self {
            panel: RwSignal::new(panel_has_a_column().then_some(Panel::Pattern)),
            dialog: RwSignal::new(None),
        }
    }

    pub fn toggle(self, panel: Panel) {
        self.panel
            .update(|open| *open = (*open != Some(panel)).then_some(panel));
    }

    /// Closes whatever lies over the board.
    pub fn uncover_board(self) {
        self.dialog.set(None);
        if !panel_has_a_column() {
            self.panel.set(None);
        }
    }
}

/// As in `style/panel.css`.
fn panel_has_a_column() -> bool {
    screen::matches("(width >= 68.75rem)")
}
