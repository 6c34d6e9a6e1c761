//! The edge of a bounded grid.
//!
//! A pass changes no cell outside the grid. The ring of ghost cells round it is kept up by
//! difference: when a cell on the rim changes, its ghosts are toggled, and that wakes their readers
//! as any change does. A quiet edge so costs nothing, however long it is.

use std::array;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::store::{Cells, HEIGHT, MARGIN, Place, ROW_MASK, Store, Tile, WIDTH};
use crate::rule::Topology;
use crate::{Grid, Point, Rect};

pub struct Edge {
    grid: Grid,
    origin: Point,
    /// For each tile, once it has been looked at.
    surveys: Vec<Survey>,
    outlines: Vec<[Outline; 2]>,
    ghosts: FxHashMap<(Bit, usize), SmallVec<Bit, 1>>,
    /// The cells on the rim that have changed in this pass, each with its plane.
    changed: Vec<(Bit, usize)>,
}

#[derive(Clone, Copy)]
enum Survey {
    Unknown,
    Interior,
    /// An index into the outlines.
    OnEdge(u32),
}

/// How the grid cuts a tile in one phase.
struct Outline {
    inside: Cells,
    /// The cells that may have ghosts.
    rim: Cells,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Bit {
    tile: u32,
    row: u16,
    column: u16,
}

impl Edge {
    pub fn new(grid: Grid, origin: Point) -> Self {
        Self {
            grid,
            origin,
            surveys: Vec::new(),
            outlines: Vec::new(),
            ghosts: FxHashMap::default(),
            changed: Vec::new(),
        }
    }

    /// A sweep may give a tile's index to another.
    pub fn forget_tiles(&mut self) {
        *self = Self::new(self.grid, self.origin);
    }

    pub fn bytes(&self) -> usize {
        self.outlines.capacity() * size_of::<[Outline; 2]>()
            + self.ghosts.capacity() * size_of::<((Bit, usize), SmallVec<Bit, 1>)>()
    }

    /// The cells of a tile that lie in the grid, unless it is clear of the edge.
    #[inline]
    pub fn inside(&mut self, store: &Store, tile: Tile, phase: usize) -> Option<&Cells> {
        self.outline(store, tile, phase)
            .map(|outline| &outline.inside)
    }

    #[inline]
    fn outline(&mut self, store: &Store, tile: Tile, phase: usize) -> Option<&Outline> {
        if matches!(self.surveys.get(tile), None | Some(Survey::Unknown)) {
            self.survey(store, tile);
        }
        match self.surveys[tile] {
            Survey::OnEdge(index) => Some(&self.outlines[index as usize][phase]),
            _ => None,
        }
    }

    #[cold]
    fn survey(&mut self, store: &Store, tile: Tile) {
        let area = self.grid.area();
        let cells_in = |area: Rect, phase| {
            cells_in(area.shifted(-self.origin - store.place(tile).first_bit(phase)))
        };
        let is_interior =
            (0..2).all(|phase| cells_in(area.grown(-1), phase) == Cells([ROW_MASK; HEIGHT]));
        self.surveys.resize(store.len(), Survey::Unknown);
        self.surveys[tile] = if is_interior {
            Survey::Interior
        } else {
            self.outlines.push(array::from_fn(|phase| {
                let inside = cells_in(area, phase);
                let is_walled = self.grid.topology() == Topology::Plane;
                Outline {
                    inside,
                    rim: if is_walled {
                        Cells::default()
                    } else {
                        inside ^ cells_in(area.grown(-1), phase)
                    },
                }
            }));
            Survey::OnEdge(self.outlines.len() as u32 - 1)
        };
    }

    /// Notes which of the cells that changed in one plane of a tile have ghosts.
    #[inline]
    pub fn note_change(
        &mut self,
        store: &Store,
        tile: Tile,
        phase: usize,
        plane: usize,
        changed: &Cells,
    ) {
        let Some(on_rim) = self
            .outline(store, tile, phase)
            .map(|outline| outline.rim & *changed)
        else {
            return;
        };
        if on_rim.is_empty() {
            return;
        }
        for (row, mut bits) in (0..).zip(on_rim.0) {
            while bits != 0 {
                self.changed.push((
                    Bit {
                        tile: tile as u32,
                        row,
                        column: bits.trailing_zeros() as u16,
                    },
                    plane,
                ));
                bits &= bits - 1;
            }
        }
    }

    /// Toggles the ghosts of the cells noted.
    pub fn mirror(&mut self, store: &mut Store, phase: usize) {
        for (bit, plane) in self.changed.drain(..) {
            let ghosts = self.ghosts.entry((bit, phase)).or_insert_with(|| {
                let first_bit = self.origin + store.place(bit.tile as Tile).first_bit(phase);
                let cell = first_bit + Point::new(bit.column.into(), bit.row.into());
                let locate = |ghost: Point| {
                    let (place, x, y) = Place::of(ghost - self.origin - Place::shift(phase));
                    Bit {
                        tile: store.tile_at(place) as u32,
                        row: y as u16,
                        column: (x + MARGIN) as u16,
                    }
                };
                self.grid.ghosts_of(cell).map(locate).collect()
            });
            for ghost in ghosts.iter() {
                store.toggle(
                    ghost.tile as Tile,
                    phase,
                    plane,
                    ghost.row.into(),
                    1 << ghost.column,
                );
            }
        }
    }
}

/// The cells of a tile in `area`, which is counted from bit 0 of row 0.
fn cells_in(area: Rect) -> Cells {
    let below = |x: i128| ((1u64 << x.clamp(0, (WIDTH + 2 * MARGIN) as i128)) - 1) as u32;
    let row = below(area.right) & !below(area.left) & ROW_MASK;
    Cells(array::from_fn(|y| {
        if (area.top..area.bottom).contains(&(y as i128)) {
            row
        } else {
            0
        }
    }))
}
