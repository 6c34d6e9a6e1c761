//! Runs whose outcome is in the literature, or follows from a period.

use life::engine::{Engine, Limit, Progress, Runner, Tiles};
use life::geometry::{MAX_COORDINATE, MAX_GENERATION};
use life::{Board, Pattern, Point, Rect};
use num_bigint::BigUint;

use crate::boards::{after, life, run, soup};
use crate::naive;

const GLIDER: &str = ".O. ..O OOO";
const DIEHARD: &str = "......O. OO...... .O...OOO";
const GOSPER_GUN: &str = "
    ........................O...........
    ......................O.O...........
    ............OO......OO............OO
    ...........O...O....OO............OO
    OO........O.....O...OO..............
    OO........O...O.OO....O.O...........
    ..........O.....O.......O...........
    ...........O...O....................
    ............OO......................";

fn naively(board: Board, generations: u128) -> Board {
    (0..generations).fold(board, |board, _| naive::next(&board))
}

fn on(rule: &str, board: Board) -> Board {
    board.with_rule(rule.parse().unwrap())
}

#[test]
fn the_r_pentomino_keeps_its_116_cells() {
    for generation in [1103, 20_000, 1_000_000_000_001] {
        assert_eq!(
            after(life(".OO OO. .O."), generation).population(),
            116u32.into()
        );
    }
}

#[test]
fn the_diehard_ends_at_130_on_the_way_to_any_later_generation() {
    for rule in ["B3/S23", "LifeHistory", "B3/S23:T200,200"] {
        for target in [130, 131, 1000, 1 << 100] {
            let mut runner = Runner::new(on(rule, life(DIEHARD)));
            assert_eq!(run(&mut runner, target), Ok(Progress::Extinct));
            assert_eq!(runner.board().generation, 130, "{rule} to {target}");
        }
    }
}

#[test]
fn the_gun_adds_a_glider_every_30_generations_up_to_2_to_the_100() {
    let target = 1 << 100;
    let early = naively(life(GOSPER_GUN), 60 + target % 30);
    let gliders = BigUint::from((target - early.generation) / 30);
    assert_eq!(
        after(life(GOSPER_GUN), target).population(),
        early.population() + gliders * 5u32
    );
}

#[test]
fn a_board_in_a_cycle_goes_to_10_to_the_18() {
    let target = 10u128.pow(18) + 3;
    // The glider is back after crossing 31 columns and 37 rows a whole number of times.
    let torus = on("B3/S23:T31,37", life(GLIDER));
    assert_eq!(
        after(torus.clone(), target).pattern,
        naively(torus, target % (4 * 31 * 37)).pattern
    );

    let walled = on("B3/S23:P40,40", soup(20, 3));
    let settled = naively(walled.clone(), 3000 + target % 6);
    assert_eq!(naively(settled.clone(), 6).pattern, settled.pattern);
    assert_eq!(after(walled, target).pattern, settled.pattern);
}

#[test]
fn a_glider_crosses_the_seam_of_a_vast_torus() {
    let mut board = on("B3/S23:T2000000000,2000000000", life(GLIDER));
    board.pattern = board.pattern.shifted(Point::new(999_999_990, 999_999_990));
    let expected = board
        .pattern
        .shifted(Point::new(100 - 2_000_000_000, 100 - 2_000_000_000));
    assert_eq!(after(board, 400).pattern, expected);
}

#[test]
fn a_soup_whose_gliders_fly_on_keeps_its_population_to_2_to_the_40() {
    // Tiles alone would never get so far. The periods of common ash all divide 120.
    let (target, mut tiles) = (1 << 40, Tiles::default());
    tiles.load(&soup(200, 5), usize::MAX).unwrap();
    tiles
        .advance(24_000 + target % 120, u32::MAX, usize::MAX)
        .unwrap();
    let far = after(soup(200, 5), target);
    assert_eq!(far.population(), tiles.snapshot().population());
    assert!(far.pattern.bounds().unwrap().width() > 1 << 37);
}

#[test]
fn a_run_stops_at_the_limits_of_time_and_space_with_its_board_whole() {
    let mut runner = Runner::new(life(GLIDER));
    assert_eq!(run(&mut runner, MAX_GENERATION + 1), Err(Limit::Generation));

    let mut board = life(GLIDER);
    board.pattern = board.pattern.shifted(Point::new(MAX_COORDINATE - 100, 0));
    runner.set_board(board);
    assert_eq!(run(&mut runner, 1000), Err(Limit::Distance));
    assert_eq!(runner.board().population(), 5u32.into());
}

#[test]
fn a_rim_too_full_for_the_budget_is_refused_with_the_board_whole() {
    let mut board = on("B3/S23:T2000000000,2000000000", Board::default());
    let corner = board.rule.grid().area().top_left();
    board.pattern = Pattern::filled(Rect::new(corner, 300_000_000, 1), 1);
    for target in [1, 10] {
        let mut runner = Runner::new(board.clone());
        let refusal = Limit::Memory(Runner::DEFAULT_BUDGET);
        assert_eq!(run(&mut runner, target), Err(refusal));
        assert_eq!(runner.board(), &board);
    }
}
