//! Any rule of range 1, a cell at a time, straight from its definition.
//!
//! It is slow but takes little code. A worker uses it until the faster ways have come with the
//! engines, so that a newcomer need not fetch them.

use std::array;
use std::rc::Rc;

use super::wiring::conway;
use super::{Method, Stepper, Windows, planes};
use crate::{Generation, Grid, Rule};

/// Whether a rule runs at full speed from the start. Only Conway's does.
pub fn is_built_in(rule: &Rule) -> bool {
    rule.with_grid(Grid::default()) == Rule::default()
}

pub(super) fn method(rule: &Rule) -> Method {
    match is_built_in(rule) {
        true => Method::Circuits(array::repeat(Rc::new(conway()))),
        false => Method::Plain,
    }
}

pub(super) struct Plain {
    pub rule: Rule,
    pub rows: usize,
    pub from: Generation,
    pub generations: usize,
}

impl Stepper for Plain {
    #[cold]
    fn step(&self, windows: &mut Windows, count: usize) {
        let size = planes(&self.rule) * self.rows;
        for window in windows.rows()[..count * size].chunks_mut(size) {
            for generation in (self.from..).take(self.generations) {
                self.step_window(window, generation);
            }
        }
    }
}

impl Plain {
    #[cold]
    fn step_window(&self, window: &mut [u32], generation: Generation) {
        let (rule, fills_grid) = (&self.rule, self.rule.fills_grid());
        let table = rule.table(generation);
        let mut cells = vec![[0; 32]; self.rows];
        for (at, bits) in window.iter_mut().enumerate() {
            let (mut bits, row) = (std::mem::take(bits), &mut cells[at % self.rows]);
            while bits != 0 {
                row[bits.trailing_zeros() as usize] |= 1 << (at / self.rows);
                bits &= bits - 1;
            }
        }
        for (y, rows) in cells.windows(3).enumerate() {
            for x in 1..31 {
                let block = array::from_fn(|place| rows[place / 3][x - 1 + place % 3]);
                if block != [0; 9] || fills_grid {
                    let state = u32::from(rule.next_in_block(block, &table));
                    for (plane, rows) in window.chunks_mut(self.rows).enumerate() {
                        rows[y] |= (state >> plane & 1) << x;
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::format::Tables;
    use crate::kernel::{CHOOSE, LATEST, install_fastest};
    use crate::{Board, Point, Rect, next_generation};

    #[test]
    fn it_gives_the_cells_that_the_fastest_way_does() {
        let rules = "Life B36/S23:T41,41 B2-a/S12 B2/S34H B13/S012V W110 B013/S23 B03/S238 345/2/4 \
                     LifeHistory LifeSuper B2/S34HSuper B1/S1VHistory JvN29 WireWorld";
        for spelling in rules.split(' ') {
            let rule = Tables::default().rule(spelling).unwrap();
            let states = (0..).map(|at: u32| (at * at / 7 % 61 % u32::from(rule.states())) as u8);
            let cells = Rect::new(Point::new(-20, -20), 40, 40).points();
            let pattern = cells.zip(states).collect();
            let board = Board {
                pattern,
                rule,
                generation: 0,
            };
            CHOOSE.set(super::method);
            LATEST.take();
            let plain = next_generation(&next_generation(&board));
            install_fastest();
            assert_ne!(plain.pattern, board.pattern);
            assert_eq!(
                plain,
                next_generation(&next_generation(&board)),
                "{spelling}"
            );
        }
    }
}
