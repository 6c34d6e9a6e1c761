//! Hexagonal rules, which leave out a cell's north-east and south-west neighbours.
//!
//! If each row is drawn half a cell to the left of the one above, the other six lie evenly round
//! it. So the board is drawn as squares and then slanted, and each square is cut to a hexagon:
//!
//! ```text
//! NW N  .        NW N
//! W  *  E   →   W  *  E
//! .  S  SE       S  SE
//! ```

use std::fmt::Write;

use life::{Point, Rect};

/// In pixels. A narrower cell has no room for the shape, and stays a slanted square.
pub const LEAST_WIDTH: u32 = 4;

/// The grid lines of one cell's square, as an SVG path whose unit is a sixth of a cell.
pub const LINES: &str = "M-1 1 1-1 5 1 7 5 5 7 1 5zM5 1 7-1M1 5-1 7";

/// The distance between rows, where a hexagon is 1 wide.
pub const ROW_HEIGHT: f64 = 0.866_025_403_784_438_6;

/// The hexagon's corners before the slant, in sixths of a cell from its square's top left corner.
/// They go clockwise from the one that it shares with its north and east neighbours.
const CORNERS: [(i128, i128); 6] = [(5, 1), (7, 5), (5, 7), (1, 5), (-1, 1), (1, -1)];

/// Two corners of a cell's square lie in its neighbours' hexagons. For a place in the square, from
/// 0 to 1 across and down, it gives the step to the cell whose hexagon that place is in.
pub fn owner(across: f64, down: f64) -> (i8, i8) {
    let (x, y) = (across - 0.5, down - 0.5);
    match (2.0 * x - y, 2.0 * y - x, x + y > 0.0) {
        (1.0.., _, true) => (1, 0),
        (_, 1.0.., true) => (0, 1),
        (..-1.0, _, false) => (-1, 0),
        (_, ..-1.0, false) => (0, -1),
        _ => (0, 0),
    }
}

/// Adds the outline of an area's hexagons to an SVG path whose unit is a cell.
pub fn outline(area: Rect, path: &mut String) {
    let Rect {
        left,
        top,
        right,
        bottom,
    } = area;
    let mut command = 'M';
    let mut visit = |x, y, corners: [usize; 2]| {
        for (across, down) in corners.map(|corner| CORNERS[corner]) {
            let Point { x, y } = Point::new(6 * x + across, 6 * y + down);
            _ = write!(path, "{command}{}e-3 {}e-3", x * 1000 / 6, y * 1000 / 6);
            command = 'L';
        }
    };
    // Clockwise, with the two corners of each cell that face out of that side.
    (left..right).for_each(|x| visit(x, top, [5, 0]));
    (top..bottom).for_each(|y| visit(right - 1, y, [0, 1]));
    (left..right)
        .rev()
        .for_each(|x| visit(x, bottom - 1, [2, 3]));
    (top..bottom).rev().for_each(|y| visit(left, y, [3, 4]));
    path.push('z');
}
