//! The nodes of one level above the leaves.

use std::mem;

use bytemuck::Zeroable;
use rustc_hash::FxHashMap;

use super::marks::{Marks, Renumbering};
use super::square::Square;
use super::store::{Keyed, Store};
use super::table::Id;
use crate::engine::map_bytes;

/// The result of a node that has none yet.
pub const UNKNOWN: Id = Id::MAX;

#[derive(Clone, Copy, Zeroable)]
pub struct Node {
    /// NW, NE, SW and SE, of the level below.
    pub quarters: [Id; 4],
    /// The middle half, as far on as this level can see: a quarter of its side in generations.
    pub result: Id,
}

impl Keyed for Node {
    #[inline(always)]
    fn new(key: Square) -> Self {
        Self {
            quarters: key.parts(),
            result: UNKNOWN,
        }
    }

    #[inline(always)]
    fn key(&self) -> Square {
        Square::of(self.quarters)
    }
}

#[derive(Default)]
pub struct Level {
    pub nodes: Store<Node>,
    /// The results of shorter steps, by node and exponent. They are kept apart so that a change
    /// of step loses nothing.
    pub short_results: FxHashMap<(Id, u8), Id>,
    /// The squares that the recursion was working on when its fuel last ran out.
    pub in_hand: Vec<Id>,
}

impl Level {
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    #[inline(always)]
    pub fn quarters(&self, id: Id) -> [Id; 4] {
        self.nodes[id].quarters
    }

    /// The node of these quarters, which is made if need be.
    #[inline(never)]
    pub fn intern(&mut self, quarters: [Id; 4]) -> Id {
        self.nodes.intern(Square::of(quarters))
    }

    /// Marks, in the level `below`, what this one's marked nodes are made of. `with_work`, it
    /// marks their results and the squares in hand too.
    pub fn spread_marks(&self, own: &mut Marks, below: &mut Marks, with_work: bool) {
        if with_work {
            self.in_hand.iter().for_each(|&id| own.mark(id));
            for (&(id, _), &result) in &self.short_results {
                if own.has(id) {
                    below.mark(result);
                }
            }
        }
        for id in own.ids() {
            let Node { quarters, result } = self.nodes[id];
            quarters.into_iter().for_each(|quarter| below.mark(quarter));
            if with_work && result != UNKNOWN {
                below.mark(result);
            }
        }
    }

    /// Keeps the marked nodes, and those of their results that are marked.
    pub fn sweep(&mut self, own: &Renumbering, below: &Renumbering, refill: bool) {
        let kept = |id: Id| (id != UNKNOWN && below.marks.has(id)).then(|| below.of(id));
        self.nodes
            .sweep(&own.marks, refill, |Node { quarters, result }| Node {
                quarters: quarters.map(|quarter| below.of(quarter)),
                result: kept(result).unwrap_or(UNKNOWN),
            });
        self.short_results = mem::take(&mut self.short_results)
            .into_iter()
            .filter(|&((id, _), _)| own.marks.has(id))
            .filter_map(|((id, exponent), result)| Some(((own.of(id), exponent), kept(result)?)))
            .collect();
        self.in_hand.retain(|&id| own.marks.has(id));
        self.in_hand.iter_mut().for_each(|id| *id = own.of(*id));
    }

    pub fn bytes(&self) -> usize {
        self.nodes.bytes() + map_bytes(&self.short_results)
    }
}
