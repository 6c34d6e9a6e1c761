//! One generation of a rectangle of cells under a range rule.
//!
//! The *window* is the rectangle and all that lies within range of it. Its rows are taken as one
//! long row, in which a step in any direction is a fixed distance. Running sums are taken along
//! that row in vector lanes, and each cell's sum is read from them at a few [`taps`]. The running
//! sums overflow freely: differences are right all the same, as a lane can hold any one cell's sum.

mod lanes;
mod taps;

use std::cell::Cell;
use std::rc::Rc;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x16, u8x16};

use crate::pattern::{CHUNK, Raster};
use crate::rule::{Condition, RangeRule};
use crate::{Generation, Pattern, Point, Rect, Rule};
use lanes::Lane;
use taps::{ACROSS, DOWN, OVERHANG, Taps};

/// A range rule that is ready to run.
pub struct RangeKernel {
    rule: RangeRule,
    taps: Taps,
    /// The bytes that a sum needs: 1, 2 or 4.
    lane_bytes: usize,
    /// For birth and for survival, the first sum of each interval as the taps give it, and how
    /// many more follow.
    intervals: [Vec<(i32, i32)>; 2],
    /// Whether the stored cells are the complement of the true ones, in even and odd generations.
    is_inverted: [bool; 2],
}

/// The memory that [`RangeKernel::step`] works in.
#[derive(Default)]
pub struct Workspace {
    window: Raster,
    next: Raster,
    running_sums: Vec<u32>,
    distances: Distances,
}

/// Where the taps lie in the running sums, counted from a cell's own place in the result.
#[derive(Default)]
struct Distances {
    /// Pairs of taps with weights of 1 and −1.
    added: Vec<usize>,
    taken: Vec<usize>,
    /// The others, with their weights.
    scaled: Vec<(usize, i32)>,
}

/// The most rows that are worked out together.
const MOST_ROWS: usize = 4;

thread_local! {
    static LATEST: Cell<Option<Rc<RangeKernel>>> = const { Cell::new(None) };
}

impl RangeKernel {
    /// Only for a range rule. Finding the taps of a long range takes milliseconds, so the latest
    /// kernel is kept for the next caller.
    pub fn of(rule: &Rule) -> Rc<Self> {
        let ranged = rule.as_range().expect("only a range rule has sums");
        let latest = LATEST.take().filter(|latest| latest.rule == *ranged);
        let is_inverted = [0, 1].map(|generation| rule.is_background_living(generation));
        let kernel = latest.unwrap_or_else(|| Self::new(ranged, is_inverted).into());
        LATEST.set(Some(kernel.clone()));
        kernel
    }

    #[cold]
    fn new(rule: &RangeRule, is_inverted: [bool; 2]) -> Self {
        let (taps, possible) = (Taps::of(rule), rule.possible_sums());
        let intervals = |condition, surplus: i32| {
            let sums = rule.sums(condition).iter();
            Vec::from_iter(sums.map(|it| (it.start() + surplus, it.end() - it.start())))
        };
        Self {
            lane_bytes: match possible.end() - possible.start() + taps.surplus.max(0) {
                ..=0xff => 1,
                0x100..=0xffff => 2,
                _ => 4,
            },
            intervals: [
                intervals(Condition::Birth, 0),
                intervals(Condition::Survival, taps.surplus),
            ],
            rule: rule.clone(),
            taps,
            is_inverted,
        }
    }

    pub fn range(&self) -> i128 {
        self.rule.range().into()
    }

    /// The squares that the plane is cut into are 2^level cells a side. That is at least twice the
    /// range, so that a window is at most four times its square, whatever the range.
    pub fn level(&self) -> u8 {
        (2 * self.rule.range() as u32)
            .next_power_of_two()
            .ilog2()
            .max(6) as u8
    }

