//! What the projector's view adds to the page: the caption, the way out, and the fading of controls.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use crate::actions::{STOP_PROJECTING, buttons};
use crate::state::mirror;
use crate::widgets::text;

/// The milliseconds for which the pointer must lie still before the controls fade.
const FADE_AFTER: u32 = 3000;

pub fn projector() -> AnyView {
    let is_resting = RwSignal::new(false);
    let timer = StoredValue::new_local(None);
    let wake = move || {
        is_resting.set(false);
        timer.set_value(Some(Timeout::new(FADE_AFTER, move || is_resting.set(true))));
    };
    wake();
    for name in ["pointermove", "pointerdown"] {
        let listener = window_event_listener_untyped(name, move |_| wake());
        on_cleanup(move || listener.remove());
    }
    let caption = mirror(|editor| editor.caption().to_owned());

    view! {
        <style>{include_str!("../../style/projector.css")}</style>
        <div class="projector" class:resting=move || is_resting.get()>
            <p>{text(move || caption.get())}</p>
            <div class="bar">{buttons(&[&STOP_PROJECTING], "quiet")}</div>
        </div>
    }
    .into_any()
}
