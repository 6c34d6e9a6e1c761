//! Progress and Cancel, for a journey or a file that takes long enough to notice.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use simulation::protocol::Journey;

use super::markup::{group, live, text};
use super::text_button;
use crate::numbers;
use crate::state::{Board, Files, Playback, Task};

/// In milliseconds. A shorter wait is over before its progress could be read.
const NOTICEABLE: u32 = 200;

#[component]
pub fn Waits() -> impl IntoView {
    let board: Board = expect_context();
    let files: Files = expect_context();
    let playback: Playback = expect_context();

    let journey = Memo::new(move |_| {
        let Journey { to, .. } = board.journey.get()?;
        Some(format!("Going to generation {}", numbers::short(to)))
    });
    let travelled = Signal::derive(move || {
        board.journey.get().map_or(0.0, |Journey { from, to }| {
            board.generation.get().saturating_sub(from) as f64 / to.abs_diff(from).max(1) as f64
        })
    });
    let task = Memo::new(move |_| {
        Some(match files.task.get()? {
            Task::Open { file_name } => {
                format!(
                    "Opening {}",
                    file_name.as_deref().unwrap_or("the pasted text")
                )
            }
            Task::Save(format) => format!("Saving as {}", format.name()),
            Task::Copy => "Copying".to_owned(),
            Task::OpenLink => "Opening the link".to_owned(),
            Task::Share => "Making the link".to_owned(),
            Task::Picture(_) => "Making the picture".to_owned(),
        })
    });

    view! {
        <Wait label=journey done=travelled on_cancel=move || playback.pause() />
        <Wait label=task done=files.progress on_cancel=move || files.cancel() />
    }
}

#[component]
pub fn Wait(
    /// What is being waited for, if anything.
    label: Memo<Option<String>>,
    /// From 0 to 1.
    #[prop(into)]
    done: Signal<f64>,
    #[prop(into)] on_cancel: Callback<()>,
) -> impl IntoView {
    let is_noticeable = RwSignal::new(false);
    Effect::new(move |_: Option<Option<Timeout>>| {
        is_noticeable.set(false);
        let show = move || is_noticeable.set(true);
        label
            .read()
            .is_some()
            .then(|| Timeout::new(NOTICEABLE, show))
    });

    let progress = move || {
        view! {
            <label>
                {text(move || label.get().unwrap_or_default())}
                <progress max="1000" value=move || (done.get() * 1000.0) as u32 />
            </label>
        }
        .into_any()
    };

    live(move || {
        is_noticeable.get().then(|| {
            let cancel = text_button("Cancel", move || on_cancel.run(()));
            group("notice waiting", vec![progress(), cancel])
        })
    })
}
