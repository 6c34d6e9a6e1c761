//! Which part of the plane is on screen, and where each cell of it lies.
//!
//! The page owns the camera, so panning and zooming never wait for the worker. Everything here is
//! plain arithmetic, exact anywhere on the plane.

mod axis;
mod pixels;
mod saved_view;
pub mod zoom;

use axis::{Axis, Position};
use life::geometry::{Point, Rect, View};
use pictures::hexagons;
pub use pixels::{Insets, Pixels, Viewport};

/// With more cells than this in view, updating buttons would take most of a frame.
const MOST_BUTTONS: i128 = 2500;

/// The same on a board of fewer CSS pixels than [`SMALL_BOARD`], which has a phone's processor.
const MOST_BUTTONS_WHEN_SMALL: i128 = 1024;
const SMALL_BOARD: f64 = 400_000.0;

/// A cell of this many CSS pixels is easy to hit with a finger.
const TOUCHABLE: f64 = 24.0;

/// Fit fills at most this share of the board's width or height.
const FILLED: f64 = 0.94;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// What lies in the middle of the board. Resizing keeps it there.
    centre: (Position, Position),
    /// The width of a cell, in CSS pixels.
    cell_size: f64,
    pub viewport: Viewport,
    /// Whether the rows are slanted into [`hexagons`].
    pub is_hexagonal: bool,
}

impl Camera {
    pub fn new(viewport: Viewport) -> Self {
        let camera = Self {
            centre: Default::default(),
            cell_size: zoom::NEAREST,
            viewport,
            is_hexagonal: false,
        };
        camera.home()
    }

    /// Looks at the origin, with cells large enough to touch and few enough to be buttons.
    pub fn home(self) -> Self {
        let at = |size| Self {
            centre: (Position::between(0, 1), Position::between(0, 1)),
            cell_size: zoom::crisp(size, self.viewport.pixel_ratio, f64::ceil),
            ..self
        };
        let touchable = zoom::stops().filter(|size| *size >= TOUCHABLE);
        (touchable.map(at).find(|camera| camera.shows_buttons())).unwrap_or(at(zoom::NEAREST))
    }

    pub fn cell_size(self) -> f64 {
        self.cell_size
    }

    /// A sample is a square of 2^`scale` cells a side.
    pub fn scale(self) -> u8 {
        zoom::scale(self.cell_size)
    }

    /// The width of a sample, in CSS pixels.
    pub fn pitch(self) -> f64 {
        self.cell_size * (1_u128 << self.scale()) as f64
    }

    /// The distance between rows, as a share of a cell's width.
    pub fn row_height(self) -> f64 {
        if self.is_hexagonal {
            hexagons::ROW_HEIGHT
        } else {
            1.0
        }
    }

    /// How far to the left a row is drawn for each pixel that it lies lower.
    fn slant(self) -> f64 {
        if self.is_hexagonal {
            0.5 / hexagons::ROW_HEIGHT
        } else {
            0.0
        }
    }

    /// The horizontal one is as it would be without the slant, which makes it longer.
    fn axes(self) -> (Axis, Axis) {
        let Viewport { size, pixel_ratio } = self.viewport;
        let axis =
            |centre, length, pitch| Axis::new(centre, length, pitch, self.scale(), pixel_ratio);
        (
            axis(self.centre.0, size.x + size.y * self.slant(), self.pitch()),
            axis(self.centre.1, size.y, self.pitch() * self.row_height()),
        )
    }

    /// The samples that cover the board.
    pub fn view(self) -> View {
        let (x, y) = self.axes();
        View {
            top_left: Point::new(x.first, y.first),
            columns: x.samples,
            rows: y.samples,
            scale: self.scale(),
        }
    }

    /// Whether the cells in view are buttons on any grid.
    pub fn shows_buttons(self) -> bool {
        self.has_buttons_for(self.view(), Rect::PLANE)
    }

    /// Whether the cells of `grid` that are in `view` are buttons. If not, a canvas draws them.
    pub fn has_buttons_for(self, view: View, grid: Rect) -> bool {
        let columns = grid.width().min(view.columns.into());
        let rows = grid.height().min(view.rows.into());
        let most = match self.viewport.size.x * self.viewport.size.y {
            ..SMALL_BOARD => MOST_BUTTONS_WHEN_SMALL,
            _ => MOST_BUTTONS,
        };
        view.scale == 0 && columns * rows <= most
    }

