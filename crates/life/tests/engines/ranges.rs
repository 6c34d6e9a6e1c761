//! Range rules against a naive stepper, and what their engine promises besides.

use life::engine::{Engine, Limit, Progress, Ranges, Runner};
use life::pattern::Blend;
use life::rule::Shape;
use life::{Board, Pattern, Point, Rect, Rule, next_generation};
use proptest::prelude::*;

use crate::boards::{GLIDER, after, life, on, run, soup};
use crate::range_model::any_range_board;
use crate::stepping::{check, future, legs};

proptest! {
    #![proptest_config(ProptestConfig::with_cases(300))]

    #[test]
    fn next_generation_agrees_with_the_naive_stepper((model, board) in any_range_board()) {
        prop_assert_eq!(future(&board, 2, next_generation), future(&board, 2, |it| model.next(it)));
    }

    #[test]
    fn the_engine_agrees_with_the_naive_stepper((model, board) in any_range_board(), legs in legs(2)) {
        check(&mut Ranges::new(&board.rule), &board, &legs, |it| model.next(it));
    }

    #[test]
    fn the_engine_agrees_with_next_generation_over_long_runs(
        (_, board) in any_range_board(),
        legs in legs(16),
    ) {
        let legs = Vec::from_iter(legs.iter().map(|&(generations, fuel)| (generations, fuel.saturating_mul(200))));
        check(&mut Ranges::new(&board.rule), &board, &legs, next_generation);
    }

    #[test]
    fn a_rule_comes_back_from_its_spelling((_, board) in any_range_board()) {
        prop_assert_eq!(board.rule.to_string().parse::<Rule>(), Ok(board.rule));
    }
}

/// The fuel that the generations after the first two take.
fn fuel(board: &Board, generations: u128) -> u64 {
    let mut engine = Ranges::new(&board.rule);
    engine.load(board, usize::MAX).unwrap();
    engine.advance(2, u32::MAX, usize::MAX).unwrap();
    let before = engine.spent();
    (engine.advance(2 + generations, u32::MAX, usize::MAX)).unwrap();
    engine.spent() - before
}

#[test]
fn under_birth_on_one_a_cell_draws_its_neighbourhood_at_any_range() {
    let is_simple = |it: &&Shape| !matches!(it, Shape::Gaussian | Shape::Custom | Shape::Weighted);
    for shape in Shape::ALL.iter().filter(is_simple) {
        for range in [1, 33, 130] {
            let dot = on(&format!("R{range},C2,S,B1,N{}", shape.letter()), life("O"));
            let rule = dot.rule.as_range().unwrap();
            let sees_dot = |cell: &Point| rule.weight(-cell.x as i32, -cell.y as i32) == 1;
            let around = Rect::new(Point::ORIGIN, 1, 1).grown(range).points();
            let expected = Pattern::from_iter(around.filter(sees_dot).map(|cell| (cell, 1)));
            assert_eq!(next_generation(&dot).pattern, expected, "{}", dot.rule);
            assert_eq!(after(dot.clone(), 1).pattern, expected, "{}", dot.rule);
            assert_eq!(expected.root().weight() as i32, *rule.possible_sums().end());
        }
    }
}

#[test]
fn life_spelled_as_a_range_rule_is_life() {
    let expected = after(soup(60, 1), 500).pattern;
    for spelling in ["R1,C0,M0,S2..3,B3..3,NM", "1,3,3,3,4", "R1,C2,S2-3,B3,N@ff"] {
        assert_eq!(after(on(spelling, soup(60, 1)), 500).pattern, expected);
    }
}

#[test]
fn still_lifes_and_blinkers_cost_nothing_beside_a_glider() {
    let rule = "R1,C2,S2-3,B3";
    let ash = (1..100)
        .map(|i| Pattern::from_picture("OO...... OO...OOO").shifted(Point::new(0, -70 * i)));
    // The block keeps the board from repeating as a whole.
    let sparse = on(
        rule,
        life("OO....... OO....... .......O. ........O ......OOO"),
    );
    let mut crowded = sparse.clone();
    crowded.pattern = ash.fold(crowded.pattern, |all, it| all.blend(&it, Blend::Add));
    assert!(fuel(&crowded, 1000) < 2 * fuel(&sparse, 1000));
}

#[test]
fn what_repeats_as_a_whole_goes_to_any_generation_at_once() {
    let (far, glider) = (1 << 100, life(GLIDER).pattern);
    let flown = after(on("R1,C2,S2-3,B3", life(GLIDER)), 4 * far as u128 + 1);
    let expected = next_generation(&life(GLIDER)).pattern;
    assert_eq!(flown.pattern, expected.shifted(Point::new(far, far)));

    // A glider comes round a torus of 11 by 13 cells in 4 × 11 × 13 generations.
    let round = after(on("R1,C2,S2-3,B3:T11,13", life(GLIDER)), 572 << 90);
    assert_eq!(round.pattern, glider);
}

#[test]
fn a_spaceship_skips_no_periods_through_a_wall_or_off_the_plane() {
    let [ranged, plain] = ["R1,C2,S2-3,B3", "B3/S23"]
        .map(|rule| after(on(&format!("{rule}:P9000,9000"), life(GLIDER)), 30_000));
    assert_eq!(ranged.pattern, plain.pattern);
    // Under this rule a cell moves three cells in each generation.
    let rule = format!("R3,C2,S,B1,NW{}1{}", "0".repeat(21), "0".repeat(27));
    let mut runner = Runner::new(on(&rule, life("O")));
    assert_eq!(run(&mut runner, 1 << 120), Err(Limit::Distance));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(40))]

    #[test]
    fn periods_that_are_skipped_lead_where_life_does(seed: u64, generations in 2000..6000_u128) {
        let board = soup(6, seed);
        let ranged = after(on("R1,C2,S2-3,B3", board.clone()), generations);
        prop_assert_eq!(ranged.pattern, after(board, generations).pattern);
    }
}

#[test]
fn a_board_at_rest_goes_to_any_generation_at_once() {
    let blinker = on("R1,C2,S2-3,B3:T9,9", life("... OOO"));
    let far = after(blinker, (1 << 100) + 1);
    assert_eq!(far.pattern, Pattern::from_picture(".O .O .O"));
}

#[test]
fn next_generation_takes_a_vast_pattern_that_repeats_itself() {
    let area = Rect::new(Point::ORIGIN, 1 << 80, 1 << 70);
    let vast = Board {
        pattern: Pattern::filled(area, 1),
        rule: "R3,C2,S48,B".parse().unwrap(),
        generation: 0,
    };
    assert_eq!(
        next_generation(&vast).pattern,
        Pattern::filled(area.grown(-3), 1)
    );
}

#[test]
fn the_longest_range_explodes_into_the_budget_and_leaves_a_whole_board() {
    let mut runner = Runner::new(on("R500,C2,S0-1002000,B1-1002000", life("O")));
    runner.set_budget(128 << 20);
    assert_eq!(run(&mut runner, 1), Ok(Progress::Arrived));
    assert_eq!(run(&mut runner, 1000), Err(Limit::Memory(128 << 20)));
    let square = Rect::new(Point::ORIGIN, 1, 1).grown(500 * runner.board().generation as i128);
    assert_eq!(runner.board().pattern, Pattern::filled(square, 1));
}
