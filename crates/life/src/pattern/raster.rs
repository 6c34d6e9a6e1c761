//! A rectangle of cells with a byte for each, for rules that are not run as circuits.
//!
//! Rows are moved a *chunk* of 16 bytes at a time, as a call to copy a few bytes is slow in
//! WebAssembly. So rows are padded to whole chunks, and a spare row follows the last.

use std::array;
use std::hint::select_unpredictable;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x16, u8x16};

use super::{Builder, Leaf};
use crate::{Point, Rect};

/// The bytes in a chunk. A chunk holds one row of a leaf.
pub const CHUNK: usize = Leaf::SIDE;

/// The lowest bit of each of eight bytes.
const LOW_BITS: u64 = 0x0101_0101_0101_0101;

#[derive(Default)]
pub struct Raster {
    area: Rect,
    stride: usize,
    bytes: Vec<u8>,
}

impl Raster {
    pub fn blank(area: Rect) -> Self {
        let mut raster = Self::default();
        raster.clear_to(area);
        raster
    }

    /// Covers another area, with every cell in state 0.
    pub fn clear_to(&mut self, area: Rect) {
        self.bytes.clear();
        self.move_to(area);
    }

    /// Covers another area, with cells in any states, for a caller that will write them all.
    pub fn move_to(&mut self, area: Rect) {
        (self.area, self.stride) = (area, (area.width() as usize).next_multiple_of(CHUNK));
        let length = self.stride * (area.height() as usize + 1);
        self.bytes
            .reserve_exact(length.saturating_sub(self.bytes.len()));
        self.bytes.resize(length, 0);
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    /// The bytes from the start of one row to the start of the next.
    pub fn stride(&self) -> usize {
        self.stride
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.bytes
    }

    /// Where a cell of the area is in [`bytes`](Self::bytes).
    pub fn index(&self, cell: Point) -> usize {
        let Point { x, y } = cell - self.area.top_left();
        y as usize * self.stride + x as usize
    }

    pub fn is_blank(&self) -> bool {
        let chunks = self.bytes.as_chunks::<CHUNK>().0;
        chunks.iter().all(|&chunk| u128::from_le_bytes(chunk) == 0)
    }

    /// Takes from `source` the cells that both rasters cover.
    pub fn copy(&mut self, source: &Self) {
        if let Some(part) = self.area.intersection(source.area) {
            dispatch!(Level::new(), simd => self.copy_part::<_, false>(simd, source, part));
        }
    }

    /// Takes from `source` the cells of a part of both, and gives the bounds of those that changed.
    pub fn update(&mut self, source: &Self, part: Rect) -> Option<Rect> {
        dispatch!(Level::new(), simd => self.copy_part::<_, true>(simd, source, part))
    }

    /// Goes down one column of chunks after another. The last may be only partly in the part.
    #[inline(always)]
    fn copy_part<S: Simd, const FINDS_CHANGES: bool>(
        &mut self,
        simd: S,
        source: &Self,
        part: Rect,
    ) -> Option<Rect> {
        let (from, to) = (source.index(part.top_left()), self.index(part.top_left()));
        let (width, height) = (part.width() as usize, part.height() as usize);
        let lanes = u8x16::from_fn(simd, |lane| lane as u8);
        let (mut left, mut top, mut right, mut bottom) = (width, height, 0, 0);
        for x in (0..width).step_by(CHUNK) {
            let is_inside = lanes.simd_lt((width - x).min(CHUNK) as u8);
            let new_rows = source.bytes[from + x..].chunks_exact(source.stride);
            let old_rows = self.bytes[to + x..].chunks_exact_mut(self.stride);
            let (mut has_changed, mut first, mut end) = (mask8x16::splat(simd, false), height, 0);
            for (y, (new, old)) in (0..height).zip(new_rows.zip(old_rows)) {
                let before = u8x16::from_slice(simd, &old[..CHUNK]);
                let after = is_inside.select(u8x16::from_slice(simd, &new[..CHUNK]), before);
                after.store_slice(&mut old[..CHUNK]);
                if FINDS_CHANGES {
                    let differs = after.simd_ne(before);
                    has_changed |= differs;
                    first = first.min(select_unpredictable(differs.any_true(), y, height));
                    end = select_unpredictable(differs.any_true(), y + 1, end);
                }
            }
            if end > 0 {
                let columns = has_changed.to_bitmask();
                left = left.min(x + columns.trailing_zeros() as usize);
                right = x + columns.ilog2() as usize + 1;
                (top, bottom) = (top.min(first), bottom.max(end));
            }
        }
        (bottom > 0).then(|| {
            let corner = part.top_left() + Point::new(left as i128, top as i128);
            Rect::new(corner, (right - left) as i128, (bottom - top) as i128)
        })
    }

    /// Becomes a leaf whose top-left cell is `corner`.
    pub fn set_to_leaf(&mut self, corner: Point, leaf: &Leaf) {
        self.clear_to(Rect::new(corner, CHUNK as i128, CHUNK as i128));
        for (bit, plane) in leaf.planes().iter().enumerate() {
            for (chunk, row) in self.bytes.as_chunks_mut().0.iter_mut().zip(plane) {
                let [low, high] = row.to_le_bytes().map(|half| u128::from(spread(half)));
                *chunk = (u128::from_le_bytes(*chunk) | (low | high << 64) << bit).to_le_bytes();
            }
        }
    }

    /// Gives a builder the cells. The area must consist of whole leaves of the builder's.
    pub fn add_to(&self, builder: &mut Builder) {
        let chunks = self.bytes.as_chunks::<CHUNK>().0;
        let (columns, bands) = (self.stride / CHUNK, self.area.height() as usize / CHUNK);
        for (x, y) in (0..bands).flat_map(|y| (0..columns).map(move |x| (x, y * CHUNK))) {
            let rows: [u128; CHUNK] =
                array::from_fn(|down| u128::from_le_bytes(chunks[(y + down) * columns + x]));
            let all = rows.iter().fold(0, |all, row| all | row).to_le_bytes();
            let Some(highest_bit) = all.iter().fold(0, |all, it| all | it).checked_ilog2() else {
                continue;
            };
            let plane = |bit: u32| {
                rows.map(|row| {
                    u16::from_le_bytes([0, 64].map(|at| gather((row >> at) as u64 >> bit)))
                })
            };
            let corner = self.area.top_left() + Point::new((x * CHUNK) as i128, y as i128);
            *builder.leaf_of(corner) = (0..=highest_bit).map(plane).collect();
        }
    }
}

/// Moves bit `i` to the lowest bit of byte `i`. Each byte gets a copy of all eight and keeps its
/// own, and adding 127 then carries into its top bit unless it is 0.
fn spread(bits: u8) -> u64 {
    let own = (u64::from(bits) * LOW_BITS) & 0x8040_2010_0804_0201;
    (own + 0x7f * LOW_BITS) >> 7 & LOW_BITS
}

/// The reverse of [`spread`]. The product adds up eight copies, each shifted so that another
/// byte's bit lands in its place in the top byte.
fn gather(bytes: u64) -> u8 {
    ((bytes & LOW_BITS).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}
