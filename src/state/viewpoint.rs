//! The camera as a signal, and the ways in which controls move it.

use leptos::prelude::*;
use life::{Grid, Point, Rect};

use crate::camera::{Camera, Pixels, Viewport};

/// A whole grid is worth showing if its cells come out this large, in CSS pixels.
const LEGIBLE: f64 = 4.0;

/// A board with a side shorter than this, in CSS pixels, is a phone's.
const PHONE: f64 = 440.0;

/// The board on a large screen.
const DESKTOP: Pixels = Pixels::new(1920.0, 1080.0);

/// Before the board has been laid out.
const UNMEASURED: Viewport = Viewport {
    size: Pixels::new(0.0, 0.0),
    pixel_ratio: 1.0,
};

#[derive(Clone, Copy)]
pub struct Viewpoint {
    pub camera: RwSignal<Camera>,
    /// Whether the view goes after a pattern that moves or grows.
    pub follows: RwSignal<bool>,
}

impl Viewpoint {
    pub fn new() -> Self {
        Self {
            camera: RwSignal::new(Camera::home(UNMEASURED)),
            follows: RwSignal::new(false),
        }
    }

    pub fn is_measured(self) -> bool {
        self.camera.read().viewport != UNMEASURED
    }

    pub fn change(self, change: impl FnOnce(Camera) -> Camera) {
        let before = self.camera.get_untracked();
        let after = change(before);
        if after != before {
            self.camera.set(after);
        }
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

    /// Moves, and zooms out, only if it must to show all of `area`.
    pub fn keep_in_view(self, area: Rect) {
        self.change(|camera| match camera.fitted(area) {
            fitted if fitted.zoom < camera.zoom => fitted,
            _ => camera.showing(area, Pixels::new(8.0, 44.0)),
        });
    }

    /// Whether this is a phone, and cuts off some of `area` where a large screen would show it all.
    pub fn crops_on_a_phone(self, area: Rect) -> bool {
        let camera = self.camera.get_untracked();
        let shows_all = |size| {
            let viewport = Viewport {
                size,
                ..camera.viewport
            };
            camera.resized(viewport).view().area().intersection(area) == Some(area)
        };
        let size = camera.viewport.size;
        size.x.min(size.y) < PHONE && !shows_all(size) && shows_all(DESKTOP)
    }

    /// Keeps a cell clear of the controls that float over the top and the bottom of the board.
    pub fn reveal(self, cell: Point) {
        self.change(|camera| {
            let margin = Pixels::new(8.0, camera.viewport.size.y / 5.0);
            camera.showing(Rect::new(cell, 1, 1), margin)
        });
    }

    /// Comes near enough for the cells to be buttons.
    pub fn zoom_to_buttons(self) {
        self.change(|camera| {
            if camera.shows_buttons() {
                camera
            } else {
                camera.zoomed(Camera::home(camera.viewport).zoom, camera.middle())
            }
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
