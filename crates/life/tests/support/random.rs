//! Seeded random rules and documents.

use life::{About, Board, Document, Pattern, Point, Rect, Rule};
use proptest::collection::vec;
use proptest::prelude::*;

/// Spellings of every family that Golly 3.3 runs, on every kind of grid.
pub fn rule_spelling() -> impl Strategy<Value = String> {
    const HENSEL: &str = "([17]-?[ce])?([26]-?[aceikn]{1,2})?(3-?[aceijknqry]{1,3})?\
                          (4-?[aceijknqrtwyz]{1,4})?(5-?[aceijknqry]{1,3})?";
    let regex = |pattern: String| prop::string::string_regex(&pattern).unwrap();
    let rule = prop_oneof![
        "B3/S23",
        "LifeHistory",
        "W(1?[0-9]?|2[0-4])[02468]",
        "B0?1?2?3?4?5?6?7?8?/S0?1?2?3?4?5?6?7?8?",
        "B0?1?2?3?4?5?6?/S0?1?2?3?4?5?6?H",
        "B0?1?2?3?4?/S0?1?2?3?4?V",
        "0?1?2?3?4?/1?2?3?4?/([3-9]|30|256)[HV]?",
        "MAP([A-Za-z0-9+]{5}|[A-Za-z0-9+]{21}|[A-Za-z0-9+]{85})[AQgw]",
        "MAP[A-Za-f]([A-Za-z0-9+]{4}|[A-Za-z0-9+]{20}|[A-Za-z0-9+]{84})[AQgw]/[3-5]",
        regex(format!("B0?{HENSEL}/S{HENSEL}8?")),
        regex(format!("{HENSEL}/{HENSEL}/[3-5]")),
    ];
    (rule, grid_suffix()).prop_map(|(rule, grid)| rule + &grid)
}

/// Spellings of isotropic hexagonal rules, which Golly runs only as tables.
pub fn hexagonal_spelling() -> impl Strategy<Value = String> {
    const COUNTS: &str = "1?(2(-?[omp]{1,2})?)?(3(-?[omp]{1,2})?)?(4(-?[omp]{1,2})?)?5?6?";
    prop::string::string_regex(&format!("B{COUNTS}/S0?{COUNTS}H")).unwrap()
}

/// No grid, or a small one of any kind.
pub fn grid_suffix() -> impl Strategy<Value = String> {
    prop_oneof![
        5 => "",
        1 => ":[PT](0|1[0-9]),1[0-9]",
        1 => ":[PT]1[0-9],0",
        1 => ":T(1[0-9][+-][1-9],1[0-9]|1[0-9],1[0-9][+-][1-9])",
        1 => ":K(1[0-9][*]([+]1)?,1[0-9]|1[0-9],1[0-9][*]([+]1)?)",
        1 => ":(C1[0-9],|S)1[0-9]",
    ]
}

/// A patch of cells up to `reach` from the origin, or in the grid, under the rule spelled.
pub fn document(spelling: &str, reach: i128) -> impl Strategy<Value = Document> + use<> {
    let rule: Rule = spelling.parse().unwrap();
    let reach = if rule.grid().is_bounded() { 3 } else { reach };
    let cell = (
        -20..20i128,
        -12..12i128,
        prop_oneof![Just(1), 1..rule.states()],
    );
    let words = || "[!-Z^-~é]([ -Z^-~é→]{0,20}[!-Z])?";
    let about = (words(), prop_oneof!["", words()], vec(words(), 0..3));
    let place = (-reach..=reach, -reach..=reach);
    (vec(cell, 0..500), place, 0..=reach as u128, about).prop_map(
        move |(cells, (left, top), generation, (name, author, comments))| {
            let area: Rect = rule.grid().area();
            let pattern: Pattern = (cells.into_iter())
                .map(|(x, y, state)| (Point::new(left + x, top + y), state as u8))
                .filter(|&(cell, _)| area.contains(cell))
                .collect();
            Document {
                board: Board {
                    pattern,
                    rule: rule.clone(),
                    generation,
                },
                about: About {
                    name,
                    author,
                    comments,
                    ..About::default()
                },
            }
        },
    )
}
