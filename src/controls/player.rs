//! The small player that other sites embed.

use leptos::prelude::*;
use leptos::{ev, html};

use super::counters::Counters;
use super::transport::RunOrPause;
use super::{Icon, NoticeArea, buttons};
use crate::actions::{BACK_TO_START, STEP};
use crate::board::BoardView;
use crate::browser::{screen, site};
use crate::state::Playback;

#[component]
pub fn Player() -> AnyView {
    let playback: Playback = expect_context();

    let full_page = format!(
        "{}#{}",
        site::address(),
        site::fragment().unwrap_or_default()
    );

    // Until it is clicked, a shield keeps the wheel and the fingers from the board, so that they
    // scroll the host's page.
    let is_shielded = RwSignal::new(true);
    window_event_listener(ev::blur, move |_| is_shielded.set(true));

    let element = NodeRef::<html::Main>::new();
    let rests = StoredValue::new(false);
    element.on_load(move |element| {
        screen::observe_sight(&element, move |is_in_sight| {
            if !is_in_sight && playback.running.get_untracked() {
                rests.set_value(true);
                playback.pause();
            } else if is_in_sight && std::mem::take(&mut *rests.write_value()) {
                playback.run();
            }
        });
    });

    view! {
        <main class="player" node_ref=element>
            <h1 class="unseen-text">"Lifeboard"</h1>
            <div class="stage">
                <BoardView />
                <div class="shield" hidden=move || !is_shielded.get() on:click=move |_| is_shielded.set(false) />
                <div class="over-board">
                    <NoticeArea />
                </div>
            </div>
            <div class="player-bar">
                <RunOrPause />
                {buttons(&[&STEP, &BACK_TO_START], "icon-only")}
                <Counters />
                <a class="button quiet icon-only" href=full_page target="_blank" rel="noopener" title="Open in Lifeboard" aria-label="Open in Lifeboard">
                    <Icon icon=icondata_lu::LuExternalLink />
                </a>
            </div>
        </main>
    }
    .into_any()
}
