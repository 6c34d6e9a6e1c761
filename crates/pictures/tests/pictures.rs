use std::collections::BTreeSet;
use std::io::Cursor;

use life::geometry::View;
use life::{Board, Pattern, Point, Rect};
use pictures::{EdgeColours, Kind, Labels, PictureError, Plate, Scene, Subject, make};

fn scene(side: u32, pitch: u32, grid_lines: Option<[u8; 3]>) -> Scene {
    let view = View {
        top_left: Point::ORIGIN,
        columns: side,
        rows: side,
        scale: 0,
    };
    Scene {
        view,
        pitch,
        colours: (0..=255).map(|sample| [sample; 3]).collect(),
        grid_lines,
        labels: Labels::default(),
        edge: Some(EdgeColours {
            line: [200; 3],
            outside: [100; 3],
        }),
    }
}

fn board(cells: &str, rule: &str) -> Board {
    Board {
        pattern: Pattern::from_picture(cells),
        rule: rule.parse().unwrap(),
        generation: 0,
    }
}

fn file(subject: impl Into<Subject>, scene: &Scene, kind: Kind) -> Result<Vec<u8>, PictureError> {
    make(subject, scene, kind, &|| 0.0, &mut |_| {})
}

fn picture(cells: &str, scene: &Scene, kind: Kind) -> Result<Vec<u8>, PictureError> {
    file(board(cells, "B3/S23"), scene, kind)
}

fn gif(frames: u32, step: u64, frames_a_second: u32) -> Kind {
    Kind::Gif(pictures::Span {
        frames,
        step,
        frames_a_second,
    })
}

/// What a viewer shows after each frame of a GIF of 3×3 pixels.
fn played(file: &[u8]) -> Vec<String> {
    let decoder = gif::DecodeOptions::new().read_info(file).unwrap();
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    let mut screen = [0; 9];
    let show = |frame: gif::Frame| {
        assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
        for (shown, &pixel) in screen.iter_mut().zip(&*frame.buffer) {
            if frame.transparent != Some(pixel) {
                *shown = pixel;
            }
        }
        drawn(&screen, 3)
    };
    Vec::from_iter(decoder.into_iter().map(Result::unwrap).map(show))
}

