//! Going through a pattern's cells in reading order. Unlike the other operations, this costs what
//! the pattern holds and not what its tree holds.

use std::iter;

use super::{Leaf, Node, Pattern, leaf::columns};
use crate::Point;

/// Cells of one state, other than 0, side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub start: Point,
    pub length: u64,
    pub state: u8,
}

/// The non-empty nodes of one level that share their top edge, each with its x, from the left.
struct Band<'a> {
    top: i128,
    level: u8,
    nodes: Vec<(i128, &'a Node)>,
}

impl Pattern {
    /// The longest runs, row by row.
    ///
    /// ```
    /// let lengths = life::Pattern::from_picture("OO.O OOO.").runs().map(|run| run.length).collect::<Vec<_>>();
    /// assert_eq!(lengths, [2, 1, 3]);
    /// ```
    pub fn runs(&self) -> impl Iterator<Item = Run> {
        self.leaf_bands()
            .flat_map(|band| (0..Leaf::SIDE).flat_map(move |y| band.runs(y)))
    }

    /// Each cell in any state but 0, with that state, row by row.
    pub fn cells(&self) -> impl Iterator<Item = (Point, u8)> {
        self.runs().flat_map(|run| {
            (0..run.length).map(move |i| (run.start + Point::new(i.into(), 0), run.state))
        })
    }

    /// Each non-empty leaf with its top-left cell, row by row.
    pub fn leaves(&self) -> impl Iterator<Item = (Point, &Leaf)> {
        self.leaf_bands().flat_map(|Band { top, nodes, .. }| {
            nodes
                .into_iter()
                .filter_map(move |(x, node)| Some((Point::new(x, top), node.as_leaf()?)))
        })
    }

    fn leaf_bands(&self) -> impl Iterator<Item = Band<'_>> {
        let mut waiting = vec![Band {
            top: self.origin.y,
            level: self.level,
            nodes: vec![(self.origin.x, &self.root)],
        }];
        iter::from_fn(move || {
            loop {
                let band = waiting.pop()?;
                if band.level == Leaf::LEVEL {
                    return Some(band);
                }
                waiting.extend(
                    [1, 0]
                        .map(|row| band.half(row))
                        .into_iter()
                        .filter(|half| !half.nodes.is_empty()),
                );
            }
        })
    }
}

impl Band<'_> {
    /// The upper (0) or lower (1) half.
    fn half(&self, row: usize) -> Self {
        let level = self.level - 1;
        let quarters = self.nodes.iter().flat_map(|&(x, node)| {
            [
                (x, &node.quarters()[row * 2]),
                (x + (1 << level), &node.quarters()[row * 2 + 1]),
            ]
        });
        let nodes = quarters.filter(|(_, node)| !node.is_empty()).collect();
        Self {
            top: self.top + ((row as i128) << level),
            level,
            nodes,
        }
    }

    /// The runs in row `y` of a band of leaves.
    fn runs(&self, y: usize) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for (left, leaf) in self
            .nodes
            .iter()
            .filter_map(|&(x, node)| Some((x, node.as_leaf()?)))
        {
            let mut occupied = leaf.planes().iter().fold(0, |all, plane| all | plane[y]);
            while occupied != 0 {
                let x = occupied.trailing_zeros() as usize;
                let start = Point::new(left + x as i128, self.top + y as i128);
                let (state, length) = leaf.run(x, y);
                occupied &= !columns(x, length as usize);
                match runs.last_mut() {
                    Some(run)
                        if run.state == state
                            && run.start.x + i128::from(run.length) == start.x =>
                    {
                        run.length += length;
                    }
                    _ => runs.push(Run {
                        start,
                        length,
                        state,
                    }),
                }
            }
        }
        runs
    }
}
