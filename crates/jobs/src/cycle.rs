//! Whether a board repeats, so that a loop of it can do without a seam.

use life::analysis::{Repetition, repetition};
use life::{Board, Point};
use protocol::Cycle;

/// The search is brief, and is made on the plane. So it counts only if no cell comes near an edge.
pub fn cycle_of(board: &Board) -> Option<Cycle> {
    let Repetition { behaviour, trail } = repetition(board)?;
    let shift = Point::new(behaviour.shift.0.into(), behaviour.shift.1.into());
    let reach = trail.union(trail.shifted(shift));
    let is_clear = (board.rule.grid().area()).encloses(reach.grown(board.rule.range().into()));
    is_clear.then_some(Cycle {
        period: behaviour.period?,
        shift,
        trail,
    })
}
