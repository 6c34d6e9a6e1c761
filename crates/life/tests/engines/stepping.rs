use std::cell::Cell;
use std::iter::successors;

use life::engine::{Advance, Engine, HashLife, Limit, Progress, Runner, Tiles, Unrolled};
use life::pattern::Node;
use life::{Board, next_generation};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::boards::{any_board, plane_board, roomy_grid, soup, streams};
use crate::naive;

/// The board and those that follow it.
pub fn future(board: &Board, generations: u128, next: impl Fn(&Board) -> Board) -> Vec<Board> {
    successors(Some(board.clone()), |board| Some(next(board)))
        .take(generations as usize + 1)
        .collect()
}

/// Takes the engine through legs of so many generations and so much fuel a call. Wherever it
/// stops, it must show the true board.
pub fn check(
    engine: &mut dyn Engine,
    board: &Board,
    legs: &[(u128, u32)],
    next: impl Fn(&Board) -> Board,
) {
    let future = future(board, legs.iter().map(|leg| leg.0).sum(), next);
    engine.load(board, usize::MAX).unwrap();
    let mut target = board.generation;
    for &(generations, fuel) in legs {
        target += generations;
        loop {
            let advance = engine.advance(target, fuel, usize::MAX).unwrap();
            assert_eq!(
                engine.snapshot(),
                future[(engine.generation() - board.generation) as usize].pattern
            );
            if advance == Advance::Arrived {
                break;
            }
        }
        assert!(target - engine.generation() <= 1);
    }
}

/// Runs the variant of HashLife that suits the grid. Even if it runs out of memory, it must show
/// the true board.
pub fn check_within_budget(board: &Board, has_streams: bool, generations: u128, budget: usize) {
    let mut engine: Box<dyn Engine> = match (board.rule.grid().is_bounded(), has_streams) {
        (true, _) => Box::new(Unrolled::new(&board.rule)),
        (false, true) => Box::new(HashLife::with_streams(&board.rule)),
        (false, false) => Box::new(HashLife::new(&board.rule)),
    };
    if engine.load(board, budget).is_ok() {
        let outcome = engine.advance(board.generation + generations, u32::MAX, budget);
        assert!(outcome.is_err() || engine.bytes() <= budget);
        let future = future(
            board,
            engine.generation() - board.generation,
            next_generation,
        );
        assert_eq!(engine.snapshot(), future.last().unwrap().pattern);
    }
}

pub fn legs(longest: u128) -> impl Strategy<Value = Vec<(u128, u32)>> {
    vec((0..longest, prop_oneof![1..30u32, Just(u32::MAX)]), 1..4)
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(250))]

    #[test]
    fn next_generation_agrees_with_the_naive_stepper(board in any_board()) {
        prop_assert_eq!(future(&board, 3, next_generation), future(&board, 3, naive::next));
    }

    #[test]
    fn tiles_agree_with_the_naive_stepper(board in any_board(), legs in legs(5)) {
        check(&mut Tiles::default(), &board, &legs, naive::next);
    }

    #[test]
    fn tiles_agree_with_next_generation_over_long_runs(board in any_board(), legs in legs(150)) {
        check(&mut Tiles::default(), &board, &legs, next_generation);
    }

    #[test]
    fn hashlife_agrees_with_next_generation_also_when_reloaded(board in plane_board(), legs in legs(100)) {
        let mut hashlife = HashLife::new(&board.rule);
        check(&mut hashlife, &board, &legs, next_generation);
        check(&mut hashlife, &next_generation(&board), &legs, next_generation);
    }

    #[test]
    fn streamlife_agrees_with_next_generation_under_any_rule(board in plane_board(), legs in legs(100)) {
        check(&mut HashLife::with_streams(&board.rule), &board, &legs, next_generation);
    }

    #[test]
    fn streamlife_agrees_with_next_generation_on_streams_that_pass_cross_and_collide(
        board in streams(),
        legs in legs(400),
    ) {
        check(&mut HashLife::with_streams(&board.rule), &board, &legs, next_generation);
    }

    #[test]
    fn unrolled_hashlife_agrees_with_next_generation(
        board in prop_oneof![any_board(), roomy_grid()],
        legs in legs(100),
    ) {
        check(&mut Unrolled::new(&board.rule), &board, &legs, next_generation);
    }

    /// The budgets run from too small for any step to large enough for all.
    #[test]
    fn collections_change_no_cell(
        board in prop_oneof![plane_board(), streams(), roomy_grid()],
        has_streams in any::<bool>(),
        generations in 100..400u128,
        budget in 150_000..700_000usize,
    ) {
        check_within_budget(&board, has_streams, generations, budget);
    }

    /// A clock that jumps about cuts the run into slices, and the board catches up after each.
    #[test]
    fn a_runner_shows_true_boards_whatever_the_clock_and_budget(
        board in prop_oneof![3 => any_board(), 1 => roomy_grid()],
        targets in vec(1..400u128, 1..4),
        jumps in vec(prop_oneof![Just(0.01), 0.0..40.0], 1..20),
        room in prop_oneof![20_000..600_000usize, Just(1 << 30)],
    ) {
        let future = future(&board, *targets.iter().max().unwrap(), next_generation);
        let (now, reads) = (Cell::new(0.0), Cell::new(0));
        let clock = || now.replace(now.get() + jumps[reads.replace(reads.get() + 1) % jumps.len()]);
        let mut runner = Runner::new(board.clone());
        runner.set_budget(Node::bytes_in_use() + room);
        for target in targets {
            let outcome = loop {
                match runner.advance(board.generation + target, clock() + 30.0, &clock) {
                    Ok(Progress::Working) => runner.catch_up().unwrap(),
                    outcome => break outcome,
                }
            };
            let reached = (runner.board().generation - board.generation) as usize;
            prop_assert_eq!(runner.board(), &future[reached]);
            match outcome {
                Ok(Progress::Extinct) => prop_assert_eq!(future.iter().position(Board::is_extinct), Some(reached)),
                Ok(_) => prop_assert!(reached >= target as usize && !future[reached].is_extinct()),
                Err(limit) => prop_assert!(matches!(limit, Limit::Memory(_)) && room < 1 << 30),
            }
        }
    }
}

#[test]
fn hashlife_stays_right_in_a_small_part_of_the_memory_that_it_would_like() {
    let board = soup(100, 1);
    let mut hashlife = HashLife::new(&board.rule);
    let mut run = |budget| {
        hashlife.load(&board, budget).unwrap();
        assert_eq!(
            hashlife.advance(2048, u32::MAX, budget),
            Ok(Advance::Arrived)
        );
        let bytes = hashlife.bytes();
        assert_eq!(
            hashlife.snapshot(),
            future(&board, 2048, next_generation)[2048].pattern
        );
        bytes
    };
    let budget = run(usize::MAX) / 4;
    assert!(run(budget) <= budget);
}
