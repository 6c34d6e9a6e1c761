//! Handing the document over to be stored, with its cells only when they have changed.

use archive::{Contents, Thumbnail};
use life::{About, Document};

use crate::history::State;
use crate::protocol::{Reply, Stored};

#[derive(Default)]
pub struct Storing {
    /// Of the state that the page has.
    revision: u64,
}

impl Storing {
    pub fn is_behind(&self, state: &State) -> bool {
        self.revision != state.revision
    }

    pub fn catch_up(&mut self, state: &State) {
        self.revision = state.revision;
    }

    pub fn store(&mut self, state: &State) -> Reply {
        let State {
            board,
            about,
            timeline,
            lineage,
            ..
        } = state;
        let document = Document {
            board: board.clone(),
            about: About::clone(about),
        };
        let is_blank = document == Document::default() && timeline.span().end == 0;
        let contents = self.is_behind(state).then(|| {
            Contents {
                document,
                timeline: timeline.to_store(board.generation),
            }
            .to_bytes()
        });
        self.catch_up(state);
        Reply::Stored(Box::new(Stored {
            lineage: *lineage,
            contents,
            is_blank,
            generation: board.generation,
            population: board.population().to_string(),
            thumbnail: Thumbnail::of(&board.pattern),
        }))
    }
}
