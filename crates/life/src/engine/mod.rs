//! Faster ways to apply [`next_generation`](crate::next_generation) many times.
//!
//! [`Tiles`] costs what changes in each generation, and [`HashLife`] what is new in space and
//! time. StreamLife and [`Unrolled`] are HashLife for glider streams and for bounded grids. A
//! [`Runner`] races those that suit a board, and lands on any generation exactly. Range rules have
//! an engine of their own, [`Ranges`].

mod contender;
mod entrants;
mod hashlife;
mod race;
mod ranges;
mod runner;
mod tiles;
mod trial_budget;

pub use hashlife::{HashLife, Unrolled};
pub use ranges::Ranges;
pub use runner::{Clock, Limit, Progress, Runner};
pub use tiles::Tiles;

use std::cell::Cell;

use rustc_hash::FxHashMap;

use self::entrants::{ENTRANTS, Entrant};
use crate::rule::Topology;
use crate::{Board, Generation, Pattern, Rule};

thread_local! {
    static INSTALLED: Cell<&'static [Entrant]> =
        const { Cell::new(if cfg!(target_family = "wasm") { &[] } else { ENTRANTS }) };
}

/// Gives the engines to this thread's runners. Native code has them from the start. In WebAssembly
/// a runner goes a generation at a time until then, so that their code can be fetched later.
pub fn install() {
    INSTALLED.set(ENTRANTS);
    crate::kernel::install_fastest();
}

fn installed() -> &'static [Entrant] {
    INSTALLED.get()
}

/// A board in a form that runs fast.
pub trait Engine {
    /// Starts again from `board`. If that takes more than `budget` bytes, the engine is unusable
    /// until it is loaded again.
    fn load(&mut self, board: &Board, budget: usize) -> Result<(), OverBudget>;

    /// Works towards `target`, for about `fuel` units of some 25 ns each. Work that is cut short
    /// is not lost: the next call goes on with it. Past the budget, the generation reached is
    /// still whole.
    fn advance(
        &mut self,
        target: Generation,
        fuel: u32,
        budget: usize,
    ) -> Result<Advance, OverBudget>;

    /// Tells a loaded engine that it is likely to suit the board, so that it need not show early
    /// progress to keep its place.
    fn encourage(&mut self) {}

    fn generation(&self) -> Generation;

    /// The cells at [`generation`](Self::generation).
    fn snapshot(&mut self) -> Pattern;

    /// The memory that the engine holds, and that a snapshot would take besides.
    fn bytes(&self) -> usize;

    /// A running count of the fuel used. A load may set it back.
    fn spent(&self) -> u64;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advance {
    /// At the target or, as an engine may go two generations at a time, one short of it.
    Arrived,
    OutOfFuel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OverBudget;

/// The engine that runs any board under a rule, at a cost that follows what changes.
pub fn flat_engine(rule: &Rule) -> Box<dyn Engine> {
    match rule.as_range() {
        Some(_) => Box::new(Ranges::new(rule)),
        None => Box::<Tiles>::default(),
    }
}

/// What a node of a [`Pattern`] takes while one is being made, with its entry in a memo.
const PATTERN_NODE_BYTES: usize = 64 + 14 * size_of::<usize>();

/// The memory of a map. One that is nearly full counts with the larger one that it will move to.
fn map_bytes<K, V>(map: &FxHashMap<K, V>) -> usize {
    let bytes = map.capacity() / 7 * 8 * (size_of::<(K, V)>() + 1);
    if map.len() > map.capacity() / 16 * 15 {
        3 * bytes
    } else {
        bytes
    }
}

/// The rim of a grid with joined edges is gone through cell by cell, however well the tree packs it.
fn is_rim_too_full(board: &Board, budget: usize) -> bool {
    const BYTES_FOR_RIM_CELL: usize = 512;
    let (pattern, grid) = (&board.pattern, board.rule.grid());
    let is_too_many =
        |cells: &Pattern| cells.root().weight() > (budget / BYTES_FOR_RIM_CELL) as f64;
    grid.topology() != Topology::Plane
        && is_too_many(pattern)
        && is_too_many(&pattern.outside(grid.area().grown(-1)))
}
