//! Every action: its name, icon and keys, when it can be done, and what it does.

use icondata_lu::*;
use leptos::prelude::*;

use super::editing::{CURSOR_KEYS, DRAWING, FLOATING, SELECTING};
use super::understanding::{CENSUS, LIBRARY, UNDERSTANDING};
use super::{Action, Actions};
use crate::browser::files::show_picker;
use crate::camera::Zoom;
use crate::state::{Dialog, Panel};

pub static RUN: Action = Action::new("Run", LuPlay, |page| page.playback.run())
    .keys(&["Enter"])
    .when(|page| !page.playback.moving.get());

pub static PAUSE: Action = Action::new("Pause", LuPause, |page| page.playback.pause())
    .keys(&["Enter", "Escape"])
    .when(|page| page.playback.moving.get());

pub static STEP: Action =
    Action::new("Step", LuStepForward, |page| page.playback.step()).keys(&["Space", "."]);

pub static STEP_BACK: Action =
    Action::new("Step back", LuStepBack, |page| page.playback.step_back())
        .keys(&["Shift+Space", ","])
        .useful_when(has_a_past);

pub static BACK_TO_START: Action = Action::new("Back to start", LuSkipBack, |page| {
    page.playback.back_to_start()
})
.keys(&["Home"])
.useful_when(has_a_past);

fn has_a_past(page: &Actions) -> bool {
    page.board.generation.get() > page.board.span.read().start
}

pub static FASTER: Action = Action::new("Faster", LuRabbit, |page| {
    page.playback
        .speed
        .update(|speed| *speed = speed.stepped(1));
})
.keys(&["+", "="]);

pub static SLOWER: Action = Action::new("Slower", LuTurtle, |page| {
    page.playback
        .speed
        .update(|speed| *speed = speed.stepped(-1));
})
.keys(&["-"]);

pub static RANDOM: Action = Action::new("Random", LuDices, |page| {
    page.playback.pause();
    page.board.randomise();
});

pub static RESET: Action = Action::new("Reset", LuEraser, |page| {
    page.playback.pause();
    page.board.reset();
});

pub static ZOOM_IN: Action = Action::new("Zoom in", LuPlus, |page| page.viewpoint.zoom(1))
    .keys(&["]"])
    .when(|page| page.viewpoint.camera.read().zoom < Zoom::NEAREST);

pub static ZOOM_OUT: Action = Action::new("Zoom out", LuMinus, |page| page.viewpoint.zoom(-1))
    .keys(&["["])
    .when(|page| page.viewpoint.camera.read().zoom > Zoom::FARTHEST);

pub static FIT: Action = Action::new("Fit", LuScan, |page| page.board.fit()).keys(&["F"]);

pub static FOLLOW: Action = Action::new("Follow", LuLocateFixed, |page| {
    page.viewpoint
        .follows
        .update(|follows| *follows = !*follows);
})
.keys(&["T"])
.on_when(|page| page.viewpoint.follows.get());

pub static PAN_LEFT: Action = Action::new("Pan left", LuArrowLeft, |page| {
    page.viewpoint.pan(-1.0, 0.0)
})
.keys(&["ArrowLeft"]);

pub static PAN_RIGHT: Action = Action::new("Pan right", LuArrowRight, |page| {
    page.viewpoint.pan(1.0, 0.0)
})
.keys(&["ArrowRight"]);

pub static PAN_UP: Action =
    Action::new("Pan up", LuArrowUp, |page| page.viewpoint.pan(0.0, -1.0)).keys(&["ArrowUp"]);

pub static PAN_DOWN: Action =
    Action::new("Pan down", LuArrowDown, |page| page.viewpoint.pan(0.0, 1.0)).keys(&["ArrowDown"]);

pub static NEW_BOARD: Action = Action::new("New board", LuFilePlus, |page| {
    page.layout.dialog.set(Some(Dialog::NewBoard));
});

pub static OPEN: Action = Action::new("Open", LuFolderOpen, |page| {
    page.layout.uncover_board();
    page.files.expect_file();
    show_picker();
})
.keys(&["Ctrl+O"]);

pub static SAVE: Action = Action::new("Save", LuDownload, |page| {
    page.layout.dialog.set(Some(Dialog::Save));
})
.keys(&["Ctrl+S"]);

pub static COPY: Action = Action::new("Copy as RLE", LuCopy, |page| {
    page.layout.uncover_board();
    page.files.copy(None);
});

pub static MY_BOARDS: Action = Action::new("My boards", LuLayoutGrid, |page| {
    page.playback.pause();
    page.layout.dialog.set(Some(Dialog::MyBoards));
});

pub static SHARE: Action = Action::new("Share", LuShare2, |page| {
    page.layout.dialog.set(Some(Dialog::Share));
});

pub static PICTURE: Action = Action::new("Picture", LuImage, |page| {
    page.layout.dialog.set(Some(Dialog::Picture));
});

pub static RULES: Action = Action::toggling(Panel::Rules, "Rules", LuBookOpen);

pub static PATTERN: Action = Action::toggling(Panel::Pattern, "Pattern", LuMenu);

pub static SETTINGS: Action = Action::toggling(Panel::Settings, "Settings", LuSettings);

pub static HELP: Action = Action::new("Help", LuCircleHelp, |page| {
    page.layout.dialog.set(Some(Dialog::Help));
})
.keys(&["?"]);

/// Every action, under its heading in the help sheet. Where two that are enabled share a key, the
/// later one has it.
pub static GROUPS: &[(&str, &[&Action])] = &[
    ("Drawing", DRAWING),
    ("Selection", SELECTING),
    (
        "Time",
        &[
            &RUN,
            &PAUSE,
            &STEP,
            &STEP_BACK,
            &BACK_TO_START,
            &FASTER,
            &SLOWER,
        ],
    ),
    (
        "View",
        &[
            &ZOOM_IN, &ZOOM_OUT, &FIT, &FOLLOW, &PAN_LEFT, &PAN_RIGHT, &PAN_UP, &PAN_DOWN,
        ],
    ),
    (
        "Board",
        &[
            &RANDOM, &RESET, &NEW_BOARD, &OPEN, &SAVE, &COPY, &MY_BOARDS, &SHARE, &PICTURE, &RULES,
            &PATTERN, &SETTINGS, &HELP,
        ],
    ),
    ("Understanding", UNDERSTANDING),
    ("After Tab enters the board", CURSOR_KEYS),
    ("While cells float", FLOATING),
];

/// The action that opens and closes a panel, and gives it its name.
pub fn for_panel(panel: Panel) -> &'static Action {
    match panel {
        Panel::Rules => &RULES,
        Panel::Pattern => &PATTERN,
        Panel::Library => &LIBRARY,
        Panel::Census => &CENSUS,
        Panel::Settings => &SETTINGS,
    }
}
