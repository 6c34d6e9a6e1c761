//! A span of generations, as one picture after another.

use std::iter::Peekable;
use std::vec;

use life::engine::{Clock, Progress, Runner};
use life::{Board, Generation};
use serde::{Deserialize, Serialize};

use crate::trails::Trails;
use crate::{MAX_FRAMES, PictureError, Scene, Subject};

/// From the board's generation on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    pub frames: u32,
    /// The generations from one frame to the next.
    pub step: u64,
    pub frames_a_second: u32,
}

/// It ends early with the generation in which life does, unless an edit brings it back.
pub(crate) struct Run {
    runner: Runner,
    edits: Peekable<vec::IntoIter<Board>>,
    trails: Option<Trails>,
    first: Generation,
    span: Span,
    /// The frames that it has given.
    made: u32,
    has_died: bool,
}

impl Run {
    pub fn new(mut subject: Subject, span: Span) -> Result<Self, PictureError> {
        if span.frames > MAX_FRAMES {
            return Err(PictureError::TooLarge);
        }
        let first = subject.board.generation;
        subject.edits.retain(|edit| edit.generation > first);
        let mut runner = Runner::new(subject.board);
        runner.set_budget(subject.memory);
        Ok(Self {
            runner,
            edits: subject.edits.into_iter().peekable(),
            trails: subject.trails,
            first,
            span,
            made: 0,
            has_died: false,
        })
    }

    /// The next frame, as [`Scene::pixels`] has it.
    pub fn next(&mut self, scene: &Scene, clock: Clock) -> Result<Option<Vec<u8>>, PictureError> {
        if self.made == self.span.frames || self.has_died {
            return Ok(None);
        }
        let target = self.first + u128::from(self.made) * u128::from(self.span.step);
        while let Some(edit) = self.edits.next_if(|edit| edit.generation <= target) {
            self.runner.set_board(edit);
        }
        let reached = self.runner.advance(target, f64::INFINITY, clock)?;
        self.has_died = reached == Progress::Extinct && self.edits.peek().is_none();
        let samples = scene.samples(self.runner.board(), &mut self.trails, self.made > 0);
        self.made += 1;
        Ok(Some(scene.pixels(self.runner.board(), &samples)))
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.made as f32 / self.span.frames as f32
    }
}
