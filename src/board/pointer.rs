//! The one handler for mouse, finger and pen on the board.

use leptos::html::Div;
use leptos::prelude::*;
use web_sys::{Element, MouseEvent, PointerEvent, WheelEvent};

use super::gesture::{Gesture, Pointer};
use crate::camera::Pixels;
use crate::state::{Board, Notices, Playback, Settings, Viewpoint};

/// The scrolling that makes one step of zoom. A notch of a mouse wheel is more than this.
const WHEEL_STEP: f64 = 48.0;

#[derive(Clone, Copy)]
pub struct Pointers {
    element: NodeRef<Div>,
    gesture: StoredValue<Gesture>,
    scrolled: StoredValue<f64>,
    board: Board,
    notices: Notices,
    playback: Playback,
    settings: Settings,
    viewpoint: Viewpoint,
}

impl Pointers {
    pub fn new(element: NodeRef<Div>) -> Self {
        Self {
            element,
            gesture: StoredValue::default(),
            scrolled: StoredValue::new(0.0),
            board: expect_context(),
            notices: expect_context(),
            playback: expect_context(),
            settings: expect_context(),
            viewpoint: expect_context(),
        }
    }

    pub fn press(self, event: &PointerEvent) {
        // The right button opens the browser's menu, and no release follows.
        if event.button() < 2 {
            let camera = self.viewpoint.camera.get_untracked();
            self.gesture
                .write_value()
                .press(self.pointer(event), camera);
        }
    }

    pub fn slide(self, event: &PointerEvent) {
        if event.buttons() == 0 {
            return self.lift(event);
        }
        let camera = self.viewpoint.camera.get_untracked();
        if let Some(moved) = self
            .gesture
            .write_value()
            .slide(self.pointer(event), camera)
        {
            // Capturing any sooner would take the click away from the cell.
            let _ = self.element().set_pointer_capture(event.pointer_id());
            self.viewpoint.camera.set(moved);
        }
    }

    pub fn lift(self, event: &PointerEvent) {
        self.gesture.write_value().lift(event.pointer_id());
    }

    /// The board takes the focus in place of the cell, so that keys go on running and stepping.
    pub fn take_focus(self, event: &MouseEvent) {
        event.prevent_default();
        let _ = self.element().focus();
    }

    pub fn click(self, event: &MouseEvent) {
        // A click from a screen reader follows no press, and has no place of its own.
        if event.detail() > 0 && !self.gesture.get_value().was_click() {
            return;
        }
        let target: Element = event_target(event);
        let place = if target.has_attribute("data-x") {
            let cell = target.get_bounding_client_rect();
            self.on_board(
                cell.x() + cell.width() / 2.0,
                cell.y() + cell.height() / 2.0,
            )
        } else {
            self.place_of(event)
        };

        if self.playback.moving.get_untracked() && !self.settings.draw_in_a_run.get_untracked() {
            self.notices.refuse(
                "Cells cannot be changed while the board is running. \
                 Pause first, or allow it in Settings.",
            );
        } else if let Some(cell) = self.viewpoint.camera.get_untracked().cell_at(place) {
            self.board.toggle(cell);
        } else {
            self.notices
                .refuse("Each pixel holds many cells here. Zoom in to change one.");
        }
    }

    pub fn turn_wheel(self, event: &WheelEvent) {
        event.prevent_default();
        // A pinch on a touchpad arrives as small turns of the wheel with Ctrl held.
        let gain = if event.ctrl_key() { 4.0 } else { 1.0 };
        let mut scrolled = self.scrolled.write_value();
        *scrolled += event.delta_y() * gain;
        if scrolled.abs() >= WHEEL_STEP {
            let steps = -std::mem::take(&mut *scrolled).signum() as i32;
            let anchor = self.place_of(event);
            self.viewpoint
                .change(|camera| camera.zoomed(camera.zoom.stepped(steps), anchor));
        }
    }

    fn element(self) -> web_sys::HtmlDivElement {
        self.element
            .get_untracked()
            .expect("only a mounted board has events")
    }

    fn pointer(self, event: &PointerEvent) -> Pointer {
        Pointer {
            id: event.pointer_id(),
            place: self.place_of(event),
        }
    }

    fn place_of(self, event: &MouseEvent) -> Pixels {
        self.on_board(event.client_x().into(), event.client_y().into())
    }

    fn on_board(self, window_x: f64, window_y: f64) -> Pixels {
        let board = self.element().get_bounding_client_rect();
        Pixels::new(window_x - board.x(), window_y - board.y())
    }
}
