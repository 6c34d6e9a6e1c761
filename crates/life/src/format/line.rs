//! One line of a picture or a list, reduced to what tells it from prose.
//!
//! A *mark* is a character that is not a separator, and a *symbol* is a kind of mark: `0, 1, 0` has
//! three marks in two symbols.

use std::borrow::Cow;
use std::mem;

use smallvec::SmallVec;

use super::source::lines;

/// No row has more symbols than this: a dot and the five living symbols of plaintext.
const MOST_SYMBOLS: usize = 6;

/// Characters that take no room: a soft hyphen, a space of no width, a byte-order mark, and the marks
/// that choose an emoji's style.
const UNSEEN: [char; 5] = ['\u{AD}', '\u{200B}', '\u{FEFF}', '\u{FE0E}', '\u{FE0F}'];

type Symbols = SmallVec<char, { MOST_SYMBOLS + 1 }>;

#[derive(Clone)]
pub(super) struct Line<'a> {
    /// The line as it is in the file.
    pub raw: &'a str,
    /// The line with one character for each cell, and no brackets or quotes round it.
    pub text: Cow<'a, str>,
    /// In sorted order. The list stops growing once it is too long for a row.
    pub symbols: Symbols,
    pub shape: Shape,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Shape {
    pub marks: usize,
    pub words: usize,
}

/// The lines of the text that are not `!` comments.
pub(super) fn uncommented(text: &str) -> impl Iterator<Item = Line<'_>> {
    (lines(text).filter(|line| !line.trim_start().starts_with('!'))).map(Line::new)
}

