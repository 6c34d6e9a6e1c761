//! Finding the one object at a cell of a busy board.

use std::rc::Rc;

use super::behaviour::{Behaviour, Kind};
use super::cells::Cells;
use super::cycle::{Cycle, Object};
use super::groups::{Groups, REACH, halo};
use super::identify::{Identity, SHORT_PERIOD, examine};
use super::library::Library;
use super::machine::{machine, without_spaceships};
use super::separate::separate;
use super::subject::{Refusal, subject};
use super::surface::Surface;
use super::unfolding::{self, comes_back, on_grid};
use super::work::{Budgeted, Work, population};
use crate::{Board, Point, Rect};

/// How far from its cell [`identify_at`] looks, across joined edges too.
const POINTING_RADIUS: i128 = 256;

/// The work that is allowed for finding the object. As much again is allowed for identifying it.
const BUDGET: u64 = 20_000_000;

/// The work that is allowed for each larger group of cells that may be the object.
const BUDGET_OF_A_TRY: u64 = 1_000_000;

/// Identifies the object at or beside a cell, as it would be alone on its grid. `None` if there is
/// none. Its [`bounds`](Identity::bounds) say which cells were taken.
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
    let (surface, view) = (
        Surface::of(board.rule.grid()),
        square(cell, POINTING_RADIUS),
    );
    let board = subject(&within(board, view))?;
    let distance = |near: &Point| (near.x - cell.x).abs() + (near.y - cell.y).abs();
    let is_filled = |&near: &Point| board.pattern.state(surface.fold(near)) != 0;
    let beside = square(cell, 1).points().filter(is_filled);
    let Some(nearest) = beside.min_by_key(distance) else {
        return Ok(None);
    };
    let mut silent = |_| {};
    let work = &mut Work::new(BUDGET, &mut silent);
    Ok(Some(match object_at(&board, surface.fold(nearest), work) {
        Ok(cells) if is_well_within(&cells, view, &board) => examine(
            &cells.alone_on(&board),
            library,
            &mut Work::new(BUDGET, progress),
        ),
        _ => Identity::unknown(&board),
    }))
}

/// The cell that stands for an area: one in its most crowded part, living if any is, or else its
/// centre.
///
/// ```
/// use life::{Board, Pattern, Point, Rect, analysis::cell_in};
///
/// let dot = Board { pattern: Pattern::from_picture("... ..O"), ..Board::default() };
/// assert_eq!(cell_in(&dot, Rect::new(Point::ORIGIN, 1 << 50, 1 << 50)), Point::new(2, 1));
/// ```
pub fn cell_in(board: &Board, area: Rect) -> Point {
    let shown = board.pattern.inside(area);
    let living = shown.map_states(|state| board.rule.is_living(state).into());
    let mut cells = if living.is_empty() { shown } else { living };
    while let Some(mut half) = cells.bounds() {
        match (half.width(), half.height()) {
            (1, 1) => return half.top_left(),
            (width, height) if width > height => half.right = half.centre().x,
            _ => half.bottom = half.centre().y,
        }
        let (first, second) = (cells.inside(half), cells.outside(half));
        let is_fuller = first.root().weight() >= second.root().weight();
        cells = if is_fuller { first } else { second };
    }
    area.centre()
}

/// The board with only the cells that [`identify_at`] looks at. It gives the same answer, and is
/// small enough to send to another thread.
///
/// ```
/// use life::{Board, Pattern, Point, analysis::near};
///
/// let dot = Board { pattern: Pattern::from_picture("O"), ..Board::default() };
/// assert!(near(&dot, Point::new(1000, 0)).pattern.is_empty());
/// ```
pub fn near(board: &Board, cell: Point) -> Board {
    within(board, square(cell, POINTING_RADIUS))
}

fn square(centre: Point, radius: i128) -> Rect {
    Rect::new(centre, 1, 1).grown(radius)
}

fn within(board: &Board, area: Rect) -> Board {
    Board {
        pattern: Surface::of(board.rule.grid()).cut(&board.pattern, area),
        ..board.clone()
    }
}

/// Whether nothing outside the area could be linked to the cells.
fn is_well_within(cells: &Cells, area: Rect, board: &Board) -> bool {
    let reach = REACH + 2 * halo(&board.rule);
    let inner = within(&cells.alone_on(board), area.grown(-reach));
    population(&inner.pattern) == cells.len() as u64
}

