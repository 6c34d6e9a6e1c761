//! Conway's Game of Life and its relatives, with no browser, clock or file system.

pub mod format;
pub mod geometry;
pub mod pattern;
pub mod rule;

pub use geometry::{Generation, Point, Rect};
pub use pattern::Pattern;
pub use rule::{Grid, Rule};