#[inline]
pub(super) const fn is_separator(character: char) -> bool {
    match character {
        ',' | ';' | '"' => true,
        // These end a line in a word processor, so to skip them would join two rows.
        '\u{B}' | '\u{2028}' => false,
        _ => character.is_whitespace(),
    }
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// The digit for a word such as `TRUE` or `0.0`, as spreadsheets and programs write a cell.
pub(super) fn digit_for(word: &str) -> Option<char> {
    if word.eq_ignore_ascii_case("false") {
        Some('0')
    } else if word.eq_ignore_ascii_case("true") {
        Some('1')
    } else if word.starts_with("0.0") || word.starts_with("1.0") {
        let value = word.parse::<f64>().ok()?;
        [(0.0, '0'), (1.0, '1')]
            .into_iter()
            .find_map(|(it, digit)| (it == value).then_some(digit))
    } else {
        None
    }
}

impl<'a> Line<'a> {
    pub fn new(raw: &'a str) -> Self {
        let text = tidy(raw);
        let (symbols, shape) = count_marks(&text);
        Self {
            raw,
            text,
            symbols,
            shape,
        }
    }

    pub fn is_blank(&self) -> bool {
        self.shape.marks == 0
    }

    pub fn starts_with_hash(&self) -> bool {
        self.text.trim_start().starts_with('#')
    }

    pub fn marks(&self) -> impl Iterator<Item = char> {
        self.text.chars().filter(|&it| !is_separator(it))
    }

    /// How many separators come before the first mark.
    pub fn indent(&self) -> usize {
        self.text.chars().take_while(|&it| is_separator(it)).count()
    }

    /// The symbol, if the line only repeats one, as a banner or an underline does.
    pub fn repeated_symbol(&self) -> Option<char> {
        (self.symbols.len() == 1 && self.shape.marks > 1).then(|| self.symbols[0])
    }

    /// Whether the line only repeats a punctuation mark.
    pub fn is_ruled(&self) -> bool {
        self.repeated_symbol()
            .is_some_and(|it| it.is_ascii_punctuation())
    }

    /// The numbers, if the line holds nothing but up to three of them, as a line of sizes does, or
    /// two with a sign of multiplication between them.
    pub fn numbers(&self) -> Option<SmallVec<usize, 3>> {
        const LONGEST_NUMBER: usize = 6;
        let number = |word: &str| {
            let is_plain =
                word.len() <= LONGEST_NUMBER && (word == "0" || !word.starts_with(['0', '+']));
            word.parse().ok().filter(|_| is_plain)
        };
        if !(1..=3).contains(&self.shape.words) || self.shape.marks > 3 * LONGEST_NUMBER {
            return None;
        }
        // `11x11` can be a row in two symbols.
        let is_no_row = self.symbols.len() > 2 || self.text.contains(|it| matches!(it, '2'..='9'));
        match self.text.split_once(['x', '×']).filter(|_| is_no_row) {
            Some((width, height)) => [width, height]
                .into_iter()
                .map(str::trim)
                .map(number)
                .collect(),
            None => words(&self.text).map(number).collect(),
        }
    }

    /// Whether the line could be a size such as `10 10`, though it is all zeros and ones.
    pub fn may_be_size(&self) -> bool {
        self.numbers()
            .is_some_and(|numbers| numbers.iter().any(|&it| it >= 10))
    }
}

/// A large picture is gone through several times, so ASCII takes only two look-ups a character.
fn count_marks(text: &str) -> (Symbols, Shape) {
    const IS_MARK: [bool; 128] = {
        let (mut table, mut code) = ([false; 128], 0);
        while code < 128 {
            table[code] = !is_separator(code as u8 as char);
            code += 1;
        }
        table
    };
    let (mut symbols, mut shape) = (Symbols::new(), Shape::default());
    let (mut is_seen, mut is_in_word) = ([false; 128], false);
    for character in text.chars() {
        let (is_mark, is_new) = match is_seen.get_mut(character as usize) {
            Some(is_seen) => (IS_MARK[character as usize], !mem::replace(is_seen, true)),
            None => (!is_separator(character), !symbols.contains(&character)),
        };
        shape.marks += usize::from(is_mark);
        shape.words += usize::from(is_mark & !is_in_word);
        is_in_word = is_mark;
        if is_new && is_mark && symbols.len() <= MOST_SYMBOLS {
            symbols.push(character);
        }
    }
    symbols.sort_unstable();
    (symbols, shape)
}

fn tidy(line: &str) -> Cow<'_, str> {
    let line = unwrapped(line);
    let starts_spelled_out = || {
        let start = line.trim_start_matches(is_separator);
        start.starts_with(['t', 'T', 'f', 'F'])
            || start.starts_with("0.0")
            || start.starts_with("1.0")
    };
    if starts_spelled_out()
        && words(line).nth(1).is_some()
        && words(line).all(|word| digit_for(word).is_some())
    {
        let pieces = line.split_inclusive(is_separator).flat_map(|piece| {
            let (word, separator) = piece.split_at(piece.trim_end_matches(is_separator).len());
            digit_for(word).into_iter().chain(separator.chars())
        });
        return Cow::Owned(pieces.collect());
    }
    if line.is_ascii() {
        line.into()
    } else if line.trim() == "…" {
        // This may be a row of dead cells or a pause in prose, and a blank line serves for both.
        "".into()
    } else {
        // Phones and word processors make an ellipsis of three dots.
        line.replace(UNSEEN, "").replace('…', "...").into()
    }
}

/// The line without the brackets that a program prints round numbers, or the quotes and empty fields
/// that a spreadsheet adds to a row that it holds as one piece of text.
fn unwrapped(line: &str) -> &str {
    let content = line.trim_end_matches(is_separator);
    let inner = content.trim_start().trim_start_matches(['[', '(', '{']);
    let inner = inner.trim_end_matches([']', ')', '}']);
    let is_value = |word: &str| word.parse::<i128>().is_ok() || digit_for(word).is_some();
    if inner.len() < content.trim_start().len()
        && words(inner).next().is_some()
        && words(inner).all(is_value)
    {
        return inner;
    }
    let field = content.strip_prefix('"').unwrap_or(content);
    let is_wrapped = field.len() < content.len() || line[content.len()..].contains([',', ';']);
    if is_wrapped && !field.contains([',', ';', '"', '\t']) && field.trim().chars().nth(1).is_some()
    {
        return field;
    }
    line
}