fn drawn(pixels: &[u8], width: usize) -> String {
    let mark = |pixel: &u8| [".", "O"].get(usize::from(*pixel)).copied().unwrap_or("+");
    pixels
        .chunks(width)
        .map(|row| row.iter().map(mark).collect::<String>())
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn a_png_has_a_square_for_each_cell_between_grid_lines() {
    let file = picture("O. ..", &scene(2, 3, Some([9; 3])), Kind::Png).unwrap();
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut pixels = [0; 49];
    reader.next_frame(&mut pixels).unwrap();
    assert_eq!(
        drawn(&pixels, 7),
        "+++++++ +OO+..+ +OO+..+ +++++++ +..+..+ +..+..+ +++++++"
    );
}

#[test]
fn under_a_hexagonal_rule_a_cell_touches_six_neighbours_in_its_picture() {
    let (side, pitch) = (5, 12);
    // Each neighbour has a state of its own, and the middle one has state 5.
    let cells = Rect::new(Point::new(1, 1), 3, 3).points().zip(1..);
    let board = Board {
        pattern: cells.collect(),
        ..board("", "/2/10H")
    };
    let png = file(board.clone(), &scene(side, pitch, None), Kind::Png).unwrap();
    let mut pixels = [0; 3600];
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    reader.next_frame(&mut pixels).unwrap();

    let own = (0..3600).filter(|&at| pixels[at] == 5);
    let touched = BTreeSet::from_iter(
        own.flat_map(|at| [at - 60, at - 1, at + 1, at + 60].map(|it| pixels[it])),
    );
    assert_eq!(Vec::from_iter(touched), [1, 2, 4, 5, 6, 8, 9]);
    assert_eq!([18, 30, 42].map(|x| pixels[30 * 60 + x]), [4, 5, 6]);

    let svg = file(board, &scene(side, pitch, None), Kind::Svg).unwrap();
    assert!(
        String::from_utf8(svg)
            .unwrap()
            .contains("matrix(1 0 -.5 0.866")
    );
}

#[test]
fn a_label_lies_over_its_cell_in_every_kind_of_picture() {
    let (paper, ink) = ([1, 2, 3], [250, 0, 0]);
    let plate = |cell| Plate {
        cell,
        lines: vec!["<&>".into()],
        width: 10,
        coverage: [0, 255].repeat(5 * 24),
    };
    let plates = vec![plate(Point::new(1, 1)), plate(Point::new(3, 0))];
    let labels = Labels { plates, paper, ink };
    let scene = Scene {
        labels,
        ..scene(3, 20, None)
    };

    let png = picture("O", &scene, Kind::Png).unwrap();
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut pixels = [0; 3600];
    reader.next_frame(&mut pixels).unwrap();
    let palette = reader.info().palette.as_ref().unwrap().as_chunks::<3>().0;
    let colours = [24, 30, 31, 35, 55].map(|x| palette[usize::from(pixels[20 * 60 + x])]);
    assert_eq!(colours, [[0; 3], ink, paper, [0; 3], [0; 3]]);

    let gif = picture("O", &scene, gif(1, 1, 10)).unwrap();
    let mut decoder = gif::DecodeOptions::new().read_info(&*gif).unwrap();
    assert_eq!(*decoder.read_next_frame().unwrap().unwrap().buffer, pixels);

    let svg = String::from_utf8(picture("O", &scene, Kind::Svg).unwrap()).unwrap();
    assert_eq!(svg.matches("<text").count(), 1);
    assert!(svg.contains(r##"<text x="30" y="35" fill="#fa0000">&lt;&amp;&gt;</text>"##));
}

#[test]
fn an_svg_has_a_rectangle_for_each_run() {
    let file =
        String::from_utf8(picture("OO. ..O", &scene(3, 10, None), Kind::Svg).unwrap()).unwrap();
    assert!(
        file.contains(r##"<path fill="#010101" d="M0 0h2v1h-2zM2 1h1v1h-1z"/>"##),
        "{file}"
    );
}

#[test]
fn a_gif_loops_over_its_generations_and_ends_when_life_does() {
    let frames = |cells| played(&picture(cells, &scene(3, 1, None), gif(3, 3, 10)).unwrap());
    assert_eq!(
        frames("... OOO"),
        ["... OOO ...", ".O. .O. .O.", "... OOO ..."]
    );
    assert_eq!(frames("O"), ["O.. ... ...", "... ... ..."]);
}

#[test]
fn a_gif_plays_at_the_rate_that_was_asked_for() {
    for rate in 1..=50 {
        let file = picture("OO OO", &scene(3, 1, None), gif(rate, 1, rate)).unwrap();
        let frames = gif::DecodeOptions::new().read_info(&file[..]).unwrap();
        let delays = Vec::from_iter(frames.into_iter().map(|frame| frame.unwrap().delay));
        assert_eq!(delays.iter().sum::<u16>(), 100, "{rate}");
        assert!(delays.iter().all(|&delay| delay >= 2), "{rate}");
    }
}

#[test]
fn a_gif_replays_the_edits_of_its_timeline() {
    let edit = Board {
        generation: 3,
        ..board("... OOO", "B3/S23")
    };
    let subject = Subject {
        edits: vec![edit],
        ..board("OO OO", "B3/S23").into()
    };
    assert_eq!(
        played(&file(subject, &scene(3, 1, None), gif(3, 2, 10)).unwrap()),
        ["OO. OO. ...", "OO. OO. ...", ".O. .O. .O."]
    );
}

#[test]
fn a_gif_keeps_to_its_memory() {
    let pattern = Pattern::random(Rect::new(Point::ORIGIN, 300, 300), 0.4, 1);
    let subject = Subject {
        memory: 1000,
        ..Board {
            pattern,
            ..Board::default()
        }
        .into()
    };
    let made = file(subject, &scene(3, 1, None), gif(2, 10, 10));
    assert!(matches!(made, Err(PictureError::Limit(_))));
}

#[test]
fn a_picture_shows_the_walls_of_its_grid() {
    let walled = board("O", "B3/S23:P4,4");
    let png = file(walled.clone(), &scene(5, 1, None), Kind::Png).unwrap();
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut pixels = [0; 25];
    reader.next_frame(&mut pixels).unwrap();
    let palette = reader.info().palette.as_ref().unwrap();
    let greys = pixels.map(|index| palette[3 * usize::from(index)]);
    assert_eq!(greys[..5], [1, 0, 200, 200, 100]);
    assert_eq!(
        [greys[5], greys[10], greys[15], greys[20]],
        [0, 200, 200, 100]
    );

    let svg =
        |board| String::from_utf8(file(board, &scene(5, 10, None), Kind::Svg).unwrap()).unwrap();
    assert!(svg(walled).contains(r##"stroke="#c8c8c8" stroke-width="2" d="M-20 -20H20V20H-20z""##));
    assert!(svg(board("O", "B3/S23:T4,4")).contains("stroke-dasharray"));
}

#[test]
fn a_picture_past_the_limit_is_refused() {
    assert!(matches!(
        picture("O", &scene(4097, 1, None), Kind::Png),
        Err(PictureError::TooLarge)
    ));
}
