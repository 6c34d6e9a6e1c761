//! What a picture shows, and in which colours.

use life::Board;
use life::geometry::View;
use serde::{Deserialize, Serialize};

/// The palette has 256 entries, so grid lines take the last, and sample 255 shares 254's.
const GRID_LINE: u8 = 255;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scene {
    pub view: View,
    /// The side of a sample, in pixels.
    pub pitch: u32,
    /// Red, green and blue for each of the 256 values of a sample.
    pub colours: Vec<[u8; 3]>,
    /// Their colour, if they are drawn.
    pub grid_lines: Option<[u8; 3]>,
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

    pub(crate) fn palette(&self) -> Vec<u8> {
        let mut colours = self.colours.clone();
        if let Some(colour) = self.grid_lines {
            colours[usize::from(GRID_LINE)] = colour;
        }
        colours.into_flattened()
    }

    /// Indices into the palette, row by row.
    pub(crate) fn pixels(&self, board: &Board) -> Vec<u8> {
        let (width, height) = self.size();
        let (width, pitch, has_lines) = (
            width as usize,
            self.pitch as usize,
            self.grid_lines.is_some(),
        );
        let line = usize::from(has_lines);
        let mut pixels = vec![GRID_LINE; width * height as usize];
        let samples = board.pattern.draw(self.view);
        for (samples, band) in samples
            .chunks(self.view.columns as usize)
            .zip(pixels.chunks_exact_mut(width * pitch))
        {
            let (first, others) = band[line * width..].split_at_mut(width);
            for (&sample, across) in samples.iter().zip(first.chunks_exact_mut(pitch)) {
                across[line..].fill(sample.min(GRID_LINE - u8::from(has_lines)));
            }
            others
                .chunks_exact_mut(width)
                .for_each(|row| row.copy_from_slice(first));
        }
        pixels
    }
}
