use life::format::{self, Format, WriteError};
use life::{Board, Document, Pattern, Point};
use proptest::prelude::*;

use crate::{at_origin, board, random, read};

fn documents() -> impl Strategy<Value = Document> {
    let spelling = prop_oneof![9 => random::rule_spelling(), 1 => "(Life|B2-a/S12)Super"];
    let reach = prop_oneof![Just(0), Just(100), Just(1 << 119)];
    (spelling, reach).prop_flat_map(|(spelling, reach)| random::document(&spelling, reach))
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(1000))]

    #[test]
    fn each_format_gives_back_all_that_it_can_hold(document in documents()) {
        let whole = &document.board;
        for format in Format::ALL {
            let written = format::write(&document, format);
            let expected = match format {
                Format::Rle | Format::Macrocell => whole.clone(),
                _ if whole.pattern.cells().any(|(_, state)| state > 1) => {
                    prop_assert_eq!(written, Err(WriteError::TooManyStates(format)));
                    continue;
                }
                Format::Life106 => Board { generation: 0, ..whole.clone() },
                Format::Plaintext if whole.pattern.is_empty() => {
                    prop_assert_eq!(written, Err(WriteError::Empty));
                    continue;
                }
                Format::Plaintext => Board { pattern: at_origin(&whole.pattern), ..Board::default() },
            };
            let is_whole = (&expected.rule, expected.generation) == (&whole.rule, whole.generation);
            prop_assert_eq!(format::omissions(whole, format).is_none(), is_whole);
            let reading = read(written?);
            prop_assert_eq!(&reading.document.board, &expected);
            prop_assert_eq!(&reading.document.about, &document.about);
            prop_assert!(reading.warnings.is_empty());
        }
    }
}

#[test]
fn each_format_is_laid_out_as_other_programs_expect() {
    let document = read("#N Pair\n#CXRLE Pos=-1,1 Gen=5\nx=0,y=0,rule=23/36\n2o2$2bo!").document;
    for (format, expected) in [
        (
            Format::Rle,
            "#CXRLE Pos=-1,1 Gen=5\n#N Pair\nx = 3, y = 3, rule = B36/S23\n2o2$2bo!\n",
        ),
        (Format::Plaintext, "!Name: Pair\nOO\n.\n..O\n"),
        (
            Format::Life106,
            "#Life 1.06\n#D Name: Pair\n#R B36/S23\n-1 1\n0 1\n1 3\n",
        ),
        (
            Format::Macrocell,
            "[M2] (lifeboard)\n#R B36/S23\n#G 5\n#N Pair\n.......*$\n*$$.*$\n4 0 0 1 2\n",
        ),
    ] {
        assert_eq!(format::write(&document, format).unwrap(), expected);
    }
}

#[test]
fn rle_lines_stop_at_70_characters() {
    let document = read(format!("{}!", "12ob".repeat(100))).document;
    let text = format::write(&document, Format::Rle).unwrap();
    assert_eq!(text.lines().map(str::len).max(), Some(68));
}

#[test]
fn text_about_a_pattern_never_becomes_cells() {
    let mut document = read("3o!").document;
    document.about.name = "One\nx = 1, y = 1\ro!".into();
    document.about.comments = vec!["O.\0".into(), "é".repeat(30_000)];
    for format in Format::ALL {
        let text = format::write(&document, format).unwrap();
        assert_eq!(board(&text), document.board);
        assert!(text.lines().all(|line| line.len() < 20_000));
    }
}

#[test]
fn cells_too_far_apart_for_a_format_are_refused_at_once() {
    let apart = |x, y, format| {
        let mut document = Document::default();
        document.board.pattern = Pattern::from_iter([(Point::ORIGIN, 1), (Point::new(x, y), 1)]);
        format::write(&document, format).err()
    };
    let too_large = |format| Some(WriteError::TooLarge(format));
    assert_eq!(apart(19_998, 0, Format::Plaintext), None);
    assert_eq!(
        apart(19_999, 0, Format::Plaintext),
        Some(WriteError::TooWide)
    );
    assert_eq!(
        apart(0, 1 << 40, Format::Plaintext),
        too_large(Format::Plaintext)
    );
    assert_eq!(apart(1 << 62, 0, Format::Rle), None);
    assert_eq!(apart(1 << 63, 0, Format::Rle), too_large(Format::Rle));
}
