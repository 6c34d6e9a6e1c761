//! Working out a node's result from those of the level below.
//!
//! A node holds nine overlapping squares of half its side. Their results tile its middle three
//! quarters, half a full step on. Four overlapping squares of those, taken as far again, tile the
//! middle half. For a shorter step the first nine go all the way, and the four only give up their
//! middles.
//!
//! The time goes to waiting for memory, through a chain of dependent loads for each node. So the
//! recursion is depth-first, which finds in the cache what it has just made, and a known result
//! takes so little code that the CPU waits for several at once.

use std::array;

use super::leaves::Leaves;
use super::level::{Level, UNKNOWN};
use super::square::Square;
use super::store::Keyed;
use super::table::Id;

/// The fuel for a node above the lowest level, and for the result of a short step.
const NODE_FUEL: i64 = 8;
const SHORT_FUEL: i64 = 20;

/// In each function `levels` runs from the lowest up to that of the node. `None` means that the
/// fuel has run out; what was finished is memoised, so the caller simply starts again.
pub struct Recursion<'a> {
    pub leaves: &'a mut Leaves,
    pub fuel: i64,
    /// The part of the fuel spent that has gone to nodes too large for the step. A longer step
    /// could save at most this.
    pub overhead: i64,
}

impl Recursion<'_> {
    /// The middle half of a node, 2^`exponent` generations on.
    pub fn result(&mut self, levels: &mut [Level], id: Id, exponent: u8) -> Option<Id> {
        let top = levels.len() - 1;
        if id == 0 || exponent == top as u8 + self.leaves.lowest_exponent() {
            return self.full_result(levels, id);
        }
        if let Some(&known) = levels[top].short_results.get(&(id, exponent)) {
            return Some(known);
        }
        let (level, lower) = levels.split_last_mut()?;
        let result = if lower.is_empty() {
            self.leaves.middle(level.quarters(id), Some(exponent))
        } else {
            let squares = self.nine_squares(lower, level.quarters(id))?;
            let mut nine = squares;
            for square in &mut nine {
                let result = self.result(lower, *square, exponent);
                *square = result.or_else(|| hold(lower, &squares))?;
            }
            let (level, lower) = lower.split_last_mut()?;
            level.intern(four_squares(nine).map(|square| self.middle(lower, square)))
        };
        self.fuel -= SHORT_FUEL;
        self.overhead += SHORT_FUEL;
        level.short_results.insert((id, exponent), result);
        Some(result)
    }

    /// The middle of four nodes of the top level, or of four leaves if there is no level.
    pub fn middle(&mut self, levels: &mut [Level], square: [Id; 4]) -> Id {
        match levels.last_mut() {
            Some(level) => level.intern(array::from_fn(|i| level.quarters(square[i])[3 - i])),
            None => self.leaves.middle(square, None),
        }
    }

    #[inline(always)]
    fn full_result(&mut self, levels: &mut [Level], id: Id) -> Option<Id> {
        match levels.last()?.nodes[id].result {
            UNKNOWN => known(self.work_out(levels, id)),
            result => Some(result),
        }
    }

    /// The full result of the node with these quarters. Most are known, and this
    /// is so little code that the CPU can wait for several such nodes at once.
    #[inline(always)]
    fn result_of(&mut self, levels: &mut [Level], square: Square) -> Option<Id> {
        match levels.last()?.nodes.guess(square) {
            Some((_, node)) if node.result != UNKNOWN => Some(node.result),
            _ => known(self.find_result(levels, square)),
        }
    }

    /// This and [`work_out`](Self::work_out) give [`UNKNOWN`] for `None`, as WebAssembly would
    /// return an `Option` through memory.
    #[inline(never)]
    fn find_result(&mut self, levels: &mut [Level], square: Square) -> Id {
        let id = levels
            .last_mut()
            .map(|level| level.nodes.find_or_add(square));
        id.and_then(|id| self.full_result(levels, id))
            .unwrap_or(UNKNOWN)
    }

    #[inline(never)]
    fn work_out(&mut self, levels: &mut [Level], id: Id) -> Id {
        let Some((level, lower)) = levels.split_last_mut() else {
            return UNKNOWN;
        };
        let node = &mut level.nodes[id];
        if lower.is_empty() {
            self.fuel -= self.leaves.fuel();
            let exponent = self.leaves.lowest_exponent();
            node.result = self.leaves.middle(node.quarters, Some(exponent));
        } else if let Some(result) = self.two_half_steps(lower, node.quarters) {
            self.fuel -= NODE_FUEL;
            node.result = result;
        } else {
            hold_half_steps(lower, node.quarters);
        }
        node.result
    }

    /// The full result of a node whose quarters are of the top level. It is written out, as loops
    /// and arrays would keep the squares in memory.
    #[inline(always)]
    fn two_half_steps(&mut self, levels: &mut [Level], quarters: [Id; 4]) -> Option<Id> {
        let level = levels.last().filter(|_| self.fuel > 0)?;
        let [north, west, middle, east, south] = squares_between(level, quarters);
        let north = self.result_of(levels, north)?;
        let west = self.result_of(levels, west)?;
        let middle = self.result_of(levels, middle)?;
        let east = self.result_of(levels, east)?;
        let south = self.result_of(levels, south)?;
        let nw = self.full_result(levels, quarters[0])?;
        let ne = self.full_result(levels, quarters[1])?;
        let sw = self.full_result(levels, quarters[2])?;
        let se = self.full_result(levels, quarters[3])?;
        let later = four_squares([nw, north, ne, west, middle, east, sw, south, se]);
        let result = Square::of([
            self.result_of(levels, Square::of(later[0]))?,
            self.result_of(levels, Square::of(later[1]))?,
            self.result_of(levels, Square::of(later[2]))?,
            self.result_of(levels, Square::of(later[3]))?,
        ]);
        Some(levels.last_mut()?.nodes.intern(result))
    }

    /// Row by row. Fuel falls only as nodes are finished, so the descent always reaches new work.
    #[inline(always)]
    pub fn nine_squares(&self, lower: &mut [Level], quarters: [Id; 4]) -> Option<[Id; 9]> {
        let level = lower.last_mut().filter(|_| self.fuel > 0)?;
        Some(intern_nine(level, quarters))
    }
}

