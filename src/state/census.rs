//! The last census, and the row of it whose objects are highlighted.

use leptos::prelude::*;
use life::Rect;
use simulation::study::{Answer, Ash, Question};

use super::{Analyst, Board, Insights, Link, Playback, Viewpoint};

#[derive(Clone, Copy)]
pub struct Census {
    pub analyst: Analyst,
    pub row: RwSignal<Option<usize>>,
    board: &'static Board,
    insights: &'static Insights,
    playback: &'static Playback,
    viewpoint: Viewpoint,
}

impl Census {
    pub fn new(
        link: Link,
        board: &'static Board,
        insights: &'static Insights,
        playback: &'static Playback,
        viewpoint: Viewpoint,
    ) -> &'static Self {
        super::share(Self {
            analyst: Analyst::new(link),
            row: RwSignal::new(None),
            board,
            insights,
            playback,
            viewpoint,
        })
    }

    pub fn take(&self) {
        self.row.set(None);
        self.analyst.finding.set(None);
        self.analyst.ask(Question::Census);
    }

    pub fn with_ash<T>(&self, read: impl FnOnce(&Ash) -> T) -> Option<T> {
        match &self.analyst.finding.read().as_ref()?.answer {
            Answer::Settled(ash) => Some(read(ash)),
            _ => None,
        }
    }

    /// Whether the board has been edited or replaced since it was counted.
    pub fn is_outdated(&self) -> bool {
        let revision = self.insights.moment.get().revision;
        let finding = self.analyst.finding.read();
        (finding.as_ref()).is_some_and(|finding| finding.moment.revision != revision)
    }

    /// Goes to the generation at which the board settles, and looks at one row's objects there.
    /// If they are highlighted already, it lets go of them.
    pub fn toggle(&self, row: usize) {
        if self.row.get() == Some(row) && !self.highlights().is_empty() {
            return self.row.set(None);
        }
        self.row.set(Some(row));
        self.with_ash(|ash| {
            self.playback.go_to(ash.generation);
            if let Some(area) = ash.objects[row].places.iter().copied().reduce(Rect::union) {
                self.viewpoint.keep_in_view(area.grown(2));
            }
        });
    }

    /// The bounds of the row's objects, while the settled board is on screen.
    pub fn highlights(&self) -> Vec<Rect> {
        let places = self.row.get().and_then(|row| {
            self.with_ash(|ash| {
                // On the way there, an edit from before a rewind may have been replayed.
                let population: u64 = ash.objects.iter().map(|tally| tally.population).sum();
                let is_on_screen = !self.is_outdated()
                    && self.insights.moment.get().generation == ash.generation
                    && *self.board.population.read() == population.to_string();
                is_on_screen.then(|| ash.objects[row].places.clone())
            })?
        });
        places.unwrap_or_default()
    }
}
