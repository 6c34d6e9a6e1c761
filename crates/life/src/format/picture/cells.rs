//! From a picture's rows to its cells.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::block::Block;
use super::margin::not_a_row;
use crate::format::canvas::Canvas;
use crate::format::choice::Answer;
use crate::format::line::{Line, is_separator, uncommented};
use crate::format::source::{Source, below, offset};
use crate::format::{ReadError, ReadFault};
use crate::{Pattern, Point, Rect};

/// What makes one cell of a row.
enum CellLayout {
    /// A field of CSV. An empty one is dead.
    Fields(Box<csv_core::Reader>),
    /// A mark, whatever lies between the marks.
    Marks,
    /// A character, or every second one. A blank is dead.
    Columns { step: usize },
}

/// The cells and their frame. `text` is all the text round the block.
pub(super) fn read(
    source: &mut Source,
    text: &str,
    block: &Block,
) -> Result<(Pattern, Rect), ReadError> {
    let dead = dead_symbol(source, text, block)?;
    let mut layout = CellLayout::of(source, block, dead)?;
    let skips_blank_lines = is_double_spaced(source, block)?;
    let rows = if dead.is_none() {
        with_blank_rows(text, block)
    } else {
        block.text
    };
    let (mut canvas, mut cells) = (Canvas::new(), Vec::new());
    let (mut left, mut right, mut y) = (usize::MAX, 0, 0);
    for line in uncommented(rows) {
        source.reached(line.raw);
        if line.is_blank() && skips_blank_lines || !line.is_blank() && !block.alphabet.is_row(&line)
        {
            continue;
        }
        cells.clear();
        (layout.split(&line, &mut cells)).ok_or_else(|| not_a_row(source, line.raw, block))?;
        // Where dead cells can be seen, empty fields beside the picture are not part of it.
        let is_drawn = |cell: &Option<char>| cell.is_some() || dead.is_none();
        left = left.min(cells.iter().position(is_drawn).unwrap_or(left));
        right = right.max(cells.iter().rposition(is_drawn).map_or(0, |last| last + 1));
        let living = cells.iter().map(|&cell| cell.is_some() && cell != dead);
        (canvas.row(Point::new(0, y), living)).map_err(|fault| source.error(line.raw, fault))?;
        y += 1;
    }
    let frame = Rect::new(Point::new(left as i128, 0), (right - left) as i128, y);
    Ok((canvas.into_pattern(), frame))
}

fn rows<'a>(block: &Block<'a>) -> impl Iterator<Item = Line<'a>> {
    uncommented(block.text).filter(|line| block.alphabet.is_row(line))
}

fn dead_symbol(source: &Source, text: &str, block: &Block) -> Result<Option<char>, ReadError> {
    let survey = &block.survey;
    let has_gaps = survey.has_separated_marks && survey.has_adjacent_marks;
    let has_blanks = match block.alphabet.is_on_blanks() {
        true => !survey.is_solid(),
        false => has_gaps || survey.indent.get().is_none(),
    };
    // A solid block of zeros may be an empty board that is indented, or lie on blanks itself.
    let may_lie_on_blanks = || {
        let has_wide_gap = ["  ", ",,", ";;", "\t\t", " ,", " ;", " \t"]
            .iter()
            .any(|gap| block.text.contains(gap));
        has_wide_gap
            || survey.indent.get() != Some(0)
            || uncommented(with_blank_rows(text, block)).count() > survey.rows
    };
    if survey.symbols == ['0'] && !has_blanks && may_lie_on_blanks() {
        let answers = [
            (Answer::Living('0'), "“0” is living"),
            (Answer::Living('1'), "“0” is dead"),
        ];
        source.ask(
            block.text,
            "the zeros could be living or dead cells",
            &answers,
        )?;
    }
    block.alphabet.settle(source, block.text, has_blanks)
}

impl CellLayout {
    fn of(source: &Source, block: &Block, dead: Option<char>) -> Result<Self, ReadError> {
        let survey = &block.survey;
        let fields =
            |delimiter| Self::Fields(ReaderBuilder::new().delimiter(delimiter).build().into());
        let is_ragged = survey.shape.get().is_none();
        if let Some(delimiter) = survey.delimiter {
            return Ok(fields(delimiter));
        } else if dead.is_none() {
            return Ok(match survey.leading_tabs.get() {
                Some(Some(_)) => Self::Columns {
                    step: 1 + usize::from(is_spaced_out(source, block)?),
                },
                _ => fields(b'\t'),
            });
        }
        if is_ragged
            && !survey.has_adjacent_marks
            && survey.tabs.get().is_some()
            && survey.leading_tabs.get() == Some(None)
        {
            return Ok(fields(b'\t'));
        }
        // Digits in groups of uneven size are numbers, as in `1 10 0`, and not cells.
        let is_numbers = |row: &Line| row.shape.words > 1 && row.shape.marks > row.shape.words;
        if is_ragged
            && survey.symbols.iter().all(char::is_ascii_digit)
            && let Some(row) = rows(block).find(is_numbers)
        {
            let fault = ReadFault::malformed("one digit for each cell", row.raw.trim());
            return Err(source.error(row.raw, fault));
        }
        Ok(Self::Marks)
    }

