//! Laying one pattern over another.

use std::array;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Leaf, Node, NodeId, Pattern};
use crate::Rect;

/// What the cells of an upper pattern, those in any state but 0, do to the cells under them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Blend {
    /// They take their place.
    Add,
    /// They fill empty cells and empty full ones.
    Toggle,
    /// They empty them.
    Erase,
    /// They keep them, and all others are emptied.
    Keep,
}

impl Pattern {
    /// ```
    /// use life::{Pattern, pattern::Blend};
    ///
    /// let (lower, upper) = (Pattern::from_picture("OO."), Pattern::from_picture(".OO"));
    /// assert_eq!(lower.blend(&upper, Blend::Toggle), Pattern::from_picture("O.O"));
    /// ```
    pub fn blend(&self, upper: &Self, blend: Blend) -> Self {
        // One tree has to be cut again along the divisions of the other: the smaller.
        let (mut lower_nodes, mut upper_nodes) = (self.distinct_nodes(), upper.distinct_nodes());
        let is_upper_larger = upper_nodes.any(|_| lower_nodes.next().is_none());
        let (kept, moved) = if is_upper_larger {
            (upper, self)
        } else {
            (self, upper)
        };
        let frame = moved
            .bounds()
            .map_or_else(|| kept.clone(), |bounds| kept.grown_to(bounds));
        let moved_root = moved.node_at(frame.origin, frame.level);
        let pair = if is_upper_larger {
            [&moved_root, &frame.root]
        } else {
            [&frame.root, &moved_root]
        };
        Self::from_tree(
            blend.nodes(pair, &mut FxHashMap::default()),
            frame.level,
            frame.origin,
        )
    }

    /// Only the cells in `area`.
    pub fn inside(&self, area: Rect) -> Self {
        if self.is_within(area) {
            self.clone()
        } else {
            self.masked(area, Blend::Keep)
        }
    }

    /// Only the cells that are not in `area`.
    pub fn outside(&self, area: Rect) -> Self {
        self.masked(area, Blend::Erase)
    }

    fn masked(&self, area: Rect, blend: Blend) -> Self {
        let mask = super::fill::filled_node(area.shifted(-self.origin), self.level, 1);
        Self::from_tree(
            blend.nodes([&self.root, &mask], &mut FxHashMap::default()),
            self.level,
            self.origin,
        )
    }
}

impl Blend {
    fn nodes(self, [lower, upper]: [&Node; 2], done: &mut FxHashMap<[NodeId; 2], Node>) -> Node {
        if upper.is_empty() {
            return if self == Self::Keep {
                Node::EMPTY
            } else {
                lower.clone()
            };
        }
        if lower.is_empty() {
            return if matches!(self, Self::Add | Self::Toggle) {
                upper.clone()
            } else {
                Node::EMPTY
            };
        }
        let key = [lower.id(), upper.id()];
        if let Some(known) = done.get(&key) {
            return known.clone();
        }
        let node = match lower.as_leaf().zip(upper.as_leaf()) {
            Some((lower, upper)) => Node::leaf(self.leaves(lower, upper)),
            None => Node::branch(array::from_fn(|i| {
                self.nodes([&lower.quarters()[i], &upper.quarters()[i]], done)
            })),
        };
        done.insert(key, node.clone());
        node
    }

    fn leaves(self, lower: &Leaf, upper: &Leaf) -> Leaf {
        let (in_lower, in_upper) = (lower.occupied(), upper.occupied());
        (0..lower.planes().len().max(upper.planes().len()))
            .map(|bit| {
                let (lower, upper) = (lower.plane(bit), upper.plane(bit));
                array::from_fn(|y| match self {
                    Self::Add => lower[y] & !in_upper[y] | upper[y],
                    Self::Toggle => lower[y] & !in_upper[y] | upper[y] & !in_lower[y],
                    Self::Erase => lower[y] & !in_upper[y],
                    Self::Keep => lower[y] & in_upper[y],
                })
            })
            .collect()
    }
}
