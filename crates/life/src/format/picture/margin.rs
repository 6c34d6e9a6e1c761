//! The lines of a picture's text that are not its rows. Each is a comment, a rule, a size, a banner
//! or prose. One that could be a mistyped row is refused.

use std::cell::LazyCell;

use super::alphabet::{Alphabet, is_plaintext};
use super::block::Block;
use crate::format::about::Notes;
use crate::format::line::{Line, is_separator, words};
use crate::format::rule_line::stated_rule;
use crate::format::source::{Source, above, lines, offset};
use crate::format::{ReadError, ReadFault};

#[derive(PartialEq, Eq)]
enum Verdict {
    Text,
    /// It is no row of this picture, but it does look like cells.
    Drawing,
    Mistyped,
}

pub(super) fn read(
    source: &Source,
    notes: &mut Notes,
    text: &str,
    block: &Block,
) -> Result<(), ReadError> {
    let span = |part: &str| offset(text, part)..offset(text, part) + part.len();
    let (rows, with_edges) = (span(block.text), span(block.with_edges));
    let banner = above(text, block.text).map(str::trim);
    // If more is left out than is read, the wrong lines were taken for the picture.
    let has_life = (block.survey.symbols.iter()).any(|&it| Some(it) != block.alphabet.dead());
    let mut allowance = if has_life { block.survey.rows } else { 0 };
    let has_hash_comments = LazyCell::new(|| lines(text).any(is_hash_comment));
    for raw in lines(text).filter(|raw| stated_rule(raw).is_none()) {
        if let Some(comment) = raw.trim().strip_prefix('!') {
            notes.labelled(comment);
            continue;
        }
        let (line, at) = (Line::new(raw), offset(text, raw));
        let is_row = block.alphabet.is_row(&line);
        if line.is_blank() || is_row && rows.contains(&at) {
            continue;
        }
        let has_title = || {
            above(text, raw)
                .is_some_and(|it| !it.trim_start().starts_with('!') && !it.trim().is_empty())
        };
        let is_empty_comment = line.text == "#" && *has_hash_comments;
        let verdict = match line.repeated_symbol() {
            _ if !is_empty_comment && may_be_the_other_symbol(&line, block) => Verdict::Mistyped,
            _ if line.starts_with_hash() && !is_mistyped_with_hash(&line, block) => {
                notes.hash_line(raw.trim());
                let is_drawn = line.symbols.len() <= 2 && block.survey.is_like(&line);
                if is_drawn && rows.contains(&at) {
                    Verdict::Drawing
                } else {
                    Verdict::Text
                }
            }
            _ if rows.contains(&at) || line.starts_with_hash() => Verdict::Mistyped,
            _ if at < rows.start && line.numbers().is_some_and(|it| block.has_size(&it)) => {
                Verdict::Text
            }
            Some(_) if at < rows.start => {
                let fits = line.shape.marks <= block.survey.most_marks;
                if fits && !has_title() {
                    Verdict::Drawing
                } else {
                    Verdict::Text
                }
            }
            _ if with_edges.contains(&at) => Verdict::Text,
            Some(symbol) if "-=_~".contains(symbol) || banner == Some(raw.trim()) => Verdict::Text,
            Some(_) if block.survey.is_like(&line) => Verdict::Mistyped,
            _ => judge(&line, block),
        };
        match verdict {
            Verdict::Text => {}
            Verdict::Drawing if allowance > 0 || line.numbers().is_some() => {
                allowance = allowance.saturating_sub(1);
                notes.left_out(raw);
            }
            _ => return Err(not_a_row(source, raw, block)),
        }
    }
    Ok(())
}

pub(super) fn not_a_row(source: &Source, line: &str, block: &Block) -> ReadError {
    let symbols = block
        .survey
        .symbols
        .iter()
        .map(|symbol| format!("“{symbol}”"));
    let symbols = Vec::from_iter(symbols).join(" and ");
    let expected = format!("a row of {symbols}, or a comment that starts with “!”");
    source.error(line, ReadFault::malformed(&expected, line.trim()))
}

fn is_hash_comment(line: &str) -> bool {
    line.starts_with('#') && line.contains(char::is_alphabetic)
}

