//! Why a cell changes.

use serde::{Deserialize, Serialize};

use super::cells::block;
use super::explain_range::explain_sum;
use super::surface::parts_on_grid;
use crate::geometry::View;
use crate::rule::{Condition, Family, Notation, StateSet, Table};
use crate::{Board, Generation, Point, Rect, Rule};

/// What happens to one cell. See [`explain`] for an example.
///
/// Under a rule with B0, states are as they are stored and shown, while `is_living`, `count` and
/// `reason` speak of the true cells, as the rule does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    pub state: u8,
    pub next_state: u8,
    /// In reading order. What lies beyond a wall is left out, and past range 20 so are all.
    pub neighbours: Vec<Neighbour>,
    /// How many neighbours are living or, under a range rule, the sum that it goes by.
    pub count: i32,
    pub reason: Reason,
    /// Whether the background is alive, so that living cells are shown empty.
    pub is_inverted: bool,
    /// The same for the next generation.
    pub is_next_inverted: bool,
}

/// A cell that counts towards another's next state. See [`explain`] for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Neighbour {
    /// Across the grid, if an edge is joined.
    pub cell: Point,
    pub is_living: bool,
}

/// The part of the rule that decides. See [`explain`] for an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// The neighbours meet the condition for birth or survival, or do not.
    Neighbours {
        condition: Condition,
        is_met: bool,
        /// Whether as many neighbours, otherwise arranged, could give the other answer.
        arrangement_matters: bool,
        /// The letter for the arrangement, if it matters under an isotropic rule.
        letter: Option<char>,
    },
    /// A dying cell of a Generations rule ages, whatever its neighbours.
    Ageing,
    /// A boundary cell of a History or Super rule never changes.
    Boundary,
    /// A boundary cell next to it empties it or kills it.
    BesideBoundary,
    /// A rule table gives the next state for the states of this 3×3 block, in reading order.
    Table([u8; 9]),
    /// The next generation was edited, and has the cell otherwise than the rule would.
    Edited,
}

impl Explanation {
    /// The explanation once the cell's next state is known, which an edit may have decided.
    ///
    /// ```
    /// use life::analysis::{Reason, explain};
    ///
    /// let blank = explain(life::Point::ORIGIN, |_| 0, &life::Rule::default(), 0);
    /// assert_eq!(blank.clone().followed_by(0), blank);
    /// assert_eq!(blank.followed_by(1).reason, Reason::Edited);
    /// ```
    #[must_use]
    pub fn followed_by(mut self, next_state: u8) -> Self {
        if next_state != self.next_state {
            (self.next_state, self.reason) = (next_state, Reason::Edited);
        }
        self
    }
}

/// Explains a cell of the rule's grid. `state_of` is asked for the cell and its neighbours, which
/// may lie across a joined edge.
///
/// ```
/// use life::analysis::{Reason, explain};
/// use life::rule::Condition;
/// use life::{Pattern, Point, Rule};
///
/// let blinker = Pattern::from_picture("OOO");
/// let below = explain(Point::new(1, 1), |cell| blinker.state(cell), &Rule::default(), 0);
/// assert_eq!((below.neighbours.len(), below.count, below.next_state), (8, 3, 1));
/// assert!(matches!(below.reason, Reason::Neighbours { condition: Condition::Birth, is_met: true, .. }));
/// ```
pub fn explain(
    cell: Point,
    state_of: impl Fn(Point) -> u8,
    rule: &Rule,
    generation: Generation,
) -> Explanation {
    if let Some(ranged) = rule.as_range() {
        return explain_sum(cell, &state_of, rule, ranged, generation);
    }
    let (grid, mask) = (rule.grid(), rule.neighbourhood().mask());
    let is_inverted = rule.is_background_living(generation);
    let is_next_inverted = rule.is_background_living(generation + 1);
    let (mut index, mut around, mut neighbours) = (0, StateSet::EMPTY, Vec::new());
    let mut states = [0; 9];
    for (place, (near, bit)) in block(cell).enumerate() {
        let on_grid = Some(near).filter(|&it| grid.area().contains(it));
        let Some(source) = on_grid.or_else(|| grid.wrap(near)) else {
            continue;
        };
        let state = state_of(source);
        states[place] = state;
        if rule.is_living(state) {
            index |= bit;
        }
        if bit & mask != 0 {
            around = around.with(StateSet::of(&[state]));
            let is_living = rule.is_living(state) != is_inverted;
            neighbours.push(Neighbour {
                cell: source,
                is_living,
            });
        }
    }
    let (state, table) = (state_of(cell), rule.table(generation));
    let lives = table.get(index);
    let next_state = rule.next_in_block(states, &table);
    let but_for_boundary = around.without(rule.boundary_state().into_iter().collect());
    let true_index = if is_inverted {
        Table::LEN - 1 - index
    } else {
        index
    };
    let reason = if rule.tree().is_some() {
        Reason::Table(states)
    } else if Some(state) == rule.boundary_state() {
        Reason::Boundary
    } else if next_state != rule.next_state(state, lives, but_for_boundary) {
        Reason::BesideBoundary
    } else if rule.family() == Family::Generations && state > 1 {
        Reason::Ageing
    } else {
        let arrangement_matters = (0..Table::LEN).any(|other| {
            other & !mask == index & !mask
                && other.count_ones() == index.count_ones()
                && table.get(other) != lives
        });
        let has_letter = arrangement_matters && rule.notation() == Notation::Isotropic;
        let is_living = rule.is_living(state) != is_inverted;
        Reason::Neighbours {
            condition: if is_living {
                Condition::Survival
            } else {
                Condition::Birth
            },
            is_met: lives != is_next_inverted,
            arrangement_matters,
            letter: rule.letter(true_index).filter(|_| has_letter),
        }
    };
    Explanation {
        state,
        next_state,
        neighbours,
        count: (true_index & mask).count_ones() as i32,
        reason,
        is_inverted,
        is_next_inverted,
    }
}

/// [Explains](explain) a cell of a board.
///
/// ```
/// use life::{Board, Pattern, Point, analysis::explain_on};
///
/// let rule = "R100,C2,S,B3".parse()?;
/// let row = Board { pattern: Pattern::from_picture("OOO"), rule, generation: 0 };
/// let far = explain_on(&row, Point::new(100, -100));
/// assert_eq!((far.count, far.next_state), (3, 1));
/// # Ok::<(), life::rule::RuleError>(())
/// ```
pub fn explain_on(board: &Board, cell: Point) -> Explanation {
    let (pattern, rule) = (&board.pattern, &board.rule);
    // A range may hold a million cells, which are far quicker to draw than to look up one by one.
    let seen = Rect::new(cell, 1, 1).grown(rule.range().into());
    let parts = parts_on_grid(seen, rule.grid());
    let small_parts = (parts.into_iter()).filter(|it| it.width().max(it.height()) <= seen.width());
    let drawn = Vec::from_iter(small_parts.map(|it| (it, pattern.draw(View::of(it, u32::MAX)))));
    let state_of = |cell: Point| match drawn.iter().find(|(part, _)| part.contains(cell)) {
        Some((part, states)) => {
            let Point { x, y } = cell - part.top_left();
            states[y as usize * part.width() as usize + x as usize]
        }
        None => pattern.state(cell),
    };
    explain(cell, state_of, rule, board.generation)
}
