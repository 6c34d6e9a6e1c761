//! The words of scripts, and where each stands among the comments.

use std::ops::Range;

pub struct Word<'a> {
    /// A quoted text is one word, with its quotes.
    pub text: &'a str,
    line: usize,
    bytes: Range<usize>,
}

impl Word<'_> {
    pub fn is(&self, keyword: &str) -> bool {
        self.text.eq_ignore_ascii_case(keyword)
    }

    /// A decimal number, or a fraction such as `-1/4`.
    pub fn number(&self) -> Option<f64> {
        let (above, below) = self.text.split_once('/').unwrap_or((self.text, "1"));
        Some(above.parse::<f64>().ok()? / below.parse::<f64>().ok()?).filter(|it| it.is_finite())
    }

    /// The nearest whole number, if that is small enough to add to a coordinate.
    pub fn coordinate(&self) -> Option<i128> {
        let whole = self.text.parse().ok();
        (whole.or_else(|| Some(self.number()?.round() as i128)))
            .filter(|it: &i128| it.unsigned_abs() <= 1 << 122)
    }

    /// What stands between the quotes, with `\n` for a new line, and `\"` and `\\` for those signs.
    pub fn unquoted(&self) -> Option<String> {
        let mut signs = self.text.strip_prefix('"')?.strip_suffix('"')?.chars();
        let mut text = String::new();
        while let Some(sign) = signs.next() {
            match (sign == '\\').then(|| signs.next()).flatten() {
                Some('n') => text.push('\n'),
                Some(escaped @ ('"' | '\\')) => text.push(escaped),
                other => text.extend([sign].into_iter().chain(other)),
            }
        }
        Some(text)
    }
}

/// The reverse of [`Word::unquoted`].
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', r"\\").replace('"', "\\\""))
}

/// The words of each script in turn, with its brackets. A script may span lines. Its brackets are
/// words by themselves, which those of a wiki link such as `[[glider]]` are not.
pub fn of_scripts(comments: &[String]) -> Vec<Word<'_>> {
    let (mut words, mut closed) = (Vec::new(), 0);
    for (line, comment) in comments.iter().enumerate() {
        let (mut rest, mut may_have_quote) = (comment.trim_start(), true);
        while !rest.is_empty() {
            let is_open = words.len() > closed;
            let mut length = rest.find(char::is_whitespace).unwrap_or(rest.len());
            if is_open && may_have_quote && rest.starts_with('"') {
                // If this quote never ends, nor does any later one of the line.
                let quote = length_of_quote(rest);
                (length, may_have_quote) = (quote.unwrap_or(length), quote.is_some());
            }
            let (text, start) = (&rest[..length], comment.len() - rest.len());
            if is_open || text == "[[" {
                let bytes = start..start + length;
                words.push(Word { text, line, bytes });
            }
            if text == "]]" {
                closed = words.len();
            }
            rest = rest[length..].trim_start();
        }
    }
    words.truncate(closed);
    words
}

/// Up to and with the closing quote, if there is one.
fn length_of_quote(text: &str) -> Option<usize> {
    let mut signs = text.char_indices().skip(1);
    loop {
        match signs.next()? {
            (_, '\\') => _ = signs.next(),
            (at, '"') => return Some(at + 1),
            _ => {}
        }
    }
}

/// The comments with other text for some words, which come in their order. A line goes if that
/// leaves nothing of it, or only an empty script.
pub fn replaced<'a>(
    comments: &[String],
    changes: impl IntoIterator<Item = (&'a Word<'a>, String)>,
) -> Vec<String> {
    let mut changes = changes.into_iter().peekable();
    let changed = comments.iter().enumerate().filter_map(|(line, comment)| {
        let (mut text, mut copied) = (String::new(), 0);
        while let Some((word, new)) = changes.next_if(|(word, _)| word.line == line) {
            let before = &comment[copied..word.bytes.start];
            text.extend([
                if new.is_empty() {
                    before.trim_end()
                } else {
                    before
                },
                &new,
            ]);
            copied = word.bytes.end;
        }
        text += &comment[copied..];
        (copied == 0 || !matches!(text.trim(), "" | "[[ ]]")).then_some(text)
    });
    changed.collect()
}
