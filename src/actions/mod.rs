//! What a user can do. One [table] lies behind every button and every key.

mod keyboard;
mod table;

use icondata_core::Icon;
use leptos::prelude::*;
pub use table::*;

use crate::state::{Board, Files, Layout, Playback, Viewpoint};

pub struct Action {
    pub label: &'static str,
    pub icon: Icon,
    /// As [`keyboard`] names them. A tooltip shows the first.
    keys: &'static [&'static str],
    is_enabled: fn(Actions) -> bool,
    perform: fn(Actions),
}

impl Action {
    const fn new(label: &'static str, icon: Icon, perform: fn(Actions)) -> Self {
        Self {
            label,
            icon,
            keys: &[],
            is_enabled: |_| true,
            perform,
        }
    }

    const fn keys(self, keys: &'static [&'static str]) -> Self {
        Self { keys, ..self }
    }

    const fn when(self, is_enabled: fn(Actions) -> bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn tooltip(&self) -> String {
        match self.keys.first() {
            Some(key) => format!("{} ({key})", self.label),
            None => self.label.to_owned(),
        }
    }
}

/// Carries out actions, on the state that they need.
#[derive(Clone, Copy)]
pub struct Actions {
    board: Board,
    files: Files,
    layout: Layout,
    playback: Playback,
    viewpoint: Viewpoint,
}

impl Actions {
    /// Puts itself in the context, and listens for keys.
    pub fn provide() {
        let actions = Self {
            board: expect_context(),
            files: expect_context(),
            layout: expect_context(),
            playback: expect_context(),
            viewpoint: expect_context(),
        };
        provide_context(actions);
        keyboard::listen(actions);
    }

    pub fn is_enabled(self, action: &Action) -> bool {
        (action.is_enabled)(self)
    }

    pub fn perform(self, action: &Action) {
        (action.perform)(self);
    }
}
