//! From the simulation to the page.

use archive::Summary;
use life::geometry::View;
use life::{About, Generation, Point, Rect, Rule};
use pictures::trails::Trails;
use serde::{Deserialize, Serialize};

use crate::insight::Insight;
use crate::message::{PackedDocument, RequestId, StorageId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reply {
    /// It includes the request that it names, and comes after every other reply to that.
    Frame(Box<Frame>),
    /// The document's name, author, comments or labels have changed.
    Described(About),
    /// The rule of the frames from now on. A table can be large, so they do not repeat it.
    Ruled(Rule),
    /// A step, run or journey has stopped because no life remains at this generation.
    Extinct(Generation),
    /// A command was refused, or a run or journey has stopped at a limit. The board is whole.
    Refused(String),
    /// A command was carried out, with an effect that the user may not expect.
    Warned(String),
    Snapshot(Snapshot),
    Copied(Snapshot),
    /// The samples of the graph, as CSV.
    Tabulated(String),
    /// The samples of each generation of a preview.
    Previewed(Vec<Vec<u8>>),
    Stored(Box<Stored>),
    /// Another board has taken the place of this one.
    Left(Box<Stored>),
}

/// What there is to store of a board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stored {
    pub storage_id: StorageId,
    /// The bytes of [`archive::Contents`], unless they are as last sent or restored.
    #[serde(with = "serde_bytes")]
    pub contents: Option<Vec<u8>>,
    /// Whether there is nothing to keep, so that My boards should not list it.
    pub is_blank: bool,
    /// The page fills in the time, and all of the view but its colour.
    pub summary: Summary,
}

/// The board, or a part of it, as it was when it was asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub document_id: RequestId,
    pub moment: Moment,
    pub document: PackedDocument,
    /// Other boards of the timeline, in order, if the part that was asked for has any.
    pub edits: Vec<PackedDocument>,
    /// The cell that was pointed at, if the part is what lies near one.
    pub focus: Point,
    /// Those on screen, if the part is for a picture and the frames have any.
    pub trails: Option<Trails>,
}

/// Tells one board from any other that has been on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// As in [`Insight`].
    pub revision: RequestId,
    pub generation: Generation,
}

/// The board as it is to be shown.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    /// The request that opened or made this document. Undo and Redo bring it back too.
    pub document_id: RequestId,
    /// Random and Reset keep this one, if the board that they replace is not worth keeping.
    pub storage_id: StorageId,
    /// Differs after each change to the document.
    pub revision: u64,
    pub view: View,
    /// One byte for each sample of the view, as [`life::Board::draw`] gives them.
    #[serde(with = "serde_bytes")]
    pub samples: Vec<u8>,
    /// Whether they are instead the shades of [`Trails`].
    pub is_shaded: bool,
    pub generation: Generation,
    /// In decimal digits, as it can pass any machine integer.
    pub population: String,
    /// Where the cells are, if there are any.
    pub bounds: Option<Rect>,
    /// Whoever receives the frame fills it in, from the last [`Reply::Ruled`].
    #[serde(skip)]
    pub rule: Rule,
    /// Whether the cells are red, whatever the theme.
    pub is_red: bool,
    /// Whether its cells or its rule have been changed since the document was opened.
    pub is_edited: bool,
    pub selection: Option<Rect>,
    /// Set until a journey to a generation has ended.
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
    /// Differs whenever the cells have moved or changed.
    pub revision: u64,
    pub lane: Option<Lane>,
    /// For the same view as the board's.
    #[serde(with = "serde_bytes")]
    pub samples: Vec<u8>,
}

/// The band that a spaceship sweeps out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lane {
    /// The bounds of all the phases of one period.
    pub trail: Rect,
    /// How far it moves in that period.
    pub shift: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Journey {
    pub from: Generation,
    pub to: Generation,
    /// How much of it is done, in thousandths.
    pub done: u16,
}
