//! Over the top of the board: progress, the latest notice, or else a hint.

use icondata_lu::{LuInfo, LuTriangleAlert, LuX};
use leptos::prelude::*;
use life::format::Format;

use super::hint::Hint;
use super::markup::{alert, group, live, paragraph, text};
use super::waiting::Waits;
use super::{Icon, icon_button, text_button};
use crate::state::{Files, Notices, ShelfHandle, Tone};

const NOT_SAVING: &str =
    "Lifeboard is not saving this board: the browser's storage is full or not allowed.";

#[component]
pub fn NoticeArea() -> impl IntoView {
    let files: Files = expect_context();
    let notices: Notices = expect_context();
    let shelf: ShelfHandle = expect_context();

    let latest = move |wanted: Tone| {
        live(move || {
            let (tone, text) = notices.current.get().filter(|(tone, _)| *tone == wanted)?;
            let dismiss = icon_button("Dismiss".to_owned(), LuX, move || notices.clear());
            Some(notice(tone, text, dismiss))
        })
    };
    let not_saving = live(move || {
        shelf.get().autosave.is_failing.get().then(|| {
            let download = text_button("Download", move || files.save(Format::Rle));
            notice(Tone::Refusal, NOT_SAVING.to_owned(), download)
        })
    });

    view! {
        <div class="notices">
            <Waits />
            {not_saving}
            {latest(Tone::Refusal)}
            <div role="status">{latest(Tone::News)}</div>
            <p id="announcement" class="unseen-text" aria-live="polite" aria-atomic="true">
                {text(move || notices.announcement.get())}
            </p>
            <Hint />
        </div>
    }
}

fn notice(tone: Tone, text: String, button: AnyView) -> AnyView {
    let (class, icon, text) = match tone {
        Tone::News => ("notice", LuInfo, paragraph("", text)),
        Tone::Refusal => ("notice refusal", LuTriangleAlert, alert(text)),
    };
    group(
        class,
        vec![view! { <Icon icon /> }.into_any(), text, button],
    )
}
