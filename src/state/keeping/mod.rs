//! Never losing a board: storing it unasked, finding it again, and the list of all that are stored.

mod arrival;
mod autosave;
mod claim;
mod home;
mod schedule;
mod shelf;

pub use arrival::arrive;
pub use autosave::Autosave;
pub use shelf::{Shelf, ShelfHandle, Shelved};
