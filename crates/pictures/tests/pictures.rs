use std::io::Cursor;

use life::geometry::View;
use life::{Board, Pattern, Point};
use pictures::{Kind, PictureError, Scene, make};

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
    }
}

fn picture(cells: &str, scene: &Scene, kind: Kind) -> Result<Vec<u8>, PictureError> {
    let board = Board {
        pattern: Pattern::from_picture(cells),
        ..Board::default()
    };
    make(board, scene, kind, &|| 0.0, &mut |_| {})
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
    let frames = |cells| {
        let file = picture(
            cells,
            &scene(3, 1, None),
            Kind::Gif {
                frames: 3,
                step: 3,
                frames_a_second: 10,
            },
        )
        .unwrap();
        let decoder = gif::DecodeOptions::new().read_info(&file[..]).unwrap();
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
        decoder
            .into_iter()
            .map(Result::unwrap)
            .map(show)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        frames("... OOO"),
        ["... OOO ...", ".O. .O. .O.", "... OOO ..."]
    );
    assert_eq!(frames("O"), ["O.. ... ...", "... ... ..."]);
}

#[test]
fn a_picture_past_the_limit_is_refused() {
    assert!(matches!(
        picture("O", &scene(4097, 1, None), Kind::Png),
        Err(PictureError::TooLarge)
    ));
}
