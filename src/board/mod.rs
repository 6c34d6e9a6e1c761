//! The board: buttons when near and a canvas when far, under one camera and one pointer handler.

mod canvas;
mod cells;
mod gesture;
mod layer;
mod overlays;
mod palette;
mod pointer;
mod slots;
mod tools;

use canvas::Canvas;
use cells::Cells;
use gloo_timers::callback::Timeout;
pub use layer::Layer;
use leptos::html::Div;
use leptos::prelude::*;
use overlays::{Edge, GridLines, Marks};
pub use palette::Palette;
use pointer::Pointers;

use crate::browser::focus::BOARD;
use crate::browser::screen;
use crate::raster::Raster;
use crate::state::{Board, Cursor, Drawing, Files, Floating, Settings, Theme, Tool, Viewpoint};
use crate::understanding::Annotations;

/// The colours of the board in view.
pub fn palette() -> Memo<Palette> {
    let board: Board = expect_context();
    let settings: Settings = expect_context();
    Memo::new(move |_| {
        let is_red = board.is_red.get() || settings.theme.get() == Theme::Red;
        Palette::new(&board.rule.read(), is_red, settings.is_dark())
    })
}

#[component]
pub fn BoardView() -> impl IntoView {
    let board: Board = expect_context();
    let cursor: Cursor = expect_context();
    let drawing: Drawing = expect_context();
    let files: Files = expect_context();
    let floating: Floating = expect_context();
    let viewpoint: Viewpoint = expect_context();

    let element = NodeRef::<Div>::new();
    element.on_load(move |element| {
        screen::observe_size(element.into(), move |viewport| {
            if untrack(|| viewpoint.is_measured()) {
                viewpoint.resize(viewport);
            } else {
                // The first layout and the making of the buttons are too long for one task.
                Timeout::new(0, move || viewpoint.resize(viewport)).forget();
            }
        });
    });
    let pointers: &Pointers = Box::leak(Box::new(Pointers::new(element)));

    let palette = palette();
    let floating_palette = Memo::new(move |_| palette.read().floating());
    let pointer_shape = move || match drawing.tool.get() {
        _ if floating.is_held.get() => "carries",
        Tool::Draw if viewpoint.camera.read().zoom.scale() == 0 => "draws",
        Tool::Select => "selects",
        Tool::Inspect => "inspects",
        Tool::Draw | Tool::Pan => "pans",
    };
    let enter = move |_| {
        if !floating.is_held.get_untracked() {
            viewpoint.zoom_to_buttons();
        }
        cursor.enter();
    };
    let shows_buttons = Memo::new(move |_| {
        let grid = board.rule.read().grid().area();
        viewpoint.camera.get().shows_buttons_on(grid)
    });

    view! {
        <div
            id=BOARD
            role="application"
            aria-description="Arrows move, Space toggles a cell, Shift with arrows selects, and Enter runs."
            aria-activedescendant=move || cursor.cell().filter(|_| shows_buttons.get()).map(slots::id_of)
            aria-label="Board"
            aria-busy=move || (board.is_busy() || files.is_opening()).to_string()
            tabindex="0"
            class=pointer_shape
            style=("--alive", move || palette.read().of_state(1).to_string())
            node_ref=element
            on:pointerdown=move |event| pointers.press(&event)
            on:pointermove=move |event| pointers.slide(&event)
            on:pointerup=move |event| pointers.lift(&event)
            on:pointercancel=move |event| pointers.cancel(&event)
            on:pointerleave=move |_| cursor.pointer.set(None)
            // Or Chromium takes a quick stroke for a fling, and the next tap only stops that.
            on:touchmove=|event| event.prevent_default()
            on:focus=enter
            on:blur=move |_| cursor.leave()
            on:mousedown=move |event| pointers.release_focus(&event)
            on:click=move |event| pointers.click(&event)
            on:wheel=move |event| pointers.turn_wheel(&event)
        >
            <Cells shown=shows_buttons palette />
            {canvas(Signal::derive(move || !shows_buttons.get()), board.cells, palette, "The cells in view")}
            {canvas(floating.is_held.into(), floating.cells, floating_palette, "The floating cells")}
            <GridLines />
            <Edge />
            <Annotations />
            <Marks />
        </div>
    }
}

fn canvas(
    when: Signal<bool>,
    cells: RwSignal<Raster>,
    palette: Memo<Palette>,
    label: &'static str,
) -> impl IntoView {
    view! {
        <Show when=move || when.get()>
            <Canvas cells palette label />
        </Show>
    }
}
