//! What each edit makes of a board.

use life::pattern::{Blend, Orientation};
use life::{Board, Pattern, Point, Rect};

use protocol::{Edit, MAX_RANDOM_SIDE};

/// The chance of life for each cell of a new soup.
const SOUP_DENSITY: f64 = 0.4;

/// 16,384 × 16,384.
const MOST_RANDOM_CELLS: u64 = 1 << 28;

#[derive(Debug, thiserror::Error)]
pub enum EditError {
    #[error("At most {0} million cells can be filled at random. Choose a smaller area or grid.")]
    TooManyRandomCells(u64),
    #[error("That would put cells outside the grid, so nothing was changed.")]
    OffTheGrid,
    #[error("These cells have not been found to repeat, so what came before them is unknown.")]
    NoPast,
    #[error("On their own no cells would be left, so nothing was changed.")]
    WouldVanish,
}

pub fn set_cells(board: &Board, cells: &[Point], state: u8) -> Pattern {
    let area = board.rule.grid().area();
    let paint = u16::from(state).clamp(1, board.rule.states() - 1) as u8;
    let stroke = cells
        .iter()
        .filter(|&&cell| area.contains(cell))
        .map(|&cell| (cell, paint))
        .collect();
    board
        .pattern
        .blend(&stroke, if state == 0 { Blend::Erase } else { Blend::Add })
}

/// Over each bounded side of the grid, and along an unbounded one over the middle of `in_view`.
pub fn soup(board: &Board, in_view: Rect, seed: u64, budget: usize) -> Result<Pattern, EditError> {
    let grid = board.rule.grid();
    let (width, height) = (
        in_view.width().min(MAX_RANDOM_SIDE),
        in_view.height().min(MAX_RANDOM_SIDE),
    );
    let mut area = Rect::new(
        in_view.centre() - Point::new(width / 2, height / 2),
        width,
        height,
    );
    if grid.width().is_some() {
        (area.left, area.right) = (grid.area().left, grid.area().right);
    }
    if grid.height().is_some() {
        (area.top, area.bottom) = (grid.area().top, grid.area().bottom);
    }
    area.intersection(grid.area())
        .map_or(Ok(Pattern::EMPTY), |area| {
            random(area, SOUP_DENSITY, seed, budget)
        })
}

fn random(area: Rect, density: f64, seed: u64, budget: usize) -> Result<Pattern, EditError> {
    // A random cell takes about half a byte, and running it as much again.
    let most = MOST_RANDOM_CELLS.min(budget as u64);
    if area.width().saturating_mul(area.height()) > most.into() {
        return Err(EditError::TooManyRandomCells(most / 1_000_000));
    }
    Ok(Pattern::random(area, density, seed))
}

pub fn edit(board: &Board, area: Rect, edit: Edit, budget: usize) -> Result<Pattern, EditError> {
    let pattern = &board.pattern;
    let on_grid = area.intersection(board.rule.grid().area());
    Ok(match (edit, on_grid) {
        (Edit::Keep, _) => pattern.inside(area),
        (_, None) => pattern.clone(),
        (Edit::Erase, _) => pattern.outside(area),
        (Edit::Invert, Some(area)) => pattern.blend(&Pattern::filled(area, 1), Blend::Toggle),
        (Edit::Random { density, seed }, Some(area)) => pattern
            .outside(area)
            .blend(&random(area, density, seed, budget)?, Blend::Add),
    })
}

/// Turns or flips the cells of `area` on the spot.
pub fn oriented(cells: &Pattern, area: Rect, orientation: Orientation) -> Pattern {
    let back = orientation.in_place(area).top_left() - orientation.rect(area).top_left();
    cells.oriented(orientation).shifted(back)
}

pub fn within_grid(cells: Pattern, board: &Board) -> Result<Pattern, EditError> {
    cells
        .is_within(board.rule.grid().area())
        .then_some(cells)
        .ok_or(EditError::OffTheGrid)
}
