//! What the host tells the editor.

use protocol::RequestId;

use crate::camera::{Insets, Viewport};
use crate::effect::{Timer, WorkerId};
use crate::file::HostFile;
use crate::input::Input;

#[derive(Debug)]
pub enum Event {
    /// The page is there. It comes once, before any other event.
    Start,
    Input(Input),
    /// The board's element has been laid out, or has a new size.
    Resized(Viewport),
    /// The controls cover more or less of the board.
    Covered(Insets),
    Screen(Screen),
    LeftFullScreen,
    /// The page is about to be laid out for paper, or is back on the screen.
    Printing(bool),
    /// What follows the `#` in the page's address has changed.
    FragmentChanged(String),

    /// From the page's timer effect, for as long as the board runs.
    Tick,
    Timer(Timer),
    Painted,

    /// The bytes of a [`protocol::Message`].
    Message(WorkerId, Vec<u8>),
    /// What a job has made, which is the last that its worker sends.
    FileMade(WorkerId, HostFile),
    WorkerFailed(WorkerId, WorkerFailure),
    Store(RequestId, Result<store::Reply, store::Trouble>),
    Persistence(bool),
    /// `None` if the browser cannot read the file.
    FileRead(RequestId, Option<Vec<u8>>),
    /// `None` if the browser does not allow it.
    ClipboardRead(RequestId, Option<String>),
    ClipboardWritten(RequestId, bool),
    /// The user has copied text, or has gone to another window, where they may.
    ClipboardMayChange,

    /// The tab has come into view.
    Shown,
    Hidden,
    /// The page is about to close, unless the user is asked and stays.
    Leaving,
    /// The page is closing, and nothing that has to wait will be done.
    Left,
}

/// What the browser's media queries tell.
#[derive(Clone, Copy, Debug, Default)]
pub struct Screen {
    /// Whether the main pointer is a finger.
    pub is_touched: bool,
    /// Whether a panel leaves most of the board in view.
    pub has_room_for_panel: bool,
    pub wants_no_motion: bool,
    pub forces_colours: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WorkerFailure {
    /// The host has tried more than once.
    #[error("part of Lifeboard could not load. Check the connection")]
    NotLoaded,
    #[error("part of Lifeboard has stopped, and may have run out of memory")]
    Died,
}
