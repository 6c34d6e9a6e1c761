//! Drawing that shows at once. It is painted over every frame until one arrives that includes it.

use archive::Stroke;
use leptos::prelude::*;
use life::{Point, Rect};
use simulation::protocol::Command;

use super::Board;
use crate::raster::Raster;

/// The serial of a cell that shows, but has not been sent.
const UNSENT: u64 = u64::MAX;

/// In the order of their serials.
#[derive(Default)]
pub struct Sketches(Vec<Sketched>);

#[derive(Clone, Copy)]
struct Sketched {
    serial: u64,
    cell: Point,
    state: u8,
}

impl Sketches {
    /// Forgets the cells that the frame with this serial includes, and paints the rest over it.
    pub fn paint(&mut self, frame: &mut Raster, serial: u64) {
        self.0.retain(|it| it.serial > serial);
        self.0.iter().for_each(|it| frame.set(it.cell, it.state));
    }

    /// Of the cells that have been drawn, and not erased.
    pub fn bounds(&self) -> Option<Rect> {
        let drawn = self.0.iter().filter(|it| it.state > 0);
        drawn.map(|it| Rect::new(it.cell, 1, 1)).reduce(Rect::union)
    }

    fn unsent(&mut self) -> &mut [Sketched] {
        let first = self.0.partition_point(|it| it.serial < UNSENT);
        &mut self.0[first..]
    }
}

impl Board {
    /// Shows cells in a state, but does not send them yet.
    pub fn sketch(self, cells: &[Point], state: u8) {
        let grid = self.rule.read_untracked().grid().area();
        let (mut sketches, mut shown) = (self.sketches.write_value(), self.cells.write());
        for &cell in cells.iter().filter(|cell| grid.contains(**cell)) {
            sketches.0.push(Sketched {
                serial: UNSENT,
                cell,
                state,
            });
            shown.set(cell, state);
        }
    }

    /// Makes what has been sketched, all in one state, part of the board.
    pub fn keep_sketch(self) {
        let mut sketches = self.sketches.write_value();
        let unsent = sketches.unsent();
        if let Some(&Sketched { state, .. }) = unsent.first() {
            let cells: Vec<_> = unsent.iter().map(|it| it.cell).collect();
            let stroke = Stroke {
                cells: cells.clone(),
                state,
            };
            let serial = self.send(Command::SetCells { cells, state });
            self.last_stroke
                .set_value(Some((self.generation.get_untracked(), stroke)));
            unsent.iter_mut().for_each(|it| it.serial = serial);
        }
    }

    /// The simulation has handed over the board, with every stroke that a frame has shown.
    pub(in crate::state) fn note_stored(self) {
        if self.sketches.read_value().0.is_empty() {
            self.last_stroke.set_value(None);
        }
    }

    /// Forgets what has not been sent, and asks for a frame without it.
    pub fn drop_sketch(self) {
        let mut sketches = self.sketches.write_value();
        sketches.0.retain(|it| it.serial < UNSENT);
        self.link
            .tell(Command::Look(self.view_asked_for.get_value()));
    }
}
