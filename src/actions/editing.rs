//! The part of the table that changes cells: tools, the selection, floating cells and the cursor.

use icondata_lu::*;
use leptos::prelude::*;
use life::Point;
use life::pattern::Orientation;
use simulation::protocol::{Edit, Landing};

use super::{Action, Actions};
use crate::state::{Dialog, Tool};

pub static DRAW: Action = Action::new("Draw", LuPencil, |page| page.drawing.tool.set(Tool::Draw))
    .keys(&["D"])
    .on_when(|page| page.drawing.tool.get() == Tool::Draw);

pub static SELECT: Action = Action::new("Select", LuSquareDashedMousePointer, |page| {
    page.drawing.tool.set(Tool::Select)
})
.keys(&["S"])
.on_when(|page| page.drawing.tool.get() == Tool::Select);

pub static PAN: Action = Action::new("Pan", LuHand, |page| page.drawing.tool.set(Tool::Pan))
    .keys(&["H"])
    .on_when(|page| page.drawing.tool.get() == Tool::Pan);

pub static UNDO: Action = Action::new("Undo", LuUndo2, |page| {
    if is_floating(page) {
        page.floating.discard();
    } else {
        page.playback.undo();
        page.selection.retrace(true);
    }
})
.keys(&["Ctrl+Z"])
.useful_when(|page| page.board.can_undo.get() || is_floating(page));

pub static REDO: Action = Action::new("Redo", LuRedo2, |page| {
    page.playback.redo();
    page.selection.retrace(false);
})
.keys(&["Ctrl+Shift+Z", "Ctrl+Y"])
.useful_when(|page| page.board.can_redo.get());

pub static DRAWING: &[&Action] = &[&DRAW, &SELECT, &PAN, &UNDO, &REDO];

pub static SELECT_ALL: Action = Action::new("Select all", LuSquareDashed, |page| {
    page.selection.select_all()
})
.keys(&["Ctrl+A"]);

pub static CUT: Action = Action::new("Cut", LuScissors, |page| {
    if page.drawing.is_allowed() {
        copy_selection(page);
        page.selection.edit(Edit::Erase);
        page.files.note_cut();
    }
})
.keys(&["Ctrl+X"])
.when(has_selection);

pub static COPY_SELECTION: Action = Action::new("Copy", LuCopy, copy_selection)
    .keys(&["Ctrl+C"])
    .when(has_selection);

pub static PASTE: Action = Action::new("Paste", LuClipboardPaste, |page| {
    page.files.paste_clipboard()
})
.keys(&["Ctrl+V"]);

pub static DELETE: Action =
    Action::new("Delete", LuTrash2, |page| page.selection.edit(Edit::Erase))
        .keys(&["Delete", "Backspace"])
        .when(has_selection);

pub static KEEP: Action = Action::new("Keep only this", LuCrop, |page| {
    page.selection.edit(Edit::Keep)
})
.keys(&["Shift+Delete"])
.when(has_selection);

pub static MOVE: Action = Action::new("Move", LuMove, |page| page.floating.lift())
    .keys(&["M"])
    .when(has_selection);

pub static TURN_LEFT: Action = Action::new("Turn anticlockwise", LuRotateCcw, |page| {
    orient(page, Orientation::ANTICLOCKWISE)
})
.keys(&["<"])
.when(can_orient);

pub static TURN_RIGHT: Action = Action::new("Turn clockwise", LuRotateCw, |page| {
    orient(page, Orientation::CLOCKWISE)
})
.keys(&[">"])
.when(can_orient);

pub static FLIP_X: Action = Action::new("Flip left to right", LuFlipHorizontal2, |page| {
    orient(page, Orientation::FLIP_X)
})
.keys(&["X"])
.when(can_orient);

pub static FLIP_Y: Action = Action::new("Flip top to bottom", LuFlipVertical2, |page| {
    orient(page, Orientation::FLIP_Y)
})
.keys(&["Y"])
.when(can_orient);

pub static INVERT: Action = Action::new("Invert", LuContrast, |page| {
    page.selection.edit(Edit::Invert)
})
.keys(&["I"])
.when(has_selection);

pub static FILL: Action = Action::new("Fill at random", LuShuffle, |page| {
    page.layout.dialog.set(Some(Dialog::Fill))
})
.keys(&["R"])
.when(has_selection);

pub static DESELECT: Action = Action::new("Deselect", LuX, |page| page.selection.clear())
    .keys(&["Escape"])
    .when(has_selection);

pub static SELECTING: &[&Action] = &[
    &SELECT_ALL,
    &CUT,
    &COPY_SELECTION,
    &PASTE,
    &DELETE,
    &KEEP,
    &MOVE,
    &TURN_LEFT,
    &TURN_RIGHT,
    &FLIP_X,
    &FLIP_Y,
    &INVERT,
    &FILL,
    &DESELECT,
];

