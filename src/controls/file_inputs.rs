//! The three ways in for a pattern: the picker, a drop anywhere on the page, and a paste.

use leptos::ev;
use leptos::prelude::*;
use web_sys::{DataTransfer, Element, Event};

use crate::browser::files::{PICKER, take_picked};
use crate::state::Files;

#[component]
pub fn FileInputs() -> impl IntoView {
    let files: Files = expect_context();
    // A drag enters each element before it leaves the last, so the count is 0 only off the page.
    let entered = RwSignal::new(0_u32);

    let pick = move |event: Event| {
        if let Some(file) = take_picked(&event) {
            files.open(file);
        }
    };
    window_event_listener(ev::dragenter, move |_| {
        *entered.write() += 1;
        files.expect_file();
    });
    window_event_listener(ev::dragleave, move |_| {
        entered.update(|n| *n = n.saturating_sub(1))
    });

    window_event_listener(ev::dragover, |event| event.prevent_default());
    window_event_listener(ev::drop, move |event| {
        entered.set(0);
        receive(files, &event, event.data_transfer());
    });
    window_event_listener(ev::paste, move |event| {
        receive(files, &event, event.clipboard_data())
    });

    view! {
        <input id=PICKER type="file" hidden on:change=pick />
        <div class="drop-target" hidden=move || entered.get() == 0>
            "Drop a pattern to open it"
        </div>
    }
}

/// Opens the file or the text that an event carries, unless it is one line, meant for a field.
fn receive(files: Files, event: &Event, transfer: Option<DataTransfer>) {
    let Some(transfer) = transfer else { return };
    let text = transfer.get_data("text/plain").unwrap_or_default();
    let in_field = event_target::<Element>(event).matches("input.field") == Ok(true);
    match transfer.files().and_then(|list| list.get(0)) {
        Some(file) => files.open(file),
        None if in_field && !text.trim().contains('\n') => return,
        None if text.is_empty() && event.type_() == "drop" => {}
        None => files.paste(text),
    }
    event.prevent_default();
}
