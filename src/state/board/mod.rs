//! The board as the page knows it: the simulation's latest frame, and what is still awaited.
//!
//! Commands are numbered, and a frame tells the last one that it includes. From sending a command
//! until a frame includes it, the board is busy.

mod commands;
mod labels;
mod sketches;

use archive::Stroke;
use leptos::prelude::*;
use life::geometry::View;
use life::{About, Generation, Rect, Rule};
use simulation::protocol::{Command, Frame, Journey, Span};

use self::labels::Labels;
use self::sketches::Sketches;
use super::{Link, Notices, Viewpoint};
use crate::raster::Raster;
use crate::signals::set_if_changed;

#[derive(Clone, Copy)]
pub struct Board {
    /// The cells in view.
    pub cells: RwSignal<Raster>,
    pub generation: RwSignal<Generation>,
    /// In decimal digits.
    pub population: RwSignal<String>,
    pub rule: Memo<Rule>,
    pub about: RwSignal<About>,
    pub journey: RwSignal<Option<Journey>>,
    pub span: RwSignal<Span>,
    /// Whether there are cells, but all to one side of the view.
    pub is_out_of_view: RwSignal<bool>,
    pub can_undo: RwSignal<bool>,
    pub can_redo: RwSignal<bool>,
    /// Changes when another board takes this one's place.
    pub origin: RwSignal<u64>,
    /// The same, except when Random or Reset replaces a board that is not worth keeping.
    pub(super) lineage: RwSignal<u64>,
    /// Changes with the cells, the rule, the generation or the name.
    pub(super) revision: RwSignal<u64>,
    /// The lineage of the board that the link in the address bar has opened.
    pub(super) linked: StoredValue<Option<u64>>,
    /// Until the visit's first board has been asked for.
    pub(super) is_arriving: RwSignal<bool>,
    /// Whether this board has red cells, whatever the theme.
    pub is_red: RwSignal<bool>,
    /// The name of the file that the board came from, if it came from one.
    file_name: RwSignal<Option<String>>,
    /// How many commands that may change the board have been sent.
    pub(super) changes: StoredValue<u64>,
    /// The last of them, if it is a stroke and not yet stored, with the generation that it was drawn on.
    pub(super) last_stroke: StoredValue<Option<(Generation, Stroke)>>,
    labels: Labels,
    latest_rule: RwSignal<Rule>,
    /// Where the cells are, if there are any.
    pub(super) bounds: StoredValue<Option<Rect>>,
    awaited: RwSignal<Option<Awaited>>,
    sketches: StoredValue<Sketches>,
    view_asked_for: StoredValue<View>,
    link: Link,
    pub(super) viewpoint: Viewpoint,
    notices: Notices,
}

/// A command that the screen does not show yet.
#[derive(Clone, Copy)]
struct Awaited {
    serial: u64,
    /// Whether to fit the view to the board that it brings.
    then_fit: bool,
}

impl Board {
    pub fn new(link: Link, viewpoint: Viewpoint, notices: Notices) -> Self {
        let latest_rule = RwSignal::new(Rule::default());
        let (is_red, file_name) = (RwSignal::new(false), RwSignal::new(None));
        let board = Self {
            cells: RwSignal::default(),
            generation: RwSignal::new(0),
            population: RwSignal::new("0".to_owned()),
            rule: Memo::new(move |_| latest_rule.get()),
            about: RwSignal::default(),
            journey: RwSignal::new(None),
            span: RwSignal::default(),
            is_out_of_view: RwSignal::new(false),
            can_undo: RwSignal::new(false),
            can_redo: RwSignal::new(false),
            origin: RwSignal::new(0),
            lineage: RwSignal::new(0),
            revision: RwSignal::new(0),
            linked: StoredValue::new(None),
            is_arriving: RwSignal::new(true),
            is_red,
            file_name,
            changes: StoredValue::new(0),
            last_stroke: StoredValue::new(None),
            labels: Labels::new(file_name, is_red),
            latest_rule,
            bounds: StoredValue::new(None),
            awaited: RwSignal::new(None),
            sketches: StoredValue::default(),
            view_asked_for: StoredValue::default(),
            link,
            viewpoint,
            notices,
        };
        Effect::new(move || {
            if viewpoint.is_measured() {
                board.look();
            }
        });
        board
    }

