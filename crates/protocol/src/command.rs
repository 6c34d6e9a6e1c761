//! From the page to the simulation.

use life::format::Placement;
use life::geometry::View;
use life::pattern::Orientation;
use life::{Generation, Label, Point, Rect, Rule};
use serde::{Deserialize, Serialize};

use crate::insight::Watch;
use crate::message::{PackedDocument, StorageId};

/// The most columns, and the most rows, of a [`View`].
pub const MAX_VIEW_SIDE: u32 = 8192;

/// On the plane, [`Command::Random`] fills at most this many columns and rows.
pub const MAX_RANDOM_SIDE: i128 = 4096;

/// A frame follows every command, even one that changes nothing or is refused, except `Shown`,
/// `Advance`, `Snapshot`, `Preview`, `Tabulate` and `Store`. A command that changes the board ends a journey.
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
    /// Long runs may come. The worker fetches its engines, and from now on idle moments are spent
    /// on making the next run start at full speed.
    WarmUp,

    /// Replaces the document. If it has no name of its own, it takes `name`.
    Open {
        document: PackedDocument,
        name: String,
        /// Set if its file names no grid. It then goes onto that of an empty board, if it fits.
        placement: Option<Placement>,
    },
    /// Replaces the document with the bytes of [`archive::Contents`], under this name.
    Restore {
        #[serde(with = "serde_bytes")]
        contents: Vec<u8>,
        name: String,
        /// Whether the bytes come from My boards, where even an empty board stays.
        was_stored: bool,
    },
    /// Renames a board that Undo or Redo can return to, or else the present one. It is no step
    /// for `Undo`.
    Rename(Option<StorageId>, String),
    /// Takes the first label off the board, and puts the second in its place.
    Relabel(Option<Label>, Option<Label>),
    /// Gives this document red cells, whatever the theme. It is no step for `Undo`.
    MakeRed,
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

    /// Selects as much of a rectangle as is on the grid, or nothing. It is no step for `Undo`, but
    /// each step brings back the selection that it had.
    Select(Option<Rect>),
    /// Selects the bounds of the cells or, if there are none, all of a finite grid.
    SelectAll,
    /// Changes the selected cells.
    Edit(Edit),
    /// Selected cells that would cover any others, or leave the grid, float instead. They land by
    /// themselves if a further transform leaves them clear.
    Transform(Transform),
    /// Asks for `Reply::Copied`.
    Copy(Copying),
    /// Works on the cells that float over the board.
    Float(Float),

    /// Until `EndGesture`, all changes are one step for `Undo`.
    BeginGesture,
    EndGesture,
    Undo,
    Redo,
    /// Leaves nothing to undo or redo.
    ForgetSteps,

    /// One generation on.
    Step,
    /// One generation back. Like any move into the past, it is a journey.
    StepBack,
    /// To the board as it was before it first ran.
    BackToStart,
    /// Makes the present generation the start, and forgets all others.
    MakeStart,
    /// Cuts off the timeline after the first generation, if it has an edit from there up to the
    /// second. A journey to that then finds what the first generation's cells come to.
    DropEdits(Generation, Generation),
    /// One tick of a run. It replaces whatever earlier ticks left undone.
    Advance(Pace),
    /// Starts a journey to that generation. One into the past shows the old board until it ends.
    GoTo(Generation),
    /// Ends a run or a journey at the generation reached.
    Pause,

    /// Asks for `Reply::Snapshot`.
    Snapshot(Part),
    /// Asks for `Reply::Previewed`: so many generations of a document, as seen in a view.
    Preview(PackedDocument, View, u32),
    /// Asks for `Reply::Tabulated`.
    Tabulate,
    /// Asks for `Reply::Stored`.
    Store,
}

/// What goes on the clipboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Copying {
    Document,
    Selection,
    /// The selected cells, which are then erased.
    Cut,
}

/// What a snapshot holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Part {
    /// The board, with its name, author and comments.
    Document,
    /// The same with its trails and, for an animation, the edits that a run from it comes to.
    Picture { is_animated: bool },
    /// Only the cells in a rectangle.
    Area(Rect),
    /// Only the cells that matter to the object in a cell or, far out, in a pixel.
    Near(Rect),
    /// The board as it would be if any floating cells landed so. With none afloat, the last edit
    /// comes too, as the board may have settled since then.
    Outcome(Landing),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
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
}

/// What the floating cells, or else the selected ones, can do on their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Transform {
    /// They end up in [`Orientation::in_place`] of their rectangle.
    Orient(Orientation),
    Step,
    /// Only cells that repeat can be stepped back.
    StepBack,
}

/// Floating cells are no part of the board until they land.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Float {
    /// Floats a document's cells, with their middle at the given cell.
    Paste(PackedDocument, Point),
    /// Floats the selected cells. When they land, their old place is emptied and the selection
    /// goes with them.
    Lift,
    /// Puts their middle at this cell.
    MoveTo(Point),
    MoveBy(Point),
    Land(Landing),
    Discard,
}

/// What floating cells do to the board under them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Landing {
    #[default]
    Add,
    /// Their whole rectangle is emptied first.
    Replace,
    Toggle,
}

/// How far one tick of a run goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pace {
    Generations(u64),
    /// So many generations, but no further than the given one.
    UpTo(u64, Generation),
    /// So many generations round a lap, whose end is taken for its start.
    Round(u64, Lap),
    /// Back to the start, as a part of the run.
    Restart,
    /// As far as the machine goes. The simulation works on between ticks, and rests if none has
    /// come for a quarter of a second.
    FlatOut,
}

/// The generations after which a board has the cells of its start again, moved by `shift`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lap {
    /// It is never 0.
    pub length: u64,
    pub shift: Point,
}
