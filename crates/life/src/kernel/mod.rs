//! The one place where a rule meets cells.
//!
//! A *window* is a column of rows of 32 cells, one `u32` a row with the lowest bit on the left, and
//! one such column for each bit of the cells' states. A vector holds several rows, so one gate of a
//! [`Circuit`] serves 128 cells or more. A generation is worked out in place, and costs the window
//! its rim: row `i` becomes the future of row `i + 1`, and the last two rows and the outer columns
//! are left with nonsense. The engines differ only in how they cut the plane into windows.
//!
//! Each rule becomes a circuit, and a [`Compiler`] makes the circuit run. Those in this crate
//! serve native code. A worker must [`install`] its own, which writes WebAssembly. Only a
//! large rule tree has no circuit, and its cells are looked up.
//!
//! Range rules look too far for a circuit, and are run on [`sums`] of a byte for each cell.

mod adder;
#[cfg(target_arch = "x86_64")]
mod avx2;
mod circuit;
mod flat_tree;
mod look_up;
mod plain;
#[cfg(not(target_family = "wasm"))]
mod portable;
mod reactions;
mod shrinking;
mod sums;
mod synthesis;
mod tree_circuit;
mod trees;
mod truth;
mod wiring;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use bytemuck::{Pod, Zeroable};
pub use circuit::{Circuit, Gate, Signal};
pub(crate) use flat_tree::FlatTree;
use look_up::LookUp;
use plain::Plain;
pub use plain::is_built_in;
use rustc_hash::FxHashMap;
pub(crate) use sums::{RangeKernel, Workspace};

use crate::rule::{Kind, Neighbourhood};
use crate::{Generation, Grid, Rule};

/// Work for a [`Compiler`]: take windows through some generations.
#[derive(Clone, Debug)]
pub struct Program {
    /// One for each generation, with an input and an output for each plane.
    pub circuits: Vec<Rc<Circuit>>,
    pub planes: usize,
    /// In each plane of a window; a multiple of 4, and at most 32.
    pub rows: usize,
}

/// A [`Program`] that is ready to run.
pub trait Stepper {
    /// Runs the first `count` windows. Any others are left with nonsense.
    fn step(&self, windows: &mut Windows, count: usize);
}

pub type Compiler = fn(&Program) -> Rc<dyn Stepper>;

/// Room for some windows, one after the other, each with its planes one after the other.
pub struct Windows(Vec<CacheLine>);

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct CacheLine([u32; 16]);

impl Windows {
    /// A stepper may read this many rows past the last window.
    const OVERHANG: usize = 2;

    /// With room for at least this many rows, and for a whole number of the widest vectors.
    pub fn with_rows(rows: usize) -> Self {
        Self(vec![
            CacheLine::zeroed();
            (rows + Self::OVERHANG).div_ceil(16)
        ])
    }

    #[inline]
    pub fn rows(&mut self) -> &mut [u32] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}

/// A rule's circuits, and the steppers made from them so far.
pub struct Kernel {
    rule: Rule,
    method: Method,
    /// By rows, parity and generations.
    steppers: RefCell<FxHashMap<[usize; 3], Rc<dyn Stepper>>>,
}

#[cfg(not(target_family = "wasm"))]
const BUILT_IN: Compiler = |program| {
    #[cfg(target_arch = "x86_64")]
    if !portable::is_conway(program)
        && let Some(compiled) = avx2::compile(program)
    {
        return compiled;
    }
    portable::compile(program)
};
#[cfg(target_family = "wasm")]
const BUILT_IN: Compiler = |_| panic!("no compiler is installed");

thread_local! {
    static COMPILER: Cell<Compiler> = const { Cell::new(BUILT_IN) };
    static CHOOSE: Cell<fn(&Rule) -> Method> = const {
        Cell::new(if cfg!(target_family = "wasm") { plain::method } else { Method::fastest })
    };
    static LATEST: Cell<Option<Rc<Kernel>>> = const { Cell::new(None) };
}

/// Chooses how this thread runs circuits. It changes the speed and no result.
pub fn install(compiler: Compiler) {
    COMPILER.set(compiler);
    LATEST.take();
}

