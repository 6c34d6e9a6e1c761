//! Opening, saving and copying. Each is a job for a worker of its own, so the page never waits, and
//! to cancel is to drop the worker.

use archive::Outlook;
use leptos::prelude::*;
use leptos::task::spawn_local;
use life::Rect;
use life::analysis::Entry;
use life::format::{Format, MAX_TEXT_BYTES, omissions};
use pictures::Kind;
use serde::Serialize;
use simulation::protocol::{Command, Job, JobReply, PackedDocument, SharedLink};
use web_sys::File;

use super::{Board, Floating, Link, Notices, Playback, sentence};
use crate::browser::worker::Worker;
use crate::browser::{files, site};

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
            is_stamp: StoredValue::new(false),
            link,
            board,
            floating,
            playback,
            notices,
        }
    }

    pub fn is_opening(self) -> bool {
        matches!(*self.task.read(), Some(Task::Open { .. } | Task::OpenLink))
    }

    pub fn open(self, file: File) {
        let file_name = Some(file.name());
        self.begin(Task::Open { file_name });
        if file.size() > MAX_TEXT_BYTES as f64 {
            return self.fail(&format!("it is larger than {} MB", MAX_TEXT_BYTES >> 20));
        }
        let begun = self.begun.get_value();
        spawn_local(async move {
            match files::read(&file).await {
                _ if begun != self.begun.get_value() => {}
                Ok(bytes) => self.post(&Job::Read(bytes)),
                Err(_) => self.fail("the browser cannot read it"),
            }
        });
    }

    pub fn open_text(self, text: String) {
        self.begin(Task::Open { file_name: None });
        self.post(&Job::Read(text.into_bytes()));
    }

    /// Opens a pattern of the library, or floats it over the board as a stamp.
    pub fn open_entry(self, entry: &Entry, is_stamp: bool) {
        let file_name = Some(entry.name.clone());
        self.begin(Task::Open { file_name });
        self.is_stamp.set_value(is_stamp);
        self.post(&Job::Read(entry.rle().into_bytes()));
    }

    /// Opens the text on an empty board, and floats it over any other.
    pub fn paste(self, text: String) {
        if *self.task.read_untracked() == Some(Task::Copy) {
            self.pastes_copy.set_value(true);
        } else if text.is_empty() {
            self.notices.refuse("The clipboard holds no pattern.");
        } else if let Some(fragment) = shared_fragment(&text) {
            self.open_link(fragment.to_owned());
        } else {
            self.open_text(text);
        }
    }

    pub fn paste_clipboard(self) {
        spawn_local(async move {
            match files::read_clipboard().await {
                Ok(text) => self.paste(text),
                Err(_) => self.notices.refuse(
                    "The browser did not allow reading the clipboard. Allow it, or press Ctrl+V.",
                ),
            }
        });
    }

    pub fn save(self, format: Format) {
        self.export(Task::Save(format), None, move |document| {
            Job::Write(document, format)
        });
    }

    /// A rectangle of the board, or else all of it.
    pub fn copy(self, area: Option<Rect>) {
        self.export(Task::Copy, area, |document| {
            Job::Write(document, Format::Rle)
        });
    }

    pub(super) fn export<J: Serialize>(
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
    pub(super) fn begin(self, task: Task) {
        self.notices.clear();
        if matches!(
            *self.task.read_untracked(),
            Some(Task::Save(_) | Task::Picture(_))
        ) {
            self.notices
                .tell("The file that was being made has been cancelled.");
        }
        *self.begun.write_value() += 1;
        self.pastes_copy.set_value(false);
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

    /// Fetches and starts the worker while the user is still picking, dragging or pasting.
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

    pub(super) fn post(self, job: &impl Serialize) {
        if let Some(worker) = &*self.worker.read_value() {
            worker.post(job);
        }
    }

    fn end(self) -> Option<Task> {
        self.worker.set_value(None);
        self.task.write().take()
    }

    fn finish_opening(
        self,
        document: PackedDocument,
        warnings: &[String],
        outlook: Option<Outlook>,
    ) {
        self.playback.pause();
        match self.end() {
            _ if self.is_stamp.get_value() => self.floating.paste(document),
            Some(Task::Open { file_name: None }) if self.board.bounds.read_value().is_some() => {
                self.floating.paste(document)
            }
            Some(Task::Open { file_name }) => _ = self.board.open(document, file_name, true),
            _ => {
                // A view that was shared from a whole window would not suit the small player.
                let lineage =
                    self.board
                        .open(document, None, outlook.is_none() || site::is_embedded());
                self.board.linked.set_value(Some(lineage));
                if let Some(outlook) = outlook {
                    self.playback.set_outlook(outlook);
                }
            }
        }
        if !warnings.is_empty() {
            let warnings: Vec<_> = warnings.iter().map(|warning| sentence(warning)).collect();
            self.notices.tell(warnings.join(" "));
        }
    }

    fn deliver(self, text: String) {
        if *self.task.read_untracked() == Some(Task::Copy) {
            spawn_local(self.put_on_clipboard(text));
        } else {
            self.download(text.as_bytes());
        }
    }

    fn download(self, bytes: &[u8]) {
        let extension = match self.end() {
            Some(Task::Save(format)) => {
                let board = life::Board {
                    rule: self.board.rule.get_untracked(),
                    generation: self.board.generation.get_untracked(),
                    ..life::Board::default()
                };
                if let Some(omissions) = omissions(&board, format) {
                    self.notices.tell(omissions);
                }
                format.extension()
            }
            Some(Task::Picture(kind)) => kind.extension(),
            _ => return,
        };
        files::download(
            &file_name(untrack(|| self.board.name()).as_deref(), extension),
            bytes,
        );
    }

    async fn put_on_clipboard(self, text: String) {
        let begun = self.begun.get_value();
        match files::copy(&text).await {
            _ if begun != self.begun.get_value() => return,
            _ if self.pastes_copy.get_value() => return self.open_text(text),
            Ok(()) => self.notices.tell("Copied as RLE."),
            Err(_) => self
                .notices
                .refuse("The browser did not allow copying. Use Save."),
        }
        self.end();
    }

    fn fail(self, reason: &str) {
        let failure = match self.end() {
            Some(Task::Open {
                file_name: Some(name),
            }) => format!("Cannot open {name}"),
            Some(Task::Open { file_name: None }) => "Cannot open the pasted text".to_owned(),
            Some(Task::Save(_)) => "Cannot save the board".to_owned(),
            Some(Task::Copy) => "Cannot copy the board".to_owned(),
            Some(Task::OpenLink) => "Cannot open the link".to_owned(),
            Some(Task::Picture(_)) => "Cannot make the picture".to_owned(),
            Some(Task::Share) => return self.shared.set(Some(Err(sentence(reason)))),
            None => return,
        };
        self.notices.refuse(format!("{failure}: {reason}"));
    }
}

/// What follows the `#`, if the text is nothing but a link that Share has made.
fn shared_fragment(text: &str) -> Option<&str> {
    let (address, fragment) = text.trim().split_once('#')?;
    let is_link = address.starts_with("http") && !text.trim().contains(char::is_whitespace);
    (is_link && fragment.starts_with('v')).then_some(fragment)
}

/// A board's name, without the endings of the file that it came from, and with the format's own.
fn file_name(board_name: Option<&str>, extension: &str) -> String {
    let name = board_name.unwrap_or("board");
    let name = name.strip_suffix(".gz").unwrap_or(name);
    let stem = match name.rsplit_once('.') {
        Some((stem, ending)) if Format::from_extension(ending).is_some() => stem,
        _ => name,
    };
    let stem: String = stem.chars().take(80).collect();
    format!("{stem}.{extension}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_file_takes_the_boards_name_and_the_formats_ending() {
        assert_eq!(file_name(None, "rle"), "board.rle");
        assert_eq!(file_name(Some("pi.mc.gz"), "rle"), "pi.rle");
        assert_eq!(file_name(Some("P46.1"), "cells"), "P46.1.cells");
    }
}
