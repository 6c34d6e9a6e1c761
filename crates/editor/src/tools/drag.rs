//! What each tool makes of a drag. One is begun, carried on, and then finished, or abandoned
//! without a trace when a second finger lands.

use life::{Point, Rect};
use protocol::Command;

use super::{Device, Tool, line};
use crate::camera::Pixels;
use crate::editor::Editor;

#[derive(Clone, Copy)]
pub enum Drag {
    Pan,
    Paint {
        last: Point,
        state: u8,
        /// A finger's stroke stays a sketch until it lifts, as it may turn out to begin a pinch.
        is_sketch: bool,
    },
    Select {
        anchor: Rect,
        before: Option<Rect>,
    },
    /// Of floating cells.
    Carry {
        last: Point,
        then_land: bool,
    },
    Refused,
}

impl Editor {
    pub(super) fn begin_drag(&mut self, place: Pixels, device: Device) -> Drag {
        let under = self.viewpoint.camera.sample_at(place);
        let (last, is_finger) = (under.top_left(), device == Device::Finger);
        let carry = |then_land| Drag::Carry { last, then_land };
        let before = self.board.selection;
        let is_on_selection = before.and_then(|area| area.intersection(under)).is_some();
        let tool = match device {
            Device::RightButton if self.tools.floating.is_held => return Drag::Refused,
            Device::RightButton => Tool::Erase,
            _ => self.tools.tool,
        };
        match tool {
            Tool::Pan => Drag::Pan,
            _ if self.tools.floating.is_held => carry(!is_finger),
            Tool::Inspect | Tool::Label => Drag::Pan,
            Tool::Draw | Tool::Erase if under.width() > 1 => Drag::Pan,
            Tool::Select if !is_on_selection => Drag::Select {
                anchor: under,
                before,
            },
            _ if !self.may_edit() => Drag::Refused,
            Tool::Select => {
                self.lift();
                carry(true)
            }
            Tool::Draw | Tool::Erase => {
                self.effects.ask(Command::BeginGesture);
                Drag::Paint {
                    last,
                    state: if tool == Tool::Draw {
                        self.tools.paint
                    } else {
                        0
                    },
                    is_sketch: is_finger,
                }
            }
        }
    }

    pub(super) fn carry_on_drag(&mut self, mut drag: Drag, from: Pixels, to: Pixels) -> Drag {
        let camera = self.viewpoint.camera;
        let under = camera.sample_at(to);
        let cell = under.top_left();
        match &mut drag {
            Drag::Pan => self.viewpoint.change(|camera| camera.panned(from - to)),
            Drag::Paint {
                last,
                state,
                is_sketch,
            } => {
                // If the view has leapt in mid-stroke, no line joins the two places.
                let view = camera.view();
                if view.scale == 0 && view.area().grown(view.columns.into()).contains(*last) {
                    self.sketch(&line::between(*last, cell), *state);
                }
                if !*is_sketch {
                    self.keep_sketch();
                }
                *last = cell;
            }
            Drag::Select { anchor, .. } => self.select(Some(anchor.union(under))),
            Drag::Carry { last, .. } if cell != *last => {
                self.move_floating_by(cell - *last);
                *last = cell;
            }
            Drag::Carry { .. } | Drag::Refused => {}
        }
        drag
    }

    pub(super) fn finish_drag(&mut self, drag: Drag) {
        match drag {
            Drag::Paint { .. } => {
                self.keep_sketch();
                self.effects.ask(Command::EndGesture);
            }
            Drag::Select { .. } => self.announce_selection(),
            Drag::Carry { then_land, .. } if then_land && self.tools.floating.is_held => {
                self.land()
            }
            _ => {}
        }
    }

    pub(super) fn abandon_drag(&mut self, drag: Drag) {
        match drag {
            Drag::Paint { .. } => {
                self.drop_sketch();
                self.effects.ask(Command::EndGesture);
            }
            Drag::Select { before, .. } => self.select(before),
            Drag::Carry { then_land, .. } if then_land => self.discard(),
            _ => {}
        }
    }
}
