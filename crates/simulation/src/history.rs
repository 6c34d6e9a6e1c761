//! The document, and the earlier and later ones that Undo and Redo return to.

use std::collections::VecDeque;
use std::mem;
use std::rc::Rc;

use life::pattern::Node;
use life::{About, Board, Document};

use crate::protocol::Span;
use crate::timeline::Timeline;

const MOST_STEPS: usize = 2000;

/// All that one step of Undo brings back. Patterns share their nodes, so a copy is cheap.
#[derive(Clone)]
pub struct State {
    pub board: Board,
    pub about: Rc<About>,
    pub timeline: Timeline,
    /// As in [`Frame`](crate::protocol::Frame).
    pub origin: u64,
    pub lineage: u64,
    /// Whether any of its cells were drawn or opened, so that no button would make them again.
    pub took_work: bool,
    /// Differs after each change.
    pub revision: u64,
}

impl State {
    fn new(Document { board, about }: Document) -> Self {
        Self {
            timeline: Timeline::new(board.clone()),
            board,
            about: Rc::new(about),
            origin: 0,
            lineage: 0,
            took_work: false,
            revision: 0,
        }
    }

    /// Whether to lose it would be to lose a name, or cells that took work.
    pub fn is_worth_keeping(&self) -> bool {
        let Span { start, end, .. } = self.timeline.span();
        let has_had_cells = start < end || !self.board.pattern.is_empty();
        !self.about.name.is_empty() || self.took_work && has_had_cells
    }

    pub fn without_shortcuts(&self) -> Self {
        Self {
            board: self.board.clone(),
            about: self.about.clone(),
            timeline: self.timeline.without_shortcuts(),
            ..*self
        }
    }
}

pub struct History {
    present: State,
    undo: VecDeque<State>,
    redo: Vec<State>,
    /// Whether the next change is the first of a step.
    is_between_steps: bool,
    is_in_gesture: bool,
    revisions: u64,
}

impl Default for History {
    fn default() -> Self {
        Self {
            present: State::new(Document::default()),
            undo: VecDeque::new(),
            redo: Vec::new(),
            is_between_steps: true,
            is_in_gesture: false,
            revisions: 0,
        }
    }
}

impl History {
    pub fn present(&self) -> &State {
        &self.present
    }

    pub fn board(&self) -> &Board {
        &self.present.board
    }

    pub fn is_in_gap(&self) -> bool {
        self.present.timeline.is_in_gap(self.board().generation)
    }

    /// For noting what runs pass through, which is no change to undo.
    pub fn timeline(&mut self) -> &mut Timeline {
        &mut self.present.timeline
    }

    /// The changes from now on are a step of their own, unless a gesture holds them together.
    pub fn begin_step(&mut self) {
        self.is_between_steps |= !self.is_in_gesture;
    }

    pub fn set_gesture(&mut self, is_in_gesture: bool) {
        (self.is_in_gesture, self.is_between_steps) = (is_in_gesture, true);
    }

    fn change(&mut self) -> &mut State {
        if mem::take(&mut self.is_between_steps) {
            self.redo.clear();
            self.undo.push_back(self.present.without_shortcuts());
            if self.undo.len() > MOST_STEPS {
                self.undo.pop_front();
            }
        }
        self.revise()
    }

    fn revise(&mut self) -> &mut State {
        self.revisions += 1;
        self.present.revision = self.revisions;
        &mut self.present
    }

    /// Starts a new timeline.
    pub fn replace(&mut self, document: Document, origin: u64, lineage: u64) {
        let State {
            board,
            about,
            timeline,
            ..
        } = &self.present;
        let has_run = timeline.span().start < timeline.span().end;
        if has_run || document.board != *board || document.about != **about {
            *self.change() = State::new(document);
        }
        let present = self.revise();
        (present.origin, present.lineage, present.took_work) = (origin, lineage, false);
    }

    /// The last change was the user's own work.
    pub fn note_work(&mut self) {
        self.present.took_work = true;
    }

    /// Also in the versions of this board that Undo and Redo return to.
    pub fn rename(&mut self, name: String) {
        let about = Rc::new(About {
            name,
            ..About::clone(&self.revise().about)
        });
        let lineage = self.present.lineage;
        let states = self
            .undo
            .iter_mut()
            .chain(&mut self.redo)
            .chain([&mut self.present]);
        states
            .filter(|state| state.lineage == lineage)
            .for_each(|state| state.about = about.clone());
    }

    pub fn forget_steps(&mut self) {
        (self.undo, self.redo) = Default::default();
    }

    /// Changes the cells or the rule of the present generation.
    pub fn edit(&mut self, board: Board) {
        if board != self.present.board {
            let present = self.change();
            present.timeline.edit(board.clone());
            present.board = board;
        }
    }

    /// Goes to another generation of the timeline.
    pub fn move_to(&mut self, board: &Board) {
        if board.generation != self.present.board.generation {
            let present = self.change();
            present.timeline.pass(board);
            present.board = board.clone();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.undo.pop_back() {
            self.redo
                .push(mem::replace(&mut self.present, earlier).without_shortcuts());
        }
        self.set_gesture(false);
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.redo.pop() {
            self.undo
                .push_back(mem::replace(&mut self.present, later).without_shortcuts());
        }
        self.set_gesture(false);
    }

    /// Lets go of history until all patterns fit in `bytes`: first what a replay can bring back,
    /// and then the oldest. The present and its start always stay.
    pub fn shrink_to(&mut self, bytes: usize) {
        let (timeline, present) = (&mut self.present.timeline, self.present.board.generation);
        let mut forget = || {
            timeline.thin(present)
                || self.undo.pop_front().is_some()
                || self.redo.drain(..self.redo.len().min(1)).next().is_some()
                || timeline.forget_oldest(present)
        };
        while Node::bytes_in_use() > bytes && forget() {}
    }
}
