//! LifeViewer's commands, which wiki pages and forum posts keep among a pattern's comments.
//!
//! ```text
//! #C [[ AUTOSTART GPS 20 LABEL 4 -2 8 "the eater" ]]
//! ```
//!
//! The comments keep every command, whether or not it means anything here, so that a saved file
//! still has them all. Only the `LABEL` commands are brought up to date when it is written.

mod directions;
mod labels;
mod words;

pub use directions::Directions;
pub(super) use labels::{adopt_labels, comments_with_labels};

/// The comments as a person would read them.
///
/// ```
/// let comments = ["A [[glider]]. [[ ZOOM 4", "GRID ]]", "The end."].map(String::from);
/// assert_eq!(life::format::without_commands(&comments), ["A [[glider]].", "The end."]);
/// ```
pub fn without_commands(comments: &[String]) -> Vec<String> {
    let words = words::of_scripts(comments);
    words::replaced(comments, words.iter().map(|word| (word, String::new())))
}
