//! Which element has the keyboard's focus, and which text is selected.

use std::cell::Cell;

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// The `id` of the board.
pub const BOARD: &str = "board";

thread_local! {
    static IS_BEING_HANDED: Cell<bool> = const { Cell::new(false) };
}

fn focused(selector: &str) -> Option<HtmlElement> {
    let element = document().active_element()?;
    (element.matches(selector) == Ok(true)).then(|| element.unchecked_into())
}

/// Takes the focus from an element that matches `selector`.
pub fn release(selector: &str) {
    if let Some(element) = focused(selector) {
        let _ = element.blur();
    }
}

/// If a control has the focus, the board takes it.
pub fn hand_to_board() {
    if focused(":not(body)").is_some() {
        hand_to("#board");
    }
}

/// If nothing has the focus, the open dialog takes it, or else the board.
pub fn catch() {
    if focused(":not(body)").is_none() {
        hand_to("dialog[open]");
        hand_to("body:not(:has(dialog[open])) #board");
    }
}

pub fn hand_to(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        IS_BEING_HANDED.set(true);
        _ = element.unchecked_into::<HtmlElement>().focus();
        IS_BEING_HANDED.set(false);
    }
}

/// Whether the page itself is moving the focus, and not the user.
pub fn is_being_handed() -> bool {
    IS_BEING_HANDED.get()
}

pub fn is_text_selected() -> bool {
    matches!(window().get_selection(), Ok(Some(text)) if !text.is_collapsed())
}

pub fn deselect_text() {
    if let Ok(Some(text)) = window().get_selection() {
        let _ = text.remove_all_ranges();
    }
}
