//! What only the page knows about each board, kept for when Undo or Redo brings that board back.

use leptos::prelude::*;

use crate::signals::set_if_changed;

#[derive(Clone, Copy)]
pub struct Labels {
    file_name: RwSignal<Option<String>>,
    is_red: RwSignal<bool>,
    known: StoredValue<Vec<Label>>,
}

struct Label {
    origin: u64,
    file_name: Option<String>,
    is_red: bool,
}

impl Labels {
    pub fn new(file_name: RwSignal<Option<String>>, is_red: RwSignal<bool>) -> Self {
        let known = StoredValue::default();
        Self {
            file_name,
            is_red,
            known,
        }
    }

    /// Sets the signals for a board that has been seen before, and tells whether it has. A new one
    /// is noted with their present values.
    pub fn recall(self, origin: u64) -> bool {
        let mut known = self.known.write_value();
        if let Some(label) = known.iter().rfind(|label| label.origin == origin) {
            set_if_changed(&self.file_name, label.file_name.clone());
            set_if_changed(&self.is_red, label.is_red);
            return true;
        }
        known.push(Label {
            origin,
            file_name: self.file_name.get_untracked(),
            is_red: self.is_red.get_untracked(),
        });
        false
    }
}
