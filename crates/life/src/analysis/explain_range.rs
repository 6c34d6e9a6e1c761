//! Why a cell changes under a range rule.

use super::explain::{Explanation, Neighbour, Reason};
use crate::rule::{Condition, RangeRule, StateSet};
use crate::seams::Seams;
use crate::{Generation, Point, Rule};

/// Over a longer range, the neighbours are too many to list.
const LONGEST_LISTED: i32 = 20;

pub(super) fn explain_sum(
    cell: Point,
    state_of: &dyn Fn(Point) -> u8,
    rule: &Rule,
    ranged: &RangeRule,
    generation: Generation,
) -> Explanation {
    let (seams, area, range) = (Seams::of(rule.grid()), rule.grid().area(), ranged.range());
    let is_inverted = rule.is_background_living(generation);
    let is_next_inverted = rule.is_background_living(generation + 1);
    let true_state = |state: u8| state ^ u8::from(is_inverted);
    let (mut count, mut neighbours) = (0, Vec::new());
    for (x, y) in (-range..=range).flat_map(|y| (-range..=range).map(move |x| (x, y))) {
        let weight = ranged.weight(x, y);
        if weight == 0 {
            continue;
        }
        let source = seams.fold(cell + Point::new(x.into(), y.into()));
        let is_on_grid = area.contains(source);
        let state = true_state(if is_on_grid { state_of(source) } else { 0 });
        count += weight * ranged.multiplier(state);
        if is_on_grid && (x, y) != (0, 0) && range <= LONGEST_LISTED {
            neighbours.push(Neighbour {
                cell: source,
                is_living: state == 1,
            });
        }
    }
    let state = state_of(cell);
    let is_met = ranged.lives(true_state(state), count);
    let by_the_sum = |condition| Reason::Neighbours {
        condition,
        is_met,
        arrangement_matters: false,
        letter: None,
    };
    Explanation {
        state,
        next_state: rule.next_state(state, is_met != is_next_inverted, StateSet::EMPTY),
        neighbours,
        count,
        reason: match true_state(state) {
            0 => by_the_sum(Condition::Birth),
            1 => by_the_sum(Condition::Survival),
            _ => Reason::Ageing,
        },
        is_inverted,
        is_next_inverted,
    }
}
