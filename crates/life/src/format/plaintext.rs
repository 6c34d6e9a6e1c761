//! Plaintext: a picture of the cells, with `!` comments.
//!
//! ```text
//! !Name: Glider
//! .O
//! ..O
//! OOO
//! ```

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

fn is_cell(mark: char) -> bool {
    mark == '.' || is_living(mark)
}

/// A blank line is a row too.
fn is_row(line: &str) -> bool {
    line.chars().all(|it| is_cell(it) || it.is_whitespace())
}

pub(super) fn is_living_row(line: &str) -> bool {
    is_row(line) && line.contains(is_living)
}

/// Whether a line that is not a row was probably meant to be one.
fn is_mostly_cells(line: &str) -> bool {
    let marks = || line.chars().filter(|mark| !mark.is_whitespace());
    2 * marks().filter(|&mark| is_cell(mark)).count() > marks().count()
}

pub(super) fn read(source: &mut Source, notes: &mut Notes, text: &str) -> Result<Board, ReadError> {
    let spaces_are_cells = !lines(text).any(|line| line.contains('.') && is_row(line));
    let takes_column = |&mark: &char| is_cell(mark) || (spaces_are_cells && mark != '\t');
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
        } else if trimmed.is_empty() {
            y += i128::from(y > 0);
        } else if !is_row(trimmed) {
            if is_mostly_cells(trimmed) {
                return Err(not_a_row(source, trimmed));
            }
            text_below_rows = text_below_rows.or((y > 0).then_some(trimmed));
        } else if let Some(between_rows) = text_below_rows {
            return Err(not_a_row(source, between_rows));
        } else {
            let cells = line.chars().filter(takes_column).map(is_living);
            (canvas.row(Point::new(0, y), cells)).map_err(|fault| source.error(line, fault))?;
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
