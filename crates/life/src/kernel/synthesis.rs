//! Finding a small circuit for a truth table of up to nine inputs.
//!
//! A pool holds signals with their truth tables. A goal says where a signal must be on and where
//! off, and leaves the rest free. To meet one, the search takes a signal from the pool, or one gate
//! over two; else it peels off a signal that settles part of the goal; else it splits the goal on
//! a signal. Each new gate joins the pool. Choices are seeded, and the best of some tries is kept.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::circuit::{Circuit, Gate, Gates, Signal};
use super::truth::{Goal, Join, Truth, Way};

#[derive(Clone)]
pub(super) struct Pool {
    circuit: Circuit,
    truths: Vec<Truth>,
    /// The signals that the answer needs so far. To use them again is free.
    used: Vec<bool>,
    /// The bit of a truth table's index that each input is.
    input_bit: fn(usize) -> usize,
    /// The signals to split on, if any will do.
    pub favourites: Vec<Signal>,
    rng: Xoshiro256PlusPlus,
    /// Signals looked at so far.
    effort: usize,
}

impl Gates for Pool {
    fn gate(&mut self, gate: Gate) -> Signal {
        let signal = self.circuit.add(gate);
        if signal == self.truths.len() {
            self.truths.push(match gate {
                Gate::Input(input) => Truth::of_input((self.input_bit)(input)),
                gate => Truth::of_gate(gate, |signal| &self.truths[signal]),
            });
            self.used.push(false);
        }
        signal
    }
}

impl Pool {
    /// Tries go on until this many signals have been looked at: a few milliseconds.
    const EFFORT: usize = 50_000;

    /// A small circuit leaves less to gain, so tries end after this much for each pair of its gates.
    const EFFORT_FOR_PAIR: usize = 150;

    pub fn new(input_bit: fn(usize) -> usize) -> Self {
        Self {
            circuit: Circuit::default(),
            truths: Vec::new(),
            used: Vec::new(),
            input_bit,
            favourites: Vec::new(),
            rng: Xoshiro256PlusPlus::seed_from_u64(0),
            effort: 0,
        }
    }

    /// A circuit with an output for each goal. The pool holds every input that they depend on.
    pub fn synthesise(&self, goals: &[Goal]) -> Circuit {
        let mut best: Option<Circuit> = None;
        let mut effort = 0;
        for seed in 0.. {
            let mut pool = Self {
                rng: Xoshiro256PlusPlus::seed_from_u64(seed),
                ..self.clone()
            };
            let outputs: Vec<_> = goals.iter().map(|&goal| pool.meet(goal)).collect();
            let circuit = pool.circuit.finished(&outputs);
            if best
                .as_ref()
                .is_none_or(|best| circuit.gates().len() < best.gates().len())
            {
                best = Some(circuit);
            }
            effort += pool.effort;
            let gates = best.as_ref().map_or(0, |best| best.gates().len());
            let was_forced = pool.rng == Xoshiro256PlusPlus::seed_from_u64(seed);
            if was_forced || effort > Self::EFFORT.min(Self::EFFORT_FOR_PAIR * gates * gates) {
                break;
            }
        }
        best.unwrap_or_default()
    }

    fn meet(&mut self, goal: Goal) -> Signal {
        let signal = self
            .at_once(goal)
            .or_else(|| self.peel(goal))
            .unwrap_or_else(|| self.split(goal));
        self.circuit.mark(signal, &mut self.used);
        signal
    }

    fn signals(&self, test: impl Fn(Truth) -> bool) -> Vec<Signal> {
        (0..self.truths.len())
            .filter(|&signal| test(self.truths[signal]))
            .collect()
    }

    /// The gates that a way would add to the answer, each counted twice. A new gate counts a little
    /// more, as it makes the pool larger.
    fn cost(&self, way: Way) -> usize {
        let mut used = self.used.clone();
        match way {
            Way::Signal(signal) => 2 * self.circuit.mark(signal, &mut used),
            Way::Gate(gate) => {
                let marked = gate.operands().map(|it| self.circuit.mark(it, &mut used));
                2 * marked.sum::<usize>() + 3
            }
        }
    }

    /// The cheapest signal, or gate over two, that meets the goal.
    fn at_once(&mut self, goal: Goal) -> Option<Signal> {
        self.effort += self.truths.len();
        if goal.on == Truth::NEVER {
            return Some(self.gate(Gate::Xor(0, 0)));
        }
        let ways = goal.ways(&self.signals(|_| true), &self.truths);
        Some(match ways.into_iter().min_by_key(|&way| self.cost(way))? {
            Way::Signal(signal) => signal,
            Way::Gate(gate) => self.gate(gate),
        })
    }

    /// Uses a signal that is right wherever it is on, or wherever it is off, if that is a fair
    /// part of the goal.
    fn peel(&mut self, goal: Goal) -> Option<Signal> {
        let mut best: Option<(f32, Signal, Truth, Join)> = None;
        let least_share = self.rng.random_range(0.1..0.5);
        for signal in 0..self.truths.len() {
            let Some((settled, join)) = goal.settled_by(self.truths[signal]) else {
                continue;
            };
            let whole = if settled.meets(goal.on) {
                goal.on
            } else {
                goal.off
            };
            let share = (settled & whole).count() as f32 / whole.count() as f32;
            if share >= least_share {
                let worth = share * self.rng.random_range(0.4..1.0)
                    / (6 + self.cost(Way::Signal(signal))) as f32;
                if best.is_none_or(|(most, ..)| worth > most) {
                    best = Some((worth, signal, settled, join));
                }
            }
        }
        let (_, signal, settled, join) = best?;
        self.circuit.mark(signal, &mut self.used);
        let rest = self.meet(goal.within(!settled));
        Some(self.gate(join(rest, signal)))
    }

    /// Meets the goal where some signal is off, and then mends that where the signal is on.
    fn split(&mut self, goal: Goal) -> Signal {
        let cared = goal.on | goal.off;
        let divides = |truth: Truth| truth.meets(cared) && cared.meets(!truth);
        let mut choices = self.favourites.clone();
        choices.retain(|&signal| divides(self.truths[signal]));
        if choices.is_empty() {
            choices = self.signals(divides);
        }
        // How mixed the two parts are: lowest if each is all on or all off.
        let mixture = |part: Goal| {
            let (on, off) = (part.on.count() as f32, part.off.count() as f32);
            on * off / (on + off)
        };
        let scored = choices.into_iter().map(|signal| {
            let truth = self.truths[signal];
            let score = 1.0 + mixture(goal.within(truth)) + mixture(goal.within(!truth));
            (score * self.rng.random_range(0.7..1.0), signal)
        });
        let (_, signal) = scored
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .expect("some input tells two settings apart");
        self.circuit.mark(signal, &mut self.used);
        let part = self.truths[signal];
        let first = self.meet(goal.within(!part));
        let mending = goal.flipped(self.truths[first]);
        let mend = self.at_once(mending).unwrap_or_else(|| {
            let anywhere = self.meet(mending.within(part));
            self.gate(Gate::And(anywhere, signal))
        });
        self.gate(Gate::Xor(first, mend))
    }
}
