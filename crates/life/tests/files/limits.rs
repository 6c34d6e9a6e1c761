//! Each limit, from both sides.

use life::format::{self, Format, MAX_TEXT_BYTES, WriteError};
use life::{Pattern, Point, Rect};
use num_bigint::BigUint;

use crate::{board, gzip, read, refusal};

/// A macrocell file in which every node is four of the one before.
fn tiled(leaf: &str, levels: u32) -> String {
    let nodes = (4..=levels).map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3));
    format!("[M2]\n{leaf}\n{}", nodes.collect::<String>())
}

#[test]
fn gzip_unpacks_up_to_the_limit_and_no_further() {
    const MB: usize = 1 << 20;
    let pattern = "x = 1, y = 1\no!";
    let mut packed = gzip(" ".repeat(MB)).repeat(MAX_TEXT_BYTES / MB - 1);
    packed.extend(gzip(" ".repeat(MB - pattern.len()) + pattern));
    assert_eq!(board(&packed).pattern, Pattern::from_picture("O"));
    packed.extend(gzip("\n"));
    assert!(refusal(packed).contains("256 MB"));
}

#[test]
fn runs_add_up_to_300_million_cells_and_no_more() {
    let solid = format!("x = 0, y = 0\n{}", "20000o$".repeat(15_000));
    let area = Rect::new(Point::ORIGIN, 20_000, 15_000);
    let full = board(&solid);
    assert_eq!(full.population(), 300_000_000u32.into());
    assert_eq!(full.pattern.bounds(), Some(area));
    assert!(refusal(solid + "o!").contains("300 million"));
    assert!(refusal("x = 0, y = 0\no9223372036854775807o!").contains("300 million"));
}

#[test]
fn long_runs_lie_among_short_ones() {
    let pattern = board("x = 0, y = 0, rule = /2/3\nA.299000000B.A$3.9000AB!").pattern;
    assert_eq!(pattern.population(), 299_009_003u32.into());
    let row = |y, xs: [i128; 6]| xs.map(|x| pattern.state(Point::new(x, y)));
    let end = 299_000_002;
    assert_eq!(row(0, [0, 1, 2, end - 1, end, end + 1]), [1, 0, 2, 2, 0, 1]);
    assert_eq!(row(1, [2, 3, 4, 9002, 9003, 9004]), [0, 1, 1, 1, 2, 0]);
}

#[test]
fn scattered_cells_are_read_until_their_tree_fills_the_memory() {
    // Odd multipliers spread the cells so that each needs a long branch of its own.
    let cell = |i: i128| {
        let spread = |by: i128| i.wrapping_mul(by).wrapping_mul(i + by) >> 8;
        Point::new(spread(3i128.pow(79)), spread(7i128.pow(45)))
    };
    let file = |count| {
        let lines = (0..count)
            .map(cell)
            .map(|at| format!("{} {}\n", at.x, at.y));
        format!("#Life 1.06\n{}", lines.collect::<String>())
    };
    let expected: Pattern = (0..10_000).map(|i| (cell(i), 1)).collect();
    assert_eq!(board(file(10_000)).pattern, expected);
    assert!(refusal(file(200_000)).contains("512 MB"));
}

#[test]
fn empty_space_costs_nothing() {
    let pattern = board("x = 0, y = 0\no9223372036854775807$9223372036854775807bo!").pattern;
    assert_eq!(
        pattern.state(Point::new(i64::MAX.into(), i64::MAX.into())),
        1
    );
    assert_eq!(pattern.population(), 2u32.into());
}

#[test]
fn positions_and_generations_reach_two_to_the_120() {
    let limit = 1i128 << 120;
    let file = |x, generation, body| format!("#CXRLE Pos={x},0 Gen={generation}\nx=0,y=0\n{body}");
    let last = board(file(limit, limit, "o!"));
    assert_eq!(last.pattern.state(Point::new(limit, 0)), 1);
    assert_eq!(last.generation, 1 << 120);
    assert!(refusal(file(limit, 0, "2o!")).contains("too far"));
    assert!(refusal(file(i128::MIN, 0, "o!")).contains("too far"));
    assert!(refusal(file(0, limit + 1, "o!")).contains("generation is too large"));
    assert!(refusal(format!("#Life 1.06\n0 {limit}000")).contains("too far"));
}

#[test]
fn a_small_macrocell_file_holds_more_cells_than_memory_and_saves_only_as_macrocell() {
    let document = read(tiled("$.**$.**$", 60)).document;
    assert_eq!(document.board.population(), BigUint::from(1u32) << 116);
    let saved = format::write(&document, Format::Macrocell).unwrap();
    assert_eq!(read(saved).document, document);
    for format in [Format::Rle, Format::Plaintext, Format::Life106] {
        let refused = format::write(&document, format);
        assert_eq!(refused, Err(WriteError::TooLarge(format)));
    }
}

#[test]
fn a_tree_is_as_deep_as_the_plane_is_wide() {
    let population = board(tiled("*$", 121)).population();
    assert_eq!(population, BigUint::from(1u32) << 236);
    assert!(refusal(tiled("*$", 123)).contains("too far"));
    assert!(refusal(tiled("*$", 100_000)).contains("123 levels"));
}

#[test]
fn comments_past_four_megabytes_are_left_out_with_a_warning() {
    let file = |lines| format!("#C {}\n", "word ".repeat(20_000)).repeat(lines) + "x=1,y=1\no!";
    let (kept, cut) = (read(file(40)), read(file(50)));
    assert_eq!(kept.document.about.comments.len(), 40);
    assert!(kept.warnings.is_empty() && cut.warnings[0].contains("comments"));
    assert_eq!(cut.document.board, kept.document.board);
}

#[test]
fn a_million_invalid_bytes_are_borne_and_no_more() {
    let file = |count| [b"x = 1, y = 1\no!".to_vec(), vec![0xFF; count]].concat();
    assert_eq!(board(file(1_000_000)).pattern, Pattern::from_picture("O"));
    assert!(refusal(file(1_000_001)).contains("not UTF-8"));
}

/// To search the whole text once for each of these lines would take many minutes.
#[test]
fn a_picture_is_read_among_any_number_of_empty_comments() {
    let file = format!(".O.\n..O\nOOO\n{}", "#\n".repeat(200_000));
    assert_eq!(board(&file).pattern, Pattern::from_picture(".O. ..O OOO"));
}
