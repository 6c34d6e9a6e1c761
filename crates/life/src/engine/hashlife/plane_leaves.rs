//! Leaves of 16×16 cells in bit planes, and their base case: 32×32 cells on the kernel.

use std::array;
use std::rc::Rc;

use super::chunks::Chunks;
use super::marks::Marks;
use super::motion::{Motion, backward_zone};
use super::table::{Id, Table};
use crate::Generation;
use crate::kernel::{Kernel, Stepper, Windows};
use crate::pattern::{Bitmap, Leaf, words};

const SIDE: usize = Leaf::SIDE;

/// In the window of a base case.
pub const ROWS: usize = 2 * SIDE;

/// The most planes that a rule has.
const PLANES: usize = 8;

pub struct PlaneLeaves {
    planes: usize,
    /// The planes of each leaf.
    bitmaps: Chunks<Bitmap>,
    table: Table,
    kernel: Rc<Kernel>,
    /// Of every generation that a step starts from.
    parity: Generation,
    /// For 2, 4 and 8 generations.
    steppers: [Option<Rc<dyn Stepper>>; 3],
    window: Windows,
    /// The fuel that a base case takes under this rule.
    pub fuel: i64,
}

impl PlaneLeaves {
    pub fn new(kernel: Rc<Kernel>, parity: Generation) -> Self {
        let planes = kernel.planes();
        Self {
            planes,
            bitmaps: Chunks::zeroed(planes),
            table: Table::default(),
            fuel: 4 + kernel.cost(ROWS, 8) as i64,
            kernel,
            parity,
            steppers: Default::default(),
            window: Windows::with_rows(planes * ROWS),
        }
    }

    pub fn len(&self) -> usize {
        self.bitmaps.len() / self.planes
    }

    pub fn bytes(&self) -> usize {
        self.bitmaps.bytes() + self.table.bytes_with(self.len())
    }

    pub fn get(&self, id: Id) -> Leaf {
        planes_of(&self.bitmaps, id, self.planes).copied().collect()
    }

    /// Keeps the marked leaves.
    pub fn sweep(&mut self, marks: &Marks, refill: bool) {
        let (before, planes) = (self.len(), self.planes);
        for (new, old) in marks.ids().enumerate() {
            for plane in 0..planes {
                self.bitmaps[new * planes + plane] = self.bitmaps[old as usize * planes + plane];
            }
        }
        self.bitmaps.truncate(marks.count() * planes);
        self.rebuild_table(if refill { before } else { self.len() });
    }

    #[cold]
    fn rebuild_table(&mut self, room: usize) {
        let ids = 0..self.len() as Id;
        let hashes = ids.map(|id| hash_of(planes_of(&self.bitmaps, id, self.planes)));
        self.table.rebuild(room, hashes);
    }

    pub fn add(&mut self, leaf: &Leaf) -> Id {
        self.intern(&array::from_fn::<_, PLANES, _>(|plane| *leaf.plane(plane))[..self.planes])
    }

    /// The middle of four leaves, 2^`exponent` generations on; `None` is now.
    #[inline]
    pub fn middle(&mut self, leaves: [Id; 4], exponent: Option<u8>) -> Id {
        // Two states is the common case, and gets code in which that is constant.
        if self.planes == 1 {
            self.middle_of::<1>(leaves, exponent, 1)
        } else {
            self.middle_of::<PLANES>(leaves, exponent, self.planes)
        }
    }

    #[inline(always)]
    fn middle_of<const ROOM: usize>(
        &mut self,
        leaves: [Id; 4],
        exponent: Option<u8>,
        planes: usize,
    ) -> Id {
        self.fill_window(leaves, planes);
        let generations = exponent.map_or(0, |exponent| {
            let stepper = self.steppers[usize::from(exponent) - 1]
                .get_or_insert_with(|| self.kernel.stepper(ROWS, self.parity, 1 << exponent));
            stepper.step(&mut self.window, 1);
            1 << exponent
        });
        let mut middle = [[0; SIDE]; ROOM];
        for (bitmap, rows) in middle[..planes]
            .iter_mut()
            .zip(self.window.rows().as_chunks::<ROWS>().0)
        {
            *bitmap = middle_columns(&rows[SIDE / 2 - generations..][..SIDE]);
        }
        self.intern(&middle[..planes])
    }

