//! The part of a link after the `#`, as Share makes it or as people write it.

mod handwritten;
mod options;
mod shared;

use life::LabelError;
use life::format::{ReadError, Reading, Tables};
pub use shared::write;

use crate::figure::{Figure, OptionError};
use crate::saved_view::{SavedView, ViewOfFormat1};

/// The longest link that Share makes. Browsers take more, but mail and chat programs do not.
pub const MAX_LENGTH: usize = 32_000;

#[derive(Debug, thiserror::Error)]
pub enum LinkError {
    #[error("the board is too large for a link, which holds at most {MAX_LENGTH} characters")]
    TooLarge,
    #[error("it has been cut short or changed. Ask for the whole link again")]
    CutShort,
    #[error("it was made by a later release of Lifeboard")]
    Later,
    #[error("its cells are not the object that its apgcode names. It may have been cut short")]
    NotItsObject,
    #[error(transparent)]
    Pattern(#[from] ReadError),
    #[error(transparent)]
    Option(#[from] OptionError),
    #[error(transparent)]
    Label(#[from] LabelError),
}

pub struct Opened {
    pub reading: Reading,
    /// Links that are written by hand have none.
    pub view: Option<SavedView>,
    pub figure: Figure,
}

pub fn read(fragment: &str) -> Result<Opened, LinkError> {
    read_with(fragment, Tables::default())
}

/// A link that is written by hand may name one of these tables. One from Share holds its own.
pub fn read_with(fragment: &str, tables: Tables) -> Result<Opened, LinkError> {
    let (mut opened, options) = match fragment.strip_prefix('v') {
        None => handwritten::read(fragment, tables)?,
        Some(rest) => {
            let (packed, options) = rest.split_once('&').unwrap_or((rest, ""));
            let opened = match packed.split_once('.') {
                Some(("1", text)) => shared::read::<ViewOfFormat1>(text),
                Some(("2", text)) => shared::read::<SavedView>(text),
                Some(_) => return Err(LinkError::Later),
                None => None,
            };
            (
                opened.ok_or(LinkError::CutShort)?,
                options::fields(options).collect(),
            )
        }
    };
    for option in options {
        options::apply(&option, &mut opened)?;
    }
    Ok(opened)
}
