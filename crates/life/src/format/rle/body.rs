//! The body of an RLE file.
//!
//! In a dense pattern nearly every run is a few dead or living cells, and a branch on each byte
//! would mostly be mispredicted. So [`short_runs`] gathers those into a word with arithmetic alone,
//! and [`Reader::symbol`], which knows the whole syntax, reads whatever it stops at.

use super::LETTERS;
use crate::format::canvas::Canvas;
use crate::format::detect::ends_at_line_start;
use crate::format::source::{Source, offset, split_line};
use crate::format::{ReadError, ReadFault};
use crate::{Pattern, Point, Rule};

/// What web pages put into long words, unseen: a soft hyphen and a space of no width.
const BREAK_HINTS: [char; 2] = ['\u{AD}', '\u{200B}'];

pub(super) struct Body<'a> {
    pub pattern: Pattern,
    pub rows: i128,
    /// What follows the `!`, if there is one.
    pub after_end: Option<&'a str>,
}

pub(super) fn read<'a>(
    source: &mut Source,
    text: &'a str,
    rule: &Rule,
    start: Point,
) -> Result<Body<'a>, ReadError> {
    let mut reader = Reader {
        text,
        rest: text,
        latest: text,
        rule,
    };
    let mut canvas = Canvas::new();
    let mut pen = start;
    let mut read_all = || loop {
        source.reached(reader.rest);
        let runs = short_runs(reader.rest.as_bytes());
        reader.rest = &reader.rest[runs.bytes..];
        canvas.paint(pen, runs.cells, 1)?;
        pen.x += i128::from(runs.width);
        if runs.width > LONGEST_SHORT_RUN {
            continue;
        }
        match reader.symbol()? {
            Symbol::Cells { count, state } => {
                if state != 0 {
                    canvas.fill(pen, count, state)?;
                }
                pen.x += i128::from(count);
            }
            Symbol::Rows(count) => pen = Point::new(start.x, pen.y + i128::from(count)),
            Symbol::End => return Ok::<_, ReadFault>(Some(reader.rest)),
            Symbol::EndOfText => return Ok(None),
        }
    };
    let after_end = read_all().map_err(|fault| source.error(reader.latest, fault))?;
    Ok(Body {
        pattern: canvas.into_pattern(),
        rows: pen.y - start.y + 1,
        after_end,
    })
}

enum Symbol {
    Cells { count: u64, state: u8 },
    Rows(u64),
    End,
    EndOfText,
}

struct Reader<'a, 'r> {
    text: &'a str,
    rest: &'a str,
    /// The text from the character last read, which is where a fault lies.
    latest: &'a str,
    rule: &'r Rule,
}

impl Reader<'_, '_> {
    /// The next character that is not white space or in a `#` line.
    fn next(&mut self) -> Option<char> {
        loop {
            let here = self.rest;
            let mut characters = here.chars();
            let character = characters.next()?;
            self.rest = characters.as_str();
            if character == '#' && ends_at_line_start(&self.text[..offset(self.text, here)]) {
                self.rest = split_line(here).1;
            } else if !character.is_whitespace() && !BREAK_HINTS.contains(&character) {
                self.latest = here;
                return Some(character);
            }
        }
    }

    fn symbol(&mut self) -> Result<Symbol, ReadFault> {
        let mut count: Option<i64> = None;
        let letter = loop {
            match self.next() {
                Some(digit @ '0'..='9') => {
                    let tens = count.unwrap_or(0).checked_mul(10);
                    let sum = tens.and_then(|tens| tens.checked_add(digit as i64 - '0' as i64));
                    count = Some(sum.ok_or(ReadFault::HugeCount)?);
                }
                Some(letter) => break letter,
                None if count.is_some() => return Err(ReadFault::UnfinishedRun),
                None => return Ok(Symbol::EndOfText),
            }
        };
        let count = count.unwrap_or(1) as u64;
        let symbol = match letter {
            '!' => return Ok(Symbol::End),
            '$' => Symbol::Rows(count),
            _ => Symbol::Cells {
                count,
                state: self.state(letter)?,
            },
        };
        (count > 0).then_some(symbol).ok_or(ReadFault::ZeroCount)
    }

    fn state(&mut self, letter: char) -> Result<u8, ReadFault> {
        let two_states = self.rule.states() == 2;
        let low = |letter| letter as u64 - 'A' as u64 + 1;
        let state = match letter {
            'b' | '.' => 0,
            'o' => 1,
            'B' if two_states => 0,
            'O' | 'x' | 'y' | 'z' if two_states => 1,
            'A'..='X' => low(letter),
            'p'..='y' => {
                let prefix = self.latest;
                let Some(second @ 'A'..='X') = self.next() else {
                    self.latest = prefix;
                    return Err(ReadFault::Character(letter));
                };
                (letter as u64 - 'o' as u64) * u64::from(LETTERS) + low(second)
            }
            _ => return Err(ReadFault::Character(letter)),
        };
        ReadFault::check_state(state, self.rule)
    }
}

/// Runs are gathered while they fill no more than this, so the last one still fits the word.
const LONGEST_SHORT_RUN: u32 = 31;

#[derive(Default)]
struct ShortRuns {
    /// How much of the text they take.
    bytes: usize,
    /// A bit for each cell, lowest on the left.
    cells: u64,
    width: u32,
}

/// What a byte does to the count, `count * scale + digit`, and the run that it ends, as masks.
#[derive(Clone, Copy)]
struct Effect {
    scale: u8,
    digit: u8,
    ends_run: u8,
    is_living: u8,
}

const EFFECTS: [Effect; 256] = {
    const fn effect(scale: u8, digit: u8, ends_run: u8, is_living: u8) -> Effect {
        Effect {
            scale,
            digit,
            ends_run,
            is_living,
        }
    }
    // Any other byte makes the count too large, which stops the gathering.
    let mut effects = [effect(0, u8::MAX, 0, 0); 256];
    let mut byte = 0;
    while byte < 128 {
        effects[byte as usize] = match byte {
            // Not 0, so that a count of 0 is never taken for no count.
            b'1'..=b'9' => effect(10, byte - b'0', 0, 0),
            b'b' | b'.' => effect(0, 0, u8::MAX, 0),
            b'o' | b'A' => effect(0, 0, u8::MAX, u8::MAX),
            b'\n' | b'\r' => effect(1, 0, 0, 0),
            _ => effects[byte as usize],
        };
        byte += 1;
    }
    effects
};

/// The runs of states 0 and 1 at the start of `text`, up to a word of them.
///
/// A browser optimises a function only between calls, so what is hot must not be inlined into the
/// one call that reads a whole file.
#[inline(never)]
fn short_runs(text: &[u8]) -> ShortRuns {
    let mut runs = ShortRuns::default();
    let mut count = 0;
    for (index, &byte) in text.iter().enumerate() {
        let effect = EFFECTS[usize::from(byte)];
        let length = count + u32::from(count == 0);
        runs.cells |= ((1 << (length & u32::from(effect.is_living))) - 1) << runs.width;
        runs.width += length & u32::from(effect.ends_run);
        runs.bytes = std::hint::select_unpredictable(effect.ends_run != 0, index + 1, runs.bytes);
        count = count * u32::from(effect.scale) + u32::from(effect.digit);
        if (count | runs.width) > LONGEST_SHORT_RUN {
            break;
        }
    }
    runs
}
