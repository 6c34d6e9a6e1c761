//! Finds the action for a key, unless the key belongs to the control that has the focus.

use leptos::ev;
use leptos::prelude::*;
use web_sys::{Element, KeyboardEvent};

use super::{ALL, Actions};

/// These keep every key that is pressed without Ctrl.
const TAKES_ALL_KEYS: &str = "input:not([type=checkbox], [type=range]), select, dialog";

/// These keep the keys that work them or scroll them.
const TAKES_ITS_KEYS: &str = "button, input, .panel";

pub fn listen(actions: Actions) {
    window_event_listener(ev::keydown, move |event| {
        let Some(key) = name_of(&event).filter(|key| !is_taken(&event, key)) else {
            return;
        };
        let action = ALL.iter().find(|action| {
            action.keys.contains(&key.as_str()) && untrack(|| actions.is_enabled(action))
        });
        if let Some(action) = action {
            event.prevent_default();
            actions.perform(action);
        }
    });
}

/// `F`, `Space`, `ArrowUp`, `Ctrl+S`. Cmd counts as Ctrl.
fn name_of(event: &KeyboardEvent) -> Option<String> {
    let key = match event.key() {
        key if key == " " => "Space".to_owned(),
        key if key.len() == 1 => key.to_ascii_uppercase(),
        key => key,
    };
    // Many layouts type brackets with AltGr, which Windows reports as Ctrl and Alt together.
    match (event.ctrl_key() || event.meta_key(), event.alt_key()) {
        (false, true) if key.len() > 1 || key.starts_with(char::is_alphanumeric) => None,
        (true, false) => Some(format!("Ctrl+{key}")),
        _ => Some(key),
    }
}

fn is_taken(event: &KeyboardEvent, key: &str) -> bool {
    let is_within = |selector| {
        matches!(
            event_target::<Element>(event).closest(selector),
            Ok(Some(_))
        )
    };
    let works_controls = matches!(key, "Enter" | "Space") || key.starts_with("Arrow");
    !key.starts_with("Ctrl+")
        && (is_within(TAKES_ALL_KEYS) || works_controls && is_within(TAKES_ITS_KEYS))
}