/// The cells round `cell` are the object if they fly, or repeat undisturbed. If not, they may be
/// part of something whose other parts they touch only now and then, as in a gun.
fn object_at(board: &Board, cell: Point, work: &mut Work) -> Budgeted<Cells> {
    let mut island = island_at(board, cell, work)?;
    let bounds = Surface::of(board.rule.grid()).compact(&island).bounds();
    let surroundings = within(
        board,
        bounds.grown((SHORT_PERIOD * board.rule.range()).into()),
    );
    if let Some(object) = part_at(&island.alone_on(board), cell, work)? {
        island = object.at(0).collect();
        if object.moves() || object.is_undisturbed(&surroundings, SHORT_PERIOD, work)? {
            return Ok(island);
        }
    }
    let (mut tried, mut with_spaceships) = (Vec::new(), Vec::new());
    let mut attempt = |candidate: Board, is_whole, work: &mut Work| {
        if candidate.pattern.is_empty() || tried.contains(&candidate) {
            return Ok(None);
        }
        tried.push(candidate.clone());
        object_of(&candidate, is_whole, cell, &surroundings, work)
    };
    for window in [8, 32, 128] {
        let group = group_at(&surroundings, cell, window, work)?.alone_on(board);
        // A gun's stream links it to whatever the stream runs into, so it is left out at first.
        let mut core = without_spaceships(&group, work)?;
        let is_whole = core == group;
        if !is_whole {
            core = group_at(&core, cell, window, work)?.alone_on(board);
            with_spaceships.push(group);
        }
        if let Some(cells) = attempt(core, is_whole, work)? {
            return Ok(cells);
        }
    }
    for group in with_spaceships {
        if let Some(cells) = attempt(group, true, work)? {
            return Ok(cells);
        }
    }
    Ok(island)
}

/// The object that holds `cell`, if the candidate has a period. One that lacks its spaceships is
/// not whole, and must show that it does not need them.
fn object_of(
    candidate: &Board,
    is_whole: bool,
    cell: Point,
    surroundings: &Board,
    work: &mut Work,
) -> Budgeted<Option<Cells>> {
    if let Some(object) = part_at(candidate, cell, work)? {
        let is_undisturbed = object.is_undisturbed(surroundings, SHORT_PERIOD, work)?;
        return Ok(is_undisturbed.then(|| object.at(0).collect()));
    }
    let behaviour = try_out(candidate);
    let is_accepted = if is_whole {
        behaviour.period.is_some()
    } else {
        behaviour.kind == Kind::Gun
            && comes_back(&candidate.pattern, behaviour, surroundings, 1, work)?
    };
    if is_accepted && behaviour.kind.grows() {
        let trim = |work: &mut Work| machine(candidate, behaviour, surroundings, work);
        let is_same =
            |it: &Cells| it.contains(cell) && try_out(&it.alone_on(candidate)) == behaviour;
        if let Some(cells) = work.portion(work.left() / 2, trim).filter(is_same) {
            return Ok(Some(cells));
        }
    }
    Ok(is_accepted.then(|| Cells::of(&candidate.pattern)))
}

/// What a board does, as far as a small budget of its own can show.
fn try_out(board: &Board) -> Behaviour {
    let mut silent = |_| {};
    let work = &mut Work::new(BUDGET_OF_A_TRY, &mut silent);
    examine(board, &Library::default(), work).behaviour
}

fn group_at(board: &Board, cell: Point, window: u32, work: &mut Work) -> Budgeted<Cells> {
    let mut groups = Groups::new(board, window, work)?;
    Ok((groups.remove(cell).filter(|it| it.contains(cell))).unwrap_or_default())
}

/// The cells linked to `cell` through shared neighbours. Most islands are small, so the search
/// starts close by.
fn island_at(board: &Board, cell: Point, work: &mut Work) -> Budgeted<Cells> {
    let mut radius = 16;
    loop {
        let area = square(cell, radius);
        let island = group_at(&within(board, area), cell, 1, work)?;
        if is_well_within(&island, area, board) {
            return Ok(island);
        }
        radius *= 4;
    }
}

/// If the board's cells repeat, their independent part that holds `cell`.
fn part_at(board: &Board, cell: Point, work: &mut Work) -> Budgeted<Option<Object>> {
    let Some(whole) = unfolding::cycle(board, SHORT_PERIOD, work)? else {
        return Ok(None);
    };
    let surface = Rc::new(Surface::of(board.rule.grid()));
    let setting = on_grid(whole.grid, board);
    let parts = separate(&whole, &setting, work)?;
    let holds_cell = |part: &&Cells| part.iter().any(|(at, _)| surface.fold(at) == cell);
    let part = parts.iter().find(holds_cell).unwrap_or(&whole.phases[0]);
    let cycle = Cycle::find(&part.alone_on(&setting), SHORT_PERIOD, work)?;
    Ok(cycle.map(|cycle| Object::in_place(cycle, surface)))
}
