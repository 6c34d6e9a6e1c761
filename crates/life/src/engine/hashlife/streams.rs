//! StreamLife (Adam P. Goucher, 2018): HashLife for glider streams that pass each other.
//!
//! The tape of a self-constructing pattern is a stream of gliders that goes out and comes back on
//! a lane nearby. Each stretch of one stream passes each stretch of the other just once, so
//! HashLife finds every square new. Here the board is two *layers*, a pair of nodes: the second has
//! what travels backwards along some axis, and the first has all the rest. Wherever the [`Motion`]s
//! of the two show that they cannot meet, each is stepped alone by plain HashLife, which knows it.
//! Elsewhere the recursion goes down through both layers together, and at the bottom they are
//! merged, stepped, and parted again by the direction of each cell's neighbourhood.
//!
//! The cells are always the union of the layers, so a cell in the wrong layer costs only time.

use std::array;

use bytemuck::Zeroable;
use rustc_hash::FxHashMap;

use super::chunks::Chunks;
use super::level::Level;
use super::motion::Motion;
use super::recursion::{Recursion, four_squares};
use super::square::Square;
use super::table::Id;
use super::universe::Layers;
use crate::engine::map_bytes;
use crate::pattern::Leaf;

/// The fuel for the result of a pair, and for the motion of a node.
const PAIR_FUEL: i64 = 18;
const MOTION_FUEL: i64 = 12;

/// What is known besides the results of plain HashLife.
#[derive(Default)]
pub struct Streams {
    /// For each level, and in it for each node.
    facts: Vec<Chunks<Facts>>,
    /// The results that are not among the facts, by height, exponent and pair.
    results: FxHashMap<(u8, u8, Layers), Layers>,
}

#[derive(Clone, Copy, Zeroable)]
struct Facts {
    motion: Motion,
    has_motion: bool,
    /// Of a full step, when the other layer is empty.
    result: Layers,
    has_result: bool,
}

impl Streams {
    pub fn bytes(&self) -> usize {
        self.facts.iter().map(Chunks::bytes).sum::<usize>() + map_bytes(&self.results)
    }

    /// Makes room for nodes of so many levels.
    pub fn reach_height(&mut self, height: usize) {
        let height = height.max(self.facts.len());
        self.facts.resize_with(height, || Chunks::zeroed(1));
    }

    #[inline(always)]
    fn facts(&mut self, levels: &[Level], id: Id) -> &mut Facts {
        self.facts[levels.len() - 1].reach(id as usize)
    }

    /// As [`Recursion::result`], for a pair of nodes.
    #[inline(never)]
    pub fn result(
        &mut self,
        plain: &mut Recursion,
        levels: &mut [Level],
        pair: Layers,
        exponent: u8,
    ) -> Option<Layers> {
        match pair {
            [0, 0] => Some(pair),
            [id, 0] | [0, id] if !is_short(levels, exponent) => {
                if !self.facts(levels, id).has_result {
                    let result = self.work_out(plain, levels, [id, 0], exponent)?;
                    let facts = self.facts(levels, id);
                    (facts.result, facts.has_result) = (result, true);
                }
                Some(self.facts(levels, id).result)
            }
            _ => self.result_of_pair(plain, levels, pair, exponent),
        }
    }

    fn result_of_pair(
        &mut self,
        plain: &mut Recursion,
        levels: &mut [Level],
        pair @ [first, second]: Layers,
        exponent: u8,
    ) -> Option<Layers> {
        if first != 0
            && second != 0
            && let motion = self.motion(plain, levels, first)?
            && motion.moves()
            && motion.passes(self.motion(plain, levels, second)?)
        {
            let first = plain.result(levels, first, exponent)?;
            return Some([first, plain.result(levels, second, exponent)?]);
        }
        let key = (levels.len() as u8, exponent, pair);
        if let Some(&known) = self.results.get(&key) {
            return Some(known);
        }
        let result = self.work_out(plain, levels, pair, exponent)?;
        self.results.insert(key, result);
        Some(result)
    }

