//! Making a pattern from cells that come in any order.

use rustc_hash::FxHashMap;

use super::{Leaf, Node, Pattern, leaf::columns};
use crate::{Point, Rect};

const SIDE: i128 = Leaf::SIDE as i128;

/// Collects cells in leaves, and joins those into a tree at the end.
///
/// ```
/// use life::{Pattern, Point, pattern::Builder};
///
/// let mut builder = Builder::default();
/// builder.set_run(Point::ORIGIN, 3, 1);
/// assert_eq!(builder.build(), Pattern::from_picture("OOO"));
/// ```
#[derive(Default)]
pub struct Builder {
    /// Each with its position, counted in leaves.
    leaves: Vec<(Point, Leaf)>,
    indices: FxHashMap<Point, usize>,
    latest: usize,
}

impl Builder {
    /// Gives `state` to `length` cells, from `start` to the right.
    #[inline]
    pub fn set_run(&mut self, mut start: Point, mut length: u64, state: u8) {
        while length > 0 {
            let (x, y) = within_leaf(start);
            let count = length.min((Leaf::SIDE - x) as u64);
            self.leaf_of(start)
                .set(y, columns(x, count as usize), state);
            start.x += i128::from(count);
            length -= count;
        }
    }

    /// Sets bit `plane` of the state in the cells that `rows` marks, lowest bit on the left.
    pub fn add_rows(&mut self, top_left: Point, plane: usize, mut rows: &[u32]) {
        let (x, mut y) = within_leaf(top_left);
        let mut corner = top_left;
        while !rows.is_empty() {
            let band;
            (band, rows) = rows.split_at(rows.len().min(Leaf::SIDE - y));
            let occupied = band.iter().fold(0, |all, row| all | row);
            for column in 0..3 {
                let part = |row: u32| (u64::from(row) << x >> (column * Leaf::SIDE)) as u16;
                if part(occupied) != 0 {
                    let leaf = self.leaf_of(corner + Point::new(column as i128 * SIDE, 0));
                    for (cells, &row) in leaf.plane_mut(plane)[y..].iter_mut().zip(band) {
                        *cells |= part(row);
                    }
                }
            }
            corner.y += SIDE;
            y = 0;
        }
    }

    /// The number of 16×16 squares touched so far, which is what memory grows with.
    pub fn leaf_count(&self) -> usize {
        self.leaves.len()
    }

    /// The leaf that holds `cell`. Leaves lie at multiples of 16.
    #[inline]
    pub fn leaf_of(&mut self, cell: Point) -> &mut Leaf {
        let place = Point::new(cell.x >> Leaf::LEVEL, cell.y >> Leaf::LEVEL);
        if self
            .leaves
            .get(self.latest)
            .is_none_or(|(latest, _)| *latest != place)
        {
            self.latest = *self.indices.entry(place).or_insert_with(|| {
                self.leaves.push((place, Leaf::default()));
                self.leaves.len() - 1
            });
        }
        &mut self.leaves[self.latest].1
    }

    pub fn build(self) -> Pattern {
        let Self {
            leaves, indices, ..
        } = self;
        drop(indices);
        let places = leaves.iter().map(|&(place, _)| Rect::new(place, 1, 1));
        let Some(extent) = places.reduce(Rect::union) else {
            return Pattern::EMPTY;
        };
        // Quarters at least as large as the extent cover it from a multiple of their side.
        let half = (extent.width().max(extent.height()) as u128).next_power_of_two() as i128;
        let corner = Point::new(extent.left & -half, extent.top & -half);
        let mut nodes: Vec<_> = leaves
            .into_iter()
            .map(|(place, leaf)| (place - corner, Node::leaf(leaf)))
            .collect();
        let height = half.ilog2() as u8 + 1;
        let origin = Point::new(corner.x * SIDE, corner.y * SIDE);
        Pattern::from_tree(join(&mut nodes, height), Leaf::LEVEL + height, origin)
    }
}

fn within_leaf(cell: Point) -> (usize, usize) {
    (cell.x as usize % Leaf::SIDE, cell.y as usize % Leaf::SIDE)
}

/// The node `height` levels above the leaves, whose places differ in their lowest `height` bits.
fn join(leaves: &mut [(Point, Node)], height: u8) -> Node {
    match leaves {
        [] => Node::EMPTY,
        [(_, leaf)] if height == 0 => leaf.clone(),
        _ => {
            let half = 1 << (height - 1);
            let (north, south) = partition(leaves, |place| place.y & half == 0);
            let (nw, ne) = partition(north, |place| place.x & half == 0);
            let (sw, se) = partition(south, |place| place.x & half == 0);
            Node::branch([nw, ne, sw, se].map(|quarter| join(quarter, height - 1)))
        }
    }
}

type Leaves<'a> = &'a mut [(Point, Node)];

fn partition(leaves: Leaves<'_>, is_first: impl Fn(Point) -> bool) -> (Leaves<'_>, Leaves<'_>) {
    let mut count = 0;
    for i in 0..leaves.len() {
        if is_first(leaves[i].0) {
            leaves.swap(count, i);
            count += 1;
        }
    }
    leaves.split_at_mut(count)
}

/// From cells and their states. If a cell comes twice, its last state counts.
impl FromIterator<(Point, u8)> for Pattern {
    fn from_iter<I: IntoIterator<Item = (Point, u8)>>(cells: I) -> Self {
        let mut builder = Builder::default();
        for (cell, state) in cells {
            builder.set_run(cell, 1, state);
        }
        builder.build()
    }
}
