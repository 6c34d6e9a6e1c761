//! Small pieces of text that the browser keeps. One that it will not keep is simply not there.

use leptos::prelude::window;
use web_sys::Storage;

#[derive(Clone, Copy)]
pub enum Notes {
    /// For this tab, across reloads.
    Tab,
    /// For every tab, from one visit to the next.
    Site,
}

impl Notes {
    fn storage(self) -> Option<Storage> {
        match self {
            Self::Tab => window().session_storage().ok()?,
            Self::Site => window().local_storage().ok()?,
        }
    }

    pub fn get(self, key: &str) -> Option<String> {
        self.storage()?.get_item(&format!("lifeboard.{key}")).ok()?
    }

    pub fn set(self, key: &str, value: &str) {
        if let Some(storage) = self.storage() {
            _ = storage.set_item(&format!("lifeboard.{key}"), value);
        }
    }
}
