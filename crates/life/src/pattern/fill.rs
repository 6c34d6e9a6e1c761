//! Rectangles of cells: solid or at random.

use std::array;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use rustc_hash::FxHashMap;

use super::{Leaf, Node, Pattern, leaf::columns, quarter_offset, square};
use crate::{Point, Rect};

impl Pattern {
    /// Every cell of `area` in one state. Any size costs next to nothing.
    pub fn filled(area: Rect, state: u8) -> Self {
        let level = level_for(area);
        let root = filled_node(area.shifted(-area.top_left()), level, state);
        Self::from_tree(root, level, area.top_left())
    }

    /// Each cell of `area` in state 1 with probability `density`, rounded to a 65,536th. A seed
    /// gives the same cells on every machine, wherever the area lies.
    ///
    /// ```
    /// use life::{Pattern, Point, Rect};
    ///
    /// let soup = Pattern::random(Rect::new(Point::ORIGIN, 100, 100), 0.4, 7);
    /// assert!((3800.0..4200.0).contains(&soup.root().weight()));
    /// ```
    pub fn random(area: Rect, density: f64, seed: u64) -> Self {
        let level = level_for(area);
        let chance = (density * 65536.0).round() as u32;
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let solid = filled_node(area.shifted(-area.top_left()), level, 1);
        Self::from_tree(thinned(&solid, chance, &mut rng), level, area.top_left())
    }
}

fn level_for(area: Rect) -> u8 {
    let side = area.width().max(area.height()).max(Leaf::SIDE as i128);
    (side as u128).next_power_of_two().ilog2() as u8
}

/// A node in which `area`, counted from its top-left cell, has the given state.
pub(super) fn filled_node(area: Rect, level: u8, state: u8) -> Node {
    fn fill(area: Rect, level: u8, state: u8, done: &mut FxHashMap<(Rect, u8), Node>) -> Node {
        let Some(area) = area.intersection(square(Point::ORIGIN, level)) else {
            return Node::EMPTY;
        };
        if let Some(known) = done.get(&(area, level)) {
            return known.clone();
        }
        let node = if level == Leaf::LEVEL {
            let mut leaf = Leaf::default();
            for y in area.top..area.bottom {
                leaf.set(
                    y as usize,
                    columns(area.left as usize, area.width() as usize),
                    state,
                );
            }
            Node::leaf(leaf)
        } else {
            Node::branch(array::from_fn(|i| {
                fill(
                    area.shifted(-quarter_offset(i, level)),
                    level - 1,
                    state,
                    done,
                )
            }))
        };
        done.insert((area, level), node.clone());
        node
    }
    fill(area, level, state, &mut FxHashMap::default())
}

/// Keeps each cell with probability `chance` / 65,536.
fn thinned(node: &Node, chance: u32, rng: &mut Xoshiro256PlusPlus) -> Node {
    if node.is_empty() || chance >= 1 << 16 {
        return node.clone();
    }
    let Some(leaf) = node.as_leaf() else {
        return Node::branch(
            node.quarters()
                .each_ref()
                .map(|quarter| thinned(quarter, chance, rng)),
        );
    };
    // OR with a fair word takes a bit's probability p to (1 + p) / 2, and AND takes it to p / 2,
    // so the binary digits of the chance, lowest first, spell it out.
    let mut word = || {
        (0..16).fold(0, |word, digit| {
            if chance >> digit & 1 == 1 {
                word | rng.next_u64()
            } else {
                word & rng.next_u64()
            }
        })
    };
    let words: [u64; 4] = array::from_fn(|_| word());
    let kept = array::from_fn(|y| leaf.plane(0)[y] & (words[y / 4] >> (y % 4 * 16)) as u16);
    Node::leaf(Leaf::from_iter([kept]))
}
