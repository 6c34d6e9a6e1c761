//! Straight-line Boolean programs over whole windows.

use super::adder::Logic;

/// What a gate puts out: the gate's index in its circuit.
pub type Signal = usize;

/// No gate makes something of nothing, as no rule does to the stored cells, so there is no NOT.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gate {
    /// A plane of the window.
    Input(usize),
    And(Signal, Signal),
    Or(Signal, Signal),
    Xor(Signal, Signal),
    /// The first and not the second.
    AndNot(Signal, Signal),
    /// Each cell takes the value to its west: a shift towards the high bits.
    West(Signal),
    East(Signal),
    /// Each row takes the value one or two rows below it.
    Below(Signal, usize),
}

impl Gate {
    pub(super) fn operands(self) -> impl Iterator<Item = Signal> {
        let (operands, count) = match self {
            Self::Input(_) => ([0; 2], 0),
            Self::West(a) | Self::East(a) | Self::Below(a, _) => ([a; 2], 1),
            Self::And(a, b) | Self::Or(a, b) | Self::Xor(a, b) | Self::AndNot(a, b) => ([a, b], 2),
        };
        operands.into_iter().take(count)
    }

    /// The same gate on other signals.
    pub fn rewired(self, mut new: impl FnMut(Signal) -> Signal) -> Self {
        match self {
            Self::Input(_) => self,
            Self::And(a, b) => Self::And(new(a), new(b)),
            Self::Or(a, b) => Self::Or(new(a), new(b)),
            Self::Xor(a, b) => Self::Xor(new(a), new(b)),
            Self::AndNot(a, b) => Self::AndNot(new(a), new(b)),
            Self::West(a) => Self::West(new(a)),
            Self::East(a) => Self::East(new(a)),
            Self::Below(a, rows) => Self::Below(new(a), rows),
        }
    }
}

/// Gates, each of which reads only earlier ones.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Circuit {
    gates: Vec<Gate>,
    outputs: Vec<Signal>,
}

impl Circuit {
    pub fn gates(&self) -> &[Gate] {
        &self.gates
    }

    pub fn outputs(&self) -> &[Signal] {
        &self.outputs
    }

    /// Adds a gate, unless there is one like it.
    pub(super) fn add(&mut self, gate: Gate) -> Signal {
        self.gates
            .iter()
            .position(|&known| known == gate)
            .unwrap_or_else(|| {
                self.gates.push(gate);
                self.gates.len() - 1
            })
    }

    /// Adds a copy of `part` that reads `inputs`, and gives its outputs.
    pub(super) fn include(&mut self, part: &Self, inputs: &[Signal]) -> Vec<Signal> {
        let mut copies = Vec::new();
        for gate in &part.gates {
            copies.push(match *gate {
                Gate::Input(plane) => inputs[plane],
                gate => self.add(gate.rewired(|signal| copies[signal])),
            });
        }
        part.outputs.iter().map(|&signal| copies[signal]).collect()
    }

    /// Where any of the signals is on, if there are any.
    pub(super) fn any(&mut self, signals: impl IntoIterator<Item = Signal>) -> Option<Signal> {
        signals.into_iter().reduce(|a, b| self.or(a, b))
    }

    /// Where a neighbour is among `cells`. The `neighbours` are bits of an index into a
    /// [`Table`](crate::rule::Table).
    pub(super) fn any_neighbour(&mut self, cells: Signal, neighbours: usize) -> Signal {
        let [level, below] = [1, 2].map(|rows| self.add(Gate::Below(cells, rows)));
        // The cell's own row comes last, so that the columns share the gate for the other two.
        let rows = [(cells, 0o700), (below, 0o007), (level, 0o070)];
        let [west, middle, east] = [0o444, 0o222, 0o111].map(|column| {
            let counted = rows
                .iter()
                .filter(|(_, row)| row & column & neighbours != 0);
            self.any(counted.map(|&(signal, _)| signal))
        });
        let west = west.map(|column| self.add(Gate::West(column)));
        let east = east.map(|column| self.add(Gate::East(column)));
        (self.any([west, middle, east].into_iter().flatten())).expect("a cell has neighbours")
    }

    /// Marks `signal` and all that it is made from, and counts the marks that are new.
    pub(super) fn mark(&self, signal: Signal, marks: &mut [bool]) -> usize {
        if std::mem::replace(&mut marks[signal], true) {
            return 0;
        }
        let operands = self.gates[signal].operands();
        operands.fold(1, |count, operand| count + self.mark(operand, marks))
    }

    /// The circuit with these outputs, and only the gates that they need.
    pub(super) fn finished(&self, outputs: &[Signal]) -> Self {
        let mut needed = vec![false; self.gates.len()];
        for &output in outputs {
            self.mark(output, &mut needed);
        }
        let mut renumbered = Vec::new();
        let mut gates = Vec::new();
        for (gate, needed) in self.gates.iter().zip(needed) {
            renumbered.push(gates.len());
            if needed {
                gates.push(gate.rewired(|signal| renumbered[signal]));
            }
        }
        Self {
            gates,
            outputs: outputs.iter().map(|&signal| renumbered[signal]).collect(),
        }
    }
}

/// Anything that gates can be added to.
pub(super) trait Gates {
    fn gate(&mut self, gate: Gate) -> Signal;

    /// The first plane as seen from the rows above, at and below the one being worked out.
    fn rows(&mut self) -> [Signal; 3] {
        let above = self.gate(Gate::Input(0));
        [
            above,
            self.gate(Gate::Below(above, 1)),
            self.gate(Gate::Below(above, 2)),
        ]
    }
}

impl Gates for Circuit {
    fn gate(&mut self, gate: Gate) -> Signal {
        self.add(gate)
    }
}

impl<T: Gates> Logic for T {
    type Bits = Signal;

    fn and(&mut self, a: Signal, b: Signal) -> Signal {
        self.gate(Gate::And(a, b))
    }

    fn or(&mut self, a: Signal, b: Signal) -> Signal {
        self.gate(Gate::Or(a, b))
    }

    fn xor(&mut self, a: Signal, b: Signal) -> Signal {
        self.gate(Gate::Xor(a, b))
    }

    fn and_not(&mut self, a: Signal, b: Signal) -> Signal {
        self.gate(Gate::AndNot(a, b))
    }

    fn sides(&mut self, a: Signal) -> [Signal; 2] {
        [self.gate(Gate::West(a)), self.gate(Gate::East(a))]
    }
}