/// Gives this thread the fastest way to run each rule, in place of the [`plain`] one. Native code
/// has that from the start.
pub fn install_fastest() {
    CHOOSE.set(Method::fastest);
    LATEST.set(LATEST.take().filter(|latest| is_built_in(&latest.rule)));
}

impl Kernel {
    /// Whether a rule has a kernel. [`of`](Self::of) is only for one that has.
    pub fn runs(rule: &Rule) -> bool {
        matches!(rule.kind(), Kind::Block(_) | Kind::Tree(_))
    }

    /// Finding a circuit takes milliseconds, so the latest kernel is kept for the next caller.
    pub fn of(rule: &Rule) -> Rc<Self> {
        let rule = if rule.fills_grid() {
            rule.clone()
        } else {
            rule.with_grid(Grid::default())
        };
        let kernel = LATEST
            .take()
            .filter(|latest| latest.rule == rule)
            .unwrap_or_else(|| {
                Rc::new(Self {
                    method: CHOOSE.get()(&rule),
                    rule,
                    steppers: RefCell::default(),
                })
            });
        LATEST.set(Some(kernel.clone()));
        kernel
    }

    /// A way to run squares far smaller than a window, which only rule trees have.
    pub(crate) fn flat_tree(&self) -> Option<Rc<FlatTree>> {
        trees::for_squares(&self.rule, &self.method)
    }

    /// Whether it has no circuit. A cell then costs a hundred times what it does under Life.
    pub fn looks_cells_up(&self) -> bool {
        matches!(self.method, Method::LookUp(_))
    }

    /// The number of bits in a cell's state.
    pub fn planes(&self) -> usize {
        planes(&self.rule)
    }

    /// About how much fuel so many generations of so many rows take. It follows from the rule and
    /// not from a clock, so that whatever is decided by it is the same in every run.
    pub fn cost(&self, rows: usize, generations: usize) -> usize {
        /// Rows times gates, in one unit of fuel.
        const THROUGHPUT: usize = 2400;
        let gates = match &self.method {
            Method::Circuits([even, _]) => even.gates().len() * generations,
            // After the first generation, only about a quarter of the cells are looked up.
            Method::LookUp(tree) => tree.gates() * (3 + generations) / 4,
            Method::Plain => 100_000 * generations,
        };
        (rows * gates).div_ceil(THROUGHPUT)
    }

    /// Takes windows of so many rows from generation `from` through `generations` more.
    pub fn stepper(&self, rows: usize, from: Generation, generations: usize) -> Rc<dyn Stepper> {
        let parity = if self.rule.flashes() {
            (from % 2) as usize
        } else {
            0
        };
        let compile = || -> Rc<dyn Stepper> {
            let circuits = match &self.method {
                Method::Circuits(circuits) => circuits,
                Method::Plain => {
                    return Rc::new(Plain {
                        rule: self.rule.clone(),
                        rows,
                        from,
                        generations,
                    });
                }
                Method::LookUp(tree) => {
                    return Rc::new(LookUp {
                        tree: tree.clone(),
                        has_corners: self.rule.neighbourhood() != Neighbourhood::VonNeumann,
                        fills_grid: self.rule.fills_grid(),
                        planes: self.planes(),
                        rows,
                        generations,
                    });
                }
            };
            let circuits = circuits
                .iter()
                .cycle()
                .skip(parity)
                .take(generations)
                .cloned()
                .collect();
            COMPILER.get()(&Program {
                circuits,
                planes: self.planes(),
                rows,
            })
        };
        self.steppers
            .borrow_mut()
            .entry([rows, parity, generations])
            .or_insert_with(compile)
            .clone()
    }
}

fn planes(rule: &Rule) -> usize {
    rule.states().next_power_of_two().ilog2() as usize
}

enum Method {
    /// For even and for odd generations.
    Circuits([Rc<Circuit>; 2]),
    LookUp(Rc<FlatTree>),
    Plain,
}

impl Method {
    fn fastest(rule: &Rule) -> Self {
        if let Some(tree) = rule.tree() {
            return trees::method(rule, tree);
        }
        let even = Rc::new(wiring::circuit(rule, 0));
        let odd = if rule.flashes() {
            Rc::new(wiring::circuit(rule, 1))
        } else {
            even.clone()
        };
        Self::Circuits([even, odd])
    }
}
