//! Finds the action for a key, unless the key belongs to the control that has the focus.

use editor::{Action, Input};
use leptos::ev;
use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent};

use super::control::Control;
use super::table::GROUPS;
use crate::host::{focus, site};
use crate::state::{read, send};

/// These keep every key but Escape and those that open and save.
const TAKES_ALL_KEYS: &str = "input:not([type=checkbox], [type=radio], [type=range]), select";

/// These keep Escape. From any other field it can cancel the journey that was typed there.
const IS_ESCAPED: &str = "[type=search]:not(:placeholder-shown), .name-field";

/// These keep Enter and Space.
const IS_PRESSED: &str = "button, a, input:not([type=range]), .panel";

/// These keep the arrows, Home, Page Up and Page Down.
const IS_MOVED: &str = "button, input, .panel";

pub fn listen() {
    window_event_listener(ev::keydown, move |event| {
        let Some(key) = name_of(&event).filter(|key| !is_taken(&event, key)) else {
            return;
        };
        if key.len() == 1 && !read(|editor| editor.settings.character_keys) {
            return;
        }
        let with_key = GROUPS.iter().flat_map(|(heading, group)| {
            (group.iter()).filter(|it| it.keys.contains(&key.as_str()) && is_offered(heading, it))
        });
        let actions = Vec::from_iter(with_key.rev().map(|control| control.action));
        if read(|editor| editor.takes_key(&actions)) {
            event.prevent_default();
            send(Input::Key(actions));
        }
    });
}

/// The embedded player has no dialogs or files. It only moves through time and space, and undoes.
fn is_offered(heading: &str, control: &Control) -> bool {
    matches!(heading, "Time" | "View") || control.action == Action::Undo || !site::is_embedded()
}

/// `F`, `?`, `Space`, `Shift+ArrowUp`, `Ctrl+Shift+Z`. Cmd counts as Ctrl.
fn name_of(event: &KeyboardEvent) -> Option<String> {
    let key = match event.key() {
        key if key == " " => "Space".to_owned(),
        key if key.len() == 1 => key.to_ascii_uppercase(),
        key if key.chars().count() == 1 => latin_key(event).unwrap_or(key),
        key => key,
    };
    let shift = if event.shift_key() { "Shift+" } else { "" };
    // Many layouts type brackets with AltGr, which Windows reports as Ctrl and Alt together.
    match (event.ctrl_key() || event.meta_key(), event.alt_key()) {
        (_, true) if key.len() > 1 || key.starts_with(char::is_alphanumeric) => None,
        (true, false) => Some(format!("Ctrl+{shift}{key}")),
        _ if key.len() > 1 => Some(format!("{shift}{key}")),
        _ => Some(key),
    }
}

/// On a layout with another alphabet, a key stands for what it would type on a US keyboard.
fn latin_key(event: &KeyboardEvent) -> Option<String> {
    let code = event.code();
    let key = match (&*code, event.shift_key()) {
        ("BracketLeft", false) => "[",
        ("BracketRight", false) => "]",
        ("Comma", false) => ",",
        ("Comma", true) => "<",
        ("Period", false) => ".",
        ("Period", true) => ">",
        (code, _) => code.strip_prefix("Key")?,
    };
    Some(key.to_owned())
}

fn is_taken(event: &KeyboardEvent, key: &str) -> bool {
    let is_within = |selector| {
        matches!(
            event_target::<Element>(event).closest(selector),
            Ok(Some(_))
        )
    };
    match key.trim_start_matches("Shift+") {
        "Ctrl+O" | "Ctrl+S" => false,
        // The browser answers with a paste event, which needs no permission.
        "Ctrl+V" => true,
        _ if matches!(document().query_selector("dialog[open]"), Ok(Some(_))) => true,
        "Escape" => is_within(IS_ESCAPED),
        _ if is_within(TAKES_ALL_KEYS) => true,
        "Ctrl+C" => focus::is_text_selected(),
        "Enter" | "Space" => is_within(IS_PRESSED),
        // A clicker sends these, wherever the focus is.
        "PageUp" | "PageDown" => is_within(IS_MOVED) && !is_within(".projecting"),
        key => (key == "Home" || key.starts_with("Arrow")) && is_within(IS_MOVED),
    }
}
