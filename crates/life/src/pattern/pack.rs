//! A pattern as plain data. Stored boards and links hold it, so its layout is fixed.

#[cfg(target_endian = "big")]
compile_error!("rows and numbers are packed as they lie in memory, which must be low byte first");

use rustc_hash::FxHashMap;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Bitmap, Leaf, Node, NodeId, Pattern};
use crate::{Point, Rect};

#[derive(Serialize, Deserialize)]
struct Packed {
    origin: Point,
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

    /// `None` unless the nodes form a tree that lies on the plane.
    fn unpack(self) -> Option<Pattern> {
        let mut nodes = vec![(Node::EMPTY, Leaf::LEVEL)];
        let mut rest = &self.nodes[..];
        while let Some(&planes) = rest.split_off_first() {
            nodes.push(match usize::from(planes) {
                0 => branch(
                    bytemuck::pod_read_unaligned(rest.split_off(..size_of::<[u32; 4]>())?),
                    &nodes,
                )?,
                planes @ ..=8 => {
                    let bitmaps = rest
                        .split_off(..planes * size_of::<Bitmap>())?
                        .chunks(size_of::<Bitmap>());
                    (
                        Node::leaf(bitmaps.map(bytemuck::pod_read_unaligned).collect()),
                        Leaf::LEVEL,
                    )
                }
                _ => return None,
            });
        }
        let (root, level) = nodes.pop()?;
        let is_near = Rect::PLANE
            .grown(1 << Pattern::MAX_LEVEL)
            .contains(self.origin);
        is_near
            .then(|| Pattern::from_tree(root, level, self.origin))
            .filter(|pattern| pattern.is_within(Rect::PLANE))
    }
}

/// With its level, if its quarters are known and of one level.
fn branch(numbers: [u32; 4], nodes: &[(Node, u8)]) -> Option<(Node, u8)> {
    let level = nodes.get(*numbers.iter().max()? as usize)?.1;
    let fits = |&number: &u32| number == 0 || nodes[number as usize].1 == level;
    let is_sound = level < Pattern::MAX_LEVEL && numbers.iter().all(fits);
    is_sound.then(|| {
        (
            Node::branch(numbers.map(|number| nodes[number as usize].0.clone())),
            level + 1,
        )
    })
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
