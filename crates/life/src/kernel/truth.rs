//! Truth tables of up to nine inputs, and goals: tables with some entries left free.

use std::array;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::circuit::{Gate, Signal};

/// A value for each of the 512 settings of nine inputs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Truth([u64; 8]);

impl Truth {
    pub const NEVER: Self = Self([0; 8]);

    pub fn from_fn(is_on: impl Fn(usize) -> bool) -> Self {
        Self(array::from_fn(|word| {
            (0..64)
                .map(|bit| u64::from(is_on(word * 64 + bit)) << bit)
                .sum()
        }))
    }

    /// Of the input that is this bit of the index.
    pub fn of_input(bit: usize) -> Self {
        Self::from_fn(|index| index >> bit & 1 == 1)
    }

    /// What a gate puts out, given the tables `of` its operands. For an input it is never on.
    pub fn of_gate<'a>(gate: Gate, of: impl Fn(Signal) -> &'a Self) -> Self {
        // In a neighbourhood's index, the next column is one bit lower and the next row three.
        match gate {
            Gate::Input(_) => Self::NEVER,
            Gate::And(a, b) => *of(a) & *of(b),
            Gate::Or(a, b) => *of(a) | *of(b),
            Gate::Xor(a, b) => *of(a) ^ *of(b),
            Gate::AndNot(a, b) => *of(a) & !*of(b),
            Gate::West(a) => of(a).moved(1, 0),
            Gate::East(a) => of(a).moved(0, 1),
            Gate::Below(a, rows) => of(a).moved(0, 3 * rows),
        }
    }

    /// The same function of inputs that lie so many bits higher, or lower, in the index.
    #[inline(never)]
    fn moved(&self, up: usize, down: usize) -> Self {
        Self::from_fn(|index| self.get(index >> up << down))
    }

    fn get(&self, index: usize) -> bool {
        self.0[index / 64 % 8] >> (index % 64) & 1 == 1
    }

    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// The digest of `a ^ b` is that of `a` ^ that of `b`.
    fn digest(self) -> u64 {
        (self.0.iter()).fold(0, |all: u64, word| all.rotate_left(11) ^ word)
    }

    pub fn meets(self, other: Self) -> bool {
        (self & other).0.iter().fold(0, |all, word| all | word) != 0
    }
}

macro_rules! bitwise {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Truth {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(array::from_fn(|i| self.0[i].$method(other.0[i])))
            }
        }
    )*};
}

bitwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Truth {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

/// Where a signal must be on, and where off. It is never on where all inputs are off.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub on: Truth,
    pub off: Truth,
}

impl Goal {
    pub fn within(self, part: Truth) -> Self {
        Self {
            on: self.on & part,
            off: self.off & part,
        }
    }

    /// The opposite goal in `part`, and the same elsewhere.
    pub fn flipped(self, part: Truth) -> Self {
        let flips = (self.on | self.off) & part;
        Self {
            on: self.on ^ flips,
            off: self.off ^ flips,
        }
    }

    /// If a signal is right wherever it is on, or wherever it is off: that part of the settings,
    /// and the gate that joins it to a signal for the rest.
    pub fn settled_by(self, truth: Truth) -> Option<(Truth, Join)> {
        if !truth.meets(self.off) {
            Some((truth, Gate::Or))
        } else if !truth.meets(self.on) {
            Some((truth, Gate::AndNot))
        } else {
            (!self.on.meets(!truth)).then_some((!truth, Gate::And))
        }
    }

    /// The ways to meet the goal with one of some signals, or with one gate over two.
    pub fn ways(self, signals: &[Signal], truths: &[Truth]) -> Vec<Way> {
        const SLOT_BITS: u32 = 10;
        let slot =
            |digest: u64| (digest.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOT_BITS)) as usize;
        let Self { on, off } = self;
        let (cared, wanted) = (on | off, on.digest());
        // These are on wherever the goal is, off wherever it is, and off wherever it is on.
        let (mut wide, mut narrow, mut apart) = (Vec::new(), Vec::new(), Vec::new());
        // A signal is filed under its digest, where its partner in an XOR looks for it.
        let mut earlier = [None; 1 << SLOT_BITS];
        let mut ways = Vec::new();
        for &a in signals {
            let truth = truths[a];
            match (on.meets(!truth), off.meets(truth)) {
                (false, false) => ways.push(Way::Signal(a)),
                (false, true) => wide.push(a),
                (true, false) => narrow.push(a),
                (true, true) if !on.meets(truth) => apart.push(a),
                (true, true) => {}
            }
            let digest = (truth & cared).digest();
            if let Some(b) = earlier[slot(digest ^ wanted)].map(|b: u16| usize::from(b))
                && (truth ^ truths[b]) & cared == on
            {
                ways.push(Way::Gate(Gate::Xor(a, b)));
            }
            earlier[slot(digest)].get_or_insert(a as u16);
        }
        for (index, &a) in wide.iter().enumerate() {
            let excess = truths[a] & off;
            for &b in wide[..index].iter().filter(|&&b| !excess.meets(truths[b])) {
                ways.push(Way::Gate(Gate::And(a, b)));
            }
            for &b in apart.iter().filter(|&&b| !excess.meets(!truths[b])) {
                ways.push(Way::Gate(Gate::AndNot(a, b)));
            }
        }
        for (index, &a) in narrow.iter().enumerate() {
            let missing = on & !truths[a];
            for &b in narrow[..index]
                .iter()
                .filter(|&&b| !missing.meets(!truths[b]))
            {
                ways.push(Way::Gate(Gate::Or(a, b)));
            }
        }
        ways
    }
}

pub(super) type Join = fn(Signal, Signal) -> Gate;

/// A way to meet a goal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    Signal(Signal),
    Gate(Gate),
}
