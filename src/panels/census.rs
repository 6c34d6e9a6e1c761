//! The Census panel.

use std::sync::Arc;

use editor::numbers::{counted, grouped};
use editor::{Action, Finding, Input, sentence};
use leptos::prelude::*;
use protocol::{Answer, Ash};

use crate::actions::{COUNT_AGAIN, SAVE_CENSUS, buttons};
use crate::board::specimen;
use crate::state::{act, mirror, send};
use crate::widgets::{Button, Wait, group, list, live, paragraph, setback};

#[component]
pub fn CensusPanel() -> AnyView {
    let finding = mirror(|editor| editor.analysis.census.finding.clone());
    let label = mirror(|it| (it.analysis.census.is_busy()).then(|| "Running a copy".to_owned()));
    let done = mirror(|editor| editor.analysis.census.progress);
    let is_outdated = mirror(|editor| editor.analysis.is_census_outdated());
    let is_forecast = mirror(|editor| editor.analysis.is_census_a_forecast());
    let was_cancelled = mirror(|editor| editor.analysis.was_census_cancelled());
    let leads_nowhere = Signal::derive(move || is_outdated.get() || is_forecast.get());
    let chosen = mirror(|editor| editor.analysis.census_row);

    let summary = live(move || {
        Some(match finding.read().as_deref() {
            Some(Finding {
                answer: Answer::Refused(reason),
                is_worth_retrying,
                ..
            }) => setback(
                sentence(reason),
                is_worth_retrying.then_some(|| act(Action::Census)),
            ),
            Some(finding) => paragraph("", summary(&finding.answer, is_forecast.get())?),
            None if label.read().is_some() => return None,
            None if was_cancelled.get() => paragraph("", "The count was cancelled.".to_owned()),
            None => paragraph("", "This board has not been counted yet.".to_owned()),
        })
    });
    let outdated = live(move || {
        let text = "The board has changed since.";
        (is_outdated.get()).then(|| paragraph("soft", text.to_owned()))
    });
    let table = live(move || {
        let finding = finding.get()?;
        let length = finding.ash()?.objects.len();
        let row = move |index| {
            (finding
                .ash()
                .map(|ash| row(ash, index, chosen, leads_nowhere)))
            .into_any()
        };
        Some(list("Objects", length, Arc::new(row)))
    });

    view! {
        <section id="census" class="stack">
            <Wait label done on_cancel=|| send(Input::CancelCensus) />
            <div aria-live="polite" aria-busy=move || label.read().is_some().to_string()>{summary} {outdated}</div>
            {group("row", buttons(&[&COUNT_AGAIN, &SAVE_CENSUS], ""))}
            {table}
        </section>
    }
    .into_any()
}

fn summary(answer: &Answer, is_forecast: bool) -> Option<String> {
    let (opening, advice) = match is_forecast {
        true => ("If the floating cells land here: ", ""),
        false => ("", " Pick a row to see its objects there."),
    };
    let ending = match answer {
        Answer::Settled(ash) => {
            let generation = grouped(ash.generation);
            let at = if ash.is_earliest { "at" } else { "by" };
            match ash.objects.iter().map(|tally| tally.count()).sum() {
                0_usize => format!("No life remains {at} generation {generation}."),
                objects => format!(
                    "Settled {at} generation {generation} into {}, with {}.{advice}",
                    counted(objects, "object"),
                    counted(ash.population, "cell")
                ),
            }
        }
        Answer::NotSettled {
            growth: Some(growth),
            ..
        } => format!("Not settled: it grows for ever ({}).", growth),
        Answer::NotSettled { reached, .. } => {
            format!(
                "Not settled by generation {}, where the search ended.",
                grouped(reached)
            )
        }
        _ => return None,
    };
    Some(format!("{opening}{ending}"))
}

fn row(
    ash: &Ash,
    index: usize,
    chosen: ReadSignal<Option<usize>>,
    leads_nowhere: Signal<bool>,
) -> AnyView {
    let tally = &ash.objects[index];
    let apgcode = tally.apgcode.clone().unwrap_or_default();
    let kind = tally.behaviour.to_string();
    let content = match &tally.name {
        Some(name) => specimen(&tally.picture, name, &format!("{kind}\n{apgcode}")),
        None => specimen(&tally.picture, &kind, &apgcode),
    };
    let count = view! { <strong>{grouped(tally.count())}</strong> }.into_any();
    let choose = move || send(Input::ChooseCensusRow(index));
    let button = Button {
        is_disabled: Some(leads_nowhere),
        ..Button::toggle("quiet specimen-row", move || chosen.get() == Some(index))
    };

    view! {
        <li data-apgcode=apgcode data-count=tally.count().to_string()>
            {button.view(vec![content, count].into_any(), choose)}
        </li>
    }
    .into_any()
}
