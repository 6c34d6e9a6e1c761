//! RLE: `#` lines, a header, and a body that lists runs of cells row by row.
//!
//! ```text
//! #N Glider
//! x = 3, y = 3, rule = B3/S23
//! bo$2bo$3o!
//! ```

mod bare;
mod body;
mod header;
mod write;

pub(super) use bare::find_bare_body;
pub(super) use header::{has_body, headers_in, is_header};
pub(super) use write::write;

use super::about::Notes;
use super::line::Line;
use super::reading::start_in;
use super::source::{Source, lines};
use super::{Placement, ReadError, picture};
use crate::{Board, Point, Rect, Rule};
use header::{Header, Preamble};

/// The letters `A` to `X` are states 1 to 24, and each prefix from `p` on adds 24 more.
const LETTERS: u8 = 24;

/// Reads `text`, which starts with the header if there is one, and the lines above it.
pub(super) fn read(
    source: &mut Source,
    notes: &mut Notes,
    above: &str,
    text: &str,
) -> Result<Board, ReadError> {
    let mut preamble = Preamble::default();
    source.each_line(above, |line| preamble.read_line(line.trim(), notes))?;
    let header = Header::parse(text).map_err(|fault| source.error(text, fault))?;
    let rule = source.rule(header.rule.or(preamble.rule))?;
    if let (Some(_), Some(other)) = (header.rule, preamble.rule)
        && other.parse().is_ok_and(|other: Rule| other != rule)
    {
        notes.warn(format!(
            "The file gives two rules, and the header's was used: {rule}."
        ));
    }
    let start = (preamble.position()).unwrap_or_else(|| start_in(rule.grid(), header.size));
    if is_picture(header.body)
        && let Some(alphabet) = picture::find_alphabet(header.body)
    {
        let pattern = picture::read(source, notes, header.body, alphabet)?.shifted(start);
        // The header may count dead cells that the rows leave out.
        let (width, height) = header.size;
        let stated = Rect::new(Point::ORIGIN, width, height).intersection(Rect::PLANE);
        notes.placement = match notes.placement {
            Placement::Framed(drawn) if preamble.position().is_none() => {
                Placement::Framed(drawn.union(stated.unwrap_or(drawn))).shifted(start)
            }
            _ => Placement::Plain,
        };
        return Ok(Board {
            pattern,
            rule,
            generation: preamble.generation,
        });
    }
    let body = body::read(source, header.body, &rule, start)?;
    let (width, height) = header.size;
    // A header that says 0 by 0, as links do, leaves the size to the cells.
    let written = body.pattern.bounds().unwrap_or(Rect::new(start, 0, 0));
    let stated = Rect::new(Point::ORIGIN, width, height).intersection(Rect::PLANE);
    notes.stated_frame = Some(match stated {
        Some(size) => Rect::new(start, size.width(), size.height()),
        None => Rect {
            left: start.x,
            top: start.y,
            ..written
        },
    });
    if body.rows == 1 && height > 1 && body.pattern.bounds().is_some_and(|it| it.width() > width) {
        notes.warn(format!(
            "The header gives {height} rows, but the cells have no “$” and were read as one row."
        ));
    }
    match body.after_end {
        Some(after) => lines(after.trim_start()).for_each(|line| notes.hash_line(line.trim())),
        None if body.rows < height => notes.warn(
            "The pattern has no closing “!” and fewer rows than its header says, \
             so it may have been cut short."
                .into(),
        ),
        None => {}
    }
    Ok(Board {
        pattern: body.pattern,
        rule,
        generation: preamble.generation,
    })
}

/// Whether what follows a header is two or more rows with no `$`, `!` or count.
fn is_picture(body: &str) -> bool {
    let is_comment = |line: &str| match line.as_bytes() {
        [b'!', _, ..] => true,
        [b'#', ..] => Line::new(line).symbols.len() > 2,
        _ => false,
    };
    let rows = || {
        lines(body)
            .map(str::trim)
            .filter(|line| !line.is_empty() && !is_comment(line))
    };
    let has_count = |row: &str| {
        let is_counted = |pair: &[u8]| pair[0].is_ascii_digit() && pair[1].is_ascii_alphabetic();
        row.contains(|it| matches!(it, '2'..='9'))
            || row.contains('1') && row.as_bytes().windows(2).any(is_counted)
    };
    !rows().any(|row| row.contains(['$', '!']) || has_count(row)) && rows().nth(1).is_some()
}
