//! Rules: what becomes of a cell, and on which grid.
//!
//! A rule is of one [`Kind`], which holds what is needed to run it. Its states, its grid and its
//! spelling are asked for in the same way whatever the kind.
//!
//! A rule of [`Kind::Block`] is run in two stages. A [`Table`] looks at which cells of a 3×3 block
//! are living, and says whether the centre lives. [`Rule::next_state`] then turns that answer and
//! the centre's own state, and for some rules its neighbours' marks, into its next state. Spellings
//! differ only in how they fill the table, and families only in the second stage, so an engine
//! needs to know neither.

mod arrangement;
mod counts;
mod error;
mod foreign;
mod grid;
mod hensel;
mod map;
pub(crate) mod marks;
pub(crate) mod named;
mod pack;
mod range;
mod spelling;
mod state_names;
mod state_set;
mod states;
mod table;
pub(crate) mod tree;
pub(crate) mod wolfram;

use std::sync::Arc;

pub use arrangement::Arrangement;
pub use error::{GridError, RuleError, RuleFault};
pub use grid::{Grid, Topology};
pub use named::{NamedRule, WELL_KNOWN};
pub use range::{RangeFault, RangeRule, Shape, Sums};
pub use state_set::StateSet;
pub use states::Family;
pub use table::{Condition, Neighbourhood, Table};
pub use tree::Tree;

use crate::geometry::Generation;
pub use table::CENTRE;

/// How much of a cell's surroundings a rule looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Notation {
    /// Only how many neighbours are living.
    Totalistic,
    /// Also how they are arranged, up to rotation and reflection.
    Isotropic,
    /// Exactly which of them are living, as in MAP rules and Wolfram's.
    Map,
}

/// How a rule finds a cell's next state. Each engine says which kinds it runs.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// By which cells of its 3×3 block are living. The table is the rule as it is written, for the
    /// true cells.
    Block(Table),
    /// By the states of the cells of its 3×3 block, as a rule table says.
    Tree(Arc<Tree>),
    /// By the sum of the living cells within a range.
    Range(Arc<RangeRule>),
}

/// A rule and its grid. The default is Conway's Life on the unbounded plane.
///
/// ```
/// use life::Rule;
///
/// let star_wars: Rule = "B2/S345/C4:t64".parse()?;
/// assert_eq!(star_wars.to_string(), "345/2/4:T64,64");
/// assert_eq!(star_wars.states(), 4);
/// assert_eq!("Star Wars:T64".parse::<Rule>()?, star_wars);
/// assert_eq!("23/3".parse::<Rule>()?, Rule::default());
/// # Ok::<(), life::rule::RuleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    kind: Kind,
    neighbourhood: Neighbourhood,
    /// Whether it was spelled as a MAP rule, and so is written as one.
    is_map: bool,
    family: Family,
    states: u16,
    grid: Grid,
}

impl Default for Rule {
    fn default() -> Self {
        let transitions = Table::from_fn(|index| match Neighbourhood::Moore.count(index) {
            2 => index & CENTRE != 0,
            count => count == 3,
        });
        Self::two_state(transitions, Neighbourhood::Moore)
    }
}

impl Rule {
    fn two_state(transitions: Table, neighbourhood: Neighbourhood) -> Self {
        Self {
            kind: Kind::Block(transitions),
            neighbourhood,
            is_map: false,
            family: Family::TwoState,
            states: 2,
            grid: Grid::default(),
        }
    }

    /// Refuses a table that the rule's family cannot have, such as one with birth on no neighbours.
    fn checked(self) -> Result<Self, RuleFault> {
        if self.neighbourhood == Neighbourhood::RowAbove {
            wolfram::check(self.transitions())?;
        }
        match self.family {
            Family::Generations if self.has_b0() => Err(RuleFault::GenerationsFromNothing),
            Family::History | Family::Super if self.flashes() => Err(RuleFault::MarkedBase),
            _ => Ok(self),
        }
    }

