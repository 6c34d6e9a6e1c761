//! The generations that a board has passed through.
//!
//! Any of them is found again by running on from an earlier *checkpoint*. The start and each
//! edited board are checkpoints that history cannot do without. The others only save time, and are
//! thinned so that they lie further apart the further they are from the present.

use std::collections::BTreeMap;

use std::rc::{Rc, Weak};

use life::{Board, Generation};

use crate::protocol::Span;

const MOST_SHORTCUTS: usize = 48;

/// In all the edits that are stored with a board, and what each counts for besides its own.
const MOST_STORED_CELLS: f64 = 200_000.0;
const CELLS_OF_AN_EMPTY_EDIT: f64 = 400.0;

#[derive(Clone)]
pub struct Timeline {
    start: Board,
    /// Shared with the timelines that Undo returns to.
    edits: BTreeMap<Generation, Rc<Board>>,
    shortcuts: BTreeMap<Generation, Board>,
    remembered: Generation,
    end: Generation,
}

/// What decides every generation of a timeline: its start and its edits. It keeps no edit alive.
#[derive(Default)]
pub struct Landmarks {
    start: Board,
    edits: Vec<(Generation, Weak<Board>)>,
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
        if let Some(first) = stored.edits.first().filter(|_| stored.has_gap) {
            timeline.remembered = first.generation;
        }
        stored
            .edits
            .into_iter()
            .for_each(|edit| timeline.edit(edit));
        timeline.end = stored.end;
        timeline.pass(present);
        timeline
    }

    /// With the latest edits, as many as are quick to store, and all that the present needs.
    pub fn to_store(&self, present: Generation) -> archive::Timeline {
        let is_at_start = present == self.start.generation;
        let (mut edits, mut cells) = (Vec::<Board>::new(), 0.0);
        for edit in self.edits.values().rev() {
            let has_enough = edits
                .last()
                .is_some_and(|first| is_at_start || first.generation <= present);
            cells += CELLS_OF_AN_EMPTY_EDIT + edit.pattern.root().weight();
            if has_enough && cells > MOST_STORED_CELLS {
                break;
            }
            edits.push(Board::clone(edit));
        }
        edits.reverse();
        archive::Timeline {
            start: (!is_at_start).then(|| self.start.clone()),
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

    pub fn can_reach(&self, generation: Generation) -> bool {
        generation == self.start.generation || generation >= self.remembered
    }

    /// The last checkpoint at or before a generation that can be reached.
    pub fn checkpoint(&self, generation: Generation) -> &Board {
        let edit = self
            .edits
            .range(..=generation)
            .next_back()
            .map(|(_, board)| &**board);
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

    /// Notes an edit, which cuts off the future that there was.
    pub fn edit(&mut self, board: Board) {
        let generation = board.generation;
        if generation == self.start.generation {
            *self = Self::new(board);
            return;
        }
        self.edits.split_off(&generation);
        self.shortcuts.split_off(&generation);
        self.edits.insert(generation, Rc::new(board));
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

    /// Forgets all that followed the start.
    pub fn restart(&mut self) {
        *self = Self::new(self.start.clone());
    }

    pub fn landmarks(&self) -> Landmarks {
        Landmarks {
            start: self.start.clone(),
            edits: (self.edits.iter())
                .map(|(&at, board)| (at, Rc::downgrade(board)))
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

    pub fn without_shortcuts(&self) -> Self {
        Self {
            start: self.start.clone(),
            edits: self.edits.clone(),
            shortcuts: BTreeMap::new(),
            ..*self
        }
    }
}