    /// Whether the screen is yet to show the first frame, or the outcome of a command.
    pub fn is_busy(self) -> bool {
        self.is_waiting() || self.is_arriving.get() || self.journey.read().is_some()
    }

    /// The same, once the visit has begun and but for the rest of a journey.
    pub(super) fn is_waiting(self) -> bool {
        self.cells.read().view == View::default() || self.awaited.read().is_some()
    }

    /// The pattern's own name, or else its file's.
    pub fn name(self) -> Option<String> {
        let own = self.about.read().name.clone();
        Some(own)
            .filter(|name| !name.is_empty())
            .or(self.file_name.get())
    }

    /// Tells whether the frame includes every command that was waited for.
    pub(super) fn show(self, frame: Frame) -> bool {
        set_if_changed(&self.span, frame.span);
        set_if_changed(&self.can_undo, frame.can_undo);
        set_if_changed(&self.can_redo, frame.can_redo);
        self.generation.set(frame.generation);
        self.population.set(frame.population);
        self.latest_rule.set(frame.rule);
        self.bounds.set_value(frame.bounds);

        let mut cells = Raster::new(frame.view, frame.samples);
        self.sketches.write_value().paint(&mut cells, frame.serial);
        self.cells.set(cells);

        let awaited = self.awaited.get_untracked();
        if awaited.is_some_and(|awaited| awaited.serial > frame.serial) {
            return false;
        }
        self.journey.set(frame.journey);
        self.awaited.set(None);
        let has_returned =
            self.labels.recall(frame.origin) && frame.origin != self.origin.get_untracked();
        let has_linked = self.linked.get_value() == Some(frame.lineage)
            && frame.lineage != self.lineage.get_untracked();
        set_if_changed(&self.origin, frame.origin);
        set_if_changed(&self.lineage, frame.lineage);
        set_if_changed(&self.revision, frame.revision);

        let is_out_of_view =
            (frame.bounds).is_some_and(|cells| cells.intersection(frame.view.area()).is_none());
        let is_cropped = |cells| self.viewpoint.crops_on_a_phone(cells);
        let fits = awaited.is_some_and(|awaited| awaited.then_fit)
            || has_returned && is_out_of_view
            || has_linked && frame.bounds.is_some_and(is_cropped);
        set_if_changed(&self.is_out_of_view, is_out_of_view && !fits);
        if fits {
            self.fit();
        }
        true
    }

    /// Asks for frames of what the camera sees, and gives the request's number if that is new.
    fn look(self) -> Option<u64> {
        let view = self.viewpoint.camera.get_untracked().view();
        let before = std::mem::replace(&mut *self.view_asked_for.write_value(), view);
        (view != before).then(|| self.link.ask(Command::Look(view)))
    }

    /// Sends a command, and is busy until the screen shows its outcome.
    pub(super) fn order(self, command: Command) {
        self.wait_for(self.send(command));
    }

    fn send(self, command: Command) -> u64 {
        self.notices.clear();
        *self.changes.write_value() += 1;
        self.last_stroke.set_value(None);
        self.link.ask(command)
    }

    fn wait_for(self, serial: u64) {
        self.awaited.update(|awaited| {
            let then_fit = awaited.is_some_and(|earlier| earlier.then_fit);
            *awaited = Some(Awaited { serial, then_fit });
        });
    }

    pub fn fit(self) {
        let grid = self.latest_rule.read_untracked().grid();
        self.viewpoint.fit(grid, self.extent());
        self.wait_for_view();
    }

    /// Where the cells are, or if there are none, all of a finite grid.
    pub(super) fn extent(self) -> Option<Rect> {
        let grid = self.latest_rule.read_untracked().grid();
        let finite_grid = grid.width().and(grid.height()).map(|_| grid.area());
        let drawn = self.sketches.read_value().bounds();
        [drawn, self.bounds.get_value()]
            .into_iter()
            .flatten()
            .reduce(Rect::union)
            .or(finite_grid)
    }

    /// Is busy until the screen shows what the camera now sees.
    pub(super) fn wait_for_view(self) {
        if let Some(serial) = self.look() {
            self.wait_for(serial);
        }
    }

    /// Stops waiting for a simulation that has died, and asks the next for frames.
    pub(super) fn forget_simulation(self) {
        self.sketches.set_value(Sketches::default());
        self.journey.set(None);
        self.view_asked_for.set_value(View::default());
        self.wait_for_view();
    }
}
