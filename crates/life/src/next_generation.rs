//! One generation of a board, as a pure function.

mod ranges;

use std::array;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::kernel::{Kernel, Stepper, Windows};
use crate::pattern::{Blend, Leaf, Node, NodeId};
use crate::rule::{Kind, Topology};
use crate::{Board, Grid, Pattern};

/// The board one generation later. The engines are faster ways to apply this many times.
///
/// ```
/// use life::{Board, Pattern, next_generation};
///
/// let blinker = Board { pattern: Pattern::from_picture("... OOO"), ..Board::default() };
/// let next = next_generation(&blinker);
/// assert_eq!(next.pattern, Pattern::from_picture(".O .O .O"));
/// assert_eq!(next.generation, 1);
/// ```
pub fn next_generation(board: &Board) -> Board {
    let pattern = match board.rule.kind() {
        Kind::Block(_) | Kind::Tree(_) => on_the_kernel(board),
        Kind::Range(_) => ranges::next_cells(board),
    };
    Board {
        pattern,
        rule: board.rule.clone(),
        generation: board.generation + 1,
    }
}

/// The next cells, under a rule that the [`Kernel`] runs.
fn on_the_kernel(board: &Board) -> Pattern {
    let grid = board.rule.grid();
    if grid.is_bounded() {
        on_the_plane(&with_ghosts(&board.pattern, grid), board).inside(grid.area())
    } else {
        on_the_plane(&board.pattern, board)
    }
}

/// With the ring of cells round the grid showing what lies across each edge.
fn with_ghosts(pattern: &Pattern, grid: Grid) -> Pattern {
    if grid.topology() == Topology::Plane {
        return pattern.clone();
    }
    let rim = pattern.outside(grid.area().grown(-1));
    let ghosts = rim
        .cells()
        .flat_map(|(cell, state)| grid.ghosts_of(cell).map(move |ghost| (ghost, state)));
    pattern.blend(&ghosts.collect(), Blend::Add)
}

fn on_the_plane(pattern: &Pattern, board: &Board) -> Pattern {
    let fills_grid = board.rule.fills_grid();
    let whole_grid = fills_grid.then(|| board.rule.grid().area());
    let Some(bounds) = whole_grid.or_else(|| pattern.bounds()) else {
        return Pattern::EMPTY;
    };
    let pattern = pattern.grown_to(bounds.grown(1));
    let kernel = Kernel::of(&board.rule);
    let mut leaves = LeafStepper {
        stepper: kernel.stepper(ROWS, board.generation, 1),
        window: Windows::with_rows(ROWS * kernel.planes()),
        planes: kernel.planes(),
    };
    walk(&pattern, Leaf::LEVEL, fills_grid, &mut |block| {
        Node::leaf(leaves.next_leaf(block))
    })
}

/// Gives the future of the middle one of 3×3 nodes.
type NodeStepper<'a> = &'a mut dyn FnMut([&Node; 9]) -> Node;

/// Steps each distinct part of a tree once. Its root must enclose the future, and no cell may look
/// further than the side of a node of the `lowest` level, which is what `step` is given.
fn walk(pattern: &Pattern, lowest: u8, fills_grid: bool, step: NodeStepper) -> Pattern {
    let done = FxHashMap::default();
    let mut walk = Walk {
        lowest,
        step,
        fills_grid,
        done,
    };
    let empty = Node::EMPTY;
    let mut block = [&empty; 9];
    block[4] = pattern.root();
    Pattern::from_tree(
        walk.next(block, pattern.level()),
        pattern.level(),
        pattern.origin(),
    )
}

/// A leaf and a row on either side, in whole vectors.
const ROWS: usize = 20;

struct Walk<'a> {
    lowest: u8,
    step: NodeStepper<'a>,
    /// Whether even empty nodes have a future.
    fills_grid: bool,
    /// By the level as well, since the empty node serves at every level.
    done: FxHashMap<([NodeId; 9], u8), Node>,
}

impl Walk<'_> {
    /// The future of the middle one of 3×3 nodes.
    fn next(&mut self, block: [&Node; 9], level: u8) -> Node {
        if !self.fills_grid && block.iter().all(|node| node.is_empty()) {
            return Node::EMPTY;
        }
        if level == self.lowest {
            return (self.step)(block);
        }
        let part = |x: usize, y: usize| &block[y / 2 * 3 + x / 2].quarters()[y % 2 * 2 + x % 2];
        // In a sparse pattern, most blocks have cells only in their far parts.
        let is_clear = |i: usize| part(1 + i % 4, 1 + i / 4).is_empty();
        if !self.fills_grid && block[4].is_empty() && (0..16).all(is_clear) {
            return Node::EMPTY;
        }
        let key = (block.map(Node::id), level);
        if let Some(known) = self.done.get(&key) {
            return known.clone();
        }
        let node = Node::branch(array::from_fn(|quarter| {
            let around = array::from_fn(|i| part(1 + quarter % 2 + i % 3, 1 + quarter / 2 + i / 3));
            self.next(around, level - 1)
        }));
        self.done.insert(key, node.clone());
        node
    }
}

struct LeafStepper {
    stepper: Rc<dyn Stepper>,
    window: Windows,
    planes: usize,
}

impl LeafStepper {
    fn next_leaf(&mut self, block: [&Node; 9]) -> Leaf {
        let planes = &mut self.window.rows().as_chunks_mut::<ROWS>().0[..self.planes];
        for (plane, rows) in planes.iter_mut().enumerate() {
            let bitmaps = block.map(|leaf| leaf.plane(plane));
            let row = |west: usize, y: usize| {
                let [west, middle, east] = array::from_fn(|i| u32::from(bitmaps[west + i][y]));
                west >> 15 | middle << 1 | east << 17
            };
            rows[0] = row(0, Leaf::SIDE - 1);
            rows[1..=Leaf::SIDE]
                .copy_from_slice(&array::from_fn::<_, { Leaf::SIDE }, _>(|y| row(3, y)));
            rows[Leaf::SIDE + 1] = row(6, 0);
        }
        self.stepper.step(&mut self.window, 1);
        let planes = self.window.rows().as_chunks::<ROWS>().0[..self.planes].iter();
        planes
            .map(|rows| array::from_fn(|y| (rows[y] >> 1) as u16))
            .collect()
    }
}
