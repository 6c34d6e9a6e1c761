//! The cells in view, as a CSS grid of buttons.
//!
//! A button belongs to a slot on screen and not to a cell, so a pan or a generation changes
//! attributes and makes no elements. Each slot has signals of its own, and is woken only when what
//! it shows has changed.

use leptos::prelude::*;
use life::{Point, Rect};

use super::layer::{Layer, grid_in_view};
use super::palette::Palette;
use crate::signals::set_if_changed;
use crate::state::Board;

/// The signals are counted references, as a button's effects can run once more after its removal.
#[derive(Clone, Default)]
struct Slot {
    cell: ArcRwSignal<Point>,
    state: ArcRwSignal<u8>,
}

#[component]
pub fn Cells(shown: Memo<bool>, palette: Memo<Palette>) -> impl IntoView {
    let board: Board = expect_context();
    let in_view = grid_in_view(0);
    let area = Memo::new(move |_| {
        if shown.get() {
            in_view.get()
        } else {
            Rect::default()
        }
    });
    let slots = StoredValue::new(Vec::<Slot>::new());

    let count = Memo::new(move |_| {
        let (area, cells) = (area.get(), board.cells.read());
        let count = (area.width() * area.height()) as usize;
        let mut slots = slots.write_value();
        if slots.len() < count {
            slots.resize_with(count, Slot::default);
        }
        for (slot, cell) in slots.iter().zip(area.points()) {
            set_if_changed(&slot.cell, cell);
            set_if_changed(&slot.state, cells.state_of(cell).unwrap_or(0));
        }
        count
    });
    let tracks = |count: i128| format!("repeat({}, 1fr)", count.max(1));

    view! {
        <Layer area>
            <div
                class="cells"
                style:grid-template-columns=move || tracks(area.get().width())
                style:grid-template-rows=move || tracks(area.get().height())
            >
                <For each=move || 0..count.get() key=|index| *index let:index>
                    <Cell slot_on_screen=slots.read_value()[index].clone() palette />
                </For>
            </div>
        </Layer>
    }
}

#[component]
fn Cell(slot_on_screen: Slot, palette: Memo<Palette>) -> impl IntoView {
    let Slot { cell, state } = slot_on_screen;
    let (for_x, for_y, for_colour) = (cell.clone(), cell.clone(), state.clone());
    let (for_id, for_label) = (cell.clone(), state.clone());
    let label = move || match (cell.get(), for_label.get()) {
        (Point { x, y }, 0 | 1) => format!("{x}, {y}"),
        (Point { x, y }, state) => format!("{x}, {y}, state {state}"),
    };
    let is_living = move || {
        if palette.read().is_living(state.get()) {
            "true"
        } else {
            "false"
        }
    };
    // The style sheet colours the dead and the living, which is all that most rules have.
    let colour = move || match for_colour.get() {
        0 | 1 => None,
        state => Some(palette.read().of_state(state).to_string()),
    };

    view! {
        <button
            tabindex="-1"
            data-x=move || for_x.get().x
            data-y=move || for_y.get().y
            id=move || id_of(for_id.get())
            aria-label=label
            aria-pressed=is_living
            style:background-color=colour
        />
    }
}

pub fn id_of(Point { x, y }: Point) -> String {
    format!("cell_{x}_{y}")
}
