//! The board: buttons when near and a canvas when far, under one camera and one pointer handler.

mod canvas;
mod cells;
mod gesture;
mod layer;
mod overlays;
mod palette;
mod pointer;

use canvas::Canvas;
use cells::Cells;
use leptos::html::Div;
use leptos::prelude::*;
use overlays::{Edge, GridLines};
use palette::Palette;
use pointer::Pointers;

use crate::browser::screen;
use crate::state::{Board, Files, Settings, Theme, Viewpoint};

#[component]
pub fn BoardView() -> impl IntoView {
    let board: Board = expect_context();
    let files: Files = expect_context();
    let settings: Settings = expect_context();
    let viewpoint: Viewpoint = expect_context();

    let element = NodeRef::<Div>::new();
    element.on_load(move |element| {
        screen::observe_size(element.into(), move |viewport| viewpoint.resize(viewport));
    });
    let pointers = Pointers::new(element);

    let palette = Memo::new(move |_| {
        let is_red = board.is_red.get() || settings.theme.get() == Theme::Red;
        Palette::new(&board.rule.read(), is_red, settings.is_dark())
    });
    let shows_buttons = Memo::new(move |_| viewpoint.camera.get().shows_buttons());

    view! {
        <div
            id="board"
            role="group"
            aria-label="Board"
            aria-busy=move || (board.is_busy() || files.is_opening()).to_string()
            tabindex="-1"
            class:far={move || viewpoint.camera.get().zoom.scale() > 0}
            style=("--alive", move || palette.read().of_state(1).to_string())
            node_ref=element
            on:pointerdown=move |event| pointers.press(&event)
            on:pointermove=move |event| pointers.slide(&event)
            on:pointerup=move |event| pointers.lift(&event)
            on:pointercancel=move |event| pointers.lift(&event)
            on:mousedown=move |event| pointers.take_focus(&event)
            on:click=move |event| pointers.click(&event)
            on:wheel=move |event| pointers.turn_wheel(&event)
        >
            <Cells shown=shows_buttons palette />
            <Show when=move || !shows_buttons.get()>
                <Canvas palette />
            </Show>
            <GridLines />
            <Edge />
        </div>
    }
}
