//! Opening, saving, copying and sharing.
//!
//! Each task has a request of its own, which everything that it waits for names, and a worker of
//! its own. So any number can overlap, and none can get another's cells. A task always ends in a
//! result or a message, unless the user cancels it or asks for something in its place.

mod choosing;
mod clipboard;
mod opening;
mod pasting;
mod saving;
mod tables;
mod task;

use life::Rule;
use protocol::{Job, JobReply, Message, Reading, RequestId, SharedLink};

pub use self::choosing::Choice;
use self::clipboard::Clipboard;
pub use self::saving::{Picture, Preview};
pub use self::task::Task;
use crate::editor::Editor;
use crate::effect::{Effect, WorkerId, WorkerKind};
use crate::event::WorkerFailure;
use crate::file::HostFile;
use crate::input::Input;
use crate::notices::sentence;

/// A task that is under way.
pub(crate) struct Running {
    request: RequestId,
    task: Task,
    awaits: Awaited,
    worker: Option<WorkerId>,
    /// From 0 to 1.
    progress: f32,
    /// What starts the task afresh.
    retry: Option<Input>,
}

enum Awaited {
    Simulation,
    /// The host, to read a file or to use the clipboard.
    Host,
    Worker,
    /// A paste has its cells, or else takes those of the page's own clipboard. Whether they float
    /// depends on the board, so it waits until the screen shows all that came before it.
    Board(Option<Box<Reading>>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Link {
    Made(SharedLink),
    /// Why this board can have none.
    Refused(String),
    /// Why a worker has not made it. Another may.
    Failed(String),
}

#[derive(Default)]
pub struct Tasks {
    /// Oldest first.
    running: Vec<Running>,
    /// What the Share dialog shows, once its task has ended.
    pub shared: Option<Link>,
    /// The same for the Picture dialog.
    pub preview: Option<Preview>,
    /// A jobs worker that has been started for a file that is on its way.
    spare: Option<WorkerId>,
    /// The rules of the `.rule` files that have been opened, newest first.
    tables: Vec<Rule>,
    pub(crate) clipboard: Clipboard,
}

impl Tasks {
    /// The task whose progress shows, with that progress from 0 to 1.
    pub fn shown(&self) -> Option<(&Task, f32)> {
        self.foremost().map(|it| (&it.task, it.progress))
    }

    /// A paste comes first, as everything else waits for it. A preview has its own dialog.
    fn foremost(&self) -> Option<&Running> {
        let paste = self.find(|task| matches!(task, Task::Paste { .. }));
        paste.or(self.find(|task| !matches!(task, Task::Preview(..))))
    }

    /// From 0 to 1.
    pub fn preview_progress(&self) -> f32 {
        (self.find(|task| matches!(task, Task::Preview(..)))).map_or(0.0, |it| it.progress)
    }

    pub(crate) fn is_opening(&self) -> bool {
        let opens = |task: &Task| {
            matches!(
                task,
                Task::Open { .. }
                    | Task::OpenLink
                    | Task::FindTable
                    | Task::ReadClipboard
                    | Task::Paste { .. }
            )
        };
        self.find(opens).is_some()
    }

    /// Whether a paste is under way, for which most inputs have to wait.
    pub fn is_pasting(&self) -> bool {
        matches!(self.shown(), Some((Task::Paste { .. }, _)))
    }

    pub(crate) fn has(&self, request: RequestId) -> bool {
        self.running.iter().any(|it| it.request == request)
    }

    fn find(&self, is_it: fn(&Task) -> bool) -> Option<&Running> {
        self.running.iter().find(|it| is_it(&it.task))
    }

    fn get(&mut self, request: RequestId) -> Option<&mut Running> {
        self.running.iter_mut().find(|it| it.request == request)
    }
}

impl Editor {
    /// Starts the task's worker at once, so that it loads while the task waits for its input.
    fn begin(&mut self, request: RequestId, task: Task, awaits: Awaited, retry: Option<Input>) {
        self.notices.clear();
        if let Task::Open { .. }
        | Task::OpenLink
        | Task::FindTable
        | Task::Paste { name: None, .. } = task
        {
            self.expect_long_runs();
        }
        let worker = match (&task, &awaits) {
            (Task::Import | Task::ReadClipboard | Task::SaveGraph, _) | (_, Awaited::Board(_)) => {
                None
            }
            (Task::Picture(..) | Task::Preview(..), _) => {
                Some(self.effects.start_worker(WorkerKind::Picture))
            }
            _ => (self.tasks.spare.take())
                .or_else(|| Some(self.effects.start_worker(WorkerKind::Jobs))),
        };
        self.tasks.running.push(Running {
            request,
            task,
            awaits,
            worker,
            progress: 0.0,
            retry,
        });
    }

    /// Fetches and starts a worker while the user is still picking or dragging a file.
    pub(crate) fn expect_file(&mut self) {
        if self.tasks.spare.is_none() {
            self.expect_long_runs();
            let worker = self.effects.start_worker(WorkerKind::Jobs);
            let request = self.effects.new_request();
            self.effects.post(worker, request, Job::WarmUp);
            self.tasks.spare = Some(worker);
        }
    }

    /// Hands a task's job to its worker.
    fn post(&mut self, request: RequestId, job: impl serde::Serialize) {
        if let Some(running) = self.tasks.get(request)
            && let Some(worker) = running.worker
        {
            running.awaits = Awaited::Worker;
            self.effects.post(worker, request, job);
        }
    }

    fn end(&mut self, request: RequestId) -> Option<Running> {
        let at = (self.tasks.running.iter()).position(|it| it.request == request)?;
        let running = self.tasks.running.remove(at);
        if let Some(worker) = running.worker {
            self.effects.push(Effect::StopWorker(worker));
        }
        if let Task::Copy(_) = running.task {
            // It does nothing if the clipboard has had its text.
            self.effects.push(Effect::FinishCopy(request, None));
        }
        Some(running)
    }

    /// Ends any task of a kind that a newer one takes the place of.
    fn supersede(&mut self, is_it: fn(&Task) -> bool) {
        while let Some(request) = self.tasks.find(is_it).map(|it| it.request) {
            self.end(request);
        }
    }

    pub(crate) fn cancel_shown_task(&mut self) {
        if self.tasks.is_pasting() {
            self.cancel_paste();
        } else if let Some(request) = self.tasks.foremost().map(|it| it.request)
            && let Some(Task::Copy(_)) = self.end(request).map(|it| it.task)
        {
            self.notices.tell(clipboard::ONLY_HERE);
        }
    }

    /// The simulation has refused a command, and says why itself.
    pub(crate) fn drop_refused_task(&mut self, request: RequestId) {
        self.tasks.clipboard.stop_expecting(request);
        // A run that meets a limit is refused under the last request, whose task may have gone on.
        if (self.tasks.get(request)).is_some_and(|it| matches!(it.awaits, Awaited::Simulation)) {
            self.end(request);
        }
    }

    pub(crate) fn receive_job_reply(&mut self, Message { request, body }: Message<JobReply>) {
        let Some(running) = self.tasks.get(request) else {
            return;
        };
        match body {
            JobReply::Progress(done) => running.progress = done,
            JobReply::Read(reading) if matches!(running.task, Task::Paste { .. }) => {
                running.awaits = Awaited::Board(Some(reading))
            }
            JobReply::Read(reading) => self.finish_opening(request, *reading),
            JobReply::Rule(rule) => self.receive_rule(request, rule),
            JobReply::Ambiguous(reason, ways) => self.offer_readings(request, &reason, ways),
            JobReply::Boards => self.import_instead(request),
            JobReply::Omitted(omissions) => self.notices.tell(&omissions),
            JobReply::Text(fingerprint, format) => {
                (self.tasks.clipboard).note_text(request, fingerprint, format)
            }
            JobReply::Link(link) => {
                self.end(request);
                self.tasks.shared = Some(Link::Made(link));
            }
            JobReply::Failed(reason) if matches!(running.task, Task::Share(_)) => {
                self.end(request);
                self.tasks.shared = Some(Link::Refused(sentence(&reason)));
            }
            JobReply::Failed(_) if self.paste_own_instead(request) => {}
            JobReply::Failed(reason) => _ = self.fail(request, &reason),
        }
    }

    pub(crate) fn receive_made_file(&mut self, worker: WorkerId, file: HostFile) {
        let Some(running) = (self.tasks.running.iter_mut()).find(|it| it.worker == Some(worker))
        else {
            return;
        };
        let request = running.request;
        match running.task {
            Task::Copy(_) => {
                running.awaits = Awaited::Host;
                return self.effects.push(Effect::FinishCopy(request, Some(file)));
            }
            Task::Preview(_, kind) => self.show_preview(Picture { kind, file }),
            _ => self.effects.push(Effect::DownloadFile(file)),
        }
        self.end(request);
    }

    pub(crate) fn fail_job(&mut self, worker: WorkerId, failure: WorkerFailure) {
        if self.tasks.spare.take_if(|spare| *spare == worker).is_some() {
            self.effects.push(Effect::StopWorker(worker));
        }
        let needs_it =
            |it: &&Running| it.worker == Some(worker) && !matches!(it.awaits, Awaited::Board(_));
        if let Some(request) = self
            .tasks
            .running
            .iter()
            .find(needs_it)
            .map(|it| it.request)
        {
            self.notices.retry = self.fail(request, &failure.to_string());
        }
    }

    /// The simulation has died, and will not hand over the cells that it was asked for. Gives a
    /// sentence for each task that has ended so.
    pub(crate) fn fail_tasks_of_lost_snapshots(&mut self) -> String {
        self.tasks.clipboard.stop_expecting(RequestId::MAX);
        let mut failures = String::new();
        let is_lost = |it: &&Running| matches!(it.awaits, Awaited::Simulation);
        while let Some(lost) = self.tasks.running.iter().find(is_lost) {
            failures += &format!(" Lifeboard could not {}.", lost.task.aim());
            self.fail(lost.request, &WorkerFailure::Died.to_string());
        }
        failures
    }

    /// Ends a task with a message, and gives what would start it afresh.
    fn fail(&mut self, request: RequestId, reason: &str) -> Option<Input> {
        let Running { task, retry, .. } = self.end(request)?;
        match task {
            Task::Share(_) => self.tasks.shared = Some(Link::Failed(sentence(reason))),
            Task::Preview(..) => self.tasks.preview = Some(Err(sentence(reason))),
            Task::Import => self
                .storage
                .list
                .refuse(&format!("Cannot {}: {reason}", task.aim())),
            _ => {
                if let Task::Paste { .. } = task {
                    self.drop_inputs_for_paste();
                }
                (self.notices).refuse(&format!("Cannot {}: {reason}", task.aim()));
                return retry;
            }
        }
        None
    }
}
