//! LifeViewer's commands among the comments.

use life::format::{self, Directions, Format, without_commands};
use life::{Document, Label, Point};

use crate::read;

const GLIDER: &str = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";

fn directions(comments: &str) -> Directions {
    read(format!("{comments}\n{GLIDER}")).directions
}

fn label(x: i128, y: i128, text: &str) -> Label {
    Label::new(Point::new(x, y), text).unwrap()
}

fn rle(document: &Document) -> String {
    format::write(document, Format::Rle).unwrap()
}

#[test]
fn the_common_commands_are_honoured_over_several_lines() {
    let script = "#C [[ THEME 6 AUTOSTART GPS 4 STEP 3\n#C LOOP 80 STOP 50 Z -4 X 7 Y -2.4 ]]\n\
                  #C [[ GRID TRACK 1/4 -1/4 ]]";
    let expected = Directions {
        autoplay: true,
        loop_after: Some(80),
        stop_after: Some(50),
        follow: true,
        speed: Some(12),
        grid_lines: Some(true),
        cell_size: Some(0.25),
        offset: Some(Point::new(7, -2)),
    };
    assert_eq!(directions(script), expected);
    assert_eq!(directions("#C [[ STEP 2 ]]").speed, Some(120));
    assert_eq!(
        directions("#C [[ TRACKLOOP 4 1/4 1/4 ]]").loop_after,
        Some(4)
    );
}

#[test]
fn what_only_looks_like_a_command_is_skipped() {
    for comments in [
        "#C See [[LOOP 5]], [[AUTOSTART]] and GRID.",
        "#C [[ AUTOSTART, but the brackets never close",
        "#C [[ COLOR GRID 1 2 3 \"then AUTOSTART ]] and LOOP 5\" ]]",
        "#C [[ T 100 ZOOM 4 X 3 GPS 5 ]]",
        "#C [[ AUTOSTART OFF LOOP OFF LOOP 0 STOP -1 ZOOM 0 ZOOM nan GPS 1/0 X 1e300 Y ]]",
    ] {
        assert_eq!(directions(comments), Directions::default(), "{comments}");
    }
}

#[test]
fn a_label_counts_from_the_corner_of_the_header_and_moves_onto_a_grid_with_the_cells() {
    let labels = |text: &str| read(text).document.about.labels;
    let command = "#C [[ LABEL 2 1 4 FIXED \"a\\nb\" ]]";
    assert_eq!(
        labels(&format!("#CXRLE Pos=10,20\n{command}\nx = 3, y = 2\n$2bo!")),
        [label(12, 21, "a b")]
    );
    let mut reading = read(format!(
        "#CXRLE Pos=100,200\n{command}\nx = 3, y = 2\n$2bo!"
    ));
    reading.set_rule("Life:T9,9".parse().unwrap());
    let Document { board, about } = reading.document;
    assert_eq!(board.pattern.state(about.labels[0].cell), 1);
}

#[test]
fn a_saved_file_keeps_every_command_and_wiki_link() {
    let file = format!(
        "#C A [[glider]]. [[ THEME 6 COLOR LABEL Red LABEL 1.0 -2 32 \"one\"\n#C  LOOP 4 ]]\n{GLIDER}"
    );
    let document = read(&file).document;
    assert_eq!(rle(&document), file);
    assert_eq!(
        without_commands(&document.about.comments),
        ["A [[glider]]."]
    );
}

#[test]
fn a_saved_file_has_the_labels_as_they_are_now() {
    let commands = "#C [[ LABEL 0 0 2 \"gone\" ]]\n#C [[ GRID LABEL 1 1 2 \"moved\" ]]";
    let mut document = read(format!("{commands}\n{GLIDER}")).document;
    document.board.pattern = document.board.pattern.shifted(Point::new(10, 0));
    document.about.labels = vec![label(5, 5, "moved"), label(10, -1, "new")];
    let expected = "#C [[ GRID LABEL -5 5 2 \"moved\" ]]\n#C [[ LABEL 0 -1 8 \"new\" ]]";
    assert_eq!(
        rle(&document),
        format!("#CXRLE Pos=10,0\n{expected}\n{GLIDER}")
    );
}

#[test]
fn a_board_that_was_stored_before_there_were_labels_keeps_its_commands() {
    let mut document = read(GLIDER).document;
    document.about.comments = vec!["[[ LABEL 0 0 2 \"old\" ]]".into()];
    assert_eq!(
        read(rle(&document)).document.about.labels,
        [label(0, 0, "old")]
    );
}

#[test]
fn any_text_comes_back_from_each_format_that_has_comments() {
    let mut document = read(GLIDER).document;
    let texts = [
        "\" ]] [[ LOOP 5",
        "C:\\new\\",
        "<b>x = 1, y = 1</b> o!",
        "滑翔机",
    ];
    document.about.labels = Vec::from(texts.map(|text| label(-3, 7, text)));
    for format in [
        Format::Rle,
        Format::Macrocell,
        Format::Plaintext,
        Format::Life106,
    ] {
        let reading = read(format::write(&document, format).unwrap());
        assert_eq!(
            reading.document.about.labels, document.about.labels,
            "{format:?}"
        );
        assert_eq!(reading.directions, Directions::default());
    }
}

#[test]
fn labels_past_the_limits_are_not_shown_but_stay_in_the_file() {
    let command = |text: &str| format!("#C [[ LABEL 0 0 1 \"{text}\" ]]\n");
    for (commands, shown, limit) in [
        (command("a").repeat(201), 200, "at most 200 labels"),
        (
            command("a") + &command(&"a".repeat(121)),
            1,
            "at most 120 characters",
        ),
    ] {
        let reading = read(commands.clone() + GLIDER);
        assert_eq!(reading.document.about.labels.len(), shown);
        assert!(reading.warnings[0].contains(limit));
        assert_eq!(rle(&reading.document), commands + GLIDER);
    }
}
