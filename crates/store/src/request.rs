//! The requests, and what they come to.

use std::rc::Rc;

use archive::{Summary, Unreadable};

#[derive(Clone, Debug)]
pub enum Request {
    Save(Box<Save>),
    /// Removes the record of a board that has become blank, unless another tab needs it.
    Discard(Version),
    /// Reads the first of these records that is there.
    Open(Vec<String>),
    /// Reads the board that was last on screen in any tab.
    OpenLatest,
    List,
    Rename {
        id: String,
        name: String,
    },
    Duplicate(String),
    /// Moves a board to the trash. A final deletion skips the trash, and so needs no room.
    Delete {
        id: String,
        is_final: bool,
    },
    /// Brings back the board that was deleted last.
    Undelete,
    /// Removes for good the boards that were deleted before this time.
    EmptyTrash {
        before: u64,
    },
    Export,
    /// Adds those boards of an exported file that are not here already.
    Import(Vec<u8>),
}

/// What a request needs to know besides the database.
#[derive(Clone, Debug, Default)]
pub struct Context {
    /// Milliseconds since 1970 began, UTC.
    pub now: u64,
    /// An id that no record has, for any that the request makes.
    pub new_id: String,
    /// The records that other tabs have on screen. No request changes their cells or their names.
    pub shown_elsewhere: Vec<String>,
}

/// A record as a tab last read or wrote it.
#[derive(Clone, Debug)]
pub struct Version {
    pub id: String,
    pub saved_at: u64,
    pub name: String,
    /// `None` once the tab has left the board, which frees their memory.
    pub contents: Option<Rc<Vec<u8>>>,
}

/// Makes sure that some record holds a board.
#[derive(Clone, Debug)]
pub struct Save {
    /// The record that the board was in.
    pub earlier: Option<Version>,
    /// Whether the board differs from the earlier record.
    pub is_changed: bool,
    /// Whether a change may go into the earlier record.
    pub is_owner: bool,
    pub summary: Summary,
    pub contents: Rc<Vec<u8>>,
}

#[derive(Clone, Debug)]
pub enum Reply {
    Saved {
        version: Version,
        /// Whether the record was there already, as another board that is just the same.
        is_twin: bool,
    },
    Discarded,
    Opened(Option<Opened>),
    Listed(Listing),
    Renamed {
        id: String,
        name: String,
    },
    Duplicated,
    Deleted {
        name: String,
        is_final: bool,
    },
    Undeleted {
        name: String,
    },
    /// Whether any board was removed from the trash, which makes room.
    Emptied(bool),
    Exported {
        count: usize,
        file: Vec<u8>,
    },
    Imported {
        added: usize,
        already_here: usize,
    },
}

#[derive(Clone, Debug)]
pub struct Opened {
    pub id: String,
    pub summary: Summary,
    pub contents: Vec<u8>,
}

#[derive(Clone, Debug)]
pub struct Listing {
    /// Newest first.
    pub boards: Vec<Listed>,
    /// The name of the board that was deleted last, if it can be brought back.
    pub last_deleted: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Listed {
    pub id: String,
    pub summary: Result<Summary, Unreadable>,
}

impl Listed {
    /// A board that cannot be read counts as the oldest.
    pub fn saved_at(&self) -> u64 {
        self.summary.as_ref().map_or(0, |summary| summary.saved_at)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("the browser's storage is full or not allowed")]
    Storage,
    #[error("that board has been deleted")]
    Gone,
    #[error("that board is open in another tab")]
    InUse,
    #[error("that board cannot be opened: {0}. It has been left as it is")]
    Board(#[from] Unreadable),
    #[error("the file cannot be imported: {0}")]
    File(Unreadable),
}
