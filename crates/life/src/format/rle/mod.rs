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

use super::ReadError;
use super::about::Notes;
use super::source::{Source, lines};
use crate::{Board, Grid, Point};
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
    let start = (preamble.position()).unwrap_or_else(|| start_in(rule.grid(), header.size));
    let body = body::read(source, header.body, &rule, start)?;
    match body.after_end {
        Some(after) => lines(after.trim_start()).for_each(|line| notes.hash_line(line.trim())),
        None if body.rows < header.size.1 => notes.warn(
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

/// Where a body of this size starts if its file gives no position: in the middle of a bounded grid
/// that it fits, and otherwise in the corner.
pub(super) fn start_in(grid: Grid, (width, height): (i128, i128)) -> Point {
    let area = grid.area();
    if grid.is_bounded()
        && (1..=area.width()).contains(&width)
        && (1..=area.height()).contains(&height)
    {
        return Point::new(-(width / 2), -(height / 2));
    }
    Point::new(
        grid.width().map_or(0, |_| area.left),
        grid.height().map_or(0, |_| area.top),
    )
}
