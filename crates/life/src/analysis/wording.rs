//! Explanations in words that are true under any rule.

use std::ops::RangeInclusive;

use super::explain::{Explanation, Reason};
use super::range_wording::{sum_in_words, sums_in_words};
use crate::Rule;
use crate::rule::{CENTRE, Condition, Family, Neighbourhood, Table};

/// What a cell can be under a rule, in one sentence.
///
/// ```
/// use life::analysis::cell_states;
///
/// assert_eq!(cell_states(&life::Rule::default()), "Each cell is alive or dead.");
/// assert_eq!(cell_states(&"/2/3".parse()?), "Each cell is alive, dying or dead.");
/// # Ok::<(), life::rule::RuleError>(())
/// ```
pub fn cell_states(rule: &Rule) -> &'static str {
    match rule.family() {
        _ if is_wolframs(rule) => "Each cell is alive or dead, and once alive it stays so.",
        Family::Generations if rule.states() > 2 => "Each cell is alive, dying or dead.",
        Family::TwoState | Family::Generations => "Each cell is alive or dead.",
        Family::History | Family::Super => "Each cell is alive or dead, and may carry a mark.",
        Family::Table => "Each cell is in one of the states of a rule table.",
    }
}

/// What a board with a population of 0 is under a rule, in one sentence.
///
/// ```
/// use life::analysis::empty_board;
///
/// assert_eq!(empty_board(&life::Rule::default()), "There is no life on the board.");
/// assert!(empty_board(&"B03/S23".parse()?).contains("come alive and die together"));
/// # Ok::<(), life::rule::RuleError>(())
/// ```
pub fn empty_board(rule: &Rule) -> &'static str {
    if rule.flashes() {
        "All cells come alive and die together, so the board has nothing to show."
    } else if rule.has_b0() {
        "Every cell is alive and stays so, so the board has nothing to show."
    } else {
        "There is no life on the board."
    }
}

/// The counts of living neighbours that bring birth or survival, in some arrangement or in all.
///
/// ```
/// use life::{analysis::possible_counts, rule::Condition};
///
/// assert_eq!(possible_counts(&"B2a3/S".parse()?, Condition::Birth), [2, 3]);
/// # Ok::<(), life::rule::RuleError>(())
/// ```
pub fn possible_counts(rule: &Rule, condition: Condition) -> Vec<u8> {
    let (table, mask) = (rule.transitions(), rule.neighbourhood().mask());
    let is_possible = |&count: &u8| {
        (0..Table::LEN).any(|index| {
            index & CENTRE == condition.centre()
                && (index & mask).count_ones() == u32::from(count)
                && table.get(index)
        })
    };
    Vec::from_iter((0..=8).filter(is_possible))
}

impl Explanation {
    /// The count of neighbours, the part of the rule that applies, and what is seen next.
    ///
    /// ```
    /// use life::{Pattern, Point, Rule, analysis::explain};
    ///
    /// let (pair, rule) = (Pattern::from_picture("OO"), Rule::default());
    /// assert_eq!(
    ///     explain(Point::ORIGIN, |cell| pair.state(cell), &rule, 0).in_words(&rule),
    ///     "This living cell has 1 living neighbour, and survival takes 2 or 3, so it dies of loneliness."
    /// );
    /// ```
    pub fn in_words(&self, rule: &Rule) -> String {
        let plural = if self.count == 1 { "" } else { "s" };
        let place = if is_wolframs(rule) {
            " among the three above it"
        } else {
            ""
        };
        let neighbours = match rule.as_range() {
            Some(ranged) => {
                let is_living = (self.state == 1) != self.is_inverted;
                sum_in_words(ranged, &self.count.to_string(), is_living)
            }
            None => format!("{} living neighbour{plural}{place}", self.count),
        };
        let (subject, twist) = match self.reason {
            Reason::Neighbours {
                condition: Condition::Survival,
                ..
            } if is_wolframs(rule) => {
                return "No cell dies under this rule, so this living cell lives on.".into();
            }
            Reason::Neighbours {
                condition,
                is_met,
                arrangement_matters,
                letter,
            } => {
                let law = if arrangement_matters {
                    self.arrangement(condition, is_met, letter)
                } else {
                    counts(rule, condition)
                };
                return self.by_the_rule(rule, condition, is_met, &format!("{neighbours}, {law}"));
            }
            Reason::Table(block) => return super::table_wording::why(rule, block, self.next_state),
            Reason::Ageing if self.next_state == 0 => {
                ("dying cell", "none can save it, so it is gone next".into())
            }
            Reason::Ageing => (
                "dying cell",
                format!("none can save it, so it fades to state {}", self.next_state),
            ),
            Reason::Boundary => ("boundary cell", "a boundary never changes".into()),
            Reason::BesideBoundary if rule.is_living(self.state) => {
                ("cell", "it touches a boundary, so it cannot live".into())
            }
            Reason::BesideBoundary => (
                "cell",
                format!("it touches a boundary, so it {}", self.look(rule)),
            ),
            Reason::Edited => (
                "cell",
                format!("the next generation was edited, so it {}", self.look(rule)),
            ),
        };
        format!("This {subject} has {neighbours}, but {twist}.")
    }

