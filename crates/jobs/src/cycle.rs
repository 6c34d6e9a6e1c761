//! Whether a board repeats, so that a loop of it can do without a seam.

use life::analysis::{Repetition, repetition};
use life::{Board, Point};
use protocol::Cycle;

/// The search is brief, and is made on the plane. So on a bounded grid it counts only for cells
/// that keep away from the edge, which a spaceship does not.
pub fn cycle_of(board: &Board) -> Option<Cycle> {
    let Repetition { behaviour, trail } = repetition(board)?;
    let shift = Point::new(behaviour.shift.0.into(), behaviour.shift.1.into());
    let (grid, reach) = (board.rule.grid(), trail.grown(board.rule.range().into()));
    let is_clear = !grid.is_bounded() || shift == Point::ORIGIN && grid.area().encloses(reach);
    is_clear.then_some(Cycle {
        period: behaviour.period?,
        shift,
        trail,
    })
}

#[cfg(test)]
mod tests {
    use life::Pattern;

    use super::*;

    #[test]
    fn on_a_bounded_grid_only_what_keeps_away_from_the_edge_has_a_cycle() {
        let period = |picture, rule: &str| {
            let (pattern, rule) = (Pattern::from_picture(picture), rule.parse().unwrap());
            cycle_of(&Board {
                pattern,
                rule,
                generation: 0,
            })
            .map(|cycle| cycle.period)
        };
        assert_eq!(period(".O. ..O OOO", "Life"), Some(4));
        assert_eq!(period(".O. ..O OOO", "Life:T30,30"), None);
        assert_eq!(period("OOO", "Life:P30,30"), Some(2));
        assert_eq!(period("OOO", "Life:P30,1"), None);
    }
}
