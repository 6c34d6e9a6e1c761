//! The bar along the top: the names of the site and the board, Rules, Share and the menu.

use leptos::prelude::*;

use crate::actions::*;
use crate::state::mirror;
use crate::widgets::text;

static MAIN_MENU: &[(&str, &[&Control])] = &[
    ("", &[&NEW_BOARD, &OPEN, &SAVE, &MY_BOARDS, &PATTERN]),
    ("narrow-only", &[&LIBRARY, &TEXT, &PAN, &FOLLOW]),
    ("", &[&LABEL, &CENSUS, &GRAPH, &MARK_CHANGES, &PROJECT]),
    ("", &[&SETTINGS, &HELP]),
];

const GLIDER: &str = "M13 6h6v6h-6zM20 13h6v6h-6zM6 20h6v6H6zM13 20h6v6h-6zM20 20h6v6h-6z";

#[component]
pub fn Navigation() -> impl IntoView {
    let about = mirror(|editor| editor.board.about.clone());
    view! {
        <nav class="navigation">
            <h1>
                <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
                    <path d=GLIDER />
                </svg>
                <span>"Lifeboard"</span>
            </h1>
            <p class="board-name soft">{text(move || about.read().name.clone())}</p>
            {buttons(&[&LIBRARY], "quiet wide-only")}
            {buttons(&[&RULES, &SHARE], "quiet")}
            {menu(&MENU, "quiet", MAIN_MENU)}
        </nav>
    }
}
