//! Over the top of the board: progress, the latest notices, or else a hint.

use editor::{Action, Editor, Input, Unsaved, numbers, sentence};
use icondata_lu::{LuInfo, LuTriangleAlert, LuX};
use leptos::prelude::*;
use protocol::{Alternative, Journey};

use super::hint::Hint;
use crate::board::{picture_of, specimen};
use crate::state::{act, mirror, send};
use crate::widgets::{
    Button, Icon, Wait, alert, group, icon_button, live, paragraph, text, text_button,
};

#[component]
pub fn NoticeArea() -> impl IntoView {
    let dismiss = || icon_button("Dismiss".to_owned(), LuX, || send(Input::DismissNotices));
    let try_again = || text_button("Try again", || send(Input::TryAgain));

    let outage = mirror(|editor| editor.recovery.outage.clone());
    let outage = live(move || Some(refusal(outage.get()?, vec![try_again()])));
    let unsaved = mirror(unsaved);
    let unsaved = live(move || {
        let download = text_button("Download", || send(Input::DownloadUnsaved));
        Some(refusal(unsaved.get()?, vec![download]))
    });
    // While the simulation is out, that is the one thing to tell.
    let reason = mirror(|it| {
        it.notices
            .refusal
            .clone()
            .filter(|_| it.recovery.outage.is_none())
    });
    let can_retry = mirror(|editor| editor.notices.retry.is_some());
    let refused = live(move || {
        let buttons = can_retry.get().then(try_again).into_iter();
        Some(refusal(reason.get()?, buttons.chain([dismiss()]).collect()))
    });
    let news = mirror(|editor| editor.notices.news.clone());
    let news = live(move || {
        let icon = view! { <Icon icon=LuInfo /> }.into_any();
        Some(group(
            "notice",
            vec![icon, paragraph("", news.get()?), dismiss()],
        ))
    });
    // A player has its caption under the board.
    let caption = mirror(|it| (!it.visit.is_embedded).then(|| it.figure_caption().to_owned()));
    let caption = live(move || {
        let caption = caption.get().filter(|it| !it.is_empty())?;
        Some(paragraph("notice board-caption", caption))
    });
    let announcement = mirror(|editor| editor.notices.announcement.clone());

    view! {
        <div class="notices">
            {caption}
            {waits()}
            {outage}
            {unsaved}
            {refused}
            {readings()}
            <div role="status">{news}</div>
            <p id="announcement" class="unseen-text" aria-live="polite" aria-atomic="true">
                {text(move || announcement.get())}
            </p>
            <Hint />
        </div>
    }
}

fn unsaved(editor: &Editor) -> Option<String> {
    let what = match editor.unsaved()? {
        Unsaved::ThisBoard => "this board",
        Unsaved::EarlierBoards => "your boards, and an earlier one will be lost if you leave",
    };
    Some(format!(
        "Lifeboard is not saving {what}: the browser's storage is full or not allowed."
    ))
}

fn refusal(text: String, buttons: Vec<AnyView>) -> AnyView {
    let icon = view! { <Icon icon=LuTriangleAlert /> }.into_any();
    let parts = [icon, alert(text)].into_iter().chain(buttons);
    group("notice refusal", parts.collect())
}

/// A preview of each way to read an ambiguous text, to pick from.
fn readings() -> AnyView {
    let choice = mirror(|editor| editor.notices.choice.clone());
    let preview = |(index, way): (usize, &Alternative)| {
        let cells = numbers::counted(&way.population, "cell");
        let face = specimen(&picture_of(&way.thumbnail), &sentence(&way.label), &cells);
        Button::new("specimen-row").view(face, move || send(Input::ChooseReading(index)))
    };
    live(move || {
        let previews = choice
            .get()?
            .alternatives
            .iter()
            .enumerate()
            .map(preview)
            .collect();
        Some(group("readings", previews))
    })
}

/// Progress and Cancel, for a journey and for a task.
fn waits() -> impl IntoView {
    let journey = mirror(|editor| {
        let Journey { to, .. } = editor.board.journey?;
        Some(format!("Going to generation {}", numbers::short(to)))
    });
    let travelled = mirror(|it| f32::from(it.board.journey.map_or(0, |it| it.done)) / 1000.0);
    let task = mirror(|editor| Some(editor.tasks.shown()?.0.label()));
    let done = mirror(|editor| editor.tasks.shown().map_or(0.0, |(_, done)| done));

    view! {
        <Wait label=journey done=travelled on_cancel=|| act(Action::Pause) />
        <Wait label=task done on_cancel=|| send(Input::CancelTask) />
    }
}