/// Whether the rows show only one kind of cell, and this line could be a row of the other kind.
fn may_be_the_other_symbol(line: &Line, block: &Block) -> bool {
    let is_banner = line.is_ruled() && line.shape.words == 1 && line.shape.marks > 2;
    let is_size = line.numbers().is_some_and(|it| it.iter().any(|&it| it > 1));
    let ([own], [other]) = (&block.survey.symbols[..], &line.symbols[..]) else {
        return false;
    };
    own != other && !is_banner && !is_size
}

/// Whether a line that starts with `#` was meant for a row rather than a comment.
fn is_mistyped_with_hash(line: &Line, block: &Block) -> bool {
    let is_cell = |it: &char| block.alphabet.has(*it);
    if line.symbols[..] == ['#'] {
        false
    } else if block.alphabet.has('#') {
        !has_word(line, block.alphabet) && judge(line, block) == Verdict::Mistyped
    } else {
        block.survey.is_like(line) && line.symbols.iter().all(|it| *it == '#' || is_cell(it))
    }
}

/// What a line above or below the rows is.
fn judge(line: &Line, block: &Block) -> Verdict {
    let (alphabet, survey) = (block.alphabet, &block.survey);
    if has_word(line, alphabet) {
        return if holds_row(line, block) {
            Verdict::Mistyped
        } else {
            Verdict::Text
        };
    }
    let shares_symbol = line.symbols.iter().any(|it| survey.symbols.contains(it));
    // A picture on blanks has no sure size to compare a size with.
    if alphabet.is_on_blanks() && line.numbers().is_some() && !shares_symbol {
        return Verdict::Text;
    }
    if line.may_be_size() && line.shape.words > 1 && !survey.is_like(line) {
        return Verdict::Drawing;
    }
    let is_plain = survey.symbols.iter().all(|&it| is_plaintext(it));
    let is_cell = |it: &char| alphabet.has(*it) || is_plain && is_plaintext(*it);
    let is_mostly_cells = 2 * line.marks().filter(is_cell).count() > line.shape.marks;
    let has_letters = (line.symbols.iter()).any(|it| it.is_alphanumeric() && !is_cell(it));
    let is_numeric = line.symbols.iter().all(char::is_ascii_digit);
    let is_drawn = Alphabet::of(&line.symbols).is_some() && line.shape.marks > 2;
    if is_mostly_cells
        || survey.is_like(line) && (shares_symbol || is_numeric)
        || alphabet.is_on_blanks() && shares_symbol && (!has_letters || is_drawn)
    {
        Verdict::Mistyped
    } else if is_drawn || is_numeric {
        Verdict::Drawing
    } else {
        Verdict::Text
    }
}

/// Whether the line has three letters running, in two or more symbols that the picture lacks.
fn has_word(line: &Line, alphabet: Alphabet) -> bool {
    let mut runs = line.text.split(|it: char| !it.is_alphabetic());
    runs.any(|run| {
        let mut foreign = run.chars().filter(|&it| !alphabet.has(it));
        let first = foreign.next();
        run.chars().nth(2).is_some()
            && !run.chars().all(is_plaintext)
            && foreign.any(|it| Some(it) != first)
    })
}

/// Whether a whole row stands among the words, as in `grid = [[0, 1, 0],` or `.O. the top`.
fn holds_row(line: &Line, block: &Block) -> bool {
    let text = line.text.trim();
    let first = words(text).next();
    // This is a title between ornaments, such as `--- Step 1 ---`.
    if first == words(text).last() && first.is_some_and(|word| Line::new(word).is_ruled()) {
        return false;
    }
    let width = block
        .survey
        .shape
        .get()
        .map_or(3, |shape| shape.marks.max(2));
    let is_in_row = |it: char| block.alphabet.has(it) || is_separator(it);
    text.split(|it| !is_in_row(it)).any(|run| {
        let (before, after) = text.split_at(offset(text, run));
        // The ends of the run may belong to the words beside it.
        let mut cells = run;
        if before.ends_with(char::is_alphanumeric) {
            cells = cells.trim_start_matches(|it| !is_separator(it));
        }
        if after[run.len()..].starts_with(char::is_alphanumeric) {
            cells = cells.trim_end_matches(|it| !is_separator(it));
        }
        let cells = Line::new(cells);
        let is_number = !before.is_empty()
            && cells.numbers().is_some()
            && (cells.may_be_size() || cells.shape.words < 3);
        cells.shape.marks >= width && !cells.is_ruled() && !is_number
    })
}
