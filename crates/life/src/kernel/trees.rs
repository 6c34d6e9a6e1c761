//! Choosing how to run a rule tree.

use std::rc::Rc;

use super::flat_tree::FlatTree;
use super::{Method, planes, tree_circuit};
use crate::Rule;
use crate::rule::{Neighbourhood, Tree};

pub(super) fn method(rule: &Rule, tree: &Tree) -> Method {
    // Past these sizes a circuit is slower than looking cells up.
    let is_quick = rule.neighbourhood() == Neighbourhood::VonNeumann && rule.states() <= 16;
    let most_gates = if is_quick { 700 } else { 1500 };
    match tree_circuit::circuit(tree, planes(rule), most_gates).map(Rc::new) {
        Some(circuit) if !rule.fills_grid() => Method::Circuits([circuit.clone(), circuit]),
        _ => Method::LookUp(FlatTree::new(tree).into()),
    }
}

/// `None` if the rule is no tree, or one that fills space: a small square does not tell where
/// space is to be left empty.
pub(super) fn for_squares(rule: &Rule, method: &Method) -> Option<Rc<FlatTree>> {
    let tree = rule.tree().filter(|tree| !tree.fills_space())?;
    Some(match method {
        Method::LookUp(flat) => flat.clone(),
        _ => FlatTree::new(tree).into(),
    })
}
