//! What buttons and keys do, and when they can.

use life::Point;
use protocol::{Command, Edit, Landing, Scale, Transform};

use crate::camera::{Camera, zoom};
use crate::editor::Editor;
use crate::effect::Effect;
use crate::layout::{Dialog, Menu, Panel};
use crate::tools::Tool;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Run,
    Pause,
    Step,
    StepBack,
    BackToStart,
    MakeStart,
    /// Opens a player's link afresh.
    StartAgain,
    StopLooping,
    /// By so many stops of the slider.
    ChangeSpeed(i32),
    Random,
    Reset,
    Undo,
    Redo,

    /// Nearer for a positive number of steps.
    Zoom(i32),
    Pan(Point),
    Fit,
    Follow,
    /// Returns to the view of a new board.
    ComeCloser,
    Project,
    StopProjecting,

    Tool(Tool),
    SelectAll,
    Deselect,
    Edit(Edit),
    Transform(Transform),
    Cut,
    Copy,
    /// Copies the whole board as RLE.
    CopyBoard,
    Paste,
    /// Floats the selected cells.
    Lift,
    Nudge(Point),
    Landing(Landing),
    Place,
    Discard,

    ToggleAtCursor,
    MoveCursor(Point),
    /// Moves the cursor, and takes a corner of the selection along.
    ExtendSelection(Point),

    OpenFile,
    Dialog(Dialog),
    /// Opens the panel, or closes it.
    Panel(Panel),
    ClosePanel,
    /// Opens the menu, or closes it.
    Menu(Menu),
    CloseMenu,
    /// Opens the library, with the focus in its search field.
    SearchLibrary,

    MarkChanges,
    Census,
    SaveCensus,
    Graph,
    Logarithmic,
    SaveGraph,
}

impl Editor {
    pub fn is_enabled(&self, action: Action) -> bool {
        let is_floating = self.tools.floating.is_held;
        let has_selection = self.board.selection.is_some() && !is_floating;
        let has_cursor = self.tools.cursor.cell().is_some() && !is_floating;
        let size = self.viewpoint.intended_size();
        match action {
            Action::Run => !self.is_moving() && self.recovery.outage.is_none(),
            Action::Pause => self.is_moving(),
            Action::Undo if self.visit.is_embedded => self.board.frame.is_edited,
            Action::Zoom(1..) => size < zoom::NEAREST / 1.02,
            Action::Zoom(_) => size > zoom::FARTHEST,
            Action::Deselect
            | Action::Edit(_)
            | Action::Cut
            | Action::Copy
            | Action::Lift
            | Action::Dialog(Dialog::Fill) => has_selection,
            Action::Transform(_) => has_selection || is_floating,
            Action::Nudge(_) | Action::Landing(_) | Action::Place | Action::Discard => is_floating,
            Action::ToggleAtCursor => has_cursor && self.tools.tool != Tool::Inspect,
            Action::MoveCursor(_) | Action::ExtendSelection(_) => has_cursor,
            Action::Project => !self.layout.is_projecting && !self.visit.is_embedded,
            Action::StopProjecting => self.layout.is_projecting,
            Action::ClosePanel => self.layout.panel.is_some(),
            Action::CloseMenu => self.layout.menu.is_some(),
            Action::SaveCensus => self.analysis.ash().is_some(),
            _ => true,
        }
    }

    /// Whether the action's button is dimmed. It also is when the last frame leaves it nothing to
    /// do, but then its keys still work, as they can be quicker than frames.
    pub fn is_dimmed(&self, action: Action) -> bool {
        let frame = &self.board.frame;
        match action {
            Action::Undo if !self.visit.is_embedded => {
                !frame.can_undo && !self.tools.floating.is_held
            }
            Action::Redo => !frame.can_redo,
            // A loop passes its start again and again, which must not make the buttons blink.
            Action::StepBack | Action::BackToStart | Action::MakeStart => {
                let is_looping = self.playback.is_running && self.loop_length().is_some();
                frame.generation <= frame.span.start && !is_looping
            }
            action => !self.is_enabled(action),
        }
    }

