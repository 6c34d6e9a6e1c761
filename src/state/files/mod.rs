//! Opening, saving and sharing. Each is a job for a worker of its own, so the page never waits, and
//! to cancel is to drop the worker.

mod opening;
mod saving;
mod sharing;

use std::collections::VecDeque;

use leptos::prelude::*;
use life::Rect;
use life::format::Format;
use pictures::Kind;
use serde::Serialize;
use simulation::protocol::{Command, Job, JobReply, PackedDocument, SharedLink};

use super::{Board, Floating, Link, Notices, Playback, sentence};
use crate::browser::worker::Worker;

const JOBS: &str = "jobs-worker";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    /// Pasted text has no file name.
    Open {
        file_name: Option<String>,
    },
    OpenLink,
    Save(Format),
    Copy,
    Share,
    Picture(Kind),
}

impl Task {
    const PASTE: Self = Self::Open { file_name: None };
}

/// Posts a job with the document, once the simulation has handed it over.
type Order = Box<dyn FnOnce(PackedDocument)>;

#[derive(Clone, Copy)]
pub struct Files {
    pub task: RwSignal<Option<Task>>,
    /// From 0 to 1.
    pub progress: RwSignal<f64>,
    /// The latest link that was made, or why it could not be.
    pub shared: RwSignal<Option<Result<SharedLink, String>>>,
    worker: StoredValue<Option<Worker>, LocalStorage>,
    /// Started for a file that is on its way.
    spare: StoredValue<Option<Worker>, LocalStorage>,
    order: StoredValue<Option<Order>, LocalStorage>,
    /// How many tasks have begun. It tells a file that was slow to load whether it is still wanted.
    begun: StoredValue<u32>,
    /// Whether a paste waits for the copy that is under way.
    pastes_copy: StoredValue<bool>,
    /// The texts of the pastes that wait for the one that is being read.
    next_pastes: StoredValue<VecDeque<String>>,
    /// If the copy is a cut: the board's count of changes with it, and its revision without.
    cut: StoredValue<Option<(u64, u64)>>,
    /// Whether what is being opened is to float, even over an empty board.
    is_stamp: StoredValue<bool>,
    link: Link,
    board: Board,
    floating: Floating,
    playback: Playback,
    notices: Notices,
}

impl Files {
    pub fn new(
        link: Link,
        board: Board,
        floating: Floating,
        playback: Playback,
        notices: Notices,
    ) -> Self {
        Self {
            task: RwSignal::new(None),
            progress: RwSignal::new(0.0),
            shared: RwSignal::new(None),
            worker: StoredValue::new_local(None),
            spare: StoredValue::new_local(None),
            order: StoredValue::new_local(None),
            begun: StoredValue::new(0),
            pastes_copy: StoredValue::new(false),
            next_pastes: StoredValue::default(),
            cut: StoredValue::new(None),
            is_stamp: StoredValue::new(false),
            link,
            board,
            floating,
            playback,
            notices,
        }
    }

    fn export<J: Serialize>(
        self,
        task: Task,
        area: Option<Rect>,
        job: impl FnOnce(PackedDocument) -> J + 'static,
    ) {
        self.begin(task);
        self.order
            .set_value(Some(Box::new(move |document| self.post(&job(document)))));
        self.link.tell(area.map_or(Command::Export, Command::Copy));
    }

    pub fn cancel(self) {
        self.end();
    }

    /// Carries on the task, now that the simulation has handed over its document.
    pub(super) fn write(self, document: PackedDocument) {
        if let Some(order) = self.order.write_value().take() {
            order(document);
        }
    }

    /// Takes the place of any task that is under way.
    fn begin(self, task: Task) {
        self.notices.clear();
        if matches!(
            *self.task.read_untracked(),
            Some(Task::Save(_) | Task::Picture(_))
        ) {
            self.notices
                .tell("The file that was being made has been cancelled.");
        }
        if task != Task::PASTE {
            self.floating.stop_expecting();
        }
        *self.begun.write_value() += 1;
        self.pastes_copy.set_value(false);
        self.next_pastes.write_value().clear();
        self.cut.set_value(None);
        self.is_stamp.set_value(false);
        self.order.set_value(None);
        let worker = match task {
            Task::Picture(_) => self.start_worker("picture-worker"),
            _ => self
                .spare
                .write_value()
                .take()
                .unwrap_or_else(|| self.start_worker(JOBS)),
        };
        self.worker.set_value(Some(worker));
        self.task.set(Some(task));
        self.progress.set(0.0);
    }

    /// Fetches and starts the worker while the user is still picking or dragging a file.
    pub fn expect_file(self) {
        self.spare.write_value().get_or_insert_with(|| {
            let worker = self.start_worker(JOBS);
            worker.post(&Job::Rehearse);
            worker
        });
    }

    fn start_worker(self, name: &str) -> Worker {
        Worker::start(name, move |reply| match reply {
            Ok(JobReply::Progress(done)) => self.progress.set(done.into()),
            Ok(JobReply::Read {
                document,
                warnings,
                outlook,
            }) => self.finish_opening(document, &warnings, outlook),
            Ok(JobReply::Written(text)) => self.deliver(text),
            Ok(JobReply::Picture(bytes)) => self.download(&bytes),
            Ok(JobReply::Link(link)) => {
                self.end();
                self.shared.set(Some(Ok(link)));
            }
            Ok(JobReply::Failed(reason)) => self.fail(&reason),
            Err(error) => {
                self.spare.set_value(None);
                self.fail(&error.to_string());
            }
        })
    }

    fn post(self, job: &impl Serialize) {
        if let Some(worker) = &*self.worker.read_value() {
            worker.post(job);
        }
    }

    fn end(self) -> Option<Task> {
        self.worker.set_value(None);
        self.floating.stop_expecting();
        self.task.write().take()
    }

    fn fail(self, reason: &str) {
        let failure = match self.end() {
            Some(Task::Open {
                file_name: Some(name),
            }) => format!("Cannot open {name}"),
            Some(Task::Open { file_name: None }) => "Cannot open the pasted text".to_owned(),
            Some(Task::Save(_)) => "Cannot save the board".to_owned(),
            Some(Task::Copy) => {
                self.take_back_cut();
                "Cannot copy the cells".to_owned()
            }
            Some(Task::OpenLink) => "Cannot open the link".to_owned(),
            Some(Task::Picture(_)) => "Cannot make the picture".to_owned(),
            Some(Task::Share) => return self.shared.set(Some(Err(sentence(reason)))),
            None => return,
        };
        self.notices.refuse(format!("{failure}: {reason}"));
    }
}
