//! Rule files: what they mean, where they are found, and how they are refused.

use life::format::{self, Choice, Format, Tables};
use life::geometry::View;
use life::{Pattern, Point, Rect, Rule};

use crate::{board, read, refusal};

const HEADER: &str = "@RULE Test\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n";

/// Each cell takes the state of the one to its north.
const FALL: &str = "@RULE Fall\nSand, by Ann.\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=9\n\
                    1 0 0\n1 1 1\n2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 4\n4 5 5\n5 6 7\n";

fn rule(file: &str) -> Rule {
    Tables::read(file.as_bytes()).unwrap()
}

/// What becomes of a cell with these neighbours, clockwise from the north.
fn next(rule: &Rule, [cell, north, east, south, west]: [u8; 5]) -> u8 {
    let block = [0, north, 0, west, cell, east, 0, south, 0];
    rule.tree().unwrap().next_state(block)
}

#[test]
fn lines_may_have_commas_blanks_bare_digits_comments_and_surplus_items() {
    let lines = "010001 # north\n0 0 1 0 0 2\r\n0, 0, 0, 1, 0, 1, 9, x\n";
    let rule = rule(&(HEADER.to_owned() + lines));
    assert_eq!(next(&rule, [0, 1, 0, 0, 0]), 1);
    assert_eq!(next(&rule, [0, 0, 1, 0, 0]), 2);
    assert_eq!(next(&rule, [0, 0, 0, 1, 0]), 1);
    assert_eq!(next(&rule, [2, 2, 2, 2, 2]), 2);
}

#[test]
fn a_variable_is_bound_by_repetition_and_redefined_for_later_lines() {
    let lines = "var a={1,2}\n0,a,a,0,0,a\nvar a={2}\nvar b={0,a}\n1,b,0,0,0,a";
    let rule = rule(&(HEADER.to_owned() + lines));
    assert_eq!(next(&rule, [0, 2, 2, 0, 0]), 2);
    assert_eq!(next(&rule, [0, 1, 2, 0, 0]), 0);
    assert_eq!(next(&rule, [1, 2, 0, 0, 0]), 2);
    assert_eq!(next(&rule, [1, 1, 0, 0, 0]), 1);
}

#[test]
fn of_a_tree_and_a_table_the_earlier_runs() {
    let rule = rule(&(FALL.to_owned() + &HEADER["@RULE Test\n".len()..]));
    assert_eq!(next(&rule, [0, 1, 0, 0, 0]), 1);
    assert_eq!(next(&rule, [1, 0, 1, 1, 1]), 0);
}

#[test]
fn colours_and_names_override_the_defaults() {
    let colours = |rule: &Rule| [0, 1, 2].map(|state| rule.tree().unwrap().colour(state));
    assert_eq!(
        colours(&rule(HEADER)),
        [[48; 3], [255, 0, 0], [255, 255, 0]]
    );
    let looks = "@COLORS\n1 2 3 4 5 6\n0 9 9 9 soot\n7 1 1 1\n@NAMES\n2 <b>wire</b> #2\n9 none";
    let rule = rule(&(HEADER.to_owned() + looks));
    assert_eq!(colours(&rule), [[9; 3], [1, 2, 3], [4, 5, 6]]);
    assert_eq!(
        [1, 2].map(|it| rule.state_name(it)),
        [None, Some("<b>wire</b> #2")]
    );
}

