//! Between the page and the workers that read and write files. To cancel a job is to terminate
//! its worker.

use std::hash::{DefaultHasher, Hash, Hasher};

use archive::{Figure, SavedView, Thumbnail};
use life::format::{Format, Placement};
use life::{Point, Rect, Rule};
use pictures::{Kind, QrCode, Scene};
use serde::{Deserialize, Serialize};

use crate::message::PackedDocument;
use crate::reply::Snapshot;

pub const UNREADABLE_FILE: &str = "the browser cannot read it";

/// A job that reads comes with the rule tables that the user has supplied.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Job {
    /// Text as UTF-8, or the bytes of one of the site's files.
    Read(#[serde(with = "serde_bytes")] Vec<u8>, Vec<Rule>),
    /// The user's file, which has been posted just before.
    ReadAttached(Vec<Rule>),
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

/// `Progress`, `Omitted` and `Text` do not end a job. Any other reply does, and so does a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum JobReply {
    /// From 0 to 1.
    Progress(f32),
    Read(Box<Reading>),
    /// The rule that was asked for, or that of a `.rule` file.
    Rule(Rule),
    /// Why the text can be read in more than one way, and those ways.
    Ambiguous(String, Vec<Alternative>),
    /// The attached file is no pattern, but boards to import.
    Boards,
    /// What the format has no place for, as a sentence. The file follows.
    Omitted(String),
    /// What the text for the clipboard is. It follows as a file.
    Text(Fingerprint, Format),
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

impl Reading {
    /// Of cells that come with no position, view or choices.
    pub fn plain(document: PackedDocument) -> Self {
        Self {
            document,
            warnings: Vec::new(),
            placement: Some(Placement::Plain),
            view: None,
            figure: Figure::default(),
            cycle: None,
        }
    }
}

/// Tells texts apart, so that a long one need not be kept. The ends of lines do not count, as
/// Windows changes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(text: &str) -> Self {
        let mut hasher = DefaultHasher::new();
        text.lines().for_each(|line| line.hash(&mut hasher));
        Self(hasher.finish())
    }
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
