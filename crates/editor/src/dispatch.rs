//! What each input does.

use protocol::{Command, Edit};

use crate::action::Action;
use crate::editor::Editor;
use crate::input::Input;

impl Editor {
    /// Whether a key with these actions is the editor's, and not left to the browser. While a paste
    /// is being read, there is no telling yet which will be enabled.
    pub fn takes_key(&self, actions: &[Action]) -> bool {
        (actions.iter()).any(|&action| self.tasks.is_pasting() || self.is_enabled(action))
    }

    pub(crate) fn receive_input(&mut self, input: Input) {
        // Which clipboard is the newer must be decided now, even if the paste has to wait.
        let input = match input {
            Input::Paste(text) if self.means_own_clipboard(Some(&text)) => Input::PasteOwn,
            input => input,
        };
        let is_for_the_board = |input: &Input| matches!(input, Input::Key(_) | Input::Paste(_));
        match input {
            _ if !self.tasks.is_pasting() => self.carry_out(input),
            Input::Key(actions)
                if actions.contains(&Action::Discard)
                    && !self.held.iter().any(is_for_the_board) =>
            {
                self.cancel_paste()
            }
            Input::CancelTask
            | Input::DismissNotices
            | Input::TryAgain
            | Input::Setting(_)
            | Input::SetSpeed(_) => self.carry_out(input),
            input => self.held.push_back(input),
        }
    }

    pub(crate) fn carry_out(&mut self, input: Input) {
        match input {
            Input::Act(action) => self.carry_out(Input::Key(vec![action])),
            Input::Key(actions) => {
                if let Some(action) = actions.into_iter().find(|&it| self.is_enabled(it)) {
                    self.perform(action);
                }
            }
            Input::Pointer(input) => self.point(input),
            Input::Focus(has_focus) => self.tools.cursor.is_active = has_focus,
            Input::TabIn => self.tab_in(),

            Input::SetSpeed(speed) => self.playback.set_speed(speed),
            Input::GoTo(text) => self.go_to_typed(&text),
            Input::GoToGeneration(generation) => self.go_to(generation),
            Input::Scrub(generation) => self.scrub(generation),
            Input::InSight(is_in_sight) => self.set_in_sight(is_in_sight),

            Input::NewBoard(rule) => _ = self.start_anew(rule),
            Input::RedSoup(rule) => self.start_red_soup(rule),
            Input::TypeRule(text) => self.set_typed_rule(&text),
            Input::Surprise => self.ask_for_surprise(),
            Input::CancelSurprise => self.cancel_surprise(),
            Input::SetRule(Ok(rule)) => self.set_rule(rule),
            Input::SetRule(Err(reason)) => self.notices.refuse(&reason),
            Input::Rename(name) => _ = self.change(Command::Rename(None, name)),
            Input::WriteLabel(label) => self.write_label(label),
            Input::FinishLabel(label) => self.finish_label(label),
            Input::SetPaint(state) => self.tools.paint = state,
            Input::Fill { percent, seed } => self.edit_selection(Edit::Random {
                density: f64::from(percent) / 100.0,
                seed: seed.into(),
            }),

            Input::Start(index) => self.start(index),
            Input::Write(cells) => self.write(cells),
            Input::ExpectFile => self.expect_file(),
            Input::Open(file) => self.open_file(file),
            Input::OpenFromSite {
                address,
                name,
                show,
            } => self.open_from_site(address, name, show),
            Input::OpenLink(fragment) => self.open_link(fragment),
            Input::OpenPattern {
                name,
                text,
                is_stamp,
            } => self.open_pattern(name, text, is_stamp),
            Input::Paste(text) => self.paste_text(text),
            Input::PasteOwn => self.paste_own(),
            Input::ChooseReading(index) => self.choose_reading(index),
            Input::Save(format) => self.save(format),
            Input::SavePicture(scene, kind) => self.save_picture(scene, kind),
            Input::PreviewPicture(scene, kind) => self.preview_picture(scene, kind),
            Input::MyBoards(input) => self.manage_boards(input),
            Input::DownloadUnsaved => self.download_unsaved(),

            Input::ChooseCensusRow(row) => self.choose_census_row(row),

            Input::Setting(setting) => self.change_setting(setting),
            Input::CloseDialog => self.show_dialog(None),
            Input::UncoverBoard => self.uncover_board(),
            Input::DismissNotices => self.notices.clear(),
            Input::TryAgain => self.try_again(),
            Input::CancelTask => self.cancel_shown_task(),
            Input::InspectAgain => self.inspect_again(),
            Input::CancelInspection => self.analysis.inspector.forget(&mut self.effects),
            Input::CancelCensus => self.cancel_census(),
        }
    }
}