    pub fn kind(&self) -> &Kind {
        &self.kind
    }

    /// How far a cell's furthest neighbour lies from it, along either axis.
    pub fn range(&self) -> u32 {
        match self.kind {
            Kind::Block(_) | Kind::Tree(_) => 1,
            Kind::Range(ref rule) => rule.range() as u32,
        }
    }

    /// How many states a cell can be in, from 2 to 256.
    pub fn states(&self) -> u16 {
        self.states
    }

    pub fn family(&self) -> Family {
        self.family
    }

    pub fn neighbourhood(&self) -> Neighbourhood {
        self.neighbourhood
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The same rule on another grid. A range rule enlarges one that is too small for its range.
    ///
    /// ```
    /// use life::{Grid, Rule};
    ///
    /// let walled = Rule::default().with_grid(Grid::walled(30, 20)?);
    /// assert_eq!(walled.to_string(), "B3/S23:P30,20");
    /// # Ok::<(), life::rule::GridError>(())
    /// ```
    #[must_use]
    pub fn with_grid(&self, grid: Grid) -> Self {
        Self {
            grid: self.as_range().map_or(grid, |rule| rule.fitted(grid)),
            ..self.clone()
        }
    }

    /// The two-state rule that the living cells of a History or Super rule follow. Any other rule
    /// is its own.
    ///
    /// ```
    /// assert_eq!("LifeHistory".parse::<life::Rule>()?.unmarked(), life::Rule::default());
    /// # Ok::<(), life::rule::RuleError>(())
    /// ```
    #[must_use]
    pub fn unmarked(&self) -> Self {
        match self.family {
            Family::TwoState | Family::Generations | Family::Table => self.clone(),
            Family::History | Family::Super => Self {
                family: Family::TwoState,
                states: 2,
                ..self.clone()
            },
        }
    }

    /// Whether a cell with no living neighbour is born, so that the true background comes alive.
    /// A pattern then holds the cells that differ from the background.
    pub fn has_b0(&self) -> bool {
        (self.as_range()).map_or(self.transitions().get(0), |rule| rule.fills_from(0))
    }

    /// Whether the true background is alive in odd generations only, so that [`Self::table`]
    /// alternates.
    pub fn flashes(&self) -> bool {
        let stays_full = || match self.as_range() {
            Some(rule) => rule.fills_from(1),
            None => self.transitions().get(Table::LEN - 1),
        };
        self.has_b0() && !stays_full()
    }

    /// Whether the stored cells of this generation are the complement of the true ones.
    pub(crate) fn is_background_living(&self, generation: Generation) -> bool {
        self.has_b0() && (generation % 2 == 1 || !self.flashes())
    }

    /// The rule as it is written: the table for the true cells, whatever the background. Only a
    /// rule of [`Kind::Block`] has one. For any other, no entry is set.
    ///
    /// ```
    /// let rule: life::Rule = "B03/S23".parse()?;
    /// assert!(rule.transitions().get(0) && !rule.table(0).get(0));
    /// # Ok::<(), life::rule::RuleError>(())
    /// ```
    pub fn transitions(&self) -> Table {
        match self.kind {
            Kind::Block(transitions) => transitions,
            _ => Table::from_fn(|_| false),
        }
    }

    /// The table that takes the stored cells from `generation` to the next. Stored cells are those
    /// that differ from the background, so entry 0 is always false.
    ///
    /// ```
    /// use life::Rule;
    ///
    /// let anti_life: Rule = "B0123478/S01234678".parse()?;
    /// assert_eq!(anti_life.table(0), Rule::default().table(0));
    /// # Ok::<(), life::rule::RuleError>(())
    /// ```
    pub fn table(&self, generation: Generation) -> Table {
        let mut table = self.transitions();
        // Without B0 in the table itself, as under any range rule, there is nothing to invert.
        if !table.get(0) {
            return table;
        }
        if self.is_background_living(generation) {
            table = table.with_input_inverted();
        }
        if self.is_background_living(generation % 2 + 1) {
            table = table.with_output_inverted();
        }
        table
    }

    /// The next state of a block's middle cell, under a rule of range 1. `table` is that of the
    /// block's generation.
    pub(crate) fn next_in_block(&self, block: tree::Block, table: &Table) -> u8 {
        if let Some(tree) = self.tree() {
            return tree.next_state(block);
        }
        let living = |bits, &state| bits << 1 | usize::from(self.is_living(state));
        let lives = table.get(block.iter().fold(0, living));
        let is_neighbour = |place: &usize| self.neighbourhood.mask() << place & 256 != 0;
        let around = (0..9).filter(is_neighbour).map(|place| block[place]);
        self.next_state(block[tree::MIDDLE], lives, StateSet::from_iter(around))
    }

    pub fn notation(&self) -> Notation {
        let is_uniform = |index: usize| {
            let condition = [Condition::Birth, Condition::Survival][index / CENTRE % 2];
            !self.transitions().get(index)
                || self.has_count(condition, self.neighbourhood.count(index))
        };
        if self.is_map || self.neighbourhood == Neighbourhood::RowAbove {
            Notation::Map
        } else if (0..Table::LEN).all(is_uniform) {
            Notation::Totalistic
        } else {
            Notation::Isotropic
        }
    }

    /// Whether `count` living neighbours bring birth or survival, however they are arranged.
    ///
    /// ```
    /// use life::rule::{Condition, Rule};
    ///
    /// let life = Rule::default();
    /// assert!(life.has_count(Condition::Survival, 2));
    /// assert!(!life.has_count(Condition::Birth, 2));
    /// ```
    pub fn has_count(&self, condition: Condition, count: u8) -> bool {
        count <= self.neighbourhood.size()
            && (0..Table::LEN)
                .filter(|&index| self.is_entry_for(index, condition, count))
                .all(|index| self.transitions().get(index))
    }

    /// The rule without a count that it [has](Self::has_count), or with one that it lacks.
    ///
    /// ```
    /// use life::rule::{Condition, Rule};
    ///
    /// let high_life = Rule::default().toggled(Condition::Birth, 6)?;
    /// assert_eq!(high_life.to_string(), "B36/S23");
    /// # Ok::<(), life::rule::RuleError>(())
    /// ```
    pub fn toggled(&self, condition: Condition, count: u8) -> Result<Self, RuleError> {
        let lives = !self.has_count(condition, count);
        let transitions = Table::from_fn(|index| {
            if self.is_entry_for(index, condition, count) {
                lives
            } else {
                self.transitions().get(index)
            }
        });
        self.with_transitions(transitions)
    }

    fn with_transitions(&self, transitions: Table) -> Result<Self, RuleError> {
        let rule = Self {
            kind: Kind::Block(transitions),
            ..self.clone()
        };
        (rule.clone().checked()).map_err(|fault| RuleError::new(&rule.to_string(), fault))
    }

    fn is_entry_for(&self, index: usize, condition: Condition, count: u8) -> bool {
        index & CENTRE == condition.centre() && self.neighbourhood.count(index) == count
    }

    /// What the rule is called, on any grid, if it is [well known](WELL_KNOWN).
    ///
    /// ```
    /// assert_eq!("23/36:T50".parse::<life::Rule>()?.name(), Some("HighLife"));
    /// # Ok::<(), life::rule::RuleError>(())
    /// ```
    pub fn name(&self) -> Option<&'static str> {
        if let Some(rule) = self.as_range() {
            return rule.name();
        }
        let spelling = self.with_grid(Grid::default()).to_string();
        let known = WELL_KNOWN.iter().find(|known| known.spelling == spelling);
        known.filter(|_| self.tree().is_none()).map(|it| it.name)
    }
}