    /// Where the top left corner of a cell's square is on the board.
    pub fn corner_of(self, cell: Point) -> Pixels {
        let (x, y) = self.axes();
        let down = y.pixel_of(cell.y);
        Pixels::new(x.pixel_of(cell.x) - down * self.slant(), down)
    }

    /// The cells under a place on the board: one, or all that share that pixel.
    pub fn sample_at(self, place: Pixels) -> Rect {
        let ((x, y), side) = (self.axes(), 1 << self.scale());
        let across = place.x + place.y * self.slant();
        let mut cell = Point::new(x.cell_at(across), y.cell_at(place.y));
        if self.is_hexagonal && side == 1 {
            let (right, down) = hexagons::owner(
                (across - x.pixel_of(cell.x)) / self.cell_size,
                (place.y - y.pixel_of(cell.y)) / self.cell_size / self.row_height(),
            );
            cell = cell + Point::new(right.into(), down.into());
        }
        Rect::new(cell, side, side)
    }

    /// The width and height that an area takes on the board, if its cells are 1 wide.
    fn extent_of(self, area: Rect) -> Pixels {
        let height = area.height() as f64 * self.row_height();
        Pixels::new(area.width() as f64 + height * self.slant(), height)
    }

    /// Moves only as far as it must for `area` to be clear of the insets. If that is too large, it
    /// goes in the middle of what is clear.
    pub fn showing(self, area: Rect, insets: Insets) -> Self {
        let spare = self.room_beside(area, insets);
        let centred = self.centred_on(area, insets);
        let off = self.corner_of(area.top_left()) - centred.corner_of(area.top_left());
        let slack = |off: f64, spare: f64| off.abs().min(spare.max(0.0) / 2.0).copysign(off);
        let kept = Pixels::new(slack(off.x, spare.x), slack(off.y, spare.y));
        if kept == off {
            self
        } else {
            centred.panned(kept.scaled(-1.0))
        }
    }

    /// Negative along an axis on which `area` is larger than what the insets leave clear.
    pub fn room_beside(self, area: Rect, insets: Insets) -> Pixels {
        insets.room(self.viewport.size) - self.extent_of(area).scaled(self.cell_size)
    }

    /// Puts `area` in the middle of what the insets leave clear.
    fn centred_on(self, area: Rect, insets: Insets) -> Self {
        let by = Pixels::new(insets.right - insets.left, insets.bottom - insets.top);
        self.looking_at(area).panned(by.scaled(0.5))
    }

    fn looking_at(self, area: Rect) -> Self {
        let centre = (
            Position::between(area.left, area.right),
            Position::between(area.top, area.bottom),
        );
        Self { centre, ..self }
    }

    pub fn middle(self) -> Pixels {
        self.viewport.size.scaled(0.5)
    }

    pub fn resized(self, viewport: Viewport) -> Self {
        Self { viewport, ..self }
    }

    /// Looks further right and down by this distance.
    pub fn panned(self, by: Pixels) -> Self {
        let across = (by.x + by.y * self.slant()) / self.cell_size;
        self.moved(across, by.y / self.cell_size / self.row_height())
    }

    /// The same by so many cells.
    pub fn moved(self, across: f64, down: f64) -> Self {
        Self {
            centre: (self.centre.0.moved(across), self.centre.1.moved(down)),
            ..self
        }
    }

    /// Gives cells another size, and keeps what is under `anchor` there.
    pub fn zoomed(self, cell_size: f64, anchor: Pixels) -> Self {
        let cell_size = zoom::allowed(cell_size);
        let panned = self.panned((anchor - self.middle()).scaled(1.0 - self.cell_size / cell_size));
        Self {
            cell_size,
            ..panned
        }
    }

    /// Shows all of `area` clear of the insets, as near as it can, but no nearer than at
    /// [home](Self::home). If there is room, it goes in the very middle of the board.
    pub fn fitted(self, area: Rect, insets: Insets) -> Self {
        let (size, extent) = (self.viewport.size, self.extent_of(area));
        let room = insets.room(size);
        let across = room.x.min(size.x * FILLED) / extent.x;
        let down = room.y.min(size.y * FILLED) / extent.y;
        let cell_size = zoom::crisp(across.min(down), self.viewport.pixel_ratio, f64::floor);
        let cell_size = cell_size.min(self.home().cell_size);
        Self { cell_size, ..self }
            .looking_at(area)
            .showing(area, insets)
    }
}

#[cfg(test)]
mod tests;
