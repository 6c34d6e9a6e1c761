//! Every action that has a button or a key: its name, its icon and its keys.

use editor::{Action, Dialog, Menu, Panel, Tool};
use icondata_lu::*;
use life::Point;
use life::pattern::Orientation;
use protocol::{Edit, Landing, Transform};

use super::control::{Control, control};

const LEFT: Point = Point::new(-1, 0);
const RIGHT: Point = Point::new(1, 0);
const UP: Point = Point::new(0, -1);
const DOWN: Point = Point::new(0, 1);

const fn orient(orientation: Orientation) -> Action {
    Action::Transform(Transform::Orient(orientation))
}

/// Declares a static for each line, so that the table reads as one.
macro_rules! controls {
    ($($name:ident: $label:literal, $icon:ident, $keys:expr, $action:expr;)*) => {
        $(pub static $name: Control = control($label, $icon, &$keys, $action);)*
    };
}

controls! {
    DRAW: "Draw", LuPencil, ["D"], Action::Tool(Tool::Draw);
    ERASE: "Erase", LuEraser, ["E"], Action::Tool(Tool::Erase);
    SELECT: "Select", LuSquareDashedMousePointer, ["S"], Action::Tool(Tool::Select);
    PAN: "Pan", LuHand, ["H"], Action::Tool(Tool::Pan);
    TEXT: "Text", LuType, [], Action::Dialog(Dialog::Text);
    LABEL: "Label", LuTag, ["K"], Action::Tool(Tool::Label);
    UNDO: "Undo", LuUndo2, ["Ctrl+Z"], Action::Undo;
    REDO: "Redo", LuRedo2, ["Ctrl+Shift+Z", "Ctrl+Y"], Action::Redo;

    SELECT_ALL: "Select all", LuSquareDashed, ["Ctrl+A"], Action::SelectAll;
    CUT: "Cut", LuScissors, ["Ctrl+X"], Action::Cut;
    COPY: "Copy", LuCopy, ["Ctrl+C"], Action::Copy;
    PASTE: "Paste", LuClipboardPaste, ["Ctrl+V"], Action::Paste;
    DELETE: "Delete", LuTrash2, ["Delete", "Backspace"], Action::Edit(Edit::Erase);
    KEEP: "Keep only this", LuCrop, ["Shift+Delete"], Action::Edit(Edit::Keep);
    MOVE: "Move", LuMove, ["M"], Action::Lift;
    TURN_LEFT: "Turn anticlockwise", LuRotateCcw, ["<"], orient(Orientation::ANTICLOCKWISE);
    TURN_RIGHT: "Turn clockwise", LuRotateCw, [">"], orient(Orientation::CLOCKWISE);
    FLIP_X: "Flip left to right", LuFlipHorizontal2, ["X"], orient(Orientation::FLIP_X);
    FLIP_Y: "Flip top to bottom", LuFlipVertical2, ["Y"], orient(Orientation::FLIP_Y);
    STEP_ALONE: "Step these cells", LuChevronRight, ["A"], Action::Transform(Transform::Step);
    STEP_ALONE_BACK: "Step these cells back", LuChevronLeft, ["B"], Action::Transform(Transform::StepBack);
    INVERT: "Invert", LuContrast, ["I"], Action::Edit(Edit::Invert);
    FILL: "Fill at random", LuShuffle, ["R"], Action::Dialog(Dialog::Fill);
    DESELECT: "Deselect", LuX, ["Escape"], Action::Deselect;

    RUN: "Run", LuPlay, ["Enter"], Action::Run;
    PAUSE: "Pause", LuPause, ["Enter", "Escape"], Action::Pause;
    STEP: "Step", LuStepForward, ["Space", ".", "PageDown"], Action::Step;
    STEP_BACK: "Step back", LuStepBack, ["Shift+Space", ",", "PageUp"], Action::StepBack;
    BACK_TO_START: "Back to start", LuSkipBack, ["Home"], Action::BackToStart;
    MAKE_START: "Make this the start", LuFlag, ["Shift+Home"], Action::MakeStart;
    START_AGAIN: "Start again", LuRefreshCw, [], Action::StartAgain;
    FASTER: "Faster", LuRabbit, ["+", "="], Action::ChangeSpeed(1);
    SLOWER: "Slower", LuTurtle, ["-"], Action::ChangeSpeed(-1);

    ZOOM_IN: "Zoom in", LuPlus, ["]"], Action::Zoom(1);
    ZOOM_OUT: "Zoom out", LuMinus, ["["], Action::Zoom(-1);
    FIT: "Fit", LuScan, ["F"], Action::Fit;
    FOLLOW: "Follow", LuLocateFixed, ["T"], Action::Follow;
    PROJECT: "Projector", LuPresentation, ["P"], Action::Project;
    STOP_PROJECTING: "Leave the projector", LuX, ["Escape", "P"], Action::StopProjecting;
    PAN_LEFT: "Pan left", LuArrowLeft, ["ArrowLeft"], Action::Pan(LEFT);
    PAN_RIGHT: "Pan right", LuArrowRight, ["ArrowRight"], Action::Pan(RIGHT);
    PAN_UP: "Pan up", LuArrowUp, ["ArrowUp"], Action::Pan(UP);
    PAN_DOWN: "Pan down", LuArrowDown, ["ArrowDown"], Action::Pan(DOWN);

    RANDOM: "Random", LuDices, [], Action::Random;
    RESET: "Reset", LuBrushCleaning, [], Action::Reset;
    NEW_BOARD: "New board", LuFilePlus, [], Action::Dialog(Dialog::NewBoard);
    OPEN: "Open", LuFolderOpen, ["Ctrl+O"], Action::OpenFile;
    SAVE: "Save", LuDownload, ["Ctrl+S"], Action::Dialog(Dialog::Save);
    COPY_BOARD: "Copy as RLE", LuCopy, [], Action::CopyBoard;
    MY_BOARDS: "My boards", LuLayoutGrid, [], Action::Dialog(Dialog::MyBoards);
    SHARE: "Share", LuShare2, [], Action::Dialog(Dialog::Share);
    EMBED: "Embed", LuCode, [], Action::Dialog(Dialog::Embed);
    PICTURE: "Picture", LuImage, [], Action::Dialog(Dialog::Picture);
    RULES: "Rules", LuBookOpen, [], Action::Panel(Panel::Rules);
    PATTERN: "Pattern", LuInfo, [], Action::Panel(Panel::Pattern);
    SETTINGS: "Settings", LuSettings, [], Action::Panel(Panel::Settings);
    CLOSE_PANEL: "Close the panel", LuX, ["Escape"], Action::ClosePanel;
    MENU: "Menu", LuMenu, [], Action::Menu(Menu::Main);
    MORE: "More", LuEllipsis, [], Action::Menu(Menu::More);
    CLOSE_MENU: "Close the menu", LuX, ["Escape"], Action::CloseMenu;
    HELP: "Help", LuCircleHelp, ["?"], Action::Dialog(Dialog::Help);

    INSPECT: "Inspect", LuMicroscope, ["W"], Action::Tool(Tool::Inspect);
    MARK_CHANGES: "Mark what changes next", LuEye, ["N"], Action::MarkChanges;
    LIBRARY: "Library", LuLibraryBig, ["L"], Action::Panel(Panel::Library);
    SEARCH_LIBRARY: "Library", LuLibraryBig, ["L"], Action::SearchLibrary;
    CENSUS: "Census", LuClipboardList, ["C"], Action::Census;
    COUNT_AGAIN: "Count again", LuRefreshCw, [], Action::Census;
    SAVE_CENSUS: "Table as CSV", LuDownload, [], Action::SaveCensus;
    GRAPH: "Graph", LuChartLine, ["G"], Action::Graph;
    HIDE_GRAPH: "Hide the graph", LuX, [], Action::Graph;
    LOGARITHMIC: "Logarithmic", LuChartLine, [], Action::Logarithmic;
    SAVE_GRAPH: "Graph as CSV", LuDownload, [], Action::SaveGraph;

    TOGGLE_CELL: "Toggle the cell", LuPencil, ["Space"], Action::ToggleAtCursor;
    CURSOR_LEFT: "Cursor left", LuArrowLeft, ["ArrowLeft"], Action::MoveCursor(LEFT);
    CURSOR_RIGHT: "Cursor right", LuArrowRight, ["ArrowRight"], Action::MoveCursor(RIGHT);
    CURSOR_UP: "Cursor up", LuArrowUp, ["ArrowUp"], Action::MoveCursor(UP);
    CURSOR_DOWN: "Cursor down", LuArrowDown, ["ArrowDown"], Action::MoveCursor(DOWN);
    SELECT_LEFT: "Select left", LuArrowLeft, ["Shift+ArrowLeft"], Action::ExtendSelection(LEFT);
    SELECT_RIGHT: "Select right", LuArrowRight, ["Shift+ArrowRight"], Action::ExtendSelection(RIGHT);
    SELECT_UP: "Select up", LuArrowUp, ["Shift+ArrowUp"], Action::ExtendSelection(UP);
    SELECT_DOWN: "Select down", LuArrowDown, ["Shift+ArrowDown"], Action::ExtendSelection(DOWN);

    PLACE: "Place", LuCheck, ["Enter"], Action::Place;
    DISCARD: "Discard", LuX, ["Escape"], Action::Discard;
    ADD: "Add", LuPlus, ["1"], Action::Landing(Landing::Add);
    REPLACE: "Replace", LuReplace, ["2"], Action::Landing(Landing::Replace);
    TOGGLE: "Toggle", LuDiff, ["3"], Action::Landing(Landing::Toggle);
    MOVE_LEFT: "Move left", LuArrowLeft, ["ArrowLeft"], Action::Nudge(LEFT);
    MOVE_RIGHT: "Move right", LuArrowRight, ["ArrowRight"], Action::Nudge(RIGHT);
    MOVE_UP: "Move up", LuArrowUp, ["ArrowUp"], Action::Nudge(UP);
    MOVE_DOWN: "Move down", LuArrowDown, ["ArrowDown"], Action::Nudge(DOWN);
}

