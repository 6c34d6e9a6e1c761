//! Pattern files.

use serde::{Deserialize, Serialize};

/// A format that boards can be saved in.
///
/// ```
/// use life::format::Format;
///
/// assert_eq!(Format::from_extension("MC"), Some(Format::Macrocell));
/// assert_eq!(Format::Plaintext.extension(), "cells");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Format {
    Rle,
    Plaintext,
    Macrocell,
    Life106,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Rle, Self::Plaintext, Self::Macrocell, Self::Life106];

    /// What people call it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Rle => "RLE",
            Self::Plaintext => "plaintext",
            Self::Macrocell => "macrocell",
            Self::Life106 => "Life 1.06",
        }
    }

    /// The usual ending of a file's name, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Rle => "rle",
            Self::Plaintext => "cells",
            Self::Macrocell => "mc",
            Self::Life106 => "lif",
        }
    }

    /// The format that a file with this ending should be written in.
    pub fn from_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "life" => Some(Self::Life106),
            "txt" => Some(Self::Plaintext),
            usual => Self::ALL.into_iter().find(|it| it.extension() == usual),
        }
    }
}

/// The start of some text from outside, short and safe enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let shown = text.chars().take(LONGEST);
    let shown = shown.map(|it| if it.is_control() { '\u{FFFD}' } else { it });
    shown
        .chain(text.chars().nth(LONGEST).map(|_| '…'))
        .collect()
}
