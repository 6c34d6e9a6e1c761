//! All that comes before the body of an RLE file.

use crate::format::ReadFault;
use crate::format::about::Notes;
use crate::format::source::{generation, offset, position, split_line, strip_word, tagged};
use crate::{Generation, Point, Rule};

/// What the lines above the header say.
#[derive(Default)]
pub(super) struct Preamble<'a> {
    pub rule: Option<&'a str>,
    pub generation: Generation,
    /// From `#CXRLE`, which outranks the other.
    golly_position: Option<Point>,
    xlife_position: Option<Point>,
}

impl<'a> Preamble<'a> {
    pub fn position(&self) -> Option<Point> {
        self.golly_position.or(self.xlife_position)
    }

    pub fn read_line(&mut self, line: &'a str, notes: &mut Notes) -> Result<(), ReadFault> {
        let place = tagged(line, "#P").or(tagged(line, "#R"));
        if let Some(fields) = tagged(line, "#CXRLE") {
            self.read_extension(fields)?;
        } else if let Some(place) = position(place.unwrap_or("").split_whitespace())? {
            self.xlife_position = Some(place);
        } else if let Some(rule) = tagged(line, "#r")
            .or(tagged(line, "#R"))
            .or(stated_rule(line))
        {
            self.rule = Some(rule);
        } else {
            notes.hash_line(line);
        }
        Ok(())
    }

    /// Reads `Pos=-4,7 Gen=120`.
    fn read_extension(&mut self, fields: &str) -> Result<(), ReadFault> {
        let value = |key| {
            let mut words = fields.split_whitespace();
            let word = words.find(|word| strip_word(word, key).is_some())?;
            let rest = assigned(&fields[offset(fields, word)..], key).unwrap_or("");
            rest.split(char::is_alphabetic).next().map(str::trim)
        };
        if let Some(place) = value("Pos") {
            let malformed = || ReadFault::malformed("a position such as “Pos=-4,7”", fields);
            let place = position(place.split(',').map(str::trim))?;
            self.golly_position = Some(place.ok_or_else(malformed)?);
        }
        if let Some(count) = value("Gen") {
            self.generation = generation(count)?;
        }
        Ok(())
    }
}

/// The line `x = 3, y = 3, rule = B3/S23`.
pub(super) struct Header<'a> {
    /// 0 by 0 if there is no header.
    pub size: (i128, i128),
    pub rule: Option<&'a str>,
    /// All that follows, perhaps from the same line.
    pub body: &'a str,
}

pub(in crate::format) fn is_header(line: &str) -> bool {
    assigned(line, "x").is_some()
}

/// Headers that follow other text on their line. Prose too can say `x = 3, y = 4`, so each must go
/// on to a rule, which is also what would be lost without it.
pub(in crate::format) fn headers_in(line: &str) -> impl Iterator<Item = &str> {
    let starts = memchr::memchr_iter(b'x', line.as_bytes()).map(|at| &line[at..]);
    starts.filter(|text| size(text).is_some_and(|(_, rest)| assigned(rest, "rule").is_some()))
}

/// Whether runs of cells follow the header that starts the text, and not more prose.
pub(in crate::format) fn has_body(text: &str) -> bool {
    let Some((_, rest)) = size(text) else {
        return false;
    };
    let body = split_rule(rest).1.trim_start();
    let is_symbol = |it: char| {
        matches!(it, '0'..='9' | 'b' | 'o' | '.' | 'A'..='X' | 'p'..='w' | 'y')
            || it.is_whitespace()
    };
    let after_row = body.trim_start_matches(is_symbol);
    let row = &body[..offset(body, after_row)];
    after_row.starts_with('$')
        || after_row.starts_with('!') && !row.is_empty() && !row.contains(' ')
}

/// The rule of a line such as `Rule = B36/S23 (HighLife)`, unless it goes on as a sentence.
fn stated_rule(line: &str) -> Option<&str> {
    let rule = assigned(line, "rule")?.split('(').next()?.trim_end();
    (!rule.contains(' ') || rule.parse::<Rule>().is_ok()).then_some(rule)
}

impl<'a> Header<'a> {
    pub fn parse(text: &'a str) -> Result<Self, ReadFault> {
        let (line, _) = split_line(text);
        if !is_header(line) {
            return Ok(Self {
                size: (0, 0),
                rule: None,
                body: text,
            });
        }
        let malformed =
            || ReadFault::malformed("a header such as “x = 3, y = 3, rule = B3/S23”", line);
        let (size, rest) = size(line).ok_or_else(malformed)?;
        let (rule, rest) = split_rule(rest);
        // The end of a rule that was typed with a space, as in `:T30, 20`, is no count of cells.
        if rest.trim().parse::<u64>().is_ok() {
            return Err(malformed());
        }
        Ok(Self {
            size,
            rule: Some(rule.trim_end_matches(',')).filter(|rule| !rule.is_empty()),
            body: &text[offset(text, rest)..],
        })
    }
}

/// What follows `key =`.
fn assigned<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let rest = strip_word(text, key)?.trim_start().strip_prefix('=')?;
    Some(rest.trim_start())
}

/// The two numbers of `x = 3, y = 3`, and what follows.
fn size(text: &str) -> Option<((i128, i128), &str)> {
    let (width, rest) = number(text, "x")?;
    let (height, rest) = number(rest, "y")?;
    Some(((width, height), rest))
}

/// The word after `rule =`, which is empty if the text does not start so, and what follows.
fn split_rule(text: &str) -> (&str, &str) {
    match assigned(text, "rule") {
        Some(value) => value.split_at(value.find(char::is_whitespace).unwrap_or(value.len())),
        None => text.split_at(0),
    }
}

/// The number after `key =`, and what follows it and any comma.
fn number<'a>(text: &'a str, key: &str) -> Option<(i128, &'a str)> {
    let value = assigned(text, key)?;
    let rest = value.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let number = value[..offset(value, rest)].parse().ok()?;
    let rest = rest.trim_start();
    Some((number, rest.strip_prefix(',').unwrap_or(rest).trim_start()))
}
