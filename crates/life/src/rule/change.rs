//! Putting a board under another rule.

use super::Rule;
use crate::Board;

impl Board {
    /// The same cells under another rule. Living cells stay living. Marks and dying cells stay if
    /// their state means the same in the new rule. Cells outside the new grid are dropped, but a
    /// pattern that is small enough is first moved to the middle instead.
    ///
    /// ```
    /// use life::{Board, Pattern, Point};
    ///
    /// let far = Pattern::from_picture("OOO").shifted(Point::new(500, 0));
    /// let board = Board { pattern: far, ..Board::default() };
    /// let walled = board.with_rule("B36/S23:P9,9".parse()?);
    /// assert_eq!(walled.pattern, Pattern::from_picture("OOO").shifted(Point::new(-1, 0)));
    /// # Ok::<(), life::rule::RuleError>(())
    /// ```
    #[must_use]
    pub fn with_rule(&self, rule: Rule) -> Self {
        let (old, mut pattern) = (&self.rule, self.pattern.clone());
        let is_alike = old.boundary_state() == rule.boundary_state();
        if old.states() > if is_alike { rule.states() } else { 2 } {
            pattern = pattern.map_states(|state| {
                let is_kept = is_alike && u16::from(state) < rule.states();
                if is_kept {
                    state
                } else {
                    old.is_living(state).into()
                }
            });
        }
        let area = rule.grid().area();
        if let Some(bounds) = pattern.bounds().filter(|&bounds| !area.encloses(bounds)) {
            let centred = area.encloses(bounds.shifted(-bounds.centre()));
            pattern = if centred {
                pattern.shifted(-bounds.centre())
            } else {
                pattern.inside(area)
            };
        }
        Self {
            pattern,
            rule,
            generation: self.generation,
        }
    }
}
