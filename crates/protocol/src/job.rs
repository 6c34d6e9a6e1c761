//! Between the page and the workers that read and write files. To cancel a job is to terminate
//! its worker.

use archive::{Figure, SavedView, Thumbnail};
use life::format::{Format, Placement};
use life::{Point, Rect, Rule};
use pictures::{Kind, QrCode, Scene};
use serde::{Deserialize, Serialize};

use crate::message::PackedDocument;
use crate::reply::Snapshot;

/// A job that reads comes with the rule tables that the user has supplied.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Job {
    /// The bytes of a file, or pasted text as UTF-8.
    Read(#[serde(with = "serde_bytes")] Vec<u8>, Vec<Rule>),
    /// A rule that may be the name of a table.
    ReadRule(String, Vec<Rule>),
    Save(PackedDocument, Format),
    /// Writes text in this format, or else in the one that suits the clipboard.
    Copy(PackedDocument, Option<Format>),
    /// Has the browser optimise the readers while a file is still on its way. It gets no reply.
    WarmUp,
    /// The part of a link after the `#`.
    ReadLink(String, Vec<Rule>),
    /// `address` is the part before the `#`.
    WriteLink {
        document: PackedDocument,
        view: SavedView,
        address: String,
    },
}

/// It has a worker of its own because an animation needs the engines, and opening a file should
/// not wait for those to load.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PictureJob {
    pub snapshot: Snapshot,
    pub scene: Scene,
    pub kind: Kind,
    /// The bytes that the run for an animation may take.
    pub memory: u64,
}

/// Anything but `Progress` ends the job.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum JobReply {
    /// From 0 to 1.
    Progress(f32),
    Read(Box<Reading>),
    /// The rule that was asked for, or that of a `.rule` file.
    Rule(Rule),
    /// Why the text can be read in more than one way, and those ways.
    Ambiguous(String, Vec<Alternative>),
    File {
        name: String,
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
        /// What the format has no place for, as a sentence.
        omissions: Option<String>,
    },
    Text(String, Format),
    Link(SharedLink),
    Failed(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub document: PackedDocument,
    pub warnings: Vec<String>,
    /// As in [`Command::Open`](crate::Command::Open).
    pub placement: Option<Placement>,
    /// Only links that Share has made have one.
    pub view: Option<SavedView>,
    /// What the link's options and the pattern's comments ask for.
    pub figure: Figure,
    /// It is looked for only if the figure loops.
    pub cycle: Option<Cycle>,
}

/// How a still life, an oscillator or a spaceship comes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cycle {
    pub period: u32,
    /// How far it moves in one period.
    pub shift: Point,
    /// The bounds of all the phases of one period.
    pub trail: Rect,
}

/// One way to read an ambiguous text, with what it takes to preview it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Alternative {
    pub label: String,
    pub thumbnail: Thumbnail,
    /// In decimal digits.
    pub population: String,
    pub reading: Reading,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SharedLink {
    pub fragment: String,
    /// Of the whole link, if it fits in one.
    pub qr_code: Option<QrCode>,
    pub cycle: Option<Cycle>,
}
