use life::geometry::View;
use life::pattern::{Blend, Node, Orientation};
use life::{Pattern, Point, Rect};
use num_bigint::BigUint;
use proptest::collection::btree_map;
use proptest::prelude::*;

use crate::naive::Cells;

fn point(reach: i128) -> impl Strategy<Value = Point> {
    (-reach..reach, -reach..reach).prop_map(|(x, y)| Point::new(x, y))
}

fn rect() -> impl Strategy<Value = Rect> {
    (point(70), point(70)).prop_map(|(a, b)| Rect::spanning(a, b))
}

/// Cells, and a pattern of them whose tree lies anywhere.
fn sample() -> impl Strategy<Value = (Cells, Pattern)> {
    let cell = prop_oneof![20 => point(12), 20 => point(60), 1 => point(1 << 100)];
    (
        btree_map(cell, prop_oneof![Just(1u8), 1..=255u8], 0..80),
        point(100),
    )
        .prop_map(|(cells, by)| {
            let pattern: Pattern = cells
                .iter()
                .map(|(&cell, &state)| (cell - by, state))
                .collect();
            (cells, pattern.shifted(by))
        })
}

fn cells_of(pattern: &Pattern) -> Cells {
    pattern.cells().collect()
}

fn only(cells: &Cells, keep: impl Fn(&Point) -> bool) -> Cells {
    cells
        .clone()
        .into_iter()
        .filter(|(cell, _)| keep(cell))
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(300))]

    #[test]
    fn a_pattern_holds_its_cells_in_reading_order((cells, pattern) in sample()) {
        prop_assert_eq!(&cells_of(&pattern), &cells);
        prop_assert!(pattern.cells().is_sorted_by_key(|(cell, _)| (cell.y, cell.x)));
        prop_assert!(cells.iter().all(|(&cell, &state)| pattern.state(cell) == state));
        prop_assert_eq!(pattern.population(), cells.len().into());
        prop_assert_eq!(pattern.bounds(), cells.keys().map(|&cell| Rect::new(cell, 1, 1)).reduce(Rect::union));
    }

    #[test]
    fn patterns_are_equal_just_when_their_cells_are((cells, pattern) in sample(), cell in point(12)) {
        prop_assert_eq!(&pattern, &cells.into_iter().collect::<Pattern>());
        prop_assert_ne!(&pattern, &pattern.blend(&Pattern::from_iter([(cell, 1)]), Blend::Toggle));
    }

    #[test]
    fn blends_go_cell_by_cell((below, lower) in sample(), (above, upper) in sample()) {
        let blended = |blend| cells_of(&lower.blend(&upper, blend));
        let uncovered = only(&below, |cell| !above.contains_key(cell));
        let with = |more: Cells| uncovered.clone().into_iter().chain(more).collect::<Cells>();
        prop_assert_eq!(blended(Blend::Add), with(above.clone()));
        prop_assert_eq!(blended(Blend::Toggle), with(only(&above, |cell| !below.contains_key(cell))));
        prop_assert_eq!(blended(Blend::Keep), only(&below, |cell| above.contains_key(cell)));
        prop_assert_eq!(blended(Blend::Erase), uncovered);
    }

    #[test]
    fn a_rectangle_parts_the_cells((cells, pattern) in sample(), area in rect()) {
        prop_assert_eq!(cells_of(&pattern.inside(area)), only(&cells, |&cell| area.contains(cell)));
        prop_assert_eq!(cells_of(&pattern.outside(area)), only(&cells, |&cell| !area.contains(cell)));
    }

    #[test]
    fn each_cell_turns_as_its_point_does((cells, pattern) in sample()) {
        for orientation in Orientation::all() {
            let turned: Cells = cells.iter().map(|(&cell, &state)| (orientation.point(cell), state)).collect();
            prop_assert_eq!(cells_of(&pattern.oriented(orientation)), turned);
        }
    }

    #[test]
    fn four_turns_on_the_spot_bring_a_rectangle_back(area in rect()) {
        prop_assert_eq!((0..4).fold(area, |area, _| Orientation::CLOCKWISE.in_place(area)), area);
    }

    #[test]
    fn up_close_a_drawing_has_each_cells_state((cells, pattern) in sample(), area in rect()) {
        let view = View { top_left: area.top_left(), columns: area.width() as u32, rows: area.height() as u32, scale: 0 };
        let states: Vec<_> = area.points().map(|cell| cells.get(&cell).copied().unwrap_or(0)).collect();
        prop_assert_eq!(pattern.draw(view), states);
    }

    #[test]
    fn far_out_a_lone_cell_shows_within_a_sample_of_its_place(by in point(1 << 100), scale in 1..100u8) {
        let view = View { top_left: by - Point::new(4 << scale, 4 << scale), columns: 9, rows: 9, scale };
        let samples = Pattern::from_picture("... ..O").shifted(by - Point::new(2, 1)).draw(view);
        let shown: Vec<_> = (0..81).filter(|&i| samples[i] > 0).collect();
        prop_assert!(matches!(shown[..], [i] if (3..=5).contains(&(i % 9)) && (3..=5).contains(&(i / 9))));
    }

    #[test]
    fn a_pattern_survives_packing((_, pattern) in sample()) {
        let bytes = postcard::to_vec(&pattern).unwrap();
        prop_assert_eq!(postcard::from_bytes::<Pattern>(&bytes).unwrap(), pattern);
    }
}

#[test]
fn a_vast_rectangle_is_counted_exactly() {
    let (width, height) = (10i128.pow(30) + 1, 10i128.pow(25) + 7);
    let filled = Pattern::filled(Rect::new(Point::new(-5, 3), width, height), 1);
    assert_eq!(
        filled.population(),
        BigUint::from(width as u128) * height as u128
    );
}

#[test]
fn dropping_a_pattern_gives_its_memory_back() {
    let before = Node::bytes_in_use();
    let soup = Pattern::random(Rect::new(Point::ORIGIN, 500, 500), 0.5, 1);
    assert!(Node::bytes_in_use() > before + 500 * 500 / 8);
    drop(soup);
    assert_eq!(Node::bytes_in_use(), before);
}
