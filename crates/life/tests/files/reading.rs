//! Files as people save, type and paste them.

use life::format::{self, Format};
use life::{About, Pattern, Point, Rule};

use crate::{board, gzip, read};

const GLIDER: &str = ".O. ..O OOO";
const GLIDER_RLE: &str = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";

fn picture_at(picture: &str, x: i128, y: i128) -> Pattern {
    Pattern::from_picture(picture).shifted(Point::new(x, y))
}

#[test]
fn a_glider_is_a_glider_however_it_is_written() {
    for text in [
        GLIDER_RLE,
        "X=3 Y=3 RULE=life,\r\nBO$2BO$3O\r\n",
        "x = 3, y = 3 bo$2bo$3o2!",
        "x = 99, y = 1, rule = 23/3\r.A$\r#C between\r..z$xyo!\r",
        "\u{FEFF}A title\n\n\u{A0} x = 3,\u{A0}y = 3\n b o $ 0\n2 bo$3\no ! 3o!",
        "bo$2bo$\n3o!",
        "Look:\n[CODE]x = 3, y = 3\nbo$2bo$3o[/Code] and [code]3o![/code]",
        "Look\n***\n```text\n.O\n..O\nOOO\n```\nnice",
        "#Life 1.05\n#N\n.*\n\n#P 0 1\n..O\n**\n#P 2 2\no",
        "#P 0 0\n.*\n..*\n***",
        "#life 1.06\n 2 2\n1\t0\n2 1\n+0 2\n1 2\n1 2\n",
        "!Name: Glider\n.O\n# note\n..O\nOOO\n\nThat is all",
        ".o\n..o\nooo\n! saved by hand",
        "\t. X .\n\t. . X\n\tX X X",
        " *\n  *\n***",
        "[M2]\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2",
    ] {
        let board = board(text);
        assert_eq!(board.pattern, Pattern::from_picture(GLIDER), "{text}");
        assert_eq!((board.rule, board.generation), (Rule::default(), 0));
    }
}

#[test]
fn a_glider_is_a_glider_from_a_chat_a_phone_or_a_spreadsheet() {
    for text in [
        "Look: bo$2bo$\n3o!",
        "Try `bo$2bo$3o!`",
        "Bo$2bo$\n3o!",
        "x = 3, y = 3\nbo$\u{200B}2\u{AD}bo$3o!",
        "Look ```.O\n..O\nOOO``` nice",
        ".O…\n..O…\nOOO",
        "\tx\t\n\t\tx\nx\tx\tx\n",
        ".X\n..O\nOXO",
        " O\n  O\nOOO\n…",
        "Hmm\n…\nlook\n.O\n..O\nOOO",
        "\\o/\n.O\n..O\nOOO\n-*-*-*-",
        "rule = the usual one\nbo$2bo$3o!",
        "It starts at x = 0, y = 0 like this:\n.O\n..O\nOOO",
    ] {
        assert_eq!(board(text).pattern, Pattern::from_picture(GLIDER), "{text}");
    }
    assert_eq!(
        board("…O\nOOOO").pattern,
        Pattern::from_picture("...O OOOO")
    );
}

#[test]
fn a_header_after_other_text_on_its_line_still_gives_the_rule() {
    for (before, after) in [
        ("Here: ", ""),
        ("```", "```"),
        ("Code: Select all", ""),
        ("\"", "\""),
        ("<pre>", "</pre>"),
        ("{{EmbedViewer\n|rle = ", "\n}}"),
    ] {
        let board = board(format!(
            "{before}x = 3, y = 3, rule = B36/S23\nbo$2bo$\n3o!{after}"
        ));
        assert_eq!(board.pattern, Pattern::from_picture(GLIDER), "{before}");
        assert_eq!(board.rule.to_string(), "B36/S23", "{before}");
    }
}

#[test]
fn a_header_that_prose_mentions_does_not_hide_the_pattern() {
    for (prose, pattern) in [
        ("Use x = 0, y = 0, rule = B3/S23", "```\nbo$2bo$3o!\n```"),
        (
            "You sent: x = 3, y = 1, rule = B3/S23 3o!",
            "[code]bo$2bo$3o![/code]",
        ),
        (
            "> x = 3, y = 1, rule = B3/S23\n> 3o!",
            "```\nbo$2bo$3o!\n```",
        ),
        ("Golly says x = 3, y = 3, rule = B3/S23", ".O\n..O\nOOO"),
        ("With x = 3, y = 3, rule = B3/S23 it failed!", "bo$2bo$3o!"),
    ] {
        let board = board(format!("{prose}\n{pattern}"));
        assert_eq!(board.pattern, Pattern::from_picture(GLIDER), "{prose}");
    }
}

