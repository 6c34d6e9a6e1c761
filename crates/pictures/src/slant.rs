//! Where the samples of a board of [`hexagons`] lie in its picture.
//!
//! The picture has the size and the middle that it would have with squares. Its rows are closer
//! together and slide past each other, so it takes a larger view to fill it.

use life::Point;
use life::geometry::View;

use crate::hexagons::{self, ROW_HEIGHT};

#[derive(Clone, Copy)]
pub(crate) struct Slant {
    /// The samples that fill the picture.
    pub view: View,
    /// Where the top left corner of that view is in the picture, in widths of a sample.
    pub corner: (f64, f64),
    /// The width of a sample, in pixels.
    pitch: f64,
    /// Whether samples are cut to hexagons.
    pub has_shapes: bool,
}

impl Slant {
    /// `squares` is what the picture would show without the slant.
    pub fn new(squares: View, pitch: u32) -> Self {
        let half_height = f64::from(squares.rows) / 2.0;
        let above = (half_height / ROW_HEIGHT - half_height).ceil() as u32 + 1;
        let beside = (half_height / ROW_HEIGHT / 2.0).ceil() as u32 + 1;
        let [left, top] = [beside, above].map(|it| i128::from(it) << squares.scale);
        let rows_to_middle = half_height + f64::from(above);
        Self {
            view: View {
                top_left: squares.top_left - Point::new(left, top),
                columns: squares.columns + 2 * beside,
                rows: squares.rows + 2 * above,
                scale: squares.scale,
            },
            corner: (
                rows_to_middle / 2.0 - f64::from(beside),
                half_height - rows_to_middle * ROW_HEIGHT,
            ),
            pitch: pitch.into(),
            has_shapes: squares.scale == 0 && pitch >= hexagons::LEAST_WIDTH,
        }
    }

    /// How many samples across and down the view the middle of a pixel is.
    fn place_of(&self, x: usize, y: usize) -> (f64, f64) {
        let down = ((y as f64 + 0.5) / self.pitch - self.corner.1) / ROW_HEIGHT;
        (
            (x as f64 + 0.5) / self.pitch - self.corner.0 + down / 2.0,
            down,
        )
    }

    /// Where a pixel would be in a picture of the view as squares.
    pub fn unslanted(&self, x: usize, y: usize) -> Point {
        let (across, down) = self.place_of(x, y);
        let [x, y] = [across, down].map(|it| ((it * self.pitch) as i32).into());
        Point::new(x, y)
    }

    /// The index of the sample that a pixel shows.
    pub fn sample_at(&self, x: usize, y: usize) -> usize {
        let (across, down) = self.place_of(x, y);
        let (column, row) = (across as i32, down as i32);
        let (right, below) = match self.has_shapes {
            true => hexagons::owner(across - f64::from(column), down - f64::from(row)),
            false => (0, 0),
        };
        ((row + i32::from(below)) * self.view.columns as i32 + column + i32::from(right)) as usize
    }

    /// The pixel in the middle of the sample with this column and row.
    pub fn pixel_of(&self, Point { x, y }: Point) -> Point {
        let (across, down) = (x as f64 + 0.5, y as f64 + 0.5);
        let place = [
            self.corner.0 + across - down / 2.0,
            self.corner.1 + down * ROW_HEIGHT,
        ];
        let [x, y] = place.map(|it| (it * self.pitch).floor() as i128);
        Point::new(x, y)
    }
}
