//! Writing, moving and removing a label.

use editor::{Input, sentence};
use leptos::ev::SubmitEvent;
use leptos::html;
use leptos::prelude::*;
use life::{Label, Point};

use super::offer::submit;
use crate::state::read;
use crate::widgets::{alert, group, live, text_button, text_field};

#[component]
pub fn LabelForm() -> AnyView {
    let Some(Label { cell, text }) = read(|editor| editor.layout.label.clone()) else {
        return ().into_any();
    };
    let is_new = text.is_empty();
    let [text, x, y] = [text, cell.x.to_string(), cell.y.to_string()].map(RwSignal::new);
    let label = move || {
        let [Ok(x), Ok(y)] = [x, y].map(|it| it.read().trim().parse()) else {
            return Err("The column and the row are whole numbers.".to_owned());
        };
        Label::new(Point::new(x, y), &text.read()).map_err(|error| sentence(&error.to_string()))
    };
    let refusal = RwSignal::new(None);
    let keep = move |event: SubmitEvent| {
        event.prevent_default();
        match untrack(label) {
            Ok(label) => submit(Input::FinishLabel(Some(label))),
            Err(reason) => refusal.set(Some(reason)),
        }
    };
    let form = NodeRef::<html::Form>::new();
    form.on_load(|_| crate::host::focus::hand_to("#label-text"));
    let remove =
        (!is_new).then(|| text_button("Remove label", || submit(Input::FinishLabel(None))));
    view! {
        <form class="stack" node_ref=form on:submit=keep>
            {text_field("label-text", "Text", "This eats the glider", text)}
            {group("row", vec![text_field("label-x", "Column", "", x), text_field("label-y", "Row", "", y)])}
            {live(move || refusal.get().map(alert))}
            <div class="row">
                {remove}
                <button class="button primary">{if is_new { "Add label" } else { "Save label" }}</button>
            </div>
        </form>
    }
    .into_any()
}
