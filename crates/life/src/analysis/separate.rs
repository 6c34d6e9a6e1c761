//! Parting objects that touch but do not affect each other.
//!
//! Every cell of every phase starts as a piece of its own, and cells that are side by side are
//! joined. Then each 3×3 block is put to the test: if each piece in it were alone, would exactly
//! the same cell come of it? Where not, pieces are joined, until every block passes.

use rustc_hash::FxHashMap;

use super::cells::Cells;
use super::cycle::Cycle;
use super::peel::peel;
use super::surface::Surface;
use super::work::{Budgeted, Work};
use crate::rule::tree::Block;
use crate::rule::{CENTRE, StateSet, Table};
use crate::{Board, Generation, Point, Rule};

/// One cell of one phase.
#[derive(Clone, Copy)]
struct Member {
    number: usize,
    state: u8,
}

/// A 3×3 block in one phase.
struct Site {
    table: Table,
    /// Its cells, each with its bit in an entry of the table.
    inputs: Vec<(Member, usize)>,
    /// What its centre becomes.
    output: Option<Member>,
}

/// The first phase of each independent part of a cycle that starts at the board's generation.
pub(super) fn separate(cycle: &Cycle, board: &Board, work: &mut Work) -> Budgeted<Vec<Cells>> {
    if board.rule.as_range().is_some() {
        return peel(cycle, board, work);
    }
    let count = cycle.phases.iter().map(Cells::len).sum();
    work.spend(100 * count as u64)?;
    let mut pieces = Pieces((0..count).collect());
    let sites = contested_sites(cycle, board, &mut pieces);
    // A failing block with only two pieces leaves no doubt about which to join. So blocks with few
    // pieces go first, which often makes the more crowded ones pass.
    let mut most_pieces = 2;
    while most_pieces <= 9 {
        work.spend(10 * sites.len() as u64)?;
        let mut has_joined = false;
        for site in &sites {
            has_joined |= site.join_pieces(&board.rule, &mut pieces, most_pieces);
            if has_joined && most_pieces > 2 {
                break;
            }
        }
        most_pieces = if has_joined { 2 } else { most_pieces + 1 };
    }
    let mut parts: FxHashMap<usize, Vec<_>> = FxHashMap::default();
    for (number, cell) in cycle.phases[0].iter().enumerate() {
        parts.entry(pieces.root(number)).or_default().push(cell);
    }
    let mut parts = Vec::from_iter(parts.into_values());
    parts.sort_unstable();
    Ok(parts.into_iter().map(Cells::from_iter).collect())
}

/// Joins living cells that are side by side, and a cell to its only possible parent. Gives the
/// sites that still hold several pieces.
fn contested_sites(cycle: &Cycle, board: &Board, pieces: &mut Pieces) -> Vec<Site> {
    let (rule, surface) = (&board.rule, Surface::of(cycle.grid));
    let moved = |at: Point| surface.fold(at + cycle.shift);
    let mut numbers = 0..;
    let phases = Vec::from_iter(cycle.phases.iter().map(|phase| {
        let numbered = phase.iter().zip(&mut numbers);
        Vec::from_iter(numbered.map(|((at, state), number)| (at, Member { number, state })))
    }));
    let mut sites = Vec::new();
    for (time, phase) in phases.iter().enumerate() {
        let next: FxHashMap<Point, Member> = match phases.get(time + 1) {
            Some(next) => next.iter().copied().collect(),
            None => (phases[0].iter().map(|&(at, it)| (moved(at), it))).collect(),
        };
        let mut blocks: FxHashMap<Point, Vec<(Member, usize)>> = FxHashMap::default();
        for &(cell, member) in phase {
            for (centre, bit) in surface.blocks_with(cell) {
                let counts = rule.is_living(member.state) && bit & rule.neighbourhood().mask() != 0;
                if counts || bit == CENTRE {
                    blocks.entry(centre).or_default().push((member, bit));
                }
            }
        }
        let mut blocks = Vec::from_iter(blocks);
        blocks.sort_unstable_by_key(|&(centre, _)| centre);
        for (_, inputs) in &blocks {
            if let Some(&(centre, _)) = inputs.iter().find(|&&(_, bit)| bit == CENTRE) {
                pieces.join_all(centre, inputs.iter().map(|&(member, _)| member));
            }
        }
        let table = rule.table(board.generation + time as Generation);
        for (centre, inputs) in blocks {
            let (first, output) = (inputs[0].0, next.get(&centre).copied());
            if inputs.iter().all(|&(it, _)| pieces.are_one(it, first)) {
                pieces.join_all(first, output);
            } else {
                sites.push(Site {
                    table,
                    inputs,
                    output,
                });
            }
        }
    }
    sites
}

impl Site {
    /// The block with only the cells that have these bits.
    fn states_among(&self, bits: usize) -> Block {
        let mut states = [0; 9];
        for &(member, bit) in self.inputs.iter().filter(|(_, bit)| bit & bits != 0) {
            states[8 - bit.ilog2() as usize] = member.state;
        }
        states
    }

    /// Joins what must be joined here, if it holds at most so many pieces. Says whether it did.
    fn join_pieces(&self, rule: &Rule, pieces: &mut Pieces, most_pieces: usize) -> bool {
        // For each piece: a member of it, the bits of its living cells, and the centre's state if
        // the centre is one of its cells.
        let mut shares: Vec<(Member, usize, u8)> = Vec::new();
        for &(member, bit) in &self.inputs {
            let living = if rule.is_living(member.state) { bit } else { 0 };
            let centre = if bit == CENTRE { member.state } else { 0 };
            match shares.iter_mut().find(|it| pieces.are_one(it.0, member)) {
                Some(share) => *share = (share.0, share.1 | living, share.2 | centre),
                None => shares.push((member, living, centre)),
            }
        }
        if shares.len() > most_pieces {
            return false;
        }
        let alone = shares.iter().map(|&(member, living, centre)| {
            let next_state = match rule.tree() {
                Some(tree) => tree.next_state(self.states_among(living)),
                None => rule.next_state(centre, self.table.get(living), StateSet::EMPTY),
            };
            (member, next_state)
        });
        let parents = Vec::from_iter(alone.filter(|&(_, state)| state != 0));
        match (parents.as_slice(), self.output) {
            ([], None) => false,
            (&[(parent, state)], Some(child)) if state == child.state => {
                pieces.join_all(parent, [child])
            }
            _ => pieces.join_all(shares[0].0, shares.iter().map(|it| it.0).chain(self.output)),
        }
    }
}

/// Disjoint sets of members: each points towards the root of its set.
struct Pieces(Vec<usize>);

impl Pieces {
    fn root(&mut self, mut number: usize) -> usize {
        while self.0[number] != number {
            self.0[number] = self.0[self.0[number]];
            number = self.0[number];
        }
        number
    }

    fn are_one(&mut self, a: Member, b: Member) -> bool {
        self.root(a.number) == self.root(b.number)
    }

    /// Says whether any were apart.
    fn join_all(&mut self, first: Member, others: impl IntoIterator<Item = Member>) -> bool {
        let root = self.root(first.number);
        let mut were_apart = false;
        for other in others {
            let other = self.root(other.number);
            were_apart |= other != root;
            self.0[other] = root;
        }
        were_apart
    }
}