#[inline(always)]
fn known(result: Id) -> Option<Id> {
    (result != UNKNOWN).then_some(result)
}

#[inline(always)]
fn squares_between(level: &Level, [nw, ne, sw, se]: [Id; 4]) -> [Square; 5] {
    let nodes = &level.nodes;
    Square::between([
        nodes[nw].key(),
        nodes[ne].key(),
        nodes[sw].key(),
        nodes[se].key(),
    ])
}

#[inline(never)]
fn intern_nine(level: &mut Level, quarters @ [nw, ne, sw, se]: [Id; 4]) -> [Id; 9] {
    let [north, west, middle, east, south] = squares_between(level, quarters);
    let nodes = &mut level.nodes;
    let (north, west, middle) = (
        nodes.intern(north),
        nodes.intern(west),
        nodes.intern(middle),
    );
    let (east, south) = (nodes.intern(east), nodes.intern(south));
    [nw, north, ne, west, middle, east, sw, south, se]
}

/// Gives up for lack of fuel, and keeps these squares and their results safe from a collection.
#[cold]
fn hold<T>(levels: &mut [Level], squares: &[Id]) -> Option<T> {
    levels.last_mut()?.in_hand.extend(squares);
    None
}

/// [Holds](hold) the squares of a node's first half step and, if that is done, those of its second.
#[cold]
#[inline(never)]
fn hold_half_steps(lower: &mut [Level], quarters: [Id; 4]) {
    let Some(level) = lower.last_mut() else {
        return;
    };
    let nine = intern_nine(level, quarters);
    level.in_hand.extend(nine);
    let results = nine.map(|id| level.nodes[id].result);
    if !results.contains(&UNKNOWN) {
        let four = four_squares(results).map(|square| level.intern(square));
        level.in_hand.extend(four);
    }
}

#[inline(always)]
pub fn four_squares([a, b, c, d, e, f, g, h, i]: [Id; 9]) -> [[Id; 4]; 4] {
    [[a, b, d, e], [b, c, e, f], [d, e, g, h], [e, f, h, i]]
}
