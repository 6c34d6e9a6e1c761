//! How many cells a pattern has, and where.

use num_bigint::BigUint;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Leaf, Node, NodeId, Pattern};
use crate::Rect;

/// How large a pattern's tree is, with and without its repeats.
#[derive(Clone, Copy, Debug, Default)]
pub struct Size {
    pub cells: f64,
    /// The non-empty leaves, each counted as often as it occurs.
    pub leaves: f64,
    pub distinct_nodes: f64,
}

impl Pattern {
    /// The number of cells in any state but 0.
    pub fn population(&self) -> BigUint {
        population(&self.root, &mut FxHashMap::default())
    }

    /// The smallest rectangle that holds every cell in any state but 0.
    ///
    /// ```
    /// use life::{Pattern, Point, Rect};
    ///
    /// let bounds = Pattern::from_picture("... ..O .O.").bounds();
    /// assert_eq!(bounds, Some(Rect::new(Point::new(1, 1), 2, 2)));
    /// ```
    pub fn bounds(&self) -> Option<Rect> {
        if self.is_empty() {
            return None;
        }
        let square = self.square();
        let columns = |leaf: &Leaf| leaf.occupied().iter().fold(0, |all, row| all | row);
        let rows = |leaf: &Leaf| {
            leaf.occupied()
                .iter()
                .rev()
                .fold(0, |all, &row| all << 1 | u16::from(row != 0))
        };
        Some(Rect {
            left: square.left + self.margin([0, 2], |leaf| columns(leaf).trailing_zeros()),
            top: square.top + self.margin([0, 1], |leaf| rows(leaf).trailing_zeros()),
            right: square.right - self.margin([1, 3], |leaf| columns(leaf).leading_zeros()),
            bottom: square.bottom - self.margin([2, 3], |leaf| rows(leaf).leading_zeros()),
        })
    }

    /// Whether every cell in any state but 0 lies in `area`.
    pub fn is_within(&self, area: Rect) -> bool {
        area.encloses(self.square()) || self.bounds().is_none_or(|bounds| area.encloses(bounds))
    }

    /// The empty cells between one side of the root and the pattern. `near` are the quarters on
    /// that side. Level by level, only the nodes nearest to it are kept.
    fn margin(&self, near: [usize; 2], within_leaf: impl Fn(&Leaf) -> u32) -> i128 {
        fn occupied<'a>(front: &FxHashSet<&'a Node>, side: [usize; 2]) -> FxHashSet<&'a Node> {
            let quarters = front
                .iter()
                .flat_map(|node| side.map(|i| &node.quarters()[i]));
            quarters.filter(|node| !node.is_empty()).collect()
        }
        let mut front = FxHashSet::from_iter([&self.root]);
        let mut margin = 0;
        for level in (Leaf::LEVEL..self.level).rev() {
            let mut next = occupied(&front, near);
            if next.is_empty() {
                next = occupied(&front, near.map(|i| 3 - i));
                margin += 1 << level;
            }
            front = next;
        }
        let leaves = front.iter().filter_map(|node| node.as_leaf());
        margin + i128::from(leaves.map(within_leaf).min().unwrap_or(0))
    }

    pub fn size(&self) -> Size {
        fn leaves(node: &Node, done: &mut FxHashMap<NodeId, f64>) -> f64 {
            if node.is_empty() {
                return 0.0;
            }
            if let Some(&known) = done.get(&node.id()) {
                return known;
            }
            let count = match node.as_leaf() {
                Some(_) => 1.0,
                None => node
                    .quarters()
                    .iter()
                    .map(|quarter| leaves(quarter, done))
                    .sum(),
            };
            done.insert(node.id(), count);
            count
        }
        let mut done = FxHashMap::default();
        Size {
            cells: self.root.weight(),
            leaves: leaves(&self.root, &mut done),
            distinct_nodes: done.len() as f64,
        }
    }

    pub fn highest_state(&self) -> u8 {
        self.distinct_nodes()
            .filter_map(Node::as_leaf)
            .map(Leaf::highest_state)
            .max()
            .unwrap_or(0)
    }

    /// Each non-empty node, once.
    pub(super) fn distinct_nodes(&self) -> impl Iterator<Item = &Node> {
        let mut seen = FxHashSet::default();
        let mut waiting = vec![&self.root];
        std::iter::from_fn(move || {
            loop {
                let node = waiting.pop()?;
                if !node.is_empty() && seen.insert(node.id()) {
                    waiting.extend(node.quarters());
                    return Some(node);
                }
            }
        })
    }
}

fn population(node: &Node, done: &mut FxHashMap<NodeId, BigUint>) -> BigUint {
    if node.weight() < (1u64 << f64::MANTISSA_DIGITS) as f64 {
        return (node.weight() as u64).into();
    }
    if let Some(known) = done.get(&node.id()) {
        return known.clone();
    }
    let sum: BigUint = node
        .quarters()
        .iter()
        .map(|quarter| population(quarter, done))
        .sum();
    done.insert(node.id(), sum.clone());
    sum
}
