//! The icons of rule tables.

use life::format::{Icons, Tables};

const GROUND: [u8; 3] = [10, 20, 30];
const INKS: [[u8; 3]; 3] = [[210, 20, 30], [10, 220, 30], [10, 20, 230]];

fn icons(section: &str) -> Option<Icons> {
    let file = "@RULE Test\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:none\n\
                @COLORS\n0 10 20 30\n1 210 20 30\n2 10 220 30\n3 10 20 230\n@ICONS\n";
    let rule = Tables::read((file.to_owned() + section).as_bytes()).unwrap();
    Icons::of(rule.tree().unwrap())
}

#[test]
fn a_hexagonal_table_has_no_icons() {
    let file = "@RULE Test\n@TABLE\nn_states:2\nneighborhood:hexagonal\nsymmetries:none\n\
                0,1,0,0,0,0,0,1\n@ICONS\ncircles";
    let rule = Tables::read(file.as_bytes()).unwrap();
    assert_eq!(Icons::of(rule.tree().unwrap()), None);
    assert!(icons("circles").is_some());
}

/// Each icon has one symbol in its left column, and black elsewhere.
fn xpm(side: usize, colours: &[&str], symbols: &[&str]) -> String {
    let width = symbols[0].len();
    let black = ".".repeat(width);
    let (height, count) = (side * symbols.len(), colours.len() + 1);
    let mut block = format!("XPM\n/* sizes */\n\"{side} {height} {count} {width}\"\n");
    block += &format!("\"{black} c #000000\"\n");
    block.extend(colours.iter().map(|colour| format!("\"{colour}\",\r\n")));
    let rest = black.repeat(side - 1);
    block.extend(
        symbols
            .iter()
            .map(|it| format!("\"{it}{rest}\"\n").repeat(side)),
    );
    block
}

#[test]
fn a_grey_set_takes_the_colour_of_each_state_and_its_last_icon_serves_the_rest() {
    let icons = icons(&xpm(7, &["A c #FFFFFF", "# c #333333"], &["A", "#"])).unwrap();
    assert_eq!(icons.pixels(1, 7)[..2], [INKS[0], GROUND]);
    assert_eq!(icons.pixels(2, 7)[0], [10, 60, 30]);
    assert_eq!(icons.pixels(3, 7)[0], [10, 20, 70]);
    assert!(icons.pixels(0, 7).is_empty() && icons.pixels(4, 7).is_empty());
}

#[test]
fn the_widest_set_that_golly_knows_is_used_in_its_own_colours() {
    let sets = [(7, "#FF0000"), (15, "#0000FFFF8080"), (20, "#0000FF")];
    let sets = sets.map(|(side, colour)| xpm(side, &[&format!("ab c {colour}")], &["ab"]));
    let icons = icons(&sets.concat()).unwrap();
    assert_eq!(icons.pixels(3, 15)[..2], [[0, 255, 128], GROUND]);
    assert_eq!(
        icons.pixels(3, 30)[..3],
        [[0, 255, 128], [0, 255, 128], GROUND]
    );
    assert_eq!(icons.pixels(3, 5)[0], [6, 98, 62]);
}

#[test]
fn named_shapes_are_drawn() {
    let corners = |name, state| {
        let pixels = icons(name).unwrap().pixels(state, 31);
        [32, 59, 14 * 31 + 15, 29 * 31 + 1].map(|at| pixels[at] == INKS[usize::from(state) - 1])
    };
    assert_eq!(corners("circles", 2), [false, false, true, false]);
    assert_eq!(corners("hexagons", 3), [true, false, true, false]);
    assert_eq!(corners("triangles", 1), [false, false, false, true]);
}

#[test]
fn a_section_that_makes_no_sense_gives_no_icons() {
    let whole = xpm(7, &["A c #FFFFFF"], &["A"]);
    for section in ["", "squares", "XPM\n\"7 7 1 0\"", &whole[..whole.len() - 5]] {
        assert_eq!(icons(section), None, "{section}");
    }
}
