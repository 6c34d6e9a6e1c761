//! Choosing how to run a rule tree.
//!
//! Any tree can be walked as it is, which takes little code. The faster ways come with the engines,
//! so that a worker need not fetch them before its first generation.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use super::every_case::EveryCase;
use super::flat_tree::FlatTree;
use super::look_up::{Cells, Index, SIDE, SquareIndex, one_by_one};
use super::{LATEST, Method, planes, tree_circuit};
use crate::Rule;
use crate::rule::Tree;

type Choose = fn(&Rule, &Arc<Tree>) -> Method;

thread_local! {
    static CHOOSE: Cell<Choose> =
        const { Cell::new(if cfg!(target_family = "wasm") { as_it_is } else { fastest }) };
}

/// Gives this thread the faster ways. Native code has them from the start.
pub fn install_fast_trees() {
    CHOOSE.set(fastest);
    if let Some(latest) = LATEST.take() {
        LATEST.set(latest.rule.tree().is_none().then_some(latest));
    }
}

pub(super) fn method(rule: &Rule, tree: &Arc<Tree>) -> Method {
    CHOOSE.get()(rule, tree)
}

fn as_it_is(_: &Rule, tree: &Arc<Tree>) -> Method {
    Method::LookUp(Rc::new(tree.clone()))
}

fn fastest(rule: &Rule, tree: &Arc<Tree>) -> Method {
    // Past these sizes a circuit is slower than looking cells up.
    let most_gates = if EveryCase::holds(rule) { 700 } else { 1500 };
    match tree_circuit::circuit(tree, planes(rule), most_gates).map(Rc::new) {
        Some(circuit) if !rule.fills_grid() => Method::Circuits([circuit.clone(), circuit]),
        _ => Method::LookUp(fastest_index(rule, tree)),
    }
}

fn fastest_index(rule: &Rule, tree: &Tree) -> Rc<dyn Index> {
    if EveryCase::holds(rule) {
        Rc::new(EveryCase::new(tree, rule.fills_grid()))
    } else {
        Rc::new(FlatTree::new(tree))
    }
}

/// `None` if the rule is no tree, or one that fills space: a small square does not tell where
/// space is to be left empty.
pub(super) fn square_index(rule: &Rule, method: &Method) -> Option<Rc<dyn SquareIndex>> {
    let tree = rule.tree().filter(|tree| !tree.fills_space())?;
    match method {
        Method::LookUp(index) => index.clone().for_squares(),
        Method::Circuits(_) => fastest_index(rule, tree).for_squares(),
    }
}

impl Index for Arc<Tree> {
    fn gates(&self) -> usize {
        20_000
    }

    fn next_row(&self, cells: &Cells, y: usize, due: u32, row: &mut [u8; SIDE]) -> u32 {
        one_by_one(y, due, row, |corner| {
            let state = |place: usize| cells[(corner + place / 3 * SIDE + place % 3) % cells.len()];
            self.next_state(std::array::from_fn(state))
        })
    }

    fn for_squares(self: Rc<Self>) -> Option<Rc<dyn SquareIndex>> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::format::Tables;
    use crate::{Board, Point, Rect, next_generation};

    #[test]
    fn a_tree_that_is_walked_as_it_is_gives_the_cells_that_its_circuit_does() {
        let cells = Rect::new(Point::ORIGIN, 40, 40).points();
        let board = Board {
            pattern: cells
                .zip((0..).map(|at: u32| (at * at / 7 % 29) as u8))
                .collect(),
            rule: Tables::default().rule("JvN29").unwrap(),
            generation: 0,
        };
        CHOOSE.set(as_it_is);
        let walked = next_generation(&board);
        install_fast_trees();
        assert_ne!(walked.pattern, board.pattern);
        assert_eq!(walked, next_generation(&board));
    }
}
