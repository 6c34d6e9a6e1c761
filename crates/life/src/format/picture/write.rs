//! Writing pictures: plaintext, and rows of `0` and `1`.

use crate::format::rule_line::stated_rule;
use crate::format::source::lines;
use crate::format::{MAX_TEXT_BYTES, Sink, WriteError, about};
use crate::{About, Board, Document, Point, Rect};

/// Golly breaks longer rows in two.
const WIDEST: i128 = 19_999;

pub(in crate::format) fn write_plaintext(
    sink: &mut Sink,
    document: &Document,
) -> Result<(), WriteError> {
    let board = &document.board;
    let framed = grid_frame(board);
    let frame = (framed.or(board.pattern.bounds())).ok_or(WriteError::Empty)?;
    if frame.width() > WIDEST {
        return Err(WriteError::TooWide);
    }
    // Golly knows the format by a comment on the first line.
    if document.about.name.is_empty() {
        sink.push("!Name:\n")?;
    }
    let comments = document
        .about
        .comments
        .iter()
        .map(|it| with_rules_quoted(it))
        .collect();
    let about = About {
        comments,
        ..document.about.clone()
    };
    about::write(
        sink,
        &about,
        frame.top_left(),
        ["!Name: ", "!Author: ", "! "],
    )?;
    write_rows(sink, board, frame, [".", "O"], framed.is_some())
}

pub(in crate::format) fn write_bits(sink: &mut Sink, board: &Board) -> Result<(), WriteError> {
    let frame = grid_frame(board).or(board.pattern.bounds());
    write_rows(
        sink,
        board,
        frame.unwrap_or(Rect::new(Point::ORIGIN, 1, 1)),
        ["0", "1"],
        true,
    )
}

/// The comment, with quotes round any line that a reader would take for the board's rule.
fn with_rules_quoted(comment: &str) -> String {
    let quoted = lines(comment).map(|line| match stated_rule(line) {
        Some(_) => format!("“{line}”"),
        None => line.into(),
    });
    Vec::from_iter(quoted).join("\n")
}

/// A bounded grid, unless it is too large to draw. Along an infinite side it ends with the cells.
fn grid_frame(board: &Board) -> Option<Rect> {
    let grid = board.rule.grid();
    let cells = board
        .pattern
        .bounds()
        .unwrap_or(Rect::new(Point::ORIGIN, 1, 1));
    let across = grid.width().map_or(cells, |_| grid.area());
    let down = grid.height().map_or(cells, |_| grid.area());
    let frame = Rect::new(
        Point::new(across.left, down.top),
        across.width(),
        down.height(),
    );
    let fits =
        frame.width() <= WIDEST && frame.height() <= MAX_TEXT_BYTES as i128 / 2 / frame.width();
    (grid.is_bounded() && fits).then_some(frame)
}

/// Unless the rows are padded to the frame, each ends with its last living cell.
fn write_rows(
    sink: &mut Sink,
    board: &Board,
    frame: Rect,
    [dead, living]: [&str; 2],
    is_padded: bool,
) -> Result<(), WriteError> {
    let shortest = if is_padded { frame.width() } else { 1 };
    sink.check_room((shortest + 1).saturating_mul(frame.height()))?;
    let mut next = frame.top_left();
    let go_down = |sink: &mut Sink, next: &mut Point, y| {
        while next.y < y {
            sink.repeat(dead, (frame.left + shortest - next.x).max(0))?;
            sink.push("\n")?;
            *next = Point::new(frame.left, next.y + 1);
        }
        Ok(())
    };
    for run in board.pattern.runs() {
        sink.check_two_states(run.state)?;
        go_down(sink, &mut next, run.start.y)?;
        sink.repeat(dead, run.start.x - next.x)?;
        sink.repeat(living, run.length.into())?;
        next.x = run.start.x + i128::from(run.length);
    }
    go_down(sink, &mut next, frame.bottom)
}
