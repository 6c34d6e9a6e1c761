//! The generations that a board has passed through.
//!
//! Any of them is found again by running on from an earlier *checkpoint*. The start and each
//! edited board are checkpoints that history cannot do without. The others only save time, and are
//! thinned so that they lie further apart the further they are from the present.
//!
//! If there is no room for every edit, the oldest are forgotten, which leaves a *gap* after the
//! start. There is no way back into it, as the boards found would not be those that were there. A
//! run from the start crosses it without those edits, and meets the remembered ones on its far side.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::rc::{Rc, Weak};

use life::{Board, Generation};

use protocol::Span;

const MOST_SHORTCUTS: usize = 48;

/// In all the edits that are stored with a board: about 30 MB, which each save has to copy.
const MOST_STORED_NODES: f64 = 1_000_000.0;

#[derive(Clone)]
pub struct Timeline {
    start: Board,
    /// Shared with the timelines that Undo returns to.
    edits: BTreeMap<Generation, Rc<Edit>>,
    shortcuts: BTreeMap<Generation, Board>,
    /// Where the gap ends. It is the start if there is none.
    remembered: Generation,
    end: Generation,
}

/// The board after an edit.
struct Edit {
    board: Board,
    /// Counted when it is first stored.
    nodes: OnceCell<f64>,
}

/// What decides every generation of a timeline: its start and its edits. It keeps no edit alive.
#[derive(Default)]
pub struct Landmarks {
    start: Board,
    edits: Vec<(Generation, Weak<Edit>)>,
}

impl Timeline {
    pub fn new(start: Board) -> Self {
        let generation = start.generation;
        Self {
            start,
            edits: BTreeMap::new(),
            shortcuts: BTreeMap::new(),
            remembered: generation,
            end: generation,
        }
    }

    pub fn restored(stored: archive::Timeline, present: &Board) -> Self {
        let mut timeline = Self::new(stored.start.unwrap_or_else(|| present.clone()));
        let first = stored.edits.first().filter(|_| stored.has_gap);
        let remembered = first.unwrap_or(&timeline.start).generation;
        stored
            .edits
            .into_iter()
            .for_each(|edit| timeline.edit(edit));
        timeline.remembered = remembered;
        timeline.end = stored.end;
        timeline.pass(present);
        timeline
    }

    /// With the latest edits, as many as there is room for, and all that the present needs.
    pub fn to_store(&self, present: Generation) -> archive::Timeline {
        let needed = self.edits.range(..=present).next_back().map(|(&at, _)| at);
        let mut nodes = 0.0;
        let has_room = |edit: &&Rc<Edit>| {
            let Edit { board, nodes: own } = &***edit;
            let is_latest = nodes == 0.0;
            nodes += 1.0 + own.get_or_init(|| board.pattern.size().distinct_nodes);
            is_latest
                || nodes <= MOST_STORED_NODES
                || needed.is_some_and(|at| at <= board.generation)
        };
        let latest = self.edits.values().rev().take_while(has_room);
        let mut edits: Vec<_> = latest.map(|edit| edit.board.clone()).collect();
        edits.reverse();
        archive::Timeline {
            start: (present != self.start.generation).then(|| self.start.clone()),
            has_gap: edits.len() < self.edits.len() || self.remembered > self.start.generation,
            edits,
            end: self.end,
        }
    }

    pub fn span(&self) -> Span {
        Span {
            start: self.start.generation,
            remembered: self.remembered,
            end: self.end,
        }
    }

    pub fn is_in_gap(&self, generation: Generation) -> bool {
        self.start.generation < generation && generation < self.remembered
    }

    /// The last checkpoint at or before a generation.
    pub fn checkpoint(&self, generation: Generation) -> &Board {
        let edit = self
            .edits
            .range(..=generation)
            .next_back()
            .map(|(_, edit)| &edit.board);
        let shortcut = self
            .shortcuts
            .range(..=generation)
            .next_back()
            .map(|(_, board)| board);
        edit.into_iter()
            .chain(shortcut)
            .max_by_key(|board| board.generation)
            .unwrap_or(&self.start)
    }

