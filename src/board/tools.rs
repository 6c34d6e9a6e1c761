//! What each tool makes of a click and of a drag. A drag is begun, carried on, and then finished,
//! or abandoned without a trace when a second finger lands.

use leptos::prelude::*;
use life::{Point, Rect};

use crate::camera::Pixels;
use crate::line;
use crate::state::{Board, Drawing, Floating, Inspector, Notices, Selection, Tool, Viewpoint};
use crate::understanding::clear_of_card;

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
    Carry {
        /// From the pointer to the middle of the floating cells.
        grip: Point,
        then_land: bool,
    },
    Refused,
}

#[derive(Clone, Copy)]
pub struct Tools {
    board: Board,
    drawing: Drawing,
    floating: Floating,
    inspector: &'static Inspector,
    notices: Notices,
    selection: Selection,
    viewpoint: Viewpoint,
}

impl Tools {
    pub fn new() -> Self {
        Self {
            board: expect_context(),
            drawing: expect_context(),
            floating: expect_context(),
            inspector: expect_context(),
            notices: expect_context(),
            selection: expect_context(),
            viewpoint: expect_context(),
        }
    }

    pub fn hover(self, place: Pixels) {
        if self.floating.is_held.get_untracked() {
            self.floating.move_to(self.under(place).top_left());
        }
    }

    pub fn click(self, place: Pixels, is_touch: bool) {
        let under = self.under(place);
        if self.floating.is_held.get_untracked() {
            // A finger cannot hover, so one tap brings the cells, and a tap on them lands them.
            let area = self.floating.area.get_untracked();
            let is_on_them = area.and_then(|area| area.intersection(under)).is_some();
            if !(is_touch && is_on_them) {
                self.floating.move_to(under.top_left());
            }
            if !is_touch || is_on_them {
                self.floating.land();
            }
            return;
        }
        match self.drawing.tool.get_untracked() {
            Tool::Draw if under.width() == 1 => self.drawing.toggle(under.top_left()),
            Tool::Draw => self
                .notices
                .refuse("Each pixel holds many cells here. Zoom in to change one."),
            Tool::Inspect => {
                self.inspector.pin(under.top_left());
                if is_touch {
                    self.viewpoint.change(|camera| clear_of_card(camera, place));
                }
            }
            // Whatever a drag does can be done with clicks too, by those who cannot drag.
            Tool::Select => self.selection.pick_corner(under),
            Tool::Pan => self
                .viewpoint
                .change(|camera| camera.panned(place - camera.middle())),
        }
    }

    pub fn begin(self, place: Pixels, is_touch: bool) -> Drag {
        let under = self.under(place);
        let cell = under.top_left();
        let carry = |then_land| Drag::Carry {
            grip: self.floating.centre() - cell,
            then_land,
        };
        let before = self.selection.area.get_untracked();
        let is_on_selection = before.and_then(|area| area.intersection(under)).is_some();
        match self.drawing.tool.get_untracked() {
            Tool::Pan => Drag::Pan,
            _ if self.floating.is_held.get_untracked() => carry(!is_touch),
            Tool::Inspect => Drag::Pan,
            Tool::Draw if under.width() > 1 => Drag::Pan,
            Tool::Select if !is_on_selection => Drag::Select {
                anchor: under,
                before,
            },
            _ if !self.drawing.is_allowed() => Drag::Refused,
            Tool::Select => {
                self.floating.lift();
                carry(true)
            }
            Tool::Draw => {
                self.board.begin_gesture();
                Drag::Paint {
                    last: cell,
                    state: self.drawing.state_from(cell),
                    is_sketch: is_touch,
                }
            }
        }
    }

    pub fn carry_on(self, mut drag: Drag, from: Pixels, to: Pixels) -> Drag {
        let under = self.under(to);
        let cell = under.top_left();
        match &mut drag {
            Drag::Pan => self.viewpoint.change(|camera| camera.panned(from - to)),
            Drag::Paint {
                last,
                state,
                is_sketch,
            } => {
                // If the view has leapt in mid-stroke, no line joins the two places.
                let view = self.viewpoint.camera.get_untracked().view();
                if view.scale == 0 && view.area().grown(view.columns.into()).contains(*last) {
                    self.board.sketch(&line::between(*last, cell), *state);
                }
                if !*is_sketch {
                    self.board.keep_sketch();
                }
                *last = cell;
            }
            Drag::Select { anchor, .. } => self.selection.select(anchor.union(under)),
            Drag::Carry { grip, .. } => self.floating.move_to(cell + *grip),
            Drag::Refused => {}
        }
        drag
    }

    pub fn finish(self, drag: Drag) {
        match drag {
            Drag::Paint { .. } => {
                self.board.keep_sketch();
                self.board.end_gesture();
            }
            Drag::Select { .. } => self.selection.announce(),
            Drag::Carry {
                then_land: true, ..
            } if self.floating.is_held.get_untracked() => self.floating.land(),
            _ => {}
        }
    }

    pub fn abandon(self, drag: Drag) {
        match drag {
            Drag::Paint { .. } => {
                self.board.drop_sketch();
                self.board.end_gesture();
            }
            Drag::Select { before, .. } => self.selection.area.set(before),
            Drag::Carry {
                then_land: true, ..
            } => self.floating.discard(),
            _ => {}
        }
    }

    fn under(self, place: Pixels) -> Rect {
        self.viewpoint.camera.get_untracked().sample_at(place)
    }
}
