//! Which panel, dialog and menu are open.

use life::Label;

use crate::camera::Insets;
use crate::editor::Editor;
use crate::tools::Tool;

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
    Text,
    Embed,
    Label,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Main,
    /// What else can be done with the selected or floating cells.
    More,
}

#[derive(Default)]
pub struct Layout {
    pub panel: Option<Panel>,
    pub dialog: Option<Dialog>,
    pub menu: Option<Menu>,
    /// The label that its dialog is about. A new one has no text yet.
    pub label: Option<Label>,
    /// Whether the board has the whole window, for a class to watch.
    pub is_projecting: bool,
    /// How often a key has asked for the library's search field since a button last opened a panel.
    pub searches: u32,
}

impl Layout {
    pub(crate) fn toggle(&mut self, panel: Panel) {
        self.panel = (self.panel != Some(panel)).then_some(panel);
        self.searches = 0;
    }
}

impl Editor {
    pub(crate) fn show_dialog(&mut self, dialog: Option<Dialog>) {
        self.stop_sharing();
        self.stop_previewing();
        self.layout.dialog = dialog;
        match dialog {
            Some(Dialog::Share | Dialog::Embed) => self.share(),
            Some(Dialog::MyBoards) => self.show_my_boards(),
            _ => {}
        }
    }

    /// The controls cover more or less of the board.
    pub(crate) fn allow_for(&mut self, insets: Insets) {
        if std::mem::replace(&mut self.viewpoint.insets, insets) != insets {
            self.keep_work_clear();
        }
    }

    /// On a small screen, moves the inspected cell or the floating ones from under the controls.
    pub(crate) fn keep_work_clear(&mut self) {
        let pinned = (self.analysis.pinned).filter(|_| self.tools.tool == Tool::Inspect);
        if let Some(area) = pinned.map(|it| it.grown(1)).or(self.tools.floating.area)
            && (self.screen.is_touched || !self.screen.has_room_for_panel)
        {
            self.viewpoint.reveal(area);
        }
    }

    /// Whether all of a bounded grid is in view, with no room beside it for hints or starters.
    pub fn fills_a_small_screen(&self) -> bool {
        let (view, grid) = (self.viewpoint.camera.view(), self.board.frame.rule.grid());
        !self.screen.has_room_for_panel && view.area().encloses(grid.area())
    }

    /// Closes whatever lies over the board.
    pub(crate) fn uncover_board(&mut self) {
        self.show_dialog(None);
        if !self.screen.has_room_for_panel {
            self.layout.panel = None;
        }
    }
}
