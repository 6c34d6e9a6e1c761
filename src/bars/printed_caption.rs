//! What stands under the board on paper. It is there only while the page is being printed.

use editor::Editor;
use editor::camera::Pixels;
use editor::numbers::grouped;
use leptos::prelude::*;

use crate::board::{number, px};
use crate::state::{mirror, read};
use crate::widgets::live;

/// What the board may take of a sheet of A4 or Letter, upright or on its side, in CSS pixels.
const ROOM: Pixels = Pixels::new(680.0, 600.0);

#[component]
pub fn PrintedCaption() -> AnyView {
    let is_printing = mirror(|editor| editor.is_printing);
    live(move || is_printing.get().then(|| read(caption)))
}

fn caption(editor: &Editor) -> AnyView {
    let (size, frame) = (editor.viewpoint.camera.viewport.size, &editor.board.frame);
    let (width, height) = (px(size.x), px(size.y));
    let zoom = number((ROOM.x / size.x).min(ROOM.y / size.y));
    let style = format!("#board {{ width: {width}; height: {height}; zoom: {zoom} }}");
    let (generation, population) = (grouped(frame.generation), grouped(&frame.population));
    let facts = format!(
        "Generation {generation}, population {population}, rule {}",
        frame.rule
    );
    view! {
        <p class="printed-caption">
            <style media="print">{style}</style>
            <b>{editor.caption().to_owned()}</b>
            {facts}
        </p>
    }
    .into_any()
}
