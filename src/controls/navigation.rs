//! The bar along the top: the name, files, and the panels.

use leptos::prelude::*;

use super::ActionButton;
use super::buttons::buttons;
use crate::actions::{HELP, MY_BOARDS, NEW_BOARD, OPEN, PATTERN, RULES, SAVE, SETTINGS, SHARE};

const GLIDER: &str = "M13 6h6v6h-6zM20 13h6v6h-6zM6 20h6v6H6zM13 20h6v6h-6zM20 20h6v6h-6z";

#[component]
pub fn Navigation() -> impl IntoView {
    view! {
        <nav class="navigation">
            <h1>
                <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
                    <path d=GLIDER />
                </svg>
                "Lifeboard"
            </h1>
            <div class="files">
                <FileButtons look="quiet" />
            </div>
            <div class="panels">
                {buttons(&[&RULES, &PATTERN, &SETTINGS], "quiet")}
                <ActionButton action=&HELP look="quiet icon-only" />
            </div>
        </nav>
    }
}

#[component]
pub fn FileButtons(#[prop(optional)] look: &'static str) -> impl IntoView {
    buttons(&[&NEW_BOARD, &OPEN, &SAVE, &MY_BOARDS, &SHARE], look)
}
