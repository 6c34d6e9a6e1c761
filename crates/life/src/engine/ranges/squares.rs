//! The cells of two generations in squares of a byte for each cell, and where they have changed.

use std::iter::successors;

use rustc_hash::FxHashMap;

use crate::engine::{PATTERN_NODE_BYTES, map_bytes};
use crate::pattern::{Bitmap, Builder, Leaf, Raster};
use crate::{Generation, Grid, Pattern, Point, Rect};

pub struct Squares {
    side: i128,
    range: i128,
    /// Only the cells in this area are ever due.
    bounds: Option<Rect>,
    /// By top-left cell: the even and the odd generation. Missing ones are empty.
    cells: FxHashMap<Point, [Raster; 2]>,
    /// By square: the bounds of what lies within range of a change.
    woken: FxHashMap<Point, Rect>,
    /// What a square takes, with its share of a snapshot.
    bytes_for_square: usize,
    /// When there are more squares than this, the empty ones are dropped.
    sweep_above: usize,
}

impl Squares {
    pub fn new(level: u8, range: i128, grid: Grid, states: u16) -> Self {
        let planes = (states - 1).ilog2() as usize + 1;
        let for_leaf =
            2 * Leaf::SIDE.pow(2) + 3 * PATTERN_NODE_BYTES + planes * size_of::<Bitmap>();
        Self {
            side: 1 << level,
            range,
            bounds: grid.is_bounded().then(|| grid.area()),
            cells: FxHashMap::default(),
            woken: FxHashMap::default(),
            bytes_for_square: for_leaf << (2 * (level - Leaf::LEVEL)),
            sweep_above: 0,
        }
    }

    /// Fills a blank raster with the cells of a generation.
    pub fn read(&self, window: &mut Raster, generation: Generation) {
        for corner in corners_in(window.area(), self.side) {
            if let Some(square) = self.cells.get(&corner) {
                window.copy(&square[parity(generation)]);
            }
        }
    }

    /// Stores an area of a raster, and wakes all within range of the cells that differ from two
    /// generations before. Gives the bounds of those.
    pub fn write(&mut self, source: &Raster, area: Rect, generation: Generation) -> Option<Rect> {
        let mut changed: Option<Rect> = None;
        for corner in corners_in(area, self.side) {
            let square = Rect::new(corner, self.side, self.side);
            let blank = || [(); 2].map(|()| Raster::blank(square));
            let cells = &mut self.cells.entry(corner).or_insert_with(blank)[parity(generation)];
            if let Some(part) = cells.update(source, area.intersection(square)?) {
                changed = Some(changed.map_or(part, |all| all.union(part)));
            }
        }
        self.wake(changed?.grown(self.range));
        changed
    }

    fn wake(&mut self, area: Rect) -> Option<()> {
        let area = area.intersection(self.bounds.unwrap_or(area))?;
        for corner in corners_in(area, self.side) {
            let part = area.intersection(Rect::new(corner, self.side, self.side))?;
            let woken = self.woken.entry(corner).or_insert(part);
            *woken = woken.union(part);
        }
        Some(())
    }

    /// What has been woken so far, a rectangle for each square.
    pub fn woken(&self) -> impl Iterator<Item = Rect> {
        self.woken.values().copied()
    }

    /// Hands over what has been woken, and gives the fuel that tidying up has taken.
    pub fn finish_generation(&mut self, due: &mut Vec<Rect>) -> u64 {
        due.extend(self.woken());
        self.woken.clear();
        // In reading order, a square's neighbours are still in the processor's cache.
        due.sort_unstable_by_key(|it| ((it.top & -self.side) as i32, it.left as i32));
        if self.cells.len() <= self.sweep_above {
            return 0;
        }
        let fuel = self.leaves();
        (self.cells).retain(|_, square| !square.iter().all(Raster::is_blank));
        self.sweep_above = self.cells.len() * 3 / 2 + 4;
        fuel
    }

    pub fn pattern(&self, generation: Generation) -> Pattern {
        let mut builder = Builder::default();
        for square in self.cells.values() {
            square[parity(generation)].add_to(&mut builder);
        }
        builder.build()
    }

    pub fn fuel_for_snapshot(&self) -> u64 {
        8 * self.leaves()
    }

    fn leaves(&self) -> u64 {
        self.cells.len() as u64 * (self.side as u64 / Leaf::SIDE as u64).pow(2)
    }

    pub fn bytes(&self) -> usize {
        let squares = self.cells.len().saturating_mul(self.bytes_for_square);
        squares.saturating_add(map_bytes(&self.cells) + map_bytes(&self.woken))
    }
}

fn parity(generation: Generation) -> usize {
    (generation % 2) as usize
}

/// The top-left cell of each square that an area touches. The side is a power of two.
fn corners_in(area: Rect, side: i128) -> impl Iterator<Item = Point> {
    let first = Point::new(area.left & -side, area.top & -side);
    successors(Some(first), move |&Point { x, y }| {
        match x + side < area.right {
            true => Some(Point::new(x + side, y)),
            false => (y + side < area.bottom).then_some(Point::new(first.x, y + side)),
        }
    })
}
