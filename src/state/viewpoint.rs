//! The camera as a signal, and the ways in which controls move it.

use leptos::prelude::*;
use life::{Grid, Rect};

use crate::camera::{Camera, Pixels, Viewport};

/// A whole grid is worth showing if its cells come out this large, in CSS pixels.
const LEGIBLE: f64 = 4.0;

/// Before the board has been laid out.
const UNMEASURED: Viewport = Viewport {
    size: Pixels::new(0.0, 0.0),
    pixel_ratio: 1.0,
};

#[derive(Clone, Copy)]
pub struct Viewpoint {
    pub camera: RwSignal<Camera>,
}

impl Viewpoint {
    pub fn new() -> Self {
        Self {
            camera: RwSignal::new(Camera::home(UNMEASURED)),
        }
    }

    pub fn is_measured(self) -> bool {
        self.camera.read().viewport != UNMEASURED
    }

    pub fn change(self, change: impl FnOnce(Camera) -> Camera) {
        self.camera.set(change(self.camera.get_untracked()));
    }

    pub fn resize(self, viewport: Viewport) {
        self.change(|camera| match camera.viewport {
            UNMEASURED => Camera::home(viewport),
            _ => camera.resized(viewport),
        });
    }

    /// Nearer for positive `steps`, about the middle of the board.
    pub fn zoom(self, steps: i32) {
        self.change(|camera| camera.zoomed(camera.zoom.stepped(steps), camera.middle()));
    }

    /// Looks right and down by so many steps of a few cells.
    pub fn pan(self, right: f64, down: f64) {
        self.change(|camera| {
            let step = (96.0 / camera.pitch()).round() * camera.pitch();
            camera.panned(Pixels::new(right, down).scaled(step))
        });
    }

    /// Shows all of a small grid, or else `area`, or else the origin.
    pub fn fit(self, grid: Grid, area: Option<Rect>) {
        self.change(|camera| {
            Some(camera.fitted(grid.area()))
                .filter(|whole_grid| whole_grid.cell_size() >= LEGIBLE)
                .or(area.map(|area| camera.fitted(area)))
                .unwrap_or(Camera::home(camera.viewport))
        });
    }
}
