//! What a user can do.

use life::analysis::{Entry, Framing};
use life::format::Format;
use life::{Generation, Label, Point, Rule};
use pictures::{Kind, Scene};

use crate::action::Action;
use crate::file::HostFile;
use crate::settings::Setting;
use crate::speed::Speed;
use crate::tools::PointerInput;

#[derive(Clone, Debug)]
pub enum Input {
    /// A button. It does nothing unless the action is enabled.
    Act(Action),
    /// A key, with every action that has it. The first one that is enabled is done.
    Key(Vec<Action>),
    Pointer(PointerInput),
    /// The board has gained or lost the keyboard's focus.
    Focus(bool),
    /// Tab has brought it that focus, so its user needs cells that are buttons.
    TabIn,

    SetSpeed(Speed),
    /// What has been typed into Go to generation.
    GoTo(String),
    /// The graph's peak has been clicked.
    GoToGeneration(Generation),
    /// The timeline's slider has moved to a generation, or else has been let go.
    Scrub(Option<Generation>),
    /// Whether the embedded player can be seen. A run rests while it cannot.
    InSight(bool),

    NewBoard(Rule),
    /// A new board of red random cells, one pixel each, under this rule and on its grid.
    RedSoup(Rule),
    /// The rule, or why there is none.
    SetRule(Result<Rule, String>),
    /// What has been typed into the rule field. Unless it names a grid, the board keeps its own.
    TypeRule(String),
    /// A random rule that is worth watching and, if the board is empty, a soup to watch.
    Surprise,
    CancelSurprise,
    Rename(String),
    /// Opens the dialog for one of the board's labels.
    WriteLabel(Label),
    /// What that dialog has made of the label. `None` removes it.
    FinishLabel(Option<Label>),
    /// The state that drawing paints.
    SetPaint(u8),
    /// Fills the selection at random.
    Fill {
        percent: u32,
        seed: u32,
    },

    /// Opens one of the [`STARTERS`](crate::STARTERS), and runs it.
    Start(usize),
    /// The cells of some typed words. They land at once on an empty board, and otherwise float.
    Write(Vec<Point>),
    /// A file is being dragged over the page.
    ExpectFile,
    Open(HostFile),
    OpenLink(String),
    /// A pattern of the library, as RLE. A stamp floats, even over an empty board.
    OpenPattern {
        name: String,
        text: String,
        is_stamp: bool,
    },
    /// One of the site's own files. A wonder has a framing and a rate, and runs.
    OpenFromSite {
        address: String,
        name: String,
        show: Option<(Framing, u32)>,
    },
    /// The text that the browser has handed over, from its clipboard or a drop.
    Paste(String),
    /// The cells on the page's own clipboard.
    PasteOwn,
    /// Picks one of the ways to read an ambiguous text.
    ChooseReading(usize),
    Save(Format),
    SavePicture(Scene, Kind),
    /// Makes the picture for its dialog to show, in place of any earlier one.
    PreviewPicture(Scene, Kind),
    MyBoards(ListInput),
    /// Offers as a file what the browser's storage has had no room for.
    DownloadUnsaved,

    /// Shows the objects of a row of the census, or stops showing them.
    ChooseCensusRow(usize),

    Setting(Setting),
    CloseDialog,
    /// Closes whatever lies over the board.
    UncoverBoard,
    DismissNotices,
    /// Repeats what has failed because a worker did.
    TryAgain,
    /// Ends the task whose progress shows.
    CancelTask,
    InspectAgain,
    CancelInspection,
    CancelCensus,
}

impl Input {
    pub fn open_entry(entry: &Entry, is_stamp: bool) -> Self {
        Self::OpenPattern {
            name: entry.name.clone(),
            text: entry.rle(),
            is_stamp,
        }
    }
}

/// What can be done in My boards. A board is named by the id of its record.
#[derive(Clone, Debug)]
pub enum ListInput {
    Open(String),
    Rename(String, String),
    Duplicate(String),
    Delete(String),
    Undelete,
    Export,
    Import(HostFile),
}
