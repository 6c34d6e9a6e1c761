//! What the editor asks its host to do.

use protocol::{Command, Message, RequestId};
use serde::Serialize;

use crate::file::HostFile;

/// Where an effect has an outcome, the host answers with the [`Event`](crate::Event) in brackets.
#[derive(Debug)]
pub enum Effect {
    /// Loads a worker, and passes on its messages (`Message`, `FileMade`, `WorkerFailed`).
    StartWorker(WorkerId),
    /// A message waits until its worker listens, even through a start that fails.
    Post(WorkerId, Vec<u8>),
    /// Posts a file, for the worker's next job to read.
    Attach(WorkerId, HostFile),
    /// Terminates a worker, and drops the messages that wait for it. No more events come of it.
    StopWorker(WorkerId),

    /// Runs a transaction on the stored boards (`Store`).
    Store {
        request: RequestId,
        body: store::Request,
        /// As in [`store::Context`].
        now: u64,
        new_id: String,
    },
    /// Tells other tabs which record this one shows, in place of any earlier one.
    LockRecord(Option<String>),
    /// Finds out whether the browser will keep the stored boards for good (`Persistence`).
    CheckPersistence {
        may_ask: bool,
    },
    Remember(Note, String),

    /// (`FileRead`)
    ReadFile(RequestId, HostFile),
    /// Fetches one of the site's own files (`FileRead`).
    Fetch(RequestId, String),
    ShowFilePicker,
    Download {
        name: String,
        bytes: Vec<u8>,
    },
    DownloadFile(HostFile),
    /// (`ClipboardRead`)
    ReadClipboard(RequestId),
    /// Promises text to the clipboard. Safari allows that only during the user's click or key.
    BeginCopy(RequestId),
    /// Keeps that promise (`ClipboardWritten`), or with no file of text breaks it.
    FinishCopy(RequestId, Option<HostFile>),

    /// Starts a timer of so many milliseconds, in place of any equal one (`Timer`).
    SetTimer(Timer, u32),
    /// Waits for the screen's next refresh (`Painted`).
    AwaitPaint,
    /// If a control has the keyboard's focus, the board takes it.
    FocusBoard,
    /// Asks for the full screen, or gives it back (`LeftFullScreen`).
    FullScreen(bool),
    /// Takes the link off the page's address.
    DropFragment,
    /// Has the browser ask whether to leave the page. It answers `Event::Leaving`.
    AskBeforeLeaving,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WorkerId {
    pub kind: WorkerKind,
    number: u64,
}

impl WorkerId {
    pub const SIMULATION: Self = Self {
        kind: WorkerKind::Simulation,
        number: 0,
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkerKind {
    Simulation,
    Jobs,
    Picture,
    Analysis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    /// It is time to ask the simulation for the board, to store it.
    Autosave,
    /// It is time to try again the writes that have failed.
    Rewrite,
    /// The board has been at rest for long enough to tell a screen reader.
    Announce,
    /// This worker has had its time to end an analysis that is no longer wanted.
    Patience(WorkerId),
}

/// A small piece of text that the browser keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Note {
    /// For this tab, across reloads.
    Tab(&'static str),
    /// For every tab, from one visit to the next.
    Site(&'static str),
}

/// The effects of the event that is being handled, and the numbering of requests.
#[derive(Default)]
pub(crate) struct Effects {
    list: Vec<Effect>,
    last_request: RequestId,
}

impl Effects {
    pub fn push(&mut self, effect: Effect) {
        self.list.push(effect);
    }

    pub fn take(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.list)
    }

    pub fn new_request(&mut self) -> RequestId {
        self.last_request += 1;
        self.last_request
    }

    /// Sends the simulation a command.
    pub fn ask(&mut self, command: Command) -> RequestId {
        let request = self.new_request();
        self.post(WorkerId::SIMULATION, request, command);
        request
    }

    pub fn post(&mut self, worker: WorkerId, request: RequestId, body: impl Serialize) {
        self.push(Effect::Post(worker, Message { request, body }.to_bytes()));
    }

    pub fn start_worker(&mut self, kind: WorkerKind) -> WorkerId {
        let number = self.new_request();
        let worker = WorkerId { kind, number };
        self.push(Effect::StartWorker(worker));
        worker
    }

    pub fn download(&mut self, name: &str, bytes: Vec<u8>) {
        let name = name.to_owned();
        self.push(Effect::Download { name, bytes });
    }
}
