//! The cells in view as a picture, when there are too many for buttons.
//!
//! The canvas has one pixel for each sample, and the camera places and stretches it. So after a pan
//! or a zoom the old picture is in the right place until the new one arrives.

use editor::{Raster, Shared};
use leptos::html;
use leptos::prelude::*;
use life::Rect;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::hexagons;
use super::layer::Layer;
use super::palette::Palette;
use crate::state::{Board, mirror};

/// The most pixels along a side of a canvas that has several to a cell.
const MOST_SIDE: u32 = 3000;

/// Fills all the pixels of a canvas that has so many of them to a sample's side.
type Fill = Box<dyn Fn(&Raster, usize, &mut [[u8; 4]])>;

/// How cells become pixels.
pub struct Brush {
    /// The pixels that it would like to have to a sample's side.
    pub detail: u32,
    pub fill: Fill,
}

/// The cells in the palette's colours, as squares or as hexagons.
pub fn coloured_canvas(
    cells: ReadSignal<Shared<Raster>>,
    label: &'static str,
    palette: Memo<Palette>,
) -> AnyView {
    let camera = expect_context::<Board>().camera;
    let detail = Memo::new(move |_| hexagons::detail(camera.get()));
    let brush = move || {
        let palette = palette.get();
        Brush {
            detail: detail.get(),
            fill: Box::new(move |cells, detail, pixels| {
                let colours = palette.of_samples(cells.view.scale, cells.is_shaded);
                if detail > 1 {
                    return hexagons::paint(cells, &colours, detail, pixels);
                }
                for (pixel, sample) in pixels.iter_mut().zip(&cells.samples) {
                    *pixel = colours[usize::from(*sample)];
                }
            }),
        }
    };
    canvas(cells, label, Box::new(brush))
}

/// It is painted again when the cells change, or any signal that `brush` reads.
pub fn canvas(
    cells: ReadSignal<Shared<Raster>>,
    label: &'static str,
    brush: Box<dyn Fn() -> Brush>,
) -> AnyView {
    let canvas = NodeRef::<html::Canvas>::new();
    let painted = RwSignal::new(Rect::default());
    let pixels = StoredValue::new(Vec::new());
    let is_printed = mirror(|editor| editor.is_printing);

    Effect::new(move || {
        cells.track();
        let (brush, Some(canvas)) = (brush(), canvas.get()) else {
            return;
        };
        let repaint = move || {
            let cells = cells.read_untracked();
            // Floating cells have no samples until their first frame comes.
            if !cells.samples.is_empty()
                && paint(&canvas, &cells, &brush, &mut pixels.write_value()).is_ok()
            {
                painted.set(cells.view.area());
            }
        };
        // Painting waits for the screen, so it never holds up the counters or is done twice a
        // frame. But a printer does not wait.
        if is_printed.get() {
            return repaint();
        }
        let request = request_animation_frame_with_handle(repaint);
        on_cleanup(move || request.iter().for_each(AnimationFrameRequestHandle::cancel));
    });

    view! {
        <Layer area=Memo::new(move |_| painted.get())>
            <canvas node_ref=canvas role="img" aria-label=label />
        </Layer>
    }
    .into_any()
}

fn paint(
    canvas: &HtmlCanvasElement,
    cells: &Raster,
    brush: &Brush,
    pixels: &mut Vec<[u8; 4]>,
) -> Result<(), JsValue> {
    // Until the camera's own frame comes, this one may have far more cells than the screen shows.
    let detail = (brush.detail)
        .min(MOST_SIDE / cells.view.columns.max(cells.view.rows))
        .max(1);
    let (width, height) = (cells.view.columns * detail, cells.view.rows * detail);
    pixels.resize((width * height) as usize, [0; 4]);
    (brush.fill)(cells, detail as usize, pixels);

    let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width)?;
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    let context = canvas.get_context("2d")?.ok_or(JsValue::NULL)?;
    context
        .unchecked_into::<CanvasRenderingContext2d>()
        .put_image_data(&image, 0.0, 0.0)
}