#[test]
fn a_code_block_closes_at_the_end_of_a_comment() {
    let post = "[code]x = 3, y = 1\n3o!\n#C [[ THEME 6 ]][/code]\nThanks";
    assert_eq!(read(post).document.about.comments, ["[[ THEME 6 ]]"]);
}

#[test]
fn a_tag_or_a_fence_in_a_comment_does_not_cut_the_file() {
    let mut document = read(GLIDER_RLE).document;
    document.about.name = "[code] ``` [/code]".into();
    for format in [
        Format::Rle,
        Format::Plaintext,
        Format::Macrocell,
        Format::Life106,
    ] {
        assert_eq!(
            read(format::write(&document, format).unwrap()).document,
            document
        );
    }
}

#[test]
fn gzip_and_utf_16_hold_the_same_pattern() {
    let utf_16 = ("\u{FEFF}".encode_utf16().chain(GLIDER_RLE.encode_utf16()))
        .flat_map(u16::to_be_bytes)
        .collect::<Vec<_>>();
    let (start, end) = GLIDER_RLE.split_at(31);
    for bytes in [gzip(&utf_16), utf_16, [gzip(start), gzip(end)].concat()] {
        assert_eq!(board(bytes).pattern, Pattern::from_picture(GLIDER));
    }
}

#[test]
fn runs_of_every_length_start_and_end_in_the_right_columns() {
    for gap in 1..70 {
        for length in 1..70 {
            let text = format!("x = 0, y = 0\no{gap}b{length}obo$o!");
            let row = format!("O{}{}.O O", ".".repeat(gap), "O".repeat(length));
            assert_eq!(board(&text).pattern, Pattern::from_picture(&row), "{text}");
        }
    }
}

#[test]
fn letters_name_the_higher_states() {
    let pattern = board("x = 7, y = 1, rule = /2/256\noBXp\nA2qXyO!").pattern;
    let states: Vec<_> = pattern.cells().map(|(_, state)| state).collect();
    assert_eq!(states, [1, 2, 24, 25, 72, 72, 255]);
}

#[test]
fn lines_above_the_header_give_position_generation_and_rule() {
    let far = board(
        "#C hi\n#P 1 1\n#CXRLE Gen=36893488147419103232 Pos=-36893488147419103232,7\nx=0,y=0\n$bo!",
    );
    assert_eq!(far.pattern, picture_at("O", 1 - (1 << 65), 8));
    assert_eq!(far.generation, 1 << 65);

    let old = board("#R -4 2\n#r 23/36\nx = 1, y = 1\no!");
    assert_eq!(old.pattern, picture_at("O", -4, 2));
    assert_eq!(old.rule.to_string(), "B36/S23");

    assert_eq!(board("Rule = B2/S (Seeds)\n2o!").rule.to_string(), "B2/S");

    let overruled = board("#R Codd\n#rule of thumb\nx = 1, y = 1, rule = B2/S\no!");
    assert_eq!(overruled.rule.to_string(), "B2/S");
}

#[test]
fn a_pattern_without_a_position_is_centred_in_a_grid_that_it_fits() {
    for (header, x, y) in [
        ("x = 3, y = 3, rule = Life:T10,8", -1, -1),
        ("x = 0, y = 0, rule = Life:T10,8", -5, -4),
        ("x = 11, y = 3, rule = Life:P10,8", -5, -4),
        ("x = 500, y = 4, rule = Life:T0,8", -250, -2),
        ("x = 3, y = 9, rule = Life:T0,8", 0, -4),
        ("#CXRLE Pos=1,0\nx = 3, y = 3, rule = Life:T10,8", 1, 0),
    ] {
        let pattern = board(format!("{header}\nbo$2bo$3o!")).pattern;
        assert_eq!(pattern, picture_at(GLIDER, x, y), "{header}");
    }
}

#[test]
fn cells_outside_the_grid_are_dropped_with_a_warning() {
    let reading = read("x = 5, y = 1, rule = Life:T3,3\n5o!");
    assert_eq!(reading.document.board.pattern, picture_at("OOO", -1, -1));
    assert!(reading.warnings[0].contains("dropped: 2"));
}

#[test]
fn an_rle_that_stops_early_is_read_with_a_warning() {
    assert!(read("x = 3, y = 3\nbo$2bo").warnings[0].contains("cut short"));
    assert!(read("x = 3, y = 3\nbo$2bo$3o").warnings.is_empty());
}