    /// Whether the action's button is pressed, if it is one that stays so.
    pub fn is_on(&self, action: Action) -> Option<bool> {
        Some(match action {
            Action::Follow => self.viewpoint.follows,
            Action::Tool(tool) => self.tools.tool == tool,
            Action::Landing(landing) => self.tools.floating.landing == landing,
            Action::MarkChanges => self.analysis.marks_changes,
            Action::Graph => self.analysis.shows_graph,
            Action::Logarithmic => self.analysis.scale == Scale::Logarithmic,
            _ => return None,
        })
    }

    /// Whether the action's panel or menu is open, if it has one.
    pub fn is_expanded(&self, action: Action) -> Option<bool> {
        match action {
            Action::Menu(menu) => Some(self.layout.menu == Some(menu)),
            Action::Panel(panel) => Some(self.layout.panel == Some(panel)),
            _ => None,
        }
    }

    pub(crate) fn perform(&mut self, action: Action) {
        let is_floating = self.tools.floating.is_held;
        let open_menu = self.layout.menu.take();
        match action {
            Action::Menu(menu) => self.layout.menu = (open_menu != Some(menu)).then_some(menu),
            Action::CloseMenu => {}
            Action::Run => self.run(),
            Action::Pause => self.pause(),
            Action::Step => {
                self.pause();
                self.order(Command::Step);
            }
            Action::StepBack => self.rewind(Command::StepBack),
            Action::BackToStart => self.rewind(Command::BackToStart),
            Action::MakeStart => _ = self.pause_and_change(Command::MakeStart),
            Action::StartAgain => self.open_address(),
            Action::StopLooping => self.stop_looping(),
            Action::ChangeSpeed(by) => self.playback.set_speed(self.playback.speed.stepped(by)),
            Action::Random => self.randomise(),
            Action::Reset => _ = self.pause_and_change(Command::Reset),
            Action::Undo if is_floating => self.discard(),
            // Either may bring back another board, for which a rule on its way is not meant.
            Action::Undo if self.awaits_rule() => self.stop_awaiting_rule(),
            Action::Undo => _ = self.pause_and_change(Command::Undo),
            Action::Redo => {
                self.stop_awaiting_rule();
                self.pause_and_change(Command::Redo);
            }

            Action::Zoom(steps) => self.viewpoint.zoom(steps, self.now),
            Action::Pan(by) => self.viewpoint.pan(by),
            Action::Fit => self.fit(),
            Action::Follow => {
                self.viewpoint.follows ^= true;
                self.follow(None);
            }
            Action::ComeCloser => self.viewpoint.change(Camera::home),
            Action::Project | Action::StopProjecting => self.project(action == Action::Project),

            Action::Tool(tool) => self.tools.tool = tool,
            Action::SelectAll => self.select_all(),
            Action::Deselect => self.select(None),
            Action::Edit(edit) => self.edit_selection(edit),
            Action::Transform(transform) => self.transform(transform),
            Action::Cut | Action::Copy | Action::CopyBoard => self.copy(action),
            Action::Paste => self.paste_clipboard(),
            Action::Lift => self.lift(),
            Action::Nudge(by) => self.nudge(by),
            Action::Landing(landing) => self.tools.floating.landing = landing,
            Action::Place => self.land(),
            Action::Discard => self.discard(),

            Action::ToggleAtCursor => self.toggle_at_cursor(),
            Action::MoveCursor(by) => self.move_cursor(by),
            Action::ExtendSelection(by) => self.extend_selection(by),

            Action::OpenFile => {
                self.uncover_board();
                self.expect_file();
                self.effects.push(Effect::ShowFilePicker);
            }
            Action::Dialog(dialog) => self.show_dialog(Some(dialog)),
            Action::Panel(panel) => self.layout.toggle(panel),
            Action::ClosePanel => self.layout.panel = None,
            Action::SearchLibrary => {
                self.layout.panel = Some(Panel::Library);
                self.layout.searches += 1;
            }

            Action::MarkChanges => self.analysis.marks_changes ^= true,
            Action::Census => self.take_census(),
            Action::SaveCensus => self.save_census(),
            Action::Graph => self.analysis.shows_graph ^= true,
            Action::Logarithmic => {
                self.analysis.scale = match self.analysis.scale {
                    Scale::Linear => Scale::Logarithmic,
                    Scale::Logarithmic => Scale::Linear,
                }
            }
            Action::SaveGraph => self.save_graph(),
        }
    }
}
