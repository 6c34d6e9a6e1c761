//! The camera, and the ways in which controls move it.
//!
//! A zoom *glides*: at each frame the camera goes part of the way to the size that was asked for.
//! Meanwhile the samples and the buttons are those of a somewhat larger view, which is only
//! stretched, so that most frames need neither new ones nor a layout.

use life::geometry::View;
use life::{Grid, Point, Rect};

use crate::camera::{Camera, Insets, Pixels, Viewport, zoom};

/// A whole grid is worth showing if its cells come out this large, in CSS pixels.
const LEGIBLE: f64 = 4.0;

/// A board with a side shorter than this, in CSS pixels, is a phone's.
const PHONE: f64 = 440.0;

/// The board on a large screen.
const DESKTOP: Pixels = Pixels::new(1920.0, 1080.0);

/// A glide goes half of the rest of its way in so many milliseconds.
const HALF_WAY: f64 = 35.0;

/// Milliseconds after the wheel's last turn, or the fingers' last move, at which the zoom settles.
const SETTLES_AFTER: u64 = 150;

/// The view of a glide is so many times as wide and as high as the board.
const MARGIN: f64 = 1.2;

/// Before the board has been laid out.
const UNMEASURED: Viewport = Viewport {
    size: Pixels::new(0.0, 0.0),
    pixel_ratio: 1.0,
};

pub struct Viewpoint {
    pub camera: Camera,
    /// Whether the view goes after a pattern that moves or grows.
    pub follows: bool,
    /// What the controls cover.
    pub(crate) insets: Insets,
    glide: Option<Glide>,
}

/// What frames show and buttons are made for, and the size of a cell that it is laid out at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cover {
    pub view: View,
    pub cell_size: f64,
}

#[derive(Clone, Copy)]
struct Glide {
    /// The size of a cell when the glide began, and the one that it is heading for.
    from: f64,
    to: f64,
    anchor: Pixels,
    /// When it has last moved, and until when more of the same zoom may come.
    moved_at: u64,
    open_until: u64,
    cover: Cover,
}

impl Default for Viewpoint {
    fn default() -> Self {
        Self {
            camera: Camera::new(UNMEASURED),
            follows: false,
            insets: Insets::default(),
            glide: None,
        }
    }
}

impl Viewpoint {
    pub fn is_measured(&self) -> bool {
        self.camera.viewport != UNMEASURED
    }

    pub fn is_gliding(&self) -> bool {
        self.glide.is_some()
    }

    /// The size of a cell once any glide has ended.
    pub fn intended_size(&self) -> f64 {
        self.glide.map_or(self.camera.cell_size(), |glide| glide.to)
    }

    pub fn cover(&self) -> Cover {
        let (view, cell_size) = (self.camera.view(), self.camera.cell_size());
        self.glide
            .map_or(Cover { view, cell_size }, |glide| glide.cover)
    }

    /// Moves the camera at once. If that changes the zoom, it ends any glide.
    pub(crate) fn change(&mut self, change: impl FnOnce(Camera) -> Camera) {
        let before = self.camera;
        self.camera = change(before);
        self.glide
            .take_if(|_| before.cell_size() != self.camera.cell_size());
        self.widen_cover();
    }

    pub(crate) fn resize(&mut self, viewport: Viewport) {
        self.change(|camera| match camera.viewport {
            UNMEASURED => camera.resized(viewport).home(),
            _ => {
                let size = zoom::crisp(camera.cell_size(), viewport.pixel_ratio, f64::round);
                camera.zoomed(size, camera.middle()).resized(viewport)
            }
        });
    }

    /// Nearer for positive `steps`, about the middle of the board.
    pub(crate) fn zoom(&mut self, steps: i32, now: u64) {
        let size = zoom::stepped(self.intended_size(), steps);
        let size = zoom::crisp(size, self.camera.viewport.pixel_ratio, f64::round);
        self.glide_to(size, self.camera.middle(), now, now);
    }

    /// Zooms by a factor, as the wheel does.
    pub(crate) fn magnify(&mut self, factor: f64, anchor: Pixels, now: u64) {
        self.glide_to(
            self.intended_size() * factor,
            anchor,
            now,
            now + SETTLES_AFTER,
        );
    }

    /// Follows the fingers at once, and settles when they stop.
    pub(crate) fn pinch(&mut self, camera: Camera, anchor: Pixels, now: u64) {
        self.glide_to(camera.cell_size(), anchor, now, now + SETTLES_AFTER);
        self.camera = camera;
        self.widen_cover();
        // To round to the nearest keeps a pan with two fingers from changing the zoom.
        self.glide
            .iter_mut()
            .for_each(|glide| glide.from = camera.cell_size());
    }

