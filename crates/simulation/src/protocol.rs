//! The messages between the page and its workers. Each travels as one transferred `ArrayBuffer`
//! that holds [`encode`]'s bytes.
//!
//! A worker's first message is not one of these but a string, which says that it listens. Anything
//! posted to it before that is lost.

use archive::{Outlook, Thumbnail};
use life::format::Format;
use life::geometry::View;
use life::pattern::Orientation;
use life::{About, Document, Generation, Point, Rect, Rule};
use pictures::{Kind, QrCode, Scene};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::insight::{Insight, Watch};

/// The most columns, and the most rows, of a [`View`].
pub const MAX_VIEW_SIDE: u32 = 8192;

/// On the plane, [`Command::Random`] fills at most this many columns and rows.
pub const MAX_RANDOM_SIDE: i128 = 4096;

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("messages hold only plain data")
}

/// # Panics
///
/// If the bytes are not those of a `T` from the same build.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("both sides are of one build")
}

/// From the page to the simulation.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    /// Rises with each request. A [`Frame`] tells the last one that it includes.
    pub serial: u64,
    pub command: Command,
}

/// Every command but `Shown`, `Advance` and those that ask for another reply is followed by a frame, even if it changes
/// nothing or is refused. Those that change the board end a journey.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Command {
    /// What frames show from now on.
    Look(View),
    /// What else frames tell from now on.
    Watch(Watch),
    /// The last frame is on screen. No other is sent until then.
    Shown,
    /// The bytes that the board, its history and the engines may take together.
    SetBudget(u64),
    /// From now on, idle moments are spent on making the next run start at full speed.
    Rehearse,

    /// Replaces the document.
    Open(PackedDocument),
    /// Replaces the document with the bytes of stored [`archive::Contents`], under this name.
    Restore {
        #[serde(with = "serde_bytes")]
        contents: Vec<u8>,
        name: String,
    },
    /// It is no step for `Undo`.
    Rename(String),
    /// An empty board at generation 0 under this rule and on its grid.
    New(Rule),
    /// Cells that fall outside the new grid, or whose state the rule lacks, are dropped.
    SetRule(Rule),
    /// Cells outside the grid are passed over.
    SetCells {
        cells: Vec<Point>,
        state: u8,
    },
    /// Replaces the board with a soup at generation 0: over the whole grid, or on the plane over
    /// the middle of `in_view`.
    Random {
        in_view: Rect,
        seed: u64,
    },
    /// Empties the board and returns to generation 0.
    Reset,

    /// Changes a rectangle of the board.
    Edit(Rect, Edit),
    /// Works on the cells that float over the board.
    Float(Float),

    /// Until `EndGesture`, all changes are one step for `Undo`.
    BeginGesture,
    EndGesture,
    Undo,
    Redo,

    /// One generation on.
    Step,
    /// One generation back. Like any move into the past, it is a journey.
    StepBack,
    /// To the board as it was before it first ran.
    BackToStart,
    /// One tick of a run. It replaces whatever earlier ticks left undone.
    Advance(Pace),
    /// Starts a journey to that generation. One into the past shows the old board until it ends.
    GoTo(Generation),
    /// Ends a run or a journey at the generation reached.
    Pause,

    /// Asks for [`Reply::Exported`].
    Export,
    /// The same for only the cells in a rectangle.
    Copy(Rect),
    /// Asks for [`Reply::Lent`], with the cells in a rectangle.
    Lend(Rect),
    /// Asks for [`Reply::Tabulated`].
    Tabulate,
    /// Asks for [`Reply::Stored`].
    Store,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Edit {
    Erase,
    /// Erases all else.
    Keep,
    /// Fills the empty cells and empties the others.
    Invert,
    Random {
        density: f64,
        seed: u64,
    },
    /// The cells end up in [`Orientation::in_place`] of the rectangle, in place of what was there.
    Orient(Orientation),
}

/// Floating cells are no part of the board until they land.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Float {
    /// Floats a document's cells, with their middle at the given cell.
    Paste(PackedDocument, Point),
    /// Floats the cells of a rectangle, which is emptied when they land.
    Lift(Rect),
    /// Puts their middle at this cell.
    MoveTo(Point),
    Orient(Orientation),
    Land(Landing),
    Discard,
}

/// What floating cells do to the board under them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Landing {
    Add,
    /// Their whole rectangle is emptied first.
    Replace,
    Toggle,
}

/// How far one tick of a run goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    Generations(u64),
    /// As far as the machine goes. The simulation works on between ticks, and rests if none has
    /// come for a quarter of a second.
    FlatOut,
}

