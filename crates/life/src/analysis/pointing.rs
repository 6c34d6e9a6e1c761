//! Finding the one object at a cell of a busy board.

use super::cells::Cells;
use super::cycle::{Cycle, Object};
use super::groups::{Groups, REACH};
use super::identify::{Identity, SHORT_PERIOD, examine, unbounded};
use super::library::Library;
use super::separate::separate;
use super::subject::{Refusal, subject};
use super::work::{Budgeted, Work};
use crate::{Board, Point, Rect};

/// How far from its cell [`identify_at`] looks.
pub const POINTING_RADIUS: i128 = 256;

/// For finding the object, and again for identifying it.
const BUDGET: u64 = 20_000_000;

/// For each try at a larger whole that the cells may belong to.
const BUDGET_OF_A_TRY: u64 = 700_000;

/// Identifies the object at or beside a cell, as it would be alone. `None` if there is none. Its
/// [`bounds`](Identity::bounds) say which cells were taken.
///
/// ```
/// use life::analysis::{Library, identify_at};
/// use life::{Board, Pattern, Point};
///
/// let two_blocks = Board { pattern: Pattern::from_picture("OO.OO OO.OO"), ..Board::default() };
/// let left = identify_at(&two_blocks, Point::ORIGIN, &Library::default(), &mut |_| {})?;
/// assert_eq!(left.unwrap().apgcode.unwrap(), "xs4_33");
/// # Ok::<(), life::analysis::Refusal>(())
/// ```
pub fn identify_at(
    board: &Board,
    cell: Point,
    library: &Library,
    progress: &mut dyn FnMut(f32),
) -> Result<Option<Identity>, Refusal> {
    let view = Rect::new(cell, 1, 1).grown(POINTING_RADIUS);
    let board = subject(&within(board, view))?;
    let beside = board.pattern.inside(Rect::new(cell, 1, 1).grown(1));
    let distance = |near: &Point| (near.x - cell.x).abs() + (near.y - cell.y).abs();
    let Some(cell) = beside.cells().map(|(near, _)| near).min_by_key(distance) else {
        return Ok(None);
    };
    let mut silent = |_| {};
    let found = object_at(&board, cell, library, &mut Work::new(BUDGET, &mut silent));
    Ok(Some(match found {
        Ok(Found::Whole(identity)) => *identity,
        Ok(Found::Cells(cells)) if view.encloses(cells.bounds().grown(REACH)) => examine(
            &cells.alone_on(&board),
            library,
            &mut Work::new(BUDGET, progress),
        ),
        _ => Identity::unknown(&board),
    }))
}

enum Found {
    Cells(Cells),
    Whole(Box<Identity>),
}

fn within(board: &Board, area: Rect) -> Board {
    Board {
        pattern: board.pattern.inside(area),
        ..board.clone()
    }
}

/// The cells round `cell` are the object if they fly, or repeat undisturbed. If not, they may be
/// part of something whose other parts they touch only now and then, as in a gun.
fn object_at(board: &Board, cell: Point, library: &Library, work: &mut Work) -> Budgeted<Found> {
    let (mut island, free) = (island_at(board, cell, work)?, unbounded(board));
    let surroundings = within(board, island.bounds().grown(SHORT_PERIOD.into()));
    if let Some(object) = part_at(&island, cell, &free, work)? {
        island = object.at(0).collect();
        if object.cycle.shift != Point::ORIGIN || is_undisturbed(&object, &surroundings, work)? {
            return Ok(Found::Cells(island));
        }
    }
    let mut tried = Cells::default();
    for window in [8, 32, 128] {
        let group = Groups::new(&surroundings, window, work)?
            .remove(cell)
            .unwrap_or_default();
        if group == tried {
            continue;
        }
        if let Some(object) = part_at(&group, cell, &free, work)? {
            if is_undisturbed(&object, &surroundings, work)? {
                return Ok(Found::Cells(object.at(0).collect()));
            }
        } else {
            let alone = group.alone_on(board);
            let whole = examine(
                &alone,
                library,
                &mut Work::new(BUDGET_OF_A_TRY, &mut |_| {}),
            );
            if whole.behaviour.period.is_some() {
                return Ok(Found::Whole(Box::new(whole)));
            }
        }
        tried = group;
    }
    Ok(Found::Cells(island))
}

/// The cells linked to `cell` through shared neighbours. Most islands are small, so the search
/// starts close by.
fn island_at(board: &Board, cell: Point, work: &mut Work) -> Budgeted<Cells> {
    let mut radius = 16;
    loop {
        let area = Rect::new(cell, 1, 1).grown(radius);
        let island = Groups::new(&within(board, area), 1, work)?
            .remove(cell)
            .unwrap_or_default();
        if area.encloses(island.bounds().grown(REACH)) {
            return Ok(island);
        }
        radius *= 4;
    }
}

/// If the cells repeat, their independent part that holds `cell`.
fn part_at(cells: &Cells, cell: Point, board: &Board, work: &mut Work) -> Budgeted<Option<Object>> {
    let Some(cycle) = Cycle::find(&cells.alone_on(board), SHORT_PERIOD, work)? else {
        return Ok(None);
    };
    let parts = separate(&cycle, board, work)?;
    let part = parts.iter().find(|it| it.contains(cell)).unwrap_or(cells);
    let cycle = Cycle::find(&part.alone_on(board), SHORT_PERIOD, work)?;
    Ok(cycle.map(|cycle| Object {
        cycle: cycle.into(),
        origin: Point::ORIGIN,
    }))
}

/// Whether the object keeps all its cells for a while, among what surrounds it.
fn is_undisturbed(object: &Object, surroundings: &Board, work: &mut Work) -> Budgeted<bool> {
    let mut later = surroundings.clone();
    for time in 1..=SHORT_PERIOD.into() {
        later = work.step(&later)?;
        if !object.is_on(&later, time) {
            return Ok(false);
        }
    }
    Ok(true)
}
