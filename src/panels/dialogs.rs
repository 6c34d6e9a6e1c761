//! The one modal dialog, and what it holds.

use leptos::html;
use leptos::prelude::*;
use web_sys::{Event, HtmlDialogElement};

use super::fill::Fill;
use super::help::Help;
use super::my_boards::MyBoards;
use super::new_board::NewBoard;
use super::picture::Picture;
use super::save::Save;
use super::share::Share;
use super::sheet::Sheet;
use crate::actions::{FILL, HELP, MY_BOARDS, NEW_BOARD, PICTURE, SAVE, SHARE};
use crate::state::{Dialog, Layout};

#[component]
pub fn Dialogs() -> impl IntoView {
    let open = expect_context::<Layout>().dialog;
    let element = NodeRef::<html::Dialog>::new();
    Effect::new(move || match (element.get(), open.get()) {
        (Some(element), Some(_)) => element.show_modal().expect("the dialog is in the document"),
        (Some(element), None) => element.close(),
        (None, _) => {}
    });

    // Escape closes the element itself. Its event comes late, when it may have been opened again.
    let closed = move |event: Event| {
        if !event_target::<HtmlDialogElement>(&event).open() {
            open.set(None);
        }
    };
    let title = move || {
        open.get().map(|dialog| match dialog {
            Dialog::NewBoard => NEW_BOARD.label,
            Dialog::Save => SAVE.label,
            Dialog::Fill => FILL.label,
            Dialog::Help => HELP.label,
            Dialog::MyBoards => MY_BOARDS.label,
            Dialog::Share => SHARE.label,
            Dialog::Picture => PICTURE.label,
        })
    };
    let content = move || {
        let body = match open.get()? {
            Dialog::NewBoard => NewBoard().into_any(),
            Dialog::Save => Save().into_any(),
            Dialog::Fill => Fill().into_any(),
            Dialog::Help => Help().into_any(),
            Dialog::MyBoards => MyBoards().into_any(),
            Dialog::Share => Share().into_any(),
            Dialog::Picture => Picture().into_any(),
        };
        let title = title()?;
        Some(view! { <Sheet title close_label="Close" on_close=move || open.set(None) body /> })
    };

    view! {
        <dialog node_ref=element aria-label=title closedby="any" on:close=closed>
            {content}
        </dialog>
    }
}

/// A button with a line of explanation under its name.
#[component]
pub fn Offer(
    name: String,
    detail: &'static str,
    #[prop(into)] on_choose: Callback<()>,
) -> impl IntoView {
    let layout: Layout = expect_context();
    let choose = move |_| {
        on_choose.run(());
        layout.uncover_board();
    };

    view! {
        <button type="button" class="button option" on:click=choose>
            {name}
            <small>{detail}</small>
        </button>
    }
}
