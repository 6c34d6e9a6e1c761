//! The two `.lif` formats. Life 1.05 has pictures, each placed by a `#P x y` line. Life 1.06 has a
//! line `x y` for each living cell.

use super::about::{self, Notes};
use super::canvas::Canvas;
use super::source::{Source, loose_position, position, tagged};
use super::{ReadError, ReadFault, Sink, WriteError, list};
use crate::{Board, Document, Point, Rule};

/// What follows the tag of a `#P` line. It needs no space before a number, but `#P5 ship` is a comment.
fn block_position(line: &str) -> Option<&str> {
    let tight = || {
        line.strip_prefix("#P")
            .filter(|rest| !rest.contains(char::is_alphabetic))
    };
    tagged(line, "#P").or_else(tight)
}

pub(super) fn is_block_start(line: &str) -> bool {
    block_position(line).is_some_and(|place| place.is_empty() || loose_position(place) != Ok(None))
}

/// Life 1.05.
pub(super) fn read_blocks(
    source: &mut Source,
    notes: &mut Notes,
    text: &str,
) -> Result<Board, ReadError> {
    let mut start = Point::ORIGIN;
    read(source, notes, text, |canvas, line| {
        match block_position(line) {
            Some("") => start = Point::ORIGIN,
            Some(place) => {
                start = loose_position(place)?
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
            None if block_position(line).is_some() => Ok(()),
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
    let (mut rule, mut is_normal) = (None, false);
    source.each_line(text, |line| {
        let line = line.trim();
        if line == "#N" {
            (rule, is_normal) = (None, true);
        } else if let Some(spelling) = tagged(line, "#R").or(tagged(line, "#r")) {
            rule = Some(spelling);
        } else if ["#I", "#B", "#E"]
            .iter()
            .any(|tag| tagged(line, tag).is_some())
        {
            return Err(ReadFault::XlifeInclude);
        } else if let Some(comment) = line.strip_prefix("#D") {
            notes.labelled(comment);
        } else if line.starts_with('#') && block_position(line).is_none() {
            notes.hash_line(line);
        } else if !line.is_empty() {
            read_cells(&mut canvas, line)?;
        }
        Ok(())
    })?;
    source.names_rule = is_normal;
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
    let corner = pattern.bounds().unwrap_or_default().top_left();
    about::write(
        sink,
        &document.about,
        corner,
        ["#D Name: ", "#D Author: ", "#D "],
    )?;
    if *rule != Rule::default() {
        writeln!(sink, "#R {rule}")?;
    }
    list::write_cells(sink, pattern, Point::ORIGIN)
}
