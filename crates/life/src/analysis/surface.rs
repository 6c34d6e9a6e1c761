//! A grid as a surface, on which cells are near each other across its joined edges.
//!
//! Copies of the grid tile the plane, joined at its [`Seams`]. To *fold* is to take a place on a
//! copy to its cell on the grid. To *unfold* is to move cells onto whichever copies bring them
//! together.
//!
//! ```text
//!  on a torus     unfolded
//!  ┌──────┐       ┌──────┐
//!  │O    O│      O│O     │
//!  │O    O│      O│O     │
//!  └──────┘       └──────┘
//! ```

use super::cells::{Cells, block};
use crate::pattern::Blend;
use crate::rule::Topology;
use crate::seams::Seams;
use crate::{Grid, Pattern, Point, Rect};

/// The parts of a grid that a rectangle covers, where it may reach across joined edges. This is
/// how to draw the bounds of an object.
///
/// ```
/// use life::analysis::parts_on_grid;
/// use life::{Grid, Point, Rect};
///
/// let across_the_edge = Rect::new(Point::new(9, 0), 2, 2);
/// assert_eq!(
///     parts_on_grid(across_the_edge, Grid::torus(20, 20)?),
///     [Rect::new(Point::new(9, 0), 1, 2), Rect::new(Point::new(-10, 0), 1, 2)],
/// );
/// # Ok::<(), life::rule::GridError>(())
/// ```
pub fn parts_on_grid(area: Rect, grid: Grid) -> Vec<Rect> {
    Surface::of(grid).parts(area)
}

pub(super) struct Surface {
    grid: Grid,
    area: Rect,
    seams: Seams,
}

impl Surface {
    pub fn of(grid: Grid) -> Self {
        let (area, seams) = (grid.area(), Seams::of(grid));
        Self { grid, area, seams }
    }

    pub fn is_joined(&self) -> bool {
        self.grid.topology() != Topology::Plane
    }

    /// Whether no cell of an area has a neighbour beyond an edge.
    fn is_interior(&self, area: Rect) -> bool {
        self.area.encloses(area.grown(1))
    }

    /// The part of a shift that lies along infinite sides, and so never comes back.
    pub fn drift(&self, shift: Point) -> Point {
        Point::new(
            self.grid.width().map_or(shift.x, |_| 0),
            self.grid.height().map_or(shift.y, |_| 0),
        )
    }

    /// The part of a shift that makes no difference to what any pattern does.
    pub fn free_part(&self, shift: Point) -> Point {
        match self.grid.topology() {
            Topology::Torus => shift,
            _ => self.drift(shift),
        }
    }

    /// An area, stretched from edge to edge along the finite sides.
    pub fn band(&self, mut area: Rect) -> Rect {
        if self.grid.width().is_some() {
            (area.left, area.right) = (self.area.left, self.area.right);
        }
        if self.grid.height().is_some() {
            (area.top, area.bottom) = (self.area.top, self.area.bottom);
        }
        area
    }

    /// The cell that a place is a copy of. A place beyond a wall stays where it is.
    pub fn fold(&self, place: Point) -> Point {
        self.seams.fold(place)
    }

    pub fn fold_all(&self, pattern: &Pattern) -> Pattern {
        if pattern.is_within(self.area) {
            return pattern.clone();
        }
        let folded = pattern.cells().map(|(at, state)| (self.fold(at), state));
        folded.collect()
    }

    /// The centres of the 3×3 blocks that a cell is in, each with the cell's bit in that block.
    pub fn blocks_with(&self, cell: Point) -> impl Iterator<Item = (Point, usize)> {
        let is_at_edge = self.is_joined() && !self.is_interior(Rect::new(cell, 1, 1));
        let ghosts = is_at_edge.then(|| Vec::from_iter(self.grid.ghosts_of(cell)));
        let copies = [cell].into_iter().chain(ghosts.into_iter().flatten());
        copies
            .flat_map(|copy| block(Point::ORIGIN).map(move |(offset, bit)| (copy - offset, bit)))
            .filter(|&(centre, _)| self.area.contains(centre))
    }

