//! Labels: where they show, and which one is being written.
//!
//! The simulation holds them, with the rest of what Undo brings back.

use life::{Label, Point, Rect};
use protocol::Command;

use crate::camera::Pixels;
use crate::editor::Editor;
use crate::layout::Dialog;

/// About what a label takes on screen, in CSS pixels. `style/board.css` has the true sizes.
const LETTER: Pixels = Pixels::new(7.5, 18.0);
const LETTERS_IN_A_LINE: usize = 26;
const MARGIN: f64 = 8.0;

impl Editor {
    pub fn labels(&self) -> &[Label] {
        &self.board.about.labels
    }

    /// Where the middle of a label at this cell is on the board, if that is in or near the view.
    pub fn place_of_label(&self, cell: Point) -> Option<Pixels> {
        // In a loop that flies along with a spaceship, a label that stayed behind would show the seam.
        let (across, down) = self.flown();
        let camera = self.viewpoint.camera.moved(-across - 0.5, -down - 0.5);
        let place = camera.corner_of(cell);
        let from_middle = place - camera.middle();
        (from_middle.length() < camera.viewport.size.length()).then_some(place)
    }

    /// The cells that each label lies over, at this zoom.
    pub fn areas_of_labels(&self, cell_size: f64) -> impl Iterator<Item = Rect> {
        self.labels().iter().map(move |it| room_for(it, cell_size))
    }

    /// Opens the dialog for the label at a cell, or for a new one there.
    pub(crate) fn write_label_at(&mut self, cell: Point) {
        let own = self.labels().iter().rfind(|label| label.cell == cell);
        let text = own.map(|label| label.text.clone()).unwrap_or_default();
        self.write_label(Label { cell, text });
    }

    pub(crate) fn write_label(&mut self, label: Label) {
        self.pause();
        self.layout.label = Some(label);
        self.show_dialog(Some(Dialog::Label));
    }

    /// Puts a label in the place of the one that is being written, or with none removes that.
    pub(crate) fn finish_label(&mut self, new: Option<Label>) {
        let old = self.layout.label.take();
        self.change(Command::Relabel(old, new));
    }

    /// Shows an area and every label. The room for a label's text depends on the zoom, which in turn
    /// depends on that room, so it comes nearer to the answer a few times.
    pub(crate) fn fit_with_labels(&mut self, area: Option<Rect>) {
        let grid = self.board.frame.rule.grid();
        let mut cell_size = f64::INFINITY;
        for _ in 0..4 {
            let all = self
                .areas_of_labels(cell_size)
                .chain(area)
                .reduce(Rect::union);
            self.viewpoint.fit(grid, all);
            cell_size = self.viewpoint.camera.cell_size();
        }
    }
}

fn room_for(label: &Label, cell_size: f64) -> Rect {
    let letters = label.text.chars().count();
    let half = |count: usize, size: f64| {
        ((count as f64 * size / 2.0 + MARGIN) / cell_size).round() as i128
    };
    let across = half(letters.min(LETTERS_IN_A_LINE), LETTER.x);
    let reach = Point::new(across, half(letters.div_ceil(LETTERS_IN_A_LINE), LETTER.y));
    Rect::spanning(label.cell - reach, label.cell + reach)
}
