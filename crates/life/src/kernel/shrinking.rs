//! Making a circuit smaller, one gate at a time.
//!
//! In most settings of the inputs, the output is the same whatever a given gate puts out. So that
//! gate can often be made from other signals, and whatever only it needed falls away. Most such
//! changes save nothing, but they wander among circuits of one size until one does.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::circuit::{Circuit, Gate, Signal};
use super::truth::{Goal, Truth, Way};

/// The tries for each gate. Ten times as many would save about one gate in twenty more.
const TRIES: usize = 30;

/// A circuit with the same output as this one, which has only one, and with no more gates. Its one
/// `input` has this truth table.
pub(super) fn shrink(circuit: &Circuit, input: Truth) -> Circuit {
    let mut search = Search::new(circuit, input);
    for _ in 0..TRIES * circuit.gates().len() {
        search.try_a_change();
    }
    let (mut shrunk, mut copies) = (Circuit::default(), vec![0; search.gates.len()]);
    for &signal in &search.order {
        copies[signal] = shrunk.add(search.gates[signal].rewired(|it| copies[it]));
    }
    shrunk.finished(&[copies[search.output]])
}

struct Search {
    /// In no order, and not all of them in use.
    gates: Vec<Gate>,
    truths: Vec<Truth>,
    /// Room for what the gates would put out if one of them were wrong.
    altered: Vec<Truth>,
    /// The shifts and all that they read. These serve other cells too, so they cannot change.
    is_fixed: Vec<bool>,
    output: Signal,
    /// The gates in use, each after those that it reads.
    order: Vec<Signal>,
    is_used: Vec<bool>,
    rng: Xoshiro256PlusPlus,
}

impl Search {
    fn new(circuit: &Circuit, input: Truth) -> Self {
        // A change needs a spare gate before it frees any.
        let gates = [circuit.gates(), &[Gate::Input(0)]].concat();
        let (mut truths, mut is_fixed) = (Vec::new(), vec![false; gates.len()]);
        for (signal, &gate) in circuit.gates().iter().enumerate() {
            truths.push(match gate {
                Gate::Input(_) => input,
                gate => Truth::of_gate(gate, |it| &truths[it]),
            });
            if gate.operands().count() < 2 {
                circuit.mark(signal, &mut is_fixed);
            }
        }
        truths.push(Truth::NEVER);
        let mut search = Self {
            altered: truths.clone(),
            truths,
            is_fixed,
            output: circuit.outputs()[0],
            order: Vec::new(),
            is_used: vec![false; gates.len()],
            gates,
            rng: Xoshiro256PlusPlus::seed_from_u64(0),
        };
        search.sort();
        search
    }

    fn sort(&mut self) {
        self.is_used.fill(false);
        self.order.clear();
        self.visit(self.output);
    }

    fn visit(&mut self, signal: Signal) {
        self.is_used[signal] = true;
        for operand in self.gates[signal].operands() {
            if !self.is_used[operand] {
                self.visit(operand);
            }
        }
        self.order.push(signal);
    }

    /// Picks a gate, and makes it in another way if that takes no more gates.
    fn try_a_change(&mut self) -> Option<()> {
        let signal = *(self.order.choose(&mut self.rng)).filter(|&&it| !self.is_fixed[it])?;
        let (goal, others) = self.goal_of(signal);
        let (old, size) = (self.gates[signal], self.order.len());
        let mut ways = goal.ways(&others, &self.truths);
        ways.retain(|&way| !matches!(way, Way::Gate(it) if reads_the_same(it, old)));
        if let Some(&Way::Signal(twin)) = ways.iter().find(|way| matches!(way, Way::Signal(_))) {
            self.replace(signal, twin);
        } else if let Some(&Way::Gate(gate)) = ways.choose(&mut self.rng) {
            self.gates[signal] = gate;
        } else {
            self.gates[signal] = self.two_gates(old, goal, &others)?;
        }
        self.sort();
        if self.order.len() > size {
            self.gates[signal] = old;
            self.sort();
            return None;
        }
        for &it in self.order.iter().filter(|&&it| !self.is_fixed[it]) {
            self.truths[it] = Truth::of_gate(self.gates[it], |it| &self.truths[it]);
        }
        Some(())
    }

    /// What a signal must be for the output to stay the same, and the signals that do not read it.
    fn goal_of(&mut self, signal: Signal) -> (Goal, Vec<Signal>) {
        let (truths, altered) = (&self.truths, &mut self.altered);
        let (mut is_altered, mut others) =
            (vec![false; truths.len()], Vec::with_capacity(truths.len()));
        (altered[signal], is_altered[signal]) = (!truths[signal], true);
        for &later in &self.order {
            let gate = self.gates[later];
            if gate.operands().any(|it| is_altered[it]) {
                let of = |it: Signal| {
                    if is_altered[it] {
                        &altered[it]
                    } else {
                        &truths[it]
                    }
                };
                (altered[later], is_altered[later]) = (Truth::of_gate(gate, of), true);
            } else if later != signal {
                others.push(later);
            }
        }
        let goal = Goal {
            on: truths[signal],
            off: !truths[signal],
        };
        (
            goal.within(altered[self.output] ^ truths[self.output]),
            others,
        )
    }

    fn replace(&mut self, old: Signal, new: Signal) {
        if self.output == old {
            self.output = new;
        }
        for gate in &mut self.gates {
            *gate = gate.rewired(|signal| if signal == old { new } else { signal });
        }
    }

    /// A gate that meets the goal from a new gate and from a signal two steps behind the `old` one.
    /// This is how `(a & b) & c` becomes `(b & c) & a`.
    fn two_gates(&mut self, old: Gate, goal: Goal, others: &[Signal]) -> Option<Gate> {
        let behind = Vec::from_iter(old.operands().flat_map(|it| self.gates[it].operands()));
        let outer = *behind.choose(&mut self.rng)?;
        let (rest, join) = match goal.settled_by(self.truths[outer]) {
            Some((settled, join)) => (goal.within(!settled), join),
            None => (goal.flipped(self.truths[outer]), Gate::Xor as _),
        };
        let inner = match *rest.ways(others, &self.truths).choose(&mut self.rng)? {
            Way::Signal(signal) => signal,
            Way::Gate(gate) => {
                let spare = self.is_used.iter().position(|is_used| !is_used)?;
                (self.gates[spare], self.is_fixed[spare]) = (gate, false);
                spare
            }
        };
        Some(join(inner, outer))
    }
}

fn reads_the_same(first: Gate, second: Gate) -> bool {
    first.operands().all(|a| second.operands().any(|b| a == b))
}
