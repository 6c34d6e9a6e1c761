//! HashLife's tree as a whole: its root, and the way to and from a [`Pattern`].

use std::rc::Rc;
use std::{array, iter};

use rustc_hash::FxHashMap;

use super::leaves::Leaves;
use super::level::Level;
use super::recursion::Recursion;
use super::streams::Streams;
use super::table::Id;
use crate::engine::map_bytes;
use crate::kernel::Kernel;
use crate::pattern::{Blend, Leaf, Node, NodeId};
use crate::{Generation, Pattern, Point};

pub type Layers = [Id; 2];

pub struct Universe {
    kernel: Rc<Kernel>,
    /// Of every generation that a step starts from.
    parity: Generation,
    pub leaves: Leaves,
    /// From the nodes of four leaves up. A node's *height* is the number of these up to and with
    /// its own.
    pub levels: Vec<Level>,
    /// The cells are those of both layers. Only StreamLife puts any in the second.
    pub root: Layers,
    pub height: usize,
    /// Whether the plane is empty outside the root. If not, a step leaves only the root's middle.
    is_whole: bool,
    /// `None` unless the engine is StreamLife.
    pub streams: Option<Streams>,
    /// The root grows and shrinks about this point, so nodes stay on one lattice.
    centre: Option<Point>,
    /// Recent snapshots' nodes by height and id, so that the next costs only what is new.
    exported: FxHashMap<(usize, Id), Node>,
    exported_limit: usize,
    /// The distinct branches of the pattern last imported.
    pub imported: usize,
}

/// What some work on a step has taken.
#[derive(Clone, Copy, Default)]
pub struct Effort {
    pub fuel: u64,
    /// The part of the fuel that longer steps could save.
    pub overhead: u64,
    pub is_finished: bool,
}

impl Universe {
    pub fn new(kernel: Rc<Kernel>, parity: Generation) -> Self {
        Self {
            leaves: Leaves::new(kernel.clone(), parity),
            kernel,
            parity,
            levels: Vec::new(),
            root: [0; 2],
            height: 0,
            is_whole: true,
            streams: None,
            centre: None,
            exported: FxHashMap::default(),
            exported_limit: 0,
            imported: 0,
        }
    }

    /// Whether the results here are those of this kernel and parity.
    pub fn runs_as(&self, kernel: &Rc<Kernel>, parity: Generation) -> bool {
        Rc::ptr_eq(&self.kernel, kernel) && self.parity == parity
    }

    pub fn bytes(&self) -> usize {
        self.leaves.bytes()
            + self.levels.iter().map(Level::bytes).sum::<usize>()
            + map_bytes(&self.exported)
            + self.streams.as_ref().map_or(0, Streams::bytes)
    }

    /// Of the leaves, and then of each level.
    pub fn node_counts(&self) -> impl Iterator<Item = usize> {
        iter::once(self.leaves.len()).chain(self.levels.iter().map(Level::len))
    }

    /// Drops all that names nodes from outside the tree, as a collection changes their ids.
    pub fn forget_ids(&mut self) {
        self.exported = FxHashMap::default();
        if let Some(streams) = &mut self.streams {
            *streams = Streams::default();
        }
    }

    pub fn is_empty(&self) -> bool {
        self.root == [0; 2]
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
        self.import_square(pattern, centre, level);
        self.is_whole = true;
    }

    /// Puts at the root one square of `pattern`, 2^`level` cells a side, for a single step.
    pub fn import_square(&mut self, pattern: &Pattern, centre: Point, level: u8) {
        (self.centre, self.is_whole) = (Some(centre), false);
        self.height = usize::from(level - self.leaves.level());
        self.reach_height(self.height);
        let mut done = FxHashMap::default();
        let root = self.import_node(
            &pattern.node_at(self.corner(), level),
            self.height,
            &mut done,
        );
        (self.root, self.imported) = ([root, 0], done.len());
    }

    fn import_node(&mut self, node: &Node, height: usize, done: &mut FxHashMap<NodeId, Id>) -> Id {
        if node.is_empty() {
            return 0;
        }
        if let (Some(leaf), 0) = (node.as_leaf(), height) {
            return self.import_part(leaf, height, (0, 0));
        }
        if let Some(&id) = done.get(&node.id()) {
            return id;
        }
        let id = if let Some(leaf) = node.as_leaf() {
            self.import_part(leaf, height, (0, 0))
        } else {
            let quarters = node.quarters().each_ref();
            let quarters = quarters.map(|quarter| self.import_node(quarter, height - 1, done));
            self.levels[height - 1].intern(quarters)
        };
        done.insert(node.id(), id);
        id
    }

