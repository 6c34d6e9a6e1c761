//! Preferences, which outlast any one board.

use std::fmt::{self, Display};
use std::str::FromStr;

use leptos::prelude::*;

use crate::browser::notes::Notes;
use crate::browser::{screen, site};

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

impl Display for Theme {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.id())
    }
}

impl FromStr for Theme {
    type Err = ();

    fn from_str(id: &str) -> Result<Self, ()> {
        [Self::System, Self::Light, Self::Dark, Self::Red]
            .into_iter()
            .find(|theme| theme.id() == id)
            .ok_or(())
    }
}

/// A setting that starts as it was last set in any tab. The embedded player keeps none.
fn remembered<T: Display + FromStr + Send + Sync + 'static>(
    key: &'static str,
    default: T,
) -> RwSignal<T> {
    if site::is_embedded() {
        return RwSignal::new(default);
    }
    let setting = RwSignal::new(
        Notes::Site
            .get(key)
            .and_then(|text| text.parse().ok())
            .unwrap_or(default),
    );
    note_changes(key, Signal::derive(move || setting.read().to_string()));
    setting
}

fn note_changes(key: &'static str, text: Signal<String>) {
    Effect::new(move |is_change: Option<()>| {
        let text = text.get();
        if is_change.is_some() {
            Notes::Site.set(key, &text);
        }
    });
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
        let is_modest = screen::is_touched() || site::is_embedded();
        Self {
            theme: remembered("theme", Theme::System),
            grid_lines: remembered("grid-lines", true),
            draw_in_a_run: remembered("draw-in-a-run", false),
            character_keys: remembered("character-keys", true),
            megabytes: remembered("megabytes", if is_modest { 256 } else { 1024 }),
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
