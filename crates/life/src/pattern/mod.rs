//! The cells of a board, as a value.
//!
//! A [`Pattern`] is a quadtree of shared [`Node`]s and the position of its top-left cell. Copies
//! and shifts are free. Every other operation visits each distinct node once, so a pattern of
//! 10^30 cells that repeats itself costs no more than its parts.

mod align;
mod builder;
mod combine;
mod draw;
mod fill;
mod leaf;
mod measure;
mod node;
mod orient;
mod pack;
mod raster;
mod runs;

use std::fmt;

pub use builder::Builder;
pub use combine::Blend;
pub(crate) use leaf::words;
pub use leaf::{Bitmap, Leaf};
pub use measure::Size;
pub(crate) use node::block;
pub use node::{Node, NodeId};
pub use orient::Orientation;
pub(crate) use raster::{CHUNK, Raster};
pub use runs::Run;
use rustc_hash::FxHashMap;

use crate::{Point, Rect};

/// A state for every cell of the plane; all but finitely many are 0.
///
/// Whoever moves cells far checks that they stay within [`Rect::PLANE`].
///
/// ```
/// use life::{Pattern, Point};
///
/// let glider = Pattern::from_picture(".O. ..O OOO");
/// let moved = glider.shifted(Point::new(1 << 100, 0));
/// assert_eq!(moved.population(), 5u32.into());
/// assert_eq!(moved.state(Point::new((1 << 100) + 1, 0)), 1);
/// ```
#[derive(Clone)]
pub struct Pattern {
    root: Node,
    level: u8,
    origin: Point,
}

impl Pattern {
    pub const EMPTY: Self = Self {
        root: Node::EMPTY,
        level: Leaf::LEVEL,
        origin: Point::ORIGIN,
    };

    /// The highest level of a tree: enough for any pattern within [`Rect::PLANE`].
    pub const MAX_LEVEL: u8 = 123;

    /// The cells of `root`, a node of the given level, with its top-left cell at `origin`.
    pub fn from_tree(mut root: Node, mut level: u8, mut origin: Point) -> Self {
        if root.is_empty() {
            return Self::EMPTY;
        }
        while let Some((inner, offset)) = smaller_square(&root, level) {
            (root, level, origin) = (inner, level - 1, origin + offset);
        }
        Self {
            root,
            level,
            origin,
        }
    }

    /// Rows parted by white space, from the origin on, in which `.` is dead and all else state 1.
    pub fn from_picture(picture: &str) -> Self {
        let rows = (0..).zip(picture.split_whitespace());
        let marks = rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, c)| (x, y, c)));
        marks
            .filter(|&(.., c)| c != '.')
            .map(|(x, y, _)| (Point::new(x, y), 1))
            .collect()
    }

    pub fn root(&self) -> &Node {
        &self.root
    }

    /// The root is 2^level cells a side.
    pub fn level(&self) -> u8 {
        self.level
    }

    /// The root's top-left cell.
    pub fn origin(&self) -> Point {
        self.origin
    }

    pub fn is_empty(&self) -> bool {
        self.root.is_empty()
    }

    pub fn state(&self, cell: Point) -> u8 {
        let corner = self.corner_of(cell, Leaf::LEVEL);
        let leaf = self.own_node(corner, Leaf::LEVEL);
        let Point { x, y } = cell - corner;
        leaf.as_leaf()
            .map_or(0, |leaf| leaf.state(x as usize, y as usize))
    }

    pub fn shifted(&self, by: Point) -> Self {
        Self {
            origin: self.origin + by,
            ..self.clone()
        }
    }

    /// With every non-empty leaf changed. Empty ones stay empty.
    pub fn map_leaves(&self, change: impl Fn(&Leaf) -> Leaf) -> Self {
        let root = rebuilt(&self.root, &change, [0, 1, 2, 3], &mut FxHashMap::default());
        Self::from_tree(root, self.level, self.origin)
    }

    /// With the state of every cell that is not 0 changed.
    pub fn map_states(&self, change: impl Fn(u8) -> u8) -> Self {
        self.map_leaves(|leaf| {
            let mut changed = Leaf::default();
            for (y, row) in leaf.occupied().into_iter().enumerate() {
                for x in (0..Leaf::SIDE).filter(|x| row >> x & 1 == 1) {
                    changed.set(y, 1 << x, change(leaf.state(x, y)));
                }
            }
            changed
        })
    }

    fn square(&self) -> Rect {
        square(self.origin, self.level)
    }
}

fn square(origin: Point, level: u8) -> Rect {
    Rect::new(origin, 1 << level, 1 << level)
}

/// Where a quarter (0 to 3) of a node of the given level lies in it.
pub(crate) fn quarter_offset(quarter: usize, level: u8) -> Point {
    let half = 1 << (level - 1);
    Point::new((quarter % 2) as i128 * half, (quarter / 2) as i128 * half)
}

/// A node of the next level down that holds all of this one's cells, and where it lies.
fn smaller_square(node: &Node, level: u8) -> Option<(Node, Point)> {
    if level <= Leaf::LEVEL + 1 {
        return None;
    }
    let parts = Node::sixteenths(node.quarters().each_ref());
    let occupied = |nodes: &[&Node]| nodes.iter().filter(|node| !node.is_empty()).count();
    let (x, y) = (0..9)
        .map(|i| (i % 3, i / 3))
        .find(|&(x, y)| occupied(&block(&parts, x, y)) == occupied(parts.as_flattened()))?;
    let offset = Point::new((x as i128) << (level - 2), (y as i128) << (level - 2));
    Some((Node::branch(block(&parts, x, y).map(Node::clone)), offset))
}

/// A tree with its leaves changed, in which each branch takes its quarters in the given order.
fn rebuilt(
    node: &Node,
    change: &dyn Fn(&Leaf) -> Leaf,
    order: [usize; 4],
    done: &mut FxHashMap<NodeId, Node>,
) -> Node {
    if node.is_empty() {
        return Node::EMPTY;
    }
    if let Some(known) = done.get(&node.id()) {
        return known.clone();
    }
    let new = match node.as_leaf() {
        Some(leaf) => Node::leaf(change(leaf)),
        None => Node::branch(order.map(|i| rebuilt(&node.quarters()[i], change, order, done))),
    };
    done.insert(node.id(), new.clone());
    new
}

impl Default for Pattern {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// Patterns are equal if their cells are, however their trees lie.
impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        if (self.level, self.origin) == (other.level, other.origin) {
            return self.root == other.root;
        }
        self.bounds() == other.bounds() && other.node_at(self.origin, self.level) == self.root
    }
}

impl Eq for Pattern {}

impl fmt::Debug for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Pattern of {} cells:", self.root.weight())?;
        self.cells()
            .take(64)
            .try_for_each(|(at, state)| write!(f, " {},{}={state}", at.x, at.y))
    }
}
