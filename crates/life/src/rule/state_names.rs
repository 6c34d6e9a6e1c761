//! What to call the states of History and Super rules, and of rule tables.

use super::{Family, Rule};

/// History has the first seven.
const NAMES: [&str; 26] = [
    "dead",
    "alive",
    "trail",
    "marked, alive",
    "marked, dead",
    "starting cell",
    "boundary",
    "second mark, alive",
    "second mark, dead",
    "colour A",
    "trail of A",
    "colour B",
    "trail of B",
    "colour C, no trail",
    "vanishing label",
    "colour D, no trail",
    "fuse",
    "colour E, no trail",
    "cycling label 1",
    "colour F, no trail",
    "cycling label 2",
    "colour G, no trail",
    "cycling label 3",
    "colour H, no trail",
    "waiting label",
    "colour I, no trail",
];

impl Rule {
    /// A state as a list shows it: its number, and any name.
    ///
    /// ```
    /// let history: life::Rule = "LifeHistory".parse()?;
    /// assert_eq!(history.state_label(6), "6: boundary");
    /// assert_eq!(life::Rule::default().state_label(1), "1");
    /// # Ok::<(), life::rule::RuleError>(())
    /// ```
    pub fn state_label(&self, state: u8) -> String {
        match self.state_name(state) {
            Some(name) => format!("{state}: {name}"),
            None => state.to_string(),
        }
    }

    /// A few words for a state, if it has more of a meaning than its number tells.
    ///
    /// ```
    /// let history: life::Rule = "LifeHistory".parse()?;
    /// assert_eq!(history.state_name(6), Some("boundary"));
    /// assert_eq!(history.state_name(7), None);
    /// assert_eq!("345/2/4".parse::<life::Rule>()?.state_name(2), None);
    /// # Ok::<(), life::rule::RuleError>(())
    /// ```
    pub fn state_name(&self, state: u8) -> Option<&str> {
        match self.family {
            Family::TwoState | Family::Generations => None,
            Family::Table => {
                let look = self.tree()?.looks.get(usize::from(state))?;
                Some(look.name.as_str()).filter(|name| !name.is_empty())
            }
            Family::History | Family::Super => {
                NAMES[..self.states.into()].get(usize::from(state)).copied()
            }
        }
    }
}
