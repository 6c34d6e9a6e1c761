//! Where the camera looks in a figure.

use life::{Point, Rect};
use protocol::Frame;

use crate::camera::Camera;
use crate::editor::Editor;

#[derive(Default)]
pub(super) struct Framing {
    /// Where the cells were when the figure opened.
    start: Option<Rect>,
    /// The camera as the figure has left it. Any other has been moved by the user, or by Follow.
    camera: Option<Camera>,
    /// How far the camera has flown along with a spaceship since the start, in cells.
    flown: (f64, f64),
}

impl Editor {
    /// Takes the view that the figure opens with.
    pub(crate) fn frame_figure(&mut self) {
        let directions = self.figure.choices.directions;
        let extent = self.board.extent();
        let start = self.figure.framing.start.or(extent);
        self.fit_with_labels(self.swept_area().or(start));
        let camera = self.viewpoint.camera;
        let mut view = camera.saved_view();
        view.cell_size = directions.cell_size.unwrap_or(view.cell_size);
        if directions.cell_size.is_some() || directions.offset.is_some() {
            view.centre =
                start.unwrap_or_default().centre() + directions.offset.unwrap_or_default();
            view.fraction = [128; 2];
            self.viewpoint.change(|camera| camera.with_view(view));
        }
        self.figure.framing = Framing {
            start,
            camera: Some(self.viewpoint.camera),
            flown: (0.0, 0.0),
        };
        self.fly_along();
        self.wait_for_view();
    }

    /// All that a pattern which repeats will cover of the view in one loop.
    fn swept_area(&self) -> Option<Rect> {
        let (length, cycle) = (self.loop_length()?, self.figure.cycle?);
        let periods = match self.lap().is_some() || self.viewpoint.follows {
            true => 0,
            false => i128::from(length.div_ceil(cycle.period.into())),
        };
        let way = Point::new(cycle.shift.x * periods, cycle.shift.y * periods);
        Some(cycle.trail.union(cycle.trail.shifted(way)))
    }

    /// Whether this is a player whose view is still the figure's own. It then adapts to a new size,
    /// as when the caption comes and takes its room.
    pub(crate) fn keeps_framing(&self) -> bool {
        self.visit.is_embedded && self.figure.framing.camera == Some(self.viewpoint.camera)
    }

    /// How far the camera has flown along with a spaceship, across and down, in cells.
    pub(crate) fn flown(&self) -> (f64, f64) {
        self.lap()
            .map(|_| self.figure.framing.flown)
            .unwrap_or_default()
    }

    /// Moves the camera for a frame of another generation than the one `before`.
    pub(crate) fn move_with_cells(&mut self, before: &Frame) {
        let frame = &self.board.frame;
        // Another board's cells have not moved here from where the last one's were.
        let is_same = before.document_id == frame.document_id;
        let has_looped =
            is_same && frame.generation < before.generation && self.loop_length().is_some();
        if self.lap().is_some() {
            self.fly_along();
        } else if has_looped && self.viewpoint.follows && self.elapsed() == 0 {
            self.frame_figure();
        } else {
            self.follow(before.bounds.filter(|_| is_same && !has_looped));
        }
    }

    /// The camera goes at a spaceship's own speed, so each lap looks like a part of one long flight.
    fn fly_along(&mut self) {
        let Some(lap) = self.lap() else { return };
        let laps = self.elapsed() as f64 / lap.length as f64;
        let flown = (lap.shift.x as f64 * laps, lap.shift.y as f64 * laps);
        let framing = &mut self.figure.framing;
        let before = std::mem::replace(&mut framing.flown, flown);
        let fly = |camera: Camera| camera.moved(flown.0 - before.0, flown.1 - before.1);
        framing.camera = framing.camera.map(fly);
        self.viewpoint.change(fly);
    }
}
