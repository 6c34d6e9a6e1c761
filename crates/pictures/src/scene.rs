//! What a picture shows, and in which colours.

use life::geometry::View;
use life::rule::Neighbourhood;
use life::{Board, Point, Rect};
use serde::{Deserialize, Serialize};

use crate::edge::{Edge, EdgeColours};
use crate::labels::{self, Labels, SHADES};
use crate::slant::Slant;
use crate::trails::Trails;
use crate::{MAX_SIDE, PictureError, Subject};

/// The palette has 256 entries. Whatever is drawn besides the samples takes the last ones, and the
/// highest samples then share a colour.
const GRID_LINE: u8 = 255;
const EDGE: u8 = 254;
const OUTSIDE: u8 = 253;
const PLATE: u8 = OUTSIDE - SHADES;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene {
    /// Hexagons are slanted about its middle, which moves some out of the picture and others in.
    pub view: View,
    /// The side of a sample, in pixels.
    pub pitch: u32,
    /// Red, green and blue for each of the 256 values of a sample.
    pub colours: Vec<[u8; 3]>,
    /// Their colour, if they are drawn.
    pub grid_lines: Option<[u8; 3]>,
    /// Those of a bounded grid's edge, if it is drawn.
    pub edge: Option<EdgeColours>,
    pub labels: Labels,
}

impl Scene {
    /// In pixels. Grid lines lie on each sample's top and left, and one more closes each far side.
    pub fn size(&self) -> (u32, u32) {
        let length = |samples: u32| {
            samples
                .saturating_mul(self.pitch)
                .saturating_add(self.grid_lines.is_some().into())
        };
        (length(self.view.columns), length(self.view.rows))
    }

    /// As it is drawn for a subject. It is refused if it is too large.
    pub(crate) fn of(&self, subject: &Subject) -> Result<Self, PictureError> {
        // Where there is no edge to draw, its colours need not take room in the palette.
        let has_edge = |board: &Board| board.rule.grid().is_bounded();
        let is_bounded = has_edge(&subject.board) || subject.edits.iter().any(has_edge);
        match self.size() {
            (width, height) if width.max(height) > MAX_SIDE => Err(PictureError::TooLarge),
            _ => Ok(Self {
                edge: self.edge.filter(|_| is_bounded),
                ..self.clone()
            }),
        }
    }

    pub(crate) fn palette(&self) -> Vec<u8> {
        let mut colours = self.colours.clone();
        if let Some(colour) = self.grid_lines {
            colours[usize::from(GRID_LINE)] = colour;
        }
        if let Some(EdgeColours { line, outside }) = self.edge {
            (colours[usize::from(EDGE)], colours[usize::from(OUTSIDE)]) = (line, outside);
        }
        for shade in (0..SHADES).filter(|_| !self.labels.plates.is_empty()) {
            colours[usize::from(PLATE + shade)] = self.labels.colour(shade);
        }
        colours.into_flattened()
    }

    pub(crate) fn slant_of(&self, board: &Board) -> Option<Slant> {
        (board.rule.neighbourhood() == Neighbourhood::Hexagonal)
            .then(|| Slant::new(self.view, self.pitch))
    }

    /// The view that a board's samples are taken in.
    pub(crate) fn view_of(&self, board: &Board) -> View {
        self.slant_of(board).map_or(self.view, |slant| slant.view)
    }

    pub(crate) fn edge_of(&self, board: &Board) -> Option<Edge> {
        self.edge
            .and(Edge::of(board.rule.grid(), self.view_of(board), self.pitch))
    }

    /// The pixel in the middle of a cell's sample, if that is in the picture.
    pub(crate) fn pixel_of(&self, cell: Point, board: &Board) -> Option<Point> {
        let (view, pitch) = (self.view_of(board), i128::from(self.pitch));
        let Point { x, y } = (view.area().contains(cell)).then(|| cell - view.top_left)?;
        let sample = Point::new(x >> view.scale, y >> view.scale);
        let pixel = match self.slant_of(board) {
            Some(slant) => slant.pixel_of(sample),
            None => Point::new(sample.x * pitch + pitch / 2, sample.y * pitch + pitch / 2),
        };
        self.area().contains(pixel).then_some(pixel)
    }