    /// About how much fuel a [`step`](Self::step) of an area takes, with filling its window.
    pub fn cost(&self, area: Rect) -> u64 {
        /// Vectors of 16 bytes that are read and added, in one unit of fuel.
        const THROUGHPUT: u64 = 40;
        let chunks = |area: Rect| (area.width() as u64).div_ceil(16) * area.height() as u64;
        let for_window = 4 + 3 * self.taps.directions.len();
        let for_area = 8 + self.taps.taps.len() + self.intervals.iter().flatten().count();
        let reads =
            chunks(area.grown(self.range())) * for_window as u64 + chunks(area) * for_area as u64;
        8 + reads * self.lane_bytes as u64 / THROUGHPUT
    }

    /// About how much fuel it takes to step every square that a pattern has cells in.
    pub fn cost_of_all(&self, pattern: &Pattern) -> u64 {
        let area = pattern.bounds().unwrap_or_default().grown(self.range());
        let (width, height, side) = (area.width(), area.height(), 1 << self.level());
        let squares = (width / side + 1) as f64 * (height / side + 1) as f64;
        let for_square =
            300 + self.cost(Rect::new(Point::ORIGIN, width.min(side), height.min(side)));
        (squares.min(pattern.size().leaves) * for_square as f64) as u64
    }

    /// Of any area that is stepped: that of two squares.
    pub fn longest_side(&self) -> i128 {
        2 << self.level()
    }

    /// The most that a [`Workspace`] takes.
    pub fn workspace_bytes(&self) -> usize {
        let side = self.longest_side() as usize;
        let window = (side + 2 * self.rule.range() as usize + CHUNK).pow(2);
        window * (1 + self.lane_bytes) + side * side + self.taps.taps.len() * 64
    }

