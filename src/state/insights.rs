//! What the simulation is asked to tell beyond the cells, and what the last frame told.

use leptos::prelude::*;
use life::analysis::Explanation;
use life::{Generation, Point};
use simulation::insight::{Changing, Insight, Plot, Scale, Watch};
use simulation::protocol::Command;

use super::{Link, Viewpoint};
use crate::signals::set_if_changed;

/// In a smaller cell than this, in CSS pixels, a mark would have no shape.
const SMALLEST_MARKED_CELL: f64 = 6.0;

/// Tells one board from any other that has been on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    pub revision: u64,
    pub generation: Generation,
}

#[derive(Clone, Copy)]
pub struct Insights {
    pub marks_changes: RwSignal<bool>,
    pub shows_graph: RwSignal<bool>,
    pub scale: RwSignal<Scale>,
    pub moment: RwSignal<Moment>,
    pub why: RwSignal<Option<(Point, Explanation)>>,
    pub changes: RwSignal<Option<Changing>>,
    pub plot: RwSignal<Option<Plot>>,
    /// The cell to explain.
    pub(super) cell: RwSignal<Option<Point>>,
    link: Link,
    viewpoint: Viewpoint,
}

impl Insights {
    pub fn new(link: Link, viewpoint: Viewpoint) -> &'static Self {
        let insights = super::share(Self {
            marks_changes: RwSignal::new(false),
            shows_graph: RwSignal::new(false),
            scale: RwSignal::new(Scale::Linear),
            moment: RwSignal::default(),
            why: RwSignal::new(None),
            changes: RwSignal::new(None),
            plot: RwSignal::new(None),
            cell: RwSignal::new(None),
            link,
            viewpoint,
        });
        Effect::new(move |before: Option<Watch>| {
            let watch = insights.watch();
            if watch != before.unwrap_or_default() {
                insights.brief_worker();
            }
            watch
        });
        insights
    }

    pub(super) fn brief_worker(&self) {
        self.link.tell(Command::Watch(untrack(|| self.watch())));
    }

    fn watch(&self) -> Watch {
        Watch {
            cell: self.cell.get(),
            changes: self.marks_changes.get() && self.is_near_enough_for_marks(),
            graph: self.shows_graph.get().then(|| self.scale.get()),
        }
    }

    pub fn is_near_enough_for_marks(&self) -> bool {
        self.viewpoint.camera.read().cell_size() >= SMALLEST_MARKED_CELL
    }

    pub(super) fn show(&self, insight: Insight, generation: Generation) {
        let revision = insight.revision;
        set_if_changed(
            &self.moment,
            Moment {
                revision,
                generation,
            },
        );
        set_if_changed(&self.why, insight.why);
        set_if_changed(&self.changes, insight.changes);
        set_if_changed(&self.plot, insight.plot);
    }

    pub fn save_graph(&self) {
        self.link.tell(Command::Tabulate);
    }
}
