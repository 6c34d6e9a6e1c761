//! Making the board a figure for another page: a few choices, a live preview, and the code.

use archive::{Colours, Figure};
use editor::numbers::counted;
use editor::{Dialog, embed_code, player_address, sentence};
use gloo_timers::callback::Timeout;
use leptos::html;
use leptos::prelude::*;
use protocol::SharedLink;

use super::share::{copyable, once_linked};
use crate::host::site;
use crate::state::read;
use crate::widgets::{alert, group, live, paragraph, text_button, text_field};

/// Milliseconds after the last change until the preview shows it, so that it waits for typing to end.
const PREVIEW_DELAY: u32 = 300;

#[component]
pub fn Embed() -> AnyView {
    once_linked(Dialog::Embed, form)
}

fn form(
    SharedLink {
        fragment, cycle, ..
    }: SharedLink,
) -> AnyView {
    let first = read(|editor| editor.suggested_figure(cycle));
    let name = read(|editor| editor.board.about.name.clone());
    let directions = first.directions;
    let [autoplay, follow, may_draw] =
        [directions.autoplay, directions.follow, !first.is_locked].map(RwSignal::new);
    let [length, speed, colours, caption] = [
        directions.loop_after.map(|it| it.to_string()),
        directions.speed.map(|it| it.to_string()),
        first.colours.map(|it| it.name().to_owned()),
        Some(first.caption),
    ]
    .map(|text| RwSignal::new(text.unwrap_or_default()));

    // The fields are read as the options of a link are, so both have the same limits.
    let address = Memo::new(move |_| {
        let mut figure = Figure::default();
        figure.directions.stop_after = directions.stop_after;
        (figure.directions.autoplay, figure.directions.follow) = (autoplay.get(), follow.get());
        figure.is_locked = !may_draw.get();
        let fields = [
            ("loop", length),
            ("speed", speed),
            ("colours", colours),
            ("caption", caption),
        ];
        for (option, field) in fields
            .into_iter()
            .filter(|it| !it.1.read().trim().is_empty())
        {
            (figure.set(option, Some(&field.read())))
                .map_err(|error| sentence(&error.to_string()))?;
        }
        Ok(player_address(&site::address(), &fragment, &figure))
    });
    let code = Signal::derive(move || {
        address
            .get()
            .map(|it| embed_code(&it, &name))
            .unwrap_or_default()
    });

    let one_period = cycle.filter(|it| it.period > 1).map(|cycle| {
        let offer = format!("It repeats every {}.", counted(cycle.period, "generation"));
        let take = text_button("Loop one period", move || {
            length.set(cycle.period.to_string())
        });
        group("outcome", vec![paragraph("soft", offer), take])
    });
    let switches = vec![
        switch("Play by itself", autoplay),
        switch("Follow the pattern", follow),
        switch("Readers may draw", may_draw),
    ];
    let numbers = vec![
        text_field("embed-loop", "Loop after (generations)", "No loop", length),
        text_field("embed-speed", "Speed (a second)", "The board's", speed),
    ];
    let choices = [
        Some(group("", switches)),
        Some(group("row", numbers)),
        one_period,
        Some(palettes(colours)),
        Some(text_field(
            "embed-caption",
            "Caption",
            "What should readers look for?",
            caption,
        )),
    ];
    let outcome = vec![
        live(move || address.get().err().map(alert)),
        copyable("embed-code", "Code for your page", "Copy code", code),
    ];
    let choices = group("stack", choices.into_iter().flatten().collect());
    group(
        "embed",
        vec![preview(address), choices, group("stack", outcome)],
    )
}

/// The very player that readers will get. While a choice is refused, it keeps the last good one.
fn preview(address: Memo<Result<String, String>>) -> AnyView {
    let frame = NodeRef::<html::Iframe>::new();
    Effect::new(move |earlier: Option<Option<Timeout>>| {
        let (address, player) = (address.get().ok()?, frame.get()?.content_window()?);
        let delay = if earlier.is_some() { PREVIEW_DELAY } else { 0 };
        // A new `src` would add an entry to the history of the browser's Back button.
        Some(Timeout::new(delay, move || {
            _ = player.location().replace(&address)
        }))
    });
    let first = address.get_untracked().unwrap_or_default();
    view! { <iframe title="Preview" src=first node_ref=frame /> }.into_any()
}

fn switch(label: &'static str, is_on: RwSignal<bool>) -> AnyView {
    view! { <label class="choice"><input type="checkbox" bind:checked=is_on />{label}</label> }
        .into_any()
}

fn palettes(chosen: RwSignal<String>) -> AnyView {
    let option = |(_, name): (Colours, &'static str)| {
        view! { <option selected={*chosen.read_untracked() == name}>{name}</option> }
    };
    view! {
        <div class="labelled">
            <label for="embed-colours">"Colours"</label>
            <select id="embed-colours" class="field" on:change=move |event| chosen.set(event_target_value(&event))>
                {Colours::ALL.map(option)}
            </select>
        </div>
    }
    .into_any()
}