    /// Takes an area from `generation` to the next. `fill` is given the blank window to put the
    /// cells into. The result may be larger than the area.
    pub fn step<'a>(
        &self,
        mut area: Rect,
        generation: Generation,
        space: &'a mut Workspace,
        fill: &mut dyn FnMut(&mut Raster),
    ) -> &'a Raster {
        // A running sum goes a vector at a time, so the row above must lie further back than that.
        area.right = area.right.max(area.left + CHUNK as i128);
        area.bottom += (-area.height()).rem_euclid(MOST_ROWS as i128);
        space.window.clear_to(area.grown(self.range()));
        fill(&mut space.window);
        space.next.move_to(area);
        let parity = (generation % 2) as usize;
        let [now, next] = [parity, parity ^ 1].map(|it| self.is_inverted[it].into());
        // The sums of so many rows fill four of the 128-bit registers.
        dispatch!(Level::new(), simd => match self.lane_bytes {
            1 => self.step_in::<_, u8, MOST_ROWS>(simd, space, now, next),
            2 => self.step_in::<_, u16, 2>(simd, space, now, next),
            _ => self.step_in::<_, u32, 1>(simd, space, now, next),
        });
        &space.next
    }

    /// Works on `ROWS` chunks at a time, one above the other. `dead` and `next_dead` are how a dead
    /// cell is stored in the window and in the result.
    #[inline(always)]
    fn step_in<S: Simd, L: Lane, const ROWS: usize>(
        &self,
        simd: S,
        space: &mut Workspace,
        dead: u8,
        next_dead: u8,
    ) {
        let Workspace {
            window,
            next,
            running_sums,
            distances,
        } = space;
        let stride = window.stride();
        let lead = self.place_taps(stride, distances);
        let length = lead + window.bytes().len();
        let words = length * size_of::<L>() / 4;
        if running_sums.len() < words {
            *running_sums = vec![0; words];
        }
        let sums: &mut [L] = &mut bytemuck::cast_slice_mut(running_sums)[..length];
        self.run_sums(simd, window, dead, sums);

        let (middle, next_stride) = (window.index(next.area().top_left()), next.stride());
        let (height, fades) = (next.area().height() as usize, self.rule.states() > 2);
        let last = (self.rule.states() - 1) as u8;
        let [dead, living, next_dead, next_living, last] =
            [dead, dead ^ 1, next_dead, next_dead ^ 1, last].map(|it| u8x16::splat(simd, it));
        let [birth, survival] = self.intervals.each_ref().map(Vec::as_slice);
        let (states, out) = (&window.bytes()[middle..], next.bytes_mut());
        for y in (0..height).step_by(ROWS) {
            for x in (0..next_stride).step_by(CHUNK) {
                let place = y * stride + x;
                let sums = tapped::<S, L, ROWS>(simd, &sums[place..], stride, distances);
                let is_born = are_among::<S, L, ROWS>(simd, sums, birth);
                let survives = are_among::<S, L, ROWS>(simd, sums, survival);
                let states = column::<S, u8, ROWS>(simd, states, place, stride);
                for row in 0..ROWS {
                    let (state, is_dead) = (states[row], states[row].simd_eq(dead));
                    let lives = is_dead & is_born[row] | state.simd_eq(living) & survives[row];
                    let otherwise = match fades {
                        true => (is_dead | state.simd_eq(last)).select(dead, state + 1),
                        false => next_dead,
                    };
                    let at = (y + row) * next_stride + x;
                    (lives.select(next_living, otherwise)).store_slice(&mut out[at..at + CHUNK]);
                }
            }
        }
    }

    /// Works out the taps' distances in a window with this stride. Taps may lie before the window,
    /// so it gives the number of zeros that the running sums must start with.
    fn place_taps(&self, stride: usize, distances: &mut Distances) -> usize {
        let lead = (OVERHANG as usize * (stride + 1)).next_multiple_of(CHUNK);
        let range = self.rule.range();
        let Distances {
            added,
            taken,
            scaled,
        } = distances;
        added.clear();
        taken.clear();
        scaled.clear();
        for tap in &self.taps.taps {
            let distance = (lead as i32 + (range + tap.y) * stride as i32 + range + tap.x) as usize;
            match tap.weight {
                1 => added.push(distance),
                -1 => taken.push(distance),
                weight => scaled.push((distance, weight)),
            }
        }
        let pairs = added.len().min(taken.len());
        for (list, weight) in [(added, 1), (taken, -1)] {
            scaled.extend(list.drain(pairs..).map(|distance| (distance, weight)));
        }
        lead
    }

    /// Fills `sums` with zeros and then, at its end, with the running sums of the window.
    #[inline(always)]
    fn run_sums<S: Simd, L: Lane>(&self, simd: S, window: &Raster, dead: u8, sums: &mut [L]) {
        let (states, stride) = (window.bytes(), window.stride());
        let lead = sums.len() - states.len();
        sums[..lead].fill(L::default());
        let [zero, one, living] = [0, 1, dead ^ 1].map(|it| u8x16::splat(simd, it));
        let chunks = states.as_chunks::<CHUNK>().0.iter();
        let counts = chunks.map(|it| {
            L::from_bytes(
                u8x16::from_slice(simd, it)
                    .simd_eq(living)
                    .select(one, zero),
            )
        });
        let mut directions = self.taps.directions;
        let mut across = Across::<S, L>::new(simd);
        if self.rule.has_multipliers() {
            for (sum, state) in sums[lead..].iter_mut().zip(states) {
                *sum = L::wrapped(self.rule.multiplier(state ^ dead));
            }
        } else if let [ACROSS, DOWN, rest @ ..] = directions {
            // Most shapes start so, and one pass does for three.
            let chunks = Cell::from_mut(sums.as_chunks_mut::<CHUNK>().0).as_slice_of_cells();
            let with_above = chunks[lead / CHUNK..]
                .iter()
                .zip(&chunks[(lead - stride) / CHUNK..]);
            for ((chunk, above), count) in with_above.zip(counts) {
                let mut sum = [L::default(); CHUNK];
                (across.next(count) + load(simd, &above.get(), 0)).store_slice(&mut sum);
                chunk.set(sum);
            }
            directions = rest;
        } else {
            for (chunk, count) in sums[lead..]
                .as_chunks_mut::<CHUNK>()
                .0
                .iter_mut()
                .zip(counts)
            {
                count.store_slice(chunk);
            }
        }
        for &(x, y) in directions {
            across = Across::new(simd);
            for at in (lead..sums.len()).step_by(CHUNK) {
                let own = load(simd, sums, at);
                let sum = match y {
                    0 => across.next(own),
                    _ => own + load(simd, sums, at - (y * stride as i32 + x) as usize),
                };
                sum.store_slice(&mut sums[at..at + CHUNK]);
            }
        }
    }
}

