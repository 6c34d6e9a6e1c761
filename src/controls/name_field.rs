//! The field in which a board is renamed.

use leptos::prelude::*;
use leptos::{ev, html};
use web_sys::Event;

/// Enter or leaving the field keeps the new name, and Escape the old one.
pub fn name_field(old: String, is_renaming: RwSignal<bool>, rename: Callback<String>) -> AnyView {
    let field = NodeRef::<html::Input>::new();
    field.on_load(|field| {
        _ = field.focus();
        field.select();
    });
    let finish = move |event: &Event, is_kept: bool| {
        if is_renaming.try_get_untracked() == Some(true) {
            is_renaming.set(false);
            if is_kept {
                rename.run(event_target_value(event).trim().to_owned());
            }
        }
    };
    let press = move |event: ev::KeyboardEvent| {
        if let key @ ("Enter" | "Escape") = &*event.key() {
            event.prevent_default();
            finish(&event, key == "Enter");
        }
    };

    view! {
        <input
            class="field"
            aria-label="Name"
            maxlength="200"
            value=old
            node_ref=field
            on:keydown=press
            on:blur=move |event| finish(&event, true)
        />
    }
    .into_any()
}
