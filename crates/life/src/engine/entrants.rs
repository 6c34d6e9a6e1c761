//! The engines that a [`Race`](super::race::Race) chooses from. A new one needs only an entry here.

use super::hashlife::has_tapes;
use super::{Engine, HashLife, Ranges, Tiles, Unrolled};
use crate::kernel::Kernel;
use crate::pattern::{Leaf, Size};
use crate::{Board, Generation, Rule};

pub struct Entrant {
    pub name: &'static str,
    /// Whether it can run a rule at all. If not, it is asked nothing else.
    pub runs: fn(&Rule) -> bool,
    pub make: fn(&Rule) -> Box<dyn Engine>,
    /// What it makes of a board whose pattern has this size, and that is to go so many generations.
    pub fit: fn(&Board, Size, Generation) -> Fit,
    /// The fuel that loading such a pattern takes.
    pub load: fn(Size) -> f64,
    /// Whether it keeps results. It is then slow at first, may become far faster, and is worth
    /// keeping for another board. Any other engine shows its speed at once.
    pub learns: bool,
}

/// Of the entrants that fit a board best, the last one starts with it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// It cannot run the board, or has no hope of being the fastest.
    Out,
    Unlikely,
    Possible,
    Likely,
}

pub const ENTRANTS: &[Entrant] = &[
    Entrant {
        name: "tiles",
        runs: Kernel::runs,
        make: |_| Box::<Tiles>::default(),
        fit: |_, _, _| Fit::Likely,
        load: |size| 12.0 * size.leaves,
        learns: false,
    },
    Entrant {
        name: "HashLife",
        runs: Kernel::runs,
        make: |rule| Box::new(HashLife::new(rule)),
        fit: |board, size, distance| {
            // A large pattern that is sparse has been built, or has long since settled.
            let is_orderly = is_sparse(size) && distance >= FAR;
            let repeats = size.leaves > LARGE + 2.0 * size.distinct_nodes;
            if board.rule.grid().is_bounded() {
                Fit::Out
            } else if is_orderly || repeats || Kernel::of(&board.rule).looks_cells_up() {
                Fit::Likely
            } else if size.cells > CROWDED * size.leaves && board.rule.tree().is_none() {
                Fit::Unlikely
            } else {
                Fit::Possible
            }
        },
        load: load_tree,
        learns: true,
    },
    Entrant {
        name: "StreamLife",
        runs: Kernel::runs,
        make: |rule| Box::new(HashLife::with_streams(rule)),
        fit: |board, size, _| {
            if !board.rule.grid().is_bounded() && is_sparse(size) && has_tapes(board) {
                Fit::Likely
            } else {
                Fit::Out
            }
        },
        load: load_tree,
        learns: true,
    },
    Entrant {
        name: "unrolled HashLife",
        runs: |rule| Kernel::runs(rule) && !rule.fills_grid(),
        make: |rule| Box::new(Unrolled::new(rule)),
        fit: |board, size, _| {
            // Copies of a crowded grid have too many nodes, and tiles find its cycle soon enough.
            let (grid, leaf) = (board.rule.grid(), Leaf::SIDE.pow(2) as f64);
            let room = grid.area().width() as f64 * grid.area().height() as f64 / leaf;
            if grid.is_bounded() && room > LARGE + 16.0 * size.leaves {
                Fit::Unlikely
            } else {
                Fit::Out
            }
        },
        load: load_tree,
        learns: true,
    },
    Entrant {
        name: "running sums",
        runs: |rule| rule.as_range().is_some(),
        make: |rule| Box::new(Ranges::new(rule)),
        fit: |_, _, _| Fit::Likely,
        load: |size| 12.0 * size.leaves,
        learns: false,
    },
];

/// In leaves. On a smaller pattern, trying an engine costs too little to be worth a guess.
const LARGE: f64 = 1000.0;

/// Over this many generations, tiles would spend as much on one busy leaf in fifty as HashLife
/// does on getting to know all of them.
const FAR: Generation = 1 << 16;

/// Leaves with more cells than this, on average, are mostly chaos. Under a rule table they
/// may as well be a machine.
const CROWDED: f64 = 32.0;

/// Whether a large pattern has no more than an object or two in each leaf.
fn is_sparse(size: Size) -> bool {
    size.leaves > LARGE && size.cells < 12.0 * size.leaves
}

fn load_tree(size: Size) -> f64 {
    10.0 * size.distinct_nodes
}
