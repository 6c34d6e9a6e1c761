//! What the side panel and the dialog share: a title, a way out, and a body that scrolls.

use leptos::prelude::*;

use crate::controls::CloseButton;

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
            <CloseButton label=close_label on_close />
        </header>
        <div class="sheet-body stack">{body}</div>
    }
}
