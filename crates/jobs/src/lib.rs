//! What may take long and cannot be sliced, and so is done by workers that can be terminated.
//!
//! Each function carries out one request, and hands its replies to `send`.

mod analysis;
mod cycle;
mod files;
mod made_file;
mod picture;

pub use analysis::analyse;
pub use files::{Sources, read_or_write};
pub use made_file::MadeFile;
pub use picture::{make_picture, picture_file, subject_of};
