//! The one modal dialog, and what it holds. It is in the page from when the panels have come.

use editor::{Action, Dialog, Input, Tool};
use leptos::html;
use leptos::prelude::*;
use web_sys::{Event, HtmlDialogElement};

use super::embed::Embed;
use super::fill::Fill;
use super::help::Help;
use super::label::LabelForm;
use super::my_boards::MyBoards;
use super::new_board::NewBoard;
use super::picture::Picture;
use super::save::Save;
use super::share::Share;
use super::text::Text;
use crate::actions::label_of;
use crate::state::{mirror, send};
use crate::widgets::Sheet;

/// The styles that only panels and dialogs use, which are so kept out of the first download.
const STYLES: &str = concat!(
    include_str!("../../style/sheet.css"),
    include_str!("../../style/rules.css"),
    include_str!("../../style/dialog.css"),
    include_str!("../../style/sharing.css"),
    include_str!("../../style/help.css"),
);

#[component]
pub fn Dialogs() -> impl IntoView {
    let open = mirror(|editor| editor.layout.dialog);
    let element = NodeRef::<html::Dialog>::new();
    Effect::new(move || match (element.get(), open.get()) {
        (Some(element), Some(_)) => element.show_modal().expect("the dialog is in the document"),
        (Some(element), None) => element.close(),
        (None, _) => {}
    });

    // Escape closes the element itself. Its event comes late, when it may have been opened again.
    let closed = move |event: Event| {
        if !event_target::<HtmlDialogElement>(&event).open() {
            send(Input::CloseDialog);
        }
    };
    let title = move || {
        Some(label_of(match open.get()? {
            Dialog::Label => Action::Tool(Tool::Label),
            dialog => Action::Dialog(dialog),
        }))
    };
    let content = move || {
        let body = match open.get()? {
            Dialog::NewBoard => NewBoard().into_any(),
            Dialog::Save => Save().into_any(),
            Dialog::Fill => Fill().into_any(),
            Dialog::Help => Help().into_any(),
            Dialog::MyBoards => MyBoards().into_any(),
            Dialog::Share => Share().into_any(),
            Dialog::Text => Text(),
            Dialog::Embed => Embed(),
            Dialog::Label => LabelForm(),
            Dialog::Picture => Picture().into_any(),
        };
        let title = title()?;
        Some(
            view! { <Sheet title close_label="Close" on_close=|| send(Input::CloseDialog) body /> },
        )
    };

    view! {
        <style>{STYLES}</style>
        <dialog node_ref=element aria-label=title closedby="any" on:close=closed>
            {content}
        </dialog>
    }
}
