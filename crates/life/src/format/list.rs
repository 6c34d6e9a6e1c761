//! Lists of coordinates, with one living cell on each line: `3 1`, `3,1` or `(3, 1)`.

use super::about::Notes;
use super::canvas::Canvas;
use super::choice::Answer;
use super::line::{Line, uncommented, words};
use super::picture::{self, Alphabet};
use super::reading::corner;
use super::rule_line::stated_rule;
use super::source::{Source, below, lines, offset, position};
use super::{Placement, ReadError, ReadFault, Sink, WriteError};
use crate::{Board, Pattern, Point};

const X_NAMES: [&str; 3] = ["x", "col", "column"];
const Y_NAMES: [&str; 2] = ["y", "row"];

/// The two numbers of a line that holds nothing else, in the order written.
fn pair(line: &Line) -> Result<Option<Point>, ReadFault> {
    let is_padded = |word: &str| word.len() > 1 && word.starts_with('0');
    let text = line.text.trim_end_matches([',', ';', ' ', '\t']);
    if line.shape.words != 2 || text.matches([',', ';']).count() > 1 || words(text).any(is_padded) {
        return Ok(None);
    }
    position(words(text))
}

/// For a heading such as `x,y` or `row,col`, whether it puts y first.
fn heading(line: &Line) -> Option<bool> {
    let names = words(line.text.trim().trim_matches(['#', '(', ')']));
    let names = Vec::from_iter(names.take(3).map(str::to_ascii_lowercase));
    match &names[..] {
        [x, y] if X_NAMES.contains(&&**x) && Y_NAMES.contains(&&**y) => Some(false),
        [y, x] if X_NAMES.contains(&&**x) && Y_NAMES.contains(&&**y) => Some(true),
        _ => None,
    }
}

/// How much a text looks like a list, and how much like a picture.
#[derive(Default)]
struct Count {
    pairs: usize,
    /// Lines that are neither pairs nor prose.
    others: usize,
    has_heading: bool,
    /// Whether a pair has something that no row of a picture has.
    has_sure_pair: bool,
    /// Whether a line that is no pair could be a row of a picture.
    has_row: bool,
}

impl Count {
    fn of(text: &str) -> Self {
        let mut count = Self::default();
        for line in uncommented(text).filter(|line| !line.is_blank()) {
            let is_binary = line.symbols.iter().all(|it| matches!(it, '0' | '1'));
            if pair(&line) != Ok(None) {
                let has_tens = line.shape.marks > 2
                    && (line.symbols.contains(&'0') || line.text.contains([',', ';']));
                count.pairs += 1;
                count.has_sure_pair |= !is_binary || has_tens || line.raw.contains('(');
            } else if count.pairs == 0 && heading(&line).is_some() {
                count.has_heading = true;
            } else if Alphabet::of(&line.symbols).is_some()
                || !line.text.contains(char::is_alphabetic)
            {
                let is_banner = count.pairs == 0 && (line.is_ruled() || line.text == "#");
                let is_number = line.shape.words == 1 && line.numbers().is_some();
                let is_count = count.pairs == 0 && is_number && (!is_binary || line.may_be_size());
                count.others += usize::from(!is_banner && !is_count);
                let is_size = count.pairs == 0 && line.may_be_size();
                count.has_row |= !is_banner
                    && !is_size
                    && line.symbols.len() <= 2
                    && (is_binary || line.shape.words == 2 || count.pairs > 0);
            }
        }
        count
    }
}

/// Whether the text is more like a list than a picture, which may have its size on a line as a pair.
pub(super) fn is_list(text: &str) -> bool {
    let count = Count::of(text);
    let outnumbers = count.pairs > count.others && (count.has_sure_pair || !count.has_row);
    outnumbers || count.pairs > 0 && count.has_heading
}

/// Whether any line of the text is a pair.
pub(super) fn has_pair(text: &str) -> bool {
    Count::of(text).pairs > 0
}

/// Whether the user says that two columns of zeros and ones are a picture.
pub(super) fn is_picture(source: &Source, place: &str) -> Result<bool, ReadError> {
    let answers = [
        (Answer::Picture, "a picture, with a row on each line"),
        (Answer::List, "a list, with a cell's x and y on each line"),
    ];
    let doubt = "two columns of 0 and 1 could be a picture or a list of coordinates";
    Ok(source.ask(place, doubt, &answers)? == Answer::Picture)
}

