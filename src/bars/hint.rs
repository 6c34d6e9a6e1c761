//! One quiet line for a user who may be stuck: what they can do about it.

use editor::{Action, Input, Setting, Tool};
use leptos::prelude::*;

use crate::host::screen;
use crate::state::{act, mirror, send};
use crate::widgets::{group, live, paragraph, text_button};

/// A cell of fewer CSS pixels than this is hard to hit.
const SMALL: f64 = 10.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Need {
    Cells,
    LargerCells,
    Fit,
    Permission,
    PlaceForLabel,
    EndOfLoop,
}

#[component]
pub fn Hint() -> AnyView {
    let need = mirror(|editor| {
        let (notices, viewpoint) = (&editor.notices, &editor.viewpoint);
        let has_notice = notices.news.is_some() || notices.refusal.is_some();
        if notices.offers_drawing {
            Some(Need::Permission)
        } else if has_notice || editor.tasks.shown().is_some() || editor.recovery.outage.is_some() {
            None
        } else if editor.tools.tool == Tool::Label {
            Some(Need::PlaceForLabel)
        } else if editor.loop_length().is_some() {
            (!editor.visit.is_embedded).then_some(Need::EndOfLoop)
        } else if editor.board.frame.population != "0" {
            (editor.board.is_out_of_view() && !viewpoint.follows).then_some(Need::Fit)
        } else if editor.tools.floating.is_held
            || editor.is_locked()
            || editor.fills_a_small_screen()
        {
            None
        } else if viewpoint.camera.cell_size() < SMALL {
            Some(Need::LargerCells)
        } else {
            Some(Need::Cells)
        }
    });

    live(move || {
        let (text, button) = match need.get()? {
            Need::Cells if screen::is_touched() => ("Tap a few cells in a row, then Run.", None),
            Need::Cells => ("Click a few cells in a row, then press Run.", None),
            Need::LargerCells => (
                "The cells are tiny here.",
                Some(text_button("Come closer", || act(Action::ComeCloser))),
            ),
            Need::Permission => (
                "Pause first, or:",
                Some(text_button("Draw while it runs", || {
                    send(Input::Setting(Setting::DrawInARun(true)))
                })),
            ),
            Need::PlaceForLabel => (
                "Pick a cell to label, or a label to change.",
                Some(text_button("Done", || act(Action::Tool(Tool::Draw)))),
            ),
            Need::EndOfLoop => (
                "This pattern plays in a loop.",
                Some(text_button("Stop looping", || act(Action::StopLooping))),
            ),
            Need::Fit => (
                "The cells are out of view.",
                Some(text_button("Find them", || act(Action::Fit))),
            ),
        };
        let parts = [paragraph("", text.to_owned())].into_iter().chain(button);
        Some(group("notice hint", parts.collect()))
    })
}
