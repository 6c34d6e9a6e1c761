//! Choosing how to run a rule tree.

use std::rc::Rc;

use super::every_case::EveryCase;
use super::flat_tree::FlatTree;
use super::look_up::{Index, SquareIndex};
use super::{Method, planes, tree_circuit};
use crate::Rule;
use crate::rule::Tree;

pub(super) fn method(rule: &Rule, tree: &Tree) -> Method {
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
    Some(match method {
        Method::LookUp(index) => index.clone(),
        _ => fastest_index(rule, tree),
    })
}
