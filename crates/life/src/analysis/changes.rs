//! Which cells are born and which die between two boards.

use serde::{Deserialize, Serialize};

use crate::pattern::Blend;
use crate::rule::Family;
use crate::{Board, Pattern};

/// The cells that are about to change, in state 1. See [`Changes::between`] for an example.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Changes {
    pub born: Pattern,
    pub dying: Pattern,
}

impl Changes {
    /// The cells that are shown living on only one of two boards.
    ///
    /// ```
    /// use life::{Board, Pattern, analysis::Changes, next_generation};
    ///
    /// let blinker = Board { pattern: Pattern::from_picture("... OOO"), ..Board::default() };
    /// let changes = Changes::between(&blinker, &next_generation(&blinker));
    /// assert_eq!(changes.born, Pattern::from_picture(".O. ... .O."));
    /// assert_eq!(changes.dying, Pattern::from_picture("... O.O"));
    /// ```
    pub fn between(now: &Board, next: &Board) -> Self {
        let [now, next] = [now, next].map(|Board { pattern, rule, .. }| match rule.family() {
            Family::TwoState => pattern.clone(),
            _ => pattern.map_states(|state| rule.is_living(state).into()),
        });
        Self {
            born: next.blend(&now, Blend::Erase),
            dying: now.blend(&next, Blend::Erase),
        }
    }
}