    fn arrangement(&self, condition: Condition, is_met: bool, letter: Option<char>) -> String {
        let letter = letter.map(|letter| format!(" ({}{letter})", self.count));
        let allows = if is_met { "allows" } else { "does not allow" };
        let (letter, event) = (letter.unwrap_or_default(), event(condition));
        format!("in an arrangement{letter} that {allows} {event}")
    }

    fn by_the_rule(&self, rule: &Rule, condition: Condition, is_met: bool, facts: &str) -> String {
        let life = |is_living| if is_living { "living" } else { "dead" };
        let now = life(condition == Condition::Survival);
        if rule.has_b0() {
            let shown = if self.state == 0 { "blank" } else { "filled" };
            let (next, space) = (life(is_met), life(self.is_next_inverted));
            return format!(
                "This {shown} cell counts as {now}. It has {facts}, so next it counts as {next}. \
                 The board shows only what differs from empty space, which will count as {space}, \
                 so the cell {}.",
                self.look(rule)
            );
        }
        let possible = possible_sums(rule, condition);
        let fate = match (condition, is_met) {
            (Condition::Birth, true) => "is born",
            (Condition::Birth, false) => "stays dead",
            (Condition::Survival, true) => "lives on",
            _ if possible.first().is_some_and(|it| self.count < *it.start()) => {
                "dies of loneliness"
            }
            _ if possible.last().is_some_and(|it| self.count > *it.end()) => "dies of overcrowding",
            _ => "dies",
        };
        let is_remarked = self.next_state != self.state && self.next_state.max(self.state) > 2;
        let trace = match rule.family() {
            Family::Generations if self.next_state > 1 => " and starts to fade".into(),
            Family::History | Family::Super if is_remarked => format!(", and {}", self.look(rule)),
            _ => String::new(),
        };
        format!("This {now} cell has {facts}, so it {fate}{trace}.")
    }

    /// What is seen to happen to the cell.
    fn look(&self, rule: &Rule) -> String {
        match (self.state, self.next_state) {
            (0, 0) => "stays blank".into(),
            (_, 0) => "turns blank".into(),
            (_, state) if rule.states() > 2 => format!("is in state {state} next"),
            (0, _) => "is filled".into(),
            _ => "stays filled".into(),
        }
    }
}

fn is_wolframs(rule: &Rule) -> bool {
    rule.neighbourhood() == Neighbourhood::RowAbove
}

fn event(condition: Condition) -> &'static str {
    match condition {
        Condition::Birth => "birth",
        Condition::Survival => "survival",
    }
}

/// The counts that the rule asks for, as in `and survival takes 2 or 3`.
fn counts(rule: &Rule, condition: Condition) -> String {
    match (possible_sums(rule, condition), event(condition)) {
        (sums, event) if sums.is_empty() => format!("and this rule has no {event}"),
        (sums, event) => format!("and {event} takes {}", sums_in_words(&sums)),
    }
}

/// A range rule's intervals, or one for each of another rule's [`possible_counts`].
fn possible_sums(rule: &Rule, condition: Condition) -> Vec<RangeInclusive<i32>> {
    let Some(ranged) = rule.as_range() else {
        let counts = possible_counts(rule, condition).into_iter();
        return counts.map(|count| count.into()..=count.into()).collect();
    };
    ranged.sums(condition).to_vec()
}
