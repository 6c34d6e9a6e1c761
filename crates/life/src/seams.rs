//! What lies beyond a grid's joined edges, at any depth.
//!
//! Beyond each joined edge lies a copy of the grid, moved and perhaps turned or reflected, and
//! such copies tile the plane. A place on a copy is a *ghost* of the cell that it folds to.

use std::collections::VecDeque;

use crate::pattern::{Blend, Orientation};
use crate::rule::{Grid, Topology};
use crate::{Pattern, Point, Rect};

/// A turn or a reflection, and then a shift.
#[derive(Clone, Copy, Default)]
struct Motion {
    turn: Orientation,
    shift: Point,
}

impl Motion {
    fn point(self, place: Point) -> Point {
        self.turn.point(place) + self.shift
    }

    fn rect(self, area: Rect) -> Rect {
        self.turn.rect(area).shifted(self.shift)
    }

    fn inverse(self) -> Self {
        let probe = Point::new(1, 2);
        let back = Orientation::all().find(|it| it.point(self.turn.point(probe)) == probe);
        let turn = back.expect("every turn can be undone");
        let shift = turn.point(-self.shift);
        Self { turn, shift }
    }
}

/// A part of the grid, as one of the copies shows it.
pub(crate) struct Chart {
    pub part: Rect,
    /// The seams that are crossed on the way from the copy to the grid.
    crossed: Vec<Motion>,
}

impl Chart {
    /// The cell that a place on the copy shows.
    pub fn fold(&self, place: Point) -> Point {
        (self.crossed.iter()).fold(place, |place, seam| seam.point(place))
    }

    /// Where the copy shows an area of the grid.
    pub fn unfold_area(&self, area: Rect) -> Rect {
        (self.crossed.iter()).rfold(area, |area, seam| seam.inverse().rect(area))
    }

    /// Cells of the grid, as the copy shows them.
    pub fn unfold(&self, cells: Pattern) -> Pattern {
        let back = self.crossed.iter().map(|seam| seam.inverse());
        back.rfold(cells, |cells, it| cells.oriented(it.turn).shifted(it.shift))
    }
}

pub(crate) struct Seams {
    area: Rect,
    /// What brings a place back from beyond the left, right, top and bottom edges, if they are
    /// joined.
    motions: [Option<Motion>; 4],
}

impl Seams {
    pub fn of(grid: Grid) -> Self {
        let area = grid.area();
        let seam = |ghost: Point, is_sideways: bool| {
            let cell = grid.wrap(ghost)?;
            let turn = match (grid.topology(), is_sideways) {
                (Topology::Torus, _) => Orientation::default(),
                (Topology::Sphere, true) => Orientation::ANTICLOCKWISE,
                (Topology::Sphere, false) => Orientation::CLOCKWISE,
                (_, true) if cell.y != ghost.y => Orientation::FLIP_Y,
                (_, false) if cell.x != ghost.x => Orientation::FLIP_X,
                _ => Orientation::default(),
            };
            let shift = cell - turn.point(ghost);
            Some(Motion { turn, shift })
        };
        let motions = [
            seam(Point::new(area.left - 1, area.top), true),
            seam(Point::new(area.right, area.top), true),
            seam(Point::new(area.left, area.top - 1), false),
            seam(Point::new(area.left, area.bottom), false),
        ];
        Self { area, motions }
    }

    /// The cell that a place is a copy of. A place beyond a wall stays where it is.
    pub fn fold(&self, mut place: Point) -> Point {
        let area = self.area;
        while !area.contains(place) {
            let beyond = [
                (area.left - place.x, area.width()),
                (place.x - area.right + 1, area.width()),
                (area.top - place.y, area.height()),
                (place.y - area.bottom + 1, area.height()),
            ];
            let mut edges = beyond.into_iter().zip(self.motions);
            let Some(((depth, side), Some(seam))) = edges.find(|((depth, _), _)| *depth > 0) else {
                break;
            };
            place = if seam.turn == Orientation::default() {
                let laps = (depth + side - 1) / side;
                place + Point::new(seam.shift.x * laps, seam.shift.y * laps)
            } else {
                seam.point(place)
            };
        }
        place
    }

    /// The grid and the eight copies round it.
    pub fn with_next_copies(&self) -> Rect {
        let (width, height) = (self.area.width(), self.area.height());
        let corner = self.area.top_left() - Point::new(width, height);
        Rect::new(corner, 3 * width, 3 * height)
    }

    /// The parts of the grid that an area covers, nearest first.
    #[cold]
    pub fn charts(&self, area: Rect) -> Vec<Chart> {
        let mut found = Vec::new();
        let nearby = area.intersection(self.with_next_copies());
        let mut waiting = VecDeque::from_iter(nearby.map(|area| (area, Vec::new())));
        while let Some((area, crossed)) = waiting.pop_front() {
            let own = self.area;
            let (left, right) = (own.left, own.right);
            let beyond = [
                (area.left, area.top, left, area.bottom),
                (right, area.top, area.right, area.bottom),
                (left, area.top, right, own.top),
                (left, own.bottom, right, area.bottom),
            ];
            for ((left, top, right, bottom), seam) in beyond.into_iter().zip(self.motions) {
                let strip = Rect::new(Point::new(left, top), right - left, bottom - top);
                if let Some((strip, seam)) = area.intersection(strip).zip(seam) {
                    waiting.push_back((seam.rect(strip), [&crossed[..], &[seam]].concat()));
                }
            }
            found.extend(area.intersection(own).map(|part| Chart { part, crossed }));
        }
        found
    }

    /// The parts of the grid that have ghosts within `depth` of it.
    pub fn ghost_charts(&self, depth: i128) -> Vec<Chart> {
        let mut charts = self.charts(self.area.grown(depth));
        charts.retain(|chart| !chart.crossed.is_empty());
        charts
    }

    /// The cells of the grid, and their ghosts within `depth` of it.
    #[cold]
    pub fn with_ghosts(&self, cells: &Pattern, depth: i128) -> Pattern {
        (self.ghost_charts(depth).iter()).fold(cells.clone(), |all, chart| {
            all.blend(&chart.unfold(cells.inside(chart.part)), Blend::Add)
        })
    }
}
