//! Short texts that lie on the board.

use serde::{Deserialize, Serialize};

use crate::{Point, Rect};

/// One line of text, centred on a cell. It is never markup.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    pub cell: Point,
    pub text: String,
}

/// Why a board cannot have a label. See [`Label::new`] for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LabelError {
    #[error("a label needs some text")]
    Empty,
    #[error("a label has at most {} characters", Label::LONGEST)]
    TooLong,
    #[error("a label must lie within 2^120 cells of the origin")]
    TooFar,
    #[error("a board has at most {} labels", Label::MOST)]
    TooMany,
}

impl Label {
    /// The most characters in a label.
    pub const LONGEST: usize = 120;
    /// The most labels on a board.
    pub const MOST: usize = 200;

    /// The text is made [one line](one_line).
    ///
    /// ```
    /// use life::{Label, LabelError, Point};
    ///
    /// assert_eq!(Label::new(Point::ORIGIN, " an\neater ")?.text, "an eater");
    /// assert_eq!(Label::new(Point::ORIGIN, &"é".repeat(121)), Err(LabelError::TooLong));
    /// # Ok::<(), LabelError>(())
    /// ```
    pub fn new(cell: Point, text: &str) -> Result<Self, LabelError> {
        let text = one_line(text);
        let label = Self { cell, text };
        label.check().map(|()| label)
    }

    fn check(&self) -> Result<(), LabelError> {
        match self.text.chars().count() {
            0 => Err(LabelError::Empty),
            length if length > Self::LONGEST => Err(LabelError::TooLong),
            _ if !Rect::PLANE.contains(self.cell) => Err(LabelError::TooFar),
            _ => Ok(()),
        }
    }

    /// Whether these keep to the limits, as labels from outside may not.
    pub fn are_sound(labels: &[Self]) -> bool {
        let is_sound = |it: &Self| it.check().is_ok() && !it.text.contains(char::is_control);
        labels.len() <= Self::MOST && labels.iter().all(is_sound)
    }
}

/// The text with one space for each run of spaces and control characters, and none at its ends.
///
/// ```
/// assert_eq!(life::one_line(" a\r\n\0b "), "a b");
/// ```
pub fn one_line(text: &str) -> String {
    let words = text.split(|it: char| it == ' ' || it.is_control());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}
