//! The panels, the dialogs, the Inspector's card, the projector's controls and the icons of rule
//! tables are fetched when one of them is first wanted.
//!
//! `scripts/split` moves all the code that only [`views`] leads to into a module of its own.
//! So the rest of the page must reach that code through the components here, and never by name.

use editor::{Action, Editor, Input, Tool, WorkerFailure, sentence};
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::{dialogs, inspector, projector, side_panel};
use crate::board::icon_layer;
use crate::state::{mirror, read, send};
use crate::widgets::{Wait, alert, group, live, text_button};

#[derive(Clone, Copy)]
struct Views {
    side_panel: fn() -> AnyView,
    dialogs: fn() -> AnyView,
    inspector_card: fn() -> AnyView,
    projector: fn() -> AnyView,
    icon_layer: fn() -> AnyView,
}

#[wasm_split(panels, fallible)]
fn views() -> Result<Views, SplitLoaderError> {
    Ok(Views {
        side_panel: || side_panel::SidePanel().into_any(),
        dialogs: || dialogs::Dialogs().into_any(),
        inspector_card: || inspector::InspectorCard().into_any(),
        projector: projector::projector,
        icon_layer,
    })
}

#[derive(Clone, Copy)]
enum Download {
    Unasked,
    Fetching,
    Failed,
    Done(Views),
}

thread_local! {
    static DOWNLOAD: ArcRwSignal<Download> = ArcRwSignal::new(Download::Unasked);
}

fn download() -> ArcRwSignal<Download> {
    DOWNLOAD.with(Clone::clone)
}

/// Does nothing if the views are here, or on their way.
fn fetch() {
    if let Download::Unasked | Download::Failed = download().get_untracked() {
        download().set(Download::Fetching);
        spawn_local(async {
            download().set(views().await.map_or(Download::Failed, Download::Done))
        });
    }
}

fn once_fetched(pick: fn(Views) -> fn() -> AnyView) -> AnyView {
    live(move || match download().get() {
        Download::Done(views) => Some(untrack(pick(views))),
        _ => None,
    })
}

#[component]
pub fn SidePanel() -> AnyView {
    once_fetched(|views| views.side_panel)
}

#[component]
pub fn Dialogs() -> AnyView {
    once_fetched(|views| views.dialogs)
}

#[component]
pub fn InspectorCard() -> AnyView {
    once_fetched(|views| views.inspector_card)
}

#[component]
pub fn Projector() -> AnyView {
    while_wanted(
        |editor| editor.layout.is_projecting,
        |views| views.projector,
    )
}

/// The cells have their colours without it, so nothing is said if it fails to come.
#[component]
pub fn IconLayer() -> AnyView {
    while_wanted(Editor::shows_icons, |views| views.icon_layer)
}

fn while_wanted(is_wanted: fn(&Editor) -> bool, pick: fn(Views) -> fn() -> AnyView) -> AnyView {
    let is_wanted = mirror(is_wanted);
    live(move || {
        is_wanted.get().then(|| {
            fetch();
            once_fetched(pick)
        })
    })
}

/// For each of the views that the user has asked for, the input that puts it away.
fn wanted(editor: &Editor) -> Vec<Input> {
    let is_inspecting = editor.tools.tool == Tool::Inspect;
    let inputs = [
        editor.layout.dialog.map(|_| Input::CloseDialog),
        editor.layout.panel.map(|_| Input::Act(Action::ClosePanel)),
        (editor.layout.is_projecting).then_some(Input::Act(Action::StopProjecting)),
        is_inspecting.then_some(Input::Act(Action::Tool(Tool::Draw))),
        (editor.analysis.marks_changes).then_some(Input::Act(Action::MarkChanges)),
    ];
    inputs.into_iter().flatten().collect()
}

/// Fetches the views when they are wanted, and says so if that is slow or has failed.
#[component]
pub fn PanelsDownload() -> AnyView {
    let count = mirror(|editor| wanted(editor).len());
    Effect::new(move || {
        if count.get() > 0 {
            fetch();
        }
    });
    let cancel: fn() = || read(wanted).into_iter().for_each(send);

    live(move || {
        let notice = match download().get() {
            _ if count.get() == 0 => return None,
            Download::Unasked | Download::Done(_) => return None,
            Download::Fetching => {
                let (label, done) = (signal(Some("Loading".to_owned())).0, signal(0.0).0);
                view! { <Wait label done on_cancel=cancel /> }.into_any()
            }
            Download::Failed => {
                let reason = alert(sentence(&WorkerFailure::NotLoaded.to_string()));
                let (retry, cancel) = (
                    text_button("Try again", fetch),
                    text_button("Cancel", cancel),
                );
                group("notice refusal", vec![reason, retry, cancel])
            }
        };
        Some(group("notices", vec![notice]))
    })
}