#[test]
fn every_format_gives_its_name_author_and_comments() {
    let expected = About {
        name: "Dot".into(),
        author: "Ada".into(),
        comments: vec!["<b>One</b>".into(), "".into(), "  cell".into()],
        ..About::default()
    };
    for text in [
        "#N Dot\n#O Ada\n<b>One</b>\n#C\nx = 1, y = 1\no!\n#C   cell\n\n",
        "!Name: Dot\n!Author: Ada\n!\n!<b>One</b>\n!\n!   cell\nO",
        "#Life 1.05\n#D Name: Dot\n#D Author: Ada\n#D <b>One</b>\n#D\n#D   cell\n*",
        "[M2]\n#N Dot\n#O Ada\n#C <b>One</b>\n#C\n#D   cell\n*$",
    ] {
        assert_eq!(read(text).document.about, expected, "{text}");
    }
}

#[test]
fn a_macrocell_root_is_centred_one_row_low_with_either_kind_of_leaf() {
    assert_eq!(board("[M2]\n1 1 0 0 1").pattern, picture_at("O. .O", -1, 0));
    let mixed = board("[M2]\n#R /2/3\n#G 12\n1 0 2 0 0\n2 0 0 1 0\n3 2 0 0 0\n*$\n4 3 0 0 4");
    let cells: Vec<_> = mixed.pattern.cells().collect();
    assert_eq!(cells, [(Point::new(-7, -5), 2), (Point::new(0, 1), 1)]);
    assert_eq!(mixed.generation, 12);
    assert!(board("[M2]\n#R B3/S23\n").pattern.is_empty());
}

#[test]
fn a_timeline_opens_at_its_first_frame() {
    let file = "[M2]\n#G 9\n#FRAMES 2 5 2^2\n*$\n4 0 0 0 1\n#FRAME 0 2\n**$\n4 3 0 0 3\n5 4 0 0 0\n#FRAME 1 5";
    let reading = read(file);
    assert_eq!(reading.document.board.pattern, picture_at("O", 0, 1));
    assert_eq!(reading.document.board.generation, 5);
    assert!(reading.warnings[0].contains("2 frames"));
}

#[test]
fn a_timeline_opens_though_golly_gave_an_empty_frame_an_address() {
    let file = "[M2]\n#FRAMES 2 5 2^4\n*$\n4 0 0 0 1\n#FRAME 0 2\n#FRAME 1 94880360934304\n";
    assert_eq!(board(file).pattern, picture_at("O", 0, 1));
}

#[test]
fn a_header_takes_its_fields_in_any_order_and_its_rule_by_name() {
    for (header, rule) in [
        ("rule = B36/S23, x = 3, y = 3\n", "B36/S23"),
        ("r=23/36:T9,8,y=3,x=3,h=-1,v=0\n", "B36/S23:T9,8"),
        ("x = 3, y = 3, rule = Star Wars ", "345/2/4"),
        (
            "x = 3, y = 3, rule = Life without Death:P9\n",
            "B3/S012345678:P9,9",
        ),
        ("rule = Day & Night, x = 3, y = 3\n", "B3678/S34678"),
        ("x = 3, y = 3, rule = Conway's Life\n", "B3/S23"),
        ("B36/S23\n", "B36/S23"),
        ("Rule: HighLife\nx = 3, y = 3\n", "B36/S23"),
        ("#N HighLife\nHighLife\n", "B3/S23"),
    ] {
        let board = board(format!("{header}bo$2bo$3o!"));
        assert_eq!(board.rule.to_string(), rule, "{header}");
        assert_eq!(
            crate::at_origin(&board.pattern),
            Pattern::from_picture(GLIDER)
        );
    }
}

#[test]
fn a_block_of_life_105_may_have_a_comma_in_its_position() {
    let pattern = board("#Life 1.05\n#P5 is a comment\n#P10,5\n*\n#P 12, 5\n*").pattern;
    assert_eq!(pattern, picture_at("O.O", 10, 5));
}

#[test]
fn apgcodes_are_strips_of_five_rows() {
    assert_eq!(board("xq4_153").pattern, picture_at("OOO ..O .O.", 0, 0));
    let spaced = board("See\nxs0_1w1x1y01zzg/b36s23\n");
    let expected = format!("O..O...O....O {} O", ". ".repeat(13));
    assert_eq!(spaced.pattern, Pattern::from_picture(&expected));
    assert_eq!(spaced.rule.to_string(), "B36/S23");
    assert_eq!(board("xs2_1yz1").pattern.bounds().unwrap().width(), 41);
}

#[test]
fn progress_rises_through_a_large_file() {
    let text = format!("x = 0, y = 0\n{}!", "2ob3o2bo$\n".repeat(200_000));
    let mut reports = Vec::new();
    format::read(&gzip(text), &mut |fraction| reports.push(fraction)).unwrap();
    assert!(reports.len() > 5 && reports.is_sorted(), "{reports:?}");
    assert!((0.8..=1.0).contains(reports.last().unwrap()));
}
