//! Setting a rule table. Only a worker can find and read one.

use life::Rule;
use protocol::{Job, RequestId};

use super::{Awaited, Task, Tasks};
use crate::editor::Editor;
use crate::input::Input;

impl Tasks {
    pub(crate) fn is_finding_table(&self) -> bool {
        self.find(|task| matches!(task, Task::FindTable)).is_some()
    }
}

impl Editor {
    /// The tables that a pattern or a typed rule may name without bringing them.
    pub(super) fn known_tables(&self) -> Vec<Rule> {
        let mut tables = self.tasks.tables.clone();
        tables.push(self.board.frame.rule.clone());
        tables
    }

    /// Sets the rule that a text names. Unless that names a grid too, the board keeps its own.
    pub(crate) fn find_table(&mut self, text: &str) {
        self.stop_finding_table();
        let spelling = match self.grid_kept_by(text) {
            Some(grid) => format!("{text}:{grid}"),
            None => text.to_owned(),
        };
        let (request, retry) = (self.effects.new_request(), Input::TypeRule(text.to_owned()));
        self.begin(request, Task::FindTable, Awaited::Worker, Some(retry));
        self.post(request, Job::ReadRule(spelling, self.known_tables()));
    }

    pub(crate) fn stop_finding_table(&mut self) {
        self.supersede(|task| matches!(task, Task::FindTable));
    }

    /// A `.rule` file that is opened or pasted becomes the rule of the board, and is kept for the
    /// patterns that name it.
    pub(super) fn receive_rule(&mut self, request: RequestId, mut rule: Rule) {
        if !matches!(self.end(request).map(|it| it.task), Some(Task::FindTable)) {
            self.tasks.tables.insert(0, rule.clone());
            rule = rule.with_grid(self.board.frame.rule.grid());
        }
        self.set_rule(rule);
    }
}
