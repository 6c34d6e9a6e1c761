//! Conway's Game of Life and its relatives, with no browser, clock or file system.

pub mod analysis;
mod board;
pub mod engine;
pub mod format;
pub mod generation;
pub mod geometry;
pub mod kernel;
mod label;
mod next_generation;
pub mod pattern;
mod quote;
pub mod rule;
mod seams;

pub use board::{About, Board, Document};
pub use geometry::{Generation, Point, Rect};
pub use label::{Label, LabelError, one_line};
pub use next_generation::next_generation;
pub use pattern::Pattern;
pub use quote::{excerpt, printable};
pub use rule::{Grid, Rule};
