//! Whether cells on a bounded grid do what they would do on the plane.

use super::behaviour::Behaviour;
use super::cycle::Cycle;
use super::fate::{Fate, fate};
use super::groups::envelope;
use super::growth::running_gun;
use super::surface::Surface;
use super::work::{Budgeted, Work, population};
use crate::pattern::Blend;
use crate::{Board, Generation, Grid, Pattern, Point};

/// Parts of an object that lie far apart are taken to touch within this many generations.
const LINKING_WINDOW: u32 = 64;

/// A wrong layout mostly shows within this many generations, which spares a long search.
const SCREENING_WINDOW: u32 = 16;

/// The most work that goes into finding a gun or a puffer on a bounded grid.
const GROWTH_BUDGET: u64 = 3_000_000;

pub(super) fn on_grid(grid: Grid, board: &Board) -> Board {
    Board {
        rule: board.rule.with_grid(grid),
        ..board.clone()
    }
}

pub(super) fn unbounded(board: &Board) -> Board {
    on_grid(Grid::default(), board)
}

/// The cycle that a board is in: that of the plane if it behaves so, and else that of its grid.
pub(super) fn cycle(board: &Board, longest: u32, work: &mut Work) -> Budgeted<Option<Cycle>> {
    if board.rule.grid().is_bounded()
        && let Some(cycle) = plane_cycle(board, longest, 0, work)?
    {
        return Ok(Some(cycle));
    }
    Cycle::find(board, longest, work)
}

/// The cycle that the cells have on the plane, if they follow it on their grid for a whole period
/// and for at least so many generations.
pub(super) fn plane_cycle(
    board: &Board,
    longest: u32,
    generations: u32,
    work: &mut Work,
) -> Budgeted<Option<Cycle>> {
    first_layout(board, work, |flat, work| {
        if !agree(flat, board, 1, work)? {
            return Ok(None);
        }
        let Some(cycle) = Cycle::find(flat, longest, work)? else {
            return Ok(None);
        };
        Ok(agree(flat, board, cycle.period().max(generations), work)?.then_some(cycle))
    })
}

/// The gun or puffer that the cells are on the plane, with their layout there, if they are all
/// back after a period on their grid too.
pub(super) fn plane_growth(board: &Board, work: &mut Work) -> Option<(Behaviour, Board)> {
    let search = |work: &mut Work| {
        first_layout(board, work, |flat, work| {
            if !agree(flat, board, SCREENING_WINDOW, work)? {
                return Ok(None);
            }
            let grows = |work: &mut Work| {
                Ok(
                    running_gun(flat, work)?.or_else(|| match fate(flat, work).0 {
                        Fate::Grows(growth) => Some(growth),
                        _ => None,
                    }),
                )
            };
            let Some(growth) = work.portion(work.left() / 8 * 7, grows).flatten() else {
                return Ok(None);
            };
            let is_back = comes_back(&flat.pattern, growth, board, 1, work)?;
            Ok(is_back.then(|| (growth, flat.clone())))
        })
    };
    work.portion(GROWTH_BUDGET.min(work.left() / 4 * 3), search)?
}

/// Whether a board has these cells after so many periods, wherever the behaviour takes them.
pub(super) fn comes_back(
    cells: &Pattern,
    behaviour: Behaviour,
    board: &Board,
    periods: u32,
    work: &mut Work,
) -> Budgeted<bool> {
    let generations = Generation::from(behaviour.period.unwrap_or(0)) * Generation::from(periods);
    let later = work.run(board, board.generation + generations)?;
    let (Point { x, y }, laps) = (behaviour.displacement(), i128::from(periods));
    let moved = cells.shifted(Point::new(x * laps, y * laps));
    let expected = Surface::of(board.rule.grid()).fold_all(&moved);
    Ok(expected.blend(&later.pattern, Blend::Erase).is_empty())
}

/// Lays the cells out on the plane in one way after another, until `test` finds something.
fn first_layout<T>(
    board: &Board,
    work: &mut Work,
    mut test: impl FnMut(&Board, &mut Work) -> Budgeted<Option<T>>,
) -> Budgeted<Option<T>> {
    let (surface, mut flat) = (Surface::of(board.rule.grid()), unbounded(board));
    let found = test(&flat, work)?;
    let bounds = board.pattern.bounds().unwrap_or_default();
    if found.is_some() || !surface.is_joined() || surface.is_far_from_edges(bounds) {
        return Ok(found);
    }
    let mut tried = vec![board.pattern.clone()];
    for window in [1, LINKING_WINDOW] {
        let guide = envelope(board, window, work)?.blend(&board.pattern, Blend::Add);
        work.list(&board.pattern)?;
        flat.pattern = surface.unfold(&board.pattern, &guide);
        if !tried.contains(&flat.pattern) {
            if let Some(found) = test(&flat, work)? {
                return Ok(Some(found));
            }
            tried.push(flat.pattern.clone());
        }
    }
    Ok(None)
}

/// Whether each generation of `flat` folds into that of `board`, cell for cell.
fn agree(flat: &Board, board: &Board, generations: u32, work: &mut Work) -> Budgeted<bool> {
    let surface = Surface::of(board.rule.grid());
    let (mut flat, mut board) = (flat.clone(), board.clone());
    for _ in 0..generations {
        (flat, board) = (work.step(&flat)?, work.step(&board)?);
        if population(&flat.pattern) != population(&board.pattern)
            || surface.fold_all(&flat.pattern) != board.pattern
        {
            return Ok(false);
        }
    }
    Ok(true)
}