    /// Adds the mark in each cell of the row to `cells`, or gives `None` if a field has several.
    fn split(&mut self, row: &Line, cells: &mut Vec<Option<char>>) -> Option<()> {
        match self {
            Self::Marks => cells.extend(row.marks().map(Some)),
            Self::Columns { step } => cells.extend(columns(row).step_by(*step)),
            Self::Fields(reader) => {
                reader.reset();
                let (mut input, mut field) = (row.text.as_bytes(), vec![0; row.text.len() + 1]);
                let mut filled = 0;
                loop {
                    let (result, read, written) = reader.read_field(input, &mut field[filled..]);
                    (input, filled) = (&input[read..], filled + written);
                    match result {
                        ReadFieldResult::End => break,
                        ReadFieldResult::Field { .. } => {
                            let text = str::from_utf8(&field[..filled]).ok()?;
                            let mut marks = text.chars().filter(|&it| !is_separator(it));
                            cells.push(marks.next());
                            if marks.next().is_some() {
                                return None;
                            }
                            filled = 0;
                        }
                        _ => {}
                    }
                }
            }
        }
        Some(())
    }
}

/// The mark in each column of a row on blanks. Tabs there are only an indent.
fn columns(row: &Line) -> impl Iterator<Item = Option<char>> {
    let characters = row.text.chars().filter(|&it| it != '\t');
    characters.map(|it| Some(it).filter(|&it| !is_separator(it)))
}

/// Whether a picture on blanks has a space after every cell. Only the user can tell that from one
/// whose every second column is empty.
fn is_spaced_out(source: &Source, block: &Block) -> Result<bool, ReadError> {
    let survey = &block.survey;
    let has_odd_column = |row: Line| columns(&row).skip(1).step_by(2).any(|it| it.is_some());
    let is_one_column = !survey.has_separated_marks && survey.indent.get().is_some();
    if is_one_column || rows(block).any(has_odd_column) {
        return Ok(false);
    }
    let doubt = "every second column is blank, so the blanks could be dead cells or only spacing";
    is_spacing(source, block, doubt)
}

/// Whether a blank line follows every row only because of how the file was written, as when a
/// program on Windows ends each line twice. That is in doubt if empty rows would look otherwise.
fn is_double_spaced(source: &Source, block: &Block) -> Result<bool, ReadError> {
    let survey = &block.survey;
    let spells_out_rows =
        survey.delimiter.is_some() || survey.has_dead_row || block.alphabet.dead() == Some('0');
    let is_alternate = |(index, line): (usize, Line)| line.raw.is_empty() == (index % 2 == 1);
    let has_doubled_ends = block.text.contains("\r\r\n");
    if !(spells_out_rows && survey.rows > 2 || has_doubled_ends)
        || !uncommented(block.text).enumerate().all(is_alternate)
    {
        return Ok(false);
    }
    let doubt = "every second line is blank, so those lines could be empty rows or only spacing";
    is_spacing(source, block, doubt)
}

fn is_spacing(source: &Source, block: &Block, doubt: &str) -> Result<bool, ReadError> {
    let answers = [
        (Answer::GapsAreSpacing, "the gaps are only spacing"),
        (Answer::GapsAreCells, "the gaps are dead cells"),
    ];
    Ok(source.ask(block.text, doubt, &answers)? == Answer::GapsAreSpacing)
}

/// The rows of a picture on blanks, with those above and below that are all blanks or empty fields.
fn with_blank_rows<'a>(text: &'a str, block: &Block<'a>) -> &'a str {
    let width = block.survey.length.get().unwrap_or(block.survey.reach);
    let is_row = |line: &Line| {
        let is_fields = line.text.contains([',', ';', '\t']);
        line.is_blank() && (is_fields || line.text.chars().count() >= width)
    };
    let (start, end) = (
        offset(text, block.text),
        offset(text, block.text) + block.text.len(),
    );
    let top = uncommented(&text[..start]).fold(None, |top, line| {
        is_row(&line).then(|| top.unwrap_or(offset(text, line.raw)))
    });
    let bottom = uncommented(below(text, block.text))
        .take_while(is_row)
        .last();
    &text[top.unwrap_or(start)..bottom.map_or(end, |line| offset(text, line.raw) + line.raw.len())]
}
