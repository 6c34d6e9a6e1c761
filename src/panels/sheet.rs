//! What the side panel and the dialog share: a title, a way out, and a body that scrolls.

use icondata_lu::LuX;
use leptos::prelude::*;

use crate::controls::icon_button;

#[component]
pub fn Sheet(
    title: &'static str,
    close_label: &'static str,
    #[prop(into)] on_close: Callback<()>,
    body: AnyView,
) -> impl IntoView {
    view! {
        <header class="sheet-header">
            <h2>{title}</h2>
            {icon_button(close_label.to_owned(), LuX, move || on_close.run(()))}
        </header>
        <div class="sheet-body stack">{body}</div>
    }
}