pub static ADD: Action = Action::new("Add", LuPlus, |page| {
    page.floating.landing.set(Landing::Add)
})
.keys(&["1"])
.when(is_floating)
.on_when(|page| page.floating.landing.get() == Landing::Add);

pub static REPLACE: Action = Action::new("Replace", LuReplace, |page| {
    page.floating.landing.set(Landing::Replace)
})
.keys(&["2"])
.when(is_floating)
.on_when(|page| page.floating.landing.get() == Landing::Replace);

pub static TOGGLE: Action = Action::new("Toggle", LuDiff, |page| {
    page.floating.landing.set(Landing::Toggle)
})
.keys(&["3"])
.when(is_floating)
.on_when(|page| page.floating.landing.get() == Landing::Toggle);

pub static PLACE: Action = Action::new("Place", LuCheck, |page| page.floating.land())
    .keys(&["Enter"])
    .when(is_floating);

pub static DISCARD: Action = Action::new("Discard", LuX, |page| page.floating.discard())
    .keys(&["Escape"])
    .when(is_floating);

pub static FLOATING: &[&Action] = &[
    &PLACE,
    &DISCARD,
    &ADD,
    &REPLACE,
    &TOGGLE,
    &Action::new("Move left", LuArrowLeft, |page| page.floating.nudge(LEFT))
        .keys(&["ArrowLeft"])
        .when(is_floating),
    &Action::new("Move right", LuArrowRight, |page| {
        page.floating.nudge(RIGHT)
    })
    .keys(&["ArrowRight"])
    .when(is_floating),
    &Action::new("Move up", LuArrowUp, |page| page.floating.nudge(UP))
        .keys(&["ArrowUp"])
        .when(is_floating),
    &Action::new("Move down", LuArrowDown, |page| page.floating.nudge(DOWN))
        .keys(&["ArrowDown"])
        .when(is_floating),
];

pub static CURSOR_KEYS: &[&Action] = &[
    &Action::new("Toggle the cell", LuPencil, toggle_at_cursor)
        .keys(&["Space"])
        .when(|page| has_cursor(page) && page.drawing.tool.get() != Tool::Inspect),
    &Action::new("Cursor left", LuArrowLeft, |page| page.cursor.step(LEFT))
        .keys(&["ArrowLeft"])
        .when(has_cursor),
    &Action::new("Cursor right", LuArrowRight, |page| page.cursor.step(RIGHT))
        .keys(&["ArrowRight"])
        .when(has_cursor),
    &Action::new("Cursor up", LuArrowUp, |page| page.cursor.step(UP))
        .keys(&["ArrowUp"])
        .when(has_cursor),
    &Action::new("Cursor down", LuArrowDown, |page| page.cursor.step(DOWN))
        .keys(&["ArrowDown"])
        .when(has_cursor),
    &Action::new("Select left", LuArrowLeft, |page| page.cursor.select(LEFT))
        .keys(&["Shift+ArrowLeft"])
        .when(has_cursor),
    &Action::new("Select right", LuArrowRight, |page| {
        page.cursor.select(RIGHT)
    })
    .keys(&["Shift+ArrowRight"])
    .when(has_cursor),
    &Action::new("Select up", LuArrowUp, |page| page.cursor.select(UP))
        .keys(&["Shift+ArrowUp"])
        .when(has_cursor),
    &Action::new("Select down", LuArrowDown, |page| page.cursor.select(DOWN))
        .keys(&["Shift+ArrowDown"])
        .when(has_cursor),
];

const LEFT: Point = Point::new(-1, 0);
const RIGHT: Point = Point::new(1, 0);
const UP: Point = Point::new(0, -1);
const DOWN: Point = Point::new(0, 1);

fn is_floating(page: &Actions) -> bool {
    page.floating.is_held.get()
}

fn has_selection(page: &Actions) -> bool {
    page.selection.area.read().is_some() && !is_floating(page)
}

fn has_cursor(page: &Actions) -> bool {
    page.cursor.is_active.get() && !is_floating(page)
}

fn can_orient(page: &Actions) -> bool {
    has_selection(page) || is_floating(page)
}

fn orient(page: &Actions, orientation: Orientation) {
    if is_floating(page) {
        page.floating.orient(orientation);
    } else {
        page.selection.edit(Edit::Orient(orientation));
    }
}

fn copy_selection(page: &Actions) {
    if let Some(area) = page.selection.area.get() {
        page.files.copy(Some(area));
    }
}

fn toggle_at_cursor(page: &Actions) {
    if page.viewpoint.camera.get().zoom.scale() > 0 {
        page.cursor.step(Point::ORIGIN);
    } else if let Some(cell) = page.cursor.cell() {
        page.drawing.toggle(cell);
    }
}
