//! The document, and the earlier and later ones that Undo and Redo return to.

use std::collections::VecDeque;
use std::mem;
use std::rc::Rc;

use life::pattern::Node;
use life::{About, Board, Document, Generation, Label, Rect, Rule};

use crate::timeline::Timeline;
use protocol::{RequestId, Span, StorageId};

const MOST_STEPS: usize = 2000;

/// All that one step of Undo brings back. Patterns share their nodes, so a copy is cheap.
#[derive(Clone)]
pub struct State {
    pub board: Board,
    pub about: Rc<About>,
    pub timeline: Timeline,
    /// As in [`Frame`](protocol::Frame).
    pub document_id: RequestId,
    pub storage_id: StorageId,
    pub selection: Option<Rect>,
    pub is_red: bool,
    pub is_edited: bool,
    /// Whether the user has drawn, opened or set up any of it, so that no button makes it again.
    pub took_work: bool,
    /// Whether it is an earlier version of a board that was left, and Undo has only shown it.
    pub is_passing: bool,
    /// Differs after each change.
    pub revision: u64,
}

impl State {
    fn new(Document { board, about }: Document) -> Self {
        Self {
            timeline: Timeline::new(board.clone()),
            board,
            about: Rc::new(about),
            document_id: 0,
            storage_id: StorageId::default(),
            selection: None,
            is_red: false,
            is_edited: false,
            took_work: false,
            is_passing: false,
            revision: 0,
        }
    }

    pub fn has_had_cells(&self) -> bool {
        let Span { start, end, .. } = self.timeline.span();
        start < end || !self.board.pattern.is_empty()
    }

    /// Whether to lose it would be to lose a name, labels, or cells that took work.
    pub fn is_worth_keeping(&self) -> bool {
        let has_text = !self.about.name.is_empty() || !self.about.labels.is_empty();
        has_text || self.took_work && self.has_had_cells()
    }

    /// Whether it has no cells, no past and no text, nor a rule that was chosen for it.
    pub fn is_blank(&self) -> bool {
        let has_own_rule = self.took_work && self.board.rule != Rule::default();
        !self.has_had_cells() && *self.about == About::default() && !has_own_rule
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
    redo: VecDeque<State>,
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
            redo: VecDeque::new(),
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
        (self.present.revision, self.present.is_passing) = (self.revisions, false);
        &mut self.present
    }

    /// Starts a new timeline. The request that asks for it becomes the document's id.
    pub fn replace(&mut self, document: Document, request: RequestId, storage_id: StorageId) {
        let old = &self.present;
        let has_run = old.timeline.span().start < old.timeline.span().end;
        let differs = has_run || document.board != old.board || document.about != *old.about;
        if storage_id != old.storage_id {
            self.set_past_apart(request);
        }
        if differs {
            self.change();
        }
        self.present = State {
            document_id: request,
            storage_id,
            ..State::new(document)
        };
        self.revise();
    }

    /// The present board is being left, and stays stored as it is. If Undo goes back into its
    /// earlier versions, those are another board.
    fn set_past_apart(&mut self, request: RequestId) {
        let left = self.present.storage_id;
        let is_past = true;
        for state in self.undo.iter_mut().filter(|it| it.storage_id == left) {
            (state.storage_id, state.is_passing) = (StorageId { request, is_past }, true);
        }
        self.present.is_passing = false;
        self.redo.clear();
    }

    /// The last change was the user's own work.
    pub fn note_work(&mut self) {
        self.present.took_work = true;
    }

    pub fn make_red(&mut self) {
        self.present.is_red = true;
    }

    /// Selects as much of `area` as is on the grid.
    pub fn select(&mut self, area: Option<Rect>) {
        let grid = self.board().rule.grid().area();
        self.present.selection = area.and_then(|area| area.intersection(grid));
    }

    /// Renames every version of a board, or of the present one.
    pub fn rename(&mut self, board: Option<StorageId>, name: &str) {
        let board = board.unwrap_or(self.present.storage_id);
        let mut renamed: Option<Rc<About>> = None;
        let states = (self.undo.iter_mut().chain(&mut self.redo)).chain([&mut self.present]);
        for state in states.filter(|state| state.storage_id == board) {
            // All versions share one text, which may be long.
            let about = renamed.take_if(|about| {
                about.comments == state.about.comments && about.labels == state.about.labels
            });
            state.about = about.unwrap_or_else(|| {
                Rc::new(About {
                    name: name.to_owned(),
                    ..About::clone(&state.about)
                })
            });
            renamed = Some(state.about.clone());
            self.revisions += 1;
            (state.revision, state.is_passing) = (self.revisions, false);
        }
    }

    pub fn set_labels(&mut self, labels: Vec<Label>) {
        if labels != self.present.about.labels {
            Rc::make_mut(&mut self.change().about).labels = labels;
        }
    }

    pub fn forget_steps(&mut self) {
        (self.undo, self.redo) = Default::default();
    }

    /// Changes the cells or the rule of the present generation.
    pub fn edit(&mut self, board: Board) {
        if board != self.present.board {
            let present = self.change();
            present.timeline.edit(board.clone());
            (present.board, present.is_edited) = (board, true);
        }
    }

    /// Makes the present generation the start.
    pub fn make_start(&mut self) {
        if self.present.timeline.span().start < self.board().generation {
            let present = self.change();
            present.timeline = Timeline::new(present.board.clone());
        }
    }

    /// Forgets every generation after this one. If the present is among them, an earlier one takes
    /// its place.
    pub fn cut_after(&mut self, generation: Generation) {
        let present = self.change();
        present.timeline.cut_after(generation);
        if present.board.generation > generation {
            present.board = present.timeline.checkpoint(generation).clone();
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
                .push_back(mem::replace(&mut self.present, earlier).without_shortcuts());
        }
        self.set_gesture(false);
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.redo.pop_back() {
            self.undo
                .push_back(mem::replace(&mut self.present, later).without_shortcuts());
        }
        self.set_gesture(false);
    }

    /// Lets go of history until it and all patterns fit in `bytes`: first what a replay can bring
    /// back, and then the oldest. The present and its start always stay.
    pub fn shrink_to(&mut self, bytes: usize) {
        let (timeline, present) = (&mut self.present.timeline, self.present.board.generation);
        let steps = self.undo.iter().chain(&self.redo);
        let mut in_steps: usize = steps.map(|state| state.timeline.bytes()).sum();
        while Node::bytes_in_use() + in_steps > bytes {
            if timeline.thin(present) {
                continue;
            }
            match self.undo.pop_front().or_else(|| self.redo.pop_front()) {
                Some(state) => in_steps -= state.timeline.bytes(),
                None if timeline.forget_oldest(present) => {}
                None => return,
            }
        }
    }
}
