//! The keyboard's cursor on the board.

use life::{Point, Rect};

use super::Tool;
use crate::editor::Editor;

#[derive(Default)]
pub struct Cursor {
    /// Whether the board has the keyboard's focus.
    pub(crate) is_active: bool,
    cell: Point,
    /// The corner that stays put while Shift and the arrows select.
    anchor: Point,
}

impl Cursor {
    /// The cell that the cursor is on, if it shows.
    pub fn cell(&self) -> Option<Point> {
        self.is_active.then_some(self.cell)
    }
}

impl Editor {
    pub(crate) fn tab_in(&mut self) {
        if !self.tools.floating.is_held {
            self.viewpoint.zoom_to_buttons();
        }
        self.keep_cursor_in_view();
        self.put_cursor(self.tools.cursor.cell);
    }

    pub(crate) fn move_cursor(&mut self, by: Point) {
        self.viewpoint.zoom_to_buttons();
        self.put_cursor(self.tools.cursor.cell + by);
    }

    pub(crate) fn extend_selection(&mut self, by: Point) {
        let spanned = |cursor: &Cursor| Rect::spanning(cursor.anchor, cursor.cell);
        if self.board.selection != Some(spanned(&self.tools.cursor)) {
            self.tools.cursor.anchor = self.tools.cursor.cell;
        }
        self.move_cursor(by);
        self.select(Some(spanned(&self.tools.cursor)));
        self.announce_selection();
    }

    /// Where a pixel holds many cells, it comes near enough to show the one that it would change.
    pub(crate) fn toggle_at_cursor(&mut self) {
        if self.viewpoint.camera.scale() > 0 {
            self.move_cursor(Point::ORIGIN);
        } else if self.tools.tool == Tool::Label {
            self.write_label_at(self.tools.cursor.cell);
        } else if self.tools.tool == Tool::Erase {
            self.paint(self.tools.cursor.cell, 0);
        } else {
            self.toggle(self.tools.cursor.cell);
        }
    }

    /// Goes to the nearest cell of the grid, and the view follows.
    pub(super) fn put_cursor(&mut self, cell: Point) {
        self.tools.cursor.cell = self.on_grid(cell);
        self.viewpoint
            .reveal(Rect::new(self.tools.cursor.cell, 1, 1).grown(1));
    }

    /// When Fit, Follow or a zoom leaves the cursor behind, it comes along.
    pub(crate) fn keep_cursor_in_view(&mut self) {
        let camera = self.viewpoint.camera;
        if let Some(cell) = self.tools.cursor.cell() {
            self.tools.cursor.cell = self.on_grid(match camera.view().area().contains(cell) {
                true => cell,
                false => camera.sample_at(camera.middle()).top_left(),
            });
        }
    }

    fn on_grid(&self, Point { x, y }: Point) -> Point {
        let grid = self.board.frame.rule.grid().area();
        Point::new(
            x.clamp(grid.left, grid.right - 1),
            y.clamp(grid.top, grid.bottom - 1),
        )
    }
}
