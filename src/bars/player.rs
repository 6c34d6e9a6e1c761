//! The small player that other sites embed.

use editor::Input;
use leptos::prelude::*;
use leptos::{ev, html};

use super::counters::Counters;
use super::notice_area::NoticeArea;
use super::printed_caption::PrintedCaption;
use crate::actions::{
    BACK_TO_START, PAUSE, RUN, START_AGAIN, STEP, UNDO, buttons, changing_button,
};
use crate::board::BoardView;
use crate::host::{screen, site};
use crate::panels::IconLayer;
use crate::state::{mirror, send};
use crate::widgets::{Icon, group, live, paragraph};

#[component]
pub fn Player() -> AnyView {
    let fragment = mirror(|editor| editor.visit.fragment.clone());
    let full_page = move || format!("{}#{}", site::address(), fragment.get().unwrap_or_default());
    let name = mirror(|editor| editor.board.about.name.clone());
    let caption = mirror(|editor| editor.figure_caption().to_owned());
    let legend = live(move || {
        let parts = vec![paragraph("name", name.get()), paragraph("", caption.get())];
        Some(group("legend", parts))
    });
    let may_draw = mirror(|editor| !editor.is_locked());
    let for_drawing = live(move || {
        let buttons = || buttons(&[&UNDO, &START_AGAIN], "icon-only").into_any();
        may_draw.get().then(buttons)
    });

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
            {legend}
            <div class="player-bar">
                {changing_button(&RUN, &PAUSE, "primary")}
                {buttons(&[&STEP, &BACK_TO_START], "icon-only")}
                {for_drawing}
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
