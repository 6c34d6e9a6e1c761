//! Cells that have been pasted or lifted, and float over the board until they land.
//!
//! The simulation holds the cells. The page knows where their middle is, so that moves add up
//! however far the frames are behind.

use std::collections::VecDeque;

use leptos::prelude::*;
use life::geometry::View;
use life::pattern::Orientation;
use life::{Point, Rect};
use simulation::protocol::{Command, Float, FloatingFrame, Landing, PackedDocument};

use super::{Board, Cursor, Drawing, Link, Notices, Selection, Viewpoint};
use crate::browser::focus;
use crate::raster::Raster;
use crate::signals::set_if_changed;

#[derive(Clone, Copy)]
pub struct Floating {
    pub is_held: RwSignal<bool>,
    /// As the last frame has them.
    pub cells: RwSignal<Raster>,
    pub area: RwSignal<Option<Rect>>,
    pub landing: RwSignal<Landing>,
    centre: StoredValue<Point>,
    /// The rectangle of lifted cells, turned as they are. The selection lands with them.
    lifted: StoredValue<Option<Rect>>,
    /// For each paste that is yet to be read, oldest first: where it is to appear, and what has been
    /// done to it meanwhile.
    early: StoredValue<VecDeque<(Point, Vec<Float>)>>,
    link: Link,
    board: &'static Board,
    viewpoint: Viewpoint,
    drawing: &'static Drawing,
    selection: &'static Selection,
    cursor: &'static Cursor,
    notices: Notices,
}

impl Floating {
    pub fn new(
        link: Link,
        board: &'static Board,
        viewpoint: Viewpoint,
        drawing: &'static Drawing,
        selection: &'static Selection,
        cursor: &'static Cursor,
        notices: Notices,
    ) -> Self {
        Self {
            is_held: RwSignal::new(false),
            cells: RwSignal::default(),
            area: RwSignal::new(None),
            landing: RwSignal::new(Landing::Add),
            centre: StoredValue::default(),
            lifted: StoredValue::new(None),
            early: StoredValue::default(),
            link,
            board,
            viewpoint,
            drawing,
            selection,
            cursor,
            notices,
        }
    }

    pub(super) fn show(self, view: View, frame: Option<FloatingFrame>) {
        if self.expected() == 0 {
            set_if_changed(&self.is_held, frame.is_some());
        }
        set_if_changed(&self.area, frame.as_ref().map(|frame| frame.area));
        self.cells
            .set(frame.map_or_else(Raster::default, |frame| Raster::new(view, frame.samples)));
    }

    /// How many pastes are yet to be read.
    pub(super) fn expected(self) -> usize {
        self.early.read_value().len()
    }

    /// Whether one of them has been placed already.
    pub(super) fn is_landing(self) -> bool {
        let early = self.early.read_value();
        let mut floats = early.iter().flat_map(|(_, floats)| floats);
        floats.any(|float| matches!(float, Float::Land(_)))
    }

    /// Holds a paste that is still being read, so that the keys that follow are for it. It takes the
    /// place of earlier ones, unless one of those is to land.
    pub(super) fn expect(self) {
        if !self.is_landing() {
            if self.expected() == 1 && self.is_held.get_untracked() {
                return;
            }
            self.early.write_value().clear();
        }
        let camera = self.viewpoint.camera.get_untracked();
        let centre = untrack(|| self.cursor.pointed_at())
            .unwrap_or(camera.sample_at(camera.middle()).top_left());
        self.early.write_value().push_back((centre, Vec::new()));
        self.hold(centre, None);
    }

    pub(super) fn stop_expecting(self) {
        if self.expected() > 0 {
            self.early.write_value().clear();
            self.is_held.set(self.area.get_untracked().is_some());
        }
    }

    /// The oldest paste has been read.
    pub(super) fn paste(self, document: PackedDocument) {
        if self.expected() == 0 {
            self.expect();
        }
        let (centre, early) = self.early.write_value().pop_front().unwrap_or_default();
        self.send(Float::Paste(document, centre));
        early.into_iter().for_each(|float| self.send(float));
    }

    fn order(self, float: Float) {
        match self.early.write_value().back_mut() {
            Some((_, early)) => early.push(float),
            None => self.send(float),
        }
    }

    fn send(self, float: Float) {
        match float {
            Float::MoveTo(_) => self.link.tell(Command::Float(float)),
            _ => self.board.order(Command::Float(float)),
        }
    }

    /// Floats the selected cells.
    pub fn lift(self) {
        if let Some(area) = self.selection.area.get_untracked()
            && self.drawing.is_allowed()
        {
            self.order(Float::Lift(area));
            self.hold(area.centre(), Some(area));
        }
    }

    fn hold(self, centre: Point, lifted: Option<Rect>) {
        self.centre.set_value(centre);
        self.lifted.set_value(lifted);
        self.is_held.set(true);
        focus::hand_to_board();
        let how = "The cells float. Arrows move them, Enter places them, and Escape discards them.";
        self.notices.announce(how.to_owned());
    }

    pub fn centre(self) -> Point {
        self.centre.get_value()
    }

    pub fn move_to(self, centre: Point) {
        if centre != self.centre() {
            self.centre.set_value(centre);
            self.order(Float::MoveTo(centre));
        }
    }

    /// Moves by so many cells, or far out by so many pixels, and the view follows.
    pub fn nudge(self, Point { x, y }: Point) {
        let scale = self.viewpoint.camera.read_untracked().zoom.scale();
        let centre = self.centre() + Point::new(x << scale, y << scale);
        self.move_to(centre);
        self.cursor.put(centre);
        self.notices
            .announce(format!("At {}, {}.", centre.x, centre.y));
    }

    pub fn orient(self, orientation: Orientation) {
        self.lifted
            .update_value(|area| *area = area.map(|area| orientation.in_place(area)));
        self.order(Float::Orient(orientation));
    }

    pub fn land(self) {
        if !self.drawing.is_allowed() {
            return;
        }
        self.let_go(Float::Land(self.landing.get_untracked()));
        if let Some(area) = self.lifted.get_value() {
            self.selection
                .go_with_cells(area.shifted(self.centre() - area.centre()));
        }
    }

    pub fn discard(self) {
        self.let_go(Float::Discard);
        self.notices.announce("Nothing was placed.".to_owned());
    }

    /// If the simulation refuses, its next frame has the cells afloat still.
    fn let_go(self, float: Float) {
        self.order(float);
        self.is_held.set(false);
    }
}
