//! Cutting squares out of a tree, whether or not they follow its own divisions.

use std::array;

use rustc_hash::FxHashMap;

use super::{Leaf, Node, NodeId, Pattern, block, quarter_offset, square};
use crate::{Point, Rect};

impl Pattern {
    /// The square of 2^`level` cells a side whose top-left cell is `origin`. It costs nothing if
    /// the tree has that square, and otherwise one new tree.
    pub fn node_at(&self, origin: Point, level: u8) -> Node {
        let (corner, nodes) = self.cover(origin, level);
        window(
            nodes.each_ref(),
            level,
            origin - corner,
            &mut FxHashMap::default(),
        )
    }

    /// The 2×2 nodes of the given level of which the first holds `cell`, and where that one lies.
    pub(super) fn cover(&self, cell: Point, level: u8) -> (Point, [Node; 4]) {
        let corner = self.corner_of(cell, level);
        (
            corner,
            array::from_fn(|i| self.own_node(corner + quarter_offset(i, level + 1), level)),
        )
    }

    /// The top-left cell of the node of the given level that holds `cell`.
    pub(super) fn corner_of(&self, cell: Point, level: u8) -> Point {
        let Point { x, y } = cell - self.origin;
        self.origin + Point::new(x >> level << level, y >> level << level)
    }

    /// The node at `corner`, which lies a whole number of such nodes from the root's origin.
    pub(super) fn own_node(&self, corner: Point, level: u8) -> Node {
        if !self.square().contains(corner) {
            return Node::EMPTY;
        }
        if level > self.level {
            return self.grown_to(square(corner, level)).root;
        }
        let Point { x, y } = corner - self.origin;
        let quarters = (level..self.level)
            .rev()
            .map(|bit| (y >> bit & 1) * 2 + (x >> bit & 1));
        quarters
            .fold(&self.root, |node, quarter| {
                &node.quarters()[quarter as usize]
            })
            .clone()
    }

    /// The same cells under a root that encloses `area`.
    pub(crate) fn grown_to(&self, area: Rect) -> Self {
        let mut grown = self.clone();
        while !grown.square().encloses(area) {
            let quarter = usize::from(area.top < grown.origin.y) * 2
                + usize::from(area.left < grown.origin.x);
            let mut quarters = [Node::EMPTY; 4];
            quarters[quarter] = grown.root;
            let level = grown.level + 1;
            let origin = grown.origin - quarter_offset(quarter, level);
            grown = Self {
                root: Node::branch(quarters),
                level,
                origin,
            };
        }
        grown
    }
}

/// The node that lies `offset` (modulo its side) into a square of four nodes of its level.
fn window(
    nodes: [&Node; 4],
    level: u8,
    offset: Point,
    done: &mut FxHashMap<[NodeId; 4], Node>,
) -> Node {
    let (x, y) = (offset.x & ((1 << level) - 1), offset.y & ((1 << level) - 1));
    if x == 0 && y == 0 {
        return nodes[0].clone();
    }
    let is_read = [true, x != 0, y != 0, x != 0 && y != 0];
    let key = array::from_fn(|i| {
        if is_read[i] {
            nodes[i].id()
        } else {
            NodeId::default()
        }
    });
    if key == [NodeId::default(); 4] {
        return Node::EMPTY;
    }
    if let Some(known) = done.get(&key) {
        return known.clone();
    }
    let node = if level == Leaf::LEVEL {
        Node::leaf(leaf_window(nodes, x as usize, y as usize))
    } else {
        let parts = Node::sixteenths(nodes);
        let (x, y) = ((x >> (level - 1)) as usize, (y >> (level - 1)) as usize);
        Node::branch(array::from_fn(|i| {
            window(block(&parts, x + i % 2, y + i / 2), level - 1, offset, done)
        }))
    };
    done.insert(key, node.clone());
    node
}

fn leaf_window(leaves: [&Node; 4], x: usize, y: usize) -> Leaf {
    let planes = leaves.map(Node::plane_count).into_iter().max().unwrap_or(0);
    (0..planes)
        .map(|bit| {
            let bitmaps = leaves.map(|leaf| leaf.plane(bit));
            array::from_fn(|row| {
                let (west, row) = ((y + row) / Leaf::SIDE * 2, (y + row) % Leaf::SIDE);
                ((u32::from(bitmaps[west][row]) | u32::from(bitmaps[west + 1][row]) << Leaf::SIDE)
                    >> x) as u16
            })
        })
        .collect()
}
