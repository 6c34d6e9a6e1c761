//! Pattern files: one reader for whatever people open or paste, and a writer for each format.
//!
//! Reading goes from bytes to text (`unpack`), finds the part of the text that is a pattern and
//! its format (`detect`), and hands that part to the format's module. The content decides, never
//! a file's name, and a file is either read rightly or refused. If it can be read in several ways, the
//! refusal lists them, and [`read_as`] takes the one that the user picks. So it is
//! with the patterns in a zip archive (`bundle`). A rule's name may lead to a `table`.

mod about;
pub(crate) mod apgcode;
mod bundle;
mod canvas;
mod choice;
mod detect;
mod error;
mod json;
mod lif;
mod line;
mod list;
mod macrocell;
mod mcell;
mod pbm;
mod picture;
mod read;
mod reading;
mod rle;
mod rule_line;
mod script;
mod sink;
mod source;
mod table;
mod unpack;
mod unzip;

use serde::{Deserialize, Serialize};

use crate::quote::{excerpt, printable};
pub use choice::{Alternative, Choice, ChoiceError};
pub use error::{ReadError, ReadFault, WriteError};
pub use read::{read, read_as, read_with};
pub use reading::{Placement, Reading};
pub use script::{Directions, without_commands};
pub use table::{FindFile, Icons, TableFault, Tables};

use crate::{Board, Document, Pattern, Rule};
use sink::Sink;

/// The most text that is read or written, after unpacking: 256 MB.
pub const MAX_TEXT_BYTES: usize = 256 << 20;

/// The most memory that the cells of a file may take while it is read: 512 MB.
const MAX_CELL_BYTES: usize = 512 << 20;

/// The most cells that are read or written in the formats that go through them one by one.
const MAX_LISTED_CELLS: u64 = 300_000_000;

/// The most files and folders in a zip archive.
const MAX_ZIP_ENTRIES: usize = 1000;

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
    /// Rows of `0` and `1`.
    Bits,
    /// A line `x y` for each cell, and nothing else.
    Pairs,
}

impl Format {
    pub const ALL: [Self; 6] = [
        Self::Rle,
        Self::Plaintext,
        Self::Macrocell,
        Self::Life106,
        Self::Bits,
        Self::Pairs,
    ];

    /// What people call it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Rle => "RLE",
            Self::Plaintext => "plaintext",
            Self::Macrocell => "macrocell",
            Self::Life106 => "Life 1.06",
            Self::Bits => "bits",
            Self::Pairs => "pairs",
        }
    }

    /// The usual ending of a file's name, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Rle => "rle",
            Self::Plaintext => "cells",
            Self::Macrocell => "mc",
            Self::Life106 => "lif",
            Self::Bits => "bits",
            Self::Pairs => "pairs",
        }
    }

    /// RLE, unless the pattern has millions of cells and repeats itself so much that macrocell is
    /// far shorter.
    ///
    /// ```
    /// use life::{Pattern, Point, Rect, format::Format};
    ///
    /// let area = Rect::new(Point::ORIGIN, 3000, 3000);
    /// assert_eq!(Format::for_clipboard(&Pattern::random(area, 0.5, 1)), Format::Rle);
    /// assert_eq!(Format::for_clipboard(&Pattern::filled(area, 1)), Format::Macrocell);
    /// ```
    pub fn for_clipboard(pattern: &Pattern) -> Self {
        let size = pattern.size();
        if size.cells > 2e6 && size.leaves > 10.0 * size.distinct_nodes {
            Self::Macrocell
        } else {
            Self::Rle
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

/// The text of a file that holds the document, or as much of it as the format has room for: see
/// [`omissions`]. A format that cannot hold every cell refuses.
///
/// ```
/// use life::format::{self, Format};
/// use life::{Document, Pattern};
///
/// let mut document = Document::default();
/// document.board.pattern = Pattern::from_picture(".O. ..O OOO");
/// let rle = format::write(&document, Format::Rle)?;
/// assert_eq!(rle, "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
/// # Ok::<(), format::WriteError>(())
/// ```
pub fn write(document: &Document, format: Format) -> Result<String, WriteError> {
    let mut sink = Sink::new(format, &document.board.pattern)?;
    match format {
        Format::Rle => rle::write(&mut sink, document),
        Format::Plaintext => picture::write_plaintext(&mut sink, document),
        Format::Macrocell => macrocell::write(&mut sink, document),
        Format::Life106 => lif::write_list(&mut sink, document),
        Format::Bits => picture::write_bits(&mut sink, &document.board),
        Format::Pairs => list::write(&mut sink, &document.board),
    }?;
    Ok(sink.into_text())
}

/// A sentence for the user, if a file in this format would open with another rule or generation.
///
/// ```
/// use life::format::{self, Format};
///
/// let board = life::Board { generation: 7, ..Default::default() };
/// assert_eq!(format::omissions(&board, Format::Rle), None);
/// assert!(format::omissions(&board, Format::Life106).unwrap().contains("generation"));
/// ```
pub fn omissions(board: &Board, format: Format) -> Option<String> {
    let is_bare = matches!(format, Format::Plaintext | Format::Bits | Format::Pairs);
    let rule = is_bare && board.rule != Rule::default();
    let generation = (is_bare || format == Format::Life106) && board.generation != 0;
    let has_table = board.rule.tree().is_some_and(|it| it.source().is_some());
    let lost = match (rule, generation) {
        (false, true) if has_table => "rule's table or the generation",
        (false, false) if has_table && format != Format::Rle => "rule's table",
        (true, true) => "rule or the generation",
        (true, false) => "rule",
        (false, true) => "generation",
        (false, false) => return None,
    };
    let name = format.name();
    Some(format!(
        "A {name} file does not record the {lost}; RLE does."
    ))
}
