//! A pattern with all that is needed to run it, and with what its file said about it.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use crate::geometry::{MAX_GENERATION, View};
use crate::pattern::Leaf;
use crate::rule::Family;
use crate::{Generation, Label, Pattern, Rule};

/// One generation of a pattern under a rule. Its cells lie within the rule's grid, and are in
/// states that the rule has.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub pattern: Pattern,
    pub rule: Rule,
    pub generation: Generation,
}

impl Board {
    /// The cells that count as life: all in any state but 0, or under History and Super rules
    /// those in odd states.
    pub fn life(&self) -> Pattern {
        match self.rule.family() {
            Family::TwoState | Family::Generations | Family::Table => self.pattern.clone(),
            Family::History | Family::Super => self
                .pattern
                .map_leaves(|leaf| Leaf::from_iter([*leaf.plane(0)])),
        }
    }

    /// The number of cells of [`life`](Self::life).
    ///
    /// ```
    /// use life::{Board, Pattern};
    ///
    /// let board = Board { pattern: Pattern::from_picture("OOO"), ..Board::default() };
    /// assert_eq!(board.population().to_string(), "3");
    /// ```
    pub fn population(&self) -> BigUint {
        self.life().population()
    }

    /// Whether it keeps to the limits, its grid and its rule's states, as one from outside may not.
    pub fn is_sound(&self) -> bool {
        self.generation <= MAX_GENERATION
            && self.pattern.is_within(self.rule.grid().area())
            && u16::from(self.pattern.highest_state()) < self.rule.states()
            && !self.rule.fills_infinity()
    }

    /// Whether there is no life, and none can arise.
    pub fn is_extinct(&self) -> bool {
        self.life().is_empty() && !self.rule.fills_grid()
    }

    /// One byte for each sample of `view`, as the rule's colours need it. Under a rule table it
    /// is a state at every scale.
    pub fn draw(&self, view: View) -> Vec<u8> {
        self.pattern.draw_under(&self.rule, view)
    }

    /// The same cells under another rule, as far as it can hold them. Cells outside its grid are
    /// dropped. Where it lacks a state or gives it another meaning, a living cell becomes state 1
    /// and any other is emptied.
    ///
    /// ```
    /// use life::{Board, Pattern, Point};
    ///
    /// let pattern = Pattern::from_iter([(Point::new(0, 0), 3), (Point::new(1, 0), 2)]);
    /// let marked = Board { pattern, rule: "LifeHistory".parse()?, generation: 0 };
    /// assert_eq!(marked.with_rule("B3/S23".parse()?).pattern, Pattern::from_picture("O"));
    /// # Ok::<(), life::rule::RuleError>(())
    /// ```
    pub fn with_rule(&self, rule: Rule) -> Self {
        let is_marked = |rule: &Rule| rule.boundary_state().is_some();
        let kept_states = if is_marked(&rule) == is_marked(&self.rule) {
            rule.states()
        } else {
            2
        };
        let mut pattern = self.pattern.inside(rule.grid().area());
        if kept_states < self.rule.states() {
            pattern = pattern.map_states(|state| {
                if u16::from(state) < kept_states {
                    state
                } else {
                    self.rule.is_living(state).into()
                }
            });
        }
        Self {
            pattern,
            rule,
            generation: self.generation,
        }
    }
}

/// What a file holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Document {
    pub board: Board,
    pub about: About,
}

/// Text that goes with a board. Any part may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct About {
    pub name: String,
    pub author: String,
    /// Line by line.
    pub comments: Vec<String>,
    pub labels: Vec<Label>,
    /// Whether the `LABEL` commands among the comments have been made labels. If so, a saved file
    /// drops each command whose label has since been removed.
    pub has_adopted_labels: bool,
}
