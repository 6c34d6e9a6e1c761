//! The speed that is asked for, and the rate that is reached.

use leptos::prelude::*;

use super::markup::text;
use crate::numbers::rounded;
use crate::speed::Speed;
use crate::state::Playback;

#[component]
pub fn SpeedSlider() -> impl IntoView {
    let Playback {
        speed,
        rate_reached,
        ..
    } = expect_context();
    let asked = move || match speed.get().rate() {
        Some(rate) => format!("{} a second", rounded(rate.into())),
        None => "maximum".to_owned(),
    };
    let reached = move || match rate_reached.get() {
        Some(..0.5) => "reaching under 1/s".to_owned(),
        Some(rate) => format!("reaching {}/s", rounded(rate)),
        None => String::new(),
    };
    let slide = move |event| {
        if let Ok(stop) = event_target_value(&event).parse() {
            speed.set(Speed::at(stop));
        }
    };

    view! {
        <div class="speed">
            <span class="caption">
                <label for="speed">"Speed"</label>
                ": "
                {text(asked)}
            </span>
            <span id="rate" class="caption rate">
                {text(reached)}
            </span>
            <input
                id="speed"
                type="range"
                min="0"
                max=Speed::FLAT_OUT.stop()
                aria-valuetext=asked
                prop:value=move || speed.get().stop()
                on:input=slide
            />
        </div>
    }
}