    /// The square of this height whose top left is at `corner` in a pattern's leaf.
    fn import_part(&mut self, leaf: &Leaf, height: usize, corner: (usize, usize)) -> Id {
        if height == 0 {
            return self.leaves.add(leaf, corner);
        }
        let corners = self.quarter_corners(height, corner);
        let quarters = corners.map(|corner| self.import_part(leaf, height - 1, corner));
        self.levels[height - 1].intern(quarters)
    }

    fn quarter_corners(&self, height: usize, (x, y): (usize, usize)) -> [(usize, usize); 4] {
        let half = 1 << (self.level(height) - 1);
        array::from_fn(|i| (x + i % 2 * half, y + i / 2 * half))
    }

    /// A node of this height has 2 to this power cells a side.
    fn level(&self, height: usize) -> u8 {
        self.leaves.level() + height as u8
    }

    pub fn export(&mut self) -> Pattern {
        let is_fresh = self.exported.is_empty();
        let [first, second] = self.root.map(|layer| {
            let node = self.export_node(layer, self.height);
            Pattern::from_tree(node, self.level(self.height), self.corner())
        });
        if is_fresh {
            self.exported_limit = 2 * self.exported.len() + 10_000;
        } else if self.exported.len() > self.exported_limit {
            self.exported.clear();
        }
        if second.is_empty() {
            first
        } else {
            first.blend(&second, Blend::Add)
        }
    }

    fn export_node(&mut self, id: Id, height: usize) -> Node {
        if id == 0 {
            return Node::EMPTY;
        }
        if let Some(node) = self.exported.get(&(height, id)) {
            return node.clone();
        }
        let node = if self.level(height) == Leaf::LEVEL {
            let mut leaf = Leaf::default();
            self.export_part(id, height, (0, 0), &mut leaf);
            Node::leaf(leaf)
        } else {
            let quarters = self.levels[height - 1].quarters(id);
            Node::branch(quarters.map(|quarter| self.export_node(quarter, height - 1)))
        };
        self.exported.insert((height, id), node.clone());
        node
    }

    /// Draws a node in a pattern's leaf, with its top left at `corner`.
    fn export_part(&self, id: Id, height: usize, corner: (usize, usize), leaf: &mut Leaf) {
        if height == 0 {
            self.leaves.draw(id, corner, leaf);
        } else if id != 0 {
            let quarters = self.levels[height - 1].quarters(id);
            for (quarter, corner) in quarters
                .into_iter()
                .zip(self.quarter_corners(height, corner))
            {
                self.export_part(quarter, height - 1, corner, leaf);
            }
        }
    }

    fn corner(&self) -> Point {
        let half = 1 << (self.level(self.height) - 1);
        self.centre.unwrap_or_default() - Point::new(half, half)
    }

    /// Moves the root 2^`exponent` generations on, unless the fuel runs out first.
    pub fn step(&mut self, exponent: u8, fuel: i64) -> Effort {
        // With the cells in the middle quarter, and a step of at most an eighth of the side,
        // nothing can leave the middle half.
        let padding = if self.is_whole { 2 } else { 0 };
        let height = (self.height + padding)
            .max((usize::from(exponent) + 2).saturating_sub(self.leaves.lowest_exponent().into()));
        self.reach_height(height);
        let padded = self.root.map(|layer| {
            (self.height..height).fold(layer, |node, height| self.padded(node, height))
        });
        for level in &mut self.levels {
            level.in_hand.clear();
        }
        let mut recursion = Recursion {
            leaves: &mut self.leaves,
            fuel,
            overhead: 0,
        };
        let levels = &mut self.levels[..height];
        let result = match &mut self.streams {
            Some(streams) => {
                streams.reach_height(height);
                streams.result(&mut recursion, levels, padded, exponent)
            }
            None => recursion
                .result(levels, padded[0], exponent)
                .map(|result| [result, 0]),
        };
        let effort = Effort {
            fuel: (fuel - recursion.fuel) as u64 + height as u64,
            overhead: recursion.overhead as u64 + height as u64,
            is_finished: result.is_some(),
        };
        if let Some(result) = result {
            (self.root, self.height) = (result, height - 1);
            while self.level(self.height) > Leaf::LEVEL + 1
                && let [Some(first), Some(second)] =
                    self.root.map(|layer| self.unpadded(layer, self.height))
            {
                (self.root, self.height) = ([first, second], self.height - 1);
            }
        }
        effort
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
