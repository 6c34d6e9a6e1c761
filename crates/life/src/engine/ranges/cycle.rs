//! Noticing that the whole board has come back as it was, perhaps somewhere else, so that whole
//! periods can be skipped.
//!
//! It is Brent's method: each generation is compared with a saved one, and one is saved anew
//! whenever the work done has doubled. If the board is back, what is due has moved with it. That
//! gives the shift, and the cells that are due nearly always show at once that it is not back.

use super::squares::Squares;
use crate::pattern::Raster;
use crate::{Generation, Pattern, Point, Rect};

/// So many times the fuel of a snapshot is spent on running before another is taken.
const BETWEEN_SNAPSHOTS: u64 = 32;

#[derive(Clone, Copy)]
pub struct Cycle {
    /// It is even, so that to skip it keeps the even and the odd generations apart.
    pub period: Generation,
    pub shift: Point,
}

#[derive(Default)]
pub struct CycleWatch {
    saved: Option<Saved>,
    /// The engine's fuel when a generation was last saved, and when one was last compared in full.
    saved_at: u64,
    compared_at: u64,
    window: Raster,
}

struct Saved {
    generation: Generation,
    pattern: Pattern,
    /// The bounds of what was due, and its cells. The one that has last differed comes first.
    stirred: Rect,
    due: Vec<Raster>,
    bytes: usize,
}

impl CycleWatch {
    /// Looks at a generation that has just become whole, after so much fuel has been `spent`.
    pub fn look(
        &mut self,
        squares: &Squares,
        due: &[Rect],
        generation: Generation,
        spent: u64,
    ) -> Option<Cycle> {
        let stirred = due.iter().copied().reduce(Rect::union)?;
        let rest = BETWEEN_SNAPSHOTS * squares.fuel_for_snapshot();
        if spent >= 2 * self.saved_at + rest {
            self.saved = None;
            self.saved = Some(Saved::new(squares, due, stirred, generation));
            self.saved_at = spent;
            return None;
        }
        let saved = self.saved.as_mut()?;
        let period = generation - saved.generation;
        let shift = stirred.top_left() - saved.stirred.top_left();
        if period % 2 == 1
            || saved.stirred.shifted(shift) != stirred
            || spent < self.compared_at + rest
        {
            return None;
        }
        let differs = |cells: &Raster| {
            self.window.clear_to(cells.area().shifted(shift));
            squares.read(&mut self.window, generation);
            self.window.bytes() != cells.bytes()
        };
        if let Some(witness) = saved.due.iter().position(differs) {
            saved.due.swap(0, witness);
            return None;
        }
        self.compared_at = spent;
        (squares.pattern(generation) == saved.pattern.shifted(shift))
            .then_some(Cycle { period, shift })
    }

    /// The saved pattern is left out, as it counts among all patterns.
    pub fn bytes(&self) -> usize {
        self.saved.as_ref().map_or(0, |saved| saved.bytes)
    }
}

impl Saved {
    fn new(squares: &Squares, due: &[Rect], stirred: Rect, generation: Generation) -> Self {
        let mut due = Vec::from_iter(due.iter().copied().map(Raster::blank));
        (due.iter_mut()).for_each(|cells| squares.read(cells, generation));
        Self {
            generation,
            pattern: squares.pattern(generation),
            stirred,
            bytes: (due.iter().map(|it| size_of::<Raster>() + it.bytes().len())).sum(),
            due,
        }
    }
}
