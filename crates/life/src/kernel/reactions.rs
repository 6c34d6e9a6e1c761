//! The gates for the [reactions](REACTIONS) of a Super rule.
//!
//! Each question about the neighbours' states is asked of every cell, and the answers are then
//! spread over the neighbourhood. The colour of a newborn cell's parents is found bit by bit: they
//! have one colour if no bit is on in one parent and off in another.

use super::adder::Logic;
use super::circuit::{Circuit, Gate, Gates, Signal};
use super::synthesis::Pool;
use super::truth::{Goal, Truth};
use crate::Rule;
use crate::rule::StateSet;
use crate::rule::marks::{COLOURS, Outcome, REACTIONS};

/// The planes of the next state, given those of the window and of each cell's own next mark.
pub(super) fn react(
    circuit: &mut Circuit,
    rule: &Rule,
    planes: &[Signal],
    marks: &[Signal],
) -> Vec<Signal> {
    let neighbours = rule.neighbourhood().mask();
    let asked = REACTIONS.iter().flat_map(|it| [it.beside, it.away_from]);
    let states = Members::new(circuit, rule, planes, asked.chain([COLOURS]).collect());
    let replaced = REACTIONS.iter().map(|it| StateSet::of(&[it.instead_of]));
    let marked = Members::new(circuit, rule, marks, replaced.collect());
    let (colour, is_mixed) = parents_colour(circuit, planes, states.of(COLOURS), neighbours);

    // The lowest plane says which cells are living. They do not react, and no cell reacts twice.
    let mut is_settled = circuit.gate(Gate::Below(planes[0], 1));
    let mut next = marks.to_vec();
    for reaction in &REACTIONS {
        let is_beside = circuit.any_neighbour(states.of(reaction.beside), neighbours);
        let mut applies = circuit.and(marked.of(StateSet::of(&[reaction.instead_of])), is_beside);
        applies = circuit.and_not(applies, is_settled);
        if reaction.away_from != StateSet::EMPTY {
            let is_barred = circuit.any_neighbour(states.of(reaction.away_from), neighbours);
            applies = circuit.and_not(applies, is_barred);
        }
        if let Outcome::ParentsColour = reaction.outcome {
            applies = circuit.and_not(applies, is_mixed);
        }
        is_settled = circuit.or(is_settled, applies);
        for bit in 1..next.len() {
            let flips = match reaction.outcome {
                // This takes the place of state 1, whose higher bits are all off.
                Outcome::ParentsColour => circuit.and(applies, colour[bit - 1]),
                Outcome::State(state) if (state ^ reaction.instead_of) >> bit & 1 == 1 => applies,
                Outcome::State(_) => continue,
            };
            next[bit] = circuit.xor(next[bit], flips);
        }
    }
    next
}

/// All but the lowest bit of the coloured neighbours' state, and whether they differ in it.
fn parents_colour(
    circuit: &mut Circuit,
    planes: &[Signal],
    is_coloured: Signal,
    neighbours: usize,
) -> (Vec<Signal>, Signal) {
    let (mut colour, mut conflicts) = (Vec::new(), Vec::new());
    for &plane in &planes[1..] {
        let [on, off] = [Gate::And, Gate::AndNot].map(|gate| {
            let cells = circuit.gate(gate(is_coloured, plane));
            circuit.any_neighbour(cells, neighbours)
        });
        colour.push(on);
        conflicts.push(circuit.and(on, off));
    }
    (
        colour,
        circuit.any(conflicts).expect("Super has five planes"),
    )
}

/// For each of some sets of states, the cells that are in it.
struct Members(Vec<(StateSet, Signal)>);

impl Members {
    /// One search serves all the sets, so that they share gates.
    fn new(circuit: &mut Circuit, rule: &Rule, planes: &[Signal], sets: Vec<StateSet>) -> Self {
        let mut pool = Pool::new(|input| input);
        pool.favourites = Vec::from_iter((0..planes.len()).map(|it| pool.gate(Gate::Input(it))));
        let goal = |set: &StateSet| {
            let [on, off] = [true, false].map(|is_member| {
                Truth::from_fn(|state| {
                    state < rule.states().into() && set.contains(state as u8) == is_member
                })
            });
            Goal { on, off }
        };
        let tests = pool.synthesise(&Vec::from_iter(sets.iter().map(goal)));
        Self(
            sets.into_iter()
                .zip(circuit.include(&tests, planes))
                .collect(),
        )
    }

    fn of(&self, set: StateSet) -> Signal {
        let found = self.0.iter().find(|&&(known, _)| known == set);
        found.expect("the set was listed").1
    }
}
