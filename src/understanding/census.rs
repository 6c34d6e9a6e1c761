//! The Census panel.

use std::sync::Arc;

use leptos::prelude::*;
use simulation::study::{Answer, Ash};

use super::list::list;
use super::wording;
use crate::actions::{COUNT_AGAIN, SAVE_CENSUS};
use crate::controls::markup::{alert, group, live, paragraph, specimen};
use crate::controls::{Button, Wait, buttons};
use crate::numbers::{counted, grouped};
use crate::state::{Census, Layout, sentence};

#[component]
pub fn CensusPanel() -> AnyView {
    let census: &Census = expect_context();
    let analyst = census.analyst;
    let label = Memo::new(move |_| (analyst.is_busy.get()).then(|| "Running a copy".to_owned()));
    let is_outdated = Memo::new(move |_| census.is_outdated());

    let summary = live(move || {
        Some(match analyst.finding.read().as_ref().map(|it| &it.answer) {
            Some(Answer::Refused(reason)) => alert(sentence(reason)),
            Some(answer) => paragraph("", summary(answer)?),
            None if analyst.is_busy.get() => return None,
            None => paragraph("", "The count was cancelled.".to_owned()),
        })
    });
    let outdated = live(move || {
        let text = "The board has changed since.";
        (is_outdated.get()).then(|| paragraph("soft", text.to_owned()))
    });
    let table = live(move || {
        let length = census.with_ash(|ash| ash.objects.len())?;
        let row = move |index| {
            census
                .with_ash(|ash| row(ash, index, is_outdated))
                .into_any()
        };
        Some(list("Objects", length, Arc::new(row)))
    });

    view! {
        <section id="census" class="stack">
            <Wait label done=analyst.progress on_cancel=move || analyst.cancel() />
            <div aria-live="polite">{summary} {outdated}</div>
            {group("row", buttons(&[&COUNT_AGAIN, &SAVE_CENSUS], ""))}
            {table}
        </section>
    }
    .into_any()
}

fn summary(answer: &Answer) -> Option<String> {
    Some(match answer {
        Answer::Settled(ash) => {
            let generation = grouped(ash.generation);
            match ash.objects.iter().map(|tally| tally.count()).sum() {
                0_usize => format!("No life remains at generation {generation}."),
                objects => format!(
                    "Settled at generation {generation} into {}. Pick a row to see its objects there.",
                    counted(objects, "object")
                ),
            }
        }
        Answer::NotSettled {
            growth: Some(growth),
            ..
        } => format!(
            "Not settled: it grows for ever ({}).",
            wording::behaviour(*growth)
        ),
        Answer::NotSettled { reached, .. } => {
            format!(
                "Not settled by generation {}, where the search ended.",
                grouped(reached)
            )
        }
        _ => return None,
    })
}

fn row(ash: &Ash, index: usize, is_outdated: Memo<bool>) -> AnyView {
    let census: &Census = expect_context();
    let layout: Layout = expect_context();
    let tally = &ash.objects[index];
    let apgcode = tally.apgcode.clone().unwrap_or_default();
    let kind = wording::behaviour(tally.behaviour);
    let content = match &tally.name {
        Some(name) => specimen(&tally.picture, name, &format!("{kind}\n{apgcode}")),
        None => specimen(&tally.picture, &kind, &apgcode),
    };
    let count = view! { <strong>{grouped(tally.count())}</strong> }.into_any();
    let choose = move || {
        untrack(|| census.toggle(index));
        layout.uncover_board();
    };
    let button = Button {
        is_disabled: Some(is_outdated.into()),
        ..Button::toggle("quiet specimen-row", move || {
            census.row.get() == Some(index)
        })
    };

    view! {
        <li data-apgcode=apgcode data-count=tally.count().to_string()>
            {button.view(vec![content, count].into_any(), choose)}
        </li>
    }
    .into_any()
}
