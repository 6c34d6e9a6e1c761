//! Running circuits without making code at run time, on the widest vectors that the CPU has.
//!
//! Both steppers treat all the windows as one tall column. Rows that look across the seam between
//! two windows are those that a generation spoils anyway.

use std::cell::RefCell;
use std::iter::zip;
use std::marker::PhantomData;
use std::rc::Rc;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::adder::Logic;
use super::circuit::{Circuit, Gate};
use super::wiring::conway;
use super::{Program, Stepper, Windows};

pub(super) fn compile(program: &Program) -> Rc<dyn Stepper> {
    let (program, level) = (program.clone(), Level::new());
    if program.circuits.iter().all(|circuit| **circuit == conway()) {
        Rc::new(Conway { program, level })
    } else {
        Rc::new(Interpreter {
            program,
            level,
            signals: RefCell::default(),
        })
    }
}

/// The gates of B3/S23, compiled with this crate.
struct Conway {
    program: Program,
    level: Level,
}

impl Stepper for Conway {
    fn step(&self, windows: &mut Windows, count: usize) {
        let rows = &mut windows.rows()[..(count * self.program.rows).next_multiple_of(16)];
        dispatch!(self.level, simd => step_conway(simd, rows, self.program.circuits.len()));
    }
}

#[inline(always)]
fn step_conway<S: Simd>(simd: S, rows: &mut [u32], generations: usize) {
    let lanes = S::u32s::LEN;
    for _ in 0..generations {
        let mut lower = S::u32s::splat(simd, 0);
        for chunk in rows.rchunks_exact_mut(lanes) {
            let upper = S::u32s::from_slice(simd, chunk);
            let rows = [upper, upper.slide::<1>(lower), upper.slide::<2>(lower)];
            Vectors::<S>(PhantomData).conway(rows).store_slice(chunk);
            lower = upper;
        }
    }
}

struct Vectors<S>(PhantomData<S>);

impl<S: Simd> Logic for Vectors<S> {
    type Bits = S::u32s;

    #[inline(always)]
    fn and(&mut self, a: S::u32s, b: S::u32s) -> S::u32s {
        a & b
    }

    #[inline(always)]
    fn or(&mut self, a: S::u32s, b: S::u32s) -> S::u32s {
        a | b
    }

    #[inline(always)]
    fn xor(&mut self, a: S::u32s, b: S::u32s) -> S::u32s {
        a ^ b
    }

    #[inline(always)]
    fn and_not(&mut self, a: S::u32s, b: S::u32s) -> S::u32s {
        a & !b
    }

    #[inline(always)]
    fn sides(&mut self, a: S::u32s) -> [S::u32s; 2] {
        [a << 1, a >> 1]
    }
}

/// Any circuit, one gate at a time over all the windows.
struct Interpreter {
    program: Program,
    level: Level,
    /// A column for each gate.
    signals: RefCell<Vec<u32>>,
}

impl Stepper for Interpreter {
    fn step(&self, windows: &mut Windows, count: usize) {
        let rows = &mut windows.rows()[..count * self.program.planes * self.program.rows];
        for circuit in &self.program.circuits {
            dispatch!(self.level, _simd => self.run(circuit, rows));
        }
    }
}

impl Interpreter {
    #[inline(always)]
    fn run(&self, circuit: &Circuit, windows: &mut [u32]) {
        let Program { planes, rows, .. } = self.program;
        let height = (windows.len() / planes).next_multiple_of(32);
        let mut signals = self.signals.borrow_mut();
        let length = signals.len().max(height * circuit.gates().len());
        signals.resize(length, 0);
        for (index, &gate) in circuit.gates().iter().enumerate() {
            let (earlier, rest) = signals.split_at_mut(index * height);
            let out = &mut rest[..height];
            let column = |signal: usize| &earlier[signal * height..][..height];
            match gate {
                Gate::Input(plane) => {
                    for (out, window) in zip(
                        out.chunks_exact_mut(rows),
                        windows.chunks_exact(planes * rows),
                    ) {
                        out.copy_from_slice(&window[plane * rows..][..rows]);
                    }
                }
                Gate::And(a, b) => apply(out, column(a), column(b), |a, b| a & b),
                Gate::Or(a, b) => apply(out, column(a), column(b), |a, b| a | b),
                Gate::Xor(a, b) => apply(out, column(a), column(b), |a, b| a ^ b),
                Gate::AndNot(a, b) => apply(out, column(a), column(b), |a, b| a & !b),
                Gate::West(a) => apply(out, column(a), column(a), |a, _| a << 1),
                Gate::East(a) => apply(out, column(a), column(a), |a, _| a >> 1),
                Gate::Below(a, down) => out[..height - down].copy_from_slice(&column(a)[down..]),
            }
        }
        for (plane, &output) in circuit.outputs().iter().enumerate() {
            for (window, out) in zip(
                windows.chunks_exact_mut(planes * rows),
                signals[output * height..].chunks_exact(rows),
            ) {
                window[plane * rows..][..rows].copy_from_slice(out);
            }
        }
    }
}

/// In blocks of a fixed size, which the compiler turns into whole vectors.
#[inline(always)]
fn apply(out: &mut [u32], a: &[u32], b: &[u32], gate: impl Fn(u32, u32) -> u32) {
    let operands = zip(a.as_chunks::<32>().0, b.as_chunks::<32>().0);
    for (out, (&a, &b)) in zip(out.as_chunks_mut::<32>().0, operands) {
        for i in 0..32 {
            out[i] = gate(a[i], b[i]);
        }
    }
}
