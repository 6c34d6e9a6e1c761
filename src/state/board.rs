//! The signals that hold the board.

use editor::camera::Camera;
use editor::{Raster, Shared, Theme};
use leptos::prelude::*;
use life::{Generation, Rule};

use super::mirroring::mirror;
use crate::host::screen;

#[derive(Clone, Copy)]
pub struct Board {
    /// The cells in view.
    pub cells: ReadSignal<Shared<Raster>>,
    pub generation: ReadSignal<Generation>,
    /// In decimal digits.
    pub population: ReadSignal<String>,
    pub rule: ReadSignal<Rule>,
    pub camera: ReadSignal<Camera>,
    pub is_dark: Memo<bool>,
}

impl Board {
    pub(super) fn new() -> Self {
        let theme = mirror(|editor| editor.theme());
        let system_is_dark = screen::watch("(prefers-color-scheme: dark)");
        let colours_are_forced = mirror(|editor| editor.screen.forces_colours);
        Self {
            cells: mirror(|editor| editor.board.cells.clone()),
            generation: mirror(|editor| editor.board.frame.generation),
            population: mirror(|editor| editor.board.frame.population.clone()),
            rule: mirror(|editor| editor.board.frame.rule.clone()),
            camera: mirror(|editor| editor.viewpoint.camera),
            is_dark: Memo::new(move |_| match theme.get() {
                _ if colours_are_forced.get() => system_is_dark.get(),
                Theme::Light => false,
                Theme::Dark => true,
                Theme::System | Theme::Red => system_is_dark.get(),
            }),
        }
    }
}