#[test]
fn a_bad_table_is_refused_by_its_line() {
    let pattern = "x = 1, y = 1, rule = Test\nA!\n";
    let tree = FALL.replace("Fall", "Test");
    for (file, line, cause) in [
        (HEADER.replace(":3", ":257"), 5, "from 2 to 256 states"),
        (HEADER.replace("vonN", "vonn"), 6, "vonNeumann, Moore"),
        (
            HEADER.replace("none", "rotate8"),
            7,
            "it can have none, rotate4,",
        ),
        (
            HEADER.replace("symmetries:none", "010001"),
            7,
            "“symmetries:none”",
        ),
        (
            HEADER.to_owned() + "\n0,1,0,0,0",
            9,
            "5 items in a line that needs 6",
        ),
        (
            HEADER.to_owned() + "0,1,0,0,0,3",
            8,
            "state 3, but its states are 0 to 2",
        ),
        (
            HEADER.to_owned() + "0,q,0,0,0,1",
            8,
            "“q”, which is neither",
        ),
        (
            HEADER.to_owned() + "var a={1,2}\n0,1,0,0,0,a",
            9,
            "not among the line's inputs",
        ),
        (HEADER.to_owned() + "var a={}", 8, "var a={0,1}"),
        (
            "@RULE Test\n@COLORS".into(),
            3,
            "neither a @TABLE nor a @TREE",
        ),
        (tree.replace("3 3 3", "3 3 0"), 14, "node 0"),
        (tree.replace("1 1 1", "1 1 2"), 10, "state 2"),
        (
            tree.replace("5 6 7\n", ""),
            16,
            "8 nodes, but num_nodes says 9",
        ),
        (tree.replace("5 6 7", "1 0 1"), 17, "a root"),
    ] {
        let message = refusal(pattern.to_owned() + &file);
        let start = format!("line {line}: the rule table “Test” ");
        assert!(
            message.starts_with(&start) && message.contains(cause),
            "{message}"
        );
    }
}

#[test]
fn a_table_that_would_expand_without_bound_is_refused() {
    let all = Vec::from_iter((0..256).map(|state| state.to_string())).join(",");
    let mut start =
        "@RULE Vast\n@TABLE\nn_states:256\nneighborhood:Moore\nsymmetries:none\n".to_owned();
    start.extend(('a'..='i').map(|name| format!("var {name}={{{all}}}\n")));
    let refusal = |lines| {
        Tables::read((start.clone() + lines).as_bytes())
            .unwrap_err()
            .to_string()
    };
    assert!(refusal("0,a,b,c,d,a,b,c,d,1").contains("line 15: the rule table “Vast” is too large"));
    // Each of the first neighbours has to be remembered until the one opposite has been seen.
    let opposite = "0,a,b,c,d,a,f,g,h,1\n0,a,b,c,d,e,b,g,h,2\n0,a,b,c,d,e,f,c,h,3";
    assert!(refusal(opposite).contains("too intricate"));
}

#[test]
fn a_table_that_fills_space_needs_a_finite_grid() {
    let file = |grid| format!("x = 1, y = 1, rule = Test{grid}\nA!\n{HEADER}000001");
    for grid in ["", ":T0,10"] {
        assert!(refusal(file(grid)).contains("the rule “Test” fills empty space"));
    }
    assert!(board(file(":T10,10")).rule.fills_grid());
}

#[test]
fn a_table_after_the_cells_is_saved_with_them_and_gives_no_comments() {
    let text =
        format!("[code]x = 1, y = 1, rule = Fall:T9,9\no!\n{HEADER}#C No.\n{FALL}[/code] Bye");
    let document = read(text).document;
    assert!(document.about.comments.is_empty());
    let saved = format::write(&document, Format::Rle).unwrap();
    assert!(saved.ends_with(&format!("o!\n\n{FALL}")), "{saved}");
    assert_eq!(board(saved), document.board);
    let omissions = format::omissions(&document.board, Format::Macrocell).unwrap();
    assert!(omissions.contains("the rule's table"));
    // Golly runs every table with the leaves that it has for many states.
    let saved = format::write(&document, Format::Macrocell).unwrap();
    assert!(!saved.contains('*'), "{saved}");
    assert_eq!(board(saved + FALL), document.board);
}

#[test]
fn any_white_space_may_come_before_an_embedded_tables_name() {
    let table = FALL.replace("@RULE ", "@RULE\u{b}");
    let read = board(format!("x = 1, y = 1, rule = Fall\no!\n{table}"));
    assert_eq!(read.rule, rule(&table));
}

