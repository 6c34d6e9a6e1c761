use archive::link::{self, LinkError};
use archive::{
    Collection, Colours, Contents, SavedView, Summary, Timeline, UnloadSnapshot, Unreadable,
};
use life::format::Tables;
use life::{About, Board, Document, Pattern, Point, Rect, Rule};
use proptest::collection::vec;
use proptest::prelude::*;

const GLIDER: &str = ".O. ..O OOO";
const GUN: &str = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

const VIEW: SavedView = SavedView {
    centre: Point::new(18, -4),
    fraction: [128, 0],
    cell_size: 24.0,
    rate: Some(30),
    is_red: false,
    colours: None,
};

fn life(pattern: Pattern) -> Board {
    Board {
        pattern,
        ..Board::default()
    }
}

fn named(name: &str) -> About {
    About {
        name: name.to_owned(),
        ..About::default()
    }
}

fn opened(fragment: &str) -> Document {
    link::read(fragment).unwrap().reading.document
}

fn gun() -> Board {
    opened(GUN).board
}

fn board() -> impl Strategy<Value = Board> {
    let place = prop_oneof![30 => -40..40i128, 1 => -(1i128 << 100)..1 << 100];
    let cells = vec((place.clone(), place, 1..4u8), 0..60);
    (
        cells,
        prop::sample::select(vec!["B3/S23", "345/2/4", "B36/S23:T50,60"]),
        0..1u128 << 110,
    )
        .prop_map(|(cells, rule, generation)| {
            let pattern = cells
                .into_iter()
                .map(|(x, y, state)| (Point::new(x, y), state))
                .collect();
            Board {
                pattern,
                rule: "345/2/4".parse().unwrap(),
                generation,
            }
            .with_rule(rule.parse().unwrap())
        })
}

fn contents(board: Board) -> Contents {
    let timeline = Timeline {
        end: board.generation,
        ..Timeline::default()
    };
    Contents {
        document: Document {
            board,
            ..Document::default()
        },
        timeline,
    }
}

proptest! {
    #[test]
    fn a_link_holds_the_board_its_name_and_its_view(board in board(), name in ".{0,20}") {
        let opened = link::read(&link::write(&board, &named(&name), VIEW).unwrap()).unwrap();
        let Document { board: read, about } = opened.reading.document;
        prop_assert_eq!((read, about.name, opened.view), (board, name, Some(VIEW)));
    }

    #[test]
    fn a_stored_board_comes_back_whole_or_not_at_all(board in board(), cut in any::<prop::sample::Index>()) {
        let bytes = contents(board.clone()).to_bytes();
        prop_assert_eq!(Contents::from_bytes(&bytes), Ok(contents(board)));
        prop_assert_eq!(Contents::from_bytes(&bytes[..cut.index(bytes.len())]), Err(Unreadable::Damaged));
    }

    #[test]
    fn a_damaged_board_is_refused_or_is_one_that_can_run(board in board(), damage in vec(any::<(prop::sample::Index, u8)>(), 1..4)) {
        let mut bytes = contents(board).to_bytes();
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }
        if let Ok(Contents { document: Document { board, .. }, .. }) = Contents::from_bytes(&bytes) {
            prop_assert!(board.pattern.cells().all(|(cell, state)| u16::from(state) < board.rule.states() && board.rule.grid().area().contains(cell)));
        }
    }
}

#[test]
fn links_to_small_patterns_are_short() {
    assert!(
        link::write(&life(Pattern::from_picture(GLIDER)), &named("Glider"), VIEW)
            .unwrap()
            .len()
            < 80
    );
    assert!(
        link::write(&gun(), &named("Gosper glider gun"), VIEW)
            .unwrap()
            .len()
            < 200
    );
}

