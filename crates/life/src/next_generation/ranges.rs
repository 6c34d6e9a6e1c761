//! One generation under a range rule, a square of the pattern's tree at a time.

use super::walk;
use crate::kernel::{RangeKernel, Workspace};
use crate::pattern::{Builder, Leaf, Node, Raster};
use crate::seams::Seams;
use crate::{Board, Pattern, Point, Rect};

pub(super) fn next_cells(board: &Board) -> Pattern {
    let (kernel, grid) = (RangeKernel::of(&board.rule), board.rule.grid());
    let (range, level) = (kernel.range(), kernel.level());
    let pattern = Seams::of(grid).with_ghosts(&board.pattern, range);
    let Some(bounds) = pattern.bounds() else {
        return Pattern::EMPTY;
    };
    let square = Rect::new(Point::ORIGIN, 1 << level, 1 << level);
    let future = (bounds.grown(range)).union(square.shifted(pattern.origin()));
    let (mut space, mut leaf_cells) = (Workspace::default(), Raster::default());
    let mut step = |block: [&Node; 9]| {
        let near = joined(block, level).inside(square.grown(range));
        let reached = near
            .bounds()
            .map(|bounds| whole_leaves(bounds.grown(range)));
        let Some(area) = reached.and_then(|it| it.intersection(square)) else {
            return Node::EMPTY;
        };
        let mut fill = |window: &mut Raster| {
            for (corner, leaf) in near.leaves() {
                leaf_cells.set_to_leaf(corner, leaf);
                window.copy(&leaf_cells);
            }
        };
        let mut builder = Builder::default();
        (kernel.step(area, board.generation, &mut space, &mut fill)).add_to(&mut builder);
        builder.build().node_at(Point::ORIGIN, level)
    };
    let next = walk(&pattern.grown_to(future), level, false, &mut step);
    match grid.is_bounded() {
        true => next.inside(grid.area()),
        false => next,
    }
}

/// The cells of 3×3 nodes, with the middle one's top-left cell at the origin.
fn joined(block: [&Node; 9], level: u8) -> Pattern {
    let node = |x: usize, y: usize| match x.max(y) {
        ..3 => block[3 * y + x].clone(),
        _ => Node::EMPTY,
    };
    let corners = [(0, 0), (1, 0), (0, 1), (1, 1)];
    let quarter =
        |(x, y): (usize, usize)| Node::branch(corners.map(|(i, j)| node(2 * x + i, 2 * y + j)));
    let origin = Point::new(-1 << level, -1 << level);
    Pattern::from_tree(Node::branch(corners.map(quarter)), level + 2, origin)
}

/// The area, grown to the edges of the leaves that it touches.
fn whole_leaves(area: Rect) -> Rect {
    let edge = |place: i128| place >> Leaf::LEVEL << Leaf::LEVEL;
    Rect {
        left: edge(area.left),
        top: edge(area.top),
        right: -edge(-area.right),
        bottom: -edge(-area.bottom),
    }
}
