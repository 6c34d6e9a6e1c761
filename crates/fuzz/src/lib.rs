//! What must hold of any board that a reader lets in.

use life::format::{self, Format};
use life::geometry::View;
use life::{Document, next_generation};

/// It is sound, can be drawn and stepped, and comes back the same from a file.
pub fn check(document: &Document) {
    let board = &document.board;
    assert!(board.is_sound());
    board.pattern.draw(View::of(
        board.pattern.bounds().unwrap_or(life::Rect::PLANE),
        32,
    ));
    if board.pattern.root().weight() > 2000.0 {
        return;
    }
    // Finding the circuit of each new rule would take nearly all the time.
    if board.rule.with_grid(life::Grid::default()) == life::Rule::default() {
        next_generation(board);
    }
    for format in [Format::Rle, Format::Macrocell] {
        if let Ok(text) = format::write(document, format) {
            let read = format::read(text.as_bytes(), &mut |_| {});
            assert_eq!(
                read.map(|reading| reading.document.board).as_ref(),
                Ok(board),
                "{text}"
            );
        }
    }
}
