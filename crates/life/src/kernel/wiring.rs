//! From a rule to its circuit: which cells are living, whether each lives on, and its next state.

use super::adder::Logic;
use super::circuit::{Circuit, Gate, Gates, Signal};
use super::reactions::react;
use super::shrinking::shrink;
use super::synthesis::Pool;
use super::truth::{Goal, Truth};
use crate::rule::{Family, Neighbourhood, Notation, StateSet};
use crate::{Generation, Rule};

/// The circuit that takes a window from `generation` to the next.
pub(super) fn circuit(rule: &Rule, generation: Generation) -> Circuit {
    let table = rule.table(generation);
    let survival = if table == Rule::default().table(0) {
        conway()
    } else {
        over_neighbours(rule, |index| table.get(index))
    };
    let states = usize::from(rule.states());
    if states == 2 {
        return survival;
    }
    let bits = states.next_power_of_two().ilog2() as usize;
    let mut circuit = Circuit::default();
    let planes: Vec<_> = (0..bits)
        .map(|plane| circuit.add(Gate::Input(plane)))
        .collect();
    let mut inputs: Vec<_> = planes
        .iter()
        .map(|&plane| circuit.add(Gate::Below(plane, 1)))
        .collect();
    let cells_that = |circuit: &mut Circuit, test: &dyn Fn(u8) -> bool| {
        let test = over_bits(bits, 1, |state| {
            (state < states).then(|| test(state as u8).into())
        });
        circuit.include(&test, &planes)[0]
    };
    let living = cells_that(&mut circuit, &|state| rule.is_living(state));
    inputs.extend(circuit.include(&survival, &[living]));
    if let Some(boundary) = rule.boundary_state() {
        let boundaries = cells_that(&mut circuit, &|state| state == boundary);
        inputs.push(circuit.any_neighbour(boundaries, rule.neighbourhood().mask()));
    }
    let next_state = over_bits(inputs.len(), bits, |index| {
        let (state, surveys) = (index % (1 << bits), index >> bits);
        // With no neighbour but a boundary, a cell has nothing to react to.
        let around = StateSet::from_iter(rule.boundary_state().filter(|_| surveys & 2 != 0));
        (state < states).then(|| rule.next_state(state as u8, surveys & 1 != 0, around))
    });
    let mut outputs = circuit.include(&next_state, &inputs);
    if rule.family() == Family::Super {
        outputs = react(&mut circuit, rule, &planes, &outputs);
    }
    circuit.finished(&outputs)
}

/// A longer search has found this one smaller than the short one does.
pub(super) fn conway() -> Circuit {
    let mut circuit = Circuit::default();
    let rows = circuit.rows();
    let output = circuit.conway(rows);
    circuit.finished(&[output])
}

/// A circuit from the bits of one number to those of another. `None` means that any will do.
fn over_bits(inputs: usize, outputs: usize, function: impl Fn(usize) -> Option<u8>) -> Circuit {
    let mut pool = Pool::new(|input| input);
    pool.favourites = (0..inputs)
        .map(|input| pool.gate(Gate::Input(input)))
        .collect();
    // The carries of adding 1, since dying cells count up, and whether any higher bit is on.
    (0..inputs).reduce(|carry, bit| pool.and(carry, bit));
    (0..outputs).rev().reduce(|any, bit| pool.or(any, bit));
    let where_bit_is = |bit: usize, value: u8| {
        Truth::from_fn(|index| {
            index < 1 << inputs && function(index).is_some_and(|number| number >> bit & 1 == value)
        })
    };
    let goals: Vec<_> = (0..outputs)
        .map(|bit| Goal {
            on: where_bit_is(bit, 1),
            off: where_bit_is(bit, 0),
        })
        .collect();
    pool.synthesise(&goals)
}

/// A circuit for a function of a 3×3 block, indexed as a [`Table`](crate::rule::Table) is.
fn over_neighbours(rule: &Rule, function: impl Fn(usize) -> bool) -> Circuit {
    /// The window's own row is the one above the cell: N.
    const INPUT_BIT: usize = 7;
    let mut pool = Pool::new(|_| INPUT_BIT);
    let rows @ [north, centre, south] = pool.rows();
    let [[nw, ne], [west, east], [_, se]] = rows.map(|row| pool.sides(row));
    let cells = 0..9;
    let (one, twos) = match rule.neighbourhood() {
        Neighbourhood::Moore => {
            let (one, twos) = pool.count(rows);
            (one, twos.to_vec())
        }
        Neighbourhood::Hexagonal => {
            let [[a, first], [b, second]] =
                [[north, south, nw], [west, east, se]].map(|[a, b, c]| pool.add_three(a, b, c));
            let [one, third] = pool.add_two(a, b);
            (one, vec![first, second, third])
        }
        Neighbourhood::VonNeumann => {
            let [a, first] = pool.add_three(north, south, west);
            let [one, second] = pool.add_two(a, east);
            (one, vec![first, second])
        }
        Neighbourhood::RowAbove => {
            let [one, two] = pool.add_three(nw, north, ne);
            (one, vec![two])
        }
    };
    pool.favourites = [centre, one]
        .into_iter()
        .chain(sum(&mut pool, &twos))
        .collect();
    if rule.notation() == Notation::Map {
        pool.favourites = cells.collect();
    }
    let on = Truth::from_fn(function);
    let circuit = pool.synthesise(&[Goal { on, off: !on }]);
    shrink(&circuit, Truth::of_input(INPUT_BIT))
}

/// The bits of the sum of up to four bits.
fn sum(pool: &mut Pool, bits: &[Signal]) -> Vec<Signal> {
    match *bits {
        [a, b, c, d] => {
            let [[first, first_carry], [second, second_carry]] =
                [pool.add_two(a, b), pool.add_two(c, d)];
            let [low, carry] = pool.add_two(first, second);
            // With these, a sum of exactly 1 is one gate away.
            let (any_first, any_second) = (pool.or(a, b), pool.or(c, d));
            let in_one_pair = pool.xor(any_first, any_second);
            pool.and(low, in_one_pair);
            let [middle, high] = pool.add_two(first_carry, second_carry);
            vec![low, pool.or(middle, carry), high]
        }
        [a, b, c] => pool.add_three(a, b, c).to_vec(),
        [a, b] => pool.add_two(a, b).to_vec(),
        _ => bits.to_vec(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn well_known_rules_take_few_gates() {
        /// The input and the two rows below it.
        const ROWS: usize = 3;
        for (rule, most) in [
            ("B3/S23", 22),
            ("B3678/S34678", 31),
            ("B3/S2-i34q", 40),
            ("B37/S2-i34q", 44),
            ("345/2/4", 40),
            ("LifeHistory", 55),
            ("LifeSuper", 360),
        ] {
            let gates = circuit(&rule.parse().unwrap(), 0).gates().len() - ROWS;
            assert!(gates <= most, "{rule} takes {gates} gates");
        }
    }
}
