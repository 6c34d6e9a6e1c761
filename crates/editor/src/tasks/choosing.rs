//! A file or a paste that can be read in more than one way. The user is shown each, and picks one.

use protocol::{Alternative, JobReply, Message, RequestId};

use super::{Awaited, Task};
use crate::editor::Editor;
use crate::shared::Shared;

/// What goes with the refusal of an ambiguous text.
pub struct Choice {
    pub alternatives: Vec<Alternative>,
    /// What was to be done with the text.
    task: Task,
}

impl Editor {
    pub(super) fn offer_readings(
        &mut self,
        request: RequestId,
        reason: &str,
        alternatives: Vec<Alternative>,
    ) {
        if let Some(task) = self.tasks.get(request).map(|it| it.task.clone()) {
            self.fail(request, reason);
            self.notices.choice = Some(Shared::new(Choice { alternatives, task }));
        }
    }

    /// Takes the task up again, as if its worker had read the text in this way.
    pub(crate) fn choose_reading(&mut self, index: usize) {
        if let Some(choice) = self.notices.choice.take()
            && let Some(Alternative { reading, .. }) = choice.alternatives.get(index)
        {
            let request = self.effects.new_request();
            self.begin(request, choice.task.clone(), Awaited::Board(None), None);
            let body = JobReply::Read(reading.clone().into());
            self.receive_job_reply(Message { request, body });
        }
    }
}
