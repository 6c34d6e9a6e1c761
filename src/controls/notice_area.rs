//! Over the top of the board: progress, the latest notice, or a hint while the board is empty.

use icondata_lu::{LuInfo, LuTriangleAlert};
use leptos::prelude::*;
use life::format::Format;

use super::waiting::Waits;
use super::{CloseButton, Icon, text_button};
use crate::browser::screen;
use crate::state::{Board, Files, Notices, ShelfHandle, Tone};

#[component]
pub fn NoticeArea() -> impl IntoView {
    let board: Board = expect_context();
    let files: Files = expect_context();
    let notices: Notices = expect_context();
    let shelf: ShelfHandle = expect_context();

    let notice = move |wanted: Tone| {
        let (tone, text) = notices.current.get()?;
        (tone == wanted).then(|| view! { <Notice tone text /> })
    };
    let is_blank = move || {
        *board.population.read() == "0"
            && notices.current.read().is_none()
            && files.task.read().is_none()
    };
    let click = if screen::matches("(pointer: coarse)") {
        "Tap"
    } else {
        "Click"
    };

    view! {
        <div class="notices">
            <Waits />
            {move || shelf.get().autosave.is_failing.get().then(|| not_saving(files))}
            {move || notice(Tone::Refusal)}
            <div role="status">{move || notice(Tone::News)}</div>
            <p id="announcement" class="unseen-text" aria-live="polite" aria-atomic="true">
                {move || notices.announcement.get()}
            </p>
            <p class="notice hint" hidden=move || !is_blank()>
                {format!("{click} a few cells, then press Run.")}
            </p>
        </div>
    }
}

#[component]
fn Notice(tone: Tone, text: String) -> impl IntoView {
    let notices: Notices = expect_context();
    let (class, role, icon) = match tone {
        Tone::News => ("notice", None, LuInfo),
        Tone::Refusal => ("notice refusal", Some("alert"), LuTriangleAlert),
    };

    view! {
        <div class=class>
            <Icon icon />
            <p role=role>{text}</p>
            <CloseButton label="Dismiss" on_close=move || notices.clear() />
        </div>
    }
}

fn not_saving(files: Files) -> AnyView {
    view! {
        <div class="notice refusal">
            <Icon icon=LuTriangleAlert />
            <p role="alert">"Lifeboard is not saving this board: the browser's storage is full or not allowed."</p>
            {text_button("Download", "", move || files.save(Format::Rle))}
        </div>
    }
    .into_any()
}
