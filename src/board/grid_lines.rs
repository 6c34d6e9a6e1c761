//! The lines between the cells. They are the same over buttons and over the canvas.

use leptos::prelude::*;
use life::Rect;

use super::layer::{Layer, grid_in_view, number};
use crate::state::{Board, mirror};
use crate::widgets::live;

/// Between smaller cells than this, in CSS pixels, lines would hide what they divide.
pub const SMALLEST_RULED_CELL: f64 = 5.0;

/// Along a side. No screen has room for so many.
const MOST_LINES: i128 = 4096;

#[component]
pub fn GridLines() -> impl IntoView {
    let camera = expect_context::<Board>().camera;
    let wanted = mirror(|editor| editor.settings.grid_lines);
    let area = grid_in_view(0);
    let are_hexagons = Memo::new(move |_| {
        let camera = camera.get();
        (wanted.get() && camera.cell_size() >= SMALLEST_RULED_CELL).then_some(camera.is_hexagonal)
    });
    let lines = move || match are_hexagons.get()? {
        true => Some(honeycomb()),
        false => Some(squares(area)),
    };

    view! { <Layer area>{live(lines)}</Layer> }
}

/// One path, in units of a cell. A tiled background would take most of a frame to paint.
fn squares(area: Memo<Rect>) -> AnyView {
    let camera = expect_context::<Board>().camera;
    // After a leap far out, this can run once more before the lines are taken away.
    let size = Memo::new(move |_| {
        let area = area.get();
        (area.width().min(MOST_LINES), area.height().min(MOST_LINES))
    });
    // In CSS pixels. It is a whole number of the screen's own.
    let hairline = move || {
        let ratio = camera.get().viewport.pixel_ratio;
        (ratio / 2.0).round().max(1.0) / ratio
    };
    // Each line lies just inside the top or the left of its cells.
    let view_box = move || {
        let (columns, rows) = size.get();
        let start = number(-hairline() / 2.0 / camera.get().cell_size());
        format!("{start} {start} {columns} {rows}")
    };
    let path = move || {
        let (columns, rows) = size.get();
        let down = (0..columns).map(|x| format!("M{x} 0v{rows}"));
        String::from_iter(down.chain((0..rows).map(|y| format!("M0 {y}h{columns}"))))
    };

    view! {
        <svg class="grid-lines squares" aria-hidden="true" viewBox=view_box preserveAspectRatio="none">
            <path d=path stroke-width=move || number(hairline()) />
        </svg>
    }
    .into_any()
}

/// Each tile holds one cell's hexagon, and the corners of its neighbours'.
fn honeycomb() -> AnyView {
    let camera = expect_context::<Board>().camera;
    let pitch = move || number(camera.get().pitch());

    view! {
        <svg class="grid-lines" aria-hidden="true">
            <pattern id="honeycomb" patternUnits="userSpaceOnUse" viewBox="0 0 6 6" width=pitch height=pitch>
                <path d=pictures::hexagons::LINES stroke-width="0.3" />
            </pattern>
            <rect width="100%" height="100%" fill="url(#honeycomb)" />
        </svg>
    }
    .into_any()
}
