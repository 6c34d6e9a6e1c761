//! The one handler for mouse, finger and pen on the board.

use super::Tool;
use super::drag::Drag;
use super::gesture::{Gesture, Pointer, Slide};
use crate::camera::Pixels;
use crate::editor::Editor;

/// Each pixel that the wheel turns zooms by this share.
const ZOOM_FOR_A_PIXEL: f64 = 0.004;

/// A notch of a mouse's wheel may be reported as any number of pixels, and counts as at most so many.
const NOTCH: f64 = 60.0;

#[derive(Clone, Copy, Debug)]
pub enum PointerInput {
    Press(Pointer, Device),
    /// A pointer has moved while it is down.
    Slide(Pointer),
    /// A mouse or a pen has moved with no button down.
    Hover(Pointer),
    Lift(i32),
    /// The system has taken this pointer for a gesture of its own.
    Cancel(i32),
    Leave,
    /// The browser's own click, which comes after a lift.
    Click(Pixels),
    /// A click from a screen reader, which follows no press.
    Activate(Pixels),
    /// The wheel has turned by so many pixels, downwards.
    Wheel(Pixels, f64),
}

/// What has pressed on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// The main button, or a pen.
    #[default]
    Mouse,
    MiddleButton,
    /// It erases, whichever tool is in hand.
    RightButton,
    Finger,
}

#[derive(Default)]
pub struct Pointers {
    /// Where the pointer is, while it is over the board.
    pub(super) place: Option<Pixels>,
    gesture: Gesture,
    drag: Option<Drag>,
    /// Of the last press.
    device: Device,
}

impl Pointers {
    /// Whether a press has become a drag or a pinch, which goes on outside the board too.
    pub fn is_dragging(&self) -> bool {
        matches!(
            self.gesture,
            Gesture::Dragging(_) | Gesture::Pinching { .. }
        )
    }
}

impl Editor {
    pub(crate) fn point(&mut self, input: PointerInput) {
        let (pointers, camera) = (&mut self.tools.pointers, self.viewpoint.camera);
        match input {
            PointerInput::Press(pointer, device) => {
                pointers.gesture.press(pointer, camera);
                pointers.device = device;
                let is_pinch = matches!(pointers.gesture, Gesture::Pinching { .. });
                self.abandon_drag_for(is_pinch || device == Device::MiddleButton);
                // A browser need not report the move that has brought the mouse here.
                if device == Device::Mouse {
                    self.hover(camera.sample_at(pointer.place).top_left());
                }
                // No click follows the right button, so it acts at once.
                if device == Device::RightButton {
                    let drag = self.begin_drag(pointer.place, device);
                    self.tools.pointers.drag =
                        Some(self.carry_on_drag(drag, pointer.place, pointer.place));
                }
            }
            PointerInput::Slide(pointer) => {
                pointers.place = Some(pointer.place);
                match pointers.gesture.slide(pointer, camera) {
                    Some(Slide::Pinch(camera, anchor)) => {
                        self.viewpoint.pinch(camera, anchor, self.now)
                    }
                    Some(Slide::Drag { from, to }) => {
                        let (drag, device) = (pointers.drag, pointers.device);
                        let drag = drag.unwrap_or_else(|| self.begin_drag(from, device));
                        self.tools.pointers.drag = Some(self.carry_on_drag(drag, from, to));
                    }
                    None => {}
                }
            }
            PointerInput::Hover(pointer) => {
                pointers.place = Some(pointer.place);
                self.point(PointerInput::Lift(pointer.id));
                self.hover(camera.sample_at(pointer.place).top_left());
            }
            PointerInput::Lift(id) => {
                pointers.gesture.lift(id);
                if matches!(pointers.gesture, Gesture::Idle | Gesture::Released)
                    && let Some(drag) = pointers.drag.take()
                {
                    self.finish_drag(drag);
                }
            }
            PointerInput::Cancel(id) => {
                self.abandon_drag_for(true);
                self.point(PointerInput::Lift(id));
            }
            PointerInput::Leave => {
                pointers.place = None;
                self.stop_hovering();
            }
            PointerInput::Click(place)
                if pointers.gesture.was_click() && pointers.device != Device::RightButton =>
            {
                let is_finger = pointers.device == Device::Finger;
                self.click(place, is_finger);
            }
            PointerInput::Click(_) => {}
            PointerInput::Activate(place) => {
                self.hover(camera.sample_at(place).top_left());
                self.click(place, false);
            }
            PointerInput::Wheel(anchor, by) => {
                let growth = 1.0 + by.abs().min(NOTCH) * ZOOM_FOR_A_PIXEL;
                let factor = if by < 0.0 { growth } else { 1.0 / growth };
                self.viewpoint.magnify(factor, anchor, self.now);
            }
        }
    }

    /// Undoes any drag that is under way. If `pans`, the rest of the gesture moves the view.
    fn abandon_drag_for(&mut self, pans: bool) {
        let next = pans.then_some(Drag::Pan);
        if let Some(drag) = std::mem::replace(&mut self.tools.pointers.drag, next) {
            self.abandon_drag(drag);
        }
    }

    fn click(&mut self, place: Pixels, is_finger: bool) {
        let camera = self.viewpoint.camera;
        let under = camera.sample_at(place);
        let floating = &self.tools.floating;
        let is_on_floating = (floating.area).is_some_and(|area| area.intersection(under).is_some());
        match self.tools.tool {
            _ if self.is_locked() => {}
            // A finger cannot hover, so one tap brings the cells, and a tap on them lands them.
            _ if floating.is_held && is_finger && !is_on_floating => {
                self.move_floating_to(under.top_left())
            }
            _ if floating.is_held => self.land(),
            Tool::Draw if under.width() == 1 => self.toggle(under.top_left()),
            Tool::Erase if under.width() == 1 => self.paint(under.top_left(), 0),
            Tool::Draw | Tool::Erase => {
                (self.notices).refuse("Each pixel holds many cells here. Zoom in to change one.")
            }
            Tool::Label => self.write_label_at(under.top_left()),
            Tool::Inspect => {
                self.select(None);
                self.analysis.pinned = Some(under);
                self.keep_work_clear();
            }
            // Whatever a drag does can be done with clicks too, by those who cannot drag.
            Tool::Select => self.pick_corner(under),
            Tool::Pan => self.viewpoint.change(|it| it.panned(place - it.middle())),
        }
    }
}
