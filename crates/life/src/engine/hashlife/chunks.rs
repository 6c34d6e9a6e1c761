//! An array that grows and shrinks in pieces of one size.
//!
//! A `Vec` that doubles takes up to twice the memory that it needs, and leaves a hole as large
//! again, which WebAssembly never gives back. A piece that is freed here fits the next one exactly.

use std::ops::{Index, IndexMut};

use bytemuck::Zeroable;

const CHUNK: usize = 512;

pub struct Chunks<T> {
    chunks: Vec<Box<[T; CHUNK]>>,
    len: usize,
}

impl<T: Copy + Zeroable> Chunks<T> {
    /// With `len` items, at least one, that are all zeros.
    pub fn zeroed(len: usize) -> Self {
        let mut array = Self {
            chunks: Vec::new(),
            len: 0,
        };
        array.reach(len - 1);
        array
    }

    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn push(&mut self, item: T) {
        let index = self.len;
        if index.is_multiple_of(CHUNK) {
            self.add_chunk();
        }
        self[index] = item;
        self.len += 1;
    }

    #[cold]
    fn add_chunk(&mut self) {
        self.chunks.push(bytemuck::zeroed_box());
    }

    /// The item at `index`. If the array is too short for that, it grows by items that are all zeros.
    #[inline(always)]
    pub fn reach(&mut self, index: usize) -> &mut T {
        if self.len <= index {
            self.grow_past(index);
        }
        &mut self[index]
    }

    #[inline(never)]
    fn grow_past(&mut self, index: usize) {
        while self.len <= index {
            self.push(T::zeroed());
        }
    }

    /// Past the end, this gives `None` or an item that is all zeros.
    #[inline(always)]
    pub fn get(&self, index: usize) -> Option<&T> {
        Some(&self.chunks.get(index / CHUNK)?[index % CHUNK])
    }

    pub fn truncate(&mut self, len: usize) {
        self.chunks.truncate(len.div_ceil(CHUNK));
        if let Some(last) = self.chunks.get_mut(len / CHUNK) {
            last[len % CHUNK..].fill(T::zeroed());
        }
        self.len = len;
    }

    pub fn bytes(&self) -> usize {
        self.chunks.len() * size_of::<[T; CHUNK]>()
    }
}

impl<T> Index<usize> for Chunks<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: usize) -> &T {
        &self.chunks[index / CHUNK][index % CHUNK]
    }
}

impl<T> IndexMut<usize> for Chunks<T> {
    #[inline(always)]
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.chunks[index / CHUNK][index % CHUNK]
    }
}
