//! The card in a corner of the board that the Inspect tool answers on, and the key to the marks.

use editor::numbers::counted;
use editor::{Finding, Input, Tool, sentence};
use leptos::html;
use leptos::prelude::*;
use life::Point;
use life::analysis::Identity;
use protocol::Answer;

use super::facts::facts;
use crate::host::covers;
use crate::state::{mirror, send};
use crate::widgets::{Wait, group, live, paragraph, setback};

#[component]
pub fn InspectorCard() -> AnyView {
    let is_in_hand = mirror(|editor| editor.tools.tool == Tool::Inspect);
    let key = mirror(|it| (it.analysis.marks_changes).then(|| it.is_near_enough_for_marks()));

    let key = live(move || {
        let line = |class, text: &str| paragraph(class, text.to_owned());
        let lines = match key.get()? {
            true => vec![
                line("born", "About to be born"),
                line("dying", "About to die"),
            ],
            false => vec![line("", "Zoom in to see which cells are about to change.")],
        };
        Some(group("key", lines))
    });
    group(
        "findings",
        vec![key, live(move || is_in_hand.get().then(card))],
    )
}

fn card() -> AnyView {
    let element = NodeRef::<html::Section>::new();
    element.on_load(|element| covers::observe(element.into()));
    let moving = mirror(|editor| editor.is_moving());
    let is_pinned = mirror(|editor| editor.analysis.pinned.is_some());
    let finding = mirror(|editor| editor.analysis.inspector.finding.clone());
    let label = mirror(|it| (it.analysis.inspector.is_busy()).then(|| "Watching it".to_owned()));
    let done = mirror(|editor| editor.analysis.inspector.progress);
    let why = mirror(|editor| {
        let (_, why) = editor.analysis.why.as_ref()?;
        Some(why.in_words(&editor.board.frame.rule))
    });

    let why = live(move || {
        let hint = || "Point at a cell or tap it, to see what happens to it next.".to_owned();
        Some(paragraph("", why.get().unwrap_or_else(hint)))
    });
    let what = live(move || {
        let try_again = || send(Input::InspectAgain);
        Some(match finding.read().as_deref() {
            Some(Finding {
                answer: Answer::Object(Some(object)),
                ..
            }) => vec![table(facts(object)), parts_key(object)].into_any(),
            Some(Finding {
                answer: Answer::Refused(reason),
                is_worth_retrying,
                ..
            }) => setback(sentence(reason), is_worth_retrying.then_some(try_again)),
            _ => paragraph("soft", "Point at an object, or select one.".to_owned()),
        })
    });

    view! {
        <section
            id="inspector"
            aria-label="Inspector"
            // A screen reader would read out every generation of a run.
            aria-live=move || if moving.get() { "off" } else { "polite" }
            class="cover"
            node_ref=element
            class:pinned=move || is_pinned.get()
        >
            <h2>"Why?"</h2>
            {why}
            <h2>"What is this?"</h2>
            <Wait label done on_cancel=|| send(Input::CancelInspection) />
            {what}
        </section>
    }
    .into_any()
}

/// What the shading of an oscillator's cells means, or what a lifespan does.
fn parts_key(object: &Identity) -> AnyView {
    let part = |class, name, cells: &[Point]| {
        (!cells.is_empty())
            .then(|| paragraph(class, format!("{name}: {}", counted(cells.len(), "cell"))))
    };
    let parts = object.activity.iter().flat_map(|it| {
        [
            part("rotor", "Rotor", &it.rotor),
            part("stator", "Stator", &it.stator),
        ]
    });
    let alone = || paragraph("soft", "That is what it would do if left alone.".to_owned());
    group(
        "parts",
        parts
            .flatten()
            .chain(object.lifespan.map(|_| alone()))
            .collect(),
    )
}

fn table(facts: Vec<(&'static str, String)>) -> AnyView {
    let fact = |(term, fact): (&'static str, String)| {
        view! { <div><dt>{term}</dt> " " <dd data-fact=term>{fact}</dd></div> }.into_any()
    };
    view! { <dl>{Vec::from_iter(facts.into_iter().map(fact))}</dl> }.into_any()
}
