//! The one handler for mouse, finger and pen on the board.

use leptos::html::Div;
use leptos::prelude::*;
use web_sys::{Element, MouseEvent, PointerEvent, WheelEvent};

use super::gesture::{Gesture, Pointer, Slide};
use super::tools::{Drag, Tools};
use crate::browser::focus;
use crate::camera::Pixels;
use crate::state::{Cursor, Viewpoint};

/// The scrolling that makes one step of zoom. A notch of a mouse wheel is more than this.
const WHEEL_STEP: f64 = 48.0;

const MIDDLE_BUTTON: i16 = 1;

#[derive(Clone, Copy)]
pub struct Pointers {
    element: NodeRef<Div>,
    gesture: StoredValue<Gesture>,
    drag: StoredValue<Option<Drag>>,
    /// Whether the last press was a finger's.
    is_touch: StoredValue<bool>,
    scrolled: StoredValue<f64>,
    tools: Tools,
    cursor: Cursor,
    viewpoint: Viewpoint,
}

impl Pointers {
    pub fn new(element: NodeRef<Div>) -> Self {
        Self {
            element,
            gesture: StoredValue::default(),
            drag: StoredValue::new(None),
            is_touch: StoredValue::new(false),
            scrolled: StoredValue::new(0.0),
            tools: Tools::new(),
            cursor: expect_context(),
            viewpoint: expect_context(),
        }
    }

    pub fn press(self, event: &PointerEvent) {
        // The right button opens the browser's menu, and no release follows.
        if event.button() > MIDDLE_BUTTON {
            return;
        }
        let camera = self.viewpoint.camera.get_untracked();
        let mut gesture = self.gesture.write_value();
        gesture.press(self.pointer(event), camera);
        self.is_touch.set_value(event.pointer_type() == "touch");
        let pans = event.button() == MIDDLE_BUTTON || matches!(*gesture, Gesture::Pinching { .. });
        self.abandon_drag();
        self.drag.set_value(pans.then_some(Drag::Pan));
    }

    pub fn slide(self, event: &PointerEvent) {
        let pointer = self.pointer(event);
        self.cursor.pointer.set(Some(pointer.place));
        if event.buttons() == 0 {
            self.lift(event);
            return self.tools.hover(pointer.place);
        }
        let camera = self.viewpoint.camera.get_untracked();
        let Some(slide) = self.gesture.write_value().slide(pointer, camera) else {
            return;
        };
        // Capturing any sooner would take the click away from the cell.
        let _ = self.element().set_pointer_capture(pointer.id);
        match slide {
            Slide::Pinch(camera) => self.viewpoint.camera.set(camera),
            Slide::Drag { from, to } => {
                let begin = || self.tools.begin(from, self.is_touch.get_value());
                let drag = self.drag.get_value().unwrap_or_else(begin);
                self.drag
                    .set_value(Some(self.tools.carry_on(drag, from, to)));
            }
        }
    }

    pub fn lift(self, event: &PointerEvent) {
        let mut gesture = self.gesture.write_value();
        gesture.lift(event.pointer_id());
        if matches!(*gesture, Gesture::Idle | Gesture::Released)
            && let Some(drag) = self.drag.write_value().take()
        {
            self.tools.finish(drag);
        }
    }

    /// The system has taken the pointer for a gesture of its own.
    pub fn cancel(self, event: &PointerEvent) {
        self.abandon_drag();
        self.drag.set_value(Some(Drag::Pan));
        self.lift(event);
    }

    fn abandon_drag(self) {
        if let Some(drag) = self.drag.get_value() {
            self.tools.abandon(drag);
        }
    }

    /// Nothing keeps the focus after a press, so that keys go on running and stepping.
    pub fn release_focus(self, event: &MouseEvent) {
        event.prevent_default();
        focus::release("*");
        focus::deselect_text();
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
        self.tools.click(place, self.is_touch.get_value());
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
