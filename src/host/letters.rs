//! Words as cells. The browser draws them, so any alphabet will do.

use leptos::prelude::document;
use life::Point;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// In pixels, each of which becomes a cell.
const FONT: &str = "bold 15px system-ui, sans-serif";
const HEIGHT: u32 = 24;
const WIDEST_LETTER: u32 = 24;

pub fn cells_of(words: &str) -> Option<Vec<Point>> {
    let width = WIDEST_LETTER * (words.chars().count() as u32 + 1);
    let context = sheet(width, HEIGHT, FONT)?;
    context.fill_text(words, 4.0, 17.0).ok()?;
    let inked = (0..)
        .zip(opacities(&context, width, HEIGHT)?)
        .filter(|(_, opacity)| *opacity >= 128);
    let cell = |at: u32| Point::new((at % width).into(), (at / width).into());
    Some(inked.map(|(at, _)| cell(at)).collect())
}

/// A clear canvas to write on.
pub(super) fn sheet(width: u32, height: u32, font: &str) -> Option<CanvasRenderingContext2d> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    context.set_font(font);
    Some(context)
}

/// Of each pixel of a sheet, row by row.
pub(super) fn opacities(
    sheet: &CanvasRenderingContext2d,
    width: u32,
    height: u32,
) -> Option<Vec<u8>> {
    let image = sheet.get_image_data(0.0, 0.0, width.into(), height.into());
    let pixels = image.ok()?.data();
    Some(
        pixels
            .as_chunks::<4>()
            .0
            .iter()
            .map(|pixel| pixel[3])
            .collect(),
    )
}
