//! The part of the table that explains the board.

use icondata_lu::*;
use leptos::prelude::*;
use simulation::insight::Scale;

use super::Action;
use crate::browser::files::download;
use crate::state::{Panel, Tool};

pub static INSPECT: Action = Action::new("Inspect", LuMicroscope, |page| {
    page.drawing.tool.set(Tool::Inspect)
})
.keys(&["W"])
.on_when(|page| page.drawing.tool.get() == Tool::Inspect);

pub static MARK_CHANGES: Action = Action::new("Mark what changes next", LuEye, |page| {
    page.insights.marks_changes.update(|is_on| *is_on = !*is_on)
})
.keys(&["N"])
.on_when(|page| page.insights.marks_changes.get());

pub static LIBRARY: Action = Action::toggling(Panel::Library, "Library", LuLibraryBig).keys(&["L"]);

pub static CENSUS: Action = Action::new("Census", LuClipboardList, |page| {
    page.census.take();
    page.layout.panel.set(Some(Panel::Census));
})
.keys(&["C"]);

pub static COUNT_AGAIN: Action = Action::new("Count again", LuRefreshCw, |page| page.census.take());

pub static SAVE_CENSUS: Action = Action::new("Table as CSV", LuDownload, |page| {
    page.census
        .with_ash(|ash| download("census.csv", ash.csv.as_bytes()));
})
.when(|page| page.census.with_ash(|_| ()).is_some());

pub static GRAPH: Action = Action::new("Graph", LuChartLine, |page| {
    page.insights.shows_graph.update(|is_on| *is_on = !*is_on)
})
.keys(&["G"])
.on_when(|page| page.insights.shows_graph.get());

pub static LOGARITHMIC: Action = Action::new("Logarithmic", LuChartLine, |page| {
    page.insights.scale.update(|scale| {
        *scale = match scale {
            Scale::Linear => Scale::Logarithmic,
            Scale::Logarithmic => Scale::Linear,
        }
    })
})
.on_when(|page| page.insights.scale.get() == Scale::Logarithmic);

pub static SAVE_GRAPH: Action = Action::new("Graph as CSV", LuDownload, |page| {
    page.insights.save_graph()
});

pub static UNDERSTANDING: &[&Action] = &[&INSPECT, &MARK_CHANGES, &LIBRARY, &CENSUS, &GRAPH];