/// From the simulation to the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    Frame(Box<Frame>),
    /// The document's name, author or comments have changed.
    Described(About),
    /// A step, run or journey has stopped because no life remains at this generation.
    Extinct(Generation),
    /// A command was refused, or a run or journey has stopped at a limit. The board is whole.
    Refused(String),
    /// A command was carried out, with an effect that the user may not expect.
    Warned(String),
    Exported(PackedDocument),
    Lent(Loan),
    /// The samples of the graph, as CSV.
    Tabulated(String),
    /// Also sent unasked for a document that has changes when another takes its place.
    Stored(Box<Stored>),
    /// The worker holds the Web Lock of this name, so the lock coming free tells that it has died.
    Living(String),
}

/// What there is to store of a document.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stored {
    pub lineage: u64,
    /// The bytes of [`archive::Contents`], unless they are as last sent or restored.
    #[serde(with = "serde_bytes")]
    pub contents: Option<Vec<u8>>,
    /// Whether it is no different from a first visit's.
    pub is_blank: bool,
    pub generation: Generation,
    pub population: String,
    pub thumbnail: Thumbnail,
}

/// Cells for the analysis worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loan {
    /// The [`Request`] that asked for them.
    pub serial: u64,
    /// As in [`Insight`].
    pub revision: u64,
    pub generation: Generation,
    pub document: PackedDocument,
}

/// The board as it is to be shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    /// The last [`Request`] that was carried out.
    pub serial: u64,
    /// The [`Request`] that opened or made this document. Undo and Redo bring it back too.
    pub origin: u64,
    /// The same, but Random and Reset keep that of a board that is not worth keeping.
    pub lineage: u64,
    /// Differs after each change to the document.
    pub revision: u64,
    pub view: View,
    /// One byte for each sample of the view, as [`life::Pattern::draw`] gives them.
    #[serde(with = "serde_bytes")]
    pub samples: Vec<u8>,
    pub generation: Generation,
    /// In decimal digits, as it can pass any machine integer.
    pub population: String,
    /// Where the cells are, if there are any.
    pub bounds: Option<Rect>,
    pub rule: Rule,
    /// Set until a [`Command::GoTo`] has ended.
    pub journey: Option<Journey>,
    pub span: Span,
    pub can_undo: bool,
    pub can_redo: bool,
    pub floating: Option<FloatingFrame>,
    pub insight: Insight,
}

/// The generations that the board has passed through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    pub start: Generation,
    /// From here on every generation can be returned to. It is the start unless memory ran short.
    pub remembered: Generation,
    pub end: Generation,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FloatingFrame {
    pub area: Rect,
    /// For the same view as the board's.
    #[serde(with = "serde_bytes")]
    pub samples: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Journey {
    pub from: Generation,
    pub to: Generation,
}

/// A [`Document`] that the page passes on without looking inside.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackedDocument(#[serde(with = "serde_bytes")] Vec<u8>);

impl PackedDocument {
    pub fn new(document: &Document) -> Self {
        Self(encode(document))
    }

    pub fn unpack(&self) -> Document {
        decode(&self.0)
    }
}

/// From the page to the jobs worker, which does one at a time. To cancel is to terminate it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Job {
    /// The bytes of a file, or pasted text as UTF-8.
    Read(#[serde(with = "serde_bytes")] Vec<u8>),
    Write(PackedDocument, Format),
    /// Writes in the format that suits the clipboard.
    Copy(PackedDocument),
    /// Has the browser optimise the readers while a file is still on its way. It gets no reply.
    Rehearse,
    /// The part of a link after the `#`.
    ReadLink(String),
    /// `address` is the part before the `#`.
    WriteLink {
        document: PackedDocument,
        name: String,
        outlook: Outlook,
        address: String,
    },
}

/// From the page to the picture worker, which replies as the jobs worker does. It is apart because
/// an animation needs the engines, and opening a file should not wait for those to load.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PictureJob(pub PackedDocument, pub Scene, pub Kind);

/// From the jobs worker to the page. Anything but `Progress` ends the job.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum JobReply {
    /// From 0 to 1.
    Progress(f32),
    Read {
        document: PackedDocument,
        warnings: Vec<String>,
        outlook: Option<Outlook>,
    },
    Written(String),
    Link(SharedLink),
    Picture(#[serde(with = "serde_bytes")] Vec<u8>),
    Failed(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SharedLink {
    pub fragment: String,
    /// Of the whole link, if it fits in one.
    pub qr_code: Option<QrCode>,
}
