//! The Inspect tool: which cell it is on, and what the object there is.

use leptos::prelude::*;
use life::{Point, Rect};
use simulation::study::{Answer, Question};

use super::{Analyst, Cursor, Drawing, Insights, Link, Playback, Selection, Tool};

#[derive(Clone, Copy)]
pub struct Inspector {
    pub analyst: Analyst,
    /// The cell that was clicked last. The tool returns to it when the pointer leaves the board.
    pub pinned: RwSignal<Option<Point>>,
    drawing: &'static Drawing,
    insights: &'static Insights,
    selection: &'static Selection,
}

impl Inspector {
    pub fn new(
        link: Link,
        cursor: &'static Cursor,
        drawing: &'static Drawing,
        insights: &'static Insights,
        playback: &'static Playback,
        selection: &'static Selection,
    ) -> &'static Self {
        let (analyst, pinned) = (Analyst::new(link), RwSignal::new(None));
        let inspector = super::share(Self {
            analyst,
            pinned,
            drawing,
            insights,
            selection,
        });
        Effect::new(move || {
            let cell = if inspector.is_in_hand() {
                analyst.prepare();
                cursor.pointed_at().or(pinned.get())
            } else {
                None
            };
            insights.cell.set(cell);
        });
        let moving = playback.moving;
        Effect::new(move |before: Option<_>| {
            // While the board moves, an answer stands until another question is asked.
            let asked = inspector
                .question()
                .map(|question| (question, (!moving.get()).then(|| insights.moment.get())));
            match asked {
                _ if before == Some(asked) => {}
                Some((question, _)) => analyst.ask(question),
                None => inspector.cancel(),
            }
            asked
        });
        inspector
    }

    pub fn is_in_hand(&self) -> bool {
        self.drawing.tool.get() == Tool::Inspect
    }

    fn question(&self) -> Option<Question> {
        let selected = self.selection.area.get().filter(|_| self.is_in_hand());
        let pointed_at = || self.insights.cell.get().map(Question::ObjectAt);
        selected.map(Question::ObjectIn).or_else(pointed_at)
    }

    pub fn pin(&self, cell: Point) {
        self.selection.clear();
        self.pinned.set(Some(cell));
    }

    pub fn cancel(&self) {
        self.analyst.cancel();
        self.analyst.finding.set(None);
    }

    /// Where the object that has been identified is, until the board changes.
    pub fn bounds(&self) -> Option<Rect> {
        let finding = self.analyst.finding.read();
        let finding = finding.as_ref()?;
        match &finding.answer {
            Answer::Object(Some(object)) if finding.moment == self.insights.moment.get() => {
                object.bounds
            }
            _ => None,
        }
    }
}
