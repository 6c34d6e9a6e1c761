//! Labels in pictures. Each is some lines of text on a plate, centred on its cell.
//!
//! This crate has no fonts. Whoever asks for a picture breaks the text into lines and draws those,
//! so that any alphabet will do.

use std::iter::zip;

use life::{Board, Point, Rect};
use serde::{Deserialize, Serialize};

use crate::Scene;

/// The entries of the palette that labels take, from the plate's colour to the text's.
pub(crate) const SHADES: u8 = 8;
/// The shade of the line round a plate.
pub(crate) const RIM: u8 = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Labels {
    pub plates: Vec<Plate>,
    /// Red, green and blue.
    pub paper: [u8; 3],
    pub ink: [u8; 3],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plate {
    pub cell: Point,
    pub lines: Vec<String>,
    /// In pixels.
    pub width: u32,
    /// How much of each pixel the letters cover, from 0 to 255, row by row.
    #[serde(with = "serde_bytes")]
    pub coverage: Vec<u8>,
}

impl Plate {
    /// In pixels: the size of the type, and the room on each side of the text.
    pub const FONT_SIZE: u32 = 14;
    pub const MARGIN: u32 = 7;
    pub const FONT_FAMILY: &str = "system-ui, sans-serif";
    const LINE_HEIGHT: u32 = 18;

    pub fn height(&self) -> u32 {
        self.lines.len() as u32 * Self::LINE_HEIGHT + 6
    }

    /// Each line, with how far its baseline lies below the top of the plate.
    pub fn baselines(&self) -> impl Iterator<Item = (&String, u32)> {
        zip(&self.lines, (0..).map(|line| line * Self::LINE_HEIGHT + 17))
    }

    /// Its pixels, if its cell is in the picture. Near a side it moves in, so as not to be cut off.
    pub(crate) fn place_in(&self, scene: &Scene, board: &Board) -> Option<Rect> {
        let (middle, size) = (scene.pixel_of(self.cell, board)?, scene.size());
        let start = |middle: i128, length: u32, room: u32| {
            (middle - i128::from(length / 2)).clamp(0, room.saturating_sub(length).into())
        };
        let left = start(middle.x, self.width, size.0);
        let top_left = Point::new(left, start(middle.y, self.height(), size.1));
        Some(Rect::new(top_left, self.width.into(), self.height().into()))
    }
}

impl Labels {
    pub(crate) fn colour(&self, shade: u8) -> [u8; 3] {
        let (shade, last) = (u16::from(shade), u16::from(SHADES - 1));
        let mix = |paper, ink| (u16::from(paper) * (last - shade) + u16::from(ink) * shade) / last;
        [0, 1, 2].map(|channel| mix(self.paper[channel], self.ink[channel]) as u8)
    }
}

/// `first` is the entry of the palette that has the plates' colour.
pub(crate) fn paint(scene: &Scene, board: &Board, pixels: &mut [u8], first: u8) {
    let picture = scene.area();
    for plate in &scene.labels.plates {
        let Some(area) = plate.place_in(scene, board) else {
            continue;
        };
        let covered = zip(area.points(), &plate.coverage);
        for (place, &coverage) in covered.filter(|(place, _)| picture.contains(*place)) {
            let shade = match area.grown(-1).contains(place) {
                true => coverage / (u8::MAX / SHADES + 1),
                false => RIM,
            };
            pixels[(place.y * picture.width() + place.x) as usize] = first + shade;
        }
    }
}