    fn glide_to(&mut self, size: f64, anchor: Pixels, now: u64, open_until: u64) {
        let (from, moved_at) =
            (self.glide).map_or((self.camera.cell_size(), now), |it| (it.from, it.moved_at));
        self.glide = Some(Glide {
            from,
            to: zoom::allowed(size),
            anchor,
            moved_at,
            open_until,
            cover: self.cover(),
        });
    }

    /// Takes any glide one frame further. For a user who wants no motion, it leaps to its end.
    pub(crate) fn glide_on(&mut self, now: u64, leaps: bool) {
        let Some(glide) = &mut self.glide else {
            return;
        };
        let is_closed = now >= glide.open_until;
        if is_closed {
            // To round onwards lets even the smallest turn of the wheel change something.
            let round = match glide.to - glide.from {
                ..0.0 => f64::floor,
                0.0 => f64::round,
                _ => f64::ceil,
            };
            glide.to = zoom::crisp(glide.to, self.camera.viewport.pixel_ratio, round);
        }
        let elapsed = now.saturating_sub(std::mem::replace(&mut glide.moved_at, now)) as f64;
        let rest = (self.camera.cell_size() / glide.to).powf(0.5_f64.powf(elapsed / HALF_WAY));
        let has_arrived = leaps || (rest - 1.0).abs() < 0.004;
        let size = if has_arrived {
            glide.to
        } else {
            glide.to * rest
        };
        self.camera = self.camera.zoomed(size, glide.anchor);
        self.glide.take_if(|_| has_arrived && is_closed);
        self.widen_cover();
    }

    /// Gives a glide another cover, if the board has outgrown the one that it has or shows only a
    /// small part of it.
    fn widen_cover(&mut self) {
        let (camera, view) = (self.camera, self.camera.view());
        let serves = |cover: View| {
            cover.scale == view.scale
                && cover.area().encloses(view.area())
                && cover.columns < 2 * view.columns
        };
        if let Some(glide) = self.glide.as_mut().filter(|it| !serves(it.cover.view)) {
            let size = camera.viewport.size.scaled(MARGIN);
            glide.cover = Cover {
                view: camera
                    .resized(Viewport {
                        size,
                        ..camera.viewport
                    })
                    .view(),
                cell_size: camera.cell_size(),
            };
        }
    }

    /// Looks right and down by so many steps of a few cells.
    pub(crate) fn pan(&mut self, Point { x, y }: Point) {
        let step = (96.0 / self.camera.pitch()).round() * self.camera.pitch();
        self.change(|camera| camera.panned(Pixels::new(x as f64, y as f64).scaled(step)));
    }

    /// Moves, and zooms out, only if it must to show all of `area`.
    pub(crate) fn keep_in_view(&mut self, area: Rect) {
        let insets = self.insets;
        let spare = self.camera.room_beside(area, insets);
        self.change(|camera| match camera.showing(area, insets) {
            unmoved if unmoved == camera && spare.x.min(spare.y) >= 0.0 => camera,
            // It makes room for growth, or the zoom would change in every generation.
            _ => match camera.fitted(area.grown(area.width().max(area.height()) / 8), insets) {
                fitted if fitted.cell_size() < camera.cell_size() => fitted,
                fitted => fitted.zoomed(camera.cell_size(), camera.middle()),
            },
        });
    }

    /// Whether this is a phone, and cuts off some of `area` where a large screen would show it all.
    pub(crate) fn crops_on_a_phone(&self, area: Rect) -> bool {
        let shows_all = |size| {
            let viewport = Viewport {
                size,
                ..self.camera.viewport
            };
            self.camera.resized(viewport).view().area().encloses(area)
        };
        let size = self.camera.viewport.size;
        size.x.min(size.y) < PHONE && !shows_all(size) && shows_all(DESKTOP)
    }

    /// Moves only as far as it must for an area to be clear of the controls.
    pub(crate) fn reveal(&mut self, area: Rect) {
        let insets = self.insets;
        self.change(|camera| camera.showing(area, insets));
    }

    /// Comes near enough for the cells to be buttons.
    pub(crate) fn zoom_to_buttons(&mut self) {
        self.change(|camera| match camera.shows_buttons() {
            true => camera,
            false => camera.zoomed(camera.home().cell_size(), camera.middle()),
        });
    }

    /// Shows all of a small grid, or else `area`, or else the origin.
    pub(crate) fn fit(&mut self, grid: Grid, area: Option<Rect>) {
        let insets = self.insets;
        self.glide = None;
        self.change(|camera| {
            Some(camera.fitted(grid.area(), insets))
                .filter(|whole_grid| whole_grid.cell_size() >= LEGIBLE)
                .or(area.map(|area| camera.fitted(area, insets)))
                .unwrap_or(camera.home())
        });
    }
}
