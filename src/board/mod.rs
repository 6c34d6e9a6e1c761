//! The board: buttons when near and a canvas when far, under one camera and one pointer handler.

mod annotations;
mod canvas;
mod cells;
mod grid_lines;
mod hexagons;
mod icons;
mod labels;
mod layer;
mod outline;
mod overlays;
mod paints;
mod palette;
mod pointer;
mod slots;
mod specimen;
mod view;

pub use grid_lines::SMALLEST_RULED_CELL;
pub use icons::icon_layer;
pub use layer::{number, px};
pub use palette::{Palette, palette};
pub use specimen::{moving_specimen, picture_of, runs_of, specimen};
pub use view::BoardView;
