//! Drawing cells as [hexagons](pictures::hexagons), before their layer is slanted.

use editor::Raster;
use editor::camera::Camera;
use pictures::hexagons::{LEAST_WIDTH, owner};

/// How many of the canvas's pixels go to a cell's side.
pub fn detail(camera: Camera) -> u32 {
    match camera.cell_size() as u32 {
        size @ LEAST_WIDTH.. if camera.is_hexagonal => size.min(16),
        _ => 1,
    }
}

/// Fills the pixels of a canvas that has `detail` of them to a cell's side.
pub fn paint(cells: &Raster, colours: &[[u8; 4]; 256], detail: usize, pixels: &mut [[u8; 4]]) {
    let (columns, share) = (cells.view.columns as usize, |at| {
        (at as f64 + 0.5) / detail as f64
    });
    // For each pixel of a cell's square, how far along the samples its hexagon is from that cell.
    let steps = Vec::from_iter((0..detail * detail).map(|at| {
        let (right, down) = owner(share(at % detail), share(at / detail));
        isize::from(right) + isize::from(down) * columns as isize
    }));
    for (y, row) in pixels.chunks_exact_mut(columns * detail).enumerate() {
        let (first, steps) = (
            y / detail * columns,
            &steps[y % detail * detail..][..detail],
        );
        for (cell, pixels) in (first..).zip(row.chunks_exact_mut(detail)) {
            for (pixel, step) in pixels.iter_mut().zip(steps) {
                let sample = cells.samples.get(cell.wrapping_add_signed(*step));
                *pixel = colours[usize::from(*sample.unwrap_or(&0))];
            }
        }
    }
}
