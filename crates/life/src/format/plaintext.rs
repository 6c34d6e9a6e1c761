//! Plaintext: a picture of the cells, with `!` comments.
//!
//! ```text
//! !Name: Glider
//! .O
//! ..O
//! OOO
//! ```

use std::iter;

use super::about::{self, Notes};
use super::canvas::Canvas;
use super::source::{Source, lines};
use super::{Format, ReadError, ReadFault, Sink, WriteError};
use crate::{Board, Document, Point};

/// Golly breaks longer rows in two.
const WIDEST: i128 = 19_999;

fn is_living(mark: char) -> bool {
    matches!(mark, 'O' | 'o' | '*' | 'X' | 'x')
}

/// Phones and word processors make an ellipsis of three dots.
const DOTS: [char; 2] = ['.', '…'];

fn is_cell(mark: char) -> bool {
    DOTS.contains(&mark) || is_living(mark)
}

/// A blank line is a row too.
fn is_row(line: &str) -> bool {
    // Those two are line ends to a word processor.
    let is_space = |mark: char| mark.is_whitespace() && !matches!(mark, '\u{B}' | '\u{2028}');
    line.chars().all(|it| is_cell(it) || is_space(it))
}

pub(super) fn is_living_row(line: &str) -> bool {
    is_row(line) && line.contains(is_living)
}

/// A lone ellipsis may be a row of dead cells or a pause in prose, and a blank line serves for both.
fn is_blank(line: &str) -> bool {
    matches!(line.trim(), "" | "…")
}

/// Whether a line that is not a row was probably meant to be one, as `OO0` was, or `-O-` in a
/// picture with no dots.
fn is_mistyped_row(line: &str, dead: Dead) -> bool {
    let marks = || line.chars().filter(|mark| !mark.is_whitespace());
    let has_words = marks().any(|mark| mark.is_alphanumeric() && !is_living(mark));
    2 * marks().filter(|&mark| is_cell(mark)).count() > marks().count()
        || dead != Dead::Dots && line.contains(is_living) && !has_words
}

fn rows(text: &str) -> impl Iterator<Item = &str> {
    lines(text).filter(|line| is_row(line) && !is_blank(line))
}

/// How a picture shows its dead cells.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Dead {
    Dots,
    /// Empty fields between tabs, as a spreadsheet copies them.
    Fields,
    Spaces,
}

impl Dead {
    fn of(text: &str) -> Self {
        if rows(text).any(|row| row.contains(DOTS)) {
            Self::Dots
        } else if rows(text).any(|row| row.trim_start().contains('\t')) {
            Self::Fields
        } else {
            Self::Spaces
        }
    }

    /// Whether each cell of a row is living.
    fn cells(self, row: &str) -> impl Iterator<Item = bool> {
        let mut before = '\t';
        row.chars().flat_map(move |mark| {
            let columns = match mark {
                '…' => 3,
                '\t' => usize::from(self == Self::Fields && before == '\t'),
                _ => usize::from(is_cell(mark) || self != Self::Dots),
            };
            before = mark;
            iter::repeat_n(is_living(mark), columns)
        })
    }
}

pub(super) fn read(source: &mut Source, notes: &mut Notes, text: &str) -> Result<Board, ReadError> {
    let dead = Dead::of(text);
    // With no dots, one of two letters stands for the dead, and nothing tells which.
    let row_with = |letter: [char; 2]| rows(text).find(|row| row.contains(letter));
    if dead != Dead::Dots
        && let Some(row) = row_with(['X', 'x'])
        && row_with(['O', 'o']).is_some()
    {
        return Err(not_a_row(source, row.trim()));
    }
    let mut canvas = Canvas::new();
    let mut y = 0;
    let mut text_below_rows = None;
    for line in lines(text) {
        source.reached(line);
        let trimmed = line.trim();
        if let Some(comment) = trimmed.strip_prefix('!') {
            notes.labelled(comment);
        } else if trimmed.starts_with('#') {
            notes.hash_line(trimmed);
        } else if is_blank(trimmed) {
            y += i128::from(y > 0);
        } else if !is_row(trimmed) {
            if is_mistyped_row(trimmed, dead) {
                return Err(not_a_row(source, trimmed));
            }
            text_below_rows = text_below_rows.or((y > 0).then_some(trimmed));
        } else if let Some(between_rows) = text_below_rows {
            return Err(not_a_row(source, between_rows));
        } else {
            (canvas.row(Point::new(0, y), dead.cells(line)))
                .map_err(|fault| source.error(line, fault))?;
            y += 1;
        }
    }
    Ok(Board {
        pattern: canvas.into_pattern(),
        ..Board::default()
    })
}

fn not_a_row(source: &Source, line: &str) -> ReadError {
    let expected = "a row of “.” and “O”, or a comment that starts with “!”";
    source.error(line, ReadFault::malformed(expected, line))
}

pub(super) fn write(sink: &mut Sink, document: &Document) -> Result<(), WriteError> {
    let pattern = &document.board.pattern;
    let bounds = pattern.bounds().ok_or(WriteError::Empty)?;
    if bounds.width() > WIDEST {
        return Err(WriteError::TooWide);
    }
    // Golly knows the format by a comment on the first line.
    if document.about.name.is_empty() {
        sink.push("!Name:\n")?;
    }
    about::write(sink, &document.about, ["!Name: ", "!Author: ", "! "])?;
    let mut next = bounds.top_left();
    for run in pattern.runs() {
        if run.state > 1 {
            return Err(WriteError::TooManyStates(Format::Plaintext));
        }
        if run.start.y > next.y {
            sink.push("\n")?;
            sink.repeat(".\n", run.start.y - next.y - 1)?;
            next.x = bounds.left;
        }
        sink.repeat(".", run.start.x - next.x)?;
        sink.repeat("O", run.length.into())?;
        next = run.start + Point::new(run.length.into(), 0);
    }
    sink.push("\n")
}
