//! How a board was being watched.

use life::Point;
use serde::{Deserialize, Serialize};

/// In units that do not depend on the steps of the page's slider.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedView {
    /// The cell in the middle of the view.
    pub centre: Point,
    /// How far into that cell the middle lies, across and down, in 256ths.
    pub fraction: [u8; 2],
    /// The width of a cell, in CSS pixels. Read from outside, it may be any number or none.
    pub cell_size: f32,
    /// Generations a second. `None` is as fast as the machine goes.
    pub rate: Option<u32>,
    pub is_red: bool,
    /// `None` leaves it to whoever opens the board.
    pub colours: Option<Colours>,
}

/// How cells show their age, and whether they leave trails. New ones go at the end, as each is
/// stored by its place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Colours {
    Plain,
    #[default]
    Meadow,
    Ember,
    Ocean,
    Orchid,
    Sunset,
}

impl Colours {
    pub const ALL: [(Self, &str); 6] = [
        (Self::Meadow, "Meadow"),
        (Self::Ember, "Ember"),
        (Self::Ocean, "Ocean"),
        (Self::Orchid, "Orchid"),
        (Self::Sunset, "Sunset"),
        (Self::Plain, "Plain"),
    ];

    pub fn name(self) -> &'static str {
        let named = Self::ALL.into_iter().find(|(it, _)| *it == self);
        named.map_or("", |(_, name)| name)
    }
}

/// A view as format 1 has it, whose zoom went in steps.
#[derive(Deserialize)]
pub(crate) struct ViewOfFormat1 {
    centre: Point,
    fraction: [u8; 2],
    /// A square of 2^`scale` cells a side is so many CSS pixels wide.
    pixels: u8,
    scale: u8,
    rate: Option<u32>,
    is_red: bool,
}

impl From<ViewOfFormat1> for SavedView {
    fn from(old: ViewOfFormat1) -> Self {
        Self {
            centre: old.centre,
            fraction: old.fraction,
            cell_size: f32::from(old.pixels) / (1_u128 << old.scale.min(127)) as f32,
            rate: old.rate,
            is_red: old.is_red,
            colours: None,
        }
    }
}
