//! Changing the rule and the grid, and saying so.

use life::{Grid, Rule};
use protocol::Command;

use crate::editor::Editor;
use crate::grids;

/// Whether a text that spells no rule could be the name of a table.
fn may_name_table(text: &str) -> bool {
    let name = text.split(':').next().unwrap_or_default();
    !name.trim().is_empty() && !name.contains(['/', ','])
}

impl Editor {
    pub(crate) fn set_rule(&mut self, rule: Rule) {
        self.stop_awaiting_rule();
        self.change(Command::SetRule(rule));
        self.board.announces_rule = true;
    }

    /// Whether a worker is finding a table, or a rule for Surprise me.
    pub(crate) fn awaits_rule(&self) -> bool {
        self.tasks.is_finding_table() || self.analysis.surprise.is_busy()
    }

    pub(crate) fn stop_awaiting_rule(&mut self) {
        self.stop_finding_table();
        self.cancel_surprise();
    }

    /// The rule that a text in the rule field stands for. Unless it names a grid, the board keeps
    /// its own.
    pub fn typed_rule(&self, text: &str) -> Result<Rule, String> {
        let rule = text.parse::<Rule>().map_err(|error| error.to_string())?;
        Ok(match self.grid_kept_by(text) {
            Some(grid) => rule.with_grid(grid),
            None => rule,
        })
    }

    /// The board's grid, if it is bounded and a typed rule names no other.
    pub(crate) fn grid_kept_by(&self, text: &str) -> Option<Grid> {
        Some(self.board.frame.rule.grid()).filter(|grid| grid.is_bounded() && !text.contains(':'))
    }

    pub(crate) fn set_typed_rule(&mut self, text: &str) {
        match self.typed_rule(text) {
            Ok(rule) => {
                let keeps_grid = self.grid_kept_by(text).is_some();
                self.set_rule(rule);
                if keeps_grid {
                    (self.notices).tell("The grid stays. For the plane, end the rule with :P0,0.");
                }
            }
            Err(_) if may_name_table(text) => self.find_table(text),
            Err(reason) => self.notices.refuse(&reason),
        }
    }

    /// Tells how the rule and the grid differ from those when the board last stopped waiting.
    pub(super) fn announce_rule(&mut self) {
        let board = &mut self.board;
        let rule = &board.frame.rule;
        let before = std::mem::replace(&mut board.settled_rule, rule.clone());
        if !std::mem::take(&mut board.announces_rule) {
            return;
        }
        let [plain, plain_before] = [rule, &before].map(|rule| rule.with_grid(Grid::default()));
        if rule.grid() != before.grid() {
            (self.notices).tell_first(&format!("The grid is now: {}.", grids::name(rule.grid())));
        }
        if plain != plain_before {
            let name = plain
                .name()
                .filter(|name| *name != plain.to_string())
                .map(|name| format!("{name}, "))
                .unwrap_or_default();
            (self.notices).tell_first(&format!("The rule is now {name}{plain}."));
        }
    }
}
