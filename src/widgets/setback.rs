//! Something that has failed.

use leptos::prelude::*;

use super::{alert, group, text_button};

/// The reason, and Try again if that may help.
pub fn setback(reason: String, try_again: Option<impl Fn() + 'static>) -> AnyView {
    let button = try_again.map(|press| text_button("Try again", press));
    group("stack", [alert(reason)].into_iter().chain(button).collect())
}
