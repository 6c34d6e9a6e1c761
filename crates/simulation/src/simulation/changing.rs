//! The commands that change the document other than by running it.

use archive::Contents;
use life::format::{Placement, Reading};
use life::{About, Board, Document, Generation, Label, LabelError, Pattern, Rect, Rule};

use super::{Refusal, Simulation};
use crate::editing::{self, EditError};
use crate::history::History;
use crate::timeline::Timeline;
use protocol::{Edit, Reply, StorageId};

impl Simulation {
    /// Lifted cells belong to one board, and go back when that changes.
    pub(super) fn drop_lifted(&mut self) {
        self.floating.take_if(|floating| floating.is_lifted());
    }

    /// Changes the document other than by running it.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut History)) {
        // A limit that the engines have met is of no account to a board that they are to leave.
        _ = self.motion.halt(&mut self.history);
        self.drop_lifted();
        self.history.begin_step();
        let before = self.history.present().without_shortcuts();
        change(&mut self.history);
        let present = self.history.present();
        if present.storage_id != before.storage_id {
            let mut left = self.storing.store(&before);
            // A version that Undo or Redo has only passed through leaves nothing in My boards.
            left.is_blank |= before.is_passing && present.document_id != self.outbox.request;
            self.outbox.reply(Reply::Left(left));
        }
        self.motion.restart(self.history.board());
        self.outbox.extinct = None;
    }

    fn replace(&mut self, document: Document, storage_id: StorageId) {
        (self.floating, self.is_running) = (None, false);
        let request = self.outbox.request;
        self.change(|history| history.replace(document, request, storage_id));
    }

    pub(super) fn open(&mut self, document: Document) {
        self.replace(document, StorageId::begun_by(self.outbox.request));
        self.history.note_work();
    }

    pub(super) fn restore(&mut self, contents: Contents, name: String, was_stored: bool) {
        let Contents {
            mut document,
            timeline,
        } = contents;
        document.about.name = name;
        let is_first = !self.history.can_undo() && !self.history.can_redo();
        self.replace(document, StorageId::begun_by(self.outbox.request));
        *self.history.timeline() = Timeline::restored(timeline, self.history.board());
        if was_stored || self.history.present().has_had_cells() {
            self.history.note_work();
        }
        if is_first {
            self.history.forget_steps();
        }
        if was_stored {
            self.storing.catch_up(self.history.present());
        }
    }

    /// What takes the place of a board that is worth keeping is another board.
    pub(super) fn start_over(&mut self, pattern: Pattern) {
        let present = self.history.present();
        let storage_id = if present.is_worth_keeping() {
            StorageId::begun_by(self.outbox.request)
        } else {
            present.storage_id
        };
        let is_red = present.is_red;
        self.replace(untitled(pattern, present.board.rule.clone()), storage_id);
        if is_red {
            self.history.make_red();
        }
    }

    pub(super) fn relabel(
        &mut self,
        old: Option<Label>,
        new: Option<Label>,
    ) -> Result<(), Refusal> {
        let mut labels = self.history.present().about.labels.clone();
        match (labels.iter().position(|it| Some(it) == old.as_ref()), new) {
            (Some(at), Some(new)) => labels[at] = new,
            (Some(at), None) => _ = labels.remove(at),
            (None, Some(_)) if labels.len() >= Label::MOST => {
                return Err(Refusal::Label(LabelError::TooMany));
            }
            (None, new) => labels.extend(new),
        }
        self.change(|history| history.set_labels(labels));
        Ok(())
    }

    pub(super) fn select_all(&mut self) {
        let board = self.history.board();
        let area = board.pattern.bounds().or(board.rule.grid().finite_area());
        self.history.select(area);
    }

    pub(super) fn edit_selection(&mut self, edit: Edit) -> Result<(), Refusal> {
        let (area, budget) = (self.selection()?, self.budget);
        self.edit_cells(|board| editing::edit(board, area, edit, budget))
    }

    pub(super) fn selection(&self) -> Result<Rect, Refusal> {
        (self.history.present().selection).ok_or(Refusal::NothingSelected)
    }

    pub(super) fn edit_cells(
        &mut self,
        edit: impl FnOnce(&Board) -> Result<Pattern, EditError>,
    ) -> Result<(), Refusal> {
        self.motion.halt(&mut self.history)?;
        let board = self.history.board();
        let edited = Board {
            pattern: edit(board)?,
            ..board.clone()
        };
        self.change(|history| history.edit(edited));
        self.history.note_work();
        Ok(())
    }

    pub(super) fn set_rule(&mut self, rule: Rule) -> Result<(), Refusal> {
        self.motion.halt(&mut self.history)?;
        let board = self.history.board().with_rule(rule);
        let dropped = self.history.board().pattern.population() - board.pattern.population();
        if dropped.bits() > 0 {
            let warning =
                format!("Cells dropped, as the new rule or grid has no place for them: {dropped}.");
            self.outbox.reply(Reply::Warned(warning));
        }
        self.floating = None;
        self.change(|history| history.edit(board));
        self.history.select(self.history.present().selection);
        if !self.history.present().has_had_cells() {
            self.history.note_work();
        }
        Ok(())
    }

    /// Opens a pattern that names no grid. If the user has chosen one and left it empty, the
    /// pattern goes onto that, unless it is too large.
    pub(super) fn open_on_grid(&mut self, mut document: Document, placement: Placement) {
        let (present, board) = (self.history.board(), &document.board);
        let grid = present.rule.grid();
        if present.pattern.is_empty() && grid.is_bounded() && !board.rule.grid().is_bounded() {
            let mut moved = Reading {
                document: document.clone(),
                placement,
                ..Reading::default()
            };
            moved.set_rule(board.rule.with_grid(grid));
            if moved.document.board.pattern.population() == board.pattern.population() {
                document = moved.document;
            } else {
                let warning = "The pattern is too large for the grid that you had.";
                self.outbox.reply(Reply::Warned(warning.to_owned()));
            }
        }
        self.open(document);
    }

    pub(super) fn drop_edits(&mut self, after: Generation, until: Generation) {
        let first = self.history.present().timeline.edits_after(after).next();
        if let Some(at) = first.map(|edit| edit.generation).filter(|&at| at <= until) {
            self.change(|history| history.cut_after(after));
            self.outbox.reply(Reply::Warned(format!(
                "To show the board that was counted, your edits from generation {at} on have been \
                 taken back. Undo restores them."
            )));
        }
    }
}

pub(super) fn untitled(pattern: Pattern, rule: Rule) -> Document {
    Document {
        board: Board {
            pattern,
            rule,
            generation: 0,
        },
        about: About::default(),
    }
}
