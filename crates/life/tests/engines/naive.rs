//! Life one cell at a time, with no trick at all.

use std::collections::{BTreeMap, BTreeSet};

use life::{Board, Point, Rect};

pub type Cells = BTreeMap<Point, u8>;

pub fn next(board: &Board) -> Board {
    let (rule, grid) = (&board.rule, board.rule.grid());
    let cells: Cells = board.pattern.cells().collect();
    let state = |cell: Point| {
        let on_grid = if grid.area().contains(cell) {
            Some(cell)
        } else {
            grid.wrap(cell)
        };
        on_grid
            .and_then(|cell| cells.get(&cell).copied())
            .unwrap_or(0)
    };
    let block = |cell: Point| Rect::new(cell, 1, 1).grown(1).points();
    let index = |cell, test: &dyn Fn(u8) -> bool| {
        block(cell).fold(0, |index, near| index << 1 | usize::from(test(state(near))))
    };
    let candidates: BTreeSet<Point> = match (grid.width(), grid.height()) {
        (Some(_), Some(_)) => grid.area().points().collect(),
        _ => cells
            .keys()
            .flat_map(|&cell| block(cell))
            .filter_map(|cell| {
                Some(cell)
                    .filter(|&cell| grid.area().contains(cell))
                    .or_else(|| grid.wrap(cell))
            })
            .collect(),
    };
    let table = rule.table(board.generation);
    let next_state = |cell| {
        let lives = table.get(index(cell, &|state| rule.is_living(state)));
        let boundaries = index(cell, &|state| Some(state) == rule.boundary_state());
        rule.next_state(
            state(cell),
            lives,
            boundaries & rule.neighbourhood().mask() != 0,
        )
    };
    let pattern = candidates
        .into_iter()
        .map(|cell| (cell, next_state(cell)))
        .collect();
    Board {
        pattern,
        rule: rule.clone(),
        generation: board.generation + 1,
    }
}
