//! The board's element, and the layers in it.

use editor::{Event, Input, PointerInput, Raster, Shared, Tool};
use gloo_timers::callback::Timeout;
use leptos::html::Div;
use leptos::prelude::*;

use super::annotations::Annotations;
use super::canvas::coloured_canvas;
use super::cells::Cells;
use super::grid_lines::GridLines;
use super::labels::Labels;
use super::overlays::{Edge, Marks};
use super::palette::{Palette, palette};
use super::pointer::{self, point};
use super::slots;
use crate::host::focus::{self, BOARD};
use crate::host::{covers, screen};
use crate::state::{Board, dispatch, mirror, read, send};

#[component]
pub fn BoardView(
    /// The layer with a rule table's icons.
    icons: AnyView,
) -> impl IntoView {
    let board: Board = expect_context();
    let element = NodeRef::<Div>::new();
    element.on_load(|element| {
        screen::observe_size(element.into(), |viewport| {
            let resize = move || {
                covers::measure()
                    .into_iter()
                    .for_each(|it| dispatch(Event::Covered(it)));
                dispatch(Event::Resized(viewport));
            };
            if read(|editor| editor.viewpoint.is_measured()) {
                resize();
            } else {
                // The first layout and the making of the buttons are too long for one task.
                Timeout::new(0, resize).forget();
            }
        });
    });

    let palette = palette();
    let floating_palette = Memo::new(move |_| palette.read().floating());
    let floating_cells = mirror(|editor| editor.tools.floating.cells.clone());
    let is_floating = mirror(|editor| editor.tools.floating.is_held);
    let is_busy = mirror(|editor| editor.is_busy());
    let cursor = mirror(|editor| editor.tools.cursor.cell());
    let pointer_shape = mirror(|editor| match editor.tools.tool {
        _ if editor.tools.floating.is_held => "carries",
        Tool::Draw | Tool::Erase if editor.viewpoint.camera.scale() == 0 => "draws",
        Tool::Select => "selects",
        Tool::Inspect => "inspects",
        Tool::Label => "labels",
        Tool::Draw | Tool::Erase | Tool::Pan => "pans",
    });
    let view = mirror(|editor| editor.viewpoint.cover().view);
    let size = mirror(|it| {
        it.viewpoint
            .is_measured()
            .then(|| it.viewpoint.camera.cell_size())
    });
    let shows_buttons = Memo::new(move |_| {
        let grid = board.rule.read().grid().area();
        board.camera.get().has_buttons_for(view.get(), grid)
    });

    view! {
        <div
            id=BOARD
            role="application"
            aria-description="Arrows move, Space toggles a cell, Shift with arrows selects, and Enter runs."
            aria-activedescendant=move || cursor.get().filter(|_| shows_buttons.get()).map(slots::id_of)
            aria-label="Board"
            aria-busy=move || is_busy.get().to_string()
            data-cell-size=move || size.get().and_then(|size| js_sys::Number::from(size).to_string_with_radix(10).ok()).map(String::from)
            data-hexagonal=move || board.camera.get().is_hexagonal.then_some("")
            tabindex="0"
            class=move || pointer_shape.get()
            style=("--alive", move || palette.read().of_state(1).to_string())
            style=("--paper", move || palette.read().of_table(0).map(|it| it.to_string()).unwrap_or_default())
            node_ref=element
            on:pointerdown=pointer::press
            on:pointermove=pointer::slide
            on:pointerup=|event| point(PointerInput::Lift(event.pointer_id()))
            on:pointercancel=|event| point(PointerInput::Cancel(event.pointer_id()))
            on:pointerleave=|_| point(PointerInput::Leave)
            // Or Chromium takes a quick stroke for a fling, and the next tap only stops that.
            on:touchmove=|event| event.prevent_default()
            on:contextmenu=|event| event.prevent_default()
            on:focus=|_| {
                send(Input::Focus(true));
                if !focus::is_being_handed() {
                    send(Input::TabIn);
                }
            }
            on:blur=|_| send(Input::Focus(false))
            on:mousedown=pointer::release_focus
            on:click=pointer::click
            on:wheel=pointer::turn_wheel
        >
            <Cells shown=shows_buttons cursor palette />
            {canvas(Signal::derive(move || !shows_buttons.get()), board.cells, palette, "The cells in view")}
            {icons}
            {canvas(is_floating.into(), floating_cells, floating_palette, "The floating cells")}
            <GridLines />
            <Edge />
            <Annotations />
            <Marks />
            <Labels />
        </div>
    }
}

fn canvas(
    when: Signal<bool>,
    cells: ReadSignal<Shared<Raster>>,
    palette: Memo<Palette>,
    label: &'static str,
) -> impl IntoView {
    view! { <Show when=move || when.get()>{coloured_canvas(cells, label, palette)}</Show> }
}
