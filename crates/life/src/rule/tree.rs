//! Rule trees: any rule over a 3×3 block, with up to 256 states.
//!
//! A tree asks for the state of one cell of the block after another. Each node sorts the answers
//! into classes and has a branch for each class, and the last branches are next states. Equal
//! subtrees are one node, and nodes that sort alike share their list of classes, which keeps trees
//! small enough to be stored with every board.
//!
//! This is all that it takes to run and to store such a rule. [`Tables`](crate::format::Tables)
//! makes trees from `.rule` files.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Family, Grid, Kind, Neighbourhood, Rule, RuleError, RuleFault};

/// The states of a cell and of the eight round it, in reading order.
pub type Block = [u8; 9];

/// The cell's own place in a [`Block`].
pub const MIDDLE: usize = 4;

/// A rule of [`Kind::Tree`].
///
/// ```
/// let rule = life::format::Tables::default().rule("WireWorld")?;
/// let tree = rule.tree().unwrap();
/// assert_eq!(tree.next_state([0, 0, 0, 1, 3, 3, 0, 0, 0]), 1); // an electron moves along a wire
/// assert_eq!(rule.state_name(3), Some("copper"));
/// # Ok::<(), life::format::ReadError>(())
/// ```
#[derive(Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tree {
    pub(crate) name: String,
    /// The `.rule` file that it was made from. A built-in rule has none.
    pub(crate) source: String,
    /// One for each state.
    pub(crate) looks: Vec<Look>,
    /// The places in a [`Block`] that it asks for, in turn. The middle may come twice.
    #[serde(with = "serde_bytes")]
    pub(crate) order: Vec<u8>,
    /// Lists that give each state a class, one after the other.
    #[serde(with = "serde_bytes")]
    pub(crate) classes: Vec<u8>,
    /// Each comes after those that it leads to, so the root is the last.
    pub(crate) nodes: Vec<Node>,
}

/// A next state or, counting on from the number of states, a node.
pub(crate) type Branch = u32;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Node {
    /// Where its list starts among the tree's classes.
    pub classes: u32,
    /// One for each class.
    pub branches: Vec<Branch>,
}

/// The most nodes times states. To be run, a tree is spread out to four bytes for each.
pub(crate) const MAX_BRANCHES: usize = 16_000_000;

/// How a state is shown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Look {
    /// Empty if it has none.
    pub name: String,
    pub colour: [u8; 3],
}

impl Tree {
    /// The text of its `.rule` file, unless it is built in.
    pub fn source(&self) -> Option<&str> {
        Some(self.source.as_str()).filter(|text| !text.is_empty())
    }

    /// Red, green and blue. A state that the rule lacks is black.
    pub fn colour(&self, state: u8) -> [u8; 3] {
        (self.looks.get(usize::from(state))).map_or([0; 3], |look| look.colour)
    }

    /// What becomes of the middle cell of a block, whose states must all be the rule's.
    pub fn next_state(&self, block: Block) -> u8 {
        let descend = |branch: usize, &place: &u8| {
            let node = &self.nodes[branch - self.states()];
            let class = self.classes_of(node)[usize::from(block[usize::from(place)])];
            node.branches[usize::from(class)] as usize
        };
        self.order.iter().fold(self.root() as usize, descend) as u8
    }

    pub(crate) fn root(&self) -> Branch {
        (self.states() + self.nodes.len() - 1) as Branch
    }

    /// Where each state leads from a node.
    pub(crate) fn branches_of(&self, node: Branch) -> impl Iterator<Item = Branch> {
        let node = &self.nodes[node as usize - self.states()];
        (self.classes_of(node).iter()).map(|&class| node.branches[usize::from(class)])
    }

    /// Whether it looks at a place in a block. A one-dimensional table looks at only three.
    pub fn reads(&self, place: usize) -> bool {
        self.order.contains(&(place as u8))
    }

    pub(crate) fn neighbourhood(&self) -> Neighbourhood {
        match [0, 2].map(|corner| self.reads(corner)) {
            [_, true] => Neighbourhood::Moore,
            [true, _] => Neighbourhood::Hexagonal,
            _ => Neighbourhood::VonNeumann,
        }
    }

    /// Whether cells arise in empty space.
    pub(crate) fn fills_space(&self) -> bool {
        self.next_state([0; 9]) != 0
    }

    pub(crate) fn states(&self) -> usize {
        self.looks.len()
    }

    /// The class of each state.
    pub(crate) fn classes_of(&self, node: &Node) -> &[u8] {
        &self.classes[node.classes as usize..][..self.states()]
    }

    /// Whether every way down has one branch for each place and ends in a state, as a tree from
    /// outside may not.
    pub(super) fn is_sound(&self) -> bool {
        let states = self.states();
        if !(2..=256).contains(&states)
            || self.nodes.len() > MAX_BRANCHES / states
            || !(3..=10).contains(&self.order.len())
            || self.order.iter().any(|&place| place > 8)
        {
            return false;
        }
        let mut heights = vec![0; states];
        for Node { classes, branches } in &self.nodes {
            let classes = (self.classes.get(*classes as usize..)).and_then(|it| it.get(..states));
            let has_branch = |&class: &u8| usize::from(class) < branches.len();
            let height = |&branch: &Branch| heights.get(branch as usize).copied();
            match branches.first().and_then(height) {
                Some(below)
                    if branches.iter().all(|it| height(it) == Some(below))
                        && classes.is_some_and(|it| it.iter().all(has_branch)) =>
                {
                    heights.push(below + 1)
                }
                _ => return false,
            }
        }
        heights.last() == Some(&self.order.len())
    }
}

impl Rule {
    /// The rule of a sound tree, on the unbounded plane.
    pub(crate) fn of_tree(tree: Tree) -> Self {
        Self {
            neighbourhood: tree.neighbourhood(),
            is_map: false,
            family: Family::Table,
            states: tree.states() as u16,
            grid: Grid::default(),
            kind: Kind::Tree(Arc::new(tree)),
        }
    }

    pub fn tree(&self) -> Option<&Arc<Tree>> {
        match &self.kind {
            Kind::Tree(tree) => Some(tree),
            _ => None,
        }
    }

    /// Whether cells arise in the empty parts of a finite grid.
    pub fn fills_grid(&self) -> bool {
        self.tree().is_some_and(|tree| tree.fills_space()) && self.grid.finite_area().is_some()
    }

    /// Whether it would fill an infinite grid, and so is no rule for a board. Where the engines are
    /// given one all the same, as for floating cells, they leave empty space empty.
    pub fn fills_infinity(&self) -> bool {
        self.tree().is_some_and(|tree| tree.fills_space()) && !self.fills_grid()
    }

    /// Refuses a rule that [fills an infinite grid](Self::fills_infinity).
    pub(crate) fn check_grid(&self) -> Result<(), RuleError> {
        match self.tree().filter(|_| self.fills_infinity()) {
            Some(tree) => Err(RuleError::new(&tree.name, RuleFault::FillsSpace)),
            None => Ok(()),
        }
    }
}
