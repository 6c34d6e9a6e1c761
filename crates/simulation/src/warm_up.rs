//! Running the engines on a small soup while there is nothing else to do.
//!
//! A browser first compiles WebAssembly in haste, and does it properly only for functions that
//! have run for a while. A warm-up gets that done, and the rule's circuit found, before the first
//! real run, which would otherwise take up to twice as long.

use life::engine::{Engine, HashLife, flat_engine};
use life::kernel::Kernel;
use life::{Board, Grid, Pattern, Point, Rect, Rule};

/// Each engine runs for so many slices of work.
const SLICES: u64 = 24;
/// The fuel of one slice.
const FUEL: u32 = 20_000;

#[derive(Default)]
pub struct WarmUp {
    rule: Rule,
    slice: u64,
    hashlife: Option<HashLife>,
}

impl WarmUp {
    /// Does a slice of about a millisecond, unless the rule has had its warm-up.
    pub fn work(&mut self, rule: &Rule) -> bool {
        let rule = rule.with_grid(Grid::default());
        if self.rule != rule {
            *self = Self {
                rule,
                ..Self::default()
            };
        }
        if self.slice == SLICES {
            self.hashlife = None;
            return false;
        }
        self.slice += 1;
        let area = Rect::new(Point::ORIGIN, 96, 96);
        let board = Board {
            pattern: Pattern::random(area, 0.4, self.slice),
            rule: self.rule.clone(),
            generation: 0,
        };
        // Every third soup is on a torus, where tiles go a generation at a time.
        let grid = Grid::torus(200, 200)
            .ok()
            .filter(|_| self.slice.is_multiple_of(3))
            .unwrap_or_default();
        warm_up(
            &mut *flat_engine(&self.rule),
            &board.with_rule(self.rule.with_grid(grid)),
        );
        if Kernel::runs(&self.rule) {
            let hashlife = (self.hashlife).get_or_insert_with(|| HashLife::new(&board.rule));
            warm_up(hashlife, &board);
        }
        true
    }
}

fn warm_up(engine: &mut dyn Engine, board: &Board) {
    if engine
        .load(board, usize::MAX)
        .and_then(|()| engine.advance(1000, FUEL, usize::MAX))
        .is_ok()
    {
        engine.snapshot();
    }
}
