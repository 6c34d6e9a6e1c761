//! A pattern as plain data, to pass between threads. It is no format for storing one.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Bitmap, Node, NodeId, Pattern};
use crate::Point;

#[derive(Serialize, Deserialize)]
struct Packed {
    origin: Point,
    level: u8,
    /// The distinct nodes, quarters first, numbered from 1. Each is a byte that counts its bitmaps
    /// and then those, or 0 and then the numbers of its quarters.
    #[serde(with = "serde_bytes")]
    nodes: Vec<u8>,
}

impl Packed {
    fn add(&mut self, node: &Node, numbers: &mut FxHashMap<NodeId, u32>) -> u32 {
        if node.is_empty() {
            return 0;
        }
        if let Some(&number) = numbers.get(&node.id()) {
            return number;
        }
        if let Some(leaf) = node.as_leaf() {
            self.nodes.push(leaf.planes().len() as u8);
            self.nodes
                .extend_from_slice(bytemuck::cast_slice(leaf.planes()));
        } else {
            let quarters = node
                .quarters()
                .each_ref()
                .map(|quarter| self.add(quarter, numbers));
            self.nodes.push(0);
            self.nodes.extend_from_slice(bytemuck::bytes_of(&quarters));
        }
        let number = numbers.len() as u32 + 1;
        numbers.insert(node.id(), number);
        number
    }

    fn unpack(self) -> Pattern {
        let mut nodes = vec![Node::EMPTY];
        let mut rest = &self.nodes[..];
        while let Some(&planes) = rest.split_off_first() {
            let body;
            if planes == 0 {
                (body, rest) = rest.split_at(size_of::<[u32; 4]>());
                let quarters: [u32; 4] = bytemuck::pod_read_unaligned(body);
                nodes.push(Node::branch(
                    quarters.map(|number| nodes[number as usize].clone()),
                ));
            } else {
                (body, rest) = rest.split_at(usize::from(planes) * size_of::<Bitmap>());
                nodes.push(Node::leaf(
                    body.chunks(size_of::<Bitmap>())
                        .map(bytemuck::pod_read_unaligned)
                        .collect(),
                ));
            }
        }
        Pattern::from_tree(nodes.pop().unwrap_or_default(), self.level, self.origin)
    }
}

impl Serialize for Pattern {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut packed = Packed {
            origin: self.origin,
            level: self.level,
            nodes: Vec::new(),
        };
        packed.add(&self.root, &mut FxHashMap::default());
        packed.serialize(serializer)
    }
}

/// Trusts the data to be what this build has serialised.
impl<'de> Deserialize<'de> for Pattern {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Packed::deserialize(deserializer).map(Packed::unpack)
    }
}
