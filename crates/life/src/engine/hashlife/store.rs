//! Nodes that are found by what they hold: an array, and its [`Table`].

use std::ops::{Index, IndexMut};

use bytemuck::Zeroable;

use super::chunks::Chunks;
use super::marks::Marks;
use super::square::Square;
use super::table::{Id, Table};

/// A node that is known by one square. That of the empty node is all zeros.
pub trait Keyed: Copy + Zeroable {
    fn new(key: Square) -> Self;
    fn key(&self) -> Square;
}

pub struct Store<T> {
    nodes: Chunks<T>,
    table: Table,
}

impl<T: Keyed> Default for Store<T> {
    fn default() -> Self {
        Self {
            nodes: Chunks::zeroed(1),
            table: Table::default(),
        }
    }
}

impl<T: Keyed> Store<T> {
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn bytes(&self) -> usize {
        self.nodes.bytes() + self.table.bytes_with(self.len())
    }

    /// The node with this key, which is made if need be.
    #[inline(always)]
    pub fn intern(&mut self, key: Square) -> Id {
        match self.guess(key) {
            Some((id, _)) => id,
            None => self.find_or_add(key),
        }
    }

    /// The node with this key, if it is in the first slot that a search would try. Most are.
    #[inline(always)]
    pub fn guess(&self, key: Square) -> Option<(Id, &T)> {
        let id = self.table.guess(key.hash())?;
        let node = self.nodes.get(id as usize)?;
        node.key().is(key).then_some((id, node))
    }

    /// As [`intern`](Self::intern), for when a [`guess`](Self::guess) has failed.
    #[inline(never)]
    pub fn find_or_add(&mut self, key: Square) -> Id {
        let new = self.len() as Id;
        let is_sought = |id: Id| self.nodes[id as usize].key().is(key);
        self.table
            .find_or_enter(key.hash(), new, is_sought)
            .unwrap_or_else(|| {
                self.nodes.push(T::new(key));
                if self.len() == self.table.capacity() {
                    self.rebuild_table(self.len());
                }
                new
            })
    }

    /// Keeps the marked nodes, each as it is once `renewed`. The table keeps its size if it is to
    /// `refill`.
    pub fn sweep(&mut self, marks: &Marks, refill: bool, renewed: impl Fn(T) -> T) {
        for (new, old) in marks.ids().enumerate() {
            self.nodes[new] = renewed(self[old]);
        }
        let before = self.len();
        self.nodes.truncate(marks.count());
        self.rebuild_table(if refill { before } else { self.len() });
    }

    #[cold]
    fn rebuild_table(&mut self, room: usize) {
        let hashes = (0..self.len()).map(|id| self.nodes[id].key().hash());
        self.table.rebuild(room, hashes);
    }
}

impl<T> Index<Id> for Store<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: Id) -> &T {
        &self.nodes[id as usize]
    }
}

impl<T> IndexMut<Id> for Store<T> {
    #[inline(always)]
    fn index_mut(&mut self, id: Id) -> &mut T {
        &mut self.nodes[id as usize]
    }
}
