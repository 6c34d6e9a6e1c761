//! An action as the user meets it: its name, its icon and its keys.

use editor::Action;
use icondata_core::Icon;

pub struct Control {
    pub label: &'static str,
    pub icon: Icon,
    /// As the keyboard's handler names them. A tooltip shows the first.
    pub keys: &'static [&'static str],
    pub action: Action,
}

pub const fn control(
    label: &'static str,
    icon: Icon,
    keys: &'static [&'static str],
    action: Action,
) -> Control {
    Control {
        label,
        icon,
        keys,
        action,
    }
}

impl Control {
    pub fn tooltip(&self) -> String {
        match self.keys.first() {
            Some(key) => format!("{} ({})", self.label, key_cap(key)),
            None => self.label.to_owned(),
        }
    }
}

/// A key's name as people write it.
pub fn key_cap(key: &str) -> String {
    key.replace("Arrow", "").replace("Page", "Page ")
}
