//! Grid lines, zoom and Fit, in a corner of the board.

use leptos::prelude::*;

use super::markup::text;
use super::{ActionButton, Checkbox, buttons};
use crate::actions::{FIT, FOLLOW, ZOOM_IN, ZOOM_OUT};
use crate::state::{Settings, Viewpoint};

#[component]
pub fn ViewControls() -> impl IntoView {
    let camera = expect_context::<Viewpoint>().camera;
    let settings: Settings = expect_context();
    let scale = move || {
        let zoom = camera.get().zoom;
        match zoom.scale() {
            0 => format!("{}:1", zoom.sample_size() as u32),
            scale @ ..=12 => format!("1:{}", 1 << scale),
            scale => format!("1:2^{scale}"),
        }
    };

    view! {
        <div class="bar view-controls" role="group" aria-label="View">
            <Checkbox id="grid-lines" label="Grid lines" checked=settings.grid_lines />
            <ActionButton action=&ZOOM_OUT look="quiet icon-only" />
            <span id="scale" class="scale" title="Pixels : cells">
                {text(scale)}
            </span>
            {buttons(&[&ZOOM_IN, &FOLLOW], "quiet icon-only")}
            <ActionButton action=&FIT look="quiet" />
        </div>
    }
}
