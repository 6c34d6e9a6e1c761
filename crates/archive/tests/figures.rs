//! Labels and a figure's options, in links and stored boards.

use archive::link::{self, LinkError};
use archive::{Colours, Contents, Figure, SavedView, Timeline, Unreadable};
use life::format::Directions;
use life::{Document, Label, Pattern, Point};

const GLIDER: &str = "rle=bo$2bo$3o!";

fn labelled(text: &str) -> Document {
    let mut document = Document::default();
    document.board.pattern = Pattern::from_picture("OOO");
    let (cell, text) = (Point::new(-4, 1 << 90), text.to_owned());
    document.about.labels = vec![Label { cell, text }];
    document
}

fn through_link(document: &Document) -> Result<Document, LinkError> {
    let link = link::write(&document.board, &document.about, SavedView::default())?;
    Ok(link::read(&link)?.reading.document)
}

fn through_storage(document: Document) -> Result<Document, Unreadable> {
    let timeline = Timeline::default();
    Ok(Contents::from_bytes(&Contents { document, timeline }.to_bytes())?.document)
}

#[test]
fn labels_come_back_from_a_link_and_from_storage() {
    let mut document = labelled("<b>é</b>");
    assert_eq!(through_link(&document).unwrap(), document);
    assert_eq!(through_storage(document.clone()).as_ref(), Ok(&document));
    (document.about.labels, document.about.has_adopted_labels) = (Vec::new(), true);
    assert_eq!(through_storage(document.clone()), Ok(document));
}

#[test]
fn labels_past_the_limits_are_damage() {
    for document in [labelled(&"a".repeat(121)), labelled("a\nb")] {
        assert!(matches!(through_link(&document), Err(LinkError::CutShort)));
        assert_eq!(through_storage(document), Err(Unreadable::Damaged));
    }
}

#[test]
fn options_follow_any_kind_of_link_and_come_back_as_they_were_written() {
    let figure = Figure {
        directions: Directions {
            autoplay: true,
            loop_after: Some(20),
            stop_after: Some(7),
            follow: true,
            speed: Some(5),
            ..Directions::default()
        },
        colours: Some(Colours::Ember),
        caption: "A & \"B\" = 100% <é>".into(),
        is_locked: true,
    };
    let by_hand = "&autoplay&loop=20&stop=7&follow&speed=5&colours=ember&lock&\
                   caption=A %26 \"B\" = 100%25 <é>";
    let samples = [
        include_str!("samples/version-1.links"),
        include_str!("samples/version-2.links"),
    ];
    let shared = samples.map(|links| links.lines().next().unwrap());
    for pattern in shared.into_iter().chain([GLIDER, "3o!", "apgcode=xq4_153"]) {
        assert_eq!(link::read(pattern).unwrap().figure, Figure::default());
        for options in [by_hand, &figure.to_string()] {
            assert_eq!(
                link::read(&format!("{pattern}{options}")).unwrap().figure,
                figure
            );
        }
    }
}

#[test]
fn an_option_takes_the_place_of_a_command_and_can_add_a_label() {
    let opened = link::read("rle=3o! [[ LOOP 9 GPS 3 ]]&loop=2&label=1,-2,one, two").unwrap();
    let directions = opened.figure.directions;
    assert_eq!(
        (directions.loop_after, directions.speed),
        (Some(2), Some(3))
    );
    let label = Label::new(Point::new(1, -2), "one, two").unwrap();
    assert_eq!(opened.reading.document.about.labels, [label]);
}

#[test]
fn a_wrong_option_is_refused_by_its_name() {
    for (options, reason) in [
        ("autoplya", "“autoplya” is not an option"),
        ("lock&zoom=3", "“zoom” is not an option"),
        ("loop=0", "“loop” takes a whole number"),
        ("speed", "“speed” takes a whole number"),
        ("lock=no", "“lock” takes no value"),
        ("colours=red", "“colours” takes one of"),
        ("label=eater", "“label” takes a column"),
        (
            &format!("caption={}", "é".repeat(301)),
            "at most 300 characters",
        ),
        (&"label=0,0,a&".repeat(201), "at most 200 labels"),
    ] {
        let refusal = link::read(&format!("{GLIDER}&{options}")).err().unwrap();
        assert!(refusal.to_string().contains(reason), "{refusal}");
    }
}
