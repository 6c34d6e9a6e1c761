//! In a corner of the board: the coordinates of the pointer or cursor, and the selection's size.

use leptos::prelude::*;
use life::Point;

use crate::numbers::short;
use crate::state::{Cursor, Selection};

#[component]
pub fn Readout() -> impl IntoView {
    let cursor: Cursor = expect_context();
    let selection: Selection = expect_context();
    let text = Memo::new(move |_| {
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
        <p id="coordinates" class="readout" hidden=move || text.read().is_empty()>
            {move || text.get()}
        </p>
    }
}
