//! The inner loop: gather the windows of a few awake tiles, step them, and store what comes out.
//!
//! All of it must be inlined into the one function that is compiled for the CPU's vectors. So it
//! uses plain loops: through `array::from_fn`, each vector operation becomes a call.

use std::{array, mem};

use fearless_simd::prelude::*;
use fearless_simd::{u32x4, u64x2};

use super::Tiles;
use super::store::{Cells, Changes, HEIGHT, MARGIN, ROW_MASK, Tile, WIDTH, wake_readers};

/// In a window.
pub const ROWS: usize = HEIGHT + 4;

/// Windows in one call of the kernel.
pub const BATCH: usize = 8;

/// For each phase, the vector of four rows that the neighbour above or below reads.
const ROW_STRIP: [usize; 2] = [0, HEIGHT / 4 - 1];

impl Tiles {
    /// Runs the awake tiles from the present phase into the other, and counts them.
    #[inline(always)]
    pub(super) fn pass<S: Simd>(&mut self, simd: S) -> usize {
        // Two states on the plane is the common case, and gets code in which that is constant.
        match (self.phase, self.store.planes(), self.edge.is_some()) {
            (0, 1, false) => self.pass_from::<S, 0>(simd, 1, false),
            (_, 1, false) => self.pass_from::<S, 1>(simd, 1, false),
            (0, planes, is_bounded) => self.pass_from::<S, 0>(simd, planes, is_bounded),
            (_, planes, is_bounded) => self.pass_from::<S, 1>(simd, planes, is_bounded),
        }
    }

    #[inline(always)]
    fn pass_from<S: Simd, const PHASE: usize>(
        &mut self,
        simd: S,
        planes: usize,
        is_bounded: bool,
    ) -> usize {
        let mut tiles = mem::take(&mut self.running);
        tiles.clear();
        for (index, word) in self.store.awake[PHASE].iter_mut().enumerate() {
            let mut bits = mem::take(word);
            tiles.extend((0..bits.count_ones()).map(|_| {
                let tile = index * 64 + bits.trailing_zeros() as Tile;
                bits &= bits - 1;
                tile
            }));
        }
        for batch in tiles.chunks(BATCH) {
            self.gather::<S, PHASE>(simd, batch, planes);
            self.steppers[PHASE].step(&mut self.windows, batch.len());
            if is_bounded {
                self.mend(batch, PHASE ^ 1);
            }
            self.scatter::<S, PHASE>(simd, batch, planes, usize::from(is_bounded));
        }
        self.running = tiles;
        self.running.len()
    }

    #[inline(always)]
    fn gather<S: Simd, const PHASE: usize>(&mut self, simd: S, batch: &[Tile], planes: usize) {
        let (cells, links) = (&self.store.cells[PHASE][..], &self.store.links[PHASE][..]);
        let windows = self.windows.rows().as_chunks_mut::<ROWS>().0;
        for (&tile, windows) in batch.iter().zip(windows.chunks_exact_mut(planes)) {
            let [across, beyond, diagonal] = links[tile];
            for (plane, window) in windows.iter_mut().enumerate() {
                let of = |tile: Tile| &cells[tile * planes + plane];
                let (own, across, beyond, diagonal) = (
                    of(tile),
                    of(across as Tile),
                    of(beyond as Tile),
                    of(diagonal as Tile),
                );
                let window = window.as_chunks_mut::<4>().0;
                for i in 0..HEIGHT / 4 {
                    joined::<S, PHASE>(simd, own, across, i).store_slice(&mut window[i + PHASE]);
                }
                let place = if PHASE == 0 { HEIGHT / 4 } else { 0 };
                joined::<S, PHASE>(simd, beyond, diagonal, ROW_STRIP[PHASE])
                    .store_slice(&mut window[place]);
            }
        }
    }

    /// `first_row` is where a window's middle has got to: a row higher for each generation.
    #[inline(always)]
    fn scatter<S: Simd, const PHASE: usize>(
        &mut self,
        simd: S,
        batch: &[Tile],
        planes: usize,
        first_row: usize,
    ) {
        let store = &mut self.store;
        let (cells, links, awake) = (
            &mut store.cells[PHASE ^ 1][..],
            &store.links[PHASE][..],
            &mut store.awake[PHASE ^ 1][..],
        );
        let windows = self.windows.rows().as_chunks::<ROWS>().0;
        for (&tile, windows) in batch.iter().zip(windows.chunks_exact(planes)) {
            let (mut anywhere, mut in_strip) = (u32x4::splat(simd, 0), u32x4::splat(simd, 0));
            for (plane, window) in windows.iter().enumerate() {
                let cells = cells[tile * planes + plane].0.as_chunks_mut::<4>().0;
                for (i, cells) in cells.iter_mut().enumerate() {
                    let new = u32x4::from_slice(simd, &window[first_row + 4 * i..][..4]) & ROW_MASK;
                    let changed = new ^ u32x4::from_slice(simd, cells);
                    new.store_slice(cells);
                    anywhere |= changed;
                    if i == ROW_STRIP[PHASE ^ 1] {
                        in_strip |= changed;
                    }
                }
            }
            let halves: u64x2<S> =
                (anywhere.zip_low(in_strip) | anywhere.zip_high(in_strip)).bitcast();
            let both = halves[0] | halves[1];
            let changes = Changes {
                anywhere: both as u32,
                in_row_strip: (both >> 32) as u32,
            };
            if wake_readers(awake, tile, links[tile], PHASE ^ 1, changes) {
                store.lacking_readers.push((tile, changes));
            }
        }
    }

    /// In the windows of tiles on the edge of the grid, puts back what lies outside it.
    fn mend(&mut self, batch: &[Tile], phase: usize) {
        let Some(edge) = &mut self.edge else { return };
        let windows = self.windows.rows().as_chunks_mut::<ROWS>().0;
        for (&tile, windows) in batch
            .iter()
            .zip(windows.chunks_exact_mut(self.store.planes()))
        {
            let Some(&inside) = edge.inside(&self.store, tile, phase) else {
                continue;
            };
            for (plane, window) in windows.iter_mut().enumerate() {
                let old = self.store.cells(tile, phase)[plane];
                let changed = (Cells(array::from_fn(|y| window[y + 1])) ^ old) & inside;
                window[1..=HEIGHT].copy_from_slice(&(old ^ changed).0);
                edge.note_change(&self.store, tile, phase, plane, &changed);
            }
        }
    }
}

/// Four rows of a window: those of a tile, and four columns of the one across from it.
#[inline(always)]
fn joined<S: Simd, const PHASE: usize>(
    simd: S,
    own: &Cells,
    across: &Cells,
    vector: usize,
) -> u32x4<S> {
    let own = u32x4::from_slice(simd, &own.0[4 * vector..][..4]);
    let across = u32x4::from_slice(simd, &across.0[4 * vector..][..4]);
    let (near, far) = (MARGIN as u32, (WIDTH - MARGIN) as u32);
    if PHASE == 0 {
        own >> near | across << far
    } else {
        own << near | across >> far
    }
}