    #[inline(never)]
    fn work_out(
        &mut self,
        plain: &mut Recursion,
        levels: &mut [Level],
        pair: Layers,
        exponent: u8,
    ) -> Option<Layers> {
        let is_short = is_short(levels, exponent);
        let (level, lower) = levels.split_last_mut()?;
        let [first, second] = pair.map(|id| level.quarters(id));
        if lower.is_empty() {
            let merged = array::from_fn(|i| plain.leaves.planes().union(first[i], second[i]));
            let result = plain.leaves.middle(merged, Some(exponent));
            plain.fuel -= 2 * plain.leaves.fuel();
            return Some(plain.leaves.planes().split(merged, result));
        }
        let exponent = if is_short { exponent } else { exponent - 1 };
        let nine = [
            plain.nine_squares(lower, first)?,
            if pair[1] == 0 {
                [0; 9]
            } else {
                plain.nine_squares(lower, second)?
            },
        ];
        let four = self
            .results(plain, lower, nine, exponent)?
            .map(four_squares);
        let quarters = if is_short {
            plain.overhead += PAIR_FUEL;
            let lowest = lower.split_last_mut()?.1;
            four.map(|layer| layer.map(|square| plain.middle(lowest, square)))
        } else {
            let level = lower.last_mut()?;
            let four = four.map(|layer| intern_four(level, layer));
            self.results(plain, lower, four, exponent)?
        };
        plain.fuel -= PAIR_FUEL;
        let level = lower.last_mut()?;
        Some(quarters.map(|layer| level.intern(layer)))
    }

    /// The results of several squares, given and returned layer by layer.
    fn results<const N: usize>(
        &mut self,
        plain: &mut Recursion,
        levels: &mut [Level],
        [mut first, mut second]: [[Id; N]; 2],
        exponent: u8,
    ) -> Option<[[Id; N]; 2]> {
        for (first, second) in first.iter_mut().zip(&mut second) {
            [*first, *second] = self.result(plain, levels, [*first, *second], exponent)?;
        }
        Some([first, second])
    }

    /// A node merely moves if its nine overlapping squares all do, in the same direction.
    fn motion(&mut self, plain: &mut Recursion, levels: &mut [Level], id: Id) -> Option<Motion> {
        if id == 0 {
            return Some(Motion::EMPTY);
        }
        let facts = self.facts(levels, id);
        if facts.has_motion {
            return Some(facts.motion);
        }
        let (level, lower) = levels.split_last_mut()?;
        let mut motion = Motion::EMPTY;
        if lower.is_empty() {
            motion = plain.leaves.planes().motion(level.quarters(id));
        } else {
            // The squares lie a quarter of the node's side apart.
            let scale = lower.len() as u32 + 3;
            for (i, square) in (0..).zip(plain.nine_squares(lower, level.quarters(id))?) {
                if motion.moves() {
                    let part = self.motion(plain, lower, square)?;
                    motion = motion.with_part(part, (i % 3, i / 3), scale);
                }
            }
        }
        plain.fuel -= MOTION_FUEL;
        let facts = self.facts(levels, id);
        (facts.motion, facts.has_motion) = (motion, true);
        Some(motion)
    }
}

#[inline(never)]
fn intern_four(level: &mut Level, squares: [[Id; 4]; 4]) -> [Id; 4] {
    if squares == [[0; 4]; 4] {
        return [0; 4];
    }
    let mut ids = [0; 4];
    for (id, square) in ids.iter_mut().zip(squares) {
        *id = level.nodes.intern(Square::of(square));
    }
    ids
}

/// Whether a node of the top level could see further than 2^`exponent` generations.
fn is_short(levels: &[Level], exponent: u8) -> bool {
    exponent + 2 < levels.len() as u8 + Leaf::LEVEL
}