    /// Of all its pixels.
    pub(crate) fn area(&self) -> Rect {
        let (width, height) = self.size();
        Rect::new(Point::ORIGIN, width.into(), height.into())
    }

    /// The board's samples, as shades if there are trails. `is_later` as in [`Trails::show`].
    pub(crate) fn samples(
        &self,
        board: &Board,
        trails: &mut Option<Trails>,
        is_later: bool,
    ) -> Vec<u8> {
        let view = self.view_of(board);
        let mut samples = board.draw(view);
        if let Some(trails) = trails {
            trails.show(view, &mut samples, is_later);
        }
        samples
    }

    /// Indices into the palette, row by row.
    pub(crate) fn pixels(&self, board: &Board, samples: &[u8]) -> Vec<u8> {
        let (width, height) = self.size();
        let highest = match self.edge {
            _ if !self.labels.plates.is_empty() => PLATE - 1,
            Some(_) => OUTSIDE - 1,
            None => GRID_LINE - u8::from(self.grid_lines.is_some()),
        };
        let samples = Vec::from_iter(samples.iter().map(|&sample| sample.min(highest)));
        let mut pixels = vec![GRID_LINE; (width * height) as usize];
        let slant = self.slant_of(board);
        match slant {
            Some(slant) => self.paint_hexagons(&samples, slant, &mut pixels),
            None => self.paint_squares(&samples, &mut pixels),
        }
        if let Some(edge) = self.edge_of(board) {
            paint_edge(&edge, slant, &mut pixels, width as usize);
        }
        labels::paint(self, board, &mut pixels, PLATE);
        pixels
    }

    /// Leaves the pixels of any grid lines as they are.
    fn paint_squares(&self, samples: &[u8], pixels: &mut [u8]) {
        let (width, pitch) = (self.size().0 as usize, self.pitch as usize);
        let line = usize::from(self.grid_lines.is_some());
        for (samples, band) in samples
            .chunks(self.view.columns as usize)
            .zip(pixels.chunks_exact_mut(width * pitch))
        {
            let (first, others) = band[line * width..].split_at_mut(width);
            for (&sample, across) in samples.iter().zip(first.chunks_exact_mut(pitch)) {
                across[line..].fill(sample);
            }
            others
                .chunks_exact_mut(width)
                .for_each(|row| row.copy_from_slice(first));
        }
    }

    /// Grid lines run wherever a pixel shows another sample than the one to its left or above it.
    fn paint_hexagons(&self, samples: &[u8], slant: Slant, pixels: &mut [u8]) {
        let width = self.size().0 as usize;
        let mut row_above = Vec::from_iter((0..width).map(|x| slant.sample_at(x, 0)));
        for (y, row) in pixels.chunks_exact_mut(width).enumerate() {
            let mut left = slant.sample_at(0, y);
            for (x, (pixel, above)) in row.iter_mut().zip(&mut row_above).enumerate() {
                let own = slant.sample_at(x, y);
                if self.grid_lines.is_none() || own == left && own == *above {
                    *pixel = samples[own];
                }
                (left, *above) = (own, own);
            }
        }
    }
}

fn paint_edge(edge: &Edge, slant: Option<Slant>, pixels: &mut [u8], width: usize) {
    for (y, row) in pixels.chunks_exact_mut(width).enumerate() {
        for (x, pixel) in row.iter_mut().enumerate() {
            let place = slant.map_or(Point::new(x as i128, y as i128), |it| it.unslanted(x, y));
            if edge.is_line(place) {
                *pixel = EDGE;
            } else if !edge.grid.contains(place) {
                *pixel = OUTSIDE;
            }
        }
    }
}
