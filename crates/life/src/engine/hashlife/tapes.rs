//! Telling whether much of a pattern is glider streams that pass each other.

use rustc_hash::FxHashMap;

use super::HashLife;
use super::motion::Motion;
use super::plane_leaves::ROWS;
use crate::Board;
use crate::kernel::{Kernel, Stepper, Windows};
use crate::pattern::{Leaf, Node, NodeId};

/// Streams that share no square of this level, 512 cells a side, hardly trouble HashLife: most of
/// its work is on the smaller ones.
const NEAR: u8 = 9;

/// A leaf with more cells than this is taken not to be part of a stream.
const MOST_CELLS: f64 = 16.0;

/// Whether at least a tenth of the distinct nodes are small squares with two-way traffic.
pub fn has_tapes(board: &Board) -> bool {
    if !HashLife::runs_streams(&board.rule) {
        return false;
    }
    let mut walk = Walk {
        stepper: &*Kernel::of(&board.rule).stepper(ROWS, 0, 1),
        window: Windows::with_rows(ROWS),
        done: FxHashMap::default(),
        two_way: 0,
    };
    walk.directions(board.pattern.root(), board.pattern.level());
    10 * walk.two_way > walk.done.len()
}

struct Walk<'a> {
    stepper: &'a dyn Stepper,
    window: Windows,
    done: FxHashMap<NodeId, [u8; 2]>,
    two_way: usize,
}

impl Walk<'_> {
    /// The [directions](Motion::directions) of the spaceships that have a leaf to themselves.
    fn directions(&mut self, node: &Node, level: u8) -> [u8; 2] {
        if node.is_empty() {
            return [0; 2];
        }
        if let Some(&known) = self.done.get(&node.id()) {
            return known;
        }
        let directions @ [forwards, backwards] = match node.as_leaf() {
            Some(leaf) if node.weight() <= MOST_CELLS => self.of_leaf(leaf),
            Some(_) => [0; 2],
            None => node.quarters().iter().fold([0; 2], |all, quarter| {
                let own = self.directions(quarter, level - 1);
                [all[0] | own[0], all[1] | own[1]]
            }),
        };
        self.two_way += usize::from(level <= NEAR && forwards & backwards != 0);
        self.done.insert(node.id(), directions);
        directions
    }

    fn of_leaf(&mut self, leaf: &Leaf) -> [u8; 2] {
        const MARGIN: usize = Leaf::SIDE / 2;
        let rows = self.window.rows();
        rows.fill(0);
        for (row, &cells) in rows[MARGIN..].iter_mut().zip(leaf.plane(0)) {
            *row = u32::from(cells) << MARGIN;
        }
        Motion::of(&mut self.window, self.stepper).directions()
    }
}