#[test]
fn a_link_that_is_cut_short_anywhere_is_refused_as_such() {
    for whole in [
        link::write(&gun(), &named(""), VIEW).unwrap(),
        format!("rle={GUN}"),
    ] {
        for length in 1..whole.len() {
            assert!(
                matches!(link::read(&whole[..length]), Err(LinkError::CutShort)),
                "{}",
                &whole[..length]
            );
        }
    }
}

#[test]
fn a_link_holds_a_soup_of_430_cells_square_and_not_much_more() {
    let link = |side| {
        let soup = Pattern::random(Rect::new(Point::ORIGIN, side, side), 0.4, 1);
        link::write(&life(soup), &named(""), VIEW)
    };
    assert!(link(430).is_ok());
    assert!(matches!(link(450), Err(LinkError::TooLarge)));
}

#[test]
fn links_can_be_written_by_hand() {
    for fragment in [
        "rle=bo$2bo$3o!",
        "bo%242bo%243o%21",
        "rle=x%20=%203,%20y%20=%203%0Abo$2bo$3o!",
    ] {
        assert_eq!(
            opened(fragment).board,
            life(Pattern::from_picture(GLIDER)),
            "{fragment}"
        );
    }
    for fragment in [
        "apgcode=xs4_33&rule=B36/S23&name=My%20block",
        "name=My block&rule=23/36&2o$2o!",
    ] {
        let Document { board, about } = opened(fragment);
        assert_eq!(
            (board.pattern, board.rule.to_string(), about.name),
            (
                Pattern::from_picture("OO OO"),
                "B36/S23".into(),
                "My block".into()
            )
        );
    }
}

#[test]
fn an_apgcode_that_is_cut_short_is_refused() {
    for whole in [
        "apgcode=xq4_153",
        "apgcode=xs8_6996",
        "apgcode=xp15_4r4z4r4",
    ] {
        assert!(link::read(whole).is_ok());
        assert!(
            matches!(
                link::read(&whole[..whole.len() - 1]),
                Err(LinkError::NotItsObject)
            ),
            "{whole}"
        );
    }
}

/// Cells of state 1 fall.
const FALL: &str = "@RULE Fall\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n\
                    010001\n100000\n@NAMES\n1 sand";

fn under(rule: Rule) -> Board {
    life(Pattern::from_picture(GLIDER)).with_rule(rule)
}

#[test]
fn a_link_holds_its_table_or_names_a_built_in_one() {
    let own = Tables::read(FALL.as_bytes()).unwrap();
    let built_in = Tables::default().rule("JvN29:T9,9").unwrap();
    for board in [own, built_in].map(under) {
        let link = link::write(&board, &named(""), VIEW).unwrap();
        assert!(link.len() < 250, "{link}");
        assert_eq!(opened(&link).board, board);
    }
    assert_eq!(opened("rle=BA2C!&rule=WireWorld").board.rule.states(), 4);
}

#[test]
fn stored_contents_hold_a_table_once_however_many_edits_are_under_it() {
    let (table, plain) = (Tables::read(FALL.as_bytes()).unwrap(), Rule::default());
    let mut stored = contents(under(table.clone()));
    let rules = [&table, &table, &plain, &plain].into_iter().zip(1..);
    stored.timeline.edits = Vec::from_iter(rules.map(|(rule, generation)| Board {
        generation,
        ..under(rule.clone())
    }));
    stored.timeline.end = 4;
    let bytes = stored.to_bytes();
    assert_eq!(bytes.windows(5).filter(|it| it == b"@RULE").count(), 1);
    assert_eq!(Contents::from_bytes(&bytes), Ok(stored));
}

#[test]
fn later_versions_are_refused_as_such() {
    assert!(matches!(link::read("v3.abc"), Err(LinkError::Later)));
    assert_eq!(Summary::from_bytes(&[3, 0]), Err(Unreadable::Later));
}

/// The samples are what users hold. They are never made again, only added to.
mod version_1 {
    use super::*;

