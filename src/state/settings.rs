//! Preferences, which outlast any one board.

use leptos::prelude::*;

use crate::browser::screen;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    System,
    Light,
    Dark,
    /// Red cells, on a light or dark board as the system has it.
    Red,
}

impl Theme {
    /// Its name in the style sheets.
    pub fn id(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
            Self::Red => "red",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub theme: RwSignal<Theme>,
    pub grid_lines: RwSignal<bool>,
    pub draw_in_a_run: RwSignal<bool>,
    /// Whether letters, digits and signs are shortcuts without Ctrl.
    pub character_keys: RwSignal<bool>,
    /// The simulation's memory budget.
    pub megabytes: RwSignal<u64>,
    system_is_dark: ReadSignal<bool>,
    colours_are_forced: ReadSignal<bool>,
}

impl Settings {
    pub fn new() -> Self {
        let is_handheld = screen::matches("(pointer: coarse)");
        Self {
            theme: RwSignal::new(Theme::System),
            grid_lines: RwSignal::new(true),
            draw_in_a_run: RwSignal::new(false),
            character_keys: RwSignal::new(true),
            megabytes: RwSignal::new(if is_handheld { 256 } else { 1024 }),
            system_is_dark: screen::watch("(prefers-color-scheme: dark)"),
            colours_are_forced: screen::watch("(forced-colors: active)"),
        }
    }

    pub fn is_dark(self) -> bool {
        match self.theme.get() {
            _ if self.colours_are_forced.get() => self.system_is_dark.get(),
            Theme::Light => false,
            Theme::Dark => true,
            Theme::System | Theme::Red => self.system_is_dark.get(),
        }
    }
}
