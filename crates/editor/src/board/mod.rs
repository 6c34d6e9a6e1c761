//! The board as the page knows it: the simulation's latest frame, and what is still awaited.
//!
//! A frame names the last request that it includes. From sending a command until a frame includes
//! it, the board is waiting.

mod commands;
mod frames;
mod raster;
mod rules;
mod sketches;

use life::geometry::View;
use life::{About, Rect, Rule};
use protocol::{Frame, Journey, RequestId};
pub use raster::Raster;

use self::sketches::Sketches;
use crate::shared::Shared;

pub struct Board {
    /// The latest, without its samples, its floating cells and its insight.
    pub frame: Frame,
    /// The cells in view, with those that have been drawn since.
    pub cells: Shared<Raster>,
    pub about: Shared<About>,
    /// These two change as soon as the user acts, and otherwise are the frame's.
    pub journey: Option<Journey>,
    pub selection: Option<Rect>,
    /// The request that has last set the selection.
    pub(crate) selected_by: RequestId,
    /// The last command that the screen must show before the board stops waiting.
    awaited: Option<RequestId>,
    /// What to do with the view then.
    pub(crate) fit: Fit,
    /// The document that was on screen when the board last stopped waiting, and the newest so far.
    settled_on: RequestId,
    newest: RequestId,
    /// The rule that was in force then, and whether to tell the user if it has changed since.
    settled_rule: Rule,
    /// The rule of the frames that come from now on.
    pub(crate) coming_rule: Rule,
    pub(crate) announces_rule: bool,
    /// Whether to run the board then.
    pub(crate) then_runs: bool,
    /// Whether the simulation waits to hear that the last frame has been painted.
    pub(crate) is_unpainted: bool,
    sketches: Sketches,
    view_asked_for: View,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fit {
    No,
    Yes,
    /// Only if a phone would crop what a large screen shows whole.
    IfCropped,
    /// As the figure that is being opened asks, which by default is to its cells.
    Figure,
    /// To this area, and not to the cells.
    Area(Rect),
}

impl Default for Board {
    fn default() -> Self {
        Self {
            frame: Frame {
                population: "0".to_owned(),
                ..Frame::default()
            },
            cells: Shared::default(),
            about: Shared::default(),
            journey: None,
            selection: None,
            selected_by: 0,
            awaited: None,
            fit: Fit::No,
            settled_on: 0,
            newest: 0,
            then_runs: false,
            is_unpainted: false,
            settled_rule: Rule::default(),
            coming_rule: Rule::default(),
            announces_rule: false,
            sketches: Sketches::default(),
            view_asked_for: View::default(),
        }
    }
}

impl Board {
    /// Whether the screen is yet to show the first frame, or the outcome of a command.
    pub(crate) fn is_waiting(&self) -> bool {
        self.frame.view == View::default() || self.awaited.is_some()
    }

    pub(crate) fn wait_for(&mut self, request: RequestId) {
        self.awaited = Some(request);
    }

    /// Whether there are cells, but all to one side of the view.
    pub fn is_out_of_view(&self) -> bool {
        let Frame { bounds, view, .. } = self.frame;
        view == self.view_asked_for
            && bounds.is_some_and(|it| it.intersection(view.area()).is_none())
    }

    /// Where the cells are, with those that have been drawn since the last frame.
    pub(crate) fn bounds(&self) -> Option<Rect> {
        let parts = [self.sketches.bounds(), self.frame.bounds];
        parts.into_iter().flatten().reduce(Rect::union)
    }

    /// The same, or if there are none, all of a finite grid.
    pub(crate) fn extent(&self) -> Option<Rect> {
        self.bounds().or(self.frame.rule.grid().finite_area())
    }

    /// Stops waiting for a simulation that has died, and waits for the first frame of the next.
    pub(crate) fn forget_simulation(&mut self) {
        let cells = self.cells.clone();
        *self = Self {
            cells,
            ..Self::default()
        };
    }
}
