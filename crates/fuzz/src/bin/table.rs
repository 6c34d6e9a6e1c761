#![no_main]

use life::format::{Icons, Tables};
use life::{Document, Grid, Pattern, Point, Rect, next_generation};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The seeds are patterns, with their tables at the end.
    let start = bytes.windows(5).position(|it| it == b"@RULE");
    let rule = match Tables::read(&bytes[start.unwrap_or(0)..]) {
        Ok(rule) => rule.with_grid(Grid::torus(8, 8).unwrap()),
        Err(error) => return assert!(!error.to_string().contains(char::is_control)),
    };
    let tree = rule.tree().unwrap();
    if let Some(icons) = Icons::of(tree) {
        assert_eq!(icons.pixels((rule.states() - 1) as u8, 9).len(), 81);
    }
    let mut document = Document::default();
    let states = bytes
        .iter()
        .cycle()
        .map(|&byte| (u16::from(byte) % rule.states()) as u8);
    document.board.pattern = Pattern::from_iter(rule.grid().area().points().zip(states));
    document.board.rule = rule.clone();
    fuzz::check(&document);

    let (now, next) = (&document.board, next_generation(&document.board));
    let middle = Rect::new(Point::ORIGIN, 1, 1);
    let block = Vec::from_iter(middle.grown(1).points().map(|it| now.pattern.state(it)));
    let expected = tree.next_state(block.try_into().unwrap());
    assert_eq!(next.pattern.state(middle.top_left()), expected);
});
