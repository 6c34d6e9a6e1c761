//! Shared, immutable squares of cells.
//!
//! Every node is entered in one table for each thread, and asking for a node that exists gives
//! that one. Equal squares are therefore the same pointer: they compare and hash at once, versions
//! of a board share whatever they have in common, and one count gives the memory of them all.

use std::cell::RefCell;
use std::hash::{BuildHasher, Hash, Hasher};
use std::rc::{Rc, Weak};
use std::{array, fmt, ptr};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::{Leaf, words};

/// A square of 2^level cells a side. Whoever holds a node knows its level: leaves have level
/// [`Leaf::LEVEL`], and [`Node::EMPTY`] serves at every level.
#[derive(Clone, Default)]
pub struct Node(Option<Rc<Shared>>);

/// The key of a node in an operation's memo. The default is the empty node's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

struct Shared {
    body: Body,
    hash: usize,
    weight: f64,
}

#[derive(PartialEq, Eq, Hash)]
enum Body {
    Leaf(Leaf),
    Branch([Node; 4]),
}

#[derive(Default)]
struct Registry {
    nodes: HashTable<Weak<Shared>>,
    bytes: usize,
}

thread_local! {
    static REGISTRY: RefCell<Registry> = RefCell::default();
}

impl Node {
    pub const EMPTY: Self = Self(None);

    pub fn leaf(leaf: Leaf) -> Self {
        let leaf = leaf.trimmed();
        let cells: u32 = words(&leaf.occupied()).map(u64::count_ones).iter().sum();
        Self::intern(Body::Leaf(leaf), cells.into())
    }

    /// The square of four quarters of one level, in the order NW, NE, SW, SE.
    pub fn branch(quarters: [Self; 4]) -> Self {
        let weight = quarters.iter().map(Self::weight).sum();
        Self::intern(Body::Branch(quarters), weight)
    }

    fn intern(body: Body, weight: f64) -> Self {
        if weight == 0.0 {
            return Self::EMPTY;
        }
        let hash = FxBuildHasher.hash_one(&body) as usize;
        // If the node exists, it keeps the quarters alive, so dropping `body` frees none of them
        // and does not come back to the registry.
        Self(REGISTRY.with_borrow_mut(|registry| {
            let mut candidates = registry
                .nodes
                .iter_hash(hash as u64)
                .filter_map(Weak::upgrade);
            candidates.find(|node| node.body == body).or_else(|| {
                let node = Rc::new(Shared { body, hash, weight });
                let hash_of =
                    |node: &Weak<Shared>| node.upgrade().map_or(0, |node| node.hash as u64);
                registry
                    .nodes
                    .insert_unique(hash as u64, Rc::downgrade(&node), hash_of);
                registry.bytes += node.bytes();
                Some(node)
            })
        }))
    }

    /// The memory that all of this thread's nodes take.
    pub fn bytes_in_use() -> usize {
        REGISTRY.with_borrow(|registry| registry.bytes)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// The number of cells in any state but 0. It is exact below 2^53.
    pub fn weight(&self) -> f64 {
        self.0.as_ref().map_or(0.0, |shared| shared.weight)
    }

    /// The cells, if this is a leaf that has any.
    pub fn as_leaf(&self) -> Option<&Leaf> {
        match &self.0.as_ref()?.body {
            Body::Leaf(leaf) => Some(leaf),
            Body::Branch(_) => None,
        }
    }

    /// One bitmap of a leaf, blank if the node is empty.
    pub fn plane(&self, bit: usize) -> &super::Bitmap {
        self.as_leaf()
            .map_or(&[0; Leaf::SIDE], |leaf| leaf.plane(bit))
    }

    /// The number of bitmaps of a leaf.
    pub fn plane_count(&self) -> usize {
        self.as_leaf().map_or(0, |leaf| leaf.planes().len())
    }

    /// NW, NE, SW and SE of a node above the leaves.
    pub fn quarters(&self) -> &[Self; 4] {
        match self.0.as_deref() {
            Some(Shared {
                body: Body::Branch(quarters),
                ..
            }) => quarters,
            _ => const { &[Self::EMPTY; 4] },
        }
    }

    /// The quarters of four nodes that lie in a square, as rows.
    pub(crate) fn sixteenths(square: [&Self; 4]) -> [[&Self; 4]; 4] {
        array::from_fn(|y| {
            array::from_fn(|x| &square[y / 2 * 2 + x / 2].quarters()[y % 2 * 2 + x % 2])
        })
    }

    /// The same for equal nodes and for no others, for as long as the node lives.
    pub fn id(&self) -> NodeId {
        NodeId(
            self.0
                .as_ref()
                .map_or(0, |shared| Rc::as_ptr(shared).addr()),
        )
    }
}

/// The 2×2 block of a grid whose first entry is in column `x` of row `y`.
pub(crate) fn block<T: Copy, const N: usize>(grid: &[[T; N]; N], x: usize, y: usize) -> [T; 4] {
    array::from_fn(|i| grid[y + i / 2][x + i % 2])
}

impl Shared {
    fn bytes(&self) -> usize {
        /// The two counts of the `Rc`, the allocator's header and the registry's slots.
        const OVERHEAD: usize = 6 * size_of::<usize>();
        let planes = match &self.body {
            Body::Leaf(leaf) => leaf.heap_bytes(),
            Body::Branch(_) => 0,
        };
        size_of::<Self>() + OVERHEAD + planes
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        // A thread that is ending may have dropped its registry already.
        _ = REGISTRY.try_with(|registry| {
            let mut registry = registry.borrow_mut();
            let is_this = |node: &Weak<Self>| ptr::eq(node.as_ptr(), self);
            if let Ok(entry) = registry.nodes.find_entry(self.hash as u64, is_this) {
                entry.remove();
            }
            registry.bytes -= self.bytes();
        });
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Eq for Node {}

impl Hash for Node {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id().hash(state);
    }
}

impl fmt::Debug for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Node({} cells)", self.weight())
    }
}
