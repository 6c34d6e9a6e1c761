//! The two `.lif` formats. Life 1.05 has pictures, each placed by a `#P x y` line. Life 1.06 has a
//! line `x y` for each living cell.

use super::about::{self, Notes};
use super::canvas::Canvas;
use super::source::{Source, position, tagged};
use super::{Format, ReadError, ReadFault, Sink, WriteError};
use crate::{Board, Document, Point, Rule};

pub(super) fn is_block_start(line: &str) -> bool {
    tagged(line, "#P").is_some_and(|place| position(place.split_whitespace()) != Ok(None))
}

/// Life 1.05.
pub(super) fn read_blocks(
    source: &mut Source,
    notes: &mut Notes,
    text: &str,
) -> Result<Board, ReadError> {
    let mut start = Point::ORIGIN;
    read(source, notes, text, |canvas, line| {
        match tagged(line, "#P") {
            Some("") => start = Point::ORIGIN,
            Some(place) => {
                start = position(place.split_whitespace())?
                    .ok_or_else(|| ReadFault::malformed("a position such as “#P -4 7”", line))?;
            }
            None if line.contains(|mark| !matches!(mark, '.' | '*' | 'O' | 'o')) => {
                return Err(ReadFault::malformed("a row of “.” and “*”", line));
            }
            None => {
                canvas.row(start, line.bytes().map(|mark| mark != b'.'))?;
                start.y += 1;
            }
        }
        Ok(())
    })
}

/// Life 1.06.
pub(super) fn read_list(
    source: &mut Source,
    notes: &mut Notes,
    text: &str,
) -> Result<Board, ReadError> {
    read(source, notes, text, |canvas, line| {
        match position(line.split_whitespace())? {
            Some(cell) => canvas.paint(cell, 1, 1),
            None if tagged(line, "#P").is_some() => Ok(()),
            None => Err(ReadFault::malformed("a cell such as “-4 7”", line)),
        }
    })
}

/// Reads the rule and the comments, and gives the other lines to `read_cells`.
fn read(
    source: &mut Source,
    notes: &mut Notes,
    text: &str,
    mut read_cells: impl FnMut(&mut Canvas, &str) -> Result<(), ReadFault>,
) -> Result<Board, ReadError> {
    let mut canvas = Canvas::new();
    let mut rule = None;
    source.each_line(text, |line| {
        let line = line.trim();
        if line == "#N" {
            rule = None;
        } else if let Some(spelling) = tagged(line, "#R") {
            rule = Some(spelling);
        } else if let Some(comment) = line.strip_prefix("#D") {
            notes.labelled(comment);
        } else if line.starts_with('#') && tagged(line, "#P").is_none() {
            notes.hash_line(line);
        } else if !line.is_empty() {
            read_cells(&mut canvas, line)?;
        }
        Ok(())
    })?;
    Ok(Board {
        rule: source.rule(rule)?,
        pattern: canvas.into_pattern(),
        generation: 0,
    })
}

/// Life 1.06.
pub(super) fn write_list(sink: &mut Sink, document: &Document) -> Result<(), WriteError> {
    let Board { pattern, rule, .. } = &document.board;
    sink.push("#Life 1.06\n")?;
    about::write(sink, &document.about, ["#D Name: ", "#D Author: ", "#D "])?;
    if *rule != Rule::default() {
        writeln!(sink, "#R {rule}")?;
    }
    pattern.cells().try_for_each(|(cell, state)| match state {
        1 => writeln!(sink, "{} {}", cell.x, cell.y),
        _ => Err(WriteError::TooManyStates(Format::Life106)),
    })
}
