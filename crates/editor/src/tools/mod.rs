//! Working on cells with the pointer and the keys.

mod cursor;
mod drag;
mod floating;
mod gesture;
mod line;
mod pointer;
mod selection;

pub use gesture::Pointer;
use life::{Point, Rect};
pub use pointer::{Device, PointerInput};

use self::cursor::Cursor;
use self::floating::Floating;
use self::pointer::Pointers;
use crate::editor::Editor;

/// What a click or a drag on the board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Draw,
    Erase,
    Select,
    Pan,
    Inspect,
    Label,
}

pub struct Tools {
    pub tool: Tool,
    /// The state that drawing paints: one of the rule's, and never 0.
    pub paint: u8,
    pub cursor: Cursor,
    pub floating: Floating,
    pub pointers: Pointers,
}

impl Default for Tools {
    fn default() -> Self {
        Self {
            tool: Tool::Draw,
            paint: 1,
            cursor: Cursor::default(),
            floating: Floating::default(),
            pointers: Pointers::default(),
        }
    }
}

impl Editor {
    /// The keyboard's cell, or else the pointer's.
    pub fn pointed_at(&self) -> Option<Point> {
        self.pointed_sample().map(Rect::top_left)
    }

    /// The same or, far out, all the cells in the pointer's pixel.
    pub(crate) fn pointed_sample(&self) -> Option<Rect> {
        let under = |place| self.viewpoint.camera.sample_at(place);
        let at_cursor = self.tools.cursor.cell().map(|cell| Rect::new(cell, 1, 1));
        at_cursor.or_else(|| self.tools.pointers.place.map(under))
    }

    /// If cells cannot be changed now, it offers to allow that.
    pub(crate) fn may_edit(&mut self) -> bool {
        if self.is_locked() {
            return false;
        }
        let may_edit = !self.is_moving() || self.settings.draw_in_a_run;
        if !may_edit {
            self.notices.offers_drawing = true;
        }
        may_edit
    }

    /// Empties a cell that is living or has the chosen state, and paints any other. Under a rule
    /// table only the chosen state is emptied, so that a signal can be painted onto a wire.
    fn toggle(&mut self, cell: Point) {
        let before = self.board.cells.state_of(cell).unwrap_or(0);
        let rule = &self.board.frame.rule;
        let erases = before == self.tools.paint || rule.is_living(before) && rule.tree().is_none();
        self.paint(cell, if erases { 0 } else { self.tools.paint });
    }

    fn paint(&mut self, cell: Point, state: u8) {
        if self.may_edit() {
            self.sketch(&[cell], state);
            self.keep_sketch();
        }
    }
}
