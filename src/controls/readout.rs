//! In a corner of the board: the coordinates of the pointer or cursor, and the selection's size.

use leptos::prelude::*;
use life::Point;

use super::markup::text;
use crate::numbers::short;
use crate::state::{Cursor, Selection};

#[component]
pub fn Readout() -> impl IntoView {
    let cursor: Cursor = expect_context();
    let selection: Selection = expect_context();
    let line = Memo::new(move |_| {
        let place = cursor
            .pointed_at()
            .map(|Point { x, y }| format!("x {x}, y {y}"));
        let size = selection.area.get().map(|area| {
            format!(
                "{} × {} selected",
                short(area.width()),
                short(area.height())
            )
        });
        Vec::from_iter(place.into_iter().chain(size)).join(" · ")
    });

    view! {
        <p id="coordinates" class="readout" hidden=move || line.read().is_empty()>
            {text(move || line.get())}
        </p>
    }
}