    pub fn parts(&self, area: Rect) -> Vec<Rect> {
        // With an offset, each lap round the grid comes to other cells.
        if self.grid.is_shifted() && !self.seams.with_next_copies().encloses(area) {
            return vec![self.area];
        }
        Vec::from_iter(self.seams.charts(area).into_iter().map(|it| it.part))
    }

    /// The cells of a pattern that an area covers.
    pub fn cut(&self, pattern: &Pattern, area: Rect) -> Pattern {
        let parts = self.parts(area).into_iter().map(|it| pattern.inside(it));
        let whole = parts.reduce(|whole, part| whole.blend(&part, Blend::Add));
        whole.unwrap_or_default()
    }

    /// The cells, brought together round the first. `guide` holds them all, and may hold further
    /// places that show which way they are linked.
    pub fn unfold(&self, cells: &Pattern, guide: &Pattern) -> Pattern {
        let Some((first, _)) = cells.cells().next().filter(|_| self.is_joined()) else {
            return cells.clone();
        };
        let (mut left, mut unfolded) = (guide.clone(), Pattern::EMPTY);
        let (mut reached, mut margin) = (Rect::new(first, 1, 1), 1);
        while !left.is_empty() {
            let before = reached;
            for chart in self.seams.charts(before.grown(margin)) {
                let (part, laid) = (chart.part, |pattern| chart.unfold(pattern));
                let Some(taken) = left.inside(part).bounds() else {
                    continue;
                };
                reached = reached.union(laid(left.inside(taken)).bounds().unwrap_or(reached));
                let own = cells.inside(taken).blend(&left, Blend::Keep);
                unfolded = unfolded.blend(&laid(own), Blend::Add);
                left = left.outside(taken);
            }
            // The steps grow with the pattern, so that even a vast one takes few of them.
            let least = 1 + reached.width().max(reached.height()) / 16;
            margin = if reached == before {
                margin + 1 + margin / 4
            } else {
                least
            };
        }
        unfolded
    }

    /// The cells as they lie, or unfolded if that makes their bounds smaller.
    pub fn compact(&self, cells: &Cells) -> Cells {
        let bounds = cells.bounds();
        if !self.is_joined() || self.is_far_from_edges(bounds) {
            return cells.clone();
        }
        let pattern = cells.pattern();
        let unfolded = Cells::of(&self.unfold(&pattern, &pattern));
        let half_perimeter = |area: Rect| area.width() + area.height();
        if half_perimeter(unfolded.bounds()) < half_perimeter(bounds) {
            unfolded
        } else {
            cells.clone()
        }
    }

    /// Whether the cells of an area are nearer to each other than to any copy.
    pub fn is_far_from_edges(&self, area: Rect) -> bool {
        self.is_interior(area.grown(area.width().max(area.height())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_agrees_with_the_ghosts_of_every_grid() {
        for width in 1..7 {
            for height in 1..7 {
                let shapes = [
                    format!("T{width},{height}"),
                    format!("T{width}+2,{height}"),
                    format!("T{width},{height}-1"),
                    format!("K{width}*,{height}"),
                    format!("K{width},{height}*+1"),
                    format!("K{width}*+1,{height}"),
                    format!("C{width},{height}"),
                    format!("S{width}"),
                    format!("P{width},{height}"),
                ];
                for grid in shapes.map(|it| it.parse::<Grid>().unwrap()) {
                    let surface = Surface::of(grid);
                    for place in grid.area().grown(1).points() {
                        let expected = grid.wrap(place).unwrap_or(place);
                        assert_eq!(surface.fold(place), expected, "{grid} {place:?}");
                    }
                }
            }
        }
    }
}
