//! Where the user is on the board: the keyboard's cursor, and the pointer.

use leptos::prelude::*;
use life::{Point, Rect};

use super::{Board, Selection, Viewpoint};
use crate::camera::Pixels;

#[derive(Clone, Copy)]
pub struct Cursor {
    /// While the pointer is over the board.
    pub pointer: RwSignal<Option<Pixels>>,
    /// Whether the board has the keyboard's focus.
    pub is_active: RwSignal<bool>,
    cell: RwSignal<Point>,
    /// The corner that stays put while Shift and the arrows select.
    anchor: StoredValue<Point>,
    board: &'static Board,
    viewpoint: Viewpoint,
    selection: &'static Selection,
}

impl Cursor {
    pub fn new(board: &'static Board, viewpoint: Viewpoint, selection: &'static Selection) -> Self {
        let cursor = Self {
            pointer: RwSignal::new(None),
            is_active: RwSignal::new(false),
            cell: RwSignal::default(),
            anchor: StoredValue::default(),
            board,
            viewpoint,
            selection,
        };
        // When Fit, Follow or a zoom leaves the cursor behind, it comes along.
        Effect::new(move || {
            if cursor.is_active.get() {
                cursor.come_into_view();
            }
        });
        cursor
    }

    /// The cell that the keyboard's cursor is on, if it shows.
    pub fn cell(self) -> Option<Point> {
        self.is_active.get().then(|| self.cell.get())
    }

    /// The keyboard's cell, or else the pointer's.
    pub fn pointed_at(self) -> Option<Point> {
        self.cell().or_else(|| {
            let place = self.pointer.get()?;
            Some(self.viewpoint.camera.get().sample_at(place).top_left())
        })
    }

    pub fn enter(self) {
        self.put(untrack(|| self.come_into_view()));
        self.is_active.set(true);
    }

    pub fn leave(self) {
        self.is_active.set(false);
    }

    pub fn step(self, by: Point) {
        self.viewpoint.zoom_to_buttons();
        self.put(self.cell.get_untracked() + by);
    }

    /// Steps, and takes a corner of the selection along.
    pub fn select(self, by: Point) {
        let spanned = || Rect::spanning(self.anchor.get_value(), self.cell.get_untracked());
        if self.selection.area.get_untracked() != Some(spanned()) {
            self.anchor.set_value(self.cell.get_untracked());
        }
        self.step(by);
        self.selection.select(spanned());
        self.selection.announce();
    }

    /// Goes to the nearest cell of the grid, and the view follows.
    pub(super) fn put(self, cell: Point) {
        let cell = untrack(|| self.on_grid(cell));
        self.cell.set(cell);
        self.viewpoint.reveal(cell);
    }

    fn come_into_view(self) -> Point {
        let (camera, cell) = (self.viewpoint.camera.get(), self.cell.get_untracked());
        let cell = self.on_grid(if camera.view().area().contains(cell) {
            cell
        } else {
            camera.sample_at(camera.middle()).top_left()
        });
        self.cell.set(cell);
        cell
    }

    fn on_grid(self, Point { x, y }: Point) -> Point {
        let grid = self.board.rule.read().grid().area();
        Point::new(
            x.clamp(grid.left, grid.right - 1),
            y.clamp(grid.top, grid.bottom - 1),
        )
    }
}
