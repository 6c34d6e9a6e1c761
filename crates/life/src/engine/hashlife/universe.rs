//! HashLife's tree as a whole: its root, and the way to and from a [`Pattern`].

use std::array;

use rustc_hash::FxHashMap;

use super::leaves::Leaves;
use super::level::Level;
use super::recursion::{LOWEST_EXPONENT, Recursion};
use super::table::Id;
use crate::pattern::{Leaf, Node, NodeId};
use crate::{Pattern, Point};

pub struct Universe {
    pub leaves: Leaves,
    /// From 32×32 up. A node's *height* is the number of these up to and with its own.
    levels: Vec<Level>,
    root: Id,
    height: usize,
    /// The root grows and shrinks about this point, so nodes stay on one lattice.
    centre: Option<Point>,
    /// Recent snapshots' nodes by height and id, so that the next costs only what is new.
    exported: FxHashMap<(usize, Id), Node>,
    exported_limit: usize,
    /// The distinct branches of the pattern last imported.
    pub imported: usize,
}

impl Universe {
    pub fn new(leaves: Leaves) -> Self {
        Self {
            leaves,
            levels: Vec::new(),
            root: 0,
            height: 0,
            centre: None,
            exported: FxHashMap::default(),
            exported_limit: 0,
            imported: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        self.leaves.bytes()
            + self.levels.iter().map(Level::bytes).sum::<usize>()
            + self.exported.capacity() * 4 * size_of::<usize>()
    }

    pub fn is_empty(&self) -> bool {
        self.root == 0
    }

    fn reach_height(&mut self, height: usize) {
        self.levels
            .resize_with(self.levels.len().max(height), Level::default);
    }

    /// Puts `pattern` at the root. The results known so far still serve.
    pub fn import(&mut self, pattern: &Pattern) {
        let half = if pattern.level() > Leaf::LEVEL {
            1 << (pattern.level() - 1)
        } else {
            0
        };
        let centre = *self
            .centre
            .get_or_insert(pattern.origin() + Point::new(half, half));
        let reach = pattern.bounds().map_or(0, |bounds| {
            let around = bounds.shifted(-centre);
            (-around.left)
                .max(-around.top)
                .max(around.right)
                .max(around.bottom)
        });
        let level = ((reach as u128).next_power_of_two().ilog2() as u8).max(Leaf::LEVEL) + 1;
        self.height = usize::from(level - Leaf::LEVEL);
        self.reach_height(self.height);
        let mut done = FxHashMap::default();
        self.root = self.import_node(
            &pattern.node_at(self.corner(), level),
            self.height,
            &mut done,
        );
        self.imported = done.len();
    }

    fn import_node(&mut self, node: &Node, height: usize, done: &mut FxHashMap<NodeId, Id>) -> Id {
        if node.is_empty() {
            return 0;
        }
        if let Some(leaf) = node.as_leaf() {
            return self.leaves.add(leaf);
        }
        if let Some(&id) = done.get(&node.id()) {
            return id;
        }
        let quarters = node
            .quarters()
            .each_ref()
            .map(|quarter| self.import_node(quarter, height - 1, done));
        let id = self.levels[height - 1].intern(quarters);
        done.insert(node.id(), id);
        id
    }

    pub fn export(&mut self) -> Pattern {
        let is_fresh = self.exported.is_empty();
        let root = self.export_node(self.root, self.height);
        if is_fresh {
            self.exported_limit = 2 * self.exported.len() + 10_000;
        } else if self.exported.len() > self.exported_limit {
            self.exported.clear();
        }
        Pattern::from_tree(root, Leaf::LEVEL + self.height as u8, self.corner())
    }

    fn export_node(&mut self, id: Id, height: usize) -> Node {
        if id == 0 {
            return Node::EMPTY;
        }
        if let Some(node) = self.exported.get(&(height, id)) {
            return node.clone();
        }
        let node = match height {
            0 => Node::leaf(self.leaves.get(id)),
            _ => Node::branch(
                self.levels[height - 1]
                    .quarters(id)
                    .map(|quarter| self.export_node(quarter, height - 1)),
            ),
        };
        self.exported.insert((height, id), node.clone());
        node
    }

    fn corner(&self) -> Point {
        let half = (Leaf::SIDE as i128 / 2) << self.height;
        self.centre.unwrap_or_default() - Point::new(half, half)
    }

    /// Moves the root 2^`exponent` generations on, unless the fuel runs out first.
    pub fn step(&mut self, exponent: u8, fuel: &mut i64) -> bool {
        // With the cells in the middle quarter, and a step of at most an eighth of the side,
        // nothing can leave the middle half.
        let height = (self.height + 2)
            .max((usize::from(exponent) + 2).saturating_sub(LOWEST_EXPONENT.into()));
        self.reach_height(height);
        let padded =
            (self.height..height).fold(self.root, |node, height| self.padded(node, height));
        let mut recursion = Recursion {
            leaves: &mut self.leaves,
            fuel: *fuel,
        };
        let result = recursion.result(&mut self.levels[..height], padded, exponent);
        *fuel = recursion.fuel - height as i64;
        let Some(result) = result else { return false };
        (self.root, self.height) = (result, height - 1);
        while self.height > 1
            && let Some(inner) = self.unpadded(self.root, self.height)
        {
            (self.root, self.height) = (inner, self.height - 1);
        }
        true
    }

    /// The node of the next height with this one in its middle.
    fn padded(&mut self, node: Id, height: usize) -> Id {
        let level = &mut self.levels[height - 1];
        let inner = level.quarters(node);
        let quarters = array::from_fn(|i| {
            level.intern(array::from_fn(|j| if i + j == 3 { inner[i] } else { 0 }))
        });
        self.levels[height].intern(quarters)
    }

    /// The middle of a node, if it has nothing else.
    fn unpadded(&mut self, node: Id, height: usize) -> Option<Id> {
        let quarters = self.levels[height - 1].quarters(node);
        let level = &mut self.levels[height - 2];
        let parts = quarters.map(|quarter| level.quarters(quarter));
        let is_hollow = (0..4).all(|i| (0..4).all(|j| i + j == 3 || parts[i][j] == 0));
        is_hollow.then(|| level.intern(array::from_fn(|i| parts[i][3 - i])))
    }
}
