//! The small player that other sites embed.

use editor::Input;
use leptos::prelude::*;
use leptos::{ev, html};

use super::counters::Counters;
use super::notice_area::NoticeArea;
use super::printed_caption::PrintedCaption;
use crate::actions::{BACK_TO_START, PAUSE, RUN, STEP, buttons, changing_button};
use crate::board::BoardView;
use crate::host::{screen, site};
use crate::panels::IconLayer;
use crate::state::send;
use crate::widgets::Icon;

#[component]
pub fn Player() -> AnyView {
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
    element.on_load(|element| {
        screen::observe_sight(&element, |is_seen| send(Input::InSight(is_seen)))
    });

    view! {
        <main class="player" node_ref=element>
            <h1 class="unseen-text">"Lifeboard"</h1>
            <div class="stage">
                <BoardView icons=IconLayer() />
                <div class="shield" hidden=move || !is_shielded.get() on:click=move |_| is_shielded.set(false) />
                <div class="over-board">
                    <NoticeArea />
                </div>
            </div>
            <div class="player-bar">
                {changing_button(&RUN, &PAUSE, "primary")}
                {buttons(&[&STEP, &BACK_TO_START], "icon-only")}
                <Counters />
                <a class="button quiet icon-only" href=full_page target="_blank" rel="noopener" title="Open in Lifeboard" aria-label="Open in Lifeboard">
                    <Icon icon=icondata_lu::LuExternalLink />
                </a>
            </div>
            <PrintedCaption />
        </main>
    }
    .into_any()
}
