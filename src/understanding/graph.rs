//! The graph of the population. It lies under the timeline's slider, which takes its clicks.

use std::fmt::Write;

use leptos::prelude::*;
use simulation::insight::Plot;

use crate::actions::{LOGARITHMIC, SAVE_GRAPH};
use crate::controls::buttons;
use crate::controls::markup::{group, live, paragraph};
use crate::numbers::short;
use crate::state::{Board, Insights};

#[component]
pub fn Graph() -> AnyView {
    let insights: &Insights = expect_context();
    let line = move || {
        let mut line = String::new();
        for (x, y) in insights.plot.read().iter().flat_map(|plot| &plot.line) {
            _ = write!(line, "{x},{} ", Plot::SIDE - y);
        }
        line
    };

    live(move || {
        insights.shows_graph.get().then(|| {
            view! {
                <svg
                    id="graph"
                    role="img"
                    aria-label="Population against generation"
                    viewBox=format!("0 0 {0} {0}", Plot::SIDE)
                    preserveAspectRatio="none"
                >
                    <polyline points=line />
                </svg>
            }
            .into_any()
        })
    })
}

/// Above the graph: its range, and what can be done with it.
#[component]
pub fn GraphBar() -> AnyView {
    let insights: &Insights = expect_context();
    let span = expect_context::<Board>().span;
    let range = Memo::new(move |_| {
        let plot = insights.plot.read();
        let advice = if span.read().start == span.read().end {
            ". Run to draw it."
        } else {
            ""
        };
        Some(format!(
            "Population, 0 to {}{advice}",
            short(&plot.as_ref()?.peak)
        ))
    });
    let is_filling = Memo::new(move |_| insights.plot.read().iter().any(|plot| plot.is_filling));

    live(move || {
        insights.shows_graph.get().then(|| {
            let filling = || view! { <progress aria-label="Filling in the graph" /> }.into_any();
            let mut parts = vec![
                live(move || Some(paragraph("caption", range.get()?))),
                live(move || is_filling.get().then(filling)),
            ];
            parts.extend(buttons(&[&LOGARITHMIC], "quiet text-only"));
            parts.extend(buttons(&[&SAVE_GRAPH], "quiet icon-only"));
            group("graph-bar", parts)
        })
    })
}
