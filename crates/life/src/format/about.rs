//! The name, the author and the comments, to and from a file's comment lines.

use super::source::{lines, strip_word, tagged};
use super::{Placement, Sink, WriteError, excerpt, script};
use crate::{About, Point, Rect};

/// How much memory the comments of a file may take.
const MAX_COMMENT_BYTES: usize = 4 << 20;

/// Golly takes whatever lies past 20,000 bytes of a line for cells.
const LONGEST_WRITTEN_COMMENT: usize = 16_000;

/// All that a reader learns besides the board.
#[derive(Default)]
pub(super) struct Notes {
    about: About,
    comment_bytes: usize,
    warnings: Vec<String>,
    has_left_out: bool,
    pub placement: Placement,
    /// The rectangle that an RLE header gives its pattern.
    pub stated_frame: Option<Rect>,
}

impl Notes {
    /// Takes a trimmed line of a format whose comments start with `#`. Bare text is a comment too.
    pub fn hash_line(&mut self, line: &str) {
        let is_name = tagged(line, "#N").is_some_and(|name| fill(&mut self.about.name, name));
        if is_name || tagged(line, "#O").is_some_and(|who| fill(&mut self.about.author, who)) {
            return;
        }
        let text = match line.as_bytes() {
            // The tag of `#CGlider`, but not the first letter of `#Conway`.
            [b'#', _, b'a'..=b'z', ..] => &line[1..],
            [b'#', b'C' | b'c' | b'D' | b'd', ..] => &line[2..],
            [b'#', b'N' | b'O'] | [b'#', b'N' | b'O', b' ', ..] => &line[2..],
            _ => line.strip_prefix('#').unwrap_or(line),
        };
        self.comment(text);
    }

    /// Takes the text of a comment, in a format that has `Name:` and `Author:` comments.
    pub fn labelled(&mut self, text: &str) {
        let About { name, author, .. } = &mut self.about;
        let is_field = [("Name:", name), ("Author:", author)]
            .into_iter()
            .any(|(label, field)| {
                strip_word(text.trim_start(), label).is_some_and(|value| fill(field, value))
            });
        if !is_field {
            self.comment(text);
        }
    }

    /// One space parts a comment from its tag; any more are its own.
    fn comment(&mut self, text: &str) {
        let text = text.strip_prefix(' ').unwrap_or(text);
        if text.is_empty() && self.about.comments.is_empty() {
            return;
        }
        self.comment_bytes = (self.comment_bytes).saturating_add(text.len() + size_of::<String>());
        if self.comment_bytes <= MAX_COMMENT_BYTES {
            self.about.comments.push(text.into());
        }
    }

    pub fn warn(&mut self, warning: String) {
        self.warnings.push(warning);
    }

    /// Warns of the first line that was skipped though it could have been cells or a rule.
    pub fn left_out(&mut self, line: &str) {
        if !std::mem::replace(&mut self.has_left_out, true) {
            let line = excerpt(line.trim());
            self.warn(format!("“{line}” was not read as part of the pattern."));
        }
    }

    pub fn finish(mut self) -> (About, Vec<String>) {
        while self.about.comments.pop_if(|last| last.is_empty()).is_some() {}
        if self.comment_bytes > MAX_COMMENT_BYTES {
            let limit = MAX_COMMENT_BYTES >> 20;
            self.warn(format!("Only the first {limit} MB of comments were kept."));
        }
        (self.about, self.warnings)
    }
}

/// Gives a field its value, unless it has one or the value is far too long for a name.
fn fill(field: &mut String, value: &str) -> bool {
    let fits = field.is_empty() && value.len() <= LONGEST_WRITTEN_COMMENT;
    if fits {
        *field = value.trim().into();
    }
    fits
}

/// Writes the name, the author, the comments and the labels, each line after the format's prefix
/// for it. `origin` is the top left of the pattern as it is written.
pub(super) fn write(
    sink: &mut Sink,
    about: &About,
    origin: Point,
    prefixes: [&str; 3],
) -> Result<(), WriteError> {
    let comments = script::comments_with_labels(about, origin);
    let [name, author, comment] = prefixes;
    let fields = [(name, &about.name), (author, &about.author)];
    let fields = fields.into_iter().filter(|(_, text)| !text.is_empty());
    for (prefix, text) in fields.chain(comments.iter().map(|text| (comment, text))) {
        if text.is_empty() {
            writeln!(sink, "{}", prefix.trim_end())?;
        }
        for mut rest in lines(text) {
            while !rest.is_empty() {
                let line;
                (line, rest) = rest.split_at(rest.floor_char_boundary(LONGEST_WRITTEN_COMMENT));
                writeln!(sink, "{prefix}{}", line.replace('\0', "\u{FFFD}"))?;
            }
        }
    }
    Ok(())
}
