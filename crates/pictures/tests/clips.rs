use life::{Board, Pattern, Point, Rect};
use pictures::{Clip, Container, Frames, Scene, Shape, Span};

const SHAPES: [Shape; 3] = [Shape::Wide, Shape::Square, Shape::Tall];

/// Each frame's pixels, which are 0 where the board is empty.
fn frames(board: Board, area: Rect, shape: Shape, frames: u32) -> Vec<Vec<u8>> {
    let (view, pitch) = shape.around(area);
    let scene = Scene {
        labels: Default::default(),
        view,
        pitch,
        colours: (0..=255).map(|sample| [sample; 3]).collect(),
        grid_lines: None,
        edge: None,
    };
    let clip = Clip {
        span: Span {
            frames,
            step: 1,
            frames_a_second: 10,
        },
        shape,
        container: Container::WebM,
    };
    let mut frames = Frames::new(board.into(), &scene, clip).unwrap();
    std::iter::from_fn(|| frames.next(&|| 0.0).unwrap()).collect()
}

#[test]
fn a_frame_of_any_shape_holds_the_corners_of_any_area_about_its_middle() {
    let sizes = [
        (1, 1),
        (7, 300),
        (1280, 720),
        (1281, 3),
        (1 << 100, 1 << 99),
    ];
    for (shape, (width, height)) in SHAPES
        .into_iter()
        .flat_map(|it| sizes.map(|size| (it, size)))
    {
        let area = Rect::new(Point::new(-3, 5), width, height);
        let corners = [area.top_left(), Point::new(area.right - 1, area.bottom - 1)];
        let board = Board {
            pattern: corners.map(|cell| (cell, 1)).into_iter().collect(),
            ..Board::default()
        };
        let (frame, (columns, rows)) = (&frames(board, area, shape, 1)[0], shape.size());
        assert_eq!(frame.len(), (columns * rows) as usize);
        // Samples of many cells follow the pattern's own tree, which can shift them by one.
        let (view, pitch) = shape.around(area);
        let shift = if view.scale > 0 { pitch } else { 0 };
        let first = frame.iter().position(|&it| it > 0).unwrap() as u32;
        let last = frame.iter().rev().position(|&it| it > 0).unwrap() as u32;
        for (first, last) in [
            (first % columns, last % columns),
            (first / columns, last / columns),
        ] {
            assert!(
                first.abs_diff(last) <= 1 + 2 * shift,
                "{shape:?} of {width}×{height}"
            );
        }
    }
}

#[test]
fn a_clip_ends_with_life() {
    let board = Board {
        pattern: Pattern::from_picture("O.. .O. ..O"),
        rule: "R1,C2,S2-3,B3".parse().unwrap(),
        generation: 0,
    };
    let frames = frames(board, Rect::new(Point::ORIGIN, 8, 8), Shape::Square, 9);
    let cells = |frame: &Vec<u8>| frame.iter().filter(|&&it| it > 0).count() / (120 * 120);
    assert_eq!(Vec::from_iter(frames.iter().map(cells)), [3, 1, 0]);
}

#[test]
fn a_shape_is_cut_from_the_middle_of_a_view() {
    let view = Rect::new(Point::ORIGIN, 64, 32);
    assert_eq!(
        Shape::Square.within(view),
        Rect::new(Point::new(16, 0), 32, 32)
    );
    assert_eq!(
        Shape::Tall.within(view),
        Rect::new(Point::new(23, 0), 18, 32)
    );
}