#[test]
fn a_name_that_would_cut_a_saved_header_in_two_is_refused() {
    for name in ["a```b", "a[code]b"] {
        assert!(Tables::read(FALL.replace("Fall", name).as_bytes()).is_err());
    }
}

#[test]
fn the_users_table_comes_before_a_built_in_one_and_that_before_gollys() {
    let states = |tables: Tables, name| tables.rule(name).unwrap().states();
    let file = |name: &str| {
        let name = name.strip_suffix(".rule")?;
        Some(HEADER.replace("Test", name).into_bytes())
    };
    let own = Tables {
        own: &file,
        ..Tables::default()
    };
    let gollys = Tables {
        collection: &file,
        ..Tables::default()
    };
    let names = ["WireWorld", "Maze", "Codd", "B3/S23"];
    assert_eq!(names.map(|name| states(own, name)), [3, 3, 3, 2]);
    assert_eq!(names.map(|name| states(gollys, name)), [4, 2, 3, 2]);
}

#[test]
fn a_family_shares_its_colours_and_a_bad_file_is_named() {
    let own = |name: &str| match name {
        "Test-1.rule" => Some(HEADER.replace("Test", "Test-1").into_bytes()),
        "Test-2.rule" => Some(b"@RULE Test-2\n@TABLE\nn_states:x".into()),
        "Test-shared.rule" => Some(b"@RULE Test-shared\n@COLORS\n1 7 8 9".into()),
        _ => None,
    };
    let tables = Tables {
        own: &own,
        ..Tables::default()
    };
    assert_eq!(
        tables.rule("Test-1").unwrap().tree().unwrap().colour(1),
        [7, 8, 9]
    );
    let file = b"x = 1, y = 1, rule = Test-2\nA!";
    let error = format::read_with(file, Choice::default(), tables, &mut |_| {}).unwrap_err();
    assert!(
        error.to_string().starts_with("“Test-2.rule”: line 3: "),
        "{error}"
    );
}

#[test]
fn a_packed_tree_that_is_damaged_is_refused_or_still_runs() {
    let rule = rule(FALL).with_grid("T5,6".parse().unwrap());
    let bytes = postcard::to_vec(&rule).unwrap();
    assert_eq!(postcard::from_bytes(&bytes), Ok(rule));
    for (at, change) in (0..bytes.len()).flat_map(|at| [1, 2, 8, 128].map(|it| (at, it))) {
        let mut damaged = bytes.clone();
        damaged[at] ^= change;
        if let Ok(rule) = postcard::from_bytes::<Rule>(&damaged) {
            assert!(
                (0..32).all(|case| next(&rule, [0, 1, 2, 3, 4].map(|bit| case >> bit & 1)) < 2)
            );
        }
    }
}

#[test]
fn far_out_a_sample_has_the_state_that_prevails() {
    let mut board = board("x = 1, y = 1, rule = WireWorld\nB!");
    let square =
        |left, side, state| Pattern::filled(Rect::new(Point::new(left, 0), side, side), state);
    board.pattern = Pattern::from_iter(
        (square(0, 8, 3).cells().chain(square(0, 2, 1).cells())).chain([(Point::new(70, 1), 2)]),
    );
    let view = |scale, columns| View {
        top_left: Point::ORIGIN,
        columns,
        rows: 1,
        scale,
    };
    assert_eq!(board.draw(view(1, 5)), [1, 3, 3, 3, 0]);
    assert_eq!(board.draw(view(3, 2)), [3, 0]);
    assert_eq!(board.draw(view(6, 3)), [3, 2, 0]);
}

#[test]
fn a_second_file_that_is_cut_off_at_its_first_word_is_left_out() {
    assert_eq!(rule(&format!("{FALL}@RULE")), rule(FALL));
}
