//! A rule table's icons, as a layer over the cells. It comes with the panels, and not before.

use editor::{Raster, Shared};
use leptos::prelude::*;
use life::format::Icons;

use super::canvas::{Brush, canvas};
use crate::state::Board;
use crate::widgets::live;

/// No icon has more pixels along a side.
const MOST_DETAIL: u32 = 32;

pub fn icon_layer() -> AnyView {
    let Board {
        cells,
        rule,
        camera,
        ..
    } = expect_context();
    let icons = Memo::new(move |_| Icons::of(rule.read().tree()?).map(Shared::new));
    let detail = Memo::new(move |_| {
        let camera = camera.get();
        ((camera.cell_size() * camera.viewport.pixel_ratio).round() as u32).min(MOST_DETAIL)
    });
    live(move || {
        let icons = icons.get()?;
        let brush = move || brush(icons.clone(), detail.get());
        Some(canvas(cells, "The cells' icons", Box::new(brush)))
    })
}

fn brush(icons: Shared<Icons>, detail: u32) -> Brush {
    Brush {
        detail,
        fill: Box::new(move |cells, detail, pixels| {
            pixels.fill([0; 4]);
            // Until the camera's own frame comes, a sample may be many cells.
            if cells.view.scale == 0 {
                paint(cells, &icons, detail, pixels);
            }
        }),
    }
}

/// Draws each cell that is not empty, with `side` pixels to its side.
fn paint(cells: &Raster, icons: &Icons, side: usize, pixels: &mut [[u8; 4]]) {
    let columns = cells.view.columns as usize;
    let mut tiles = [const { None }; 256];
    for (at, &state) in cells.samples.iter().enumerate().filter(|it| *it.1 > 0) {
        let tile = tiles[usize::from(state)].get_or_insert_with(|| {
            let opaque = |[red, green, blue]: [u8; 3]| [red, green, blue, 255];
            Vec::from_iter(icons.pixels(state, side).into_iter().map(opaque))
        });
        let corner = (at / columns * columns * side + at % columns) * side;
        for (y, row) in tile.chunks(side).enumerate() {
            pixels[corner + y * columns * side..][..side].copy_from_slice(row);
        }
    }
}
