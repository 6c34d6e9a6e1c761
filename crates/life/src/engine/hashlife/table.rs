//! The index that makes equal nodes one node.
//!
//! It is a linear-probed array of `u32`, at most half full. A slot holds a node's id in the bits
//! that number the slots, and in the rest the same bits of the node's hash, so that a look-up
//! hardly ever touches a node other than the one it seeks. Slot 0 stays vacant: the empty node,
//! with hash 0 and id 0, is so found like any other.

pub type Id = u32;

pub struct Table {
    slots: Vec<u32>,
    mask: u32,
}

/// The high half of a sum of products with large odd numbers.
#[inline(always)]
pub fn hash([a, b]: [u64; 2]) -> u32 {
    let sum = a
        .wrapping_mul(0x9e37_79b9_7f4a_7c15)
        .wrapping_add(b.wrapping_mul(0xc2b2_ae3d_27d4_eb4f));
    (sum >> 32) as u32 ^ (sum >> 47) as u32
}

impl Default for Table {
    fn default() -> Self {
        Self::with_slots(Self::slots_for(0))
    }
}

impl Table {
    fn with_slots(count: usize) -> Self {
        Self {
            slots: vec![0; count],
            mask: count as u32 - 1,
        }
    }

    /// The likeliest node with this hash. If that slot is not for such a hash, it gives 0 or a
    /// number that is no node's.
    #[inline(always)]
    pub fn guess(&self, hash: u32) -> Option<Id> {
        Some(self.slots.get((hash & self.mask) as usize)? ^ hash & !self.mask)
    }

    /// The node that `is_sought`. If there is none, it enters `new` and says so by `None`. Either
    /// moves to the front of its run of slots, where the next guess will find it.
    #[inline(always)]
    pub fn find_or_enter(
        &mut self,
        hash: u32,
        new: Id,
        is_sought: impl Fn(Id) -> bool,
    ) -> Option<Id> {
        let tag = hash & !self.mask;
        let home = (hash & self.mask).max(1) as usize;
        let mut index = home;
        let found = loop {
            let id = self.slots[index] ^ tag;
            if id == tag {
                break None;
            } else if id <= self.mask && is_sought(id) {
                break Some(id);
            }
            index = ((index + 1) & self.mask as usize).max(1);
        };
        self.slots[index] = self.slots[home];
        self.slots[home] = tag | found.unwrap_or(new);
        found
    }

    /// The nodes that fit, the empty one included.
    #[inline(always)]
    pub fn capacity(&self) -> usize {
        self.slots.len() / 2
    }

    /// Enters all nodes afresh, with room for more than `nodes` of them. It is given their hashes
    /// in order, which reads them faster than going through the slots would.
    #[cold]
    pub fn rebuild(&mut self, nodes: usize, hashes: impl Iterator<Item = u32>) {
        let count = Self::slots_for(nodes);
        if count == self.slots.len() {
            self.slots.fill(0);
        } else {
            self.slots = Vec::new();
            *self = Self::with_slots(count);
        }
        for (id, hash) in (0..).zip(hashes).skip(1) {
            self.find_or_enter(hash, id, |_| false);
        }
    }

    fn slots_for(nodes: usize) -> usize {
        2 * (nodes + 1).next_power_of_two().max(16)
    }

    /// What it takes with so many nodes. A doubling that is near counts already, so that none is
    /// made only to go over the budget.
    pub fn bytes_with(&self, nodes: usize) -> usize {
        Self::slots_for(nodes + nodes / 32).max(self.slots.len()) * size_of::<u32>()
    }
}
