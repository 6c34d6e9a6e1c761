//! One line for a board on which nothing can be seen: what to do about it.

use leptos::prelude::*;

use super::markup::{group, live, paragraph};
use super::text_button;
use crate::browser::screen;
use crate::camera::Camera;
use crate::state::{Board, Files, Notices, Viewpoint};

/// A cell of fewer CSS pixels than this is hard to hit.
const SMALL: f64 = 10.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Need {
    Cells,
    LargerCells,
    Fit,
}

#[component]
pub fn Hint() -> AnyView {
    let board: Board = expect_context();
    let notices: Notices = expect_context();
    let task = expect_context::<Files>().task;
    let viewpoint: Viewpoint = expect_context();

    let need = Memo::new(move |_| {
        if notices.current.read().is_some() || task.read().is_some() {
            None
        } else if *board.population.read() != "0" {
            (board.is_out_of_view.get() && !viewpoint.follows.get()).then_some(Need::Fit)
        } else if viewpoint.camera.read().cell_size() < SMALL {
            Some(Need::LargerCells)
        } else {
            Some(Need::Cells)
        }
    });
    let come_closer = move || viewpoint.change(|camera| Camera::home(camera.viewport));

    live(move || {
        let (text, button) = match need.get()? {
            Need::Cells if screen::is_touched() => ("Tap a few cells in a row, then Run.", None),
            Need::Cells => ("Click a few cells in a row, then press Run.", None),
            Need::LargerCells => (
                "The cells are tiny here.",
                Some(text_button("Come closer", come_closer)),
            ),
            Need::Fit => (
                "The cells are out of view.",
                Some(text_button("Find them", move || board.fit())),
            ),
        };
        let parts = [paragraph("", text.to_owned())].into_iter().chain(button);
        Some(group("notice hint", parts.collect()))
    })
}