    fn brain() -> Board {
        let pattern =
            Pattern::from_iter([(Point::new(-3, 1 << 70), 1), (Point::new(40, 1 << 70), 2)]);
        Board {
            pattern,
            rule: "/2/3".parse().unwrap(),
            generation: 1 << 80,
        }
    }

    #[test]
    fn links_open() {
        let links: Vec<_> = include_str!("samples/version-1.links").lines().collect();
        assert_eq!(
            (opened(links[0]).board, opened(links[0]).about.name),
            (gun(), "Gosper glider gun".into())
        );
        assert_eq!(link::read(links[0]).unwrap().view, Some(VIEW));
        assert_eq!(opened(links[1]).board, brain());
    }

    #[test]
    fn an_unload_snapshot_opens() {
        let view = [36, 7, 128, 0, 24, 0, 1, 30, 0];
        let bytes = [&[1, 0, 0, 3][..], b"Ada", &view, &[0, 1, 9, 0]].concat();
        let text = String::from_iter(bytes.into_iter().map(char::from));
        let snapshot = UnloadSnapshot::from_text(&text).unwrap();
        assert_eq!(
            (&*snapshot.name, snapshot.view, snapshot.reached),
            ("Ada", VIEW, Some(9))
        );
    }

    #[test]
    fn stored_boards_open() {
        let Collection(records) =
            Collection::from_bytes(include_bytes!("samples/version-1.lifeboards")).unwrap();
        let summary = Summary::from_bytes(&records[0].summary).unwrap();
        assert_eq!(
            (
                &*summary.name,
                summary.view,
                summary.generation,
                &*summary.population
            ),
            ("Glider", VIEW, 4, "5")
        );
        assert_eq!(
            summary
                .thumbnail
                .shades
                .iter()
                .filter(|&&shade| shade > 0)
                .count(),
            5
        );

        let Contents { document, timeline } = Contents::from_bytes(&records[0].contents).unwrap();
        let glider = Pattern::from_picture(GLIDER);
        assert_eq!(
            document.board,
            Board {
                generation: 4,
                ..life(glider.shifted(Point::new(1, 1)))
            }
        );
        assert_eq!(document.about.author, "Richard Guy");
        let edits = vec![Board {
            generation: 8,
            ..life(Pattern::from_picture("OOO"))
        }];
        assert_eq!(
            timeline,
            Timeline {
                start: Some(life(glider)),
                edits,
                has_gap: false,
                end: 9
            }
        );
        assert_eq!(
            Contents::from_bytes(&records[1].contents),
            Ok(contents(brain()))
        );
    }
}

mod version_2 {
    use super::*;

    const ZOOMED: SavedView = SavedView {
        cell_size: 0.37,
        colours: Some(Colours::Ocean),
        ..VIEW
    };

    #[test]
    fn links_open() {
        let link = include_str!("samples/version-2.links").trim();
        assert_eq!(opened(link).board, gun());
        assert_eq!(link::read(link).unwrap().view, Some(ZOOMED));
    }

    #[test]
    fn contents_with_a_table_open() {
        let stored = Contents::from_bytes(include_bytes!("samples/version-2.contents")).unwrap();
        let board = &stored.document.board;
        assert_eq!(board.rule.state_name(1), Some("sand"));
        assert_eq!(stored.timeline.edits[1].rule, board.rule);
        assert_eq!(
            board
                .rule
                .tree()
                .unwrap()
                .next_state([0, 1, 0, 0, 0, 0, 0, 0, 0]),
            1
        );
    }

    #[test]
    fn stored_boards_open() {
        let Collection(records) =
            Collection::from_bytes(include_bytes!("samples/version-2.lifeboards")).unwrap();
        let summary = Summary::from_bytes(&records[0].summary).unwrap();
        assert_eq!((&*summary.name, summary.view), ("Glider", ZOOMED));
        let contents = Contents::from_bytes(&records[0].contents).unwrap();
        assert_eq!(contents.document.about.author, "Richard Guy");
    }
}
