//! The second stage of a rule: which states are living, and what each becomes.

use super::Rule;

/// The state of History and Super rules that never changes, and kills its living neighbours.
const BOUNDARY: u8 = 6;

/// What the states of a rule mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    /// Dead and living.
    TwoState,
    /// State 1 is living. A cell that dies ages through the higher states before it can be born.
    Generations,
    /// Seven states, the odd ones living, that record trails and marks.
    History,
    /// As History, with 26 states.
    Super,
}

impl Rule {
    /// Whether a cell in this state counts as a living neighbour.
    pub fn is_living(&self, state: u8) -> bool {
        match self.family {
            Family::TwoState | Family::Generations => state == 1,
            Family::History | Family::Super => state % 2 == 1,
        }
    }

    /// The state that kills its living neighbours, if the rule has one.
    pub fn boundary_state(&self) -> Option<u8> {
        matches!(self.family, Family::History | Family::Super).then_some(BOUNDARY)
    }

    /// What a cell in `state` becomes. `lives` is the answer of the [table](Self::table), and
    /// `beside_boundary` says whether a cell of its [neighbourhood](Self::neighbourhood) is in the
    /// [boundary state](Self::boundary_state).
    ///
    /// ```
    /// let history: life::Rule = "LifeHistory".parse()?;
    /// assert_eq!(history.next_state(1, false, false), 2); // a cell dies and leaves a trail
    /// assert_eq!(history.next_state(4, true, false), 3); // a marked cell is born
    /// # Ok::<(), life::rule::RuleError>(())
    /// ```
    pub fn next_state(&self, state: u8, lives: bool, beside_boundary: bool) -> u8 {
        match self.family {
            Family::TwoState => u8::from(lives),
            Family::Generations => match state {
                0 | 1 if lives => 1,
                0 => 0,
                _ if u16::from(state) + 1 >= self.states => 0,
                _ => state + 1,
            },
            Family::History | Family::Super => next_marked_state(state, lives, beside_boundary),
        }
    }
}

/// History is the first seven states of Super. Where Golly's Super picks a mark by looking at the
/// neighbours' marks, a newborn cell is plain and a dead one keeps the mark that it has.
fn next_marked_state(state: u8, lives: bool, beside_boundary: bool) -> u8 {
    let living = state % 2 == 1;
    match state {
        BOUNDARY => BOUNDARY,
        7 | 8 | 13.. if beside_boundary => 0,
        _ if living && lives && !beside_boundary => state,
        5 => 4,
        ..=11 if living => state + 1,
        _ if living => 0,
        4 | 8 if lives => state - 1,
        _ if lives => 1,
        14 => 0,
        _ => state,
    }
}
