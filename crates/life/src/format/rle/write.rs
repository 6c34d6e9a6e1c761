//! Writing RLE, with Golly's `#CXRLE` line for the position and the generation. A rule table
//! that is not built in follows the `!`.

use std::fmt::Write;

use super::LETTERS;
use crate::format::{Format, Sink, WriteError, about};
use crate::{Board, Document, Point};

const LONGEST_LINE: usize = 70;

pub(in crate::format) fn write(sink: &mut Sink, document: &Document) -> Result<(), WriteError> {
    let Board {
        pattern,
        rule,
        generation,
    } = &document.board;
    let bounds = pattern.bounds().unwrap_or_default();
    let (corner, width, height) = (bounds.top_left(), bounds.width(), bounds.height());
    if width.max(height) > i64::MAX.into() {
        return Err(WriteError::TooLarge(Format::Rle));
    }
    // Golly heeds this line only if it is the first.
    if *generation != 0 {
        writeln!(
            sink,
            "#CXRLE Pos={},{} Gen={generation}",
            corner.x, corner.y
        )?;
    } else if corner != Point::ORIGIN || rule.grid().is_bounded() {
        writeln!(sink, "#CXRLE Pos={},{}", corner.x, corner.y)?;
    }
    about::write(sink, &document.about, corner, ["#N ", "#O ", "#C "])?;
    writeln!(sink, "x = {width}, y = {height}, rule = {rule}")?;

    let symbols: Vec<_> = (0..rule.states())
        .map(|state| symbol(state as u8, rule.states()))
        .collect();
    let mut body = Wrapped {
        sink,
        line: String::new(),
    };
    let mut next = corner;
    for run in pattern.runs() {
        if run.start.y > next.y {
            body.push((run.start.y - next.y) as u64, "$")?;
            next.x = corner.x;
        }
        body.push((run.start.x - next.x) as u64, &symbols[0])?;
        body.push(run.length, &symbols[usize::from(run.state)])?;
        next = run.start + Point::new(run.length.into(), 0);
    }
    body.push(1, "!")?;
    writeln!(body.sink, "{}", body.line)?;
    match rule.tree().and_then(|tree| tree.source()) {
        Some(table) => write!(sink, "\n{table}"),
        None => Ok(()),
    }
}

fn symbol(state: u8, states: u16) -> String {
    match (state, states) {
        (0, 2) => "b".into(),
        (_, 2) => "o".into(),
        (0, _) => ".".into(),
        _ => {
            let (high, low) = ((state - 1) / LETTERS, (state - 1) % LETTERS);
            let prefix = (high > 0).then_some(b'o' + high);
            (prefix.into_iter().chain([b'A' + low]).map(char::from)).collect()
        }
    }
}

/// Breaks the body into lines, between runs.
struct Wrapped<'a> {
    sink: &'a mut Sink,
    line: String,
}

impl Wrapped<'_> {
    fn push(&mut self, count: u64, symbol: &str) -> Result<(), WriteError> {
        let before = self.line.len();
        match count {
            0 => return Ok(()),
            1 => {}
            2..=9 => self.line.push(char::from(b'0' + count as u8)),
            _ => write!(self.line, "{count}").expect("a string takes any text"),
        }
        self.line.push_str(symbol);
        if self.line.len() > LONGEST_LINE {
            writeln!(self.sink, "{}", self.line.drain(..before).as_str())?;
        }
        Ok(())
    }
}