/// Adds to each lane all those before it, in one chunk after another.
struct Across<S: Simd, L: Lane> {
    before: L::Vector<S>,
}

impl<S: Simd, L: Lane> Across<S, L> {
    #[inline(always)]
    fn new(simd: S) -> Self {
        let before = SimdBase::splat(simd, L::default());
        Self { before }
    }

    /// Within a chunk, it takes four rounds that each look twice as far back.
    #[inline(always)]
    fn next(&mut self, mut own: L::Vector<S>) -> L::Vector<S> {
        own += own.shift_elements_right::<1>(L::default());
        own += own.shift_elements_right::<2>(L::default());
        own += own.shift_elements_right::<4>(L::default());
        own += own.shift_elements_right::<8>(L::default());
        let sum = own + self.before;
        self.before += own[CHUNK - 1];
        sum
    }
}

#[inline(always)]
fn load<S: Simd, L: Lane>(simd: S, lanes: &[L], from: usize) -> L::Vector<S> {
    SimdBase::from_slice(simd, &lanes[from..from + CHUNK])
}

/// Some chunks, one above the other.
type Column<S, L, const ROWS: usize> = [<L as Lane>::Vector<S>; ROWS];

#[inline(always)]
fn column<S: Simd, L: Lane, const ROWS: usize>(
    simd: S,
    lanes: &[L],
    from: usize,
    stride: usize,
) -> Column<S, L, ROWS> {
    // Taken as 16 bits, the stride is known not to overflow, and one check of bounds serves.
    let stride = usize::from(stride as u16);
    let lanes = &lanes[from..][..(ROWS - 1) * stride + CHUNK];
    let mut chunks = [load(simd, lanes, 0); ROWS];
    for (row, chunk) in chunks.iter_mut().enumerate().skip(1) {
        *chunk = load(simd, lanes, row * stride);
    }
    chunks
}

#[inline(always)]
fn tapped<S: Simd, L: Lane, const ROWS: usize>(
    simd: S,
    running: &[L],
    stride: usize,
    distances: &Distances,
) -> Column<S, L, ROWS> {
    let mut sums = [L::Vector::<S>::splat(simd, L::default()); ROWS];
    for (&added, &taken) in distances.added.iter().zip(&distances.taken) {
        let added = column::<S, L, ROWS>(simd, running, added, stride);
        let taken = column::<S, L, ROWS>(simd, running, taken, stride);
        for row in 0..ROWS {
            sums[row] += added[row] - taken[row];
        }
    }
    for &(distance, weight) in &distances.scaled {
        let scaled = column::<S, L, ROWS>(simd, running, distance, stride);
        for row in 0..ROWS {
            sums[row] += scaled[row] * L::wrapped(weight);
        }
    }
    sums
}

/// A sum below an interval's first wraps round to a large number, so one comparison serves.
#[inline(always)]
fn are_among<S: Simd, L: Lane, const ROWS: usize>(
    simd: S,
    sums: Column<S, L, ROWS>,
    intervals: &[(i32, i32)],
) -> [mask8x16<S>; ROWS] {
    let mut are_found = [mask8x16::splat(simd, false); ROWS];
    for &(first, more) in intervals {
        for row in 0..ROWS {
            are_found[row] |= L::narrow((sums[row] - L::wrapped(first)).simd_le(L::wrapped(more)));
        }
    }
    are_found
}
