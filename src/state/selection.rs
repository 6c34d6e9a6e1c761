//! The selected rectangle, and the edits that work on it.

use leptos::prelude::*;
use life::Rect;
use simulation::protocol::{Command, Edit};

use super::{Board, Drawing, Notices};
use crate::numbers::grouped;
use crate::signals::set_if_changed;

#[derive(Clone, Copy)]
pub struct Selection {
    pub area: RwSignal<Option<Rect>>,
    /// Where it was before a move that the simulation may yet refuse.
    before: StoredValue<Option<Rect>>,
    trail: StoredValue<Trail>,
    board: &'static Board,
    drawing: &'static Drawing,
    notices: Notices,
}

/// Where the selection has been in an unbroken series of turns and moves, so that it can go with
/// its cells through Undo and Redo.
#[derive(Default)]
struct Trail {
    earlier: Vec<Rect>,
    later: Vec<Rect>,
    /// The board's count of changes at the last of them.
    changes: u64,
}

impl Trail {
    /// Notes one more change, and forgets the series if any other has come between.
    fn go_on(&mut self, changes: u64) -> &mut Self {
        if changes != self.changes + 1 {
            *self = Self::default();
        }
        self.changes = changes;
        self
    }
}

impl Selection {
    pub fn new(board: &'static Board, drawing: &'static Drawing, notices: Notices) -> Self {
        let (area, before) = (RwSignal::new(None), StoredValue::new(None));
        Effect::new(move || {
            board.origin.track();
            area.set(None);
        });
        Self {
            area,
            before,
            trail: StoredValue::default(),
            board,
            drawing,
            notices,
        }
    }

    /// Selects as much of `area` as is on the grid.
    pub fn select(self, area: Rect) {
        let grid = self.board.rule.read_untracked().grid().area();
        set_if_changed(&self.area, area.intersection(grid));
    }

    /// The first click selects a corner, the second the opposite one, and the third nothing.
    pub fn pick_corner(self, corner: Rect) {
        match self.area.get_untracked() {
            None => self.select(corner),
            Some(first)
                if first != corner && first.width().max(first.height()) <= corner.width() =>
            {
                self.select(first.union(corner))
            }
            Some(_) => self.clear(),
        }
        self.announce();
    }

    pub fn select_all(self) {
        match self.board.extent() {
            Some(area) => self.select(area),
            None => self.notices.tell("There are no cells to select."),
        }
        self.announce();
    }

    pub fn clear(self) {
        set_if_changed(&self.area, None);
    }

    pub fn announce(self) {
        if let Some(area) = self.area.get_untracked() {
            let (width, height) = (grouped(area.width()), grouped(area.height()));
            self.notices
                .announce(format!("Selected {width} by {height}."));
        }
    }

    pub fn edit(self, edit: Edit) {
        if let Some(area) = self.area.get_untracked()
            && self.drawing.is_allowed()
        {
            self.board.order(Command::Edit(area, edit));
            if let Edit::Orient(orientation) = edit {
                self.go_with_cells(orientation.in_place(area));
            }
        }
    }

    /// Moves to where a command that has just been sent puts the selected cells.
    pub(super) fn go_with_cells(self, area: Rect) {
        self.before.set_value(self.area.get_untracked());
        let mut trail = self.trail.write_value();
        trail.go_on(self.board.changes.get_value()).later.clear();
        trail.earlier.extend(self.area.get_untracked());
        self.select(area);
    }

    /// Follows an Undo that has just been sent, or else a Redo.
    pub fn retrace(self, is_undo: bool) {
        let mut trail = self.trail.write_value();
        let Trail { earlier, later, .. } = trail.go_on(self.board.changes.get_value());
        let (from, to) = if is_undo {
            (earlier, later)
        } else {
            (later, earlier)
        };
        match (from.pop(), self.area.get_untracked()) {
            (Some(area), Some(left)) => {
                to.push(left);
                self.select(area);
            }
            _ => *trail = Trail::default(),
        }
    }

    /// The simulation has carried out all that it was sent.
    pub(super) fn confirm(self) {
        self.before.set_value(None);
    }

    /// The simulation has refused a command.
    pub(super) fn take_back(self) {
        if let Some(before) = self.before.write_value().take() {
            self.trail.set_value(Trail::default());
            self.area.set(Some(before));
        }
    }
}