    /// The edited boards that a run from a generation comes to.
    pub fn edits_after(&self, generation: Generation) -> impl Iterator<Item = &Board> {
        self.edits
            .range(generation + 1..)
            .map(|(_, edit)| &edit.board)
    }

    /// The last edited board, or else the start, unless that is of this very generation.
    pub fn last_edit_before(&self, generation: Generation) -> Option<&Board> {
        let edit = self.edits.range(..=generation).next_back();
        let board = edit.map_or(&self.start, |(_, edit)| &edit.board);
        (board.generation < generation).then_some(board)
    }

    /// Forgets every generation after this one.
    pub fn cut_after(&mut self, generation: Generation) {
        self.edits.split_off(&(generation + 1));
        self.shortcuts.split_off(&(generation + 1));
        self.end = generation;
        if self.remembered > generation {
            self.remembered = self.start.generation;
        }
    }

    /// Notes an edit, which cuts off the future that there was.
    pub fn edit(&mut self, board: Board) {
        let generation = board.generation;
        if generation == self.start.generation {
            *self = Self::new(board);
            return;
        }
        if self.is_in_gap(generation) {
            self.remembered = self.start.generation;
        }
        self.edits.split_off(&generation);
        self.shortcuts.split_off(&generation);
        let nodes = OnceCell::new();
        self.edits
            .insert(generation, Rc::new(Edit { board, nodes }));
        self.end = generation;
    }

    /// Notes a board that a run has come to.
    pub fn pass(&mut self, board: &Board) {
        let present = board.generation;
        self.end = self.end.max(present);
        if self.checkpoint(present).generation < present {
            self.shortcuts.insert(present, board.clone());
        }
        if self.shortcuts.len() > MOST_SHORTCUTS {
            self.thin(present);
        }
    }

    /// Drops the shortcut that leaves the smallest gap for its distance from the present.
    pub fn thin(&mut self, present: Generation) -> bool {
        let shortcuts = self.shortcuts.keys().copied();
        let marks: Vec<_> = [self.start.generation]
            .into_iter()
            .chain(shortcuts)
            .chain([self.end])
            .collect();
        let loss =
            |near: &&[Generation]| (near[2] - near[0]) as f64 / near[1].abs_diff(present) as f64;
        let least = marks.windows(3).min_by(|a, b| loss(a).total_cmp(&loss(b)));
        least.is_some_and(|near| self.shortcuts.remove(&near[1]).is_some())
    }

    /// Forgets the generations between the start and the second edit, if that is not in the future.
    pub fn forget_oldest(&mut self, present: Generation) -> bool {
        let Some(&second) = self
            .edits
            .keys()
            .nth(1)
            .filter(|&&second| second <= present)
        else {
            return false;
        };
        self.edits.pop_first();
        self.shortcuts = self.shortcuts.split_off(&second);
        self.remembered = second;
        true
    }

    pub fn landmarks(&self) -> Landmarks {
        Landmarks {
            start: self.start.clone(),
            edits: (self.edits.iter())
                .map(|(&at, edit)| (at, Rc::downgrade(edit)))
                .collect(),
        }
    }

    /// The first generation that may have other cells than in the timeline with those landmarks.
    pub fn parting_from(&self, other: &Landmarks) -> Option<Generation> {
        if self.start != other.start {
            return Some(0);
        }
        let shared = (self.edits.values().zip(&other.edits))
            .take_while(|(own, (_, theirs))| Rc::as_ptr(own) == theirs.as_ptr())
            .count();
        let theirs = other.edits.get(shared).map(|(at, _)| at);
        let own = self.edits.keys().nth(shared);
        own.into_iter().chain(theirs).min().copied()
    }

    /// What its own list of edits takes. Their cells are shared, and are counted with all patterns.
    pub fn bytes(&self) -> usize {
        2 * self.edits.len() * size_of::<(Generation, Rc<Edit>)>()
    }

    pub fn without_shortcuts(&self) -> Self {
        Self {
            start: self.start.clone(),
            edits: self.edits.clone(),
            shortcuts: BTreeMap::new(),
            ..*self
        }
    }
}
