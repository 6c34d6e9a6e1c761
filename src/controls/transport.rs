//! The bar along the bottom, with everything that moves the board through time.

use leptos::prelude::*;

use super::ActionButton;
use super::buttons::buttons;
use super::counters::Counters;
use super::go_to::GoTo;
use super::speed_slider::SpeedSlider;
use super::timeline::Timeline;
use crate::actions::{PAUSE, RANDOM, RESET, RUN, STEP};
use crate::state::Playback;

#[component]
pub fn Transport() -> impl IntoView {
    view! {
        <section class="transport" aria-label="Playback">
            <Timeline />
            <div class="buttons">
                <RunOrPause />
                {buttons(&[&STEP, &RANDOM, &RESET], "")}
            </div>
            <SpeedSlider />
            <Counters />
            <GoTo />
        </section>
    }
}

#[component]
pub fn RunOrPause() -> impl IntoView {
    let playback: Playback = expect_context();
    let action = Signal::derive(move || if playback.moving.get() { &PAUSE } else { &RUN });
    view! { <ActionButton action look="primary" /> }
}
