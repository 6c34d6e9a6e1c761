use life::analysis::{Changes, Reason, explain};
use life::rule::Condition;
use life::{Board, Pattern, Point, Rect};

use crate::{board, naive, under};

#[test]
fn the_next_state_is_the_naive_steppers_under_every_family_and_grid() {
    let area = Rect::new(Point::new(-4, -4), 8, 8);
    for rule in [
        "B3/S23:T8,8",
        "B2-a/S12:K8*,8",
        "B2/S34H:P8,8",
        "B2/S013V:C8,8",
        "345/2/4:S8",
        "B013/S23:T8+1,8",
        "B0123478/S01234678:P8,8",
        "LifeHistory:T8,8",
        "LifeSuper",
        "B2o/S2m34HSuper:T8,8",
        "W110:K8*,8",
    ] {
        let rule: life::Rule = rule.parse().unwrap();
        let state = |cell: Point| {
            ((cell.x * 7 + cell.y * cell.y * 3 + cell.x * cell.y).rem_euclid(29)
                % i128::from(rule.states())) as u8
        };
        let pattern = area.points().map(|cell| (cell, state(cell))).collect();
        let mut now = Board {
            pattern,
            rule,
            generation: 0,
        };
        for _ in 0..3 {
            let next = naive::next(&now);
            let marks = Changes::between(&now, &next);
            for cell in area.points() {
                let why = explain(cell, |it| now.pattern.state(it), &now.rule, now.generation);
                assert_eq!(
                    why.next_state,
                    next.pattern.state(cell),
                    "{} {cell:?}",
                    now.rule
                );
                let [was, is] = [&now, &next].map(|it| it.rule.is_living(it.pattern.state(cell)));
                assert_eq!(marks.born.state(cell) == 1, is && !was);
                assert_eq!(marks.dying.state(cell) == 1, was && !is);
            }
            now = next;
        }
    }
}

fn why(board: &Board, x: i128, y: i128) -> life::analysis::Explanation {
    explain(
        Point::new(x, y),
        |it| board.pattern.state(it),
        &board.rule,
        board.generation,
    )
}

#[test]
fn neighbours_follow_the_neighbourhood_and_the_grid() {
    let hexagonal = why(&under("B2/S34H", board("OOO O.O OOO")), 1, 1);
    assert_eq!((hexagonal.neighbours.len(), hexagonal.count), (6, 6));
    assert_eq!(
        why(&under("B3/S23:P4,4", board("")), -2, -2)
            .neighbours
            .len(),
        3
    );
    let corner = why(&under("B3/S23:T4,4", board(".. .O")), -2, -2);
    assert_eq!(
        (corner.neighbours[0].cell, corner.count),
        (Point::new(1, 1), 1)
    );
}

#[test]
fn the_reason_is_the_part_of_the_rule_that_decides() {
    let birth = |is_met, letter: Option<char>| Reason::Neighbours {
        condition: Condition::Birth,
        is_met,
        arrangement_matters: letter.is_some(),
        letter,
    };
    assert_eq!(why(&board("OO"), 1, 1).reason, birth(false, None));
    assert_eq!(
        why(&under("B2-a/S12", board("OO")), 1, 1).reason,
        birth(false, Some('a'))
    );
    assert_eq!(
        why(&under("B2-a/S12", board("O.O")), 1, 1).reason,
        birth(true, Some('c'))
    );
    assert_eq!(
        why(&under("B03/S23", board("")), 1, 1).reason,
        birth(true, None)
    );

    let pair = |rule, state| Board {
        pattern: Pattern::from_iter([(Point::ORIGIN, state), (Point::new(1, 0), 1)]),
        ..under(rule, board(""))
    };
    assert_eq!(why(&pair("/2/3", 2), 0, 0).reason, Reason::Ageing);
    assert_eq!(why(&pair("B3/S0History", 6), 0, 0).reason, Reason::Boundary);
    assert_eq!(
        why(&pair("B3/S0History", 6), 1, 0).reason,
        Reason::BesideBoundary
    );
}

fn middle_of(picture: &str, rule: &str) -> String {
    let board = under(rule, board(picture));
    why(&board, 1, 1).in_words(&board.rule)
}

#[test]
fn the_sentence_follows_the_rule_in_force() {
    for (picture, rule, ending) in [
        (
            "O.. .O.",
            "B3/S23",
            "takes 2 or 3, so it dies of loneliness.",
        ),
        ("OO. .O.", "B3/S23", "so it lives on."),
        ("OOO OO.", "B3/S23", "so it dies of overcrowding."),
        ("OOO", "B3/S23", "birth takes exactly 3, so it is born."),
        ("OO.", "B368/S", "takes 3, 6 or 8, so it stays dead."),
        ("OO. .O.", "B2/S", "has no survival, so it dies."),
        (
            "OO.",
            "B2o/S2m34H",
            "(2o) that allows birth, so it is born.",
        ),
        (
            ".OO O..",
            "B2o/S2m34H",
            "(2m) that does not allow birth, so it stays dead.",
        ),
        (
            ".OO ... OOO",
            "W30",
            "2 living neighbours among the three above it, in an arrangement that allows birth, so it is born.",
        ),
        ("OOO", "W30", "birth takes 1 or 2, so it stays dead."),
        (
            "OOO .O.",
            "W30",
            "No cell dies under this rule, so this living cell lives on.",
        ),
        ("OO. .O.", "/2/3", "so it dies and starts to fade."),
        (
            "OO.",
            "B2-a/S12",
            "(2a) that does not allow birth, so it stays dead.",
        ),
    ] {
        let sentence = middle_of(picture, rule);
        assert!(sentence.ends_with(ending), "{sentence}");
    }
}

#[test]
fn the_sentence_tells_of_a_new_mark() {
    let mut coloured = under("LifeSuper", board("OOO"));
    coloured.pattern = coloured.pattern.map_states(|state| state * 15);
    let sentence = why(&coloured, 1, 1).in_words(&coloured.rule);
    assert!(
        sentence.ends_with("is born, and is in state 15 next."),
        "{sentence}"
    );
}

#[test]
fn under_b0_the_sentence_ends_with_what_is_seen() {
    let area = Rect::new(Point::new(-4, -4), 8, 8);
    for rule in ["B03/S23", "B0123478/S01234678", "B013/S23:P8,8"] {
        let mut now = Board {
            pattern: Pattern::random(area, 0.4, 1),
            ..under(rule, board(""))
        };
        for _ in 0..2 {
            let next = naive::next(&now);
            for cell in area.points() {
                let ending = match (now.pattern.state(cell), next.pattern.state(cell)) {
                    (0, 0) => "stays blank.",
                    (0, _) => "is filled.",
                    (_, 0) => "turns blank.",
                    _ => "stays filled.",
                };
                let sentence = why(&now, cell.x, cell.y).in_words(&now.rule);
                assert!(sentence.ends_with(ending), "{sentence}");
                assert!(!sentence.contains("is born"), "{sentence}");
            }
            now = next;
        }
    }
}
