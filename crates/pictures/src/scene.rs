//! What a picture shows, and in which colours.

use life::geometry::View;
use life::{Board, Point};
use serde::{Deserialize, Serialize};

use crate::edge::{Edge, EdgeColours};
use crate::labels::{self, Labels, SHADES};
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

    pub(crate) fn edge_of(&self, board: &Board) -> Option<Edge> {
        self.edge
            .and(Edge::of(board.rule.grid(), self.view, self.pitch))
    }

    /// The board's samples, as shades if there are trails. `is_later` as in [`Trails::show`].
    pub(crate) fn samples(
        &self,
        board: &Board,
        trails: &mut Option<Trails>,
        is_later: bool,
    ) -> Vec<u8> {
        let mut samples = board.draw(self.view);
        if let Some(trails) = trails {
            trails.show(self.view, &mut samples, is_later);
        }
        samples
    }

    /// Indices into the palette, row by row.
    pub(crate) fn pixels(&self, board: &Board, samples: &[u8]) -> Vec<u8> {
        let (width, height) = self.size();
        let (width, pitch, has_lines) = (
            width as usize,
            self.pitch as usize,
            self.grid_lines.is_some(),
        );
        let line = usize::from(has_lines);
        let highest = match self.edge {
            _ if !self.labels.plates.is_empty() => PLATE - 1,
            Some(_) => OUTSIDE - 1,
            None => GRID_LINE - u8::from(has_lines),
        };
        let mut pixels = vec![GRID_LINE; width * height as usize];
        for (samples, band) in samples
            .chunks(self.view.columns as usize)
            .zip(pixels.chunks_exact_mut(width * pitch))
        {
            let (first, others) = band[line * width..].split_at_mut(width);
            for (&sample, across) in samples.iter().zip(first.chunks_exact_mut(pitch)) {
                across[line..].fill(sample.min(highest));
            }
            others
                .chunks_exact_mut(width)
                .for_each(|row| row.copy_from_slice(first));
        }
        if let Some(edge) = self.edge_of(board) {
            paint(&edge, &mut pixels, width);
        }
        labels::paint(self, &mut pixels, PLATE);
        pixels
    }
}

fn paint(edge: &Edge, pixels: &mut [u8], width: usize) {
    for (y, row) in (0..).zip(pixels.chunks_exact_mut(width)) {
        for (x, pixel) in (0..).zip(row) {
            let place = Point::new(x, y);
            if edge.is_line(place) {
                *pixel = EDGE;
            } else if !edge.grid.contains(place) {
                *pixel = OUTSIDE;
            }
        }
    }
}