pub(super) fn read(
    source: &mut Source,
    notes: &mut Notes,
    text: &str,
) -> Result<Pattern, ReadError> {
    let first = uncommented(text).find(|line| pair(line) != Ok(None));
    let first = first.ok_or(ReadFault::NoPattern)?;
    let (top, rest) = text.split_at(offset(text, first.raw));
    let rest = below(rest, first.raw);
    let (whole, later) = (Count::of(text), Count::of(rest));
    // In a picture of `0` and `#` only some rows look like pairs, so its height may count the rest.
    let heights = [later.pairs, later.pairs + later.others];
    let is_sized = first.numbers().is_some_and(|it| {
        later.pairs > 0 && it.contains(&2) && it.iter().any(|it| heights.contains(it))
    });
    let is_binary = !whole.has_sure_pair || is_sized && !later.has_sure_pair;
    if is_binary
        && !whole.has_heading
        && let Some(alphabet) = picture::find_alphabet(text)
        && is_picture(source, first.raw)?
    {
        return picture::read(source, notes, text, alphabet);
    }
    let is_y_first = uncommented(top).filter_map(|it| heading(&it)).last() == Some(true);
    let skips_first = !whole.has_heading && is_size(source, &first, rest)?;
    let mut canvas = Canvas::new();
    let (mut has_begun, mut text_below) = (false, None);
    for raw in lines(text).filter(|raw| stated_rule(raw).is_none()) {
        source.reached(raw);
        let line = Line::new(raw);
        if let Some(comment) = raw.trim().strip_prefix('!') {
            notes.labelled(comment);
        } else if let Some(cell) = pair(&line).map_err(|fault| source.error(raw, fault))? {
            if let Some(between) = text_below {
                return Err(not_a_cell(source, between));
            } else if has_begun || !skips_first {
                let cell = if is_y_first {
                    Point::new(cell.y, cell.x)
                } else {
                    cell
                };
                (canvas.paint(cell, 1, 1)).map_err(|fault| source.error(raw, fault))?;
            }
            has_begun = true;
        } else if line.is_blank() || !has_begun && heading(&line).is_some() {
        } else if line.starts_with_hash() {
            notes.hash_line(raw.trim());
        } else if let (false, Some(&[number])) = (has_begun, line.numbers().as_deref()) {
            if number != whole.pairs {
                notes.left_out(raw);
            }
        } else if is_prose(&line) {
            text_below = text_below.or(has_begun.then_some(raw));
        } else {
            return Err(not_a_cell(source, raw));
        }
    }
    notes.placement = Placement::CountedFrom(Point::ORIGIN);
    Ok(canvas.into_pattern())
}

/// Whether the first pair is the size of the board. It may be if every cell lies within it.
fn is_size(source: &Source, first: &Line, rest: &str) -> Result<bool, ReadError> {
    let Ok(Some(size)) = pair(first) else {
        return Ok(false);
    };
    let cells = || uncommented(rest).filter_map(|line| pair(&line).ok()?);
    let is_within = |cell: Point| (0..size.x).contains(&cell.x) && (0..size.y).contains(&cell.y);
    if cells().nth(1).is_none() || !cells().all(is_within) {
        return Ok(false);
    }
    let answers = [
        (Answer::EdgesAreText, "the first pair is the size"),
        (Answer::EdgesAreCells, "the first pair is a cell"),
    ];
    let doubt = "this pair could be a cell, or the size of the board";
    Ok(source.ask(first.raw, doubt, &answers)? == Answer::EdgesAreText)
}

/// Whether a line is a title or a banner: not a mistyped pair, a pair among words, or the heading of
/// a table of something else.
fn is_prose(line: &Line) -> bool {
    let text = line.text.trim();
    let is_number = |word: &str| word.parse::<f64>().is_ok_and(f64::is_finite);
    let starts_with_pair = words(text).take(2).filter(|word| is_number(word)).count() == 2;
    let has_pair = (text.split(['(', '[']).skip(1))
        .any(|rest| words(rest).next().is_some_and(is_number) && rest.contains(','));
    let is_parted = text.trim_start_matches(';').contains([',', ';', '\t']);
    let is_table = line.shape.words == 2 && is_parted && !text.contains(", ");
    let is_setting = line.shape.words == 1 && text.matches('=').count() == 1;
    let has_word =
        (text.split(|it: char| !it.is_alphabetic())).any(|run| run.chars().nth(1).is_some());
    line.is_ruled() || is_setting || has_word && !starts_with_pair && !has_pair && !is_table
}

fn not_a_cell(source: &Source, line: &str) -> ReadError {
    let expected = "a cell such as “4 7”, the heading “x,y”, or a comment that starts with “#”";
    source.error(line, ReadFault::malformed(expected, line.trim()))
}

/// Writes `x y` for each cell, counted from `origin`.
pub(super) fn write_cells(
    sink: &mut Sink,
    pattern: &Pattern,
    origin: Point,
) -> Result<(), WriteError> {
    pattern.cells().try_for_each(|(cell, state)| {
        sink.check_two_states(state)?;
        let Point { x, y } = cell - origin;
        writeln!(sink, "{x} {y}")
    })
}

pub(super) fn write(sink: &mut Sink, board: &Board) -> Result<(), WriteError> {
    write_cells(sink, &board.pattern, corner(board.rule.grid()))
}