#[rustfmt::skip]
static SELECTING: &[&Control] = &[
    &SELECT_ALL, &CUT, &COPY, &PASTE, &DELETE, &KEEP, &MOVE,
    &TURN_LEFT, &TURN_RIGHT, &FLIP_X, &FLIP_Y, &STEP_ALONE_BACK, &STEP_ALONE,
    &INVERT, &FILL, &DESELECT,
];

/// Under the headings of the help sheet. Where two that are enabled share a key, the later one has
/// it.
#[rustfmt::skip]
pub static GROUPS: &[(&str, &[&Control])] = &[
    ("For a class", &[&PROJECT, &STOP_PROJECTING]),
    ("Panels", &[&RULES, &PATTERN, &SETTINGS, &HELP, &CLOSE_PANEL]),
    ("Drawing", &[&DRAW, &ERASE, &SELECT, &PAN, &TEXT, &LABEL, &UNDO, &REDO]),
    ("Selection", SELECTING),
    ("Time", &[&RUN, &PAUSE, &STEP, &STEP_BACK, &BACK_TO_START, &MAKE_START, &FASTER, &SLOWER]),
    ("View", &[&ZOOM_IN, &ZOOM_OUT, &FIT, &FOLLOW, &PAN_LEFT, &PAN_RIGHT, &PAN_UP, &PAN_DOWN]),
    ("Board", &[
        &RANDOM, &RESET, &NEW_BOARD, &OPEN, &SAVE, &COPY_BOARD, &MY_BOARDS, &SHARE, &EMBED, &PICTURE,
    ]),
    ("Understanding", &[&INSPECT, &MARK_CHANGES, &SEARCH_LIBRARY, &CENSUS, &GRAPH]),
    ("After Tab enters the board", &[
        &TOGGLE_CELL, &CURSOR_LEFT, &CURSOR_RIGHT, &CURSOR_UP, &CURSOR_DOWN,
        &SELECT_LEFT, &SELECT_RIGHT, &SELECT_UP, &SELECT_DOWN,
    ]),
    ("While cells float", &[
        &PLACE, &DISCARD, &ADD, &REPLACE, &TOGGLE, &MOVE_LEFT, &MOVE_RIGHT, &MOVE_UP, &MOVE_DOWN,
    ]),
    ("While a menu is open", &[&CLOSE_MENU]),
];

/// The name of the control for an action, which is also the title of its panel or dialog.
pub fn label_of(action: Action) -> &'static str {
    let mut all = GROUPS.iter().flat_map(|(_, group)| *group);
    all.find(|it| it.action == action).map_or("", |it| it.label)
}