    #[inline(always)]
    fn fill_window(&mut self, leaves: [Id; 4], planes: usize) {
        let window = &mut self.window.rows().as_chunks_mut::<ROWS>().0[..planes];
        for (plane, rows) in window.iter_mut().enumerate() {
            let [nw, ne, sw, se] = leaves.map(|id| &self.bitmaps[id as usize * planes + plane]);
            let (north, south) = rows.split_at_mut(SIDE);
            join(nw, ne, north);
            join(sw, se, south);
        }
    }

    /// Of a square of four leaves, under a rule with two states.
    pub fn motion(&mut self, leaves: [Id; 4]) -> Motion {
        self.fill_window(leaves, 1);
        Motion::of(&mut self.window, &*self.kernel.stepper(ROWS, 0, 1))
    }

    /// Parts `result`, the future middle of four leaves, into what travels backwards and the rest,
    /// which comes first. The rule has two states.
    pub fn split(&mut self, leaves: [Id; 4], result: Id) -> [Id; 2] {
        if result == 0 {
            return [0; 2];
        }
        self.fill_window(leaves, 1);
        let zone = backward_zone(&mut self.window, &*self.kernel.stepper(ROWS, 0, 4));
        let cells = self.bitmaps[result as usize];
        match array::from_fn(|y| cells[y] & zone[y]) {
            backward if backward == [0; SIDE] => [result, 0],
            backward if backward == cells => [0, result],
            backward => {
                let rest = array::from_fn(|y| cells[y] ^ backward[y]);
                [self.intern(&[rest]), self.intern(&[backward])]
            }
        }
    }

    /// The cells of both leaves, under a rule with two states.
    pub fn union(&mut self, first: Id, second: Id) -> Id {
        if first == 0 || second == 0 {
            return first | second;
        }
        let [first, second] = [first, second].map(|id| self.bitmaps[id as usize]);
        self.intern(&[array::from_fn(|y| first[y] | second[y])])
    }

    #[inline(always)]
    fn intern(&mut self, leaf: &[Bitmap]) -> Id {
        let planes = leaf.len();
        let hash = hash_of(leaf.iter());
        let is_sought = |id: Id| same(planes_of(&self.bitmaps, id, planes), leaf);
        let new = (self.bitmaps.len() / planes) as Id;
        if let Some(guess) = self.table.guess(hash)
            && guess < new
            && is_sought(guess)
        {
            return guess;
        }
        self.table
            .find_or_enter(hash, new, is_sought)
            .unwrap_or_else(|| {
                leaf.iter().for_each(|&bitmap| self.bitmaps.push(bitmap));
                if new as usize + 1 == self.table.capacity() {
                    self.rebuild_table(self.len());
                }
                new
            })
    }
}

#[inline(always)]
fn planes_of(bitmaps: &Chunks<Bitmap>, id: Id, planes: usize) -> impl Iterator<Item = &Bitmap> {
    (0..planes).map(move |plane| &bitmaps[id as usize * planes + plane])
}

#[inline(always)]
fn same<'a>(a: impl Iterator<Item = &'a Bitmap>, b: &[Bitmap]) -> bool {
    let differing = a.zip(b).map(|(a, b)| {
        words(a)
            .into_iter()
            .zip(words(b))
            .fold(0, |all, (a, b)| all | a ^ b)
    });
    differing.fold(0, |all, bits| all | bits) == 0
}

/// 0 for the empty leaf.
#[inline(always)]
fn hash_of<'a>(leaf: impl Iterator<Item = &'a Bitmap>) -> u32 {
    const ODD: [u64; 4] = [
        0x9e37_79b9_7f4a_7c15,
        0xc2b2_ae3d_27d4_eb4f,
        0xd6e8_feb8_6659_fd93,
        0xa076_1d64_78bd_642f,
    ];
    let mixed = leaf.fold(0u64, |earlier, bitmap| {
        let terms = words(bitmap)
            .into_iter()
            .zip(ODD)
            .map(|(word, odd)| (word ^ word >> 32).wrapping_mul(odd));
        terms.fold(earlier.rotate_left(21), u64::wrapping_add)
    });
    (mixed >> 32) as u32 ^ (mixed >> 47) as u32
}

/// The rows of two leaves side by side.
#[inline(always)]
fn join(west: &Bitmap, east: &Bitmap, rows: &mut [u32]) {
    rows.copy_from_slice(&array::from_fn::<_, SIDE, _>(|y| {
        u32::from(west[y]) | u32::from(east[y]) << SIDE
    }));
}

#[inline(always)]
fn middle_columns(rows: &[u32]) -> Bitmap {
    array::from_fn(|y| (rows[y] >> (SIDE / 2)) as u16)
}
