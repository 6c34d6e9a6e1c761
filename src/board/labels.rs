//! The labels. They keep their size at any zoom, and only the Label tool can press them.

use editor::Input;
use leptos::prelude::*;
use life::Label;

use super::layer::px;
use crate::state::{mirror, send};
use crate::widgets::live;

#[component]
pub fn Labels() -> AnyView {
    let about = mirror(|editor| editor.board.about.clone());
    live(move || {
        let about = about.get();
        let labels = untrack(|| Vec::from_iter(about.labels.iter().cloned().map(label)));
        Some(labels.into_any())
    })
}

fn label(label: Label) -> AnyView {
    let (cell, text) = (label.cell, label.text.clone());
    let style = mirror(move |editor| match editor.place_of_label(cell) {
        Some(place) => format!("left: {}; top: {}", px(place.x), px(place.y)),
        None => "display: none".to_owned(),
    });
    let edit = move |event: web_sys::MouseEvent| {
        event.stop_propagation();
        send(Input::WriteLabel(label.clone()));
    };
    view! { <p class="label" dir="auto" style=move || style.get() on:click=edit>{text}</p> }
        .into_any()
}
