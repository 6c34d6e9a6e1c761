//! What a user can do. One [table] lies behind every button and every key.

mod editing;
mod keyboard;
mod table;
mod understanding;

pub use editing::*;
use icondata_core::Icon;
use leptos::prelude::*;
pub use table::*;
pub use understanding::*;

use crate::state::{
    Board, Census, Cursor, Drawing, Files, Floating, Insights, Layout, Panel, Playback, Selection,
    Viewpoint, share,
};

pub struct Action {
    pub label: &'static str,
    pub icon: Icon,
    /// As [`keyboard`] names them. A tooltip shows the first.
    pub keys: &'static [&'static str],
    is_enabled: fn(&Actions) -> bool,
    is_useful: fn(&Actions) -> bool,
    is_on: Option<fn(&Actions) -> bool>,
    /// The panel that it opens and closes.
    panel: Option<Panel>,
    perform: fn(&Actions),
}

impl Action {
    const fn new(label: &'static str, icon: Icon, perform: fn(&Actions)) -> Self {
        Self {
            label,
            icon,
            keys: &[],
            is_enabled: |_| true,
            is_useful: |_| true,
            is_on: None,
            panel: None,
            perform,
        }
    }

    const fn toggling(panel: Panel, label: &'static str, icon: Icon) -> Self {
        Self {
            panel: Some(panel),
            ..Self::new(label, icon, |_| {})
        }
    }

    const fn keys(self, keys: &'static [&'static str]) -> Self {
        Self { keys, ..self }
    }

    const fn when(self, is_enabled: fn(&Actions) -> bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// Dims the button when the last frame leaves it nothing to do. Its keys still work, as they
    /// can be quicker than frames.
    const fn useful_when(self, is_useful: fn(&Actions) -> bool) -> Self {
        Self { is_useful, ..self }
    }

    /// Makes the button one that stays pressed.
    const fn on_when(self, is_on: fn(&Actions) -> bool) -> Self {
        Self {
            is_on: Some(is_on),
            ..self
        }
    }

    pub fn tooltip(&self) -> String {
        match self.keys.first() {
            Some(key) => format!("{} ({})", self.label, key_cap(key)),
            None => self.label.to_owned(),
        }
    }
}

/// Carries out actions, on the state that they need.
pub struct Actions {
    board: Board,
    census: &'static Census,
    cursor: Cursor,
    drawing: Drawing,
    files: Files,
    floating: Floating,
    insights: &'static Insights,
    layout: Layout,
    playback: Playback,
    selection: Selection,
    viewpoint: Viewpoint,
}

impl Actions {
    /// Puts itself in the context, and listens for keys.
    pub fn provide() {
        let actions = share(Self {
            board: expect_context(),
            census: expect_context(),
            cursor: expect_context(),
            drawing: expect_context(),
            files: expect_context(),
            floating: expect_context(),
            insights: expect_context(),
            layout: expect_context(),
            playback: expect_context(),
            selection: expect_context(),
            viewpoint: expect_context(),
        });
        provide_context(actions);
        keyboard::listen(actions, expect_context());
    }

    pub fn is_enabled(&self, action: &Action) -> bool {
        (action.is_enabled)(self)
    }

    pub fn is_dimmed(&self, action: &Action) -> bool {
        !self.is_enabled(action) || !(action.is_useful)(self)
    }

    pub fn is_on(&self, action: &Action) -> Option<bool> {
        action.is_on.map(|is_on| is_on(self))
    }

    /// Whether the action's panel is open, if it has one.
    pub fn is_expanded(&self, action: &Action) -> Option<bool> {
        (action.panel).map(|panel| self.layout.panel.get() == Some(panel))
    }

    /// Does nothing unless the action is enabled.
    pub fn perform(&self, action: &Action) {
        untrack(|| {
            if self.is_enabled(action) {
                match action.panel {
                    Some(panel) => self.layout.toggle(panel),
                    None => (action.perform)(self),
                }
            }
        });
    }
}

/// A key's name as people write it.
pub fn key_cap(key: &str) -> String {
    key.replace("Arrow", "")
}
