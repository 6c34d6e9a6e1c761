//! The nodes of one level above the leaves.

use std::array;

use rustc_hash::FxHashMap;

use super::table::{Id, Table, hash};

/// The result of a node that has none yet.
pub const UNKNOWN: Id = Id::MAX;

#[derive(Clone, Copy)]
pub struct Node {
    /// NW, NE, SW and SE, of the level below.
    pub quarters: [Id; 4],
    /// The middle half, as far on as this level can see: a quarter of its side in generations.
    pub result: Id,
}

pub struct Level {
    pub nodes: Vec<Node>,
    table: Table,
    /// The results of shorter steps, by node and exponent. They are kept apart so that a change
    /// of step loses nothing.
    pub short_results: FxHashMap<(Id, u8), Id>,
}

impl Default for Level {
    fn default() -> Self {
        Self {
            nodes: vec![Node {
                quarters: [0; 4],
                result: 0,
            }],
            table: Table::default(),
            short_results: FxHashMap::default(),
        }
    }
}

impl Level {
    #[inline(always)]
    pub fn quarters(&self, id: Id) -> [Id; 4] {
        self.nodes[id as usize].quarters
    }

    /// The node of these quarters, which is made if need be.
    #[inline(always)]
    pub fn intern(&mut self, quarters: [Id; 4]) -> Id {
        self.intern_all([quarters])[0]
    }

    /// Several at once. All the slots are read, and then all the nodes, before any branch depends
    /// on them, so that their cache misses overlap.
    #[inline(always)]
    pub fn intern_all<const N: usize>(&mut self, keys: [[Id; 4]; N]) -> [Id; N] {
        let hashes: [u32; N] = array::from_fn(|i| hash(halves(keys[i])));
        let mut ids: [Id; N] = array::from_fn(|i| self.table.guess(hashes[i]));
        let misses: [bool; N] = array::from_fn(|i| !same(self.quarters(ids[i]), keys[i]));
        for i in 0..N {
            if misses[i] {
                ids[i] = self.find_or_add(keys[i], hashes[i]);
            }
        }
        ids
    }

    #[inline(never)]
    fn find_or_add(&mut self, quarters: [Id; 4], hash_of_quarters: u32) -> Id {
        let new = self.nodes.len() as Id;
        let is_sought = |id: Id| same(self.nodes[id as usize].quarters, quarters);
        self.table
            .find_or_enter(hash_of_quarters, new, is_sought)
            .unwrap_or_else(|| {
                self.nodes.push(Node {
                    quarters,
                    result: UNKNOWN,
                });
                if self.nodes.len() == self.table.capacity() {
                    self.table
                        .grow(self.nodes.iter().map(|node| hash(halves(node.quarters))));
                }
                new
            })
    }

    pub fn bytes(&self) -> usize {
        self.table.bytes_with(self.nodes.len(), size_of::<Node>())
            + self.short_results.capacity() * 16
    }
}

#[inline(always)]
fn same(a: [Id; 4], b: [Id; 4]) -> bool {
    let (a, b) = (halves(a), halves(b));
    (a[0] ^ b[0]) | (a[1] ^ b[1]) == 0
}

#[inline(always)]
fn halves(quarters: [Id; 4]) -> [u64; 2] {
    bytemuck::cast(quarters)
}
