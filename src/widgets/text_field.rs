//! A field for one line of text, under its label.

use leptos::prelude::*;

/// `text` follows what is typed, and the field follows `text`.
pub fn text_field(
    id: &'static str,
    label: &'static str,
    placeholder: &'static str,
    text: RwSignal<String>,
) -> AnyView {
    view! {
        <label class="labelled">
            {label}
            <input id=id class="field" autocomplete="off" placeholder=placeholder bind:value=text />
        </label>
    }
    .into_any()
}
