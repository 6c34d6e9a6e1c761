//! The commands that change the document other than by running it.

use archive::Contents;
use life::{About, Board, Document, Grid, Pattern, Rule};

use super::{Refusal, Simulation};
use crate::editing::EditError;
use crate::floating::Floating;
use crate::history::History;
use crate::protocol::{Float, Reply};
use crate::timeline::Timeline;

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
        let before = self
            .storing
            .is_behind(self.history.present())
            .then(|| self.history.present().without_shortcuts());
        change(&mut self.history);
        if let Some(left) = before.filter(|before| before.lineage != self.history.present().lineage)
        {
            self.screen.notices.push(self.storing.store(&left));
        }
        self.motion.restart(self.history.board());
        self.screen.extinct = None;
    }

    fn replace(&mut self, document: Document, lineage: u64) {
        (self.floating, self.is_running) = (None, false);
        let origin = self.screen.serial;
        self.change(|history| history.replace(document, origin, lineage));
    }

    pub(super) fn open(&mut self, document: Document) {
        self.replace(document, self.screen.serial);
        self.history.note_work();
    }

    pub(super) fn start_anew(&mut self, rule: Rule) {
        self.replace(untitled(Pattern::EMPTY, rule), self.screen.serial);
    }

    pub(super) fn restore(
        &mut self,
        Contents {
            mut document,
            timeline,
        }: Contents,
        name: String,
    ) {
        document.about.name = name;
        let is_first = !self.history.can_undo() && !self.history.can_redo();
        self.open(document);
        *self.history.timeline() = Timeline::restored(timeline, self.history.board());
        if is_first {
            self.history.forget_steps();
        }
        self.storing.catch_up(self.history.present());
    }

    /// What takes the place of a board that is worth keeping is another board.
    pub(super) fn start_over(&mut self, pattern: Pattern) {
        let present = self.history.present();
        let lineage = if present.is_worth_keeping() {
            self.screen.serial
        } else {
            present.lineage
        };
        self.replace(untitled(pattern, present.board.rule.clone()), lineage);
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
            self.screen.notices.push(Reply::Warned(warning));
        }
        self.floating = None;
        self.change(|history| history.edit(board));
        Ok(())
    }

    pub(super) fn float(&mut self, float: Float) -> Result<(), Refusal> {
        match (float, &mut self.floating) {
            (Float::Paste(document, centre), _) => {
                let (pasted, onto) = (document.unpack().board, self.history.board());
                let floating = Floating::pasted(&pasted, onto, centre);
                self.floating = Some(floating.ok_or(Refusal::NothingToPaste)?);
                let [theirs, ours] =
                    [&pasted, onto].map(|board| board.rule.unmarked().with_grid(Grid::default()));
                if theirs != ours {
                    let warning = format!(
                        "The board keeps its rule, {ours}. By themselves these cells would run as {theirs}."
                    );
                    self.screen.notices.push(Reply::Warned(warning));
                }
            }
            (Float::Lift(area), _) => {
                self.motion.halt(&mut self.history)?;
                self.floating = Some(Floating::lifted(self.history.board(), area));
            }
            (Float::MoveTo(centre), Some(floating)) => floating.move_to(centre),
            (Float::Orient(orientation), Some(floating)) => floating.orient(orientation),
            (Float::Land(landing), Some(floating)) => {
                let floating = floating.clone();
                self.edit_cells(|board| floating.landed(board, landing))?;
                self.floating = None;
            }
            (Float::Discard, _) | (_, None) => self.floating = None,
        }
        Ok(())
    }
}

fn untitled(pattern: Pattern, rule: Rule) -> Document {
    Document {
        board: Board {
            pattern,
            rule,
            generation: 0,
        },
        about: About::default(),
    }
}
