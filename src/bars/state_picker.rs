//! The state that drawing paints, under a rule that has more than two.

use editor::Input;
use leptos::prelude::*;

use crate::board::palette;
use crate::state::{Board, mirror, send};

#[component]
pub fn StatePicker(states: u16) -> impl IntoView {
    let chosen = mirror(|editor| editor.tools.paint);
    let palette = palette();
    let rule = expect_context::<Board>().rule;
    let option = |state: u16| {
        let is_chosen = state == u16::from(chosen.get_untracked());
        let label = move || rule.read().state_label(state as u8);
        view! {
            <option value=state.to_string() selected=is_chosen>
                {label}
            </option>
        }
        .into_any()
    };

    view! {
        <div class="state-picker">
            <i style:background-color=move || palette.read().of_state(chosen.get()).to_string() />
            <label for="state">"State"</label>
            <select
                id="state"
                class="field"
                on:change=move |event| send(Input::SetPaint(event_target_value(&event).parse().unwrap_or(1)))
            >
                {(1..states).map(option).collect_view()}
            </select>
        </div>
    }
}
