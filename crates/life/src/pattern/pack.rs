//! A pattern as plain data, to pass between threads: its distinct nodes, quarters first.

use rustc_hash::FxHashMap;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Leaf, Node, Pattern};
use crate::{Point, Rect};

#[derive(Serialize, Deserialize)]
struct Packed {
    origin: Point,
    /// Numbered from 1; 0 is the empty node. The last is the root.
    nodes: Vec<PackedNode>,
}

#[derive(Serialize, Deserialize)]
enum PackedNode {
    Leaf(Leaf),
    Branch([u32; 4]),
}

impl Packed {
    fn add(&mut self, node: &Node, numbers: &mut FxHashMap<usize, u32>) -> u32 {
        if node.is_empty() {
            return 0;
        }
        if let Some(&number) = numbers.get(&node.id()) {
            return number;
        }
        let packed = match node.as_leaf() {
            Some(leaf) => PackedNode::Leaf(leaf.clone()),
            None => PackedNode::Branch(
                node.quarters()
                    .each_ref()
                    .map(|quarter| self.add(quarter, numbers)),
            ),
        };
        self.nodes.push(packed);
        numbers.insert(node.id(), self.nodes.len() as u32);
        self.nodes.len() as u32
    }

    /// `None` unless the nodes form a tree that lies on the plane.
    fn unpack(self) -> Option<Pattern> {
        let mut nodes = vec![(Node::EMPTY, Leaf::LEVEL)];
        for packed in self.nodes {
            nodes.push(match packed {
                PackedNode::Leaf(leaf) if leaf.planes().len() <= 8 => {
                    (Node::leaf(leaf), Leaf::LEVEL)
                }
                PackedNode::Leaf(_) => return None,
                PackedNode::Branch(numbers) => {
                    let level = nodes.get(*numbers.iter().max()? as usize)?.1;
                    let fits = |&number: &u32| number == 0 || nodes[number as usize].1 == level;
                    if level == Pattern::MAX_LEVEL || !numbers.iter().all(fits) {
                        return None;
                    }
                    (
                        Node::branch(numbers.map(|number| nodes[number as usize].0.clone())),
                        level + 1,
                    )
                }
            });
        }
        let (root, level) = nodes.pop()?;
        let is_near = Rect::PLANE
            .grown(1 << Pattern::MAX_LEVEL)
            .contains(self.origin);
        let pattern = is_near.then(|| Pattern::from_tree(root, level, self.origin))?;
        pattern.is_within(Rect::PLANE).then_some(pattern)
    }
}

impl Serialize for Pattern {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut packed = Packed {
            origin: self.origin,
            nodes: Vec::new(),
        };
        packed.add(&self.root, &mut FxHashMap::default());
        packed.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Pattern {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Packed::deserialize(deserializer)?
            .unpack()
            .ok_or_else(|| D::Error::custom("not a pattern"))
    }
}
